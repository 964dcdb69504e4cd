// jest, vitest, c8, nyc, bun and node --test.
import { COMMON_FILES, COMMON_SETTINGS } from "../common/coverage.js";
import type { CoverageRules } from "../coverage.js";
import { configFiles } from "../tool.js";

const MEASURE = "(?<measure>lines|branches|functions|statements)";
const C8 = { command: /\b(c8|nyc)\b/, until: /^(node|tsx|_?mocha|ava|tape?|uvu|jest|vitest|jasmine)$/ };
const pattern = (source: string): RegExp => new RegExp(`${source}$`);
/** A key of c8's or nyc's, in a file of their own or in package.json. */
const c8Key = (name: string): RegExp => pattern(String.raw`(^\.?(c8|nyc)[\w.]*:|^package\.json:(c8|nyc)\.)(${name})`);
/** vitest's settings are its flags too. */
const vitest = (name: string): { key: RegExp; flag: RegExp } => ({
  key: pattern(String.raw`^vite.*[:.]coverage\.${name}`),
  flag: pattern(String.raw`^--coverage\.${name}`),
});

export const nodeCoverage: CoverageRules = {
  files: [
    ...COMMON_FILES,
    ...configFiles("{jest,vitest,vite,nyc}{,.*}.config.*", ".{nyc,c8}rc{,.*}", "{.,}c8.config.json", "bunfig.toml"),
    { name: "package.json", keys: ["scripts", "jest", "c8", "nyc"] },
  ],
  settings: [
    ...COMMON_SETTINGS,
    { kind: "floor", key: pattern(String.raw`[:.]coverageThreshold\.(global|(?<of>.+))\.${MEASURE}`) },
    { kind: "floor", key: /^bunfig\.toml:test\.coverageThreshold\.(?<measure>\w+)$/ },
    { kind: "floor", ...vitest(String.raw`(thresholds\.((?<of>.+)\.)?)?${MEASURE}`) },
    { kind: "floor", ...vitest(String.raw`(thresholds\.)?100`) },
    // A table of floors that comes from elsewhere may hold any of them.
    { kind: "floor", key: /[:.](coverageThreshold(\.global)?|coverage\.thresholds)$/ },
    { kind: "floor", key: c8Key(MEASURE), flag: pattern(`^--${MEASURE}`), ...C8 },
    { kind: "floor", key: c8Key("100"), flag: /^--100$/, ...C8 },
    { kind: "floor", flag: pattern(`^--test-coverage-${MEASURE}`) },

    {
      kind: "omit",
      key: /[:.]coveragePathIgnorePatterns$/,
      flag: /^--coveragePathIgnorePatterns$/,
      syntax: "expression",
    },
    { kind: "omit", ...vitest("exclude") },
    { kind: "omit", key: c8Key("exclude"), flag: /^(--exclude|-x)$/, ...C8 },
    { kind: "omit", flag: /^--test-coverage-exclude$/ },
    { kind: "include", key: /[:.]collectCoverageFrom$/, flag: /^--(collectCoverageFrom|test-coverage-include)$/ },
    { kind: "include", ...vitest("include") },
    { kind: "include", key: c8Key("include"), flag: /^(--include|-n)$/, ...C8 },

    { kind: "on", key: /[:.]collectCoverage$/, flag: /^--(coverage|collectCoverage|experimental-test-coverage)$/ },
    { kind: "on", ...vitest("enabled") },
    { kind: "on", key: c8Key("check-coverage|checkCoverage"), flag: /^(--)?check-coverage$|^--100$/, ...C8 },
    { kind: "other", key: /^vite.*[:.]coverage\.|[:.]coverage(Directory|Provider|Reporters)$/, flag: /^(c8|nyc)$/ },
    { kind: "other", key: c8Key(".+") },
    { kind: "off", flag: /^--no-(check-)?coverage$/ },
  ],
  comments: [
    { pattern: /(?<=\/[*/]\s{0,9})(istanbul|[cv]8) ignore file\b/, isOfFile: true },
    { pattern: /(?<=\/[*/]\s{0,9})((istanbul|[cv]8) ignore (next|if|else)|node:coverage ignore)\b/ },
    {
      pattern: /(?<=\/[*/]\s{0,9})((istanbul|[cv]8) ignore start|node:coverage disable)\b/,
      until: /ignore stop\b|node:coverage enable\b/,
    },
  ],
  shortfall: [
    /coverage threshold for .{1,100} not met.*/i,
    /(Coverage for \w+|[\d.]{1,6}% \w+ coverage) .{0,20}does not meet .*/,
    /(uncovered count|Uncovered \w+) .{0,100}exceed.*/,
  ],
  entriesIn: async (file) => (await import("./config-entries.js")).configEntries(file),
};
