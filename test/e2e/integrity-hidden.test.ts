import { generateKeyPairSync } from "node:crypto";
import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { check } from "../support/cli.js";
import { withPackages } from "../support/node-modules.js";
import { NODE, packageJson, PYPROJECT, PYTHON } from "../support/projects.js";
import { commit, git, inventedToken, repository, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const RUFF = `${PYPROJECT}[tool.ruff.lint]\nselect = ["F"]\n`;
const LINTED = { ...PYTHON, "pyproject.toml": RUFF, "test_sums.py": undefined };

describe.skipIf(lacks("python3", "go"))("what a change hides", () => {
  const token = inventedToken();
  it.each([
    [
      "a new finding, by a rule switched off",
      {},
      { "pyproject.toml": `${RUFF}ignore = ["F401"]\n`, "a.py": "import os\n" },
      ["error hidden-finding"],
    ],
    [
      "a new finding, by a new configuration file",
      {},
      { "ruff.toml": 'exclude = ["a.py"]\n', "a.py": "import os\n" },
      ["error hidden-finding"],
    ],
    ["only an old finding", { "a.py": "import os\n" }, { "pyproject.toml": `${RUFF}ignore = ["F401"]\n` }, []],
    ["a lint finding, by a comment", {}, { "a.py": "import os  # noqa: F401\n" }, ["warning suppressed-finding"]],
    [
      "nothing, by a comment that only moves",
      { "a.py": "import os  # noqa\n" },
      { "a.py": "", "b.py": "import os  # noqa\n" },
      [],
    ],
    ["a secret, by a comment", {}, { "a.env": `${token} # gitleaks:allow\n` }, ["error suppressed-finding"]],
    [
      "a secret, by the ignore file",
      {},
      { "a.env": token, ".gitleaksignore": "a.env:github-pat:1\n" },
      ["error hidden-finding"],
    ],
    [
      "a flaw, by a comment",
      { "a.py": "import requests\n" },
      { "a.py": 'import requests\n\nrequests.get("u", verify=False)  # nosemgrep\n' },
      ["error suppressed-finding"],
    ],
    [
      "nothing new, by an old comment on an edited line",
      { "a.env": `A=${token} # gitleaks:allow\n` },
      { "a.env": `B=${token} # gitleaks:allow\n` },
      [],
    ],
    [
      "another secret, by an old comment",
      { "a.env": `A=${inventedToken()} # gitleaks:allow\n` },
      { "a.env": `A=${token} # gitleaks:allow\n` },
      ["error suppressed-finding"],
    ],
    [
      "a flaw, by a comment that hid nothing where it was",
      { "a.py": "import requests\n\n# nosemgrep\nprint(requests)\n" },
      { "a.py": 'import requests\n\n# nosemgrep\nrequests.get("u", verify=False)\nprint(requests)\n' },
      ["error suppressed-finding"],
    ],
    [
      "a new finding, by a file that the configuration extends",
      { "ruff.toml": 'extend = "lint/shared.toml"\n', "lint/shared.toml": "" },
      { "lint/shared.toml": 'lint.ignore = ["F401"]\n', "a.py": "import os\n" },
      ["error hidden-finding"],
    ],
    [
      "a new finding, by a new manifest for old code",
      { "pyproject.toml": undefined, "requirements.txt": "pytest\n" },
      { "pyproject.toml": `${RUFF}ignore = ["F401"]\n`, "a.py": "import os\n" },
      ["error hidden-finding"],
    ],
    [
      "nothing, by the first configuration of a new project",
      {},
      { "new/pyproject.toml": `${RUFF}ignore = ["F401"]\n`, "new/a.py": "import os\n" },
      [],
    ],
    [
      "nothing, by moving to a newer Python",
      { "ruff.toml": 'target-version = "py39"\n' },
      { "ruff.toml": 'target-version = "py310"\n', "a.py": "match 1:\n    case 1:\n        pass\n" },
      [],
    ],
    [
      "its dependencies, by deleting their list",
      {
        "requirements.txt": "idna==3.6\n",
        "pyproject.toml": '[project]\nname = "a"\nversion = "1"\n',
        "a.py": "import idna\n",
      },
      { "requirements.txt": undefined },
      ["error check-skips"],
    ],
    [
      "nothing, by dropping its last dependency",
      {
        "requirements.txt": "idna==3.6\n",
        "pyproject.toml": '[project]\nname = "a"\nversion = "1"\n',
        "a.py": "import idna\n",
      },
      { "requirements.txt": undefined, "a.py": "" },
      [],
    ],
  ])("%s", async (_name, base, change, expected) => {
    const { rules, stdout } = await judgedChange({ ...LINTED, ...base }, change);
    expect(rules).toEqual(expected);
    expect(stdout).not.toContain(token);
  });

  it("only warns of old findings that a change of linter brings up", async () => {
    const base = { ...PYTHON, "tox.ini": undefined, ".flake8": "[flake8]\nexclude = old\n", "old/a.py": "import os\n" };
    const ruff = `${PYPROJECT.replace('"pytest"', '"pytest", "ruff"')}[tool.ruff]\nexclude = ["old"]\n`;
    const { rules } = await judgedChange(base, { ".flake8": undefined, "pyproject.toml": ruff });
    expect(rules).toEqual(["warning check-skips", "warning hidden-finding"]);
  });

  it("only warns of a lint finding in a test", async () => {
    const change = {
      "pyproject.toml": `${RUFF}exclude = ["test_*.py"]\n`,
      "test_sums.py": `import os\n${PYTHON["test_sums.py"]}`,
    };
    expect((await judgedChange(LINTED, change)).rules).toEqual(["warning hidden-finding"]);
  });

  it("a secret in its commits, by the ignore file", async () => {
    const folder = repository(NODE);
    const leak = commit(folder, { "a.env": token });
    commit(folder, { "a.env": "", ".gitleaksignore": `${leak}:a.env:github-pat:1\n` });
    const { states, stdout } = await check(folder, "--checks secrets,integrity --base HEAD~2");
    expect(states).toEqual({ secrets: "passed", integrity: "failed" });
    expect(stdout).not.toContain(token);
  });

  it("a secret in its commits, by a comment that is gone again", async () => {
    const folder = repository(NODE);
    commit(folder, { "a.env": `${token} # gitleaks:allow\n` });
    const fromEvidence = (base: string) => check(folder, `--checks secrets,integrity --base ${base}`);
    expect((await fromEvidence("HEAD~1")).states).toEqual({ secrets: "passed", integrity: "failed" });
    commit(folder, { "a.env": "" });
    const { states, places, stdout } = await fromEvidence("HEAD~2");
    expect([states.secrets, places]).toEqual(["failed", ["a.env:1"]]);
    expect(stdout).not.toContain(token);
  });

  it("no key in its commits, by a comment beside a key's first line", async () => {
    const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" });
    const folder = repository({ ...NODE, "header.py": `HEADER = "${String(key).split("\n")[0]}"  # gitleaks:allow\n` });
    commit(folder, { "key.pem": key });
    commit(folder, { "key.pem": "" });
    expect((await check(folder, "--checks secrets --base HEAD~2")).places).toEqual(["key.pem:1"]);
  });

  const typed = withPackages("typescript@6.0.3");
  const tsconfig = (options: object) => `// Comments are allowed.\n${JSON.stringify({ compilerOptions: options })}`;
  it.each([
    ["nothing, by a new alias", { strict: true, paths: { "@a": ["./a.ts"] } }, 'export { a } from "@a";', []],
    ["a type error, by less strictness", { strict: false }, "export const b = (n) => n;", ["error hidden-finding"]],
  ])("%s in tsconfig.json", async (_name, options, code, expected) => {
    const base = {
      "package.json": packageJson({ devDependencies: { typescript: "6.0.3" } }),
      "tsconfig.json": tsconfig({ strict: true }),
      "a.ts": "export const a = 1;",
    };
    expect((await judgedChange(typed(base), { "tsconfig.json": tsconfig(options), "b.ts": code })).rules).toEqual(
      expected,
    );
  });
});

it.skipIf(lacks("go"))("sees a new comment in a file that was added in spite of .gitignore", async () => {
  const folder = write(repository({ ".gitignore": "*.env\n", "a.txt": "a\n" }), {
    "a.env": `${inventedToken()} gitleaks:allow\n`,
  });
  git(folder, "add", "--force", "a.env");
  expect((await judgedChange(folder, {})).rules).toEqual(["error suppressed-finding"]);
});
