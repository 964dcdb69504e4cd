// One shard's part in a run: its tasks, its own outcome, and the record that lets `merge` put the parts together.
import path from "node:path";
import { workflowFindings } from "../../change/workflow.js";
import { type Settings, settingsWith } from "../../config/settings.js";
import type { RawSettings } from "../../config/sources.js";
import type { Ledger } from "../../core/census.js";
import { type CheckName, CHECKS, hasTrait } from "../../core/checks.js";
import { digest } from "../../core/fingerprint.js";
import { redactor } from "../../core/redact.js";
import type { Repository } from "../../core/repository.js";
import type { Results, ShardRecord } from "../../core/results.js";
import { type Shard, shardName } from "../../core/shard.js";
import { blocks, checksOf } from "../../core/state.js";
import { count } from "../../core/text.js";
import { decideCheck, decideRun, type Verdict } from "../../core/verdict.js";
import { VERSION } from "../../core/version.js";
import { secretsInEnvironment } from "../../system/environment.js";
import type { Baseline } from "../baseline.js";
import type { judgeChange } from "../judge-change.js";
import { ownPaths } from "../outputs.js";
import type { Task } from "../plan.js";
import { checkoutStamp } from "./checkout.js";
import { judgeChangeAsShard } from "./extra-tasks.js";
import { split } from "./split.js";

export interface ShardShare {
  tasks: Task[];
  /** The other shards' tasks. */
  elsewhere: Task[];
  /** The selected checks, less those that judge the change on another shard. */
  checks: Settings["checks"];
  judgeChange: typeof judgeChange;
  /** Marks the results as a shard's. Only the whole run's census has a say in a verdict. */
  finish(results: Results, ledger: Ledger): Results;
}

/** Settings that may differ from one machine to the next. Any other must be the same on every shard. */
const LOCAL = settingsWith("isLocal");

const isOnOneShard = (name: CheckName): boolean => hasTrait(name, "judgesChange") && !hasTrait(name, "addsUp");

/** Call it before any task runs, since a task may write to the checkout. */
export async function shardShare(
  shard: Shard,
  { repo, tasks: plan }: { repo: Repository; tasks: readonly Task[] },
  baseline: Baseline,
  raw: RawSettings = {},
): Promise<ShardShare> {
  const { settings, change, waiver } = baseline;
  const { owners, whole } = split(plan, shard.count);
  const tasks = plan.map(({ check, name, folder }, at) => ({
    check,
    tool: name,
    project: folder,
    shard: owners[at] ?? whole,
  }));
  const redact = redactor(secretsInEnvironment());
  const flags = Object.entries(raw).flatMap(([name, value]: [string, string | boolean | undefined]) =>
    // The judge's address or command may come from a secret.
    value === undefined || LOCAL.includes(name) || name === "judge" ? [] : [[name, redact(String(value))] as const],
  );
  const record: ShardRecord = {
    ...shard,
    version: VERSION,
    ...(await checkoutStamp(repo, ownPaths(settings))),
    folder: repo.prefix,
    settings: settingsDigest(settings, repo),
    plan: digest(tasks, whole, repo.unchecked),
    policy: { require: settings.require, strict: settings.strict },
    flags: Object.fromEntries(flags),
    whole,
    tasks,
  };
  // A change that narrows the workflow could otherwise keep just one shard, and not the one that would object.
  const mustObject = waiver === undefined && "files" in change && workflowFindings(change.files).some(blocks);
  const checks = settings.checks.filter(
    (name) => shard.index === whole || !isOnOneShard(name) || (name === "integrity" && mustObject),
  );
  const own = plan.filter((_, at) => owners[at] === shard.index);
  return {
    tasks: own,
    elsewhere: plan.filter((_, at) => owners[at] !== shard.index),
    checks,
    judgeChange: (session, against, performed) =>
      judgeChangeAsShard(session, { ...against, settings: { ...settings, checks } }, performed, { plan, own }),
    finish: (results, files) => asPart(results, { ...record, files }),
  };
}

function settingsDigest(settings: Settings, { root, prefix }: Repository): string {
  const top = path.resolve(root, path.posix.relative(prefix, ".")) + path.sep;
  const deciding = {
    ...settings,
    checks: CHECKS.filter((name) => settings.checks.includes(name)),
    require: CHECKS.filter((name) => settings.require.includes(name)),
    advisories: settings.advisories !== undefined,
  };
  // The base is compared by its commit, whatever it was called.
  const entries = Object.entries(deciding).filter(([name]) => !LOCAL.includes(name) && name !== "base");
  // Each runner has the checkout in a place of its own.
  const portable = (_: string, value: unknown): unknown =>
    typeof value === "string" && value.startsWith(top) ? value.slice(top.length) : value;
  return digest(
    JSON.stringify(
      entries.sort(([a], [b]) => (a < b ? -1 : 1)),
      portable,
    ),
  );
}

function asPart(results: Results, shard: ShardRecord): Results {
  const checks: Results["checks"] = {};
  for (const [name, check] of checksOf(results)) {
    const isElsewhere = isOnOneShard(name)
      ? shard.index !== shard.whole
      : shard.tasks.some((task) => task.check === name);
    checks[name] = isElsewhere ? decideCheck(check.tasks, "left to other shards") : check;
  }
  const all = checksOf(results).flatMap(([, check]) => check.tasks);
  // Whether enough was checked is a question about the whole run, which only `merge` can answer.
  const own: Verdict = all.some((task) => task.status === "failed")
    ? decideRun(results, shard.policy)
    : {
        overall: "passed",
        inconclusive: false,
        reason: all.length > 0 ? `nothing blocks in its ${count(all.length, "tasks")}` : "it has no tasks",
      };
  const reason = `${shardName(shard)} is one part of the run, and no verdict: ${own.reason}`;
  return { ...results, ...own, reason, remedy: own.remedy, checks, shard };
}
