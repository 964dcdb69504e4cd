// Performs the tasks whose results are not in the cache, and of a file-by-file scan only the files that changed.
import path from "node:path";
import type { CacheFile } from "../cache/cache-file.js";
import { type Entry, outcomeIn, withClean } from "../cache/entry.js";
import { Hasher } from "../cache/hasher.js";
import { type Checkout, Snapshot } from "../cache/inputs.js";
import { type FileGroup, reconciled } from "../core/census.js";
import { hasTrait } from "../core/checks.js";
import { digest } from "../core/fingerprint.js";
import { isWithin } from "../core/paths.js";
import { foldersAboveRoot } from "../core/repository.js";
import type { ToolOutput } from "../packs/tool.js";
import { Reads } from "../runtime/reads.js";
import type { TreeSession } from "../runtime/tree-session.js";
import { isTemporary } from "../system/cleanup.js";
import { type Listing, listWithGit } from "../system/listing.js";
import { realPath } from "../system/tree.js";
import { type Clean, type Fresh, keepResults, outputsIn, redactorOf } from "./keep-results.js";
import { type Key, Keys } from "./keys.js";
import { ownPaths } from "./outputs.js";
import { contextFor, labelOf, measuredBy, perform, type TaskRun } from "./perform.js";
import type { Task } from "./plan.js";
import type { Schedule } from "./schedule.js";

export interface CachePolicy {
  cacheFile: CacheFile;
  /** False where the verdict decides a merge: no key holds the clock, the network or a database. */
  reusesTests: boolean;
}

/** By a task's label: its seconds last time, and whether its reads were all known. */
type Habit = [seconds: number, isComplete: boolean];
const HABITS = "habits";

export async function cachedRun(
  session: TreeSession,
  planned: readonly Task[],
  policy: CachePolicy,
  schedule: Schedule,
): Promise<TaskRun[]> {
  const { cacheFile } = policy;
  const hasher = new Hasher(cacheFile);
  const checkout = await checkoutOf(session);
  const look = (): Snapshot => new Snapshot(checkout, hasher, cacheFile);
  const before = look();
  const keys = new Keys(session, hasher, before.disk);
  const habits = new Map(cacheFile.get<[string, Habit][]>(HABITS));
  const tasks = planned.map((task) => ({ ...task, seconds: habits.get(labelOf(session, task))?.[0] }));
  const fresh: Fresh[] = [];

  const known = new Map<Task, Key | undefined>();

  const fromCache = async (task: Task): Promise<TaskRun | undefined> => {
    const key = hasTrait(task.check, "runsCode") && !policy.reusesTests ? undefined : await keys.of(task);
    known.set(task, key);
    const entry = key && cacheFile.get<Entry>(digest(key));
    const isUsable = entry && isMeasuredEnough(entry, task, session, before);
    return isUsable && (await stillHolds(entry, task, session, before, look))
      ? reused(entry, task, session)
      : undefined;
  };
  const afresh = async (task: Task): Promise<TaskRun> => {
    const key = known.get(task);
    if (!key) return perform(session, task);
    if (task.job.scan) {
      const idOf = (name: string): string => digest(name, keys.stateOf(name)).slice(0, 24);
      const done = await rescan(session, task, new Map(cacheFile.get<[string, number][]>(`clean ${key.how}`)), idOf);
      fresh.push({ ...done, key });
      return done.performed;
    }
    // A walk of the whole tree takes time, so a task that needed none last time goes without.
    const hasTree = !habits.get(labelOf(session, task))?.[1] && before.tree().digest !== undefined;
    if (hasTree && hasTrait(task.check, "runsCode")) await before.outer();
    const reads = new Reads(isTemporary);
    const performed = await perform(session, task, undefined, reads);
    fresh.push({ performed, key, reads, hasTree });
    return performed;
  };
  const all = await schedule(tasks, { reused: fromCache, fresh: afresh });

  if (fresh.length > 0) {
    const after = look();
    const moments = {
      session,
      before,
      after,
      keys: new Keys(session, hasher, after.disk),
      isOutput: outputsIn(session, fresh, checkout),
    };
    await keepResults(fresh, moments, cacheFile, redactorOf(all));
  }
  const complete = new Set(fresh.flatMap(({ performed, reads }) => (reads?.isComplete ? performed.task : [])));
  for (const each of all.filter((run) => run.exitCode !== null && run.cachedAt === undefined && !run.isPartial))
    habits.set(labelOf(session, each.task), [each.milliseconds / 1000, complete.has(each.task)]);
  cacheFile.set(HABITS, [...habits].slice(-10_000));
  hasher.remember();
  cacheFile.save();
  return all;
}

