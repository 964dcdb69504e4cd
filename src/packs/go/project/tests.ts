import type { Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import type { GoPackage } from "./packages.js";

export interface TestedPackage extends GoPackage {
  /** What sets its tests' names apart from those of the module's other packages. */
  label: string;
  tests: { name: string; file: string; line: number }[];
}

/** Strings and comments, which may hold the text of a test. */
const NOT_CODE = /\/\/.*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?|\/\*[\s\S]*?(?:\*\/|$)/g;

export function testsIn(file: string, tree: Tree): TestedPackage["tests"] {
  const text = tree.text(file) ?? "";
  // An example runs only when it states its output.
  const hasOutput = /\/\/ (Unordered o|O)utput:/.test(text);
  return lines(text.replace(NOT_CODE, (part) => part.replace(/[^\n]+/g, ""))).flatMap((code, index) => {
    const name = /^func ((?:Test|Fuzz|Example)(?![a-z])\w*)\(/.exec(code)?.[1];
    return name && name !== "TestMain" && (hasOutput || !name.startsWith("Example"))
      ? { name, file, line: index + 1 }
      : [];
  });
}

/** The test functions that a package declares, to hold against those that ran. */
export function declaredTests(listed: GoPackage, tree: Tree): TestedPackage {
  const tests = listed.testFiles.flatMap((file) => testsIn(file, tree));
  return { ...listed, label: listed.folder === "." ? "" : listed.folder, tests };
}

/** Named as if it held tests, but not as Go needs it. */
export const isMisnamed = (file: string): boolean =>
  /(^|\/)test_[^/]*\.go$|([_.-]tests|[.-]test)\.go$/.test(file) && !file.endsWith("_test.go");

export function declaresTests(file: string, tree: Tree): boolean {
  if (!file.endsWith("_test.go") && !isMisnamed(file)) return false;
  if (!isMisnamed(file)) return testsIn(file, tree).length > 0;
  return /^func Test[A-Z_]\w*\(\w+ \*testing\.T\) \{/m.test(tree.text(file) ?? "");
}
