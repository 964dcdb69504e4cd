import { isUtf8 } from "node:buffer";
import { statSync } from "node:fs";
import path from "node:path";
import { fromTool } from "../../../../core/paths.js";
import { settingsText } from "../../../../formats/exact-text.js";
import { matchesGoPattern } from "../../../../formats/go-pattern.js";
import type { Context, Run } from "../../../../runtime/context.js";
import { without } from "../../../../system/environment.js";
import { readBytes, writeFile, writeWhole } from "../../../../system/files.js";
import { extraArguments } from "../../../tool.js";
import { CONFIG, exceptionsIn, extendedFiles } from "./settings.js";

/** gitleaks's own code for leaks, 1, is also its code for errors. */
export const LEAKS = 99;
/** Added to a file's name, it keeps gitleaks's built-in list of names from matching. */
export const DISGUISE = ".zero-check";

export interface Scan {
  run: Run;
  /** Of the text files that gitleaks passed over for their names alone, such as lock files. */
  second?: Run;
  sizes: [file: string, bytes: number][];
}

/** Scans a folder of copies, which holds `files`. */
export async function scanFolder(
  program: string,
  folder: string,
  files: readonly string[],
  flags: readonly string[],
  ctx: Context,
): Promise<Scan> {
  const first = await runOn(program, folder, flags, ctx);
  if (first.run.code !== 0 && first.run.code !== LEAKS) return first;
  const read = new Set(first.sizes.map(([file]) => file));
  const { paths } = exceptionsIn(ctx.repo);
  const apart = ctx.scratch("disguised");
  const unread = files.filter((file) => {
    const isWanted = !read.has(file) && !paths.some((pattern) => matchesGoPattern(pattern, file));
    const bytes = isWanted && !file.endsWith(CONFIG) ? readBytes(path.join(folder, file)) : undefined;
    return bytes?.length && isUtf8(bytes) && writeFile(path.join(apart, file + DISGUISE), bytes);
  });
  if (unread.length === 0) return first;
  const second = await runOn(program, apart, flags, ctx);
  const sizes = second.sizes.map(([file, size]): [string, number] => [file.slice(0, -DISGUISE.length), size]);
  return { run: first.run, second: second.run, sizes: [...first.sizes, ...sizes] };
}

async function runOn(program: string, folder: string, flags: readonly string[], ctx: Context): Promise<Scan> {
  const report = ctx.scratch("gitleaks.json");
  // gitleaks looks for these from where it runs.
  for (const file of extendedFiles(ctx.repo)) writeWhole(path.join(folder, file), settingsText(ctx.repo, file) ?? "");
  // A clean copy, since gitleaks cannot read a byte-order mark.
  const config = settingsText(ctx.repo, CONFIG);
  const args = [
    ...["dir", ".", "--log-level=trace", "--no-banner", "--no-color", `--exit-code=${LEAKS}`],
    // The report is not redacted: the values are needed to clear every other tool's messages of them.
    ...["--report-format=json", `--report-path=${report}`],
    ...(config === undefined ? [] : [`--config=${writeFile(ctx.scratch(CONFIG), config)}`]),
    ...flags,
    ...extraArguments(ctx.options, "gitleaks"),
  ];
  const traced = await ctx.run({ program, args, cwd: folder, env: without(/^GITLEAKS_/), report, whole: ["stderr"] });
  return {
    run: { ...traced, stderr: traced.stderr.replace(/^\S+ (TRC|DBG) .*\n/gm, "") },
    sizes: sizesRead(traced.stderr, folder),
  };
}

/** The size of each file that the log names as read, and not then as passed over. */
function sizesRead(log: string, copy: string): [string, number][] {
  const named = (pattern: RegExp): string[] =>
    [...log.matchAll(pattern)].map(([, name = ""]) => name.replace(/^"(.*)"$/, "$1").replace(/\\(["\\])/g, "$1"));
  const passedOver = new Set(named(/ DBG skipping (?:binary|archive).{0,200} path=(.*)/g));
  return named(/ TRC scanning path path=(.*)/g)
    .filter((file) => !passedOver.has(file))
    .map((file) => [fromTool(copy, ".", file), statSync(path.join(copy, file), { throwIfNoEntry: false })?.size ?? 0]);
}
