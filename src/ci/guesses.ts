// What a changed CI may run in places that we do not follow, written out as plain steps. No guess makes a tool run.
import type { ChangedFile } from "../core/changed-file.js";
import { folderOf, join, nameOf } from "../core/paths.js";
import { foldersAboveRoot, type Repository } from "../core/repository.js";
import { lines, shellLine } from "../core/text.js";
import type { Call } from "../packs/usage.js";
import { usageOf } from "./usage.js";
import { type Job, jobsOf, localActionSteps } from "./workflows.js";

type Step = Partial<Pick<Job["steps"][number], "run" | "uses" | "with" | "working-directory" | "continue-on-error">>;

const MOST_STEPS = 500;
const MOST_WRAPPING_WORDS = 16;
/** A task's heading or a setting, which may bear a tool's name. */
const DECLARATION = /^[\w.-]+ ?[:=]|:$/;

/** A workflow with those steps, to plan by. Undefined where there is nothing to guess at. */
export function guessedWorkflow(
  base: Repository,
  head: Repository,
  changed: readonly ChangedFile[],
): ChangedFile | undefined {
  const keyOf = ({ words, folder }: Call): string => JSON.stringify([folder, words]);
  const old = new Set(runCalls(base).map(keyOf));
  const calls = runCalls(head);
  const added = calls.filter((call) => !old.has(keyOf(call)));
  const steps = [
    ...actionSteps(head),
    ...added.flatMap((call) => wrapped(call, head)),
    ...taskSteps(calls, added, head, changed),
  ].slice(0, MOST_STEPS);
  if (steps.length === 0) return undefined;
  const jobs = Object.fromEntries(steps.map((step, at) => [`guess-${at}`, { steps: [step] }]));
  const path = join(foldersAboveRoot(head).at(-1) ?? ".", ".github/workflows/zero-check-guesses.yml");
  return { path, after: path, oldText: "", newText: JSON.stringify({ on: "push", jobs }) };
}

const runCalls = (repo: Repository): Call[] =>
  usageOf(repo).calls.filter(({ isEnforced, hook, words }) => isEnforced && !hook && words[0] !== "uses:");

const counts = (step: Step): boolean => step["continue-on-error"] !== "true";

/** The steps of local actions, and other actions less the inputs that we do not know. */
function actionSteps(repo: Repository): Step[] {
  const used = jobsOf(repo).flatMap(({ steps }) => steps.filter((step) => step.uses && counts(step)));
  const inner = [...new Set(used.map(({ uses = "" }) => uses))].flatMap((uses) => localActionSteps(uses, repo));
  return [...inner, ...used.filter((step) => Object.keys(step.with).length > 0)]
    .filter((step) => !Object.keys(step.with).some((input) => /fail/.test(input)))
    .map(({ with: { options, args, src }, ...step }) => ({ ...step, with: { options, args, src } as Step["with"] }));
}

/** A command that another starts, as in `docker compose run app mypy .`. A last word alone is more likely a name. */
function wrapped({ words, folder }: Call, repo: Repository): Step[] {
  if (words.some((word) => /install$|^add$/.test(word))) return [];
  return words
    .slice(1, -1)
    .slice(0, MOST_WRAPPING_WORDS)
    .map((_, at) => ({ run: shellLine(words.slice(at + 1)), "working-directory": join(repo.prefix, folder) }));
}

/**
 * The lines of a file that is named after a program which CI runs, as justfile and Taskfile.yml are. Which task holds
 * a line is not known, so it counts only if the line or the call is new.
 */
function taskSteps(
  calls: readonly Call[],
  added: readonly Call[],
  repo: Repository,
  changed: readonly ChangedFile[],
): Step[] {
  const read = new Set(usageOf(repo).calls.map(({ source }) => source));
  const before = new Map(changed.map(({ path, oldText }) => [path, oldText]));
  const files = [...new Set([...repo.files, ...before.keys()])].filter((file) => !read.has(file));
  const runnerOf = ({ folder, words }: Call): string => join(folder, words[0] ?? "");
  const [running, newlyRunning] = [new Set(calls.map(runnerOf)), new Set(added.map(runnerOf))];
  return files.flatMap((file) => {
    const [, program = ""] = /^\.?([a-z]+?)(file(\.\w+)?|\.(toml|ya?ml))$/.exec(nameOf(file).toLowerCase()) ?? [];
    const runner = join(folderOf(file), program);
    if (!program || !running.has(runner)) return [];
    const text = repo.text(file) ?? "";
    const old = new Set(newlyRunning.has(runner) ? [] : lines(before.get(file) ?? text));
    const fresh = lines(text).filter((line) => !old.has(line));
    if (fresh.some((line) => /ignore_error: true/.test(line))) return [];
    const commands = fresh.map(asCommand).filter((line) => !DECLARATION.test(line));
    return [{ run: commands.join("\n"), "working-directory": join(repo.prefix, folderOf(file)) }];
  });
}

/** Less what the task file puts around it. */
const asCommand = (line: string): string =>
  line
    .trim()
    .replace(/^(- |@)?((run|cmd) ?[:=] ?)?(\{\{[^{}]{0,80}\}\} )?/, "")
    .replace(/^(["'])(.*)\1,?$/, "$2");
