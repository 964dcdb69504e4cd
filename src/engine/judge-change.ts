// Runs the checks that judge the change. They share one diff, and one set of trees.
import path from "node:path";
import type { ChangeCheck, ChangeContext } from "../change/checks/check.js";
import { CHANGE_CHECKS } from "../change/checks/registry.js";
import type { Change } from "../change/diff.js";
import { waiveKnown } from "../change/known.js";
import { ParsedFiles } from "../change/parsed.js";
import type { TreeFactory } from "../change/tree-factory.js";
import { defaults, type Settings } from "../config/settings.js";
import { hasTrait } from "../core/checks.js";
import { type Outcome, outcomeOf, type RawFinding, secretsFoundBy, skipped, STOPPED } from "../core/outcome.js";
import { blocks } from "../core/state.js";
import { discover } from "../projects/discover.js";
import { TaskContext } from "../runtime/task-context.js";
import { TreeSession } from "../runtime/tree-session.js";
import { writeFile } from "../system/files.js";
import { readTree } from "../system/tree.js";
import type { ReportedRun } from "./assemble.js";
import type { Baseline } from "./baseline.js";
import { integrityContext } from "./new-dependencies.js";
import { performAll, setUp, type TaskRun } from "./perform.js";
import { planTasks, type Task } from "./plan.js";
import { doneOf, isSameTask, plannedOf, TempTrees } from "./temp-trees.js";
import { triage } from "./triage.js";

/** The tasks as they stand against the base, with those of the change's checks, and the secrets that were met on the way. */
export async function judgeChange(
  session: TreeSession,
  baseline: Baseline,
  performed: readonly TaskRun[],
  elsewhere: readonly Task[] = [],
): Promise<{ reported: ReportedRun[]; secrets: string[] }> {
  const { settings, change } = baseline;
  const secrets = secretsFoundBy(performed);
  const context: ChangeContext = {
    ...baseline,
    secrets,
    isElsewhere: (task) => elsewhere.some((each) => isSameTask(plannedOf(each), task)),
    progress: session.resources.progress,
    parsed: new ParsedFiles(
      new TaskContext(session, {}, { label: "parsing the change", tool: "the parser", weight: 1 }),
    ),
    taskContext: ({ check, name }) =>
      new TaskContext(session, {}, { label: `${check}: ${name}`, tool: name, weight: 1 }),
    projectContext(folder) {
      const ctx = integrityContext(session, folder);
      return { ctx, setUp: () => setUp({ check: "tests", folder }, ctx) };
    },
    scanForSecrets: (texts) => scanForSecrets(session, texts),
  };
  if (!("files" in change)) {
    const own = await inTurn(settings, (check) => Promise.resolve(check.withoutChange(change, context)));
    return { reported: [...(await triage(session, performed)), ...own], secrets };
  }
  const trees = new TempTrees(change, session, performed, secrets);
  try {
    let hasFailed = false;
    const own = await inTurn(settings, async (check) => {
      if (hasFailed && session.haste === "any failure") session.stop.abort();
      if (session.stop.signal.aborted) return STOPPED;
      const outcome = await check.run(trees, context).catch(outcomeOf);
      hasFailed ||= outcome.state === "failed";
      return outcome;
    });
    const tasks =
      settings["fail-on"] === "new" ? await withKnownWaived(trees, performed) : withUntouched(performed, change);
    return { reported: [...(await triage(session, tasks, trees)), ...own], secrets };
  } finally {
    trees.close();
  }
}

/** One after another, since two runs of a suite may want the same port or database. */
async function inTurn(settings: Settings, run: (check: ChangeCheck) => Promise<Outcome>): Promise<ReportedRun[]> {
  const all: ReportedRun[] = [];
  for (const each of CHANGE_CHECKS.filter((each) => settings.checks.includes(each.check) && each.applies(settings))) {
    const { name, check, unit } = each;
    const [started, outcome] = [performance.now(), await run(each)];
    const task = { name, check, folder: ".", command: [], tool: { unit, checksCode: false } };
    all.push({ task, outcome, exitCode: null, milliseconds: performance.now() - started });
  }
  return all;
}

/** Where the base cannot be laid out, nothing is waived. */
async function withKnownWaived(trees: TreeFactory, performed: readonly TaskRun[]): Promise<TaskRun[]> {
  const changed = await waiveKnown(trees, performed.map(doneOf)).catch((error: unknown) => void outcomeOf(error));
  return performed.map((each) => ({ ...each, outcome: changed?.get(each.outcome) ?? each.outcome }));
}

/** Marks what `fail-on: new` would most likely let through. */
function withUntouched(performed: readonly TaskRun[], { files }: Change): TaskRun[] {
  const changed = new Set(files.map((file) => file.path));
  const marked = (found: RawFinding): RawFinding =>
    blocks(found) && found.path !== undefined && !changed.has(found.path) ? { ...found, untouched: true } : found;
  return performed.map((each) =>
    hasTrait(each.task.check, "scans") && each.outcome.state === "failed"
      ? { ...each, outcome: { ...each.outcome, findings: each.outcome.findings.map(marked) } }
      : each,
  );
}

/** On a tree of its own, where no ignore file, allowlist or `off` of the repository can hide a secret. */
async function scanForSecrets(session: TreeSession, texts: ReadonlyMap<string, string>): Promise<Outcome> {
  const root = session.scratch("outgoing");
  for (const [name, text] of texts) writeFile(path.join(root, name), text);
  // The task's time limit is for the judge's answers.
  const timeout = Math.max(session.settings.timeout, defaults().timeout);
  const settings = {
    ...session.settings,
    timeout,
    checks: ["secrets" as const],
    projects: {},
    commands: [],
    exclude: [],
  };
  const repo = discover(await readTree(root), settings);
  const own = new TreeSession(session.resources, repo, settings, {
    label: "the diff",
    head: session.repo.root,
    searchPaths: [],
  });
  try {
    const [done] = await performAll(own, planTasks(repo, settings));
    return done?.outcome ?? skipped("no scanner");
  } finally {
    own.close();
  }
}
