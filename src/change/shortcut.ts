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
  /** The line of `old` that must be shown, counted from 0 and without blank lines. */
  focus?: number;
}

const MOST_LINES = 4;

/** Whole lines are kept, since a secret that was cut in two would not be masked. */
function excerpt(code = "", focus = 0): string[] {
  const all = lines(code).flatMap((line) => line.trim() || []);
  if (all.length <= MOST_LINES) return all;
  if (focus < MOST_LINES) return [...all.slice(0, MOST_LINES), "…"];
  // The lines before an assertion hold its input, unless it goes on below.
  const end = Math.min(all.length, /[([{,]$/.test(all[focus] ?? "") ? focus + MOST_LINES - 1 : focus + 1);
  return [...all.slice(0, 1), "…", ...all.slice(end - MOST_LINES + 1, end), ...(end < all.length ? ["…"] : [])];
}

export function shortcut({ rule, did, fix, isProven, path, line, ...sides }: Shortcut): RawFinding {
  const [before, after] = [excerpt(sides.old, sides.focus), excerpt(sides.new)];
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
