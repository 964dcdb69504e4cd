// What a failed task comes to, once it is known whose fault each failure is.
import type { Quarantine } from "../config/settings.js";
import { groupBy } from "../core/groups.js";
import type { Lack } from "../core/lack.js";
import { fromEvidence, inconclusive, type Outcome, type RawFinding, type TestRecord } from "../core/outcome.js";
import { blocks } from "../core/state.js";
import { fromTests } from "../core/test-outcome.js";
import { count, lastLines } from "../core/text.js";
import { bodyOf, folded, withNote } from "./fold.js";
import { entryText } from "./quarantine.js";

/** What was learnt of one blocking finding. */
export interface Triaged {
  found: RawFinding;
  test?: TestRecord;
  lack?: Lack;
  entry?: Quarantine;
  atBase?: "passes" | "fails";
  /** How it was brought to pass: without the other tests, or only without the recording of its reads. */
  passes?: "alone" | "unrecorded";
}

export const isQuarantined = ({ entry }: Triaged, { isWhole }: Outcome, today: string): boolean =>
  entry !== undefined && entry.expires >= today && isWhole === true;

/** With a base, what passes there on this machine lacks nothing, whatever its message says. */
export const isMachines = ({ lack, atBase }: Triaged): boolean => lack !== undefined && atBase !== "passes";

export function triagedOutcome(outcome: Outcome, all: readonly Triaged[], today: string): Outcome {
  const excused = all.filter((each) => isQuarantined(each, outcome, today));
  const rest = all.filter((each) => !isQuarantined(each, outcome, today));
  const [lacking, own] = [rest.filter(isMachines), rest.filter((each) => !isMachines(each))];
  const warnings = [
    ...outcome.findings.filter((found) => !blocks(found)),
    ...excused.map(({ found, entry }) => ({
      ...withNote(found, `It is in quarantine until ${entry?.expires}: ${entry?.reason}`),
      severity: "warning" as const,
    })),
  ];
  const skips = new Map(
    excused.map(({ test }) => [test, { reason: "in quarantine, and failed", isUnconditional: true }]),
  );
  const tests = outcome.tests?.map((test): TestRecord =>
    skips.has(test) ? { ...test, status: "skipped", skip: skips.get(test) } : test,
  );

  const causes = groupBy(lacking, ({ lack }) => lack?.cause);
  const stopped = [...causes].map(([cause, same]) => ({
    reason: `${same.every(({ test }) => test) ? count(same.length, "tests") : tests ? "the tests" : "it"} could not run: ${cause}`,
    remedy: same[0]?.lack?.remedy ?? "",
    output: lastLines(
      same[0]
        ? bodyOf(same[0].found)
            .split("\n", same[0].test ? 3 : undefined)
            .join("\n")
        : "",
      6,
    ),
  }));
  if (own.length === 0 && stopped[0]) {
    const [reasons, remedies] = [stopped.map((each) => each.reason), new Set(stopped.map((each) => each.remedy))];
    const more = { findings: warnings, tests, examined: outcome.examined, output: stopped[0].output };
    return inconclusive(reasons.join("; "), [...remedies].join("\n"), more);
  }

  const findings = [
    ...noted(own, today, outcome.isWhole === true),
    ...stopped.map(({ reason, remedy }): RawFinding => ({
      rule: "missing-here",
      severity: "warning",
      message: `${reason}. ${remedy}`,
    })),
    ...warnings,
  ];
  if (tests) return fromTests(tests, findings);
  return fromEvidence(
    outcome.examined ?? { count: 0, unit: "tests" },
    findings,
    outcome.examined ? {} : { reason: outcome.reason },
  );
}

function noted(own: readonly Triaged[], today: string, mayQuarantine: boolean): RawFinding[] {
  const byNote = groupBy(own, (each) => noteOn(each, today));
  return [...byNote].flatMap(([note, same]) => {
    const bySubject = new Map(same.map((each) => [each.found.subject, each]));
    return folded(same.map((each) => each.found)).map((found) => {
      const { test, entry, atBase, passes } = bySubject.get(found.subject) ?? {};
      if (!test || entry || !mayQuarantine || !(passes === "alone" || atBase === "fails"))
        return note ? withNote(found, note) : found;
      const offer = "Until it is fixed, this in .zero-check.toml lets it warn, once that is merged or approved:";
      return withNote(found, `${note} ${offer}\n${entryText(test, today)}`);
    });
  });
}

function noteOn({ lack, entry, atBase, passes }: Triaged, today: string): string {
  return [
    passes === "alone" && "It is flaky, or depends on other tests: it passed when it was run again without them.",
    passes === "unrecorded" &&
      "It failed each time that zero-check recorded its reads for the cache, and passed without that. Set `cache = false` for its project in .zero-check.toml, which applies once that is merged or approved. If it still fails then, it is flaky.",
    atBase === "fails" && "It fails at the base too.",
    lack && atBase === "passes" && "It passes at the base on this machine, so the change is the cause.",
    entry && entry.expires < today && `Its quarantine expired on ${entry.expires}.`,
    entry &&
      entry.expires >= today &&
      "Its quarantine does not apply, because the run stopped short or failed for more than that.",
  ]
    .filter(Boolean)
    .join(" ");
}
