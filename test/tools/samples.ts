// For each tool, a project that it passes and a change that it must flag. scripts/record.ts records both.
import { GO, goTest, NODE, nodeTest, packageJson, PYPROJECT, PYTHON, RUST } from "../support/projects.js";
import * as java from "../support/java.js";
import { type Files, inventedToken } from "../support/sandbox.js";

interface Sample {
  tool: string;
  /** Where one tool stands for several programs. */
  name?: string;
  clean: Files;
  flawed: Files;
  /** What the clean project's report shows. */
  examined: number;
  /** The one finding in the flawed project. */
  finding: { rule: string; path: string; line?: number };
}

const using = (name: string, range: string, more = {}) => ({
  "package.json": packageJson({ devDependencies: { [name]: range }, ...more }),
  "a.js": "export const one = 1;\n",
});
const DEBUGGER = { "a.js": "export const one = 1;\ndebugger;\n" };
const runner = (name: string, range: string, test: string): Sample => ({
  tool: "test-script",
  name,
  clean: {
    ...using(name, range, { type: "commonjs", scripts: { test } }),
    "a.js": undefined,
    "a.test.js": 'it("a", () => {});\n',
  },
  flawed: { "a.test.js": 'it("a", () => {\n  throw new Error("too small");\n});\n' },
  examined: 1,
  finding: { rule: "test-failed", path: "a.test.js", line: 2 },
});
export const COMPONENT_SETTINGS = {
  compilerOptions: { module: "esnext", moduleResolution: "bundler", skipLibCheck: true },
};
const component = (tool: string, packages: object, file: string, text: string): Sample => ({
  tool,
  clean: {
    "package.json": packageJson({ devDependencies: { ...packages, typescript: "5" } }),
    "tsconfig.json": JSON.stringify({ ...COMPONENT_SETTINGS, include: ["src"] }),
    [file]: text,
  },
  flawed: { [file]: text.replace("= 1", '= ""') },
  examined: 1,
  finding: { rule: "TS2322", path: file, line: 2 },
});
const junit = (inside: string) => `<testsuite><testcase name="a">${inside}</testcase></testsuite>`;

/** A checker that the project chose by these files, and its one finding in a.py. */
const ofPython = (tool: string, chosen: Files, text: string, rule: string, examined = 1): Sample => ({
  tool,
  clean: { "pyproject.toml": PYPROJECT, "a.py": '"""A."""\n', ...chosen },
  flawed: { "a.py": text },
  examined,
  finding: { rule, path: "a.py", line: 2 },
});
const MISTYPED = '"""A."""\nN: int = ""\n';
const UNTIDY = "M = 1\nN =  1\n";
export const workflow = (step: string) =>
  `on: issues\npermissions: {}\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: ${step}\n`;
const ofWorkflows = (tool: string, settings: Files, rule: string): Sample => ({
  tool,
  clean: { ".github/workflows/a.yml": workflow("echo"), ...settings },
  flawed: { ".github/workflows/a.yml": workflow('echo "${{ github.event.issue.title }}"') },
  examined: 1,
  finding: { rule, path: ".github/workflows/a.yml", line: 7 },
});
const ofJava = (tool: string, project: Files, withCheckstyle: Files): Sample[] => [
  {
    tool: "java-lint",
    name: `${tool}-lint`,
    clean: { ...project, ...withCheckstyle, [java.CHECKSTYLE_RULES]: java.checkstyleRules() },
    flawed: { [`${java.MAIN}/A.java`]: java.javaClass("A", "void f() { ; }") },
    examined: 2,
    finding: { rule: "EmptyStatement", path: `${java.MAIN}/A.java`, line: 4 },
  },
  {
    tool: "java-test",
    name: `${tool}-test`,
    clean: project,
    flawed: { [java.SUMS]: java.sums("a - b") },
    examined: 1,
    finding: { rule: "test-failed", path: java.SUMS_TEST, line: 8 },
  },
];

