// Each language's and runner's own instrument, on the same change: a branch that no test takes, and a boundary that none tries.
import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { covered } from "../support/coverage.js";
import { withPackages } from "../support/node-modules.js";
import { at, GO, goTest, NODE, nodeTest, packageJson, PYPROJECT, PYTHON, RUST } from "../support/projects.js";
import { repository, temp, write } from "../support/sandbox.js";
import { runTo } from "../support/shards.js";
import { lacks } from "../support/toolchains.js";

const FEE = `export function fee(age) {
  if (age < 0) {
    throw new Error("unborn");
  }
  // Children pay half.
  return age >= 18 ? 10 : 5;
}
`;
const TYPED = `interface Person {\n  age: number;\n}\n\n${FEE.replace("(age)", '(age: Person["age"]): number')}`;
const gapsFrom = (file: string, line: number) => [
  `mutant-survived ${file}:${line}`,
  `not-covered ${file}:${line + 1}`,
  `mutant-survived ${file}:${line + 4}`,
];
const common = (text: string) => `${text.replace("export ", "")}module.exports = { fee };\n`;
const manifest = (test: string, more = {}) => ({ "package.json": packageJson({ scripts: { test }, ...more }) });
const COMMON = { type: "commonjs" };
const ASSERTS = 'require("node:assert").equal(require("./fee.js").fee(30), 10)';

