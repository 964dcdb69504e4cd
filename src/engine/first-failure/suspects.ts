// Picks the few tests that are likeliest to fail, and tries them. A wrong pick costs time alone, since the whole suite follows.
import type { TestRecord } from "../../core/outcome.js";
import { nameOf } from "../../core/paths.js";
import type { Repository } from "../../core/repository.js";
import { loadFailure } from "../../core/rules.js";
import { blocks } from "../../core/state.js";
import { fromTests } from "../../core/test-outcome.js";
import { currentDay, escapeRegExp } from "../../core/text.js";
import type { Job } from "../../packs/tool.js";
import { isSource, isTestFile } from "../../projects/roles.js";
import type { TreeSession } from "../../runtime/tree-session.js";
import { entryFor } from "../../triage/quarantine.js";
import { performPart, type TaskRun } from "../perform.js";
import type { Task } from "../plan.js";
import { surelyBlocks } from "../triage.js";
import { filesOf, type Past } from "./history.js";

const MOST_FILES = 3;
/** A quicker suite is mostly its runner's start, which would be paid twice. */
const LEAST_SECONDS = 1.5;

export type Suspects = Pick<Job, "only" | "onlyFiles">;

/** `edited` holds the files that were written since the task last passed. */
export function suspectsOf(task: Task, past: Past, edited: readonly string[], repo: Repository): Suspects | undefined {
  const { project, picksFiles, canSelect } = task.job;
  if (task.settled || !project || (task.seconds ?? Infinity) < LEAST_SECONDS) return undefined;
  const isTrusted = (file = ""): boolean => !past.misleading?.includes(file);
  const failed = past.failed?.tests.filter(({ file }) => file !== undefined && isTrusted(file)) ?? [];
  if (!picksFiles) return canSelect && failed.length > 0 ? { only: failed } : undefined;
  if (failed.length + edited.length === 0) return undefined;

  const own = new Set(repo.own(project));
  const mayRun = picksFiles === "any" ? (past.files ? edited : [...own]).filter(isTestFile) : [];
  const all = [...new Set([...(past.files ?? []), ...mayRun])].filter((file) => own.has(file));
  const candidates = new Set(all.filter(isTrusted));
  const stems = edited.filter((file) => isSource(file) && !isTestFile(file)).map((file) => nameOf(file).split(".")[0]);
  const word = stems.flatMap((stem) => (stem ? escapeRegExp(stem) : [])).join("|");
  const named = new RegExp(`(?<![a-z0-9])(${word})(?![a-z0-9])`, "i");
  const naming = (textOf: (file: string) => string | undefined): string[] =>
    word === "" ? [] : [...candidates].filter((file) => named.test(textOf(file) ?? ""));

  for (const likely of [
    () => filesOf(failed),
    () => [...edited, ...naming(nameOf)],
    () => naming((file) => repo.text(file)),
  ]) {
    const onlyFiles = [...new Set(likely())].filter((file) => candidates.has(file)).slice(0, MOST_FILES);
    if (onlyFiles.length > 0) return 2 * onlyFiles.length <= all.length ? { onlyFiles } : undefined;
  }
  return undefined;
}

/** The result of some tests alone, if that is certain to block. Whatever else a part of a suite does says nothing. */
export async function tried(session: TreeSession, task: Task, suspects: Suspects): Promise<TaskRun | undefined> {
  const run = lessQuarantined(session, await performPart(session, task, suspects));
  const { tests = [], findings } = run.outcome;
  const failing = new Set<string | undefined>(tests.flatMap(({ id, status }) => (status === "failed" ? id : [])));
  // A coverage threshold, for one, is missed by any part.
  const own = findings.filter(
    (found) => blocks(found) && (failing.has(found.subject) || loadFailure(found.rule, "comesFirst")),
  );
  if (own.length === 0) return undefined;
  const files = [{ fate: "examined" as const, reason: task.name, paths: filesOf(tests) }];
  const judged = { ...run, outcome: fromTests(tests, own), files };
  return surelyBlocks(session, judged) ? judged : undefined;
}

/** The run as if its failing tests in quarantine had been skipped. Only triage may let it pass for that. */
export function lessQuarantined({ settings }: TreeSession, run: TaskRun): TaskRun {
  const { tests = [], findings } = run.outcome;
  const today = currentDay();
  const isExcused = (test: TestRecord): boolean =>
    test.status === "failed" &&
    (entryFor(test, run.task.folder, settings.tests.quarantine ?? [])?.expires ?? "") >= today;
  const excused = new Set<string | undefined>(tests.filter(isExcused).map(({ id }) => id));
  if (excused.size === 0) return run;
  const outcome = fromTests(
    tests.map((test) => (excused.has(test.id) ? { ...test, status: "skipped" } : test)),
    findings.filter(({ subject }) => !excused.has(subject)),
  );
  return { ...run, outcome };
}
