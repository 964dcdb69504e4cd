import { fromEvidence, inconclusive, type Outcome, type RawFinding, type TestRecord } from "./outcome.js";
import type { TaskResult } from "./results.js";
import { blocks } from "./state.js";
import { count } from "./text.js";

type Tally = NonNullable<TaskResult["tests"]>;

export function tally(tests: readonly TestRecord[]): Tally {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const test of tests) counts[test.status] += 1;
  return counts;
}

export function describeTally({ passed, failed, skipped }: Tally): string {
  const ran =
    failed > 0 ? `${failed} of ${count(passed + failed, "tests")} failed` : `${count(passed, "tests")} passed`;
  return skipped > 0 ? `${ran}, ${skipped} skipped` : ran;
}

/** Judges a test run that reached its end. Only tests that ran are evidence. */
export function fromTests(tests: readonly TestRecord[], reported: readonly RawFinding[], isWhole?: boolean): Outcome {
  const counts = tally(tests);
  const findings = [...reported];
  if (!findings.some(blocks)) {
    for (const test of tests) if (test.status === "failed") findings.push(testFailure(test, "failed"));
  }
  const named = new Set(findings.map((found) => found.subject));
  for (const test of tests.filter(({ id, wasRetried }) => wasRetried && !named.has(id))) {
    const message = "it is flaky: it failed, and passed on one of the project's own retries";
    findings.push({ ...testFailure(test, message), rule: "flaky-test", severity: "warning" });
  }
  const examined = { count: counts.passed + counts.failed, unit: "tests" };
  const problems = findings.filter(blocks).length;
  if (examined.count === 0 && problems === 0) {
    return inconclusive(
      counts.skipped > 0 ? `no test ran: ${counts.skipped} skipped` : "tests exist, but none ran",
      "Remove what skips or deselects the tests, or give them what they need to run here.",
      { findings, tests },
    );
  }
  const besides = counts.failed === 0 && problems > 0 ? `${count(problems, "problems")}; ` : "";
  return fromEvidence(examined, findings, { reason: besides + describeTally(counts), tests, isWhole });
}

export function testFailure(test: Omit<TestRecord, "status">, message: string): RawFinding {
  return {
    rule: "test-failed",
    severity: "error",
    message: `${test.id}: ${message.trim() || "failed"}`,
    path: test.file,
    line: test.line,
    subject: test.id,
  };
}
