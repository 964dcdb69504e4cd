import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { cached } from "../support/cached.js";
import { PYTHON } from "../support/projects.js";
import { serving } from "../support/releases.js";
import { pathWith, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";
import { FRONTS, NOT_LINUX, trial } from "./promise.js";

/** Never in place: uv's files are hard links into its own cache, which others use. */
function replace(file: string, change: (bytes: Buffer) => Buffer) {
  const [bytes, { mode }] = [readFileSync(file), lstatSync(file)];
  rmSync(file);
  writeFileSync(file, change(bytes), { mode });
}
const half = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2);

describe.skipIf(NOT_LINUX || lacks("python3", "go"))("a damaged cache", () => {
  let cache: string, folder: string;
  const run = (settings = {}) =>
    trial(folder, {
      settings: { checks: "lint,tests", cache: "false", ...settings },
      env: { ZERO_CHECK_CACHE_DIR: cache, PATH: `${path.dirname(cached("uv"))}:${process.env.PATH}` },
    });
  const entries = (shelf: string) => readdirSync(path.join(cache, shelf)).map((name) => path.join(cache, shelf, name));
  const only = (shelf: string) => {
    expect(
      entries(shelf)
        .map((each) => each.endsWith(".ready"))
        .sort(),
    ).toEqual([false, true]);
    return entries(shelf).find((each) => !each.endsWith(".ready"))!;
  };
  const site = () =>
    path.join(only("environments"), "lib", readdirSync(`${only("environments")}/lib`)[0], "site-packages");

  beforeAll(async () => {
    [cache, folder] = [temp(), repository(PYTHON)];
    expect((await run()).verdict).toBe("passed");
  });

  it.each([
    [
      "a program is cut off, and a module is gone",
      () => {
        replace(`${only("tools")}/bin/ruff`, half);
        rmSync(`${site()}/pluggy/_hooks.py`);
      },
    ],
    [
      "a program is zeroed, and a module is empty",
      () => {
        replace(`${only("tools")}/bin/ruff`, (bytes) => Buffer.alloc(bytes.length));
        replace(`${site()}/pytest/__main__.py`, () => Buffer.of());
      },
    ],
  ])("is replaced when %s", async (_, damage) => {
    const before = [only("tools"), only("environments")];
    damage();
    const { tasks } = await run({ install: "never" });
    expect(tasks.map((task) => task.reason)).toEqual([
      expect.stringContaining("ruff is damaged"),
      expect.stringContaining("no virtualenv"),
    ]);
    expect((await run()).verdict).toBe("passed");
    expect([only("tools"), only("environments")].filter((each) => before.includes(each))).toEqual([]);
  });

  it("is replaced when its pointers lead nowhere, and nothing else is removed", async () => {
    const [tool, environment] = ["tools", "environments"].map((shelf) =>
      entries(shelf).find((each) => each.endsWith(".ready"))!,
    );
    writeFileSync(tool, "..");
    rmSync(environment);
    mkdirSync(environment);
    write(cache, { "kept.txt": "" });
    expect([(await run()).verdict, existsSync(`${cache}/kept.txt`)]).toEqual(["passed", true]);
  });

  it.each([
    ["cut off", half],
    ["altered", (bytes: Buffer) => Buffer.from(String(bytes).replaceAll("error", "warning"))],
  ])("is passed over when its results are %s", async (_, change) => {
    write(folder, { "unused.py": "import os\n" });
    const lint = async () => (await run({ checks: "lint", cache: "true" })).tasks;
    await lint();
    expect(await lint()).toMatchObject([{ status: "failed", cached: true }]);
    for (const cacheFile of entries("results")) replace(cacheFile, change);
    expect(await lint()).toMatchObject([{ status: "failed", inconclusive: false, cached: false }]);
  });
});

describe.skipIf(NOT_LINUX).each(FRONTS)("a download by the %s", (front) => {
  it.each<[string, RequestListener, RegExp]>([
    [
      "is cut off",
      (_, response) => response.writeHead(200, { "content-length": 1000 }).write("half", () => response.destroy()),
      /was cut off/,
    ],
    ["has the wrong checksum", (_, response) => response.end("other"), /has the checksum \w+, not the pinned/],
  ])("that %s is named, and nothing of it is kept", async (_, listener, cause) => {
    const cache = temp();
    const { verdict, said } = await serving(listener, (ZERO_CHECK_RELEASE_MIRROR) =>
      trial(repository({ "a.txt": "a\n" }), {
        front,
        settings: { checks: "secrets", install: "auto" },
        env: { ZERO_CHECK_RELEASE_MIRROR, ZERO_CHECK_CACHE_DIR: cache, PATH: pathWith("git") },
      }),
    );
    expect([verdict, said, readdirSync(`${cache}/tools`)]).toEqual(["inconclusive", expect.stringMatching(cause), []]);
  });
});
