// cargo-tarpaulin and cargo-llvm-cov.
import { COMMON_FILES, COMMON_SETTINGS } from "../common/coverage.js";
import type { CoverageRules } from "../coverage.js";
import { configFiles } from "../tool.js";

export const rustCoverage: CoverageRules = {
  files: [...COMMON_FILES, ...configFiles("{.,}tarpaulin.toml", ".cargo/config{,.toml}")],
  settings: [
    ...COMMON_SETTINGS,
    {
      kind: "floor",
      key: /tarpaulin\.toml:(.{1,100}\.)?fail-under$/,
      flag: /^--fail-under$/,
      command: /\btarpaulin\b/,
    },
    { kind: "floor", flag: /^--fail-under-(?<measure>lines|functions|regions|file-lines)$/ },
    {
      kind: "omit",
      key: /tarpaulin\.toml:(.{1,100}\.)?exclude-files$/,
      flag: /^--exclude-files$/,
      command: /\btarpaulin\b/,
    },
    { kind: "omit", flag: /^--ignore-filename-regex$/, syntax: "expression" },
  ],
  comments: [
    { pattern: /(?<=#!\[.{0,60})(coverage\(off\)|not\(tarpaulin_include\))/, isOfFile: true },
    { pattern: /(?<=#\[.{0,60})(coverage\(off\)|not\(tarpaulin_include\)|tarpaulin::skip)/ },
  ],
  shortfall: [],
};
