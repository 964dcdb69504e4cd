import { describe, expect, test } from "vitest";
import { UNUSED_IMPORT } from "../support/action.js";
import { BOT, FORBIDDEN, github, HEAD, pullRequest, type Reply } from "../support/github.js";
import { PYTHON } from "../support/projects.js";
import { git } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const isRest = (route: string) => route.includes(" /repos/");
const STRANGER = { id: 5, login: "mallory", type: "User" };

describe.skipIf(lacks("python3"))("the status and the comment", () => {
  test("a green run makes no comment, a red one does, and the next green one updates it", async () => {
    const server = await github();
    expect(await server.run(PYTHON)).toMatchObject({ code: 0, notices: [] });
    expect(server.comments).toEqual([]);

    const red = await server.run(UNUSED_IMPORT);
    const source = `https://github.com/acme/shop/blob/${git(red.folder, "rev-parse", "HEAD")}/app.py#L1`;
    expect(server.comments).toMatchObject([{ body: expect.stringContaining(`[app.py:1](${source})`) }]);
    expect(server.comments[0].body).toContain(red.summary);

    await server.run(PYTHON);
    expect(server.comments).toMatchObject([{ body: expect.stringContaining("zero-check: passed") }]);
    const address = expect.stringMatching(/^https:\/\/github\.com\/acme\/shop\/actions\/runs\/99\?pr=7&of=\w{8}$/);
    const common = { sha: HEAD, context: "zero-check", target_url: address };
    expect(server.statuses).toMatchObject(
      ["pending", "success", "failure", "success"].map((state) => ({ ...common, state })),
    );
  });

  test("`always` comments on a green run, and `never` posts nothing", async () => {
    const server = await github();
    await server.run(UNUSED_IMPORT, { inputs: { comment: "never", status: "false", artifact: "false" } });
    expect(server.requests).toEqual([]);
    await server.run(PYTHON, { inputs: { comment: "always" } });
    expect(server.comments).toHaveLength(1);
  });

  test("`status: checks` posts one for each check, and a skip that blocks is not green", async () => {
    const server = await github();
    const files = { ...PYTHON, "test_sums.py": undefined };
    await server.run(files, { inputs: { status: "checks", checks: "lint,tests", require: "tests" } });
    expect(server.statuses.map(({ context, state }) => [context, state])).toEqual([
      ["zero-check", "pending"],
      ["zero-check", "error"],
      ["zero-check / lint", "success"],
      ["zero-check / tests", "error"],
    ]);
  });

  test("the comment is found on a later page, past strangers who pasted its marker", async () => {
    const server = await github();
    await server.run(UNUSED_IMPORT);
    const [own] = server.comments;
    const ghost = { id: -1, login: "Ghost" };
    const pasted = Array.from({ length: 230 }, (_, at) => ({ ...own, id: at + 2, user: at ? STRANGER : ghost }));
    server.comments = [...structuredClone(pasted), own];
    await server.run(PYTHON);
    expect(server.comments).toEqual([...pasted, { id: 1, user: BOT, body: expect.stringContaining(": passed") }]);
  });

  test("a personal token keeps its own comment, and leaves a bot's alone", async () => {
    const server = await github();
    await server.run(UNUSED_IMPORT);
    server.user = { id: 9, login: "release-account", type: "User" };
    await server.run(UNUSED_IMPORT);
    await server.run(PYTHON);
    expect(server.comments.map(({ body }) => /zero-check: (\w+)/.exec(body)![1])).toEqual(["failed", "passed"]);
  });

  test("matrix legs keep their own status, comment and artifact", async () => {
    const server = await github();
    const leg = (os: string) => server.run(UNUSED_IMPORT, { inputs: { matrix: JSON.stringify({ os }) } });
    await leg("a/b");
    await leg("a-b");
    expect(server.requests.filter((route) => route.endsWith("CreateArtifact"))).toHaveLength(2);
    expect(Object.keys(server.artifacts)).toHaveLength(2);
    await leg("a/b");
    expect(server.statuses.map(({ context }) => context)).toEqual(
      ["a/b", "a/b", "a-b", "a-b", "a/b"].map((os) => `zero-check (${os})`),
    );
    expect(server.comments).toHaveLength(2);
  });

  test("a comment whose reply was lost is not posted twice, and a status is tried again", async () => {
    const server = await github();
    const failed = new Set<string>();
    server.intercept = (route, proceed) => {
      if (!route.startsWith("POST /repos/") || failed.has(route)) return undefined;
      failed.add(route);
      if (route.endsWith("/comments")) proceed();
      return [502, { message: "Bad Gateway" }];
    };
    expect((await server.run(UNUSED_IMPORT)).notices).toEqual([]);
    expect([server.comments.length, server.statuses.length]).toEqual([1, 2]);
  });

  test("a comment that is deleted during the update is made again", async () => {
    const server = await github();
    await server.run(UNUSED_IMPORT);
    server.intercept = (route) => void (route.startsWith("PATCH /repos/") && server.comments.pop());
    expect((await server.run(UNUSED_IMPORT)).notices).toEqual([]);
    expect(server.comments).toHaveLength(1);
  });
});

