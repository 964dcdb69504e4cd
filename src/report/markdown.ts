import type { Finding, Results } from "../core/results.js";
import { blocks, checksOf, overallState, stateOf } from "../core/state.js";
import type { State } from "../core/statuses.js";
import { clip, count, grouped, lines, listed } from "../core/text.js";
import { totalExamined } from "../core/verdict.js";
import { censusLines } from "./census.js";
import { ruleName, unlinkedRules } from "./markdown-rules.js";
import { codeLines, fenced, folded, prose, text } from "./markdown-text.js";
import {
  adviceFor,
  coverageLine,
  findingsOf,
  firstOf,
  hiddenSkips,
  type Listed,
  oldFindingsHint,
  placeOf,
  reuseOf,
  taskName,
  tasksOf,
  withoutRepeatedRemedies,
} from "./selection.js";
import { isForReview, type Shortcut, shortcutsFirst, statementOf } from "./shortcuts.js";

export interface MarkdownOptions {
  title: string;
  /** The command that reproduces the run. */
  reproduce?: string;
  /** The page that shows a file's line. */
  linkTo: (place: Pick<Finding, "path" | "line">) => string | undefined;
  /** Turns a path in the results into one from the top of the repository. */
  locate: (path: string) => string;
  commit?: string;
  runUrl?: string;
  /** The longest that a list may be, and the most bytes that the whole may take. */
  most: { entries: number; bytes: number };
}

const ICONS: Record<State, string> = { passed: "✅", failed: "❌", skipped: "➖", inconclusive: "⚠️" };
/** What a reader takes in at a glance. The rest of a list is folded. */
const UNFOLDED = 10;

/** The job summary and the pull-request comment. Lists are shortened until the whole fits. */
export function markdownReport(results: Results, options: MarkdownOptions): string {
  const findings = findingsOf(results);
  for (let entries = options.most.entries; ; entries = Math.floor(entries / 2)) {
    const report = render(results, findings, options, entries);
    if (Buffer.byteLength(report) <= options.most.bytes || entries === 0) return report;
  }
}

