// Finds out whose fault each failure is: by its message, by running it again, and by running it at the base.
import { TestResults } from "../change/test-results.js";
import type { TaskOutcome, TaskRef, TreeFactory } from "../change/tree-factory.js";
import { hasTrait } from "../core/checks.js";
import { failed, type Outcome, outcomeOf, type TestRecord } from "../core/outcome.js";
import { blocks } from "../core/state.js";
import { currentDay } from "../core/text.js";
import { packFor } from "../packs/registry.js";
import type { TreeSession } from "../runtime/tree-session.js";
import { bodyOf } from "../triage/fold.js";
import { lackIn } from "../triage/lacks.js";
import { entryFor } from "../triage/quarantine.js";
import { unmadeIn } from "../triage/unmade.js";
import { isMachines, isQuarantined, type Triaged, triagedOutcome } from "../triage/verdict.js";
import { findFlaky, MOST_SELECTED } from "./flaky.js";
import type { TaskRun } from "./perform.js";
import type { Task } from "./plan.js";

/** A lack shows in the first of a tool's findings, and looking for it may read the project's files. */
const MOST_READ = 5000;

/** One task after another, since two runs of a suite may want the same port or database. */
export async function triage(
  session: TreeSession,
  performed: readonly TaskRun[],
  trees?: TreeFactory,
): Promise<TaskRun[]> {
  const all: TaskRun[] = [];
  for (const each of performed) {
    const applies =
      hasTrait(each.task.check, "needsSetup") && (each.outcome.state === "failed" || each.outcome.blamesMachine);
    // What has passed here before is most likely the change's doing, which is not worth a wait for the base.
    const isPlain = session.stop.signal.aborted && each.isKnownGood && surelyBlocks(session, each);
    const base = isPlain || session.giveUp.signal.aborted ? undefined : trees;
    all.push(applies ? { ...each, outcome: await triaged(session, each, base) } : each);
  }
  return all;
}

/** Whether the task fails the run, whatever the base or a second try may show. */
export function surelyBlocks(session: TreeSession, { task, outcome }: TaskRun): boolean {
  if (outcome.state !== "failed" || (hasTrait(task.check, "scans") && session.settings["fail-on"] === "new"))
    return false;
  if (!hasTrait(task.check, "needsSetup")) return true;
  return failuresOf(session, task, outcome, hasTrait(task.check, "readsTests")).some(
    ({ lack, entry }) => !lack && !entry,
  );
}

async function triaged(session: TreeSession, run: TaskRun, trees?: TreeFactory): Promise<Outcome> {
  const { task, outcome } = run;
  if (outcome.blamesMachine) {
    if ((await atBase(trees, task))?.outcome.state !== "passed") return outcome;
    const message = `The base builds on this machine, and the change does not:\n${outcome.output}`;
    return failed("it no longer builds", { rule: "compile-error", message, path: task.job.project?.manifests[0] });
  }
  const isTests = hasTrait(task.check, "readsTests");
  const today = currentDay();
  const all = failuresOf(session, task, outcome, isTests);
  if (!isTests && !all.some((each) => each.lack)) return outcome;
  const open = all.filter((each) => !isQuarantined(each, outcome, today));
  await holdAgainstBase(open, task, outcome, trees);
  await findFlaky(
    session,
    run,
    open.filter((each) => each.test && !isMachines(each)),
  );
  return triagedOutcome(outcome, all, today);
}

function failuresOf({ repo, settings }: TreeSession, task: Task, outcome: Outcome, isTests: boolean): Triaged[] {
  const tests = new Map(outcome.tests?.filter(({ status }) => status === "failed").map((test) => [test.id, test]));
  const { folder, job, options } = task;
  const isSet = (name: string): boolean => Boolean(options.env?.[name] ?? process.env[name]);
  const known = new Map<string, Triaged["lack"]>();
  const all = outcome.findings.filter(blocks).map((found, at) => {
    const failure = {
      message: bodyOf(found),
      path: found.path,
      line: found.line,
      repo,
      settings,
      project: job.project,
      folder,
      isSet,
    };
    const key = `${failure.path}:${failure.line} ${failure.message}`;
    const test = tests.get(found.subject ?? "");
    // A linter's message quotes the code, so only its own pack can tell a lack in it. A file that a test misses is
    // more likely one that the code was to write.
    const lackOf = (): Triaged["lack"] =>
      isTests
        ? (lackIn(failure) ?? (test ? undefined : unmadeIn(failure)))
        : job.project && packFor(job.project).lackIn?.(failure);
    if (!known.has(key) && at < MOST_READ) known.set(key, lackOf());
    return {
      found,
      test,
      lack: known.get(key),
      entry: test && entryFor(test, folder, settings.tests.quarantine ?? []),
    };
  });
  const spoiling = isTests ? undefined : all.find(({ lack }) => lack?.spoilsRest)?.lack;
  return spoiling ? all.map((each) => ({ ...each, lack: spoiling })) : all;
}

/** Undefined without a base, and where it has no such task or cannot be laid out. */
async function atBase(
  trees: TreeFactory | undefined,
  task: Task,
  only?: readonly TestRecord[],
): Promise<TaskOutcome | undefined> {
  const isSame = ({ check, folder, tool }: TaskRef): boolean =>
    check === task.check && folder === task.folder && tool === task.name;
  const work = trees?.base().then((base) => (only ? base.runOnly(isSame, only) : base.run(isSame)));
  return (await work?.catch((error: unknown) => void outcomeOf(error)))?.[0];
}

async function holdAgainstBase(all: readonly Triaged[], task: Task, head: Outcome, trees?: TreeFactory): Promise<void> {
  const asked = all.filter((each) => each.test ?? each.lack);
  if (asked.length === 0) return;
  // A test may need another to start its server, so a lack is only held against the whole suite.
  const isFew = asked.length <= MOST_SELECTED && asked.every((each) => !each.lack);
  const base = await atBase(trees, task, isFew ? asked.flatMap((each) => each.test ?? []) : undefined);
  if (!base) return;
  const [before, now] = [new TestResults([base]), new TestResults([{ ...base, outcome: head }])];
  const gone = new Set(
    before.records.flatMap((test) => (test.status === "passed" && !now.of(test).record ? [test.file] : [])),
  );
  // What failed outside any test is held against the tests that it keeps from running.
  const stopsOthers = base.outcome.tests ? gone.size > 0 : base.outcome.state === "passed";
  for (const each of asked) {
    const status = each.test && before.of(each.test).status;
    const isRenamed = status === "absent" && gone.has(each.test?.file);
    each.atBase =
      status === "passed" || isRenamed || (!status && stopsOthers)
        ? "passes"
        : status === "failed"
          ? "fails"
          : undefined;
  }
}
