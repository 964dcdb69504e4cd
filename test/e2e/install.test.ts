import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { PINS } from "../../src/programs/pins.js";
import { cached } from "../support/cached.js";
import { check } from "../support/cli.js";
import { GO, PYPROJECT, PYTHON } from "../support/projects.js";
import { serving } from "../support/releases.js";
import { type Files, pathWith, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const first = (folder: string) => ({ PATH: `${folder}${path.delimiter}${process.env.PATH}` });
const OLDER = "0.14.0";

describe.skipIf(lacks("python3", "go")).concurrent("installing tools", () => {
  it("refuses a release with another checksum, and builds the tool instead", async () => {
    const asked: unknown[] = [];
    const { tasks } = await serving(
      (request, response) => response.end(String(asked.push(request.url))),
      (url) =>
        check({ "notes.txt": "Notes\n" }, "--checks secrets", {
          ZERO_CHECK_INSTALL: "auto",
          ZERO_CHECK_RELEASE_MIRROR: url,
          ZERO_CHECK_CACHE_DIR: temp(),
          PATH: pathWith("go", "git"),
        }),
    );
    expect(asked).toEqual([expect.stringContaining(`/gitleaks/gitleaks/releases/download/v${PINS.gitleaks.version}/`)]);
    expect(tasks).toMatchObject([{ status: "passed", version: PINS.gitleaks.version }]);
  });

  it.each([
    ["auto", 1],
    ["registries", 0],
  ])("with install %s and no Go, asks for the release %i times and names the setup step", async (mode, times) => {
    let asked = 0;
    const cache = temp();
    const { tasks } = await serving(
      (_, response) => response.writeHead(404).end(String((asked += 1))),
      (url) =>
        check({ "notes.txt": "Notes\n" }, `--checks secrets --install ${mode}`, {
          ZERO_CHECK_RELEASE_MIRROR: url,
          ZERO_CHECK_CACHE_DIR: cache,
          PATH: pathWith("git"),
        }),
    );
    expect(asked).toBe(times);
    expect(tasks).toMatchObject([{ inconclusive: true, remedy: expect.stringContaining("actions/setup-go") }]);
    expect(readdirSync(`${cache}/tools`)).toEqual([]);
  });

  it("keeps only the program of a tool that it builds", async () => {
    const [cache, home] = [temp(), temp()];
    const workflow =
      "on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: echo ${{ github.nothing }}\n";
    const files = {
      ".github/workflows/a.yml": workflow,
      ".zero-check.toml": '[projects."."]\ntools = { actionlint = true, zizmor = false }\n',
    };
    const env = {
      ZERO_CHECK_CACHE_DIR: cache,
      GOCACHE: undefined,
      GOMODCACHE: undefined,
      GOPATH: home,
      PATH: pathWith("go", "git"),
    };
    const { tasks } = await check(files, "--checks lint", env);
    expect(tasks.find(({ tool }) => tool === "actionlint")).toMatchObject({ status: "failed" });
    expect(readdirSync(`${cache}/work`).filter((name) => name.startsWith("go-build"))).toEqual([]);
    expect(existsSync(`${home}/pkg/mod`)).toBe(false);
  });

  it("installs semgrep's libraries only once the project has rules of its own", async () => {
    const env = { ZERO_CHECK_CACHE_DIR: temp(), PATH: `${path.dirname(cached("uv"))}:${process.env.PATH}` };
    const installed = () =>
      readdirSync(`${env.ZERO_CHECK_CACHE_DIR}/tools`).filter((name) => /^semgrep.*ready/.test(name));
    const files = { ...PYTHON, "fetch.py": 'import requests\n\nrequests.get("https://a.test", verify=False)\n' };
    expect((await check(files, "--checks sast", env)).tasks).toMatchObject([{ status: "failed" }]);
    expect(installed()).toEqual([expect.stringContaining("-bare-")]);
    const rule =
      "rules:\n  - { id: mine, pattern: requests.get(...), message: No, languages: [python], severity: ERROR }\n";
    const { tasks } = await check({ ...files, ".semgrep.yml": rule }, "--checks sast", env);
    expect(tasks[0].findings.map(({ rule }) => rule)).toContain("mine");
    expect(installed()).toHaveLength(2);
  });

  it("names the setup step for a module when Go is missing", async () => {
    const { tasks } = await check(GO, "--checks lint,tests", { PATH: pathWith("git") });
    const task = { inconclusive: true, remedy: expect.stringContaining("actions/setup-go") };
    expect(tasks).toMatchObject([task, task]);
  });

  it("lets two runs race on an empty cache, and keeps one copy of only what they need", async () => {
    const env = { ZERO_CHECK_CACHE_DIR: temp() };
    const runs = await Promise.all([1, 2].map(() => check(PYTHON, "--checks lint,tests", env)));
    expect(runs.map((run) => run.overall)).toEqual(["passed", "passed"]);
    const kept = (shelf: string) =>
      readdirSync(`${env.ZERO_CHECK_CACHE_DIR}/${shelf}`).filter((name) => !name.endsWith(".ready"));
    expect(kept("tools").filter((name) => !/^(ruff|uv)-/.test(name))).toEqual([]);
    expect(new Set(kept("tools").map((name) => name.split("-")[0])).size).toBe(kept("tools").length);
    expect(kept("environments")).toHaveLength(1);
  });

  const UNUSED = { "extra.py": "import os\n" };
  it.each<[string, string, Files]>([
    ["a dependency group", OLDER, { "pyproject.toml": PYPROJECT.replace('"pytest"', `"ruff==${OLDER}"`) }],
    ["required-version", OLDER, { "ruff.toml": `required-version = "${OLDER}"\n` }],
    ["a requirements file", "0.1.15", { "requirements-dev.txt": "ruff==0.1.15\n" }],
    [
      "pre-commit",
      "0.4.10",
      {
        ".pre-commit-config.yaml": "repos:\n  - repo: https://github.com/astral-sh/ruff-pre-commit\n    rev: v0.4.10\n",
      },
    ],
  ])("prefers the ruff that %s pins to the one on PATH", async (_, version, files) => {
    const env = first(path.dirname(cached("ruff")));
    const clean = await check({ ...PYTHON, ...files }, "--checks lint", env);
    expect(clean.tasks).toMatchObject([{ version, status: "passed", examined: { count: 2 } }]);
    expect((await check({ ...PYTHON, ...files, ...UNUSED }, "--checks lint", env)).places).toEqual(["extra.py:1"]);
  });

  it.each([
    [OLDER, OLDER],
    ["0.0.200", PINS.ruff.version],
  ])("with ruff %s on PATH, runs %s", async (claimed, version) => {
    const script = `#!/bin/sh\n[ "$1" = --version ] && exec echo ruff ${claimed}\nexec "${cached("ruff")}" "$@"\n`;
    const { tasks } = await check(PYTHON, "--checks lint", first(write(temp(), { ruff: script })));
    expect(tasks).toMatchObject([{ version, status: "passed" }]);
  });

  it.each([
    ["gitleaks", "secrets", "8.18.4"],
    ["osv-scanner", "deps", "2.5.1"],
  ])("runs its own %s where the project pins, and PATH has, one that it cannot drive", async (name, checks, old) => {
    const env = first(write(temp(), { [name]: `#!/bin/sh\necho ${name} ${old}\n` }));
    const files = { "requirements.txt": "idna==3.7\n", ".tool-versions": `${name} ${old}\n` };
    expect((await check(files, `--checks ${checks}`, env)).tasks).toMatchObject([
      { version: PINS[name].version, status: "passed" },
    ]);
  });

  it("names a required uv that it cannot drive", async () => {
    const files = { ...PYTHON, "pyproject.toml": `${PYPROJECT}\n[tool.uv]\nrequired-version = "<0.6"\n` };
    expect((await check(files, "--checks tests")).tasks).toMatchObject([
      { inconclusive: true, remedy: expect.stringContaining("required-version") },
    ]);
  });

  it.each(["ruff", "gitleaks"])("does not pass on a %s that only exits 0", async (name) => {
    const script = `#!/bin/sh\necho ${name} ${PINS[name].version}\n`;
    const args = `--checks ${name === "ruff" ? "lint" : "secrets"}`;
    expect((await check(PYTHON, args, first(write(temp(), { [name]: script })))).tasks).toMatchObject([
      { inconclusive: true },
    ]);
  });
});
