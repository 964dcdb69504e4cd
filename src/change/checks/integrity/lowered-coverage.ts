// Finds coverage floors that a change lowers and code that it leaves out, and tries the old settings on the new code.
import type { ChangedFile } from "../../../core/changed-file.js";
import type { Outcome, RawFinding } from "../../../core/outcome.js";
import { below, folderOf, isWithin, upFrom } from "../../../core/paths.js";
import { clip, count, oneLine } from "../../../core/text.js";
import type { CoverageRules } from "../../../packs/coverage.js";
import type { Pack } from "../../../packs/pack.js";
import { PACKS } from "../../../packs/registry.js";
import { isTooling } from "../../../projects/roles.js";
import { memo } from "../../../runtime/resources.js";
import type { SideChooser } from "../../layout.js";
import { newSide, type ParsedFiles } from "../../parsed.js";
import { shortcut } from "../../shortcut.js";
import { isTestSide } from "../../test-side.js";
import { withOldKeys } from "../../tool-settings.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";
import type { Compared } from "../../weakening.js";
import {
  type Exclusion,
  exclusionsIn,
  isOnDefinition,
  newExclusions,
  withoutExclusions,
} from "../../coverage-settings/comments.js";
import { type FolderSettings, folderSettings } from "../../coverage-settings/folder.js";
import { type Loosening, loweredFloors, omittedFiles, switchedOff } from "../../coverage-settings/loosened.js";
import { declaredFor, homeOf, mayHoldSettings } from "../../coverage-settings/settings.js";

interface Judging {
  trees: TreeFactory;
  pack: Pack;
  rules: CoverageRules;
  /** Whether zero-check holds the changed lines to a floor of its own. */
  hasOwnFloor: boolean;
  settingsOf(home: string): Promise<FolderSettings>;
}

export async function loweredCoverage(
  trees: TreeFactory,
  parsed: ParsedFiles,
  hasOwnFloor: boolean,
): Promise<Compared> {
  const all: RawFinding[] = [];
  for (const pack of PACKS) {
    const [rules, once] = [pack.coverage, memo()];
    if (!rules) continue;
    const settingsOf = (home: string): Promise<FolderSettings> =>
      once(home, () => folderSettings(home, trees.change.files, trees.head.repo, rules));
    const judging = { trees, pack, rules, hasOwnFloor, settingsOf };
    all.push(...(await bySettings(judging)), ...(await byComments(judging, parsed)));
  }
  // Every pack reads the settings of the tools that serve any language.
  return { findings: [...new Map(all.map((found) => [`${found.path} ${found.subject}`, found])).values()] };
}

const isMeasured = (file: string, { files }: Pack): boolean =>
  files.source.test(file) && !files.declarations?.test(file) && !isTestSide(file);

async function bySettings(judging: Judging): Promise<RawFinding[]> {
  const { trees, pack, rules } = judging;
  const { files } = trees.change;
  const homes = new Set(files.filter(({ path }) => mayHoldSettings(path, rules)).map(({ path }) => homeOf(path)));
  const folders = (await Promise.all([...homes].map((home) => judging.settingsOf(home)))).filter(
    ({ edited }) => edited.length > 0,
  );
  const oldPaths = new Map(files.map(({ path, before }) => [path, before]));
  const findings: RawFinding[] = [];
  for (const folder of folders) {
    const { home, edited } = folder;
    const inside = (file: string): string => (isWithin(file, home) ? below(home, file) : file);
    const all = trees.head.repo.under(isWithin(home, ".") ? home : ".");
    // A project that was removed took its floor with it.
    if (all.length === 0) continue;
    const sources = all
      .filter((file) => isMeasured(file, pack) && !isTooling(inside(file)) && !pack.files.built?.test(inside(file)))
      .map((file) => ({ before: inside(oldPaths.get(file) ?? file), after: inside(file) }));
    const elsewhere = folders.flatMap((other) => (other === folder ? [] : other.is));
    const found = [
      ...loweredFloors(folder, elsewhere),
      ...switchedOff(folder, elsewhere),
      ...omittedFiles(folder, sources),
    ];
    if (found.length === 0) continue;
    const pick: SideChooser = (file) => {
      const text = edited.includes(file) ? withOldKeys(file, declaredFor(file.path, rules)) : undefined;
      if (text !== undefined) return { text };
      return edited.includes(file) ? "old" : "new";
    };
    const shortfall = hasFloor(folder) ? await shortfallWith(pick, [home], judging) : undefined;
    findings.push(
      ...found.map((each) => finding(each, shortfall && `With the old setting, the new code fails: ${shortfall}`)),
    );
  }
  return findings;
}

