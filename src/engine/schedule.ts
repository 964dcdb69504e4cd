// When each task of a plan starts.
import { inOrder, secondsOf } from "./order.js";
import type { TaskRun } from "./perform.js";
import type { Task } from "./plan.js";

/** The two ways to a task's result. */
export interface Sources {
  reused(task: Task): Promise<TaskRun | undefined>;
  fresh(task: Task): Promise<TaskRun>;
}

/** Gets every task's result, in the plan's order. */
export type Schedule = (tasks: readonly Task[], results: Sources) => Promise<TaskRun[]>;

/** Ends soonest where every task is needed. */
export const longestFirst: Schedule = (tasks, results) =>
  inOrder(tasks, secondsOf, async (task) => (await results.reused(task)) ?? results.fresh(task));
