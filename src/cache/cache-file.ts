// What is remembered about one checkout. It is one file, replaced whole, so runs that race lose entries and mix none.
import { existsSync } from "node:fs";
import path from "node:path";
import { digest } from "../core/fingerprint.js";
import { upFrom } from "../core/paths.js";
import { newestFirst, readChecked, writeChecked } from "../system/checksummed-file.js";
import { removeQuietly } from "../system/cleanup.js";
import { git } from "../system/git.js";
import { cacheFolder } from "../system/store.js";

const MB = 1024 * 1024;
const MOST = { entry: 16 * MB, cacheFile: 64 * MB, folder: 256 * MB };
/** Dependencies without a lock file change under the same manifest. */
const LIFE_MS = 7 * 24 * 3600 * 1000;

type Entry = [written: number, json: string];

/** Undefined when it is a committed file, which anyone could have written. */
export async function cacheFileOf(root: string): Promise<string | undefined> {
  const file = path.join(cacheFolder(), "results", digest(root));
  const mayBeCommitted =
    process.env.ZERO_CHECK_CACHE_DIR !== undefined &&
    upFrom(file.replace(/^\w:/, "").replaceAll(path.sep, "/")).some(isCheckout);
  return mayBeCommitted && (await git(path.dirname(file), "ls-files", "--", file)) ? undefined : file;
}

const isCheckout = (folder: string): boolean => existsSync(path.join(folder, ".git"));

export class CacheFile {
  /** Oldest first. */
  private readonly entries: Map<string, Entry>;
  private isChanged = false;

  constructor(private readonly file: string) {
    // With the checksum right, this code wrote it, and each key covers the version that wrote its value.
    const stored = readChecked(file, 2 * MOST.cacheFile)?.toString() ?? "[]";
    const isAlive = ([, [written]]: [string, Entry]): boolean =>
      written <= Date.now() && Date.now() - written < LIFE_MS;
    this.entries = new Map((JSON.parse(stored) as [string, Entry][]).filter(isAlive));
  }

  get<T>(key: string): T | undefined {
    const entry = this.entries.get(key);
    if (!entry) return undefined;
    this.entries.delete(key);
    this.entries.set(key, entry);
    return JSON.parse(entry[1]) as T;
  }

  /** Setting a key to the value that it has changes nothing, unless that is to `renew` its life. */
  set(key: string, value: unknown, renew = false): void {
    const json = JSON.stringify(value);
    if (json.length > MOST.entry || (!renew && json === this.entries.get(key)?.[1])) return;
    this.entries.delete(key);
    this.entries.set(key, [Date.now(), json]);
    this.isChanged = true;
  }

  save(): void {
    if (!this.isChanged) return;
    let room = MOST.cacheFile;
    const kept = [...this.entries].reverse().filter(([key, [, json]]) => (room -= key.length + json.length) > 0);
    const body = JSON.stringify(kept.reverse());
    try {
      writeChecked(this.file, Buffer.from(body));
      trimFolder(path.dirname(this.file));
    } catch {
      // A cache that cannot be written only costs time.
    }
  }
}

function trimFolder(folder: string): void {
  let room = MOST.folder;
  for (const { file, size, written } of newestFirst(folder))
    if ((room -= size) < 0 || Date.now() - written > LIFE_MS) removeQuietly(file);
}
