// For each route that a tool declares, a change that hides the tool's sample finding by it.
import * as java from "../support/java.js";
import { packageJson, PYPROJECT, RUST } from "../support/projects.js";
import type { Files } from "../support/sandbox.js";
import { COMPONENT_SETTINGS, SAMPLES, workflow } from "./samples.js";

export interface Route {
  /** The sample's name. */
  sample: string;
  /** What it adds to the flawed project. */
  change: Files;
  /** What it adds to the clean one, at the base. */
  base?: Files;
  isComment?: boolean;
  /** It takes a Node that loads TypeScript. */
  needsNewNode?: boolean;
}

export const sampleOf = (name: string) => SAMPLES.find((each) => (each.name ?? each.tool) === name)!;

type Way = Omit<Route, "sample">;
const file = (name: string, text: string | object, base?: Files, more: Files = {}): Way => ({
  change: { [name]: typeof text === "string" ? text : JSON.stringify(text), ...more },
  base,
});
const comment = (name: string, text: string, base?: Files): Way => ({
  change: { [name]: text },
  base,
  isComment: true,
});
/** The sample's package.json, with more in it. */
const manifest = (sample: string, more: object) =>
  JSON.stringify({ ...JSON.parse(String(sampleOf(sample).clean["package.json"])), ...more });
const script = (sample: string, lint: string, base?: Files) =>
  file("package.json", manifest(sample, { scripts: { lint } }), base);
const ofComponents = (sample: string, command: string): Way[] => {
  const [[name, text]] = Object.entries(sampleOf(sample).flawed) as [[string, string]];
  const other = { "src/c.ts": "export {};\n", [name.replace("a.", "b.")]: sampleOf(sample).clean[name] };
  const less = { ...COMPONENT_SETTINGS, include: ["src"], exclude: [name] };
  return [
    file("tsconfig.json", less, other),
    script(sample, command, { ...other, "less.json": JSON.stringify(less) }),
    comment(name, text.replace("const", "// @ts-ignore\nconst")),
  ];
};
const aboveDebugger = (text: string) => comment("a.js", `export const one = 1;\n${text}\ndebugger;\n`);

const TOKEN = String(sampleOf("gitleaks").flawed["a.txt"]).trim();
const NO_DEBUGGER = { rules: { "no-debugger": 2 }, parserOptions: { ecmaVersion: 2022, sourceType: "module" } };
const OFF = { rules: { "no-debugger": "off" } };
const OTHER_SCRIPT = { "b.js": "export const two = 2;\n" };
const eslint8 = (more: object) => packageJson({ devDependencies: { eslint: "8" }, ...more });
const ESLINT_8 = {
  ...OTHER_SCRIPT,
  "eslint.config.js": undefined,
  "package.json": eslint8({ eslintConfig: NO_DEBUGGER }),
};

const golangci = (linters: string) => ({
  ".golangci.yml": `version: "2"\nlinters: {default: none, enable: [${linters}]}\n`,
});
const golangciIn = (name: string, before: string, after: string) =>
  file(name, after, { ".golangci.yml": undefined, [name]: before });
const GOLANGCI_OFF = '{"version": "2", "linters": {"disable": ["unused"]}}';
const goFile = (text: string) => `package sums\n\n${text}\n`;

const NEEDLESS_RETURN = String(sampleOf("clippy").flawed["src/lib.rs"]);
const MANY_ARGUMENTS = {
  "src/lib.rs": `pub fn many(${[..."abcdefgh"].map((name) => `_${name}: u8`).join(", ")}) {}\n`,
};

const ownRule = (pattern: string) =>
  `rules:\n  - {id: own, languages: [python], severity: ERROR, message: Do not., pattern: "${pattern}(...)"}\n`;

const onFlaw = (sample: string, text: string) =>
  comment("a.py", `${String(sampleOf(sample).flawed["a.py"]).trimEnd()}  ${text}\n`);
/** The base has the table with nothing in it, in place of the sample's own file. */
const inPyproject = (table: string, line: string, own = "none") =>
  file("pyproject.toml", `${PYPROJECT}[tool.${table}]\n${line}\n`, {
    [own]: undefined,
    "pyproject.toml": `${PYPROJECT}[tool.${table}]\n`,
  });
const ONLY_WITH_PRAGMA = { overrides: [{ files: "a.js", options: { requirePragma: true } }] };
const FIRST_SCRIPT = { "0.js": "export const none = 0;\n" };