function render(results: Results, findings: readonly Listed[], options: MarkdownOptions, most: number): string {
  const state = overallState(results);
  const list = (shown: readonly string[], total: number): string => {
    const bullets = shown.map((entry) => `- ${entry}`);
    const rest = bullets.slice(UNFOLDED);
    return [
      bullets.slice(0, UNFOLDED).join("\n"),
      rest.length > 0 ? folded(`The next ${rest.length}`, rest.join("\n")) : "",
      total > shown.length ? `${grouped(total - shown.length)} more in results.json.` : "",
    ]
      .filter(Boolean)
      .join("\n\n");
  };
  const notes = <T>(title: string, all: readonly T[], word: (each: T) => string): string =>
    all.length === 0 ? "" : `**${title}**\n\n${list(all.slice(0, most).map(word), all.length)}`;
  const described = (some: readonly Listed[]): string =>
    list(
      firstOf(some, most).map((each) => findingLine(each, ruleName(results, each), options)),
      some.length,
    );

  const problems = findings.filter(blocks);
  const warnings = findings.filter((finding) => !blocks(finding) && !isForReview(finding));
  const unfinished = tasksOf(results, "inconclusive");
  const outputs = unfinished
    .flatMap((task) => (task.output ? `${taskName(task)}:\n${clip(task.output, 1000)}` : []))
    .slice(0, Math.min(5, most));
  const remedies = new Set(unfinished.length > 0 ? unfinished.map((task) => task.remedy) : [results.remedy]);
  const next = [
    ...adviceFor(results).map(({ check, advice }) => `${check}: ${advice}`),
    ...oldFindingsHint(results),
    ...[...remedies].flatMap((each) => each ?? []),
  ];
  const footer = [
    options.commit && `Commit ${options.commit.slice(0, 7)}`,
    options.runUrl && `[log and results.json](${options.runUrl})`,
  ];

  return `${[
    `### ${ICONS[state]} ${text(options.title)}: ${state}`,
    coverageLine(results),
    `**${prose(results.reason)}**`,
    table(results),
    notes("Census", censusLines(results, options.locate), ({ summary, details }) =>
      [prose(summary, 1000), ...details.slice(0, most).map((each) => `  - ${prose(each)}`)].join("\n"),
    ),
    results.base?.note && !results.checks.integrity && prose(results.base.note),
    problems.length > 0 && `**${count(problems.length, "problems")}**\n\n${described(problems)}`,
    reviewList(results, findings.filter(isForReview), options, most),
    warnings.length > 0 && folded(count(warnings.length, "warnings"), described(warnings)),
    unlinkedRules(results, findings, Math.min(most, UNFOLDED)),
    notes("Inconclusive", unfinished, (task) => `${task.check}, ${text(taskName(task))}: ${prose(task.reason)}`),
    outputs.length > 0 && folded("What the tools printed", fenced(outputs.join("\n\n"))),
    notes("Skipped", hiddenSkips(results), (task) => `${task.check}, ${text(taskName(task))}: ${prose(task.reason)}`),
    notes("Unchecked", withoutRepeatedRemedies(results.unchecked), ({ path, reason, remedy }) =>
      [`${text(options.locate(path))}: ${prose(reason)}`, ...(remedy ? [remedyItem(remedy)] : [])].join(". "),
    ),
    notes("What to do next", next, (each) => remedyItem(each)),
    options.reproduce && `To reproduce it locally:\n\n${fenced(clip(options.reproduce, 2000), "sh")}`,
    footer.some(Boolean) && `<sub>${footer.filter(Boolean).join(" · ")}</sub>`,
  ]
    .filter(Boolean)
    .join("\n\n")}\n`;
}

/** A remedy may end in lines of TOML or YAML, which must stay as they are to be pasted. */
function remedyItem(remedy: string, before = prose(remedy.split(PASTED)[0] ?? "")): string {
  const at = remedy.search(PASTED);
  if (at < 0) return before;
  return `${before}\n\n${fenced(remedy.slice(at), remedy[at] === "[" ? "toml" : "yaml").replace(/^/gm, "  ")}`;
}

const PASTED = /^(?:\[\[(?:census\.|tests\.|commands\]\]$)|\[projects\.|services:$)/m;

function table(results: Results): string {
  const rows = checksOf(results).map(([name, check]) => {
    const tools = [...new Set(check.tasks.filter((task) => task.status !== "skipped").map((task) => task.tool))];
    const examined = totalExamined(check.tasks).map((each) => count(each.count, each.unit));
    const state = stateOf(check);
    return `| ${name} | ${ICONS[state]} ${state} | ${text(listed(examined)) || "nothing"} | ${text([listed(tools), reuseOf(check.tasks)].filter(Boolean).join("; "))} | ${prose(check.reason)} |`;
  });
  return rows.length === 0
    ? ""
    : ["| Check | Result | Examined | Tools | Detail |", "| --- | --- | --- | --- | --- |", ...rows].join("\n");
}

function reviewList(results: Results, all: readonly Shortcut[], options: MarkdownOptions, most: number): string {
  if (all.length === 0) return "";
  const rows = shortcutsFirst(all, most).map((each) => {
    const { what, old, new: now } = each.shortcut;
    return `| ${linkedPlace(each, options)}${prose(what, 400)} (${ruleName(results, each)}) | ${codeLines(old)} | ${codeLines(now)} |`;
  });
  const tableOf = (some: readonly string[]): string =>
    ["| What the change does | Old | New |", "| --- | --- | --- |", ...some].join("\n");
  return [
    `**For the reviewer: ${count(all.length, "possible shortcuts")}**`,
    rows.length > 0 && tableOf(rows.slice(0, UNFOLDED)),
    rows.length > UNFOLDED && folded(`The next ${rows.length - UNFOLDED}`, tableOf(rows.slice(UNFOLDED))),
    all.length > rows.length && `${grouped(all.length - rows.length)} more in results.json.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** With a space after it, unless it is empty. */
function linkedPlace(finding: Listed, options: MarkdownOptions): string {
  const place = text(placeOf({ ...finding, path: finding.path && options.locate(finding.path) }));
  const link = options.linkTo(finding);
  return place && (link ? `[${place}](${link}) ` : `${place} `);
}

function findingLine(finding: Listed, rule: string, options: MarkdownOptions): string {
  const head = `${linkedPlace(finding, options)}**${finding.check}** ${rule}: `;
  if (finding.shortcut) {
    const { old, new: now } = finding.shortcut;
    const sides = [old && `  - Old: ${codeLines(old)}`, now && `  - New: ${codeLines(now)}`];
    return [head + prose(statementOf(finding.message, finding.shortcut), 1500), ...sides.filter(Boolean)].join("\n");
  }
  if (finding.rule === "mutant-survived") {
    const [said = "", ...diff] = lines(finding.message);
    return `${head}${prose(said, 400)}\n\n${fenced(clip(diff.join("\n"), 600), "diff").replace(/^/gm, "  ")}`;
  }
  const said = lines(finding.message.split(PASTED)[0]?.trim() ?? "");
  // The line before an entry says what it is for.
  const note = PASTED.test(finding.message) && said.length > 1 ? ` ${prose(said.pop() ?? "")}` : "";
  const start = head + prose(said.slice(0, 3).join(" "), 300);
  return remedyItem(finding.message, start + note);
}
