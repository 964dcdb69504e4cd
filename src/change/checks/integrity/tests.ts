// Runs the base's tests on the new code and the new tests on the old, to see what the change did to them.
import type { ChangedFile } from "../../../core/changed-file.js";
import { inconclusive, type RawFinding, type TestRecord } from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { blocks } from "../../../core/state.js";
import { clip, count, listed, oneLine, wordsIn } from "../../../core/text.js";
import { packOf, PACKS } from "../../../packs/registry.js";
import { isLock, isManifest, isSource } from "../../../projects/roles.js";
import type { SideChooser } from "../../layout.js";
import { TestResults } from "../../test-results.js";
import { editsInlineTests, isOfTests, isTestSide } from "../../test-side.js";
import { bodyOf, expectsFailure, located, missingIn, titleOf } from "../../test-text.js";
import { configures, hasSectionFor, withOldSections } from "../../tool-settings.js";
import type { TaskOutcome, TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Compared, weakening } from "../../weakening.js";
import { CrossRun } from "./cross-run.js";
import { afterMoves } from "./moves.js";
import { SourceChange } from "./source-change.js";
import { verdictOnTest } from "./test-verdict.js";

const isRunnerSide = (file: ChangedFile): boolean => isOfTests(file) || hasSectionFor(file, "tests");
const isOfPackages = (file: ChangedFile): boolean => isManifest(file.path) || isLock(file.path);

const withInlineTests = (file: ChangedFile, side: "old" | "new"): string | undefined =>
  packOf(file.path)?.tests.inline?.withTestsOf(file, side);

const baseTests: SideChooser = (file) => {
  if (isRunnerSide(file)) return "old";
  const text = file.before && (withOldSections(file, "tests") ?? withInlineTests(file, "old"));
  return text ? { text } : "new";
};
/** A new file of any name, or a dependency that went, can also keep a test from running. */
const isSurrounding = (file: ChangedFile): boolean =>
  isOfPackages(file) || (file.before === undefined && !isSource(file.path));
const headTests: SideChooser = (file) => {
  if (isRunnerSide(file) || isOfPackages(file)) return "new";
  const text = withInlineTests(file, "new");
  return text ? { text } : "old";
};

/** With the tests that passed only by failing as skipped. `isMuted` names further such tests. */
function resultsOn(
  tree: Tree,
  done: readonly TaskOutcome[],
  files: readonly ChangedFile[],
  isMuted?: (test: TestRecord) => boolean,
): TestResults {
  const marked = new Set(files.filter((file) => /fail/i.test(file.newText + file.oldText)).map((file) => file.path));
  const plain = (test: TestRecord): TestRecord =>
    test.status === "passed" && ((marked.has(test.file ?? "") && expectsFailure(test, tree)) || isMuted?.(test))
      ? { ...test, status: "skipped" }
      : test;
  return new TestResults(
    done.map((each) => ({ ...each, outcome: { ...each.outcome, tests: each.outcome.tests?.map(plain) } })),
  );
}

/** Where folders moved, it compares a second time with the base's moved too. A block of either comparison stands. */
export async function compareTests(trees: TreeFactory, wanted: (task: TaskRef) => boolean): Promise<Compared> {
  const first = await compare(trees, wanted);
  const change = first.undecided ? undefined : afterMoves(trees.change, (await trees.base()).repo, trees.head.repo);
  if (!change) return first;
  const checkout: TreeFactory["checkout"] = (label, pick, extra) =>
    trees.checkout(`${label}, moved`, pick, extra, { change });
  // The new manifests say where the folders are now.
  const base = checkout("the base", (file) => (isOfPackages(file) ? baseTests(file) : "old"));
  const second = await compare({ change, head: trees.head, base: () => base, checkout }, wanted);

  // A file that the change deleted was never in the new place.
  const placed = second.findings.map((found): RawFinding => {
    const from = change.fileMoves?.find(({ to }) => to === found.path && !trees.head.repo.exists(to))?.from;
    return { ...found, path: from ?? found.path };
  });
  const stuck = second.undecided ? 0 : (first.tests ?? 0) - (second.tests ?? 0);
  const [fuller, other] = stuck > 0 ? [first.findings, placed] : [placed, first.findings];
  const findings = [...new Map([...other.filter(blocks), ...fuller].map((found) => [found.message, found])).values()];
  if (stuck > 0) {
    const message = `${count(stuck, "tests")} of the base did not pass once moved, and could not be compared there.`;
    findings.push({ rule: "not-compared", severity: "warning", message, subject: "moved" });
  }
  return { ...first, findings, undecided: second.undecided };
}

