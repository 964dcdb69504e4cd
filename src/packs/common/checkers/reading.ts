// Runs a checker that prints its report, shows that it can find something, and reads the result.
import path from "node:path";
import { fromEvidence, inconclusive, type Outcome, type RawFinding, skipped } from "../../../core/outcome.js";
import { fromTool } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { lastLines, lines, shellLine } from "../../../core/text.js";
import { BadReport, present } from "../../../formats/report.js";
import type { Context, Run } from "../../../runtime/context.js";
import { writeFile } from "../../../system/files.js";
import type { Command } from "../../../system/process.js";
import { toolFailed, type ToolOutput } from "../../tool.js";

/** The paths are as the tool printed them. */
export interface Reading {
  files: string[];
  /** Where the tool counts more exactly than it lists. */
  count?: number;
  findings: RawFinding[];
}

export interface Reader {
  name: string;
  /** The flags that make it list its files, write nothing, and print what `parse` reads. */
  reporting: readonly string[];
  /** Lines of its output that are not kept. */
  noise?: RegExp;
  /** Gets both streams. Throws a `BadReport` unless the report is whole. */
  parse(report: string, seen: CheckerOutput): Reading;
  /** A text with faults, which is on standard input and in `file`. `like` is a file that the tool has just read. */
  canary?: { name: string; text: string; args(file: string, like: string): string[]; caught: RegExp };
  /** For a second try, where its settings may only apply to the files that it has read. */
  canaryIn?: (file: string, read: readonly string[]) => string[];
  /** Whether it says, in place of a report, that it has no file. */
  hasNothing?: (report: string) => boolean;
  /** For a formatter: the command that fixes a file. */
  fixing?: (file: string, flags: readonly string[]) => string[];
}

export interface CheckerOutput extends ToolOutput {
  flags: readonly string[];
  /** The files that it was given one by one. */
  given?: readonly string[];
  isBlind?: boolean;
}

export type Start = Pick<Command, "program" | "args" | "env"> & { version?: string; cwd?: string };

export async function runChecker(
  reader: Reader,
  start: Start,
  { folder, flags, targets }: { folder: string; flags: readonly string[]; targets: readonly string[] },
  ctx: Context,
): Promise<CheckerOutput> {
  const cwd = start.cwd ?? path.join(ctx.repo.root, folder);
  const call = (args: readonly string[], input?: string): Promise<Run> =>
    ctx.run({
      ...start,
      args: [...start.args, ...args],
      cwd,
      env: { NO_COLOR: "1", ...start.env },
      input,
      whole: ["stdout", "stderr"],
    });
  // A file's name must not be taken for a flag.
  const named = targets.map((each) => each.replace(/^(?=[-@])/, "./"));
  const { code, stdout, stderr } = await call([...flags, ...reader.reporting, ...named]);
  const report = lines(`${stderr}\n${stdout}`)
    .filter((line) => line !== "" && !reader.noise?.test(line))
    .join("\n");
  const run = { code, stdout: code === 0 ? "" : lastLines(report), stderr: "", report };
  const seen = { root: ctx.repo.root, folder, run, flags, ...(start.version ? { version: start.version } : {}) };
  const read = (code === 0 && readingOf(reader, seen)?.files) || [];
  const [like] = read;
  const { canary } = reader;
  if (!canary || like === undefined) return seen;
  const file = writeFile(ctx.scratch(canary.name), canary.text);
  const ownFlags = flags.filter(
    (word, at) => ![word, flags[at - 1]].some((each) => /^(-[pm]|--(package|module))$/.test(each ?? "")),
  );
  const catches = async (args: readonly string[] | undefined): Promise<boolean> => {
    const tried = args && (await call([...ownFlags, ...args], canary.text));
    return tried !== undefined && canary.caught.test(tried.stdout + tried.stderr);
  };
  return {
    ...seen,
    isBlind: !(await catches(canary.args(file, like))) && !(await catches(reader.canaryIn?.(file, read))),
  };
}

function readingOf(reader: Reader, seen: CheckerOutput): Reading | undefined {
  try {
    return reader.parse(present(seen.run.report), seen);
  } catch (error) {
    if (!(error instanceof BadReport)) throw error;
    return undefined;
  }
}

export const filesReadBy = (reader: Reader, seen: CheckerOutput): string[] =>
  (readingOf(reader, seen)?.files ?? []).map((file) => fromTool(seen.root, seen.folder, file));

/** `judged` decides how the findings count. By default as the tool says, and its warnings block if they failed its run. */
export function readChecker(
  reader: Reader,
  seen: CheckerOutput,
  judged?: (found: RawFinding[]) => RawFinding[],
): Outcome {
  const { name, fixing } = reader;
  const { root, folder, run, flags, isBlind } = seen;
  if (run.code >= 126) return toolFailed(name, run);
  const idle = skipped(`${name} has no file that it can read, with these settings`);
  if (reader.hasNothing?.(run.report ?? "")) return idle;
  const reading = reader.parse(present(run.report), seen);
  if (run.code !== 0 && reading.findings.length === 0) return toolFailed(name, run, "failed, and reported nothing");
  const isStrict = run.code !== 0 && !judged && !reading.findings.some(blocks);
  const all = reading.findings.map((found): RawFinding => {
    const file = found.path && fromTool(root, folder, found.path);
    const fix = file && found.rule === "format" && fixing?.(path.posix.relative(folder, file), flags);
    const message = fix ? `${found.message} ${howToFix(fix, folder)}` : found.message;
    return { ...found, path: file, message, severity: isStrict ? "error" : found.severity };
  });
  const [findings, count] = [judged?.(all) ?? all, reading.count ?? new Set(reading.files).size];
  if (findings.some(blocks)) return fromEvidence({ count, unit: "files" }, findings);
  if (count === 0 && fixing) return idle;
  if (!isBlind) return fromEvidence({ count, unit: "files" }, findings);
  const reason = `with these settings, ${name} finds nothing in a file with planted faults`;
  return fixing
    ? skipped(reason)
    : inconclusive(
        reason,
        `Switch its rules on, or set \`tools.${name} = false\` for the project in .zero-check.toml.`,
      );
}

/** The match of what a whole report ends with. */
export function endOf(report: string, pattern: RegExp): RegExpExecArray {
  const match = pattern.exec(report);
  if (!match) throw new BadReport("is not whole");
  return match;
}

export const unformatted = (tool: string, path: string, line?: number): RawFinding => ({
  rule: "format",
  severity: "error",
  message: `This file is not formatted as ${tool} would have it.`,
  path,
  line,
});

export const unparsed = (message: string, path: string, line?: string): RawFinding => ({
  rule: "invalid-syntax",
  severity: "error",
  message,
  path,
  line: Number(line) || undefined,
});

/** One finding for each file of a unified diff, at its first changed line. The diff's text is not shown. */
export function unformattedIn(tool: string, diff: string): RawFinding[] {
  const starts = /^\ufeff?--- ([^\t\n]+)(?:\t.*)?\n\+\+\+ .*\n@@ -(\d+).*\n((?: .*\n){0,9})/gm;
  return [...diff.matchAll(starts)].map(([, file = "", line, context = ""]) =>
    unformatted(tool, file, Math.max(1, Number(line) + context.split("\n").length - 1)),
  );
}

export const howToFix = (command: readonly string[], folder: string): string =>
  `To fix it, run \`${shellLine(command)}\`${folder === "." ? "" : ` in ${folder}`}.`;
