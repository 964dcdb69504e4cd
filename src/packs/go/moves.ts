// Go imports a package by its folder, so the files of one that moved need other names and paths.
import { below, folderOf, isWithin, join, upFrom } from "../../core/paths.js";
import { projectsOf, type Repository } from "../../core/repository.js";
import type { SourceText } from "../syntax.js";
import type { GoProject } from "./project/module.js";

type Moves = ReadonlyMap<string, string>;

const isGoCode = (file: string): boolean => file.endsWith(".go") && !file.endsWith("_test.go");

export const packageFolders = (repo: Repository): string[] => repo.files.filter(isGoCode).map(folderOf);

function goPackage(repo: Repository, folder: string): { name?: string; path?: string } {
  const code = repo.under(folder).find((file) => isGoCode(file) && folderOf(file) === folder);
  const modules = projectsOf<GoProject>(repo, "go");
  const [module] = upFrom(folder).flatMap((each) => modules.filter((project) => project.path === each));
  return {
    name: /^package (\w+)/m.exec((code && repo.text(code)) ?? "")?.[1],
    path: module && join(module.module, below(module.path, folder)),
  };
}

/** The old and the new name of each Go module that has another now, the longest first. */
function renamedModules(moves: Moves, base: Repository, head: Repository): [was: string, is: string][] {
  const now = new Map(projectsOf<GoProject>(head, "go").map(({ path, module }) => [path, module]));
  return projectsOf<GoProject>(base, "go")
    .map(({ path, module }): [string, string] => [module, now.get(moves.get(path) ?? path) ?? module])
    .filter(([was, is]) => was !== is)
    .sort(([a], [b]) => b.length - a.length);
}

/** Returns a function that gives an old Go file the names and import paths that the moved packages have now. */
export function retargeting(
  moves: Moves,
  base: Repository,
  head: Repository,
): ((file: SourceText) => string) | undefined {
  const packages = [...moves].map(([from, to]) => ({ from, was: goPackage(base, from), is: goPackage(head, to) }));
  const modules = renamedModules(moves, base, head);
  if (moves.size + modules.length === 0) return undefined;
  return ({ path: file, text }) => {
    if (!file.endsWith(".go")) return text;
    const own = packages.find(({ from }) => from === folderOf(file));
    return text
      .replace(/(?<=^package )\w+?(?=(_test)?\b)/m, (name) => (name === own?.was.name && own.is.name) || name)
      .replace(/(?<=^import |^\t)([\w.]+ )?"([^"\n]+)"/gm, (whole, alias: string | undefined, path: string) => {
        const { was, is } = packages.find((each) => each.was.path === path) ?? {};
        if (was?.name && is?.path) return `${alias ?? (was.name === is.name ? "" : `${was.name} `)}"${is.path}"`;
        const [old, current] = modules.find(([name]) => isWithin(path, name)) ?? [];
        return old && current ? whole.replace(`"${old}`, () => `"${current}`) : whole;
      });
  };
}
