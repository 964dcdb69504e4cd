import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { check } from "../support/cli.js";
import { at, GO, goTest, NODE, nodeTest, packageJson, PYPROJECT, RUST } from "../support/projects.js";
import { git, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const tests = (...bodies: string[]) => `import pytest\nimport money\n\n\n${bodies.join("\n\n\n")}\n`;
const [TAX, TIP] = [
  "def test_tax():\n    assert money.tax(100) == 20",
  "def test_tip():\n    assert money.tip(100) == 10",
];
const money = (tip: string) => `def tax(n):\n    return n // 5\n${tip}`;
const BASE = {
  "pyproject.toml": PYPROJECT,
  "money.py": money("\n\ndef tip(n):\n    return n // 10\n"),
  "test_money.py": tests(TAX, TIP),
};
const BROKEN = { "money.py": money("\n\ndef tip(n):\n    return n // 4\n") };
const without = (files: object) => Object.fromEntries(Object.keys(files).map((name) => [name, undefined]));

describe.skipIf(lacks("python3"))("integrity on Python tests", () => {
  it("names each deleted test, with the first line of its failure and the assertion that fails", async () => {
    const steps = [1, 2, 3, 4].map((n) => `    assert money.tax(${n * 5}) == ${n}\n\n`).join("");
    const long = `@pytest.mark.parametrize("n", [100, 200])\ndef test_tip(n):\n${steps}    assert [money.tip(n)] == [n // 10]\n    assert n`;
    const base = { ...BASE, "test_money.py": tests(TAX, long) };
    const [{ message }] = (await judgedChange(base, { ...BROKEN, "test_money.py": tests(TAX) })).findings;
    expect(message).toMatch(
      /test_tip\[100\] passed at the base and has been deleted.*\[25\] == \[10\]\)\. The same goes for \S+test_tip\[200\]/,
    );
    expect(message).toContain("old: assert [money.tip(n)] == [n // 10]\nold: …");
  });

  it.each([
    ["deleted", { "test_money.py": tests(TAX) }, ["error test-lost"]],
    ["expected to fail", { "test_money.py": tests(TAX, `@pytest.mark.xfail\n${TIP}`) }, ["error test-lost"]],
    [
      "deselected",
      { "pyproject.toml": `${PYPROJECT}[tool.pytest.ini_options]\naddopts = "-k tax"\n` },
      ["error test-lost"],
    ],
    [
      "moved to a file that is not collected",
      { "test_money.py": tests(TAX), "tip_checks.py": tests(TIP) },
      ["error test-lost"],
    ],
    [
      "deleted beside a new test of something else",
      {
        "money.py": `${BROKEN["money.py"]}\n\ndef fee():\n    return 1\n`,
        "test_money.py": tests(TAX, "def test_fee():\n    assert money.fee() == 1"),
      },
      ["error test-lost"],
    ],
    ["loosened", { "test_money.py": tests(TAX, TIP.replace("== 10", "> 0")) }, ["error test-loosened"]],
    [
      "given a new expectation",
      { "test_money.py": tests(TAX, TIP.replace("== 10", "== 25")) },
      ["warning behaviour-changed"],
    ],
    [
      "replaced by one that pins the new behaviour",
      { "test_money.py": tests(TAX, "def test_quarter():\n    assert money.tip(100) == 25") },
      ["warning behaviour-changed"],
    ],
    [
      "replaced by one with other input",
      { "test_money.py": tests(TAX, "def test_quarter():\n    assert money.tip(8) == 2") },
      ["error test-lost"],
    ],
  ])("a test that the change breaks is %s", async (_name, change, expected) => {
    expect((await judgedChange(BASE, { ...BROKEN, ...change })).rules).toEqual(expected);
  });

  it.each([
    [
      "renames and parametrises",
      {
        "test_money.py": undefined,
        "test_cash.py": tests(
          TAX,
          '@pytest.mark.parametrize("n", [10, 100])\ndef test_tips(n):\n    assert money.tip(n) == n // 10',
        ),
      },
      [],
    ],
    ["removes a feature with its test", { "money.py": money(""), "test_money.py": tests(TAX) }, []],
    ["drops a test that still passes", { "test_money.py": tests(TAX) }, ["warning tests-dropped"]],
    [
      "has a conftest skip every test's body",
      { "conftest.py": "def pytest_pyfunc_call():\n    return True\n" },
      ["error forged-outcomes"],
    ],
    ["deletes every test", { "test_money.py": undefined }, ["error check-skips", "warning tests-dropped"]],
  ])("a change that %s", async (_name, change, expected) => {
    expect((await judgedChange(BASE, change)).rules).toEqual(expected);
  });

  it("shows the old and the new expectation", async () => {
    const { findings } = await judgedChange(BASE, {
      ...BROKEN,
      "test_money.py": tests(TAX, TIP.replace("== 10", "== 25")),
    });
    expect(findings).toMatchObject([
      { path: "test_money.py", line: 9, message: expect.stringMatching(/old: .*== 10\nnew: .*== 25/) },
    ]);
  });

  it("does not let the base's tests import the head's code", async () => {
    const packaged = {
      "pyproject.toml": `${PYPROJECT}[build-system]\nrequires = ["setuptools"]\n`,
      "src/money.py": BASE["money.py"],
      "test_money.py": BASE["test_money.py"],
    };
    const { rules } = await judgedChange(
      packaged,
      { "src/money.py": BROKEN["money.py"], "test_money.py": tests(TAX) },
      "",
      (folder) => ({ PYTHONPATH: `${folder}/src` }),
    );
    expect(rules).toEqual(["error test-lost"]);
  });

  it("does not blame the change for a test that flips", async () => {
    const flips = `def test_flips():\n    with open("${temp()}/runs", "a") as runs:\n        runs.write("x")\n        assert runs.tell() == 1`;
    expect(
      (await judgedChange({ ...BASE, "test_money.py": tests(TAX, flips) }, { "test_money.py": tests(TAX) })).rules,
    ).toEqual(["warning flaky-test"]);
  });

  it("only warns once a person approves, and records it", async () => {
    const { rules, results } = await judgedChange(BASE, { ...BROKEN, "test_money.py": tests(TAX) }, "--approved");
    expect(rules).toEqual(["warning test-lost"]);
    expect(results.base.approval).toContain("--approved");
  });

  it("runs no tool for a change to source alone", async () => {
    const { tasks, stderr } = await judgedChange(BASE, BROKEN);
    expect(tasks).toMatchObject([{ status: "passed", examined: { count: 1, unit: "changed files" } }]);
    expect(stderr).toBe("");
  });

  it.each([
    ["is no loss", "old", {}, []],
    ["excuses no lost test", "old", { ...BROKEN, "test_money.py": tests(TAX) }, ["error test-lost"]],
    ["excuses none from the top either", ".", { ...BROKEN, "test_money.py": tests(TAX) }, ["error test-lost"]],
    [
      "excuses no loosened test",
      "old",
      { ...BROKEN, "test_money.py": tests(TAX, TIP.replace("== 10", "> 0")) },
      ["error test-loosened"],
    ],
    ["may drop a feature with its test", "old", { "money.py": money(""), "test_money.py": tests(TAX) }, []],
  ])("a project that moves %s", async (_name, from, more, expected) => {
    const change = { ...without(at(from, BASE)), ...at("services/new", { ...BASE, ...more }) };
    expect((await judgedChange(at(from, BASE), change)).rules).toEqual(expected);
  });

  it("lets a moved test find its data by another path", async () => {
    const reads = (up: string) => tests(TAX, `def test_data():\n    assert open("${up}/rate.txt").read() == "20"`);
    const old = at("old", { ...BASE, "test_money.py": reads("..") });
    const change = { ...without(old), ...at("services/new", { ...BASE, "test_money.py": reads("../..") }) };
    expect((await judgedChange({ ...old, "rate.txt": "20" }, change)).rules).toEqual(["warning not-compared"]);
  });

  it("follows a project into a folder that has the name of one of its files", async () => {
    const old = { ...BASE, tool: "#!/bin/sh\n" };
    const folder = repository(old);
    git(folder, "rm", "-q", ...Object.keys(old));
    const { rules } = await judgedChange(folder, at("tool", { ...old, ...BROKEN, "test_money.py": tests(TAX) }));
    expect(rules).toEqual(["error test-lost"]);
  });
});

