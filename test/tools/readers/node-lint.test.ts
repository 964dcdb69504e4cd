import { reads } from "../../support/recordings.js";

const linted = (file: string, ...messages: object[]) => ({ filePath: `/repo/${file}`, messages });
const said = (severity: number, more = {}) => ({ ruleId: "semi", severity, message: "m", line: 3, ...more });
const rules = (all: object) => JSON.stringify({ rules: all });

reads("eslint", {
  "a crash outweighs its report": [
    { code: 2, report: [linted("a.js", said(2))] },
    "inconclusive: eslint exited with code 2",
  ],
  "a warning passes": [
    { report: [linted("a.js", said(1))], config: undefined },
    "passed: no problems in 1 file, 1 warning",
    "warning semi a.js:3 m",
  ],
  "--max-warnings makes warnings block": [{ code: 1, report: [linted("a.js", said(1))] }, "failed", "error semi"],
  "beside an error, warnings stay warnings": [
    { code: 1, report: [linted("a.js", said(1), said(2)), linted("b.js")] },
    "failed: 1 problem in 2 files",
    "warning semi",
    "error semi",
  ],
  "a syntax error has no rule": [
    { code: 1, report: [linted("a.js", said(2, { ruleId: null, line: 0 }))] },
    "failed",
    "error invalid-syntax a.js: m",
  ],
  "a clean file does not make warnings block": [
    { code: 1, report: [linted("a.js", said(2), said(1)), linted("b.js", said(1))] },
    "failed",
    "error",
    "warning",
    "warning",
  ],
  "exit code 1 with no finding": [{ code: 1 }, "inconclusive: eslint failed, and reported nothing"],
  "ignored files and JSON are no evidence": [
    { report: [linted("a.js", said(1, { message: "File ignored by default" }), said(1)), linted("a.json")] },
    "skipped",
  ],
  "every rule is off": [
    { config: rules({ a: 0, b: ["off"], c: [0, {}] }) },
    "inconclusive: ESLint's configuration switches no rule on",
  ],
  "one rule is on": [{ config: rules({ a: 0, b: "warn" }) }, "passed"],
  "ESLint's own warning shows no rule": [
    { report: [linted("a.js", said(1, { ruleId: null }))], config: "{}" },
    "inconclusive",
  ],
  "a rule's warning shows one": [
    { report: [linted("a.js", said(1, { ruleId: null }), said(1))], config: "{}" },
    "passed",
    "warning eslint",
    "warning semi",
  ],
});

const biome = (...diagnostics: object[]) => ({ summary: { changed: 1, unchanged: 2 }, diagnostics });
const noted = (severity: string, path = "a.js") => ({
  severity,
  category: "lint/x",
  message: "m",
  location: { path, start: { line: 4 } },
});

reads("biome", {
  "a crash outweighs its report": [
    { code: 2, stdout: biome(noted("error")) },
    "inconclusive: biome exited with code 2",
  ],
  "a warning passes": [
    { stdout: biome(noted("warning")) },
    "passed: no problems in 3 files",
    "warning lint/x a.js:4 m",
  ],
  "--error-on-warnings spares information": [
    { code: 1, stdout: biome(noted("warning"), noted("information")) },
    "failed",
    "error",
    "warning",
  ],
  "beside an error, warnings stay warnings": [
    { code: 1, stdout: biome(noted("warning"), noted("error")), processed: undefined },
    "failed",
    "warning",
    "error",
  ],
  "a fatal diagnostic needs no place": [
    { code: 1, stdout: biome({ severity: "fatal", message: "m" }, noted("warning")), leftOut: ["in"] },
    "failed",
    "error biome : m",
    "warning",
  ],
  "a span with no source gives no line": [
    { code: 1, stdout: biome({ ...noted("error"), location: { span: [1, 2] } }) },
    "failed",
    "error lint/x : m",
  ],
  "exit code 1 with only information": [
    { code: 1, stdout: biome(noted("information")) },
    "inconclusive: biome failed, and reported nothing",
  ],
  "a nested project's errors are its own": [
    { code: 1, stdout: biome(noted("error", "in/a.js"), noted("error")), leftOut: ["in", "out"] },
    "failed",
    "error lint/x a.js",
  ],
  "only package.json was read": [{ processed: [] }, "skipped"],
  "the list of files is absent": [
    { processed: undefined },
    "inconclusive: biome exited with code 0, and its report does not say which files were read",
  ],
  "every rule is off": [{ hasRules: false }, "inconclusive: Biome's configuration switches no rule on"],
});

