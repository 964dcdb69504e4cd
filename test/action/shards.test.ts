import { describe, expect, test } from "vitest";
import { UNUSED_IMPORT } from "../support/action.js";
import type { Env } from "../support/cli.js";
import { FORBIDDEN, github, HEAD, type Reply } from "../support/github.js";
import { at, PYTHON } from "../support/projects.js";
import { git, repository, temp, write } from "../support/sandbox.js";
import { COMMANDS } from "../support/shards.js";
import { lacks } from "../support/toolchains.js";

const SERVERS = {
  "github.com": {},
  "Enterprise Server": { GITHUB_SERVER_URL: "https://github.example.invalid" },
  Gitea: { GITHUB_SERVER_URL: "https://gitea.example.invalid", GITEA_ACTIONS: "true", ACT: "true" },
};

/** The jobs of one workflow run. The merge has no checkout, and none of the settings that the helpers give a run. */
async function workflow(files: Record<string, string> = COMMANDS, shared: Env = {}) {
  const [server, folder] = [await github(), repository(files)];
  const env = { ...shared, GITHUB_SHA: git(folder, "rev-parse", "HEAD") };
  const shard = (shard: string, inputs = {}, more: Env = {}) =>
    server.run(folder, {
      inputs: { shard, matrix: JSON.stringify({ shard }), comment: "always", ...inputs },
      env: { ...env, GITHUB_JOB: "shard", ...more },
    });
  const merge = (inputs = {}, more: Env = {}, where = temp()) =>
    server.run(where, { inputs: { merge: "true", checks: "", cache: "", ...inputs }, env: { ...env, ...more } });
  return { server, shard, merge };
}

describe("shards in the action", () => {
  describe.for(Object.entries(SERVERS))("on %s", ([, env]) => {
    test.skipIf(lacks("python3"))("give one verdict, comment and status", async () => {
      const { server, shard, merge } = await workflow({ ...at("a", PYTHON), ...at("b", UNUSED_IMPORT) }, env);
      server.artifacts.coverage = { "results.json": "{}" };
      const shards = [await shard("1/2"), await shard("2/2")];
      expect(shards).toMatchObject([
        { code: 0, errors: [] },
        { code: 1, errors: [{ message: expect.stringContaining("no verdict") }] },
      ]);
      expect(shards[0].summary).toMatch(/zero-check, shard 1\/2: passed\n\n.*no verdict/);
      expect([server.statuses, server.comments]).toEqual([[], []]);

      const run = await merge();
      expect(run, run.stdout).toMatchObject({
        code: 1,
        notices: [],
        outputs: { overall: "failed", inconclusive: "false" },
      });
      expect(run.errors[1]).toMatchObject({ file: "b/app.py", line: "1" });
      expect(server.statuses).toMatchObject([
        { state: "pending" },
        { context: "zero-check", state: "failure", sha: HEAD },
      ]);
      expect(server.comments).toMatchObject([
        { body: expect.stringContaining("```sh\nzero-check --checks lint\n```") },
      ]);
      expect(server.artifacts["zero-check-results"]).toEqual({ "results.json": run.resultsText });
    });

    test("are red when no artifact arrived, or the service refuses", async () => {
      const { server, merge } = await workflow(COMMANDS, env);
      expect(await merge()).toMatchObject({
        code: 1,
        results: { inconclusive: true, reason: "no shard's results can be used" },
      });
      server.intercept = (route): Reply | undefined =>
        /ListArtifacts|^GET \/pipelines/.test(route) ? FORBIDDEN : undefined;
      expect((await merge()).results.reason).toContain("could not be listed");
      expect(server.statuses.filter(({ state }) => state !== "pending")).toMatchObject([
        { state: "error" },
        { state: "error" },
      ]);
    });
  });

  test("a shard that broke posts nothing, and its check has no green status", async () => {
    const { server, shard, merge } = await workflow();
    expect([(await shard("1/2", { timeout: "soon" })).code, (await shard("2/2")).code]).toEqual([64, 0]);
    expect(server.statuses).toEqual([]);
    await merge({ status: "checks" });
    expect(server.statuses).toMatchObject([
      { state: "pending" },
      { context: "zero-check", state: "error", description: "inconclusive: shard 1/2 is missing" },
      { context: "zero-check / lint", state: "error" },
    ]);
  });

  test("a later attempt replaces a shard, another job doubles it, and a name keeps it apart", async () => {
    const { shard, merge } = await workflow();
    await shard("1/1", { checks: "deps" });
    await shard("1/1", {}, { GITHUB_RUN_ATTEMPT: "2" });
    await shard("1/1", { name: "other", checks: "tests" });
    expect((await merge()).outputs.checks).toBe('{"lint":"passed"}');
    expect((await merge({ name: "other" })).outputs.checks).toBe('{"tests":"passed"}');
    await shard("1/1", { matrix: '{"os":"other"}' });
    expect((await merge()).results.reason).toContain("shard 1/1 is doubled");
  });

  test("results on the disk are merged too, but only for the event's commit", async () => {
    const { shard, merge } = await workflow();
    const where = write(temp(), { "got/one/results.json": (await shard("1/1", { artifact: "false" })).resultsText });
    expect((await merge({ merge: "got" }, {}, where)).code).toBe(0);
    const other = await merge({ merge: "got" }, { GITHUB_SHA: "c".repeat(40) }, where);
    expect(other).toMatchObject({ code: 1, results: { reason: expect.stringContaining("is from another commit") } });
  });

  test("a setting on the merge is an error, since it would not apply", async () => {
    const { server, merge } = await workflow();
    expect((await merge({ strict: "true" })).code).toBe(64);
    expect(server.statuses).toMatchObject([
      { state: "pending" },
      { state: "error", description: expect.stringContaining("Set strict there") },
    ]);
  });
});
