import { describe, expect, it } from "vitest";
import { check } from "../support/cli.js";
import { withPackages } from "../support/node-modules.js";
import { at, NODE, packageJson } from "../support/projects.js";
import { write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const LINT = "--checks lint";
const project = withPackages("eslint@9", "@biomejs/biome@2", "oxlint@1", "typescript@6.0.3");
const [CLEAN, FLAWED] = ["export const one = 1;\n", "export const one = 1;\ndebugger;\n"];
const ESLINT = 'export default [{ rules: { "no-debugger": "error" } }];\n';

it("skips lint in a project with no linter", async () => {
  expect((await check(NODE, LINT)).results.checks.lint).toMatchObject({
    status: "skipped",
    reason: expect.stringContaining("no linter"),
  });
});

describe.skipIf(lacks("npm")).each([
  [
    "eslint",
    "eslint.config.js",
    ESLINT,
    "export default [{}];",
    'export default [{ ignores: ["a.js"] }];',
    "eslint --fix --cache .",
  ],
  [
    "biome",
    "biome.json",
    "{}",
    '{"linter":{"rules":{"recommended":false}}}',
    '{"files":{"includes":["**","!a.js"]}}',
    "biome lint --write --unsafe .",
  ],
  [
    "oxlint",
    ".oxlintrc.json",
    "{}",
    '{"categories":{"correctness":"off"}}',
    '{"ignorePatterns":["a.js"]}',
    "oxlint --fix",
  ],
])("%s", (tool, config, usual, noRules, noFiles, lint) => {
  const run = (settings: string, source: string) =>
    check(project({ "package.json": packageJson({ scripts: { lint } }), [config]: settings, "a.js": source }), LINT);

  it("passes clean code", async () => {
    expect((await run(usual, CLEAN)).tasks).toMatchObject([{ tool, status: "passed" }]);
  });
  it("reports a finding at its line, and fixes nothing", async () => {
    expect((await run(usual, FLAWED)).places).toEqual(["a.js:2"]);
  });
  it("is inconclusive with no rule on", async () => {
    expect((await run(noRules, FLAWED)).states.lint).toBe("inconclusive");
  });
  it("skips when every source file is ignored", async () => {
    expect((await run(noFiles, FLAWED)).states.lint).toBe("skipped");
  });
});

it.skipIf(lacks("npm"))("holds the code to the formatter where the script calls biome check", async () => {
  const files = {
    "package.json": packageJson({ scripts: { lint: "biome check --write a.js" } }),
    "biome.json": "{}",
    "a.js": "export const one  =  1;\n",
  };
  expect((await check(project(files), LINT)).findings).toMatchObject([
    { rule: "format", path: "a.js", message: expect.stringContaining("`npx biome format --write a.js`") },
  ]);
});

it.skipIf(lacks("npm"))("and where only the workflow calls biome ci, with each finding once", async () => {
  const files = {
    "package.json": packageJson({ scripts: { lint: "biome lint ." } }),
    ".github/workflows/ci.yml":
      "on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npx biome ci a.js\n",
    "biome.json": "{}",
    "a.js": "export const one  =  1;\ndebugger;\n",
  };
  const { findings, folder } = await check(project(files), LINT);
  expect(findings.map(({ rule }) => rule).sort()).toEqual(["format", "lint/suspicious/noDebugger"]);
  expect((await check(write(folder, { "a.js": CLEAN }), LINT)).overall).toBe("passed");
});

describe.skipIf(lacks("npm"))("ESLint in a workspace", () => {
  it("lints each member once, with its own configuration or the root's", async () => {
    const { places } = await check(
      project({
        "package.json": packageJson({ workspaces: ["packages/*"] }),
        "eslint.config.js": ESLINT,
        ...at("packages/a", { "package.json": packageJson({ name: "a" }), "a.js": FLAWED }),
        ...at("packages/b", { "package.json": packageJson({ name: "b" }), "b.js": FLAWED, "eslint.config.js": ESLINT }),
      }),
      LINT,
    );
    expect(places).toEqual(["packages/a/a.js:2", "packages/b/b.js:2"]);
  });

  it("passes code whose only finding is suppressed", async () => {
    const files = {
      "package.json": packageJson(),
      "eslint.config.js": ESLINT,
      "a.js": "debugger; // eslint-disable-line\n",
    };
    expect((await check(project(files), LINT)).states.lint).toBe("passed");
  });

  it("follows every call in the script, past a target that is ignored", async () => {
    const scripts = { lint: "eslint src && eslint lib web" };
    const nested = at("web", { "package.json": packageJson(), "eslint.config.js": ESLINT, "a.js": CLEAN });
    const files = { "eslint.config.js": ESLINT, "src/a.js": CLEAN, "lib/a.js": FLAWED, ...nested };
    expect((await check(project({ "package.json": packageJson({ scripts }), ...files }), LINT)).places).toEqual([
      "lib/a.js:2",
    ]);
  });

  it("keeps the script's targets and its limit on warnings", async () => {
    const scripts = { lint: "eslint src --max-warnings 0" };
    const files = { "eslint.config.js": ESLINT.replace("error", "warn"), "src/a.js": FLAWED, "scratch.js": FLAWED };
    expect((await check(project({ "package.json": packageJson({ scripts }), ...files }), LINT)).places).toEqual([
      "src/a.js:2",
    ]);
  });
});

describe.skipIf(lacks("npm"))("tsc", () => {
  const manifest = { "package.json": packageJson({ devDependencies: { typescript: "6.0.3" } }) };
  const tsconfig = (options = {}, more = {}) =>
    JSON.stringify({ compilerOptions: { strict: true, types: [], lib: ["es5"], ...options }, ...more });
  const WRONG = 'export const one = 1;\nexport const two: number = "2";\n';

  it("counts the project's files, and emits nothing", async () => {
    const { tasks } = await check(
      project({ ...manifest, "tsconfig.json": tsconfig({ composite: true }), "a.ts": CLEAN, "b.ts": CLEAN }),
      LINT,
    );
    expect(tasks).toMatchObject([{ tool: "tsc", status: "passed", examined: { count: 2 } }]);
  });

  it("checks types although noCheck is set", async () => {
    expect(
      (await check(project({ ...manifest, "tsconfig.json": tsconfig({ noCheck: true }), "a.ts": WRONG }), LINT)).places,
    ).toEqual(["a.ts:2"]);
  });

  it.each([
    [CLEAN, []],
    ['export const one = "1";\n', ["app/main.ts:2"]],
  ])("follows references that must be built first", async (library, places) => {
    const files = {
      ...manifest,
      "tsconfig.json": '// The solution.\n{ "files": [], "references": [{ "path": "app" },] }',
      "app/tsconfig.json": tsconfig({ composite: true }, { references: [{ path: "../lib" }] }),
      "app/main.ts": 'import { one } from "../lib/one";\nexport const n: number = one;\n',
      "lib/tsconfig.json": tsconfig({ composite: true, outDir: "out" }),
      "lib/one.ts": library,
    };
    const run = await check(project(files), LINT);
    expect(run.places).toEqual(places);
    expect(run.tasks[0].examined.count).toBe(2);
  });
});

it.skipIf(lacks("npm"))("tsc blames no code for an unbuilt member, a base tsconfig or an example", async () => {
  const member = (name: string, code: string, dependencies = {}) => ({
    [`${name}/package.json`]: packageJson({ name, main: "out/a.js", scripts: { build: "tsc" }, dependencies }),
    [`${name}/tsconfig.json`]: '{ "extends": "../tsconfig.json", "include": ["a.ts"] }',
    [`${name}/a.ts`]: code,
  });
  const { tasks, findings } = await check(
    {
      ".gitignore": "node_modules\nout\n",
      "package.json": packageJson({ workspaces: ["core", "app"], devDependencies: { typescript: "6.0.3" } }),
      "tsconfig.json": '{ "compilerOptions": { "resolveJsonModule": true }, "include": ["*.json"] }',
      ...member("core", "export class A { n = 1; }\n"),
      ...member("app", 'import { A } from "core";\nexport class B extends A { m = this.n; }\n', { core: "*" }),
      ...member("example", "export {};\n", { core: "workspace:*" }),
    },
    "--checks lint",
  );
  const reasons = tasks.flatMap(({ tool, project, reason }) => (tool === "tsc" ? [[project, reason]] : []));
  expect([Object.fromEntries(reasons), findings]).toEqual([
    {
      ".": "tsconfig.json includes no source file",
      app: "it could not run: core has not been built",
      core: "no problems in 1 file",
    },
    [],
  ]);
});
