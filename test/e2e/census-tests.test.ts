// What each runner passes over, and what the census makes of it.
import { describe, expect, it } from "vitest";
import { census, saying } from "../support/census.js";
import { withPackages } from "../support/node-modules.js";
import { cargoToml, GO, goTest, packageJson, PYPROJECT, PYTHON, RUST } from "../support/projects.js";
import { commit, type Files } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

type Case = [title: string, files: Files, overall: string, fate: "leftOut" | "missed", file: string, reason: string];

function accounts(make: (files: Files) => string | Files, cases: Case[]) {
  it.each(cases)("accounts for %s", async (_, files, overall, fate, file, reason) => {
    const run = await census(make(files), "tests");
    expect([run.overall, run[fate]]).toEqual([overall, { [file]: saying(reason) }]);
  });
}

describe.skipIf(lacks("python3")).concurrent("pytest", () => {
  const FAILING = "def test_wrong():\n    assert 1 == 2\n";
  const options = (text: string) => ({ "pyproject.toml": `${PYPROJECT}[tool.pytest.ini_options]\n${text}\n` });
  const PATHS = options('testpaths = ["test_sums.py"]');
  const MARKED = {
    ...options("addopts = \"-m 'not slow'\""),
    "test_b.py": `import pytest\n@pytest.mark.slow\n${FAILING}`,
  };

  accounts(
    (files) => ({ ...PYTHON, ...files }),
    [
      [
        "a file outside testpaths",
        { ...PATHS, "more/test_b.py": FAILING },
        "inconclusive",
        "missed",
        "more/test_b.py",
        "testpaths",
      ],
      [
        "a suite outside them",
        { ...PATHS, "e2e/test_b.py": FAILING },
        "passed",
        "leftOut",
        "e2e/test_b.py",
        "a suite outside",
      ],
      ["a marker", MARKED, "passed", "leftOut", "test_b.py", "not slow"],
      [
        "a file that conftest.py ignores",
        { "conftest.py": 'collect_ignore = ["test_b.py"]\n', "test_b.py": FAILING },
        "passed",
        "leftOut",
        "test_b.py",
        "ignored by",
      ],
      [
        "a misnamed file",
        { "tests/sums_tests.py": FAILING },
        "inconclusive",
        "missed",
        "tests/sums_tests.py",
        "does not match",
      ],
    ],
  );

  it("runs the tests in a folder named build", async () => {
    expect((await census({ ...PYTHON, "tests/build/test_b.py": FAILING }, "tests")).places).toEqual([
      "tests/build/test_b.py:2",
    ]);
  });

  it.each(["pytest==8.3.5", "pytest"])("fails a coroutine that %s never awaits", async (pytest) => {
    const files = {
      "requirements.txt": `${pytest}\n`,
      "test_a.py": "def test_a():\n    pass\n\n\nasync def test_b():\n    pass\n",
    };
    const { overall, findings } = await census(files, "tests");
    expect([overall, findings]).toMatchObject(["failed", [{ path: "test_a.py", message: saying("test_b") }]]);
  });

  it("names the module for want of which tests skip", async () => {
    const { skips } = await census(
      { ...PYTHON, "test_b.py": `import pytest\npytest.importorskip("absent_driver")\n${FAILING}` },
      "tests",
    );
    expect(skips).toMatchObject([{ count: 1, missing: "absent_driver" }]);
  });
});

describe.skipIf(lacks("go")).concurrent("go test", () => {
  const FAILING = goTest("func TestWrong(t *testing.T) { t.Fatal() }");

  accounts(
    (files) => ({ ...GO, ...files }),
    [
      [
        "a tag",
        { "b_test.go": `//go:build integration\n\n${FAILING}` },
        "passed",
        "leftOut",
        "b_test.go",
        "`integration`",
      ],
      ["another system", { "b_plan9_test.go": FAILING }, "passed", "leftOut", "b_plan9_test.go", "another system"],
      ["a misnamed file", { "b_tests.go": FAILING }, "inconclusive", "missed", "b_tests.go", "_test.go"],
    ],
  );

  it("names the program for want of which a test skips", async () => {
    const body =
      'func TestB(t *testing.T) {\n\tif _, err := exec.LookPath("absent-tool"); err != nil {\n\t\tt.Skip(err)\n\t}\n}';
    const { skips } = await census({ ...GO, "b_test.go": goTest(body, '\n\t"os/exec"') }, "tests");
    expect(skips).toMatchObject([{ count: 1, missing: "absent-tool" }]);
  });
});

describe.skipIf(lacks("cargo")).concurrent("cargo test", () => {
  const FAILING = "#[test]\nfn wrong() {\n    panic!();\n}\n";
  const FEATURE = {
    "Cargo.toml": cargoToml("sums", "[features]\nextra = []\n"),
    "tests/b.rs": `#![cfg(feature = "extra")]\n${FAILING}`,
  };

  accounts(
    (files) => ({ ...RUST, ...files }),
    [
      ["a feature", FEATURE, "passed", "leftOut", "tests/b.rs", "extra"],
      ["a module that nothing declares", { "src/b.rs": FAILING }, "inconclusive", "missed", "src/b.rs", "mod"],
    ],
  );
});

it.skipIf(lacks("npm"))("counts a file of mocha's that asserts as it loads", async () => {
  const files = {
    "package.json": packageJson({ scripts: { test: "mocha" }, devDependencies: { mocha: "10" } }),
    "test/a.js": 'it("a", () => {});\n',
    "test/b.js": 'describe("b", () => {});\n',
  };
  expect(await census(files, "tests")).toMatchObject({ overall: "passed", examined: 2 });
});

describe.skipIf(lacks("npm"))("vitest", () => {
  const installed = withPackages("vitest@3");
  const vitest = (body: string) => `import { expect, test } from "vitest";\ntest("a", () => { ${body} });\n`;
  const project = (files: Files, test = "vitest run") =>
    installed({
      "package.json": packageJson({ scripts: { test }, devDependencies: { vitest: "3" } }),
      "src/a.test.js": vitest("expect(1).toBe(1)"),
      ...files,
    });
  const settings = (text: string) => ({
    "vitest.config.js": `export default { test: { ${text} } };\n`,
    "lib/b.test.js": vitest("expect(1).toBe(2)"),
  });

  accounts(project, [
    [
      "a file outside `include`",
      settings('include: ["src/**"]'),
      "inconclusive",
      "missed",
      "lib/b.test.js",
      "does not take it in",
    ],
    [
      "one in `exclude`",
      settings('exclude: ["lib/**", "node_modules"]'),
      "passed",
      "leftOut",
      "lib/b.test.js",
      "vitest.config.js",
    ],
  ]);

  it("leaves a project of the runner's to the script that runs them all", async () => {
    const projects = '["src", "lib"].map((name) => ({ test: { name, include: [`${name}/**`] } }))';
    const scripts = { test: "vitest run --project src", all: "vitest run" };
    const files = {
      ...settings(`projects: ${projects}`),
      "package.json": packageJson({ scripts, devDependencies: { vitest: "3" } }),
    };
    expect(await census(project(files), "tests")).toMatchObject({
      overall: "passed",
      leftOut: { "lib/b.test.js": saying("script all") },
    });
  });

  it("runs every file, where the script asks for the changed ones", async () => {
    const folder = project({ "b.test.js": vitest("expect(1).toBe(2)") }, "vitest run --changed HEAD~1");
    commit(folder, { "src/a.test.js": vitest("expect(2).toBe(2)") });
    expect((await census(folder, "tests")).places).toEqual(["b.test.js:2"]);
  });
});