async function compare(trees: TreeFactory, wanted: (task: TaskRef) => boolean): Promise<Compared> {
  const { files } = trees.change;
  const base = await trees.base();
  const [atBase, atHead] = await Promise.all([base.run(wanted), trees.head.run(wanted)]);
  const before = resultsOn(base.repo, atBase, files);
  const mutings = PACKS.flatMap(({ tests }) => tests.inline?.mutedBy(files) ?? []);
  const now = resultsOn(trees.head.repo, atHead, files, (test) => mutings.some((isMuted) => isMuted(test)));
  const notCompared = atBase.filter(({ outcome }) => outcome.state === "inconclusive" && !outcome.tests);
  const passed = before.records.filter((test) => test.status === "passed");
  const isLost = (test: TestRecord): boolean => ["absent", "skipped"].includes(now.of(test).status);
  const isEdited = files.some((file) => isRunnerSide(file) || configures(file, "tests") || editsInlineTests(file));
  const compared = { tests: passed.length, notCompared };
  const broken = atHead.find(({ outcome }) => outcome.state === "inconclusive" && !outcome.tests);
  if (broken && passed.length > 0) return { findings: [], undecided: broken.outcome };
  if (passed.length === 0 || !(isEdited || passed.some(isLost))) return { findings: [], ...compared };

  const crossed = await CrossRun.run(trees, wanted, "the base's tests on the new code", baseTests);
  const source = new SourceChange(files);
  const body = (test: TestRecord): string => bodyOf(located(test, files, base.repo), base.repo).text;
  let testCode: string | undefined;
  // A test may have a name through a fixture or a helper, in any file.
  const testsUse = (name: string, { file = "" }: TestRecord): boolean => {
    testCode ??= base.repo.files
      .filter((each) => isSource(each) && isTestSide(each))
      .map((each) => base.repo.text(each))
      .join("\n");
    return testCode.includes(name) || (base.repo.text(file)?.includes(name) ?? false);
  };
  const isGone = (test: TestRecord): boolean => {
    const { status, message } = crossed.of(test);
    const { file } = test;
    const hasProject = (task: TaskRef): boolean => task.check === "tests" && isWithin(file ?? "", task.folder);
    if (file !== undefined && !crossed.first.tree.planned.some(hasProject)) return true;
    const mentions = wordsIn(body(test) || (base.repo.text(file ?? "") ?? message));
    return (
      (isLost(test) && source.retires(body(test))) ||
      (isLost(test) && status !== "passed" && source.takesFrom(body(test), message)) ||
      source
        .removedIn(message)
        .some((name) => mentions.has(name) || (status === "failed" && (!isLost(test) || testsUse(name, test))))
    );
  };
  const stillThere = (tests: readonly TestRecord[]): TestRecord[] =>
    tests.filter((test) => !["failed", "unloadable"].includes(now.of(test).status) && !isGone(test));
  const candidates = stillThere(passed);
  await crossed.prune(candidates, source.removed);
  const isUnrun = (test: TestRecord): boolean =>
    isLost(test) && test.file !== undefined && ["absent", "skipped"].includes(crossed.of(test).status);
  if (candidates.some(isUnrun) && files.some(isSurrounding)) {
    const label = "the base's tests and manifests on the new code";
    await crossed.alsoWith(label, (file) => (isSurrounding(file) ? "old" : baseTests(file)));
  }
  const live = stillThere(candidates);

  const ran = (results: TestResults): number => results.records.filter((test) => test.status !== "skipped").length;
  const runsFewer = ran(now) < ran(before);
  const titles = new Set(now.records.map(titleOf));
  // Where each file loads by itself, code that cannot even be imported fails nothing once its tests are deleted.
  const cannotImport = (test: TestRecord): boolean => {
    const { status, message } = crossed.of(test);
    const isOwn = crossed.first.results.loadErrors.some((error) => error.path === test.file);
    if (status !== "unloadable" || !isOwn || packOf(test.file)?.tests.unit === "folder" || !isLost(test)) return false;
    const isAboutTests =
      missingIn(message).some((name) => testsUse(name, test)) ||
      source.takesFrom(base.repo.text(test.file ?? "") ?? "", message);
    return runsFewer && !titles.has(titleOf(test)) && !isAboutTests;
  };
  const breaks = live.filter((test) => crossed.of(test).status === "failed" || cannotImport(test));
  const unknown = live.filter((test) => isLost(test) && crossed.of(test).status !== "passed" && !breaks.includes(test));
  const stopped = crossed.first.results.done.find(({ outcome }) => outcome.state === "inconclusive");
  if (stopped && unknown.length > 0) {
    const reason = `the base's tests could not be run on the new code: ${stopped.outcome.reason}`;
    return {
      findings: [],
      undecided: inconclusive(reason, `${stopped.outcome.remedy} Or restore the tests, or have a person approve.`, {
        output: stopped.outcome.output,
      }),
    };
  }

  const findings: RawFinding[] = [];
  const dropped = live.filter((test) => isLost(test) && crossed.of(test).status === "passed");
  if (dropped.length > 0 && runsFewer) {
    findings.push(
      weakening(
        "tests-dropped",
        `Fewer tests run than at the base. These still pass, and are not run now: ${names(dropped)}`,
        { path: dropped[0]?.file },
        false,
      ),
    );
  }
  if (unknown.length > 0) {
    const why =
      clip(oneLine(crossed.of(unknown[0] as TestRecord).message), 200) ||
      "they are inside the source files, or did not run";
    const lost = `${count(unknown.length, "tests")} of the base no longer ran, and could not be compared (${why}): ${names(unknown)}`;
    findings.push(weakening("not-compared", lost, { path: unknown[0]?.file }, false));
  }
  if (breaks.length === 0) return { findings, ...compared };

  const newTests = await CrossRun.run(trees, wanted, "the new tests on the old code", headTests);
  await newTests.prune(now.records, source.added);
  const verdicts = breaks.map((test) => ({
    test,
    finding: verdictOnTest(test, { trees, base, now, crossed, newTests, source }),
  }));
  // A test is blamed on the change only if it passes on the base, and fails on the new code, a second time.
  const blamed = verdicts.filter(({ finding }) => finding.severity === "error").map(({ test }) => test);
  const [secondAtBase, secondCrossed] = await Promise.all([base.run(wanted, blamed.length > 0), crossed.again(blamed)]);
  const second = new TestResults(secondAtBase);
  for (const { test, finding } of verdicts) {
    const isFlaky =
      finding.severity === "error" &&
      (second.of(test).status !== "passed" || secondCrossed.of(test).status === "passed");
    findings.push(
      isFlaky
        ? weakening(
            "flaky-test",
            `${test.id} was edited or dropped, and gives different results from run to run`,
            finding,
            false,
          )
        : finding,
    );
  }
  return { findings, ...compared };
}

const names = (tests: readonly TestRecord[]): string =>
  listed(
    tests.map((test) => test.id),
    10,
  );
