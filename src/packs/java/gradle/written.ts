// What the scripts say as they are written, for planning, which does not start Gradle.
import { capturesOf } from "../../../core/patterns.js";
import type { Tree } from "../../../core/repository.js";
import type { JavaProject } from "../project/project.js";

/** From `check.dependsOn a`, and from `check { dependsOn(a) }` however the task is looked up. */
const HOOKS = [
  /\bcheck\b["')\]]{0,2}(?:\.get\(\))?\.dependsOn\b([^\n;}]{1,300})/g,
  /\bcheck\b["')\]]{0,2}(?:\.configure)? ?\{([^{}]{1,1000})/g,
];
const DEPENDS = /\bdependsOn\b([^\n;]{1,300})/g;
/** A name that nothing is taken from or called on. */
const TASK = /(?<![\w-])([a-z][\w-]{0,100})(?![\w.(<:-])/g;

export const isNamedForTests = (task: string): boolean => /^test$|[a-z\d]Tests?$/.test(task);

/** The tasks that the scripts add to `check`. */
export function addedToCheck({ manifests }: JavaProject, tree: Tree): string[] {
  const text = manifests.map((file) => tree.text(file)?.replace(/(^|\s)\/\/.*/gm, "$1") ?? "").join("\n");
  const [direct = [], blocks = []] = HOOKS.map((pattern) => capturesOf([pattern], text));
  const lists = [...direct, ...capturesOf([DEPENDS], blocks.join("\n"))];
  return [...new Set(capturesOf([TASK], lists.join("\n")))];
}

export const testTasksOf = (project: JavaProject, tree: Tree): string[] => [
  ...new Set(["test", ...addedToCheck(project, tree).filter(isNamedForTests)]),
];
