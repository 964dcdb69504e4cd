import { describe, expect, test } from "vitest";
import { UNUSED_IMPORT } from "../support/action.js";
import { github, type Reply } from "../support/github.js";
import { proxy } from "../support/loopback.js";
import { PYTHON } from "../support/projects.js";
import { lacks } from "../support/toolchains.js";

const SERVERS = {
  "github.com": {},
  "Enterprise Server": { GITHUB_SERVER_URL: "https://github.example.invalid" },
  Gitea: { GITHUB_SERVER_URL: "https://gitea.example.invalid", GITEA_ACTIONS: "true", ACT: "true" },
};

describe.skipIf(lacks("python3"))("the artifact", () => {
  describe.for(Object.entries(SERVERS))("on %s", ([name, env]) => {
    test("holds a failed run's results, despite one server error", async () => {
      const server = await github();
      let puts = 0;
      server.intercept = (route) => (route.startsWith("PUT") && ++puts === 1 ? [503] : undefined);
      const run = await server.run(UNUSED_IMPORT, { env, inputs: { output: "out/report.json" } });
      expect(run).toMatchObject({ code: 1, notices: [] });
      expect(server.artifacts).toEqual({ "zero-check-results": { "results.json": run.resultsText } });
      expect(server.requests.some((route) => route.includes("/twirp/"))).toBe(name !== "Enterprise Server");
    });

    test("goes through the proxy, as the status does", async () => {
      const server = await github();
      const via = await proxy(server.url);
      // Clients bypass a proxy for loopback. Only the proxy knows where this name leads.
      const run = await server.run(PYTHON, { env: { ...env, ...via.env } }, "http://services.invalid:8080");
      expect(run).toMatchObject({ code: 0, notices: [] });
      expect([Object.keys(server.artifacts), server.statuses.length]).toEqual([["zero-check-results"], 2]);
      expect(new Set(via.hosts)).toEqual(new Set(["services.invalid:8080"]));
    });

    test("gives one notice when it is refused, and the run still passes", async () => {
      const server = await github();
      server.intercept = (route): Reply | undefined => (route.startsWith("PUT") ? [403] : undefined);
      const run = await server.run(PYTHON, { env });
      expect(run).toMatchObject({
        code: 0,
        errors: [],
        notices: [expect.stringContaining("could not be uploaded: the server answered 403")],
      });
      expect(server.artifacts).toEqual({});
    });
  });

  test("takes a suffix when its name is taken", async () => {
    const server = await github();
    server.artifacts.mine = { "other.txt": "kept" };
    const run = await server.run(PYTHON, { inputs: { "artifact-name": "mine" } });
    expect(Object.entries(server.artifacts)).toEqual([
      ["mine", { "other.txt": "kept" }],
      [expect.stringMatching(/^mine-\w{6}$/), { "results.json": run.resultsText }],
    ]);
  });

  test("uses the older protocol on a Gitea that lacks the newer", async () => {
    const server = await github();
    server.intercept = (route) => (route.includes("/twirp/") ? [404] : undefined);
    const run = await server.run(PYTHON, { env: SERVERS.Gitea });
    expect(server.artifacts).toEqual({ "zero-check-results": { "results.json": run.resultsText } });
  });
});
