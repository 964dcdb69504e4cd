// The skill, the hooks and the lines in AGENTS.md.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type AgentName, HOSTS, MOMENTS } from "../agents/hosts.js";
import { lines, shellLine } from "../core/text.js";
import { append } from "../formats/splice.js";
import { type Draft, draft } from "../system/draft.js";
import { shipped } from "../system/files.js";
import { findProgram, hookCommand } from "./hook-program.js";
import { jsonTree, nodeAt, stringsIn, withDefault, withItem } from "./json-edit.js";

const MARKER = "<!-- zero-check -->";

const AFTERWARDS: Partial<Record<AgentName, string>> = {
  codex: "Codex runs a hook only once you have trusted it, in /hooks.",
  copilot: "Copilot's cloud agent needs zero-check installed by its set-up steps.",
};

/** `given` is the `--command` flag. */
export async function agentDrafts(
  top: string,
  prefix: string,
  agents: readonly AgentName[],
  given?: string,
): Promise<Draft[]> {
  if (agents.length === 0) return [];
  const { program, problem, caveat } = await findProgram(top, prefix, agents, given);
  const hooks = agents.map((agent): Draft => {
    const file = HOSTS[agent].settingsFile;
    if (program === undefined) return { file, refusal: problem, notes: [] };
    return draft(top, file, (before, notes) => {
      const after = withHooks(before, agent, program, prefix, given !== undefined);
      if (after !== before) notes.push(...[caveat, AFTERWARDS[agent]].filter((note) => note !== undefined));
      if (/"disableAllHooks"\s*:\s*true/.test(after)) notes.push("disableAllHooks is set, so the hook will not run.");
      return after;
    });
  });
  const skills = [...new Set(agents.map((agent) => `${HOSTS[agent].skillsFolder}/zero-check/SKILL.md`))];
  return [
    ...hooks,
    ...skills.map((file) => skillDraft(top, file)),
    guideDraft(top, prefix, (!caveat && program) || "zero-check", agents),
  ];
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
  const ours = new RegExp(`^.*?(?= hook\\b.*--agent[= ]${agent}\\b)`);
  let text = before?.trim() ? before : "{}\n";
  for (const [key, value] of Object.entries(host.required)) text = withDefault(text, [key], value);
  const hookOn = (event: string): ReturnType<typeof nodeAt> =>
    stringsIn(nodeAt(jsonTree(text), ["hooks", event])).find((node) => ours.test(String(node.value)));
  const command = hookCommand(program, agent, prefix);
  for (const moment of MOMENTS) {
    const there = hookOn(host.events[moment]);
    const wanted = String(there?.value).replace(ours, () => program);
    if (!there) text = withItem(text, ["hooks", host.events[moment]], host.entry(command, moment));
    else if (replaces && wanted !== there.value)
      text = text.slice(0, there.offset) + JSON.stringify(wanted) + text.slice(there.offset + there.length);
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

function guideDraft(top: string, prefix: string, program: string, agents: readonly AgentName[]): Draft {
  const command = `${program}${prefix === "." ? "" : ` ${shellLine(["run", prefix])}`}`;
  const section = `${MARKER}

## Checks

- Before you say that a change is done, run \`${command}\` at the top of the repository, and read its results.json.
- If it failed, fix the cause and run it again, three times at most. If \`inconclusive\` is true, stop and ask a person.
- Never weaken a test or a check, and never pass \`--approved\`. Saying that a task cannot be done is allowed.`;
  return draft(top, "AGENTS.md", (before = "", notes) => {
    if (before.includes(MARKER)) return before;
    if (agents.includes("claude") && existsSync(path.join(top, "CLAUDE.md")))
      notes.push("Claude Code reads CLAUDE.md in its place, unless that has the line @AGENTS.md.");
    if (agents.includes("gemini")) notes.push("Gemini CLI reads it only if its setting context.fileName lists it.");
    return append(before, section);
  });
}
