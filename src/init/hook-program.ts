// Finds a command that starts zero-check from an agent's hook. An agent takes a missing program as leave to stop.
import { randomBytes } from "node:crypto";
import path from "node:path";
import type { AgentName } from "../agents/hosts.js";
import { entryPoint } from "../agents/run.js";
import { fromTool, isWithin } from "../core/paths.js";
import { lastLines, oneLine, shellLine } from "../core/text.js";
import { searchPath } from "../system/environment.js";
import { execute } from "../system/process.js";
import { shellCommand } from "../system/shell.js";

export interface HookProgram {
  program?: string;
  caveat?: string;
  problem?: string;
}

const IN_PROJECT = "node_modules/zero-check/dist/cli/index.js";

export const hookCommand = (program: string, agent: AgentName, prefix: string): string =>
  `${program} ${shellLine(["hook", "--agent", agent, ...(prefix === "." ? [] : [prefix.replace(/^-/, "./-")])])}`;

/** Sends an event that does not exist, which only zero-check's hook would name in its JSON. Returns what went wrong. */
async function trouble(top: string, command: string): Promise<string | undefined> {
  const event = `trial-${randomBytes(6).toString("hex")}`;
  // npx and npm scripts put folders on PATH that the agent will not have.
  const folders = (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => !/node_modules[\\/]\.bin/.test(folder));
  const { code, stdout, stderr } = await execute(
    {
      ...shellCommand(command),
      cwd: top,
      env: { PATH: searchPath(...folders), CLAUDE_PROJECT_DIR: top, GEMINI_PROJECT_DIR: top, CURSOR_PROJECT_DIR: top },
      input: JSON.stringify({ hook_event_name: event }),
    },
    30,
  );
  if (code === 0 && new RegExp(`^\\{"\\w+":.*"zero-check .*${event}.*\\}\\s*$`).test(stdout)) return undefined;
  return (code !== 0 && oneLine(lastLines(stderr, 2))) || "it did not answer as zero-check's hook does";
}

/** PowerShell, which runs hooks on Windows, would take what follows a closing quote for another word. */
function fromTop(file: string): string {
  const top = "$(git rev-parse --show-toplevel)";
  return /["$`\\]/.test(file) ? `"${top}"/${shellLine([file])}` : `"${top}/${file}"`;
}

/** Those that work on other people's machines come first. */
function candidates(prefix: string, top: string): HookProgram[] {
  const own = fromTool(top, ".", entryPoint());
  const inRepository = [...new Set([IN_PROJECT, path.posix.join(prefix, IN_PROJECT), own])].filter((file) =>
    isWithin(file, "."),
  );
  const caveat =
    "The hook names a path on this machine. Before you share it, put zero-check on PATH and run init again with `--command zero-check`.";
  return [
    { program: "zero-check" },
    ...inRepository.map((file) => ({ program: `node ${fromTop(file)}` })),
    // npx's own folder is a cache, which may be gone tomorrow.
    ...(/[\\/]_npx[\\/]/.test(entryPoint()) ? [] : [{ program: shellLine(["node", entryPoint()]), caveat }]),
  ];
}

export async function findProgram(
  top: string,
  prefix: string,
  agents: readonly AgentName[],
  given?: string,
): Promise<HookProgram> {
  let first: string | undefined;
  for (const candidate of given === undefined ? candidates(prefix, top) : [{ program: given }]) {
    let problem: string | undefined;
    for (const agent of agents) {
      const command = hookCommand(candidate.program ?? "", agent, prefix);
      const why = await trouble(top, command);
      problem = why && `\`${command}\` does not work: ${why}.`;
      if (problem) break;
    }
    if (!problem) return candidate;
    first ??= problem;
  }
  return { problem: `${first} Put zero-check on PATH, or name a command that starts it with \`--command\`.` };
}
