// Runs a fixture's commands. Recording and checking both come here, so that they see the same output.
import { folderOf, upFrom } from "../core/paths.js";
import type { Project, Repository } from "../core/repository.js";
import { clip, oneLine } from "../core/text.js";
import { PACKS } from "../packs/registry.js";
import type { Context, Run } from "../runtime/context.js";
import type { EnvChanges } from "../system/environment.js";
import { shellCommand } from "../system/shell.js";
import { activateProjects } from "./activate.js";

/** Of each ecosystem, the nearest project that holds the file. With none, the repository's only project. */
function projectsFor(repo: Repository, file: string): Project[] {
  const all = repo.projects.filter((each) => !each.listOnly && each.faults.length === 0);
  const above = upFrom(folderOf(file)).flatMap((folder) => all.filter((each) => each.path === folder));
  if (above.length === 0) return all.length === 1 ? all : [];
  return above.filter((each) => above.find(({ ecosystem }) => ecosystem === each.ecosystem) === each);
}

export async function exampleEnvironment(file: string, ctx: Context): Promise<EnvChanges> {
  const env = await activateProjects(projectsFor(ctx.repo, file), ctx);
  return PACKS.reduce<EnvChanges>((all, { ecosystem }) => ({ ...all, ...ecosystem.fixtureEnv }), {
    ...env,
    NO_COLOR: "1",
  });
}

/** Both streams arrive in `stdout`, in the order in which they were written. */
export function runExample(command: string, env: EnvChanges, ctx: Context): Promise<Run> {
  return ctx.run({
    ...shellCommand(process.platform === "win32" ? `(${command}) 2>&1` : `exec 2>&1\n${command}`),
    cwd: ctx.repo.root,
    env,
    whole: ["stdout"],
    busyWith: () => `\`${clip(oneLine(command), 100)}\``,
  });
}
