// Remembers that `zero-check install` has fetched all that a checkout needs.
import { statSync } from "node:fs";
import path from "node:path";
import { digest } from "../core/fingerprint.js";
import { removeQuietly } from "../system/cleanup.js";
import { writeFile } from "../system/files.js";
import { cacheFolder } from "../system/store.js";

/** Dependencies without a lock file move on, so a later run asks the registries again. */
const LIFE_MS = 24 * 3600 * 1000;

const stampOf = (root: string): string => path.join(cacheFolder(), "work", `prefetched-${digest(root)}`);

export function isPrefetched(root: string): boolean {
  try {
    return Date.now() - statSync(stampOf(root)).mtimeMs < LIFE_MS;
  } catch {
    return false;
  }
}

export const markPrefetched = (root: string): void => void writeFile(stampOf(root), "");
export const forgetPrefetched = (root: string): void => removeQuietly(stampOf(root));
