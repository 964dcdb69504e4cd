import type { Settings } from "../config/settings.js";
import type { Lack } from "../core/lack.js";
import type { Project, Repository } from "../core/repository.js";
import { listed } from "../core/text.js";

/** A blocking finding, with what it takes to tell whose fault it is. */
export interface Failure {
  message: string;
  /** The file that it is placed in. */
  path?: string;
  line?: number;
  repo: Repository;
  settings: Settings;
  project?: Project;
  /** The folder of its task. */
  folder: string;
  isSet: (variable: string) => boolean;
}

/** A project's table, to be pasted at the end of .zero-check.toml. TOML takes a name once, so it may get another spelling. */
export function projectTable({ folder, settings }: Pick<Failure, "folder" | "settings">, line: string): string {
  if (Object.hasOwn(settings.projects, folder)) return projectTable({ folder: `${folder}/`, settings }, line);
  return `[projects.${JSON.stringify(folder)}]\n${line}`;
}

export function unsetVariables(names: readonly string[], failure: Failure): Lack | undefined {
  if (names.length === 0) return undefined;
  const values = names.map((name) => `${name} = "..."`).join(", ");
  return {
    cause: `${listed(names)} ${names.length > 1 ? "are" : "is"} not set`,
    remedy: `Set ${listed(names)} under \`env:\` in the workflow. A value that is no secret can go in .zero-check.toml:\n${projectTable(failure, `env = { ${values} }`)}`,
  };
}
