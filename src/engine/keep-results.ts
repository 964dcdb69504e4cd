// Decides which of a run's fresh results may be cached, and stores them.
import path from "node:path";
import { CacheFile } from "../cache/cache-file.js";
import { type Entry, entryOf } from "../cache/entry.js";
import { type Checkout, type Inputs, Snapshot } from "../cache/inputs.js";
import { hasTrait } from "../core/checks.js";
import { digest } from "../core/fingerprint.js";
import { secretsFoundBy } from "../core/outcome.js";
import { type Redact, redactor } from "../core/redact.js";
import { Reads } from "../runtime/reads.js";
import { TreeSession } from "../runtime/tree-session.js";
import { secretsInEnvironment } from "../system/environment.js";
import { foldersAbove } from "../system/links.js";
import { type Key, Keys } from "./keys.js";
import type { TaskRun } from "./perform.js";

/** What each clean file added to the evidence, by a digest of its path and content. */
export type Clean = Map<string, number>;

export interface Fresh {
  performed: TaskRun;
  key: Key;
  clean?: Clean;
  reads?: Reads;
  /** Whether the whole tree was looked at before it began. */
  hasTree?: boolean;
}

interface Moments {
  session: TreeSession;
  before: Snapshot;
  after: Snapshot;
  /** By the look after the run. */
  keys: Keys;
  /** Whether an install or a tool was due to write there, or a task was seen to. */
  isOutput: { declared(file: string): boolean; observed(file: string): boolean };
}

export function outputsIn(session: TreeSession, fresh: readonly Fresh[], checkout: Checkout): Moments["isOutput"] {
  const observed = new Set(fresh.flatMap(({ reads }) => [...(reads?.written ?? [])]));
  return {
    declared: (file) => session.written.has(file) || foldersAbove(file).some((folder) => session.written.has(folder)),
    observed: (file) => observed.has(file) && !checkout.listed().has(file),
  };
}

/** A result is kept only if its inputs were the same when the run ended as when the task began. */
export async function keepResults(
  fresh: readonly Fresh[],
  moments: Moments,
  cacheFile: CacheFile,
  redact: Redact,
): Promise<void> {
  const { session, before, after, keys, isOutput } = moments;
  let isTreeSame: boolean | undefined;
  for (const { performed, key, clean, reads, hasTree } of fresh) {
    const { task, outcome, version, exitCode } = performed;
    if (exitCode === null) continue;
    const files = new Set(keys.filesOf(task).map((file) => path.join(session.repo.root, file)));
    const isUntouched = [...files].every((file) => before.disk.stamp(file) === after.disk.stamp(file));
    if (!isUntouched || digest(await keys.of(task)) !== digest(key)) continue;
    if (clean) cacheFile.set(`clean ${key.how}`, [...clean]);
    const entry = entryOf(outcome, hasTrait(task.check, "runsCode"), {
      version,
      exitCode,
      at: Date.now(),
      files: performed.files,
      measurement: performed.measurement,
    });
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
        inputs.outer = hasTrait(task.check, "runsCode") ? await before.outer() : undefined;
        if (!isTreeSame || inputs.tree === undefined) continue;
      }
      entry.inputs = inputs;
    }
    cacheFile.set(digest(key), entry);
  }
}

/** Masks what these runs found, and the environment's secrets. No text that it would change is stored. */
export function redactorOf(runs: readonly TaskRun[]): Redact {
  return redactor([...secretsFoundBy(runs), ...secretsInEnvironment()]);
}

function holdsSecret({ reason, findings, tests = [], files = [] }: Entry, redact: Redact): boolean {
  const texts = [
    reason,
    ...findings.flatMap(({ message, subject }) => [message, subject]),
    ...tests.flatMap(({ id, skip }) => [id, skip?.reason]),
    ...files.map((group) => group.reason),
  ];
  return texts.some((text = "") => redact(text) !== text);
}
