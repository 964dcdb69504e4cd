// Puts the shards' tasks back in the plan's order, and decides as a run on one machine does.
import { mergedLedger, withCensus } from "../../core/census-verdict.js";
import type { Ledger } from "../../core/census.js";
import { type CheckName, hasTrait } from "../../core/checks.js";
import { coverageOutcome } from "../../core/coverage-verdict.js";
import { addedUp } from "../../core/coverage.js";
import type { CheckResult, Results, TaskResult } from "../../core/results.js";
import { shardName } from "../../core/shard.js";
import { checksOf, pairOf } from "../../core/state.js";
import { decideCheck, refused, type Verdict } from "../../core/verdict.js";
import { withOutcome } from "../assemble.js";
import type { Arrived, Problem, Validated } from "./validate.js";

const MOST_PROBLEMS = 5;

export const ledgerOfAll = ({ shards }: Validated): Ledger =>
  mergedLedger([...shards.values()].map(({ shard }) => shard.files ?? {}));

export function combine(validated: Validated, ledger = ledgerOfAll(validated)): Results {
  const { first, shards, problems } = validated;
  const doubt = doubtOf(problems);
  if (!first) {
    const remedy =
      "See in the shards' logs that each ran with `shard` set, and that its results.json reached this place.";
    return refused({
      reason: ["no shard's results can be used", doubt?.reason].filter(Boolean).join(": "),
      remedy: problems.length > 0 ? `${remedy}\n${doubt?.remedy}` : remedy,
    });
  }
  const { base, projects, unchecked } = first.results;
  const checks: Results["checks"] = {};
  for (const [name] of checksOf(first.results)) checks[name] = checkOf(name, first, shards, doubt?.remedy);
  const verdict: Verdict = { overall: "failed", inconclusive: true, reason: "", ...doubt };
  const results: Results = { schema_version: 1, ...verdict, base, projects, unchecked, checks };
  return doubt ? results : withCensus(results, ledger, first.shard.policy);
}

function doubtOf(problems: readonly Problem[]): Problem | undefined {
  if (problems.length === 0) return undefined;
  const more = problems.length > MOST_PROBLEMS ? [`and ${problems.length - MOST_PROBLEMS} more`] : [];
  return {
    reason: [...problems.slice(0, MOST_PROBLEMS).map(({ reason }) => reason), ...more].join("; "),
    remedy: [...new Set(problems.map(({ remedy }) => remedy))].join("\n"),
  };
}

function checkOf(
  name: CheckName,
  first: Arrived,
  shards: Validated["shards"],
  remedy: string | undefined,
): CheckResult {
  const { count, whole, tasks: plan } = first.shard;
  const reported = (index: number): CheckResult | undefined => shards.get(index)?.results.checks[name];
  // Without a task in their place, a check would pass on the part that did arrive.
  const gap = (index: number): TaskResult => ({
    tool: shardName({ index, count }),
    project: ".",
    ...pairOf("inconclusive"),
    reason: `the ${name} tasks of ${shardName({ index, count })} have no results that count`,
    remedy,
    examined: { count: 0, unit: "tasks" },
    command: [],
    exit_code: null,
    duration_ms: 0,
    cached: false,
    findings: [],
  });
  if (hasTrait(name, "addsUp")) {
    const all = Array.from({ length: count }, (_, at) => reported(at + 1)?.tasks[0] ?? gap(at + 1));
    const [task = gap(whole)] = all;
    const [part, ...parts] = all.flatMap(({ coverage }) => coverage?.part ?? []);
    if (!part || parts.length < count - 1) return decideCheck([all.find(({ coverage }) => !coverage) ?? task], "");
    return decideCheck([withOutcome(task, name, coverageOutcome(addedUp([part, ...parts])))], "");
  }
  if (hasTrait(name, "judgesChange"))
    return decideCheck(reported(whole)?.tasks ?? [gap(whole)], reported(whole)?.reason ?? "");

  const owners = plan.filter(({ check }) => check === name).map(({ shard }) => shard);
  const queues = new Map([...new Set(owners)].map((index) => [index, [...(reported(index)?.tasks ?? [gap(index)])]]));
  const tasks = owners.flatMap((index) => queues.get(index)?.shift() ?? []);
  return decideCheck(tasks, first.results.checks[name]?.reason ?? "");
}
