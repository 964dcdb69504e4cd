// The schedule for someone who waits: the likeliest failures first, and no more once one is certain.
import type { CacheFile } from "../../cache/cache-file.js";
import { newSuppressions } from "../../change/checks/integrity/suppressions.js";
import { configures } from "../../change/tool-settings.js";
import { hasTrait } from "../../core/checks.js";
import { digest } from "../../core/fingerprint.js";
import type { RawFinding } from "../../core/outcome.js";
import { blocks } from "../../core/state.js";
import { ecosystemOf } from "../../packs/registry.js";
import { Slots } from "../../runtime/slots.js";
import type { TreeSession } from "../../runtime/tree-session.js";
import type { Baseline } from "../baseline.js";
import { redactorOf } from "../keep-results.js";
import { programsOf } from "../keys.js";
import { contextFor, isCutOff, labelOf, mustFinish, stoppedRun, type TaskRun } from "../perform.js";
import type { Task } from "../plan.js";
import type { Schedule } from "../schedule.js";
import { surelyBlocks } from "../triage.js";
import { type Forecast, forecastOf } from "./forecast.js";
import { editsIn, History } from "./history.js";
import { heldBack } from "./hold-back.js";
import { lessQuarantined, tried } from "./suspects.js";

interface Entry extends Forecast {
  task: Task;
  isKnownGood: boolean;
}

/** `changed` holds the files that differ from the base. */
export function firstFailure(session: TreeSession, changed: readonly string[], cacheFile?: CacheFile): Schedule {
  const edits = editsIn(session.repo.root, changed);
  const history = new History(cacheFile, digest(edits));
  // A task keeps its turn between its steps, so that a less likely one cannot take its core.
  const turns = new Slots(session.settings.jobs);
  const inTurn = <T>(task: Task, rank: number, work: () => Promise<T>): Promise<T | TaskRun> =>
    turns.use<T | TaskRun>(rank, () => (isCutOff(session, task) ? Promise.resolve(stoppedRun(task)) : work()));
  const entryOf = (task: Task): Entry => {
    const past = history.of(labelOf(session, task));
    return { task, isKnownGood: past.passedAt !== undefined, ...forecastOf(task, past, edits, session) };
  };
  const ended = ({ task, isDecisive, isKnownGood }: Entry, run: TaskRun): TaskRun => {
    history.note(labelOf(session, task), lessQuarantined(session, run), isDecisive);
    if (isDecisive && surelyBlocks(session, run)) session.stop.abort();
    return { ...run, isKnownGood };
  };

  return async (tasks, results) => {
    const entries = tasks.map(entryOf).sort((a, b) => b.rank.firstStep - a.rank.firstStep);
    for (const entry of entries) askAhead(session, entry);
    const firstStep = (entry: Entry): Promise<TaskRun | undefined> =>
      inTurn(entry.task, entry.rank.firstStep, async () => {
        const { task, suspects } = entry;
        const run =
          (await results.reused(task)) ??
          (suspects ? await tried(session, task, suspects) : mustFinish(task) ? undefined : await results.fresh(task));
        return run && ended(entry, run);
      });
    const begun = entries.map((entry) => ({ ...entry, first: firstStep(entry) }));
    const runs = heldBack(begun, (entry) =>
      inTurn(entry.task, entry.rank.whole, async () => ended(entry, await results.fresh(entry.task))),
    );
    const all = await Promise.all(tasks.flatMap((task) => runs.get(task) ?? []));
    history.save(redactorOf(all));
    return all;
  };
}

/** Only integrity can say that a failure comes from an invented package, or learn a hidden secret that no report may show. */
export function needsIntegrity({ change }: Baseline, notes: readonly RawFinding[]): boolean {
  const files = "files" in change ? change.files : [];
  return (
    notes.some(blocks) ||
    files.some((file) => configures(file, "secrets")) ||
    newSuppressions(files).some(({ check }) => check === "secrets")
  );
}

/** That is mostly waiting, which need not take a turn. A failure reaches the task that asks again. */
function askAhead(session: TreeSession, { task, isLikely }: Entry): void {
  if (task.settled) return;
  for (const need of programsOf(task)) session.resources.locate(need).catch(() => undefined);
  const { project } = task.job;
  // A setup command may change the answer.
  const hasSetup = Object.values(session.settings.projects).some(({ setup }) => setup !== undefined);
  if (project && isLikely && hasTrait(task.check, "runsCode") && !hasSetup)
    ecosystemOf(project)
      .lookAhead?.(project, contextFor(session, task))
      .catch(() => undefined);
}
