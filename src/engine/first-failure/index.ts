// The schedule for someone who waits: the likeliest failures first, and no more once one is certain.
import { lstatSync } from "node:fs";
import path from "node:path";
import type { CacheFile } from "../../cache/cache-file.js";
import { isWithin } from "../../core/paths.js";
import { loadFailure } from "../../core/rules.js";
import { blocks } from "../../core/state.js";
import { fromTests } from "../../core/test-outcome.js";
import { ecosystemOf } from "../../packs/registry.js";
import { Slots } from "../../runtime/slots.js";
import type { TreeSession } from "../../runtime/tree-session.js";
import { isCutOff, labelOf, performPart, stoppedRun, type TaskRun } from "../perform.js";
import type { Task } from "../plan.js";
import { inOrder, type Schedule, secondsOf } from "../schedule.js";
import { surelyBlocks } from "../triage.js";
import { History } from "./history.js";
import { type Suspects, suspectsOf } from "./suspects.js";

/** Each outranks any number of seconds. */
const RANK = { secrets: 4e7, failedLast: 3e7, touched: 2e7 };

/** `changed` holds the files that differ from the base. */
export function firstFailure(session: TreeSession, changed: readonly string[], cacheFile?: CacheFile): Schedule {
  const { repo, settings } = session;
  const [history, began] = [new History(cacheFile), Date.now()];
  const written = changed.map((file) => ({ file, at: writtenAt(path.join(repo.root, file)) }));
  const editedSince = (time = 0): string[] => written.flatMap(({ file, at }) => (at >= time ? file : []));
  const pastOf = (task: Task): ReturnType<History["of"]> => history.of(labelOf(session, task));
  const touching = (task: Task): string[] =>
    editedSince(pastOf(task).passedAt).filter((file) => isWithin(file, task.folder));

  // Of the likely ones, the shortest goes first. The others are only wanted for a pass, which the longest holds up.
  const rankOf = (task: Task, seconds = secondsOf(task)): number => {
    if (task.check === "secrets") return RANK.secrets;
    if (pastOf(task).failed) return RANK.failedLast - seconds;
    return touching(task).length > 0 ? RANK.touched - seconds : seconds;
  };
  const ended = (run: TaskRun): TaskRun => {
    const isKnownGood = pastOf(run.task).passedAt !== undefined;
    history.note(labelOf(session, run.task), run, began, (time) => editedSince(time).length > 0);
    if (session.isHurried && surelyBlocks(session, run)) session.stop.abort();
    return { ...run, isKnownGood };
  };

  return async (tasks, results) => {
    // Asking for versions is mostly waiting, which need not take a turn. A failure reaches the task that asks again.
    for (const { job, settled } of tasks)
      for (const need of settled ? [] : [...job.needs, ...(job.project ? [ecosystemOf(job.project).toolchain] : [])])
        session.resources.locate(need).catch(() => undefined);
    // A task keeps its turn between its steps, so that a less likely one cannot take its core.
    const turns = new Slots(settings.jobs);
    const suspects = new Map(
      (session.isHurried ? tasks : []).map((task) => [task, suspectsOf(task, pastOf(task), touching(task), repo)]),
    );
    const firstRank = (task: Task): number => rankOf(task, suspects.get(task) && LIKE_A_LINTER);
    const inTurn = <T>(task: Task, rank: number, work: () => Promise<T>): Promise<T | TaskRun> =>
      turns.use<T | TaskRun>(rank, () => (isCutOff(session, task) ? Promise.resolve(stoppedRun(task)) : work()));

    const all = await inOrder(tasks, firstRank, async (task) => {
      const first = await inTurn(task, firstRank(task), async () => {
        const few = suspects.get(task);
        const run = (await results.reused(task)) ?? (await (few ? tried(session, task, few) : results.fresh(task)));
        return run && ended(run);
      });
      return first ?? inTurn(task, rankOf(task), async () => ended(await results.fresh(task)));
    });
    history.save();
    return all;
  };
}

/** The seconds that a few files of tests are taken to need. */
const LIKE_A_LINTER = 0.5;

/** A file that is gone may have gone at any time. */
function writtenAt(file: string): number {
  try {
    return lstatSync(file).ctimeMs;
  } catch {
    return Infinity;
  }
}

/** The result of some tests alone, if that is certain to block. Whatever else a part of a suite does says nothing. */
async function tried(session: TreeSession, task: Task, suspects: Suspects): Promise<TaskRun | undefined> {
  const run = await performPart(session, task, suspects);
  const { tests = [], findings } = run.outcome;
  const failing = new Set<string | undefined>(tests.flatMap(({ id, status }) => (status === "failed" ? id : [])));
  // A coverage threshold, for one, is missed by any part.
  const own = findings.filter(
    (found) => blocks(found) && (failing.has(found.subject) || loadFailure(found.rule, "comesFirst")),
  );
  const judged = own.length > 0 ? { ...run, outcome: fromTests(tests, own) } : undefined;
  return judged && surelyBlocks(session, judged) ? judged : undefined;
}
