// Gathers the coverage settings of one folder, on both sides of a change.
import type { ChangedFile } from "../../core/changed-file.js";
import type { Repository } from "../../core/repository.js";
import type { CoverageRules } from "../../packs/coverage.js";
import type { Sides } from "./loosened.js";
import { homeOf, mayHoldSettings, settingsIn } from "./settings.js";

export interface FolderSettings extends Sides {
  home: string;
  /** The changed files whose settings differ. */
  edited: ChangedFile[];
}

/** Files that did not change count too, since a flag in one overrides a key in another. */
export async function folderSettings(
  home: string,
  files: readonly ChangedFile[],
  repo: Repository,
  rules: CoverageRules,
): Promise<FolderSettings> {
  const isHere = (path: string): boolean => homeOf(path) === home && mayHoldSettings(path, rules);
  const changed = files.filter(({ path }) => isHere(path));
  const same = repo
    .under(home)
    .filter((path) => isHere(path) && !changed.some((file) => file.path === path))
    .map((path): ChangedFile => ({ path, oldText: repo.text(path) ?? "", newText: repo.text(path) ?? "" }));
  const read = await Promise.all(
    [...changed, ...same].map(async (file) => {
      const was = await settingsIn({ path: file.before ?? file.path, text: file.oldText }, rules);
      const is = await settingsIn({ path: file.path, text: file.newText }, rules);
      // Another check reports a file that does not parse.
      return { file, was: was ?? is ?? [], is: is ?? was ?? [] };
    }),
  );
  const gist = (all: Sides["is"]): string => JSON.stringify(all.map(({ kind, name, value }) => [kind, name, value]));
  return {
    home,
    was: read.flatMap(({ was }) => was),
    is: read.flatMap(({ is }) => is),
    edited: read.flatMap(({ file, was, is }) => (gist(was) === gist(is) ? [] : file)),
  };
}
