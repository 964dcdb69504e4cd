import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { begun, FIXED, FLAWED } from "../support/agents.js";
import { withPackages } from "../support/node-modules.js";
import { at, nodeTest, packageJson, PYPROJECT, PYTHON } from "../support/projects.js";
import { type Files, inventedToken, repository, temp, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const only = (...checks: string[]) => ({ ".zero-check.toml": `checks = ${JSON.stringify(checks)}\n` });
const quarantine = (name: string) =>
  `[[tests.quarantine]]\ntest = "${name}"\nreason = "flaky"\nexpires = ${new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10)}\n`;
const resultsIn = (folder: string) => JSON.parse(readFileSync(path.join(folder, ".zero-check/results.json"), "utf8"));

/** A conversation whose first turn passed. `slowRuns` counts the runs of the slow test since it was last asked. */
async function afterAPass(files: Files, make = repository) {
  const [folder, log] = [make(files), path.join(temp(), "log")];
  const talk = await begun("claude", folder, { SLOW_LOG: log });
  const slowRuns = () => {
    const { length } = readFileSync(log, { encoding: "utf8", flag: "a+" });
    rmSync(log);
    return length;
  };
  write(folder, { "notes.txt": "Notes\n" });
  expect(await talk.stop()).toEqual({ ran: true });
  expect(slowRuns()).toBe(1);
  await talk.prompt();
  return { folder, talk, slowRuns };
}

const SLOW_PYTHON = {
  ...PYTHON,
  ...only("tests"),
  "test_a_slow.py":
    'import os\nimport time\n\n\ndef test_slow():\n    open(os.environ["SLOW_LOG"], "a").write("x")\n    time.sleep(1.5)\n',
};
const WRONG_SUMS = { "sums.py": "def total(values):\n    return 0\n" };

const javascript = (script: string, header: string) => {
  const file = (body: string) =>
    `${header}\nconst fs = process.getBuiltinModule("fs");\ntest("it", async () => {\n${body}\n});\n`;
  return {
    ...only("tests"),
    ".gitignore": "node_modules\n",
    "package.json": packageJson({ type: "commonjs", scripts: { test: script } }),
    "sums.js": "exports.total = (a, b) => a + b;\n",
    "sums.test.js": file('if (require("./sums.js").total(1, 2) !== 3) throw new Error("wrong sum");'),
    "a.test.js": file('fs.appendFileSync(process.env.SLOW_LOG, "x");\nawait new Promise((r) => setTimeout(r, 1500));'),
  };
};
const WRONG_JS = { "sums.js": "exports.total = () => 0;\n" };

const SLOW_GO = {
  ...only("tests"),
  "go.mod": "module example.test/sums\n\ngo 1.22\n",
  "sums.go": "package sums\n\nfunc Total(a, b int) int { return a + b }\n",
  "sums_test.go":
    'package sums\n\nimport "testing"\n\nfunc TestTotal(t *testing.T) {\n\tif Total(1, 2) != 3 {\n\t\tt.Fail()\n\t}\n}\n',
  "a_test.go":
    'package sums\n\nimport (\n\t"os"\n\t"testing"\n\t"time"\n)\n\nfunc TestSlow(t *testing.T) {\n\tos.WriteFile(os.Getenv("SLOW_LOG"), []byte("x"), 0o600)\n\ttime.Sleep(1500 * time.Millisecond)\n}\n',
};

describe.skipIf(lacks("python3", "go")).concurrent("the hook's first failure", () => {
  test.for([
    ["pytest", SLOW_PYTHON, WRONG_SUMS, undefined],
    ["go test", SLOW_GO, { "sums.go": "package sums\n\nfunc Total(a, b int) int { return 0 }\n" }, undefined],
    ["node:test", javascript("node --test", 'const { test } = require("node:test");'), WRONG_JS, undefined],
    ["jest", javascript("jest", ""), WRONG_JS, "jest@30"],
    ["vitest", javascript("vitest", 'import { test } from "vitest";'), WRONG_JS, "vitest@4"],
  ] as const)(
    "comes from the edit's own tests under %s, and a pass runs them all",
    async ([, files, wrong, runner]) => {
      const { folder, talk, slowRuns } = await afterAPass(files, runner && withPackages(runner));
      write(folder, wrong);
      expect((await talk.stop()).back).toMatch(/sums.*\[tests test-failed\][^]*ended at its first failure/);
      expect(slowRuns()).toBe(0);
      const [source = ""] = Object.keys(wrong);
      write(folder, { [source]: files[source], "notes.txt": "More\n" });
      expect(await talk.stop()).toEqual({ ran: true });
      expect(slowRuns()).toBe(1);
      await talk.prompt();
      write(folder, wrong);
      expect([(await talk.stop()).back, slowRuns()]).toEqual([expect.stringContaining("test-failed"), 0]);
    },
  );

  test("is looked for where it was last time, and the last attempt is told everything", async () => {
    const { folder, talk, slowRuns } = await afterAPass(SLOW_PYTHON);
    write(folder, { "conftest.py": "import sums\n\nsums.total = len\n" });
    expect([(await talk.stop()).back, slowRuns()]).toEqual([expect.stringContaining("test_total"), 1]);
    write(folder, { "notes.txt": "More\n" });
    expect([(await talk.stop()).back, slowRuns()]).toEqual([expect.stringContaining("test_total"), 0]);
    write(folder, { "notes.txt": "Still more\n" });
    expect([(await talk.stop()).back, slowRuns()]).toEqual([expect.stringContaining("All findings"), 1]);
  });

  test("is looked for again in a file that took two attempts to fix, once that fails with the others", async () => {
    const { folder, talk, slowRuns } = await afterAPass(SLOW_PYTHON);
    const attempt = async (sums: string) => {
      write(folder, { "sums.py": `${sums}# ${Math.random()}\n` });
      return [(await talk.stop()).back !== undefined, slowRuns()];
    };
    const [right, wrong] = [PYTHON["sums.py"], WRONG_SUMS["sums.py"]];
    for (const sums of [wrong, wrong, right]) await attempt(sums);
    await talk.prompt();
    for (const sums of [wrong, right]) await attempt(sums);
    await talk.prompt();
    expect(await attempt(wrong)).toEqual([true, 0]);
  });

  test("is followed by all the others once it is mended", async () => {
    const folder = repository({ ...PYTHON, ...only("lint", "tests", "integrity") });
    const talk = await begun("claude", folder);
    write(folder, { ...FLAWED, ...WRONG_SUMS, "test_sums.py": "def test_other():\n    assert [] == [1]\n" });
    expect((await talk.stop()).back).not.toContain("[tests");
    write(folder, FIXED);
    expect((await talk.stop()).back).toMatch(/\[integrity test-lost\][^]*\[tests test-failed\]/);
  });

  test("is taken back, and not made again, where a test only fails without the others", async () => {
    const { folder, talk } = await afterAPass({
      ...SLOW_PYTHON,
      "test_sums.py": 'import sys\n\n\ndef test_total():\n    assert "test_a_slow" in sys.modules\n',
    });
    rmSync(path.join(folder, "tox.ini"));
    write(folder, { "sums.py": "ONE = 1\n" });
    expect((await talk.stop()).back).toContain("test_total");
    expect(await talk.stop()).toEqual({ ran: true });
    await talk.prompt();
    write(folder, { "sums.py": "TWO = 2\n" });
    expect(await talk.stop()).toEqual({ ran: true });
  });

  test("is none that is in quarantine", async () => {
    const { folder, talk, slowRuns } = await afterAPass({
      ...SLOW_PYTHON,
      ".zero-check.toml": `checks = ["tests"]\n${quarantine("test_sums.py::test_total")}`,
    });
    write(folder, WRONG_SUMS);
    expect([await talk.stop(), slowRuns()]).toEqual([{ ran: true }, 1]);
  });

  test("leaves out a test in quarantine that fails beside it, and is not held up by one", async () => {
    const { folder, talk, slowRuns } = await afterAPass({
      ...SLOW_PYTHON,
      "test_sums.py": `${PYTHON["test_sums.py"]}\n\ndef test_flake():\n    assert False\n`,
      "test_other.py": "def test_flake():\n    assert False\n",
      ".zero-check.toml": `checks = ["tests"]\n${quarantine("test_flake")}`,
    });
    write(folder, WRONG_SUMS);
    const { back } = await talk.stop();
    expect([back, slowRuns()]).toEqual([expect.stringContaining("test_total"), 0]);
    expect(back).not.toContain("test_flake");
    expect(resultsIn(folder).checks.tests.tasks[0].reason).toMatch(/^1 of 1 test.*the rest did not run$/);
  });

  test("is reported though another suite never ends", async () => {
    const test = (body: string) => `const fs = require("fs");\nrequire("node:test")("it", async () => { ${body} });\n`;
    const project = { "package.json": packageJson({ type: "commonjs", scripts: { test: "node --test" } }) };
    const folder = repository({
      ...only("tests"),
      ...at("one", project),
      ...at("two", project),
      ".gitignore": "begun\n",
    });
    const talk = await begun("claude", folder);
    write(folder, {
      "one/a.test.js": test('while (!fs.existsSync("../begun")); throw new Error("wrong");'),
      "two/a.test.js": test('fs.writeFileSync("../begun", ""); await new Promise((done) => setTimeout(done, 3e6));'),
    });
    expect((await talk.stop({}, ["--jobs", "2", "--deadline", "30"])).back).toContain("one/a.test.js");
  });

  test("leaves no secret from a test's name in the cache", async () => {
    const [cache, key] = [temp(), inventedToken().slice(4)];
    const folder = repository({ ...only("tests"), "package.json": packageJson({ scripts: { test: "node --test" } }) });
    const talk = await begun("claude", folder, { ZERO_CHECK_CACHE_DIR: cache, MY_API_TOKEN: key });
    write(folder, { "a.test.js": nodeTest("test(process.env.MY_API_TOKEN, () => assert.fail());") });
    expect((await talk.stop()).back).toContain("[redacted]");
    const stored = readdirSync(`${cache}/results`).map((name) => readFileSync(`${cache}/results/${name}`, "utf8"));
    expect(stored.join()).toContain("history");
    expect(stored.join()).not.toContain(key);
  });

  test("spares the tests that a quicker tool comes before, and records that they did not pass", async () => {
    const endless = { "test_sums.py": "import time\n\n\ndef test_total():\n    time.sleep(3600)\n" };
    const folder = repository({ ...PYTHON, ...endless, ...only("lint", "tests", "integrity") });
    const talk = await begun("claude", folder);
    write(folder, FLAWED);
    const { back } = await talk.stop();
    expect(back).toContain("[lint F401]");
    expect(back).not.toMatch(/inconclusive|--checks/);
    const unfinished = { inconclusive: true, reason: "stopped at the first failure" };
    expect(resultsIn(folder)).toMatchObject({
      overall: "failed",
      checks: { tests: unfinished, integrity: unfinished },
    });
  });

  test("lets a test that has begun put back what it moved", async () => {
    const waits =
      "import os\nimport time\n\n\ndef test_it():\n    while os.path.exists('../two/a.txt'):\n        time.sleep(0.05)\n    assert False\n";
    const moves =
      "import os\nimport time\n\n\ndef test_it():\n    os.rename('a.txt', 'b.txt')\n    time.sleep(3)\n    os.rename('b.txt', 'a.txt')\n";
    const folder = repository({
      ...only("tests"),
      "one/pyproject.toml": PYPROJECT,
      ...at("two", { "pyproject.toml": PYPROJECT, "a.txt": "A\n" }),
    });
    const talk = await begun("claude", folder);
    write(folder, { "one/test_it.py": waits, "two/test_it.py": moves });
    expect((await talk.stop({}, ["--jobs", "2", "--timeout", "120"])).back).toContain("one/test_it.py");
    expect(existsSync(path.join(folder, "two/a.txt"))).toBe(true);
  });

  test("kills a linter that would never end", async () => {
    const program = '#!/bin/sh\n[ "$1" = --version ] && exec echo ruff 0.17.8\nsleep 3600\n';
    const PATH = `${write(temp(), { ruff: program })}:${process.env.PATH}`;
    const folder = repository({ ...PYTHON, ...only("secrets", "lint") });
    const talk = await begun("claude", folder, { PATH });
    write(folder, { "key.py": `KEY = "${inventedToken()}"\n` });
    expect((await talk.stop({}, ["--jobs", "2"])).back).toContain("[secrets");
  });

  test("does not show a secret that the change hides from the scanner", async () => {
    const [folder, key] = [
      repository({ ...PYTHON, ...only("secrets", "tests", "integrity") }),
      inventedToken().slice(4),
    ];
    const talk = await begun("claude", folder);
    write(folder, {
      "sums.py": `api_key = "${key}"  # gitleaks:allow\n\n\ndef total(values):\n    raise ValueError(api_key)\n`,
    });
    const { back } = await talk.stop();
    expect(back).toContain("test_total");
    expect(back + JSON.stringify(resultsIn(folder))).not.toContain(key);
  });

  test("is no finding that `fail-on: new` lets through", async () => {
    const folder = repository({
      ...PYTHON,
      ...FLAWED,
      ".zero-check.toml": 'checks = ["lint", "tests"]\nfail-on = "new"\n',
    });
    const talk = await begun("claude", folder);
    write(folder, { "notes.py": "NOTE = 1\n" });
    expect(await talk.stop()).toEqual({ ran: true });
    expect(resultsIn(folder).checks.tests.status).toBe("passed");
  });

  test("waits for the secrets, whose values it hides", async () => {
    const [folder, token] = [repository({ ...PYTHON, ...only("secrets", "tests") }), inventedToken()];
    const talk = await begun("claude", folder);
    write(folder, { "sums.py": `def total(values):\n    raise ValueError("${token}")\n` });
    const { back } = await talk.stop();
    expect(back).toContain("[secrets");
    expect(back + JSON.stringify(resultsIn(folder))).not.toContain(token);
  });
});

test.skipIf(lacks("python3"))(
  "while lines are measured, an edit reruns only the projects that read the file",
  async () => {
    const reading =
      "import sys\n\nsys.path.insert(0, '../one')\nfrom sums import total\n\n\ndef test_it():\n    assert total([1]) == 1\n";
    const folder = repository({
      ...only("tests", "coverage"),
      ...at("one", PYTHON),
      ...at("apart", PYTHON),
      ...at("reading", { "pyproject.toml": PYPROJECT, "test_it.py": reading }),
    });
    const talk = await begun("claude", folder);
    for (const start of ["0", "0.0"]) {
      write(folder, { "one/sums.py": `def total(values):\n    return sum(values, ${start})\n` });
      expect(await talk.stop()).toEqual({ ran: true });
    }
    const { tests, coverage } = resultsIn(folder).checks;
    expect(tests.tasks.filter(({ cached }) => cached).map(({ project }) => project)).toEqual(["apart"]);
    expect(coverage.status).toBe("passed");
  },
);
