import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { check, cli, spawned } from "../support/cli.js";
import { init, onlyAdds } from "../support/init.js";
import { at, PYPROJECT, PYTHON } from "../support/projects.js";
import { uv } from "../support/python.js";
import { temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const ASKED = ["env", "app_env", ".venv", "venv", "node_modules", "build", "dist", ".git"];
const REPORTER = `import json
def pytest_configure(config):
    print(json.dumps({"file": str(config.inipath), "root": str(config.rootpath), "markers": config.getini("markers"), "skips": config.getini("norecursedirs")}))
`;

describe.skipIf(lacks("python3")).concurrent("pytest's boundary", () => {
  const rig = write(temp(), { "reporter.py": REPORTER });
  let defaults: string[];

  /** What the real pytest makes of the settings, and the tests that it collects. */
  async function pytest(folder: string) {
    const args = ["-m", "pytest", "-p", "reporter", "-p", "no:cacheprovider", "--collect-only", "-q"];
    const run = await spawned(path.join(rig, "venv/bin/python"), args, folder, {
      PYTHONPATH: rig,
      PYTHONDONTWRITEBYTECODE: "1",
    });
    expect(run.stdout, run.stderr).toMatch(/^\{/);
    return { ...JSON.parse(run.stdout.split("\n")[0]), tests: run.stdout.match(/^\S+::\S+/gm) };
  }

  beforeAll(async () => {
    await uv(rig, "venv --quiet venv");
    await uv(rig, "pip install --quiet --python venv pytest>=9,<10");
    defaults = (await pytest(temp())).skips;
  });

  const toml = (more: string, top = "") => ["pyproject.toml", `${top}${PYPROJECT}\n${more}`];
  test.each([
    toml('[tool.pytest.ini_options] # ours\nmarkers = [\n  "kept",\n] # why\n\n# of ruff\n[tool.ruff]\n'),
    toml('[tool.pytest.ini_options]\r\nnorecursedirs = [\r\n  "mine" # why\r\n]\r\nmarkers = ["kept"]'),
    toml("[tool.pytest.ini_options]\nnorecursedirs = 'mine dist'\nmarkers = ['kept']\n"),
    toml('[tool.pytest]\nmarkers = ["kept"]\nnorecursedirs = ["mine",]\n'),
    toml('[tool.pytest]\nmarkers = ["kept"]\n'),
    toml('[tool.pytest]\nini_options.markers = ["kept"]\n'),
    toml('[tool]\npytest = { ini_options = { markers = ["kept"] } }\n'),
    toml("", 'tool.pytest.ini_options.markers = ["kept"]\n'),
    ["pytest.toml", '[pytest]\nmarkers = ["kept"]'],
    ["pytest.ini", "[pytest]\r\nmarkers =\r\n    kept\r\n"],
    ["tox.ini", "[pytest]\nnorecursedirs =\n  mine\n; why\nmarkers = kept\n\n[testenv]\ncommands = pytest\n"],
    ["setup.cfg", "[tool:pytest]\nmarkers = kept\nnorecursedirs: mine\n[flake8]\nmax-line-length = 99\n"],
  ])("joins the settings in %s (%#)", async (file, before) => {
    const run = await init({ ...PYTHON, [file]: before }, "--no-workflow");
    expect(run.changed, run.stdout).toEqual([file]);
    expect(onlyAdds(before, run.read(file))).toBe(true);
    expect(run.read(file).match(/# Keeps pytest out/g)).toHaveLength(1);
    const seen = await pytest(write(run.folder, { "app_env/test_stray.py": "def test_stray(): pass\n" }));
    expect(seen).toMatchObject({ file: path.join(run.folder, file), tests: ["test_sums.py::test_total"] });
    expect(seen.markers).toContain("kept");
    expect(seen.skips.toSorted()).toEqual(
      [...new Set([...ASKED, ...defaults, ...(before.includes("mine") ? ["mine"] : [])])].sort(),
    );
  });

  test("goes to the parent whose settings a nested project inherits", async () => {
    const run = await init(
      { "tox.ini": "[pytest]\nmarkers = kept\n", ...at("a", PYTHON), ...at("b", PYTHON) },
      "--no-workflow",
    );
    expect(run.changed).toEqual(["tox.ini"]);
    expect(await pytest(path.join(run.folder, "a"))).toMatchObject({
      markers: expect.arrayContaining(["kept"]),
      skips: expect.arrayContaining(ASKED),
    });
  });

  test.each([
    toml('[tool.pytest.ini_options]\ntestpaths = ["test_sums.py"]\n'),
    ["pytest.ini", "[pytest]\ntestpaths = test_sums.py\n"],
  ])("is not written where the testpaths of %s names only files", async (file, text) => {
    const run = await init({ ...PYTHON, [file]: text }, "--no-workflow");
    expect(run.changed).toEqual([]);
    const seen = await pytest(write(run.folder, { "app_env/test_stray.py": "def test_stray(): pass\n" }));
    expect(seen.tests).toEqual(["test_sums.py::test_total"]);
    expect((await init({ ...PYTHON, [file]: text.replace("test_sums.py", ".") }, "--no-workflow")).changed).toEqual([
      file,
    ]);
  });

  test("is not written where the inherited settings lie outside the folder", async () => {
    const run = await init({ "pytest.ini": "", ...at("a", PYTHON) }, "a --no-workflow");
    expect(run).toMatchObject({ changed: [], stdout: expect.stringContaining("outside the folder") });
  });

  test("moves no project's root where there were no settings", async () => {
    const listed = { "requirements.txt": "", "test_a.py": "def test_a(): pass\n" };
    const run = await init(
      { ...at("a", PYTHON), ...at("a/inner", PYTHON), ...at("a/listed", listed), ...at("b", listed) },
      "--no-workflow",
    );
    expect(run.changed).toEqual(["a/inner/pyproject.toml", "a/pyproject.toml", "b/pytest.ini"]);
    for (const [folder, root] of Object.entries({ "a/inner": "a/inner", "a/listed": "a", b: "b" }))
      expect(await pytest(path.join(run.folder, folder))).toMatchObject({
        root: path.join(run.folder, root),
        skips: expect.arrayContaining(ASKED),
      });
  });

  test("hides no test that ran, from pytest or from zero-check", async () => {
    const unit =
      "import unittest\n\n\nclass Case(unittest.TestCase):\n    def test_it(self):\n        self.assertTrue(1)\n";
    const files = {
      ...PYTHON,
      "pyproject.toml": `\ufeff${PYPROJECT}`,
      "tests/env/test_env.py": "def test_env(): pass\n",
      "shop/tests.py": unit,
    };
    const run = await init(files, "--no-workflow");
    expect(run.stdout).toContain("env is left out of norecursedirs, because it would hide tests/env/test_env.py");
    expect(run.read("pyproject.toml")).toMatch(/^\ufeff\[project\][^]*app_env/);
    expect((await check(run.folder, "--checks tests")).results.checks.tests.reason).toBe("3 tests passed");
  });

  test.each([
    ['python_files = ["test_*.py", "check_*.py"]', "env/check_a.py", "def test_a(): pass\n"],
    ['addopts = "--doctest-modules"', "env/a.py", '"""\n>>> 1 + 1\n2\n"""\n'],
  ])("hides no test that %s brings in", async (setting, file, text) => {
    const settings = `${PYPROJECT}[tool.pytest.ini_options]\n${setting}\n`;
    const run = await init({ ...PYTHON, "pyproject.toml": settings, [file]: text }, "--no-workflow");
    expect(run.stdout).toContain(`it would hide ${file}`);
    expect((await check(run.folder, "--checks tests")).results.checks.tests.reason).toBe("2 tests passed");
  });

  test("is printed as it is written", async () => {
    const printed = (await cli(temp(), ["init", "--print-pytest"])).stdout;
    expect(printed).toMatch(/^\[tool\.pytest\.ini_options\]\n# .*\nnorecursedirs/);
    expect((await init(PYTHON, "--no-workflow")).read("pyproject.toml")).toBe(`${PYPROJECT}\n${printed}`);
  });
});
