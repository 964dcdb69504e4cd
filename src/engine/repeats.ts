import { type Outcome, skipped, type TestRecord } from "../core/outcome.js";
import { isWithin } from "../core/paths.js";
import { fromTests } from "../core/test-outcome.js";
import type { TaskRun } from "./perform.js";

const keyOf = ({ file, id, status }: TestRecord): string => JSON.stringify([file, id, status]);

/**
 * A workspace's own test script may also run its members' tests, and a runner has no general way to leave them out.
 * Each test is counted once, for the innermost project that ran it. A test with another result outside stays.
 */
export function withoutRepeats(all: readonly TaskRun[]): TaskRun[] {
  const ranAt = new Map<string, string[]>();
  const testsOf = ({ task, outcome }: TaskRun): readonly TestRecord[] => (task.job.custom ? [] : (outcome.tests ?? []));
  for (const each of all) {
    for (const test of testsOf(each)) ranAt.set(keyOf(test), [...(ranAt.get(keyOf(test)) ?? []), each.task.folder]);
  }
  return all.map((each) => {
    const { task, outcome } = each;
    const isInner = (folder: string): boolean => folder !== task.folder && isWithin(folder, task.folder);
    const repeated = new Set(
      testsOf(each).filter((test) => test.file !== undefined && ranAt.get(keyOf(test))?.some(isInner)),
    );
    return repeated.size === 0 || outcome.state === "inconclusive"
      ? each
      : { ...each, outcome: lessRepeats(outcome, repeated) };
  });
}

function lessRepeats(outcome: Outcome, repeated: ReadonlySet<TestRecord>): Outcome {
  const ids = new Set([...repeated].map((test) => test.id));
  const tests = (outcome.tests ?? []).filter((test) => !repeated.has(test));
  const findings = outcome.findings.filter((found) => !ids.has(found.subject ?? ""));
  return tests.length + findings.length === 0
    ? skipped("its tests are those of the projects inside it")
    : fromTests(tests, findings, outcome.isWhole);
}
