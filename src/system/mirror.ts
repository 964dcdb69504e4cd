import { isUtf8 } from "node:buffer";
import {
  closeSync,
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { codeOf } from "../core/errors.js";
import { encodingOf } from "../formats/text.js";

const LARGE = 4 * 1024 * 1024;

/**
 * Lays exactly `files` out under `target`, for a scanner that has no notion of what git ignores. Links are left out:
 * what they point to is listed itself, or is not the repository's. Returns the files that could not be read.
 */
export function mirror(root: string, files: readonly string[], target: string): string[] {
  const made = new Set<string>();
  const unreadable: string[] = [];
  mkdirSync(target, { recursive: true });
  for (const file of files) {
    const [from, to] = [path.join(root, file), path.join(target, file)];
    if (!made.has(path.dirname(to))) mkdirSync(path.dirname(to), { recursive: true });
    made.add(path.dirname(to));
    try {
      const stats = lstatSync(from);
      if (!stats.isFile()) continue;
      if (stats.size > LARGE) mirrorLarge(from, to);
      else writeFileSync(to, scannable(readFileSync(from)));
    } catch (error) {
      const code = codeOf(error);
      // A name that is not UTF-8 reaches us with replacement characters, and cannot be opened by it.
      if (code === "EACCES" || code === "EPERM" || (code === "ENOENT" && file.includes("\ufffd")))
        unreadable.push(file);
      else if (code !== "ENOENT" && code !== "ENOTDIR") throw error;
    }
  }
  return unreadable;
}

/**
 * Scanners read only UTF-8. Where no mark announces UTF-16, as when PowerShell appends to a file, its ASCII is still
 * there once the zeros are gone.
 */
export function scannable(bytes: Buffer, encoding = encodingOf(bytes)): Buffer {
  if (encoding !== "utf-8") return Buffer.from(new TextDecoder(encoding).decode(bytes).replaceAll("\0", ""));
  if (!bytes.includes(0)) return bytes;
  const kept = Buffer.allocUnsafe(bytes.length);
  let size = 0;
  for (const byte of bytes) if (byte !== 0) kept[size++] = byte;
  return kept.subarray(0, size);
}

/** Most large files are media or plain data, which need no copy. */
function mirrorLarge(from: string, to: string): void {
  const [handle, buffer] = [openSync(from, "r"), Buffer.allocUnsafe(LARGE)];
  const next = (): Buffer => buffer.subarray(0, readSync(handle, buffer));
  try {
    let part = next();
    const encoding = encodingOf(part);
    if (!part.includes(0) || !isUtf8(scannable(part.subarray(0, 1000)))) return linkOrCopy(from, to);
    for (; part.length > 0; part = next()) writeFileSync(to, scannable(part, encoding), { flag: "a" });
  } finally {
    closeSync(handle);
  }
}

function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
  }
}
