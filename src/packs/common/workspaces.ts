// Workspaces as their root files declare them, read loosely: each pack's own reader reports what does not parse.
import { join } from "../../core/paths.js";
import { foldersAboveRoot, type Tree } from "../../core/repository.js";

export type Members = (tree: Tree, folder: string) => string[];

/** `lists` has, by a file's name, a pattern whose first group is its list of members. */
export const membersBy =
  (lists: Record<string, RegExp>): Members =>
  (tree, folder) =>
    Object.entries(lists).flatMap(
      ([name, list]) => list.exec(tree.text(join(folder, name)) ?? "")?.[1]?.match(/[!\w.@*][\w.@*/-]*/g) ?? [],
    );

/** The root of a workspace that holds the checked folder, when only a member of it is being checked. */
export const workspaceAbove = (tree: Tree, members: Members): string | undefined =>
  foldersAboveRoot(tree).find((folder) => members(tree, folder).length > 0);
