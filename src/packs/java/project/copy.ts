// Builds run in a copy that has no earlier output. So no old class or report is taken for new, two builds never share
// a folder, and a formatter that is bound to the build rewrites nothing of the user's.
import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { join, nameOf, upFrom } from "../../../core/paths.js";
import type { Context } from "../../../runtime/context.js";
import { OWN_FOLDER, realPath } from "../../../system/tree.js";
import { copyFolder } from "../../common/working-copy.js";
import type { JavaProject } from "./project.js";

const OUTPUT = ["target", "build", ".gradle", ".kotlin", OWN_FOLDER];

/** Returns the twin of the checked folder. What is around the project, such as a parent POM or .git, is linked. */
export function copyOf({ path: folder, manifests }: JavaProject, ctx: Context): string {
  const { repo } = ctx;
  const [top, copy] = [path.resolve(repo.root, path.relative(repo.prefix, ".")), realPath(ctx.scratch("copy"))];
  const twin = path.join(copy, repo.prefix);
  // A module that was only linked would be built in place.
  const home =
    upFrom(folder).find((each) => each === "." || manifests.every((file) => file.startsWith(`${each}/`))) ?? ".";
  const isOutput = (each: string): boolean =>
    OUTPUT.includes(nameOf(each)) && (repo.under(each).length === 0 || repo.exists(join(each, "classes")));
  mkdirSync(path.dirname(path.join(twin, home)), { recursive: true });
  copyFolder(ctx, twin, home, (each) => each !== home && isOutput(each));

  upFrom(join(repo.prefix, home)).forEach((above, depth) => {
    const names = readdirSync(path.join(top, above)).filter((name) => depth > 0 || name === ".git");
    for (const name of names.filter((each) => !existsSync(path.join(copy, above, each))))
      link(path.join(top, above, name), path.join(copy, above, name));
  });
  return twin;
}

/** On Windows, only a link to a folder takes no privilege. */
function link(from: string, to: string): void {
  if (process.platform === "win32" && statSync(from, { throwIfNoEntry: false })?.isFile()) copyFileSync(from, to);
  else symlinkSync(from, to, "junction");
}
