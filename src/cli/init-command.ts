import { type Command, InvalidArgumentError, Option } from "commander";
import { type AgentName, AGENTS, isAgent } from "../agents/hosts.js";
import { UsageError } from "../core/errors.js";
import { listed } from "../core/text.js";
import type { InitOptions } from "../init/index.js";

export interface InitFlags extends Omit<InitOptions, "leaveAlone"> {
  pytest: boolean;
  run: boolean;
  printPytest?: boolean;
}

function agents(text: string, earlier: AgentName[] = []): AgentName[] {
  const names = text.split(/[\s,]+/).filter(Boolean);
  if (names.length > 0 && names.every(isAgent)) return [...new Set([...earlier, ...names])];
  throw new InvalidArgumentError(`The agents are ${listed(AGENTS)}.`);
}

function action(text: string): string {
  if (/^(\.\/[\w./-]*|(https?:\/\/[\w.:-]+\/)?[\w.-]+\/[\w./-]+@[\w./+-]+)$/.test(text)) return text;
  throw new InvalidArgumentError("Write it as OWNER/REPOSITORY@REF, as a whole address with @REF, or as ./FOLDER.");
}

export function describeInit(command: Command): Command {
  return command
    .description("Set a repository up from its own CI, and run the checks once. On request, add agents' hooks.")
    .argument("[dir]", "The folder to check.", ".")
    .option("--dry-run", "Show what would be written, and write nothing.")
    .option("--uses <action>", "Where the action lives. Default: zero-check@v1 of the remote's owner.", action)
    .addOption(
      new Option("--forge <name>", "Whose workflow to write. Default: by the remote.").choices(["github", "gitea"]),
    )
    .option("--agent <list>", `Add the skill, the hook and lines in AGENTS.md for these: ${AGENTS.join(", ")}.`, agents)
    .option(
      "--command <command>",
      "The shell command that starts zero-check in a hook. Default: one that is found to work.",
    )
    .option("--no-run", "Do not run the checks afterwards.")
    .option("--no-workflow", "Write no workflow.")
    .option("--no-pytest", "Leave pytest's settings alone.")
    .option("--print-pytest", "Print the block for pyproject.toml, and do nothing else.");
}

export async function initCommand(folder: string, flags: InitFlags): Promise<number> {
  const print = (text: string): void => void process.stdout.write(text);
  if (flags.printPytest) {
    print(await (await import("../init/index.js")).templateFor("pytest"));
    return 0;
  }
  if (flags.command !== undefined && !flags.agent)
    throw new UsageError("--command is for hooks. Name their agents with --agent.");
  const options = { ...flags, leaveAlone: flags.pytest ? [] : ["pytest"] };
  const { refused, copied } = await (await import("../init/index.js")).init(folder, options, print);
  if (refused === 0 && flags.run && !flags.dryRun)
    await (await import("./first-run.js")).firstRun(folder, copied, print);
  // It is about the files. A script that sets a repository up does not stop at its findings.
  return refused > 0 ? 1 : 0;
}
