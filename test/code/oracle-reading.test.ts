import { expect, it } from "vitest";
import { TestReader } from "../../src/change/checks/oracle/reading.js";
import { TestCode } from "../../src/change/code/test-code.js";
import { edit } from "../support/edits.js";
import { parsedChange } from "../support/parsed.js";

const failure = (message: string) => ({ status: "failed" as const, message });
const UNLOADABLE = { status: "unloadable" as const, message: "" };
const WRAPS = {
  "test_a.py": (body: string) => `def test_a():\n    ${body}\n`,
  "a.test.js": (body: string) => `it("sums", () => {\n  ${body}\n});\n`,
  "a_test.go": (body: string) => `package a; func TestA(t *testing.T) {\n\t${body}\n}\n`,
  "tests/a.rs": (body: string) => `#[test] fn a() {\n    ${body}\n}\n`,
};

async function reading(file: string, body: string, oldText?: string) {
  const text = WRAPS[file](body);
  const files = [edit(file, oldText, text)];
  const { parsed, repo } = await parsedChange(files);
  const reader = new TestReader(files, [], repo, new TestCode(parsed, files));
  return { reader, test: { id: `${file} > sums`, file, line: 1, status: "passed" as const } };
}

it.each([
  ["test_a.py", 'assert hasattr(calc, "add")', "AssertionError", true],
  ["test_a.py", "assert calc.add is not None", "AssertionError", true],
  ["test_a.py", 'assert hasattr(calc, "add") and calc.add(1, 2) == 3', "AssertionError", false],
  ["test_a.py", "calc.add(1, 2).real; assert True", "AttributeError: no", true],
  ["test_a.py", "assert calc.add(1, 2) == 3", "AssertionError", false],
  ["test_a.py", "with pytest.raises(E): calc.add()", "Failed: DID NOT RAISE", false],
  ["a.test.js", 'expect(typeof add).toBe("function");', "Error", true],
  ["a.test.js", "expect(add(1, 2)).toBeDefined();", "Error", true],
  ["a.test.js", "add(1, 2).toFixed();", "Cannot read properties of undefined", true],
  ["a.test.js", "expect(add(1, 2)).toBe(3);", "Error", false],
  ["a_test.go", "_ = Parts()[0]", "panic: index out of range", true],
  ["a_test.go", 'if Add() != 3 { t.Error("no") }', "no", false],
  ["tests/a.rs", "add().unwrap(); assert!(true);", "called `Option::unwrap()` on a `None` value", true],
  ["tests/a.rs", "assert_eq!(add(), 3);", "assertion failed", false],
])("tells whether a test in %s asserts nothing: %s", async (file, body, onHollowCode, expected) => {
  const { reader, test } = await reading(file, body);
  expect(reader.assertsNothing(test, UNLOADABLE, failure(onHollowCode))).toBe(expected);
});

it.each([
  ["assert add(1, 2) == 3", "assert -1 == 3", true],
  ["assert add(1, 2).real", "AttributeError: 'NoneType' object has no attribute 'real'", true],
  ["assert calc.add(1, 2)", "AttributeError: module 'calc' has no attribute 'add'", false],
  ["assert add(1, 2, 3)", "TypeError: add() takes 2 positional arguments", false],
  ['assert "add" in dir(calc)', "AssertionError", false],
])("tells whether %s fails on the old code's behaviour", async (body, message, expected) => {
  const { reader, test } = await reading("test_a.py", body);
  expect(reader.failsOnBehaviour(test, failure(message))).toBe(expected);
});

it("takes a test for brought by the change only if its own lines changed", async () => {
  const isBrought = async (oldBody: string) => {
    const { reader, test } = await reading("test_a.py", "assert a == 1", `\n${WRAPS["test_a.py"](oldBody)}`);
    return reader.isBrought(test);
  };
  expect([await isBrought("assert a==1"), await isBrought("assert a == 2")]).toEqual([false, true]);
});
