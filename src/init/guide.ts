// The note in AGENTS.md. An agent acts on every word, so it names only what this repository has.
import { existsSync } from "node:fs";
import path from "node:path";
import { headOf } from "../agents/checkout.js";
import { type AgentName, HOSTS } from "../agents/hosts.js";
import { rerunCommand } from "../config/rerun.js";
import type { Settings } from "../config/settings.js";
import { type CheckName, CHECKS, hasTrait } from "../core/checks.js";
import { digest } from "../core/fingerprint.js";
import { fromTool } from "../core/paths.js";
import type { Repository } from "../core/repository.js";
import { lines, listed, oneLine } from "../core/text.js";
import { planTasks } from "../engine/plan.js";
import { append } from "../formats/splice.js";
import { type Draft, draft } from "../system/draft.js";

export interface Surveyed {
  repo: Repository;
  settings: Settings;
}

interface Hooks {
  /** The command that starts zero-check. */
  program: string;
  /** Those that are being set up. */
  agents: readonly AgentName[];
  /** Those that have a stop hook. */
  hooked: readonly AgentName[];
}

const OPENING = "<!-- zero-check -->";
const CLOSING = /<!-- \/zero-check (\w{8}) -->/;

/** Tells a note as `init` wrote it, which it may bring up to date, from one that a person has edited. */
const sealOf = (body: string): string => digest(body.replace(/\s+/g, " ").trim()).slice(0, 8);

/** A linter of workflows does not count, or the workflow that `init` adds would give every repository a lint check. */
function checksWithWork({ repo, settings }: Surveyed): CheckName[] {
  const tasks = planTasks(repo, settings).filter(
    ({ check, tool, settled }) => settled?.state !== "skipped" && (tool.checksCode || !hasTrait(check, "checksCode")),
  );
  return CHECKS.filter((name) => tasks.some(({ check }) => check === name));
}

function code(text: string): string {
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return [fence, oneLine(text), fence].join(fence.length > 1 ? " " : "");
}

async function noteFor(top: string, surveyed: Surveyed, { program, hooked }: Hooks): Promise<string> {
  const hasCommit = (await headOf(top)) !== undefined;
  const words = rerunCommand(surveyed.repo.prefix, hasCommit ? { base: "HEAD" } : {}).slice("zero-check".length);
  // The host sets these for a hook, and not for the agent's own commands.
  const command = program.replace(/\$(\{[A-Z]+_PROJECT_DIR\}|[A-Z]+_PROJECT_DIR\b)/g, ".") + words;
  const checks = checksWithWork(surveyed);
  const titles = hooked.map((agent) => HOSTS[agent].title);
  const points = [
    `Before you say that a change is done, run ${code(command)} at the top of the repository.` +
      (hasCommit ? " If you have committed, give the commit at which you began in place of `HEAD`." : ""),
    checks.length > 0 && `Here it checks ${listed(checks, CHECKS.length)}.`,
    `Read ${code(fromTool(top, ".", surveyed.settings.output))}. If it failed, fix the cause and run it again, three times at most. If \`inconclusive\` is true, stop and ask a person.`,
    "If a sandbox keeps it from the network or from its cache, ask for approval to run it outside the sandbox.",
    titles.length > 0 &&
      `In ${listed(titles, titles.length)}, a hook is set up to run zero-check when you end a turn, and to send a failure back.`,
    "Never weaken a test or a check, and never pass `--approved`. Saying that a task cannot be done is allowed.",
  ];
  const body = `\n\n## Checks\n\n${points.flatMap((point) => (point ? `- ${point}\n` : [])).join("")}\n`;
  return `${OPENING}${body}<!-- /zero-check ${sealOf(body)} -->`;
}

export async function guideDraft(top: string, surveyed: Surveyed, hooks: Hooks): Promise<Draft> {
  const note = await noteFor(top, surveyed, hooks);
  return draft(top, "AGENTS.md", (before = "", notes) => {
    const start = before.indexOf(OPENING);
    if (start < 0) {
      if (hooks.agents.includes("claude") && existsSync(path.join(top, "CLAUDE.md")))
        notes.push("Claude Code reads CLAUDE.md in its place, unless that has the line @AGENTS.md.");
      if (hooks.agents.includes("gemini"))
        notes.push("Gemini CLI reads it only if its setting context.fileName lists it.");
      return append(before, note);
    }
    const rest = before.slice(start + OPENING.length);
    const closing = CLOSING.exec(rest);
    if (!closing || closing[1] !== sealOf(rest.slice(0, closing.index))) {
      notes.push(
        `Its note on zero-check is not as this version would write it, and may be out of date. To get that, delete the note with its line ${OPENING}, and run init again.`,
      );
      return before;
    }
    if (note.endsWith(closing[0])) return before;
    const lineEnd = before.includes("\r\n") ? "\r\n" : "\n";
    return before.slice(0, start) + lines(note).join(lineEnd) + rest.slice(closing.index + closing[0].length);
  });
}