describe.concurrent("in Node", () => {
  const vitest =
    'import { expect, test } from "vitest";\nimport { fee } from "./fee";\ntest("adult", () => expect(fee(30)).toBe(10));\n';
  const plain = (from: string) =>
    nodeTest(`import { fee } from "${from}";\ntest("adult", () => assert.equal(fee(30), 10));`);
  const ofCommon = { "fee.js": common(FEE), "fee.test.js": `it("adult", () => ${ASSERTS});\n` };
  const tapping = (runner: string, equal: string) =>
    `import test from "${runner}";\nimport { fee } from "./fee.js";\ntest("adult", async (t) => ${equal}(fee(30), 10));\n`;
  const withTap = withPackages("ava@6", "tape@5");
  const withMocha = withPackages("mocha@11", "nyc@17", "c8@10");
  const [withJest, withVitest] = [withPackages("jest@30"), withPackages("vitest@4")];

  it.for([
    ["vitest", withVitest, manifest("vitest"), { "fee.ts": TYPED, "fee.test.ts": vitest }],
    ["vitest 3", withPackages("vitest@3", "vite@6"), manifest("vitest"), { "fee.ts": TYPED, "fee.test.ts": vitest }],
    [
      "vitest beside a script that measures",
      withVitest,
      manifest("", { scripts: { test: "vitest run", coverage: "vitest run --coverage" } }),
      { "fee.ts": TYPED, "fee.test.ts": vitest },
    ],
    ["jest", withJest, manifest("jest", COMMON), ofCommon],
    ["jest that measures itself", withJest, manifest("jest --coverage --coverageReporters=none", COMMON), ofCommon],
    ["mocha", withMocha, manifest("mocha fee.test.js", COMMON), ofCommon],
    ["mocha under c8", withMocha, manifest("c8 -r none mocha fee.test.js", COMMON), ofCommon],
    ["ava", withTap, manifest("ava fee.test.js"), { "fee.js": FEE, "fee.test.js": tapping("ava", "t.is") }],
    ["tape", withTap, manifest("tape fee.test.js"), { "fee.js": FEE, "fee.test.js": tapping("tape", "t.equal") }],
    [
      "tsx",
      withPackages("tsx@4"),
      manifest("tsx --test fee.test.ts"),
      { "fee.ts": TYPED, "fee.test.ts": plain("./fee.js") },
    ],
    [
      "bun",
      withPackages("bun@1"),
      manifest("bun test"),
      { "fee.ts": TYPED, "fee.test.ts": vitest.replace("vitest", "bun:test") },
    ],
    [
      "deno",
      withPackages("deno@2"),
      manifest("deno test --no-lock --no-check"),
      { "fee.ts": TYPED, "fee.test.ts": plain("./fee.ts") },
    ],
  ] as const)("%s", async ([, repository, base, change]) => {
    const { gaps, states } = await covered(repository(base), change, "--mutation");
    expect([states, gaps]).toEqual([
      { tests: "passed", coverage: "passed" },
      "fee.ts" in change ? gapsFrom("fee.ts", 6) : gapsFrom("fee.js", 2),
    ]);
  });

  it.for([
    ["vitest", "vitest", 1],
    ["node --test", "node:test", 1],
    ["node --test *.test.js", "node:test", 1],
    // One file may then load a module for another.
    ["vitest --no-isolate --no-file-parallelism", "vitest", 3],
  ] as const)(
    "under `%s`, a fault gets only the files of tests that may run its line",
    async ([script, from, most]) => {
      const test = (body: string) =>
        `import assert from "node:assert";\nimport { test } from "${from}";\nimport { fee } from "./fee.js";\n${body}\n`;
      const change = {
        "fee.js": FEE,
        "fee.test.js": test('test("adult", () => assert.equal(fee(30), 10));'),
        "other.test.js": test(
          'test("loads", () => assert.ok(fee));\ntest("unborn", () => assert.throws(() => fee(-1)));',
        ),
      };
      const { task } = await covered(withVitest(manifest(script)), change, "--mutation");
      expect(task.findings.map(({ line, message }) => `${line} ${/, (.*) still pass/.exec(message)?.[1]}`)).toEqual([
        "2 all 3 tests",
        most === 1 ? "6 the one test" : "6 all 3 tests",
      ]);
    },
  );

  it("a test that fails once, under a runner that cannot select it, stays failed", async () => {
    const mark = JSON.stringify(path.join(temp(), "ran"));
    const once = `import fs from "node:fs";\nimport test from "tape";\ntest("once", async (t) => [t.ok(fs.existsSync(${mark})), fs.writeFileSync(${mark}, "")]);\n`;
    const { states } = await covered(withTap(manifest("tape fee.test.js")), { "fee.js": FEE, "fee.test.js": once });
    expect(states.tests).toBe("failed");
  });

  it("nyc's own report is read", async () => {
    const base = { ...manifest("nyc -s mocha fee.test.js", COMMON), ".gitignore": "node_modules\n.nyc_output\n" };
    const folder = withMocha({ ...base, ...ofCommon, "fee.js": "exports.fee = () => 10;\n" });
    const { results } = await runTo(write(folder, ofCommon), ["--base", "HEAD", "--checks", "coverage"]);
    expect(results.checks.coverage.tasks[0].findings).toMatchObject([{ rule: "not-covered", line: 3 }]);
  });

  it("jest's own floor stays off where the project does not measure", async () => {
    const jest = { coverageThreshold: { global: { lines: 100 } } };
    const { states, gaps } = await covered(withJest(manifest("jest", { ...COMMON, jest })), ofCommon);
    expect([states.tests, gaps]).toEqual(["passed", ["not-covered fee.js:3"]]);
  });

  it.for([
    ["with source maps is followed to its source", "--sourceMap", "passed", ["not-covered fee.ts:7"]],
    ["without them cannot be measured", "", "skipped", []],
  ] as const)("a build %s", async ([, flag, state, expected]) => {
    const base = manifest(`tsc --module nodenext --outDir out ${flag} fee.ts && node --test fee.test.js`);
    const folder = withPackages("typescript@5")({ ...base, ".gitignore": "node_modules\nout\n" });
    write(folder, { "fee.ts": TYPED, "fee.test.js": plain("./out/fee.js") });
    const [task] = (await runTo(folder, ["--base", "HEAD", "--checks", "coverage"])).tasks;
    expect([task.status, task.findings.map(({ rule, path, line }) => `${rule} ${path}:${line}`)]).toEqual([
      state,
      expected,
    ]);
  });

  it("a program that a test starts is followed", async () => {
    const starts =
      'import { execFileSync } from "node:child_process";\ntest("cli", () => assert.ok(execFileSync("node", ["cli.js"])));';
    const change = { "cli.js": `${FEE}console.log(fee(30));\n`, "cli.test.js": nodeTest(starts) };
    expect((await covered(NODE, change)).gaps).toEqual(["not-covered cli.js:3"]);
  });
});

