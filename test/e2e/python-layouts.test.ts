import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { check } from "../support/cli.js";
import { at, PYTHON } from "../support/projects.js";
import { locked, pyproject, uv } from "../support/python.js";
import { type Files, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const CODE = "import idna\n\nVERSION = idna.__version__\n";
/** Passes only with the runtime dependency at its declared version, and the test dependency. */
const TEST = {
  "tests/test_hosts.py": 'import six\nimport hosts\n\ndef test_version():\n    assert six and hosts.VERSION == "3.6"\n',
};
const FLAT = { "hosts.py": CODE, ...TEST };
const SRC = { "src/hosts/__init__.py": CODE, ...TEST };
const NEEDS = 'dependencies = ["idna==3.6"]\n';
const backend = (name: string, module: string) =>
  `[build-system]\nrequires = ["${name}"]\nbuild-backend = "${module}"\n`;
const SETUPTOOLS = backend("setuptools", "setuptools.build_meta");
const SETUP_CFG =
  "[metadata]\nname = hosts\nversion = 1\n[options]\npy_modules = hosts\ninstall_requires =\n  idna==3.6\n[options.extras_require]\ntesting =\n  six\n[tool:pytest]\ntestpaths = tests\n";
const POETRY = `[tool.poetry]\nname = "hosts"\nversion = "1.0"\n[tool.poetry.dependencies]\npython = "^3.10"\nidna = "3.6"\n[tool.poetry.group.test.dependencies]\nsix = "^1.16"\n${backend("poetry-core", "poetry.core.masonry.api")}`;
const PIPFILE = '[packages]\nidna = "==3.6"\n[dev-packages]\nsix = "*"\n';
const GROUP = pyproject(`${NEEDS}[dependency-groups]\ntest = ["six"]`);
const fromWindows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
const ONE_PASSED = [{ status: "passed", examined: { count: 1 } }];

describe.skipIf(lacks("python3", "go")).concurrent("Python layouts", () => {
  it.each<[string, Files]>([
    [
      "requirements with an include",
      { ...FLAT, "requirements.txt": "idna==3.6\n", "requirements-dev.txt": "-r requirements.txt\nsix\n" },
    ],
    [
      "a requirements folder",
      { ...FLAT, "requirements/base.txt": "idna==3.6\n", "requirements/test.txt": fromWindows("-r base.txt\nsix\n") },
    ],
    ["a list beside the tests", { ...FLAT, "requirements.txt": "idna==3.6\n", "tests/requirements.txt": "six\n" }],
    ["UTF-16 requirements", { ...FLAT, "requirements.txt": Buffer.from(fromWindows("idna==3.6\nsix\n"), "utf16le") }],
    [
      "requirements that install the project",
      { ...SRC, "pyproject.toml": pyproject(NEEDS + SETUPTOOLS), "requirements-test.txt": "-e .\nsix\n" },
    ],
    [
      "setup.py alone",
      {
        ...SRC,
        "setup.py":
          'from setuptools import setup\nsetup(name="hosts", version="1", install_requires=["idna==3.6"], extras_require={"test": ["six"]})\n',
      },
    ],
    [
      "setup.py with tests_require",
      {
        ...SRC,
        "setup.py":
          'from setuptools import setup\nsetup(name="hosts", install_requires=["idna==3.6"], tests_require=["six"])\n',
      },
    ],
    [
      "setup.cfg from Windows",
      {
        ...FLAT,
        "setup.py": fromWindows("import setuptools\nsetuptools.setup()\n"),
        "setup.cfg": fromWindows(SETUP_CFG),
      },
    ],
    [
      "an extra, from Windows",
      {
        ...SRC,
        "pyproject.toml": fromWindows(pyproject(`${NEEDS}optional-dependencies.tests = ["six"]\n${SETUPTOOLS}`)),
      },
    ],
    [
      "a group and no build backend",
      { ...SRC, "pyproject.toml": GROUP, "docs/requirements.txt": "idna==3.7\n", "docs/conf.py": "" },
    ],
    ["tox", { ...FLAT, "pyproject.toml": pyproject(NEEDS), "tox.ini": "[testenv]\ndeps =\n    six\n    pytest\n" }],
    ["an old pytest", { ...FLAT, "requirements.txt": "idna==3.6\nsix\npytest==6.2.5\n" }],
    [
      "a lock-like list and a loose one",
      { ...FLAT, "requirements.txt": "idna==3.6\n", "test-requirements.txt": "-c requirements.txt\nsix\n" },
    ],
    ["a package that cannot be built", { ...FLAT, "other.py": "", "pyproject.toml": GROUP + SETUPTOOLS }],
    [
      "a version from git tags that the checkout lacks",
      {
        ...SRC,
        "pyproject.toml": `${GROUP.replace('version = "1.0"', 'dynamic = ["version"]')}${SETUPTOOLS.replace('"]', '", "setuptools-scm"]')}[tool.setuptools_scm]\nversion_file = "src/hosts/_version.py"\n`,
      },
    ],
    [
      "Django's settings, which only manage.py names",
      {
        "requirements.txt": "django\n",
        "manage.py": 'import os\nos.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")\n',
        "shop/__init__.py": "",
        "shop/settings.py": 'DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "db.sqlite3"}}\n',
        "shop/tests.py": "from django.test import TestCase\nclass A(TestCase):\n    def test_a(self): pass\n",
      },
    ],
    ["Poetry without a lock", { ...SRC, "pyproject.toml": fromWindows(POETRY) }],
    ["a Pipfile without a lock", { ...FLAT, Pipfile: fromWindows(PIPFILE) }],
    [
      "a unittest suite",
      {
        "requirements.txt": "",
        "app/__init__.py": "",
        "app/tests.py": "import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass\n",
      },
    ],
  ])("runs the tests with %s", async (_, files) => {
    expect((await check(files, "--checks tests")).tasks).toMatchObject(ONE_PASSED);
  });

  it.each([
    ["uv", "uv.lock", "pyproject.toml", GROUP],
    ["poetry", "poetry.lock", "pyproject.toml", POETRY],
    ["pdm", "pdm.lock", "pyproject.toml", GROUP],
    ["pipenv", "Pipfile.lock", "Pipfile", PIPFILE],
  ])(
    "installs and scans what %s locked, and reports the lock once it is stale",
    async (manager, lock, manifest, text) => {
      const folder = await locked(manager, { ...FLAT, [manifest]: text });
      const lockText = readFileSync(`${folder}/${lock}`, "utf8");
      const line = lockText.split("\n").findIndex((each) => /^name = "idna"|"idna": \{/.test(each)) + 1;
      for (const saved of [(same: string) => same, fromWindows]) {
        write(folder, { [lock]: saved(lockText), [manifest]: saved(text) });
        const { states, places } = await check(folder, "--checks deps,tests");
        expect([states.tests, places]).toEqual(["passed", [`${lock}:${line}`]]);
      }

      write(folder, { [lock]: lockText, [manifest]: text.replace("3.6", "3.7") });
      const { tasks } = await check(folder, "--checks deps,tests", { UV_FROZEN: "1" });
      const stale = { rule: "stale-lock", path: lock, message: expect.stringContaining(`${manager} lock`) };
      for (const name of [0, 1]) expect(tasks[name].findings).toContainEqual(expect.objectContaining(stale));
    },
  );

  it("checks each member of a uv workspace once", async () => {
    const build = backend("uv_build", "uv_build");
    const folder = await locked("uv", {
      "pyproject.toml": '[tool.uv.workspace]\nmembers = ["packages/*"]\n[dependency-groups]\ndev = ["six"]\n',
      ...at("packages/hosts", { ...SRC, "pyproject.toml": pyproject(NEEDS + build) }),
      ...at("packages/site", {
        ...TEST,
        "pyproject.toml": pyproject(
          'dependencies = ["hosts"]\n[tool.uv.sources]\nhosts = { workspace = true }',
          "site",
        ),
      }),
    });
    const { results, places } = await check(folder, "--checks lint,deps,tests");
    const counts = (name: string) => results.checks[name].tasks.map((task) => task.examined?.count || task.status);
    expect(counts("lint")).toEqual(["skipped", 2, 1]);
    expect(counts("tests")).toEqual(["skipped", 1, 1]);
    expect(places).toEqual([expect.stringMatching(/^uv\.lock:/)]);
  });

  it("meets a requirement on an unpublished project from the repository, and from this checkout", async () => {
    // Nobody can have published a name that is new on each run.
    const name = `hosts-${randomUUID()}`;
    const files = (code: string) => ({
      ...at("the lib", { "src/hosts/__init__.py": code, "pyproject.toml": pyproject(NEEDS + SETUPTOOLS, name) }),
      ...at("app", { ...TEST, "requirements.txt": `${name}\nsix\n` }),
    });
    const { states, places } = await check(files(CODE), "--checks deps,tests");
    expect([states.tests, places.sort()]).toEqual(["passed", ["app/requirements.txt:1", "the lib/pyproject.toml:5"]]);
    expect((await check(files('VERSION = "other"\n'), "--checks tests")).places).toEqual(["app/tests/test_hosts.py:5"]);
  });

  it("tests the code as it is now, when a local dependency is installed as a copy", async () => {
    const lib = at("lib", { "src/hosts/__init__.py": CODE, "pyproject.toml": pyproject(NEEDS + SETUPTOOLS) });
    const { folder, states } = await check({ ...lib, ...TEST, "requirements.txt": "./lib\nsix\n" }, "--checks tests");
    write(folder, { "lib/src/hosts/__init__.py": 'VERSION = "other"\n' });
    expect([states.tests, (await check(folder, "--checks tests")).states.tests]).toEqual(["passed", "failed"]);
  });

  it.each([
    ["0.13.1", '== "0.13.1"'],
    ["0.9.0", '!= "0.9.0"'],
  ])("supplies a pytest, on every run, to a package that pins pluggy %s", async (version, expected) => {
    const files = {
      "pyproject.toml": pyproject(`dependencies = ["pluggy==${version}"]\n${SETUPTOOLS}`),
      "test_pin.py": `import pluggy\n\ndef test_pin():\n    assert pluggy.__version__ ${expected}\n`,
    };
    const { folder, tasks } = await check(files, "--checks tests");
    expect(tasks).toMatchObject(ONE_PASSED);
    expect((await check(folder, "--checks tests")).tasks).toMatchObject(ONE_PASSED);
  });

  it("runs a nested project's tests once, whatever the outer testpaths say", async () => {
    const outer = { ...PYTHON, "pytest.ini": "[pytest]\ntestpaths = test_sums.py plugins/one\n" };
    const { tasks } = await check({ ...outer, ...at("plugins/one", PYTHON) }, "--checks tests");
    expect(tasks).toMatchObject([...ONE_PASSED, ...ONE_PASSED]);
  });

  it.each([
    ["uses an active virtualenv that has the dependencies", "idna==3.6", "=="],
    ["passes over an active virtualenv with other versions", "idna==3.7", "!="],
  ])("%s, and never changes it", async (_, installed, relation) => {
    const venv = temp();
    await uv(venv, "venv --allow-existing .");
    await uv(venv, `pip install --python . six ${installed}`);
    const listing = () => readdirSync(venv, { recursive: true }).sort();
    const before = listing();
    const where = `import sys\n\ndef test_where():\n    assert sys.prefix ${relation} "${venv}"\n`;
    const env = { VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv };
    const { tasks } = await check({ ...FLAT, "pyproject.toml": GROUP, "test_where.py": where }, "--checks tests", env);
    expect(tasks).toMatchObject([{ status: "passed", examined: { count: 2 } }]);
    expect(listing()).toEqual(before);
  });

  it("names the setup step when no Python is new enough", async () => {
    const { tasks } = await check({ ...FLAT, "pyproject.toml": GROUP.replace("3.10", "3.99") }, "--checks tests");
    expect(tasks).toMatchObject([{ inconclusive: true, remedy: expect.stringContaining("actions/setup-python") }]);
  });
});
