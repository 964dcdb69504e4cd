import { readdirSync, readFileSync, statSync, symlinkSync, truncateSync, utimesSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { digest } from "../../src/core/fingerprint.js";
import { check, cli } from "../support/cli.js";
import { at, GO, goTest, NODE, nodeTest, PYPROJECT, PYTHON } from "../support/projects.js";
import {
  advisories,
  advisory,
  commit,
  type Files,
  git,
  inventedToken,
  repository,
  temp,
  write,
} from "../support/sandbox.js";
import { lacks, TOOL_CACHE } from "../support/toolchains.js";

const TESTS = "--checks tests";
const cacheFileOf = (folder: string) => path.join(TOOL_CACHE, "results", digest(folder));
const reran = ({ tasks }) =>
  tasks.filter((task) => task.exit_code !== null && !task.cached).map((task) => task.project);
const reading = (expression: string) =>
  nodeTest(`import fs from "node:fs";\ntest("reads", async () => assert.equal(${expression}, "good"));`);

describe("a result is reused", () => {
  test("with its evidence, until --no-cache", async () => {
    const first = await check(NODE, "--checks secrets,tests");
    const second = await check(first.folder, "--checks secrets,tests");
    expect(second.tasks).toEqual(
      first.tasks.map((task) => ({ ...task, cached: true, cached_at: expect.any(String), duration_ms: 0 })),
    );
    expect(second.stdout).toMatch(/1 test passed \(node:test; cached \d+ seconds? ago\)/);
    expect(reran(await check(first.folder, `${TESTS} --no-cache`))).toEqual(["."]);
  });

  test("by each project that did not read what was edited", async () => {
    const uses = nodeTest('import { total } from "../a/sums.js";\ntest("uses", () => assert.equal(total(1, 2), 3));');
    const files = { ...at("a", NODE), ...at("b", { ...NODE, "sums.test.js": uses }), ...at("c", NODE) };
    const { folder } = await check(files, TESTS);
    const after = async (edits: Files) => reran(await check(write(folder, edits), TESTS));
    expect(await after({ "a/sums.js": `${NODE["sums.js"]}\n` })).toEqual(["a", "b"]);
    expect(await after({ "a/more.js": "" })).toEqual(["a"]);
    expect(await after({ "shared.json": "{}" })).toEqual([]);
  });

  test("but never a failed test, an inconclusive task, a custom command, or a project that opts out", async () => {
    const files = {
      ...at("failing", { ...NODE, "sums.js": "export const total = () => 0;\n" }),
      ...at("skipping", { ...NODE, "sums.test.js": nodeTest('test.skip("x", () => {});') }),
      ...at("live", NODE),
      ".zero-check.toml": '[projects.live]\ncache = false\n\n[[commands]]\nname = "x"\ncheck = "tests"\nrun = "true"\n',
    };
    const { folder } = await check(files, TESTS);
    expect(reran(await check(folder, TESTS))).toEqual(["failing", "live", "skipping", "."]);
  });
});

describe("no pass outlives a change to", () => {
  const app = (expression: string) => at("app", { ...NODE, "sums.test.js": reading(expression) });
  const file = (name: string) => `fs.readFileSync(${JSON.stringify(name)}, "utf8")`;
  const lib = (value: string) => at("lib", { ...NODE, "value.js": `export default "${value}";\n`, "value.txt": value });

  test.for<[string, Files, Files]>([
    ["an ignored file", { ...app(file(".env")), ".gitignore": ".env\n", "app/.env": "good" }, { "app/.env": "evil" }],
    ["generated code", { ...app(file("gen/v")), ".gitignore": "gen\n", "app/gen/v": "good" }, { "app/gen/v": "evil" }],
    ["a file of no project", { ...app(file("../data/v")), "data/v": "good" }, { "data/v": "evil" }],
    [
      "a sibling that is imported by path",
      { ...app('(await import("../lib/value.js")).default'), ...lib("good") },
      lib("evil"),
    ],
    [
      "a sibling whose path is built in steps",
      { ...app('fs.readFileSync(["..", "lib", "value.txt"].join("/"), "utf8")'), ...lib("good") },
      lib("evil"),
    ],
    [
      "a further input",
      {
        ...app(file(".state/v")),
        ".gitignore": ".state\n",
        "app/.state/v": "good",
        ".zero-check.toml": 'cache-inputs = ["app/.state/*"]\n',
      },
      { "app/.state/v": "evil" },
    ],
  ])("%s", async ([, files, change]) => {
    const { folder, overall } = await check(files, TESTS);
    expect([overall, reran(await check(folder, TESTS))]).toEqual(["passed", []]);
    expect((await check(write(folder, change), TESTS)).overall).toBe("failed");
  });

  test.for(["MODE", "TERMS_VERSION", "GEMINI_MODEL", "SSH_HOST", "GITHUB_APP_ID", "GITHUB_SHA", "TERM"])(
    "the variable %s",
    async (name) => {
      const { folder, overall } = await check(app(`process.env.${name}`), TESTS, { [name]: "good" });
      expect([overall, (await check(folder, TESTS, { [name]: "evil" })).overall]).toEqual(["passed", "failed"]);
    },
  );

  test.skipIf(lacks("python3"))("whether git ignores a file", async () => {
    const folder = write(repository(PYTHON), { ".git/info/exclude": "draft.py\n", "draft.py": "print(absent)\n" });
    expect((await check(folder, "--checks lint")).overall).toBe("passed");
    write(folder, { ".git/info/exclude": "" });
    expect((await check(folder, "--checks lint")).places).toEqual(["draft.py:1"]);
  });

  test.skipIf(lacks("python3"))("the settings that ruff's own extend, outside the repository", async () => {
    const outside = write(temp(), { "ruff.toml": 'lint.select = ["E9", "F"]\n' });
    const { folder } = await check({ ...PYTHON, "ruff.toml": `extend = "${outside}/ruff.toml"\n` }, "--checks lint");
    expect(await check(folder, "--checks lint")).toMatchObject({ overall: "passed", tasks: [{ cached: true }] });
    write(outside, { "ruff.toml": 'lint.select = ["D"]\n' });
    expect((await check(folder, "--checks lint")).overall).toBe("failed");
  });

  test("a file that keeps its size and its time", async () => {
    const folder = repository({ ...app(file("v")), "app/v": "good" });
    const keepTime = () => utimesSync(path.join(folder, "app/v"), 1e9, 1e9);
    keepTime();
    await new Promise((resolve) => setTimeout(resolve, 2100));
    expect((await check(folder, TESTS)).overall).toBe("passed");
    write(folder, { "app/v": "evil" });
    keepTime();
    expect((await check(folder, TESTS)).overall).toBe("failed");
  });

  test.for(["a sibling", "a folder outside the repository"])("%s behind a link", async (where) => {
    const folder = write(repository(app(file("link/value.txt"))), lib("good"));
    const target = where === "a sibling" ? path.join(folder, "lib") : write(temp(), { "value.txt": "good" });
    symlinkSync(target, path.join(folder, "app/link"));
    expect((await check(folder, TESTS)).overall).toBe("passed");
    write(target, { "value.txt": "evil" });
    expect((await check(folder, TESTS)).overall).toBe("failed");
  });

  test("a file above the checked folder", async () => {
    const top = repository({ ...app(file("../v")), v: "good" });
    const folder = path.join(top, "app");
    expect([(await check(folder, TESTS)).overall, reran(await check(folder, TESTS))]).toEqual(["passed", []]);
    write(top, { v: "evil" });
    expect((await check(folder, TESTS)).overall).toBe("failed");
  });

  test("a file that was edited during the run, and put back", async () => {
    const rewrites = `(fs.writeFileSync("v", "good"), fs.writeFileSync("v", "evil"), "good")`;
    const { folder } = await check({ ...app(rewrites), "app/v": "evil" }, TESTS);
    expect(reran(await check(folder, TESTS))).toEqual(["app"]);
  });

  test.skipIf(lacks("go"))("a module of the same go.work", async () => {
    const uses = goTest(
      "func TestUses(t *testing.T) {\n\tif other.Total(1, 2) != 3 {\n\t\tt.Fail()\n\t}\n}",
      '\n\tother "example.test/sums"',
    );
    const files = {
      "go.work": "go 1.22\n\nuse (\n\t./one\n\t./two\n)\n",
      ...at("one", { "go.mod": GO["go.mod"], "sums.go": GO["sums.go"] }),
      ...at("two", { "go.mod": "module example.test/user\n\ngo 1.22\n", "uses_test.go": uses }),
    };
    const { folder, overall } = await check(files, TESTS);
    write(folder, { "one/sums.go": GO["sums.go"].replace("a + b", "a - b") });
    expect([overall, (await check(folder, TESTS)).overall]).toEqual(["passed", "failed"]);
  });

  test.skipIf(lacks("python3"))("the advisories", async () => {
    const files = { "requirements.txt": "idna==3.7\n" };
    const { folder, overall } = await check(files, "--checks deps");
    expect([overall, reran(await check(folder, "--checks deps"))]).toEqual(["passed", []]);
    const newer = { ZERO_CHECK_ADVISORIES: advisories([advisory("MADE-UP-9", "PyPI", "idna", "3.8")]) };
    expect((await check(folder, "--checks deps", newer)).overall).toBe("failed");
  });

  test.skipIf(lacks("python3"))("a tool on PATH", async () => {
    const plan = JSON.parse((await cli(repository(PYTHON), ["plan", "--checks=lint", "--format=json"])).stdout);
    const bin = write(temp(), { ruff: `#!/bin/sh\nexec ${plan.tasks[0].programs[0].path} "$@"\n` });
    const env = { PATH: `${bin}:${process.env.PATH}` };
    const { folder } = await check(PYTHON, "--checks lint", env);
    write(bin, { ruff: `#!/bin/sh\n[ "$1" = --version ] && echo ${plan.tasks[0].programs[0].version}\nexit 0\n` });
    expect((await check(folder, "--checks lint", env)).overall).toBe("inconclusive");
  });
});

describe.skipIf(lacks("python3"))("a file-by-file scan", () => {
  test("reads only what changed, and counts it all", async () => {
    const plan = JSON.parse((await cli(repository(PYTHON), ["plan", "--checks=sast", "--format=json"])).stdout);
    const log = path.join(temp(), "log");
    const spy = `#!/bin/sh\n[ "$1" = --version ] || echo *.py >> ${log}\nexec ${plan.tasks[0].programs[0].path} "$@"\n`;
    const env = { PATH: `${write(temp(), { semgrep: spy })}:${process.env.PATH}` };
    const { folder } = await check(PYTHON, "--checks sast", env);
    const flaw = "import requests\nrequests.get('https://example.test', verify=False)\n";
    const { places, tasks } = await check(write(folder, { "more.py": flaw }), "--checks sast", env);
    expect([places, tasks[0].examined.count]).toEqual([["more.py:2"], 3]);
    expect(readFileSync(log, "utf8")).toBe("sums.py test_sums.py\nmore.py\n");
  });

  test("reads everything again when its rules change, and new commits always", async () => {
    const files = { "pyproject.toml": PYPROJECT, "a.env": inventedToken(), ".gitleaksignore": "a.env:github-pat:1\n" };
    const folder = repository(files);
    const args = `--checks secrets --base ${git(folder, "rev-parse", "HEAD")}`;
    expect((await check(folder, args)).overall).toBe("passed");
    commit(folder, { "b.env": inventedToken() });
    git(folder, "rm", "-q", "b.env");
    commit(folder);
    expect((await check(folder, args)).places).toEqual(["b.env:1"]);
    expect((await check(write(folder, { ".gitleaksignore": "" }), "--checks secrets")).places).toEqual(["a.env:1"]);
  });
});

describe("the cache's file", () => {
  test("holds no secret", async () => {
    const token = inventedToken();
    const named = nodeTest(`test("${token}", () => {});`);
    const { folder, states } = await check({ ...NODE, "named.test.js": named }, "--checks secrets,tests");
    expect(states).toEqual({ secrets: "failed", tests: "passed" });
    expect(readFileSync(cacheFileOf(folder), "utf8")).not.toContain(token.slice(8));
  });

  test.for<[string, (file: string) => void]>([
    ["cut off", (file) => truncateSync(file, statSync(file).size - 9)],
    ["altered", (file) => write("/", { [file]: readFileSync(file, "utf8").replace("1 test passed", "9 test passed") })],
    ["empty", (file) => truncateSync(file, 0)],
  ])("is a miss when it is %s", async ([, damage]) => {
    const { folder } = await check(NODE, TESTS);
    damage(cacheFileOf(folder));
    const again = await check(folder, TESTS);
    expect([again.overall, reran(again), reran(await check(folder, TESTS))]).toEqual(["passed", ["."], []]);
  });

  test("is not believed when it is committed", async () => {
    const folder = repository(NODE);
    const run = async () =>
      JSON.parse((await cli(folder, [...TESTS.split(" "), "--format=json"], { ZERO_CHECK_CACHE_DIR: ".cache" })).stdout)
        .checks.tests;
    await run();
    expect(reran(await run())).toEqual([]);
    commit(folder);
    expect(reran(await run())).toEqual(["."]);
  });

  test("survives runs that race, and only its own old ones make room", async () => {
    const [old, large, theirs] = [`results/${digest("old")}`, `results/${digest("large")}`, "results/zebras.csv"];
    const cache = write(temp(), { [old]: "", [large]: "", [theirs]: "mine" });
    for (const file of [old, theirs]) utimesSync(path.join(cache, file), 1e9, 1e9);
    truncateSync(path.join(cache, large), 300 * 1024 * 1024);
    const [folder, env] = [repository(NODE), { ZERO_CHECK_CACHE_DIR: cache }];
    const runs = await Promise.all([1, 2, 3].map(() => cli(folder, TESTS.split(" "), env)));
    expect(runs.map((run) => run.code)).toEqual([0, 0, 0]);
    expect(readdirSync(path.join(cache, "results"))).toEqual([digest(folder), "zebras.csv"]);
    // The last to end may have kept nothing, since the others wrote into a folder that its runner listed.
    expect((await check(folder, TESTS, env)).overall).toBe("passed");
    expect(reran(await check(folder, TESTS, env))).toEqual([]);
  });
});
