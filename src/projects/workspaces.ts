import { join } from "../core/paths.js";
import { foldersAboveRoot, type Tree } from "../core/repository.js";
import { PACKS } from "../packs/registry.js";

/** The globs by which the workspace files in a folder name their members. */
export const memberGlobs = (tree: Tree, folder: string): string[] =>
  PACKS.flatMap(({ ecosystem }) => ecosystem.members?.(tree, folder) ?? []);

/** The manifest of a project that holds the checked folder. */
export const manifestAbove = (tree: Tree): string | undefined =>
  foldersAboveRoot(tree)
    .flatMap((folder) => PACKS.flatMap(({ ecosystem }) => ecosystem.manifestNames).map((name) => join(folder, name)))
    .find((file) => tree.exists(file));
