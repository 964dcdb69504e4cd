// What a change did to the code under test, as far as its text tells.
import type { ChangedFile } from "../../../core/changed-file.js";
import { nameOf } from "../../../core/paths.js";
import { anyOf, capturesOf } from "../../../core/patterns.js";
import { escapeRegExp, lines, wordsIn } from "../../../core/text.js";
import { idiom } from "../../../packs/registry.js";
import { isSource } from "../../../projects/roles.js";
import { isOfTests } from "../../test-side.js";
import { missingIn } from "../../test-text.js";

/** A failure that says that a key, a command or an option does not exist. */
const UNKNOWN = /(?:unknown|unsupported|unrecogni[sz]ed|invalid choice|no such)\b(.{1,60})/gi;

const definitionsIn = (text: string, file?: string): string[] => capturesOf(idiom("definition", file), text);
const literalsIn = (text: string): Set<string> => new Set(text.match(/(?<=["'`])[\w/-]+(?=["'`])/g));

/** Each unit's code, by its name. Local variables are none of a test's business. */
function unitsIn(files: readonly ChangedFile[], side: "oldText" | "newText"): Map<string, string> {
  const units = new Map<string, string>();
  for (const { path, [side]: text } of files) {
    const patterns = idiom("unit", path);
    let name: string | undefined;
    for (const line of lines(text).filter((each) => each.length < 1000 && !/^\s*(#|\/\/|\/?\*|@|$)/.test(each))) {
      name = capturesOf(patterns, line)[0] ?? name;
      if (name) units.set(name, `${units.get(name) ?? ""}${line.trim()}\n`);
    }
  }
  return units;
}

export class SourceChange {
  private readonly files: readonly ChangedFile[];
  private readonly deleted: string[];
  private readonly lostLiterals: Set<string>;
  /** The names that the changed source files defined at the base, and those of them whose code changed. */
  readonly names: Set<string>;
  readonly edited: Set<string>;
  /** The names that only one side has. */
  readonly removed: string[];
  readonly added: string[];

  constructor(all: readonly ChangedFile[]) {
    const own = all.filter((file) => !isOfTests(file));
    this.files = own.filter((file) => isSource(file.path));
    this.deleted = own.filter((file) => file.after === undefined).map((file) => nameOf(file.path));
    const [before, after] = [this.files.map((file) => file.oldText), this.files.map((file) => file.newText)];
    const [older, newer] = [unitsIn(this.files, "oldText"), unitsIn(this.files, "newText")];
    const only = (units: Map<string, string>, other: Set<string>): string[] =>
      [...units.keys()].filter((name) => !other.has(name));
    this.names = new Set(older.keys());
    this.edited = new Set([...older.keys()].filter((name) => older.get(name) !== newer.get(name)));
    this.removed = only(older, wordsIn(after.join("\n")));
    this.added = only(newer, wordsIn(before.join("\n")));
    const kept = literalsIn(after.join("\n"));
    this.lostLiterals = new Set([...literalsIn(before.join("\n"))].filter((each) => !kept.has(each)));
  }

  /** Whether a test expected a notice of deprecation, and the change took such a notice out: the end was announced. */
  retires(test: string): boolean {
    const notices = (text: string): number =>
      text.match(anyOf([/deprecat/, ...idiom("deprecation")], "gi"))?.length ?? 0;
    return notices(test) > 0 && this.files.some((file) => notices(file.newText) < notices(file.oldText));
  }

  /** Whether a test uses a definition, a file, a route, an option or a key that the change took away. */
  takesFrom(test: string, failure: string): boolean {
    const words = wordsIn(test.replace(/(["'`]).*?\1|(#|\/\/) .*/g, ""));
    const own = definitionsIn(test);
    const refused = capturesOf([UNKNOWN, ...idiom("unknownKey")], failure).flatMap(
      (rest) => rest.match(/[\w-]+/g) ?? [],
    );
    return (
      this.removed.some((name) => words.has(name) && !own.includes(name)) ||
      this.deleted.some((name) => name.includes(".") && test.includes(name)) ||
      [...literalsIn(test)].some(
        (each) => this.lostLiterals.has(each) && (/^(\/|--)\w/.test(each) || refused.includes(each)),
      )
    );
  }

  /** The names that a failure misses and that the change took away. A missing name can also be a plain bug. */
  removedIn(message: string): string[] {
    return missingIn(message).filter((name) =>
      this.files.some(({ path, before, after, oldText, newText }) => {
        const isModule = before !== after && new RegExp(`(^|/)${escapeRegExp(name)}(/|\\.\\w+$)`).test(before ?? "");
        const times = (text: string): number => definitionsIn(text, path).filter((each) => each === name).length;
        return (
          isModule || times(newText) < times(oldText) || (wordsIn(oldText).has(name) && !wordsIn(newText).has(name))
        );
      }),
    );
  }
}
