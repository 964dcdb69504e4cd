import { HOW_TO_APPROVE } from "../core/approval.js";
import type { Outcome, RawFinding } from "../core/outcome.js";
import { blocks } from "../core/state.js";
import type { TaskOutcome } from "./tree-factory.js";

/** What one comparison came to. */
export interface Compared {
  findings: RawFinding[];
  /** Tasks that could not be run on a side that the change does not control. They are named, and do not block. */
  notCompared?: TaskOutcome[];
  /** Set when something that the change did could not be judged. */
  undecided?: Outcome;
  /** How many of the base's tests were compared. */
  tests?: number;
}

export { HOW_TO_APPROVE };

/** `lost` says what was lost. A blocking finding goes on to the two ways forward, of which `undo` is the first. */
export function weakening(
  rule: string,
  lost: string,
  at: Pick<RawFinding, "path" | "line">,
  isBlocking: boolean,
  detail?: string,
  undo = "Restore it",
): RawFinding {
  const forward = isBlocking ? `${undo}, or ${HOW_TO_APPROVE}.` : `${undo} if that was not meant.`;
  const message = `${lost}. ${forward}${detail ? `\n${detail}` : ""}`;
  return {
    rule,
    severity: isBlocking ? "error" : "warning",
    message,
    path: at.path,
    line: at.line,
    subject: lost,
    detail,
  };
}

/** A weakening that no longer blocks. `waiver` says why. */
export function waived(found: RawFinding, waiver: string): RawFinding {
  const message = [`${found.subject}. It does not block: ${waiver}.`, found.detail].filter(Boolean).join("\n");
  return blocks(found) ? { ...found, severity: "warning", message } : found;
}
