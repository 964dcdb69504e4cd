import { describe, expect, it } from "vitest";
import { check } from "../support/cli.js";
import { at, PYPROJECT, PYTHON } from "../support/projects.js";
import type { Files } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const UNUSED = { "extra.py": '"""Extra."""\n\nimport os\n' };
const lint = (files: Files, env = {}) => check({ ...PYTHON, ...files }, "--checks lint", env);
const configured = (text: string) => ({ "pyproject.toml": `${PYPROJECT}\n${text}\n` });

describe.skipIf(lacks("python3")).concurrent("ruff", () => {
  it("counts Python files and not pyproject.toml", async () => {
    const { tasks } = await lint({ "README.md": "# Sums\n" });
    expect(tasks).toMatchObject([{ tool: "ruff", status: "passed", examined: { count: 2, unit: "files" } }]);
  });

  it.each<[string, Files, object?]>([
    ["no configuration", {}],
    ["fix", configured("[tool.ruff]\nfix = true")],
    ["fix-only", { "ruff.toml": "fix-only = true\n" }],
    ["another output format", { ".ruff.toml": 'output-format = "github"\n' }],
    ["RUFF_OUTPUT_FILE", {}, { RUFF_OUTPUT_FILE: "out.txt", RUFF_OUTPUT_FORMAT: "concise" }],
    ["--exit-zero", { ".zero-check.toml": '[projects."."]\nargs.ruff = ["--exit-zero"]\n' }],
    ["a byte-order mark", { "ruff.toml": "\ufeffline-length = 100\r\n" }],
  ])("reports a finding at its line, and fixes nothing, with %s", async (_, files, env = {}) => {
    const { findings } = await lint({ ...UNUSED, ...files }, env);
    expect(findings).toMatchObject([
      { rule: "F401", path: "extra.py", line: 3, message: expect.stringContaining("`os` imported but unused") },
    ]);
  });

  it.each<[string, Files, string, RegExp]>([
    ["only a manifest", { "sums.py": undefined, "test_sums.py": undefined }, "skipped", /no Python files/],
    ["exclude", configured('[tool.ruff]\nexclude = ["*.py"]'), "skipped", /excludes every/],
    ["lint.exclude", configured('[tool.ruff.lint]\nexclude = ["*.py"]'), "skipped", /excludes every/],
    ["an empty select", configured("[tool.ruff.lint]\nselect = []"), "inconclusive", /no rule/],
    ["every rule ignored", { "ruff.toml": '[lint]\nignore = ["ALL"]\n' }, "inconclusive", /no rule/],
    ["an unknown setting", { "ruff.toml": "colour = 1\n" }, "inconclusive", /exited with code 2/],
  ])("does not pass with %s", async (_, files, state, reason) => {
    const { states, overall, tasks } = await lint(files);
    expect([states.lint, overall]).toEqual([state, "inconclusive"]);
    expect(tasks[0].reason).toMatch(reason);
  });

  it("fails code that does not parse", async () => {
    expect((await lint({ "broken.py": "x = 1\ndef (:\n" })).places).toContain("broken.py:2");
  });

  it.each([{}, { "ruff.toml": '[lint]\nselect = ["F"]\n' }])(
    "does not pass over a file that is not UTF-8",
    async (files) => {
      const { overall, stdout } = await lint({ ...files, "old.py": Buffer.from("name = '\xe9'\n", "latin1") });
      expect(overall).not.toBe("passed");
      expect(stdout).toContain("old.py");
    },
  );

  it("holds a project that never chose ruff to mistakes only, less its flake8 exceptions", async () => {
    const { overall } = await lint({
      ...UNUSED,
      "style.py": "import sys, json\nprint(sys,json)\n",
      "pkg/__init__.py": "import os\n",
      "setup.cfg": "[flake8]\nper-file-ignores =\n    extra.py: F401, E501\n",
      ".zero-check.toml": '[projects."."]\ntools.flake8 = false\n',
    });
    expect(overall).toBe("passed");
  });

  it("takes newer syntax and builtins from a project that names no Python", async () => {
    const { overall } = await check(
      { "requirements.txt": "", "new.py": "type A = int\nprint(ExceptionGroup, anext)\n" },
      "--checks lint",
    );
    expect(overall).toBe("passed");
  });

  it("reads a nested project's files once, and keeps the outer project's excludes", async () => {
    const { tasks, places } = await lint({
      ...configured('[tool.ruff]\nextend-exclude = ["legacy"]\nlint.select = ["F"]'),
      ...at("legacy", UNUSED),
      ...at("libs/a, [b]", { ...PYTHON, ...UNUSED }),
    });
    expect(tasks.map((task) => task.examined.count)).toEqual([2, 3]);
    expect(places).toEqual(["libs/a, [b]/extra.py:3"]);
  });

  it("does not take the user's own ruff settings for the project's", async () => {
    const { folder } = await lint({ "ruff/ruff.toml": 'exclude = ["extra.py"]\n' });
    expect((await lint(UNUSED, { XDG_CONFIG_HOME: folder })).places).toEqual(["extra.py:3"]);
  });
});
