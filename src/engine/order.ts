import type { Task } from "./plan.js";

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
