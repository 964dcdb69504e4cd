// Looks through one suite for tests that prove one project's change.
import type { TestRecord } from "../../../core/outcome.js";
import { packNamed } from "../../../packs/registry.js";
import { TestCode } from "../../code/test-code.js";
import { newSide, type ParsedFiles } from "../../parsed.js";
import type { RunnableTree, TaskOutcome, TreeFactory } from "../../tree-factory.js";
import { hollowings } from "./hollow.js";
import { TestReader } from "./reading.js";
import type { Subject } from "./sources.js";
import { ProofTrees, runOn, type SuiteRun, type TestResult } from "./trial.js";

export type ProofStatus =
  | "proves"
  | "flips"
  | "fails-on-a-copy"
  | "hollow-unloadable"
  | "fails-with-the-change"
  | "passes-without"
  | "needs-only-names"
  | "no-behaviour"
  | "all-tests-fail";

export interface Tried {
  /** As it is reported. */
  test: TestRecord;
  status: ProofStatus;
  message?: string;
}

/** A test that was red without the change. */
interface Red {
  test: TestRecord;
  base: TestResult;
  /** The trees on which it failed. */
  failedOn: RunnableTree[];
}

/** Says how each test fared that the change brought or that depends on it. */
export async function tryOut(
  trees: TreeFactory,
  { sources }: Subject,
  suite: TaskOutcome,
  parsed: ParsedFiles,
): Promise<Tried[]> {
  const { repo } = trees.head;
  const code = new TestCode(parsed, trees.change.files);
  const reader = new TestReader(trees.change.files, sources, repo, code);
  await parsed.load(trees.change.files.map(newSide));
  const inline = packNamed(suite.ecosystem)?.tests.inline;
  const placed = new Map<TestRecord, TestRecord>();
  for (const test of suite.outcome.tests ?? []) {
    const place = inline ? inline.locateOutside(test, suite.folder, repo) : {};
    if (place) placed.set(test, { ...test, ...place });
  }
  const at = (test: TestRecord): TestRecord => placed.get(test) ?? test;
  const isBrought = (test: TestRecord): boolean => reader.isBrought(at(test));
  const tried: Tried[] = [];
  const note = (test: TestRecord, status: ProofStatus, message?: string): void =>
    void tried.push({ test: at(test), status, message });

  const passing = [...placed.keys()].filter(({ status }) => status === "passed");
  const variants = new ProofTrees(trees, sources, passing);

  /** Drops the base's own tests that pass there. A neighbour that does not compile makes them red too. */
  async function withoutOldPasses(reds: Red[]): Promise<Red[]> {
    const isSuspect = ({ test, base }: Red): boolean =>
      !isBrought(test) && !(reader.isTouched(at(test)) && !reader.lacksName(base));
    if (!reds.some(isSuspect)) return reds;
    const pure = await runOn(await trees.base(), suite);
    return reds.filter((red) => !isSuspect(red) || pure.of(red.test).status !== "passed");
  }

  /** Returns those that also fail with the new names kept and the behaviour taken out. */
  async function earned(reds: Red[]): Promise<Red[]> {
    const ways = hollowings(sources);
    const last = new Map<Red, TestResult>();
    const found: Red[] = [];
    let [open, hangs] = [reds, undefined as boolean | undefined];
    for (const way of ways) {
      if (open.length === 0 || found.length > 0) break;
      if (way.restores === hangs) continue;
      const tree = await variants.with("with the behaviour taken out", way.texts);
      const run = await runOn(tree, suite);
      if (run.timedOut) hangs = way.restores;
      open = open.filter((red) => {
        const seen = run.of(red.test);
        last.set(red, seen);
        if (seen.status === "unloadable" || seen.status === "absent") return true;
        const isMisfit = way.restores && ways.some((each) => !each.restores) && reader.missesOldName(seen);
        if (seen.status === "failed" && isMisfit && seen.message !== red.base.message) return true;
        if (seen.status === "failed" && !reader.assertsNothing(at(red.test), red.base, seen))
          found.push({ ...red, failedOn: [...red.failedOn, tree] });
        else note(red.test, "needs-only-names");
        return false;
      });
    }
    const isReadable = sources.every(({ language }) => language);
    for (const red of found.length > 0 ? [] : open) {
      const seen = last.get(red);
      if (seen) note(red.test, seen.isBlanket ? "all-tests-fail" : "hollow-unloadable", seen.message);
      else if (isReadable) note(red.test, red.base.isBlanket ? "all-tests-fail" : "no-behaviour");
      else note(red.test, "hollow-unloadable", "the changed source cannot be parsed");
    }
    return found;
  }

  /** Each tree's runs follow one another, so that a test which fails every other time is seen to. */
  async function confirm(reds: Red[]): Promise<void> {
    if (reds.length === 0) return;
    const reruns = new Map<RunnableTree, SuiteRun>();
    for (const tree of new Set(reds.flatMap((red) => red.failedOn))) reruns.set(tree, await runOn(tree, suite, true));
    // The red trees are copies, so the green must hold on a copy too.
    const copy = await variants.with("with the change");
    const greens = [await runOn(copy, suite), await runOn(copy, suite, true)];
    for (const { test, failedOn } of reds) {
      const passes = greens.filter((run) => run.of(test).status === "passed").length;
      const staysRed = failedOn.every((tree) => reruns.get(tree)?.of(test).status === "failed");
      if (staysRed && passes === 0) note(test, "fails-on-a-copy", greens[0]?.of(test).message);
      else note(test, staysRed && passes === greens.length ? "proves" : "flips");
    }
  }

  const isProved = (): boolean => tried.some(({ status }) => status === "proves");
  if (passing.length > 0) {
    const without = await variants.without();
    const run = await runOn(without, suite);
    const all = passing.map((test): Red => {
      const base = run.of(test);
      return { test, base, failedOn: base.status === "failed" ? [without] : [] };
    });
    await code.load(
      all.flatMap(({ test, base }) => (base.status === "passed" ? [] : at(test))),
      repo,
    );
    for (const { test, base } of all) if (base.status === "passed" && isBrought(test)) note(test, "passes-without");

    // The base's own tests come second: few changes are proved by one, and it takes a further run to tell.
    for (const isNew of [true, false]) {
      const own = all.filter(({ test, base }) => base.status !== "passed" && isBrought(test) === isNew);
      const reds = isProved() ? [] : await withoutOldPasses(own);
      const plain = reds.filter(({ test, base }) => reader.failsOnBehaviour(at(test), base));
      await confirm(plain);
      if (!isProved()) await confirm(await earned(reds.filter((red) => !plain.includes(red))));
    }
  }

  const failing = [...placed.keys()].filter((test) => test.status === "failed" && isBrought(test));
  if (failing.length > 0 && !isProved()) {
    const rerun = await runOn(trees.head, suite, true);
    for (const test of failing) note(test, rerun.of(test).status === "passed" ? "flips" : "fails-with-the-change");
  }
  return tried;
}
