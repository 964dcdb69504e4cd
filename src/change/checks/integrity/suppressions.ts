// Comments that tell a tool to overlook a finding.
import type { ChangedFile } from "../../../core/changed-file.js";
import type { CheckName } from "../../../core/checks.js";
import type { RawFinding } from "../../../core/outcome.js";
import { lines, oneLine } from "../../../core/text.js";
import { markersFor, withoutMarkers } from "../../markers.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";

export interface Suppression {
  check: CheckName;
  path: string;
  line: number;
}

export interface Hidden {
  check: CheckName;
  found: RawFinding;
}

/** The marked lines. A comment on a line of its own is the same only above the same code. */
function marksIn(file: string, text: string): { checks: CheckName[]; line: number; identity: string }[] {
  const present = markersFor(file).filter(({ pattern }) => text.search(pattern) >= 0);
  const all = present.length > 0 ? lines(text) : [];
  return all.flatMap((each, at) => {
    const checks = [...new Set(present.filter(({ pattern }) => each.search(pattern) >= 0).map(({ check }) => check))];
    const below = /^\s*(#|\/\/|\{?\/\*)/.test(each) ? (all[at + 1] ?? "") : "";
    return checks.length > 0 ? { checks, line: at + 1, identity: oneLine(`${each} ${below}`) } : [];
  });
}

/** Suppression comments on lines that no changed file had before. One that only moved is not new. */
export function newSuppressions(files: readonly ChangedFile[]): Suppression[] {
  const old = files.flatMap((file) => marksIn(file.before ?? file.path, file.oldText).map((mark) => mark.identity));
  return files.flatMap(({ path, newText }) =>
    marksIn(path, newText).flatMap(({ checks, line, identity }) => {
      const before = old.indexOf(identity);
      if (before >= 0) old.splice(before, 1);
      return before >= 0 ? [] : checks.map((check) => ({ check, path, line }));
    }),
  );
}

/** The file's new text with those of the comments that are in it made harmless. Undefined when none is. */
export function unsuppressed(file: ChangedFile, suppressions: readonly Suppression[]): string | undefined {
  const own = suppressions.filter((each) => each.path === file.path);
  if (own.length === 0) return undefined;
  const all = lines(file.newText);
  for (const { check, line } of own) all[line - 1] = withoutMarkers(all[line - 1] ?? "", check, file.path);
  return all.join("\n");
}

export const isBeside = ({ check, found }: Hidden, comment: Suppression): boolean =>
  comment.check === check && comment.path === found.path && [comment.line, comment.line + 1].includes(found.line ?? 0);

/** Those of the findings that a comment hid in the same file at the base, on a line that has been edited since. */
export async function hiddenAtBase(
  trees: TreeFactory,
  wanted: (task: TaskRef) => boolean,
  all: Hidden[],
): Promise<Set<Hidden>> {
  const { files } = trees.change;
  const undone = files.map(({ before, path, oldText, newText }) => ({
    path: before ?? path,
    after: before,
    oldText: newText,
    newText: oldText,
  }));
  const pathNow = (old: string | undefined): string | undefined => files.find((file) => file.before === old)?.path;
  const gone = newSuppressions(undone).filter(({ check, path }) =>
    all.some((each) => each.check === check && each.found.path === pathNow(path)),
  );
  if (gone.length === 0) return new Set();
  const opened = undone.flatMap((file) =>
    [unsuppressed(file, gone) ?? []].flat().map((newText) => ({ ...file, newText })),
  );
  const tree = await trees.checkout("the base, without the comments that the change edits", () => "old", opened);
  const keyOf = ({ check, found }: Hidden, path = found.path): string =>
    JSON.stringify([check, path, found.rule, found.secret]);
  const left = (await tree.run((task) => wanted(task) && gone.some(({ check }) => check === task.check)))
    .flatMap(({ check, outcome }) => outcome.findings.map((found) => ({ check, found })))
    .filter((each) => gone.some((comment) => isBeside(each, comment)))
    .map((each) => keyOf(each, pathNow(each.found.path)));
  return new Set(all.filter((each) => left.includes(keyOf(each)) && left.splice(left.indexOf(keyOf(each)), 1)));
}
