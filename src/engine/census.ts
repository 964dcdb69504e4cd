import { type Counted, takeCensus } from "../census/take.js";
import type { Settings } from "../config/settings.js";
import type { Ledger } from "../core/census.js";
import type { Repository } from "../core/repository.js";
import type { ReportedRun } from "./assemble.js";
import type { Task } from "./plan.js";

/** `elsewhere` holds the tasks that other shards run. */
export function ledgerOf(
  repo: Repository,
  settings: Settings,
  reported: readonly ReportedRun[],
  elsewhere: readonly Task[],
): Ledger {
  const counted = ({ check, name, folder, job, tool }: ReportedRun["task"]): Counted => ({
    check,
    name,
    folder,
    ecosystem: job?.project?.ecosystem,
    checksCode: tool.checksCode,
    isCommand: job?.custom !== undefined,
  });
  const ran = reported.map(({ task, outcome, files }) => ({ ...counted(task), outcome, files }));
  return takeCensus(repo, settings, [...ran, ...elsewhere.map(counted)]);
}