describe.concurrent.skipIf(lacks("python3"))("in Python", () => {
  const fee =
    'def fee(age):\n    if age < 0:\n        raise ValueError(\n            "unborn"\n        )\n    return 10 if age >= 18 else 5\n';
  const change = {
    "fee.py": fee,
    "test_fee.py": "from fee import fee\n\n\ndef test_adult():\n    assert fee(30) == 10\n",
  };

  it("only the tests that run a line are run for its fault", async () => {
    const { gaps, task } = await covered(PYTHON, change, "--mutation");
    expect(gaps).toEqual(gapsFrom("fee.py", 2));
    expect(task.findings.slice(1).map(({ message }) => message)).toEqual([
      "No test runs lines 3 to 4. Add a test that reaches them, and asserts the result.",
      "With `>` in place of `>=` here, the one test that runs this line still passes. Add an assertion that tells the two apart.\n" +
        "- return 10 if age >= 18 else 5\n+ return 10 if age > 18 else 5",
    ]);
  });

  it("a fault is not run from the bytecode of another of the same size", async () => {
    const names = ["a", "b", "c", "d"];
    const code = names.map((name) => `def ${name}(n):\n    return n + 1\n`).join("\n\n");
    const test = `from fee import *\n\n\ndef test_all():\n    assert a(5) == c(5) == 6\n    assert b(5) and d(5)\n`;
    const { gaps } = await covered(PYTHON, { "fee.py": code, "test_fee.py": test }, "--mutation");
    expect(gaps).toEqual(["mutant-survived fee.py:6", "mutant-survived fee.py:14"]);
  });

  it("a test that needs another to run first catches nothing without it", async () => {
    const two = "def fee(age):\n    return age >= 18\n\n\ndef add(ages):\n    ages.append(30)\n";
    const test =
      "from fee import add, fee\n\nAGES = []\n\n\ndef test_add():\n    add(AGES)\n    assert AGES\n\n\n" +
      "def test_fee():\n    assert fee(AGES[0])\n";
    const { task } = await covered(PYTHON, { "fee.py": two, "test_fee.py": test }, "--mutation");
    expect(task.coverage.mutants).toEqual({ tried: 1, caught: 0, survived: 1, not_reached: 1 });
  });

  it("a pattern that leaves lines out counts only once the base has it", async () => {
    const settings = `${PYPROJECT}[tool.coverage.report]\nexclude_also = ["def fee"]\n`;
    const { gaps, states } = await covered(PYTHON, { ...change, "pyproject.toml": settings }, "--min-coverage 100");
    expect([states.coverage, gaps]).toEqual(["failed", ["not-covered fee.py:3"]]);
  });

  it("Django's runner is measured too", async () => {
    const base = {
      "requirements.txt": "django\n",
      "manage.py": 'import os\nos.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")\n',
      "shop/__init__.py": "",
      "shop/settings.py": "",
    };
    const tests =
      "from django.test import SimpleTestCase\nfrom shop.fee import fee\n\n\n" +
      "class Fee(SimpleTestCase):\n    def test_adult(self):\n        self.assertEqual(fee(30), 10)\n";
    const { gaps } = await covered(base, { "shop/fee.py": fee, "shop/tests.py": tests }, "--mutation");
    expect(gaps).toEqual(gapsFrom("shop/fee.py", 2));
  });

  it("the project's own pytest-cov, floor and exclusions keep their say", async () => {
    const settings = `[tool.pytest.ini_options]\naddopts = "--cov=. --cov-fail-under=50"\n[tool.coverage.run]\nomit = ["old.py"]\n`;
    const excluding = '[tool.coverage.report]\nexclude_also = ["raise ValueError"]\n';
    const base = { ...PYTHON, "pyproject.toml": PYPROJECT.replace('"pytest"', '"pytest-cov"') + settings + excluding };
    const { states, task } = await covered(
      base,
      { ...change, "old.py": "def f():\n    return 1\n" },
      "--min-coverage 100",
    );
    expect([states, task.reason]).toEqual([
      { tests: "passed", coverage: "passed" },
      "2 of 2 changed lines ran; the project's coverage settings leave out old.py",
    ]);
  });

  it.for([
    ["a program that a test starts", 'subprocess.run([sys.executable, "-c", "import fee; fee.fee(1)"], check=True)'],
    ["a forked child", "child = multiprocessing.Process(target=fee.fee, args=[1]); child.start(); child.join()"],
  ])("%s is followed", async ([, body]) => {
    const test = `import multiprocessing, subprocess, sys\nimport fee\n\n\ndef test_it():\n    ${body}\n`;
    expect((await covered(PYTHON, { ...change, "test_fee.py": test })).gaps).toEqual(["not-covered fee.py:3"]);
  });

  it("a fault is not caught by the project's own floor", async () => {
    const floor = '[tool.pytest.ini_options]\naddopts = "--cov=sign --cov-fail-under=100"\n';
    const base = { ...PYTHON, "pyproject.toml": PYPROJECT.replace('"pytest"', '"pytest-cov"') + floor };
    const sign = "def sign(n):\n    if n == 0:\n        return\n";
    const test = "from sign import sign\n\n\ndef test_sign():\n    assert sign(0) is None\n";
    expect((await covered(base, { "sign.py": sign, "test_sign.py": test }, "--mutation")).gaps).toEqual([
      "mutant-survived sign.py:2",
    ]);
  });

  it("a test that fails only under the instrument passes", async () => {
    const test = 'import sys\n\n\ndef test_alone():\n    assert "coverage" not in sys.modules\n';
    const { states, task } = await covered(PYTHON, { ...change, "test_alone.py": test });
    expect(states).toEqual({ tests: "passed", coverage: "skipped" });
    expect(task.reason).toContain("its tests only pass without the coverage instrument");
  });
});

