// The outcome of the coverage check. One machine and `merge` decide it in the same way.
import {
  type CoverageFacts,
  type CoverageTally,
  type FileFacts,
  isUnknown,
  missedIn,
  type MutantFacts,
  type Obstacle,
  tallyOf,
} from "./coverage.js";
import { groupBy } from "./groups.js";
import { fromEvidence, inconclusive, type Outcome, type RawFinding, skipped, withCoverage } from "./outcome.js";
import { count, grouped, listed } from "./text.js";

export const COVERAGE_UNIT = "changed lines";
/** In a comment on a line or above it, and followed by a reason, it keeps that line from being mutated. */
export const EXCUSE = "zero-check-equivalent";

/** "38 of 41 changed lines ran; the tests caught 11 of 13 planted faults". Empty where nothing was measured. */
export function headlineOf({ lines, ran, mutants }: CoverageTally): string {
  const { tried = 0, caught = 0, not_reached: unreached = 0 } = mutants ?? {};
  return [
    lines > 0 && `${grouped(ran)} of ${count(lines, COVERAGE_UNIT)} ran`,
    tried > 0 && `the tests caught ${grouped(caught)} of ${count(tried, "planted faults")}`,
    unreached > 0 && `${count(unreached, "faults")} not reached`,
  ]
    .filter(Boolean)
    .join("; ");
}

export const coverageOutcome = (facts: CoverageFacts): Outcome => withCoverage(decided(facts), facts);

function decided(facts: CoverageFacts): Outcome {
  const { files, omitted, mutants, floor, mutationBlocks, isRequired } = facts;
  const tally = tallyOf(facts);
  const unknown = files.filter(isUnknown);
  const unreached = mutants.filter(({ fate }) => fate === "not reached");
  // A share of only some of the files says nothing of the floor.
  const isShort = floor !== undefined && unknown.length === 0 && tally.ran * 100 < floor * tally.lines;
  const findings = [
    ...files.filter((file) => !isUnknown(file)).flatMap((file) => uncovered(file, isShort)),
    ...mutants.filter(({ fate }) => fate === "survived").map((each) => survivor(each, mutationBlocks)),
  ];
  const [unmeasured, untried] = [doubts(unknown, "could not be measured"), doubts(unreached, "was not fully mutated")];
  const reason = [headlineOf(tally) + (isShort ? `, and min-coverage is ${floor}%` : "")]
    .concat([...unmeasured, ...untried].map((each) => each.reason))
    .concat(omitted.length > 0 ? `the project's coverage settings leave out ${listed(omitted, 2)}` : [])
    .filter(Boolean)
    .join("; ");

  const examined = { count: Math.max(tally.lines, tally.mutants?.tried ?? 0), unit: COVERAGE_UNIT };
  const open = [...(floor !== undefined || isRequired ? unmeasured : []), ...(mutationBlocks ? untried : [])];
  if (open.length > 0 && findings.every(({ severity }) => severity === "warning"))
    return inconclusive(reason, [...new Set(open.map(({ remedy }) => remedy))].join(" "), { findings, examined });
  if (examined.count > 0) return fromEvidence(examined, findings, { reason });
  return skipped(reason || "no line that can run has changed");
}

function doubts(all: readonly { path: string; obstacle?: Obstacle }[], what: string): Obstacle[] {
  return [...groupBy(all, ({ obstacle }) => obstacle?.reason)].map(([reason, own]) => ({
    reason: `${listed([...new Set(own.map(({ path }) => path))], 2)} ${what}: ${reason}`,
    remedy: own[0]?.obstacle?.remedy ?? "",
  }));
}

function uncovered(file: FileFacts, isBlocking: boolean): RawFinding[] {
  const missed = missedIn(file);
  const found = (line: number | undefined, message: string): RawFinding => ({
    rule: "not-covered",
    severity: isBlocking ? "error" : "warning",
    message,
    path: file.path,
    line,
    subject: "",
  });
  if (!file.isLoaded && missed.length > 0) {
    const said = `No test loads this file, so its ${count(missed.flat().length, COVERAGE_UNIT)} did not run.`;
    return [found(missed[0]?.[0], `${said} Add a test that uses it, and asserts the result.`)];
  }
  return missed.map(([line, ...rest]) => {
    const [which, them] = rest.length > 0 ? [`lines ${line} to ${rest.at(-1)}`, "them"] : [`line ${line}`, "it"];
    return found(line, `No test runs ${which}. Add a test that reaches ${them}, and asserts the result.`);
  });
}

function survivor({ path, line, change, tests, isExact, ...code }: MutantFacts, isBlocking: boolean): RawFinding {
  const passing =
    tests === 1
      ? `the one test${isExact ? " that runs this line" : ""} still passes`
      : `all ${count(tests, "tests")}${isExact ? " that run this line" : ""} still pass`;
  return {
    rule: "mutant-survived",
    severity: isBlocking ? "error" : "warning",
    message: [
      `With ${change} here, ${passing}. Add an assertion that tells the two apart.`,
      `- ${code.old}`,
      `+ ${code.new}`,
    ].join("\n"),
    path,
    line,
    subject: code.new,
  };
}
