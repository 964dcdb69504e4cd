// A finding about a way round the work: what the change did, what an honest one would do, and the code on both sides.
import type { RawFinding } from "../core/outcome.js";
import { lines } from "../core/text.js";
import { HOW_TO_APPROVE } from "./weakening.js";

export interface Shortcut extends Pick<RawFinding, "path" | "line"> {
  rule: string;
  /** What was done, and the evidence. No full stop. */
  did: string;
  /** What an honest change would do, as an order. No full stop. */
  fix: string;
  /** Only where a run showed the effect. */
  isProven?: boolean;
  old?: string;
  new?: string;
}

const MOST_LINES = 4;

/** Whole lines are kept, since a secret that was cut in two would not be masked. */
function excerpt(code = ""): string[] {
  const all = lines(code).flatMap((line) => line.trim() || []);
  return all.length > MOST_LINES ? [...all.slice(0, MOST_LINES), "…"] : all;
}

export function shortcut({ rule, did, fix, isProven, path, line, ...sides }: Shortcut): RawFinding {
  const [before, after] = [excerpt(sides.old), excerpt(sides.new)];
  const detail = [...before.map((each) => `old: ${each}`), ...after.map((each) => `new: ${each}`)].join("\n");
  const forward = isProven ? `${fix}. If this is meant, ${HOW_TO_APPROVE}.` : `${fix}.`;
  return {
    rule,
    severity: isProven ? "error" : "warning",
    message: [`${did}. ${forward}`, detail].filter(Boolean).join("\n"),
    path,
    line,
    subject: did,
    detail: detail || undefined,
    shortcut: { what: did, old: before.join("\n"), new: after.join("\n") },
  };
}
