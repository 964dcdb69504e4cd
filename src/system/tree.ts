import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../core/errors.js";
import { fromTool, isWithin, join } from "../core/paths.js";
import type { Tree } from "../core/repository.js";
import { readBytes, readText } from "./files.js";
import { git } from "./git.js";
import { type Listing, listWithGit, listWithoutGit } from "./listing.js";

export const OWN_FOLDER = ".zero-check";

/** The real path of the folder to check. */
export function resolveRoot(folder: string): string {
  if (!existsSync(folder)) throw new UsageError(`There is no folder ${folder}.`);
  if (!statSync(folder).isDirectory()) throw new UsageError(`${folder} is a file. Name the folder to check.`);
  return realpathSync.native(folder);
}

/** `leftOut` holds absolute paths of zero-check's own files and folders. `top` stands for the repository outside git. */
export async function readTree(root: string, leftOut: readonly string[] = [], top = root): Promise<Tree> {
  const [prefix, listed] = await Promise.all([git(root, "rev-parse", "--show-prefix"), listWithGit(root)]);
  // Git lists nothing in a folder that an outer repository ignores, yet the user named this one.
  const isIgnored = listed?.files.length === 0 && (await git(root, "check-ignore", ".")) !== undefined;
  const listing = listed && !isIgnored ? listed : listWithoutGit(root);
  const ours = leftOut.map((file) => fromTool(root, ".", realPath(file))).filter((file) => file !== ".");
  const files = listing.files.filter(
    (file) => !`/${file}`.includes(`/${OWN_FOLDER}/`) && !ours.some((own) => isWithin(file, own)),
  );
  const fromTop = fromTool(realPath(top), ".", root);
  return treeOf(root, join(prefix ?? (isWithin(fromTop, ".") ? fromTop : ".")), { ...listing, files });
}

/** Resolves links in the part of the path that exists. */
export function realPath(file: string): string {
  const parent = path.dirname(file);
  return existsSync(file) || parent === file
    ? realpathSync.native(file)
    : path.join(realPath(parent), path.basename(file));
}

function treeOf(
  root: string,
  prefix: string,
  { files, submodules, absentSubmodules, absentFiles, index }: Listing,
): Tree {
  files.sort();
  const firstFrom = (key: string): number => {
    let [low, high] = [0, files.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((files[middle] ?? "") < key) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return {
    root,
    prefix,
    files,
    submodules,
    absentSubmodules,
    index,
    absentFiles: new Map(absentFiles),
    // "0" is the character after "/".
    under: (folder) => (folder === "." ? files : files.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`))),
    exists: (file) => existsSync(path.resolve(root, file)),
    bytes: (file) => readBytes(path.resolve(root, file)),
    text: (file) => readText(path.resolve(root, file)),
  };
}
