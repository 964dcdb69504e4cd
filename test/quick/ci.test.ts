// What `init` and `plan` learn from a repository's own CI.
import { existsSync } from "node:fs";
import { parse as parseToml } from "smol-toml";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { cli } from "../support/cli.js";
import { init } from "../support/init.js";
import { at, GO, NODE, packageJson, PYTHON, RUST } from "../support/projects.js";
import { type Files, inventedToken, repository } from "../support/sandbox.js";

const ci = (job: string, on = "pull_request") => ({
  ".github/workflows/ci.yml": `on: ${on}\njobs:\n  test:\n    runs-on: ubuntu-latest\n${job.replace(/^/gm, "    ")}\n`,
});
const running = (...commands: string[]) => ci(`steps:\n${commands.map((each) => `  - run: ${each}`).join("\n")}`);

const BUILT = { ...NODE, "package.json": packageJson({ scripts: { build: "node make.js", test: "node --test" } }) };

async function learnt(files: Files) {
  const run = await init(files, "--no-pytest");
  const projects = run.changed.includes(".zero-check.toml")
    ? parseToml(run.read(".zero-check.toml")).projects
    : undefined;
  return { ...run, projects, job: parse(run.read(".github/workflows/zero-check.yml")).jobs["zero-check"] };
}

describe("init", () => {
  it.each<[string, Files, object | undefined]>([
    [
      "flags behind a Make target",
      {
        ...GO,
        Makefile: "FLAGS ?= -race\nci: unit\nunit:\n\t@go test $(FLAGS) -tags db -exec evil ./...\n",
        ...running("make ci"),
      },
      { ".": { args: { "go-test": ["-race"] }, "build-tags": ["db"] } },
    ],
    [
      "the richest features",
      { ...RUST, ...running("cargo test --no-default-features", "cargo test --all-features") },
      { ".": { args: { "cargo-test": ["--all-features"] } } },
    ],
    [
      "extras and a marker, in a folder",
      { ...at("api", PYTHON), ...running("cd api && uv run --extra web pytest -m 'not slow'") },
      { api: { extras: ["web"], args: { pytest: ["-m", "not slow"] } } },
    ],
    [
      "the build of each folder in a matrix",
      {
        ...at("a", BUILT),
        ...at("b", BUILT),
        ...ci(`strategy: { matrix: { dir: [a, b] } }
steps: [{ run: npm run build && npm test, working-directory: "\${{ matrix.dir }}" }]`),
      },
      { a: { setup: "npm run build" }, b: { setup: "npm run build" } },
    ],
    [
      "tox's environment",
      {
        ...PYTHON,
        "tox.ini": "[testenv]\nextras = web\nsetenv =\n  MODE = test\ncommands = pytest {posargs}\n",
        ...running("tox"),
      },
      { ".": { extras: ["web"], env: { MODE: "test" } } },
    ],
    [
      "nox's session",
      {
        ...PYTHON,
        "noxfile.py": 'def tests(session):\n    session.install(".[web]")\n    session.run("pytest")\n',
        ...running("nox"),
      },
      { ".": { extras: ["web"] } },
    ],
    [
      "no step that has a condition",
      { ...NODE, ...ci("steps:\n  - { if: github.ref == 'main', run: npm run build }\n  - run: npm test") },
      undefined,
    ],
    [
      "no secret that is written out",
      {
        ...NODE,
        ...ci("env: { DB_PASS: Xk29fjQ0 }\nsteps:\n  - run: npm run build -- --token=Xk29fjQ0\n  - run: npm test"),
      },
      undefined,
    ],
    [
      "nothing from a workflow that refers to itself",
      { ...GO, ...ci("steps:\n  - run: go test -race", "&a [push, *a]") },
      undefined,
    ],
    [
      "nothing from a release's workflow",
      { ...GO, ...ci("steps:\n  - run: go test -race ./...", "release") },
      undefined,
    ],
    ["nothing from a workflow that does not parse", { ...GO, ".github/workflows/ci.yml": "on: [" }, undefined],
  ])("carries over %s", async (_, files, projects) => {
    expect((await learnt(files)).projects).toEqual(projects);
  });

  it("carries services, versions and variables over, and only names the secrets", async () => {
    const token = inventedToken();
    const { job, projects, stdout, read } = await learnt({
      ...PYTHON,
      ...ci(`strategy: { matrix: { python: [3.9, 3.10] } }
env: { DB_URL: "postgres://app:app@localhost/app", API_KEY: "\${{ secrets.API_KEY }}", LITERAL: ${token}, LD_PRELOAD: a.so }
services:
  db: { image: "postgres:16", ports: [5432], env: { POSTGRES_PASSWORD: app, LICENCE: "\${{ secrets.LICENCE }}" } }
steps:
  - { uses: actions/setup-python@v5, with: { python-version: "\${{ matrix.python }}" } }
  - run: sudo apt-get install -y libpq-dev
  - run: pytest`),
    });
    expect(job.services).toEqual({
      db: { image: "postgres:16", env: { POSTGRES_PASSWORD: "app" }, ports: ["5432:5432"] },
    });
    expect(job.steps.slice(1, 3)).toMatchObject([
      { with: { "python-version": "3.10" } },
      { run: "sudo apt-get install -y libpq-dev" },
    ]);
    expect(projects).toEqual({ ".": { env: { DB_URL: "postgres://app:app@localhost/app" } } });
    expect(stdout).toContain("not copied: LICENCE, API_KEY and LITERAL");
    expect(stdout + read(".github/workflows/zero-check.yml")).not.toMatch(new RegExp(`secrets\\.[A-Z]|${token}`));
  });

  it.each<[string, Files, object[]]>([
    ["Python's minor release", { ...PYTHON, ".python-version": "3.12.4\n" }, [{ with: { "python-version": "3.12" } }]],
    ["no Python that runners lack", { ...PYTHON, ".python-version": "3.9\n" }, []],
    [
      "a Go that can fetch another",
      { ...GO, "go.mod": "module a\n\ngo 1.17\n" },
      [{ with: { "go-version": "stable" } }],
    ],
    [
      "clippy for a pinned toolchain",
      { ...RUST, "rust-toolchain.toml": "" },
      [{}, { run: expect.stringContaining("component add clippy") }],
    ],
  ])("sets up %s", async (_, files, steps) => {
    expect((await learnt(files)).job.steps.slice(1, -1)).toMatchObject(steps);
  });

  it("shows the build that it copies, runs the checks without it, and ends with the next step", async () => {
    const folder = repository({
      ...NODE,
      "package.json": packageJson({ scripts: { build: "echo > built", test: "node --test" } }),
      ".zero-check.toml": 'checks = ["tests"]\n',
      ...running("npm ci", "npm run build", "npm test"),
    });
    const { code, stdout } = await cli(folder, ["init"]);
    expect([code, existsSync(`${folder}/built`)]).toEqual([0, false]);
    expect(stdout).toMatch(/\+setup = "npm run build".*zero-check passed.*\nNext: .*Read it, then run `zero-check`/s);
    await cli(folder);
    expect(existsSync(`${folder}/built`)).toBe(true);
  });
});

