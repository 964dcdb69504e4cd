import type { ProjectSettings, Settings } from "../config/settings.js";
import type { Explanation } from "../core/census.js";
import type { CheckName } from "../core/checks.js";
import type { Measured } from "../core/coverage.js";
import { Halt, inconclusive, type Outcome, type TestRecord, withExitCode } from "../core/outcome.js";
import type { Project, Repository } from "../core/repository.js";
import { lastLines } from "../core/text.js";
import { BadReport } from "../formats/report.js";
import type { ProgramRequirement } from "../programs/program.js";
import type { Context, Run } from "../runtime/context.js";
import type { RuleHelp } from "./rule-help.js";
import type { Call, Usage } from "./usage.js";

/** How a project chose a checker that would otherwise not run, or not block. */
export interface OptIn {
  /** The file that shows the choice. */
  source: string;
  /** None where only its settings show it. */
  calls: readonly Call[];
  /** The files that it was chosen for. */
  files: readonly string[];
  /** Whether one of these commands would run it in the job's place. */
  isRunBy(settings: Pick<Settings, "commands">): boolean;
}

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
  needs: ProgramRequirement[];
  /** The repository's own command whose place it takes, with the arguments that it keeps. */
  replaces?: { call: Call; args: readonly string[] };
  /** The repository has its settings, and a CI that does without it. */
  isUnused?: boolean;
  /** Integrity reports a change that ends this. */
  optIn?: OptIn;
  /** False for a linter that runs only because the project chose none. */
  isChosen?: boolean;
  /** The outcome, when planning already shows it. */
  settled?: Outcome;
  /** The files to read, for a tool that reads the whole repository. */
  files?: readonly string[];
  /**
   * Set when each of `files` is judged by itself, and by `rules` (files or folders) alone. The cache then leaves only
   * those that changed in `files`, and still runs the job when any of them is edited, added or removed. So a tool that
   * also judges files together keeps its own list of those, all of them in `files`. A job with neither this nor a project is never cached.
   */
  scan?: { rules: readonly string[]; readsCommits?: boolean };
  /** Whether its runner can be asked for some tests alone, and where it is, those. It may run others too. */
  canSelect?: boolean;
  only?: readonly TestRecord[];
  /** Whether its runner can be kept to some files of tests, and where it is, those. "known" would run even one that the suite leaves out. */
  picksFiles?: "any" | "known";
  onlyFiles?: readonly string[];
  /** Whether its runner can say which lines ran, and where it is to, of which files. */
  canMeasure?: boolean;
  measured?: readonly string[];
  /** Only whether every test passes matters, so it may stop at the first that does not. */
  isProbe?: boolean;
  /** Whether it may also run the tests of this tool's projects inside its folder. One shard then gets them all. */
  reachesInner?: boolean;
}

export interface ProjectJob<P extends Project> extends Job {
  project: P;
}

/** All that a tool's reader is given. It is plain data, so a recording of it tests the reader without the tool. */
export interface ToolOutput {
  root: string;
  /** Where the tool ran, relative to `root`. */
  folder: string;
  run: Run;
  version?: string;
  /** For a job that was `measured`. */
  coverage?: Measured;
}

/** A file through which a tool can be told to see less. */
export interface ConfigFile {
  /** A glob of its name, in any folder. */
  name: string;
  /** The tool's own keys, in a JSON or TOML file that serves others too. */
  keys?: readonly string[];
  /** The same for an INI file: its section. */
  section?: string;
  /** The same for any other format: the new text with the tool's part of the old. Undefined when that part is as it was. */
  withOld?: (oldText: string, newText: string) => string | undefined;
  /** Keys that say what the code is written for, and not what to overlook. New code cannot be read without them. */
  dialect?: readonly string[];
  /** Lists that bring in more code as they grow. */
  inputs?: readonly string[];
  /** A new file of this name only adds to what is checked. */
  onlyAdds?: boolean;
}

