// Whether a tool's configuration may lead a package's name to something else. Much of it is code, so this goes by mention.
import { join, nameOf } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import { foldersAboveRoot, type Repository } from "../../../core/repository.js";
import { escapeRegExp } from "../../../core/text.js";
import { mentionIn, namesIn } from "../../common/providers.js";
import type { NodeProject } from "./project.js";

/** Where an alias, an import map or an ambient module may be set. */
export const SETTINGS = anyOf([
  /(^|\/)(package|deno|[jt]sconfig[^/]*|import[-_]?map)\.jsonc?$/,
  /(^|\/)(\.babelrc[^/]*|\.swcrc|(webpack|rollup|esbuild|alias)[^/]*)$/,
  /[.-](config|conf|workspace)(\.\w+)+$/,
  /(^|\/)(config|build|\.storybook|\.vitepress)\/[^/]+$|\.d\.[cm]?ts$|\.html$/,
]);

/** These let a folder of the project's stand for node_modules. */
const SEARCH_ROOTS = /baseUrl|NODE_PATH|moduleDirectories|modulePaths|\bmodules"?\s*:|"\*"\s*:|module-resolver/;

/** `importer` is the file that asks for the package `name`. */
export function isAliased(name: string, importer: string, project: NodeProject, repo: Repository): boolean {
  const [first = ""] = name.split("/");
  const settings = [
    ...repo.files.filter((file) => file !== importer && SETTINGS.test(file)),
    ...foldersAboveRoot(repo).flatMap((folder) => [join(folder, "package.json"), join(folder, "tsconfig.json")]),
  ];
  // The name or a pattern for its scope, in a string, a regular expression or a key.
  const either = `(${escapeRegExp(name)}|${escapeRegExp(first)}(?=/?["'\`*(]|/\\.))`;
  const quoted = String.raw`(["'\x60]\^?|/\^)${either}(?=["'\x60/*$(\\])`;
  const anywhere = new RegExp(String.raw`${quoted}|[{,]\s*${either}\s*:`);
  // A manifest's keywords and scripts name packages too, so there it takes a key. A peer dependency is one.
  const asKey = new RegExp(String.raw`${quoted}[^"]*"\s*:`);
  if (settings.some((file) => (nameOf(file) === "package.json" ? asKey : anywhere).test(repo.text(file) ?? "")))
    return true;

  // Bundlers also look from the project's root.
  if (repo.under(join(project.path, first)).length > 0) return true;
  const hasRoots = mentionIn([...settings, join(project.path, ".env")], SEARCH_ROOTS, repo) !== undefined;
  return hasRoots && namesIn(repo.files.filter((file) => file !== importer)).has(first);
}
