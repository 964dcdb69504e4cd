// Projects of one repository often require each other by name, although none is published.
import { join } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import type { PythonProject } from "./project.js";
import { normalise } from "./requirement.js";

/** The folders of the repository's other Python packages, by name. */
export function siblingsOf(project: PythonProject, repo: Repository): Map<string, string> {
  const others = repo.projects.filter((each): each is PythonProject => each.ecosystem === "python" && each !== project);
  return new Map(others.flatMap((other) => packageName(other, repo).map((name) => [name, other.path])));
}

function packageName({ name, path }: PythonProject, repo: Repository): string[] {
  const setup = (): string => ["setup.py", "setup.cfg"].map((file) => repo.text(join(path, file))).join("\n");
  const written = name ?? /(?:\bname\s*=\s*["']|^name\s*=\s*)([\w.-]+)/m.exec(setup())?.[1];
  return written ? [normalise(written)] : [];
}

/** The package for want of which uv found no solution. */
export function unpublishedIn(stderr: string): string | undefined {
  const name = /(?<![\w.-])([\w.-]+)(?:\[[\w,.-]*\])? was not found in the package registry/.exec(stderr)?.[1];
  return name && normalise(name);
}
