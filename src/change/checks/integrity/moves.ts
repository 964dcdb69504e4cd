// A project or a package that moves leaves its old tests with no code beside them, as if what they tested were gone.
import type { ChangedFile } from "../../../core/changed-file.js";
import { below, folderOf, isWithin, join, nameOf, upFrom } from "../../../core/paths.js";
import { matchesAny } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import { idiom, PACKS } from "../../../packs/registry.js";
import type { SourceText } from "../../../packs/syntax.js";
import { isSource } from "../../../projects/roles.js";
import { definitionsIn } from "../../code/definitions.js";
import type { Change, FileMove } from "../../diff.js";
import type { ParsedFiles } from "../../parsed.js";

/** Old folders, and the new place of each. */
type Moves = ReadonlyMap<string, string>;

const homesIn = (repo: Repository): Set<string> =>
  new Set([
    ...repo.projects.map((project) => project.path),
    ...PACKS.flatMap(({ trees }) => trees?.packagesIn?.(repo) ?? []),
  ]);

/** The functions and classes that a file defines. Every program has an entry, so that tells nothing. */
const namesIn = (file: SourceText, parsed: ParsedFiles): string[] =>
  matchesAny(idiom("entryPoint", file.path), file.text)
    ? []
    : definitionsIn(parsed.of(file)).flatMap(({ name, node }) =>
        node.kind === "assign" || ["main", "run", "init"].includes(name) ? [] : name,
      );

/** Git takes a short file that was also edited for two. So a namesake that defines most of the same names counts too. */
function renamesIn(files: readonly ChangedFile[], parsed: ParsedFiles): [before: string, after: string][] {
  const added = new Map<string, { path: string; names: Set<string> }[]>();
  for (const { path, newText } of files.filter((file) => file.before === undefined && isSource(file.path)))
    added.set(nameOf(path), [
      ...(added.get(nameOf(path)) ?? []),
      { path, names: new Set(namesIn({ path, text: newText }, parsed)) },
    ]);
  return files.flatMap(({ before, after, oldText }): [string, string][] => {
    if (before === undefined || before === after || oldText === "") return [];
    if (after !== undefined) return [[before, after]];
    const namesakes = added.get(nameOf(before)) ?? [];
    const own = namesakes.length > 0 ? namesIn({ path: before, text: oldText }, parsed) : [];
    return namesakes
      .filter(({ names }) => own.filter((name) => names.has(name)).length > own.length / 2)
      .map(({ path }) => [before, path]);
  });
}

/** The projects and packages that are no more, or that most of their source has left, as when one becomes a workspace. */
function leftHomes(base: Repository, head: Repository, newer: ReadonlySet<string>): Set<string> {
  const kept = new Set(head.files);
  const emptied = base.projects.filter((project) => {
    const code = base.own(project).filter(isSource);
    return code.filter((file) => kept.has(file)).length < code.length / 2;
  });
  return new Set([...[...homesIn(base)].filter((folder) => !newer.has(folder)), ...emptied.map(({ path }) => path)]);
}

/** Each folder that was left went to the new one that most of its renamed files did. */
function movesIn(files: readonly ChangedFile[], base: Repository, head: Repository, parsed: ParsedFiles): Moves {
  const [older, newer] = [homesIn(base), homesIn(head)];
  const left = leftHomes(base, head, newer);
  const votes = new Map<string, Map<string, number>>();
  for (const [before, after] of renamesIn(files, parsed)) {
    const arrivals = upFrom(folderOf(after)).filter((to) => newer.has(to) && !older.has(to));
    for (const from of upFrom(folderOf(before)).filter((each) => left.has(each))) {
      const to = arrivals.find((each) => below(each, folderOf(after)) === below(from, folderOf(before)));
      const own = votes.get(from) ?? new Map<string, number>();
      if (to !== undefined) votes.set(from, own.set(to, (own.get(to) ?? 0) + 1));
    }
  }
  return new Map([...votes].map(([from, own]) => [from, [...own].reduce((a, b) => (b[1] > a[1] ? b : a))[0]]));
}

function movedPath(file: string, moves: Moves): string {
  const from = upFrom(file).find((folder) => moves.has(folder));
  return from === undefined ? file : join(moves.get(from) ?? from, below(from, file));
}

/** The change as it would be had the base's folders been moved first. Undefined when it moves and renames none. */
export function afterMoves(
  change: Change,
  base: Repository,
  head: Repository,
  parsed: ParsedFiles,
): Change | undefined {
  const inside = change.files.filter((file) => isWithin(file.path, ".") && isWithin(file.before ?? ".", "."));
  const moves = movesIn(inside, base, head, parsed);
  const adjustments = PACKS.flatMap(({ trees }) => trees?.retarget?.(moves, base, head) ?? []);
  if (moves.size + adjustments.length === 0) return undefined;
  const retargeted = (path: string, oldText: string): string =>
    adjustments.reduce((text, adjust) => adjust({ path, text }), oldText);
  const taken = new Set(base.files);
  const fileMoves: FileMove[] = [];
  // Git may have paired a moved file with any that looks like it, so the pairs are made again by path.
  const pairs = new Map<string, ChangedFile>();
  const put = (path: string, side: Partial<ChangedFile>): void =>
    void pairs.set(path, { path, oldText: "", newText: "", ...pairs.get(path), ...side });
  for (const { before, after, oldText, newText } of inside) {
    if (after !== undefined) put(after, { after, newText });
    if (before === undefined) continue;
    const wanted = before === after ? before : movedPath(before, moves);
    const [to, text] = [taken.has(wanted) ? before : wanted, retargeted(before, oldText)];
    taken.add(to);
    put(to, { before: to, oldText: text });
    if (to !== before || text !== oldText)
      fileMoves.push({ from: before, to, text: text === oldText ? undefined : text });
  }
  const isChanged = (file: ChangedFile): boolean => file.before !== file.after || file.oldText !== file.newText;
  const seen = new Set(inside);
  return {
    ...change,
    fileMoves,
    files: [...change.files.filter((file) => !seen.has(file)), ...[...pairs.values()].filter(isChanged)],
  };
}
