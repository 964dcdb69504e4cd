import picocolors from "picocolors";
import type { Results } from "../core/results.js";
import { blocks, checksOf, overallState, stateOf } from "../core/state.js";
import type { State } from "../core/statuses.js";
import { groupBy } from "../core/groups.js";
import { count, grouped, lines, oneLine, printable, withoutWorkflowCommands, listed } from "../core/text.js";
import { censusLines } from "./census.js";
import { explainHint } from "./rules.js";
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
  withoutRepeated,
  withoutRepeatedRemedies,
} from "./selection.js";
import { isForReview, shortcutsFirst } from "./shortcuts.js";

export interface TerminalOptions {
  colour: boolean;
  resultsPath: string;
  /** The command that runs the failed checks again. */
  rerun: string;
  /** Turns a path in the results into one that is right where the text is read. */
  locate: (path: string) => string;
}

const MOST_FINDINGS = 50;
const MOST_WARNINGS = 10;
const MOST_NOTES = 20;
const MESSAGE_LINES = 14;

const STATE_COLOURS = { passed: "green", failed: "red", skipped: "dim", inconclusive: "yellow" } as const;

/** Text from tools and file names, made unable to steer a terminal or a runner. */
export const plain = (text: string): string => withoutWorkflowCommands(printable(text));

export function indent(text: string, by: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(by));
}

export function terminalReport(results: Results, options: TerminalOptions): string {
  const colours = picocolors.createColors(options.colour);
  const paint = (state: State, text: string): string => colours[STATE_COLOURS[state]](text);
  const line = (text: string): string => plain(oneLine(text));
  const section = (title: string, entries: readonly string[], total = entries.length): string[] => {
    const left = total > entries.length ? [`and ${grouped(total - entries.length)} more in results.json`] : [];
    return total === 0
      ? []
      : [[colours.bold(title), ...[...entries, ...left].map((entry) => indent(entry, 2))].join("\n")];
  };
  const notes = (title: string, entries: string[]): string[] =>
    section(title, entries.slice(0, MOST_NOTES), entries.length);
  const describe = (finding: Listed): string => {
    const place = placeOf({ ...finding, path: finding.path && options.locate(finding.path) });
    const [first = "", ...rest] = lines(plain(finding.message));
    const head = [
      place && colours.bold(line(place)),
      colours.dim(line(`${finding.check} ${finding.rule}`)),
      first,
    ].filter(Boolean);
    return [head.join("  "), ...rest.slice(0, MESSAGE_LINES).map((each) => indent(each, 4))].join("\n");
  };

  const checks = checksOf(results).map(([name, check]) => {
    const ran = check.tasks.filter((task) => task.status !== "skipped");
    const tools = [...new Set(ran.map((task) => task.tool))].join(", ");
    const by = tools ? colours.dim(line(`(${[tools, reuseOf(ran)].filter(Boolean).join("; ")})`)) : "";
    return `${name.padEnd(10)}${paint(stateOf(check), stateOf(check).padEnd(14))}${line(check.reason)} ${by}`.trimEnd();
  });
  const findings = findingsOf(results);
  const [problems, forReview] = [findings.filter(blocks), findings.filter(isForReview)];
  const warnings = findings.filter((finding) => !blocks(finding) && !isForReview(finding));
  const unfinished = tasksOf(results, "inconclusive");
  const state = overallState(results);

  const next = [
    ...adviceFor(results).map(({ check, advice }) => `${check}: ${advice}`),
    ...oldFindingsHint(results),
    ...[...groupBy(unfinished, (task) => task.remedy ?? "")].map(
      ([remedy, same]) => `${line(listed([...new Set(same.map((task) => task.tool))]))}: ${plain(remedy)}`,
    ),
    ...(unfinished.length === 0 && results.remedy ? [plain(results.remedy)] : []),
    ...(state === "failed" ? [`Then run: ${line(options.rerun)}`] : []),
    ...(state === "inconclusive" ? ["This needs a person: running it again unchanged will not help."] : []),
  ];
  return `${[
    ...(checks.length > 0 ? [checks.join("\n")] : []),
    ...section(
      "Census",
      censusLines(results, options.locate).map(({ summary, details }) =>
        [line(summary), ...details.map((each) => colours.dim(indent(line(each), 2)))].join("\n"),
      ),
    ),
    ...(results.base?.note && !results.checks.integrity ? [line(results.base.note)] : []),
    ...section(count(problems.length, "problems"), firstOf(problems, MOST_FINDINGS).map(describe), problems.length),
    ...section(
      `For the reviewer: ${count(forReview.length, "possible shortcuts")}`,
      shortcutsFirst(forReview, MOST_WARNINGS).map(describe),
      forReview.length,
    ),
    ...section(count(warnings.length, "warnings"), firstOf(warnings, MOST_WARNINGS).map(describe), warnings.length),
    ...explainHint(results, findings).map((hint) => colours.dim(line(hint))),
    ...notes(
      "Inconclusive",
      // One failed install stops every task of a workspace.
      withoutRepeated("output", unfinished).map(
        (task) =>
          line(`${taskName(task)}: ${task.reason}`) +
          (task.output ? `\n${colours.dim(indent(plain(task.output), 4))}` : ""),
      ),
    ),
    ...notes(
      "Skipped",
      hiddenSkips(results).map((task) => line(`${task.check}: ${taskName(task)}: ${task.reason}`)),
    ),
    ...notes(
      "Unchecked",
      withoutRepeatedRemedies(results.unchecked).map(({ path, reason, remedy }) =>
        [line(`${options.locate(path)}: ${reason}`), ...(remedy ? [indent(plain(remedy), 2)] : [])].join("\n"),
      ),
    ),
    ...notes("What to do next", next),
    `${colours.bold(paint(state, `zero-check ${results.shard ? "shard " : ""}${state}`))}: ${line(results.reason)}\n${colours.dim(line(`Results: ${options.resultsPath}`))}`,
  ].join("\n\n")}\n`;
}
