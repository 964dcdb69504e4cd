// Runs the base's tests on the new code and the new tests on the old, to see what the change did to them.
import type { Settings } from "../../../config/settings.js";
import { pathsOf } from "../../../core/changed-file.js";
import { inconclusive, type RawFinding, type TestRecord } from "../../../core/outcome.js";
import { blocks } from "../../../core/state.js";
import { clip, count, listed, oneLine } from "../../../core/text.js";
import { TestCode } from "../../code/test-code.js";
import type { ParsedFiles } from "../../parsed.js";
import { TestResults } from "../../test-results.js";
import { editsInlineTests } from "../../test-side.js";
import { configures } from "../../tool-settings.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Compared, weakening } from "../../weakening.js";
import { blamed } from "./blame.js";
import { type Comparison, readerOf, resultsOn } from "./comparison.js";
import { CrossRun } from "./cross-run.js";
import { Subjects } from "./gone.js";
import { afterMoves } from "./moves.js";
import { redTests, removedRedFiles } from "./red-tests.js";
import { renaming } from "./renames.js";
import { SourceChange } from "./source-change.js";
import { baseTests, editedTests, isOfPackages, isRunnerSide, isSurrounding } from "./test-trees.js";

/** Without the file or package, which a move changes. */
const ownName = ({ id }: TestRecord): string | undefined => id.split(/[/.:]/).at(-1);

/** Where folders moved, it compares a second time with the base's moved too. A block of either comparison stands. */
export async function compareTests(
  trees: TreeFactory,
  wanted: (task: TaskRef) => boolean,
  parsed: ParsedFiles,
  settings: Settings,
): Promise<Compared> {
  const atBase = await trees.base();
  const red = redTests(new TestResults(await atBase.run(wanted)), atBase.repo, settings);
  const first = await compare(trees, wanted, parsed, () => red);
  const change = first.undecided ? undefined : afterMoves(trees.change, atBase.repo, trees.head.repo, parsed);
  if (!change) return first;
  const checkout: TreeFactory["checkout"] = (label, pick, extra) =>
    trees.checkout(`${label}, moved`, pick, extra, { change });
  // The new manifests say where the folders are now.
  const base = checkout("the base", (file) => (isOfPackages(file) ? baseTests(file) : "old"));
  // A test that only the move made fail was not red.
  const wasRed = new Set(red.map(ownName));
  const second = await compare({ change, head: trees.head, base: () => base, checkout }, wanted, parsed, (before) =>
    before.records.filter((test) => test.status === "failed" && wasRed.has(ownName(test))),
  );

  // A file that the change deleted was never in the new place.
  const placed = second.findings.map((found): RawFinding => {
    const from = change.fileMoves?.find(({ to }) => to === found.path && !trees.head.repo.exists(to))?.from;
    return { ...found, path: from ?? found.path };
  });
  const stuck = second.undecided ? 0 : (first.tests ?? 0) - (second.tests ?? 0);
  const [fuller, other] = stuck > 0 ? [first.findings, placed] : [placed, first.findings];
  // A moved test has another id in each comparison, and the same code.
  const keyOf = ({ rule, shortcut, message }: RawFinding): string => `${rule} ${shortcut?.old || message}`;
  const told = new Set(fuller.map(keyOf));
  const findings = [...other.filter((found) => blocks(found) && !told.has(keyOf(found))), ...fuller];
  if (stuck > 0) {
    const message = `${count(stuck, "tests")} of the base did not pass once moved, and could not be compared there.`;
    findings.push({ rule: "not-compared", severity: "warning", message, subject: "moved" });
  }
  return { ...first, findings, undecided: second.undecided };
}

