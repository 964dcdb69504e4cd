import type { Finding, Results } from "../core/results.js";
import { blocks, checksOf, overallState, stateOf } from "../core/state.js";
import type { State } from "../core/statuses.js";
import { clip, count, grouped, lines, listed, oneLine, printable } from "../core/text.js";
import { totalExamined } from "../core/verdict.js";
import { censusLines } from "./census.js";
import {
  adviceFor,
  findingsOf,
  firstOf,
  hiddenSkips,
  type Listed,
  oldFindingsHint,
  placeOf,
  reuseOf,
  taskName,
  tasksOf,
} from "./selection.js";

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
const ZERO_WIDTH = "\u200b";

/**
 * Someone else's text, as text. Entities stop Markdown and HTML. Mentions, references, links and emoji are found after
 * the entities are decoded, so those are broken with a character that does not show.
 */
function text(raw: string, most = 300): string {
  return escaped(clip(oneLine(printable(raw)), most));
}

function escaped(line: string): string {
  return line
    .replace(/@(?=[\w"])|\[(?=\[)|[#!](?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH}`)
    .replace(/[&<>[\]\\`*_~|$]|^[-+#=]|(?<=^\d+)[.)]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * The same, but what is between backticks stays code. Nothing takes effect there, so it needs no hidden character and
 * can be copied. A bar would end a table's cell even in code.
 */
function prose(raw: string, most = 600): string {
  return clip(oneLine(printable(raw)), most)
    .split(/(?<!`)(`[^`|]+`)(?!`)/)
    .map((part, at) => (at % 2 === 1 ? part : escaped(part)))
    .join("");
}

function fenced(raw: string, language = "text"): string {
  const body = printable(raw);
  const fence = "`".repeat(Math.max(2, ...(body.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

const folded = (summary: string, body: string): string =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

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
      firstOf(some, most).map((each) => findingLine(each, options)),
      some.length,
    );

  const [problems, warnings] = [findings.filter(blocks), findings.filter((finding) => !blocks(finding))];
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
    `**${prose(results.reason)}**`,
    table(results),
    notes("Census", censusLines(results, options.locate), ({ summary, details }) =>
      [prose(summary, 1000), ...details.slice(0, most).map((each) => `  - ${prose(each)}`)].join("\n"),
    ),
    results.base?.note && !results.checks.integrity && prose(results.base.note),
    problems.length > 0 && `**${count(problems.length, "problems")}**\n\n${described(problems)}`,
    warnings.length > 0 && folded(count(warnings.length, "warnings"), described(warnings)),
    notes("Inconclusive", unfinished, (task) => `${task.check}, ${text(taskName(task))}: ${prose(task.reason)}`),
    outputs.length > 0 && folded("What the tools printed", fenced(outputs.join("\n\n"))),
    notes("Skipped", hiddenSkips(results), (task) => `${task.check}, ${text(taskName(task))}: ${prose(task.reason)}`),
    notes("Unchecked", results.unchecked, ({ path, reason }) => `${text(options.locate(path))}: ${prose(reason)}`),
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

const PASTED = /^(?:\[\[(?:census|tests)\.|\[projects\.|services:$)/m;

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

function findingLine(finding: Listed, options: MarkdownOptions): string {
  const place = text(placeOf({ ...finding, path: finding.path && options.locate(finding.path) }));
  const link = options.linkTo(finding);
  const where = place && (link ? `[${place}](${link}) ` : `${place} `);
  const said = lines(finding.message.split(PASTED)[0]?.trim() ?? "");
  // The line before an entry says what it is for.
  const note = PASTED.test(finding.message) && said.length > 1 ? ` ${prose(said.pop() ?? "")}` : "";
  const start = `${where}**${finding.check}** ${text(finding.rule, 80)}: ${prose(said.slice(0, 3).join(" "), 300)}`;
  return remedyItem(finding.message, start + note);
}
