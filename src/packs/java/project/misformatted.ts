// What a formatter that leaves no report says as it fails.
import type { RawFinding } from "../../../core/outcome.js";
import { count, lines } from "../../../core/text.js";
import type { Placer } from "./lint-reports.js";

/** What one of Spotless's steps objects to and cannot fix. */
const LINT = /^([^:]{1,1000}):(?:L(\d{1,9})(?:-\d{1,9})?|LINE_UNDEFINED) (.+)/;
const HUNK = /^@@ -([1-9]\d{0,8})/;
/** Spotless names only the first files of many. */
const UNNAMED = /^Violations also present in (\d{1,9}) other files/;

/** The message names each file on a line of its own. Spotless shows a diff below the first few. */
export function misformatted(linter: string, message: string, advice: string, place: Placer): RawFinding[] {
  const all = lines(message).map((line) => line.trim().replace(/^\* /, ""));
  const common = { rule: linter.toLowerCase(), severity: "error" } as const;
  const found: RawFinding[] = [];
  const named = new Set<string>();
  let unnamed = 0;
  all.forEach((each, at) => {
    unnamed += Number(UNNAMED.exec(each)?.[1] ?? 0);
    const [, file = each, linted, said] = LINT.exec(each) ?? [];
    const path = /\.\w{1,20}$/.test(file) ? place(file) : undefined;
    if (!path || (!said && named.has(path))) return;
    const line = Number(linted ?? HUNK.exec(all[at + 1] ?? "")?.[1]) || undefined;
    if (said) {
      found.push({ ...common, path, line, message: `${linter}: ${said}` });
      return;
    }
    named.add(path);
    if (unnamed > 0) unnamed--;
    // Whether it has a line depends on the files before it, so the line cannot say whether the base had it.
    const unformatted = `It is not formatted as ${linter} is set up to.${advice}`;
    found.push({ ...common, path, line, subject: "its format", message: unformatted });
  });
  // Or a new one would pass under `fail-on: new`, behind the old ones.
  const rest = `${linter} found ${count(unnamed, "files")} more to format, and does not name them.${advice}`;
  return unnamed > 0 ? [...found, { ...common, message: rest }] : found;
}
