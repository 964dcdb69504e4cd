// The two commands that stop short of running a check.
import type { CheckName } from "../core/checks.js";
import type { Outcome } from "../core/outcome.js";
import type { Note } from "../core/repository.js";
import type { Results } from "../core/results.js";
import type { State } from "../core/statuses.js";
import { ecosystemOf } from "../packs/registry.js";
import { type Progress, SILENT } from "../runtime/progress.js";
import { RunResources } from "../runtime/resources.js";
import { TreeSession } from "../runtime/tree-session.js";
import { contextFor, stoppedBy } from "./perform.js";
import type { Plan } from "./run.js";

export interface Preview {
  projects: Results["projects"];
  passed_over: readonly Note[];
  unchecked: readonly Note[];
  tasks: {
    check: CheckName;
    tool: string;
    project: string;
    command: string[];
    /** Set when the task will not run. */
    settled?: { state: State; reason: string };
    programs: { name: string; source: string; version?: string; path?: string }[];
  }[];
}

export async function preview({ settings, repo, tasks }: Plan): Promise<Preview> {
  const resources = new RunResources(settings, SILENT);
  const planned = tasks.map(async ({ check, name, folder, command, settled, job }) => {
    const programs = (settled ? [] : job.needs).map(async (need) => {
      const { source, program } = await resources.locate(need);
      return { name: need.name, source, ...program };
    });
    const known = settled && { state: settled.state, reason: settled.reason };
    return { check, tool: name, project: folder, command, settled: known, programs: await Promise.all(programs) };
  });
  return {
    projects: repo.projects
      .filter((each) => !each.listOnly)
      .map(({ path, ecosystem, manifests }) => ({ path, ecosystem, manifests: [...manifests] })),
    passed_over: repo.passedOver,
    unchecked: repo.unchecked,
    tasks: await Promise.all(planned),
  };
}

export interface Installation {
  ready: string[];
  problems: Outcome[];
}

/** Gets the programs that the tasks need, and the dependencies of the projects that have tests. */
export async function installAll({ settings, repo, tasks }: Plan, progress: Progress): Promise<Installation> {
  const session = new TreeSession(new RunResources(settings, progress), repo, settings);
  const ready = new Set<string>();
  const problems = new Map<string, Outcome>();
  const work = tasks
    .filter((task) => !task.settled)
    .map(async (task) => {
      const ctx = contextFor(session, task);
      const { needs, project } = task.job;
      try {
        for (const need of needs) ready.add(`${need.name} ${(await ctx.program(need)).version ?? ""}`.trim());
        if (project && task.check === "tests") await ecosystemOf(project).activate(project, ctx);
      } catch (error) {
        const outcome = stoppedBy(error, task);
        problems.set(outcome.reason, outcome);
      }
    });
  try {
    await Promise.all(work);
  } finally {
    session.close();
  }
  return { ready: [...ready].sort(), problems: [...problems.values()] };
}