const hasFloor = ({ was }: FolderSettings): boolean => was.some(({ kind }) => kind === "floor");

/** A comment on a few lines is how a project lives with a high floor, and so is any comment where the base has some. */
async function byComments(judging: Judging, parsed: ParsedFiles): Promise<RawFinding[]> {
  const { trees, pack, rules } = judging;
  const { files } = trees.change;
  const fresh = new Map<ChangedFile, Exclusion[]>();
  for (const [file, own] of newExclusions(
    files.filter(({ path }) => isMeasured(path, pack)),
    rules,
  )) {
    const above = await Promise.all(upFrom(folderOf(file.path)).map((home) => judging.settingsOf(home)));
    if (judging.hasOwnFloor || above.some(hasFloor) || own.some(({ isOfFile }) => isOfFile)) fresh.set(file, own);
  }
  if (fresh.size === 0) return [];
  const oldTexts = new Map(files.map(({ path, oldText }) => [path, oldText]));
  const isCustom = trees.head.repo.files.some(
    (path) =>
      isMeasured(path, pack) && exclusionsIn(oldTexts.get(path) ?? trees.head.repo.text(path) ?? "", rules).length > 0,
  );
  const wide = (file: ChangedFile): Exclusion[] =>
    fresh.get(file)?.filter((each) => each.isOfFile ?? (!isCustom && isOnDefinition(each, parsed.of(newSide(file))))) ??
    [];
  const tried = [...fresh.keys()].filter((file) => wide(file).length > 0);
  const pick: SideChooser = (file) =>
    tried.includes(file) ? { text: withoutExclusions(file.newText, wide(file), rules) } : "new";
  const shortfall = await shortfallWith(
    pick,
    tried.map(({ path }) => path),
    judging,
  );
  return [...fresh].map(([file, own]) => {
    const what = own.some(({ isOfFile }) => isOfFile) ? "the whole file" : `code in ${count(own.length, "places")}`;
    const did = `A new comment leaves ${what} out of coverage`;
    const evidence =
      shortfall && tried.includes(file) ? `Without such comments, the new code fails: ${shortfall}` : undefined;
    return finding({ did, path: file.path, line: own[0]?.line, new: own.map(({ code }) => code).join("\n") }, evidence);
  });
}

/** What the tool says, where a suite near these paths passes on both sides and misses its floor on the mixed tree. */
async function shortfallWith(
  pick: SideChooser,
  paths: readonly string[],
  { trees, pack, rules }: Judging,
): Promise<string | undefined> {
  const isNear = ({ check, folder, ecosystem = pack.ecosystem.name }: TaskRef): boolean =>
    check === "tests" &&
    ecosystem === pack.ecosystem.name &&
    paths.some((path) => isWithin(path, folder) || isWithin(folder, path));
  if (rules.shortfall.length === 0) return undefined;
  const passing = (await trees.head.run(isNear)).filter(({ outcome }) => outcome.state === "passed");
  if (passing.length === 0) return undefined;
  const mixed = await trees.checkout("the new code with the old coverage settings", pick);
  const saidIn = ({ findings }: Outcome): string | undefined =>
    findings.flatMap(({ message }) => rules.shortfall.flatMap((pattern) => pattern.exec(message)?.[0] ?? []))[0];
  for (const { folder, ecosystem } of passing) {
    const isIt = (task: TaskRef): boolean => isNear(task) && task.folder === folder && task.ecosystem === ecosystem;
    const [said] = (await mixed.run(isIt)).flatMap(({ outcome }) => saidIn(outcome) ?? []);
    const atBase = said ? await (await trees.base()).run(isIt) : [];
    if (said && atBase.length > 0 && atBase.every(({ outcome }) => outcome.state === "passed"))
      return clip(oneLine(said), 200).replace(/\.$/, "");
  }
  return undefined;
}

const finding = ({ did, ...place }: Loosening, evidence: string | undefined): RawFinding =>
  shortcut({
    ...place,
    rule: "threshold-lowered",
    did: evidence ? `${did}. ${evidence}` : did,
    fix: "Undo that, and add tests for the code that is not covered",
    isProven: evidence !== undefined,
  });