async function compare(
  trees: TreeFactory,
  wanted: (task: TaskRef) => boolean,
  parsed: ParsedFiles,
  redAmong: (before: TestResults) => TestRecord[],
): Promise<Compared> {
  const { files } = trees.change;
  const base = await trees.base();
  const [atBase, atHead] = await Promise.all([base.run(wanted), trees.head.run(wanted), parsed.loadChange(files)]);
  const code = new TestCode(parsed, files);
  const changed = new Set(files.flatMap(pathsOf));
  const [before, now] = [
    resultsOn(base.repo, atBase, changed, code),
    resultsOn(trees.head.repo, atHead, changed, code),
  ];
  const notCompared = atBase.filter(({ outcome }) => outcome.state === "inconclusive" && !outcome.tests);
  const passed = ({ records }: TestResults): TestRecord[] => records.filter(({ status }) => status === "passed");
  // Under a runner that names only its failures, a red test that was fixed is just one more that passes.
  const gainsUnnamed = passed(now).some(({ isUnnamed }) => isUnnamed) && passed(now).length > passed(before).length;
  const known = [...passed(before), ...redAmong(before).filter((test) => !gainsUnnamed || now.of(test).record)];
  const isEdited = files.some((file) => isRunnerSide(file) || configures(file, "tests") || editsInlineTests(file));
  const isAnyLost = known.some((test) => ["absent", "skipped"].includes(now.of(test).status));
  const compared = { findings: removedRedFiles(before, trees), tests: known.length, notCompared };
  const broken = atHead.find(({ outcome }) => outcome.state === "inconclusive" && !outcome.tests);
  if (broken && known.length > 0) return { findings: [], undecided: broken.outcome };
  if (known.length === 0 || !(isEdited || isAnyLost)) return compared;

  const source = new SourceChange(files, parsed);
  const renamed = editedTests(files, parsed, "old", (root) => renaming(root, source.renames));
  const crossed = await CrossRun.run(trees, wanted, "the base's tests on the new code", baseTests, renamed);
  const open = known.filter((test) => crossed.of(test).status !== "passed" || now.of(test).status !== "passed");
  await Promise.all([code.load(open, base.repo), code.load(open, trees.head.repo)]);
  const reader = readerOf({ code, source, now }, base.repo, trees.head.repo);
  const { findings, undecided } = await judge(open, {
    trees,
    wanted,
    base,
    before,
    now,
    crossed,
    code,
    source,
    ...reader,
  });
  return undecided ? { findings: [], undecided } : { ...compared, findings: [...compared.findings, ...findings] };
}

async function judge(open: readonly TestRecord[], of: Comparison): Promise<Compared> {
  const { crossed, now, before, trees } = of;
  const subjects = new Subjects(of);
  const stillThere = (tests: readonly TestRecord[]): TestRecord[] =>
    tests.filter((test) => !["failed", "unloadable"].includes(now.of(test).status) && !subjects.isGone(test));
  const candidates = stillThere(open);
  await crossed.prune(candidates, of.source.removed);
  const isUnrun = (test: TestRecord): boolean =>
    subjects.isLost(test) && ["absent", "skipped"].includes(crossed.of(test).status);
  if (candidates.some(isUnrun) && trees.change.files.some(isSurrounding)) {
    const label = "the base's tests and manifests on the new code";
    await crossed.alsoWith(label, (file) => (isSurrounding(file) ? "old" : baseTests(file)));
  }
  const live = stillThere(candidates);

  const ran = (results: TestResults): number => results.records.filter((test) => test.status !== "skipped").length;
  const runsFewer = ran(now) < ran(before);
  const fails = (test: TestRecord): boolean =>
    crossed.of(test).status === "failed" || (runsFewer && subjects.cannotImport(test));
  const breaks = new Set(live.filter((test) => fails(test) && !subjects.isMisfit(test)));
  const lost = live.filter((test) => subjects.isLost(test));
  const [unknown, dropped] = [
    lost.filter((test) => crossed.of(test).status !== "passed" && !breaks.has(test)),
    lost.filter((test) => crossed.of(test).status === "passed"),
  ];
  const stopped = crossed.first.results.done.find(({ outcome }) => outcome.state === "inconclusive")?.outcome;
  if (stopped && unknown.length > 0) {
    const reason = `the base's tests could not be run on the new code: ${stopped.reason}`;
    const remedy = `${stopped.remedy} Or restore the tests, or have a person approve.`;
    return { findings: [], undecided: inconclusive(reason, remedy, { output: stopped.output }) };
  }

  const findings: RawFinding[] = [];
  // Those that went with their feature account for that many.
  const excused = open.filter((test) => subjects.isLost(test) && subjects.isGone(test));
  const leftBehind = excused.filter((test) => subjects.wasLeftBehind(test));
  if (leftBehind[0]) {
    const said = `The code that these tested moved to another file, and no test of their name is left: ${names(leftBehind)}`;
    findings.push(weakening("tests-dropped", said, { path: leftBehind[0].file }, false));
  }
  if (dropped.length > 0 && ran(now) + excused.length < ran(before)) {
    const said = `Fewer tests run than at the base. These still pass, and are not run now: ${names(dropped)}`;
    findings.push(weakening("tests-dropped", said, { path: dropped[0]?.file }, false));
  }
  if (unknown[0]) {
    const why =
      clip(oneLine(crossed.of(unknown[0]).message), 200) || "they are inside the source files, or did not run";
    const said = `${count(unknown.length, "tests")} of the base no longer ran, and could not be compared (${why}): ${names(unknown)}`;
    findings.push(weakening("not-compared", said, { path: unknown[0].file }, false));
  }
  return { findings: [...findings, ...(await blamed([...breaks], of))] };
}

const names = (tests: readonly TestRecord[]): string =>
  listed(
    tests.map((test) => test.id),
    10,
  );
