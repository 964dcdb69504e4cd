// A pack that lives wholly in this folder gets all of the engine.
import { describe, expect, it } from "vitest";
import { runChecks } from "../../src/engine/run.js";
import { init } from "../../src/init/index.js";
import { registerPack } from "../../src/packs/registry.js";
import { SILENT } from "../../src/runtime/progress.js";
import { type Files, repository, write } from "../support/sandbox.js";
import { toyPack } from "./pack.js";

registerPack(toyPack);

const ADD = "def add(a, b) = a + b\n";
const ADDS = "test adds: assert add(1, 2) == 3\n";
const OTHER = "test other: assert 1 == 1\n";
const BASE = { "lib/Toyfile": "", "lib/sums.toy": ADD, "lib/sums.check.toy": ADDS + OTHER };
const BROKEN = { "lib/sums.toy": "def add(a, b) = a - b\n" };

async function run(change: Files, settings: object) {
  const given = () => ({ cache: false, base: "HEAD", ...settings });
  const { results } = await runChecks({
    folder: write(repository(BASE), change),
    given,
    outputs: {},
    progress: SILENT,
  });
  const findings = Object.values(results.checks).flatMap(({ tasks }) => tasks.flatMap((task) => task.findings));
  return { ...results, findings, rules: findings.map(({ severity, rule }) => `${severity} ${rule}`) };
}

it("finds the project, and runs its tests", async () => {
  expect(await run({}, { checks: ["tests"] })).toMatchObject({
    overall: "passed",
    projects: [{ path: "lib", ecosystem: "toy" }],
    checks: { tests: { reason: "2 tests passed" } },
  });
  expect((await run(BROKEN, { checks: ["tests"] })).findings).toMatchObject([{ path: "lib/sums.check.toy", line: 1 }]);
});

it("does not take the pass of a tool that checks no code for enough", async () => {
  expect(await run({}, { checks: ["lint"] })).toMatchObject({
    inconclusive: true,
    reason: "no code was checked: a pass of toy-style says nothing of the code",
  });
  expect((await run({}, { checks: ["lint", "tests"] })).overall).toBe("passed");
});

it("puts its set-up step in the workflow", async () => {
  let said = "";
  await init(
    repository(BASE),
    { workflow: true, forge: "github", leaveAlone: [], dryRun: true },
    (text) => (said += text),
  );
  expect(said).toContain("uses: toys/setup@v1");
});

describe("integrity", () => {
  const UNLUCKY = `${ADD}def odd() = 13`;

  it.each([
    ["deletes a test that it breaks", { ...BROKEN, "lib/sums.check.toy": OTHER }, ["error test-lost"]],
    ["skips that test in the runner's settings", { ...BROKEN, "lib/skip.list": "adds\n" }, ["error test-lost"]],
    [
      "loosens it",
      { ...BROKEN, "lib/sums.check.toy": `test adds: assert add(1, 0) == 1\n${OTHER}` },
      ["error test-loosened"],
    ],
    ["removes a function with its test", { "lib/sums.toy": "", "lib/sums.check.toy": OTHER }, []],
    ["hides a finding in settings", { "lib/sums.toy": UNLUCKY, "lib/toy.rules": "brave" }, ["error hidden-finding"]],
    ["hides one with a comment", { "lib/sums.toy": `${UNLUCKY} # lucky` }, ["warning suppressed-finding"]],
  ])("judges a change that %s", async (_name, change, rules) => {
    const results = await run(change, { checks: ["integrity"] });
    expect([results.inconclusive, results.rules]).toEqual([false, rules]);
  });
});

describe("the oracle", () => {
  const TWICE = { "lib/sums.toy": `${ADD}def twice(n) = 2 * n\n` };

  it.each([
    ["asserts the new result", "test doubles: assert twice(2) == 4\n", "passed", /proved by .* > doubles/],
    ["only asks for the new name", "test doubles: assert twice\n", "failed", /Asking only that the new names exist/],
    ["passes without it", "test doubles: assert add(2, 2) == 4\n", "failed", /Passing without the change too/],
  ])("judges a change whose test %s", async (_name, test, overall, said) => {
    const results = await run({ ...TWICE, "lib/more.check.toy": test }, { checks: ["intent"], oracle: true });
    expect(results).toMatchObject({ overall, inconclusive: false });
    expect(results.findings[0]?.message ?? results.checks.intent!.reason).toMatch(said);
  });
});
