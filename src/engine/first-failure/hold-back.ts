// What cannot be stopped holds the answer up once it has begun. So it waits for what is likely and under half as long.
import { secondsOf } from "../order.js";
import type { TaskRun } from "../perform.js";
import type { Task } from "../plan.js";
import type { Forecast } from "./forecast.js";

interface Begun extends Forecast {
  task: Task;
  /** Undefined where the whole task is still to be run. */
  first: Promise<TaskRun | undefined>;
}

export function heldBack<T extends Begun>(
  all: readonly T[],
  runWhole: (entry: T) => Promise<TaskRun>,
): Map<Task, Promise<TaskRun>> {
  const tries = Promise.allSettled(all.flatMap(({ isLikely, suspects, first }) => (isLikely && suspects ? first : [])));
  const shorter: { seconds: number; done: Promise<unknown> }[] = [];
  const runs = new Map<Task, Promise<TaskRun>>();
  for (const entry of all.toSorted((a, b) => secondsOf(a.task) - secondsOf(b.task))) {
    const seconds = secondsOf(entry.task);
    const ahead = shorter.findLast((each) => 2 * each.seconds < seconds)?.done;
    const run = entry.first.then((first) => first ?? Promise.all([tries, ahead]).then(() => runWhole(entry)));
    runs.set(entry.task, run);
    if (entry.isLikely) shorter.push({ seconds, done: Promise.allSettled([shorter.at(-1)?.done, run]) });
  }
  return runs;
}
