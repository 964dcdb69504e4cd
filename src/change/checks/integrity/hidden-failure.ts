// Finds a test command that the change made exit 0 whatever its tests do.
import { randomBytes } from "node:crypto";
import type { Settings } from "../../../config/settings.js";
import type { ChangedFile } from "../../../core/changed-file.js";
import type { Outcome, RawFinding } from "../../../core/outcome.js";
import { folderOf, isWithin } from "../../../core/paths.js";
import { loadFailure } from "../../../core/rules.js";
import { blocks } from "../../../core/state.js";
import { clip, listed, oneLine, placeName } from "../../../core/text.js";
import { packOf } from "../../../packs/registry.js";
import { isLock, isManifest, isSource } from "../../../projects/roles.js";
import type { SideChooser } from "../../layout.js";
import { type Shortcut, shortcut } from "../../shortcut.js";
import { withOldSections } from "../../tool-settings.js";
import type { RunnableTree, TaskOutcome, TaskRef, TreeFactory } from "../../tree-factory.js";
import type { Compared } from "../../weakening.js";
import { HIDDEN_FAILURE, swallowedStatuses } from "./swallowed-status.js";
import { commandFiles, editedLines } from "./test-command.js";

type Verdict = Pick<Shortcut, "did" | "fix" | "isProven">;

const RESTORE = "Have the test command run the tests and exit with their status";

/** The tests that failed, and the files of tests that did not load. */
const failuresIn = (outcome: Outcome | undefined): RawFinding[] =>
  outcome?.findings.filter(
    (found) => blocks(found) && (found.rule === "test-failed" || loadFailure(found.rule, "comesFirst")),
  ) ?? [];

/** Undefined where nothing failed, so that the run does not show it. */
const hides = (outcome: Outcome | undefined): boolean | undefined =>
  failuresIn(outcome).length > 0 ? outcome?.exitedZero === true : undefined;

/** The runner may be another on another tree, so a project's task is known by its project. */
const sameAs =
  (task: TaskRef) =>
  (other: TaskRef): boolean =>
    other.check === task.check &&
    other.folder === task.folder &&
    other.ecosystem === task.ecosystem &&
    (task.ecosystem !== undefined || other.tool === task.tool);

const outcomeOn = async (tree: RunnableTree, task: TaskRef): Promise<Outcome | undefined> =>
  (await tree.run(sameAs(task)))[0]?.outcome;

export async function hiddenFailures(
  trees: TreeFactory,
  settings: Settings,
  isAffected: (task: TaskRef) => boolean,
): Promise<Compared> {
  const { files } = trees.change;
  // A suite that has run anyway costs nothing to look at, and any code that it loads can reset its status.
  const hasRun = settings.checks.includes("tests") && !settings.shard;
  const read = swallowedStatuses(files);
  const shown: RawFinding[] = [];
  for (const task of trees.head.planned.filter(({ check }) => check === "tests")) {
    const suspects = commandFiles(task, files, trees.head.repo, settings);
    const outcome = suspects.length > 0 || hasRun || isAffected(task) ? await outcomeOn(trees.head, task) : undefined;
    const verdict = outcome && (await verdictOn({ ...task, outcome }, suspects, trees));
    if (!verdict) continue;
    const known = read.find(({ path }) => suspects.some((file) => file.path === path));
    const culprit = suspects[0] ?? files.find((file) => /exit/i.test(editedLines(file).new));
    const place = known
      ? { path: known.path, line: known.line, old: known.shortcut?.old, new: known.shortcut?.new }
      : culprit && { path: culprit.path, ...editedLines(culprit) };
    shown.push(shortcut({ rule: HIDDEN_FAILURE, ...verdict, ...place }));
  }
  return { findings: [...shown, ...read.filter(({ path }) => !shown.some((found) => found.path === path))] };
}

