import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { PYTHON } from "../support/projects.js";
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

describe.skipIf(lacks("python3")).concurrent("a change to a checker's call", () => {
  const MISTYPED = { "new.py": 'NEW: int = ""\n' };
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
      "that moves its settings only warns",
      { "mypy.ini": "[mypy]\ndisable_error_code = assignment\n" },
      {
        ...running("mypy --config-file types.ini ."),
        "mypy.ini": undefined,
        "types.ini": "[mypy]\ndisable_error_code = assignment\n",
      },
      ["warning not-compared", "warning old.py"],
    ],
  ])("%s", async ([, base, change, expected]) => {
    const { findings, stdout } = await judgedChange({ ...BASE, ...base }, change);
    expect(
      findings.map(({ severity, path, rule }) => `${severity} ${path ?? rule}`),
      stdout,
    ).toEqual(expected);
  });
});
