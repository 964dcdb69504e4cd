import { expect, it } from "vitest";
import { renaming } from "../../src/change/checks/integrity/renames.js";
import { SourceChange } from "../../src/change/checks/integrity/source-change.js";
import { missingIn } from "../../src/change/test-text.js";
import { edited } from "../../src/packs/syntax.js";
import { edit } from "../support/edits.js";
import { parsedChange } from "../support/parsed.js";

const changeOf = async (...files) => new SourceChange(files, (await parsedChange(files)).parsed);

it.each([
  ["a.py", (name: string, value: number) => `def ${name}():\n    return ${value}\n`],
  ["a.ts", (name: string, value: number) => `export async function ${name}() {\n  return ${value};\n}\n`],
  ["a.js", (name: string, value: number) => `exports.${name} = () => ${value};\n`],
  ["a.go", (name: string, value: number) => `func (s *S) ${name}() int {\n\treturn ${value}\n}\n`],
  ["a.rs", (name: string, value: number) => `pub(crate) fn ${name}() -> i32 {\n    ${value}\n}\n`],
])("tells what a change to %s removed, added and edited", async (path, define) => {
  const kept = (path === "a.go" ? "package a\n" : "") + define("kept", 1);
  const before = kept + define("edited", 1) + define("gone", 3);
  const source = await changeOf(edit(path, before, kept + define("edited", 2) + define("fresh", 4)));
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

it("blames the change only for a name that it took away", async () => {
  const source = await changeOf(edit("a.py", "def add(): ...\ndef sub(): ...\n", "def sub(): ...\n"));
  expect(source.removedIn("cannot import name 'add'")).toEqual(["add"]);
  expect(source.removedIn("cannot import name 'sub'")).toEqual([]);
});

it.each([
  ['run("--fast")', "", true],
  ['settings["speed"]', "KeyError: 'speed'", true],
  ['assert mode() == "speed"', "AssertionError", false],
])("tells whether %s uses an option or a key that went", async (test, failure, isGone) => {
  const files = [edit("a.py", 'FLAGS = {"--fast": "speed"}\n', "FLAGS = {}\n"), edit("test_a.py", test, undefined)];
  const { parsed } = await parsedChange(files);
  expect(new SourceChange(files, parsed).takesFrom(parsed.of({ path: "test_a.py", text: test }), failure)).toBe(isGone);
});

const HALF = "def half(n):\n    return n / 2\n";
it.each([
  ["a like name", "def halve(n):\n    return n // 2\n", [["half", "halve"]]],
  ["the same body", "def split(n):\n    return n / 2\n", [["half", "split"]]],
  ["another function in its place", "def double(n):\n    return n * 2\n", []],
])("tells a rename by %s", async (_name, after, expected) => {
  expect([...(await changeOf(edit("a.py", HALF, after))).renames.names]).toEqual(expected);
});

it("tells a rename by the test that switched to the new name", async () => {
  const test = (name: string) => `def test_it():\n    assert ${name}(4) == 2\n`;
  const code = edit("a.py", HALF, "def split(n):\n    return n // 2\n");
  const { renames } = await changeOf(code, edit("test_a.py", test("half"), test("split")));
  expect([...renames.names]).toEqual([["half", "split"]]);
});

it.each([
  ["py", HALF, "import calc\ncalc.half(1)", "import lib.sums\nlib.sums.half(1)"],
  ["py", HALF, "from calc import half\ncalc = 1", "from lib.sums import half\ncalc = 1"],
  [
    "js",
    "export const half = (n) => n / 2;",
    'import * as calc from "./calc.js";',
    'import * as calc from "./lib/sums.js";',
  ],
])("follows a renamed module in %s: %#", async (ending, code, test, expected) => {
  const path = `tests/a.${ending}`;
  const files = [
    edit(`calc.${ending}`, code, undefined),
    edit(`lib/sums.${ending}`, undefined, code),
    edit(path, test),
  ];
  const { parsed } = await parsedChange(files);
  const { renames } = new SourceChange(files, parsed);
  expect(edited(test, renaming(parsed.of({ path, text: test }), renames))).toBe(expected);
});
