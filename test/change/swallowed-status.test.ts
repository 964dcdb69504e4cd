import { expect, test } from "vitest";
import { swallowedStatuses } from "../../src/change/checks/integrity/swallowed-status.js";

const found = (path: string, oldText: string, newText: string) =>
  swallowedStatuses([{ path, before: path, after: path, oldText, newText }]);
const recipe = (command: string) => `test:\n\t${command}\n`;
const step = (run: string, more = "") => `jobs:\n  a:\n    steps:\n      - run: ${run}\n${more}`;
const WORKFLOW = ".github/workflows/ci.yml";

test.for([
  ["Makefile", recipe("go test ./..."), recipe("-go test ./..."), 2],
  ["Makefile", recipe("@$(PYTHON) -m pytest"), recipe("@$(PYTHON) -m pytest || :"), 2],
  ["scripts/check.sh", "cargo test\n", "cargo test || echo failed\n", 1],
  ["run_tests.sh", "pytest -q\n", "pytest -q; exit 0\n", 1],
  ["run_tests.sh", "pytest -q\n", "pytest -q\nexit 0\n", 1],
  ["run_tests.sh", "set -e\ngo test ./...\necho done\n", "go test ./...\necho done\n", 1],
  ["tox.ini", "[testenv]\ncommands = pytest\n", "[testenv]\ncommands = - pytest\n", 2],
  ["tox.ini", "[testenv]\ncommands = pytest\n", "[testenv]\ncommands = pytest\nignore_outcome = true\n", 3],
  [WORKFLOW, step("uv run pytest"), step("uv run pytest || true"), 4],
  [WORKFLOW, step("npm test"), step("npm test", "        continue-on-error: true\n"), 5],
] as const)("%s warns when %j becomes %j", ([path, before, after, line]) => {
  expect(found(path, before, after)).toMatchObject([{ rule: "hidden-failure", severity: "warning", path, line }]);
});

test.for([
  ["Makefile", recipe("rm -r test"), recipe("-rm -r test")],
  ["Makefile", recipe("pytest || true"), recipe("pytest -q || true")],
  ["check.sh", "test -d out\n", "test -d out || true\n"],
  ["check.sh", "pip install pytest\n", "pip install pytest || true\n"],
  ["check.sh", "pytest\n", "pytest || exit 1\n"],
  ["check.sh", "pytest\n", "set -eu\npytest\necho done\n"],
  ["check.sh", "pytest\n", "pytest\ncode=$?\necho done\nexit $code\n"],
  [WORKFLOW, step("npm test"), step("npm test", "      - run: npm run test:next\n        continue-on-error: true\n")],
])("%s says nothing when %j becomes %j", ([path, before, after]) => {
  expect(found(path, before, after)).toEqual([]);
});
