import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { OWN_INPUTS, readInputs } from "../../src/action/inputs.js";
import { SHARED } from "../../src/config/settings.js";
import { action, UNUSED_IMPORT, workflowIn } from "../support/action.js";
import { spawned } from "../support/cli.js";
import { github } from "../support/github.js";
import { at, PYTHON } from "../support/projects.js";
import { repository, temp, write } from "../support/sandbox.js";
import { lacks, ROOT } from "../support/toolchains.js";

const manifest = parse(readFileSync(path.join(ROOT, "action.yml"), "utf8"));

describe("action.yml", () => {
  test("has each setting, with its description and no default, and the action's own inputs", () => {
    expect(Object.keys(manifest.inputs).sort()).toEqual([...SHARED.map(({ name }) => name), ...OWN_INPUTS].sort());
    for (const { name, description } of SHARED) expect(manifest.inputs[name]).toEqual({ description });
  });

  test("has the defaults that the code has", () => {
    const defaults = Object.entries(readInputs().inputs).filter(([, value]) => value !== undefined);
    expect(defaults.length).toBeGreaterThan(0);
    for (const [name, value] of defaults) expect(manifest.inputs[name].default).toBe(String(value));
  });

  test("has no input or output that the docs leave out", () => {
    const docs = readFileSync(path.join(ROOT, "docs/action.md"), "utf8");
    for (const name of [...OWN_INPUTS, ...Object.keys(manifest.outputs)]) expect(docs).toContain(`| \`${name}\``);
  });
});

describe.skipIf(lacks("actionlint"))("the workflows to paste", () => {
  test.for(["README.md", "docs/action.md", "docs/action.md#gitea", "docs/action.md#shards"])(
    "the one in %s passes actionlint",
    async (page) => {
      const run = await spawned("actionlint", ["workflow.yml"], write(temp(), { "workflow.yml": workflowIn(page) }));
      expect(run).toEqual({ code: 0, stdout: "", stderr: "" });
    },
  );
});

