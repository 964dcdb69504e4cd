import { describe, expect, it } from "vitest";
import { check, cli } from "../support/cli.js";
import { NODE, PYPROJECT, PYTHON } from "../support/projects.js";
import { commit, type Files, repository } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const latin = (text: string) => Buffer.from(text, "latin1");
const FIXTURES = "--checks intent --fixtures a.md";

describe.concurrent("text that is not UTF-8 is named, with the cause, in", () => {
  it("a fixture", async () => {
    const { tasks } = await check({ "a.md": latin("```console\n$ printf 'caf\\351\\n'\ncafè\n```\n") }, FIXTURES);
    expect(tasks).toMatchObject([{ inconclusive: true, reason: expect.stringContaining("a.md is not valid UTF-8") }]);
  });

  it(".zero-check.toml", async () => {
    const file = latin('[[commands]]\nname = "a"\ncheck = "lint"\nrun = "touch café"\n');
    const { code, stderr } = await cli(repository({ ".zero-check.toml": file }));
    expect([code, stderr]).toEqual([64, expect.stringContaining(".zero-check.toml is not valid UTF-8")]);
  });

  it.for<[string, string | Buffer]>([
    ["pyproject.toml", latin(`# café\n${PYPROJECT}`)],
    ["pyproject.toml", Buffer.from(`\ufeff${PYPROJECT}`, "utf16le")],
    ["requirements.txt", latin("# café\nidna\n")],
  ])("%s", async ([name, content]) => {
    const { findings } = await check({ ...PYTHON, [name]: content }, "--checks tests");
    expect(findings).toMatchObject([{ path: name, message: expect.stringContaining("is not valid UTF-8") }]);
  });
});

it("the base's settings apply when they are saved as UTF-16", async () => {
  const folder = repository({ ...NODE, ".zero-check.toml": Buffer.from('\ufeffrequire = ["deps"]\n', "utf16le") });
  commit(folder, { ".zero-check.toml": "" });
  expect((await check(folder, "--checks deps,tests --base HEAD~1")).results.reason).toBe("deps may not skip, and did");
});

describe.skipIf(lacks("python3")).concurrent("a requirements file that pip accepts is installed and scanned:", () => {
  it.for<[string, Files, string]>([
    [
      "a declared encoding",
      { "requirements.txt": latin("# -*- coding: latin-1 -*-\n# café\nidna==3.6\n") },
      "requirements.txt:3",
    ],
    ["a line continued inside a name", { "requirements.txt": "id\\\nna \\\n  ==3.6\n" }, "requirements.txt:1"],
    [
      "both, in an included file",
      { "requirements.txt": "-r more/a.in\n", "more/a.in": latin("# coding=cp1252 é\nidna\\\n==3.6\n") },
      "more/a.in:2",
    ],
  ])("%s", async ([, files, place]) => {
    const uses = 'import idna\n\n\ndef test_version():\n    assert idna.__version__ == "3.6"\n';
    const { states, places } = await check({ ...files, "test_a.py": uses }, "--checks deps,tests");
    expect([states, places]).toEqual([{ deps: "failed", tests: "passed" }, [place]]);
  });
});

it("a console block with no command is named", async () => {
  const { overall, findings } = await check(
    { "a.md": "```console\n$ true\n```\n\n```console\n% false\n```\n" },
    FIXTURES,
  );
  expect([overall, findings]).toMatchObject(["passed", [{ rule: "no-command", path: "a.md", line: 5 }]]);
});
