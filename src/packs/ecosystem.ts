import type { Settings } from "../config/settings.js";
import type { ChangedFile } from "../core/changed-file.js";
import type { Outcome, RawFinding } from "../core/outcome.js";
import type { Note, Project, Repository, Tree } from "../core/repository.js";
import type { ProgramRequirement, Toolchain } from "../programs/program.js";
import type { Context } from "../runtime/context.js";
import type { EnvChanges } from "../system/environment.js";
import type { Imports, Registry } from "./packages.js";

/** A dependency at an exact version, and the line that a finding about it belongs to. */
export interface Dependency {
  name: string;
  version: string;
  path: string;
  line?: number;
  /** The direct dependency that brings it in, when it has no line of its own. */
  via?: string;
  /** The scanner knows it by another name, or by its replacement. */
  isAlias?: boolean;
}

/** What to scan: a lock file that the scanner reads itself, or packages that we list for it. */
export interface Inventory {
  lockFile?: { format: string; path: string; readFrom?: string };
  /** With a lock file, these only place the findings. */
  dependencies: Dependency[];
  /** What the build uses besides, or in place of, what the lock file names. These are scanned as a list. */
  further?: Dependency[];
  /** What the lock file names and the build does not use. */
  unused?: Dependency[];
  /** Every package that the build imports, for advisories that name the packages they are in. */
  imports?: string[];
  findings: RawFinding[];
  env?: EnvChanges;
  /** Whether it follows from the manifests alone, with no build and no look at the code. */
  isStatic?: boolean;
}

export interface Ecosystem<P extends Project = Project> {
  name: P["ecosystem"];
  toolchain: Toolchain;
  /** Files that set its toolchain up, in a project's folder, any folder above it or the user's home. */
  settingsFiles: readonly string[];
  /** What else on this machine decides how a project is installed. */
  ambientState?(): unknown;
  isManifest(file: string): boolean;
  /** The usual names of its manifests, which are looked for above the checked folder. */
  manifestNames: readonly string[];
  /** The globs by which a workspace in the folder names its members. */
  members?(tree: Tree, folder: string): string[];
  /** The folders of installed packages that this file shows to be there. */
  installedBy?(file: string, isProject: (folder: string) => boolean): string[];
  discover(
    tree: Tree,
    manifests: readonly string[],
    settings: Settings,
  ): { projects: P[]; passedOver?: Note[]; unchecked?: Note[] };
  /** An outcome when the project has no dependencies of its own to scan. Otherwise the programs that listing them takes. */
  planInventory(project: P): Outcome | ProgramRequirement[];
  inventory(project: P, ctx: Context): Promise<Inventory>;
  /** For the dependencies that a change adds. "none" where packages come from no registry. */
  registry: Registry<P> | "none";
  /** For the imports that a change adds. "none" where the language has none. */
  imports: Imports<P> | "none";
  /** Whether the folder's code still uses a dependency that the change stopped declaring. */
  usesUndeclared?(folder: string, files: readonly ChangedFile[], repo: Repository): boolean;
  /** Variables that keep a fixture's output the same from run to run. */
  fixtureEnv?: EnvChanges;
  /** Starts on a slow question that `activate` will ask, for a task that still waits for its turn. */
  lookAhead?(project: P, ctx: Context): Promise<unknown>;
  /** Installs the project's dependencies, and returns the environment in which its commands find them. */
  activate(project: P, ctx: Context): Promise<EnvChanges>;
}
