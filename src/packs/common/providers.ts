// Ways in which a repository may provide a module that its package manager knows nothing of.
import type { Tree } from "../../core/repository.js";
import { runGit } from "../../system/git.js";

/** Whether git ignores one of the paths, as it would a file that a build generates. */
export async function isIgnored(paths: readonly string[], tree: Tree): Promise<boolean> {
  const input = paths.map((each) => `./${each}\0`).join("");
  return (await runGit(tree.root, ["check-ignore", "--no-index", "--stdin", "-z"], {}, { input })).code === 0;
}

/** The first of the files whose text the pattern matches. */
export const mentionIn = (files: readonly string[], pattern: RegExp, tree: Tree): string | undefined =>
  files.find((file) => pattern.test(tree.text(file) ?? ""));

/** Every folder's name, and every file's up to its first dot. */
export const namesIn = (files: readonly string[]): Set<string> =>
  new Set(files.flatMap((file) => file.split("/").flatMap((part) => [part, part.split(".")[0] ?? part])));

/** Files that install or build something by other means than a manifest. */
export const RECIPE = /\.(ya?ml|toml|sh|nix|bazel|bzl)$|(^|\/)(Dockerfile[^/]*|Makefile|[jJ]ustfile|BUILD)$/;
