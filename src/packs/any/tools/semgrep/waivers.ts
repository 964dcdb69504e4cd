// The `nosemgrep` comment: which findings it waives, and where it was written to no effect.
import type { Tree } from "../../../../core/repository.js";
import type { FlowFinding } from "../../flow/findings.js";

type Place = Pick<FlowFinding, "rule" | "path" | "line" | "last">;

const WAIVER = /\bnosem(?:grep)?\b(?:[:=] ?([\w.-]+(?:, ?[\w.-]+)*))?/i;

export const UNMATCHED =
  "Its `nosemgrep:` comment has no effect, because the words after the colon are read as rule ids. To give a reason, write `nosemgrep -- REASON`.";

export const placeKey = ({ rule, path, line }: Place): string => `${path}:${line} ${rule}`;

/**
 * Returns a function that says, of each comment at a finding, whether it covers the finding's rule. A comment counts on one
 * of its lines, or alone on the line before. semgrep puts the same flaw on its argument's line.
 */
export function waiversIn(tree: Pick<Tree, "text">): (found: Place) => boolean[] {
  const files = new Map<string, string[]>();
  return ({ rule, path = "", line = 1, last = line }) => {
    const lines = files.get(path) ?? tree.text(path)?.split("\n") ?? [];
    files.set(path, lines);
    const before = lines[line - 2] ?? "";
    return [...lines.slice(line - 1, last), /^\W*nosem/i.test(before) ? before : ""].flatMap((text) => {
      const [waiver, ids] = WAIVER.exec(text) ?? [];
      return waiver ? (ids?.split(/, ?/).some((id) => id === rule || id.endsWith(`.${rule}`)) ?? true) : [];
    });
  };
}

/** The keys of the findings whose comments all name other rules. */
export function unmatchedWaivers(found: readonly Place[], tree: Pick<Tree, "text">): string[] {
  const waiversAt = waiversIn(tree);
  return found.flatMap((each) => {
    const waivers = waiversAt(each);
    return waivers.length > 0 && !waivers.includes(true) ? placeKey(each) : [];
  });
}
