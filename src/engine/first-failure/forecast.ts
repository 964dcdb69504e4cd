// How likely each task is to end the run, by its past and by the edits.
import { isWithin } from "../../core/paths.js";
import type { TreeSession } from "../../runtime/tree-session.js";
import { secondsOf } from "../order.js";
import type { Task } from "../plan.js";
import type { Edit, Past } from "./history.js";
import { type Suspects, suspectsOf } from "./suspects.js";

/** Each outranks any number of seconds. */
const RANK = { secrets: 3e7, failedLast: 2e7, touched: 1e7 };
/** The edit's own tests fail more often than a scanner does, so they rank as a task of this many seconds. */
const FEW_TESTS = 0.1;

export interface Forecast {
  /** Its failure would end the run. */
  isDecisive: boolean;
  /** It is decisive, and there is a reason to expect that failure. */
  isLikely: boolean;
  suspects?: Suspects;
  /** The highest starts first. The first step looks in the cache and tries the suspects. */
  rank: { firstStep: number; whole: number };
}

export function forecastOf(task: Task, past: Past, edits: readonly Edit[], { haste, repo }: TreeSession): Forecast {
  const edited = edits.flatMap(({ file, at }) =>
    isWithin(file, task.folder) && at >= (past.passedAt ?? 0) ? file : [],
  );
  const isDecisive = haste === "any failure" || (haste === "the same failure" && past.failed !== undefined);
  const suspects = isDecisive ? suspectsOf(task, past, edited, repo) : undefined;
  const isSecrets = task.check === "secrets";
  const tier = isSecrets ? RANK.secrets : past.failed ? RANK.failedLast : edited.length > 0 ? RANK.touched : 0;
  // Of the likely ones, the shortest goes first. The others are only wanted for a pass, which the longest holds up.
  const rankOf = (seconds: number): number => (tier > 0 ? tier - seconds : seconds);
  return {
    isDecisive,
    isLikely: isDecisive && tier > 0,
    suspects,
    rank: { firstStep: rankOf(suspects ? FEW_TESTS : secondsOf(task)), whole: rankOf(secondsOf(task)) },
  };
}
