import { failed, inconclusive, type Outcome, type RawFinding, skipped } from "../../../../core/outcome.js";
import { fromTool, isWithin, join } from "../../../../core/paths.js";
import { fromTests } from "../../../../core/test-outcome.js";
import { lastLines, listed } from "../../../../core/text.js";
import { shellExit } from "../../../../system/shell.js";
import { toolFailed, type ToolOutput } from "../../../tool.js";
import { readTestReport } from "../../project/reports.js";

export const DELEGATED = "its test script runs those of other projects, which are checked themselves";

const USE_A_RUNNER =
  'Have the test script call a runner that zero-check knows, print TAP or write junit.xml. Or add the runner under `[[commands]]` in .zero-check.toml with a report, and set `off = ["tests"]` for the project.';

export interface ScriptOutput extends ToolOutput {
  /** Nested projects that the user excluded or switched off, which the runner walks into all the same. */
  disowned?: string[];
  /** How many runners the script calls. */
  runs: number;
  /** Whether it also does something else, such as a build. */
  doesMore: boolean;
  outlastsFailures?: boolean;
  /** The test files that it loaded, where its runner names none. */
  loaded?: string[];
  /** Whether it hands work to other projects, which are checked themselves. */
  delegates?: boolean;
  /** TypeScript files for node:test, which an older Node passes over in silence. */
  passedOver?: string[];
  /** The project's files that declare a test. */
  withTests: string[];
  /** Where a test is marked `.only`. */
  focused: { path: string; line: number }[];
  /** Where a test is a generator, which nothing drives. */
  generators?: { path: string; line: number }[];
}

export function readTestScript(seen: ScriptOutput): Outcome {
  const { root, folder, run, runs, withTests, focused, disowned = [] } = seen;
  if (!run.report?.trim()) return withoutReport(seen);
  const report = readTestReport(run.report, (file) => fromTool(root, folder, file));
  const isOwn = (file = ""): boolean => !disowned.some((other) => isWithin(file, other));
  const { ended, silent } = report;
  const tests = report.tests.filter((test) => isOwn(test.file));
  const failures = report.failures.filter((found) => isOwn(found.path));
  const unfinished = report.unfinished.filter(isOwn);
  const flagged = (places: ScriptOutput["focused"], rule: string, message: string): RawFinding[] =>
    places
      .filter((place) => seen.loaded?.includes(place.path) || tests.some((test) => test.file === place.path))
      .map((place) => ({ rule, severity: "error", message, ...place }));
  const findings = [
    ...failures,
    ...flagged(focused, "focused-test", "`.only` keeps other tests from running. Remove it."),
    ...flagged(
      seen.generators ?? [],
      "test-never-runs",
      "This test is a generator, so its body never runs. Make it a plain or an async function.",
    ),
  ];
  const isWhole =
    seen.outlastsFailures &&
    ended >= runs &&
    unfinished.length === 0 &&
    run.code <= 128 &&
    !/coverage.{0,80}threshold|Unhandled (Error|Rejection)|uncaught|between tests/i.test(run.stdout + run.stderr);
  if (findings.length > 0) return fromTests(tests, findings, isWhole);
  // The shell's code for a program that was killed. mocha's own code is its count of failures.
  if (run.code > 128 && report.failures.length === 0) return toolFailed("the test script", run, shellExit(run.code));

  const cutShort = [...unfinished, ...silent.filter((file) => withTests.includes(file))];
  if (cutShort.length > 0 || (ended < runs && run.code === 0)) {
    const where = cutShort.length > 0 ? ` in ${listed(cutShort, 3)}` : "";
    return inconclusive(
      `the tests${where} did not run to their end`,
      "Remove the process.exit from the test or from the code that it calls.",
      { tests },
    );
  }
  const unseen =
    seen.passedOver?.filter((file) => withTests.includes(file) && !tests.some((test) => test.file === file)) ?? [];
  if (unseen.length > 0) {
    return inconclusive(
      `this Node does not run ${listed(unseen, 3)}`,
      "Use Node 24, or name the files in the test script and give it a TypeScript loader.",
      { tests },
    );
  }
  if (tests.length === 0 && withTests.length === 0 && ended >= runs && run.code <= (seen.doesMore ? 0 : 1))
    return skipped("no tests");
  // Every test passed, so something else failed the script: a coverage threshold, or an error outside any test.
  const isExplained = run.code === 1 && report.failures.length > 0 && ended >= runs;
  if (run.code !== 0 && (tests.length > 0 || seen.doesMore) && !isExplained)
    return fromTests(tests, [scriptFailure(seen)]);
  return fromTests(tests, []);
}

function scriptFailure({ root, folder, run }: ScriptOutput): RawFinding {
  const output = `${run.stdout}\n${run.stderr}`;
  const [, file, line] = /^(?:file:\/\/(?:\/(?=\w:))?)?((?:\/|\w:[\\/]).+\.[cm]?[jt]sx?):(\d+)$/m.exec(output) ?? [];
  const inRepository = file && fromTool(root, folder, file);
  const place =
    inRepository && isWithin(inRepository, ".")
      ? { path: inRepository, line: Number(line) }
      : { path: join(folder, "package.json") };
  const message = `The test script exited with code ${run.code}:\n${lastLines(output.replace(/^[ \t]+at .*|^Node\.js v.*/gm, ""))}`;
  return { rule: "script-failed", severity: "error", message, ...place };
}

function withoutReport(seen: ScriptOutput): Outcome {
  const { run, runs, doesMore, withTests } = seen;
  const output = `${run.stdout}\n${run.stderr}`;
  if (/No test(s| files) found/.test(output) && withTests.length === 0) return skipped("no tests");
  // Cypress and deno start no test, and say why, where they lack their program or the code does not load.
  const isTheCodes =
    doesMore || /SyntaxError|Cannot find (module|package)|Exception during run|Cypress|^error: /m.test(output);
  if (run.code !== 0 && run.code < 126 && isTheCodes) return failed("the test script failed", scriptFailure(seen));
  if (runs === 0 && run.code === 0 && seen.delegates) return skipped(DELEGATED);
  const absent = run.code === 127 ? /: ([\w.+-]{1,100}): (?:command )?not found/.exec(output)?.[1] : undefined;
  if (absent)
    return inconclusive(
      `the test script calls ${absent}, which is not installed`,
      `Add it to devDependencies, or put it on PATH in a step before zero-check.`,
    );
  if (runs > 0) return toolFailed("the test runner", run, `${shellExit(run.code)} and wrote no report`);
  return inconclusive("the test script gives no evidence that a test ran", USE_A_RUNNER, {
    output: lastLines(output, 4) || undefined,
  });
}
