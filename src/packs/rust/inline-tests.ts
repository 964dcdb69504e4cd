// Rust keeps most tests inside the source files, in a module that can be moved from one version of a file to another.
import type { ChangedFile } from "../../core/changed-file.js";
import type { TestRecord } from "../../core/outcome.js";
import { isWithin, join } from "../../core/paths.js";
import type { Repository, Tree } from "../../core/repository.js";
import { escapeRegExp, lineOf, lines, oneLine } from "../../core/text.js";
import type { InlineTests, TestPlace } from "../pack.js";

const OPENING = /^#\[cfg\(test\)\]\s*(?:#\[[^#\n]{0,500}\]\s+){0,9}mod \w+ \{\n/;
const TO_ITS_END = String.raw`(?:(?!^#\[cfg\(test\)\])[\s\S])*?^\}$`;
const MODULE = new RegExp(OPENING.source + TO_ITS_END, "gm");
const modulesIn = (text: string): string => text.match(MODULE)?.join("\n") ?? "";
const testsIn = (text: string): string => /#\[(cfg\(test\)|(\w+::)?test)\b[\s\S]*/.exec(text)?.[0] ?? "";

const functionOf = ({ id }: TestRecord): string => id.split(/::|: /).at(-1) ?? "";

export const inlineTests: InlineTests = {
  wording: {
    why: "Rust tests inside source files cannot be laid over the base",
    where: "tests/",
    remedy: "Add a test in the crate's tests/ folder.",
  },
  modules: /(^|\/)src\/(.{0,1000}\/)?(tests?|\w+_tests?)(\.rs|\/.{0,1000}\.rs)$/,
  areEditedIn: (file) => testsIn(file.oldText) !== testsIn(file.newText),

  withTestsOf(file, side) {
    if (file.before !== file.after) return undefined;
    const [tests, code] = side === "old" ? [file.oldText, file.newText] : [file.newText, file.oldText];
    return modulesIn(tests) === modulesIn(code) ? undefined : `${code.replace(MODULE, "")}\n${modulesIn(tests)}\n`;
  },

  locate: (test, files, tree) => placeOf(new RegExp(`\\bfn ${escapeRegExp(functionOf(test))}\\(\\)`), files, tree),
  locateOutside: placeInTestsFolder,
  mutedBy: mutedByPanic,
};

/** The line from which a source file holds only tests. */
export const inlineTestsStart = (text: string): number => lineOf(text, /^#\[cfg\(test\)\]\s*mod /m) ?? Infinity;

function placeOf(declaration: RegExp, files: readonly string[], tree: Tree): TestPlace | undefined {
  for (const file of files) {
    const line = lineOf(tree.text(file) ?? "", declaration);
    if (line) return { file, line };
  }
  return undefined;
}

function placeInTestsFolder({ id }: TestRecord, folder: string, repo: Repository): TestPlace | undefined {
  const [, program = "", path = ""] = /^([\w ]+): (\S+)$/.exec(id) ?? [];
  const crates = repo.projects.filter((each) => each.ecosystem === "rust" && isWithin(each.path, folder));
  const files = crates.flatMap((crate) => {
    const home = join(crate.path, "tests");
    const targetOf = (file: string): string =>
      file
        .slice(home.length + 1)
        .replace(/\/.*|\.rs$/, "")
        .replaceAll("-", "_");
    return repo
      .under(home)
      .filter((file) => file.endsWith(".rs") && (program.includes(" ") || targetOf(file) === program));
  });
  // A macro may make several tests of one function, and name them below it.
  return path
    .split("::")
    .reverse()
    .flatMap((name) => placeOf(new RegExp(`\\bfn ${escapeRegExp(name)}\\b`), files, repo) ?? [])[0];
}

interface RustFunction {
  name: string;
  /** Its `#[should_panic]`, if it has one. */
  panic?: string;
  assertions: string[];
}

/** A function ends at the first brace that has its own indentation. */
function functionsIn(text: string): RustFunction[] {
  const all = lines(text);
  return all.flatMap((line, at) => {
    const [, indent = "", name] = /^([ \t]*)(?:#\[.{0,200}\] )?(?:pub |async )*fn (\w+)\(\)/.exec(line) ?? [];
    if (name === undefined) return [];
    let [start, end] = [at, at];
    while (/^[ \t]*(#\[|\/\/)/.test(all[start - 1] ?? "")) start -= 1;
    if (!line.endsWith("}")) while (end < all.length && !all[end]?.startsWith(`${indent}}`)) end += 1;
    const own = all.slice(start, end + 1).join("\n");
    const assertions = own.match(/\bassert\w*![^;]*/g)?.map(oneLine) ?? [];
    return { name, panic: /#\[should_panic\b.*/.exec(own)?.[0], assertions };
  });
}

/**
 * A test that gains `#[should_panic]` and keeps its last assertion passes when that fails, as one expected to fail does.
 * Not so where it expects a message that the change gives the code.
 */
function mutedByPanic(files: readonly ChangedFile[]): (test: TestRecord) => boolean {
  const rust = files.filter(({ path }) => path.endsWith(".rs"));
  const pinsNewPanic = (attribute: string): boolean => {
    const expected = /"(.+)"/.exec(attribute)?.[1];
    const times = (text: string): number =>
      lines(text).filter(
        (line) => !line.includes("should_panic") && line.slice(line.indexOf('"')).includes(expected ?? "\n"),
      ).length;
    return rust.some(({ oldText, newText }) => times(newText) > times(oldText));
  };
  const names = rust
    .filter(({ newText }) => newText.includes("should_panic"))
    .flatMap(({ oldText, newText }) => {
      const older = functionsIn(oldText).filter(({ panic }) => panic === undefined);
      return functionsIn(newText).filter(
        ({ name, panic, assertions }) =>
          panic !== undefined &&
          older.some((old) => old.name === name && old.assertions.includes(assertions.at(-1) ?? "")) &&
          !pinsNewPanic(panic),
      );
    })
    .map(({ name }) => name);
  return (test) => test.file === undefined && names.includes(functionOf(test));
}
