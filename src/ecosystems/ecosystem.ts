import type { Found, Outcome } from "../core/outcome.js";
import type { Note, Project, Tree } from "../core/repository.js";
import type { Need, ToolchainName } from "../programs/program.js";
import type { Context } from "../runtime/context.js";
import type { EnvChanges } from "../system/environment.js";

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
  findings: Found[];
  env?: EnvChanges;
  /** Whether it follows from the manifests alone, with no build and no look at the code. */
  isStatic?: boolean;
}

export interface Ecosystem<P extends Project = Project> {
  name: P["ecosystem"];
  /** The ecosystem's name in OSV. */
  osvName: string;
  toolchain: ToolchainName;
  /** Files that set its toolchain up, in a project's folder, any folder above it or the user's home. */
  settingsFiles: readonly string[];
  /** What else on this machine decides how a project is installed. */
  ambientState?(): unknown;
  isManifest(file: string): boolean;
  discover(tree: Tree, manifests: readonly string[]): { projects: P[]; passedOver?: Note[]; unchecked?: Note[] };
  /** An outcome when the project has no dependencies of its own to scan. Otherwise the programs that listing them takes. */
  planInventory(project: P): Outcome | Need[];
  inventory(project: P, ctx: Context): Promise<Inventory>;
  /** Installs the project's dependencies, and returns the environment in which its commands find them. */
  activate(project: P, ctx: Context): Promise<EnvChanges>;
}