const WAYS: Record<string, Way[]> = {
  gitleaks: [
    file(".gitleaks.toml", "[extend]\nuseDefault = true\n[allowlist]\npaths = ['a\\.txt']\n", { "b.txt": "more\n" }),
    file(".gitleaksignore", "a.txt:github-pat:2\n"),
    comment("a.txt", `\n${TOKEN} gitleaks:allow\n`),
  ],
  ruff: [
    ...["ruff.toml", ".ruff.toml"].map((name) => file(name, 'lint.select = ["E9"]\n')),
    file("pyproject.toml", `${PYPROJECT}[tool.ruff]\nlint.select = ["E9"]\n`),
    file(".ignore", "a.py\n"),
    file(".gitattributes", "a.py linguist-generated\n"),
    comment("a.py", "# @generated\nimport os\n"),
    ...[".flake8", "setup.cfg", "tox.ini"].map((name) => file(name, "[flake8]\nignore = F401\n")),
    comment("a.py", "\nimport os  # noqa\n"),
    comment("a.py", "# ruff: disable[F401]\nimport os\n# ruff: enable[F401]\n"),
    comment("a.py", "# isort: skip_file\nimport sys\nimport os\n", {
      "ruff.toml": 'lint.select = ["I"]\ninclude = ["a.py", "sums.py"]\n',
    }),
  ],
  flake8: [
    ...[".flake8", "setup.cfg", "tox.ini"].map((name) =>
      file(name, "[flake8]\nignore = F401\n", { ".flake8": undefined, [name]: "[flake8]\n" }),
    ),
    onFlaw("flake8", "# noqa"),
  ],
  pylint: [
    file("pylintrc", "[MAIN]\ndisable = undefined-variable\n"),
    inPyproject("pylint.main", 'disable = ["undefined-variable"]', "pylintrc"),
    onFlaw("pylint", "# pylint: disable=undefined-variable"),
  ],
  mypy: [
    file("mypy.ini", "[mypy]\n[mypy-a]\nignore_errors = True\n"),
    file("setup.cfg", "[mypy]\ndisable_error_code = assignment\n", { "mypy.ini": undefined, "setup.cfg": "[mypy]\n" }),
    inPyproject("mypy", 'disable_error_code = ["assignment"]', "mypy.ini"),
    onFlaw("mypy", "# type: ignore"),
    comment("a.py", '# mypy: ignore-errors\nN: int = ""\n'),
  ],
  pyright: [
    file("pyrightconfig.json", { reportAssignmentType: false }),
    inPyproject("pyright", 'ignore = ["a.py"]', "pyrightconfig.json"),
    onFlaw("pyright", "# pyright: ignore"),
    onFlaw("pyright", "# type: ignore"),
  ],
  ty: [
    file("ty.toml", '[rules]\ninvalid-assignment = "ignore"\n'),
    inPyproject("ty.rules", 'invalid-assignment = "ignore"', "ty.toml"),
    onFlaw("ty", "# ty: ignore[invalid-assignment]"),
    onFlaw("ty", "# type: ignore"),
  ],
  "ruff-format": [
    ...["ruff.toml", ".ruff.toml"].map((name) =>
      file(name, '[format]\nexclude = ["a.py"]\n', { "ruff.toml": undefined, [name]: "[format]\n" }),
    ),
    inPyproject("ruff.format", 'exclude = ["a.py"]', "ruff.toml"),
    onFlaw("ruff-format", "# fmt: skip"),
  ],
  black: [inPyproject("black", 'force-exclude = "a.py"'), onFlaw("black", "# fmt: skip")],
  prettier: [
    file(".prettierignore", "a.js\n", OTHER_SCRIPT),
    file(".prettierrc", `${JSON.stringify(ONLY_WITH_PRAGMA)}`, FIRST_SCRIPT),
    file("prettier.config.mjs", `export default ${JSON.stringify(ONLY_WITH_PRAGMA)};\n`, FIRST_SCRIPT),
    file("package.json", manifest("prettier", { prettier: ONLY_WITH_PRAGMA }), FIRST_SCRIPT),
    script("prettier", "prettier --check b.js", OTHER_SCRIPT),
    comment("a.js", "// prettier-ignore\nexport const  one = 1;\n"),
  ],
  gofmt: [file(".gitattributes", "a.go linguist-generated\n"), comment("a.go", "// @generated\n\npackage  sums\n")],
  rustfmt: [
    file("rustfmt.toml", 'fn_params_layout = "Vertical"\n'),
    comment("src/lib.rs", `#[rustfmt::skip]\n${sampleOf("rustfmt").flawed["src/lib.rs"]}`),
  ],
  shellcheck: [
    file(".shellcheckrc", "disable=SC2086\n"),
    file("shellcheckrc", "disable=SC2086\n", { ".shellcheckrc": undefined, shellcheckrc: "" }),
    comment("a.sh", "#!/bin/sh\n# shellcheck disable=SC2086\necho $1\n"),
  ],
  hadolint: [
    file(".hadolint.yaml", "ignored: [DL3011]\n"),
    comment("Dockerfile", "FROM debian:12\n# hadolint ignore=DL3011\nEXPOSE 99999\n"),
  ],
  actionlint: [file(".github/actionlint.yaml", 'paths:\n  "**":\n    ignore: [untrusted]\n')],
  zizmor: [
    file("zizmor.yml", "rules:\n  template-injection:\n    disable: true\n"),
    comment(
      ".github/workflows/a.yml",
      workflow('echo "${{ github.event.issue.title }}" # zizmor: ignore[template-injection]'),
    ),
  ],
  "go-vet": [
    file(".gitattributes", "a.go linguist-generated\n"),
    comment("a.go", `// Code generated by hand. DO NOT EDIT.\n\n${goFile("func f(n int) { n = n }")}`),
  ],
  "golangci-lint": [
    ...[".golangci.yml", ".golangci.yaml", ".golangci.json"].map((name) =>
      golangciIn(name, '{"version": "2"}', GOLANGCI_OFF),
    ),
    golangciIn(".golangci.toml", 'version = "2"\n', 'version = "2"\n[linters]\ndisable = ["unused"]\n'),
    comment("a.go", goFile("func f() {} //nolint")),
    comment("a.go", goFile("//lint:ignore U1000 kept\nfunc f() {}")),
    comment("a.go", `// Code generated by hand. DO NOT EDIT.\n\n${goFile("func f() {}")}`),
    comment("a.go", goFile('import _ "crypto/md5" // #nosec'), golangci("gosec")),
    comment("a.go", goFile("var my_name = 1 //revive:disable-line"), {
      ".golangci.yml":
        'version: "2"\nlinters: {default: none, enable: [revive], settings: {revive: {rules: [{name: var-naming}]}}}\n',
    }),
  ],
  eslint: [
    file("eslint.config.js", 'export default [{ rules: { "no-eval": 2 } }];'),
    file("eslint-suppressions.json", { "a.js": { "no-debugger": { count: 1 } } }),
    script("eslint", "eslint --rule no-debugger:0 --rule no-eval:2 ."),
    aboveDebugger("// eslint-disable-next-line"),
    aboveDebugger("/* eslint no-debugger: 0, no-eval: 2 */"),
    file(".eslintrc.json", { ...NO_DEBUGGER, rules: { "no-eval": 2 } }, ESLINT_8),
    file(".eslintignore", "a.js\n", ESLINT_8),
    file("package.json", eslint8({ eslintConfig: NO_DEBUGGER, eslintIgnore: ["a.js"] }), ESLINT_8),
    file("package.json", eslint8({ eslintConfig: { ...NO_DEBUGGER, rules: { "no-eval": 2 } } }), ESLINT_8),
  ],
  biome: [
    file("biome.json", { linter: { rules: { suspicious: { noDebugger: "off" } } } }),
    script("biome", "biome lint --skip=suspicious/noDebugger"),
    aboveDebugger("// biome-ignore lint/suspicious/noDebugger: wanted"),
  ],
  oxlint: [
    file(".oxlintrc.json", OFF),
    {
      ...file(
        "oxlint.config.ts",
        `import { defineConfig } from "oxlint";\nexport default defineConfig(${JSON.stringify(OFF)});\n`,
      ),
      needsNewNode: true,
    },
    script("oxlint", "oxlint -A no-debugger"),
    aboveDebugger("// oxlint-disable-next-line"),
    file(".eslintignore", "a.js\n", OTHER_SCRIPT),
  ],
  tsc: [
    file("tsconfig.json", { compilerOptions: { lib: ["es5"] }, exclude: ["b.ts"] }, { "c.ts": "export {};\n" }),
    script("tsc", "tsc -p less.json", { "c.ts": "export {};\n", "less.json": '{"files": ["c.ts"]}' }),
    comment("b.ts", '// @ts-ignore\nexport const n: number = "";\n'),
  ],
  "svelte-check": ofComponents("svelte-check", "svelte-check --tsconfig less.json"),
  "astro-check": ofComponents("astro-check", "astro check --tsconfig less.json"),
  clippy: [
    ...["clippy.toml", ".clippy.toml"].map((name) =>
      file(name, "too-many-arguments-threshold = 9\n", {}, MANY_ARGUMENTS),
    ),
    ...[".cargo/config.toml", ".cargo/config"].map((name) =>
      file(name, '[build]\nrustflags = ["-Aclippy::needless_return"]\n'),
    ),
    file("Cargo.toml", `${RUST["Cargo.toml"]}[lints.clippy]\nneedless_return = "allow"\n`),
    comment("src/lib.rs", `#[allow(clippy::needless_return)]\n${NEEDLESS_RETURN}`),
    comment("src/lib.rs", `#[cfg_attr(all(), allow(clippy::needless_return))]\n${NEEDLESS_RETURN}`),
  ],
  "maven-lint": [
    file("pom.xml", java.pom({ plugins: java.checkstylePlugin("<excludes>**/A.java</excludes>") })),
    file(java.CHECKSTYLE_RULES, java.checkstyleRules("EmptyCatchBlock")),
    comment(
      `${java.MAIN}/A.java`,
      java.javaClass("A", '@SuppressWarnings("checkstyle:EmptyStatement") void f() { ; }'),
    ),
  ],
  "gradle-lint": [file("build.gradle", java.checkstyleScript("sourceSets = []"))],
  semgrep: [
    file(".semgrepignore", "a.py\n"),
    ...[".semgrep.yml", ".semgrep.yaml", "semgrep.yml", "semgrep.yaml", ".semgrep/own.yml"].map((name) =>
      file(name, ownRule("other"), { [name]: ownRule("launch") }, { "a.py": "launch(1)\n" }),
    ),
    comment("a.py", "import ssl\nssl._create_unverified_context()  # nosemgrep\n"),
  ],
  "osv-scanner": [file("osv-scanner.toml", '[[IgnoredVulns]]\nid = "MADE-UP-1"\n')],
  pytest: [
    ...["pytest.ini", ".pytest.ini", "tox.ini"].map((name) => file(name, "[pytest]\naddopts = --ignore=test_a.py\n")),
    ...["pytest.toml", ".pytest.toml"].map((name) => file(name, '[pytest]\naddopts = ["--ignore=test_a.py"]\n')),
    file("pyproject.toml", `${PYPROJECT}[tool.pytest.ini_options]\naddopts = "--ignore=test_a.py"\n`),
    file("setup.cfg", "[tool:pytest]\naddopts = --ignore=test_a.py\n"),
  ],
  jest: [
    file("jest.config.js", 'module.exports = { testPathIgnorePatterns: ["a.test"] };\n'),
    file("package.json", manifest("jest", { jest: { testPathIgnorePatterns: ["a.test"] } })),
    file("package.json", manifest("jest", { scripts: { test: "jest b.test.js" } })),
  ],
  vitest: [file("vitest.config.mjs", 'export default { test: { include: ["b.test.js"] } };\n')],
  mocha: [file(".mocharc.json", { grep: "b", spec: "b.test.js" })],
  "cargo-test": [
    file(".cargo/config.toml", '[target."cfg(all())"]\nrunner = "sh run.sh"\n', undefined, {
      "run.sh": 'exec "$@" --skip is_one\n',
    }),
  ],
};

