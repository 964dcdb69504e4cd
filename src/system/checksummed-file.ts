// Files in the cache that carry their own checksum, so that a damaged one reads as absent.
import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { readBytes, writeWhole } from "./files.js";

const checksum = (body: Buffer): string => createHash("sha256").update(body).digest("hex");

export function readChecked(file: string, most: number): Buffer | undefined {
  const bytes = readBytes(file, most);
  const body = bytes?.subarray(65);
  return body && bytes?.toString("latin1", 0, 64) === checksum(body) ? body : undefined;
}

export function writeChecked(file: string, body: Buffer): void {
  writeWhole(file, Buffer.concat([Buffer.from(`${checksum(body)}\n`), body]));
}

/** Only the files that are named as zero-check names them, since the cache may be a folder that holds others' too. */
export function newestFirst(folder: string): { file: string; size: number; written: number }[] {
  return readdirSync(folder)
    .filter((name) => /^[0-9a-f]{32}(\.[0-9a-f]{8}\.tmp)?$/.test(name))
    .flatMap((name) => {
      const file = path.join(folder, name);
      // Another run may remove it at any moment.
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats ? { file, size: stats.size, written: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.written - a.written);
}
