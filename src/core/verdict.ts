import { type CheckName, hasTrait } from "./checks.js";
import { summarize } from "./outcome.js";
import type { CheckResult, Examined, Results, TaskResult } from "./results.js";
import { blocks, checksOf, pairOf, stateOf } from "./state.js";
import type { State, Status } from "./statuses.js";
import { describeTally } from "./test-outcome.js";
import { count, listed } from "./text.js";

export interface Policy {
  require: readonly CheckName[];
  strict: boolean;
}

export type Verdict = Pick<Results, "overall" | "inconclusive" | "reason" | "remedy">;

const PRECEDENCE: readonly State[] = ["failed", "inconclusive", "passed"];

function combine(states: readonly State[]): State {
  return PRECEDENCE.find((state) => states.includes(state)) ?? "skipped";
}

/** `whenEmpty` says why a check has no task. */
export function decideCheck(tasks: TaskResult[], whenEmpty: string): CheckResult {
  const state = combine(tasks.map(stateOf));
  return { ...pairOf(state), reason: tasks.length > 0 ? checkReason(state, tasks) : whenEmpty, tasks };
}

function checkReason(state: State, tasks: readonly TaskResult[]): string {
  const deciding = tasks.filter((task) => stateOf(task) === state);
  const ran = tasks.filter((task) => stateOf(task) === "passed" || stateOf(task) === "failed");
  if (state === "skipped" || state === "inconclusive" || ran.length === 1) {
    const reasons = [...new Set(deciding.map((task) => task.reason))];
    return reasons.length > 2 ? `${reasons[0]}; and ${reasons.length - 1} more` : reasons.join("; ");
  }
  const sum = (key: Status): number => ran.reduce((total, task) => total + (task.tests?.[key] ?? 0), 0);
  if (ran.every((task) => task.tests) && (state === "passed" || sum("failed") > 0)) {
    return describeTally({ passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") });
  }
  return summarize(
    totalExamined(ran),
    ran.flatMap((task) => task.findings),
  );
}

/** The tasks' evidence, added up by unit. */
export function totalExamined(tasks: readonly TaskResult[]): Examined[] {
  const totals = new Map<string, number>();
  for (const { examined } of tasks) totals.set(examined.unit, (totals.get(examined.unit) ?? 0) + examined.count);
  return [...totals].filter(([, total]) => total > 0).map(([unit, total]) => ({ count: total, unit }));
}

export function decideRun(run: Pick<Results, "checks" | "unchecked">, policy: Policy): Verdict {
  const checks = checksOf(run);
  const having = (state: State): [CheckName, CheckResult][] => checks.filter(([, check]) => stateOf(check) === state);
  const names = (state: State): CheckName[] => having(state).map(([name]) => name);
  const undecided = (reason: string, remedy: string): Verdict => ({
    overall: "failed",
    inconclusive: true,
    reason,
    remedy,
  });

  if (names("failed").length > 0) {
    const found = having("failed").map(([name, check]) => {
      const problems = check.tasks.flatMap((task) => task.findings).filter(blocks).length;
      return `${name} found ${count(problems, "problems")}`;
    });
    return { overall: "failed", inconclusive: false, reason: found.join(", ") };
  }
  if (names("inconclusive").length > 0) {
    const remedies = having("inconclusive").flatMap(([, check]) => check.tasks.flatMap((task) => task.remedy ?? []));
    const reasons = having("inconclusive").map(([name, check]) => `${name} is inconclusive: ${check.reason}`);
    return undecided(reasons.join("; "), [...new Set(remedies)].slice(0, 5).join("\n"));
  }
  // No author can help it that there is no base, or nothing in the change to judge. Advice always skips.
  const isAdvice = (name: CheckName): boolean => {
    const tasks = run.checks[name]?.tasks ?? [];
    return tasks.length > 0 && tasks.every((task) => task.advisory);
  };
  const isOfCode = (task: TaskResult): boolean => task.status === "passed" && task.checks_code !== false;
  const passedAside = having("passed").flatMap(([name, check]) => (check.tasks.some(isOfCode) ? [] : name));
  const required = [...names("skipped"), ...passedAside].filter(
    (name) => (policy.strict && !hasTrait(name, "joinsWithBase") && !isAdvice(name)) || policy.require.includes(name),
  );
  if (required.length > 0) {
    return undecided(
      `${listed(required)} may not skip, and ${required.some((name) => passedAside.includes(name)) ? "checked no code" : "did"}`,
      `Give ${listed(required)} something to examine, or ${policy.strict ? "select fewer `checks`" : "change `require`"}.`,
    );
  }
  const code = checks.filter(([name]) => hasTrait(name, "checksCode"));
  const noCode = code.length > 0 && !code.some(([, check]) => check.tasks.some(isOfCode));
  if (names("passed").length === 0 || noCode) {
    return undecided(
      names("passed").length === 0
        ? "nothing was checked: every check skipped"
        : `no code was checked: ${whyNoCode(code)}`,
      checks.length === 1 && isAdvice("intent")
        ? "A judge that only advises passes nothing. Select another check too, or set `judge-blocks`."
        : "See why each check skipped. Projects are found by their manifests: `zero-check plan` lists those it found and those it passed over.",
    );
  }
  if (policy.strict && run.unchecked.length > 0) {
    return undecided(
      `strict is set, and nothing checks ${listed(run.unchecked.map((entry) => entry.path))}`,
      "In .zero-check.toml, add a command with a report for each, or name their folders in `exclude`, or their files under `[[census.leave-out]]`.",
    );
  }
  const skips = names("skipped").length > 0 ? `; ${listed(names("skipped"))} skipped` : "";
  return { overall: "passed", inconclusive: false, reason: `${listed(names("passed"), 9)} passed${skips}` };
}

function whyNoCode(checks: readonly [CheckName, CheckResult][]): string {
  const skips = checks.filter(([, check]) => check.status === "skipped").map(([name]) => name);
  const tools = checks
    .flatMap(([, check]) => check.tasks)
    .filter((task) => task.status === "passed")
    .map((task) => task.tool);
  return [
    ...(skips.length > 0 ? [`${listed(skips)} skipped`] : []),
    ...(tools.length > 0 ? [`a pass of ${listed([...new Set(tools)])} says nothing of the code`] : []),
  ].join(", and ");
}

/** The results of a run in which no tool ran. */
export function refused(why: { reason: string; remedy: string }): Results {
  return { schema_version: 1, overall: "failed", inconclusive: true, ...why, projects: [], unchecked: [], checks: {} };
}
