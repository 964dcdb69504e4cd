import { describe, expect, it } from "vitest";
import { advice, failed, fromEvidence, Halt, outcomeOf, summarize } from "../../src/core/outcome.js";
import { resultsSchema } from "../../src/core/results.js";
import { overallState, pairOf } from "../../src/core/state.js";
import { fromTests } from "../../src/core/test-outcome.js";
import { decideCheck, decideRun, refused } from "../../src/core/verdict.js";
import { interpret } from "../../src/packs/tool.js";

const [ERROR, WARNING] = ["error", "warning"].map((severity) => ({ rule: "r", severity, message: "m" }));
const task = (state, more = {}) => ({
  ...pairOf(state),
  reason: `it ${state}`,
  examined: { count: 2, unit: "files" },
  findings: state === "failed" ? [ERROR, WARNING] : [],
  ...more,
});
const tested = (passed: number, failed: number, skipped = 0) => ({ tests: { passed, failed, skipped } });
const because = (state, ...reasons: string[]) => reasons.map((reason) => task(state, { reason, remedy: reason }));

describe("a check's reason", () => {
  it.each([
    ["none", []],
    ["it passed", [task("passed"), task("skipped")]],
    ["it failed", [task("failed"), task("inconclusive")]],
    ["a; b", because("skipped", "a", "b", "a")],
    ["a; and 2 more", [...because("inconclusive", "a", "b", "c"), task("passed"), task("passed")]],
    ["1 problem in 4 files, 1 warning", [task("passed", tested(1, 0)), task("failed", tested(1, 0))]],
    ["no problems in 4 files", [task("passed", tested(1, 0)), task("passed")]],
    ["3 tests passed, 1 skipped", [task("passed", tested(1, 0, 1)), task("passed", tested(2, 0))]],
    ["2 of 3 tests failed", [task("passed", tested(1, 0)), task("failed", tested(0, 2))]],
  ])("is %j", (reason, tasks) => expect(decideCheck(tasks, "none").reason).toBe(reason));
});

describe("a run's reason", () => {
  const decide = (tasks: object, policy = {}, unchecked = []) => {
    const checks = Object.fromEntries(Object.entries(tasks).map(([name, own]) => [name, decideCheck(own, "none")]));
    return decideRun({ checks, unchecked }, { require: [], strict: false, ...policy });
  };
  const lint = [task("passed")];
  const ADVICE = task("skipped", { advisory: true });

  it.each([
    ["lint passed", { lint }],
    ["lint passed; tests skipped", { lint, tests: [] }],
    ["lint found 1 problem", { lint: [task("failed")], tests: [task("inconclusive")] }],
    ["nothing was checked: every check skipped", { lint: [] }],
    ["no code was checked: lint skipped", { secrets: lint, lint: [] }],
  ])("is %j", (reason, tasks) => expect(decide(tasks).reason).toBe(reason));

  it("comes with the first few remedies, each once", () => {
    expect(decide({ lint: [...lint, ...because("inconclusive", ..."aabcdef")] })).toMatchObject({
      reason: "lint is inconclusive: a; and 5 more",
      remedy: "a\nb\nc\nd\ne",
    });
  });

  it("names what strict leaves unchecked", () => {
    expect(decide({ lint }, { strict: true }, [{ path: "pom.xml" }]).reason).toContain("nothing checks pom.xml");
  });

  it("lets integrity skip under strict", () => {
    expect(decide({ lint, integrity: [] }, { strict: true }).overall).toBe("passed");
  });

  it("lets advice skip under strict, and nothing beside it", () => {
    const overall = (intent, policy = { strict: true }) => decide({ lint, intent }, policy).overall;
    expect(overall([ADVICE])).toBe("passed");
    expect([overall([]), overall([ADVICE, task("skipped")])]).toEqual(["failed", "failed"]);
    expect(overall([ADVICE], { require: ["intent"] })).toBe("failed");
  });

  it("says that advice alone passes nothing", () => {
    expect(decide({ intent: [ADVICE] }).remedy).toContain("only advises");
    for (const tasks of [{ intent: [] }, { lint: [] }, { intent: [ADVICE], lint: [] }])
      expect(decide(tasks).remedy).toContain("why each check skipped");
  });

  it("is inconclusive when the run was refused", () => {
    const results = refused({ reason: "r", remedy: "m" });
    expect(overallState(resultsSchema.parse(results))).toBe("inconclusive");
  });
});

describe("an outcome", () => {
  it("keeps its warnings when nothing was examined", () => {
    const expected = { state: "inconclusive", findings: [WARNING] };
    expect(fromEvidence({ count: 0, unit: "files" }, [WARNING])).toMatchObject(expected);
    expect(fromTests([], [WARNING])).toMatchObject({ ...expected, tests: [] });
  });

  it("fails on a failed test beside a warning, and on no other test", () => {
    const tests = ["failed", "passed"].map((status) => ({ id: status, status }));
    expect(fromTests(tests, [WARNING]).findings).toMatchObject([WARNING, { severity: "error", subject: "failed" }]);
  });

  it("fails with no evidence to count", () => {
    expect(failed("why", WARNING, WARNING)).toMatchObject({ state: "failed", findings: [ERROR, WARNING] });
    expect(summarize([{ count: 0, unit: "files" }], [ERROR])).toBe("1 problem");
  });

  it("is spelt as failed when it is inconclusive", () => {
    expect(pairOf("inconclusive")).toEqual({ status: "failed", inconclusive: true });
  });

  it("counts the tests that ran, and takes no warning for a problem", () => {
    const tests = ["failed", "passed", "skipped"].map((status) => ({ id: status, status }));
    expect(fromTests(tests, []).examined?.count).toBe(2);
    expect(fromTests(tests.slice(1), [WARNING]).reason).toBe("1 test passed, 1 skipped");
  });

  it("only skips when it is advice", () => {
    expect(advice("why")).toEqual({ state: "skipped", reason: "why", advisory: true, findings: [] });
  });

  it("is never made of a bug", () => {
    const bug = new TypeError("bug");
    const read = () => {
      throw bug;
    };
    expect(outcomeOf(new Halt(advice("why"))).reason).toBe("why");
    expect(() => outcomeOf(bug)).toThrow(bug);
    expect(() => interpret({ name: "t", read }, { run: { stdout: "", stderr: "" } })).toThrow(bug);
  });
});
