// Gathers the commands of a repository's workflows, hooks and task files.
import { join } from "../core/paths.js";
import type { Repository } from "../core/repository.js";
import { PACKS } from "../packs/registry.js";
import type { Call, Usage } from "../packs/usage.js";
import { type Command, gatesIn, leavesOf } from "./commands.js";
import { HOOKS_FILE, hooksOf } from "./hooks.js";
import { makeTasks } from "./make.js";
import { jobsOf } from "./workflows.js";

const known = new WeakMap<Repository, Usage>();

export function usageOf(repo: Repository): Usage {
  const usage = known.get(repo) ?? gathered(repo);
  known.set(repo, usage);
  return usage;
}

function gathered(repo: Repository): Usage {
  const jobs = jobsOf(repo).map(({ source, steps, env }) => {
    const counted = steps.filter((step) => step["continue-on-error"] !== "true");
    const commands = counted.flatMap(({ run = "", folder, env: own }) =>
      gatesIn({ text: run, env: { ...env, ...own } }, { folder, repo }),
    );
    const actions = counted.flatMap(({ uses, folder, with: inputs }): Call[] => {
      const targets = (inputs.src ?? "").split(/\s+/).filter(Boolean);
      return uses ? [{ words: ["uses:", uses.replace(/@.*/s, ""), ...targets], folder, source, isEnforced: true }] : [];
    });
    return { source, commands, calls: [...callsAmong(commands, { source, isEnforced: true }), ...actions] };
  });
  const hooks = hooksOf(repo).flatMap(({ command, hook }) =>
    callsAmong(gatesIn({ text: command }, { folder: ".", repo }), { source: HOOKS_FILE, isEnforced: true, hook }),
  );

  const inCi = jobs.flatMap(({ commands }) => commands.flatMap(withInner));
  const started = new Set(inCi.map(({ words }) => words[0]));
  const mentioned = jobs.map(({ source }) => repo.text(source)).join("\n");
  const tasks = [...new Set([".", ...repo.projects.map(({ path }) => path)])].flatMap((folder) =>
    [makeTasks, ...PACKS.flatMap(({ ci }) => ci?.tasks ?? [])]
      .flatMap((tasksIn) => tasksIn({ folder, repo }))
      .flatMap(({ text, file, runner, onlyAs = "" }) => {
        const isEnforced = runner !== undefined && started.has(runner) && mentioned.includes(onlyAs);
        return callsAmong(gatesIn({ text }, { folder, repo }), { source: join(folder, file), isEnforced });
      }),
  );
  const checks = inCi.some(({ lesson }) => lesson?.role === "test" || lesson?.role === "lint");
  return {
    hasCi: checks || tasks.some(({ isEnforced }) => isEnforced),
    calls: [...jobs.flatMap(({ calls }) => calls), ...hooks, ...tasks],
  };
}

const withInner = (command: Command): Command[] => [command, ...(command.inner?.flatMap(withInner) ?? [])];

/** The commands are those of one job or task, which share what it installs. */
function callsAmong(commands: readonly Command[], common: Omit<Call, "words" | "folder">): Call[] {
  const leaves = commands.flatMap(leavesOf);
  const installed = leaves.flatMap(({ lesson, words }) => (lesson?.role === "install" ? words : []));
  return leaves.map(({ words, folder, env }) => ({
    ...common,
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
