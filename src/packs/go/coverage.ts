// go-test-coverage and octocov. `go test` has no floor of its own.
import { COMMON_FILES, COMMON_SETTINGS } from "../common/coverage.js";
import type { CoverageRules } from "../coverage.js";
import { configFiles } from "../tool.js";

export const goCoverage: CoverageRules = {
  files: [...COMMON_FILES, ...configFiles("{.,}{testcoverage,octocov}.{yml,yaml}")],
  settings: [
    ...COMMON_SETTINGS,
    {
      kind: "floor",
      key: /(testcoverage\.ya?ml:threshold\.|\.with\.threshold-)(?<measure>file|package|total)$/,
      flag: /^--threshold-(?<measure>file|package|total)$/,
    },
    { kind: "floor", key: /testcoverage\.ya?ml:(?<of>override)\.\d+\.threshold$/ },
    { kind: "floor", key: /octocov\.ya?ml:coverage\.acceptable$/ },
    { kind: "omit", key: /testcoverage\.ya?ml:exclude\.paths$/, syntax: "expression" },
    { kind: "omit", key: /octocov\.ya?ml:coverage\.exclude$/ },
  ],
  comments: [{ pattern: /(?<=\/\/ ?)coverage-ignore\b/ }],
  shortfall: [],
};
