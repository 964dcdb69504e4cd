// `zero-check hook`. To an agent, any exit code but 0 and any other text on standard output mean something else.
import { writeFileSync } from "node:fs";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { AGENTS, type Caller, DEADLINE_SECONDS, type HookAnswer, reply } from "../agents/hosts.js";
import { UsageError } from "../core/errors.js";
import { clip } from "../core/text.js";
import { describeCrash } from "../report/crash.js";
import { type Flags, rawSettingsOf, settingsOf, withSettingFlags } from "./options.js";

/** How long after its deadline the hook answers, whatever it is waiting for. */
const GRACE_MS = 3000;

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds, up to a day.");
}

export function describeHook(command: Command): Command {
  return withSettingFlags(
    command
      .description("Answer a coding agent's hook: JSON in, JSON out. Always exits 0.")
      .argument("[dir]", "The folder to check, from the top of the repository.", ".")
      .addOption(new Option("--agent <name>", "Whose JSON to answer in.").choices(AGENTS).makeOptionMandatory())
      .option("--deadline <seconds>", `Keep it below the host's time-out. Default: ${DEADLINE_SECONDS.stop}.`, seconds),
    // A part of the checks is no verdict on the work.
    ["shard"],
  );
}

/** Ends the process, and with it every tool that is still running. */
export function runHook(args: readonly string[]): void {
  const command = describeHook(new Command("zero-check hook"))
    .exitOverride()
    .configureOutput({ writeErr: () => undefined });
  if (args.includes("--help") || args.includes("-h")) return command.outputHelp();
  // Read loosely, so that a mistake in another flag is still answered in this agent's JSON.
  const agent = /--agent[= ](\w+)/.exec(args.join(" "))?.[1];
  let caller: Caller | undefined;

  const finish = (answer: HookAnswer): never => {
    write(1, JSON.stringify(reply(agent, answer, caller)));
    if (answer.tell) write(2, answer.tell);
    process.exit(0);
  };
  const fail = (error: unknown): never => {
    const cause =
      error instanceof CommanderError ? new UsageError(`The hook's command has an ${error.message}`) : error;
    return finish({ tell: `zero-check has no verdict. ${clip(describeCrash(cause), 2000)}` });
  };
  process.on("uncaughtException", fail);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const)
    process.on(signal, () => fail(new UsageError(`It was stopped by ${signal}. Run \`zero-check\` by hand.`)));

  const answer = async (): Promise<HookAnswer> => {
    const event = await (await import("../agents/event.js")).readEvent(process.stdin).catch((error: unknown) => {
      // A wrong flag is the likelier cause, and the easier to mend.
      command.parse(args, { from: "user" });
      throw error;
    });
    const { moment } = (caller = event);
    const flags = command.parse(args, { from: "user" }).opts<Flags>();
    const allowed = moment === "stop" ? Number(flags.deadline ?? DEADLINE_SECONDS.stop) : DEADLINE_SECONDS[moment];
    const until = performance.timeOrigin + allowed * 1000;
    const late = new UsageError("The hook's deadline passed. Run `zero-check` by hand.");
    setTimeout(() => fail(late), Math.max(0, until - Date.now()) + GRACE_MS);
    const { answerEvent } = await import("../agents/conversation.js");
    return answerEvent(event, {
      folder: command.args[0] ?? ".",
      raw: rawSettingsOf(flags),
      given: settingsOf(flags),
      until,
      registration: JSON.stringify(process.argv.slice(1)),
    });
  };
  answer().then(finish, fail);
}

function write(descriptor: number, line: string): void {
  try {
    writeFileSync(descriptor, `${line}\n`);
  } catch {
    // The host has stopped listening.
  }
}