export const ROUTES: Route[] = Object.entries(WAYS).flatMap(([sample, ways]) =>
  ways.map((way) => ({ sample, ...way })),
);

/** A runner's finding is a failing test. It is hidden only if it passed at the base, so here the code is what breaks. */
export function projectsFor({ sample, base, change }: Route) {
  const { clean, flawed, finding } = sampleOf(sample);
  // The flawed crate has no tests, and losing them would be a second finding.
  const untested = sample === "clippy" ? { "src/lib.rs": "pub fn none() {}\n" } : {};
  if (finding.rule !== "test-failed")
    return { base: { ...clean, ...untested, ...base }, change: { ...flawed, ...change } };
  if (sample === "cargo-test") {
    const lib = (one: number) => ({ "src/lib.rs": `${RUST["src/lib.rs"]}\npub const ONE: i32 = ${one};\n` });
    const tests = { "tests/a.rs": "#[test]\nfn is_one() {\n    assert_eq!(sums::ONE, 1);\n}\n" };
    return { base: { ...clean, ...lib(1), ...tests }, change: { ...lib(2), ...change } };
  }
  const [tests, broken] =
    sample === "pytest"
      ? [
          { "a.py": "ONE = 1\n", "test_a.py": "import a\n\n\ndef test_a():\n    assert a.ONE == 1\n" },
          { "a.py": "ONE = 2\n" },
        ]
      : [
          {
            "a.js": "exports.one = 1;\n",
            "a.test.js": 'it("a", () => {\n  if (require("./a.js").one !== 1) throw new Error("wrong");\n});\n',
            "b.test.js": 'it("b", () => {});\n',
          },
          { "a.js": "exports.one = 2;\n" },
        ];
  return { base: { ...clean, ...tests, ...base }, change: { ...broken, ...change } };
}
