// What follows from the census. A run on one machine and a merge of shards both come here.
import { type FileGroup, type Ledger, reconciled } from "./census.js";
import { type CheckName, checksWith, hasTrait } from "./checks.js";
import type { Note } from "./repository.js";
import type { Census, Results, TaskResult } from "./results.js";
import { checksOf, pairOf } from "./state.js";
import { count, listed } from "./text.js";
import { decideCheck, decideRun, type Policy } from "./verdict.js";

/** Paths of one reason in results.json. `explain` knows them all. */
const MOST_PATHS = 100;
/** Paths in an entry that a remedy spells out. */
const MOST_NAMED = 12;

export const mergedLedger = (parts: readonly Ledger[]): Ledger =>
  Object.fromEntries(
    [...new Set(parts.flatMap((part) => Object.keys(part) as CheckName[]))].map((name) => [
      name,
      reconciled(parts.flatMap((part) => part[name] ?? [])),
    ]),
  );

/** The results with the census, and with the verdict that then follows. `ledger` is reconciled. */
export function withCensus(run: Results, ledger: Ledger, policy: Policy): Results {
  const checks: Results["checks"] = {};
  for (const [name, check] of checksOf(run)) {
    const groups = ledger[name];
    const doubts = hasTrait(name, "readsTests")
      ? [...unrunTests(name, groups ?? []), ...(policy.strict ? skippedForWant(check.tasks) : [])]
      : [];
    const { tasks, ...decided } = doubts.length > 0 ? decideCheck([...check.tasks, ...doubts], "") : check;
    checks[name] = { ...decided, census: groups && censusOf(groups), tasks };
  }
  const unchecked = [...run.unchecked, ...unreadSources(ledger)];
  const { schema_version, base, projects } = run;
  return { schema_version, ...decideRun({ checks, unchecked }, policy), base, projects, unchecked, checks };
}

function censusOf(groups: readonly FileGroup[]): Census {
  const listOf = (wanted: (group: FileGroup) => boolean): Census["left_out"] =>
    groups
      .filter(wanted)
      .map(({ reason, paths }) => ({ reason, count: paths.length, paths: paths.slice(0, MOST_PATHS) }))
      .sort((a, b) => b.count - a.count);
  const examined = new Set(groups.flatMap(({ fate, paths }) => (fate === "examined" ? paths : []))).size;
  const leftOut = listOf(({ fate }) => fate === "left-out");
  const others = listOf(({ fate }) => fate !== "examined" && fate !== "left-out");
  const total = [...leftOut, ...others].reduce((sum, each) => sum + each.count, examined);
  return { total, examined, left_out: leftOut, not_examined: others };
}

/** No red task speaks for these. */
const isOverlooked = ({ fate }: FileGroup): boolean => fate === "missed" || fate === "unaccounted";

const doubt = (reason: string, remedy: string): TaskResult => ({
  tool: "census",
  project: ".",
  ...pairOf("inconclusive"),
  reason,
  remedy,
  examined: { count: 0, unit: "files" },
  command: [],
  exit_code: null,
  duration_ms: 0,
  cached: false,
  findings: [],
});

function unrunTests(check: CheckName, groups: readonly FileGroup[]): TaskResult[] {
  return groups.filter(isOverlooked).map(({ reason, remedy, paths }) => {
    const named = paths.slice(0, MOST_NAMED).map((file) => JSON.stringify(file));
    return doubt(
      `${count(paths.length, "test files")} did not run, because ${reason}: ${listed(paths)}`,
      [
        remedy,
        "If that is on purpose, add this to .zero-check.toml. It applies once it is merged or approved.",
        "[[census.leave-out]]",
        `paths = [${named.join(", ")}]${paths.length > MOST_NAMED ? " # and the others, or their folder" : ""}`,
        `checks = ["${check}"]`,
        'reason = "say why here"',
      ].join("\n"),
    );
  });
}

/** How many tests skipped for want of each thing. */
export function wantsOf(tasks: readonly TaskResult[]): { count: number; missing: string[] } {
  const skips = tasks.flatMap((task) => task.skips ?? []).filter(({ missing }) => missing !== undefined);
  return {
    count: skips.reduce((sum, each) => sum + each.count, 0),
    missing: [...new Set(skips.flatMap(({ missing }) => missing ?? []))],
  };
}

function skippedForWant(tasks: readonly TaskResult[]): TaskResult[] {
  const wants = wantsOf(tasks);
  if (wants.count === 0) return [];
  return [
    doubt(
      `strict is set, and ${count(wants.count, "tests")} skipped because something is missing here: ${listed(wants.missing)}`,
      "Provide it in a step before zero-check, or under `services:` or `env:` in the workflow. Or unset `strict`.",
    ),
  ];
}

/** Source files that no linter or scanner read, for no stated reason. */
function unreadSources(ledger: Ledger): Note[] {
  const overlooked = checksWith("ownsSources").flatMap((name) => ledger[name]?.filter(isOverlooked) ?? []);
  if (overlooked.length === 0) return [];
  const read = new Set(
    checksWith("readsSources").flatMap(
      (name) => ledger[name]?.flatMap(({ fate, paths }) => (fate === "examined" ? paths : [])) ?? [],
    ),
  );
  return overlooked.flatMap(({ reason, paths }) =>
    paths
      .filter((path) => !read.has(path))
      .map((path) => ({ path, reason: `no linter or scanner read it: ${reason}` })),
  );
}
