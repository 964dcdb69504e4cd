// Test files that did not run, and that the project shows were not meant to.
import picomatch from "picomatch";
import { below, folderOf, join, nameOf, upFrom } from "../core/paths.js";
import { matchesAny } from "../core/patterns.js";
import type { Repository } from "../core/repository.js";
import { lines } from "../core/text.js";
import { idiom } from "../packs/registry.js";
import { holdsScripts, withoutPackage } from "../projects/roles.js";

const NO_TESTS: [RegExp, string][] = [
  [/(^|\/)_*(examples?|samples?|demos?|playgrounds?)(_src)?\//i, "an example"],
  [/^(docs?|documentation)(_src)?\//i, "part of the documentation"],
  [/(^|\/)_*(bench(es|marks?)?|perf)\//i, "a benchmark"],
  [/(^|\/)(fixtures?|__mocks__)\//, "test data"],
  [/^_*templates?([-_.][^/]*)?\/|\{\{/, "a template"],
  [/^\.[^/]+\//, "in a hidden folder, which holds a tool's settings"],
];

const WORKFLOW = /(^|\/)\.(github|gitea|forgejo)\/workflows\/[^/]+\.ya?ml$/;
const TASK_FILE = /(^|\/)((GNU)?[Mm]akefile|[Jj]ustfile|Taskfile\.ya?ml|\.gitlab-ci\.yml|[^/]+\.sh)$/;
const SAYS_TEST = /(?<![\w/.])(test|e2e)(?![\w/.])/;
/** A command may have its arguments on the lines below it. */
const LINES_ABOVE = 3;

/** A path that one of the project's own test commands names. */
interface Mention {
  source: string;
  path: string;
}

/** `ran` holds the test files that did. `home` is the folder of the file's project. */
export function keptApart(
  repo: Repository,
  ran: ReadonlySet<string>,
): (file: string, home: string | undefined) => string | undefined {
  let sourceOf: ((file: string) => string | undefined) | undefined;
  return (file, home = ".") => {
    const place = withoutPackage(below(home, file));
    const kind = NO_TESTS.find(([pattern]) => pattern.test(place) || pattern.test(`${home}/`))?.[1];
    if (kind) return kind;
    sourceOf ??= ownCommands(repo, ran);
    const source = sourceOf(file);
    return source && `a suite with its own command in ${source}`;
  };
}

/** A path that also takes in tests that ran is the main suite's, and sets nothing apart. */
function ownCommands(repo: Repository, ran: ReadonlySet<string>): (file: string) => string | undefined {
  const used = new Set([".", ...[...ran].flatMap(upFrom)]);
  const mentions = repo.files
    .filter((file) => WORKFLOW.test(file) || TASK_FILE.test(file) || holdsScripts(file))
    .flatMap((file) => mentionsIn(file, repo));
  const plain = new Map(mentions.filter(({ path }) => !used.has(path)).map(({ path, source }) => [path, source]));
  const globs = [...plain]
    .filter(([path]) => /[*{]/.test(path) && path.length < 200)
    .map(([path, source]) => ({ matches: picomatch(path), source }))
    .filter(({ matches }) => ![...ran].some((file) => matches(file)));
  return (file) =>
    upFrom(file).flatMap((path) => plain.get(path) ?? [])[0] ?? globs.find(({ matches }) => matches(file))?.source;
}

function mentionsIn(source: string, repo: Repository): Mention[] {
  const all = lines(repo.text(source) ?? "").map((line) => line.replace(/(^|\s)#.*/, ""));
  const isCommand = all.map((line) => SAYS_TEST.test(line) || matchesAny(idiom("testCommand"), line));
  const homes = WORKFLOW.test(source) ? [folderOf(folderOf(folderOf(source)))] : [folderOf(source)];
  if (nameOf(source).endsWith(".sh")) homes.push(".");
  return all.flatMap((line, at) => {
    const isArgument = /^\s*(\S+|working-directory: \S+|\S+ \\)$/.test(line);
    if (!isCommand[at] && !(isArgument && isCommand.slice(Math.max(0, at - LINES_ABOVE), at).includes(true))) return [];
    return line
      .replace(/--(cov|source|include)[= ]\S+|\{(toxinidir|tox_root)\}\/|\{posargs:/g, " ")
      .split(/[\s"'`=;()[\]\\]+/)
      .map((word) => word.replace(/::.*|,$/, "").replace(/\/\.\.\.$/, ""))
      .map((word) => (word.includes("{") ? word : word.replace(/\}$/, "")))
      .filter((word) => /^[\w.*]/.test(word) && word !== "test")
      .flatMap((word) => homes.map((home) => ({ source, path: join(home, word) })));
  });
}
