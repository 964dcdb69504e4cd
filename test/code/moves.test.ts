import { expect, it } from "vitest";
import { afterMoves } from "../../src/change/checks/integrity/moves.js";
import { discovered, edit } from "../support/edits.js";
import { parsedChange } from "../support/parsed.js";

const MODULE = { "go.mod": "module example.com/m\n\ngo 1.21\n" };
const code = (name: string) => `package ${name}\n\nfunc Add() {}\n`;
const test = (name: string) => `package ${name}_test\n\nimport "example.com/m/${name}"\n`;

it("moves a package's deleted tests after it, with its new name and import path", async () => {
  const base = await discovered({ ...MODULE, "old/a.go": code("old"), "old/a_test.go": test("old") });
  const head = await discovered({ ...MODULE, "fresh/a.go": code("fresh") });
  const files = [
    edit("old/a.go", code("old"), undefined),
    edit("fresh/a.go", undefined, code("fresh")),
    edit("old/a_test.go", test("old"), undefined),
  ];
  const text = 'package fresh_test\n\nimport old "example.com/m/fresh"\n';
  expect(afterMoves({ files }, base, head, (await parsedChange(files)).parsed)?.files).toEqual([
    { path: "fresh/a_test.go", before: "fresh/a_test.go", oldText: text, newText: "" },
  ]);
});

it("sees no move in a file that is renamed within its project", async () => {
  const project = { "pyproject.toml": '[project]\nname = "a"\n', "kept.py": "" };
  const [base, head] = [await discovered({ ...project, "a.py": "a" }), await discovered({ ...project, "b.py": "a" })];
  expect(afterMoves({ files: [edit("b.py", "a", "a", "a.py")] }, base, head)).toBeUndefined();
});
