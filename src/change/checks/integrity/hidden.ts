// Finds what a change hides from the tools, by running them without its new suppressions and with the base's settings and calls.
import type { ChangedFile } from "../../../core/changed-file.js";
import { type CheckName, checksWith, hasTrait } from "../../../core/checks.js";
import { inconclusive, type Outcome, type RawFinding } from "../../../core/outcome.js";
import { folderOf, isWithin, nameOf } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { clip, listed, oneLine } from "../../../core/text.js";
import { isLock, isManifest, isSource, isTestCode } from "../../../projects/roles.js";
import { alreadyKnown } from "../../known.js";
import type { SideChooser } from "../../layout.js";
import { configsOf, configures, extendedBy, withNewDialect, withOldSections } from "../../tool-settings.js";
import type { TaskOutcome, TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Compared, HOW_TO_APPROVE, weakening } from "../../weakening.js";
import { type EditedCalls, editedCalls, isEdited } from "./edited-calls.js";
import {
  type Hidden,
  hiddenAtBase,
  isBeside,
  newSuppressions,
  type Suppression,
  unsuppressed,
} from "./suppressions.js";

/** The changed files that tell a check's tools what to overlook, and the `folder` to which each applies. */
function changedSettings({
  change: { files },
  head: { repo },
}: TreeFactory): { check: CheckName; file: ChangedFile; folder: string }[] {
  const arrived = new Set(files.filter((file) => file.before !== file.path).map((file) => file.path));
  // A new project brings its first configuration with it.
  const isFirst = ({ before, path }: ChangedFile, check: CheckName): boolean =>
    before === undefined &&
    (configsOf(path, check).some(({ onlyAdds }) => onlyAdds) ||
      (files.some(
        (each) => arrived.has(each.path) && isManifest(each.path) && folderOf(each.path) === folderOf(path),
      ) &&
        repo.under(folderOf(path)).every((each) => !isSource(each) || arrived.has(each))));
  const mayBeShared = files.filter(
    (file) =>
      file.before && (/\.(toml|jsonc?|ya?ml)$/.test(file.path) ? !isManifest(file.path) : /lint/i.test(file.path)),
  );
  return checksWith("scans").flatMap((check) => {
    const own = files.filter((file) => configures(file, check) && !isFirst(file, check));
    const shared = (mayBeShared.length > 0 ? repo.files : []).flatMap((user) => {
      const names = extendedBy(user, check, repo);
      return mayBeShared
        .filter((file) => names.includes(nameOf(file.path)))
        .map((file) => ({ check, file, folder: folderOf(user) }));
    });
    return [...own.map((file) => ({ check, file, folder: folderOf(file.path) })), ...shared];
  });
}

