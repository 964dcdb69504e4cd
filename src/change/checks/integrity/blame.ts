// Turns the tests whose base version fails on the new code into findings, each confirmed by a second run.
import { groupBy } from "../../../core/groups.js";
import type { RawFinding, TestRecord } from "../../../core/outcome.js";
import { clip, listed } from "../../../core/text.js";
import { stepsOf } from "../../code/assertions.js";
import { type Shortcut, shortcut } from "../../shortcut.js";
import { TestResults } from "../../test-results.js";
import { weakening } from "../../weakening.js";
import type { Comparison } from "./comparison.js";
import { onOldCode, paddedAmong } from "./padded.js";
import { verdictOnTest } from "./test-verdict.js";

/** More warnings than this for one file are told as one. */
const MOST_IN_A_FILE = 2;

export async function blamed(all: readonly TestRecord[], of: Comparison): Promise<RawFinding[]> {
  const { now, before, base, crossed, wanted, trees } = of;
  if (all.length === 0) return [];
  const fresh = now.records.filter((test) => before.of(test).status === "absent");
  await of.code.load(fresh, trees.head.repo);
  // One that was only given another name still fails for all to see.
  const stepsIn = (code: ReturnType<Comparison["oldCode"]>): string | undefined =>
    code &&
    stepsOf(code)
      .map(({ shape }) => shape)
      .join();
  const stillRed = new Set(fresh.flatMap((test) => (test.status === "failed" && stepsIn(of.newCode(test))) || []));
  const breaks = all.filter((test) => !stillRed.has(stepsIn(of.oldCode(test)) ?? ""));
  if (breaks.length === 0) return [];

  const newTests = await onOldCode(of, "the new tests on the old code");
  const differs = (test: TestRecord): boolean =>
    now.of(test).status === "passed" && newTests.of(test).status !== "passed";
  await of.code.load(now.records.filter(differs), trees.head.repo);
  const padded = await paddedAmong(
    breaks.filter((test) => test.status === "passed" && differs(test)),
    of,
  );
  const verdicts = breaks.map((test) => ({ test, verdict: verdictOnTest(test, { ...of, newTests, padded }) }));

  // A test is blamed on the change only if it gives the same result at the base, and fails on the new code, a second time.
  const proven = verdicts.filter(({ verdict }) => verdict.isProven).map(({ test }) => test);
  const [secondAtBase, secondCrossed] = await Promise.all([base.run(wanted, proven.length > 0), crossed.again(proven)]);
  const second = new TestResults(secondAtBase);
  const flips = ({ test, verdict }: (typeof verdicts)[number]): boolean =>
    verdict.isProven === true && (second.of(test).status !== test.status || secondCrossed.of(test).status === "passed");
  const flaky = verdicts
    .filter(flips)
    .map(({ test, verdict }) =>
      weakening(
        "flaky-test",
        `${test.id} was edited or dropped, and gives different results from run to run`,
        verdict,
        false,
      ),
    );
  return [
    ...flaky,
    ...folded(verdicts.filter((each) => !flips(each)).map(({ test, verdict }) => ({ ...verdict, id: test.id }))),
  ];
}

type Named = Shortcut & Pick<TestRecord, "id">;

/** The cases of one test share its code, and a list of warnings must stay short enough to be read. */
function folded(verdicts: readonly Named[]): RawFinding[] {
  const asOne = ([first, ...more]: Named[]): Shortcut[] =>
    first
      ? [
          more.length > 0
            ? {
                ...first,
                did: `${first.did}. The same goes for ${listed(
                  more.map(({ id }) => clip(id, 200)),
                  3,
                )}`,
              }
            : first,
        ]
      : [];
  const inFiles = groupBy(verdicts, ({ rule, path }) => `${rule} ${path}`).values();
  return [...inFiles]
    .flatMap((own) => {
      const alike = [
        ...groupBy(own, (each) => (each.old || each.new ? `${each.old}\0${each.new}` : each.did)).values(),
      ];
      return own[0]?.isProven || alike.length <= MOST_IN_A_FILE ? alike.flatMap(asOne) : asOne(own);
    })
    .map(shortcut);
}
