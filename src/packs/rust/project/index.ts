import path from "node:path";
import { z } from "zod";
import { failed, halt, skipped } from "../../../core/outcome.js";
import { folderOf, nameOf } from "../../../core/paths.js";
import { escapeRegExp, lineOf, lines } from "../../../core/text.js";
import { readTomlManifest } from "../../../formats/manifest.js";
import { which } from "../../../system/environment.js";
import type { Ecosystem } from "../../ecosystem.js";
import { cargoFor } from "./cargo.js";
import { cargoMembers, discoverRust, type RustProject } from "./project.js";
import { rustRegistry } from "./registry.js";
import { CARGO } from "./toolchain.js";

const lockSchema = z.object({
  package: z.array(z.object({ name: z.string(), version: z.string(), source: z.string().optional() })).default([]),
});

export const rustEcosystem: Ecosystem<RustProject> = {
  name: "rust",
  toolchain: CARGO,
  settingsFiles: [
    ...["Cargo.toml", ".cargo/config.toml", ".cargo/config"],
    ...["rust-toolchain.toml", "rust-toolchain", ".rustup/settings.toml"],
  ],
  isManifest: (file) => nameOf(file) === "Cargo.toml",
  manifestNames: ["Cargo.toml"],
  members: cargoMembers,
  installedBy: (file) => (/(^|\/)target\/CACHEDIR\.TAG$/.test(file) ? [folderOf(file)] : []),
  discover: discoverRust,
  planInventory: ({ workspace, lock }) =>
    workspace ? skipped(`scanned with its workspace, ${workspace.manifest}`) : lock ? [] : [CARGO],
  async inventory(project, ctx) {
    // Cargo is what tells a stale lock file, and what makes a missing one.
    const cargo = project.lock && !which("cargo") ? undefined : await cargoFor(project, ctx);
    const file = project.lock ?? path.join(cargo?.cwd ?? "", "Cargo.lock");
    const { value, fault } = readTomlManifest(ctx.repo, file, lockSchema);
    if (fault) halt(failed(`${file} does not parse`, fault));

    const nameLines = lines(ctx.repo.text(file) ?? "").flatMap((line, at) =>
      line.trim() === "[[package]]" ? [at + 2] : [],
    );
    const manifest = ctx.repo.text(project.manifest) ?? "";
    const placeOf = (name: string, at: number): { path: string; line?: number } =>
      project.lock
        ? { path: project.lock, line: nameLines[at] }
        : { path: project.manifest, line: lineOf(manifest, new RegExp(`^${escapeRegExp(name)}\\s*[=.]`, "m")) };
    // The workspace's own crates have no source, and may share a name with a published one.
    const dependencies = value.package.flatMap(({ name, version, source }, at) =>
      source ? [{ name, version, ...placeOf(name, at) }] : [],
    );
    return { dependencies, findings: [] };
  },
  registry: rustRegistry,
  // Its parser takes longer to load than the rest of the pack.
  imports: {
    read: async (...given) => (await import("./imports.js")).rustImports.read(...given),
    unresolved: async (...given) => (await import("./imports.js")).rustImports.unresolved(...given),
  },
  activate: async (project, ctx) => (await cargoFor(project.workspace ?? project, ctx)).env,
};
