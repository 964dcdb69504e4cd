import path from "node:path";
import { satisfies } from "@renovatebot/pep440";
import { fromTool, isWithin } from "../../../core/paths.js";
import { programIn } from "../../../programs/routes.js";
import type { Context } from "../../../runtime/context.js";
import { isExecutable } from "../../../system/environment.js";
import { installedIn } from "./installed.js";
import { type PythonProject, rootOf } from "./project.js";
import { setsForTests } from "./selection.js";

/**
 * The user's own virtualenv, where it can stand for the project's: the active one, or with `install: never` also one
 * in the project's folder. It is only ever read.
 */
export function usersVirtualenv(project: PythonProject, ctx: Context): string | undefined {
  if (ctx.transient) return undefined;
  const home = path.join(ctx.repo.root, rootOf(project).path);
  const inProject =
    ctx.settings.install === "never" ? [".venv", "venv", "env"].map((name) => path.join(home, name)) : [];
  const active = ctx.options.env?.VIRTUAL_ENV ?? process.env.VIRTUAL_ENV;
  return [...(active ? [path.resolve(home, active)] : []), ...inProject].find(
    (venv) => isExecutable(programIn(venv, "python")) && suits(venv, project, ctx),
  );
}

function suits(venv: string, project: PythonProject, { repo: { root }, settings }: Context): boolean {
  const installed = installedIn(venv);
  const folder = path.join(root, project.path);
  // An installed copy of the repository's code would be tested in place of the code itself.
  const hasCopy = [...installed].some(([name, { source, editable }]) =>
    name === project.name
      ? !editable || source !== folder
      : source !== undefined && !editable && isWithin(fromTool(root, ".", source), "."),
  );
  const isLinked = [...installed.values()].some(({ source }) => source === folder);
  const locked = rootOf(project).lock?.dependencies ?? [];
  const agreesWithLock = locked.every(({ name }) => {
    const version = installed.get(name)?.version;
    return version === undefined || locked.some((each) => each.name === name && each.version === version);
  });
  const hasAll = setsForTests(project, settings)
    .flatMap((set) => set.requirements)
    .every(({ name, range, conditional }) => {
      const version = installed.get(name)?.version;
      if (name === "" || conditional || name === project.name) return true;
      return version !== undefined && (range === "" || satisfies(version, range, { prereleases: true }));
    });
  return !hasCopy && hasAll && agreesWithLock && (isLinked || project.dynamicFrom === undefined);
}
