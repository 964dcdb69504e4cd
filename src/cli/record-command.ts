import { existsSync } from "node:fs";
import path from "node:path";
import { settingsFrom } from "../config/sources.js";
import { messageOf, UsageError } from "../core/errors.js";
import { outcomeOf } from "../core/outcome.js";
import { fromTool, isWithin } from "../core/paths.js";
import { redactor } from "../core/redact.js";
import { count, shellLine } from "../core/text.js";
import { record } from "../engine/record.js";
import { loadSettings, makePlan } from "../engine/run.js";
import { indent, plain } from "../report/terminal.js";
import { secretsInEnvironment } from "../system/environment.js";
import { writeWhole } from "../system/files.js";
import { resolveRoot } from "../system/tree.js";
import { progressOn } from "./live-progress.js";

export interface RecordFlags {
  runs: string;
  output?: string;
  timeout?: string;
}

export async function recordCommand(words: readonly string[], { runs, output, timeout }: RecordFlags): Promise<number> {
  if (!/^([2-9]|10)$/.test(runs)) throw new UsageError(`--runs must be a whole number from 2 to 10, not "${runs}".`);
  // One word is a shell line, so that a pipeline can be recorded.
  const command = (words.length === 1 ? (words[0] ?? "") : shellLine(words)).trim();
  const redact = redactor(secretsInEnvironment());
  if (/^(#|$)|[\r\n]|\\$/.test(command))
    throw new UsageError("The command must be one line that runs something. Put a longer one in a script.");
  if (redact(command) !== command)
    throw new UsageError("The command holds a secret, which the fixture would show. Pass it in a variable.");
  if (output !== undefined && existsSync(output))
    throw new UsageError(`${output} exists. Remove it, or leave --output out and paste the block in.`);

  const root = resolveRoot(".");
  const settings = loadSettings(
    root,
    settingsFrom({ timeout }, (name) => `--${name}`),
  );
  const file = fromTool(root, ".", output ?? "fixture.md");
  const wanted = { command, runs: Number(runs), file: isWithin(file, ".") ? file : "fixture.md" };
  const say = (text: string): void => void process.stderr.write(plain(redact(`${text}\n`)));
  const made = await record(await makePlan(root, settings), wanted, progressOn(process.stderr)).catch(outcomeOf);
  if ("state" in made) {
    const details = [made.output, made.remedy ?? made.findings[0]?.message].filter(Boolean).join("\n");
    say(`zero-check: nothing was recorded: ${made.reason}.\n${indent(details, 2)}`);
    return 1;
  }
  try {
    if (output === undefined) process.stdout.write(made.fixture);
    else writeWhole(path.resolve(output), made.fixture);
  } catch (error) {
    // The runs may have been costly.
    process.stdout.write(made.fixture);
    say(`zero-check: ${output} cannot be written (${messageOf(error)}), so the fixture went to standard output.`);
    return 1;
  }
  say(`Recorded ${count(made.milestones, "milestones")} from ${runs} runs${output ? ` in ${output}` : ""}.`);
  return 0;
}
