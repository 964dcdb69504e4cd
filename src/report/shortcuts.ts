// The findings that say what a change may have got round, for the reviewer's list.
import { blocks } from "../core/state.js";
import { lines } from "../core/text.js";
import type { Listed } from "./selection.js";

export type Shortcut = Listed & Required<Pick<Listed, "shortcut">>;

/** One that blocks is listed with the problems. */
export const isForReview = (finding: Listed): finding is Shortcut => finding.shortcut !== undefined && !blocks(finding);

/** The first `most`, taken from each rule in turn, so that many of one kind cannot push another kind out of sight. */
export function shortcutsFirst(all: readonly Shortcut[], most: number): Shortcut[] {
  const seen = new Map<string, number>();
  return all
    .map((finding) => {
      const turn = seen.get(finding.rule) ?? 0;
      seen.set(finding.rule, turn + 1);
      return { finding, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, most)
    .map(({ finding }) => finding);
}

/** The two sides as lines of plain text, old above new. */
export function sidesOf({ old, new: now }: Shortcut["shortcut"]): string[] {
  const marked = (side: string, code: string): string[] => (code ? lines(code).map((line) => `${side}: ${line}`) : []);
  return [...marked("old", old), ...marked("new", now)];
}

/** The message without the two sides: what was done, and what to do. */
export const statementOf = (message: string, { what }: Shortcut["shortcut"]): string =>
  lines(message).slice(0, lines(what).length).join(" ");
