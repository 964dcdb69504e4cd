import path from "node:path";
import { accountOf } from "../census/account.js";
import type { Probed } from "../change/tree-factory.js";
import { settingsFor } from "../config/project.js";
import type { FileGroup } from "../core/census.js";
import { hasTrait } from "../core/checks.js";
import type { Measurement } from "../core/coverage.js";
import { codeOf, messageOf } from "../core/errors.js";
import { LIMITS } from "../core/limits.js";
import { Halt, halt, inconclusive, type Outcome, STOPPED, type TestRecord } from "../core/outcome.js";
import { upFrom } from "../core/paths.js";
import { count, lastLines, placeName } from "../core/text.js";
import { BadReport } from "../formats/report.js";
import { packOf } from "../packs/registry.js";
import { interpret, type Job, type ToolOutput } from "../packs/tool.js";
import { activateFolder } from "../projects/activate.js";
import type { Context } from "../runtime/context.js";
import type { Reads } from "../runtime/reads.js";
import { TaskContext } from "../runtime/task-context.js";
import type { TreeSession } from "../runtime/tree-session.js";
import { shellCommand } from "../system/shell.js";
import { measuredRun } from "./measured-run.js";
import { inOrder, secondsOf } from "./order.js";
import type { Task } from "./plan.js";

export interface TaskRun<T = Task> {
  task: T;
  outcome: Outcome;
  version?: string;
  exitCode: number | null;
  milliseconds: number;
  /** When the result was made, if it comes from the cache. */
  cachedAt?: number;
  /** Its part of the census. */
  files?: FileGroup[];
  measurement?: Measurement;
  /** Only some of its tests were run. */
  isPartial?: boolean;
  /** Its reads were recorded for the cache. */
  isRecorded?: boolean;
  /** It has passed in this checkout before. */
  isKnownGood?: boolean;
}

export function labelOf(session: TreeSession, { check, name, folder }: Task): string {
  return `${check}: ${name}${folder === "." ? "" : ` in ${folder}`}${session.twin ? ` (${session.twin.label})` : ""}`;
}

export function contextFor(session: TreeSession, task: Task, reads?: Reads): TaskContext {
  // A tool on one core cannot make up for lost time, so those that use every core take what it leaves.
  const yields = task.tool.isParallel;
  return new TaskContext(
    session,
    task.options,
    {
      label: labelOf(session, task),
      tool: task.name,
      weight: secondsOf(task),
      yields,
      stop: stopOf(session, task),
      mustFinish: mustFinish(task),
    },
    reads,
  );
}

/** The secrets are always looked for to the end, since every report is cleared of their values. */
const stopOf = ({ stop }: TreeSession, { check }: Task): AbortSignal | undefined =>
  check === "secrets" ? undefined : stop.signal;

/** The project's own code may have to undo what it did to files and services, so it is never killed for haste. */
export const mustFinish = ({ check, job }: Task): boolean => hasTrait(check, "runsCode") || job.custom !== undefined;

export const isCutOff = (session: TreeSession, task: Task): boolean =>
  !task.settled && stopOf(session, task)?.aborted === true;

export const stoppedRun = (task: Task): TaskRun => ({ task, outcome: STOPPED, exitCode: null, milliseconds: 0 });

/** Runs the tasks side by side. One task's failure never stops another. `observe` is shown what each tool left. */
export function performAll(
  session: TreeSession,
  tasks: readonly Task[],
  observe?: (task: Task, seen: ToolOutput) => void,
): Promise<TaskRun[]> {
  return inOrder(tasks, secondsOf, (task) => perform(session, task, observe));
}

export async function perform(
  session: TreeSession,
  task: Task,
  observe?: (task: Task, seen: ToolOutput) => void,
  reads?: Reads,
): Promise<TaskRun> {
  const ctx = contextFor(session, task, reads);
  const measured = measuredBy(task, session);
  // Each attempt has the whole of the time limit.
  const attempt = (more: Partial<Job>): ReturnType<typeof executed> =>
    executed(
      session,
      withJob(task, more),
      more.measured && !more.only ? ctx : contextFor(session, task, reads),
      observe,
    );
  const { seen, ...performed } = task.settled
    ? { outcome: task.settled, exitCode: null, seen: undefined }
    : measured.length > 0
      ? await measuredRun(task, measured, session.settings, attempt)
      : await executed(session, task, ctx, observe);
  const ended = { job: task.job, outcome: performed.outcome, seen };
  // A tool that cannot be asked about its files leaves them not examined.
  const isAsked = !session.twin && (!task.settled || task.settled === task.job.settled);
  const files = !isAsked
    ? []
    : await accountOf(task, ended, ctx).catch((error: unknown) => void stoppedBy(error, task));
  // A step that was stopped may have been taken for a limit of the tool's, so only a test's own failure is trusted.
  // Under the coverage instrument, that too takes a second run.
  const hasFailedTest =
    ended.outcome.state === "failed" && ended.outcome.tests?.some(({ status }) => status === "failed");
  if (isCutOff(session, task) && !(hasFailedTest && measured.length === 0)) return stoppedRun(task);
  if (!task.settled) session.resources.progress.finished(labelOf(session, task), ended.outcome.state, ctx.milliseconds);
  return { task, ...performed, files, milliseconds: ctx.milliseconds, isRecorded: reads !== undefined };
}

