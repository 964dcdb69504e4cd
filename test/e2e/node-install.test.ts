import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { check, cli } from "../support/cli.js";
import { NODE, nodeTest, packageJson } from "../support/projects.js";
import { repository, write } from "../support/sandbox.js";

const TESTS = "--checks tests --no-cache";
const manifest = (dependencies: object, scripts = {}) =>
  packageJson({ scripts: { test: "node --test", ...scripts }, dependencies });
// Weeks came with 2.1.
const OLD = {
  ...NODE,
  "package.json": manifest({ ms: "2.0.0" }),
  "sums.test.js": nodeTest('import ms from "ms";\ntest("no weeks", () => assert.equal(ms("1w"), undefined));'),
};
const npm = (folder: string, ...args: string[]) =>
  execFileSync("npm", [...args, "--no-audit", "--no-fund"], { cwd: folder, stdio: "pipe" });
const installedVersion = (folder: string) =>
  JSON.parse(readFileSync(`${folder}/node_modules/ms/package.json`, "utf8")).version;

describe.concurrent("a node_modules that zero-check installed", () => {
  it.for([
    ["upgraded", manifest({ ms: "2.1.3" })],
    ["removed", manifest({})],
  ])("follows a dependency that is %s", async ([, next]) => {
    const { folder, overall } = await check(OLD, TESTS);
    expect([overall, (await check(write(folder, { "package.json": next }), TESTS)).overall]).toEqual([
      "passed",
      "failed",
    ]);
  });

  it("gets back a package that is gone, and is left alone when only a script changes", async () => {
    const { folder } = await check(OLD, TESTS);
    const again = await check(write(folder, { "package.json": manifest({ ms: "2.0.0" }, { lint: "true" }) }), TESTS);
    expect(again.stderr).not.toContain("installing");
    rmSync(`${folder}/node_modules/ms/package.json`);
    expect((await check(folder, TESTS)).overall).toBe("passed");
  });

  it("is installed again after a kill in the middle of it", async () => {
    const postinstall =
      "touch node_modules/begun; test -e node_modules/../../go-on-$(basename $PWD) || sleep 60; echo 1 > node_modules/built";
    const built = nodeTest('import fs from "node:fs";\ntest("built", () => fs.readFileSync("node_modules/built"));');
    const folder = repository({
      ...OLD,
      "package.json": manifest({ ms: "2.0.0" }, { postinstall }),
      "sums.test.js": built,
    });
    const first = cli(folder, TESTS.split(" "));
    while (!existsSync(`${folder}/node_modules/begun`)) await sleep(50);
    first.child.kill("SIGKILL");
    await first;
    write(folder, { [`../go-on-${folder.split("/").at(-1)}`]: "" });
    expect((await check(folder, TESTS)).overall).toBe("passed");
  });

  it("is the user's once they have changed it", async () => {
    const { folder } = await check(OLD, TESTS);
    write(folder, { "node_modules/ms/patched.js": "mine", "package.json": manifest({ ms: "2.1.3" }) });
    expect((await check(folder, TESTS)).overall).toBe("inconclusive");
    expect(readFileSync(`${folder}/node_modules/ms/patched.js`, "utf8")).toBe("mine");
  });
});

describe.concurrent("the user's own node_modules", () => {
  it.for<[string, (folder: string) => void, string]>([
    [
      "an older version than the lock file's",
      (folder) => npm(folder, "install", "--package-lock-only", "ms@2.1.3"),
      "it has ms 2.0.0",
    ],
    [
      "a package that the lock file has dropped",
      (folder) => npm(folder, "uninstall", "--package-lock-only", "debug"),
      "it has debug",
    ],
    [
      "no copy of a dependency",
      (folder) => rmSync(`${folder}/node_modules/debug`, { recursive: true }),
      "it lacks debug",
    ],
  ])("is kept, and inconclusive with a command that works, when it has %s", async ([, change, reason]) => {
    const folder = repository({ ...OLD, "package.json": manifest({ ms: "^2.0.0 <2.1", debug: "2.6.9" }) });
    npm(folder, "install");
    expect((await check(folder, TESTS)).overall).toBe("passed");
    change(folder);
    const { tasks } = await check(folder, TESTS);
    expect(tasks).toMatchObject([
      { inconclusive: true, reason: expect.stringContaining(reason), remedy: expect.stringContaining("`npm ci`") },
    ]);
    expect(installedVersion(folder)).toBe("2.0.0");
    npm(folder, "ci");
    expect((await check(folder, TESTS)).overall).not.toBe("inconclusive");
  });
});
