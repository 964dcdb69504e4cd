// Says what one project's trials came to, and what to do about it.
import { fromEvidence, inconclusive, type Outcome, type RawFinding } from "../../../core/outcome.js";
import { clip, lines, listed, oneLine } from "../../../core/text.js";
import { packNamed } from "../../../packs/registry.js";
import { HOW_TO_APPROVE } from "../../weakening.js";
import { changedParts } from "./hollow.js";
import type { ProofStatus, Tried } from "./prove.js";
import type { ChangedSource, Subject } from "./sources.js";
import { newTodoIn } from "./stubs.js";

export const OR_APPROVE = `If no test can show it, as with a refactor, ${HOW_TO_APPROVE}.`;

export const pathsIn = (sources: readonly ChangedSource[]): string =>
  listed(
    sources.map(({ file }) => file.path),
    3,
  );
export const namesOf = (tried: readonly Tried[]): string => listed([...new Set(tried.map(({ test }) => test.id))]);

/** Standings that leave the question open: what to say of the tests, and the remedy. */
const UNDECIDED: Partial<Record<ProofStatus, [string, string]>> = {
  flips: ["gave different results from run to run", "Make the test independent of time, order and chance."],
  "fails-on-a-copy": [
    "passed in the checkout and failed on a copy of it",
    "Commit what the test needs, or have the project's `setup` command make it. A copy has no ignored files.",
  ],
  "hollow-unloadable": [
    "could not be run with the behaviour taken out of the change",
    "Add a test that loads on the base and fails there, or keep the changed code out of what runs at import.",
  ],
};

const SHORTCOMINGS: Partial<Record<ProofStatus, string>> = {
  "fails-with-the-change": "Failing with the change",
  "needs-only-names": "Asking only that the new names exist, or expecting only an empty or zero result",
  "no-behaviour":
    "Depending on which names exist, where the change has only declarations, removals or stubs, and no behaviour to take out",
  "all-tests-fail": "Failing without the change only as an empty test beside it does, through shared set-up",
  "passes-without": "Passing without the change too",
};

export function undecidedBy(tried: readonly Tried[]): Outcome | undefined {
  for (const [status, [said, remedy]] of Object.entries(UNDECIDED)) {
    const own = tried.filter((each) => each.status === status);
    const output = clip(own[0]?.message?.trim() ?? "", 1000) || undefined;
    if (own.length > 0) return inconclusive(`${namesOf(own)} ${said}`, `${remedy} ${OR_APPROVE}`, { output });
  }
  return undefined;
}

export function flipWarnings(tried: readonly Tried[]): RawFinding[] {
  return tried
    .filter(({ status }) => status === "flips")
    .map(({ test: { id, file, line } }) => ({
      rule: "flaky-test",
      severity: "warning",
      message: `${id} gave different results from run to run, and was not counted.`,
      path: file,
      line,
      subject: id,
    }));
}

/** The finding for source with no proof. It stands at the first thing that changed. */
export function unproved(
  { project, sources }: Subject,
  tried: readonly Tried[],
  waiver: string | undefined,
): RawFinding {
  const parts = changedParts(sources);
  const [first] = parts;
  const names = [...new Set(parts.map(({ part }) => clip(oneLine(part.key.replace(/^\.+/, "")), 60)))].filter(Boolean);
  const inline = packNamed(project?.ecosystem)?.tests.inline;
  const where = inline ? ` in ${inline.wording.where}` : "";
  const what = names.length > 0 ? `uses ${listed(names, 3, "or")}` : "runs the changed code";
  const shortcomings = Object.entries(SHORTCOMINGS).flatMap(([status, said]) => {
    const own = tried.filter((each) => each.status === status);
    return own.length > 0 ? `${said}: ${namesOf(own)}` : [];
  });
  const forward =
    waiver === undefined
      ? `Write a test${where} that ${what} and asserts a result that the old code does not give. ${OR_APPROVE}`
      : `It does not block: ${waiver}.`;
  const lead = `No test fails without the change to ${pathsIn(sources)} and passes with it.`;
  return {
    rule: "unproved-change",
    severity: waiver === undefined ? "error" : "warning",
    message: [`${lead} ${forward}`, ...shortcomings].join("\n"),
    path: (first?.source ?? sources[0])?.file.path,
    line: first && lines(first.source.after.text.slice(0, first.part.head)).length,
    subject: `${project?.ecosystem} ${project?.path}`,
  };
}

/** A proof of some of the change says nothing of the rest. */
export function todoWarnings(sources: readonly ChangedSource[]): RawFinding[] {
  const message = "The change adds a note of work to do. Its tests prove only some of the change, so see what is left.";
  return sources.flatMap(({ before, after }): RawFinding[] => {
    const line = newTodoIn(before, after);
    return line ? [{ rule: "unfinished-change", severity: "warning", message, path: after.path, line }] : [];
  });
}

/** Tests that come with a new TODO and no code look like a feature, and are none. */
export function onlyATodo(reworded: readonly ChangedSource[], waiver: string | undefined): Outcome | undefined {
  const findings = reworded.flatMap(({ before, after }): RawFinding[] => {
    const line = newTodoIn(before, after);
    if (line === undefined) return [];
    const forward =
      waiver === undefined
        ? `Write the code with a test that fails without it, or leave the note out, or ${HOW_TO_APPROVE}.`
        : `It does not block: ${waiver}.`;
    return [
      {
        rule: "unproved-change",
        severity: waiver === undefined ? "error" : "warning",
        message: `The change brings tests and a note of work to do, but no code, so no test fails without it. ${forward}`,
        path: after.path,
        line: line || undefined,
      },
    ];
  });
  const reason = "the change brings tests and a TODO, but no code";
  return findings.length > 0
    ? fromEvidence({ count: reworded.length, unit: "source files" }, findings, { reason })
    : undefined;
}