describe.skipIf(lacks("python3"))("an API that fails gives one notice and leaves the verdict alone", () => {
  test.for<[string, Reply, RegExp]>([
    ["a read-only token", FORBIDDEN, /lacks the permission `statuses: write`.*`pull-requests: write`/],
    ["a bad token", [401, { message: "Bad credentials" }], /does not accept the token/],
    ["a locked conversation", [403, { message: "Unable to create comment because issue is locked." }], /is locked/],
    ["the rate limit", [403, { message: "API rate limit exceeded for installation" }], /rate limit is reached/],
    ["the secondary rate limit", [429, { message: "Too many" }, { "retry-after": "60" }], /rate limit is reached/],
    ["a conflict", [409, { message: "Git Repository is empty." }], /409: Git Repository is empty/],
    ["a refused value", [422, { message: "No commit found for SHA" }], /422: No commit found/],
    ["an outage", [503, { message: "Unavailable" }], /not available/],
  ])("%s", async ([, reply, said]) => {
    const server = await github();
    server.intercept = (route) => (isRest(route) ? reply : undefined);
    const run = await server.run(PYTHON);
    expect(run).toMatchObject({ code: 0, errors: [], warnings: [], notices: [expect.stringMatching(said)] });
    expect(server.artifacts["zero-check-results"]).toEqual({ "results.json": run.resultsText });
    // The statuses are asked for at the start and at the end. A refusal to show the pull request leaves the comments to try.
    // Octokit reads a conflict on a list as an empty list, so both statuses are then tried.
    const requests = { 403: 4, 409: 5, 503: 9 }[reply[0]] ?? 3;
    expect(server.requests.filter(isRest)).toHaveLength(requests);
  });

  test("a fork's failed run stays failed, and is annotated", async () => {
    const server = await github();
    server.intercept = (route) => (route.startsWith("POST /repos/") ? FORBIDDEN : undefined);
    const run = await server.run(UNUSED_IMPORT, { event: ["pull_request", pullRequest("mallory/shop")] });
    expect(run).toMatchObject({ code: 1, notices: [expect.stringContaining("a fork's token is read-only")] });
    expect(run.errors[1]).toMatchObject({ file: "app.py" });
  });

  test("an empty token", async () => {
    const run = await (await github()).run(PYTHON, { inputs: { token: "" } });
    expect(run).toMatchObject({ code: 0, notices: [expect.stringContaining("`token` input is empty")] });
  });

  test("no answer: the posts are given up, and the upload is tried again", async () => {
    const server = await github();
    const isFirstUpload = (route: string) => server.requests.filter((each) => each === route).length === 1;
    server.intercept = (route) =>
      isRest(route) || (route.startsWith("POST") && isFirstUpload(route)) ? "silence" : undefined;
    const run = await server.run(PYTHON, { env: { GITHUB_SERVER_URL: server.url } });
    expect(run).toMatchObject({ code: 0, notices: [expect.stringContaining("no answer in 20 s")] });
    expect(server.artifacts["zero-check-results"]).toEqual({ "results.json": run.resultsText });
  });
});
