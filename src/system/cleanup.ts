import { chmodSync, lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import path from "node:path";

const pending = new Set<() => void>();
let listening = false;

/** Has `action` run when the process ends, however it ends. Returns a function that calls that off. */
export function onExit(action: () => void): () => void {
  if (!listening) {
    listening = true;
    // Newest first: processes are killed before the folders that they write to are removed.
    process.on("exit", () => [...pending].reverse().forEach((each) => each()));
  }
  pending.add(action);
  return () => pending.delete(action);
}

/** Children run in their own process groups, so a signal reaches them only through the exit actions. */
export function exitOnSignals(): void {
  const own = process.platform === "win32" ? "SIGBREAK" : "SIGQUIT";
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", own] as const) {
    process.on(signal, () => {
      process.stderr.write(`\nzero-check: stopped by ${signal}; there is no verdict.\n`);
      process.exit(128 + constants.signals[signal]);
    });
  }
}

export function removeQuietly(target: string): void {
  const remove = (): void => rmSync(target, { recursive: true, force: true, maxRetries: 3 });
  try {
    try {
      remove();
    } catch {
      openUp(target);
      remove();
    }
  } catch {
    // A leftover must not replace the run's own result.
  }
}

/** Tools leave read-only folders, from which nothing can be removed. */
function openUp(folder: string): void {
  if (!lstatSync(folder).isDirectory()) return;
  chmodSync(folder, 0o700);
  for (const name of readdirSync(folder)) openUp(path.join(folder, name));
}

export interface TempFolder {
  path: string;
  remove(): void;
}

const made = new Set<string>();

/** Whether a path is in one of this process's temporary folders. */
export const isTemporary = (file: string): boolean =>
  [...made].some((folder) => file === folder || file.startsWith(folder + path.sep));

/** A private folder that does not outlive the process. */
export function tempFolder(): TempFolder {
  // Only the native call spells out the short names that Windows has in TEMP, as tools print them.
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), "zero-check-")));
  const cancel = onExit(() => removeQuietly(folder));
  made.add(folder);
  return {
    path: folder,
    remove: () => {
      removeQuietly(folder);
      made.delete(folder);
      cancel();
    },
  };
}
