// Resolves a relative import, as generously as any bundler or compiler would.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { folderOf, isWithin, join, nameOf } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { escapeRegExp } from "../../../core/text.js";
import { isIgnored, mentionIn, RECIPE } from "../../common/providers.js";
import type { Import, Unresolved } from "../../packages.js";
import { isRelative } from "../files.js";
import { SETTINGS } from "./aliases.js";
import type { NodeProject } from "./project.js";

export async function missingFile(
  found: Import,
  project: NodeProject,
  repo: Repository,
): Promise<Unresolved | undefined> {
  // A query, a loader, and the types that frameworks generate for each route.
  if (!isRelative(found.written) || /[?!#*]|\/[$+]types/.test(found.written)) return undefined;
  const target = join(folderOf(found.path), found.written);
  if (!isWithin(target, ".") || repo.exists(target)) return undefined;
  // Any ending may stand for any other: x.js is written for x.ts, and x for x.ios.js.
  const stem = nameOf(target).replace(/(?<=.)\.\w+$/, "");
  const folder = path.join(repo.root, folderOf(target));
  const entries = repo.exists(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  if (entries.some((entry) => entry.startsWith(`${stem}.`))) return undefined;
  if (repo.absentSubmodules.some((each) => isWithin(target, each)) || repo.absentFiles.size > 0) return undefined;
  const spellings = ["", ".js", ".ts", ".json", "/index.js"].map((ending) => target + ending);
  if (await isIgnored(spellings, repo)) return undefined;

  const settings = repo.files.filter((file) => file !== found.path && (SETTINGS.test(file) || RECIPE.test(file)));
  const place = `${folderOf(target) === project.path ? "" : nameOf(folderOf(target))}/${stem}`;
  const maker = mentionIn(settings, new RegExp(`"rootDirs"|${escapeRegExp(place)}\\b`), repo);
  const isBuilt = /(^|\/)(dist|build|out|_*generated_*)\/|\.(node|wasm|gen)$/.test(target);
  // Compiled code may look for a file from where it is put.
  const hasNamesake =
    !/\.[cm]?[jt]sx?$|^[^.]+$/.test(nameOf(target)) &&
    repo.under(project.path).some((file) => nameOf(file) === nameOf(target));
  const doubt = maker ? `${maker} may make it` : isBuilt || hasNamesake ? "a build may put it there" : undefined;
  return { ...found, isOwn: true, doubt };
}
