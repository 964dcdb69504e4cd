// The schedule for someone who waits: the likeliest failures first, and no more once one is certain.
import type { CacheFile } from "../../cache/cache-file.js";
import { newSuppressions } from "../../change/checks/integrity/suppressions.js";
import { configures } from "../../change/tool-settings.js";
import { digest } from "../../core/fingerprint.js";
import type { RawFinding } from "../../core/outcome.js";
import { isWithin } from "../../core/paths.js";
import { blocks } from "../../core/state.js";
import { ecosystemOf } from "../../packs/registry.js";
import { Slots } from "../../runtime/slots.js";
import type { TreeSession } from "../../runtime/tree-session.js";
import type { Baseline } from "../baseline.js";
import { inOrder, secondsOf } from "../order.js";
import { isCutOff, labelOf, mustFinish, stoppedRun, type TaskRun } from "../perform.js";
import type { Task } from "../plan.js";
import type { Schedule } from "../schedule.js";
import { surelyBlocks } from "../triage.js";
import { editsIn, History, type Past } from "./history.js";
import { suspectsOf, tried } from "./suspects.js";

/** Each outranks any number of seconds. */
const RANK = { secrets: 4e7, failedLast: 3e7, touched: 2e7, likely: 1e7 };
/** The seconds that a few files of tests are taken to need. */
const FEW_TESTS = 0.5;

/** `changed` holds the files that differ from the base. Unless the session is hurried, only a task that failed last time `mayStop` it. */
export function firstFailure(
  session: TreeSession,
  changed: readonly string[],
  mayStop: boolean,
  cacheFile?: CacheFile,
): Schedule {
  const { repo, settings } = session;
  const edits = editsIn(repo.root, changed);
  const history = new History(cacheFile, digest(edits));
  const pastOf = (task: Task): Past => history.of(labelOf(session, task));
  const isDecisive = (task: Task): boolean => mayStop && (session.isHurried || pastOf(task).failed !== undefined);
  const touching = (task: Task): string[] =>
    edits.flatMap(({ file, at }) => (isWithin(file, task.folder) && at >= (pastOf(task).passedAt ?? 0) ? file : []));

  // Of the likely ones, the shortest goes first. The others are only wanted for a pass, which the longest holds up.
  const rankOf = (task: Task, seconds = secondsOf(task)): number => {
    if (task.check === "secrets") return RANK.secrets;
    if (pastOf(task).failed) return RANK.failedLast - seconds;
    return touching(task).length > 0 ? RANK.touched - seconds : seconds;
  };
  const ended = (run: TaskRun): TaskRun => {
    const [{ passedAt }, isEnough] = [pastOf(run.task), isDecisive(run.task)];
    history.note(labelOf(session, run.task), run, isEnough);
    if (isEnough && surelyBlocks(session, run)) session.stop.abort();
    return { ...run, isKnownGood: passedAt !== undefined };
  };

  return async (tasks, results) => {
    askForVersions(session, tasks);
    // A task keeps its turn between its steps, so that a less likely one cannot take its core.
    const turns = new Slots(settings.jobs);
    const inTurn = <T>(task: Task, rank: number, work: () => Promise<T>): Promise<T | TaskRun> =>
      turns.use<T | TaskRun>(rank, () => (isCutOff(session, task) ? Promise.resolve(stoppedRun(task)) : work()));
    const suspects = new Map(
      tasks.filter(isDecisive).map((task) => [task, suspectsOf(task, pastOf(task), touching(task), repo)]),
    );
    const firstRank = (task: Task): number => rankOf(task, suspects.get(task) && FEW_TESTS);
    const likely = tasks.filter((task) => isDecisive(task) && rankOf(task) > RANK.likely);

    const looks = new Map<Task, Promise<TaskRun | undefined>>();
    const looked = inOrder(tasks, firstRank, (task) => {
      const look = inTurn(task, firstRank(task), async () => {
        const few = suspects.get(task);
        const run =
          (await results.reused(task)) ??
          (few ? await tried(session, task, few) : mustFinish(task) ? undefined : await results.fresh(task));
        return run && ended(run);
      });
      looks.set(task, look);
      return look;
    });

    // What cannot be stopped holds the answer up once it has begun. So it waits for what is likely and under half as long.
    const tries = Promise.all(likely.flatMap((task) => (suspects.get(task) && looks.get(task)) ?? []));
    const runs = new Map<Task, Promise<TaskRun>>();
    const shorter: { seconds: number; done: Promise<unknown> }[] = [];
    const isLikely = new Set(likely);
    for (const task of tasks.toSorted((a, b) => secondsOf(a) - secondsOf(b))) {
      const ahead = shorter.findLast(({ seconds }) => 2 * seconds < secondsOf(task))?.done;
      const whole = async (): Promise<TaskRun> => {
        await Promise.all([tries, ahead]);
        return inTurn(task, rankOf(task), async () => ended(await results.fresh(task)));
      };
      const run = Promise.resolve(looks.get(task)).then((first) => first ?? whole());
      runs.set(task, run);
      if (isLikely.has(task))
        shorter.push({ seconds: secondsOf(task), done: Promise.allSettled([shorter.at(-1)?.done, run]) });
    }
    const [all] = await Promise.all([Promise.all(tasks.flatMap((task) => runs.get(task) ?? [])), looked, tries]);
    history.save();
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
function askForVersions({ resources }: TreeSession, tasks: readonly Task[]): void {
  for (const { job, settled } of tasks)
    for (const need of settled ? [] : [...job.needs, ...(job.project ? [ecosystemOf(job.project).toolchain] : [])])
      resources.locate(need).catch(() => undefined);
}
