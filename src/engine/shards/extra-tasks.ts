// Two things that a shard cannot get right from its own tasks. For them it runs another's too, and does not report them.
import type { Change } from "../../change/diff.js";
import { hasTrait } from "../../core/checks.js";
import { secretsFoundBy } from "../../core/outcome.js";
import { isWithin } from "../../core/paths.js";
import { blocks } from "../../core/state.js";
import type { TreeSession } from "../../runtime/tree-session.js";
import type { ReportedRun } from "../assemble.js";
import type { Baseline } from "../baseline.js";
import { judgeChange } from "../judge-change.js";
import { performAll, type TaskRun } from "../perform.js";
import type { Task } from "../plan.js";
import { secretScans } from "./split.js";

/** What `judgeChange` gives for these tasks in a run of the whole `plan`. `performed` is in the order of `own`. */
export async function judgeChangeAsShard(
  session: TreeSession,
  baseline: Baseline,
  performed: readonly TaskRun[],
  { plan, own }: { plan: readonly Task[]; own: readonly Task[] },
): ReturnType<typeof judgeChange> {
  // By position, since a result from the cache holds a copy of its task.
  const done = new Map(own.map((task, at) => [task, performed[at]]));
  const others = plan.filter((task) => !done.has(task) && !task.settled);
  const { settings, change } = baseline;
  const competingTasks =
    settings["fail-on"] === "new" && "files" in change ? competingTasksOf(performed, others, change) : [];
  const extraTasks = await performAll(session, competingTasks);
  competingTasks.forEach((task, at) => done.set(task, extraTasks[at]));
  const all = plan.flatMap((task) => done.get(task) ?? []);

  const compared = await judgeChange(session, baseline, all, others);
  const reported = compared.reported.filter(({ task }) => !extraTasks.some((each) => each.task === task));
  // A failing test may print a secret that only the scan would know for one.
  const mayQuote = reported.some(quotes) || performed.some(({ task }) => task.job.custom ?? task.options.args);
  const scans = mayQuote ? await performAll(session, secretScans(others)) : [];
  return { reported, secrets: [...compared.secrets, ...secretsFoundBy([...extraTasks, ...scans])] };
}

const quotes = ({ outcome }: ReportedRun): boolean => outcome.findings.length > 0 || outcome.state === "inconclusive";

/** Code moves between projects, and each of the base's findings waives only one. These tasks may claim the same one. */
function competingTasksOf(performed: readonly TaskRun[], others: readonly Task[], { files }: Change): Task[] {
  const changed = new Set<string | undefined>(files.map((file) => file.path));
  const claiming = performed.filter(
    ({ task, outcome }) =>
      hasTrait(task.check, "scans") && outcome.findings.some((found) => blocks(found) && changed.has(found.path)),
  );
  return others.filter(
    ({ check, name, folder }) =>
      claiming.some(({ task }) => task.check === check && task.name === name) &&
      files.some((file) => isWithin(file.path, folder)),
  );
}
