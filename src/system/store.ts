import { existsSync, linkSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { codeOf } from "../core/errors.js";
import { onExit, removeQuietly } from "./cleanup.js";
import { isDamaged, writeFileList } from "./file-list.js";
import { readText, writeWhole } from "./files.js";

export function cacheFolder(): string {
  const { ZERO_CHECK_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (ZERO_CHECK_CACHE_DIR) return path.resolve(ZERO_CHECK_CACHE_DIR);
  return path.resolve(XDG_CACHE_HOME || LOCALAPPDATA || path.join(homedir(), ".cache"), "zero-check");
}

/**
 * A folder in the cache that is built once. Virtualenvs cannot be moved, so it is built in place under a name of its
 * own, and then published by one atomic link. Of two runs that race, one wins and both use the winner's. No lock can
 * go stale, and a build that was cut short is never seen.
 */
export class Stored {
  private readonly pointer: string;

  /** `isWhole` tells a usable folder from a damaged one. */
  constructor(
    kind: "tools" | "environments",
    key: string,
    private readonly isWhole: (folder: string) => boolean,
  ) {
    this.pointer = path.join(cacheFolder(), kind, `${key.replace(/[^\w.-]/g, "_")}.ready`);
  }

  /** The folder, if it is there and undamaged. */
  find(): string | undefined {
    const folder = this.glance();
    return folder && !isDamaged(folder) ? folder : undefined;
  }

  /** As `find`, but without a look at every file. */
  glance(): string | undefined {
    const folder = this.published();
    return folder && existsSync(folder) && this.isWhole(folder) ? folder : undefined;
  }

  /** A damaged pointer could name anything, such as ".." or another tool's folder. */
  private published(): string | undefined {
    const folder = path.join(path.dirname(this.pointer), path.basename(readText(this.pointer)?.trim() ?? ""));
    return folder.slice(0, -6) === this.pointer.replace(/\.ready$/, "-") ? folder : undefined;
  }

  async build(fill: (folder: string) => Promise<void>): Promise<string> {
    mkdirSync(path.dirname(this.pointer), { recursive: true });
    const folder = mkdtempSync(this.pointer.replace(/\.ready$/, "-"));
    const keep = onExit(() => removeQuietly(folder));
    let winner: string | undefined;
    try {
      await fill(folder);
      writeFileList(folder);
      winner = this.publish(folder);
      return winner;
    } finally {
      if (winner !== folder) removeQuietly(folder);
      keep();
    }
  }

  private publish(folder: string): string {
    const draft = `${folder}.draft`;
    try {
      writeFileSync(draft, path.basename(folder));
      linkSync(draft, this.pointer);
      return folder;
    } catch (error) {
      const winner = codeOf(error) === "EEXIST" ? this.find() : undefined;
      if (winner) return winner;
      // The pointer leads to a damaged folder, or this file system has no links.
      const earlier = this.published();
      if (!earlier) removeQuietly(this.pointer);
      writeWhole(this.pointer, path.basename(folder));
      if (earlier && codeOf(error) === "EEXIST") removeQuietly(earlier);
      return folder;
    } finally {
      removeQuietly(draft);
    }
  }
}
