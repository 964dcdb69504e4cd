import { skipped } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import { PYTHON } from "../../../programs/program.js";
import { membersBy } from "../../common/workspaces.js";
import type { Ecosystem } from "../../ecosystem.js";
import { discoverPython, isPythonManifest } from "./discover.js";
import { pythonEnvironment } from "./environment.js";
import { pythonImports } from "./imports.js";
import { installedIn } from "./installed.js";
import { pythonInventory, unlockedSets } from "./inventory.js";
import { type PythonProject, rootOf } from "./project.js";
import { pythonRegistry } from "./registry.js";
import { usesUndeclared } from "./undeclared.js";
import { usersVirtualenv } from "./users-venv.js";
import { interpreter, usesUvLock, uvNeed } from "./uv.js";

const VIRTUALENV_PARTS = ["bin", "include", "lib", "lib64", "share", "Include", "Lib", "Scripts"];

export const pythonEcosystem: Ecosystem<PythonProject> = {
  name: "python",
  toolchain: PYTHON,
  settingsFiles: ["pyproject.toml", "uv.toml", ".python-version", ".config/uv/uv.toml", "/etc/uv/uv.toml"],
  // Whether the active virtualenv is used depends on what it holds.
  ambientState: () => process.env.VIRTUAL_ENV && [...installedIn(process.env.VIRTUAL_ENV)].sort(),
  isManifest: isPythonManifest,
  manifestNames: ["pyproject.toml", "setup.py"],
  members: membersBy({ "pyproject.toml": /^\[tool\.uv\.workspace\](?:(?!^\[)[\s\S])*?^members\s*=\s*\[([^\]]*)\]/m }),
  installedBy(file, isProject) {
    const marker = /(^|\/)(pyvenv\.cfg|conda-meta\/history)$/.exec(file);
    if (!marker) return [];
    const folder = file.slice(0, marker.index) || ".";
    // `python -m venv .` makes a project's own folder a virtualenv.
    return isProject(folder) ? VIRTUALENV_PARTS.map((part) => join(folder, part)) : [folder];
  },
  usesUndeclared,
  // On a pipe Python holds back its standard output, which would then come after its errors.
  fixtureEnv: { PYTHONUNBUFFERED: "1" },
  discover: discoverPython,
  planInventory(project) {
    const { lock } = rootOf(project);
    if (unlockedSets(project).length > 0 || (project.dynamicFrom && !lock)) return [uvNeed(project)];
    if (project.lock) return usesUvLock(project) ? [uvNeed(project)] : [];
    return skipped(lock ? `scanned with its workspace, in ${lock.path}` : "no dependencies");
  },
  inventory: pythonInventory,
  registry: pythonRegistry,
  imports: pythonImports,
  lookAhead: async (project, ctx) => usersVirtualenv(project, ctx) ?? interpreter(project, ctx),
  activate: async (project, ctx) => (await pythonEnvironment(project, ctx)).env,
};
