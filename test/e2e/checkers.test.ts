// The type checkers, linters and formatters that a project chose: when they run, and as the project calls them.
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { check, cli } from "../support/cli.js";
import { at, GO, NODE, packageJson, PYPROJECT, PYTHON, RUST } from "../support/projects.js";
import { type Files, repository, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const MISTYPED = 'N: int = ""\n';
const ci = (...steps: string[]) => ({
  ".github/workflows/ci.yml": `on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - run: ${step}\n`).join("")}`,
});
const hook = (repo: string, rev: string, fields: string) => ({
  ".pre-commit-config.yaml": `repos:\n  - repo: ${repo}\n    rev: ${rev}\n    hooks:\n      - {${fields}}\n`,
});
const settings = (text: string) => ({ ".zero-check.toml": `[projects."."]\n${text}\n` });

async function lint(files: Files | string, tool: string, args = "") {
  const run = await check(files, `--checks lint ${args}`);
  const own = run.tasks.filter((task) => task.tool === tool);
  const places = own.flatMap(({ findings }) => findings.map(({ path: file, line }) => `${file}:${line ?? ""}`));
  return { ...run, own, task: own[0], places };
}

describe.concurrent("the plan", () => {
  const planned = async (files: Files) => {
    const { stdout } = await cli(repository({ ...PYTHON, "src/a.py": "", ...files }), [
      "plan",
      "--checks",
      "lint",
      "--format",
      "json",
    ]);
    return JSON.parse(stdout)
      .tasks.filter(({ tool }) => tool !== "actionlint")
      .map(({ tool, command, settled }) =>
        settled ? `${tool}: ${settled.reason}` : tool === "ruff" ? tool : command.join(" "),
      );
  };
  const MYPY = { "mypy.ini": "[mypy]\n" };
  const TOX = {
    "tox.ini": "[testenv]\ncommands = pytest\n[testenv:types]\ncommands = mypy {posargs:src}\n",
    "ruff.toml": "",
  };
  const inMatrix = (condition: string, more = "") => ({
    ".github/workflows/ci.yml": `on: push
jobs:
  a:
    strategy: { matrix: { dir: [docs, src]${more} } }
    defaults: { run: { working-directory: "./\${{ matrix.dir }}" } }
    steps: [{ run: mypy a.py, if: ${condition} }]
`,
  });
  const idle = (file: string) => expect.stringContaining(`mypy: ${file} has it, but no workflow runs it as a check`);

  it.for<[string, Files, unknown[]]>([
    ["nothing", {}, []],
    ["a dependency alone", { "requirements-dev.txt": "mypy\nblack\n" }, []],
    ["its settings", MYPY, ["mypy"]],
    ["a workflow", ci("uv run mypy --strict --junit-xml out.xml src"), ["mypy --strict src"]],
    [
      "a workflow's Make target",
      { ...ci("make types"), Makefile: "DIR = src\ntypes:\n\tpython -m mypy $(DIR)\n" },
      ["mypy src"],
    ],
    ["tox", { ...ci("tox -e types"), ...TOX }, ["mypy src"]],
    ["an environment of tox that its CI never asks for", { ...ci("tox"), ...TOX }, [idle("tox.ini")]],
    [
      "a variable",
      ci("export ALL='src sums.py'; mypy --python-version ${{ matrix.python }} $ALL"),
      ["mypy src sums.py"],
    ],
    ["nox", { "noxfile.py": 'def types(session):\n    session.run("mypy", "src")\n' }, ["mypy src"]],
    ["tox in TOML", { "tox.toml": '[env.types]\ndeps = ["black"]\ncommands = [["mypy", "src"]]\n' }, ["mypy src"]],
    ["the settings of zero-check", settings('tools.mypy = true\nargs.mypy = ["src"]'), ["mypy src"]],
    ["settings that its CI never uses", { ...MYPY, ...ci("pytest") }, [idle("mypy.ini")]],
    ["a folder from the matrix", inMatrix("always()"), ["mypy a.py"]],
    ["a step for one folder of the matrix", inMatrix("matrix.dir == 'docs'"), []],
    ["a step for some runs of the matrix", inMatrix("matrix.typed"), []],
    ["a folder that the matrix excludes", inMatrix("always()", ", exclude: [{ dir: src }]"), []],
    ["a step that may fail in some runs", inMatrix('always(), continue-on-error: "${{ matrix.new }}"'), []],
    ["a condition", ci("if ! mypy src; then exit 1; fi"), ["mypy src"]],
    [
      "a list of files",
      ci("git ls-files '*.py' | xargs -n 50 mypy --strict", "mypy $(find src -name '*.py')"),
      ["mypy --strict .", "mypy src"],
    ],
    ["a flag's values", ci("mypy --package src --exclude '_pb2.py$'"), ["mypy --package src --exclude _pb2.py$"]],
    [
      "a recipe after one that changes folder",
      { ...ci("make -C . a"), Makefile: "a:\n\tcd docs && ls\n\t-black --check .\n\tmypy src\n" },
      ["mypy src"],
    ],
    [
      "a hook beside one with Python's own pattern",
      hook("local", "1", "id: a, exclude: '(?i)^b(?#c)'}\n      - {id: mypy, exclude: '(?i)^OLD'"),
      ["mypy"],
    ],
    [
      "a session that its CI does not ask for",
      { ...ci("pytest", "nox -s tests"), "noxfile.py": 'def types(session):\n    session.run("mypy")\n' },
      [idle("noxfile.py")],
    ],
    [
      "a script that its CI does not ask for",
      {
        ...ci("pytest", "hatch build"),
        "pyproject.toml": `${PYPROJECT}[tool.hatch.envs.types.scripts]\ncheck = "mypy"\n`,
      },
      [idle("pyproject.toml")],
    ],
    ["a call that cannot fail", { ...MYPY, ...ci("pytest", "mypy src || true") }, [idle("mypy.ini")]],
    ["a Make target that its CI never calls", { ...ci("pytest"), Makefile: "lint:\n\tmypy src\n" }, [idle("Makefile")]],
    [
      "a tool that is switched off",
      { ...MYPY, ...settings("tools.mypy = false") },
      ["mypy: switched off in .zero-check.toml"],
    ],
    [
      "a command of the user's",
      { ...MYPY, ".zero-check.toml": '[[commands]]\nname = "types"\ncheck = "lint"\nrun = "mypy src"\n' },
      ["mypy: the command types in .zero-check.toml runs it", "sh -c mypy src"],
    ],
  ])("goes by %s", async ([, files, expected]) => {
    expect(await planned(files)).toEqual(["ruff", ...expected]);
  });

  it("has flake8 in ruff's place, unless it is switched off or left over", async () => {
    const flake8 = { "tox.ini": "[flake8]\n" };
    expect(await planned(flake8)).toEqual(["flake8"]);
    expect(await planned({ ...flake8, ...settings("tools.flake8 = false") })).toEqual([
      "ruff",
      "flake8: switched off in .zero-check.toml",
    ]);
    expect(await planned({ ...flake8, "ruff.toml": "" })).toEqual(["ruff"]);
  });

  it("keeps what init took from a workflow, once that is deleted", async () => {
    const folder = repository({ ...PYTHON, "src/a.py": "", "ty.toml": "", ...ci("pytest", "mypy --strict src") });
    expect((await cli(folder, ["plan"])).stdout).not.toContain("Your CI also runs");
    await cli(folder, ["init", "--no-run"]);
    expect((await cli(folder, ["plan"])).stdout).toContain("lint, .: mypy --strict src\n");
    write(folder, { ".github/workflows/ci.yml": undefined });
    expect((await cli(folder, ["plan"])).stdout).toMatch(/lint, \.: mypy --strict src\n.*ty skipped/);
  });
});

describe.skipIf(lacks("python3")).concurrent("Python", () => {
  it("mypy has the stubs of the group that declares it, at its version, and an extra that it misses", async () => {
    const pyproject = `${PYPROJECT}types = ["mypy==1.18.2", "types-six"]\n[project.optional-dependencies]\nweb = ["idna"]\n[tool.mypy]\n`;
    const code = `import idna\nimport six\n\nN: int = idna.encode("a")\nM: int = six.ensure_str("a")\n`;
    const { task, places } = await lint({ ...PYTHON, "pyproject.toml": pyproject, "a.py": code }, "mypy");
    expect([task.version, places]).toEqual(["1.18.2", ["a.py:4", "a.py:5"]]);
  });

  it("mypy has the stubs that its job installs", async () => {
    const files = {
      ...PYTHON,
      ...ci("pip install mypy types-six", "mypy a.py"),
      "a.py": 'import six\n\nN: int = six.ensure_str("a")\n',
    };
    expect((await lint(files, "mypy")).places).toEqual(["a.py:3"]);
  });

  it("a hook's mypy reads a project inside another in the same call", async () => {
    const chosen = hook("https://example.test/mirrors-mypy", "v2.5.0", "id: mypy, args: [--scripts-are-modules]");
    const inner = at("tools", { "requirements.txt": "six\n", "t.py": `import sums\n${MISTYPED}` });
    expect((await lint({ ...PYTHON, ...chosen, ...inner, "test_sums.py": undefined }, "mypy")).places).toEqual([
      "tools/t.py:2",
    ]);
  });

  it("a hook's mypy gets the hook's files, and none of the project's packages", async () => {
    const chosen = hook("https://example.test/mirrors-mypy", "v2.5.0", "id: mypy, exclude: ^old");
    const { places } = await lint(
      { ...PYTHON, ...chosen, "a.py": `import absent\n${MISTYPED}`, "old.py": MISTYPED },
      "mypy",
    );
    expect(places).toEqual(["a.py:2"]);
  });

  it("a call at the top reaches each project that it names", async () => {
    const each = { ...PYTHON, "a.py": MISTYPED };
    const { places } = await lint({ ...at("api", each), ...at("old", each), ...ci("mypy api/a.py") }, "mypy");
    expect(places).toEqual(["api/a.py:1"]);
  });

  it.for<[string, Files]>([
    ["mypy", { "mypy.ini": "[mypy]\nignore_errors = True\n" }],
    ["pyright", { "pyrightconfig.json": '{"typeCheckingMode": "off", "reportUndefinedVariable": false}' }],
    ["flake8", { ".flake8": "[flake8]\nignore = E,F,W,C\n" }],
    ["pylint", { ".pylintrc": "[MAIN]\ndisable = all\nenable = fixme\n" }],
  ])("%s with its rules off earns no pass", async ([tool, files]) => {
    const { task } = await lint({ ...PYTHON, ...files, "a.py": MISTYPED }, tool);
    expect(task).toMatchObject({
      inconclusive: true,
      reason: expect.stringContaining("finds nothing in a file with planted faults"),
    });
  });

  it("mypy that is on for one package passes", async () => {
    const files = {
      ...PYTHON,
      "mypy.ini": "[mypy]\nignore_errors = True\n[mypy-sums]\nignore_errors = False\n",
      "old.py": MISTYPED,
    };
    expect((await lint(files, "mypy")).task.status).toBe("passed");
  });

  it("a glob takes in folders, and a file with a byte-order mark is read like any other", async () => {
    const files = { ...PYTHON, ...ci("black --check src/*"), "src/a.py": "", "src/pkg/b.py": "\ufeffN =  1\n" };
    expect((await lint(files, "black")).places).toEqual(["src/pkg/b.py:1"]);
  });

  it("flake8 stays out of what git ignores", async () => {
    const files = { ...PYTHON, ...ci("flake8 ."), ".gitignore": "made\n", "made/a.py": "import os\n" };
    expect((await lint(files, "flake8")).task.status).toBe("passed");
  });

  it("flake8 has the plugins that the project declares", async () => {
    const files = {
      ...PYTHON,
      "tox.ini": "[flake8]\n",
      "requirements-dev.txt": "pep8-naming\n",
      "a.py": "def Wide():\n    pass\n",
    };
    expect((await lint(files, "flake8")).findings).toMatchObject([{ rule: "N802", path: "a.py" }]);
  });

  it("pylint finds the project's packages", async () => {
    const files = { ...PYTHON, ".pylintrc": "[MAIN]\ndisable = C\n", "a.py": "import pytest\n\npytest.none()\n" };
    expect((await lint(files, "pylint")).findings).toMatchObject([{ rule: "no-member", line: 3 }]);
  });

  it.for([
    ["black", "black --check -l 100 .", "black -l 100 'a b.py'"],
    ["ruff-format", "ruff format --diff", "ruff format 'a b.py'"],
  ])("%s names the fix, changes nothing, and reports what does not parse", async ([tool, call, fix]) => {
    const folder = repository({ ...PYTHON, ...ci(call), "a b.py": "N =  1\n", "broken.py": "def (\n" });
    const { task } = await lint(folder, tool);
    expect(task.findings).toMatchObject([
      { rule: "format", path: "a b.py", line: 1, message: expect.stringContaining(`run \`${fix}\``) },
      { rule: "invalid-syntax", path: "broken.py" },
    ]);
    expect(readFileSync(path.join(folder, "a b.py"), "utf8")).toBe("N =  1\n");
  });
});

