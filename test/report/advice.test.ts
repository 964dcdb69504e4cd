import { expect, test } from "vitest";
import { explainHint } from "../../src/report/rules.js";
import { adviceFor, checksToRerun, findingsOf } from "../../src/report/selection.js";
import { withRules } from "../../src/rules/results.js";
import { failed, passed, resultsOf } from "../support/results.js";

const red = (rule: string, tool = "zero-check") => [failed([{ rule }], { tool })];
const against = (checks: Parameters<typeof resultsOf>[0]) => ({
  ...resultsOf(checks),
  base: { ref: "main", commit: "0".repeat(40) },
});

test.each(["secrets", "lint", "sast", "deps"])("with a base, an exception to %s is said to need approval", (check) => {
  const checks = { [check]: red("r") };
  expect(adviceFor(against(checks))[0]?.advice).toContain("approval");
  expect(adviceFor(resultsOf(checks))[0]?.advice).not.toContain("approval");
});

test("a failed scan is run again with integrity, where the run had it", () => {
  expect(checksToRerun(against({ sast: red("r"), integrity: [passed()] }))).toEqual(["sast", "integrity"]);
  expect(checksToRerun(against({ sast: red("r"), integrity: red("stub") }))).toEqual(["sast", "integrity"]);
  expect(checksToRerun(against({ sast: red("r") }))).toEqual(["sast"]);
  expect(checksToRerun(against({ tests: red("r"), integrity: [passed()] }))).toEqual(["tests"]);
});

test("the rule that is offered for explanation is our own, if one blocks", () => {
  const hint = (checks: Parameters<typeof resultsOf>[0]) => {
    const results = withRules(resultsOf(checks));
    return explainHint(results, findingsOf(results)).join();
  };
  const lint = red("F841", "flake8");
  expect(hint({ lint, integrity: red("test-lost") })).toMatch(/explain test-lost$/);
  expect(hint({ lint })).toMatch(/explain flake8\/F841$/);
});
