// What a change did to the code under test.
import type { ChangedFile } from "../../../core/changed-file.js";
import { groupBy } from "../../../core/groups.js";
import { nameOf } from "../../../core/paths.js";
import { anyOf, capturesOf } from "../../../core/patterns.js";
import { escapeRegExp, wordsIn } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import { idiom } from "../../../packs/registry.js";
import { isSource } from "../../../projects/roles.js";
import { definitionsIn, leavesOf, namesGivenIn, productIn } from "../../code/definitions.js";
import { newSide, oldSide, type ParsedFiles } from "../../parsed.js";
import { isOfTests } from "../../test-side.js";
import { missingIn } from "../../test-text.js";
import { type Renames, renamesIn } from "./renames.js";

/** A failure that says that a key, a command or an option does not exist. */
const UNKNOWN = /(?:unknown|unsupported|unrecogni[sz]ed|invalid choice|no such)\b(.{1,60})/gi;

const stringsIn = (nodes: readonly Code[]): Set<string> =>
  new Set(nodes.flatMap(({ kind, text }) => (kind === "string" ? text : [])));

/** Each definition's code, by its name. That of a type is without its methods. */
function unitsIn(roots: readonly Code[]): Map<string, string> {
  const own = (node: Code): Code[] =>
    node.kind === "type"
      ? node.all(({ kind }) => kind !== "function").filter(({ kind }) => kind !== "function")
      : node.all();
  const all = groupBy(roots.flatMap(definitionsIn), ({ name }) => name);
  return new Map(
    [...all].map(([name, some]) => [name, some.map(({ node }) => leavesOf(own(node)).join(" ")).join("\n")]),
  );
}

export class SourceChange {
  private readonly files: readonly ChangedFile[];
  private readonly deleted: string[];
  private readonly lostStrings: Set<string>;
  private readonly newStrings: string[];
  readonly renames: Renames;
  /** The names that the changed source files defined at the base, and those of them whose code changed. */
  readonly names: Set<string>;
  readonly edited: Set<string>;
  /** The names that only one side has, and the other under no name. */
  readonly removed: string[];
  readonly added: string[];
  /** The names that a file defines now, and that another did at the base. */
  readonly moved: Set<string>;

  constructor(
    all: readonly ChangedFile[],
    private readonly parsed: ParsedFiles,
  ) {
    const own = all.filter((file) => !isOfTests(file));
    this.files = own.filter((file) => isSource(file.path));
    this.deleted = own.filter((file) => file.after === undefined).map((file) => nameOf(file.path));
    this.renames = renamesIn(all, parsed);
    const [before, after] = [this.side(oldSide), this.side(newSide)];
    const renamed = new Set([...this.renames.names].flat());
    const only = (units: Map<string, string>, other: Set<string>): string[] =>
      [...units.keys()].filter((name) => !other.has(name) && !renamed.has(name));
    this.names = new Set(before.units.keys());
    this.edited = new Set([...this.names].filter((name) => before.units.get(name) !== after.units.get(name)));
    this.removed = only(before.units, after.words);
    this.added = only(after.units, before.words);
    this.moved = new Set(
      this.files.flatMap((file) => {
        const [had = [], has = []] = [oldSide, newSide].map((side) =>
          definitionsIn(parsed.of(side(file))).map(({ name }) => name),
        );
        const old = new Set(had);
        return has.filter((name) => !old.has(name) && this.names.has(name));
      }),
    );
    this.lostStrings = new Set([...before.strings].filter((each) => !after.strings.has(each)));
    this.newStrings = [...after.strings].filter((each) => !before.strings.has(each));
  }

  private side(of: typeof oldSide): { units: Map<string, string>; words: Set<string>; strings: Set<string> } {
    const roots = this.files.flatMap((file) => this.parsed.of(of(file)) ?? []);
    const nodes = roots.flatMap(productIn);
    const unread = this.files.map(of).flatMap((each) => (this.parsed.of(each) ? [] : each.text));
    const words = wordsIn([...leavesOf(nodes), ...unread].join("\n"));
    return { units: unitsIn(roots), words, strings: stringsIn(nodes) };
  }

  /** Whether a test expected a notice of deprecation, and the change took such a notice out: the end was announced. */
  retires(test: string): boolean {
    const notices = (text: string): number =>
      text.match(anyOf([/deprecat/, ...idiom("deprecation")], "gi"))?.length ?? 0;
    return notices(test) > 0 && this.files.some((file) => notices(file.newText) < notices(file.oldText));
  }

  /** Whether the code now has a message with these words, and had none. */
  says(words: string): boolean {
    return words !== "" && this.newStrings.some((each) => each.includes(words));
  }

  /** Whether a test uses a definition, a file, a route, an option or a key that the change took away. */
  takesFrom(test: Code | undefined, failure: string): boolean {
    if (!test) return false;
    const [names, own] = [test.names(), namesGivenIn(test)];
    const refused = capturesOf([UNKNOWN, ...idiom("unknownKey")], failure).flatMap(
      (rest) => rest.match(/[\w-]+/g) ?? [],
    );
    return (
      this.removed.some((name) => names.has(name) && !own.includes(name)) ||
      this.deleted.some((name) => name.includes(".") && test.written.includes(name)) ||
      [...stringsIn(test.all())].some(
        (each) => this.lostStrings.has(each) && (/^(\/|--)\w/.test(each) || refused.includes(each)),
      )
    );
  }

  /** The names that a failure misses and that the change took away. A missing name can also be a plain bug. */
  removedIn(message: string): string[] {
    return missingIn(message).filter((name) =>
      this.files.some((file) => {
        const { before, after, oldText, newText } = file;
        const isModule = before !== after && new RegExp(`(^|/)${escapeRegExp(name)}(/|\\.\\w+$)`).test(before ?? "");
        const times = (side: typeof oldSide): number =>
          namesGivenIn(this.parsed.of(side(file))).filter((each) => each === name).length;
        const isWritten = wordsIn(oldText).has(name);
        const isRead = this.parsed.of(newSide(file)) !== undefined;
        return isModule || (isWritten && (!wordsIn(newText).has(name) || (isRead && times(newSide) < times(oldSide))));
      }),
    );
  }
}
