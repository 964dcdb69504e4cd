// Runs of one pull request that end in any order, against a loopback server that gives GitHub's replies.
import { info } from "@actions/core";
import { describe, expect, it, vi } from "vitest";
import { readInputs } from "../../src/action/inputs.js";
import { legOf } from "../../src/action/leg.js";
import { readPlatform } from "../../src/action/platform.js";
import { announce, publish } from "../../src/action/publish.js";
import { refused } from "../../src/core/verdict.js";
import { BOT, github, HEAD } from "../support/github.js";

vi.mock("@actions/core", async (original) => ({ ...(await original()), info: vi.fn() }));

const PUSH = { event: "push" };

async function pullRequest(more = {}) {
  const server = await github();
  const inputs = { ...readInputs().inputs, token: server.token, ...more };
  const legFor = ({ job = "zero-check", use = {} }) => legOf({ ...inputs, ...use }, job);
  const platformOf = (
    run: number,
    { attempt = 1, event = "pull_request", commit = HEAD, workflow = "a", pull = 7 } = {},
  ) => ({
    ...readPlatform({
      GITHUB_API_URL: server.url,
      GITHUB_REPOSITORY: "acme/shop",
      GITHUB_EVENT_NAME: event,
      GITHUB_SHA: commit,
      GITHUB_WORKFLOW_REF: `acme/shop/.github/workflows/${workflow}.yml@refs/${event}`,
      GITHUB_RUN_ID: String(run),
      GITHUB_RUN_ATTEMPT: String(attempt),
    }),
    pullRequest: event === "pull_request" ? pull : undefined,
  });
  return {
    server,
    starts: (run: number, how = {}) => announce(inputs, platformOf(run, how), legFor(how)),
    ends(run: number, overall: "passed" | "failed", how = {}, names = ["lint"], reason = `run ${run}`) {
      const checks = Object.fromEntries(
        names.map((name) => [name, { status: overall, inconclusive: false, reason: "", tasks: [] }]),
      );
      const results = { ...refused({ reason, remedy: "" }), overall, inconclusive: false, checks };
      return publish(results, `${overall} in run ${run}`, inputs, platformOf(run, how), legFor(how));
    },
    status: (context = "zero-check") =>
      server.statuses.findLast((each) => each.sha === HEAD && each.context === context)?.state,
    comments: () => server.comments.map(({ body }) => body.split("\n").at(-1)),
  };
}

describe("an older run that ends later", () => {
  it("does not turn a newer failure green", async () => {
    const { server, starts, ends, comments } = await pullRequest({ status: "checks" });
    await ends(10, "failed");
    await starts(9);
    expect(await ends(9, "passed", { attempt: 2 })).toEqual([]);
    expect(server.statuses.map(({ state }) => state)).toEqual(["failure", "failure"]);
    expect(comments()).toEqual(["failed in run 10"]);
  });

  it("does not turn a newer pass red, or make the comment that the pass did not need", async () => {
    const { starts, ends, status, comments } = await pullRequest();
    await ends(10, "passed");
    await starts(9);
    await ends(9, "failed");
    expect([status(), comments()]).toEqual(["success", []]);
  });

  it("leaves the comment where no status is posted", async () => {
    const { ends, comments } = await pullRequest({ status: "never" });
    await ends(8, "failed");
    await ends(10, "passed");
    await ends(9, "failed");
    expect(comments()).toEqual(["passed in run 10"]);
  });

  it("gives an old commit its status, and the pull request no comment", async () => {
    const { server, ends, status, comments } = await pullRequest();
    server.head = "c".repeat(40);
    await ends(9, "failed");
    expect([status(), comments()]).toEqual(["failure", []]);
  });

  it("puts back a newer status, and removes its own comment, when both post at once", async () => {
    const { server, ends, status, comments } = await pullRequest();
    await ends(10, "failed");
    const [statuses, made] = [server.statuses.splice(0), server.comments.splice(0)];
    server.intercept = (route) => {
      if (route.startsWith("POST") && route.includes("/statuses/")) server.statuses.push(...statuses.splice(0));
      return undefined;
    };
    await ends(9, "passed");
    expect([server.statuses.length, status()]).toEqual([3, "failure"]);

    server.statuses.length = 0;
    server.intercept = (route) => void (/^POST .*comments$/.test(route) && server.comments.push(...made));
    await ends(9, "failed");
    expect([comments(), server.comments[0].user]).toEqual([["failed in run 10"], BOT]);
  });

  it.for([
    [429, "until this job is run again"],
    [404, "lacks the permission"],
  ] as const)(
    "posts no pass when it cannot see what is there (%i), and still posts a failure",
    async ([code, said]) => {
      const { server, ends, status } = await pullRequest();
      server.intercept = (route) => (route.endsWith("/statuses") ? [code, { message: "No" }] : undefined);
      expect(await ends(9, "passed")).toEqual([expect.stringContaining(said)]);
      expect(status()).toBeUndefined();
      await ends(9, "failed");
      expect(status()).toBe("failure");
    },
  );
});