export async function hiddenFindings(trees: TreeFactory): Promise<Compared> {
  const suppressions = newSuppressions(trees.change.files);
  const configs = changedSettings(trees);
  const calls = await editedCalls(trees);
  if (suppressions.length + configs.length + calls.tasks.length === 0) return { findings: [] };
  const editedFor = (check: CheckName): string[] => [
    ...configs.flatMap((each) => (each.check === check ? each.file.path : [])),
    ...calls.tasks.flatMap((each) => (each.check === check ? each.editedIn : [])),
  ];
  const reaches = (home: string, folder: string): boolean =>
    isWithin(home, folder) || isWithin(folder, home) || !isWithin(home, ".");
  const wanted = (task: TaskRef): boolean =>
    suppressions.some((each) => each.check === task.check && isWithin(each.path, task.folder)) ||
    configs.some((each) => each.check === task.check && reaches(each.folder, task.folder)) ||
    isEdited(task, calls);

  const asTheBaseWould = (file: ChangedFile): "old" | "new" | { text: string } => {
    const check = configs.find((each) => each.file === file)?.check;
    const text = check
      ? (withOldSections(file, check) ?? withNewDialect(file, check))
      : unsuppressed(file, suppressions);
    if (text !== undefined) return { text };
    return check ? "old" : "new";
  };
  const open = await trees.checkout("the change, judged as the base would", asTheBaseWould, [], {
    withCommits: true,
    usage: calls.usage,
  });
  const [shown, atHead] = await Promise.all([open.run(wanted), trees.head.run(wanted)]);
  const reported = new Set(
    atHead.flatMap(({ check, outcome }) => outcome.findings.filter(blocks).map((found) => keyOf(check, found))),
  );
  const hidden = shown.flatMap(({ check, outcome }) =>
    outcome.findings
      .filter((found) => blocks(found) && !reported.has(keyOf(check, found)))
      .map((found) => ({ check, found })),
  );

  const commentFor = ({ check, found }: Hidden): Suppression | undefined => {
    const inFile = suppressions.filter((each) => each.check === check && each.path === found.path);
    const near = inFile.find((comment) => isBeside({ check, found }, comment));
    // One comment can cover a block or a file.
    return near ?? (editedFor(check).length > 0 ? undefined : inFile[0]);
  };
  const byConfig = hidden.filter(
    (each) => !commentFor(each) && editedFor(each.check).length > 0 && each.found.rule !== "invalid-manifest",
  );
  const known = byConfig.length > 0 ? await knownAtBase(trees, wanted, { tree: open.repo, done: shown }) : new Set();

  const fresh = byConfig.filter(({ found }) => !known.has(found));
  const older = await inOldCode(fresh, trees, asTheBaseWould, calls, { tree: open.repo, done: shown });

  const byComment = hidden.filter(commentFor);
  const old = await hiddenAtBase(trees, wanted, byComment);

  const about = ({ check, found }: Hidden): string =>
    `the ${check} finding ${found.rule} (${clip(oneLine(found.message), 160)})`;
  const bySettings = (each: Hidden, which: string, isBlocking: boolean): RawFinding => {
    const said = `The change to ${listed([...new Set(editedFor(each.check))], 3)} hides ${about(each)}, ${which}`;
    return { ...weakening("hidden-finding", said, each.found, isBlocking), secret: each.found.secret };
  };
  const findings = [
    ...byComment
      .filter((each) => !old.has(each))
      .map((each) => ({
        ...weakening(
          "suppressed-finding",
          `A new comment hides ${about(each)}`,
          each.found,
          !hasTrait(each.check, "allowsSuppression"),
          undefined,
          "Remove the comment",
        ),
        secret: each.found.secret,
      })),
    ...fresh
      .filter((each) => !older.has(each))
      // Tests are often held to other rules than the product.
      .map((each) =>
        bySettings(
          each,
          "which is new",
          !(hasTrait(each.check, "allowsSuppression") && isTestCode(each.found.path ?? "")),
        ),
      ),
    ...[...older].slice(0, 1).map((each) => bySettings(each, `one of ${older.size} in code that the base had`, false)),
  ];
  const notCompared = shown.filter(({ outcome }) => outcome.state === "inconclusive");
  return { findings, notCompared, undecided: await brokenCall(notCompared, calls, trees) };
}

/** A change that keeps the base's call from running could hide anything behind its own. */
async function brokenCall(
  stuck: readonly TaskOutcome[],
  calls: EditedCalls,
  trees: TreeFactory,
): Promise<Outcome | undefined> {
  const first = stuck.find((task) => isEdited(task, calls));
  if (!first) return undefined;
  const before = await (await trees.base()).run((task) => task.tool === first.tool && isEdited(task, calls));
  if (before.some(({ outcome }) => outcome.state === "inconclusive")) return undefined;
  return inconclusive(
    `the base's call of ${first.tool} no longer runs on the new code: ${first.outcome.reason}`,
    `Keep that call working, or ${HOW_TO_APPROVE}.`,
    { output: first.outcome.output },
  );
}

const keyOf = (check: CheckName, { rule, path, line }: RawFinding): string => JSON.stringify([check, rule, path, line]);

/** With another linter, or another release of it, the base's settings may find in the old code what they did not before. */
async function inOldCode(
  all: readonly Hidden[],
  trees: TreeFactory,
  pick: SideChooser,
  { usage }: EditedCalls,
  newer: { tree: TreeFactory["head"]["repo"]; done: TaskOutcome[] },
): Promise<Set<Hidden>> {
  const doubted = all.filter(({ check }) => hasTrait(check, "readsSources"));
  const mayDiffer = usage.size > 0 || trees.change.files.some(({ path }) => isManifest(path) || isLock(path));
  if (doubted.length === 0 || !mayDiffer) return new Set();
  // Scripts and style sheets are no pack's source.
  const flawed = new Set(doubted.map(({ found }) => found.path));
  const isCode = (file: ChangedFile): boolean =>
    (isSource(file.path) || (flawed.has(file.path) && !isManifest(file.path))) &&
    !doubted.some(({ check }) => configures(file, check));
  const side: SideChooser = (file) => (isCode(file) ? "old" : pick(file));
  const old = await trees.checkout("the old code, set up as the change is", side, [], { usage });
  const done = await old.run((task) =>
    newer.done.some(({ tool, folder }) => tool === task.tool && folder === task.folder),
  );
  const known = alreadyKnown(trees.change, { tree: old.repo, done }, newer);
  return new Set(doubted.filter(({ found }) => known.has(found)));
}

async function knownAtBase(
  trees: TreeFactory,
  wanted: (task: TaskRef) => boolean,
  newer: { tree: TreeFactory["head"]["repo"]; done: TaskOutcome[] },
): Promise<Set<RawFinding>> {
  const base = await trees.base();
  return alreadyKnown(trees.change, { tree: base.repo, done: await base.run(wanted) }, newer);
}
