import { readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { searchPath } from "../../src/system/environment.js";
import { checkout, outsideAnyJob, packaged, UNUSED_IMPORT, unzipped, WEAKENED, workflowIn } from "../support/action.js";
import { cli, type Env, readResults, spawned } from "../support/cli.js";
import { pullRequest } from "../support/github.js";
import { freePort, proxy } from "../support/loopback.js";
import { at, GO, NODE, packageJson, PYTHON } from "../support/projects.js";
import { commit, type Files, git, inventedToken, repository, sandboxEnv, temp, write } from "../support/sandbox.js";
import { COMMANDS, timeless } from "../support/shards.js";
import { lacks } from "../support/toolchains.js";

const README = workflowIn("README.md");

const WORKFLOW = ".github/workflows/zero-check.yml";

const SET_UP = {
  "action.yml":
    "name: set up\nruns:\n  using: composite\n  steps:\n    - run: echo stood in for a set-up step\n      shell: sh\n",
};

async function act(
  target: string | Files,
  { workflow = README, env = {} as Env, cache = temp(), event = {}, on = "pull_request", more = [] as string[] } = {},
) {
  const folder = typeof target === "string" ? target : repository({ ...target, [WORKFLOW]: workflow });
  const artifacts = temp();
  const options = {
    platform: "ubuntu-latest=-self-hosted",
    "container-daemon-socket": "-",
    eventpath: path.join(write(temp(), { "event.json": JSON.stringify(event) }), "event.json"),
    "action-cache-path": temp(),
    "artifact-server-addr": "127.0.0.1",
    "artifact-server-port": await freePort(),
    "artifact-server-path": artifacts,
    "cache-server-addr": "127.0.0.1",
    "cache-server-path": cache,
    "local-repository": `OWNER/zero-check@v1=${packaged()}`,
    // Without one, act asks the GitHub CLI for the user's own.
    secret: `GITHUB_TOKEN=${inventedToken()}`,
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  // These live on github.com. The toolchains that they would install are on PATH already.
  for (const name of ["python", "go"])
    flags.push(`--local-repository=actions/setup-${name}@v6=${write(temp(), SET_UP)}`);
  const run = await spawned("act", [on, "--json", "--action-offline-mode", ...flags, ...more], folder, {
    ...outsideAnyJob(),
    ...sandboxEnv(),
    ACT_DISABLE_VERSION_CHECK: "1",
    ...env,
  });
  const lines = (run.stdout + run.stderr).split("\n").flatMap((line) => (line.startsWith("{") ? JSON.parse(line) : []));
  const log = lines.map((line) => line.msg.trimEnd()).join("\n") + run.stderr;
  const commands = (name: string) => lines.filter((line) => line.command === name);
  const zips = readdirSync(artifacts, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".zip"));
  const uploaded = zips.map((zip) => {
    const content = write(temp(), unzipped(readFileSync(path.join(artifacts, zip))));
    return [path.basename(zip, ".zip"), readResults(path.join(content, "results.json"))];
  });
  return {
    log,
    code: run.code,
    jobs: lines.flatMap((line) => line.jobResult ?? []),
    errors: commands("error").map((line) => ({ ...line.kvPairs, message: line.arg })),
    complaints: [...commands("notice"), ...commands("warning")].map((line) => line.arg),
    summary: commands("summary")[0]?.content,
    outputs: Object.fromEntries(commands("set-output").map((line) => [line.name, line.arg])),
    artifacts: Object.fromEntries(uploaded),
  };
}

describe.skipIf(lacks("act", "node24", "python3"))("under act", () => {
  test.skipIf(lacks("actionlint", "go"))("the workflow that init writes passes actionlint, and runs", async () => {
    const folder = repository({ ...at("api", PYTHON), ...at("worker", GO) });
    expect((await cli(folder, ["init", "--no-run", "--uses", "OWNER/zero-check@v1"])).code).toBe(0);
    commit(folder);
    expect(await spawned("actionlint", [WORKFLOW], folder)).toMatchObject({ code: 0, stdout: "" });
    const run = await act(folder);
    expect(run, run.log).toMatchObject({ code: 0, jobs: ["success"], outputs: { overall: "passed" } });
    expect(run.artifacts["zero-check-results"].checks.tests.reason).toBe("2 tests passed");
  });

  test("the README's workflow passes a healthy repository", async () => {
    const run = await act(PYTHON);
    expect(run, run.log).toMatchObject({ code: 0, jobs: ["success"], errors: [], complaints: [] });
    expect(run.outputs).toMatchObject({ overall: "passed", inconclusive: "false" });
    expect(run.outputs["results-path"]).toMatch(/^\/.*\/\.zero-check\/results\.json$/);
    expect(JSON.parse(run.outputs.checks)).toEqual({
      secrets: "passed",
      lint: "passed",
      sast: "passed",
      deps: "passed",
      tests: "passed",
    });
    expect(run.summary).toContain("zero-check: passed");
    expect(run.artifacts).toMatchObject({ "zero-check-results": { overall: "passed" } });
  });

  test("the README's workflow fails a broken repository, on Node 24", async () => {
    const bin = write(temp(), { node: '#!/bin/sh\necho "on $(node24 --version)"\nexec node24 "$@"\n' });
    const files = {
      ...UNUSED_IMPORT,
      "sums.py": "def total(values):\n    return 0\n",
      ".zero-check.toml": 'checks = ["lint", "tests"]\n',
    };
    const run = await act(files, { env: { PATH: searchPath(bin, process.env.PATH) } });
    expect(run, run.log).toMatchObject({ code: 1, jobs: ["failure"], complaints: [] });
    expect(run.log).toContain("on v24.");
    expect(run.errors).toMatchObject([
      { title: "zero-check failed", message: "zero-check failed: lint found 1 problem, tests found 1 problem" },
      { file: "app.py", line: "1", title: "lint: ruff F401" },
      { file: "test_sums.py", line: "5", message: expect.stringContaining("assert 0 == 3") },
    ]);
    expect(run.outputs).toMatchObject({ overall: "failed", inconclusive: "false" });
    expect(run.artifacts["zero-check-results"]).toMatchObject({ overall: "failed", inconclusive: false });
  });

  test("the README's workflow is inconclusive on an empty repository, and calls no other host", async () => {
    const outside = await proxy();
    const run = await act({}, { env: outside.env });
    expect(run, run.log).toMatchObject({ code: 1, jobs: ["failure"], complaints: [] });
    expect(run.errors).toMatchObject([{ title: "zero-check inconclusive" }]);
    expect(run.outputs).toMatchObject({ overall: "failed", inconclusive: "true" });
    expect(run.artifacts["zero-check-results"]).toMatchObject({ overall: "failed", inconclusive: true });
    expect(outside.hosts).toEqual([]);
  });

  test("on a depth-1 checkout, deleting a test that the change broke is blocked until it is approved", async () => {
    const workflow = `${README}        with: { checks: "tests,integrity", tool-cache: false }\n`;
    const origin = repository({ ...WEAKENED.before, [WORKFLOW]: workflow });
    const base = git(origin, "rev-parse", "HEAD");
    commit(origin, WEAKENED.after);
    const pull = { ...pullRequest("acme/shop", commit(origin)).pull_request, base: { sha: base } };

    const run = await act(checkout(origin), { event: { pull_request: pull } });
    expect(run, run.log).toMatchObject({ code: 1, jobs: ["failure"] });
    expect(JSON.parse(run.outputs.checks), run.log).toEqual({ tests: "passed", integrity: "failed" });
    expect(run.errors[1].message).toContain("test_total");
    expect(run.summary).toContain(`--base ${base}`);

    const label = { name: "zero-check-approved" };
    const event = { action: "labeled", label, sender: { login: "ann" }, pull_request: { ...pull, labels: [label] } };
    const approved = await act(checkout(origin), { event });
    expect(approved, approved.log).toMatchObject({ code: 0, complaints: [expect.stringContaining("test_total")] });
    expect(approved.artifacts["zero-check-results"].base).toMatchObject({
      commit: base,
      approval: "the label zero-check-approved, added by ann",
    });
  });

  test("each matrix leg has its own artifact", async () => {
    const workflow = `${README.replace(
      "    steps:",
      "    strategy: { fail-fast: false, max-parallel: 1, matrix: { part: [good, bad] } }\n    steps:",
    )}        with: { checks: lint, path: "\${{ matrix.part }}", artifact-name: gate }\n`;
    const run = await act({ ...at("good", PYTHON), ...at("bad", UNUSED_IMPORT) }, { workflow });
    expect(run.jobs.sort(), run.log).toEqual(["failure", "success"]);
    expect(Object.entries(run.artifacts).sort()).toMatchObject([
      [expect.stringMatching(/^gate-bad-/), { overall: "failed" }],
      [expect.stringMatching(/^gate-good-/), { overall: "passed" }],
    ]);
    expect(run.errors[1]).toMatchObject({ file: "bad/app.py", line: "1" });
  });

  test("the sharded workflow's merged results equal those of one run", async () => {
    const workflow = workflowIn("docs/action.md#shards");
    const files = { ...at("good", PYTHON), ...at("bad", UNUSED_IMPORT), ...at("web", NODE), [WORKFLOW]: workflow };
    const origin = repository({ ...files, "good/test_other.py": WEAKENED.before["test_other.py"] });
    const base = git(origin, "rev-parse", "HEAD");
    const head = commit(origin, at("good", WEAKENED.after));
    const event = { pull_request: { ...pullRequest("acme/shop", head).pull_request, base: { sha: base } } };

    const run = await act(checkout(origin), { event });
    const { "zero-check-results": merged, ...shards } = run.artifacts;
    expect([run.code, run.jobs.length, run.jobs.at(-1)], run.log).toEqual([1, 4, "failure"]);
    expect(Object.values(shards)).toMatchObject([1, 2, 3].map((index) => ({ shard: { index } })));
    expect(merged.reason).toBe("lint found 1 problem, integrity found 1 problem");

    const file = path.join(write(temp(), { "one.yml": README }), "one.yml");
    const whole = await act(checkout(origin), { event, more: [`--workflows=${file}`] });
    expect(timeless(merged)).toEqual(timeless(whole.artifacts["zero-check-results"]));
  });

  test("the sharded workflow is red when no artifact arrived, though every shard passed", async () => {
    const workflow = workflowIn("docs/action.md#shards").replace(
      /( +)shard: \$.*/,
      "$&\n$1artifact: false\n$1checks: lint",
    );
    const run = await act(COMMANDS, { workflow });
    expect(run.jobs, run.log).toEqual(["success", "success", "success", "failure"]);
    expect(run.artifacts["zero-check-results"]).toMatchObject({ inconclusive: true });
  });

  test("the tools of one job are restored in the next", async () => {
    const [cache, tools] = [temp(), temp()];
    // Without the pin, a ruff on the user's PATH would leave nothing to install.
    const pinned = { ...PYTHON, ".zero-check.toml": 'checks = ["lint"]\n', "requirements-dev.txt": "ruff==0.14.0\n" };
    const first = await act(pinned, { cache, env: { ZERO_CHECK_CACHE_DIR: tools } });
    expect(first.jobs, first.log).toEqual(["success"]);
    expect(first.log).toContain("Cache saved");

    rmSync(tools, { recursive: true });
    const second = await act(pinned, { cache, env: { ZERO_CHECK_CACHE_DIR: tools, ZERO_CHECK_INSTALL: "never" } });
    expect(second.jobs, second.log).toEqual(["success"]);
    expect(second.log).toContain("Cache restored");
    expect(second.log).not.toContain("Cache saved");
  });

  test("the default branch saves results, and a pull request reuses lint where it can, and never tests", async () => {
    const workflow = `${README}        with: { checks: "lint,tests", tool-cache: false }\n`;
    const typed = {
      ...NODE,
      "package.json": packageJson({ scripts: { test: "node --test" }, devDependencies: { typescript: "5.9.3" } }),
      "tsconfig.json": "{}",
      "a.ts": "export {};\n",
    };
    const folder = repository({
      ...at("one", typed),
      ...at("two", PYTHON),
      ...at("three", PYTHON),
      [WORKFLOW]: workflow,
    });
    const cache = temp();
    const cachedIn = async (on: string, event = {}) => {
      const run = await act(folder, { cache, on, event: { repository: { default_branch: "main" }, ...event } });
      expect(run.jobs, run.log).toEqual(["success"]);
      const { lint, tests } = run.artifacts["zero-check-results"].checks;
      return [...lint.tasks, ...tests.tasks]
        .filter((task) => task.cached)
        .map((task) => `${task.tool} ${task.project}`);
    };
    const pull = () => ({ pull_request: { number: 7, head: { sha: git(folder, "rev-parse", "HEAD") } } });

    expect(await cachedIn("pull_request", pull())).toEqual([]);
    expect(await cachedIn("push", { ref: "refs/heads/main" })).toEqual([]);
    commit(folder, { "two/more.py": "" });
    expect(await cachedIn("pull_request", pull())).toEqual(["ruff three", "tsc one", "actionlint ."]);
    expect(await cachedIn("pull_request", pull())).toEqual(["ruff three", "tsc one", "actionlint ."]);
  });
});
