// Which of a project's files its lint script means a linter to read.
import { folderMatcher } from "../../../config/project.js";
import { type Explanation, leftOut, missed } from "../../../core/census.js";
import { join, outside, upFrom } from "../../../core/paths.js";
import { words } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import type { Account, ProjectJob } from "../../tool.js";
import type { NodeProject } from "./project.js";

const TAKE_A_PATH = words(
  "-c --config --config-path --ignore-path --ignore-pattern --rulesdir --tsconfig --resolve-plugins-relative-to",
);

/** What the arguments name to lint. A glob may come from the shell, which is not there to expand it. */
export function targetsIn(args: readonly string[], project: NodeProject, repo: Repository): string[] {
  return args.filter(
    (word, at) =>
      !word.startsWith("-") &&
      !TAKE_A_PATH.includes(args[at - 1] ?? "") &&
      (/[*{]/.test(word) || repo.exists(join(project.path, word))),
  );
}

export interface LinterJob extends ProjectJob<NodeProject> {
  leftOut: string[];
  /** None where it lints the whole project. */
  targets: string[];
}

export function isTargetOf({ project, targets }: LinterJob): (file: string) => boolean {
  const matches = folderMatcher(targets.map((target) => join(project.path, target)));
  return (file) => targets.length === 0 || upFrom(file).some(matches);
}

/** `why` is asked about the files that are among the targets. */
export function linterAccount(
  job: LinterJob,
  examined: readonly string[],
  repo: Repository,
  why: Required<Account>["why"],
): Account {
  const isTarget = isTargetOf(job);
  const untargeted = leftOut(`outside the targets of the lint script in ${job.project.manifest}`);
  return {
    examined,
    scope: outside(repo.under(job.project.path), job.leftOut),
    why: (file) => (isTarget(file) ? why(file) : untargeted),
  };
}

/** A component's markup takes a checker of its own. */
export function forWantOfChecker(file: string): Explanation | undefined {
  const checker = { svelte: "svelte-check", vue: "vue-tsc", astro: "@astrojs/check" }[file.split(".").at(-1) ?? ""];
  return checker
    ? missed(`the project has no ${checker} that takes it in`, `Add ${checker} to devDependencies.`)
    : undefined;
}
