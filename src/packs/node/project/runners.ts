// The test runners that we can get evidence from, and how each is made to give it.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { below, isInTestFolder, join } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { packAsset } from "../../../system/files.js";
import { quoted } from "../../../system/shell.js";
import { NODE_FILES } from "../files.js";
import { declares, type NodeProject, nodeProjects } from "./project.js";
import {
  callsMembers,
  commandsHere,
  commandsIn,
  expand,
  MANAGER,
  NOTHING,
  type Piece,
  positionOf,
  unquoted,
  withoutFlags,
} from "./script.js";

export interface Runner {
  name: string;
  program: RegExp;
  /** The arguments, changed to write a report to `file`, to run once, and to rewrite no snapshot. */
  reporting(args: string[], file: string): string[];
}

const ONCE = /^(--watch|--watchAll|--ui|-u|--update|--updateSnapshot|--test-update-snapshots|--json|--dry-run)$/;

export const RUNNERS: readonly Runner[] = [
  {
    name: "vitest",
    program: /^vitest$/,
    reporting: (args, file) => [
      ...withoutFlags(args, /^(-w|watch|dev|--watch|--ui|-u|--update|--run)$/, /^--(reporter|outputFile(\.\w+)?)$/),
      ...["--run", "--reporter=dot", "--reporter=json", quoted(`--outputFile.json=${file}`)],
    ],
  },
  {
    name: "jest",
    program: /^(jest|react-scripts)$/,
    reporting: (args, file) => [
      ...withoutFlags(args, ONCE, /^--outputFile$/),
      "--ci",
      "--json",
      "--testLocationInResults",
      quoted(`--outputFile=${file}`),
    ],
  },
  {
    name: "mocha",
    program: /^(_|ts-)?mocha$/,
    reporting: (args) => [
      ...withoutFlags(args, ONCE, /^(-R|--reporter)$/),
      "--reporter",
      quoted(packAsset("node", "mocha-reporter.cjs")),
    ],
  },
  {
    name: "node:test",
    program: /^(node|tsx)$/,
    // node takes whatever follows the first file for another file.
    reporting: (args, file) => [
      // The reporter is imported, and a drive letter would be taken for a URL's scheme.
      quoted(`--test-reporter=${pathToFileURL(packAsset("node", "node-test-reporter.cjs")).href}`),
      quoted(`--test-reporter-destination=${file}`),
      ...withoutFlags(args, ONCE, /^--test-reporter(-destination)?$/),
    ],
  },
];

/** lint runs the first three itself. The others stay in a test script, unless they are told to fix. */
const LINTER = /^(eslint|biome|oxlint)$/;
const FIXER = /^(prettier|xo|standard|stylelint)$/;
const USES_NODE_TEST = /["']node:test["']/;
const PLACEHOLDER = /^echo\b.*no test specified/i;

export interface Call {
  runner: Runner;
  words: string[];
  at: number;
}

export interface TestScript {
  pieces: Piece[];
  calls: Call[];
  /** Whether it hands work to the members of a workspace. */
  delegates: boolean;
  /** Whether it also does something else, such as a build. */
  doesMore: boolean;
}

export function testFilesOf(project: NodeProject, repo: Repository): string[] {
  return repo.own(project).filter((file) => {
    const inside = below(project.path, file);
    return (
      NODE_FILES.source.test(file) &&
      (NODE_FILES.test.test(inside) ||
        ((isInTestFolder(inside) || /(^|\/)test\.\w+$/.test(inside)) &&
          /^[ \t]*(it|test|describe)\(/m.test(repo.text(file) ?? "")))
    );
  });
}

/** The project's test script. Undefined when it has none, or only npm's placeholder. */
export function testScriptOf(project: NodeProject, repo: Repository): TestScript | undefined {
  const scripts = project.json.scripts ?? {};
  return scripts.test?.trim() && !PLACEHOLDER.test(scripts.test)
    ? analysed(expand(scripts, "test"), project, repo)
    : undefined;
}

/** For tests with no script: the runner that they import or that the project declares. */
export function impliedScript(
  project: NodeProject,
  repo: Repository,
  files: readonly string[],
): TestScript | undefined {
  const declared = ["vitest", "jest", "mocha"].find((name) => declares(project, name));
  const words = files.some((file) => USES_NODE_TEST.test(repo.text(file) ?? ""))
    ? ["node", "--test"]
    : declared && [declared];
  return words ? analysed([words], project, repo) : undefined;
}

function analysed(written: Piece[], project: NodeProject, repo: Repository): TestScript {
  const calls: Call[] = [];
  let delegates = false;
  const here = new Set(commandsHere(written));
  const hasInner = nodeProjects(repo).some((each) => each.parent === project);
  const pieces = written.map((words) => {
    if (!Array.isArray(words)) return words;
    const call = callIn(words, project, repo);
    if (call) calls.push(call);
    // A build of every member may come before the tests, and stays.
    const goesElsewhere = here.has(words)
      ? project.members.length > 0 && callsMembers(words)
      : hasInner && MANAGER.test(words[0] ?? "");
    const isDelegation = !call && goesElsewhere && words.some((word) => word.includes("test"));
    delegates ||= isDelegation;
    const fixes = positionOf(words, FIXER) >= 0 && words.some((word) => /^(--fix|--write|-w)$/.test(word));
    return isDelegation || fixes || (!call && positionOf(words, LINTER) >= 0) ? NOTHING : words;
  });
  return {
    pieces,
    calls,
    delegates,
    doesMore: commandsIn(pieces).filter((words) => words[0] !== "cd").length > calls.length,
  };
}

function callIn(words: string[], project: NodeProject, repo: Repository): Call | undefined {
  const runsNodeTests = words.some(
    (word) =>
      word === "--test" ||
      (NODE_FILES.source.test(unquoted(word)) &&
        USES_NODE_TEST.test(repo.text(join(project.path, unquoted(word))) ?? "")),
  );
  return RUNNERS.map((runner) => ({ runner, words, at: positionOf(words, runner.program) })).find(
    ({ runner, at }) => at >= 0 && (runner.name !== "node:test" || runsNodeTests),
  );
}

/** The script with every runner made to report into `folder`, and given the user's `extra` arguments. */
export function reportingScript(
  { pieces, calls }: TestScript,
  folder: string,
  extra: (runner: string) => string[],
): Piece[] {
  return pieces.map((piece) => {
    const index = calls.findIndex((call) => call.words === piece);
    const call = calls[index];
    if (!call) return piece;
    const [own, more] = [call.words.slice(call.at + 1), extra(call.runner.name).map(quoted)];
    const args = call.runner.name === "node:test" ? [...more, ...own] : [...own, ...more];
    return [...call.words.slice(0, call.at + 1), ...call.runner.reporting(args, path.join(folder, `${index}.json`))];
  });
}
