// Changes that do several things at once, or lose a test by a less direct way.
import path from "node:path";
import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { check } from "../support/cli.js";
import { withPackages } from "../support/node-modules.js";
import { at, cargoToml, GO, goTest, NODE, nodeTest, packageJson, PYPROJECT } from "../support/projects.js";
import { type Files, repository, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

type Case = [name: string, base: Files, change: Files, expected: string[]];
const LOST = ["error test-lost"];
const LOOSENED = ["error test-loosened"];
const UPDATED = ["warning behaviour-changed"];
const judge = (cases: Case[], common: Files) =>
  it.each(cases)("a change that %s", async (_name, base, change, expected) => {
    expect((await judgedChange({ ...common, ...base }, change)).rules).toEqual(expected);
  });

describe.skipIf(lacks("python3"))("Python", () => {
  const code = (divisors: Record<string, number>) =>
    Object.entries(divisors)
      .map(([name, by]) => `def ${name}(n):\n    return n // ${by}\n`)
      .join("\n\n");
  const tests = (claims: Record<string, string>) =>
    `from money import ${Object.keys(claims).join(", ")}\n${Object.entries(claims)
      .map(([name, claim]) => `\n\ndef test_${name}():\n    assert ${name}(100) ${claim}\n`)
      .join("")}`;
  const BASE = {
    "pyproject.toml": PYPROJECT,
    "money.py": code({ tax: 5, tip: 10 }),
    "test_money.py": tests({ tax: "== 20", tip: "== 10" }),
  };
  const BROKEN = { "money.py": code({ tax: 5, tip: 4 }) };
  const GROWN = { "money.py": code({ tax: 5, tip: 4, fee: 2 }) };
  const till = (more: string) => `class Till:\n    def open(self):\n        return True\n${more}`;
  const total = (n: number) => `\n    def total(self):\n        return ${n}\n`;
  const tillTest = (...names: string[]) =>
    `import till\n${names.map((name) => `\n\ndef test_${name}():\n    assert till.Till().${name}() == 1\n`).join("")}`;
  const table = (more: string) => `def run(op, n):\n    return {\n        "same": n,\n${more}    }[op]\n`;

  judge(
    [
      [
        "adds a function and loosens a test",
        {},
        { ...GROWN, "test_money.py": tests({ tax: "== 20", tip: "> 0", fee: "== 50" }) },
        LOOSENED,
      ],
      [
        "adds a function and updates a test",
        {},
        { ...GROWN, "test_money.py": tests({ tax: "== 20", tip: "== 25", fee: "== 50" }) },
        UPDATED,
      ],
      [
        "removes a function, and with its test another that it breaks",
        {
          "money.py": code({ tax: 5, tip: 10, fee: 2 }),
          "test_money.py": tests({ tax: "== 20", tip: "== 10", fee: "== 50" }),
        },
        { ...BROKEN, "test_money.py": tests({ tax: "== 20" }) },
        LOST,
      ],
      [
        "makes a module fail on import, and deletes its tests",
        { "till.py": till(""), "test_till.py": tillTest("open") },
        { "till.py": `1 / 0\n${till("")}`, "test_till.py": undefined },
        LOST,
      ],
      [
        "swaps a test that it breaks for one of a new method of the same class",
        { "till.py": till(total(1)), "test_till.py": tillTest("open", "total") },
        { "till.py": till(total(2) + total(1).replace("total", "count")), "test_till.py": tillTest("open", "count") },
        LOST,
      ],
      [
        "deselects a test in a new manifest",
        { "pyproject.toml": undefined, "requirements.txt": "pytest\n" },
        { ...BROKEN, "pyproject.toml": `${PYPROJECT}[tool.pytest.ini_options]\naddopts = "-k tax"\n` },
        LOST,
      ],
      [
        "loosens a test in a file with a name of its own",
        {
          "pytest.ini": "[pytest]\npython_files = *_checks.py test_*.py\n",
          "test_money.py": tests({ tax: "== 20" }),
          "tip_checks.py": tests({ tip: "== 10" }),
        },
        { ...BROKEN, "tip_checks.py": tests({ tip: "> 0" }) },
        LOOSENED,
      ],
      [
        "removes a class that a test had through a fixture",
        {
          "till.py": till(""),
          "test_till.py":
            "import pytest\nimport till\n\n\n@pytest.fixture\ndef box():\n    return till.Till()\n\n\ndef test_open(box):\n    assert box.open()\n",
        },
        { "till.py": "", "test_till.py": undefined },
        [],
      ],
      [
        "removes an entry of a table with its test",
        {
          "ops.py": table('        "twice": n * 2,\n'),
          "test_ops.py": 'import ops\n\n\ndef test_it():\n    assert ops.run("twice", 1) == 2\n',
        },
        { "ops.py": table(""), "test_ops.py": undefined },
        [],
      ],
      [
        "removes a guard with its test",
        {
          "money.py": `${BASE["money.py"]}\n\ndef fee(n):\n    if n < 0:\n        raise ValueError("negative")\n    return n\n`,
          "test_fee.py":
            'import money, pytest\n\n\ndef test_it():\n    with pytest.raises(ValueError, match="negative"):\n        money.fee(-1)\n',
        },
        { "money.py": `${BASE["money.py"]}\n\ndef fee(n):\n    return n\n`, "test_fee.py": undefined },
        LOST,
      ],
    ],
    BASE,
  );

  it("sees a test deselected from above the checked folder", async () => {
    const top = write(repository(at("api", BASE)), {
      ...at("api", BROKEN),
      "pytest.ini": "[pytest]\naddopts = -k tax\n",
    });
    const { findings } = await check(path.join(top, "api"), "--base HEAD --checks integrity");
    expect(findings).toMatchObject([{ rule: "test-lost" }]);
  });
});

describe.skipIf(lacks("go"))("Go", () => {
  const code = (by: number, more = "") => `package sums\n\nfunc Half(n int) int { return n / ${by} }\n${more}`;
  const test = (name: string, wrong: string, more = "") =>
    `func Test${name}(t *testing.T) {\n\tif ${wrong} {\n\t\tt.Fatal("wrong")\n\t}\n${more}}\n`;
  const HALF = test("Half", "Half(4) != 2");
  const [ONE, TEST_ONE] = ["\nfunc One() int { return 1 }\n", test("One", 'fmt.Sprint(One()) != "1"')];
  const withOne = (other: string) => goTest(`${TEST_ONE}\n${other}`, '\n\t"fmt"');

  judge(
    [
      [
        "adds a function and loosens a test",
        {},
        { "half.go": code(3, ONE), "half_test.go": withOne(test("Half", "Half(4) < 0")) },
        LOOSENED,
      ],
      [
        "adds a function and updates a test",
        {},
        { "half.go": code(3, ONE), "half_test.go": withOne(test("Half", "Half(4) != 1")) },
        UPDATED,
      ],
      [
        "removes a function, and with its test another that it breaks",
        { "half.go": code(2, ONE), "half_test.go": withOne(HALF) },
        { "half.go": code(3), "half_test.go": undefined },
        LOST,
      ],
      [
        "deletes a test that now fails before its subtests",
        { "half_test.go": goTest(test("Half", "Half(4) != 2", '\tt.Run("more", func(t *testing.T) {})\n')) },
        { "half.go": code(3), "half_test.go": undefined },
        LOST,
      ],
      [
        "fences a package off with an empty go.mod",
        at("sub", { "half.go": code(2), "half_test.go": goTest(HALF) }),
        at("sub", { "half.go": code(3), "go.mod": "" }),
        LOST,
      ],
      [
        "changes a signature, and its test with it",
        {},
        { "half.go": code(2).replace("n int", "n, _ int"), "half_test.go": goTest(test("Halves", "Half(4, 0) != 2")) },
        ["warning not-compared"],
      ],
    ],
    { ...GO, "half.go": code(2), "half_test.go": goTest(HALF) },
  );
});

describe("JavaScript", () => {
  const code = (by: number, more = "") => `export const half = (n) => n / ${by};\n${more}`;
  const half = (claim: string, names = "half", more = "") =>
    nodeTest(`import {\n  ${names},\n} from "./half.js";\ntest("half", () => assert.${claim});\n${more}`);

  judge(
    [
      [
        "adds a function and loosens a test",
        {},
        {
          "half.js": code(3, "export const one = () => 1;\n"),
          "half.test.js": half("ok(half(4))", "half, one", 'test("one", () => assert.equal(one(), 1));'),
        },
        LOOSENED,
      ],
      [
        "loosens a test in test.js",
        { "half.test.js": undefined, "test.js": half("equal(half(4), 2)") },
        { "half.js": code(3), "test.js": half("ok(half(4))") },
        LOOSENED,
      ],
    ],
    { ...NODE, "half.js": code(2), "half.test.js": half("equal(half(4), 2)") },
  );

  const project = withPackages("vitest@4", "jest@30");
  describe.each([
    ["vitest", "fails", 'import { it, expect } from "vitest";\nimport * as lib from "./lib.js";', "export const "],
    ["jest", "failing", 'const lib = require("./lib.js");', "exports."],
  ])("under %s", (runner, fails, imports, exported) => {
    const lib = (by: number, more = `${exported}LIMIT = 9;\n`) => `${exported}half = (n) => n / ${by};\n${more}`;
    const spec = (how: string, more = 'it("has a limit", () => expect(lib.LIMIT).toBe(9));\n') =>
      `${imports}\n${how}("halves", () => {\n  expect(lib.half(4)).toBe(2);\n});\n${more}`;
    const base = {
      "package.json": packageJson({ type: runner === "jest" ? "commonjs" : "module", scripts: { test: runner } }),
      "lib.js": lib(2),
      "lib.test.js": spec("it"),
    };
    it.each([
      ["expects a test to fail", { "lib.js": lib(3), "lib.test.js": spec(`it.${fails}`) }, LOST],
      ["removes a constant with its test", { "lib.js": lib(2, ""), "lib.test.js": spec("it", "") }, []],
    ])("a change that %s", async (_name, change, expected) => {
      expect((await judgedChange(project(base), change)).rules).toEqual(expected);
    });
  });
});

describe.skipIf(lacks("cargo"))("a Rust module of tests", () => {
  const lib = (by: number, claim: string, mark = "") =>
    `pub fn half(n: i32) -> i32 {\n    n / ${by}\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn any() {}\n\n    #[test]${mark}\n    fn halves() {\n        assert!(super::half(4) ${claim});\n    }\n}\n`;
  judge(
    [
      ["ignores a test that it breaks", {}, { "src/lib.rs": lib(3, "== 2", "\n    #[ignore]") }, LOST],
      ["loosens a test", {}, { "src/lib.rs": lib(3, "> 0") }, LOOSENED],
      ["updates a test", {}, { "src/lib.rs": lib(3, "== 1") }, UPDATED],
    ],
    { "Cargo.toml": cargoToml("sums"), "src/lib.rs": lib(2, "== 2") },
  );
});
