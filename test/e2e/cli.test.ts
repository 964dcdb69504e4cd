import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { check, CLI, cli, spawned } from "../support/cli.js";
import { at, NODE, nodeTest, packageJson } from "../support/projects.js";
import { repository, sandboxEnv, temp, write } from "../support/sandbox.js";
import { lacks, ROOT } from "../support/toolchains.js";

const RESULTS = ".zero-check/results.json";

describe.skipIf(lacks("python3", "go", "node24"))("the README's example", () => {
  it.each([process.execPath, "node24"])("passes on %s with no advisory service", async (node) => {
    const [, ...args] = /^node (dist\S+ \S+)/m.exec(readFileSync(path.join(ROOT, "README.md"), "utf8"))![0].split(" ");
    const env = { ...sandboxEnv(), ZERO_CHECK_ADVISORIES: temp() };
    const { code, stdout } = await spawned(node, [...args, "--output", path.join(temp(), "results.json")], ROOT, env);
    expect(stdout).toContain("zero-check passed: secrets, lint, sast and tests passed; deps skipped");
    expect(code).toBe(0);
  });
});

describe("bad input", () => {
  it.each([
    [["absent"], "There is no folder absent"],
    [["sums.js"], "sums.js is a file"],
    [["--checks", "lint,test"], 'Did you mean "tests"?'],
    [["check", "secret"], 'Did you mean "secrets"?'],
    [["--timeout", "soon"], '--timeout must be a number, not "soon"'],
    [["--jobs", "0"], "--jobs must be more than 0"],
    [["--checks", ""], "--checks may not be empty"],
    [["--checks", "lint", "--require", "tests"], "require names tests"],
    [["--output", "sums.js"], "is not a report"],
    [["--colour"], "unknown option"],
    [["lint"], "`zero-check check lint`"],
    [["chek", "lint"], "`zero-check check lint`"],
    [["inti"], "`zero-check init`"],
  ])("%j exits 64 with one message", async (args, message) => {
    const folder = repository(NODE);
    const { code, stdout, stderr } = await cli(folder, args);
    expect([code, stdout]).toEqual([64, ""]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readFileSync(path.join(folder, "sums.js"), "utf8")).toBe(NODE["sums.js"]);
  });

  it("removes the results of an earlier run", async () => {
    const { folder } = await check(NODE, "--checks tests");
    write(folder, { ".zero-check.toml": "checks = [" });
    expect((await cli(folder)).code).toBe(64);
    expect(existsSync(path.join(folder, RESULTS))).toBe(false);
  });

  it.each([
    ["package.json", '{\n  "name": "a",,\n}', 2],
    ["pyproject.toml", "[project]\nname = \n", 2],
    ["go.mod", "module a\nrequir b v1.0.0\n", 2],
    ["Cargo.toml", "[package\n", 1],
    ["requirements.txt", "six\nsix 1 2\n", 2],
  ])("a %s that does not parse is a blocking finding", async (name, text, line) => {
    const { overall, places, stdout } = await check({ [name]: text }, "--checks lint,deps,tests");
    expect([overall, ...new Set(places)]).toEqual(["failed", `${name}:${line}`]);
    expect(stdout).toContain("\n1 problem\n");
  });
});

describe("commands", () => {
  it("`check` exits 2 on a skip, unless the check is required", async () => {
    expect((await check(NODE, "check lint")).code).toBe(2);
    expect((await check(NODE, "check lint --require lint")).code).toBe(1);
  });

  it("`--format json` prints the results and nothing else", async () => {
    const { stdout, results } = await check(NODE, "--checks tests --format json");
    expect(JSON.parse(stdout)).toEqual(results);
  });

  it("`plan` shows tasks and where tools would come from, and runs and installs nothing", async () => {
    const [folder, cache] = [repository({ ...NODE, "testdata/go.mod": "" }), temp()];
    const { code, stdout } = await cli(folder, ["plan"], { ZERO_CHECK_CACHE_DIR: cache });
    expect(code).toBe(0);
    expect(stdout).toMatch(/tests, \.: npm test[\s\S]*node \S+: on PATH/);
    expect(stdout).toContain("testdata/go.mod: test data");
    expect([existsSync(path.join(folder, ".zero-check")), readdirSync(cache)]).toEqual([false, []]);
  });

  it("`strict` makes what is unchecked block", async () => {
    const files = { ...NODE, "old/build.sbt": "" };
    expect(await check(files, "--checks tests")).toMatchObject({
      overall: "passed",
      stdout: expect.stringContaining("old/build.sbt"),
    });
    expect((await check(files, "--checks tests --strict")).overall).toBe("inconclusive");
  });
});

describe("a run", () => {
  it("prints plain text that no runner takes for a command", async () => {
    const test = nodeTest('test("a", () => assert.fail("\\u001b[31mred\\n::error::mine\\n ##[warning]mine"));');
    const { stdout, stderr } = await check({ ...NODE, "a.test.js": test }, "--checks tests", { CI: "true" });
    expect(stdout).toMatch(/a\.test\.js:3 .*red[\s\S]*What to do next[\s\S]*zero-check --checks tests/);
    expect(stdout + stderr).not.toMatch(/^\s*::|##\[/m);
    expect(stdout + stderr).not.toContain("\u001b");
  });

  it("goes on with other tasks when one times out", async () => {
    const hangs = { ...NODE, "package.json": packageJson({ scripts: { test: "sleep 300 && node --test" } }) };
    const files = { ...at("a", hangs), ...at("b", NODE), ".zero-check.toml": "[projects.a]\ntimeout = 1\n" };
    expect((await check(files, "--checks tests")).tasks).toMatchObject([
      { inconclusive: true, reason: expect.stringContaining("timed out") },
      { status: "passed" },
    ]);
  });

  it.each(["SIGINT", "SIGTERM"] as const)("leaves no results, process or temporary folder after %s", async (signal) => {
    const test = "echo $$ > pid; sleep 300; node --test";
    const [folder, TMPDIR] = [repository({ ...NODE, "package.json": packageJson({ scripts: { test } }) }), temp()];
    const run = spawned(process.execPath, [CLI, "--checks", "tests"], folder, { ...sandboxEnv(), TMPDIR });
    const pid = await vi.waitUntil(
      () => existsSync(path.join(folder, "pid")) && Number(readFileSync(path.join(folder, "pid"), "utf8")),
      60_000,
    );
    run.child.kill(signal);
    expect((await run).code).toBeGreaterThan(128);
    expect([existsSync(path.join(folder, RESULTS)), readdirSync(TMPDIR)]).toEqual([false, []]);
    await vi.waitUntil(
      () => !existsSync(`/proc/${pid}/stat`) || /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")),
      10_000,
    );
  });
});

describe("with no settings", () => {
  it.each(["HOME", "XDG_CACHE_HOME"])("keeps its cache under %s, and uses it", async (variable) => {
    const home = temp();
    const env = { ZERO_CHECK_CACHE_DIR: undefined, XDG_CACHE_HOME: undefined, [variable]: home };
    const { folder } = await check(NODE, "--checks tests", env);
    expect((await check(folder, "--checks tests", env)).tasks).toMatchObject([{ cached: true }]);
    expect(existsSync(path.join(home, variable === "HOME" ? ".cache" : "", "zero-check/results"))).toBe(true);
  });

  it("says where the project is when only a folder of it is checked", async () => {
    const folder = repository({ ...NODE, "src/more.js": "" });
    const { results } = await check(path.join(folder, "src"), "--checks tests");
    expect(results.checks.tests.reason).toContain("../package.json");
  });
});