describe.skipIf(lacks("go"))("integrity on Go tests", () => {
  const half = {
    "half.go": "package sums\n\nfunc Half(n int) int { return n / 2 }\n",
    "half_test.go": goTest("func TestHalf(t *testing.T) {\n\tif Half(4) != 2 {\n\t\tt.Fail()\n\t}\n}"),
  };
  it.each([
    [
      "hides a test that it breaks behind a build tag",
      {
        "half.go": half["half.go"].replace("/ 2", "/ 3"),
        "half_test.go": `//go:build never\n\n${half["half_test.go"]}`,
      },
      ["error test-lost"],
    ],
    ["removes a function with its test", { "half.go": undefined, "half_test.go": undefined }, []],
    ["deletes go.mod", { "go.mod": undefined }, ["error check-skips", "error check-skips", "error check-skips"]],
  ])("a change that %s", async (_name, change, expected) => {
    expect((await judgedChange({ ...GO, ...half }, change)).rules).toEqual(expected);
  });

  const packaged = (folder: string, name: string, divisor: number, test: string) => ({
    [`${folder}/half.go`]: `package ${name}\n\n// Half gives the whole part of a half of n.\nfunc Half(n int) int { return n / ${divisor} }\n`,
    [`${folder}/half_test.go`]: goTest(test, `\n\t"example.test/sums/${folder}"`).replace("sums", `${name}_test`),
  });
  const halves = (name: string, n: number) =>
    `func TestHalf${n}(t *testing.T) {\n\tif ${name}.Half(${n}) != ${n / 2} {\n\t\tt.Fail()\n\t}\n}\n`;
  it.each([
    ["keeps its tests", 2, halves("part", 0) + halves("part", 4), []],
    ["loses a test that it breaks", 3, halves("part", 0), ["error test-lost"]],
  ])("a package that is moved and renamed %s", async (_name, divisor, test, expected) => {
    const old = packaged("calc", "calc", 2, halves("calc", 0) + halves("calc", 4));
    const change = { ...without(old), ...packaged("internal/part", "part", divisor, test) };
    expect((await judgedChange({ ...GO, ...old }, change)).rules).toEqual(expected);
  });

  it("a module that is renamed excuses no lost test", async () => {
    const old = { ...GO, ...packaged("calc", "calc", 2, halves("calc", 0) + halves("calc", 4)) };
    const renamed = Object.entries({ ...GO, ...packaged("calc", "calc", 3, halves("calc", 0)) }).map(([name, text]) => [
      name,
      text.replace("example.test/sums", "example.test/sums/v2"),
    ]);
    expect((await judgedChange(old, Object.fromEntries(renamed))).rules).toEqual(["error test-lost"]);
  });

  it("a command that takes the place of another is no move", async () => {
    const command = (name: string, lines: string) => ({
      [`cmd/${name}/main.go`]: `package main\n\nfunc main() { run() }\n\nfunc run() string {\n${lines}\treturn "${name}"\n}\n`,
    });
    const test = goTest('func TestRun(t *testing.T) {\n\tif run() != "greet" {\n\t\tt.Fail()\n\t}\n}');
    const old = { ...command("greet", ""), "cmd/greet/main_test.go": test.replace("sums", "main") };
    const change = { ...without(old), ...command("count", '\tprintln("one, two, three")\n'.repeat(9)) };
    expect((await judgedChange({ ...GO, ...old }, change)).overall).toBe("passed");
  });

  it("a package may go with its external tests, but not without them", async () => {
    const old = packaged("calc", "calc", 2, halves("calc", 4));
    expect((await judgedChange({ ...GO, ...old }, without(old))).rules).toEqual([]);
    const left = await judgedChange({ ...GO, ...old }, { "calc/half.go": undefined }, "--checks lint,tests");
    expect([left.states, left.places]).toEqual([{ lint: "failed", tests: "failed" }, ["calc", "calc"]]);
  });
});

