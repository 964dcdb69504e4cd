// The two commands that stop short of running a check.
import { waived } from "../change/weakening.js";
import { type Gap, gapLine, gapsIn } from "../ci/gaps.js";
import { type CheckName, hasTrait } from "../core/checks.js";
import { failed, type Outcome } from "../core/outcome.js";
import type { Note } from "../core/repository.js";
import type { Results } from "../core/results.js";
import { blocks } from "../core/state.js";
import type { State } from "../core/statuses.js";
import { ecosystemOf } from "../packs/registry.js";
import { inFull } from "../programs/program.js";
import { forgetPrefetched, markPrefetched } from "../runtime/prefetched.js";
import { type Progress, SILENT } from "../runtime/progress.js";
import { RunResources } from "../runtime/resources.js";
import { TreeSession } from "../runtime/tree-session.js";
import type { Baseline } from "./baseline.js";
import { askRegistries } from "./new-dependencies.js";
import { contextFor, stoppedBy } from "./perform.js";
import type { Plan } from "./run.js";

export { gapLine };

export interface Preview {
  projects: Results["projects"];
  passed_over: readonly Note[];
  unchecked: readonly Note[];
  /** What the repository's own CI runs, and these tasks do not. */
  ci_only: Gap[];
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

export async function preview({ settings, repo, tasks }: Plan, whole = tasks): Promise<Preview> {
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
    ci_only: gapsIn(
      repo,
      settings,
      whole.filter((task) => !task.settled),
    ),
    tasks: await Promise.all(planned),
  };
}

export interface Installation {
  ready: string[];
  problems: Outcome[];
  /** About the dependencies that the change adds. */
  warnings: string[];
}

/** Gets the programs that the tasks need, and all that they would ask a registry for. */
export async function installAll(plan: Plan, progress: Progress, baseline?: Baseline): Promise<Installation> {
  const { settings, repo, tasks } = plan;
  const session = new TreeSession(new RunResources(settings, progress), repo, settings);
  forgetPrefetched(repo.root);
  try {
    const asked = baseline?.settings.checks.includes("integrity") ? await askRegistries(session, baseline) : [];
    const findings = asked.map((found) => (baseline?.waiver === undefined ? found : waived(found, baseline.waiver)));
    const warnings = findings.filter((found) => !blocks(found)).map(({ message }) => message);
    const missing = findings.filter(blocks).map((found) => failed("a new dependency does not exist", found));
    return { ...(missing.length > 0 ? { ready: [], problems: missing } : await fetchAll(session, tasks)), warnings };
  } finally {
    session.close();
  }
}

async function fetchAll(session: TreeSession, tasks: Plan["tasks"]): Promise<Omit<Installation, "warnings">> {
  const ready = new Set<string>();
  const problems = new Map<string, Outcome>();
  const work = tasks
    .filter((task) => !task.settled)
    .map(async (task) => {
      const ctx = contextFor(session, task);
      const { needs, project } = task.job;
      try {
        // In full, since a later change may ask more of a tool where nothing can be installed.
        for (const need of needs) ready.add(`${need.name} ${(await ctx.program(inFull(need))).version ?? ""}`.trim());
        if (!project) return;
        if (hasTrait(task.check, "readsManifests")) await ecosystemOf(project).inventory(project, ctx);
        else if (task.tool.install) await task.tool.install(task.job, ctx);
        else await ecosystemOf(project).activate(project, ctx);
      } catch (error) {
        const outcome = stoppedBy(error, task);
        if (outcome.state !== "skipped") problems.set(outcome.reason, outcome);
      }
    });
  await Promise.all(work);
  if (problems.size === 0) markPrefetched(session.repo.root);
  return { ready: [...ready].sort(), problems: [...problems.values()] };
}