it("a run that cannot withdraw an earlier pass says so", async () => {
  const { server, starts } = await pullRequest();
  server.intercept = () => [429, { message: "Too many" }];
  await starts(10);
  expect(info).toHaveBeenLastCalledWith(expect.stringMatching(/could not be set to pending.*Too many/));
});

describe("a run that is cancelled", () => {
  it("leaves nothing on a pushed commit that had no status, and keeps its failure", async () => {
    const { starts, ends, status } = await pullRequest();
    await starts(8, PUSH);
    expect(status()).toBeUndefined();
    await ends(9, "failed", PUSH);
    await starts(10, PUSH);
    expect(status()).toBe("failure");
  });

  it.for([
    ["that run again", 11, { attempt: 2 }],
    ["a newer run of the pull request", 13, {}],
  ] as const)("is waited for, with a link to it, until %s ends", async ([, run, how]) => {
    const { server, starts, ends, status } = await pullRequest();
    await ends(10, "passed");
    await starts(11);
    await ends(12, "passed", PUSH);
    await ends(10, "passed", { attempt: 2 });
    expect(server.statuses.at(-1)).toMatchObject({
      state: "pending",
      target_url: expect.stringContaining("/runs/11?"),
    });
    await ends(run, "passed", how);
    expect(status()).toBe("success");
  });

  it("leaves no earlier pass, until it is run again", async () => {
    const { starts, ends, status } = await pullRequest({ status: "checks" });
    await ends(8, "passed");
    await starts(10);
    await ends(9, "passed");
    expect([status(), status("zero-check / lint")]).toEqual(["pending", "pending"]);
    await ends(10, "passed", { attempt: 2 });
    expect([status(), status("zero-check / lint")]).toEqual(["success", "success"]);
    await starts(10, { attempt: 3 });
    expect(status()).toBe("pending");
  });
});

it("a push's pass neither covers the pull request's failure on that commit nor holds up its pass", async () => {
  const { starts, ends, status } = await pullRequest();
  await ends(11, "passed", { event: "push" });
  await starts(10);
  await ends(10, "failed");
  await ends(12, "passed", { event: "push" });
  expect(status()).toBe("failure");
  await ends(10, "passed", { attempt: 2 });
  expect(status()).toBe("success");
  await ends(13, "failed", { event: "schedule" });
  expect(status()).toBe("failure");
});

it.for([
  ["that run again", 5, { ...PUSH, attempt: 2 }],
  ["a pull request's run", 7, {}],
] as const)("a failure whose address names no event outlasts a push, and not %s", async ([, run, how]) => {
  const { server, ends, status } = await pullRequest();
  const target_url = "https://github.com/acme/shop/actions/runs/5";
  server.statuses.push({ sha: HEAD, context: "zero-check", state: "failure", description: "failed", target_url });
  await ends(6, "passed", PUSH);
  expect(status()).toBe("failure");
  expect(info).toHaveBeenLastCalledWith(expect.stringContaining(`or push a new commit: ${target_url}`));
  await ends(run, "passed", how);
  expect(status()).toBe("success");
  await ends(8, "passed", PUSH);
  expect(status()).toBe("success");
});

