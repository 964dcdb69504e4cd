import { existsSync, lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { messageOf, UsageError } from "../core/errors.js";
import { below, join } from "../core/paths.js";
import { readText } from "./files.js";
import { git, splitNul } from "./git.js";

export interface Listing {
  files: string[];
  submodules: string[];
  absentSubmodules: string[];
  index?: string;
  absentFiles: [file: string, blob: string][];
}

/** Tracked and untracked files, less the ignored ones, submodules included. Undefined where git has no say. */
export async function listWithGit(root: string, folder = "."): Promise<Listing | undefined> {
  const cwd = path.join(root, folder);
  const [tracked, loose] = await Promise.all([
    git(cwd, "ls-files", "-z", "-t", "--stage"),
    git(cwd, "ls-files", "-z", "-t", "--others", "--deleted", "--exclude-standard"),
  ]);
  if (tracked === undefined || loose === undefined) return undefined;

  const files = new Set<string>();
  const repositories = new Set<string>();
  const absentFiles: Listing["absentFiles"] = [];
  for (const entry of splitNul(tracked)) {
    const name = entry.slice(entry.indexOf("\t") + 1);
    if (entry.startsWith("160000", 2)) repositories.add(name);
    // "S" marks what git does not expect on the disk, and so never reports as deleted.
    else if (entry.startsWith("S") && !lstatSync(path.join(cwd, name), { throwIfNoEntry: false }))
      absentFiles.push([inside(folder, name), entry.split(" ")[2] ?? ""]);
    else files.add(name);
  }
  const submodules = [...repositories].map((name) => inside(folder, name));
  for (const entry of splitNul(loose)) {
    const name = entry.slice(2);
    if (entry.startsWith("R")) files.delete(name);
    else if (name.endsWith("/")) repositories.add(name.slice(0, -1));
    else files.add(name);
  }

  const listing: Listing = {
    files: [...files].map((file) => inside(folder, file)),
    submodules,
    absentSubmodules: [],
    absentFiles,
    index: tracked,
  };
  for (const name of repositories) {
    const nested = join(folder, name);
    const link = path.join(root, nested, ".git");
    if (!existsSync(link)) listing.absentSubmodules.push(nested);
    // A linked worktree is another checkout of this same repository.
    else if (!/\/worktrees\/[^/]+\s*$/.test(readText(link) ?? "")) {
      const inner = (await listWithGit(root, nested)) ?? listWithoutGit(root, nested);
      listing.files = listing.files.concat(inner.files);
      listing.absentFiles = listing.absentFiles.concat(inner.absentFiles);
      listing.absentSubmodules.push(...inner.absentSubmodules);
    }
  }
  return listing;
}

/** The same list for a plain folder, whose .gitignore files count all the same. */
export function listWithoutGit(root: string, folder = "."): Listing {
  return { files: walk(root, folder, []), submodules: [], absentSubmodules: [], absentFiles: [] };
}

const inside = (folder: string, name: string): string => (folder === "." ? name : `${folder}/${name}`);

interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

function walk(root: string, folder: string, outer: readonly IgnoreFile[]): string[] {
  const text = readText(path.join(root, folder, ".gitignore"));
  const rules = text === undefined ? undefined : ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
  const nearestFirst = rules ? [{ folder, rules }, ...outer] : outer;
  let entries;
  try {
    entries = readdirSync(path.join(root, folder), { withFileTypes: true });
  } catch (error) {
    throw new UsageError(
      `The folder ${folder} cannot be read (${messageOf(error)}). Allow it, or name it in .gitignore.`,
    );
  }
  return entries.flatMap((entry) => {
    const file = inside(folder, entry.name);
    if (entry.name === ".git" || isIgnored(entry.isDirectory() ? `${file}/` : file, nearestFirst)) return [];
    return entry.isDirectory() ? walk(root, file, nearestFirst) : [file];
  });
}

function isIgnored(file: string, nearestFirst: readonly IgnoreFile[]): boolean {
  for (const { folder, rules } of nearestFirst) {
    const { ignored, unignored } = rules.test(below(folder, file));
    if (ignored || unignored) return ignored;
  }
  return false;
}
