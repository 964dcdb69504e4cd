// Finds the runners in a project's test script, and rewrites the script to have them report.
import path from "node:path";
import picomatch from "picomatch";
import { below, isInTestFolder, join } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { asLine, type Piece, unquoted } from "../../../formats/shell-line.js";
import { quoted } from "../../../system/shell.js";
import { NODE_FILES } from "../files.js";
import { nodeTests } from "../tests.js";
import { declares, type NodeProject, nodeProjects } from "./project.js";
import { type Runner, runnerIn } from "./runner-table.js";
import { callsMembers, commandsHere, expand, MANAGER, NOTHING, positionOf, withRootScripts } from "./script.js";

/** lint runs the first three itself. The others stay in a test script, unless they are told to fix. */
const LINTER = /^(eslint|biome|oxlint)$/;
const FIXER = /^(prettier|xo|standard|stylelint)$/;
const VIA = /(npx (-y |--yes )?|yarn )?/;
const MANAGER_AT_RELEASE = /(npm|pnpm|yarn|bun)(@(\S{1,50}|['"][^'"]{1,50}['"]))?/;
/** deps does that work, with the run's own advisories and accepted findings. It checks no signatures. */
const AUDIT = new RegExp(`^${VIA.source}${MANAGER_AT_RELEASE.source} audit(?! signatures)( |$)`);
const USES_NODE_TEST = /["']node:test["']/;
const IMPORTED: [RegExp, string[]][] = [
  [USES_NODE_TEST, ["node", "--test"]],
  [/["']bun:test["']/, ["bun", "test"]],
];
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

export const lastCommandOf = ({ pieces }: TestScript): Piece | undefined =>
  pieces.findLast((words, at) => Array.isArray(words) && words !== NOTHING && pieces[at - 1] !== "|");

const STOPS_EARLY = /\bbail\b|fail-?fast|max-?failures|--test-coverage-|(^| )-[bx]( |$)/i;
const SETTINGS = /^((vite|vitest|jest|ava|playwright)\.config\..*|\.taprc|bunfig\.toml|package\.json)$/;

/** Whether the script, as it is set up, goes on to its end after a test has failed, and fails for nothing else unseen. */
export function outlastsFailures(script: TestScript, project: NodeProject, repo: Repository): boolean {
  const { calls, pieces } = script;
  const endsInRunner =
    calls.length > 0 ? lastCommandOf(script) === calls.at(-1)?.words : !asLine(pieces).includes("&&");
  const settings = repo.own(project).filter((file) => SETTINGS.test(below(project.path, file)));
  const texts = settings.map((file) =>
    file === project.manifest ? JSON.stringify([project.json.jest, project.json.ava]) : repo.text(file),
  );
  // mocha's reporter counts for itself.
  const words = calls.flatMap((call) => (call.runner.name === "mocha" ? [] : call.words.slice(call.at)));
  return endsInRunner && !STOPS_EARLY.test([...words, ...texts].join(" "));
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
  if (!scripts.test?.trim() || PLACEHOLDER.test(scripts.test)) return undefined;
  const [own, root] = [expand(scripts, "test"), project.workspace];
  const pieces = root
    ? withRootScripts(own, root.json.scripts ?? {}, path.posix.relative(project.path, root.path))
    : own;
  return analysed(pieces, project, repo);
}

/** For tests with no script: the runner that they import or that the project declares. */
export function impliedScript(
  project: NodeProject,
  repo: Repository,
  files: readonly string[],
): TestScript | undefined {
  const declared = ["vitest", "jest", "mocha", "ava"].find((name) => declares(project, name));
  const imported = IMPORTED.find(([pattern]) => files.some((file) => pattern.test(repo.text(file) ?? "")));
  const words = imported ? [...imported[1]] : declared && [declared];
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
    if (call) {
      const whole = here.has(words) ? words.flatMap((word) => [word, ...droppedBySh(word, project, repo)]) : words;
      calls.push({ ...call, words: whole });
      return whole;
    }
    // A build of every member may come before the tests, and stays.
    const goesElsewhere = here.has(words)
      ? project.members.length > 0 && callsMembers(words)
      : hasInner && MANAGER.test(words[0] ?? "");
    const isDelegation = goesElsewhere && words.some((word) => word.includes("test"));
    delegates ||= isDelegation;
    const fixes = positionOf(words, FIXER) >= 0 && words.some((word) => /^(--fix|--write|-w)$/.test(word));
    const isOtherChecks = positionOf(words, LINTER) >= 0 || AUDIT.test(words.join(" "));
    return isDelegation || fixes || isOtherChecks ? NOTHING : words;
  });
  return {
    pieces,
    calls,
    delegates,
    doesMore:
      pieces.filter((words, at) => Array.isArray(words) && words[0] !== "cd" && pieces[at - 1] !== "|").length >
      calls.length,
  };
}

/** The test files that a glob with `**` means, and that sh does not give it, since sh reads that as `*`. */
function droppedBySh(word: string, project: NodeProject, repo: Repository): string[] {
  if (!word.includes("**") || !/^[\w./*][\w./*@-]*$/.test(word) || process.platform === "win32") return [];
  const glob = join(word);
  const [isMeant, isGiven] = [picomatch(glob), picomatch(glob.replaceAll("**", "*"))];
  const meant = repo.own(project).filter((file) => isMeant(below(project.path, file)));
  const dropped = meant.filter((file) => !isGiven(below(project.path, file)));
  // With no match, sh passes the glob on as it is.
  if (dropped.length === meant.length) return [];
  return dropped
    .filter((file) => nodeTests.areDeclaredIn(file, repo) && !/(^|\/)_*(fixtures?|testdata)_*\//.test(file))
    .map((file) => quoted(below(project.path, file)));
}

function callIn(words: string[], project: NodeProject, repo: Repository): Call | undefined {
  const runsNodeTests = words
    .map(unquoted)
    .some((word) => NODE_FILES.source.test(word) && USES_NODE_TEST.test(repo.text(join(project.path, word)) ?? ""));
  const found = runnerIn(words, runsNodeTests);
  return found && { ...found, words };
}

/**
 * The script with every runner made to report into `folder`, and given the user's `extra` arguments.
 * Where it can be, it is narrowed to `files`.
 */
export function reportingScript(
  { pieces, calls }: TestScript,
  folder: string,
  extra: (runner: Runner) => string[],
  files: readonly string[] = [],
): Piece[] {
  let isPrinting = false;
  return pieces.flatMap((piece, at): Piece[] => {
    // A program that only formats what the runner prints would now get nothing.
    isPrinting &&= piece === "|" || pieces[at - 1] === "|";
    if (isPrinting) return [];
    const index = calls.findIndex((call) => call.words === piece);
    const call = calls[index];
    if (!call) return [piece];
    const { name, writes, inFiles } = call.runner;
    const file = path.join(folder, `${index}.${writes === "junit" ? "xml" : writes ? "txt" : "json"}`);
    const [own, more] = [call.words.slice(call.at + 1), extra(call.runner).map(quoted)];
    const all = call.runner.reporting(name === "node:test" ? [...more, ...own] : [...own, ...more], file);
    const args = inFiles && calls.length === 1 && files.length > 0 ? inFiles(all, files.map(quoted)) : all;
    isPrinting = writes === "prints";
    return [[...call.words.slice(0, call.at + 1), ...args, ...(isPrinting ? [">", quoted(file)] : [])]];
  });
}
