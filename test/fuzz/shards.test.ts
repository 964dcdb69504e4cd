import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pairOf } from "../../src/core/state.js";
import { decideCheck } from "../../src/core/verdict.js";
import { VERSION } from "../../src/core/version.js";
import { combine } from "../../src/engine/shards/combine.js";
import { validate } from "../../src/engine/shards/validate.js";
import { damaged, runs, withField } from "./damage.js";
import { readsInLinearTime } from "./growth.js";

const PLAN = [
  { check: "lint", tool: "ruff", project: ".", shard: 1 },
  { check: "tests", tool: "pytest", project: ".", shard: 2 },
];

const task = (tool: string, state) => ({
  tool,
  project: ".",
  ...pairOf(state),
  reason: state,
  examined: { count: state === "inconclusive" ? 0 : 1, unit: "files" },
  command: [],
  exit_code: 0,
  duration_ms: 1,
  cached: false,
  findings: state === "failed" ? [{ rule: "r", severity: "error", message: "m" }] : [],
});

/** The second shard also runs integrity, whose tasks no plan lists. */
function shard(index: number, states = {}) {
  const own = [
    ...PLAN.filter((each) => each.shard === index),
    ...(index === 2 ? [{ check: "integrity", tool: "integrity" }] : []),
  ];
  const checks = ["lint", "tests", "integrity"].map((name) => {
    const tasks = own.filter(({ check }) => check === name).map(({ tool }) => task(tool, states[name] ?? "passed"));
    return [name, decideCheck(tasks, "left to other shards")];
  });
  const common = { count: 2, version: VERSION, commit: "c", folder: ".", settings: "s", plan: "p", whole: 2 };
  const results = {
    schema_version: 1,
    overall: Object.keys(states).length > 0 ? "failed" : "passed",
    inconclusive: Object.values(states).includes("inconclusive"),
    reason: "one part",
    projects: [],
    unchecked: [],
    checks: Object.fromEntries(checks),
    shard: { index, ...common, policy: { require: [], strict: false }, flags: {}, tasks: PLAN },
  };
  return JSON.stringify(results, null, 1);
}

const FIRST = { name: "1", bytes: Buffer.from(shard(1)) };
const verdict = (second: string) => combine(validate([FIRST, { name: "2", bytes: Buffer.from(second) }])).overall;

describe("a shard's results", () => {
  it("pass whole, and cut off at no byte", () => {
    const whole = shard(2);
    expect(verdict(whole)).toBe("passed");
    for (let at = 0; at < whole.length; at += 1) expect(verdict(whole.slice(0, at))).toBe("failed");
  });

  it.each([{ tests: "failed" }, { tests: "inconclusive" }, { integrity: "failed" }])(
    "stay red through damage: %j",
    (states) => {
      const text = shard(2, states);
      const greener = withField(text, fc.constantFrom("passed", "skipped", false, []));
      fc.assert(
        fc.property(fc.oneof(damaged(text), greener), (other) => verdict(other) === "failed"),
        runs(500),
      );
    },
  );

  it("are read in linear time", () => readsInLinearTime(shard(2), verdict, 40));
});
