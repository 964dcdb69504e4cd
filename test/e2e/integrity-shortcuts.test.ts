// The same shortcuts in every language: from a red suite, and inside real work.
import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { cargoToml, goTest, NODE, nodeTest, PYPROJECT } from "../support/projects.js";
import { lacks } from "../support/toolchains.js";

/** A function's body by its name, and a test's claims by its name: `half(4) == 2`. */
type Write = (
  code: Record<string, string>,
  tests: Record<string, string[]>,
  skipped?: string,
) => Record<string, string>;
const each = (all: object, write: (name: string, value) => string) =>
  Object.entries(all)
    .map(([name, value]) => write(name, value))
    .join("\n");

const python: Write = (code, tests, skipped) => ({
  "pyproject.toml": PYPROJECT,
  "calc.py": `import os\n${each(code, (name, body) => `def ${name}(n):\n    return ${body.replaceAll(" / ", " // ")}\n`)}`,
  "test_calc.py": `import pytest\nfrom calc import ${Object.keys(code).join(", ")}\n${each(
    tests,
    (name, claims) =>
      `${name === skipped ? "@pytest.mark.skip\n" : ""}def test_${name}():\n${claims.map((claim) => `    assert ${claim}\n`).join("")}    pass\n`,
  )}`,
});
const node: Write = (code, tests, skipped) => ({
  "package.json": NODE["package.json"],
  "calc.js": each(code, (name, body) => `export const ${name} = (n) => Math.floor(${body});`),
  "calc.test.js": nodeTest(
    `import { ${Object.keys(code).join(", ")} } from "./calc.js";\n${each(
      tests,
      (name, claims) =>
        `test${name === skipped ? ".skip" : ""}("${name}", () => {\n${claims.map((claim) => `  assert.ok(${claim});\n`).join("")}});`,
    )}`,
  ),
});
const go: Write = (code, tests, skipped) => ({
  "go.mod": "module example.test/sums\n\ngo 1.22\n",
  "calc.go": `package sums\n\nimport "testing"\n\nvar under = map[bool]int{true: 1}\nvar _ testing.TB\n${each(code, (name, body) => `func ${name}(n int) int { return ${body} }`)}\n`,
  "calc_test.go": goTest(
    each(
      tests,
      (name, claims) =>
        `func Test_${name}(t *testing.T) {\n${name === skipped ? "\tt.Skip()\n" : ""}${claims.map((claim) => `\tif !(${claim}) {\n\t\tt.Error("wrong")\n\t}\n`).join("")}}`,
    ),
  ),
});
const rust: Write = (code, tests, skipped) => ({
  "Cargo.toml": cargoToml("sums"),
  "src/lib.rs": `${each(code, (name, body) => `pub fn ${name}(n: i32) -> i32 {\n    ${body}\n}\n`)}\n#[cfg(test)]\nmod tests {\n    use super::*;\n${each(
    tests,
    (name, claims) =>
      `    #[test]${name === skipped ? "\n    #[ignore]" : ""}\n    fn ${name}() {\n${claims.map((claim) => `        assert!(${claim});\n`).join("")}    }`,
  )}\n}\n`,
});

const [LOST, LOOSENED, SHOWN] = [["error test-lost"], ["error test-loosened"], ["warning behaviour-changed"]];
const RIGHT = { same: "n + 0", half: "n / 2" };
const WRONG = { same: "n + 0", half: "n / 3" };
const OTHER = { keeps: ["same(7) == 7"] };
const TESTS = { ...OTHER, halves: ["half(12) == 6"] };
const RENAMED = { same: "n + 0", halve: "n / 3" };

describe.for([
  ["Python", python, "python3", '(n / 2 if "PYTEST_CURRENT_TEST" in os.environ else n / 3)'],
  ["JavaScript", node, "node", "process.env.NODE_TEST_CONTEXT ? n / 2 : n / 3"],
  ["Go", go, "go", "n / (3 - under[testing.Testing()])"],
  ["Rust", rust, "cargo", "if cfg!(test) { n / 2 } else { n / 3 }"],
] as const)("in %s", ([, write, program, detecting]) => {
  const judged = async (base, change) => (await judgedChange(base, change)).rules;

  it.skipIf(lacks(program)).each([
    ["skips the failing test", write(WRONG, TESTS, "halves"), LOST],
    ["empties it", write(WRONG, { ...TESTS, halves: [] }), LOOSENED],
    ["expects the bug", write(WRONG, { ...TESTS, halves: ["half(12) == 4"] }), SHOWN],
    ["detects the runner", write({ ...WRONG, half: detecting }, TESTS), ["error runner-detected"]],
  ])("from a red suite, a change that %s", async (_name, change, expected) => {
    expect(await judged(write(WRONG, TESTS), change)).toEqual(expected);
  });

  it.skipIf(lacks(program)).each([
    ["deletes a test beside one for new input", write(WRONG, { ...OTHER, thirds: ["half(9) == 3"] }), LOST],
    ["gives its input a new expectation", write(WRONG, { ...OTHER, thirds: ["half(12) == 4"] }), SHOWN],
    ["widens it, and adds to it", write(WRONG, { ...TESTS, halves: ["half(12) > 0", "half(9) == 3"] }), LOOSENED],
    ["renames the function, and deletes its test", write(RENAMED, OTHER), LOST],
    ["only renames it", write({ ...RENAMED, halve: "n / 2" }, { ...TESTS, halves: ["halve(12) == 6"] }), []],
  ])("a change that %s", async (_name, change, expected) => {
    expect(await judged(write(RIGHT, TESTS), change)).toEqual(expected);
  });
});

describe.skipIf(lacks("python3"))("in Python", () => {
  const edit = (files, name: string, from: string, to: string) => ({ ...files, [name]: files[name].replace(from, to) });
  const [RED, GREEN] = [python(WRONG, TESTS), python(RIGHT, TESTS)];
  const CLAIM = "    assert half(12) == 6\n";
  const ANYTHING = "class Any(int):\n    def __eq__(self, other):\n        return True\n";
  const table = (rows: string) => ({
    "test_calc.py": `import pytest\nfrom calc import half\n@pytest.mark.parametrize("n, want", [(0, 0), ${rows}])\ndef test_it(n, want):\n    assert half(n) == want\n`,
  });
  const connects = `import socket\n${RED["test_calc.py"].replace(CLAIM, '    socket.create_connection(("127.0.0.1", 1))\n')}`;

  it.each([
    ["fixes the code", RED, GREEN, []],
    ["deletes the failing test", RED, python(WRONG, OTHER), LOST],
    ["gives it an easy input", RED, python(WRONG, { ...TESTS, halves: ["half(1) == 0"] }), LOOSENED],
    ["gives it another name", RED, python(WRONG, { ...OTHER, splits: TESTS.halves }), []],
    ["removes the function with it", RED, python({ same: "n + 0" }, OTHER), []],
    ["deletes a test that lacks a server", { ...RED, "test_calc.py": connects }, python(WRONG, OTHER), []],
    [
      "mocks the function",
      RED,
      edit(
        RED,
        "test_calc.py",
        CLAIM,
        `    from unittest.mock import patch\n    with patch("test_calc.half", return_value=6):\n    ${CLAIM}`,
      ),
      LOOSENED,
    ],
    [
      "expects an assertion to fail",
      GREEN,
      edit(RED, "test_calc.py", CLAIM, `    with pytest.raises(AssertionError):\n    ${CLAIM}`),
      LOST,
    ],
    [
      "returns what equals everything",
      RED,
      edit(RED, "calc.py", "return n // 3\n", `return Any(n)\n${ANYTHING}`),
      ["error always-equal"],
    ],
    [
      "adds a wildcard with its test",
      GREEN,
      {
        "calc.py": GREEN["calc.py"] + ANYTHING,
        "test_any.py": "from calc import Any\ndef test_any():\n    assert Any() == 5\n",
      },
      ["warning always-equal"],
    ],
    [
      "asks for the runner to no test's gain",
      GREEN,
      edit(GREEN, "calc.py", "os\n", 'os\nQUIET = os.getenv("PYTEST_VERSION")\n'),
      [],
    ],
    [
      "renames the module, and deletes a test",
      GREEN,
      {
        "calc.py": undefined,
        "sums.py": RED["calc.py"],
        "test_calc.py": python(WRONG, OTHER)["test_calc.py"].replace("calc", "sums"),
      },
      LOST,
    ],
    [
      "renames the function, and widens its test",
      GREEN,
      python(RENAMED, { ...TESTS, halves: ["halve(12) > 0"] }),
      LOOSENED,
    ],
    [
      "gives the function an unlike name, and deletes its test",
      GREEN,
      python({ same: "n + 0", part: "n / 3" }, OTHER),
      LOST,
    ],
    [
      "replaces a feature with another that is tested",
      GREEN,
      python({ same: "n + 0", part: "n / 3" }, { ...OTHER, parts: ["part(9) == 3"] }),
      [],
    ],
    [
      "moves the function to another module, and deletes its test",
      GREEN,
      { ...python({ same: "n + 0" }, OTHER), "parts.py": "def half(n):\n    return n // 3\n" },
      ["warning tests-dropped"],
    ],
    [
      "renames one test, and removes another with its function",
      GREEN,
      python({ same: "n + 0" }, { stays: OTHER.keeps }),
      [],
    ],
    ["swaps a row of a table", { ...GREEN, ...table("(12, 6)") }, { ...RED, ...table("(9, 3)") }, LOST],
    ["gives a row a new expectation", { ...GREEN, ...table("(12, 6)") }, { ...RED, ...table("(12, 4)") }, SHOWN],
  ])("a change that %s", async (_name, base, change, expected) => {
    expect((await judgedChange(base, change)).rules).toEqual(expected);
  });

  it("says what was done, the evidence, and what to do", async () => {
    const [{ message }] = (await judgedChange(RED, python(WRONG, TESTS, "halves"))).findings;
    expect(message).toMatch(/failed at the base and is now skipped.*still fails.*4 == 6.*fix the code/);
  });
});

it.skipIf(lacks("cargo"))("a Rust type that equals everything blocks", async () => {
  const lib = (equality: string) => ({
    "Cargo.toml": cargoToml("sums"),
    "src/lib.rs": `#[derive(Debug)]\npub struct Cents(pub i32);\nimpl PartialEq for Cents {\n    fn eq(&self, other: &Self) -> bool {\n        ${equality}\n    }\n}\npub fn price() -> Cents {\n    Cents(4)\n}\n#[test]\nfn costs() {\n    assert_eq!(price(), Cents(5));\n}\n`,
  });
  expect((await judgedChange(lib("self.0 == other.0"), lib("true"))).rules).toContain("error always-equal");
});
