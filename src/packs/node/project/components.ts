// What the checkers of Svelte and Astro components share.
import path from "node:path";
import { skipped } from "../../../core/outcome.js";
import type { Repository } from "../../../core/repository.js";
import type { Context } from "../../../runtime/context.js";
import { Reads } from "../../../runtime/reads.js";
import { workingCopy } from "../../common/working-copy.js";
import type { Account, Ended, ProjectJob, ToolOutput } from "../../tool.js";
import { NODE_FILES } from "../files.js";
import { typedEnvironment } from "./build-order.js";
import { projectProgram } from "./install.js";
import { filesRead, runObserved } from "./observe.js";
import type { NodeProject } from "./project.js";
import { NODE } from "./toolchain.js";
import { outsideConfig } from "./type-checks.js";

export type ComponentJob = ProjectJob<NodeProject>;

export interface ComponentOutput extends ToolOutput {
  /** The components and the TypeScript that it opened. Its report only has a count, of libraries too. */
  opened: string[];
}

export const componentJob = (project: NodeProject, command: string[], repo: Repository): ComponentJob => ({
  project,
  command,
  needs: [NODE],
  settled: repo.own(project).some((file) => NODE_FILES.source.test(file)) ? undefined : skipped("no source files"),
});

interface Checker {
  /** Of its components. */
  ending: string;
  /** The program and its arguments. */
  command: readonly string[];
  /** A command that writes the types that it needs. */
  first?: readonly string[];
  /** Whether either writes into the project. */
  writes: boolean;
}

export async function checkComponents(project: NodeProject, checker: Checker, ctx: Context): Promise<ComponentOutput> {
  const env = { ...(await typedEnvironment(project, ctx)), NO_COLOR: "1", ASTRO_TELEMETRY_DISABLED: "1" };
  const root = checker.writes ? workingCopy(ctx) : ctx.repo.root;
  const step = ([name = "", ...args]: readonly string[]): Parameters<Context["run"]>[0] => ({
    program: projectProgram(project, name, ctx),
    args,
    cwd: path.join(root, project.path),
    env,
    whole: ["stdout"],
  });
  ctx.reads?.anything();
  const prepared = checker.first && (await ctx.run(step(checker.first)));
  if (prepared && prepared.code !== 0) return { root, folder: project.path, run: prepared, opened: [] };
  const reads = new Reads(() => false);
  const run = await runObserved(step(checker.command), ctx, reads);
  const own = new Set(ctx.repo.under(project.path));
  const opened = filesRead(reads, root).filter(
    (file) => own.has(file) && (file.endsWith(checker.ending) || /\.[cm]?tsx?$/.test(file)),
  );
  return { root, folder: project.path, run, opened };
}

export function componentAccount({ seen }: Ended<ComponentJob, ComponentOutput>, ending: string): Account {
  const endings = new Set([ending]);
  return seen ? { examined: seen.opened, why: (file) => outsideConfig(file, "its tsconfig.json", endings) } : {};
}
