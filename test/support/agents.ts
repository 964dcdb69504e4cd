import { randomUUID } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { CLI, type Env, spawned } from "./cli.js";
import { PYTHON } from "./projects.js";
import { sandboxEnv } from "./sandbox.js";

/** Only ruff runs, which is quick. */
export const LINTED = { ...PYTHON, ".zero-check.toml": 'checks = ["lint"]\n' };
export const FLAWED = { "app.py": "import os\n" };
export const FIXED = { "app.py": "VALUE = 1\n" };

const snake = (id: string, cwd: string, name: string) => ({
  session_id: id,
  transcript_path: `${cwd}.jsonl`,
  cwd,
  hook_event_name: name,
});
const codex = (id: string, cwd: string, name: string) => ({
  ...snake(id, cwd, name),
  transcript_path: null,
  model: "a-model",
  permission_mode: "default",
});
const gemini = (id: string, cwd: string, name: string) => ({
  ...snake(id, cwd, name),
  timestamp: new Date().toISOString(),
});
const copilot = (id: string, cwd: string) => ({ sessionId: id, timestamp: Date.now(), cwd });
const cursor = (id: string, cwd: string, name: string) => ({
  conversation_id: id,
  generation_id: randomUUID(),
  model: "a-model",
  hook_event_name: name,
  cursor_version: "3.7.21",
  workspace_roots: [cwd],
  user_email: null,
});

/** Each agent's input as its documentation gives it, and the only JSON that may come back. `n` counts the times sent back. */
export const PROTOCOLS = {
  claude: {
    start: (id, cwd, source) => ({ ...snake(id, cwd, "SessionStart"), source }),
    prompt: (id, cwd, prompt) => ({ ...snake(id, cwd, "UserPromptSubmit"), permission_mode: "default", prompt }),
    stop: (id, cwd, n) => ({
      ...snake(id, cwd, "Stop"),
      stop_hook_active: n > 0,
      last_assistant_message: "Done.",
      background_tasks: [],
      session_crons: [],
    }),
    back: (reason) => ({ decision: "block", reason }),
    told: (systemMessage) => ({ systemMessage }),
  },
  codex: {
    start: (id, cwd, source) => ({ ...codex(id, cwd, "SessionStart"), source }),
    prompt: (id, cwd, prompt) => ({ ...codex(id, cwd, "UserPromptSubmit"), turn_id: "1", prompt }),
    stop: (id, cwd, n) => ({
      ...codex(id, cwd, "Stop"),
      turn_id: "1",
      stop_hook_active: n > 0,
      last_assistant_message: null,
    }),
    back: (reason) => ({ decision: "block", reason }),
    told: (systemMessage) => ({ systemMessage }),
  },
  gemini: {
    start: (id, cwd, source) => ({ ...gemini(id, cwd, "SessionStart"), source }),
    prompt: (id, cwd, prompt) => ({ ...gemini(id, cwd, "BeforeAgent"), prompt }),
    stop: (id, cwd, n) => ({
      ...gemini(id, cwd, "AfterAgent"),
      prompt: "Add it.",
      prompt_response: "Done.",
      stop_hook_active: n > 0,
    }),
    back: (reason) => ({ decision: "deny", reason }),
    told: (systemMessage) => ({ systemMessage }),
  },
  copilot: {
    start: (id, cwd, source) => ({ ...copilot(id, cwd), source, initialPrompt: "Add it." }),
    prompt: (id, cwd, prompt) => ({ ...copilot(id, cwd), prompt }),
    stop: (id, cwd, n) => ({
      ...copilot(id, cwd),
      transcriptPath: `${cwd}.jsonl`,
      stopReason: "end_turn",
      stop_hook_active: n > 0,
    }),
    back: (reason) => ({ decision: "block", reason }),
    told: (message) => ({ type: "progress", message }),
  },
  cursor: {
    start: (id, cwd) => ({
      ...cursor(id, cwd, "sessionStart"),
      session_id: id,
      is_background_agent: false,
      composer_mode: "agent",
    }),
    prompt: (id, cwd, prompt) => ({ ...cursor(id, cwd, "beforeSubmitPrompt"), prompt, attachments: [] }),
    stop: (id, cwd, n) => ({ ...cursor(id, cwd, "stop"), status: "completed", loop_count: n }),
    back: (text) => ({ followup_message: text }),
    told: (text) => ({ user_message: text }),
  },
};
export type Agent = keyof typeof PROTOCOLS;

const vscode = (id: string, cwd: string, name: string) => ({
  timestamp: new Date().toISOString(),
  ...snake(id, cwd, name),
});
const VSCODE = {
  start: (id, cwd) => ({ ...vscode(id, cwd, "SessionStart"), source: "new" }),
  prompt: (id, cwd, prompt) => ({ ...vscode(id, cwd, "UserPromptSubmit"), prompt }),
  stop: (id, cwd, n) => ({ ...vscode(id, cwd, "Stop"), stop_hook_active: n > 0 }),
};

