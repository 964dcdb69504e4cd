import { createHash } from "node:crypto";
import { closeSync, openSync, readSync, type Stats, statSync } from "node:fs";
import type { CacheFile } from "./cache-file.js";

/** A file that changed this recently could change again and keep its times. */
const SETTLE_MS = 2000;
const KEY = "hashes";

/** All that is kept of a file's stats. Node's own object is several times as large, and thousands are held at once. */
export interface Facts {
  kind: "file" | "folder" | "link" | "special";
  dev: number;
  ino: number;
  size: number;
  mtimeMs: number;
  ctimeMs: number;
  isExecutable: boolean;
}

export function factsOf(stats: Stats): Facts {
  const { dev, ino, size, mode, mtimeMs, ctimeMs } = stats;
  const kind = stats.isFile() ? "file" : stats.isDirectory() ? "folder" : stats.isSymbolicLink() ? "link" : "special";
  return { kind, dev, ino, size, mtimeMs, ctimeMs, isExecutable: (mode & 0o100) !== 0 };
}

/** No program can set a file's ctime back, so an equal stamp means equal content. */
export const stampOf = ({ dev, ino, size, mtimeMs, ctimeMs }: Facts): string =>
  `${dev} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;

/** Whether it may have changed at or after `time`. The kernel's clock lags by a tick, and some file systems count in two seconds. */
export const isAsNewAs = ({ ctimeMs }: Facts, time: number): boolean =>
  ctimeMs >= time - (ctimeMs % 1000 === 0 ? SETTLE_MS : 10);

/** Digests of files' contents. A file is read again only when its stamp has changed. */
export class Hasher {
  private readonly earlier: Map<string, string>;
  private readonly seen = new Map<string, string>();
  private readonly buffer = Buffer.allocUnsafe(256 * 1024);

  constructor(private readonly cacheFile: CacheFile) {
    this.earlier = new Map(cacheFile.get<[string, string][]>(KEY));
  }

  /** Undefined when the file cannot be read. */
  of(file: string, known?: Facts): string | undefined {
    try {
      const facts = known ?? factsOf(statSync(file));
      const [{ kind, ctimeMs, isExecutable }, stamp] = [facts, stampOf(facts)];
      if (kind !== "file") return undefined;
      const isSettled = Date.now() - ctimeMs > SETTLE_MS;
      const hash = this.seen.get(stamp) ?? this.earlier.get(stamp) ?? this.read(file);
      if (isSettled) this.seen.set(stamp, hash);
      return isExecutable ? `${hash}x` : hash;
    } catch {
      return undefined;
    }
  }

  remember(): void {
    if ([...this.seen.keys()].some((stamp) => !this.earlier.has(stamp))) this.cacheFile.set(KEY, [...this.seen]);
  }

  private read(file: string): string {
    const [hash, handle] = [createHash("sha256"), openSync(file, "r")];
    try {
      for (let size; (size = readSync(handle, this.buffer)) > 0;) hash.update(this.buffer.subarray(0, size));
    } finally {
      closeSync(handle);
    }
    return hash.digest("base64url").slice(0, 22);
  }
}
