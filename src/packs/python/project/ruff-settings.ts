// Which settings and which release of ruff a project has chosen.
import { parse } from "smol-toml";
import { z } from "zod";
import { join, nameOf, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, type Repository } from "../../../core/repository.js";
import type { ProgramRequirement } from "../../../programs/program.js";
import { needFor } from "../../../programs/project-pins.js";
import { membersOf, type PythonProject, requirementsOf, rootOf } from "./project.js";

export const CONFIG_FILES = ["ruff.toml", ".ruff.toml"];

/** The texts of the ruff configurations that reach the project, from above it or within. */
export function configsFor(project: PythonProject, repo: Repository): string[] {
  const aboveRoot = foldersAboveRoot(repo);
  const names = [...CONFIG_FILES, "pyproject.toml"];
  const files = [
    ...[...upFrom(project.path), ...aboveRoot].flatMap((folder) => names.map((name) => join(folder, name))),
    ...repo.own(project).filter((file) => names.includes(nameOf(file))),
  ];
  return files.flatMap((file) => {
    const text = repo.text(file);
    return text !== undefined &&
      (!file.endsWith("pyproject.toml") || /^[ \t]*\[+tool\.ruff\b|^(tool\.)?ruff\.\S+ *=/m.test(text))
      ? [text]
      : [];
  });
}

export function ruffNeed(project: PythonProject, repo: Repository, configs: readonly string[]): ProgramRequirement {
  const locked = rootOf(project).lock?.dependencies.find(({ name }) => name === "ruff")?.version;
  const required = /^required-version\s*=\s*["']([^"']+)/m.exec(
    configs[0]?.replace(/^\[tool\.uv\][^[]*/m, "") ?? "",
  )?.[1];
  const declared = [project, ...membersOf(project)]
    .flatMap(requirementsOf)
    .find(({ name, range }) => name === "ruff" && range)?.range;
  const pinned = needFor(repo, project.path, "ruff").range;
  const range = locked
    ? `==${locked}`
    : (required?.replace(/^(?=\d)/, "==") ?? (declared?.startsWith("==") ? declared : (pinned ?? declared)));
  return { name: "ruff", range };
}

const table = z.record(z.string(), z.unknown());
const sharedSchema = z.object({ tool: z.object({ ruff: table }) });

/** Whether a configuration sets one of ruff's top-level keys, or extends a file that may. */
export function setsKey(configs: readonly string[], key: string): boolean {
  return configs.some((text) => {
    try {
      const whole = parse(text);
      const own = sharedSchema.safeParse(whole).data?.tool.ruff ?? whole;
      return key in own || "extend" in own;
    } catch {
      return false;
    }
  });
}
