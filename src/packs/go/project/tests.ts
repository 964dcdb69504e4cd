import type { Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import type { GoPackage } from "./packages.js";

export interface TestedPackage extends GoPackage {
  /** What sets its tests' names apart from those of the module's other packages. */
  label: string;
  tests: { name: string; file: string; line: number }[];
}

/** The test functions that a package declares, to hold against those that ran. */
export function declaredTests(listed: GoPackage, tree: Tree): TestedPackage {
  const tests = listed.testFiles.flatMap((file) =>
    lines(tree.text(file) ?? "").flatMap((text, index) => {
      const name = /^func ((?:Test|Fuzz|Example)(?![a-z])\w*)\(/.exec(text)?.[1];
      return name && name !== "TestMain" ? [{ name, file, line: index + 1 }] : [];
    }),
  );
  // An example runs only when it states its output.
  const runs = tests.filter(
    ({ name, file }) => !name.startsWith("Example") || /\/\/ (Unordered o|O)utput:/.test(tree.text(file) ?? ""),
  );
  return { ...listed, label: listed.folder === "." ? "" : listed.folder, tests: runs };
}
