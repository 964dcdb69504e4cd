import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { rerunCommand } from "../config/rerun.js";
import { SHARED } from "../config/settings.js";
import type { RawSettings } from "../config/sources.js";
import { join } from "../core/paths.js";
import { checksOf } from "../core/state.js";
import { clearOutputs, filesOf, outputsOf } from "../engine/outputs.js";
import { type Finished, runChecks } from "../engine/run.js";
import { checksToRerun } from "../report/selection.js";
import { terminalReport } from "../report/terminal.js";
import { readText } from "../system/files.js";
import { progressOn, wantsColour } from "./live-progress.js";
import { asJson, type Flags, rawSettingsOf, settingsOf } from "./options.js";

/** Returns the exit code. `isSingle` is for `zero-check check`, which tells a skip apart. */
export async function runCommand(folder: string, flags: Flags, isSingle = false): Promise<number> {
  const finished = await runChecks({
    folder,
    given: () => settingsOf(flags),
    outputs: rawSettingsOf(flags),
    raw: rawSettingsOf(flags),
    approval: flags.approved ? "the flag --approved" : undefined,
    progress: progressOn(process.stderr),
  });
  printResults(finished, folder, rawSettingsOf(flags), flags);
  const { results, settings } = finished;
  if (results.overall === "passed") return 0;
  const maySkip = checksOf(results).every(
    ([name, check]) => check.status === "skipped" && !settings.require.includes(name),
  );
  return isSingle && maySkip && !settings.strict ? 2 : 1;
}

/** A command line that does not parse is a run that broke too, so an earlier run's reports must go. */
export function forgetEarlierRun(args: readonly string[], commands: readonly string[]): void {
  const valued = [...SHARED.filter(({ kind }) => kind !== "boolean").map(({ name }) => name), "format"];
  const options = Object.fromEntries(valued.map((name) => [name, { type: "string" as const }]));
  const { values, positionals } = parseArgs({ args: [...args], options, strict: false });
  const command = commands.find((name) => name === positionals[0]);
  if (command !== undefined && !["run", "check", "merge"].includes(command)) return;
  const words = command === "merge" ? [] : positionals.slice(command === "check" ? 2 : Number(command === "run"));
  const folder = words.find((word) => existsSync(path.join(word, "./"))) ?? ".";
  const outputs = outputsOf(values, folder);
  // A shard's results are what `merge` reads, and no verdict.
  if (command === "merge" && filesOf(outputs).some((file) => readText(file)?.includes('"shard": {'))) return;
  try {
    clearOutputs(outputs, folder);
  } catch {
    // The mistake in the command line comes first. The next run names this one.
  }
}

export function printResults({ results, settings }: Finished, folder: string, raw: RawSettings, flags: Flags): void {
  const nearby = path.relative(".", settings.output);
  process.stdout.write(
    flags.format === "json"
      ? asJson(results)
      : terminalReport(results, {
          colour: wantsColour(process.stdout),
          resultsPath: nearby.startsWith("..") ? settings.output : nearby,
          rerun: rerunCommand(folder, raw, checksToRerun(results)),
          locate: (file) => (path.isAbsolute(folder) ? file : join(folder, file)),
        }),
  );
}
