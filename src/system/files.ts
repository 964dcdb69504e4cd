import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  mkdirSync,
  readFileSync,
  renameSync,
  statfsSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { LIMITS } from "../core/limits.js";
import { hasByteOrderMark, searchableText } from "../formats/text.js";
import { removeQuietly } from "./cleanup.js";

/** Undefined for anything but a readable file of a size that we accept. */
export function readBytes(file: string, most: number = LIMITS.manifest): Buffer | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= most ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

export function readText(file: string, most?: number): string | undefined {
  const bytes = readBytes(file, most);
  return bytes && searchableText(bytes);
}

export function startsWithMark(file: string): boolean {
  const bytes = readBytes(file);
  return bytes !== undefined && hasByteOrderMark(bytes);
}

/** Writes a file and the folders above it, and returns its path. */
export function writeFile(file: string, content: string | Uint8Array): string {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

/** A reader sees the whole file or none of it. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    renameSync(writeFile(draft, content), file);
  } finally {
    removeQuietly(draft);
  }
}

export function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Whether the disk that holds `folder` has next to no room. Root may use the reserve. */
export function isDiskFull(folder: string): boolean {
  try {
    const { blocks, bfree, bavail, bsize } = statfsSync(folder);
    return blocks > 0 && (process.getuid?.() === 0 ? bfree : bavail) * bsize < 256 * 1024;
  } catch {
    return false;
  }
}

/** A file shipped with zero-check. Its path is the same from one level above this code, in src/ and in dist/ alike. */
export function shipped(...parts: string[]): string {
  return path.join(path.dirname(path.dirname(fileURLToPath(import.meta.url))), ...parts);
}

/** A file that a pack reads at run time. */
export function packAsset(pack: string, ...parts: string[]): string {
  return shipped("packs", pack, "assets", ...parts);
}
