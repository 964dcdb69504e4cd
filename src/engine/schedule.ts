// In what order tasks start.
import type { TaskRun } from "./perform.js";
import type { Task } from "./plan.js";

/** The two ways to a task's result. */
export interface Sources {
  reused(task: Task): Promise<TaskRun | undefined>;
  fresh(task: Task): Promise<TaskRun>;
}

/** Gets every task's result, in the plan's order. */
export type Schedule = (tasks: readonly Task[], results: Sources) => Promise<TaskRun[]>;

export const secondsOf = (task: Task): number => task.seconds ?? task.tool.weight;

/** Starts the highest first. The results keep the plan's order. */
export function inOrder<T>(
  tasks: readonly Task[],
  rankOf: (task: Task) => number,
  start: (task: Task) => Promise<T>,
): Promise<T[]> {
  const ranked = tasks.map((task, at) => ({ task, at, rank: rankOf(task) })).sort((a, b) => b.rank - a.rank);
  const started = ranked.map(({ task, at }) => ({ at, work: start(task) }));
  return Promise.all(started.sort((a, b) => a.at - b.at).map(({ work }) => work));
}

/** Ends soonest where every task is needed. */
export const longestFirst: Schedule = (tasks, results) =>
  inOrder(tasks, secondsOf, async (task) => (await results.reused(task)) ?? results.fresh(task));
