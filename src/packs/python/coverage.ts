// coverage.py and pytest-cov.
import { COMMON_FILES, COMMON_SETTINGS } from "../common/coverage.js";
import type { CoverageRules } from "../coverage.js";
import { configFiles } from "../tool.js";

/** A key of its `run` or `report` section, in each of the files that may hold those. */
const key = (name: string): RegExp =>
  new RegExp(String.raw`(^\.coveragerc(\.toml)?:|:(tool\.)?coverage[.:])(run|report)\.(${name})$`);

export const pythonCoverage: CoverageRules = {
  files: [
    ...COMMON_FILES,
    ...configFiles(".coveragerc{,.toml}", "{.,}pytest.{ini,toml}", "tox.ini", "setup.cfg"),
    { name: "pyproject.toml", keys: ["tool.coverage", "tool.pytest.addopts", "tool.pytest.ini_options.addopts"] },
  ],
  settings: [
    ...COMMON_SETTINGS,
    { kind: "floor", key: key("fail_under"), flag: /^--cov-fail-under$/ },
    { kind: "floor", flag: /^--fail-under$/, command: /\b(coverage|diff-cover)\b/ },
    { kind: "omit", key: key("omit"), flag: /^--omit$/, command: /\bcoverage\b/ },
    { kind: "include", key: key("include") },
    { kind: "include", key: key("source|source_pkgs|source_dirs"), flag: /^--cov$/, syntax: "module" },
    { kind: "lines", key: key("exclude_also|exclude_lines"), syntax: "expression" },
    { kind: "on", flag: /^--cov$/ },
    { kind: "on", flag: /^report$/, command: /\bcoverage$/ },
    { kind: "other", key: key(".+") },
    { kind: "off", flag: /^--no-cov$/ },
  ],
  comments: [{ pattern: /(?<=#\s{0,9})pragma[:\s]?\s{0,9}no\s{0,9}cover/i }],
  shortfall: [/Required test coverage of .{1,20} not reached.*/, /Coverage failure: .*/],
};
