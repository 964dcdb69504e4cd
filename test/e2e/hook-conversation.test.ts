import { rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { WEAKENED } from "../support/action.js";
import { answerOf, begun, conversation, FIXED, FLAWED, LINTED, PROTOCOLS, startHook } from "../support/agents.js";
import { spawned } from "../support/cli.js";
import { at } from "../support/projects.js";
import { commit, git, inventedToken, repository, sandboxEnv, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const TESTED = { ...WEAKENED.before, ".zero-check.toml": 'checks = ["tests", "integrity"]\n' };
const attemptOf = (text?: string) => /\((\d) of 3\)/.exec(text ?? "")?.[1];

describe.skipIf(lacks("python3")).concurrent("the base", () => {
  test("stays where the conversation began, through commits, compaction and resuming", async () => {
    const folder = repository(TESTED);
    const talk = await begun("claude", folder);
    commit(folder, WEAKENED.after);
    await talk.start("compact");
    await talk.start("resume");
    const { back = "" } = await talk.stop();
    expect(back).toContain("[integrity test-lost]");
    const rerun = await spawned("sh", ["-c", /again with: (.*)/.exec(back)![1]], folder, sandboxEnv());
    expect(rerun).toMatchObject({ code: 1, stdout: expect.stringMatching(/^integrity +failed.*\n\n/) });
  });

  test("is the merge base once its commit is amended, and is known to a stop hook with flags of its own", async () => {
    const folder = repository(LINTED);
    commit(folder, FIXED);
    const talk = await begun("claude", folder);
    git(write(folder, { ...FLAWED, ".zero-check.toml": 'checks = ["secrets"]\n' }), "commit", "-qam", "x", "--amend");
    expect((await talk.stop({}, ["--timeout", "100"])).back).toContain("[lint F401]");
  });

  test("is reported as lost when the first commit is rewritten", async () => {
    const folder = repository(LINTED);
    const talk = await begun("claude", folder);
    git(folder, "commit", "-qm", "reworded", "--amend");
    expect(await talk.stop()).toEqual({ ran: true, told: expect.stringContaining("no longer shares history") });
  });

  test("with no record, every stop runs, and committing is no way out", async () => {
    const folder = repository(LINTED);
    const talk = conversation("codex", folder);
    await talk.start("compact");
    expect([await talk.stop(), await talk.stop()]).toEqual([{ ran: true }, { ran: true }]);
    commit(folder, { ...FLAWED, ".zero-check.toml": 'checks = ["secrets"]\n' });
    expect((await talk.stop()).back).toContain("F401");
  });

  test.each(["no git", "no commit"])("is not needed where there is %s", async (kind) => {
    const folder = write(temp(), LINTED);
    if (kind === "no commit") git(folder, "init", "-q");
    const talk = await begun("gemini", folder);
    expect(await talk.stop()).toEqual({ ran: false });
    write(folder, FLAWED);
    expect((await talk.stop()).back).toMatch(/F401[^]*--checks lint\n/);
  });
});

describe.skipIf(lacks("python3")).concurrent("a turn that changed nothing", () => {
  test("runs no tool, whatever the person has edited before or between turns", async () => {
    const folder = write(repository(LINTED), FLAWED);
    const talk = await begun("claude", folder);
    expect(await talk.stop()).toEqual({ ran: false });
    write(folder, { "notes.py": "NOTE = 1\n" });
    await talk.prompt("What does this do?");
    expect(await talk.stop()).toEqual({ ran: false });
    await talk.prompt();
    write(folder, { "notes.py": "NOTE = 2\n" });
    expect((await talk.stop()).back).toContain("Uncommitted before this conversation began: app.py.");
  });

  test("is no pass after a failure", async () => {
    const folder = repository(LINTED);
    const talk = await begun("claude", folder);
    write(folder, FLAWED);
    const stops = [await talk.stop(), await talk.stop(), await talk.stop(), await talk.stop()];
    expect(stops.map(({ back, ran }) => `${attemptOf(back)} ${ran}`)).toEqual([
      "1 true",
      "2 false",
      "3 false",
      "undefined false",
    ]);
    expect(stops[3].told).toContain("still fails");
    await talk.prompt("Why does it fail?");
    expect(await talk.stop()).toEqual({ ran: false, told: expect.stringContaining("Its last run failed: lint found") });
  });

  test("still answers for an aborted turn's work", async () => {
    const folder = repository(LINTED);
    const talk = await begun("cursor", folder);
    write(folder, FLAWED);
    expect(await talk.stop({ status: "aborted" })).toEqual({ ran: false });
    await talk.prompt("Go on.");
    expect((await talk.stop()).back).toContain("F401");
  });

  test("still answers for a background task's work", async () => {
    const folder = repository(LINTED);
    const talk = await begun("claude", folder);
    await talk.stop({ background_tasks: [{ id: "1", type: "subagent" }] });
    write(folder, FLAWED);
    await talk.prompt("Is it done?");
    expect((await talk.stop()).back).toContain("F401");
  });
});

describe.skipIf(lacks("python3")).concurrent("the count", () => {
  test("starts again after a pass, and is each conversation's own", async () => {
    const folder = repository(LINTED);
    const [one, other] = [await begun("claude", folder), await begun("claude", folder)];
    write(folder, FLAWED);
    expect([await one.stop(), await one.stop(), await other.stop()].map(({ back }) => attemptOf(back))).toEqual([
      "1",
      "2",
      "1",
    ]);
    write(folder, FIXED);
    await one.stop();
    write(folder, FLAWED);
    expect(attemptOf((await one.stop({ stop_hook_active: true })).back)).toBe("1");
  });

  test("ends for a host that names no conversation and never reports a continued turn", async () => {
    const talk = conversation("gemini", repository({ ...LINTED, ...FLAWED }));
    const attempts = [];
    for (let n = 0; n < 5; n++)
      attempts.push(attemptOf((await talk.stop({ session_id: null, stop_hook_active: false })).back));
    expect(attempts).toEqual(["1", "2", "3", undefined, "1"]);
  });

  test.each(["at once", "in turn"])("takes two hooks fired %s for one attempt", async (how) => {
    const folder = repository(LINTED);
    const { id } = await begun("cursor", folder);
    write(folder, FLAWED);
    const attempts = [];
    for (let n = 0; n < 4; n++) {
      const fire = (agent: string) =>
        answerOf(startHook(folder, ["--agent", agent], PROTOCOLS.cursor.stop(id, folder, n)));
      const first = fire("cursor");
      if (how === "in turn") await first;
      const [own, extraTasks] = await Promise.all([first, fire("claude")]);
      expect(own.followup_message).toBe(extraTasks.reason);
      attempts.push(attemptOf(extraTasks.reason));
    }
    expect(attempts).toEqual(["1", "2", "3", undefined]);
  });

  test("is not reset by a second hook that passes", async () => {
    const folder = repository(LINTED);
    const talk = await begun("claude", folder);
    write(folder, FLAWED);
    await talk.stop();
    expect(await talk.stop({}, ["--checks", "secrets"])).toEqual({ ran: true });
    expect(attemptOf((await talk.stop({ stop_hook_active: true })).back)).toBe("2");
  });
});

describe.skipIf(lacks("python3")).concurrent("what is checked and said", () => {
  test("is the conversation's repository, wherever the agent has gone", async () => {
    const folder = repository({ ...LINTED, "docs/a.md": "" });
    const talk = conversation("claude", path.join(folder, "docs"));
    await talk.start();
    write(folder, FLAWED);
    expect((await talk.stop()).back).toContain(` run ${folder} --checks lint`);
    expect((await talk.stop({ cwd: repository(LINTED) })).back).toContain("F401");
    const worktree = path.join(temp(), "side");
    git(folder, "worktree", "add", "-q", worktree);
    rmSync(path.join(folder, "app.py"));
    expect((await talk.stop({ cwd: write(worktree, { "side.py": "import os\n" }) })).back).toContain("side.py:1");
  });

  test("is the folder that the hook names", async () => {
    const talk = conversation("claude", repository(at("api", { ...LINTED, ...FLAWED })));
    expect((await talk.stop({}, ["api"])).back).toContain("- app.py:1");
  });

  test("fits the host's limit, with a secret ahead of a flood of lint and without its value", async () => {
    const token = inventedToken();
    const flood = Array.from({ length: 400 }, (_, n) => `print(${"名".repeat(150)}${n})\n`).join("");
    const folder = repository({ ...LINTED, "app.py": flood, "z.txt": `token = "${token}"\n` });
    const talk = conversation("claude", folder);
    // The first answer may come before both checks have ended.
    await talk.stop({}, ["--checks", "lint,secrets"]);
    const { back = "" } = await talk.stop({}, ["--checks", "lint,secrets"]);
    expect(Buffer.byteLength(back)).toBeLessThanOrEqual(9000);
    expect(/^- .*/m.exec(back)![0]).toContain("z.txt:1 [secrets");
    expect(back).toMatch(/and \d+ more[^]*--checks secrets,lint[^]*results\.json$/);
    expect(back).not.toContain(token);
  });
});