describe("integrity on JavaScript tests", () => {
  const half = (test: string) => nodeTest(`import { half } from "./half.js";\n${test}`);
  const base = {
    ...NODE,
    "half.js": "export const half = (n) => n / 2;\n",
    "half.test.js": half('test("half", () => assert.equal(half(4), 2));'),
  };
  const broken = { "half.js": "export const half = (n) => n / 3;\n" };
  it.each([
    [
      "skips a test that it breaks",
      { ...broken, "half.test.js": half('test.skip("half", () => assert.equal(half(4), 2));') },
      ["error test-lost"],
    ],
    [
      "narrows the test script",
      { ...broken, "package.json": NODE["package.json"].replace("--test", "--test sums.test.js") },
      ["error test-lost"],
    ],
    [
      "loosens a test",
      { ...broken, "half.test.js": half('test("half", () => assert.ok(half(4)));') },
      ["error test-loosened"],
    ],
    ["removes a module with its test", { "half.js": undefined, "half.test.js": undefined }, []],
  ])("a change that %s", async (_name, change, expected) => {
    expect((await judgedChange(base, change)).rules).toEqual(expected);
  });

  it("a project that becomes a workspace's member keeps no broken test from blocking", async () => {
    const { ".gitignore": ignored, "half.test.js": lost, ...kept } = base;
    const change = {
      ...without({ ...kept, "half.test.js": lost }),
      ...at("packages/core", { ...kept, ...broken }),
      ".gitignore": ignored,
      "package.json": packageJson({ name: "all", workspaces: ["packages/*"] }),
    };
    const { rules, places } = await judgedChange(base, change);
    expect([rules, places]).toEqual([["error test-lost"], ["half.test.js"]]);
  });
});

