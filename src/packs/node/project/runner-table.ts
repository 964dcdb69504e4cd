// The test runners that we can get evidence from, and how each is made to give it.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { anyOf } from "../../../core/patterns.js";
import { escapeRegExp } from "../../../core/text.js";
import { withoutFlags } from "../../../formats/shell-line.js";
import { packAsset } from "../../../system/files.js";
import { quoted } from "../../../system/shell.js";
import { positionOf } from "./script.js";

export interface Runner {
  name: string;
  program: RegExp;
  /** The word that must follow, where the program does other things too. */
  verb?: string;
  /** What it writes, where that is not JSON. One that `prints` has its output sent to the file. */
  writes?: "junit" | "prints";
  /** The arguments that select the tests with these titles. */
  selecting?: (titles: string[]) => string[];
  /** The arguments, changed to run these files of tests and as few others as may be. */
  inFiles?: (args: string[], files: string[]) => string[];
  /** The flag that ends the run at the first failure. */
  stopping?: string;
  /** The arguments, changed to write a report to `file`, to run once, and to rewrite no snapshot. */
  reporting(args: string[], file: string): string[];
}

const ONCE = /^(--watch|--watchAll|--ui|-u|--update|--updateSnapshot|--test-update-snapshots|--json|--dry-run)$/;

/** A runner cannot see all that a change reaches, so every test is run. */
const ONLY_CHANGED = /^(-o|-f|--onlyChanged|--onlyFailures|--lastCommit|--changedFilesWithAncestor)$/;

/** vitest's flag may be followed by a commit. */
const withoutChanged = (args: readonly string[]): string[] =>
  args.filter((word, at) => !/^--changed(=|$)/.test(word) && !(args[at - 1] === "--changed" && !word.startsWith("-")));

const byPattern =
  (flag: string) =>
  (titles: string[]): string[] => [`${flag}=${titles.map(escapeRegExp).join("|")}`];

export const RUNNERS: readonly Runner[] = [
  {
    name: "vitest",
    stopping: "--bail=1",
    program: /^vitest$/,
    inFiles: (args, files) => [...args, ...files],
    selecting: byPattern("--testNamePattern"),
    reporting: (args, file) => [
      ...withoutFlags(
        withoutChanged(args),
        /^(-w|watch|dev|--watch|--ui|-u|--update|--run)$/,
        /^--(reporter|outputFile(\.\w+)?)$/,
      ),
      ...["--run", "--reporter=dot", "--reporter=json", quoted(`--outputFile.json=${file}`)],
    ],
  },
  {
    name: "jest",
    stopping: "--bail=1",
    program: /^(jest|react-scripts)$/,
    inFiles: (args, files) => [...args, ...files],
    selecting: byPattern("--testNamePattern"),
    reporting: (args, file) => [
      ...withoutFlags(args, anyOf([ONCE, ONLY_CHANGED]), /^--(outputFile|changedSince)$/),
      "--ci",
      "--json",
      "--testLocationInResults",
      quoted(`--outputFile=${file}`),
    ],
  },
  {
    name: "mocha",
    stopping: "--bail",
    program: /^(_|ts-)?mocha$/,
    selecting: byPattern("--grep"),
    reporting: (args) => [
      ...withoutFlags(args, ONCE, /^(-R|--reporter)$/),
      "--reporter",
      quoted(packAsset("node", "mocha-reporter.cjs")),
    ],
  },
  {
    name: "node:test",
    program: /^(node|tsx)$/,
    inFiles(args, files) {
      const last = args.findLastIndex((word) => word.startsWith("-"));
      // The word after any other flag may be its value.
      const kept = last + (/^--test$|=/.test(args[last] ?? "") ? 1 : 2);
      return args.includes("--test") ? [...args.slice(0, kept), ...files] : args;
    },
    selecting: byPattern("--test-name-pattern"),
    // node takes whatever follows the first file for another file.
    reporting: (args, file) => [
      // The reporter is imported, and a drive letter would be taken for a URL's scheme.
      quoted(`--test-reporter=${pathToFileURL(packAsset("node", "node-test-reporter.cjs")).href}`),
      quoted(`--test-reporter-destination=${file}`),
      ...withoutFlags(args, ONCE, /^--test-reporter(-destination)?$/),
    ],
  },
  {
    name: "playwright",
    stopping: "--max-failures=1",
    program: /^playwright$/,
    verb: "test",
    selecting: byPattern("--grep"),
    reporting: (args, file) => [
      ...withoutFlags(
        args,
        /^(--ui|--list|-u|--update-snapshots|--only-changed|--last-failed)$/,
        /^--(reporter|output)$/,
      ),
      quoted(`--reporter=${packAsset("node", "playwright-reporter.cjs")}`),
      quoted(`--output=${path.join(path.dirname(path.dirname(file)), "playwright")}`),
    ],
  },
  {
    name: "cypress",
    program: /^cypress$/,
    verb: "run",
    writes: "junit",
    reporting: (args, file) => [
      ...withoutFlags(args, /^--(record|parallel)$/, /^(-r|-o|--reporter(-options)?)$/),
      "--reporter=junit",
      // It writes one for each file of tests.
      quoted(`--reporter-options=mochaFile=${file.replace(/(?=\.xml$)/, "-[hash]")}`),
    ],
  },
  {
    name: "bun",
    stopping: "--bail=1",
    program: /^bun$/,
    verb: "test",
    writes: "junit",
    selecting: byPattern("--test-name-pattern"),
    reporting: (args, file) => [
      ...withoutFlags(args, /^(--watch|-u|--update-snapshots)$/, /^--reporter(-outfile)?$/),
      "--reporter=junit",
      quoted(`--reporter-outfile=${file}`),
    ],
  },
  {
    name: "deno",
    stopping: "--fail-fast=1",
    program: /^deno$/,
    verb: "test",
    writes: "junit",
    selecting: (titles) => [`--filter=/${titles.map(escapeRegExp).join("|")}/`],
    reporting: ([verb = "", ...args], file) => [
      verb,
      quoted(`--junit-path=${file}`),
      ...withoutFlags(args, /^--watch$/, /^--junit-path$/),
    ],
  },
  {
    name: "ava",
    stopping: "--fail-fast",
    program: /^ava$/,
    writes: "prints",
    selecting: (titles) => titles.map((title) => `--match=${title}`),
    reporting: (args) => [...withoutFlags(args, /^(-w|--watch|-u|--update-snapshots|-t|--tap|-v|--verbose)$/), "--tap"],
  },
  { name: "tape", program: /^tape$/, writes: "prints", reporting: (args) => args },
  {
    name: "tap",
    program: /^tap$/,
    writes: "prints",
    reporting: (args) => [...withoutFlags(args, /^--(watch|snapshot)$/, /^(-R|--reporter)$/), "--reporter=tap"],
  },
  { name: "uvu", program: /^uvu$/, writes: "prints", reporting: (args) => args },
];

/** The runner that a command calls, and where. Plain `node` is one only with `--test`, or where `isNodeTest` says so. */
export function runnerIn(words: readonly string[], isNodeTest = false): { runner: Runner; at: number } | undefined {
  return RUNNERS.map((runner) => ({ runner, at: positionOf(words, runner.program) })).find(
    ({ runner, at }) =>
      at >= 0 &&
      (runner.verb === undefined || words[at + 1] === runner.verb) &&
      (runner.name !== "node:test" || isNodeTest || words.includes("--test")),
  );
}
