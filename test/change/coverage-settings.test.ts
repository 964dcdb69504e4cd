import { expect, test } from "vitest";
import { loweredFloors, omittedFiles, switchedOff } from "../../src/change/coverage-settings/loosened.js";
import { mayHoldSettings, settingsIn } from "../../src/change/coverage-settings/settings.js";
import { packNamed } from "../../src/packs/registry.js";

const ENDINGS = { python: "py", node: "js", go: "go", rust: "rs" };

/** The template has `§` where the two sides differ. */
async function loosened(language: string, path: string, template: string, before: string, after: string) {
  const rules = packNamed(language)!.coverage!;
  expect(mayHoldSettings(path, rules)).toBe(true);
  const read = async (part: string) => (await settingsIn({ path, text: template.replace("§", () => part) }, rules))!;
  const sides = { was: await read(before), is: await read(after) };
  const files = ["app", "src/pay", "src/legacy/old"].map((name) => `${name}.${ENDINGS[language]}`);
  const sources = files.map((file) => ({ before: file, after: file }));
  return [...loweredFloors(sides, []), ...switchedOff(sides, []), ...omittedFiles(sides, sources)].map(
    ({ did }) => did,
  );
}

const script = (test: string) => JSON.stringify({ scripts: { test } });
const JEST = "const floor = { lines: 90 };\nmodule.exports = { coverageThreshold: { global: floor }, § };";
const VITEST = "export default defineConfig({ test: { coverage: { § } } });";
const STEP = "jobs:\n  a:\n    steps:\n      - run: §\n";

test.for([
  ["python", ".coveragerc", "[report]\nfail_under = §\n", "90", "50", "fail_under from 90 to 50"],
  ["python", "setup.cfg", "[coverage:report]\n§\n", "fail_under = 90", "", "from 90 to none"],
  ["python", "pytest.ini", "[pytest]\naddopts =\n  --cov\n  --cov-fail-under §\n", "90", "89.5", "90 to 89.5"],
  ["python", "tox.ini", "[coverage:report]\nfail_under=90\n[pytest]\naddopts=§", "-q", "--cov-fail-under=0", "90 to 0"],
  ["python", "pytest.ini", "[pytest]\naddopts = --cov --cov-fail-under=9 §", "", "--no-cov", "no longer held"],
  ["python", "pyproject.toml", "[tool.coverage.run]\nomit = [§]", '"tests/*"', '"tests/*", "*/pay.py"', "src/pay.py"],
  ["python", ".coveragerc", "[run]\nbranch = True\n§", "", "omit =\n  src/legacy/*\n", "counts src/legacy/old.py"],
  ["python", "pytest.ini", "[pytest]\naddopts = --cov=§", ".", "src", "counts app.py"],
  ["python", "Makefile", "c:\n\tcoverage report --fail-under=§\n", "90", "50", "90 to 50"],
  ["node", "jest.config.js", JEST.replace("90", "§").replace(", §", ""), "90", "50", "lines from 90 to 50"],
  [
    "node",
    "jest.config.js",
    JEST,
    "",
    'coveragePathIgnorePatterns: ["/legacy/.*\\\\.js$"]',
    "counts src/legacy/old.js",
  ],
  ["node", "jest.config.js", JEST, "", 'collectCoverageFrom: ["**/*.js", "!src/pay.js"]', "counts src/pay.js"],
  ["node", "vitest.config.ts", VITEST, "thresholds: { 100: true }", "thresholds: { lines: 70 }", "100 to 70"],
  ["node", "vitest.config.ts", VITEST, 'exclude: ["dist"]', 'exclude: ["**/legacy/**"]', "counts src/legacy/old.js"],
  ["node", ".nycrc", '{ "check-coverage": §, "lines": 90 }', "true", "false", "no longer held"],
  ["node", "package.json", script("c8 --check-coverage --branches § mocha"), "90", "10", "--branches from 90 to 10"],
  ["node", "package.json", script("node --test --test-coverage-lines=§"), "90", "10", "from 90 to 10"],
  ["go", ".testcoverage.yml", "threshold:\n  total: §\n", "80", "40", "total from 80 to 40"],
  [
    "go",
    ".testcoverage.yml",
    "threshold: {total: 8}\nexclude:\n  paths: [§]\n",
    "",
    "^src/legacy",
    "src/legacy/old.go",
  ],
  ["go", "Makefile", "COVERAGE_THRESHOLD ?= §\n", "80", "40", "80 to 40"],
  ["go", "codecov.yml", "coverage: {status: {project: {default: {target: §}}}}", "80%", "40%", "80% to 40%"],
  ["rust", "tarpaulin.toml", "[all]\nfail-under = §\n", "80", "40", "80 to 40"],
  ["rust", ".github/workflows/ci.yml", STEP, "cargo llvm-cov --fail-under-lines 80", "cargo llvm-cov", "80 to none"],
])("%s: %s, %j, from %j to %j", async ([language, path, template, before, after, said]) => {
  expect(await loosened(language, path, template, before, after)).toEqual([expect.stringContaining(said)]);
});

test.for([
  ["python", ".coveragerc", "[report]\nfail_under = §\n", "50", "90"],
  ["python", ".coveragerc", "[report]\n§\n", "# fail_under = 90", ""],
  ["python", "tox.ini", "§", "[coverage:report]\nfail_under = 90", "[pytest]\naddopts = --cov-fail-under=90"],
  ["python", "pyproject.toml", "[tool.coverage.run]\nomit = [§]", '"tests/*"', '"tests/*", ".venv/*"'],
  ["python", "pyproject.toml", "§", "", '[tool.coverage.run]\nomit = ["app.py"]'],
  ["python", "pyproject.toml", "[tool.pylint.main]\nfail-under = §", "10", "5"],
  ["node", "package.json", script("§"), "c8 --lines 90 mocha", "vitest --coverage.thresholds.lines=90"],
  ["node", "package.json", script("c8 --100 mocha §"), "", "--exclude app.js"],
  ["node", "vitest.config.ts", VITEST, "thresholds: { lines: 90 }", "thresholds: { lines: shared.lines }"],
  ["node", "vitest.config.ts", VITEST, "thresholds: { lines: 90 }", "thresholds: shared"],
  ["node", "vitest.config.ts", VITEST, 'include: ["src/**"]', 'include: ["src/**/*.{js,ts}"]'],
])("%s: nothing in %s, %j, from %j to %j", async ([language, path, template, before, after]) => {
  expect(await loosened(language, path, template, before, after)).toEqual([]);
});
