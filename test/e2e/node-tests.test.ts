import { describe, expect, it } from "vitest";
import { which } from "../../src/system/environment.js";
import { check } from "../support/cli.js";
import { withPackages } from "../support/node-modules.js";
import { at, NODE, nodeTest, packageJson } from "../support/projects.js";
import { pathWith, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const TESTS = "--checks tests";
const script = (test: string, more = {}) => ({ "package.json": packageJson({ scripts: { test, ...more } }) });

describe.skipIf(lacks("node24"))("node:test", () => {
  const node24 = () => ({
    PATH: `${write(temp(), { node: `#!/bin/sh\nexec ${which("node24")} "$@"\n` })}:${pathWith("git", "sh")}`,
  });

  describe.each([
    ["the Node on PATH", () => ({})],
    ["Node 24", node24],
  ])("on %s", (_name, env) => {
    it("counts tests, and not suites or files", async () => {
      const more = nodeTest('describe("s", () => { test("a", () => {}); test.skip("b", () => {}); });');
      const { tasks } = await check({ ...NODE, "more.test.js": more, "empty.test.js": "" }, TESTS, env());
      expect(tasks[0]).toMatchObject({
        tool: "node:test",
        status: "passed",
        tests: { passed: 2, failed: 0, skipped: 1 },
      });
    });

    it("places a failure at its line", async () => {
      const more = nodeTest('describe("s", () => {\n  test("a", () => {\n    assert.equal(1, 2);\n  });\n});');
      const { places, findings } = await check({ ...NODE, "more.test.js": more }, TESTS, env());
      expect(places).toEqual(["more.test.js:5"]);
      expect(findings[0].message).toMatch(/s > a: .*1 == 2/s);
    });

    it("fails a file that cannot be loaded, and says why", async () => {
      const { findings } = await check({ ...NODE, "more.test.js": nodeTest('import "./absent.js";') }, TESTS, env());
      expect(findings).toMatchObject([{ path: "more.test.js", message: expect.stringContaining("absent.js") }]);
    });

    it.each([
      ["before its tests", 'process.exit(0);\ntest("a", () => assert.fail());'],
      [
        "between its tests",
        'test("a", () => new Promise((done) => setTimeout(done, 200)));\ntest("b", () => process.exit(0));\ntest("c", () => assert.fail());',
      ],
    ])("is inconclusive when a file exits %s", async (_when, body) => {
      expect((await check({ ...NODE, "more.test.js": nodeTest(body) }, TESTS, env())).states.tests).toBe(
        "inconclusive",
      );
    });
  });
});

describe("the test script", () => {
  it.each([
    ["calls another script", script("npm run unit", { unit: "node --test" }), "passed"],
    ["has a reporter of its own", script("node --test --test-reporter=spec"), "passed"],
    ["names the file", script("node sums.test.js"), "passed"],
    ["fixes files first", script("prettier --write . && node --test"), "passed"],
    ["is absent", { "package.json": packageJson() }, "passed"],
    ["fails before the tests", script("node --test", { pretest: "exit 3" }), "failed"],
    ["hides a failure", { ...script("node --test || true"), "sums.js": "export const total = () => 0;" }, "failed"],
    ["fails after finding no test", { ...script("node --test && exit 1"), "sums.test.js": undefined }, "failed"],
    [
      "passes arguments through run-s",
      {
        ...script('run-s a "b -- more.js"', { a: "node --test", b: "node --test" }),
        "more.js": nodeTest('test("a", () => assert.fail());'),
      },
      "failed",
    ],
    [
      "hands over to a nested project",
      { ...script("cd web && npm test"), "sums.test.js": undefined, ...at("web", NODE) },
      "passed",
    ],
    [
      "fails before it hands over",
      { ...script("node absent.js && npm test --prefix web"), "sums.test.js": undefined, ...at("web", NODE) },
      "failed",
    ],
    [
      "runs only some of a nested project's tests",
      {
        ...script("node --test web/sums.test.js"),
        ...at("web", { ...NODE, "package.json": packageJson(), "b.test.js": nodeTest('test("b", () => {});') }),
      },
      "inconclusive",
    ],
    ["only prints", script("echo all good"), "inconclusive"],
    ["selects no test", script("node --test --test-name-pattern=nothing"), "inconclusive"],
    ["calls a runner that is not installed", script("vitest run"), "inconclusive"],
    [
      "is npm's placeholder",
      { ...script('echo "Error: no test specified" && exit 1'), "sums.test.js": undefined },
      "skipped",
    ],
  ])("%s", async (_name, files, state) => {
    expect((await check({ ...NODE, ...files }, TESTS)).states.tests).toBe(state);
  });

  it("keeps its options and its variables", async () => {
    const test = nodeTest('test("a", () => assert.equal(process.env.MODE + globalThis.ready, "x y1"));');
    const files = {
      ...NODE,
      ...script('MODE="x y" node --import ./ready.js --test'),
      "ready.js": "globalThis.ready = 1;",
      "more.test.js": test,
    };
    expect((await check(files, TESTS)).tasks[0].tests).toEqual({ passed: 2, failed: 0, skipped: 0 });
  });

  it.each(["node --test", "npm test --workspaces"])(
    "counts each member's tests once when the root runs `%s`",
    async (test) => {
      const { tasks } = await check(
        {
          "package.json": packageJson({ name: "root", workspaces: ["packages/*"], scripts: { test } }),
          ...at("packages/a", NODE),
          ...at("packages/b", { ...NODE, "package.json": packageJson({ name: "b" }) }),
        },
        TESTS,
      );
      expect(tasks.filter((task) => task.status === "failed")).toEqual([]);
      expect(tasks.reduce((sum, task) => sum + task.examined.count, 0)).toBe(2);
    },
  );
});

describe.skipIf(lacks("npm"))("runners from node_modules", () => {
  const project = withPackages("vitest@4", "jest@30", "mocha@11");

  describe.each(["vitest --globals", "jest", "mocha '*.test.js'"])("%s", (command) => {
    const run = (body: string | undefined, options = "") =>
      check(
        project({
          "package.json": packageJson({ type: "commonjs", scripts: { test: command + options } }),
          "a.test.js": body,
        }),
        TESTS,
      );

    it("passes on the tests that ran", async () => {
      const { tasks } = await run('it("a", () => {});\nit.skip("b", () => {});');
      expect(tasks[0]).toMatchObject({
        tool: command.split(" ")[0],
        status: "passed",
        tests: { passed: 1, skipped: 1 },
      });
      expect(tasks[0].version).toMatch(/^\d+\./);
    });

    it("places a failure at its line", async () => {
      const { places, findings } = await run('it("a", () => {\n  throw new Error("too small");\n});');
      expect(places).toEqual(["a.test.js:2"]);
      expect(findings[0].message).toContain("too small");
    });

    it.each([
      ["a file that does not parse", 'it("a", () => {', "failed"],
      ["`.only`", 'it.only("a", () => {});\nit("b", () => { throw 1; });', "failed"],
      ["every test skipped", 'it.skip("a", () => {});', "inconclusive"],
      [
        "an exit midway",
        'it("a", () => {});\nit("b", () => process.exit(0));\nit("c", () => { throw 1; });',
        /failed|inconclusive/,
      ],
      ["no test file", undefined, "skipped"],
    ])("is not green on %s", async (_name, body, state) => {
      expect((await run(body)).states.tests).toMatch(state);
    });
  });
});
