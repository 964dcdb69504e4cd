import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import path from "node:path";
import { fromTool, isWithin } from "../../core/paths.js";
import type { Context } from "../../runtime/context.js";
import { reaim } from "../../system/links.js";

/**
 * A copy of the checked folder for a tool that cannot be kept from writing into it. Ignored files come along, since
 * they may be generated sources. Installed packages are linked and not copied.
 */
export function workingCopy(ctx: Context): string {
  const copy = ctx.scratch("copy");
  copyFolder(ctx, copy, ".");
  return copy;
}

/** The same for one folder, whose parent is there in `copy`. `isUnwanted` is asked about each folder's path in the run. */
export function copyFolder(ctx: Context, copy: string, top: string, isUnwanted?: (folder: string) => boolean): void {
  const { root } = ctx.repo;
  ctx.reads?.anything();
  const has = (folder: string, marker: string): boolean => ctx.repo.exists(path.join(folder, marker));
  const isLeftOut = (folder: string): boolean =>
    path.basename(folder) === ".git" ||
    has(folder, "CACHEDIR.TAG") ||
    has(folder, "pyvenv.cfg") ||
    copy.startsWith(folder + path.sep) ||
    (isUnwanted?.(fromTool(root, ".", folder)) ?? false);
  const take = (file: string): void => {
    const [from, to] = [path.join(root, file), path.join(copy, file)];
    const stats = lstatSync(from);
    if (path.basename(file) === "node_modules" && ctx.repo.exists(from)) linkPackages(from, root, copy);
    else if (stats.isSymbolicLink()) {
      symlinkSync(readlinkSync(from), to);
      reaim(root, copy, file);
    } else if (stats.isFile()) {
      copyFileSync(from, to, constants.COPYFILE_FICLONE);
      // The copy of a read-only checkout is there to be written to.
      chmodSync(to, stats.mode | 0o200);
      utimesSync(to, stats.atime, stats.mtime);
    } else if (stats.isDirectory() && (file === top || !isLeftOut(from))) {
      mkdirSync(to);
      for (const name of readdirSync(from)) take(path.join(file, name));
    }
  };
  take(top);
}

/** A workspace member is linked to its own copy, so that it is the copy's build that others import. */
export function linkPackages(folder: string, root: string, copy: string): void {
  const twin = (file: string): string => path.join(copy, path.relative(root, file));
  mkdirSync(twin(folder), { recursive: true });
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const source = path.join(folder, entry.name);
    if (entry.name.startsWith("@") && entry.isDirectory()) linkPackages(source, root, copy);
    // Folders such as .tmp and .cache are where tools keep their state.
    else if (!/^\.(tmp|cache|vite)/.test(entry.name) && !entry.isFile()) {
      const real = entry.isSymbolicLink() ? realpathOr(source) : source;
      const inRepository = fromTool(root, ".", real);
      const isMember = isWithin(inRepository, ".") && !inRepository.split("/").includes("node_modules");
      symlinkSync(isMember ? twin(real) : real, twin(source), "junction");
    }
  }
}

function realpathOr(link: string): string {
  try {
    return realpathSync(link);
  } catch {
    return link;
  }
}
