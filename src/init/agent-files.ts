// The hooks and the skill.
import { readFileSync } from "node:fs";
import { type AgentName, AGENTS, HOSTS, inPowerShell, MOMENTS } from "../agents/hosts.js";
import { lines } from "../core/text.js";
import { type Draft, draft } from "../system/draft.js";
import { shipped } from "../system/files.js";
import { guideDraft, type Surveyed } from "./guide.js";
import { findProgram, hookCommand } from "./hook-program.js";
import { jsonTree, keysAround, nodeAt, stringsIn, withDefault, withItem, withSibling } from "./json-edit.js";

const DISABLED = /"disableAllHooks"\s*:\s*true/;

const AFTERWARDS: Partial<Record<AgentName, string>> = {
  codex: "Codex runs a hook only once you have trusted it, in /hooks.",
  gemini: "Gemini CLI runs a project's hooks only in a folder that you have trusted.",
  copilot: "Copilot's cloud agent needs zero-check installed by its set-up steps.",
};

/** `given` is the `--command` flag. */
export async function agentDrafts(
  top: string,
  surveyed: Surveyed,
  agents: readonly AgentName[],
  given?: string,
): Promise<Draft[]> {
  if (agents.length === 0) return [];
  const { prefix } = surveyed.repo;
  const { program, problem, caveat } = await findProgram(top, prefix, agents, given);
  const hooks = agents.map((agent): Draft => {
    const file = HOSTS[agent].settingsFile;
    if (program === undefined) return { file, refusal: problem, notes: [] };
    return draft(top, file, (before, notes) => {
      const after = withHooks(before, agent, program, prefix, given !== undefined);
      if (after !== before) notes.push(...[caveat, AFTERWARDS[agent]].filter((note) => note !== undefined));
      if (DISABLED.test(after)) notes.push("disableAllHooks is set, so the hook will not run.");
      return after;
    });
  });
  const skills = [...new Set(agents.map((agent) => `${HOSTS[agent].skillsFolder}/zero-check/SKILL.md`))];
  const running = stopHooks(top, hooks);
  // A path on this machine must not displace the command that the repository's hooks use.
  const shared = (caveat && running[0]?.program) || program;
  const guide: Draft = shared
    ? await guideDraft(top, surveyed, { program: shared, agents, hooked: running.map(({ agent }) => agent) })
    : { file: "AGENTS.md", refusal: "It would name a command that does not work.", notes: [] };
  return [...hooks, ...skills.map((file) => skillDraft(top, file)), guide];
}

/** The part of a hook's command that starts zero-check. */
const programIn = (agent: AgentName): RegExp => new RegExp(`^.*?(?= hook\\b.*--agent[= ]${agent}\\b)`);

const commandsOn = (text: string, agent: AgentName, event: string): ReturnType<typeof stringsIn> =>
  stringsIn(nodeAt(jsonTree(text), ["hooks", event])).filter((node) => programIn(agent).test(String(node.value)));

/** The agents whose turns will end with zero-check once the drafts are written, whether or not this call names them. */
function stopHooks(top: string, drafts: readonly Draft[]): { agent: AgentName; program?: string }[] {
  return AGENTS.flatMap((agent) => {
    const { settingsFile, events } = HOSTS[agent];
    let command: string | undefined;
    // As a draft, so that a file that cannot be read or parsed counts as having no hook.
    draft(top, settingsFile, (before = "") => {
      const text = drafts.find(({ file }) => file === settingsFile)?.after ?? before;
      if (!DISABLED.test(text)) command = commandsOn(text, agent, events.stop)[0]?.value as string | undefined;
      return before;
    });
    return command === undefined ? [] : { agent, program: programIn(agent).exec(command)?.[0] };
  });
}

/** A hook that is there already keeps its flags and its time-out. With `replaces`, it gets the new program. */
function withHooks(
  before: string | undefined,
  agent: AgentName,
  program: string,
  prefix: string,
  replaces: boolean,
): string {
  const host = HOSTS[agent];
  let text = before?.trim() ? before : "{}\n";
  for (const [key, value] of Object.entries(host.required)) text = withDefault(text, [key], value);
  const command = hookCommand(program, agent, prefix);
  for (const moment of MOMENTS) {
    const event = host.events[moment];
    const there = commandsOn(text, agent, event);
    if (there.length === 0) text = withItem(text, ["hooks", event], host.entry(command, moment));
    // From the end, so that an edit does not move those that are still to be made.
    for (const node of there.reverse()) {
      const { own, all } = keysAround(node);
      const start = own === "powershell" ? inPowerShell(program) : program;
      const wanted = replaces ? String(node.value).replace(programIn(agent), () => start) : String(node.value);
      // With `bash` alone, Copilot runs nothing on Windows.
      if (own === "bash" && !all.includes("powershell") && !all.includes("command"))
        text = withSibling(text, node, "powershell", inPowerShell(wanted));
      if (wanted !== node.value)
        text = text.slice(0, node.offset) + JSON.stringify(wanted) + text.slice(node.offset + node.length);
    }
  }
  return text;
}

function skillDraft(top: string, file: string): Draft {
  return draft(top, file, (before, notes) => {
    const skill = readFileSync(shipped("assets", "skills", "zero-check", "SKILL.md"), "utf8");
    if (before !== undefined && lines(before).join("\n") !== lines(skill).join("\n"))
      notes.push("It differs from this version's skill. To get that, delete it and run init again.");
    return before ?? skill;
  });
}
