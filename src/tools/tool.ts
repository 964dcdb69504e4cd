import type { ProjectSettings, Settings } from "../config/settings.js";
import type { CheckName } from "../core/checks.js";
import { Halt, inconclusive, type Outcome } from "../core/outcome.js";
import type { Project, Repository } from "../core/repository.js";
import { lastLines } from "../core/text.js";
import { BadReport } from "../formats/report.js";
import type { Need } from "../programs/program.js";
import type { Context, Run } from "../runtime/context.js";

/** One tool's work on one project, as planned. */
export interface Job {
  /** Absent for a tool that reads the whole repository. */
  project?: Project;
  /** The task's name, where the tool stands for several. */
  name?: string;
  /** Where the user, and not the tool, decides these. */
  custom?: { check: CheckName; folder: string };
  /** The command as a person would type it in the project's folder. */
  command: string[];
  /** The programs that it takes. The first gives the task its version. */
  needs: Need[];
  /** The outcome, when planning already shows it. */
  settled?: Outcome;
  /** Test files that the project cannot run itself. `settled` stands only if no outer project ran them. */
  unlessRunAbove?: readonly string[];
  /** The files to read, for a tool that reads the whole repository. */
  files?: readonly string[];
  /**
   * Set when each of `files` is judged by itself, and by `rules` (files or folders) alone. The cache then leaves only
   * those that changed in `files`. A job with neither this nor a project is never cached.
   */
  scan?: { rules: readonly string[]; readsCommits?: boolean };
  /** Whether it may also run the tests of this tool's projects inside its folder. One shard then gets them all. */
  reachesInner?: boolean;
}

export interface ProjectJob<P extends Project> extends Job {
  project: P;
}

/** All that a tool's reader is given. It is plain data, so a recording of it tests the reader without the tool. */
export interface Seen {
  root: string;
  /** Where the tool ran, relative to `root`. */
  folder: string;
  run: Run;
  version?: string;
}

export interface Tool<J extends Job = Job, S extends Seen = Seen> {
  name: string;
  /** The names that its jobs go by, where those differ from its own. */
  jobNames?: readonly string[];
  /** Absent when each job names its own. */
  check?: CheckName;
  /** What its evidence is counted in. */
  unit: string;
  /** Roughly the seconds that it takes on a small project. Heavier tasks start first. */
  weight: number;
  /** It uses every core that it can get. */
  isParallel?: boolean;
  plan(repo: Repository, settings: Settings): J[];
  /** Installs what the tool reads. A new checkout needs that before a cached result can be held against it. */
  prepare?(job: J, ctx: Context): Promise<unknown>;
  execute(job: J, ctx: Context): Promise<S>;
  read(seen: S): Outcome;
  /** For a `scan`: what each file added to the evidence. Undefined when the tool's report does not show it. */
  evidenceByFile?(seen: S): ReadonlyMap<string, number> | undefined;
}

export const extraArguments = (options: ProjectSettings, tool: string): string[] => options.args?.[tool] ?? [];

/** The tool ended in a way that proves nothing. */
export function broke(tool: string, run: Run, reason = `exited with code ${run.code}`): Outcome {
  return inconclusive(`${tool} ${reason}`, `Run the task's command yourself, and mend what stops ${tool}.`, {
    output: lastLines(`${run.stdout}\n${run.stderr}`) || undefined,
  });
}

/** Reads what a tool left. A report that cannot be read is an outcome like any other. */
export function interpret<S extends Seen>(tool: Pick<Tool<Job, S>, "name" | "read">, seen: S): Outcome {
  try {
    return tool.read(seen);
  } catch (error) {
    if (error instanceof Halt) return error.outcome;
    if (!(error instanceof BadReport)) throw error;
    return broke(tool.name, seen.run, `exited with code ${seen.run.code}, and its report ${error.message}`);
  }
}
