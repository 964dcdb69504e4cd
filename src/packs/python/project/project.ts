import type { Project } from "../../../core/repository.js";
import type { Dependency } from "../../ecosystem.js";
import type { Requirement } from "./requirement.js";

/** Dependencies that are declared together. */
export interface DependencySet {
  /**
   * uv reads the first three from pyproject.toml and a list from its file. It cannot read Poetry's, PDM's or Pipenv's
   * own tables, so those are translated.
   */
  kind: "main" | "extra" | "group" | "list" | "translated";
  /** The group's or extra's name, or a list's file name without "requirements". "main" for what always applies. */
  name: string;
  file: string;
  requirements: Requirement[];
}

export interface Lock {
  manager: "uv" | "poetry" | "pdm" | "pipenv";
  path: string;
  /** Packages from a registry. */
  dependencies: Dependency[];
  /** The names of all packages, whatever their source. */
  names: Set<string>;
}

export interface PythonProject extends Project {
  readonly ecosystem: "python";
  readonly name?: string;
  readonly requiresPython?: string;
  /** Whether it is a package, to be installed as editable. */
  readonly installable: boolean;
  /** The file from which a build learns dependencies that we cannot read. */
  readonly dynamicFrom?: string;
  readonly sets: readonly DependencySet[];
  readonly indexes: readonly string[];
  readonly uvRange?: string;
  readonly lock?: Lock;
  /** Sets of dependencies that its environment is to have besides those of the tests. */
  readonly moreSets?: readonly string[];
  /** Set on a uv workspace's root and on its members. */
  workspace?: { root: PythonProject; members: PythonProject[] };
}

export const requirementsOf = (project: PythonProject): Requirement[] =>
  project.sets.flatMap((set) => set.requirements);

/** The project whose folder holds the lock file and gives the environment its name. */
export const rootOf = (project: PythonProject): PythonProject => project.workspace?.root ?? project;

/** The projects that share one environment. */
export const membersOf = (project: PythonProject): PythonProject[] => project.workspace?.members ?? [project];

/** The releases of Python that suit all of those. */
export const pythonRange = (project: PythonProject): string =>
  [...new Set(membersOf(project).flatMap((each) => each.requiresPython || []))].join(",");
