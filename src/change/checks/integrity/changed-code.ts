// The changed files of the product and of its tests, as syntax trees.
import type { ChangedFile } from "../../../core/changed-file.js";
import { groupBy } from "../../../core/groups.js";
import type { RawFinding } from "../../../core/outcome.js";
import { listed } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import type { Grammar } from "../../../packs/grammar.js";
import { packOf } from "../../../packs/registry.js";
import { whatItIs } from "../../../projects/not-ours.js";
import type { Context } from "../../../runtime/context.js";
import { productIn } from "../../code/definitions.js";
import { newSide, oldSide, type ParsedFiles } from "../../parsed.js";
import { isInScope } from "../../scope.js";
import { type Shortcut, shortcut } from "../../shortcut.js";
import { isOfTests } from "../../test-side.js";

export interface ChangedCode {
  /** The roots of every changed file, on each side. */
  oldFiles: Code[];
  newFiles: Code[];
  /** Every node of the product in them. */
  before: Code[];
  after: Code[];
}

export function changedCode(files: readonly ChangedFile[], parsed: ParsedFiles, ctx: Context): ChangedCode {
  const isForeign = whatItIs(ctx.repo);
  const own = files.filter(({ path, after }) => isInScope(path, ctx) && !(after && isForeign(path)));
  const roots = (some: readonly ChangedFile[], side: typeof oldSide): Code[] =>
    some.flatMap((file) => parsed.of(side(file)) ?? []);
  const product = own.filter((file) => !isOfTests(file) && !packOf(file.path)?.tests.inline?.modules.test(file.path));
  return {
    oldFiles: roots(files, oldSide),
    newFiles: roots(own, newSide),
    before: roots(product, oldSide).flatMap(productIn),
    after: roots(product, newSide).flatMap(productIn),
  };
}

/** Says which files went unsearched since their parser could not be run. */
export const unreadFiles = ({ unread }: ParsedFiles): RawFinding[] =>
  [...groupBy(unread, ([, reason]) => reason)].map(([reason, own]) => ({
    rule: "not-compared",
    severity: "warning",
    message: `${listed(
      own.map(([path]) => path),
      3,
    )} could not be searched for shortcuts: ${reason}.`,
    subject: reason,
  }));

/** One finding for each file, which names the first and counts the rest. */
export function onePerFile(found: readonly Shortcut[]): RawFinding[] {
  return [...groupBy(found, ({ path }) => path).values()].flatMap(([first, ...more]) =>
    first
      ? shortcut(
          more.length > 0 ? { ...first, did: `${first.did}, and so it is with ${more.length} more here` } : first,
        )
      : [],
  );
}

export const grammarOf = ({ file }: Code): Grammar | undefined => packOf(file.path)?.grammar;

/** Those that the other side has no match for. One that only moved is not new, and a second copy is. */
export function newAmong<T>(after: readonly T[], before: readonly T[], ...keys: ((each: T) => string)[]): T[] {
  let [fresh, old] = [[...after], [...before]];
  for (const keyOf of keys) {
    const left = groupBy(old, keyOf);
    fresh = fresh.filter((each) => left.get(keyOf(each))?.pop() === undefined);
    old = [...left.values()].flat();
  }
  return fresh;
}
