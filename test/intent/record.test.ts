import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { redactor } from "../../src/core/redact.js";
import { dominators } from "../../src/record/dominators.js";
import { fixtureOf, holdsFor, milestonesOf } from "../../src/record/fixture.js";
import { masker } from "../../src/record/mask.js";
import { check, cli } from "../support/cli.js";
import { inventedToken, repository, temp, write } from "../support/sandbox.js";

const PLACES = { root: "/home/user/shop", temp: ["/scratch"] };
const runsOf = <T>(line: fc.Arbitrary<T>) => fc.array(fc.array(line, { maxLength: 7 }), { minLength: 2, maxLength: 5 });

describe("milestones", () => {
  /** Dominance as it is defined: the states that are on every path from the start to the end. */
  function byEveryPath(runs: string[][]) {
    const edges = runs.flatMap((run) => [...run, "end"].map((to, at) => [run[at - 1] ?? "start", to]));
    const paths = (walked: string[]): string[][] =>
      walked.at(-1) === "end"
        ? [walked.slice(1, -1)]
        : [...new Set(edges.filter(([from, to]) => from === walked.at(-1) && !walked.includes(to)).map(([, to]) => to))] //
            .flatMap((to) => paths([...walked, to]));
    const all = paths(["start"]);
    return all[0].filter((state) => all.every((each) => each.includes(state)));
  }

  it("are the states on every path through the merged runs, in order", () => {
    const state = fc.constantFrom(..."abcdefg");
    // Wholly random runs seldom share a milestone, so others are one flow with a few lines put in or left out.
    const step = fc.oneof({ arbitrary: fc.constant("keep"), weight: 8 }, fc.constant("drop"), state, fc.constant("x"));
    const varied = fc
      .array(fc.array(step, { minLength: 5, maxLength: 5 }), { minLength: 2, maxLength: 4 })
      .map((runs) =>
        runs.map((run) =>
          run.flatMap((how, at) => (how === "drop" ? [] : how === "keep" ? "abcde"[at] : [how, "abcde"[at]])),
        ),
      );
    const counts = new Set<number>();
    const agrees = fc.property(fc.oneof(runsOf(state), varied), (runs) => {
      expect(dominators(runs)).toEqual(byEveryPath(runs));
      counts.add(dominators(runs).length);
    });
    fc.assert(agrees, { numRuns: 3000 });
    expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2, 3, 4]));
  });

  it("make a fixture that every run matches, whatever it printed", () => {
    const pieces = [
      "a",
      " ",
      "$ ",
      "? 1",
      "...",
      "[..]",
      "[.",
      "]",
      "```",
      "\\",
      "\r",
      "\u001b[1m",
      "12:30",
      "5ms",
      "/tmp/x",
      "id=7",
    ];
    const line = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 });
    const holds = fc.property(runsOf(line), fc.array(line, { maxLength: 4 }), (runs, shared) => {
      const outputs = runs.map((run) => [...run.slice(0, 1), ...shared, ...run.slice(1)].join("\n"));
      const fixture = fixtureOf("flow", milestonesOf(outputs, PLACES, redactor([])));
      for (const output of outputs) expect(holdsFor(fixture, "flow", output), fixture).toBe(true);
    });
    fc.assert(holds, { numRuns: 2000 });
  });

  it.for([
    ["2027-03-01T10:20:30.123+01:00 up at 9:05:01 PM", "[..] up at [..]"],
    ["Mon Mar  1 10:20:30 UTC 2027, Mon, 01 Mar 2027 10:20:30 GMT", "[..], [..]"],
    ["took 1m 2.5s, then 30 ms, at 1800000000.25", "took [..], then [..], at [..]"],
    ["order 123e4567-e89b-12d3-a456-426614174000 in 3fa9c1d at 0x7f12ab34", "order [..] in [..] at [..]"],
    [
      'pid 41 {"user_id": 7, "orderId":"A-9"} req_8Kx2mPq9Lw4Zr7Tn',
      'pid [..] {"user_id": [..], "orderId":"[..]"} req_[..]',
    ],
    ["'/tmp/a/b' /scratch/c /home/user/shop/tmp/a.py localhost:4312", "'[..]' [..] [..]/tmp/a.py localhost:[..]"],
    ["step 2: 3 messages paid 1234567 to a.py:12:30, v1.2.3, defaced, Market 5", undefined],
  ])("mask %s", ([line, masked = line]) => expect(masker(PLACES)(line!)).toBe(masked));
});

describe("zero-check record", () => {
  const flow = (...steps: string[]) => ({
    "flow.sh": [
      'echo "$(date +%FT%T) start, pid $$"',
      'if mkdir "$SEEN/once" 2>/dev/null; then echo "warming the cache"; fi',
      ...steps,
      'echo "saved $(mktemp) with $MY_TOKEN" >&2',
    ].join("\n"),
  });
  const [LOGIN, PAY] = ["echo logged in", "echo paid"];

  it("writes the milestones, which tolerate other lines and name one that is missing or out of order", async () => {
    const [folder, env] = [repository(flow(LOGIN, PAY)), { SEEN: temp(), MY_TOKEN: inventedToken() }];
    const made = await cli(folder, ["record", "--runs", "2", "--output", "docs/a.md", "--", "sh", "flow.sh"], env);
    expect(made).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("4 milestones from 2 runs") });
    expect(readFileSync(path.join(folder, "docs/a.md"), "utf8")).toBe(
      "```console\n$ sh flow.sh\n...\n[..] start, pid [..]\n...\nlogged in\n...\npaid\n...\nsaved [..] with [..]\n...\n```\n",
    );
    const said = async (...steps: string[]) => {
      const run = await check(write(folder, flow(...steps)), "--checks intent --fixtures docs/a.md", env);
      return run.findings[0]?.message ?? run.overall;
    };
    expect(await said(LOGIN, "echo retrying", PAY)).toBe("passed");
    expect(await said(LOGIN)).toContain('did not print "paid"');
    expect(await said(PAY, LOGIN)).toMatch(/printed "(paid|logged in)" out of order/);
  });

  it("prints the fixture, and keeps each argument one word", async () => {
    const { stdout } = await cli(temp(), ["record", "--", "printf", "%s\\n", "it's $HOME"]);
    expect(stdout).toBe("```console\n$ printf '%s\\n' 'it'\\''s $HOME'\n...\nit's $HOME\n...\n```\n");
  });

  it.for([
    ["a run fails", "echo ok; mkdir once", "run 2 of 3 exited with code 1"],
    ["no milestone is left", "date; echo x >> n; wc -l < n", "no milestone is left"],
    ["a run hangs", "sleep 60", "run 1 of 3 timed out"],
  ])("refuses when %s", async ([, command, reason]) => {
    const folder = temp();
    const run = await cli(folder, ["record", "--timeout", "3", "--output", "a.md", "--", command]);
    expect(run).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(reason) });
    expect(existsSync(path.join(folder, "a.md"))).toBe(false);
  });

  it.for([
    ["--runs", "1", "--", "touch", "ran"],
    ["--runs", "11", "--", "touch", "ran"],
    ["--output", "mine.md", "--", "touch", "ran"],
    ["--", "touch ran\necho"],
    ["--"],
  ])("takes %j for a usage error, and runs nothing", async (args) => {
    const folder = write(temp(), { "mine.md": "mine" });
    expect((await cli(folder, ["record", ...args])).code).toBe(64);
    expect([existsSync(path.join(folder, "ran")), readFileSync(path.join(folder, "mine.md"), "utf8")]).toEqual([
      false,
      "mine",
    ]);
  });
});
