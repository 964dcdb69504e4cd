import type { ProjectSettings, Settings } from "../config/settings.js";
import type { Repository } from "../core/repository.js";
import type { Program, ProgramRequirement } from "../programs/program.js";
import type { Command, Exit } from "../system/process.js";
import type { Work } from "./progress.js";
import type { Reads } from "./reads.js";

export interface Step extends Command {
  /** A file that the command writes, to be read once it has ended. */
  report?: string;
  /** It writes to the checkout, so another task's failure does not kill it. */
  mustFinish?: true;
  /** Names what was running, should the command not end by itself. */
  busyWith?: (exit: Exit) => string | undefined;
}

/** A command that ended by itself. */
export interface Run {
  code: number;
  stdout: string;
  stderr: string;
  report?: string;
}

/** All that a task may do to the world. What cannot be done halts the task, inconclusive. */
export interface Context {
  readonly repo: Repository;
  readonly settings: Settings;
  /** The settings of the task's project. */
  readonly options: ProjectSettings;
  /** Whether the tree is a temporary copy, for which nothing is worth keeping. */
  readonly transient: boolean;
  /** Files that a task on the checked folder has built, by a key of its pack's, for the run's temporary copies to take. */
  readonly built: Map<string, readonly string[]>;
  /** Whether `zero-check install` has lately fetched what the checkout needs. */
  readonly isPrefetched: boolean;
  /** Where to note what the task reads. Absent when its result will not be cached. */
  readonly reads?: Reads;
  /** Names a file or folder that installs or tools write as they run. The cache goes by what it holds at the end. */
  writes(file: string): void;
  /** A new path in a folder that is removed when the run ends. */
  scratch(name: string): string;
  /** A folder for a tool's own cache, which no other checkout shares. */
  cache(name: string): string;
  program(need: ProgramRequirement): Promise<Program>;
  /** Waits for a free job slot, and counts against the task's time limit. */
  run(step: Step): Promise<Run>;
  /** Runs outside the job slots and the task's time limit, showing `label` as progress. By default a log shows only a slow one. */
  install(label: string, command: Command, kind?: Work): Promise<Run>;
  /** Does work that several tasks need once. */
  once<T>(key: string, work: () => Promise<T>): Promise<T>;
  /** Has `action` run when the last task has ended. */
  atEnd(action: () => void): void;
}
