import { readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { action, UNUSED_IMPORT, unzipped, WEAKENED, workflowIn } from "../support/action.js";
import { type Gitea, startGitea } from "../support/gitea.js";
import { until } from "../support/loopback.js";
import { at, NODE, PYTHON } from "../support/projects.js";
import { commit, type Files, git, repository, temp } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const REPO = "/repos/alice/shop";
const JOB = "zero-check / zero-check (pull_request)";

// The tests follow one pull request through three pushes, in order. The fork's needs its workflow merged.
describe.skipIf(lacks("gitea", "gitea-runner", "python3"))("on Gitea, with its runner", () => {
  let gitea: Gitea;
  let clone: string;
  let copy: string;

  beforeAll(async () => {
    gitea = await startGitea();
    await gitea.startRunner();
    await gitea.api("POST /user/repos", { name: "shop" });
    clone = repository(PYTHON);
    copy = path.join(temp(), "results.json");
    await gitea.push(clone, "alice/shop", "main");
    await gitea.api(`POST ${REPO}/branch_protections`, {
      rule_name: "main",
      enable_status_check: true,
      status_check_contexts: [JOB, "zero-check"],
    });
    git(clone, "checkout", "-q", "-b", "change");
  });
  afterAll(() => gitea?.stop());

  /** Pushes to the pull request, and waits for its job to end. */
  async function run(files: Files, afterPush?: () => Promise<unknown>) {
    const sha = commit(clone, files);
    await gitea.push(clone, "alice/shop", "change");
    await afterPush?.();
    return ended(sha, 1);
  }

  async function ended(sha: string, pull: number) {
    const statuses = await until("the job's end", async () => {
      const all = (await gitea.api(`GET ${REPO}/commits/${sha}/status`)).statuses ?? [];
      const byContext = Object.fromEntries(all.map((each) => [each.context, each]));
      return byContext[JOB] && byContext[JOB].status !== "pending" && byContext;
    });
    const { jobs } = await gitea.api(`GET ${REPO}/actions/jobs`);
    const job = jobs.find((each) => each.head_sha === sha);
    const log = await (await gitea.request(`GET ${REPO}/actions/jobs/${job.id}/logs`)).text();
    return { sha, statuses, log, runId: job.run_id, comments: await gitea.api(`GET ${REPO}/issues/${pull}/comments`) };
  }

  /** Gitea also refuses a merge while it is still looking for conflicts, which would prove nothing. */
  const merge = () =>
    until("an answer to the merge", async () => {
      const response = await gitea.request(`POST ${REPO}/pulls/1/merge`, { Do: "merge" });
      const text = await response.text();
      return !/try again later/i.test(text) && { status: response.status, text };
    });
  const BLOCKED = { status: 405, text: expect.stringMatching(/status checks/i) };

  test("a failed run blocks the merge, comments, and uploads its results", async () => {
    const keep = `      - if: always()\n        run: cp .zero-check/results.json ${copy}\n`;
    const { sha, statuses, log, runId, comments } = await run(
      {
        ...UNUSED_IMPORT,
        ".gitea/workflows/zero-check.yml": workflowIn("docs/action.md#gitea") + keep,
        ".zero-check.toml": 'checks = ["lint"]\n',
      },
      () => gitea.api(`POST ${REPO}/pulls`, { title: "Change", head: "change", base: "main" }),
    );
    expect(statuses, log).toMatchObject({
      [JOB]: { status: "failure" },
      "zero-check": { status: "failure", description: "failed: lint found 1 problem" },
    });
    expect(await merge()).toEqual(BLOCKED);
    expect(log).toMatch(/app\.py:1 +lint F401/);
    expect(log).not.toContain("::notice");

    expect(comments).toMatchObject([{ user: { login: "gitea-actions" } }]);
    const source = `${gitea.url}/alice/shop/src/commit/${sha}/app.py#L1`;
    expect(comments[0].body).toContain(`[app.py:1](${source})`);
    for (const link of [source, statuses["zero-check"].target_url]) expect((await fetch(link)).status).toBe(200);

    const { artifacts } = await gitea.api(`GET ${REPO}/actions/runs/${runId}/artifacts`);
    expect(artifacts).toMatchObject([{ name: "zero-check-results" }]);
    const zip = await (await gitea.request(`GET ${REPO}/actions/artifacts/${artifacts[0].id}/zip`)).arrayBuffer();
    expect(unzipped(new Uint8Array(zip))).toEqual({ "results.json": readFileSync(copy, "utf8") });
  });

  test("an inconclusive run blocks the merge, and updates the comment", async () => {
    git(clone, "rm", "-q", "pyproject.toml", "*.py");
    const { statuses, log, comments } = await run({});
    expect(statuses, log).toMatchObject({ [JOB]: { status: "failure" }, "zero-check": { status: "error" } });
    expect(await merge()).toEqual(BLOCKED);
    expect(comments).toMatchObject([{ body: expect.stringContaining("zero-check: inconclusive") }]);
  });

  test("a passed run turns the one comment green, and allows the merge", async () => {
    const { statuses, log, comments } = await run({
      ...PYTHON,
      "app.py": "",
      ".zero-check.toml": 'checks = ["lint"]\n',
    });
    expect(statuses, log).toMatchObject({ [JOB]: { status: "success" }, "zero-check": { status: "success" } });
    expect(comments).toMatchObject([{ body: expect.stringContaining("zero-check: passed") }]);
    expect((await merge()).status).toBe(200);
  });

  test("a fork's run is judged and commented on, with one notice for the status", async () => {
    // A stranger's workflow would wait for approval.
    await gitea.api(`PUT ${REPO}/collaborators/bob`, { permission: "write" });
    await gitea.api(`POST ${REPO}/forks`, {}, "bob");
    const file = { content: Buffer.from("import os\n").toString("base64"), new_branch: "more" };
    const added = await gitea.api("POST /repos/bob/shop/contents/more.py", file, "bob");
    const pull = await gitea.api(`POST ${REPO}/pulls`, { title: "More", head: "bob:more", base: "main" }, "bob");
    const { statuses, log, comments } = await ended(added.commit.sha, pull.number);
    expect(statuses, log).toEqual({ [JOB]: expect.objectContaining({ status: "failure" }) });
    expect(log.match(/::notice.*/g)).toEqual([expect.stringContaining("`statuses: write`")]);
    expect(log).toContain("Uploaded results.json");
    expect(comments).toMatchObject([{ body: expect.stringContaining("more.py:1") }]);
  });

  test("a sharded workflow gives one status and one comment, although a shard failed", async () => {
    const repo = "/repos/alice/parts";
    await gitea.api("POST /user/repos", { name: "parts" });
    const own = repository({ ...at("a", PYTHON), ...at("b", PYTHON), ".zero-check.toml": 'checks = ["lint"]\n' });
    await gitea.push(own, "alice/parts", "main");
    git(own, "checkout", "-q", "-b", "change");
    const sha = commit(own, {
      ...at("b", UNUSED_IMPORT),
      ".gitea/workflows/zero-check.yml": workflowIn("docs/action.md#shards"),
    });
    await gitea.push(own, "alice/parts", "change");
    await gitea.api(`POST ${repo}/pulls`, { title: "Change", head: "change", base: "main" });
    const statuses = await until("the merge's end", async () => {
      const all = (await gitea.api(`GET ${repo}/commits/${sha}/status`)).statuses ?? [];
      return all.some(({ context, status }) => context === JOB && status !== "pending") && all;
    });
    expect(statuses.find(({ context }) => context === JOB).status).toBe("failure");
    expect(statuses.filter(({ context }) => !context.endsWith("(pull_request)"))).toMatchObject([
      { context: "zero-check", status: "failure", description: "failed: lint found 1 problem" },
    ]);
    expect(await gitea.api(`GET ${repo}/issues/1/comments`)).toMatchObject([
      { body: expect.stringContaining("b/app.py:1") },
    ]);
  });

  test("in a private repository, the label approves a weakening until the next push", async () => {
    const repo = "/repos/alice/vault";
    await gitea.api("POST /user/repos", { name: "vault", private: true });
    const workflow = `${workflowIn("docs/action.md#gitea").replace(/ +push:\n.*\n/, "")}        with: { checks: "tests,integrity" }\n`;
    const own = repository({ ...WEAKENED.before, ".gitea/workflows/zero-check.yml": workflow });
    await gitea.push(own, "alice/vault", "main");
    git(own, "checkout", "-q", "-b", "change");
    commit(own, WEAKENED.after);
    commit(own);
    await gitea.push(own, "alice/vault", "change");

    let seen = 0;
    const next = async () => {
      const job = await until("the job's end", async () => {
        const { jobs } = await gitea.api(`GET ${repo}/actions/jobs`);
        const newest = jobs.sort((a, b) => b.id - a.id)[0];
        return newest?.id > seen && newest.status === "completed" && newest;
      });
      seen = job.id;
      const log = await (await gitea.request(`GET ${repo}/actions/jobs/${job.id}/logs`)).text();
      return { conclusion: job.conclusion, log };
    };
    const label = async (name: string) => {
      const { id } = await gitea.api(`POST ${repo}/labels`, { name, color: "#00aa00" });
      await gitea.api(`POST ${repo}/issues/1/labels`, { labels: [id] });
      return next();
    };

    await gitea.api(`POST ${repo}/pulls`, { title: "Change", head: "change", base: "main" });
    expect(await next()).toEqual({ conclusion: "failure", log: expect.stringContaining("test_total") });
    const approved = await label("zero-check-approved");
    expect(approved, approved.log).toEqual({ conclusion: "success", log: expect.stringContaining("added by alice") });

    commit(own, { "notes.txt": "more\n" });
    commit(own);
    await gitea.push(own, "alice/vault", "change");
    const stale = { conclusion: "failure", log: expect.stringContaining("not added after the last push") };
    expect(await next()).toEqual(stale);
    expect(await label("unrelated")).toEqual(stale);

    const [{ id }] = (await gitea.api(`GET ${repo}/labels`)).filter(({ name }) => name === "zero-check-approved");
    await gitea.api(`DELETE ${repo}/issues/1/labels/${id}`);
    expect((await next()).conclusion).toBe("failure");
    await gitea.api(`POST ${repo}/issues/1/labels`, { labels: [id] });
    expect((await next()).conclusion).toBe("success");
  });

  test("a run that ends late leaves the newer run's status and comment", async () => {
    const repo = "/repos/alice/late";
    await gitea.api("POST /user/repos", { name: "late" });
    const own = repository(NODE);
    await gitea.push(own, "alice/late", "main");
    git(own, "checkout", "-q", "-b", "change");
    const [older, sha] = [commit(own, { "a.txt": "" }), commit(own, { "b.txt": "" })];
    await gitea.push(own, "alice/late", "change");
    await gitea.api(`POST ${repo}/pulls`, { title: "Change", head: "change", base: "main" });
    const ends = (run: number, files: Files, head = sha) =>
      action(files, {
        inputs: { token: gitea.token, checks: "tests", artifact: "false", "tool-cache": "false", cache: "false" },
        event: [
          "pull_request",
          { pull_request: { number: 1, head: { sha: head, repo: { full_name: "alice/late" } } } },
        ],
        env: {
          GITEA_ACTIONS: "true",
          GITHUB_SERVER_URL: gitea.url,
          GITHUB_API_URL: `${gitea.url}/api/v1`,
          GITHUB_REPOSITORY: "alice/late",
          GITHUB_RUN_NUMBER: String(run),
        },
      });
    const shown = async () => [
      (await gitea.api(`GET ${repo}/commits/${sha}/status`)).state,
      ...(await gitea.api(`GET ${repo}/issues/1/comments`)).map(({ body }) => /zero-check: (\w+)/.exec(body)![1]),
    ];
    const broken = { ...NODE, "package.json": "{" };

    await ends(1, broken, older);
    await ends(3, NODE);
    expect(await shown()).toEqual(["success"]);
    await ends(5, broken);
    // More than a page of them.
    for (let n = 0; n < 35; n++)
      await gitea.api(`POST ${repo}/statuses/${sha}`, { context: "other", state: "success" });
    expect(await ends(4, NODE)).toMatchObject({ code: 0, notices: [] });
    expect(await shown()).toEqual(["failure", "failed"]);
    const history = await gitea.api(`GET ${repo}/commits/${sha}/statuses?limit=50`);
    const ours = history.filter(({ context }) => context === "zero-check").sort((a, b) => a.id - b.id);
    expect(ours.map(({ status }) => status)).toEqual(["pending", "success", "pending", "failure"]);
  });
});
