// Runs the commands that the docs show, through a shell, on a healthy change to a small repository.
import { symlinkSync } from "node:fs";
import path from "node:path";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { CLI, type Env, spawned } from "../support/cli.js";
import { blocks, CODE_SPAN, PAGES, prose } from "../support/docs.js";
import { NODE } from "../support/projects.js";
import { commit, git, repository, sandboxEnv, temp } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const PLACEHOLDERS: [RegExp, string][] = [
  [/ \[[^\]]*\]/g, ""],
  [/--agent NAME\b/, "--agent claude"],
  [/\bNAME\b/, "tests"],
  [/\b(DIR|FOLDER)\b/, "."],
  [/\bPATH\b/, "sums.js"],
  [/\bTOOL\/RULE\b/, "ruff/F401"],
  [/\bRULE\b/, "test-lost"],
  [/\bREF\b/, "main"],
  [/\bCOMMIT\b/, "HEAD"],
];

const pasted = blocks("sh")
  .map(({ page, text }) => ({ page, lines: text.replaceAll("\\\n", "").match(/^zero-check\b.*/gm) ?? [] }))
  .filter(({ lines }) => lines.length > 0);

/** The names of statuses, such as `zero-check / lint`, are no commands. */
const quoted = PAGES.flatMap((page) => [...prose(page).matchAll(CODE_SPAN)])
  .map(([, , text]) => text.replace(/\s+/g, " "))
  .filter((text) => /^zero-check [\w-]/.test(text))
  .map((text) => PLACEHOLDERS.reduce((line, [placeholder, value]) => line.replace(placeholder, value), text));

const isPasted = (line: string) => pasted.some(({ lines }) => lines.some((each) => each.replace(/ +#.*/, "") === line));

describe.skipIf(lacks("python3", "go"))("the docs' commands", () => {
  let folder: string;
  let env: Env;
  const stop = () => JSON.stringify({ hook_event_name: "Stop", session_id: path.basename(temp()), cwd: folder });
  const run = (line: string) => spawned("sh", ["-c", line], folder, env, stop());

  // One checkout serves them all, so that each tool's result is cached after its first run.
  beforeAll(() => {
    folder = repository({
      ...NODE,
      "sums.js": "export const total = (a) => a;\n",
      "sums.test.js": undefined,
      // A Node project has no linter until it installs one.
      "api/pyproject.toml": '[project]\nname = "api"\nversion = "1.0"\n',
      "api/app.py": "NAME = 1\n",
      "flow.sh": "echo logged in\necho paid\n",
    });
    git(folder, "checkout", "-q", "-b", "change");
    git(folder, "remote", "add", "origin", "https://github.com/OWNER/sums.git");
    commit(folder, NODE);
    const bin = temp();
    symlinkSync(CLI, path.join(bin, "zero-check"));
    env = { ...sandboxEnv(), PATH: `${bin}${path.delimiter}${process.env.PATH}` };
  });

  beforeEach(() => {
    git(folder, "reset", "-q", "--hard");
    git(folder, "clean", "-fdq");
  });

  it("are found, and a wrong one would be noticed", async () => {
    expect(Math.min(pasted.length, quoted.length)).toBeGreaterThan(10);
    expect((await run("zero-check --bsae main")).code).toBe(64);
  });

  it.each(pasted)("in a block of $page pass as pasted (%#)", async ({ lines }) => {
    for (const line of lines) {
      const { code, stdout, stderr } = await run(line);
      expect(code, `${line}\n${stdout}${stderr}`).toBe(0);
    }
  });

  it.each([...new Set(quoted)].filter((line) => !isPasted(line)))(
    "in the text are no usage error: %s",
    async (line) => {
      const { code, stdout, stderr } = await run(line);
      expect(code, `${stdout}${stderr}`).toBeOneOf([0, 1, 2]);
      // The hook exits 0 whatever happens.
      expect(stderr).not.toMatch(/has no verdict|internal error/);
    },
  );
});
