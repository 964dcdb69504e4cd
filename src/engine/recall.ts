// Performs the tasks whose results are not in the cache, and of a file-by-file scan only the files that changed.
import path from "node:path";
import { Book } from "../cache/book.js";
import { type Entry, entryOf, outcomeIn, withClean } from "../cache/entry.js";
import { Hasher } from "../cache/hasher.js";
import { type Checkout, type Inputs, Snapshot } from "../cache/inputs.js";
import { digest } from "../core/fingerprint.js";
import { type Redact, redactor } from "../core/redact.js";
import { foldersAboveRoot } from "../ecosystems/workspaces.js";
import { Reads } from "../runtime/reads.js";
import type { Site } from "../runtime/task-context.js";
import { isTemporary } from "../system/cleanup.js";
import { secretsInEnvironment } from "../system/environment.js";
import { foldersAbove } from "../system/links.js";
import { type Listing, listWithGit } from "../system/listing.js";
import { realPath } from "../system/tree.js";
import type { Seen } from "../tools/tool.js";
import { type Key, Keys } from "./keys.js";
import { ownPaths } from "./outputs.js";
import { contextFor, inOrder, labelOf, perform, type Performed } from "./perform.js";
import type { Task } from "./plan.js";

export interface CachePolicy {
  file: string;
  /** False where the verdict decides a merge: no key holds the clock, the network or a database. */
  reusesTests: boolean;
}

/** What each clean file added to the evidence, by a digest of its path and content. */
type Clean = Map<string, number>;

interface Fresh {
  performed: Performed;
  key: Key;
  clean?: Clean;
  reads?: Reads;
  /** Whether the whole tree was looked at before it began. */
  hasTree?: boolean;
}

/** By a task's label: its seconds last time, and whether its reads were all known. */
type Habit = [seconds: number, isComplete: boolean];
const HABITS = "habits";

export async function performWithCache(
  site: Site,
  planned: readonly Task[],
  policy: CachePolicy,
): Promise<Performed[]> {
  const book = new Book(policy.file);
  const hasher = new Hasher(book);
  const checkout = await checkoutOf(site);
  const look = (): Snapshot => new Snapshot(checkout, hasher, book);
  const before = look();
  const keys = new Keys(site, hasher, before.disk);
  const habits = new Map(book.get<[string, Habit][]>(HABITS));
  const tasks = planned.map((task) => ({ ...task, seconds: habits.get(labelOf(site, task))?.[0] }));
  const fresh: Fresh[] = [];

  const all = await inOrder(tasks, async (task): Promise<Performed> => {
    const key = task.check === "tests" && !policy.reusesTests ? undefined : await keys.of(task);
    if (!key) return perform(site, task);
    const entry = book.get<Entry>(digest(key));
    if (entry && (await stillHolds(entry, task, site, before, look))) return reused(entry, task, site);
    if (task.job.scan) {
      const idOf = (name: string): string => digest(name, keys.stateOf(name)).slice(0, 24);
      const done = await rescan(site, task, new Map(book.get<[string, number][]>(`clean ${key.how}`)), idOf);
      fresh.push({ ...done, key });
      return done.performed;
    }
    // A walk of the whole tree takes time, so a task that needed none last time goes without.
    const hasTree = !habits.get(labelOf(site, task))?.[1] && before.tree().digest !== undefined;
    if (hasTree && task.check === "tests") await before.outer();
    const reads = new Reads(isTemporary);
    const performed = await perform(site, task, undefined, reads);
    fresh.push({ performed, key, reads, hasTree });
    return performed;
  });

  if (fresh.length > 0) {
    const secrets = all.flatMap(({ outcome }) => outcome.findings.flatMap((found) => found.secret ?? []));
    const after = look();
    const moments = {
      site,
      before,
      after,
      keys: new Keys(site, hasher, after.disk),
      isOutput: outputsOf(site, fresh, checkout),
    };
    await keep(fresh, moments, book, redactor([...secrets, ...secretsInEnvironment()]));
  }
  const complete = new Set(fresh.flatMap(({ performed, reads }) => (reads?.isComplete ? performed : [])));
  for (const each of all.filter(({ exitCode, cachedAt }) => exitCode !== null && cachedAt === undefined))
    habits.set(labelOf(site, each.task), [each.milliseconds / 1000, complete.has(each)]);
  book.set(HABITS, [...habits].slice(-10_000));
  hasher.remember();
  book.save();
  return all;
}

