// Test as oracle: a change to source must bring a test that fails without it and passes with it.
import { settingsFor } from "../../../config/project.js";
import {
  failed,
  fromEvidence,
  inconclusive,
  type Outcome,
  outcomeOf,
  type RawFinding,
  skipped,
} from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import type { Context } from "../../../runtime/context.js";
import type { ParsedFiles } from "../../parsed.js";
import { isTestSide } from "../../test-side.js";
import type { TaskOutcome, TaskRef, TreeFactory } from "../../tree-factory.js";
import { HOW_TO_APPROVE } from "../../weakening.js";
import type { ChangeContext } from "../check.js";
import { type Tried, tryOut } from "./prove.js";
import { type ChangedSource, changedSource, type Subject } from "./sources.js";
import {
  flipWarnings,
  namesOf,
  onlyATodo,
  OR_APPROVE,
  pathsIn,
  todoWarnings,
  undecidedBy,
  unproved,
} from "./verdict.js";

interface ProjectVerdict {
  proofs: Tried[];
  findings: RawFinding[];
  undecided?: Outcome;
}

const isProof = ({ status }: Tried): boolean => status === "proves";

function notJudged(sources: readonly ChangedSource[], why: string): Outcome {
  const remedy = `To leave that code out, name its folder in \`exclude\`. Otherwise ${HOW_TO_APPROVE}.`;
  return inconclusive(`the change to ${pathsIn(sources)} could not be judged: ${why}`, remedy);
}

async function judgeProject(
  trees: TreeFactory,
  subject: Subject,
  ctx: Context,
  parsed: ParsedFiles,
  waiver: string | undefined,
): Promise<ProjectVerdict> {
  const { project, sources, inlineTests } = subject;
  const isOwn = ({ folder, ecosystem }: TaskRef): boolean =>
    project !== undefined && isWithin(project.path, folder) && (ecosystem ?? project.ecosystem) === project.ecosystem;
  // Any suite that the change touched may depend on the project. Taking the source away shows whether it does.
  const isTouched = ({ folder }: TaskRef): boolean =>
    trees.change.files.some(({ path }) => isTestSide(path) && isWithin(path, folder));
  const tried: Tried[] = [];
  const suites: TaskOutcome[] = [];
  for (const wanted of [isOwn, (task: TaskRef) => !isOwn(task) && isTouched(task)]) {
    if (tried.some(isProof)) break;
    const done = await trees.head.run((task) => task.check === "tests" && wanted(task));
    for (const suite of done.toSorted((a, b) => b.folder.length - a.folder.length)) {
      if (tried.some(isProof)) break;
      suites.push(suite);
      const own = await tryOut(trees, subject, suite, parsed);
      tried.push(...own.filter(({ status }) => isOwn(suite) || status !== "passes-without"));
    }
  }
  if (tried.some(isProof))
    return { proofs: tried.filter(isProof), findings: [...flipWarnings(tried), ...todoWarnings(sources)] };

  const broken = suites.find(
    (suite) =>
      suite.outcome.state === "inconclusive" &&
      !suite.outcome.tests &&
      (suite.folder === project?.path || isTouched(suite)),
  );
  const undecided = undecidedBy(tried) ?? obstacle();
  return { proofs: [], findings: undecided ? [] : [unproved(subject, tried, waiver)], undecided };

  function obstacle(): Outcome | undefined {
    if (broken) {
      const { reason, remedy = "", output } = broken.outcome;
      return inconclusive(`the tests in ${broken.folder} could not be run: ${reason}`, remedy, { output });
    }
    if (!project) return notJudged(sources, "it is in no project of its language");
    if (inlineTests) {
      const remedy = `${inlineTests.wording.remedy} ${OR_APPROVE}`;
      return inconclusive(`the change to ${pathsIn(sources)} could not be judged: ${inlineTests.wording.why}`, remedy);
    }
    if (
      settingsFor(ctx.settings, project.path).off?.includes("tests") &&
      !suites.some(({ outcome }) => outcome.tests)
    ) {
      const remedy = `Switch the project's tests on, or add "intent" to its \`off\`.`;
      return inconclusive(`the tests of ${project.path} are switched off, so none can prove its change`, remedy);
    }
    return undefined;
  }
}

export async function oracle(trees: TreeFactory, ctx: Context, { parsed, waiver }: ChangeContext): Promise<Outcome> {
  if (trees.change.files.length === 0) return skipped("nothing changed since the base");
  const { subjects, foreign } = await changedSource(trees.change.files, ctx, parsed);
  const changed = subjects.filter(({ sources }) => sources.length > 0);
  if (changed.length + foreign.length === 0) {
    const inlineTests = subjects.find((each) => each.inlineTests)?.inlineTests;
    const hasTests = inlineTests ?? trees.change.files.some(({ after }) => after && isTestSide(after));
    const reworded = subjects.flatMap((each) => each.reworded);
    return (
      (hasTests && onlyATodo(reworded, waiver)) ||
      skipped(`no source code changed${inlineTests ? `, and ${inlineTests.wording.why}` : ""}`)
    );
  }

  const all: ProjectVerdict[] = [];
  // One after another, since two runs of a suite may want the same port or database.
  for (const subject of changed) {
    const stopped = (error: unknown): ProjectVerdict => ({ proofs: [], findings: [], undecided: outcomeOf(error) });
    all.push(await judgeProject(trees, subject, ctx, parsed, waiver).catch(stopped));
  }
  const proofs = all.flatMap((each) => each.proofs);
  const findings = all.flatMap((each) => each.findings);
  const undecided = [
    ...all.flatMap((each) => each.undecided ?? []),
    ...(foreign.length > 0 ? [notJudged(foreign, "there is no adapter for its language")] : []),
  ];
  const lacking = changed.filter((_, at) => all[at]?.proofs.length === 0 && !all[at].undecided);
  const reason = [
    ...(lacking.length > 0 ? [`no test proves the change to ${pathsIn(lacking.flatMap((each) => each.sources))}`] : []),
    ...undecided.map((each) => each.reason),
    ...(proofs.length > 0 ? [`proved by ${namesOf(proofs)}`] : []),
  ].join("; ");

  const [problem] = findings.filter(blocks);
  if (problem) return failed(reason, problem, ...findings.filter((each) => each !== problem));
  if (undecided.length > 0) {
    // Approval lets it through, and does not make it evidence.
    if (waiver !== undefined) return skipped(`${reason}. It does not block: ${waiver}`);
    const remedy = [...new Set(undecided.map((each) => each.remedy))].join("\n");
    return inconclusive(reason, remedy, { findings, output: undecided[0]?.output });
  }
  const examined = { count: changed.flatMap((each) => each.sources).length, unit: "source files" };
  return fromEvidence(examined, findings, {
    reason: lacking.length > 0 ? `${reason}. It does not block: ${waiver}` : reason,
  });
}
