import { join, upFrom } from "../../core/paths.js";
import type { Project, Repository } from "../../core/repository.js";

export const byNumber = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

export function nearest(repo: Repository, project: Project, ...names: string[]): string | undefined {
  return upFrom(project.path)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => repo.files.includes(file));
}