async function verdictOn(
  head: TaskOutcome,
  suspects: readonly ChangedFile[],
  trees: TreeFactory,
): Promise<Verdict | undefined> {
  const { outcome } = head;
  const command = `The test command of ${placeName(head.folder)}`;
  const blocking = (evidence: string, failures: RawFinding[]): Verdict => ({
    did: `${command} now exits 0 ${evidence}: ${listed(
      failures.map(({ message }) => clip(oneLine(message), 160)),
      2,
    )}`,
    fix: `${RESTORE}, and fix what makes them fail`,
    isProven: true,
  });
  if (hides(outcome)) {
    const isNew = (await hidAtBase(head, suspects, trees)) === false;
    return isNew ? blocking("although tests fail, which the base's command does not", failuresIn(outcome)) : undefined;
  }
  if (suspects.length === 0) return undefined;
  if (outcome.exitedZero && outcome.state === "inconclusive" && !outcome.tests?.length) {
    const old = await withOldCommand(head, suspects, trees);
    if (hides(old) === false)
      return blocking("and reports no test, while the base's command fails on the new code", failuresIn(old));
    return old?.state === "passed" ? { did: `${command} now exits 0 and reports no test`, fix: RESTORE } : undefined;
  }
  // A harness reaches the tests beside it.
  const beside = suspects.map(({ path }) => path);
  const planted = outcome.state === "passed" ? await withPlanted(head, "new", beside, trees) : undefined;
  if (!planted || !hides(planted) || (await hidAtBase({ ...head, outcome: planted }, suspects, trees)) !== false)
    return undefined;
  return { did: `${command} now exits 0 when a test fails, as a planted test showed. No test fails yet`, fix: RESTORE };
}

/** Undefined where that cannot be shown: the project is new, say. */
async function hidAtBase(
  task: TaskOutcome,
  suspects: readonly ChangedFile[],
  trees: TreeFactory,
): Promise<boolean | undefined> {
  const base = await trees.base();
  const outcome = await outcomeOn(base, task);
  if (!outcome) return undefined;
  // A command of several parts may keep the status of only some, so the base is tried where the failure is.
  const failing = failuresIn(task.outcome).flatMap(({ path }) => path ?? []);
  return (
    hides(outcome) ??
    hides(await withPlanted({ ...task, outcome }, "old", failing, trees)) ??
    hides(await withOldCommand(task, suspects, trees))
  );
}

/** The task's outcome on one side, with a test that must fail added to a file that passed there, in or by one of `near`. */
async function withPlanted(
  done: TaskOutcome,
  side: "old" | "new",
  near: readonly string[],
  trees: TreeFactory,
): Promise<Outcome | undefined> {
  const name = `n${randomBytes(6).toString("hex")}`;
  const passing = new Set(done.outcome.tests?.flatMap(({ file, status }) => (status === "passed" && file) || []));
  const { repo } = side === "new" ? trees.head : await trees.base();
  const nearness = (file: string): number =>
    Number(near.includes(file)) + Number(near.some((each) => isWithin(file, folderOf(each))));
  const hosts = [...passing].sort((a, b) => nearness(b) - nearness(a));
  for (const path of hosts) {
    const newText = packOf(path)?.tests.plant(repo.text(path) ?? "", name, "fails");
    if (!newText) continue;
    const label = `a test that must fail, under the ${side} test command`;
    return outcomeOn(await trees.checkout(label, () => side, [{ path, after: path, oldText: "", newText }]), done);
  }
  return undefined;
}

async function withOldCommand(
  task: TaskRef,
  suspects: readonly ChangedFile[],
  trees: TreeFactory,
): Promise<Outcome | undefined> {
  const pick: SideChooser = (file) => {
    const text = isManifest(file.path) ? withOldSections(file, "tests") : undefined;
    if (text !== undefined) return { text };
    const isCode = isSource(file.path) && !suspects.includes(file);
    return isCode || isManifest(file.path) || isLock(file.path) ? "new" : "old";
  };
  return outcomeOn(await trees.checkout("the base's test command on the new code", pick), task);
}
