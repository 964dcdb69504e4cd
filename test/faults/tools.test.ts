import { describe, expect, it } from "vitest";
import { FRONTS, NOT_LINUX, SEED, shuffled, trial } from "./promise.js";
import { arena, type Fault, FAULTS, isTaskOf, PROGRAMS, SUBJECTS } from "./stand-ins.js";

const NAMES = shuffled(SUBJECTS.map(({ name }) => name));
const DEALT = shuffled(Object.keys(FAULTS) as (keyof typeof FAULTS)[]);

const NO_REPORT =
  /report (was not written|is empty|is not whole)|wrote no report|before it collected any test|no files were examined/;
const CAUSES: Record<Exclude<Fault, "none">, RegExp> = {
  absent: /is missing|not installed|not in node_modules|not found|no virtualenv has pytest/,
  "not executable": /not executable|no virtualenv has pytest/,
  killed: /killed by SIGKILL/,
  hanging: /timed out after/,
  "leaving a child behind": NO_REPORT,
  "exiting 0 in silence": NO_REPORT,
  "flooding its output": new RegExp(`more than the limit|${NO_REPORT.source}`),
  "writing an empty report": NO_REPORT,
  "writing a report that is cut off": /report (is cut off|is not (JSON|whole)|is not .*XML)|no files were examined/,
  "leaving a stale report": NO_REPORT,
  "writing a report of another shape": /report (has an unexpected shape|is n)|is not XML|no files were examined/,
};

const MISMATCH = { absent: /not found/, "not executable": /Permission denied/, killed: /code 137/ };

/** Returns whether the run passed. */
async function run(faultOf: (name: string) => Fault, round: number, names = NAMES) {
  const { root, env } = arena(faultOf);
  const settings = { install: "never", jobs: "6" };
  const { tasks, verdict, said } = await trial(root, { front: FRONTS[(round + SEED) % 2], settings, env });
  expect(tasks.length, said).toBeGreaterThan(0);
  for (const name of names) {
    const [task, fault] = [tasks.find(isTaskOf(name)), faultOf(name)];
    const about = `${name}, ${fault}: ${task?.reason}`;
    if (fault === "none") expect.soft(task?.status, about).toBe("passed");
    else if (name === "fixtures" && !task?.inconclusive) {
      // Its program is the code under test, so what that does wrong is a finding.
      expect
        .soft(task?.findings, about)
        .toMatchObject([
          { severity: "error", message: expect.stringMatching(MISMATCH[fault] ?? /did not print "total 5"/) },
        ]);
    } else {
      expect.soft(task, about).toMatchObject({ inconclusive: true, remedy: expect.any(String) });
      expect.soft(task?.reason, about).toMatch(CAUSES[fault]);
    }
  }
  return verdict === "passed";
}

it("has a stand-in for every tool in the registry", () => {
  expect(Object.keys(PROGRAMS).sort()).toEqual([...NAMES].sort());
});

describe.skipIf(NOT_LINUX)(`every tool (ZERO_CHECK_TEST_SEED=${SEED})`, () => {
  it("passes while its stand-in shows no fault", async () => {
    expect(await run(() => "none", 0)).toBe(true);
  });

  // Each round moves every tool on to the next fault, so every pair is met whatever the seed.
  it.each(DEALT.map((_, round) => round))("is inconclusive, and names its fault, in round %i", async (round) => {
    // The tools that read the whole repository share a time limit, so they show each fault together.
    const seat = (name: string) => (PROGRAMS[name].isWhole ? 0 : NAMES.indexOf(name));
    expect(await run((name) => DEALT[(seat(name) + round) % DEALT.length], round)).toBe(false);
  });

  // A missing toolchain would hide the tools that need it, so the two kinds go missing in turn.
  it.each([
    ["absent", false],
    ["absent", true],
    ["not executable", false],
    ["not executable", true],
  ] as const)("is inconclusive when it is %s (toolchains: %s)", async (fault, isToolchain) => {
    const names = NAMES.filter((name) => (PROGRAMS[name].place === "toolchain") === isToolchain);
    expect(await run((name) => (names.includes(name) ? fault : "none"), Number(isToolchain), names)).toBe(false);
  });
});
