import { COVERAGE_UNIT } from "../../../core/coverage-verdict.js";
import { skipped } from "../../../core/outcome.js";
import type { ChangeCheck } from "../check.js";

/** Which changed lines no test ran, and which could be broken with no test noticing. */
export const coverageCheck: ChangeCheck = {
  name: "zero-check",
  check: "coverage",
  unit: COVERAGE_UNIT,
  applies: () => true,
  // Where the base cannot be had, integrity says so.
  withoutChange: (why) => skipped(why.reason),
  run: async (trees, context) => (await import("./index.js")).judgeCoverage(trees, context, coverageCheck),
};
