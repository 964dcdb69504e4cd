import { Command, CommanderError } from "commander";
import { checked } from "../config/explain.js";
import { SHARED, sharedSettings } from "../config/settings.js";
import { CHECKS } from "../core/checks.js";
import { USAGE_EXIT_CODE, UsageError } from "../core/errors.js";
import { VERSION } from "../core/version.js";
import { describeCrash } from "../report/crash.js";
import { exitOnSignals } from "../system/cleanup.js";
import { describeHook, runHook } from "./hook-command.js";
import { describeInit, initCommand, type InitFlags } from "./init-command.js";
import { refuseMistyped } from "./mistyped.js";
import { type Flags, withSettings } from "./options.js";
import { installCommand, planCommand } from "./preview-commands.js";
import type { RecordFlags } from "./record-command.js";
import { forgetEarlierRun, runCommand } from "./run-command.js";

async function main(): Promise<number> {
  let code = 1;
  const program = new Command("zero-check")
    .description("Checks a repository with its ecosystems' own tools, and passes only on evidence.")
    .version(VERSION)
    .showSuggestionAfterError()
    .exitOverride();
  const command = (name: string, description: string, isDefault = false): Command =>
    program.command(name, { isDefault }).description(description);
  const FOLDER = ["[dir]", "The folder to check.", "."] as const;

  withSettings(command("run", "Run the selected checks. This is the default command.", true).argument(...FOLDER))
    .allowExcessArguments()
    .action(async (folder: string, flags: Flags, { args }: Command) => {
      refuseMistyped(
        args,
        program.commands.map((each) => each.name()),
      );
      code = await runCommand(folder, flags);
    });
  withSettings(
    command("check", "Run one check. Exits 2 when it skips.")
      .argument("<name>", CHECKS.join(", "))
      .argument(...FOLDER),
    ["checks"],
  ).action(async (name: string, folder: string, flags: Flags) => {
    checked(sharedSettings.shape.checks, [name], () => "check");
    code = await runCommand(folder, { ...flags, checks: name }, true);
  });
  withSettings(command("plan", "Show the projects, tasks and tools. Runs no check.").argument(...FOLDER)).action(
    async (folder: string, flags: Flags) => void (code = await planCommand(folder, flags)),
  );
  withSettings(
    command("install", "Get the tools and test dependencies that the folder needs.").argument(...FOLDER),
  ).action(async (folder: string, flags: Flags) => void (code = await installCommand(folder, flags)));
  withSettings(
    command("merge", "Give the one verdict of a sharded run.").argument(
      "<file...>",
      "The shards' results: files, folders or globs.",
    ),
    SHARED.map(({ name }) => name).filter((name) => !["output", "sarif", "junit"].includes(name)),
  ).action(async (files: string[], flags: Flags) => {
    code = await (await import("./merge-command.js")).mergeCommand(files, flags);
  });
  withSettings(
    command("explain", "Say what a rule means, or which tools examined a file in the last run.").argument(
      "<rule-or-path>",
      "A finding's rule, as RULE or TOOL/RULE. Or a file or a folder.",
    ),
    SHARED.map(({ name }) => name).filter((name) => name !== "output"),
  ).action(async (file: string, flags: Flags) => {
    code = (await import("./explain-command.js")).explainCommand(file, flags);
  });
  describeInit(program.command("init")).action(
    async (folder: string, flags: InitFlags) => void (code = await initCommand(folder, flags)),
  );
  // For the help alone: the hook parses its own arguments, since even a wrong one must exit 0.
  describeHook(program.command("hook"));
  command("record", "Write a fixture from several successful runs of a command.")
    .argument("<command...>", "The command, after --.")
    .option("--runs <number>", "How many times to run it, from 2 to 10.", "3")
    .option("--output <path>", "A new file for the fixture. Default: standard output.")
    .option("--timeout <number>", "Seconds that one run may take. Default: 900.")
    .action(async (words: string[], flags: RecordFlags) => {
      code = await (await import("./record-command.js")).recordCommand(words, flags);
    });
  program.addHelpText("after", "\n`zero-check run --help` lists the settings.");
  await program.parseAsync().catch((error: unknown) => {
    const names = program.commands.map((each) => each.name());
    if (error instanceof UsageError || (error instanceof CommanderError && error.exitCode !== 0))
      forgetEarlierRun(process.argv.slice(2), names);
    throw error;
  });
  return code;
}

function start(): void {
  exitOnSignals();
  // A reader that closes the pipe early, such as head, is no reason to lose the verdict.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  // Should the work stall with nothing left to wait for, the process must not end as a success.
  process.exitCode = 1;
  main().then(
    (code) => (process.exitCode = code),
    (error: unknown) => {
      if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : USAGE_EXIT_CODE);
      process.stderr.write(`zero-check: ${describeCrash(error)}\n`);
      process.exit(error instanceof UsageError ? USAGE_EXIT_CODE : 1);
    },
  );
}

if (process.argv[2] === "hook") runHook(process.argv.slice(3));
else start();