const blocking = (answer) => (answer?.decision === "block" && answer.reason) || undefined;
const READ_BY_VSCODE = (answer) => {
  const own = answer.hookSpecificOutput;
  return { back: (own?.hookEventName ?? "Stop") === "Stop" ? blocking(own) : undefined, told: answer.systemMessage };
};
/** A progress line is shown, and is taken out of the output before that is read. */
const READ_BY_COPILOT = (answer) =>
  answer.type === "progress" ? { told: answer.message } : { back: blocking(answer) };
const READ_BY_CLAUDE = (answer) => ({ back: blocking(answer), told: answer.systemMessage });

/**
 * Each program that fires a hook: the `--agent` of the hook that it finds, what it sends, and what it makes of an answer
 * to a stop. `back` is the text with which the agent goes on, and `told` what the person sees.
 */
export const CALLERS = {
  "Claude Code": { agent: "claude", sends: PROTOCOLS.claude, reads: READ_BY_CLAUDE },
  Codex: {
    agent: "codex",
    sends: PROTOCOLS.codex,
    // One key that it does not know makes the whole answer an error.
    reads: (answer) =>
      Object.keys(answer).every((key) =>
        /^(decision|reason|continue|stopReason|suppressOutput|systemMessage)$/.test(key),
      )
        ? READ_BY_CLAUDE(answer)
        : {},
  },
  "Gemini CLI": {
    agent: "gemini",
    sends: PROTOCOLS.gemini,
    reads: ({ decision, reason, systemMessage }) => ({
      back: ["deny", "block"].includes(decision) ? reason : undefined,
      told: systemMessage,
    }),
  },
  "Copilot CLI": { agent: "copilot", sends: PROTOCOLS.copilot, reads: READ_BY_COPILOT },
  "Copilot CLI, with Claude Code's settings": {
    agent: "claude",
    sends: { ...VSCODE, stop: (id, cwd, n) => ({ ...VSCODE.stop(id, cwd, n), stop_reason: "end_turn" }) },
    reads: READ_BY_COPILOT,
  },
  "VS Code": { agent: "copilot", sends: VSCODE, reads: READ_BY_VSCODE },
  "VS Code, with Claude Code's settings": { agent: "claude", sends: VSCODE, reads: READ_BY_VSCODE },
  Cursor: {
    agent: "cursor",
    sends: PROTOCOLS.cursor,
    reads: (answer) => ({ back: answer.followup_message, told: answer.user_message }),
  },
};

export const startHook = (cwd: string, args: string[], input: unknown, env: Env = {}) =>
  spawned(
    process.execPath,
    [CLI, "hook", ...args],
    cwd,
    { ...sandboxEnv(), ...env },
    typeof input === "string" ? input : JSON.stringify(input),
  );

/** Asserts what holds for every answer: exit code 0, and one JSON object on standard output. */
export async function answerOf(run: ReturnType<typeof spawned>) {
  const { code, stdout, stderr } = await run;
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/^\{.*\}\n$/);
  return JSON.parse(stdout);
}

/** Plays the host's part. A stop gives the text for the agent (`back`), or for the person (`told`), and whether tools ran. */
export function conversation(agent: Agent, folder: string, env: Env = {}) {
  const [id, protocol] = [randomUUID(), PROTOCOLS[agent]];
  const results = path.join(folder, ".zero-check/results.json");
  const send = (input: object, args: string[] = []) =>
    answerOf(startHook(folder, ["--agent", agent, ...args], input, env));
  let sentBack = 0;
  return {
    id,
    start: async (source = "startup") => expect(await send(protocol.start(id, folder, source))).toEqual({}),
    async prompt(text = "Add it.", isPersons = true) {
      if (isPersons) sentBack = 0;
      expect(await send(protocol.prompt(id, folder, text))).toEqual(agent === "cursor" ? { continue: true } : {});
    },
    async stop(more: object = {}, args: string[] = []): Promise<{ back?: string; told?: string; ran: boolean }> {
      if (existsSync(results)) rmSync(results);
      const answer = await send({ ...protocol.stop(id, folder, sentBack), ...more }, args);
      const back = answer.reason ?? answer.followup_message;
      const told = answer.systemMessage ?? answer.message ?? answer.user_message;
      expect(answer).toEqual(back ? protocol.back(back) : told ? protocol.told(told) : {});
      sentBack = back ? sentBack + 1 : 0;
      return { back, told, ran: existsSync(results) };
    },
  };
}

/** A conversation in which the person has made a request. */
export async function begun(agent: Agent, folder: string, env: Env = {}) {
  const talk = conversation(agent, folder, env);
  await talk.start();
  await talk.prompt();
  return talk;
}