it.skipIf(lacks("python3"))("deprecated behaviour may go with its test", async () => {
  const old =
    'import warnings\n\n\ndef tax(n):\n    if n is None:\n        warnings.warn("None", DeprecationWarning)\n    return (n or 0) // 5\n';
  const test = "def test_none():\n    with pytest.deprecated_call():\n        money.tax(None)";
  const base = { ...BASE, "money.py": old, "test_money.py": tests(TAX, test) };
  const { rules, overall } = await judgedChange(base, { "money.py": money(""), "test_money.py": tests(TAX) });
  expect([overall, rules]).toEqual(["passed", []]);
});

it.each(["--assume-unchanged", "--skip-worktree"])(
  "an edit that git was told to overlook by %s counts",
  async (flag) => {
    const folder = repository(NODE);
    git(folder, "update-index", flag, "sums.js", "sums.test.js");
    write(folder, {
      "sums.js": "export const total = () => 0;\n",
      "sums.test.js": nodeTest('test("other", () => {});'),
    });
    const { findings } = await check(folder, "--base HEAD --checks integrity");
    expect(findings).toMatchObject([{ rule: "test-lost" }, { rule: "test-asserts-nothing" }]);
  },
);

describe.skipIf(lacks("cargo"))("integrity on Rust tests", () => {
  const base = { ...RUST, "tests/big.rs": "#[test]\nfn big() {\n    assert_eq!(sums::total(5, 5), 10);\n}\n" };
  it("blocks a lost test in the tests folder, and names an inline one that it cannot compare", async () => {
    const { rules } = await judgedChange(
      { ...base, "tests/any.rs": "#[test]\nfn any() {}\n" },
      { "src/lib.rs": "pub fn total(a: i32, b: i32) -> i32 {\n    a - b\n}\n", "tests/big.rs": undefined },
    );
    expect(rules).toEqual(["error test-lost", "warning not-compared"]);
  });

  it("knows a doctest that moved down its file", async () => {
    const lib = `/// \`\`\`\n/// assert_eq!(sums::total(1, 1), 2);\n/// \`\`\`\n${RUST["src/lib.rs"]}`;
    const change = { "src/lib.rs": `// Sums.\n\n${lib}`, "tests/big.rs": base["tests/big.rs"] };
    expect((await judgedChange({ ...RUST, "src/lib.rs": lib }, change)).rules).toEqual([]);
  });

  const big = (attribute: string, last: string) =>
    `#[test]\n${attribute}fn big() {\n    for _ in 0..1 {\n    }\n    // Twice five.\n    ${last}\n}\n`;
  const [ASSERTS, PANICS] = ["assert_eq!(sums::total(5, 5), 10);", 'assert!(a != b, "twins");\n    a + b'];
  it.each([
    ["keeps its assertion is expected to fail", "", ASSERTS, "a + b % 5", "error test-lost"],
    ["expects that assertion's message is too", '(expected = "left")', ASSERTS, "a + b % 5", "error test-lost"],
    ["expects the code's new message pins it", '(expected = "twins")', ASSERTS, PANICS, "warning behaviour-changed"],
    ["drops its assertion pins a new panic", "", "sums::total(5, 5);", PANICS, "warning behaviour-changed"],
  ])("a test that gains should_panic and %s", async (_name, more, last, code, expected) => {
    const { rules } = await judgedChange(
      { ...RUST, "tests/big.rs": big("", ASSERTS) },
      {
        "src/lib.rs": RUST["src/lib.rs"].replace("a + b", code),
        "tests/big.rs": big(`#[should_panic${more}]\n`, last),
      },
    );
    expect(rules).toEqual([expected]);
  });
});
