// Cargo rebuilds when a source is newer than the build. `mv`, `cp -p` and rsync bring new content with an old time.
import { type Dirent, lstatSync, readdirSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { readText } from "../../../system/files.js";

/** Large, and without any of Cargo's bookkeeping. */
const OUTPUT = ["incremental", "out", "doc", "tmp"];
/** A rename follows the write that it publishes by some moments. */
const MOMENT_MS = 2;

function bookkeepingIn(folder: string, depth = 6): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
  return entries.flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (!entry.isDirectory()) return /^dep-|\.d$/.test(entry.name) ? file : [];
    return depth > 0 && !OUTPUT.includes(entry.name) ? bookkeepingIn(file, depth - 1) : [];
  });
}

/** The files that rustc read, by the dependency files that it left. `cwd` is the workspace's root. */
export function sourcesIn(files: readonly string[], cwd: string): string[] {
  const named = files.flatMap((file) =>
    file.endsWith(".d") ? (readText(file)?.match(/^[^#\n].*(?=:$)/gm) ?? []) : [],
  );
  return [...new Set(named)]
    .filter((file) => !/[\\/](registry[\\/]src|git[\\/]checkouts)[\\/]/.test(file))
    .map((file) => path.resolve(cwd, file.replaceAll("\\ ", " ")));
}

/** The project's own files that builds in `target` have read, wherever they are. */
export const sourcesBuilt = (target: string, cwd: string): string[] =>
  sourcesIn(bookkeepingIn(target), cwd).filter((file) => !file.startsWith(target + path.sep));

/**
 * Has Cargo build again whatever it built before a file came to its place with an older time. That moment is the ctime,
 * which no program can set. Only the time of Cargo's own record is changed, and a registry's crates are not affected.
 */
export function outdateStaleBuilds(target: string, cwd: string, files: readonly string[]): void {
  const bookkeeping = bookkeepingIn(target);
  if (bookkeeping.length === 0) return;
  const moved = new Map<string, number>();
  const movedAt = (folder: string): number => {
    if (!folder.startsWith(cwd + path.sep)) return 0;
    if (!moved.has(folder)) {
      const stats = lstatSync(folder, { throwIfNoEntry: false });
      const isMoved = stats && (stats.isSymbolicLink() || stats.ctimeMs > stats.mtimeMs + MOMENT_MS);
      moved.set(folder, Math.max(isMoved ? stats.ctimeMs : 0, movedAt(path.dirname(folder))));
    }
    return moved.get(folder) ?? 0;
  };
  const spans = [...files, ...sourcesIn(bookkeeping, cwd)].flatMap((file) => {
    const stats = file.startsWith(target + path.sep) ? undefined : statOf(file);
    const arrived = stats ? Math.max(stats.ctimeMs, movedAt(file)) : 0;
    return stats && arrived > stats.mtimeMs + MOMENT_MS ? { dated: stats.mtimeMs, arrived } : [];
  });
  for (const record of bookkeeping.filter((file) => !file.endsWith(".d"))) {
    const built = statOf(record)?.mtimeMs ?? 0;
    if (spans.some(({ dated, arrived }) => dated <= built && built < arrived)) utimesSync(record, LONG_AGO, LONG_AGO);
  }
}

const LONG_AGO = new Date(-1000);

function statOf(file: string): { mtimeMs: number; ctimeMs: number } | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}
