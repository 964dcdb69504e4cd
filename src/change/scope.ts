// Which files are the product, as against what stands beside it.
import { folderMatcher } from "../config/project.js";
import { below, folderOf, isWithin, upFrom } from "../core/paths.js";
import type { Project, Repository } from "../core/repository.js";
import { packOf } from "../packs/registry.js";
import { isTooling } from "../projects/roles.js";
import type { Context } from "../runtime/context.js";

/** As seen from a project's folder: documentation, samples, and the settings of tools. */
const BESIDE_THE_CODE = /^(\.|(docs?|examples?|benches|benchmarks?|vendor)\/)/;

/** The nearest project of the file's language. */
export function projectOf(file: string, repo: Repository): Project | undefined {
  const own = repo.projects.filter((each) => each.ecosystem === packOf(file)?.ecosystem.name && !each.listOnly);
  return upFrom(folderOf(file)).flatMap((folder) => own.find((each) => each.path === folder) ?? [])[0];
}

/** The folder whose settings apply to the file. */
export const homeOf = (file: string, repo: Repository): string =>
  projectOf(file, repo)?.path ??
  upFrom(folderOf(file)).find((folder) => repo.projects.some((each) => each.path === folder)) ??
  ".";

export function isInScope(file: string, { repo, settings }: Pick<Context, "repo" | "settings">): boolean {
  if (!isWithin(file, ".")) return false;
  const [project, own] = [projectOf(file, repo), below(homeOf(file, repo), file)];
  return !(
    BESIDE_THE_CODE.test(own) ||
    isTooling(own) ||
    upFrom(folderOf(file)).some(folderMatcher(settings.exclude)) ||
    [...repo.installed, ...(project ? repo.others(project) : [])].some((folder) => isWithin(file, folder))
  );
}
