// The built hook against each host: what that host sends, and what it makes of the answer.
import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { readEvent } from "../../src/agents/event.js";
import { answerOf, CALLERS, PROTOCOLS, startHook } from "../support/agents.js";
import { repository, write } from "../support/sandbox.js";

/** A manifest that does not parse fails with no tool. */
const FAILING = { "package.json": "{", ".zero-check.toml": 'checks = ["lint"]\n' };

function host(name: keyof typeof CALLERS) {
  const { agent, sends, reads } = CALLERS[name];
  const [id, folder] = [randomUUID(), repository(FAILING)];
  const send = (input: object, ...flags: string[]) => answerOf(startHook(folder, ["--agent", agent, ...flags], input));
  const stop = async (isContinued = false, ...flags: string[]): Promise<{ back?: string; told?: string }> =>
    reads(await send(sends.stop(id, folder, Number(isContinued)), ...flags));
  return {
    start: () => send(sends.start(id, folder, "startup")),
    prompt: (text = "Add it.") => send(sends.prompt(id, folder, text)),
    edit: () => write(folder, { "notes.txt": randomUUID() }),
    stop,
    /** The number of the attempt, or "over". */
    attempt: async (isContinued: boolean) => /\((\d) of 3\)/.exec((await stop(isContinued)).back ?? "")?.[1] ?? "over",
  };
}

it.concurrent.each(Object.keys(CALLERS) as (keyof typeof CALLERS)[])(
  "%s sends the agent back on a failure, and shows the person an error",
  async (name) => {
    const { start, edit, stop } = host(name);
    expect(await start()).toEqual({});
    edit();
    expect(await stop()).toEqual({ back: expect.stringMatching(/sent this back \(1 of 3\)[^]*package\.json/) });
    expect(await stop(true, "--checks", "lnt")).toEqual({ told: expect.stringContaining("lnt") });
  },
);

describe.concurrent("the agent is let go after three attempts", () => {
  it.each([true, false])("though Gemini CLI reports a new turn after each tool call (prompts: %s)", async (hooked) => {
    const { prompt, edit, attempt } = host("Gemini CLI");
    if (hooked) await prompt();
    edit();
    const attempts = [];
    for (const isContinued of [false, true, false, true]) attempts.push(await attempt(isContinued));
    expect(attempts).toEqual(["1", "2", "3", "over"]);

    if (hooked) await prompt("Try again.");
    edit();
    expect(await attempt(false)).toBe("1");
  });

  it("though VS Code fires the prompt event for each subagent", async () => {
    const { prompt, edit, attempt } = host("VS Code");
    const attempts = [];
    for (const isContinued of [false, true, true, true]) {
      await prompt();
      edit();
      attempts.push(await attempt(isContinued));
    }
    expect(attempts).toEqual(["1", "2", "3", "over"]);
  });

  it("and has three again when the person breaks in with a new request", async () => {
    const { prompt, attempt } = host("Claude Code");
    await attempt(false);
    await prompt("Do it another way.");
    expect(await attempt(false)).toBe("1");
  });
});

it.each([
  ["C:\\work\\api", "c:/work/api"],
  ["C:\\Users\\dev\\.cursor", "c:/Users/dev/shop"],
])("Cursor's folders on Windows are paths, with the hook started in %s", async (started, folder) => {
  const { platform } = process;
  onTestFinished(() => {
    Object.defineProperty(process, "platform", { value: platform });
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  vi.spyOn(process, "cwd").mockReturnValue(started);
  Object.defineProperty(process, "platform", { value: "win32" });
  const input = { ...PROTOCOLS.cursor.stop("1", "", 0), workspace_roots: ["/c:/Users/dev/shop", "/c:/work/api"] };
  expect((await readEvent(Readable.from([Buffer.from(`\ufeff${JSON.stringify(input)}`)]))).cwd).toBe(folder);
});
