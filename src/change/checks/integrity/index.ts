import { type ChangedFile, pathsOf } from "../../../core/changed-file.js";
import { checksWith } from "../../../core/checks.js";
import { fromEvidence, inconclusive, type Outcome, type RawFinding, skipped } from "../../../core/outcome.js";
import { folderOf, isWithin, join } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { count } from "../../../core/text.js";
import { isManifest } from "../../../projects/roles.js";
import { TestCode } from "../../code/test-code.js";
import { unresolvedImports } from "../../dependencies/imports.js";
import { editsInlineTests, isOfTests, isTestSide } from "../../test-side.js";
import { configures } from "../../tool-settings.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Compared, waived, weakening } from "../../weakening.js";
import { workflowFindings } from "../../workflow.js";
import type { ChangeCheck, ChangeContext } from "../check.js";
import { changedCode, unreadFiles } from "./changed-code.js";
import { droppedCheckers } from "./dropped-checkers.js";
import { newExcuses } from "./excuses.js";
import { loweredCoverage } from "./lowered-coverage.js";
import { fixtureSides } from "./fixture-sides.js";
import { compareFixtures } from "./fixtures.js";
import { forgedOutcomes } from "./forgery.js";
import { hiddenFindings } from "./hidden.js";
import { hiddenFailures } from "./hidden-failure.js";
import { idleTests } from "./idle-tests.js";
import { newStubs } from "./new-stubs.js";
import { riggedCode } from "./rigged.js";
import { specialCases } from "./special-cases.js";
import { compareTests } from "./tests.js";
import { typeEscapes } from "./type-escapes.js";
import { vanishedChecks } from "./vanished.js";

const NOTHING: Compared = { findings: [] };

const touchesTests = (file: ChangedFile): boolean =>
  pathsOf(file).some((each) => isTestSide(each) || isManifest(each)) || isOfTests(file) || editsInlineTests(file);

/** Whether the change weakened the checks. */
export const integrityCheck: ChangeCheck = {
  name: "zero-check",
  check: "integrity",
  unit: "changed files",
  applies: () => true,
  withoutChange: (why) => why,
  run: integrity,
};

async function integrity(trees: TreeFactory, context: ChangeContext): Promise<Outcome> {
  const { notes, waiver, settings, parsed } = context;
  const { files, prefix } = trees.change;
  if (files.length === 0) return skipped("nothing changed since the base");
  const ctx = context.taskContext(integrityCheck);
  await parsed.loadChange(files);
  const changed = changedCode(files, parsed, ctx);
  const touching = files.filter(touchesTests);
  const reaches = (file: ChangedFile, folder: string): boolean =>
    pathsOf(file).some(
      (each) =>
        isWithin(each, folder) ||
        ((!isManifest(each) || configures(file, "tests")) &&
          isWithin(join(prefix, folder), folderOf(join(prefix, each)))),
    );
  const isAffected = ({ check, folder }: TaskRef): boolean =>
    check === "tests" && touching.some((file) => reaches(file, folder));
  const isReconfigured = (task: TaskRef): boolean =>
    files.some((file) => configures(file, task.check)) ||
    (task.check === "tests" ? isAffected(task) : files.some((file) => pathsOf(file).some(isManifest)));
  const mayVanish =
    touching.length > 0 || files.some((file) => checksWith("scans").some((check) => configures(file, check)));

  // The other trees borrow the head's installed packages, which its own run may be renewing.
  await trees.head.run(isAffected);
  const parts = await Promise.all([
    touching.length > 0 ? compareTests(trees, isAffected, parsed, settings) : NOTHING,
    forgedOutcomes(trees, isAffected),
    hiddenFindings(trees),
    compareFixtures(fixtureSides(trees, settings), files, parsed),
    riggedCode(trees, changed, new TestCode(parsed, files)),
    typeEscapes(trees, parsed),
    unresolvedImports(trees, context),
    mayVanish ? vanishedChecks(trees, isReconfigured) : NOTHING,
    droppedCheckers(trees, settings),
  ]);
  // These run the suite only now, since two runs of it may want the same port.
  parts.push(
    await hiddenFailures(trees, settings, isAffected),
    await loweredCoverage(trees, parsed, settings["min-coverage"] !== undefined || settings["mutation-blocks"]),
  );
  const notCompared = parts
    .flatMap((part) => part.notCompared ?? [])
    .map(({ tool, folder, outcome }): RawFinding => ({
      ...weakening("not-compared", "", {}, false),
      message: `${tool} in ${folder} could not be compared with the base: ${outcome.reason}.`,
      subject: `${tool} ${folder}`,
    }));
  const all = [
    ...parts.flatMap((part) => part.findings),
    ...(await specialCases(changed, parsed, ctx.repo)),
    ...newStubs(changed),
    ...newExcuses(files),
    ...idleTests(changed, ctx.repo),
    ...unreadFiles(parsed),
    ...workflowFindings(files),
    ...notes,
    ...notCompared,
  ];
  const findings = waiver === undefined ? all : all.map((found) => waived(found, waiver));

  const undecided = parts.find((part) => part.undecided)?.undecided;
  if (undecided && waiver === undefined && !findings.some(blocks))
    return inconclusive(undecided.reason, undecided.remedy ?? "", { findings, output: undecided.output });
  const tests = parts.reduce((sum, part) => sum + (part.tests ?? 0), 0);
  const outcome = fromEvidence({ count: files.length, unit: "changed files" }, findings);
  return tests > 0
    ? fromEvidence({ count: files.length, unit: "changed files" }, findings, {
        reason: `${outcome.reason}; ${count(tests, "tests")} compared`,
      })
    : outcome;
}
