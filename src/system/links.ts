// A repository's links may lead anywhere, so nothing is written through one.
import { lstatSync, readlinkSync, rmSync, type Stats, symlinkSync } from "node:fs";
import path from "node:path";
import { fromTool, isWithin } from "../core/paths.js";
import { realPath } from "./tree.js";

function entryAt(file: string): Stats | undefined {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
}

export const isLink = (file: string): boolean => entryAt(file)?.isSymbolicLink() ?? false;

const isInside = (root: string, file: string): boolean => isWithin(fromTool(root, ".", file), ".");

/** The folders on the way to an absolute path, outermost first. */
export function foldersAbove(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [...foldersAbove(parent), parent];
}

/** The first link in `root` that a write to `file` would pass through. */
export function linkAbove(root: string, file: string): string | undefined {
  return foldersAbove(file).find(
    (folder) => isLink(folder) && isInside(realPath(root), realPath(path.dirname(folder))),
  );
}

/** In a copy of ours: removes any link or file that stands where `file` needs a folder. */
export function clearWay(copy: string, file: string): void {
  for (const folder of foldersAbove(file))
    if (isInside(copy, folder) && entryAt(folder)?.isDirectory() === false) rmSync(folder);
}

/** Mends the link `file` in a copy of `root`: what led out of `root` still does, and what led into it stays in the copy. */
export function reaim(root: string, copy: string, file: string): void {
  const link = path.join(copy, file);
  if (!isLink(link) || linkAbove(copy, link)) return;
  const written = readlinkSync(link);
  const target = path.resolve(root, path.dirname(file), written);
  const wanted = isInside(root, target) ? path.join(copy, path.relative(root, target)) : target;
  if (wanted === path.resolve(path.dirname(link), written)) return;
  rmSync(link);
  symlinkSync(wanted, link);
}
