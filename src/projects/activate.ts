import path from "node:path";
import type { Project } from "../core/repository.js";
import { ecosystemOf } from "../packs/registry.js";
import type { Context } from "../runtime/context.js";
import type { EnvChanges } from "../system/environment.js";

/** The environment of every project in a folder, for a command of the user's that runs there. */
export function activateFolder(folder: string, ctx: Context): Promise<EnvChanges> {
  const projects = ctx.repo.projects.filter(
    (each) => each.path === folder && !each.listOnly && each.faults.length === 0,
  );
  return activateProjects(projects, ctx);
}

export async function activateProjects(projects: readonly Project[], ctx: Context): Promise<EnvChanges> {
  const all = await Promise.all(projects.map((project) => ecosystemOf(project).activate(project, ctx)));
  const inherited = (ctx.options.env?.PATH ?? process.env.PATH ?? "").split(path.delimiter);
  const added = all.flatMap((env) => env.PATH?.split(path.delimiter) ?? []).filter((each) => !inherited.includes(each));
  return {
    ...all.reduce((merged, env) => ({ ...merged, ...env }), {}),
    PATH: [...added, ...inherited].join(path.delimiter),
  };
}
