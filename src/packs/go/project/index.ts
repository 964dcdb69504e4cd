import { skipped } from "../../../core/outcome.js";
import { nameOf } from "../../../core/paths.js";
import { GO } from "../../../programs/program.js";
import { membersBy } from "../../common/workspaces.js";
import type { Ecosystem } from "../../ecosystem.js";
import { goInventory, isPartial } from "./build-list.js";
import { goCommand } from "./environment.js";
import { goImports } from "./imports.js";
import { type GoProject, readModule } from "./module.js";
import { goRegistry } from "./registry.js";

export const goEcosystem: Ecosystem<GoProject> = {
  name: "go",
  toolchain: GO,
  settingsFiles: ["go.work", "go.work.sum", ".config/go/env", "Library/Application Support/go/env"],
  isManifest: (file) => nameOf(file) === "go.mod",
  manifestNames: ["go.mod"],
  members: membersBy({ "go.work": /^use\b([\s\S]*)/m }),
  discover(tree, manifests) {
    // An empty go.mod is the accepted way to keep a folder out of the module above it.
    const isFence = (file: string): boolean =>
      file !== "go.mod" &&
      tree
        .text(file)
        ?.replace(/\/\/.*/g, "")
        .trim() === "";
    return {
      projects: manifests.filter((file) => !isFence(file)).map((file) => readModule(tree, file)),
      passedOver: manifests.filter(isFence).map((path) => ({ path, reason: "empty: it only ends the module above" })),
    };
  },
  planInventory(project) {
    if (isPartial(project)) return [GO];
    return project.requires.length > 0 || project.standardLibrary ? [] : skipped("no dependencies");
  },
  inventory: goInventory,
  registry: goRegistry,
  imports: goImports,
  activate: async (project, ctx) => (await goCommand(project, ctx)).env,
};
