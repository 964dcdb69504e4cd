// What a pack knows of packages: which a project asks a registry for, and whether an import leads to one.
import type { Project, Repository } from "../core/repository.js";
import type { Context } from "../runtime/context.js";
import type { SourceText } from "./syntax.js";

/** A direct dependency that comes from a registry. */
export interface Wanted {
  /** As the registry spells it, whatever alias the project uses. */
  name: string;
  version?: string;
  path: string;
  line?: number;
  /** The registry that the manifest names for it. */
  source?: string;
}

export type RegistryAnswer =
  | { kind: "found"; firstPublished?: Date; isYoung?: boolean }
  | { kind: "missing" }
  /** `why` has no full stop. */
  | { kind: "unknown"; why: string; timedOut?: boolean };

export interface Registry<P extends Project> {
  /** `repo` may be the base, which is not on disk. Nothing is installed, and none of the project's code runs. */
  wanted(project: P, repo: Repository, ctx: Context): Wanted[] | Promise<Wanted[]>;
  /** The repository's own settings that decide where a question about the package goes, and with which credentials. */
  route(wanted: Wanted, project: P, repo: Repository): string[];
  /** A package is young when it was first published after `since`. It may halt. */
  ask(wanted: Wanted, project: P, ctx: Context, since: Date): Promise<RegistryAnswer>;
  /** What is left of a name without the parts in which two spellings or releases of one package differ. */
  stem?(name: string): string;
}

export interface Import {
  /** What is imported. Two files that give the same name mean the same thing. */
  name: string;
  /** The package that it is in, where the name is of a part of one. */
  package?: string;
  /** As the source has it. */
  written: string;
  path: string;
  line: number;
  /** The code allows for its absence, or does not load it at run time. */
  isGuarded: boolean;
}

export interface Unresolved extends Import {
  /** It names a module of the project's own, so no manifest could declare it. */
  isOwn?: boolean;
  /** What might provide it all the same. No full stop. */
  doubt?: string;
}

export interface Imports<P extends Project> {
  /** Undefined for a text that does not parse. Nothing is installed. */
  read(texts: readonly SourceText[], project: P, ctx: Context): Promise<(Import[] | undefined)[]>;
  /** Runs none of the modules. `setUp` runs the project's setup command, and is awaited before anything is called absent. */
  unresolved(imports: readonly Import[], project: P, ctx: Context, setUp: () => Promise<void>): Promise<Unresolved[]>;
}
