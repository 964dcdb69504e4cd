// A checker that only a workflow or a hook chose must not go unnoticed when that is edited. No checker runs here.
import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { check } from "../support/cli.js";
import { type Files, repository, write } from "../support/sandbox.js";

const CI = ".github/workflows/ci.yml";
const running = (...commands: string[]) => ({
  [CI]: `on: push\njobs:\n  ci:\n    runs-on: ubuntu-latest\n    steps:\n${commands.map((each) => `      - run: ${each}\n`).join("")}`,
});
const PROJECT = { "pyproject.toml": '[project]\nname = "a"\nversion = "1"\n', "a.py": "A = 1\n" };
const TYPED = running("pytest", "mypy .");
const UNTYPED = running("pytest");
const HOOKS = "repos:\n  - repo: https://github.com/psf/black\n    rev: 24.1.0\n    hooks:\n      - id: black\n";
const [BLOCKS, WARNS] = [["error check-skips"], ["warning check-skips"]];

describe.concurrent("a change that", () => {
  it.for<[string, Files, Files, string[]]>([
    ["takes a checker out of the workflow", TYPED, UNTYPED, BLOCKS],
    ["lets its step fail", TYPED, running("pytest", "mypy . || true"), BLOCKS],
    [
      "takes it out of a hook",
      { ".pre-commit-config.yaml": HOOKS },
      { ".pre-commit-config.yaml": "repos: []\n" },
      BLOCKS,
    ],
    [
      "takes it out of the Makefile",
      { ...running("make ci"), Makefile: "ci:\n\tmypy .\n" },
      { Makefile: "ci:\n" },
      BLOCKS,
    ],
    [
      "leaves a script linter only its defaults",
      { ...running("shellcheck a.sh"), "a.sh": "#!/bin/sh\n" },
      UNTYPED,
      BLOCKS,
    ],
    ["leaves only the default linter", running("flake8"), UNTYPED, BLOCKS],
    ["puts a formatter in a type checker's place", TYPED, running("pytest", "black --check ."), BLOCKS],
    ["adds zero-check to the job that runs it", TYPED, { [CI]: `${TYPED[CI]}      - uses: owner/zero-check@v1\n` }, []],
    ["puts another type checker there", TYPED, running("pytest", "pyright"), WARNS],
    [
      "deletes the old job, and leaves the tool's settings",
      { ...TYPED, "mypy.ini": "[mypy]\n" },
      { [CI]: undefined },
      [],
    ],
    [
      "moves it to a command",
      { ...TYPED, ".zero-check.toml": "" },
      { ...UNTYPED, ".zero-check.toml": '[[commands]]\nname = "types"\ncheck = "lint"\nrun = "mypy ."\n' },
      ["warning not-compared", "warning configuration-changed"],
    ],
  ])("%s", async ([, base, change, expected]) => {
    const { rules, stdout } = await judgedChange({ ...PROJECT, ...base }, change, "--install never");
    expect(rules, stdout).toEqual(expected);
  });

  it("takes it out of a workflow above the checked folder", async () => {
    const top = repository({
      "api/a.py": "A = 1\n",
      "api/pyproject.toml": PROJECT["pyproject.toml"],
      [CI]: `${TYPED[CI]}        working-directory: api\n`,
    });
    const { findings } = await check(`${write(top, UNTYPED)}/api`, "--base HEAD --checks integrity --install never");
    expect(findings).toMatchObject([{ rule: "check-skips", severity: "error" }]);
  });
});
