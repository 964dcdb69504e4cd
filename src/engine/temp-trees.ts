import { mkdirSync } from "node:fs";
import type { Change } from "../change/diff.js";
import { layOut, type SideChooser } from "../change/layout.js";
import type { CheckoutOptions, RunnableTree, TaskOutcome, TaskRef, TreeFactory } from "../change/tree-factory.js";
import type { Settings } from "../config/settings.js";
import type { ChangedFile } from "../core/changed-file.js";
import { CHECKS } from "../core/checks.js";
import { halt, secretsFoundBy, skipped } from "../core/outcome.js";
import { PACKS } from "../packs/registry.js";
import { discover } from "../projects/discover.js";
import { memo } from "../runtime/resources.js";
import { TreeSession } from "../runtime/tree-session.js";
import { git } from "../system/git.js";
import { readTree } from "../system/tree.js";
import { performAgain, performAll, probe, type TaskRun } from "./perform.js";
import { planTasks, type Task } from "./plan.js";

export const isSameTask = (a: TaskRef, b: TaskRef): boolean =>
  a.check === b.check && a.folder === b.folder && a.tool === b.tool;
export const plannedOf = ({ check, folder, name, job }: Task): TaskRef => ({
  check,
  folder,
  tool: name,
  ecosystem: job.project?.ecosystem,
  optIn: job.optIn,
  isFallback: job.isChosen === false,
});
export const doneOf = ({ task, outcome, measurement }: TaskRun): TaskOutcome => ({
  ...plannedOf(task),
  outcome,
  measurement,
});

/** Runs tasks on the head and on trees made from the base. Each tree has its own environments. */
export class TempTrees implements TreeFactory {
  readonly head: RunnableTree;
  private readonly sessions: TreeSession[] = [];
  private readonly once = memo();
  private readonly settings: Settings;

  constructor(
    readonly change: Change,
    private readonly session: TreeSession,
    performed: readonly TaskRun[],
    /** Gets the value of every secret that a tool finds on any tree. */
    private readonly secrets: string[],
  ) {
    // The comparison needs a check's results even where the run does not report that check.
    this.settings = { ...session.settings, checks: [...CHECKS] };
    this.head = this.runnable(session, planTasks(session.repo, this.settings), performed);
  }

  base(): Promise<RunnableTree> {
    return this.once("base", () => this.checkout("the base", () => "old"));
  }

  async checkout(
    label: string,
    pick: SideChooser,
    extra: readonly ChangedFile[] = [],
    { withCommits, change: own = this.change, settings: more, usage }: CheckoutOptions = {},
  ): Promise<RunnableTree> {
    const change = { ...own, files: [...own.files, ...extra] };
    const folders = this.session.repo.projects.map((project) => project.path);
    const root = await layOut(
      change,
      this.session.scratch("tree"),
      (file) => (extra.includes(file) ? { text: file.newText } : pick(file)),
      folders,
    );
    mkdirSync(root, { recursive: true });
    // The tree's own HEAD is the base.
    const tip = withCommits && this.session.repo.commits ? await git(change.top, "rev-parse", "HEAD") : undefined;
    const settings = { ...this.settings, ...more };
    const repo = { ...discover(await readTree(root), settings), commits: tip && `${change.commit}..${tip}` };
    const searchPaths = PACKS.flatMap(({ trees }) => trees?.searchPaths ?? []);
    const session = new TreeSession(this.session.resources, repo, settings, {
      label,
      head: this.session.repo.root,
      searchPaths,
    });
    this.sessions.push(session);
    return this.runnable(session, planTasks(repo, settings, usage), []);
  }

  close(): void {
    for (const session of this.sessions) session.close();
  }

  private runnable(session: TreeSession, tasks: readonly Task[], known: readonly TaskRun[]): RunnableTree {
    const once = memo();
    const keyOf = ({ check, folder, name, command }: Task): string => JSON.stringify([check, folder, name, command]);
    const started = new Set<Task>();
    const perform = async (task: Task): Promise<TaskRun[]> => {
      started.add(task);
      const performed = await performAll(session, [task]);
      this.secrets.push(...secretsFoundBy(performed));
      return performed;
    };
    for (const each of known) void once(keyOf(each.task), () => Promise.resolve([each]));
    return {
      repo: session.repo,
      planned: tasks.filter((task) => !task.settled).map(plannedOf),
      async run(wanted, again = false) {
        const chosen = tasks.filter((task) => wanted(plannedOf(task)));
        const performed = await Promise.all(
          chosen.map((task) => (again ? perform(task) : once(keyOf(task), () => perform(task)))),
        );
        return performed.flat().map(doneOf);
      },
      async probe(wanted, only, seconds) {
        const task = tasks.find((each) => isSameTask(plannedOf(each), wanted));
        return probe(session, task ?? halt(skipped("a copy of the repository has no such tests")), only, seconds);
      },
      async runOnly(wanted, tests) {
        const chosen = tasks.filter((task) => wanted(plannedOf(task)));
        if (chosen.some((task) => started.has(task))) return this.run(wanted);
        return Promise.all(
          chosen.map(async (task) => ({ ...plannedOf(task), outcome: await performAgain(session, task, tests) })),
        );
      },
    };
  }
}
