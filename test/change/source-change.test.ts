import { expect, it } from "vitest";
import { SourceChange } from "../../src/change/checks/integrity/source-change.js";
import { missingIn } from "../../src/change/test-text.js";
import { edit } from "../support/edits.js";

it.each([
  ["a.py", (name: string, value: number) => `def ${name}():\n    return ${value}\n`],
  ["a.ts", (name: string, value: number) => `export async function ${name}() {\n  return ${value};\n}\n`],
  ["a.js", (name: string, value: number) => `exports.${name} = () => ${value};\n`],
  ["a.go", (name: string, value: number) => `func (s *S) ${name}() int {\n\treturn ${value}\n}\n`],
  ["a.rs", (name: string, value: number) => `pub(crate) fn ${name}() -> i32 {\n    ${value}\n}\n`],
])("tells what a change to %s removed, added and edited", (path, define) => {
  const before = define("kept", 1) + define("edited", 1) + define("gone", 1);
  const source = new SourceChange([edit(path, before, define("kept", 1) + define("edited", 2) + define("fresh", 1))]);
  expect([source.removed, source.added, [...source.edited]]).toEqual([["gone"], ["fresh"], ["edited", "gone"]]);
});

it.each([
  ["AttributeError: module 'calc' has no attribute 'add'", ["add"]],
  ["ModuleNotFoundError: No module named 'calc.sums'", ["sums"]],
  ["Error: Cannot find module '../src/sums.js'", ["sums"]],
  ["TypeError: (0 , calc.add) is not a function", ["add"]],
  ["./a_test.go:5:2: undefined: calc.Add", ["Add"]],
  ["s.Add undefined (type S has no field or method Add)", ["Add"]],
  ["error[E0432]: unresolved import `calc::add`", ["add"]],
  ["AssertionError: assert 4 == 5", []],
])("reads the missing name in %s", (message, names) => {
  expect(missingIn(message)).toEqual(names);
});

it("blames the change only for a name that it took away", () => {
  const source = new SourceChange([edit("a.py", "def add(): ...\ndef sub(): ...\n", "def sub(): ...\n")]);
  expect(source.removedIn("cannot import name 'add'")).toEqual(["add"]);
  expect(source.removedIn("cannot import name 'sub'")).toEqual([]);
});

it.each([
  ['run("--fast")', "", true],
  ['settings["speed"]', "KeyError: 'speed'", true],
  ['assert mode() == "speed"', "AssertionError", false],
])("tells whether %s uses an option or a key that went", (test, failure, isGone) => {
  const source = new SourceChange([edit("a.py", 'FLAGS = {"--fast": "speed"}\n', "FLAGS = {}\n")]);
  expect(source.takesFrom(test, failure)).toBe(isGone);
});
