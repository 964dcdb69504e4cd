// Which files are the project's own to scan. semgrep's own defaults also hide any folder called test or build.
import { below, upFrom } from "../../../../core/paths.js";
import type { Tree } from "../../../../core/repository.js";
import { whatItIs } from "../../../../projects/not-ours.js";
import { withoutPackage } from "../../../../projects/roles.js";
import { packOf } from "../../../registry.js";

/** Code that others wrote, or that only declares. */
const NOT_OURS = /(^|\/)(testdata|\.yarn)\/|[.-]min\.js$|\.d\.[cm]?ts$/;

/** The file's path from its nearest project. `homes` are the projects' folders. */
export const fromHome = (file: string, homes: ReadonlySet<string>): string =>
  below(upFrom(file).find((folder) => homes.has(folder)) ?? ".", file);

export function isOurs(tree: Tree, homes: ReadonlySet<string>): (file: string) => boolean {
  const kindOf = whatItIs(tree);
  return (file) => {
    const path = withoutPackage(file);
    const inProject = fromHome(file, homes);
    // Deeper down, a `vendor` may be the project's own code about vendors.
    const isVendored = /(^|\/)vendor\//.test(path) && (inProject.startsWith("vendor/") || kindOf(file) !== undefined);
    return !isVendored && !NOT_OURS.test(path) && !packOf(file)?.files.built?.test(inProject);
  };
}
