// What each coding agent calls its events, where it keeps its hooks, and the JSON in which it is answered.
export const AGENTS = ["claude", "codex", "gemini", "copilot", "cursor"] as const;
export type AgentName = (typeof AGENTS)[number];

export const MOMENTS = ["start", "prompt", "stop"] as const;
export type Moment = (typeof MOMENTS)[number];

/** The seconds that `init` has each host allow, and the hook's own deadlines below them. */
const HOST_SECONDS: Record<Moment, number> = { start: 30, prompt: 30, stop: 600 };
export const DEADLINE_SECONDS: Record<Moment, number> = { start: 20, prompt: 20, stop: 570 };

export interface Host {
  title: string;
  settingsFile: string;
  skillsFolder: string;
  /** Keys that its settings file must have. */
  required: Record<string, number>;
  events: Record<Moment, string>;
  /** One item of an event's list in the settings file. */
  entry(command: string, moment: Moment): object;
  sendBack(text: string): object;
  /** Lets the agent stop, with a word to the person. */
  tell(text: string): object;
  /** Adds to what the agent reads with the person's request, where the host can. */
  inform?: (text: string) => object;
}

const withRequest =
  (hookEventName: string) =>
  (additionalContext: string): object => ({ hookSpecificOutput: { hookEventName, additionalContext } });

/** Of the quoting in the commands that `init` writes, only that of an apostrophe differs. */
export const inPowerShell = (command: string): string => command.replaceAll(String.raw`'\''`, "''");

const claude: Host = {
  title: "Claude Code",
  settingsFile: ".claude/settings.json",
  skillsFolder: ".claude/skills",
  required: {},
  events: { start: "SessionStart", prompt: "UserPromptSubmit", stop: "Stop" },
  entry: (command, moment) => ({ hooks: [{ type: "command", command, timeout: HOST_SECONDS[moment] }] }),
  sendBack: (reason) => ({ decision: "block", reason }),
  tell: (systemMessage) => ({ systemMessage }),
  inform: withRequest("UserPromptSubmit"),
};

const codex: Host = { ...claude, title: "Codex", settingsFile: ".codex/hooks.json", skillsFolder: ".agents/skills" };

export const HOSTS: Record<AgentName, Host> = {
  claude,
  codex,
  gemini: {
    ...codex,
    title: "Gemini CLI",
    settingsFile: ".gemini/settings.json",
    events: { start: "SessionStart", prompt: "BeforeAgent", stop: "AfterAgent" },
    entry: (command, moment) => ({
      hooks: [{ name: "zero-check", type: "command", command, timeout: HOST_SECONDS[moment] * 1000 }],
    }),
    sendBack: (reason) => ({ decision: "deny", reason }),
    inform: withRequest("BeforeAgent"),
  },
  copilot: {
    ...codex,
    title: "Copilot",
    settingsFile: ".github/hooks/zero-check.json",
    required: { version: 1 },
    events: { start: "sessionStart", prompt: "userPromptSubmitted", stop: "agentStop" },
    entry: (command, moment) => ({
      type: "command",
      bash: command,
      powershell: inPowerShell(command),
      timeoutSec: HOST_SECONDS[moment],
    }),
    // Copilot shows a progress line in its timeline, and takes what is left, which is nothing, as leave to stop.
    tell: (message) => ({ type: "progress", message }),
    inform: undefined,
  },
  cursor: {
    ...codex,
    title: "Cursor",
    settingsFile: ".cursor/hooks.json",
    required: { version: 1 },
    events: { start: "sessionStart", prompt: "beforeSubmitPrompt", stop: "stop" },
    // Cursor's limit counts a whole conversation's follow-ups, and would end the checking after five. We keep our own.
    entry: (command, moment) => ({
      command,
      timeout: HOST_SECONDS[moment],
      ...(moment === "stop" && { loop_limit: null }),
    }),
    sendBack: (text) => ({ followup_message: text }),
    tell: (text) => ({ user_message: text }),
    inform: undefined,
  },
};

/**
 * VS Code fires Copilot's hooks and Claude Code's, and reads neither's answer. Copilot CLI sends the same input to Claude
 * Code's hooks, so each answer is in both shapes. Codex refuses a key that it does not know, so it must never get these.
 */
const vscode: Host = {
  ...claude,
  sendBack: (reason) => ({
    ...claude.sendBack(reason),
    hookSpecificOutput: { hookEventName: "Stop", ...claude.sendBack(reason) },
  }),
  tell: (text) => ({ ...HOSTS.copilot.tell(text), ...claude.tell(text) }),
};

export const isAgent = (name: string | undefined): name is AgentName => AGENTS.some((agent) => agent === name);

/** With no text, the agent may stop and nothing is said. */
export interface HookAnswer {
  sendBack?: string;
  tell?: string;
  /** For the agent, in answer to a prompt event. */
  inform?: string;
}

/** What the input says of who is asking. It is absent when the input could not be read. */
export interface Caller {
  moment: Moment;
  /** The input names its event. Copilot's own format does not. */
  isNamed: boolean;
  /** The input has a timestamp. Claude Code's has none. */
  isTimed: boolean;
}

/** An agent that is not known is answered as Claude Code is, which most hosts can read. */
function hostFor(agent: string | undefined, caller: Caller | undefined): Host {
  if (agent === "copilot") return caller?.isNamed === false ? HOSTS.copilot : vscode;
  if (agent !== "claude" && isAgent(agent)) return HOSTS[agent];
  return caller?.isTimed ? vscode : claude;
}

export function reply(agent: string | undefined, { sendBack, tell, inform }: HookAnswer, caller?: Caller): object {
  const host = hostFor(agent, caller);
  if (sendBack !== undefined) return host.sendBack(sendBack);
  return {
    ...(agent === "cursor" && caller?.moment === "prompt" && { continue: true }),
    ...(tell && host.tell(tell)),
    ...(inform && host.inform?.(inform)),
  };
}
