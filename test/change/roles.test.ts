import { parse } from "smol-toml";
import { describe, expect, it } from "vitest";
import { isOfTests, isTestSide } from "../../src/change/test-side.js";
import { configures, withNewDialect, withOldSections } from "../../src/change/tool-settings.js";
import { isLock, isManifest, isSource } from "../../src/projects/roles.js";
import { edit } from "../support/edits.js";

it.each([
  ["src/a.py", "source"],
  ["a.tsx", "source"],
  ["cmd/a.go", "source"],
  ["a_test.go", "source test"],
  ["pkg/test_a.py", "source test"],
  ["conftest.py", "source test"],
  ["src/a.spec.mts", "source test"],
  ["src/test-utils.ts", "source test"],
  ["vitest.config.ts", "source test"],
  ["tests/data.csv", "test"],
  ["src/__snapshots__/a.txt", "test"],
  ["pytest.ini", "test"],
  ["tests/requirements.txt", "manifest"],
  ["crates/a/Cargo.toml", "manifest"],
  ["e2e/package-lock.json", "lock"],
  ["go.sum", "lock"],
  ["Gemfile.lock", "lock"],
  ["latest.md", ""],
])("takes %s for: %s", (file, roles) => {
  const all = { source: isSource, test: isTestSide, manifest: isManifest, lock: isLock };
  expect(
    Object.keys(all)
      .filter((role) => all[role](file))
      .join(" "),
  ).toBe(roles);
});

it.each([
  ["checks.py", "def test_a():\n    one = 1\n\n    assert one\n", true],
  ["checks.py", "class A(unittest.TestCase):\n    def test_a(self): ...\n", true],
  ["checks.py", "def test_connection(host):\n    return ping(host)\n", false],
  ["checks.js", 'describe("a", () => {});\n', true],
  ["checks.js", "test(value);\n", false],
])("tells by its text whether %s holds tests: %j", (file, text, holdsTests) => {
  expect(isOfTests(edit(file, text, ""))).toBe(holdsTests);
});

describe("a tool's settings", () => {
  const project = '[project]\nname = "a"\n';

  it.each([
    [edit("pyproject.toml", project, `${project}[tool.ruff]\nexclude = ["a"]\n`), ["lint"]],
    [edit("pyproject.toml", project, `${project}[tool.pytest.ini_options]\naddopts = "-x"\n`), ["tests"]],
    [edit("pyproject.toml", project, `${project}version = "2"\n`), []],
    [edit("package.json", "{}", '{"scripts": {"a": "b"}}'), ["lint", "tests"]],
    [edit("setup.cfg", "[flake8]\n", "[flake8]\nignore = F401\n"), ["lint"]],
    [edit("notes.txt", "a", "a", ".gitleaksignore"), ["secrets"]],
    [edit("api/.semgrep/own/a.yml", "a", undefined), ["sast"]],
    [edit("../../ruff.toml", "", "a"), ["lint"]],
    [edit("a/.b/.cargo/config.toml", "", "a"), ["lint"]],
    [edit("a/my-ruff.toml", "", "a"), []],
    [edit(".gitignore", "", "a\n"), ["secrets", "lint", "sast"]],
  ])("are told in $path", (file, checks) => {
    expect((["secrets", "lint", "sast", "deps", "tests"] as const).filter((each) => configures(file, each))).toEqual(
      checks,
    );
  });

  it("go back to the base's, while the dependencies and the dialect stay new", () => {
    const older = '[project]\ndependencies = []\n[tool.ruff]\ntarget-version = "py38"\nline-length = 80\n';
    const newer = '[project]\ndependencies = ["six"]\n[tool.ruff]\ntarget-version = "py312"\nexclude = ["a"]\n';
    expect(parse(withOldSections(edit("pyproject.toml", older, newer), "lint")!)).toEqual({
      project: { dependencies: ["six"] },
      tool: { ruff: { "target-version": "py312", "line-length": 80 } },
    });
  });

  it("keep a list that only grew, and not one that shrank", () => {
    const config = (include: string[], strict: boolean, target: string) =>
      JSON.stringify({ include, compilerOptions: { strict, target } });
    const mixed = (include: string[]) =>
      JSON.parse(
        withNewDialect(
          edit("tsconfig.json", config(["a", "b"], true, "es5"), config(include, false, "es2022")),
          "lint",
        )!,
      );
    expect(mixed(["a", "b", "c"])).toEqual(JSON.parse(config(["a", "b", "c"], true, "es2022")));
    expect(mixed(["a"]).include).toEqual(["a", "b"]);
  });
});