async function checkoutOf({ repo, settings }: TreeSession): Promise<Checkout> {
  const { root } = repo;
  const top = path.resolve(root, foldersAboveRoot(repo).at(-1) ?? ".");
  const { files: above = [], index }: Partial<Listing> =
    (top === root ? { index: repo.index } : await listWithGit(top)) ?? {};
  let listed: Set<string> | undefined;
  return {
    root,
    top,
    index,
    listed: () =>
      (listed ??= new Set([
        ...repo.files.map((file) => path.join(root, file)),
        ...above.map((file) => path.join(top, file)),
      ])),
    listedDigest: () => digest(repo.files, above),
    ours: new Set(ownPaths(settings).map(realPath)),
  };
}

/** A result need not have measured a changed file that its tests never read. */
function isMeasuredEnough({ measurement, inputs }: Entry, task: Task, session: TreeSession, now: Snapshot): boolean {
  const done = new Set(measurement?.of);
  const left = measuredBy(task, session).filter((file) => !done.has(file));
  return (
    left.length === 0 || (!left.some((file) => isWithin(file, task.folder)) && !!inputs && now.spares(inputs, left))
  );
}

async function stillHolds(
  { inputs }: Entry,
  task: Task,
  session: TreeSession,
  before: Snapshot,
  look: () => Snapshot,
): Promise<boolean> {
  if (!inputs || (await before.holds(inputs))) return true;
  if (!task.tool.prepare) return false;
  // What stops an install stops the task too, which then says why.
  await task.tool.prepare(task.job, contextFor(session, task)).catch(() => undefined);
  return session.written.size > 0 && look().holds(inputs);
}

function reused(entry: Entry, task: Task, session: TreeSession): TaskRun {
  const outcome = outcomeIn(entry);
  session.resources.progress.finished(labelOf(session, task), outcome.state, undefined);
  const { version, exitCode, files, measurement, at: cachedAt } = entry;
  return { task, outcome, version, exitCode, files, measurement, milliseconds: 0, cachedAt };
}

async function rescan(
  session: TreeSession,
  task: Task,
  known: Clean,
  idOf: (file: string) => string,
): Promise<Omit<Fresh, "key">> {
  const { job, tool } = task;
  const clean: Clean = new Map();
  const readBefore: FileGroup = { fate: "examined", reason: task.name, paths: [] };
  const files = (job.files ?? []).filter((file) => {
    const id = idOf(file);
    const count = known.get(id);
    if (count !== undefined) clean.set(id, count);
    if (count) readBefore.paths.push(file);
    return count === undefined;
  });
  const earlier = { count: [...clean.values()].reduce((sum, count) => sum + count, 0), unit: tool.unit };

  let seen: ToolOutput | undefined;
  const performed = await perform(session, { ...task, job: { ...job, files } }, (_, left) => (seen = left));
  const { outcome } = performed;
  const isWhole = outcome.state !== "inconclusive" && !outcome.otherwise;
  const counts = seen && isWhole ? tool.evidenceByFile?.(seen) : undefined;
  const flawed = new Set(outcome.findings.map((found) => found.path));
  for (const file of counts ? files : []) if (!flawed.has(file)) clean.set(idOf(file), counts?.get(file) ?? 0);
  const census = reconciled([...(performed.files ?? []), readBefore]);
  return { performed: { ...performed, task, outcome: withClean(outcome, earlier), files: census }, clean };
}
