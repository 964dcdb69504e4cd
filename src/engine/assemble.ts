// Turns what the tasks found into results.json's shape, cleared of secrets.
import { skipsOf } from "../census/skips.js";
import type { Settings } from "../config/settings.js";
import type { Ledger } from "../core/census.js";
import { type CheckName, hasTrait } from "../core/checks.js";
import { type CoverageFacts, tallyOf } from "../core/coverage.js";
import { byPlace, fingerprinter, lineReader } from "../core/fingerprint.js";
import { LIMITS } from "../core/limits.js";
import { type Outcome, secretsFoundBy } from "../core/outcome.js";
import { type Redact, redactor } from "../core/redact.js";
import type { Repository, Tree } from "../core/repository.js";
import type { Finding, Results, TaskResult } from "../core/results.js";
import { blocks, pairOf } from "../core/state.js";
import { tally } from "../core/test-outcome.js";
import { clip, printable } from "../core/text.js";
import { decideCheck, decideRun } from "../core/verdict.js";
import type { Tool } from "../packs/tool.js";
import { manifestAbove } from "../projects/workspaces.js";
import { secretsInEnvironment } from "../system/environment.js";
import type { TaskRun } from "./perform.js";
import type { Task } from "./plan.js";

/** As much of a task as its result shows. A check of the change has this much, and no tool. */
export type ReportedRun = TaskRun<
  Pick<Task, "name" | "check" | "folder" | "command"> &
    Partial<Pick<Task, "job" | "options">> & { tool: Pick<Tool, "unit" | "checksCode"> }
>;

/** `met` holds the secrets that were found on other trees than the head. The census is not in the results yet. */
export function assemble(
  repo: Repository,
  settings: Settings,
  performed: readonly ReportedRun[],
  met: readonly string[],
  base: Results["base"],
  ledger: Ledger,
): { results: Results; ledger: Ledger } {
  const secrets = secretsFoundBy(performed);
  const redact = redactor([...secrets, ...met, ...secretsInEnvironment()]);
  const projects = repo.projects.filter((project) => !project.listOnly);
  const checks: Results["checks"] = {};
  for (const name of settings.checks) {
    const tasks = performed
      .filter(({ task }) => task.check === name)
      .map((each) => taskResult(each, repo, redact, settings.shard !== undefined));
    checks[name] = decideCheck(
      tasks,
      name === "intent" ? "none of oracle, fixtures and spec is set" : noProjectIn(repo),
    );
  }
  const unchecked = [...repo.unchecked];
  const results: Results = {
    schema_version: 1,
    ...decideRun({ checks, unchecked }, settings),
    base,
    projects: projects.map(({ path, ecosystem, manifests }) => ({ path, ecosystem, manifests: [...manifests] })),
    unchecked,
    checks,
  };
  // A reason may quote the project's settings.
  const cleaned = Object.entries(ledger).map(([name, groups]) => [
    name,
    groups.map((group) => ({ ...group, reason: clip(redact(printable(group.reason)), LIMITS.message) })),
  ]);
  return { results, ledger: Object.fromEntries(cleaned) as Ledger };
}

function noProjectIn(repo: Repository): string {
  const above = repo.projects.length === 0 ? manifestAbove(repo) : undefined;
  return `no project was found${above ? ` here. To check the one with ${above}, name its folder` : ""}`;
}

function taskResult(
  { task, outcome, version, exitCode, milliseconds, cachedAt, isPartial }: ReportedRun,
  tree: Tree,
  redact: Redact,
  isShard: boolean,
): TaskResult {
  const clean = cleaner(redact);
  const skips = skipsOf(outcome.tests ?? [], tree, { ...process.env, ...task.options?.env }, clean);
  return {
    tool: task.name,
    version,
    project: task.folder,
    ...pairOf(outcome.state),
    reason: clean(isPartial ? `${outcome.reason}; the rest did not run` : outcome.reason),
    remedy: outcome.remedy && clean(outcome.remedy),
    output: outcome.output && clean(outcome.output),
    examined: outcome.examined ?? { count: 0, unit: task.tool.unit },
    tests: outcome.tests && tally(outcome.tests),
    skips: skips.length > 0 ? skips : undefined,
    claims: outcome.claims?.map(({ claim, verdict, why, quotes }) => ({
      claim: clean(claim),
      verdict,
      why: clean(why),
      quotes: quotes.map((quote) => ({ ...quote, text: clean(quote.text) })),
    })),
    coverage: outcome.coverage && {
      ...tallyOf(outcome.coverage),
      part: isShard ? cleared(outcome.coverage, clean) : undefined,
    },
    advisory: outcome.advisory,
    checks_code: hasTrait(task.check, "checksCode") && !task.tool.checksCode ? false : undefined,
    command: task.command.map(redact),
    exit_code: exitCode,
    duration_ms: Math.round(milliseconds),
    cached: cachedAt !== undefined,
    cached_at: cachedAt === undefined ? undefined : new Date(cachedAt).toISOString(),
    findings: findingsIn(outcome, task.check, lineReader(tree), redact),
  };
}

const cleaner =
  (redact: Redact) =>
  (text: string): string =>
    clip(redact(printable(text)), LIMITS.message);

/** Blocking ones first. */
function findingsIn(
  outcome: Outcome,
  check: CheckName,
  textAt: ReturnType<typeof lineReader>,
  redact: Redact,
): Finding[] {
  const clean = cleaner(redact);
  const fingerprint = fingerprinter();
  const findings = [...outcome.findings].sort(byPlace).map((found): Finding => {
    const { rule, severity, message, path, line, url, untouched, preexisting, shortcut } = found;
    // A short secret could be guessed from a digest of its line.
    const about = found.secret === undefined ? redact(found.subject ?? textAt(found) ?? message) : "";
    return {
      rule,
      severity,
      message: clean(message),
      path,
      line,
      url,
      untouched,
      preexisting,
      shortcut: shortcut && { what: clean(shortcut.what), old: clean(shortcut.old), new: clean(shortcut.new) },
      fingerprint: fingerprint(check, rule, path, about),
    };
  });
  return [...findings.filter(blocks), ...findings.filter((finding) => !blocks(finding))];
}

/** Mutants quote the code, and obstacles the tests' output. */
const cleared = (facts: CoverageFacts, clean: (text: string) => string): CoverageFacts =>
  JSON.parse(
    JSON.stringify(facts, (_, value: unknown) => (typeof value === "string" ? clean(value) : value)),
  ) as CoverageFacts;

/** A shard's task, with the outcome that `merge` came to. What that is made from was cleared of secrets by the shards. */
export function withOutcome(task: TaskResult, check: CheckName, outcome: Outcome): TaskResult {
  const { state, reason, remedy, examined = task.examined, coverage } = outcome;
  const findings = findingsIn(outcome, check, () => undefined, redactor([]));
  return { ...task, ...pairOf(state), reason, remedy, examined, coverage: coverage && tallyOf(coverage), findings };
}
