import type { RawFinding } from "./outcome.js";
import { join, upFrom } from "./paths.js";

/** The files of the checked folder that are not ignored. */
export interface Tree {
  /** The folder's real, absolute path. */
  readonly root: string;
  /** Its path from the top of its git repository: "." at the top and outside git. */
  readonly prefix: string;
  /** Sorted. */
  readonly files: readonly string[];
  /** The folders of other repositories that this one records a commit of. */
  readonly submodules: readonly string[];
  /** Those that are not checked out. */
  readonly absentSubmodules: readonly string[];
  /** Tracked files that a sparse checkout leaves out, each with the id of its content. They are not in `files`. */
  readonly absentFiles: ReadonlyMap<string, string>;
  /** What git has staged, as it lists that. */
  readonly index?: string;
  under(folder: string): readonly string[];
  /** Whether the path is on disk, ignored or not. */
  exists(file: string): boolean;
  /** Undefined when the file cannot be read. */
  bytes(file: string): Buffer | undefined;
  /** The file's text to search in, with LF line ends. A file that is obeyed is read with `exactText`. */
  text(file: string): string | undefined;
}

export interface Project {
  readonly ecosystem: string;
  readonly path: string;
  readonly manifests: readonly string[];
  /** Where its manifests do not parse. */
  readonly faults: readonly RawFinding[];
  /** A list of dependencies with no code of its own, such as docs/requirements.txt. Only deps reads it. */
  readonly listOnly?: boolean;
}

export interface Note {
  path: string;
  reason: string;
  /** How to have it checked. It may end in lines to paste. */
  remedy?: string;
}

export interface Repository extends Tree {
  readonly projects: readonly Project[];
  /** The change's commits as a git range, when there is a base. */
  readonly commits?: string;
  /** Manifests that nothing checks. */
  readonly unchecked: readonly Note[];
  /** Manifests that mark no project. */
  readonly passedOver: readonly Note[];
  /** Folders of installed packages. */
  readonly installed: readonly string[];
  /** Folders inside the project that are not its own: nested projects, installed packages, templates and fixtures. */
  others(project: Project): readonly string[];
  /** The project's files, less those in `others`. */
  own(project: Project): readonly string[];
}

export function projectsOf<P extends Project>(repo: Repository, ecosystem: P["ecosystem"]): P[] {
  return repo.projects.filter((project): project is P => project.ecosystem === ecosystem && !project.listOnly);
}

/** The folders above the checked one, up to the top of its repository: "..", "../.." and so on. */
export const foldersAboveRoot = (tree: Tree): string[] =>
  upFrom(tree.prefix)
    .slice(1)
    .map((_, depth) => join("../".repeat(depth + 1)));
