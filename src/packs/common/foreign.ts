// Files that a linter read, and that are not held to rules which the project never chose for them.
import type { RawFinding } from "../../core/outcome.js";
import type { Tree } from "../../core/repository.js";
import { GENERATED_MARK, NO_SOURCE, whatItIs } from "../../projects/not-ours.js";
import { configFiles, markers } from "../tool.js";

/** A change could hide a finding by calling its file generated, so integrity has to know of both ways. */
export const FOREIGN_BY = { config: configFiles(".gitattributes"), suppression: markers(GENERATED_MARK) };

/** A project that set its linter up has said for itself what to leave out. Even there, a pointer is no source. */
export function foreignAmong(files: readonly string[], tree: Tree, isConfigured: boolean): string[] {
  const kindOf = whatItIs(tree);
  return files.filter((file) => (isConfigured ? kindOf(file) === NO_SOURCE : kindOf(file) !== undefined));
}

export function ownOnly<T extends string | RawFinding>(all: readonly T[], foreign: readonly string[] = []): T[] {
  const others = new Set<string | undefined>(foreign);
  return all.filter((each) => !others.has(typeof each === "string" ? each : each.path));
}
