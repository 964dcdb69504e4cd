import { join, upFrom } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import type { NodeProject } from "./project.js";

/** The version of a package as the project would load it. */
export function packageVersion(project: NodeProject, name: string, tree: Tree): string | undefined {
  const text = upFrom(project.path)
    .map((folder) => tree.text(join(folder, "node_modules", name, "package.json")))
    .find(Boolean);
  return /"version"\s*:\s*"([^"]+)"/.exec(text ?? "")?.[1];
}
