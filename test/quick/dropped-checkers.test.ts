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
const stepping = (...steps: string[]) => ({
  [CI]: `${UNTYPED[CI]}${steps.map((each) => `      - ${each}\n`).join("")}`,
});
const BLACK = { "pyproject.toml": `${PROJECT["pyproject.toml"]}[tool.black]\n` };
const FORMATTED = running("pytest", "black --check .");
const ACTION = stepping("uses: psf/black@stable");
const inAction = (step: string, use = "uses: ./.github/actions/lint") => ({
  ...stepping(use),
  ".github/actions/lint/action.yml": `runs:\n  using: composite\n  steps:\n    - { shell: bash, ${step} }\n`,
});
const JUST = { justfile: "test:\n  pytest\nlint:\n  black --check .\n" };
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
    ["adds the first workflow beside a tool's settings", BLACK, UNTYPED, WARNS],
    ["adds the first workflow and deletes the settings", BLACK, { ...PROJECT, ...UNTYPED }, BLOCKS],
    ["takes the call away and leaves the settings", { ...BLACK, ...FORMATTED }, UNTYPED, BLOCKS],
    ["comments the call out", TYPED, { [CI]: `${UNTYPED[CI]}      # - run: mypy .\n` }, BLOCKS],
    ["only installs and names it", TYPED, stepping("{ name: mypy ., run: pip install mypy pytest }"), BLOCKS],
    ["gives its action an input", ACTION, stepping("{ uses: psf/black@stable, with: { use_pyproject: true } }"), WARNS],
    [
      "gives its action an input, and has it only print",
      ACTION,
      stepping("{ uses: psf/black@stable, with: { use_pyproject: true, options: --diff } }"),
      BLOCKS,
    ],
    ["moves it into a local action", FORMATTED, inAction("run: black --check ."), WARNS],
    ["lets it fail in a local action", FORMATTED, inAction("run: black --check ., continue-on-error: true"), BLOCKS],
    ["moves it into an action that nothing uses", FORMATTED, inAction("run: black --check .", "run: ls"), BLOCKS],
    ["moves it into a recipe", FORMATTED, { ...running("pytest", "just lint"), ...JUST }, WARNS],
    ["moves it into a recipe that nothing runs", FORMATTED, { ...UNTYPED, ...JUST }, BLOCKS],
    [
      "moves it into a recipe that cannot fail",
      TYPED,
      { ...running("pytest", "just lint"), justfile: "lint: mypy\nmypy:\n  -mypy .\n  mypy . || true\n  # mypy .\n" },
      BLOCKS,
    ],
    [
      "takes it out beside an old recipe",
      { ...running("pytest", "just test", "black --check ."), ...JUST },
      running("pytest", "just test"),
      BLOCKS,
    ],
    ["moves it into a container", TYPED, running("pytest", "docker compose run app mypy ."), WARNS],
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
    const { rules, findings, stdout } = await judgedChange({ ...PROJECT, ...base }, change, "--install never");
    // Whether a tool could be run for a comparison depends on what this machine has.
    const own = rules.filter((_, at) => !findings[at]?.message.includes("could not be compared with the base"));
    expect(own, stdout).toEqual(expected);
  });

  it.for<[string, Files, Files, string]>([
    ["takes out a step with a folder", { [CI]: `${TYPED[CI]}        working-directory: api\n` }, UNTYPED, "error"],
    ["takes out a step with `cd`", running("pytest", "cd api && mypy"), UNTYPED, "error"],
    ["moves it to an action", running("pytest", "cd api && mypy"), inAction("run: cd api && mypy"), "warning"],
  ])("%s, above the checked folder", async ([, base, change, severity]) => {
    const top = repository({
      "api/a.py": "A = 1\n",
      "api/pyproject.toml": PROJECT["pyproject.toml"],
      ...base,
    });
    const { findings } = await check(`${write(top, change)}/api`, "--base HEAD --checks integrity --install never");
    expect(findings).toMatchObject([
      { rule: "check-skips", severity, message: expect.stringContaining("no longer sees it run") },
    ]);
  });
});
