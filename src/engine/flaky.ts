// Runs failing tests again, to tell those that do not always fail.
import type { TestRecord } from "../core/outcome.js";
import { Reads } from "../runtime/reads.js";
import type { TreeSession } from "../runtime/tree-session.js";
import { isTemporary } from "../system/cleanup.js";
import type { Triaged } from "../triage/verdict.js";
import { performAgain, type TaskRun } from "./perform.js";

const RERUNS = 2;
/** More failures than this are no flakes, and would not fit on a command line. */
export const MOST_SELECTED = 20;

type Status = TestRecord["status"] | undefined;

export async function findFlaky(
  session: TreeSession,
  { task, isRecorded }: TaskRun,
  all: readonly Triaged[],
): Promise<void> {
  if (!task.job.canSelect || all.length > MOST_SELECTED) return;
  /** Each one's status when it first did not fail, or else "failed". */
  const rerun = async (some: readonly Triaged[], reads?: Reads): Promise<Map<Triaged, Status>> => {
    const last = new Map<Triaged, Status>(some.map((each) => [each, "failed"]));
    for (let run = 0; run < RERUNS; run += 1) {
      const left = some.filter((each) => last.get(each) === "failed");
      if (left.length === 0) break;
      const { tests = [] } = await performAgain(
        session,
        task,
        left.flatMap((each) => each.test ?? []),
        reads,
      );
      const statuses = new Map(tests.map(({ id, status }) => [id, status]));
      for (const each of left) last.set(each, statuses.get(each.test?.id ?? ""));
    }
    return last;
  };
  const plain = await rerun(all);
  const passing = all.filter((each) => plain.get(each) === "passed");
  // The recorder sits in the tests' own processes, so it may be what made the difference.
  const recorded = isRecorded ? await rerun(passing, new Reads(isTemporary)) : undefined;
  for (const each of passing) each.passes = recorded?.get(each) === "failed" ? "unrecorded" : "alone";
}
