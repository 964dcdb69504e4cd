// Builds run in a copy that has no earlier output. So no old class or report is taken for new, two builds never share
// a folder, and a formatter that is bound to the build rewrites nothing of the user's.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { folderOf, isWithin, join, nameOf, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, type Tree } from "../../../core/repository.js";
import type { Context } from "../../../runtime/context.js";
import { OWN_FOLDER, realPath } from "../../../system/tree.js";
import { copyFolder } from "../../common/working-copy.js";
import type { JavaProject } from "./project.js";

const OUTPUT = ["target", "build", ".gradle", ".kotlin", OWN_FOLDER];
const BUILD_FILES = ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];
const LEADS_UP = /\.\.[/\\"']|\b(includeFlat|parentFile)\b/;

/** The folder to copy. A module or an included build that was only linked would be built in place. */
function homeOf({ path: folder, manifests }: JavaProject, tree: Tree): string {
  // Settings are a program, and an included build may include others, so how far they reach is not known.
  if (manifests.some((file) => nameOf(file).startsWith("settings.gradle") && LEADS_UP.test(tree.text(file) ?? "")))
    return foldersAboveRoot(tree).at(-1) ?? ".";
  return upFrom(folder).find((each) => each === "." || manifests.every((file) => file.startsWith(`${each}/`))) ?? ".";
}

function isOutput(folder: string, tree: Tree): boolean {
  if (!OUTPUT.includes(nameOf(folder))) return false;
  // No file outside the checked folder is listed, and a package may be named `build` too.
  if (!isWithin(folder, ".")) return BUILD_FILES.some((name) => tree.exists(join(folderOf(folder), name)));
  return tree.under(folder).length === 0 || tree.exists(join(folder, "classes"));
}

/** Returns the twin of the checked folder. What is around the project, such as a parent POM or .git, is linked. */
export function copyOf(project: JavaProject, ctx: Context): string {
  const { repo } = ctx;
  const top = path.resolve(repo.root, path.relative(repo.prefix, "."));
  // Unless the settings name it, Gradle names a project, and so its jars, for its folder.
  const copy = realPath(ctx.scratch(path.basename(top) || "copy"));
  const twin = path.join(copy, repo.prefix);
  const home = homeOf(project, repo);
  mkdirSync(path.dirname(path.join(twin, home)), { recursive: true });
  copyFolder(ctx, twin, home, (each) => each !== home && isOutput(each, repo));

  upFrom(join(repo.prefix, home)).forEach((above, depth) => {
    const names = readdirSync(path.join(top, above)).filter((name) => depth > 0 || name === ".git");
    for (const name of names.filter((each) => !existsSync(path.join(copy, above, each))))
      (name === ".mvn" ? takeMavenFolder : link)(path.join(top, above, name), path.join(copy, above, name));
  });
  return twin;
}

/** Its maven.config gets edited, so that may not be the user's. */
function takeMavenFolder(from: string, to: string): void {
  if (!statSync(from, { throwIfNoEntry: false })?.isDirectory()) return;
  mkdirSync(to);
  for (const name of readdirSync(from)) {
    const [source, target] = [path.join(from, name), path.join(to, name)];
    if (name === "maven.config" && statSync(source, { throwIfNoEntry: false })?.isFile())
      writeFileSync(target, readFileSync(source));
    else link(source, target);
  }
}

/** On Windows, only a link to a folder takes no privilege. */
function link(from: string, to: string): void {
  if (process.platform === "win32" && statSync(from, { throwIfNoEntry: false })?.isFile()) copyFileSync(from, to);
  else symlinkSync(from, to, "junction");
}
