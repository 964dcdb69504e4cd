import { join } from "../core/paths.js";
import { mergeShards } from "../engine/shards/merge.js";
import { git } from "../system/git.js";
import { type Flags, rawSettingsOf, settingsOf } from "./options.js";
import { printResults } from "./run-command.js";

/** Returns the exit code. */
export async function mergeCommand(paths: readonly string[], flags: Flags): Promise<number> {
  const merged = await mergeShards({
    folder: ".",
    given: () => settingsOf(flags),
    outputs: rawSettingsOf(flags),
    paths,
  });
  const isHere = join((await git(".", "rev-parse", "--show-prefix")) || ".") === merged.prefix;
  printResults(merged, isHere ? "." : merged.prefix, merged.raw, flags);
  return merged.results.overall === "passed" ? 0 : 1;
}
