// Resolves an import of the project's own code, by its files alone.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { folderOf, isWithin, join, nameOf, upFrom } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { isIgnored, mentionIn, namesIn, RECIPE } from "../../common/providers.js";
import type { Import, Unresolved } from "../../packages.js";
import type { PythonProject } from "./project.js";

/** By these a module decides for itself what can be imported. */
export const REDIRECTS = /__path__|sys\.(modules|meta_path)|declare_namespace/;
const BUILT_FROM = /\.(c|cc|cpp|pyx|rs|f90|proto|ui|qrc|g4|thrift)$/;

/** The modules and folders that are inside no package. Any folder may be put on the path. */
export function topLevelNames({ files }: Repository): Set<string> {
  const packages = new Set(files.filter((file) => nameOf(file) === "__init__.py").map(folderOf));
  // A checked folder that is a package is still where its tests are run.
  packages.delete(".");
  const all = new Set(files.filter((file) => /\.(py[ixd]?|so)$/.test(file)).flatMap(upFrom));
  return namesIn([...all].filter((each) => !packages.has(folderOf(each))).map(nameOf));
}

/** The folder that a relative import starts in, and the names below it. */
export function relativeTarget({ written, path: file }: Import): { folder: string; parts: string[] } {
  const rest = written.replace(/^\.+/, "");
  return { folder: join(folderOf(file), "../".repeat(written.length - rest.length - 1)), parts: rest.split(".") };
}

export async function missingOwnModule(
  found: Import,
  project: PythonProject,
  repo: Repository,
): Promise<Unresolved | undefined> {
  const isPackage = (folder: string): boolean => repo.exists(join(folder, "__init__.py"));
  const [top = "", ...below] = found.written.split(".");
  // Several folders may have a package of that name, such as `tests`.
  const homes = repo.files.filter((file) => `/${file}`.endsWith(`/${top}/__init__.py`)).map(folderOf);
  const [home = ""] = homes;
  const isPlain = homes.length === 1 && [project.path, join(project.path, "src")].includes(folderOf(home));
  if (top !== "" && !isPlain) return undefined;

  const target = top === "" ? relativeTarget(found) : { folder: home, parts: below };
  let { folder } = target;
  for (const part of target.parts) {
    // A namespace package may go on in another distribution.
    if (!isWithin(folder, ".") || !isPackage(folder) || REDIRECTS.test(repo.text(join(folder, "__init__.py")) ?? ""))
      return undefined;
    const at = join(folder, part);
    if (!hasEntry(path.join(repo.root, folder), part)) {
      if (await isIgnored([`${at}.py`, `${at}/__init__.py`], repo)) return undefined;
      return { ...found, isOwn: true, doubt: doubtAbout(part, project, repo) };
    }
    folder = at;
  }
  return undefined;
}

const hasEntry = (folder: string, name: string): boolean =>
  existsSync(folder) && readdirSync(folder).some((entry) => entry.split(".")[0] === name);

function doubtAbout(name: string, project: PythonProject, repo: Repository): string | undefined {
  const files = repo.under(project.path);
  if (/^_|_(pb2|pb2_grpc|rc|ui)$|^ui_/.test(name) && files.some((file) => BUILT_FROM.test(file)))
    return "a build may make it";
  const recipes = files.filter(
    (file) => RECIPE.test(file) || /(setup\.(py|cfg)|meson\.build|CMakeLists\.txt)$/.test(file),
  );
  const recipe = mentionIn(recipes, new RegExp(`[./"'(]${name}\\b`), repo);
  return recipe && `${recipe} names it, and a build may make it`;
}