export const SAMPLES: Sample[] = [
  {
    tool: "gitleaks",
    clean: { "a.txt": "four\n" },
    flawed: { "a.txt": `\n${inventedToken()}\n` },
    examined: 5,
    finding: { rule: "github-pat", path: "a.txt", line: 2 },
  },
  {
    tool: "ruff",
    clean: PYTHON,
    flawed: { "a.py": "\nimport os\n" },
    examined: 2,
    finding: { rule: "F401", path: "a.py", line: 2 },
  },
  ofPython("flake8", { ".flake8": "[flake8]\n" }, '"""A."""\nimport os\n', "F401"),
  ofPython("pylint", { pylintrc: "[MAIN]\n" }, '"""A."""\nprint(none)\n', "undefined-variable"),
  ofPython("mypy", { "mypy.ini": "[mypy]\n" }, MISTYPED, "assignment"),
  ofPython("pyright", { "pyrightconfig.json": "{}" }, MISTYPED, "reportAssignmentType"),
  ofPython("ty", { "ty.toml": "" }, MISTYPED, "invalid-assignment"),
  ofPython("ruff-format", { "ruff.toml": "[format]\n" }, UNTIDY, "format"),
  ofPython("black", { "pyproject.toml": `${PYPROJECT}[tool.black]\n` }, UNTIDY, "format"),
  {
    tool: "prettier",
    clean: using("prettier", "3", { scripts: { lint: "prettier --check *.js" } }),
    flawed: { "a.js": "export const  one = 1;\n" },
    examined: 1,
    finding: { rule: "format", path: "a.js" },
  },
  {
    tool: "gofmt",
    clean: { ...GO, Makefile: 'fmt-check:\n\ttest -z "$$(gofmt -l .)"\n' },
    flawed: { "a.go": "package  sums\n" },
    examined: 2,
    finding: { rule: "format", path: "a.go" },
  },
  {
    tool: "rustfmt",
    clean: { ...RUST, "rustfmt.toml": "" },
    flawed: {
      "src/lib.rs": RUST["src/lib.rs"].replace(
        "pub fn total(a: i32, b: i32) -> i32 {",
        "pub fn total(\n    a: i32,\n    b: i32,\n) -> i32 {",
      ),
    },
    examined: 1,
    finding: { rule: "format", path: "src/lib.rs", line: 1 },
  },
  {
    tool: "shellcheck",
    clean: { ".shellcheckrc": "", "a.sh": '#!/bin/sh\necho "$1"\n' },
    flawed: { "a.sh": "#!/bin/sh\necho $1\n" },
    examined: 1,
    finding: { rule: "SC2086", path: "a.sh", line: 2 },
  },
  {
    tool: "hadolint",
    clean: { ".hadolint.yaml": "ignored: []\n", Dockerfile: "FROM debian:12\nEXPOSE 80\n" },
    flawed: { Dockerfile: "FROM debian:12\nEXPOSE 99999\n" },
    examined: 1,
    finding: { rule: "DL3011", path: "Dockerfile", line: 2 },
  },
  ofWorkflows("actionlint", { ".github/actionlint.yaml": "" }, "expression"),
  ofWorkflows("zizmor", { "zizmor.yml": "rules: {}\n" }, "template-injection"),
  {
    tool: "go-vet",
    clean: GO,
    flawed: { "a.go": "package sums\n\nfunc f(n int) { n = n }\n" },
    examined: 2,
    finding: { rule: "assign", path: "a.go", line: 3 },
  },
  {
    tool: "golangci-lint",
    clean: { ...GO, ".golangci.yml": 'version: "2"\n' },
    flawed: { "a.go": "package sums\n\nfunc f() {}\n" },
    examined: 2,
    finding: { rule: "unused", path: "a.go", line: 3 },
  },
  {
    tool: "eslint",
    clean: { ...using("eslint", "9"), "eslint.config.js": 'export default [{ rules: { "no-debugger": 2 } }];' },
    flawed: DEBUGGER,
    examined: 1,
    finding: { rule: "no-debugger", path: "a.js", line: 2 },
  },
  {
    tool: "biome",
    clean: using("@biomejs/biome", "2"),
    flawed: DEBUGGER,
    examined: 2,
    finding: { rule: "lint/suspicious/noDebugger", path: "a.js", line: 2 },
  },
  {
    tool: "biome",
    clean: using("@biomejs/biome", "1.9.4"),
    flawed: DEBUGGER,
    examined: 2,
    finding: { rule: "lint/suspicious/noDebugger", path: "a.js", line: 2 },
  },
  {
    tool: "oxlint",
    clean: using("oxlint", "1"),
    flawed: DEBUGGER,
    examined: 1,
    finding: { rule: "eslint(no-debugger)", path: "a.js", line: 2 },
  },
  {
    tool: "tsc",
    clean: {
      ...using("typescript", "6.0.3"),
      "tsconfig.json": '{"compilerOptions":{"lib":["es5"]}}',
      "b.ts": "export {};\n",
    },
    flawed: { "b.ts": '\nexport const n: number = "";\n' },
    examined: 1,
    finding: { rule: "TS2322", path: "b.ts", line: 2 },
  },
  component(
    "svelte-check",
    { svelte: "5", "svelte-check": "4" },
    "src/a.svelte",
    '<script lang="ts">\nconst n: number = 1;\n</script>\n{n}\n',
  ),
  component(
    "astro-check",
    { astro: "5", "@astrojs/check": "0.9" },
    "src/pages/a.astro",
    "---\nconst n: number = 1;\n---\n{n}\n",
  ),
  {
    tool: "clippy",
    clean: { ...RUST, "Cargo.toml": `${RUST["Cargo.toml"]}[lints.clippy]\nall = "deny"\n` },
    flawed: { "src/lib.rs": "pub fn one() -> i32 {\n    return 1;\n}\n" },
    examined: 1,
    finding: { rule: "clippy::needless_return", path: "src/lib.rs", line: 2 },
  },
  {
    tool: "semgrep",
    clean: PYTHON,
    flawed: { "a.py": "import ssl\nssl._create_unverified_context()\n" },
    examined: 2,
    finding: { rule: "python-tls-verification-off", path: "a.py", line: 2 },
  },
  {
    tool: "osv-scanner",
    clean: { "requirements.txt": "six==1.17.0\n" },
    flawed: { "requirements.txt": "six==1.17.0\nidna==3.6\n" },
    examined: 1,
    finding: { rule: "MADE-UP-1", path: "requirements.txt", line: 2 },
  },
  {
    tool: "pytest",
    clean: PYTHON,
    flawed: { "test_a.py": "def test_a():\n    assert 1 == 2\n" },
    examined: 1,
    finding: { rule: "test-failed", path: "test_a.py", line: 2 },
  },
  {
    tool: "go-test",
    clean: GO,
    flawed: { "a_test.go": goTest('func TestA(t *testing.T) { t.Fatal("wrong") }') },
    examined: 1,
    finding: { rule: "test-failed", path: "a_test.go", line: 7 },
  },
  runner("vitest", "4", "vitest --globals"),
  runner("jest", "30", "jest"),
  runner("mocha", "11", "mocha a.test.js"),
  {
    tool: "test-script",
    name: "node:test",
    clean: NODE,
    flawed: { "a.test.js": nodeTest('test("a", () => assert.fail());') },
    examined: 1,
    finding: { rule: "test-failed", path: "a.test.js", line: 3 },
  },
  {
    tool: "cargo-test",
    clean: RUST,
    flawed: { "tests/a.rs": '#[test]\nfn a() { panic!("wrong") }\n' },
    examined: 1,
    finding: { rule: "test-failed", path: "tests/a.rs", line: 2 },
  },
  ...ofJava("maven", java.MAVEN, { "pom.xml": java.pom({ plugins: java.checkstylePlugin() }) }),
  ...ofJava("gradle", java.GRADLE, { "build.gradle": java.checkstyleScript() }),
  {
    tool: "fixtures",
    clean: { ".zero-check.toml": '[intent]\nfixtures = ["a.md"]\n', "a.md": "```console\n$ echo 5\n5\n```\n" },
    flawed: { "a.md": "```console\n$ echo 5\n6\n```\n" },
    examined: 1,
    finding: { rule: "fixture-differs", path: "a.md", line: 3 },
  },
  {
    tool: "custom",
    clean: {
      ".zero-check.toml": '[[commands]]\nname = "mine"\ncheck = "tests"\nrun = "cp made out.xml"\nreport = "out.xml"\n',
      made: junit(""),
      "a.c": "",
    },
    flawed: { made: junit("<failure>a.c:2: wrong</failure>") },
    examined: 1,
    finding: { rule: "test-failed", path: "a.c", line: 2 },
  },
];
