import { isInTestFolder } from "../../core/paths.js";
import { lines } from "../../core/text.js";
import { withoutImports } from "../common/prune.js";
import type { TestConventions } from "../pack.js";
import { PYTHON_FILES } from "./files.js";

const IMPORTS = [
  /^from (?<from>[\w.]+) import (?<names>\([^)]{0,10000}\)|.*)/gm,
  /^import (?<from>[\w.]+)(?: as \w+)?$/gm,
];

const PYTEST_NAME = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const OTHER_NAME = /(^|\/)(test[^/]*|[^/]*_(tests|spec))\.py$/;
const LONG_STRINGS = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/g;

/** The names of its test functions and test methods. A fixture may be called `test_client`. */
function testsIn(text: string): { name: string; isMethod: boolean; base: string }[] {
  const found = [];
  let [owner, isFixture] = [undefined as string | undefined, false];
  for (const line of lines(text.replace(LONG_STRINGS, '""'))) {
    if (/^(class|def|async def) /.test(line)) owner = line.startsWith("class") ? line : undefined;
    if (/^\s*@[\w.]*fixture\b/.test(line)) isFixture = true;
    const [, indent, name] = /^(\s*)(?:async )?def (\w+)/.exec(line) ?? [];
    if (name === undefined) continue;
    if (name.startsWith("test") && !isFixture && (indent === "" || owner !== undefined))
      found.push({ name, isMethod: indent !== "", base: owner ?? "" });
    isFixture = false;
  }
  return found;
}

export const pythonTests: TestConventions = {
  areDeclaredIn(file, tree) {
    const isNamed = PYTEST_NAME.test(file);
    if (!isNamed && (!(OTHER_NAME.test(file) || isInTestFolder(file)) || !file.endsWith(".py"))) return false;
    const text = PYTHON_FILES.testSupport.test(file) ? "" : (tree.text(file) ?? "");
    const asserts = /\bassert(?!_type\b)|raises\(/.test(text);
    // A type checker runs these.
    if (!asserts && /\b(assert|reveal)_type\(/.test(text)) return false;
    const tests = testsIn(text);
    if (isNamed) return tests.length > 0;
    // With any other name, a class that no runner would take is a mixin, and a function that asserts nothing a helper.
    return tests.some(({ name, isMethod, base }) =>
      isMethod ? /^class Test|TestCase\b/.test(base) : name.startsWith("test_") && asserts,
    );
  },
  unit: "file",
  separator: " > ",
  plant: (text, name, result) =>
    `${text}\n\ndef test_${name}():\n    ${result === "fails" ? "assert 1 == 2" : "pass"}\n`,
  prune: ({ text }, { names }) => withoutImports(text, names, IMPORTS),
};
