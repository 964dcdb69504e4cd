// Files that nobody here wrote by hand, and files that are only data.
import ignore, { type Ignore } from "ignore";
import { below, folderOf, isWithin, nameOf } from "../core/paths.js";
import { matchesAny } from "../core/patterns.js";
import type { Tree } from "../core/repository.js";
import { lines } from "../core/text.js";

/** Deeper down, a plain `vendor` may be the project's own code about vendors. */
const VENDORED = /(^|\/)(_vendor|vendored|third[-_]?party)\/|(^|(static|assets|public|js|lib)\/)vendor\//;
const TEST_DATA = [/(^|\/)(test[-_]?(data|fixtures)|__fixtures__|__snapshots__)\//, /(^|\/)(tests?|spec)\/fixtures\//];
const MINIFIED = /[.-]min\.\w+$/;
/** A comment near the top. A generator's own source has these words too, but in a string. */
const GENERATED = [
  /^\W{1,12}Code generated .{0,200}DO NOT EDIT/im,
  /^[ \t]*(#|\/\/|\/?\*).{0,200}@generated\b/m,
  /^[#/* ]{1,12}((this )?(file|code)\b.{0,40}|auto\w{0,9}[- ]?)?generated\b.{0,200}do not (edit|modify)/im,
];
const HEAD_CHARACTERS = 1500;
const LFS_POINTER = /^version https:\/\/git-lfs\./;

export const SUBMODULE = "in a submodule, which is another repository's to check";
export const NO_SOURCE = "a Git LFS pointer";
/** The words by which a file says that it is generated. */
export const GENERATED_MARK = /@generated\b|\bdo not (edit|modify)\b/gi;

export const isInSubmodule = (file: string, tree: Tree): boolean =>
  tree.submodules.some((each) => isWithin(file, each));

/** Returns a function that says what a file is, where that is a reason not to check it. */
export function whatItIs(tree: Tree): (file: string) => string | undefined {
  let attributes: Attribute[] | undefined;
  return (file) => {
    if (isInSubmodule(file, tree)) return SUBMODULE;
    const vendor = /^(.{0,1000}\/vendor)\//.exec(file)?.[1];
    if (VENDORED.test(file) || (vendor && tree.exists(`${vendor}/modules.txt`))) return "vendored code";
    if (matchesAny(TEST_DATA, file)) return "test data";
    if (MINIFIED.test(file)) return "generated: minified";
    attributes ??= attributesIn(tree);
    const marked = attributes.find(({ folder, rules }) => isWithin(file, folder) && rules.ignores(below(folder, file)));
    if (marked) return marked.reason;
    const head = tree.text(file)?.slice(0, HEAD_CHARACTERS) ?? "";
    if (LFS_POINTER.test(head)) return NO_SOURCE;
    return matchesAny(GENERATED, head) ? "generated, by its header" : undefined;
  };
}

interface Attribute {
  folder: string;
  rules: Ignore;
  reason: string;
}

function attributesIn(tree: Tree): Attribute[] {
  return tree.files
    .filter((file) => file.endsWith(".gitattributes") && nameOf(file) === ".gitattributes")
    .flatMap((file) =>
      ["generated", "vendored"].map((kind) => {
        const patterns = lines(tree.text(file) ?? "").flatMap((line) => {
          const [pattern = "", ...set] = line.trim().split(/\s+/);
          const has = (...spellings: string[]): boolean => spellings.some((each) => set.includes(each));
          if (has(`linguist-${kind}`, `linguist-${kind}=true`)) return pattern;
          return has(`-linguist-${kind}`, `linguist-${kind}=false`) ? `!${pattern}` : [];
        });
        const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
        return { folder: folderOf(file), rules, reason: `${kind}, by ${file}` };
      }),
    );
}