async function checkoutOf({ repo, settings }: Site): Promise<Checkout> {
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

async function stillHolds(
  { inputs }: Entry,
  task: Task,
  site: Site,
  before: Snapshot,
  look: () => Snapshot,
): Promise<boolean> {
  if (!inputs || (await before.holds(inputs))) return true;
  if (!task.tool.prepare) return false;
  // What stops an install stops the task too, which then says why.
  await task.tool.prepare(task.job, contextFor(site, task)).catch(() => undefined);
  return site.written.size > 0 && look().holds(inputs);
}

function reused(entry: Entry, task: Task, site: Site): Performed {
  const outcome = outcomeIn(entry);
  site.workshop.progress.finished(labelOf(site, task), outcome.state, undefined);
  return { task, outcome, version: entry.version, exitCode: entry.exitCode, milliseconds: 0, cachedAt: entry.at };
}

async function rescan(
  site: Site,
  task: Task,
  known: Clean,
  idOf: (file: string) => string,
): Promise<Omit<Fresh, "key">> {
  const { job, tool } = task;
  const clean: Clean = new Map();
  const files = (job.files ?? []).filter((file) => {
    const count = known.get(idOf(file));
    if (count !== undefined) clean.set(idOf(file), count);
    return count === undefined;
  });
  const earlier = { count: [...clean.values()].reduce((sum, count) => sum + count, 0), unit: tool.unit };

  let seen: Seen | undefined;
  const performed = await perform(site, { ...task, job: { ...job, files } }, (_, left) => (seen = left));
  const { outcome } = performed;
  const isWhole = outcome.state !== "inconclusive" && !outcome.otherwise;
  const counts = seen && isWhole ? tool.evidenceByFile?.(seen) : undefined;
  const flawed = new Set(outcome.findings.map((found) => found.path));
  for (const file of counts ? files : []) if (!flawed.has(file)) clean.set(idOf(file), counts?.get(file) ?? 0);
  return { performed: { ...performed, task, outcome: withClean(outcome, earlier) }, clean };
}

interface Moments {
  site: Site;
  before: Snapshot;
  after: Snapshot;
  /** By the look after the run. */
  keys: Keys;
  /** Whether an install or a tool was due to write there, or a task was seen to. */
  isOutput: { declared(file: string): boolean; observed(file: string): boolean };
}

function outputsOf(site: Site, fresh: readonly Fresh[], checkout: Checkout): Moments["isOutput"] {
  const observed = new Set(fresh.flatMap(({ reads }) => [...(reads?.written ?? [])]));
  return {
    declared: (file) => site.written.has(file) || foldersAbove(file).some((folder) => site.written.has(folder)),
    observed: (file) => observed.has(file) && !checkout.listed().has(file),
  };
}

/** A result is kept only if its inputs were the same when the run ended as when the task began. */
async function keep(fresh: readonly Fresh[], moments: Moments, book: Book, redact: Redact): Promise<void> {
  const { site, before, after, keys, isOutput } = moments;
  let isTreeSame: boolean | undefined;
  for (const { performed, key, clean, reads, hasTree } of fresh) {
    const { task, outcome, version, exitCode } = performed;
    const files = new Set(keys.filesOf(task).map((file) => path.join(site.repo.root, file)));
    const isUntouched = [...files].every((file) => before.disk.stamp(file) === after.disk.stamp(file));
    if (exitCode === null || !isUntouched || digest(await keys.of(task)) !== digest(key)) continue;
    if (clean) book.set(`clean ${key.how}`, [...clean]);
    const entry = entryOf(outcome, task.check === "tests", { version, exitCode, at: Date.now() });
    if (!entry || holdsSecret(entry, redact)) continue;
    if (reads) {
      const isStale = [...reads.all.values()].some(
        (read) => after.disk.hasChangedSince(read, reads.since ?? 0) && !isOutput.declared(read.path),
      );
      if (reads.isUnknowable || isStale) continue;
      const inputs: Inputs = { lists: after.store(reads, (file) => files.has(file)) };
      if (!reads.isComplete) {
        if (!hasTree) continue;
        isTreeSame ??= after.tree().isAs(before.tree(), (file) => isOutput.observed(file) || isOutput.declared(file));
        inputs.tree = after.treeState();
        inputs.outer = task.check === "tests" ? await before.outer() : undefined;
        if (!isTreeSame || inputs.tree === undefined) continue;
      }
      entry.inputs = inputs;
    }
    book.set(digest(key), entry);
  }
}

function holdsSecret({ reason, findings, tests = [] }: Entry, redact: Redact): boolean {
  const texts = [
    reason,
    ...findings.flatMap(({ message, subject }) => [message, subject]),
    ...tests.map(({ id }) => id),
  ];
  return texts.some((text = "") => redact(text) !== text);
}
