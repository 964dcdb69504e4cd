import type { CoverageFacts } from "./coverage.js";
import { inMegabytes, LIMITS } from "./limits.js";
import type { Examined, Finding, JudgedClaim } from "./results.js";
import { blocks } from "./state.js";
import type { State, Status } from "./statuses.js";
import { count } from "./text.js";

/** A finding as a tool's reader makes it. */
export interface RawFinding extends Finding {
  /** What the finding is about, where its line's text would not say: a package and advisory, or a test's name. */
  subject?: string;
  /** A secret's value. It is held in memory so that every report can be cleared of it. */
  secret?: string;
  /** The lines of its message that follow what to do. */
  detail?: string;
}

export interface TestRecord {
  /** Unique within its task. */
  id: string;
  /** What it is known by on another tree, where its id holds its line. */
  key?: string;
  /** Its runner only counted it, so its id is made up. */
  isUnnamed?: boolean;
  file?: string;
  line?: number;
  status: Status;
  /** It passed only when the project's own retries ran it again. */
  wasRetried?: boolean;
  /** What the runner says of a skip: its reason, and the line of `file` that asked for it. */
  skip?: { reason?: string; line?: number; isUnconditional?: boolean };
}

declare const earned: unique symbol;

/** How a task ended. The brand leaves this file's functions as the only way to make one. */
export interface Outcome {
  readonly [earned]: true;
  readonly state: State;
  readonly reason: string;
  readonly findings: readonly RawFinding[];
  readonly examined?: Examined;
  readonly tests?: readonly TestRecord[];
  readonly claims?: readonly JudgedClaim[];
  readonly coverage?: CoverageFacts;
  readonly advisory?: true;
  readonly remedy?: string;
  readonly output?: string;
  readonly timedOut?: true;
  /** A build failed on something that this machine may lack. */
  readonly blamesMachine?: true;
  /** A run with failing tests went on to its end, so those failures hide nothing else. */
  readonly isWhole?: boolean;
  /** A test command exited 0 all the same, though the task did not pass. */
  readonly exitedZero?: true;
  /** What a failed task would be without its findings, where the tool also left something unchecked. */
  readonly otherwise?: Outcome;
}

type Fields = Omit<Outcome, typeof earned>;
const make = (fields: Fields): Outcome => fields as Outcome;

/** The only road to a pass: something was examined and nothing blocks. */
export function fromEvidence(
  examined: Examined,
  findings: readonly RawFinding[],
  more: Pick<Partial<Fields>, "reason" | "tests" | "claims" | "otherwise" | "isWhole"> = {},
): Outcome {
  const problems = findings.filter(blocks).length;
  if (problems === 0 && !(examined.count > 0)) {
    const remedy = "Run the task's command yourself, and see whether the tool's configuration leaves it any input.";
    return inconclusive(`no ${examined.unit} were examined`, remedy, { findings, ...more });
  }
  return make({
    state: problems > 0 ? "failed" : "passed",
    reason: summarize([examined], findings),
    findings,
    examined,
    ...more,
  });
}

/** "2 problems in 12 files, 1 warning". */
export function summarize(examined: readonly Examined[], findings: readonly Pick<Finding, "severity">[]): string {
  const problems = findings.filter(blocks).length;
  const warnings = findings.length - problems;
  const evidence = examined.filter((each) => each.count > 0).map((each) => count(each.count, each.unit));
  return [
    problems > 0 ? count(problems, "problems") : "no problems",
    evidence.length > 0 ? ` in ${evidence.join(" and ")}` : "",
    warnings > 0 ? `, ${count(warnings, "warnings")}` : "",
  ].join("");
}

/** The author can fix this, although the tool examined nothing: a manifest that does not parse, say. */
export function failed(reason: string, first: Omit<RawFinding, "severity">, ...rest: RawFinding[]): Outcome {
  return make({ state: "failed", reason, findings: [{ ...first, severity: "error" }, ...rest] });
}

export function skipped(reason: string): Outcome {
  return make({ state: "skipped", reason, findings: [] });
}

/** An opinion that is shown, and has no say in the verdict either way. */
export function advice(reason: string, more: Pick<Partial<Fields>, "findings" | "examined" | "claims"> = {}): Outcome {
  return make({ findings: [], ...more, state: "skipped", reason, advisory: true });
}

export function inconclusive(
  reason: string,
  remedy: string,
  more: Pick<
    Partial<Fields>,
    "findings" | "output" | "examined" | "tests" | "claims" | "timedOut" | "blamesMachine"
  > = {},
): Outcome {
  return make({ findings: [], ...more, state: "inconclusive", reason, remedy });
}

/** Of a task that an earlier failure made it needless to wait for. */
export const STOPPED = inconclusive(
  "stopped at the first failure",
  "Fix that failure, or run `zero-check` for them all.",
);

export function withExitCode(outcome: Outcome, code: number): Outcome {
  const isRed = outcome.state === "failed" || outcome.state === "inconclusive";
  return isRed && code === 0 ? { ...outcome, exitedZero: true } : outcome;
}

export const withCoverage = (outcome: Outcome, coverage: CoverageFacts): Outcome => ({ ...outcome, coverage });

export function tooLarge(tool: string): Outcome {
  return inconclusive(
    `${tool} reported more than the limit of ${inMegabytes(LIMITS.report)}`,
    "Find what floods its output, or leave generated files out in the tool's own configuration.",
  );
}

/** Ends a task early from wherever its preparation stopped. The engine takes the outcome as the task's own. */
export class Halt extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.reason);
  }
}

export function halt(outcome: Outcome): never {
  throw new Halt(outcome);
}

/** The outcome that `error` carries. Anything else is a bug, and is thrown on. */
export function outcomeOf(error: unknown): Outcome {
  if (error instanceof Halt) return error.outcome;
  throw error;
}

/** The values of the secrets that these tasks found. */
export const secretsFoundBy = (runs: readonly { outcome: Outcome }[]): string[] =>
  runs.flatMap(({ outcome }) => outcome.findings.flatMap(({ secret }) => secret ?? []));
