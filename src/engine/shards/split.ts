// Deals a plan's tasks out to shards. It reads nothing but the plan, so every shard comes to the same answer.
import { hasTrait } from "../../core/checks.js";
import { upFrom } from "../../core/paths.js";
import { parseShard } from "../../core/shard.js";
import type { Task } from "../plan.js";

export interface Split {
  /** The index of each task's shard, in the plan's order. */
  owners: number[];
  /** The shard that runs the checks that cannot be split. */
  whole: number;
}

/** The heaviest work first, each piece to the shard that has least so far. */
export function split(tasks: readonly Task[], count: number): Split {
  const loads = new Array<number>(count).fill(0);
  const lightest = (): number => loads.indexOf(Math.min(...loads));
  const pieces = inseparable(tasks.filter(({ check }) => !hasTrait(check, "judgesChange"))).map((members) => ({
    members,
    weight: members.reduce((sum, task) => sum + (task.settled ? 0 : task.tool.weight), 0),
  }));
  const dealt = new Map<Task, number>();
  for (const { members, weight } of pieces.sort((a, b) => b.weight - a.weight)) {
    const at = lightest();
    loads[at] = (loads[at] ?? 0) + weight;
    for (const task of members) dealt.set(task, at + 1);
  }
  // Dealt last, so that having a base moves no other task: `plan` and `install` do not know the event's.
  const whole = lightest() + 1;
  return { owners: tasks.map((task) => dealt.get(task) ?? whole), whole };
}

/** A test that two tasks ran is counted once, which takes both results in one place. */
function inseparable(tasks: readonly Task[]): Task[][] {
  const keyOf = (task: Task, folder: string): string => `${task.tool.name} ${folder}`;
  const reaching = new Map(
    tasks.filter((task) => task.job.reachesInner && !task.settled).map((task) => [keyOf(task, task.folder), task]),
  );
  const groups = new Map<Task, Task[]>();
  for (const task of tasks) {
    const outermost = upFrom(task.folder)
      .flatMap((folder) => reaching.get(keyOf(task, folder)) ?? [])
      .at(-1);
    const members = groups.get(outermost ?? task) ?? [];
    members.push(task);
    groups.set(outermost ?? task, members);
  }
  return [...groups.values()];
}

/** The tasks of the shard that the setting names, or all where it names none. */
export function tasksOfShard(tasks: readonly Task[], setting: string | undefined): Task[] {
  const shard = parseShard(setting);
  const owners = shard && split(tasks, shard.count).owners;
  return tasks.filter((_, at) => owners?.[at] === shard?.index);
}

/** The tasks that find the values which every report must be cleared of. */
export const secretScans = (tasks: readonly Task[]): Task[] =>
  tasks.filter(({ check, settled, job }) => check === "secrets" && !settled && !job.custom);

/** What to install for. A shard that runs anything may need the scan for secrets, wherever that task went. */
export function tasksToInstall(tasks: readonly Task[], setting: string | undefined): Task[] {
  const own = tasksOfShard(tasks, setting);
  return own.some((task) => !task.settled) ? [...new Set([...own, ...secretScans(tasks)])] : own;
}