it("plan lists what their CI runs and we do not", async () => {
  const folder = repository({
    ...NODE,
    ...at("go", GO),
    ...running("npm ci", "npm test", "touch ran && shellcheck *.sh", "cd go; go test -race ./..."),
  });
  const { ci_only: gaps } = JSON.parse((await cli(folder, ["plan", "--format=json"])).stdout);
  expect(gaps).toMatchObject([
    { command: "shellcheck *.sh" },
    { command: "go test -race ./...", note: "go-test runs without -race" },
  ]);
  expect(existsSync(`${folder}/ran`)).toBe(false);
});

it("plan lists what the sessions and environments that CI asks for run", async () => {
  const folder = repository({
    ...PYTHON,
    "noxfile.py": `def types(session, tool):\n    session.run(tool, "src")
def tests(session):\n    session.run("pytest")
def serve(session):\n    session.run("flask", "run")\n`,
    "tox.ini": "[testenv]\ncommands = pytest\n[testenv:docs]\ncommands = sphinx-build docs out\n",
    ...running("nox --sessions types", "tox -e docs"),
  });
  expect(JSON.parse((await cli(folder, ["plan", "--format=json"])).stdout).ci_only).toEqual([
    { source: "tox.ini", command: "sphinx-build docs out" },
    { source: "noxfile.py", command: "noxfile.py:types src" },
  ]);
});

it("plan shows no token that stands beside an expression", async () => {
  const token = inventedToken();
  const { stdout } = await cli(repository({ ...NODE, ...running(`upload ${token} \${{ github.sha }}`) }), ["plan"]);
  expect([stdout.includes("ci.yml: upload"), stdout.includes(token)]).toEqual([true, false]);
});
