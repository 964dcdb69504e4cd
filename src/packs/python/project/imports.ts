// Resolves imports, by the cheapest evidence first: the repository's files, its manifests, and then its environment.
import path from "node:path";
import { z } from "zod";
import { join } from "../../../core/paths.js";
import { words } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import { escapeRegExp } from "../../../core/text.js";
import { PYTHON } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import { packAsset } from "../../../system/files.js";
import { askScript, importsBy } from "../../common/imports-script.js";
import { isIgnored, mentionIn, RECIPE } from "../../common/providers.js";
import type { Import, Imports, Unresolved } from "../../packages.js";
import { isPythonTestCode } from "../files.js";
import { allRequirements } from "./all-requirements.js";
import { pythonEnvironment } from "./environment.js";
import { optionalPackages } from "./optional-packages.js";
import { missingOwnModule, REDIRECTS, relativeTarget, topLevelNames } from "./own-modules.js";
import type { PythonProject } from "./project.js";
import { normalise } from "./requirement.js";
import { interpreter } from "./uv.js";

/** An installer, a test runner, the system or the program that hosts the code brings these. */
const AMBIENT = words(`
  pip setuptools pkg_resources wheel pytest _pytest nox tox
  apt apt_pkg dbus gi rpm dnf selinux uno gdb lldb vim sublime sublime_plugin bpy bmesh mathutils maya hou nuke unreal
  qgis arcpy xbmc xbmcgui uwsgi js pyodide pyodide_js micropython machine java android awsglue dbutils`);

const topOf = ({ written }: Import): string => written.split(".")[0] ?? "";

export const pythonImports: Imports<PythonProject> = {
  async read(texts, project, ctx) {
    const args = ["-I", "-S", packAsset("python", "packages", "read_imports.py")];
    const by = (program: string): ReturnType<typeof importsBy> =>
      importsBy("Python", { program, args, cwd: packAsset("python") }, texts, ctx);
    let all = await by((await ctx.program(PYTHON)).path);
    // Only the project's own Python is sure to know its syntax.
    const own = all.includes(undefined) ? await interpreter(project, ctx) : "";
    if (path.isAbsolute(own)) all = await by(own);
    const nameOf = (each: Import): string => {
      if (topOf(each) !== "") return each.written;
      const { folder, parts } = relativeTarget(each);
      return `./${join(folder, ...parts)}`;
    };
    return all.map((found) =>
      found?.map((each) => ({ ...each, name: nameOf(each), package: topOf(each) || undefined })),
    );
  },

  async unresolved(imports, project, ctx, setUp) {
    const { repo } = ctx;
    const projects = repo.projects.filter((each): each is PythonProject => each.ecosystem === "python");
    const declared = new Set([
      ...(await Promise.all(projects.map((each) => allRequirements(each, repo, ctx)))).flat().map(({ name }) => name),
      ...projects.flatMap(({ lock }) => [...(lock?.names ?? [])]),
    ]);
    declared.delete(project.name ?? "");
    const local = topLevelNames(repo);
    const isOwn = (each: Import): boolean => topOf(each) === "" || local.has(topOf(each));
    const undeclared = imports.filter((each) => !AMBIENT.includes(topOf(each)) && !isNamedLike(topOf(each), declared));

    const missingOwn = async (): Promise<Unresolved[]> =>
      (await Promise.all(undeclared.filter(isOwn).map((each) => missingOwnModule(each, project, repo)))).flatMap(
        (each) => each ?? [],
      );
    const foreign: Import[] = [];
    for (const each of undeclared) if (!isOwn(each) && !(await isGenerated(each, project, repo))) foreign.push(each);
    if (foreign.length === 0 && (await missingOwn()).length === 0) return [];
    await setUp();
    return [...(await missingOwn()), ...(foreign.length > 0 ? await notInstalled(foreign, project, ctx) : [])];
  },
};

/** `dateutil` is in python-dateutil, and `yaml` in PyYAML. */
const isNamedLike = (module: string, distributions: ReadonlySet<string>): boolean =>
  module !== "" && ["", "py", "python-"].some((prefix) => distributions.has(prefix + normalise(module)));

function isGenerated(found: Import, { path: folder }: PythonProject, repo: Repository): Promise<boolean> {
  const places = [path.posix.dirname(found.path), folder, join(folder, "src")].map((each) => join(each, topOf(found)));
  return isIgnored(
    places.flatMap((each) => [`${each}.py`, `${each}/__init__.py`]),
    repo,
  );
}

async function notInstalled(imports: readonly Import[], project: PythonProject, ctx: Context): Promise<Unresolved[]> {
  const { python, env } = await pythonEnvironment(project, ctx);
  const absent = async (among: readonly Import[], ...folders: string[]): Promise<Import[]> => {
    const args = [packAsset("python", "packages", "find_modules.py"), ...folders];
    const command = { program: python, args, cwd: path.join(ctx.repo.root, project.path), env };
    const found = await askScript("Python", command, among.map(topOf), z.boolean(), ctx);
    return among.filter((_, at) => !found[at]);
  };
  const missing = (await absent(imports)).map((each) => ({ ...each, doubt: doubtAbout(each, ctx.repo) }));
  if (missing.every(({ doubt }) => doubt !== undefined)) return missing;

  const { folder, doubt } = await ctx.once(`optional packages ${project.path}`, () =>
    optionalPackages(project, python, ctx),
  );
  const left: Unresolved[] = folder ? await absent(missing, folder) : missing;
  return left.map((each) => ({ ...each, doubt: each.doubt ?? doubt }));
}

function doubtAbout(found: Import, repo: Repository): string | undefined {
  const [top, text] = [topOf(found), repo.text(found.path) ?? ""];
  if (/sys\.path\b|addsitedir|syspath_prepend/.test(text) || REDIRECTS.test(text))
    return "the file changes where modules are found";
  if (isPythonTestCode(found.path) && new RegExp(`["'/]${escapeRegExp(top)}(\\.py|/|["'])`).test(text))
    return "the test may make it";
  // A folder inside a package is on the path too when one of its files is run as a script.
  const isNamesake = (file: string): boolean =>
    [`${top}.py`, `${top}/__init__.py`].some((end) => `/${file}`.endsWith(`/${end}`));
  const namesake = repo.files.find((file) => file !== found.path && isNamesake(file));
  if (namesake) return `${namesake} may be found by that name`;
  if (/^# \/\/\/ script$/m.test(text)) return "the script declares its own dependencies";
  if (/_pb2(_grpc)?$/.test(top)) return "a build may make it";
  const recipes = repo.files.filter(
    (file) => RECIPE.test(file) || /(\.(ini|cfg|in)|(^|\/)(setup|noxfile)\.py|CMakeLists\.txt)$/.test(file),
  );
  const redirecting = repo.files.filter((file) => file.endsWith(".py") && REDIRECTS.test(repo.text(file) ?? ""));
  const named =
    mentionIn(recipes, new RegExp(`(?<![\\w-])${top.replace(/\W|_/g, "[-_]")}(?![\\w-])`, "i"), repo) ??
    mentionIn(redirecting, new RegExp(`["']${top.replace(/\W/g, ".")}["']`), repo);
  return named && `${named} names it`;
}