describe.skipIf(lacks("go"))("in Go", () => {
  const fee =
    'package fee\n\nconst adult = 18\n\nfunc Fee(age int) int {\n\tif age < 0 {\n\t\tpanic("unborn")\n\t}\n\n\t// Children pay half.\n\treturn map[bool]int{true: 10}[age >= adult]\n}\n';
  const test = (from: string) =>
    goTest("func TestFee(t *testing.T) {\n\tif fee.Fee(30) != 10 {\n\t\tt.Fail()\n\t}\n}", `\n\t"${from}"`);

  it("a package is covered by the tests of another", async () => {
    const { gaps } = await covered(
      GO,
      { "fee/fee.go": fee, "fee_test.go": test("example.test/sums/fee") },
      "--mutation",
    );
    expect(gaps).toEqual(["mutant-survived fee/fee.go:6", "not-covered fee/fee.go:7", "mutant-survived fee/fee.go:11"]);
  });

  it("an `else if` has not run because the branch before it has, and the project's own profile is read", async () => {
    const chain = (limit: number) =>
      `package fee\n\nfunc Fee(age int) int {\n\tif age > 0 {\n\t\treturn 10\n\t} else if age < ${limit} {\n\t\treturn 1\n\t}\n\treturn 0\n}\n`;
    const own = '[projects."."]\nargs.go-test = ["-coverpkg=./...", "-coverprofile=.coverage"]\n';
    const base = { ...GO, "fee/fee.go": chain(-1), "fee_test.go": test("example.test/sums/fee") };
    for (const settings of ["", own]) {
      const { gaps } = await covered({ ...base, ".zero-check.toml": settings }, { "fee/fee.go": chain(-9) });
      expect(gaps).toEqual(["not-covered fee/fee.go:6"]);
    }
  });

  it("a module is covered by the tests of another, and a fault that does not compile counts for nothing", async () => {
    const goMod = `${GO["go.mod"]}require example.test/fee v0.0.0\nreplace example.test/fee => ../fee\n`;
    const base = { ...at("app", { ...GO, "go.mod": goMod }), "fee/go.mod": "module example.test/fee\n\ngo 1.22\n" };
    const joined =
      'package fee\n\nfunc Fee(age int) int {\n\tname := first + first\n\treturn len(name)\n}\n\nvar first = "adult"\n';
    const { task } = await covered(
      base,
      { "fee/fee.go": joined, "app/fee_test.go": test("example.test/fee") },
      "--mutation",
    );
    expect(task.coverage).toEqual({ lines: 2, ran: 2, mutants: { tried: 0, caught: 0, survived: 0, not_reached: 0 } });
  });
});

