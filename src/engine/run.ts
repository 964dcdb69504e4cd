import { CacheFile, cacheFileOf } from "../cache/cache-file.js";
import { productFiles } from "../change/checks/coverage/sources.js";
import { parseConfig, readConfigText } from "../config/file.js";
import type { PartialSettings, Settings } from "../config/settings.js";
import { mergeSettings, type RawSettings } from "../config/sources.js";
import { withCensus } from "../core/census-verdict.js";
import type { Ledger } from "../core/census.js";
import { STOPPED } from "../core/outcome.js";
import type { Repository, Tree } from "../core/repository.js";
import type { Results } from "../core/results.js";
import { parseShard } from "../core/shard.js";
import { discover } from "../projects/discover.js";
import type { Progress } from "../runtime/progress.js";
import { RunResources } from "../runtime/resources.js";
import { type Haste, TreeSession } from "../runtime/tree-session.js";
import { readTree, resolveRoot } from "../system/tree.js";
import { assemble, type ReportedRun } from "./assemble.js";
import { type Baseline, baselineOf, type Circumstances } from "./baseline.js";
import { cachedRun } from "./cached-run.js";
import { ledgerOf } from "./census.js";
import { explained } from "./explained.js";
import { firstFailure, needsIntegrity } from "./first-failure/index.js";
import { judgeChange } from "./judge-change.js";
import { askRegistries } from "./new-dependencies.js";
import { clearOutputs, type NamedOutputs, outputsOf, ownPaths, prepareOutputs, writeOutputs } from "./outputs.js";
import { perform, type TaskRun } from "./perform.js";
import { checkProjectSettings, planTasks, type Task } from "./plan.js";
import { withoutRepeats } from "./repeats.js";
import { longestFirst } from "./schedule.js";
import type { ShardShare } from "./shards/share.js";

export interface Request extends Circumstances {
  folder: string;
  /** Reads the flags or inputs. It is called late, so that a bad one still removes an earlier run's results. */
  given(): PartialSettings;
  outputs: NamedOutputs;
  /** All the flags or inputs, as written. A shard records them, so that `merge` can say how to repeat the run. */
  raw?: RawSettings;
  progress: Progress;
  /** The top of the repository, for when git cannot tell. */
  top?: string;
  /** Gives the file that holds cached results, if any may be used. Default: this checkout's, in the cache folder. */
  cacheFile?(): Promise<string | undefined>;
  /** The address of this version's docs/rules.md, where it has one. */
  rulesPage?: string;
  /** The verdict decides a merge, so tests are run afresh. */
  isGate?: boolean;
  haste?: Haste;
  /** When a failure stops waiting for the tests that have begun. */
  waitsUntil?: number;
  /** The `[projects]` tables whose `setup` is not to be run. */
  withoutSetup?: readonly string[];
}

export interface Plan {
  settings: Settings;
  repo: Repository;
  tasks: Task[];
}

export interface Finished {
  results: Results;
  settings: Settings;
  /** The checked folder's path from the top of its repository. */
  prefix: string;
  /** A failure ended the run before all was known. */
  isCutShort?: boolean;
}

export function loadSettings(root: string, given: PartialSettings): Settings {
  return mergeSettings(root, given, parseConfig(readConfigText(root) ?? ""));
}

export async function makePlan(root: string, settings: Settings): Promise<Plan> {
  return planFor(await readTree(root, ownPaths(settings)), settings, settings);
}

function planFor(tree: Tree, settings: Settings, written: Settings): Plan {
  const repo = discover(tree, settings);
  checkProjectSettings(repo, written);
  return { settings, repo, tasks: planTasks(repo, settings) };
}

/** A whole run: discover, plan, execute, judge, report. */
export async function runChecks(request: Request): Promise<Finished> {
  const { root, given, own } = begin(request);
  const [baseline, tree] = await Promise.all([
    baselineOf(root, given, own, request),
    readTree(root, ownPaths(own), request.top),
  ]);
  const { settings, record } = baseline;
  for (const folder of request.withoutSetup ?? []) delete settings.projects[folder]?.setup;

  // The base's file may name a project that the change removes. It is the head's that must be right.
  const plan = planFor(tree, settings, own);
  const repo = { ...plan.repo, commits: record && `${record.commit}..HEAD` };
  const share = await shareOf(plan, baseline, request);

  const session = new TreeSession(new RunResources(settings, request.progress), repo, settings);
  if (settings.checks.includes("coverage") && "files" in baseline.change)
    session.measured = productFiles(baseline.change.files, session).map(({ path }) => path);
  let done: { results: Results; ledger: Ledger };
  let isCutShort: boolean;
  try {
    // The registries are asked first, since any task may install.
    const asked = share.checks.includes("integrity") ? await askRegistries(session, baseline) : [];
    session.haste = request.haste && needsIntegrity(baseline, asked) ? "none" : request.haste;
    if (request.waitsUntil !== undefined) session.waitNoLongerThan(request.waitsUntil);
    const performed = await executeAll(session, share.tasks, baseline, request);
    const notes = [...baseline.notes, ...asked];
    const { reported, secrets } = await share.judgeChange(session, { ...baseline, notes }, performed);
    // Nor were failing tests run again, to tell the flaky ones.
    const isUnfinished = ({ outcome }: ReportedRun): boolean =>
      outcome === STOPPED || (outcome.state === "failed" && outcome.tests !== undefined);
    isCutShort = performed.some((run) => run.isPartial) || (session.stop.signal.aborted && reported.some(isUnfinished));
    done = assemble(repo, settings, reported, secrets, record, ledgerOf(repo, settings, reported, share.elsewhere));
  } finally {
    session.close();
  }

  const results = await explained(share.finish(done.results, done.ledger), request.rulesPage);
  await writeOutputs(results, settings, repo.prefix, done.ledger);
  return { results, settings, prefix: repo.prefix, isCutShort };
}

/** Reads the head's settings, and leaves no earlier run's report in place even if they are wrong. */
function begin(request: Request): { root: string; given: PartialSettings; own: Settings } {
  clearOutputs(outputsOf(request.outputs, request.folder), request.folder);
  const root = resolveRoot(request.folder);
  const given = request.given();
  const own = loadSettings(root, given);
  clearOutputs(own, root);
  prepareOutputs(own);
  return { root, given, own };
}

/** One shard's share of the plan, or all of it. */
async function shareOf(plan: Plan, baseline: Baseline, { raw }: Request): Promise<ShardShare> {
  const shard = parseShard(baseline.settings.shard);
  if (shard) return (await import("./shards/share.js")).shardShare(shard, plan, baseline, raw);
  const finish: ShardShare["finish"] = (results, ledger) => withCensus(results, ledger, baseline.settings);
  return { tasks: plan.tasks, elsewhere: [], checks: baseline.settings.checks, judgeChange, finish };
}

async function executeAll(
  session: TreeSession,
  tasks: readonly Task[],
  { change }: Baseline,
  request: Request,
): Promise<TaskRun[]> {
  const file = session.settings.cache ? await (request.cacheFile?.() ?? cacheFileOf(session.repo.root)) : undefined;
  const cacheFile = file === undefined ? undefined : new CacheFile(file);
  const changed = "files" in change ? change.files.map(({ path }) => path) : [];
  const schedule = session.haste ? firstFailure(session, changed, cacheFile) : longestFirst;
  return withoutRepeats(
    await (cacheFile
      ? cachedRun(session, tasks, { cacheFile, reusesTests: !request.isGate }, schedule)
      : schedule(tasks, { reused: () => Promise.resolve(undefined), fresh: (task) => perform(session, task) })),
  );
}
