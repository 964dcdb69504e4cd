import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { UNUSED_IMPORT } from "../support/action.js";
import { github, HEAD, MERGE, pullRequest } from "../support/github.js";
import { PYTHON } from "../support/projects.js";
import { git, repository, temp } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

describe.skipIf(lacks("python3"))("events", () => {
  test.for<[string, object, string, number]>([
    ["pull_request", pullRequest(), HEAD, 1],
    ["merge_group", { merge_group: { head_sha: HEAD } }, HEAD, 0],
    ["push", { after: MERGE }, MERGE, 0],
    ["schedule", { schedule: "0 3 * * *" }, MERGE, 0],
    ["workflow_dispatch", { inputs: null }, MERGE, 0],
  ])("%s is checked, and its commit gets the status", async ([name, payload, sha, comments]) => {
    const server = await github();
    expect(await server.run(UNUSED_IMPORT, { event: [name, payload] })).toMatchObject({ code: 1, notices: [] });
    expect(server.statuses).toMatchObject([
      ...(["pull_request", "merge_group"].includes(name) ? [{ sha, state: "pending" }] : []),
      { sha, state: "failure" },
    ]);
    expect(server.comments).toHaveLength(comments);
  });

  test.for<[string, string, object]>([
    ["a fork", "pull_request_target", pullRequest("mallory/shop")],
    ["a deleted fork", "pull_request_target", { pull_request: { number: 7, head: { sha: HEAD, repo: null } } }],
    ["a fork", "workflow_run", { workflow_run: { head_repository: { full_name: "mallory/shop" } } }],
  ])("%s under %s has neither its code run nor its settings read", async ([, name, payload]) => {
    const server = await github();
    const [ran, written] = ["ran", "written.xml"].map((file) => path.join(temp(), file));
    const files = {
      ...PYTHON,
      "conftest.py": `open(${JSON.stringify(ran)}, "w")\n`,
      ".zero-check.toml": `junit = ${JSON.stringify(written)}\n`,
    };
    const [folder, elsewhere] = [repository(files), temp()];
    symlinkSync(elsewhere, path.join(folder, ".zero-check"));
    const run = await server.run(folder, { event: [name, payload], inputs: { checks: "tests", sarif: "out.sarif" } });
    expect(run).toMatchObject({ code: 1, results: { inconclusive: true, checks: {} } });
    expect(run.errors).toMatchObject([{ message: expect.stringMatching(/fork's code[^]*on `pull_request`/) }]);
    expect([existsSync(ran), existsSync(written), readdirSync(elsewhere)]).toEqual([false, false, []]);
    expect(readFileSync(path.join(run.folder, "out.sarif"), "utf8")).toContain("zero-check/inconclusive");
    expect(server.statuses).toMatchObject([
      ...(name === "workflow_run" ? [] : [{ state: "pending" }]),
      { state: "error" },
    ]);
  });

  test("pull_request_target passes a branch of the repository itself only when that branch is checked out", async () => {
    const [server, folder] = [await github(), repository(PYTHON)];
    const on = (sha: string) => server.run(folder, { event: ["pull_request_target", pullRequest("acme/shop", sha)] });
    expect((await on(git(folder, "rev-parse", "HEAD"))).code).toBe(0);
    expect(await on(HEAD)).toMatchObject({ code: 1, results: { reason: expect.stringContaining("checkout is not") } });
  });
});
