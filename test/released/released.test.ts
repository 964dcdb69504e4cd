// Files as each release stored them. They are never edited: every later version must read them whole.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { parseConfig } from "../../src/config/file.js";
import { resultsSchema } from "../../src/core/results.js";
import { check, cli, readResults } from "../support/cli.js";
import { at, GO, PYTHON } from "../support/projects.js";
import { repository } from "../support/sandbox.js";
import { IS_WINDOWS } from "../support/toolchains.js";

describe.each(readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name)))("from release %s", (release) => {
  const file = (name: string) => path.join(import.meta.dirname, release, name);
  const text = (name: string) => readFileSync(file(name), "utf8");

  test("results.json meets the shipped schema, and loses no field", () => {
    const stored = readResults(file("results.json"));
    expect(resultsSchema.parse(stored)).toEqual(stored);
  });

  test(".zero-check.toml loses no key, and plans the same tasks", async () => {
    const { intent, ...rest } = JSON.parse(JSON.stringify(parse(text(".zero-check.toml"))));
    expect(parseConfig(text(".zero-check.toml"))).toEqual({ ...rest, ...intent });

    const files = { ...at("api", PYTHON), ...at("worker", GO), ".zero-check.toml": text(".zero-check.toml") };
    const { tasks } = JSON.parse((await cli(repository(files), ["plan", "--format=json"])).stdout);
    const task = (tool: string) => tasks.find((each) => each.tool === tool);
    expect(task("pytest").command.slice(-2)).toEqual(["-m", "not slow"]);
    expect(task("go-test").command).toContain("-tags=integration");
    expect(task("go-vet").settled.state).toBe("skipped");
    expect(task("types")).toMatchObject({ check: "lint", project: "api" });
  });

  // Its commands are for a POSIX shell.
  test.skipIf(IS_WINDOWS)("a fixture holds", async () => {
    const { tasks } = await check({ "fixture.md": text("fixture.md") }, "--checks intent --fixtures fixture.md");
    expect(tasks).toMatchObject([{ status: "passed", examined: { count: 2 } }]);
  });
});
