import { type CheckName, CHECKS } from "./checks.js";
import type { CheckResult, Finding, Results } from "./results.js";
import type { State, Status } from "./statuses.js";

/** A state as results.json spells it. */
export interface StatePair {
  status: Status;
  inconclusive: boolean;
}

export function pairOf(state: State): StatePair {
  return { status: state === "inconclusive" ? "failed" : state, inconclusive: state === "inconclusive" };
}

export function stateOf(pair: StatePair): State {
  return pair.inconclusive ? "inconclusive" : pair.status;
}

export function overallState(results: Results): State {
  return stateOf({ status: results.overall, inconclusive: results.inconclusive });
}

export const blocks = (finding: Pick<Finding, "severity">): boolean => finding.severity === "error";

/** The selected checks, in their usual order. */
export function checksOf(results: Pick<Results, "checks">): [CheckName, CheckResult][] {
  return CHECKS.flatMap((name) => {
    const check = results.checks[name];
    return check ? [[name, check] as [CheckName, CheckResult]] : [];
  });
}
