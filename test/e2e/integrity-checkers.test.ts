import { expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { PYTHON } from "../support/projects.js";
import { lacks } from "../support/toolchains.js";

const CI = ".github/workflows/ci.yml";
const BASE = {
  ...PYTHON,
  "old.py": 'OLD: int = ""\n',
  ".zero-check.toml": "",
  [CI]: "on: push\njobs:\n  ci:\n    runs-on: ubuntu-latest\n    steps:\n      - run: mypy .\n",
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
