import { expect, it } from "vitest";
import { newSuppressions, unsuppressed } from "../../src/change/checks/integrity/suppressions.js";
import { edit } from "../support/edits.js";

it.each([
  ["a.py", "import os  # NOQA: F401", "lint", "import os  # xxxx: F401"],
  ["a.go", "f() //nolint", "lint", "f() //xxxxxx"],
  ["a.ts", "// @ts-ignore", "lint", "// @xxxxxxxxx"],
  ["a.rs", "#[allow(dead_code)]", "lint", "#[deny(dead_code)]"],
  ["a.js", "eval(a); // nosemgrep", "sast", "eval(a); // xxxxxxxxx"],
  ["a.txt", "key gitleaks:allow", "secrets", "key xxxxxxxxxxxxxx"],
])("finds a new comment in %s, and can make it harmless", (path, line, check, harmless) => {
  const file = edit(path, "one\n", `one\n${line}\n`);
  const found = newSuppressions([file]);
  expect(found).toMatchObject([{ check, path, line: 2 }]);
  expect(unsuppressed(file, found)).toBe(`one\n${harmless}\n`);
});

it("takes a comment that moved to another file for old, and a second copy for new", () => {
  const line = "import os  # noqa\n";
  expect(newSuppressions([edit("a.py", line, ""), edit("b.py", undefined, line)])).toEqual([]);
  expect(newSuppressions([edit("a.py", line, line + line)])).toMatchObject([{ line: 2 }]);
});

it("takes a comment on a line of its own for new above other code", () => {
  const comment = "// eslint-disable-next-line\n";
  expect(newSuppressions([edit("a.js", `${comment}a();\n`, `b();\n${comment}a();\n`)])).toEqual([]);
  expect(newSuppressions([edit("a.js", `${comment}a();\n`, `${comment}debugger;\n`)])).toHaveLength(1);
});
