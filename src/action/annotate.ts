import { error, warning } from "@actions/core";
import { join } from "../core/paths.js";
import type { Results } from "../core/results.js";
import { blocks, overallState } from "../core/state.js";
import { clip, grouped, oneLine } from "../core/text.js";
import { explainLine, ruleOf } from "../report/rules.js";
import { findingsOf, firstOf, type Listed, placeOf, taskName, tasksOf } from "../report/selection.js";
import { isForReview, shortcutsFirst } from "../report/shortcuts.js";
import { plain } from "../report/terminal.js";

/** A runner keeps ten annotations of each level from one step, and cuts a message at 4,096 characters. */
const PER_LEVEL = 10;

function safe(text: string): string {
  // act and Gitea's runner, which is built on it, take the last "::" of a line for the start of the message.
  return clip(plain(process.env.ACT === "true" ? text.replace(/:(?=:)/g, ": ") : text), 4000);
}

/** The verdict goes first, so that it is never the one that is dropped. */
export function annotate(results: Results, prefix: string): void {
  const findings = findingsOf(results);
  const problems = findings.filter(blocks);
  const unfinished = tasksOf(results, "inconclusive").slice(0, problems.length > 0 ? 3 : PER_LEVEL - 1);
  const shown = firstOf(problems, PER_LEVEL - 1 - unfinished.length);

  const state = overallState(results);
  if (state !== "passed") {
    const left = problems.length - shown.length;
    const rest = left > 0 ? `. ${grouped(left)} more in results.json` : "";
    const remedy = unfinished.length === 0 && results.remedy ? `\n${results.remedy}` : "";
    error(safe(`zero-check ${state}: ${results.reason}${rest}${remedy}`), { title: `zero-check ${state}` });
  }
  for (const finding of shown) annotateFinding(error, finding, results, prefix);
  for (const task of unfinished) {
    error(safe(`${taskName(task)}: ${task.reason}\n${task.remedy}`), { title: `${task.check} is inconclusive` });
  }
  const forReview = shortcutsFirst(findings.filter(isForReview), PER_LEVEL);
  const others = findings.filter((each) => !blocks(each) && !isForReview(each));
  for (const finding of [...forReview, ...firstOf(others, PER_LEVEL - forReview.length)])
    annotateFinding(warning, finding, results, prefix);
}

function annotateFinding(level: typeof error, finding: Listed, results: Results, prefix: string): void {
  const file = finding.path && join(prefix, finding.path);
  // Gitea keeps no annotations, so the place is in the text as well.
  const place = placeOf({ path: file, line: finding.line });
  const rule = ruleOf(results, finding);
  const about = rule ? `\nAbout this rule: ${clip(rule.url ?? explainLine(rule), 400)}` : "";
  level(safe(clip(place ? `${place}: ${finding.message}` : finding.message, 3500) + about), {
    title: clip(oneLine(plain(`${finding.check}: ${finding.tool} ${finding.rule}`)), 200),
    file: file && plain(file),
    startLine: finding.line,
  });
}