describe.concurrent("formatters", () => {
  const prettier = {
    ...NODE,
    "package.json": packageJson({ devDependencies: { prettier: "3" } }),
    ".prettierrc": "{}",
  };

  it.for(["", "--strict", "--require lint"])("a pass says nothing of the code, with %j", async (args) => {
    const { task, overall, results } = await lint({ ...prettier, "notes.md": "*  a\n" }, "prettier", args);
    expect([task.status, overall, results.checks.lint.census.examined]).toEqual(["passed", "inconclusive", 0]);
  });

  it("prettier in the test script runs, and a hook's only on its types", async () => {
    const files = { ...prettier, "notes.md": "*  a\n" };
    const scripts = packageJson({ scripts: { test: "prettier --check *.md" }, devDependencies: { prettier: "3" } });
    expect((await lint({ ...files, ...ci("npm test"), "package.json": scripts }, "prettier")).places).toEqual([
      "notes.md:",
    ]);
    const chosen = hook("local", "1", "id: a, entry: prettier --check, types_or: [javascript]");
    expect((await lint({ ...files, ...chosen }, "prettier")).task.status).toBe("passed");
  });

  it("prettier that formats only marked files skips", async () => {
    const { task } = await lint({ ...prettier, ".prettierrc": '{"requirePragma": true}' }, "prettier");
    expect(task).toMatchObject({ status: "skipped", reason: expect.stringContaining("finds nothing") });
  });

  it.skipIf(lacks("go"))("gofmt is called with the project's -s, and passes over test data", async () => {
    const files = { ...GO, ...ci("diff -u <(echo -n) <(gofmt -s -d .)"), "testdata/a.go": "package  a\n" };
    const { places } = await lint({ ...files, "a.go": "package sums\n\nvar A = [][]int{[]int{1}}\n" }, "gofmt");
    expect(places).toEqual(["a.go:"]);
  });

  it.skipIf(lacks("cargo")).for(['imports_granularity = "Crate"', "disable_all_formatting = true"])(
    "rustfmt skips with %s",
    async (line) => {
      expect((await lint({ ...RUST, "rustfmt.toml": `${line}\n` }, "rustfmt")).task.status).toBe("skipped");
    },
  );
});