const oxlint = (diagnostics: object[], more = {}) => ({ diagnostics, number_of_files: 2, number_of_rules: 9, ...more });
const flagged = (severity: string) => ({
  severity,
  code: "x",
  message: "m",
  filename: "a.js",
  labels: [{ span: { line: 5 } }],
});
const chose = { deniesWarnings: false };

reads("oxlint", {
  "a crash outweighs its report": [
    { code: 2, stdout: oxlint([flagged("error")]) },
    "inconclusive: oxlint exited with code 2",
  ],
  "chosen warnings pass": [
    { ...chose, stdout: oxlint([flagged("warning")]) },
    "passed: no problems in 2 files",
    "warning x a.js:5 m",
  ],
  "--max-warnings makes them block": [{ ...chose, code: 1, stdout: oxlint([flagged("warning")]) }, "failed", "error"],
  "beside an error, they stay warnings": [
    { ...chose, code: 1, stdout: oxlint([flagged("warning"), flagged("error")], { number_of_rules: 0 }) },
    "failed",
    "warning",
    "error",
  ],
  "a syntax error has no rule or label": [
    { code: 1, stdout: oxlint([{ severity: "error", message: "m", filename: "a.js" }]) },
    "failed",
    "error invalid-syntax a.js: m",
  ],
  "no file, after a line of prose": [
    { code: 1, stdout: `No files found to lint.\n${JSON.stringify(oxlint([], { number_of_files: 0 }))}` },
    "skipped",
  ],
  "a count of no files hides no finding": [
    { code: 1, stdout: oxlint([flagged("error")], { number_of_files: 0 }) },
    "failed",
    "error",
  ],
  "every rule is off": [
    { stdout: oxlint([], { number_of_rules: 0 }) },
    "inconclusive: oxlint's configuration switches no rule on",
  ],
});

const LIB = "/repo/node_modules/typescript/lib/lib.d.ts\n";
const missing = (name: string, code = 2307) => `a.ts(10,12): error TS${code}: Cannot find module '${name}'.\n`;

reads("tsc", {
  "only the project's sources count": [
    {
      stdout: `${LIB}/other/a.ts\n/repo/a.json\n/repo/a.d.ts\n/repo/b.d.mts\n/repo/a.ts\n/repo/a.ts\n/repo/a.json.d.ts.tsx\n`,
    },
    "passed: no problems in 2 files",
  ],
  "declarations count where there is nothing else": [
    { stdout: `${LIB}/repo/a.d.ts\n` },
    "passed: no problems in 1 file",
  ],
  "declarations do not count beside sources": [
    { stdout: "/repo/a.d.ts\n/repo/a.ts\n/repo/b.ts\n" },
    "passed: no problems in 2 files",
  ],
  "an error stands in output that is cut off": [{ code: 2, stdout: "a.ts(1,1): error TS1: a" }, "failed", "error TS1"],
  "only libraries were read": [
    { stdout: `${LIB}/repo/in/node_modules/a.ts\n` },
    "inconclusive: no files were examined",
  ],
  "Windows paths": [{ root: "C:\\repo", stdout: "C:/repo/a.ts\n" }, "passed: no problems in 1 file"],
  "the list ends inside a name": [
    { stdout: "/repo/a.ts\n/repo/b.t" },
    "inconclusive: tsc exited with code 0, and its report is cut off",
  ],
  "a crash is shown without the list": [
    { code: 1, stdout: `${LIB}C:/a.ts\nout of memory: /x\n` },
    "inconclusive",
    { output: "out of memory: /x" },
  ],
  "no inputs": [
    { code: 2, stdout: "error TS18003: No inputs were found.\nerror TS18002: The list is empty.\n" },
    "skipped",
  ],
  "no inputs beside a real error": [
    { code: 2, stdout: `error TS18003: None in /repo/x.\n${missing("x")}` },
    "failed",
    "error TS18003 tsconfig.json: None in x.\n",
    "error TS2307 a.ts:10",
  ],
  "a repeated error is one, with all its lines": [
    { code: 2, stdout: "a.ts(1,1): error TS1: a\n  b\n    c\n".repeat(2) },
    "failed",
    "error TS1 a.ts:1 a\n  b\n    c\n",
  ],
  "an unbuilt sibling gets advice": [
    { code: 2, stdout: missing("ui") + missing("ui/x") + missing("uix") + missing("ui", 1), siblings: ["ui"] },
    "failed",
    "error TS2307 a.ts:10 Cannot find module 'ui'. If ui must be built first",
    "error TS2307 a.ts:10 Cannot find module 'ui/x'. If ui",
    "error TS2307 a.ts:10 Cannot find module 'uix'.\n",
    "error TS1 a.ts:10 Cannot find module 'ui'.\n",
  ],
});
