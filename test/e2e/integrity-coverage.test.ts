import { beforeAll, describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { withPackages } from "../support/node-modules.js";
import { NODE, packageJson, PYPROJECT, PYTHON } from "../support/projects.js";
import { temp } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const pyproject = (floor: number, more = "") => ({
  "pyproject.toml": `${PYPROJECT}\n[tool.pytest.ini_options]\naddopts = "--cov=. --cov-fail-under=${floor}"\n${more}`,
});
const COVERED = { ...PYTHON, ...pyproject(100), ".gitignore": ".coverage\n" };
const refund = (onDef = "", onLine = "") => `def refund(paid):${onDef}\n    return -paid${onLine}\n`;
const UNTESTED = { "refund.py": refund() };
const PRAGMA = "  # pragma: no cover";

describe.skipIf(lacks("python3")).concurrent("pytest-cov", () => {
  it("blocks a lowered floor that the new code misses, and quotes the tool", async () => {
    const { rules, findings } = await judgedChange(COVERED, { ...UNTESTED, ...pyproject(50) });
    expect(rules).toEqual(["error threshold-lowered"]);
    expect(findings[0]).toMatchObject({
      path: "pyproject.toml",
      line: 10,
      message: expect.stringMatching(/from 100 to 50.*total of 71|Total coverage: 71/),
      shortcut: { old: expect.stringContaining("=100"), new: expect.stringContaining("=50") },
    });
  });

  it("blocks an omitted file that would miss it", async () => {
    const { rules } = await judgedChange(COVERED, { ...UNTESTED, ".coveragerc": "[run]\nomit = refund.py\n" });
    expect(rules).toEqual(["error threshold-lowered"]);
  });

  it("warns where the old floor holds, or the base missed it too", async () => {
    expect((await judgedChange(COVERED, pyproject(50))).rules).toEqual(["warning threshold-lowered"]);
    expect((await judgedChange({ ...COVERED, ...UNTESTED }, pyproject(50))).rules).toEqual([
      "warning threshold-lowered",
    ]);
  });

  it("blocks the first comment that leaves out a whole function, and warns of one on a line", async () => {
    const rulesFor = async (code: string) =>
      (await judgedChange(COVERED, { "sums.py": PYTHON["sums.py"] + code })).rules;
    expect(await rulesFor(refund(PRAGMA))).toEqual(["error threshold-lowered"]);
    expect(await rulesFor(refund("", PRAGMA))).toEqual(["warning threshold-lowered"]);
  });

  it("says nothing of a comment that moved, or that no floor makes matter", async () => {
    const moved = { "sums.py": PYTHON["sums.py"] + refund(PRAGMA), "refund.py": undefined };
    expect((await judgedChange({ ...COVERED, "refund.py": refund(PRAGMA) }, moved)).rules).toEqual([]);
    expect((await judgedChange(PYTHON, { "refund.py": refund(PRAGMA) })).rules).toEqual([]);
  });
});

describe("Node's tools block a floor that the new code misses", () => {
  const project = withPackages("c8@10", "jest@30", "vitest@4", "@vitest/coverage-v8@4");
  let reports: string;
  beforeAll(() => void (reports = temp()));
  const MORE = "function refund(paid) {\n  const back = -paid;\n  return back;\n}\n";
  const GLOBALS = {
    "sums.js": "exports.total = (a, b) => a + b;\n",
    "sums.test.js": 'const { total } = require("./sums.js");\ntest("total", () => expect(total(1, 2)).toBe(3));\n',
  };
  const manifest = (test: string, more = {}) => ({ "package.json": packageJson({ scripts: { test }, ...more }) });

  it.for([
    ["c8", NODE, (lines) => manifest(`c8 -o ${reports} --check-coverage --lines ${lines} node --test`)],
    [
      "jest",
      GLOBALS,
      (lines) =>
        manifest("jest --coverage --coverageReporters=text", {
          type: "commonjs",
          jest: { coverageThreshold: { global: { lines } } },
        }),
    ],
    [
      "vitest",
      { ...NODE, "sums.test.js": NODE["sums.test.js"].replace("node:test", "vitest") },
      (lines) => ({
        ...manifest("vitest --coverage"),
        "vitest.config.js": `export default { test: { coverage: { reporter: ["text"], thresholds: { lines: ${lines} } } } };\n`,
      }),
    ],
  ] as const)("%s", async ([, files, floor]) => {
    const base = project({ ...files, ...floor(100) });
    const { rules } = await judgedChange(base, { "sums.js": files["sums.js"] + MORE, ...floor(10) });
    expect(rules).toEqual(["error threshold-lowered"]);
  });
});