/** A comment or attribute that hides a finding. */
export interface Marker {
  /** Global. It matches just the words that have the effect. */
  pattern: RegExp;
  /** What those words can be replaced by, where the code would not build with any other. */
  harmless?: string;
}

export const configFiles = (...names: string[]): ConfigFile[] => names.map((name) => ({ name }));
export const markers = (...patterns: RegExp[]): Marker[] => patterns.map((pattern) => ({ pattern }));

/** What a task says of the files that it was there to read. */
export interface Account {
  /** By the tool's own report. A file with a test that the outcome records need not be here. */
  examined?: Iterable<string>;
  /** The files that `why` is asked about, less those that the check is not for. Default: the project's own. */
  scope?: readonly string[];
  /** Its files are of no language, such as scripts. They join the check's census. */
  addsFiles?: boolean;
  /** Why a file was not examined. With no answer, it counts as overlooked. */
  why?(file: string): Explanation | undefined;
}

/** How a task ended. `seen` is absent when its tool did not run to its end. */
export interface Ended<J extends Job, S extends ToolOutput> {
  job: J;
  outcome: Outcome;
  seen?: S;
}

export interface Tool<J extends Job = Job, S extends ToolOutput = ToolOutput> {
  name: string;
  /** The names that its jobs go by, where those differ from its own. */
  jobNames?: readonly string[];
  /** Absent when each job names its own. */
  check?: CheckName;
  /** Integrity runs it with the base's version of these, and the cache goes by them. */
  config: readonly ConfigFile[] | "none";
  /** Integrity runs it without the new ones of these. */
  suppression: readonly Marker[] | "none";
  /** Where its rules are explained. "own" where it reports only zero-check's, which are in src/rules. */
  ruleHelp: RuleHelp | "own";
  /** False where its pass says nothing of what the code does, as with a formatter or a scan for secrets. */
  checksCode: boolean;
  /** What its evidence is counted in. */
  unit: string;
  /** Roughly the seconds that it takes on a small project. Heavier tasks start first. */
  weight: number;
  /** It uses every core that it can get. */
  isParallel?: boolean;
  plan(repo: Repository, settings: Settings, usage: () => Usage): J[];
  /** Installs what the tool reads. A new checkout needs that before a cached result can be held against it. */
  prepare?(job: J, ctx: Context): Promise<unknown>;
  /** For `zero-check install`, where the tool needs more or less than its project's dependencies. */
  install?(job: J, ctx: Context): Promise<unknown>;
  execute(job: J, ctx: Context): Promise<S>;
  read(seen: S): Outcome;
  /** For the census. It is not called for an inconclusive task, for one that failed before its tool ended, nor on a tree made from the base. */
  account(ended: Ended<J, S>, ctx: Context): Account | Promise<Account>;
  /** For a `scan`: what each file added to the evidence. Undefined when the tool's report does not show it. */
  evidenceByFile?(seen: S): ReadonlyMap<string, number> | undefined;
}

export const extraArguments = (options: ProjectSettings, tool: string): string[] => options.args?.[tool] ?? [];

/** The tool ended in a way that proves nothing. */
export function toolFailed(tool: string, run: Run, reason = `exited with code ${run.code}`): Outcome {
  return inconclusive(`${tool} ${reason}`, `Run the task's command yourself, and fix what stops ${tool}.`, {
    output: lastLines(`${run.stdout}\n${run.stderr}`) || undefined,
  });
}

/** Reads what a tool left. A report that cannot be read is an outcome like any other. */
export function interpret<S extends ToolOutput>(tool: Pick<Tool<Job, S>, "name" | "read" | "unit">, seen: S): Outcome {
  try {
    return tool.unit === "tests" ? withExitCode(tool.read(seen), seen.run.code) : tool.read(seen);
  } catch (error) {
    if (error instanceof Halt) return error.outcome;
    if (!(error instanceof BadReport)) throw error;
    return toolFailed(tool.name, seen.run, `exited with code ${seen.run.code}, and its report ${error.message}`);
  }
}
