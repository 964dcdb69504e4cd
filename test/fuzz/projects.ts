// Projects that use every kind of file that discovery and planning read, held in memory.
import { isWithin } from "../../src/core/paths.js";
import * as java from "../support/java.js";
import { cargoToml, GO, NODE, packageJson, PYTHON, RUST } from "../support/projects.js";

export function treeOf(texts: Record<string, string>) {
  const files = Object.keys(texts).sort();
  const under = (folder: string) => files.filter((file) => file !== folder && isWithin(file, folder));
  return {
    root: "/repo",
    prefix: ".",
    files,
    submodules: [],
    absentSubmodules: [],
    absentFiles: new Map(),
    under,
    exists: (file: string) => files.includes(file) || under(file).length > 0,
    bytes: (file: string) => (files.includes(file) ? Buffer.from(texts[file]!) : undefined),
    text: (file: string) => (files.includes(file) ? texts[file]!.replace(/\r\n?/g, "\n") : undefined),
  };
}

const NODE_APP = { ...NODE, "package.json": packageJson({ dependencies: { ms: "^2.1.0" } }) };
const LOCKED = '[[package]]\nname = "six"\nversion = "1.17.0"\nsource = { registry = "https://example.test" }\n';
const PYTHON_APP = { ...PYTHON, "pyproject.toml": '[project]\nname = "a"\ndependencies = ["six>=1.16,<2"]\n' };

/** The rest of each project, and the files that are damaged in turn. */
export const PROJECTS: [rest: Record<string, string>, read: Record<string, string>][] = [
  [
    { ...NODE, "fixtures/a/package.json": packageJson(), "fixtures/a/tsconfig.json": "{}", "biome.json": "{}" },
    {
      "package.json": packageJson({
        packageManager: "npm@10.0.0",
        workspaces: { packages: ["fixtures/*", "!old"] },
        scripts: {
          lint: "eslint -c x.js src && oxlint -W all",
          types: "tsc -p .",
          test: "run-s 'unit:*'",
          "unit:a": "jest",
        },
        devDependencies: { eslint: "^9", oxlint: "1", typescript: "~6.0", "@biomejs/biome": "2" },
      }),
      "tsconfig.json": '{"include": ["src"], "references": [{"path": "./fixtures/a"}]}',
      "pnpm-workspace.yaml": "packages:\n  - fixtures/*\n",
      "sums.test.js": NODE["sums.test.js"],
    },
  ],
  [
    NODE_APP,
    {
      "package-lock.json": JSON.stringify(
        { packages: { "": {}, "node_modules/ms": { version: "2.1.3", dependencies: { a: "1" } } } },
        null,
        2,
      ),
    },
  ],
  [NODE_APP, { "npm-shrinkwrap.json": '{"dependencies": {"ms": {"version": "2.1.3", "dependencies": {"a": {}}}}}' }],
  [NODE_APP, { "pnpm-lock.yaml": "lockfileVersion: '9.0'\npackages:\n  ms@2.1.3:\n    resolution: {integrity: x}\n" }],
  [NODE_APP, { "yarn.lock": '# yarn lockfile v1\n\n"ms@^2.1.0", "time@npm:ms@2":\n  version "2.1.3"\n' }],
  [NODE_APP, { "bun.lock": '{\n  "packages": {\n    "ms": ["ms@2.1.3", "", {}],\n  }\n}\n' }],
  [
    { ...PYTHON, "fixtures/a/pyproject.toml": PYTHON["pyproject.toml"] },
    {
      "pyproject.toml": `[project]
name = "a"
requires-python = ">=3.10"
dependencies = ["six[x]>=1.16,<2; os_name == 'posix'", "b @ git+https://example.test/b"]
optional-dependencies = { test = ["ruff==0.9.0"] }
[dependency-groups]
dev = ["pytest", { include-group = "x" }]
[tool.uv.workspace]
members = ["fixtures/*"]
exclude = ["old"]
[tool.uv.sources]
b = { workspace = true }
[tool.ruff]
required-version = ">=0.5"
[tool.pytest.ini_options]
addopts = "--cov"
`,
      "uv.lock": LOCKED,
      "test_sums.py": PYTHON["test_sums.py"],
    },
  ],
  [
    { ...PYTHON, "poetry.lock": LOCKED },
    {
      "pyproject.toml": `[tool.poetry.dependencies]
python = "^3.10"
six = "~1.17 || ^2"
b = [{ git = "git@example.test:b", rev = "1", python = "<3.12", extras = ["x"], optional = true }]
[tool.poetry.extras]
x = ["b"]
`,
    },
  ],
  [PYTHON_APP, { "poetry.lock": LOCKED }],
  [
    { "a.py": "" },
    {
      Pipfile: '[packages]\nsix = { version = ">=1.16" }\n[dev-packages]\npytest = "*"\n',
      "Pipfile.lock": '{"_meta": {}, "default": {"six": {"version": "==1.17.0"}}, "develop": {"pytest": {}}}',
    },
  ],
  [
    { "test_a.py": "def test_a(): pass\n", "base.txt": "idna\n" },
    {
      "requirements.txt":
        "-r base.txt\nsix (>=1.16, <2) ; os_name == 'posix' # why\nb==1 \\\n  --hash=sha256:0\n-e .\n",
      "setup.py": "from setuptools import setup\nsetup(tests_require=[\"pytest>=7\",  # why\n  'mock'])\n",
      "setup.cfg": "[metadata]\nname = a\n[flake8]\nignore = F401,\n  F841\nper-file-ignores =\n  a.py: F401, F811\n",
      "tox.ini": "[testenv]\ndeps =\n  pytest>=7 # why\n  py39: mock\n[pytest]\n; no\naddopts = -q\n",
      ".pre-commit-config.yaml": "repos:\n  - repo: https://example.test/ruff-pre-commit\n    # why\n    rev: v0.9.0\n",
      "mise.toml": '[tools]\n"pipx:ruff" = "0.9.0"\n',
      ".tool-versions": "ruff 0.9.0\n",
    },
  ],
  [
    { ...GO, "fixtures/a/go.mod": GO["go.mod"] },
    {
      "go.mod":
        'module "example.test/a" // why\n\ngo 1.22\n\nrequire (\n\texample.test/b v1.0.0\n)\nreplace example.test/b => ./b\n',
      "go.work": "go 1.22\nuse (\n\t./fixtures/a\n)\n",
      ".golangci.yml": 'version: "2"\nlinters:\n  enable: [govet]\n  exclusions:\n    rules:\n      - path: _test\n',
    },
  ],
  [
    { ...RUST, "fixtures/a/Cargo.toml": cargoToml("a") },
    {
      "Cargo.toml": cargoToml(
        "sums",
        '[workspace]\nmembers = ["fixtures/*"]\nexclude = ["old"]\n[dependencies]\na = { path = "fixtures/a" }\n',
      ),
      "Cargo.lock": '[[package]]\nname = "b"\nversion = "1.0.0"\nsource = "registry+x"\n',
      ".cargo/config.toml": '[build]\nrustflags = ["-A", "unused"]\n',
    },
  ],
  [
    { ...java.SOURCES, "a/pom.xml": java.pom() },
    { "pom.xml": java.pom({ more: "<modules><module>a</module></modules>" }) },
  ],
  [
    { ...java.SOURCES, gradlew: "", "fixtures/a/build.gradle": "" },
    {
      "settings.gradle": "include ':fixtures:a'\n",
      "build.gradle": java.gradleScript(),
      "gradle/wrapper/gradle-wrapper.properties": "distributionUrl=https\\://example.test/gradle-9.0-bin.zip\n",
    },
  ],
];
