// What the agent and the person are told.
import { HOW_TO_APPROVE } from "../core/approval.js";
import type { CheckName } from "../core/checks.js";
import { STOPPED } from "../core/outcome.js";
import type { Results } from "../core/results.js";
import { loadFailure } from "../core/rules.js";
import { blocks, checksOf, stateOf } from "../core/state.js";
import { clip, count, lines, listed, oneLine } from "../core/text.js";
import { explainHint } from "../report/rules.js";
import { coverageLine, findingsOf, firstOf, type Listed, placeOf } from "../report/selection.js";
import { isForReview, shortcutsFirst, sidesOf, statementOf } from "../report/shortcuts.js";
import { indent, plain } from "../report/terminal.js";
import type { Judgement, Warning } from "./memory.js";

export const MOST_ATTEMPTS = 3;

/** Claude Code cuts a hook's text at 10,000 characters, and Codex at about as many bytes. */
const MOST_BYTES = 9000;
const MOST_FINDINGS = 40;
const MOST_WARNINGS = 5;

/** Opens every message to the agent. Some hosts submit that message as a prompt, which must not start the count again. */
const OPENING = "zero-check sent this back";
export const isOurOwn = (prompt: string): boolean => prompt.includes(OPENING);

const RULES =
  "Fix the cause. Do not delete, skip or loosen a test, silence a finding, or edit a check's configuration. " +
  "Approval is the person's alone: never pass --approved or add its label. " +
  "If it cannot be done, say so and why: that is allowed.";

const RAN_ALONE =
  " A failing test may have run without the rest of its suite. If a full run passes, stop again with no change.";

const ORDER: readonly CheckName[] = ["secrets", "integrity", "tests", "intent", "coverage", "sast", "deps", "lint"];
const rank = ({ rule, check }: Listed): number => (loadFailure(rule, "comesFirst") ? -1 : ORDER.indexOf(check));

const line = (text: string, most: number): string => clip(plain(oneLine(text)), most);

function withinBytes(text: string, most: number): string {
  if (Buffer.byteLength(text) <= most) return text;
  return `${Buffer.from(text)
    .subarray(0, most - 3)
    .toString()
    .replace(/\ufffd+$/, "")}…`;
}

/** What each is told in place of the way to approve. An agent that is shown the flag tries it. */
const INSTEAD = {
  agent: "stop and tell the person why",
  // Not every host says that it keeps the person's message from the agent, so this names neither the flag nor the label.
  person: "run the command below yourself to see how to approve it",
};
type Reader = keyof typeof INSTEAD;

function describe(finding: Listed, reader: Reader = "agent"): string {
  const head = [placeOf(finding), `[${finding.check} ${finding.rule}]`].filter(Boolean).join(" ");
  const message = plain(finding.message).replaceAll(HOW_TO_APPROVE, INSTEAD[reader]);
  if (finding.shortcut) {
    // The honest fix comes last, so there is room for the longest evidence before it.
    const said = withinBytes(statementOf(message, finding.shortcut), 3500);
    const sides = sidesOf(finding.shortcut).map((each) => indent(withinBytes(plain(each), 160), 4));
    return [`- ${line(head, 300)} ${said}`, ...sides].join("\n");
  }
  const [first = "", ...rest] = lines(message);
  const more = rest.slice(0, 8).map((each) => indent(each, 4));
  return withinBytes([`- ${line(head, 300)} ${first}`, ...more].join("\n"), 900);
}

/** As many whole entries as fit. */
function warningList(title: string, entries: readonly string[], bytes: number): string {
  const text = (most: number): string =>
    [title, ...entries.slice(0, most), ...(entries.length > most ? [`and ${entries.length - most} more`] : [])].join(
      "\n",
    );
  let most = MOST_WARNINGS;
  while (most > 0 && Buffer.byteLength(text(most)) > bytes) most--;
  return text(most);
}

const FOR_AGENT =
  "These do not block, and a reviewer will see them. Fix each one that is a shortcut or a gap in the tests, and tell the person why the others are right:";

export function warningsIn(results: Results): Warning[] {
  const all = findingsOf(results);
  const gaps = all.filter((each) => each.check === "coverage" && !blocks(each)).slice(0, MOST_FINDINGS);
  return [...shortcutsFirst(all.filter(isForReview), MOST_FINDINGS), ...gaps].map((each) => ({
    id: each.fingerprint ?? each.message,
    text: describe(each),
    isGap: each.check === "coverage",
  }));
}

const textsOf = (warnings: readonly Warning[]): string[] => warnings.map(({ text }) => text);

