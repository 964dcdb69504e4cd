// Gathers the commands of a repository's workflows, hooks and task files.
import { join } from "../core/paths.js";
import type { Repository } from "../core/repository.js";
import { commandsIn, split, unquoted } from "../formats/shell-line.js";
import { PACKS } from "../packs/registry.js";
import type { Call, Usage } from "../packs/usage.js";
import { type Command, gatesIn, leavesOf } from "./commands.js";
import { inputsWhen } from "./conditions.js";
import { HOOKS_FILE, hooksOf } from "./hooks.js";
import { makeTasks } from "./make.js";
import { type Job, jobsOf } from "./workflows.js";

const known = new WeakMap<Repository, Usage>();

export function usageOf(repo: Repository): Usage {
  const usage = known.get(repo) ?? gathered(repo);
  known.set(repo, usage);
  return usage;
}

function gathered(repo: Repository): Usage {
  const jobs = jobsOf(repo).map((job) => {
    const { source, steps, env } = job;
    const counted = steps.filter((step) => step["continue-on-error"] !== "true");
    const commands = counted.flatMap(({ run = "", folder, env: own, if: condition = "" }) =>
      gatesIn({ text: run, env: { ...env, ...own } }, { folder, repo }).map((command) => ({
        ...command,
        inputs: (name: string) => inputsWhen(job, condition, name),
      })),
    );
    const actions = counted.flatMap((step) => actionCall(step, source));
    const isCompared = counted.some(({ run = "" }) => /\bgit diff .{0,40}--(exit-code|quiet)/.test(run));
    return { source, commands, calls: [...callsAmong(commands, { source, isEnforced: true, isCompared }), ...actions] };
  });
  const hooks = hooksOf(repo).flatMap(({ command, hook }) =>
    callsAmong(gatesIn({ text: command }, { folder: ".", repo }), { source: HOOKS_FILE, isEnforced: true, hook }),
  );

  const inCi = jobs.flatMap(({ commands }) => commands);
  const mentioned = jobs.map(({ source }) => repo.text(source)).join("\n");
  const tasks = tasksOf(repo, inCi, mentioned).flatMap(({ commands, ...common }) => callsAmong(commands, common));
  const checks = inCi.flatMap(withInner).some(({ lesson }) => lesson?.role === "test" || lesson?.role === "lint");
  return {
    hasCi: checks || tasks.some(({ isEnforced }) => isEnforced),
    calls: [...jobs.flatMap(({ calls }) => calls), ...hooks, ...tasks],
  };
}

/** What the task files declare. `inCi` holds the workflows' commands, and `mentioned` their text. */
export function tasksOf(
  repo: Repository,
  inCi: readonly Command[],
  mentioned: string,
): { source: string; isEnforced: boolean; commands: Command[] }[] {
  const all = inCi.flatMap(withInner);
  return [...new Set([".", ...repo.projects.map(({ path }) => path)])].flatMap((folder) =>
    [makeTasks, ...PACKS.flatMap(({ ci }) => ci?.tasks ?? [])]
      .flatMap((tasksIn) => tasksIn({ folder, repo }))
      .map(({ text, file, isRunBy }) => ({
        source: join(folder, file),
        isEnforced: isRunBy !== undefined && all.some(({ words }) => isRunBy(words, mentioned)),
        commands: gatesIn({ text }, { folder, repo }),
      })),
  );
}

/** With any other input, what the action does is not known, so it does not count as enforced. */
function actionCall({ uses, folder, with: inputs }: Job["steps"][number], source: string): Call[] {
  const { options = "", args = "", src = "", version, ...others } = inputs;
  const words = commandsIn(split(`${options} ${args} ${src}`))
    .flat()
    .map(unquoted);
  const isEnforced = Object.keys(others).length === 0;
  const release = /\d+\.\d+\.\d+/.exec(version ?? "")?.[0];
  return uses ? [{ words: ["uses:", uses.replace(/@.*/s, ""), ...words], folder, source, isEnforced, release }] : [];
}

const withInner = (command: Command): Command[] => [command, ...(command.inner?.flatMap(withInner) ?? [])];

/** The commands are those of one job or task, which share what it installs. */
function callsAmong(
  commands: readonly (Command & Pick<Call, "inputs">)[],
  common: Omit<Call, "words" | "folder">,
): Call[] {
  const leaves = commands.flatMap((each) => leavesOf(each).map((leaf) => ({ ...leaf, inputs: each.inputs })));
  const installed = leaves.flatMap(({ lesson, words }) => (lesson?.role === "install" ? words : []));
  return leaves.map(({ words, folder, env, inputs }) => ({
    ...common,
    inputs,
    words: words.flatMap((word) => filledIn(word, env)),
    folder,
    installed,
  }));
}

function filledIn(word: string, env: Command["env"]): string[] {
  const filled = word.replace(
    /\$\{(\w+)\}|\$(\w+)/g,
    (whole, braced?: string, plain?: string) => env[braced ?? plain ?? ""] ?? whole,
  );
  return filled === word ? [word] : filled.split(" ").filter(Boolean);
}
