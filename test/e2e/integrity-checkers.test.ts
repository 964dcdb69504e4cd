import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { at, PYTHON } from "../support/projects.js";
import type { Files } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const CI = ".github/workflows/ci.yml";
const running = (command: string) => ({
  [CI]: `on: push\njobs:\n  ci:\n    runs-on: ubuntu-latest\n    steps:\n      - run: ${command}\n`,
});
const BASE = {
  ...PYTHON,
  "old.py": 'OLD: int = ""\n',
  ".zero-check.toml": "",
  ...running("mypy ."),
};

it.skipIf(lacks("python3"))(
  "a checker that moves into .zero-check.toml blocks only on what the change adds",
  async () => {
    const { findings } = await judgedChange(BASE, {
      [CI]: undefined,
      ".zero-check.toml": '[projects."."]\ntools.mypy = true\n',
      "new.py": 'NEW: int = ""\n',
    });
    expect(findings).toMatchObject([
      { rule: "hidden-finding", severity: "error", path: "new.py" },
      { rule: "configuration-changed", severity: "warning" },
    ]);
  },
);

describe.skipIf(lacks("python3", "shellcheck")).concurrent("a change to a checker's call", () => {
  const MISTYPED = { "new.py": 'NEW: int = ""\n' };
  const LAX = "[mypy]\ndisable_error_code = assignment\n";
  const hook = (fields: string) => ({
    ".pre-commit-config.yaml": `repos:\n  - repo: local\n    hooks:\n      - { id: types, entry: mypy, types: [python]${fields} }\n`,
  });

  it.for<[string, Files, Files, string[]]>([
    ["that leaves a new file out blocks", {}, { ...running("mypy sums.py"), ...MISTYPED }, ["error new.py"]],
    [
      "that switches a rule off blocks",
      {},
      { ...running("mypy --disable-error-code assignment ."), ...MISTYPED },
      ["error new.py"],
    ],
    [
      "in a hook blocks too",
      { [CI]: undefined, ...hook("") },
      { ...hook(", exclude: new"), ...MISTYPED },
      ["error new.py"],
    ],
    ["may leave out what the base had", {}, running("mypy --exclude old ."), []],
    [
      "may name a newer Python for new code",
      running("mypy --python-version 3.10 ."),
      { ...running("mypy --python-version=3.11 --exclude old ."), "new.py": "import tomllib\n" },
      [],
    ],
    [
      "may move its settings, beside code that needs them",
      { "mypy.ini": LAX },
      { ...running("mypy --config-file types.ini ."), "mypy.ini": undefined, "types.ini": LAX, ...MISTYPED },
      [],
    ],
    [
      "blocks though the settings hide the same",
      { "mypy.ini": "[mypy]\n" },
      { ...running("mypy --disable-error-code assignment ."), "mypy.ini": LAX, ...MISTYPED },
      ["error new.py"],
    ],
    [
      "blocks though the folder that it named has moved",
      { ...running("mypy lib"), "lib/kept.py": "KEPT = 1\n" },
      {
        ...running("mypy --exclude new src"),
        "lib/kept.py": undefined,
        ...at("src", { "kept.py": "KEPT = 1\n", ...MISTYPED }),
      },
      ["error src/new.py"],
    ],
    [
      "blocks where it is a script linter's second",
      { ...running("shellcheck a.sh\n      - run: shellcheck b/*.sh"), "a.sh": "#!/bin/sh\n", "b/b.sh": "#!/bin/sh\n" },
      { ...running("shellcheck a.sh\n      - run: shellcheck b/b.sh"), "b/new.sh": "#!/bin/sh\nls $1\n" },
      ["error b/new.sh"],
    ],
  ])("%s", async ([, base, change, expected]) => {
    const { findings, stdout } = await judgedChange({ ...BASE, ...base }, change);
    expect(
      findings.map(({ severity, path, rule }) => `${severity} ${path ?? rule}`),
      stdout,
    ).toEqual(expected);
  });

  it("that keeps the base's call from running is inconclusive", async () => {
    const twins = { "a/twin.py": "", "b/twin.py": "", ...running("mypy sums.py"), ...MISTYPED };
    expect((await judgedChange(BASE, twins)).tasks).toMatchObject([
      { inconclusive: true, reason: expect.stringContaining("the base's call of mypy no longer runs") },
    ]);
  });
});
