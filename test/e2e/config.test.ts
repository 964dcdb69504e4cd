import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { VERSION } from "../../src/core/version.js";
import { check, cli } from "../support/cli.js";
import { at, NODE, nodeTest } from "../support/projects.js";
import { repository } from "../support/sandbox.js";
import { ROOT } from "../support/toolchains.js";

const configured = (text: string | Buffer, files = {}) => ({ ...NODE, ...files, ".zero-check.toml": text });
const read = (file: string) => readFileSync(path.join(ROOT, file), "utf8");

describe(".zero-check.toml", () => {
  it.each([
    ['exlude = ["a"]', 'exlude: unknown key. Did you mean "exclude"?'],
    ['timeout = "60"', 'timeout must be a number, not "60"'],
    ['[projects."."]\nof = ["lint"]', 'projects.".".of: unknown key. Did you mean "off"?'],
    ['[projects.apo]\noff = ["lint"]', 'projects."apo" names no project'],
    ['[projects."."]\nargs.pytst = []', 'Did you mean "pytest"?'],
    ['[[deps.accept]]\nid = "A"\nreason = "r"', "deps.accept.expires is missing"],
    ['[[deps.accept]]\nid = "A"\nreason = "r"\nexpires = "soon"', "must be a date"],
    ["oracle = true", "It belongs under [intent]."],
    ['[intent]\nrequire = ["tests"]', "It belongs at the top of the file"],
    ['setup = "make"', "It belongs under a project"],
    ["\nchecks = [", ".zero-check.toml:2"],
  ])("refuses %j", async (text, message) => {
    const { code, stderr } = await cli(repository(configured(text)));
    expect(code).toBe(64);
    expect(stderr).toContain(".zero-check.toml");
    expect(stderr).toContain(message);
  });

  it.each([
    ["a byte-order mark and CRLF", (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("reads the same with %s", async (_name, saved) => {
    expect((await check(configured(saved('# Only this.\nchecks = ["tests"]\n')))).states).toEqual({ tests: "passed" });
  });

  it("yields to the environment, which yields to a flag", async () => {
    const folder = repository(configured('checks = ["secrets"]\ninstall = "registries"'));
    const source = async (args: string[], ZERO_CHECK_INSTALL?: string) => {
      const { stdout } = await cli(folder, ["plan", "--format=json", ...args], {
        ZERO_CHECK_INSTALL,
        ZERO_CHECK_CACHE_DIR: path.join(folder, "none"),
        PATH: "",
      });
      return JSON.parse(stdout).tasks[0].programs[0].source;
    };
    expect(await source([])).toMatch(/from go install$/);
    expect(await source([], "never")).toMatch(/^missing/);
    expect(await source(["--install=auto"], "never")).toMatch(/its release/);
  });

  it("is not passed over in silence when it is misnamed", async () => {
    const run = await cli(repository({ ...NODE, "zero-check.toml": "strict = true\n" }));
    expect(run).toMatchObject({ code: 64, stderr: expect.stringContaining("Settings go in .zero-check.toml") });
  });

  it.each([
    ['checks = ["tests"]', "--require integrity", { tests: "passed", integrity: "skipped" }],
    ['checks = ["tests"]', "--fixtures none.md", { tests: "passed", intent: "inconclusive" }],
    ['require = ["intent"]', "", { intent: "skipped" }],
  ])("with %j, what %j asks for joins the checks", async (text, args, expected) => {
    expect(await check(configured(text), args)).toMatchObject({ overall: "inconclusive", states: expected });
  });

  it("shows a check that is switched off", async () => {
    const broken = at("old", { ...NODE, "sums.js": "" });
    const { overall, stdout } = await check(configured('[projects.old]\noff = ["tests"]', broken), "--checks tests");
    expect(overall).toBe("passed");
    expect(stdout).toContain("node:test in old: switched off in .zero-check.toml");
  });

  it("gives a project its variables, its arguments and its setup command", async () => {
    const settings = `[projects."."]
env = { MODE = "quick" }
args."node:test" = ["--test-name-pattern=chosen"]
setup = "mkdir -p target && echo $MODE > target/made"`;
    const test = nodeTest(
      'import fs from "node:fs";\ntest("chosen", () => assert.equal(fs.readFileSync("target/made", "utf8"), process.env.MODE + "\\n"));\ntest("other", () => assert.fail());',
    );
    expect((await check(configured(settings, { "a.test.js": test }), "--checks tests")).tasks).toMatchObject([
      { status: "passed", tests: { passed: 1 } },
    ]);
    expect((await check(configured('[projects."."]\nsetup = "exit 3"'), "--checks tests")).states.tests).toBe(
      "inconclusive",
    );
  });
});

it("has the version of package.json", () => {
  expect(JSON.parse(read("package.json")).version).toBe(VERSION);
});
