// Holds a file's changed lines against what the runs of tests measured.
import type { FileFacts, FileLines, Obstacle } from "../../../core/coverage.js";
import { groupBy } from "../../../core/groups.js";
import type { TestRecord } from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import type { Code } from "../../../packs/code.js";
import type { TaskOutcome } from "../../tree-factory.js";
import type { ChangedSource } from "./lines.js";

/** A task that may run a line, with the tests that may, where those are known. */
export interface Reach {
  task: TaskOutcome;
  tests?: TestRecord[];
  /** Each of the tests does run it. */
  isExact?: boolean;
}

export interface Reached {
  source: ChangedSource;
  facts: FileFacts;
  byLine: Map<number, Reach[]>;
}

export const LEAVE_OUT =
  'Or leave the files out in .zero-check.toml, under `[[census.leave-out]]` with `checks = ["coverage"]`.';

const UNMEASURABLE: Obstacle = {
  reason: "zero-check did not run its tests itself",
  remedy: "Let zero-check run the tests itself.",
};

type Status = "ran" | "missed" | "idle";

interface Circumstances {
  /** Why its own project has no tests to ask, if it should have. */
  elsewhere?: Obstacle;
  /** The lines that the instrument leaves out count all the same. */
  isUnexcused: boolean;
}

export function reachOf(
  source: ChangedSource,
  tasks: readonly TaskOutcome[],
  { elsewhere, isUnexcused }: Circumstances,
): Reached {
  const { path, stretches, pack } = source;
  const byLine = new Map([...source.nodes.keys()].map((line) => [line, [] as Reach[]]));
  const [ran, idle] = [new Set<number>(), new Set<number>()];
  let [isLoaded, obstacle] = [false, elsewhere];
  for (const task of tasks) {
    const measured = task.measurement?.files.find((each) => each.path === path);
    const lack = task.measurement ? task.measurement.obstacle : UNMEASURABLE;
    if (measured) {
      isLoaded ||= measured.ran.length > 0 || !pack.mutation.runsTopLevel;
      const { missed, excluded = [] } = measured;
      const counted = isUnexcused ? { ...measured, missed: [...missed, ...excluded], excluded: [] } : measured;
      const [statusOf, testsOf] = [statusesIn(counted, source), testFinder(task, measured)];
      for (const [line, reach] of byLine) {
        const { status, at } = statusOf(line);
        if (status === "idle") idle.add(line);
        if (status !== "ran") continue;
        ran.add(line);
        reach.push({ task, tests: testsOf(at), isExact: measured.tests !== undefined });
      }
    } else if (lack && task.outcome.state !== "skipped" && isWithin(path, task.folder)) {
      obstacle ??= lack;
      for (const reach of byLine.values()) reach.push({ task });
    }
  }
  obstacle &&= { ...obstacle, remedy: `${obstacle.remedy} ${LEAVE_OUT}` };
  return { source, byLine, facts: { path, stretches, ran: [...ran], idle: [...idle], isLoaded, obstacle } };
}

/** Most instruments name only the line on which a statement begins. `at` is the line that was asked in the end. */
function statusesIn(
  { ran, missed, excluded = [] }: FileLines,
  source: ChangedSource,
): (line: number) => { status: Status; at: number } {
  const known = new Map<number, Status>([
    ...missed.map((line) => [line, "missed"] as const),
    ...ran.map((line) => [line, "ran"] as const),
    ...excluded.map((line) => [line, "idle"] as const),
  ]);
  const wasSeen = new Map<Code, boolean>();
  const isSeen = (fn: Code): boolean => {
    if (!wasSeen.has(fn))
      wasSeen.set(
        fn,
        fn.all().some(({ start }) => known.has(source.lineAt(start))),
      );
    return wasSeen.get(fn) ?? false;
  };
  return (line) => {
    const chain = source.nodes.get(line)?.[0]?.above() ?? [];
    const end = chain.findIndex(({ kind }) => kind === "block");
    const at = [line, ...chain.slice(0, end).map(({ start }) => source.lineAt(start))].find((each) => known.has(each));
    const status = known.get(at ?? 0);
    if (at && status) return { status, at };
    // A function of which nothing is known was not compiled, as under a feature that is off.
    const fn = chain.findLast(({ kind }) => kind === "function");
    return { status: fn && !isSeen(fn) ? "missed" : "idle", at: line };
  };
}

function testFinder({ outcome }: TaskOutcome, lines: FileLines): (line: number) => TestRecord[] | undefined {
  const keys = lines.tests ?? lines.testFiles;
  const records = groupBy((keys && outcome.tests) ?? [], ({ id, file }) => (lines.tests ? id : file));
  return (line) => {
    const found = keys?.[line]?.map((key) => records.get(key));
    return found?.every((each) => each !== undefined) ? found.flat() : undefined;
  };
}
