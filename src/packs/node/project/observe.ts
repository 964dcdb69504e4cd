import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { fromTool } from "../../../core/paths.js";
import { commandsIn, unquoted } from "../../../formats/shell-line.js";
import type { Context, Run, Step } from "../../../runtime/context.js";
import { Reads } from "../../../runtime/reads.js";
import { packAsset } from "../../../system/files.js";
import type { TestScript } from "./runners.js";
import { NOTHING } from "./script.js";

/** Runs a step with every Node process in it logging what it reads, where the result may be cached. */
export async function runObserved(step: Step, ctx: Context, reads = ctx.reads): Promise<Run> {
  if (!reads) return ctx.run(step);
  const log = Reads.log(ctx.scratch("reads"));
  const own = step.env?.NODE_OPTIONS ?? process.env.NODE_OPTIONS;
  const NODE_OPTIONS = [`--require ${JSON.stringify(packAsset("node", "reads.cjs"))}`, own].filter(Boolean).join(" ");
  reads.content(step.program);
  const run = await ctx.run({ ...step, env: { ...step.env, NODE_OPTIONS, ZERO_CHECK_READS: log } });
  reads.load(log);
  return run;
}

/** The shell that runs a script is not observed. So it may only start the runners, and expand their globs. */
export function noteShellsReads({ pieces, calls }: TestScript, folder: string, reads: Reads): void {
  const isPlain = (words: string[]): boolean =>
    words === NOTHING ||
    (calls.some((call) => call.words === words && words.slice(0, call.at).every(isAssignment)) &&
      !words.some((word) => /[$`<~]/.test(word)));
  if (!commandsIn(pieces).every(isPlain)) reads.anything();
  for (const word of commandsIn(pieces)
    .flat()
    .filter((each) => /[*?[]/.test(each) && !/^["']\/.*\/["']$/.test(each))) {
    const { base, glob } = picomatch.scan(unquoted(word));
    let level = [path.resolve(folder, base)];
    for (let depth = glob.split("/").length; depth > 0; depth -= 1) {
      for (const each of level) reads.names(each);
      level = level.flatMap(foldersIn);
    }
  }
}

const isAssignment = (word: string): boolean => /^(?!NODE_OPTIONS=|PATH=)\w+=/.test(word);

function foldersIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isFile() || entry.name.startsWith(".") ? [] : path.join(folder, entry.name),
  );
}

/** The files whose content was read, as paths from `root`. */
export const filesRead = (reads: Reads, root: string): string[] =>
  [...reads.all.values()].flatMap(({ kind, path: file }) => (kind === "content" ? fromTool(root, ".", file) : []));
