import type { FileGroup } from "../core/census.js";
import type { Measurement } from "../core/coverage.js";
import { fromEvidence, type Outcome, type RawFinding, skipped, type TestRecord } from "../core/outcome.js";
import type { Examined } from "../core/results.js";
import type { Inputs } from "./inputs.js";

/** More would crowd the other tasks out of the cache. */
const MOST_FINDINGS = 10_000;

/** A task's result as the cache holds it. */
export interface Entry {
  reason: string;
  /** Absent for a skip. */
  examined?: Examined;
  findings: readonly RawFinding[];
  tests?: readonly TestRecord[];
  files?: FileGroup[];
  measurement?: Measurement;
  version?: string;
  exitCode: number;
  /** When it was made. */
  at: number;
  /** Absent for a scan, whose key holds all that it reads. */
  inputs?: Inputs;
}

/** Undefined for what must be found afresh each time: anything unchecked, a failed test, or a secret. */
export function entryOf(
  outcome: Outcome,
  isTests: boolean,
  run: Pick<Entry, "version" | "exitCode" | "at" | "inputs" | "files" | "measurement">,
): Entry | undefined {
  const { state, reason, examined, findings, tests, otherwise } = outcome;
  if (state === "inconclusive" || otherwise || findings.some((found) => found.secret !== undefined)) return undefined;
  if (findings.length > MOST_FINDINGS) return undefined;
  if (state === "failed" && (isTests || !examined?.count)) return undefined;
  return { reason, examined, findings, tests, ...run };
}

/** It is judged again, so a stored pass needs its evidence like any other. */
export function outcomeIn({ reason, examined, findings, tests }: Entry): Outcome {
  return examined ? fromEvidence(examined, findings, { reason, tests }) : skipped(reason);
}

/** The outcome of a scan of some files, with the evidence of the others, which were clean when last scanned. */
export function withClean(outcome: Outcome, clean: Examined): Outcome {
  if (clean.count === 0 || outcome.state === "inconclusive") return outcome;
  const examined = { count: clean.count + (outcome.examined?.count ?? 0), unit: clean.unit };
  return fromEvidence(examined, outcome.findings, { otherwise: outcome.otherwise });
}
