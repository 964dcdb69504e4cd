// Each test reads "good" by some route. Its pass must be reused, until what is at the end of that route changes.
import { rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { cli } from "../support/cli.js";
import { at, cargoToml, GO, goTest, NODE, nodeTest, packageJson, PYPROJECT } from "../support/projects.js";
import { commit, type Files, git, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const PROJECTS = {
  node: (expression: string) => ({
    ...NODE,
    "sums.test.js": nodeTest(`import fs from "node:fs";
import cp from "node:child_process";
import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
const attempt = (read) => { try { return read(); } catch { return "good"; } };
test("reads", async () => assert.equal(String(${expression}).trim(), "good"));`),
  }),
  python: (expression: string) => ({
    "pyproject.toml": PYPROJECT,
    "test_reads.py": `import os, pathlib, subprocess\n\nHERE = os.path.dirname(__file__)\n\n\ndef test_reads():\n    assert (${expression}).strip() == "good"\n`,
  }),
  go: (expression: string) => ({
    ...GO,
    "sums_test.go": goTest(
      `func TestReads(t *testing.T) {\n\tif b, _ := ${expression}; string(b) != "good" {\n\t\tt.Fail()\n\t}\n}`,
      '\n\t"os"',
    ),
  }),
  rust: (expression: string) => ({
    "Cargo.toml": cargoToml("sums"),
    "Cargo.lock": 'version = 3\n\n[[package]]\nname = "sums"\nversion = "0.1.0"\n',
    "src/lib.rs": `#[test]\nfn reads() {\n    assert_eq!(${expression}, "good");\n}\n`,
  }),
};
const TOOLCHAINS = { node: "node", python: "python3", go: "go", rust: "cargo" };
const IGNORED = { ".gitignore": "node_modules\ntarget\n.state\nlogs\ncoverage\n*.log\n" };
const sibling = at("lib", { "package.json": packageJson() });

/** In an expression or a path, OUT stands for a folder outside the repository. A file that starts absent is made. */
type Route = [name: string, expression: string, file: string, good?: string | null, evil?: string];
const ROUTES: Record<keyof typeof PROJECTS, Route[]> = {
  node: [
    ["a computed path", 'fs.readFileSync(process.cwd() + "/../l" + "ib/v")', "lib/v"],
    ["an ignored folder with a dot", 'await fs.promises.readFile(".state/v")', "app/.state/v"],
    ["an ignored folder of logs", 'fs.readFileSync("../logs/v.log")', "logs/v.log"],
    ["an ignored coverage folder", 'fs.readFileSync("coverage/v")', "app/coverage/v"],
    ["a file outside the repository", 'fs.readFileSync("OUT/v")', "OUT/v"],
    [
      "an edit inside an installed package",
      'require("dep")',
      "app/node_modules/dep/index.js",
      'module.exports = "good";',
      'module.exports = "evil";',
    ],
    ["a required file that appears", 'attempt(() => require("../lib/extra"))', "lib/extra.json", null, '"evil"'],
    [
      "an imported file that appears",
      '(await import("../lib/x.mjs").catch(() => ({ v: "good" }))).v',
      "lib/x.mjs",
      null,
      "export const v = 0;",
    ],
    ["a file that only has to be absent", 'fs.existsSync("../lib/v") || "good"', "lib/v", null],
    ["a folder's names", 'fs.readdirSync("../lib").length === 1 && "good"', "lib/v", null],
    ["a child's read", 'cp.execFileSync(process.execPath, ["-p", `fs.readFileSync("OUT/v", "utf8")`])', "OUT/v"],
    ["a shell's read", 'cp.execSync("cat ../lo*/v")', "logs/v"],
    ["a program on PATH", 'cp.execSync("helper")', "OUT/helper", "#!/bin/sh\necho good", "#!/bin/sh\necho evil"],
    [
      "a worker that is not observed",
      'await new Promise((done) => new (require("worker_threads").Worker)(`import("fs").then((fs) => import("worker_threads").then((w) => w.parentPort.postMessage(fs.readFileSync("../lib/v", "utf8"))))`, { eval: true, env: {}, execArgv: [] }).on("message", done))',
      "lib/v",
    ],
  ],
  python: [
    ["a computed path", 'open(HERE + "/../l" + "ib/v").read()', "lib/v"],
    ["an ignored folder", 'pathlib.Path(".state/v").read_text()', "app/.state/v"],
    ["a file outside the repository", 'open("OUT/v").read()', "OUT/v"],
    ["a file that only has to be absent", '"evil" if pathlib.Path("../lib/v").exists() else "good"', "lib/v", null],
    ["a glob", '"evil" if list(pathlib.Path("../lib").glob("*.txt")) else "good"', "lib/v.txt", null],
    [
      "a read from an open folder",
      'os.read(os.open("v", os.O_RDONLY, dir_fd=os.open("../lib", os.O_RDONLY)), 9).decode()',
      "lib/v",
    ],
    ["a shell's read", 'subprocess.getoutput("cat ../lo*/v")', "logs/v"],
  ],
  go: [
    ["a computed path", 'os.ReadFile("../l" + "ib/v")', "lib/v"],
    ["an ignored folder", 'os.ReadFile(".state/v")', "app/.state/v"],
    ["a file outside the repository", 'os.ReadFile("OUT/v")', "OUT/v"],
  ],
  rust: [
    ["a computed path", 'std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../lib/v")).unwrap()', "lib/v"],
    ["a file in target", 'std::fs::read_to_string("target/v").unwrap()', "app/target/v"],
    ["a file outside the repository that is compiled in", 'include_str!("OUT/v")', "OUT/v"],
  ],
};

/** The verdict, and whether the app's tests were run for it. */
async function verdict(folder: string, env = {}) {
  const { overall, checks } = JSON.parse((await cli(folder, ["--checks=tests", "--format=json"], env)).stdout);
  const { cached, inconclusive } = checks.tests.tasks.find((task) => task.project === "app");
  return `${inconclusive ? "inconclusive" : overall}${cached ? " from the cache" : ""}`;
}
const REUSED_THEN_RED = ["passed", "passed from the cache", "failed"];

for (const [language, routes] of Object.entries(ROUTES)) {
  describe.skipIf(lacks(TOOLCHAINS[language])).concurrent(`no pass of a ${language} test outlives a change to`, () => {
    test.for(routes)("%s", async ([, expression, file, good = "good", evil = "evil"]) => {
      const outside = temp();
      const project = at("app", PROJECTS[language](expression.replaceAll("OUT", outside)));
      const folder = repository({ ...IGNORED, ...sibling, ...project });
      const put = (text: string) => write("/", { [path.resolve(folder, file.replace("OUT", outside))]: text });
      const env = { PATH: `${outside}:${process.env.PATH}` };
      if (good !== null) put(good);
      const before = [await verdict(folder, env), await verdict(folder, env)];
      put(evil);
      expect([...before, await verdict(folder, env)]).toEqual(REUSED_THEN_RED);
    });
  });
}

describe.concurrent("no pass outlives", () => {
  const app = (expression: string, more: Files = {}) =>
    repository({ ...IGNORED, ...at("app", PROJECTS.node(expression)), ...more });

  test("an edit to a linked module, or a link that leads elsewhere", async () => {
    const modules = write(temp(), {
      "one/index.js": 'module.exports = "good";',
      "two/index.js": 'module.exports = "evil";',
    });
    const folder = write(app('require("dep")'), { "app/node_modules/.keep": "" });
    const link = path.join(folder, "app/node_modules/dep");
    symlinkSync(`${modules}/one`, link);
    const before = [await verdict(folder), await verdict(folder)];
    rmSync(link);
    symlinkSync(`${modules}/two`, link);
    expect([...before, await verdict(folder)]).toEqual(REUSED_THEN_RED);
    rmSync(link);
    symlinkSync(`${modules}/one`, link);
    expect(await verdict(folder)).toMatch(/^passed/);
    write(modules, { "one/index.js": 'module.exports = "evil";' });
    expect(await verdict(folder)).toBe("failed");
  });

  test("a change to git's history", async () => {
    const folder = app('cp.execSync("git tag").length === 0 && "good"');
    const before = [await verdict(folder), await verdict(folder)];
    git(folder, "tag", "v1", commit(folder));
    expect([...before, await verdict(folder)]).toEqual(REUSED_THEN_RED);
  });

  test.for([
    ["uses up a file", '[fs.readFileSync("../logs/v"), fs.rmSync("../logs/v")][0]'],
    ["leaves a file that fails it", 'cp.execSync("mkdir ../logs/made && echo good")'],
  ])("a test that %s", async ([, expression]) => {
    const folder = app(expression, { "logs/v": "good" });
    expect([await verdict(folder), await verdict(folder)]).toEqual(["passed", "failed"]);
  });
});

test("a test may start Node below a malformed package.json", async () => {
  const expression = `cp.execFileSync(process.execPath, ["-p", '"good"'], { cwd: "../logs/deep" })`;
  const files = { ...IGNORED, ...at("app", PROJECTS.node(expression)), "logs/package.json": "{", "logs/deep/v": "" };
  expect(await verdict(repository(files))).toBe("passed");
});

test("a test that writes an ignored report is still reused", async () => {
  const expression = '(fs.writeFileSync("../logs/out", String(Math.random())), cp.execSync("echo good"))';
  const folder = repository({ ...IGNORED, ...at("app", PROJECTS.node(expression)), "logs/out": "" });
  expect([await verdict(folder), await verdict(folder)]).toEqual(["passed", "passed from the cache"]);
});
