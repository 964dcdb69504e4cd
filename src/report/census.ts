// The census in words: one line for each check.
import { wantsOf } from "../core/census-verdict.js";
import { type CheckName, hasTrait } from "../core/checks.js";
import type { Census, Results } from "../core/results.js";
import { checksOf } from "../core/state.js";
import { clip, count, grouped, listed } from "../core/text.js";

const MOST_REASONS = 3;
const MOST_GROUPS = 8;

export interface CensusLine {
  summary: string;
  /** The files by name, where they are tests that did not run. */
  details: string[];
}

function nounOf(check: CheckName): string {
  if (hasTrait(check, "readsTests")) return "test files";
  if (hasTrait(check, "readsManifests")) return "dependency files";
  return hasTrait(check, "readsSources") ? "source files" : "files";
}

function part(groups: Census["left_out"], what: string): string[] {
  if (groups.length === 0) return [];
  const total = groups.reduce((sum, each) => sum + each.count, 0);
  const reasons = [...new Set(groups.map(({ reason }) => clip(reason, 100)))];
  const more = reasons.length > MOST_REASONS ? [`and ${reasons.length - MOST_REASONS} more reasons`] : [];
  return [`${grouped(total)} ${what} (${[...reasons.slice(0, MOST_REASONS), ...more].join("; ")})`];
}

/** `locate` turns a path in the results into one that is right where the text is read. */
export function censusLines(results: Results, locate: (path: string) => string): CensusLine[] {
  return checksOf(results).flatMap(([check, { census, tasks }]): CensusLine[] => {
    const isTests = hasTrait(check, "readsTests");
    const wants = wantsOf(tasks);
    if (!census || census.total + wants.count === 0) return [];
    const summary = [
      `${check}: ${grouped(census.examined)} of ${count(census.total, nounOf(check))} ${isTests ? "ran" : "read"}`,
      ...part(census.left_out, "left out"),
      ...part(census.not_examined, "not examined"),
      ...(wants.count > 0
        ? [`${count(wants.count, "tests")} skipped because something is missing here (${listed(wants.missing, 3)})`]
        : []),
    ].join("; ");
    const named = isTests ? [...census.not_examined, ...census.left_out].slice(0, MOST_GROUPS) : [];
    const details = named.map(({ reason, count: all, paths }) => {
      const first = paths.slice(0, 3).map(locate);
      return `${listed([...first, ...(all > first.length ? [`${grouped(all - first.length)} more`] : [])])}: ${reason}`;
    });
    return [{ summary, details }];
  });
}
