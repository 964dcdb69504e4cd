// What every report for people shows, picked and ordered once.
import { type CheckName, hasTrait } from "../core/checks.js";
import { headlineOf } from "../core/coverage-verdict.js";
import type { Finding, Results, TaskResult } from "../core/results.js";
import { loadFailure } from "../core/rules.js";
import { blocks, checksOf, stateOf } from "../core/state.js";
import type { State } from "../core/statuses.js";
import { count } from "../core/text.js";

export interface Listed extends Finding {
  check: CheckName;
  tool: string;
}

export interface CheckTask extends TaskResult {
  check: CheckName;
}

export function tasksOf(results: Results, state?: State): CheckTask[] {
  return checksOf(results)
    .flatMap(([check, { tasks }]) => tasks.map((task) => ({ ...task, check })))
    .filter((task) => state === undefined || stateOf(task) === state);
}

/** Blocking findings first. What several tasks find, such as a broken manifest, is listed once. */
export function findingsOf(results: Results): Listed[] {
  const shared = new Map<string, readonly Finding[]>();
  const all = tasksOf(results).flatMap(({ check, tool, findings }) =>
    findings
      .filter(({ rule, path, line, message }) => {
        const key = `${rule} ${path} ${line} ${loadFailure(rule, "isShared") ? "" : `${check} ${message}`}`;
        if (!shared.has(key)) shared.set(key, findings);
        return shared.get(key) === findings;
      })
      .map((finding) => ({ ...finding, check, tool })),
  );
  return [...all.filter(blocks), ...all.filter((finding) => !blocks(finding))];
}

/** The first `most`, taken from each check in turn so that a thousand lint findings cannot hide one secret. */
export function firstOf(findings: readonly Listed[], most: number): Listed[] {
  if (findings.length <= most) return [...findings];
  const places = new Map<string, number>();
  const ranked = findings.flatMap((finding, at) => {
    const place = (places.get(finding.check + finding.severity) ?? 0) + 1;
    places.set(finding.check + finding.severity, place);
    return place > most ? [] : [{ finding, at, rank: blocks(finding) ? place : most + place }];
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, most)
    .sort((a, b) => a.at - b.at)
    .map(({ finding }) => finding);
}

export function placeOf({ path, line }: Pick<Finding, "path" | "line">): string {
  return path === undefined ? "" : line === undefined ? path : `${path}:${line}`;
}

export const taskName = (task: TaskResult): string =>
  task.project === "." ? task.tool : `${task.tool} in ${task.project}`;

/** Skipped tasks that the line for their check does not already account for. */
export function hiddenSkips(results: Results): CheckTask[] {
  return tasksOf(results, "skipped").filter((task) => results.checks[task.check]?.status !== "skipped");
}

/** "cached 5 minutes ago", by the oldest. Undefined when all the tasks that ran are fresh. */
export function reuseOf(tasks: readonly TaskResult[]): string | undefined {
  const ran = tasks.filter((task) => task.status !== "skipped");
  const cached = ran.filter((task) => task.cached);
  if (cached.length === 0) return undefined;
  const times = cached.flatMap(({ cached_at: at }) => Date.parse(at ?? "") || []);
  const age = times.length > 0 ? ` ${ageOf(Date.now() - Math.min(...times))} ago` : "";
  return `${cached.length < ran.length ? `${cached.length} of ${ran.length} ` : ""}cached${age}`;
}

function ageOf(milliseconds: number): string {
  const units = [
    [86_400_000, "days"],
    [3_600_000, "hours"],
    [60_000, "minutes"],
  ] as const;
  const [size, unit] = units.find(([each]) => milliseconds >= each) ?? [1000, "seconds"];
  return count(Math.max(1, Math.floor(milliseconds / size)), unit);
}

/** The line that every summary leads with, where changed lines were measured. */
export function coverageLine({ checks, shard }: Results): string | undefined {
  const tally = shard ? undefined : checks.coverage?.tasks[0]?.coverage;
  return (tally && headlineOf(tally)) || undefined;
}

const failedChecks = (results: Results): CheckName[] =>
  checksOf(results).flatMap(([name, check]) => (check.status === "failed" ? name : []));

/** A scan also passes once its finding is hidden, which only integrity would notice. */
export function checksToRerun(results: Results, failed = failedChecks(results)): CheckName[] {
  const mayHide = results.base && results.checks.integrity && failed.some((check) => hasTrait(check, "scans"));
  return mayHide && !failed.includes("integrity") ? [...failed, "integrity"] : failed;
}

/** What the author does about each check's findings. */
export const ADVICE: Record<CheckName, string> = {
  secrets:
    "Remove each secret and revoke it. If one is no secret, add its `PATH:RULE:LINE` as a line of .gitleaksignore.",
  lint: "Fix each finding, or change the rule in the linter's own configuration.",
  sast: "Fix each flaw. If one cannot be exploited, mark its line with the comment `nosemgrep -- REASON`.",
  deps: "Upgrade each package to its fixed version, or accept the advisory under `[[deps.accept]]` in .zero-check.toml.",
  integrity: "Do what each finding says, or have a person approve the change.",
  coverage:
    "Add tests that run those lines and assert their results. If a planted fault changes nothing, say why in a `zero-check-equivalent: REASON` comment on its line.",
  intent: "Make the change do what it set out to do, with a test or an example that shows it.",
  tests: "Fix the code, or the test if it is wrong.",
};

/** What the exception that the advice offers takes, in a change that is judged against a base. */
const APPROVAL: Partial<Record<CheckName, string>> = {
  secrets: "For a finding that the change adds, that line needs a person's approval.",
  lint: "An edit there that hides a new finding needs a person's approval.",
  sast: "That comment needs a person's approval.",
  deps: "That entry applies once it is merged, or has a person's approval.",
};

/** The advice for each failed check, unless all that it found says for itself what to do. */
export function adviceFor(results: Results): { check: CheckName; advice: string }[] {
  return checksOf(results).flatMap(([check, { tasks }]) =>
    tasks.some((task) => task.findings.some((each) => blocks(each) && !loadFailure(each.rule, "explainsItself")))
      ? { check, advice: [ADVICE[check], results.base && APPROVAL[check]].filter(Boolean).join(" ") }
      : [],
  );
}

/** For a first run on a repository that has findings already. */
export function oldFindingsHint(results: Results): string[] {
  const mayBeOld = findingsOf(results).some(
    (each) =>
      blocks(each) &&
      hasTrait(each.check, "scans") &&
      !loadFailure(each.rule, "isNeverWaived") &&
      (each.untouched ?? !results.base),
  );
  const hint =
    "To block only on what a change adds, set `fail-on: new` in the workflow, or pass `--fail-on new` with `--base`.";
  return mayBeOld ? [hint] : [];
}

/** Leaves `field` only on the first item that has each value of it. */
export function withoutRepeated<T>(field: keyof T, items: readonly T[]): T[] {
  const first = new Map(items.toReversed().map((item) => [item[field], item]));
  return items.map((item) => (first.get(item[field]) === item ? item : { ...item, [field]: undefined }));
}

/** One entry may serve several manifests, and is to be pasted once. */
export const withoutRepeatedRemedies = (notes: Results["unchecked"]): Results["unchecked"] =>
  withoutRepeated("remedy", notes);
