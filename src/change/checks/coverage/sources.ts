// The changed files whose lines the tests should run.
import { leaveOutEntries, settingsFor } from "../../../config/project.js";
import type { ChangedFile } from "../../../core/changed-file.js";
import { below, folderOf, isWithin, upFrom } from "../../../core/paths.js";
import { packOf } from "../../../packs/registry.js";
import { UNSUPPORTED } from "../../../packs/unsupported.js";
import { whatItIs } from "../../../projects/not-ours.js";
import type { Context } from "../../../runtime/context.js";
import { memo } from "../../../runtime/resources.js";
import { folderSettings } from "../../coverage-settings/folder.js";
import { leftOutBy } from "../../coverage-settings/loosened.js";
import { homeOf, isInScope } from "../../scope.js";
import { isOfTests } from "../../test-side.js";

type Place = Pick<Context, "repo" | "settings">;

/** Source of the product, in any language. It is quick, since the tests wait for it. */
export function productFiles(files: readonly ChangedFile[], place: Place): ChangedFile[] {
  const { repo, settings } = place;
  const [isForeign, entryFor] = [whatItIs(repo), leaveOutEntries(settings, "coverage")];
  return files.filter((file) => {
    const { path } = file;
    if (!file.after || !isInScope(path, place) || isOfTests(file) || !isSourceOfProduct(path, place)) return false;
    const isStated = [path, ...upFrom(folderOf(path))].some((each) => entryFor(each) !== undefined);
    return !isStated && !settingsFor(settings, homeOf(path, repo)).off?.includes("coverage") && !isForeign(path);
  });
}

function isSourceOfProduct(path: string, { repo, settings }: Place): boolean {
  const pack = packOf(path);
  if (pack) {
    const { declarations, built } = pack.files;
    return !(
      declarations?.test(path) ||
      built?.test(below(homeOf(path, repo), path)) ||
      pack.tests.inline?.modules.test(path)
    );
  }
  // A stray script in another language is no project's.
  const homes = [
    ...repo.unchecked.map((each) => folderOf(each.path)),
    ...settings.commands.flatMap(({ check, project = "." }) => (check === "tests" ? project : [])),
  ];
  return UNSUPPORTED.isSource(path) && !UNSUPPORTED.test.test(path) && homes.some((home) => isWithin(path, home));
}

/**
 * The files that the project's own coverage settings leave out. They must do so at the base too, as any loosening must,
 * so the files for which the change leaves out new kinds of line are `unexcused`.
 */
export async function leftOutAmong(
  some: readonly ChangedFile[],
  all: readonly ChangedFile[],
  { repo }: Place,
): Promise<{ omitted: Set<string>; unexcused: Set<string> }> {
  const once = memo();
  const [omitted, unexcused] = [new Set<string>(), new Set<string>()];
  for (const file of some) {
    const [pack, home] = [packOf(file.path), homeOf(file.path, repo)];
    const rules = pack?.coverage;
    const said = await once(`${pack?.ecosystem.name} ${home}`, async () => {
      const { was = [], is = [] } = (rules && (await folderSettings(home, all, repo, rules))) ?? {};
      const gainsLines = is.some(({ kind, value }) => kind === "lines" && !was.some((old) => old.value === value));
      return { sides: [leftOutBy(was), leftOutBy(is)], gainsLines };
    });
    if (said.sides.every((isOut) => isOut(below(home, file.path)))) omitted.add(file.path);
    if (said.gainsLines) unexcused.add(file.path);
  }
  return { omitted, unexcused };
}
