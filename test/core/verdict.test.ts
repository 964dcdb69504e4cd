import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CHECKS } from "../../src/core/checks.js";
import { fromEvidence } from "../../src/core/outcome.js";
import { pairOf, stateOf } from "../../src/core/state.js";
import { fromTests } from "../../src/core/test-outcome.js";
import { decideCheck, decideRun } from "../../src/core/verdict.js";

const state = fc.constantFrom("passed", "failed", "skipped", "inconclusive");
const runs = fc.record({
  states: fc.dictionary(fc.constantFrom(...CHECKS), fc.array(state, { maxLength: 3 })),
  require: fc.subarray([...CHECKS]),
  strict: fc.boolean(),
  unchecked: fc.constantFrom([], [{ path: "pom.xml", reason: "Maven" }]),
});

const task = (each) => ({
  ...pairOf(each),
  reason: each,
  remedy: each === "inconclusive" ? "ask" : undefined,
  examined: { count: each === "passed" ? 1 : 0, unit: "files" },
  findings: each === "failed" ? [{ rule: "r", severity: "error", message: "m" }] : [],
});

function decide({ states, unchecked, ...policy }) {
  const checks = Object.fromEntries(
    Object.keys(states).map((name) => [name, decideCheck(states[name].map(task), "none")]),
  );
  const verdict = decideRun({ checks, unchecked }, policy);
  return { ...verdict, state: stateOf({ status: verdict.overall, inconclusive: verdict.inconclusive }) };
}
const holds = (property) => fc.assert(fc.property(runs, property), { numRuns: 3000 });
const all = (run) => Object.values(run.states).flat();

describe("the verdict", () => {
  it("passes exactly when something passed, nothing is wrong, code was checked and no rule forbids a skip", () =>
    holds((run) => {
      const selected = Object.keys(run.states);
      const passed = selected.filter((name) => run.states[name].includes("passed"));
      const isCode = (name) => ["lint", "sast", "tests"].includes(name);
      const earned =
        all(run).every((each) => each === "passed" || each === "skipped") &&
        passed.length > 0 &&
        (passed.some(isCode) || !selected.some(isCode)) &&
        selected.every(
          (name) =>
            passed.includes(name) ||
            !((run.strict && !["integrity", "coverage"].includes(name)) || run.require.includes(name)),
        ) &&
        !(run.strict && run.unchecked.length > 0);
      expect(decide(run).state === "passed").toBe(earned);
    }));

  it("is failed exactly when a task failed", () =>
    holds((run) => void expect(decide(run).state === "failed").toBe(all(run).includes("failed"))));

  it("is never skipped, and says what to do when it is inconclusive", () =>
    holds((run) => {
      const { overall, inconclusive, remedy } = decide(run);
      expect(overall).toMatch(inconclusive ? /^failed$/ : /^(passed|failed)$/);
      expect(Boolean(remedy)).toBe(inconclusive);
    }));

  it("does not depend on the order of tasks", () =>
    holds((run) => {
      const states = Object.fromEntries(
        Object.keys(run.states)
          .reverse()
          .map((name) => [name, run.states[name].toReversed()]),
      );
      expect(decide({ ...run, states }).state).toBe(decide(run).state);
    }));
});

describe("an outcome", () => {
  it("passes only on a positive count", () => {
    const count = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.constant(NaN));
    fc.assert(fc.property(count, (n) => (fromEvidence({ count: n, unit: "files" }, []).state === "passed") === n > 0));
  });

  it("passes tests only when one passed and none failed", () => {
    const statuses = fc.array(fc.constantFrom("passed", "failed", "skipped"), { maxLength: 4 });
    fc.assert(
      fc.property(statuses, (list) => {
        const expected = list.includes("failed") ? "failed" : list.includes("passed") ? "passed" : "inconclusive";
        return (
          fromTests(
            list.map((status, at) => ({ id: String(at), status })),
            [],
          ).state === expected
        );
      }),
    );
  });
});
