import { skipped } from "../../core/outcome.js";
import type { Ecosystem } from "../ecosystem.js";
import { discoverPython, isPythonManifest } from "./discover.js";
import { pythonEnvironment } from "./environment.js";
import { installedIn } from "./installed.js";
import { pythonInventory, unlockedSets } from "./inventory.js";
import { type PythonProject, rootOf } from "./project.js";
import { usesUvLock, uvNeed } from "./uv.js";

export const python: Ecosystem<PythonProject> = {
  name: "python",
  osvName: "PyPI",
  toolchain: "python",
  settingsFiles: ["pyproject.toml", "uv.toml", ".python-version", ".config/uv/uv.toml", "/etc/uv/uv.toml"],
  // Whether the active virtualenv is used depends on what it holds.
  ambientState: () => process.env.VIRTUAL_ENV && [...installedIn(process.env.VIRTUAL_ENV)].sort(),
  isManifest: isPythonManifest,
  discover: discoverPython,
  planInventory(project) {
    const { lock } = rootOf(project);
    if (unlockedSets(project).length > 0 || (project.dynamicFrom && !lock)) return [uvNeed(project)];
    if (project.lock) return usesUvLock(project) ? [uvNeed(project)] : [];
    return skipped(lock ? `scanned with its workspace, in ${lock.path}` : "no dependencies");
  },
  inventory: pythonInventory,
  activate: async (project, ctx) => (await pythonEnvironment(project, ctx)).env,
};
