// Switches on the parts of assets/startup, which every Python that has it on its path runs first.
import path from "node:path";
import { join, upFrom } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { type EnvChanges, listable } from "../../../system/environment.js";
import { packAsset, startsWithMark } from "../../../system/files.js";
import type { PythonProject } from "./project.js";

const READ_BY_PYTHON = ["pyproject.toml", "setup.cfg", "tox.ini", "pytest.ini"];

export const startupFolder = (): string => listable(packAsset("python", "startup"));

/** Python's own parsers refuse a byte-order mark. Returns the variable that fixes that, where one is met. */
export function markTolerance(project: PythonProject, tree: Tree): EnvChanges | undefined {
  const files = upFrom(project.path).flatMap((folder) => READ_BY_PYTHON.map((name) => join(folder, name)));
  return files.some((file) => startsWithMark(path.join(tree.root, file))) ? { ZERO_CHECK_MARKS: "1" } : undefined;
}
