// The JavaScript runners besides the four that have recordings, and what comes before any runner.
import { execSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { PACKAGE_MANAGERS } from "../../src/programs/pins.js";
import { which } from "../../src/system/environment.js";
import { census, saying } from "../support/census.js";
import { judgedChange } from "../support/change.js";
import { check } from "../support/cli.js";
import { withPackages } from "../support/node-modules.js";
import { at, NODE, nodeTest, packageJson } from "../support/projects.js";
import { type Files, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const TESTS = "--checks tests";
const manifest = (test: string, name: string, more = {}) => ({
  "package.json": packageJson({ scripts: { test }, devDependencies: { [name]: "*" }, ...more }),
});
const ASSERT = 'import assert from "node:assert";\n';

describe.skipIf(lacks("npm")).each<[string, string, string, (title: string, value: number) => string]>([
  ["ava", "ava@6", "ava test/*.js", (title, n) => `import test from "ava";\ntest("${title}", (t) => t.is(1, ${n}));\n`],
  [
    "tape",
    "tape@5",
    "tape test/*.js | cat",
    (title, n) => `import test from "tape";\ntest("${title}", (t) => { t.ok(1); t.equal(1, ${n}); t.end(); });\n`,
  ],
  [
    "uvu",
    "uvu@0.5",
    "uvu test",
    (title, n) => `${ASSERT}import { test } from "uvu";\ntest("${title}", () => assert.equal(1, ${n}));\ntest.run();\n`,
  ],
  [
    "bun",
    "bun@1",
    "bun test test/",
    (title, n) => `import { expect, test } from "bun:test";\ntest("${title}", () => expect(1).toBe(${n}));\n`,
  ],
  [
    "deno",
    "deno@2",
    "deno test --no-lock test/",
    (title, n) => `${ASSERT}Deno.test("${title}", () => assert.equal(1, ${n}));\n`,
  ],
])("%s", (name, release, script, test) => {
  const installed = withPackages(release);
  const project = (files: Files) =>
    installed({ ...manifest(script, name), "test/a.test.js": test("adds", 1), ...files });

  it("counts its tests, and misses a file that it does not run", async () => {
    const { tasks, examined, missed } = await census(
      project({ "test/b.test.js": test("halves", 1), "lib/c.test.js": test("other", 1) }),
      "tests",
    );
    expect(tasks[0]).toMatchObject({ tool: name, status: "passed", tests: { passed: 2, failed: 0 } });
    expect([examined, Object.keys(missed)]).toEqual([2, ["lib/c.test.js"]]);
  });

  it("places a failure", async () => {
    const { findings } = await check(project({ "test/b.test.js": test("halves", 2) }), TESTS);
    expect(findings).toMatchObject([{ rule: "test-failed", path: "test/b.test.js", message: saying("halves") }]);
  });

  it("lets a red test be put right, and not deleted", async () => {
    const halves = (expected: number) => test("halves", expected).replace(/\(1([,)])(?!;)/, "(Math.abs(-1)$1");
    const judged = async (text?: string) =>
      (await judgedChange(project({ "test/b.test.js": halves(2) }), { "test/b.test.js": text })).overall;
    expect([await judged(halves(1)), await judged()]).toEqual(["passed", "failed"]);
  });

  it("does not pass a run that a test ends", async () => {
    const exits = test("halves", 2).replace(/=> \{?/, (arrow) =>
      arrow.endsWith("{") ? `${arrow} process.exit(0);` : `${arrow} process.exit(0) ??`,
    );
    expect((await check(project({ "test/b.test.js": exits }), TESTS)).overall).not.toBe("passed");
  });
});

describe.skipIf(lacks("npm", "chromium"))("Playwright", () => {
  const installed = withPackages("@playwright/test@1");
  const project = (use: object, expected: string) =>
    installed({
      ...manifest("playwright test", "@playwright/test"),
      "playwright.config.js": `export default ${JSON.stringify({ use })};\n`,
      "a.spec.js": `import { expect, test } from "@playwright/test";
test("greets", async ({ page }) => {
  await page.setContent("<h1>Hello</h1>");
  expect(await page.textContent("h1")).toBe("${expected}");
});\n`,
    });
  const CHROMIUM = { launchOptions: { executablePath: which("chromium"), args: ["--disable-background-networking"] } };

  it("passes and fails in a real browser", async () => {
    expect((await check(project(CHROMIUM, "Hello"), TESTS)).tasks).toMatchObject([
      { tool: "playwright", tests: { passed: 1 } },
    ]);
    expect((await check(project(CHROMIUM, "Bye"), TESTS)).places).toEqual(["a.spec.js:4"]);
  });

  it("is inconclusive without one", async () => {
    const { tasks } = await check(project({}, "Hello"), TESTS, { PLAYWRIGHT_BROWSERS_PATH: temp() });
    expect(tasks).toMatchObject([{ inconclusive: true, remedy: saying("npx playwright install") }]);
  });
});

it.skipIf(lacks("npm"))("Cypress is inconclusive without its program", async () => {
  const env = { CYPRESS_INSTALL_BINARY: "0", CYPRESS_CACHE_FOLDER: temp() };
  const files = {
    ...manifest("cypress run", "cypress", { devDependencies: { cypress: "14" } }),
    "cypress/e2e/a.cy.js": 'it("a", () => {});\n',
  };
  expect((await check(files, TESTS, env)).tasks).toMatchObject([
    { inconclusive: true, remedy: saying("npx cypress install") },
  ]);
});

describe.skipIf(lacks("npm"))("a workspace whose member is imported through its build", () => {
  const workspace = (scripts: object, more: Files = {}) => ({
    ".gitignore": "node_modules\n.zero-check\n",
    "package.json": packageJson({ name: "root", private: true, workspaces: ["core", "app"], scripts }),
    ...at("core", {
      "package.json": packageJson({
        name: "core",
        main: "target/index.js",
        scripts: { build: "mkdir -p target && cp a.js target/index.js" },
      }),
      "a.js": "export const one = 1;\n",
      ".gitignore": "target\n",
    }),
    ...at("app", {
      "package.json": packageJson({ name: "app", dependencies: { core: "*" }, scripts: { test: "node --test" } }),
      "a.test.js": nodeTest('import { one } from "core";\ntest("one", () => assert.equal(one, 1));'),
    }),
    ...more,
  });

  it.each<[string, Files]>([
    ["pretest", workspace({ pretest: "npm run build -w core", test: "npm test --workspaces --if-present" })],
    [
      "turbo.json",
      workspace({ test: "turbo run test" }, { "turbo.json": '{ "tasks": { "test": { "dependsOn": ["^build"] } } }' }),
    ],
  ])("is built as %s says", async (_, files) => {
    expect((await check(files, TESTS)).overall).toBe("passed");
  });

  it("is inconclusive where nothing says so, with a remedy that works when pasted", async () => {
    const { overall, results, folder } = await check(workspace({}), TESTS);
    expect([overall, results.reason]).toEqual(["inconclusive", saying("core has not been built")]);
    write(folder, { ".zero-check.toml": results.remedy.slice(results.remedy.indexOf("[projects")) });
    expect((await check(folder, TESTS)).overall).toBe("passed");
  });
});

describe.skipIf(lacks("npm"))("an install", () => {
  const needing = (range: string, more = {}) => ({
    ...NODE,
    "package.json": packageJson({ dependencies: { "is-number": range }, scripts: { test: "node --test" }, ...more }),
  });

  it.skipIf(lacks("node24"))("runs on the first Node on PATH, though npm is beside another", async () => {
    const files = { ...needing("7", { engines: { node: ">=24" } }), ".npmrc": "engine-strict=true\n" };
    const PATH = `${write(temp(), { node: `#!/bin/sh\nexec ${which("node24")} "$@"\n` })}:${process.env.PATH}`;
    expect((await check(files, TESTS, { PATH })).overall).toBe("passed");
  });

  it("says so where a package of a workspace is asked for outside one", async () => {
    expect((await check(needing("workspace:*"), TESTS)).tasks).toMatchObject([
      { inconclusive: true, reason: saying("is in no workspace") },
    ]);
  });
});

describe.skipIf(lacks("npm"))("a package manager that is not on PATH", () => {
  const MOCHA = (n: number) =>
    `${ASSERT}import isNumber from "is-number";\nit("a", () => assert.equal(Number(isNumber(1)), ${n}));\n`;
  const devDependencies = { mocha: "10", "is-number": "7" };

  it.each([PACKAGE_MANAGERS.pnpm, "12"])(
    "is there for the scripts, when another step has installed: pnpm %s",
    async (release) => {
      const folder = repository({
        ".gitignore": "node_modules\n",
        ...manifest("pnpm --version && mocha", "", { devDependencies }),
        "test/a.js": MOCHA(1),
      });
      const version = execSync(`npx --yes pnpm@${release} --version`, { cwd: folder, encoding: "utf8" }).trim();
      write(folder, manifest("pnpm --version && mocha", "", { devDependencies, packageManager: `pnpm@${version}` }));
      execSync(`npx --yes pnpm@${version} install`, { cwd: folder, stdio: "pipe" });
      expect((await check(folder, TESTS)).overall).toBe("passed");
    },
  );

  it("runs a project that Yarn installed with Plug'n'Play", async () => {
    const env = { YARN_NPM_REGISTRY_SERVER: execSync("npm config get registry", { encoding: "utf8" }).trim() };
    const packageManager = `yarn@${PACKAGE_MANAGERS.yarn}`;
    const folder = repository({
      ".gitignore": ".pnp.*\n.yarn\n",
      ...manifest("mocha", "", { devDependencies, packageManager }),
      "test/a.js": MOCHA(1),
    });
    const install = `npx --yes --package @yarnpkg/cli-dist@${PACKAGE_MANAGERS.yarn} yarn install`;
    execSync(install, {
      cwd: folder,
      stdio: "pipe",
      env: { ...process.env, ...env, YARN_ENABLE_IMMUTABLE_INSTALLS: "false" },
    });
    expect((await check(folder, TESTS, env)).overall).toBe("passed");
    expect((await check(write(folder, { "test/a.js": MOCHA(2) }), TESTS, env)).places).toEqual(["test/a.js:3"]);
  });
});

it.skipIf(lacks("npm"))("a test file that only a formatter read has not run", async () => {
  const test = 'import test from "tape";\ntest("a", (t) => t.end(t.ok(1)));\n';
  const files = {
    ...manifest("prettier --check test && tape test/*.js", "tape"),
    "test/a.test.js": test,
    "test/sub/b.test.js": test,
  };
  const { missed } = await census(withPackages("tape@5", "prettier@3")(files), "tests");
  expect(Object.keys(missed)).toEqual(["test/sub/b.test.js"]);
});
