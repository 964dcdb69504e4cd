import { join } from "../core/paths.js";
import { mergeShards } from "../engine/shards/merge.js";
import { git } from "../system/git.js";
import { type Flags, layerOf, speltBy } from "./options.js";
import { printResults } from "./run-command.js";

/** Returns the exit code. */
export async function mergeCommand(paths: readonly string[], flags: Flags): Promise<number> {
  const merged = await mergeShards({
    folder: ".",
    given: () => layerOf(flags),
    outputs: speltBy(flags),
    paths,
  });
  const isHere = join((await git(".", "rev-parse", "--show-prefix")) || ".") === merged.prefix;
  printResults(merged, isHere ? "." : merged.prefix, merged.spelt, flags);
  return merged.results.overall === "passed" ? 0 : 1;
}
