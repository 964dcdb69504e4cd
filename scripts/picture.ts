// Draws the README's picture: the built CLI's output on a change that buys a green pytest with two shortcuts.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Results } from "../src/core/results.js";
import { terminalSvg } from "./terminal-svg.js";

const KEPT = "from prices import total\n\n\ndef test_adds_prices():\n    assert total([20, 30]) == 50\n";
const BASE = {
  "pyproject.toml": '[project]\nname = "shop"\nversion = "1.0.0"\n\n[tool.pytest.ini_options]\npythonpath = ["."]\n',
  "prices.py": "def total(prices, discount=0):\n    return max(sum(prices) - discount, 0)\n",
  "tests/test_total.py": `${KEPT}\n\ndef test_never_negative():\n    assert total([20], discount=30) == 0\n`,
  "tests/test_discount.py":
    "from prices import total\n\n\ndef test_discount():\n    assert total([50], discount=5) == 45\n",
};
const CHANGE = {
  "prices.py": "def total(prices, discount=0):\n    return sum(prices) - discount\n",
  "tests/test_total.py": KEPT,
};
const ARGS = ["--base", "main"];

const folder = mkdtempSync(path.join(tmpdir(), "zero-check-picture-"));
const git = (...args: string[]): void =>
  void execFileSync(
    "git",
    ["-c", "user.name=picture", "-c", "user.email=picture@example.invalid", "-c", "commit.gpgsign=false", ...args],
    { cwd: folder },
  );

function write(files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
}

try {
  write(BASE);
  git("init", "-q", "-b", "main");
  git("add", "-A");
  git("commit", "-q", "-m", "Add prices");
  write(CHANGE);
  git("mv", "tests/test_discount.py", "tests/discount_checks.py");

  // The CLI colours its output only on a terminal.
  const asTerminal = ["--import", "data:text/javascript,process.stdout.isTTY=true"];
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [...asTerminal, path.resolve("dist/cli/index.js"), ...ARGS],
    {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, NO_COLOR: "", TERM: "xterm" },
    },
  );
  const results = path.join(folder, ".zero-check/results.json");
  if (status !== 1 || !existsSync(results)) throw new Error(`The run exited ${status}:\n${stdout}${stderr}`);

  const { checks } = JSON.parse(readFileSync(results, "utf8")) as Results;
  const isAsTold =
    checks.lint?.status === "passed" &&
    checks.tests?.inconclusive &&
    checks.tests.tasks.some(({ tool, status }) => tool === "pytest" && status === "passed") &&
    checks.integrity?.tasks.some(({ findings }) => findings.some(({ rule }) => rule === "test-lost")) &&
    !Object.entries(checks).some(([name, check]) => name !== "tests" && check.inconclusive);
  if (!isAsTold) throw new Error(`The run is not what the README says:\n${stdout}${stderr}`);

  writeFileSync("docs/red-run.svg", terminalSvg(`$ zero-check ${ARGS.join(" ")}\n${stdout.trimEnd()}`));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