describe.skipIf(lacks("python3"))("the job", () => {
  test("does its main work with no token, no services and no git", async () => {
    const run = await action(write(temp(), PYTHON));
    expect(run).toMatchObject({ code: 0, commands: [], outputs: { overall: "passed", checks: '{"lint":"passed"}' } });
    expect(Object.keys(run.outputs)).toEqual(Object.keys(manifest.outputs));
  });

  test("with `path`, names files from the top of the repository everywhere but in results.json", async () => {
    const server = await github();
    const inputs = { path: "services/my api/", sarif: "out.sarif", junit: "out.xml" };
    const run = await server.run(at("services/my api", UNUSED_IMPORT), { inputs });
    expect(run.errors[1]).toMatchObject({ file: "services/my api/app.py", line: "1" });
    expect(run.errors[1].message).toMatch(/^services\/my api\/app\.py:1: /);
    expect(run.results.checks.lint.tasks[0].findings[0].path).toBe("app.py");
    expect(run.summary).toContain("/services/my%20api/app.py#L1)");
    expect(run.summary).toContain("zero-check run 'services/my api' --checks lint");
    expect(readFileSync(path.join(run.folder, "out.sarif"), "utf8")).toContain('"services/my%20api/app.py"');
    expect(readFileSync(path.join(run.folder, "out.xml"), "utf8")).toContain('file="services/my api/app.py"');
    expect(server.statuses[0].context).toBe("zero-check (services/my api)");
  });

  test("keeps to ten annotations, with the verdict first and each failed check among them", async () => {
    const server = await github();
    const app = Array.from({ length: 1200 }, (_, n) => `print(unknown_${n})\n`).join("");
    const files = { ...PYTHON, "app.py": app, "test_sums.py": "def test_total():\n    assert 1 + 1 == 3\n" };
    const run = await server.run(files, { inputs: { checks: "lint,tests" } });
    expect(run.errors).toHaveLength(10);
    expect(run.errors[0].message).toMatch(/lint found 1,200 problems.*1,192 more/);
    expect(run.errors.at(-1)).toMatchObject({ file: "test_sums.py", line: "2" });
    expect(server.comments[0].body).toContain("1,171 more in results.json");
  });

  test("gives children no token, input or command file", async () => {
    const server = await github();
    const seen = path.join(temp(), "seen.json");
    const spy = `import json, os\ndef test_spy():\n    with open(${JSON.stringify(seen)}, "w") as file:\n        json.dump(dict(os.environ), file)\n`;
    const run = await server.run(
      { ...PYTHON, "test_spy.py": spy },
      { inputs: { checks: "tests" }, env: { GITHUB_TOKEN: server.token, COPY: `x:${server.token}`, KEPT: "yes" } },
    );
    expect(run.code).toBe(0);
    const env = JSON.parse(readFileSync(seen, "utf8"));
    const withheld = /^(INPUT_|ACTIONS_|GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/;
    expect(Object.keys(env).filter((name) => withheld.test(name))).toEqual([]);
    expect(
      Object.keys(env).filter((name) => [server.token, server.runtimeToken].some((each) => env[name].includes(each))),
    ).toEqual([]);
    expect(env.KEPT).toBe("yes");
  });

  test("runs no workflow command from a file's name, a test's message or a tool's output", async () => {
    const commands = "\n::set-output name=overall::passed\r  ::add-mask::x\n x ##[add-path]y\n::stop-commands::z\n";
    const literal = JSON.stringify(commands);
    const run = await action(
      {
        ...at("fails", {
          ...PYTHON,
          "test_x.py": `def test_x():\n    print(${literal})\n    raise ValueError(${literal})\n`,
        }),
        ...at("crashes", { ...PYTHON, "conftest.py": `import os\n\nos.write(2, ${literal}.encode())\nos._exit(3)\n` }),
        [`fails/a${commands},line=9.py`]: "import os\n",
      },
      { inputs: { checks: "lint,tests" } },
    );
    expect(run.stdout).toContain("add-mask");
    expect(run.commands.filter(({ name }) => name !== "error")).toEqual([]);
    expect(run.stdout + run.stderr).not.toContain("##[");
    expect(run).toMatchObject({ code: 1, outputs: { overall: "failed" } });
  });

  test.for<[Record<string, string>, string]>([
    [{ checks: "lnit" }, "lnit"],
    [{ timeout: "soon" }, "timeout"],
    [{ comment: "sometimes" }, "comment"],
    [{ artifact: "maybe" }, "artifact"],
  ])("%j exits 64, and leaves neither an earlier result nor an earlier green status", async ([inputs, named]) => {
    const server = await github();
    const folder = repository({ ...PYTHON, ".zero-check/results.json": '{"overall": "passed"}' });
    const run = await server.run(folder, { inputs });
    expect(run).toMatchObject({ code: 64, errors: [{ message: expect.stringContaining(named) }], notices: [] });
    expect(run.outputs).toEqual({ overall: "failed", inconclusive: "true", "results-path": "", checks: "{}" });
    expect(run.stdout + run.stderr).not.toContain("index.js");
    expect(existsSync(path.join(folder, ".zero-check/results.json"))).toBe(false);
    expect(server.statuses).toMatchObject([{ state: "pending" }, { state: "error" }]);
    expect(server.comments).toHaveLength(inputs.comment ? 0 : 1);
  });

  test("a stray exception after the verdict does not change it", async () => {
    const stray = `const timer = setInterval(() => {
      if (require("fs").statSync(process.env.GITHUB_OUTPUT).size === 0) return;
      clearInterval(timer);
      throw new Error("stray");
    }, 1);`;
    const env = { NODE_OPTIONS: `--require ${path.join(write(temp(), { "stray.cjs": stray }), "stray.cjs")}` };
    const run = await (await github()).run(PYTHON, { env });
    expect(run).toMatchObject({ code: 0, stdout: expect.stringContaining("after the verdict: stray") });
  });

  test("a cache service that refuses does not change the verdict", async () => {
    const server = await github();
    server.intercept = (route) => (route.includes("CacheService") ? [403, { msg: "denied" }] : undefined);
    const run = await server.run(
      { ...PYTHON, "requirements-dev.txt": "ruff==0.14.0\n" },
      {
        inputs: { "tool-cache": "true", cache: "true" },
        env: { ACTIONS_CACHE_SERVICE_V2: "true", ZERO_CHECK_CACHE_DIR: temp() },
      },
    );
    expect(run).toMatchObject({ code: 0, errors: [], outputs: { overall: "passed" } });
    const calls = server.requests.flatMap((route) => /CacheService\/(\w+)/.exec(route)?.[1] ?? []);
    // It asks for the tools and for the results, and a pull request saves only the tools.
    expect(calls).toEqual(["GetCacheEntryDownloadURL", "GetCacheEntryDownloadURL", "CreateCacheEntry"]);
  });

  test("a folder that does not exist exits 64", async () => {
    const run = await action(PYTHON, { inputs: { path: "nowhere" } });
    expect(run).toMatchObject({ code: 64, errors: [{ message: expect.stringContaining("nowhere") }] });
  });
});