describe("a push and a pull request of one commit", () => {
  it.for([10, 12])("show no pass, even briefly, until the pull request's run ends (push run %i)", async (push) => {
    const { server, starts, ends, status } = await pullRequest({ status: "checks" });
    await starts(push, PUSH);
    await starts(11);
    await ends(push, "passed", PUSH, ["lint", "tests"]);
    expect(new Set(server.statuses.map(({ state }) => state))).toEqual(new Set(["pending"]));
    await ends(11, "passed");
    expect([status(), status("zero-check / lint"), status("zero-check / tests")]).toEqual(Array(3).fill("success"));
    expect(server.statuses.at(-1)).toMatchObject({
      context: "zero-check / tests",
      description: expect.stringMatching(/^passed/),
    });
  });

  it("give a notice when the pass that waits is left showing, and say that it waits", async () => {
    const { server, starts, ends } = await pullRequest();
    await starts(10);
    server.intercept = () => (server.statuses.length > 1 ? [429, { message: "Too many" }] : undefined);
    expect(await ends(11, "passed", PUSH, ["lint"], "long ".repeat(40))).toEqual([
      expect.stringContaining("rate limit"),
    ]);
    expect(server.statuses.at(-1)).toMatchObject({
      state: "pending",
      description: expect.stringMatching(/^waits for another run/),
    });
  });

  it("keep a newer push's failure until that run passes", async () => {
    const { starts, ends, status } = await pullRequest();
    await starts(10);
    await ends(11, "failed", PUSH);
    await ends(10, "passed");
    expect(status()).toBe("failure");
    await ends(11, "passed", { ...PUSH, attempt: 2 });
    expect(status()).toBe("success");
  });
});

describe("a check that a run does not post", () => {
  it("gets its earlier verdict back, but not from a run that broke", async () => {
    const { starts, ends, status } = await pullRequest({ status: "checks" });
    await ends(9, "passed", {}, ["lint", "tests"]);
    await starts(10);
    await ends(10, "failed", {}, []);
    expect(status("zero-check / tests")).toBe("pending");
    await starts(11);
    await ends(11, "failed");
    expect([status("zero-check / lint"), status("zero-check / tests")]).toEqual(["failure", "success"]);
  });

  it("is left alone without `status: checks`", async () => {
    const { server, starts, ends, status } = await pullRequest();
    const other = { sha: HEAD, context: "zero-check / lint", description: "another job's" };
    server.statuses.push({ ...other, state: "success" });
    await starts(10);
    expect([status(), status("zero-check / lint")]).toEqual(["pending", "success"]);
    server.statuses.push({ ...other, state: "pending" });
    expect(await ends(10, "passed")).toEqual([]);
    expect([status(), status("zero-check / lint")]).toEqual(["success", "pending"]);
  });
});

describe.for([
  ["two workflows with one name", { workflow: "b" }],
  ["two pull requests of one commit", { pull: 8 }],
] as const)("%s", ([, B]) => {
  it.for([true, false])("are red while either is (the failure ends last: %s)", async (isLast) => {
    const { server, starts, ends, status, comments } = await pullRequest();
    await starts(10);
    await starts(11, B);
    const both = [() => ends(10, "failed"), () => ends(11, "passed", B)];
    for (const end of isLast ? both.reverse() : both) await end();
    expect([status(), comments()]).toEqual(["failure", ["failed in run 10"]]);
    expect(server.statuses.map(({ state }) => state)).not.toContain("success");
    await ends(10, "passed", { attempt: 2 });
    expect(status()).toBe("success");
  });

  it("show the second failure once the first is mended", async () => {
    const { server, ends } = await pullRequest();
    await ends(11, "failed", B);
    await ends(10, "failed");
    await ends(12, "passed", B);
    expect(server.statuses.at(-1)).toMatchObject({ state: "failure", description: "failed: run 10" });
  });
});

it("in a merge queue, one workflow's pass waits for the other of that name", async () => {
  const { starts, ends, status } = await pullRequest();
  const [A, B] = ["a", "b"].map((workflow) => ({ event: "merge_group", workflow }));
  await starts(10, A);
  await starts(11, B);
  await ends(11, "passed", B);
  expect(status()).toBe("pending");
  await ends(10, "passed", A);
  expect(status()).toBe("success");
});

it.for([
  ["jobs", "gate", { job: "a", use: { name: "gate" } }, { job: "b", use: { name: "gate" } }],
  ["paths", "gate", { use: { name: "gate", path: "api" } }, { use: { name: "gate", path: "web" } }],
  ["matrix legs", "zero-check (true)", { use: { matrix: '{"race":true}' } }, { use: { matrix: '{"cgo":true}' } }],
] as const)("two %s with one title in one run are red until the one that failed passes", async ([, title, A, B]) => {
  const { starts, ends, status, comments } = await pullRequest();
  await starts(10, A);
  await starts(10, B);
  await ends(10, "failed", A);
  await ends(10, "passed", B);
  await ends(10, "passed", { ...B, attempt: 2 });
  expect([status(title), comments()]).toEqual(["failure", ["failed in run 10"]]);
  await ends(10, "passed", { ...A, attempt: 3 });
  expect([status(title), comments()]).toEqual(["success", ["passed in run 10"]]);
});
