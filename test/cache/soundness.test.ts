import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, type Env } from "../support/cli.js";
import { at, NODE, nodeTest, packageJson, PYPROJECT } from "../support/projects.js";
import { inventedToken, repository, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const webTest = 'import { total } from "../lib/sums.js";\ntest("web", () => assert.equal(total(1, 2), 3));';
// By a computed path, in an ignored folder, through a link, and from a variable.
const routesTest = `import fs from "node:fs";
const read = (...parts) => fs.readFileSync(parts.join("/"), "utf8");
test("routes", () => assert.equal(read(process.cwd(), "..", "rate.txt") + read(".state", "v") + read("link", "v"), "222"));
test("variable", () => assert.notEqual(process.env.TERMS_VERSION, "3"));`;
const apiTest =
  'import pathlib\nimport app\n\n\ndef test_rate():\n    assert app.RATE == int(pathlib.Path("../rate.txt").read_text())\n';
const START = {
  ...at("lib", NODE),
  ...at("web", {
    "package.json": packageJson({ name: "web", scripts: { test: "node --test" } }),
    "web.test.js": nodeTest(webTest),
    "routes.test.js": nodeTest(routesTest),
    ".gitignore": ".state\n",
    ".state/v": "2",
  }),
  ...at("api", {
    "pyproject.toml": PYPROJECT,
    "app.py": "RATE = 2\n",
    "test_app.py": apiTest,
    "requirements.txt": "idna==3.7\n",
  }),
  "rate.txt": "2",
  "data/a/v": "2",
  "data/b/v": "3",
};

/** Other texts that each file may be given, besides the one that it starts with. */
const TEXTS = {
  "lib/sums.js": ["export const total = (a, b) => a - b;\n", "export const total = (a, b) => b + a;\n"],
  "lib/sums.test.js": [nodeTest('test("other", () => {});')],
  "web/key.txt": [inventedToken(), "none"],
  "api/app.py": ["import os\nRATE = 2\n", "RATE = 3\n", "import requests\nRATE = 2\nrequests.get('/', verify=False)\n"],
  "api/more.py": ["import sys\n", "import ssl\nssl._create_unverified_context()\n"],
  "api/requirements.txt": ["idna==3.6\n"],
  "api/ruff.toml": ['lint.select = ["E9", "W"]\n', 'lint.select = ["F", "D"]\n'],
  "rate.txt": ["3"],
  "web/.state/v": ["3"],
  "data/a/v": ["3"],
  "ruff.toml": ['lint.select = ["D"]\n'],
  ".gitignore": ["key.txt\nmore.py\n", "app.py\n"],
  ".gitleaksignore": ["web/key.txt:github-pat:1\n"],
  ".semgrepignore": ["api/more.py\n", "app.py\n"],
  ".zero-check.toml": [
    'exclude = ["lib"]\n',
    '[projects.api]\nargs.ruff = ["--ignore=F401"]\n',
    '[projects.api]\noff = ["tests"]\n',
  ],
};
const file = fc.constantFrom(...Object.keys(TEXTS));
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ edit: file, text: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ link: fc.constantFrom("../data/a", "../data/b") }) },
  { weight: 1, arbitrary: fc.record({ variable: fc.constantFrom("1", "2", "3") }) },
  { weight: 1, arbitrary: fc.record({ remove: file }) },
  { weight: 1, arbitrary: fc.record({ rename: file, into: fc.constantFrom("api", "web", "lib/inner") }) },
);

function apply(folder: string, env: Env, change) {
  const full = (name: string) => path.join(folder, name);
  if (change.variable) env.TERMS_VERSION = change.variable;
  else if (change.link) {
    rmSync(full("web/link"), { force: true });
    symlinkSync(change.link, full("web/link"));
  } else if (change.edit) {
    const texts = [...TEXTS[change.edit], START[change.edit] ?? ""];
    write(folder, { [change.edit]: texts[change.text % texts.length] });
  } else if (change.remove) rmSync(full(change.remove), { force: true });
  else if (existsSync(full(change.rename))) {
    mkdirSync(full(change.into), { recursive: true });
    renameSync(full(change.rename), full(`${change.into}/${path.basename(change.rename)}`));
  }
}

// A failing test's message has its run's times and temporary paths.
const fromEvidence = ({ results, tasks }) => ({
  reason: results.reason,
  tasks: tasks.map((task) => ({
    ...task,
    cached: 0,
    cached_at: 0,
    duration_ms: 0,
    output: 0,
    findings: task.findings.map((each) => ({ ...each, message: task.tests ? 0 : each.message })),
  })),
});

const SAMPLES = fc.array(step, { minLength: 1, maxLength: 2 });
/** One change at a time, each undone before the next, so that there is always a pass that could be reused wrongly. */
const ROUTES = [
  [
    { edit: "rate.txt", text: 0 },
    { edit: "rate.txt", text: 1 },
  ],
  [
    { edit: "web/.state/v", text: 0 },
    { edit: "web/.state/v", text: 1 },
  ],
  [
    { edit: "data/a/v", text: 0 },
    { edit: "data/a/v", text: 1 },
  ],
  [{ link: "../data/b" }, { link: "../data/a" }],
  [{ variable: "3" }, { variable: "1" }],
];

test.skipIf(lacks("python3")).for([
  { checks: "tests", changes: ROUTES.flat().map((change) => [change]) },
  { checks: "secrets,lint,deps,tests", changes: fc.sample(SAMPLES, { seed: 1, numRuns: 20 }) },
  { checks: "secrets,lint,sast", changes: fc.sample(SAMPLES, { seed: 2, numRuns: 10 }) },
])("after each change, cached and uncached runs agree on $checks", async ({ checks, changes }) => {
  const [folder, env] = [repository(START), {}];
  let reused = 0;
  for (const some of [[{ link: "../data/a" }], ...changes]) {
    for (const change of some) apply(folder, env, change);
    const cached = await check(folder, `--checks ${checks}`, env);
    expect(fromEvidence(cached), JSON.stringify(some)).toEqual(
      fromEvidence(await check(folder, `--checks ${checks} --no-cache`, env)),
    );
    reused += cached.tasks.filter((task) => task.cached).length;
  }
  expect(reused).toBeGreaterThan(0);
});
