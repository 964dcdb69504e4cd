// Rust keeps most tests inside the source files, in a module that can be moved from one version of a file to another.
import type { TestRecord } from "../../core/outcome.js";
import { isWithin, join } from "../../core/paths.js";
import type { Repository, Tree } from "../../core/repository.js";
import { escapeRegExp, lineOf } from "../../core/text.js";
import type { InlineTests, TestPlace } from "../pack.js";

const OPENING = /^#\[cfg\(test\)\]\s*(?:#\[[^#\n]{0,500}\]\s+){0,9}mod \w+ \{\n/;
const TO_ITS_END = String.raw`(?:(?!^#\[cfg\(test\)\])[\s\S])*?^\}$`;
const MODULE = new RegExp(OPENING.source + TO_ITS_END, "gm");
const modulesIn = (text: string): string => text.match(MODULE)?.join("\n") ?? "";
const testsIn = (text: string): string => /#\[(cfg\(test\)|(\w+::)?test)\b[\s\S]*/.exec(text)?.[0] ?? "";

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

  locateOutside: placeInTestsFolder,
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