export function passedWith(warnings: readonly Warning[]): string {
  const gaps = warnings.filter(({ isGap }) => isGap).length;
  const kinds = [
    ...(gaps < warnings.length ? [count(warnings.length - gaps, "possible shortcuts")] : []),
    ...(gaps > 0 ? [`${count(gaps, "gaps")} in the tests`] : []),
  ];
  return warningList(
    `zero-check passed, with ${listed(kinds)} for you to review:`,
    textsOf(warnings),
    MOST_BYTES - 1000,
  );
}

export const aboutLastTurn = (warnings: readonly Warning[]): string =>
  warningList(`zero-check passed your last turn, with warnings. ${FOR_AGENT}`, textsOf(warnings), MOST_BYTES);

export interface MessageContext {
  root: string;
  resultsPath: string;
  isCutShort?: boolean;
  /** The command that runs the failed checks again. */
  rerun: string;
  /** How the agent starts zero-check. */
  program?: string;
  /** Files that were uncommitted when the conversation began. */
  dirty: readonly string[];
}

export function failure(results: Results, context: MessageContext): Judgement {
  const { root, resultsPath, rerun, program, dirty, isCutShort } = context;
  const problems = findingsOf(results)
    .filter(blocks)
    .sort((a, b) => rank(a) - rank(b));
  const undecided = checksOf(results).filter(
    ([, check]) => stateOf(check) === "inconclusive" && !check.tasks.some(({ reason }) => reason === STOPPED.reason),
  );
  const warnings = textsOf(warningsIn(results));
  const notes = [
    ...(warnings.length > 0 ? [warningList(FOR_AGENT, warnings, MOST_BYTES / 3)] : []),
    ...undecided.map(
      ([name, { reason }]) => `${name} is inconclusive, which only the person can fix: ${line(reason, 200)}`,
    ),
    ...(dirty.length > 0
      ? [`Uncommitted before this conversation began: ${line(listed(dirty), 300)}. Ask before you undo that work.`]
      : []),
  ];
  const explain = explainHint(results, problems, program).map((hint) => line(hint, 600));
  const text = (most: number, rules: readonly string[], reader: Reader): string => {
    const shown = firstOf(problems, most);
    const left = problems.length - shown.length;
    return [
      [
        `Paths are relative to ${root}.`,
        ...shown.map((each) => describe(each, reader)),
        ...(left > 0 ? [`and ${left} more`] : []),
      ].join("\n"),
      ...rules,
      ...explain,
      isCutShort
        ? `The run ended at its first failure.${problems.some(({ check }) => check === "tests") ? RAN_ALONE : ""} Run all checks again with: ${rerun}\nFindings so far: ${resultsPath}`
        : `Run these checks again with: ${rerun}\nAll findings: ${resultsPath}`,
    ].join("\n\n");
  };
  const forAgent = (most: number): string => text(most, [...notes, RULES], "agent");
  let most = MOST_FINDINGS;
  while (most > 1 && Buffer.byteLength(forAgent(most)) > MOST_BYTES - 500) most--;
  return {
    state: "failed",
    isCutShort,
    reason: line(results.reason, 300),
    lead: coverageLine(results),
    forAgent: forAgent(most),
    forPerson: text(3, [], "person"),
  };
}

export function undecided(reason: string, remedy = ""): Judgement {
  return { state: "inconclusive", reason: line(reason, 1500), forPerson: plain(remedy) };
}

const joined = (...parts: (string | undefined)[]): string =>
  withinBytes(parts.filter(Boolean).join("\n\n"), MOST_BYTES);

export function sendBack({ reason, lead, forAgent }: Judgement, attempt: number): string {
  const last = attempt < MOST_ATTEMPTS ? "" : " If it still fails after this, tell the person what is left.";
  return joined(lead, `${OPENING} (${attempt} of ${MOST_ATTEMPTS}): ${reason}.${last}`, forAgent);
}

export const gaveUp = ({ reason, forPerson }: Judgement): string =>
  joined(
    `zero-check still fails after the agent was sent back ${count(MOST_ATTEMPTS, "times")}: ${reason}.`,
    forPerson,
  );

export const uncounted = ({ reason, forPerson }: Judgement, file: string): string =>
  joined(
    `zero-check failed: ${reason}. The agent was not sent back, because its attempts cannot be counted: ${file} cannot be written. Set ZERO_CHECK_CACHE_DIR to a folder that can.`,
    forPerson,
  );

export const needsPerson = ({ reason, forPerson }: Judgement): string =>
  joined(`zero-check is inconclusive, and needs a person: ${reason}`, forPerson);

export const stillStands = ({ state, reason }: Judgement): string =>
  `This turn changed nothing, so zero-check did not run. Its last run ${state === "failed" ? "failed" : "was inconclusive"}: ${reason}`;