/** The changed files of the task's language. The tests of one project may run the code of another. */
export const measuredBy = ({ job }: Task, { measured }: TreeSession): string[] =>
  job.canMeasure ? measured.filter((file) => packOf(file)?.ecosystem.name === job.project?.ecosystem) : [];

const withJob = (task: Task, more: Partial<Job>): Task => ({ ...task, job: { ...task.job, ...more } });

/** Runs some of a task's tests, unmeasured. */
export async function performPart(session: TreeSession, task: Task, part: Partial<Job>): Promise<TaskRun> {
  const ctx = contextFor(session, task);
  const { outcome, version, exitCode } = await executed(session, withJob(task, part), ctx);
  if (isCutOff(session, task)) return stoppedRun(task);
  return { task, outcome, version, exitCode, milliseconds: ctx.milliseconds, isPartial: true };
}

/** Runs a task until a test fails or the seconds are up. */
export async function probe(
  session: TreeSession,
  task: Task,
  only: readonly TestRecord[] | undefined,
  timeout: number,
): Promise<Probed> {
  const ctx = contextFor(session, { ...task, options: { ...task.options, timeout } });
  const { findings } = session;
  const outcome = task.settled ?? (await executed(session, withJob(task, { only, isProbe: true }), ctx)).outcome;
  // None of its findings is reported, so none counts against the limit.
  session.findings = findings;
  return { outcome, seconds: ctx.milliseconds / 1000 };
}

/** Runs a task once more, for these tests alone where its runner can. Only their results mean anything. */
export async function performAgain(
  session: TreeSession,
  task: Task,
  only: readonly TestRecord[],
  reads?: Reads,
): Promise<Outcome> {
  const narrowed = withJob(task, { only: task.job.canSelect ? only : undefined });
  return task.settled ?? (await executed(session, narrowed, contextFor(session, task, reads))).outcome;
}

async function executed(
  session: TreeSession,
  task: Task,
  ctx: Context,
  observe?: (task: Task, seen: ToolOutput) => void,
): Promise<Pick<TaskRun, "outcome" | "version" | "exitCode"> & { seen?: ToolOutput }> {
  try {
    await setUp(task, ctx);
    const seen = await task.tool.execute(task.job, ctx);
    observe?.(task, seen);
    const [need] = task.job.needs;
    const version = "version" in seen ? seen.version : need && (await ctx.program(need)).version;
    const outcome = withinLimit(interpret({ ...task.tool, name: task.name }, seen), session);
    return { outcome, version, exitCode: seen.run.code, seen };
  } catch (error) {
    return { outcome: stoppedBy(error, task), exitCode: null };
  }
}

function withinLimit(outcome: Outcome, session: TreeSession): Outcome {
  const { length } = outcome.findings;
  if (session.findings + length <= LIMITS.findings) {
    session.findings += length;
    return outcome;
  }
  // The values are still needed to clear the other tasks' messages.
  const findings = outcome.findings.filter((found) => found.secret !== undefined).slice(0, 1000);
  return inconclusive(
    `its ${count(length, "findings")} take the run past the limit of ${count(LIMITS.findings, "findings")}`,
    "Leave generated files out, or switch the noisiest rules off, in the tool's own configuration.",
    { findings },
  );
}

export function stoppedBy(error: unknown, task: Task): Outcome {
  if (error instanceof Halt) return error.outcome;
  if (error instanceof BadReport) {
    return inconclusive(
      `a report that ${task.name} depends on ${error.message}`,
      "Check the installation of the project's toolchain.",
    );
  }
  // The system refused something: a full disk, or a folder that cannot be written.
  if (/^E[A-Z]+$/.test(codeOf(error) ?? "")) {
    return inconclusive(
      `${task.name} could not run: ${messageOf(error)}`,
      "Make room on the disk, or allow access to the path that is named.",
    );
  }
  throw error;
}

/** A project's setup command serves the projects inside it too, so the outermost runs first. */
export async function setUp({ check, folder }: Pick<Task, "check" | "folder">, ctx: Context): Promise<void> {
  if (!hasTrait(check, "needsSetup")) return;
  for (const each of Object.keys(ctx.settings.projects).length > 0 ? upFrom(folder).reverse() : []) {
    const { setup, env } = settingsFor(ctx.settings, each);
    const isProject = each === folder || each === "." || ctx.repo.projects.some((project) => project.path === each);
    if (setup === undefined || !isProject) continue;
    ctx.reads?.anything();
    await runSetup(setup, each, env, ctx);
  }
}

function runSetup(setup: string, folder: string, own: Record<string, string> | undefined, ctx: Context): Promise<void> {
  return ctx.once(`setup ${folder}`, async () => {
    const env = { ...own, ...(await activateFolder(folder, ctx)) };
    const command = { ...shellCommand(setup), cwd: path.join(ctx.repo.root, folder), env };
    const run = await ctx.install(`running the setup command of ${placeName(folder)}`, command);
    if (run.code === 0) return;
    const output = lastLines(`${run.stdout}\n${run.stderr}`) || undefined;
    halt(
      inconclusive(
        `the setup command exited with code ${run.code}`,
        `Make \`${setup}\` work in ${placeName(folder)}.`,
        {
          output,
        },
      ),
    );
  });
}