describe.skipIf(lacks("cargo"))("in Rust", () => {
  const fee =
    'pub fn fee(age: i32) -> i32 {\n    if age < 0 {\n        panic!("unborn");\n    }\n    // Children pay half.\n    if age >= 18 { 10 } else { 5 }\n}\n';
  const change = {
    "src/lib.rs": `${fee}\n${RUST["src/lib.rs"]}\n#[test]\nfn adult() {\n    assert_eq!(fee(30), 10);\n}\n`,
  };

  it.skipIf(lacks("zero-check-llvm-cov"))("tests in the file itself cover it, and are not counted", async () => {
    const { gaps, task } = await covered(RUST, change, "--mutation");
    expect([gaps, task.coverage.lines]).toEqual([gapsFrom("src/lib.rs", 2), 3]);
  });

  it.skipIf(lacks("zero-check-llvm-cov"))(
    "a crate with no lock file is measured again from the kept build",
    async () => {
      const folder = repository({ ...RUST, ".gitignore": "target\n" });
      write(folder, { ...change, "tests/a.rs": "#[test]\nfn child() {\n    assert_eq!(sums::fee(3), 5);\n}\n" });
      for (const round of [1, 2]) {
        const { task } = await covered(folder, {}, "--no-cache");
        expect(task.coverage, `round ${round}`).toMatchObject({ lines: 3, ran: 2 });
      }
    },
  );

  it("the copy builds the project's own crate again, and none from the registry", async () => {
    const logs = write(repository({}), { "rustc.sh": '#!/bin/sh\necho "$CARGO_PKG_NAME $2" >> "$0.log"\nexec "$@"\n' });
    const wrapper = path.join(logs, "rustc.sh");
    chmodSync(wrapper, 0o755);
    const base = { ...RUST, "Cargo.toml": `${RUST["Cargo.toml"]}\n[dependencies.itoa]\nversion = "1"\n` };
    const { gaps } = await covered(base, change, "--mutation", { RUSTC_WRAPPER: wrapper });
    expect(gaps).toContain("mutant-survived src/lib.rs:2");
    expect(readFileSync(`${wrapper}.log`, "utf8").match(/^itoa --crate-name/gm)).toHaveLength(1);
  });

  it("without LLVM's tools, every changed line is mutated", async () => {
    const { gaps, task } = await covered(RUST, change, "--mutation", { LLVM_COV: "/none" });
    expect(gaps).toEqual(["mutant-survived src/lib.rs:2", "mutant-survived src/lib.rs:6"]);
    expect(task.reason).toContain("src/lib.rs could not be measured: the Rust toolchain lacks llvm-tools");
  });
});
