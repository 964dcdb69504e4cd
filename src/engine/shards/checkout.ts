// Says which code a shard checked, so that shards of different code are never merged.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readlinkSync } from "node:fs";
import path from "node:path";
import { digest } from "../../core/fingerprint.js";
import { folderOf, isWithin, nameOf } from "../../core/paths.js";
import type { Repository } from "../../core/repository.js";
import type { ShardRecord } from "../../core/results.js";
import { isInstalled, isToolOutput } from "../../projects/roles.js";
import { readBytes } from "../../system/files.js";
import { git, splitNul } from "../../system/git.js";
import { isOwnReport } from "../outputs.js";

const NAMED_FILES = 20;

/** Shards may run one after another in one folder. What the earlier ones left there is no change to the code. */
const isLeftByTools = (file: string): boolean =>
  /(^|\/)\.zero-check(\/|$)/.test(file) || isInstalled(file) || isToolOutput(file);
const REPORT_NAME = /\.(json|sarif|xml)$/;

/** `leftOut` holds absolute paths of zero-check's own files and folders. */
export async function checkoutStamp(
  repo: Repository,
  leftOut: readonly string[],
): Promise<Pick<ShardRecord, "commit" | "uncommitted">> {
  const [commit, top, ignored] = await Promise.all([
    git(repo.root, "rev-parse", "--verify", "HEAD"),
    git(repo.root, "rev-parse", "--show-toplevel"),
    git(repo.root, "check-ignore", "."),
  ]);
  // Where git has no say, no file is committed.
  const changed = commit && top && (ignored === undefined || repo.prefix === ".") ? await changedIn(top) : undefined;
  const [from, files] = changed && top ? [top, changed] : [repo.root, repo.files];
  const caches = files.filter((file) => nameOf(file) === "CACHEDIR.TAG" && folderOf(file) !== ".").map(folderOf);
  const entries: [string, string][] = [];
  for (const file of files) {
    const full = path.join(from, file);
    const isOurs = leftOut.some((own) => `${full}${path.sep}`.startsWith(own + path.sep));
    if (isOurs || isLeftByTools(file) || caches.some((folder) => isWithin(file, folder))) continue;
    const content = await contentOf(full);
    if (content !== undefined) entries.push([file, content]);
  }
  const names = entries.slice(0, NAMED_FILES).map(([file]) => file);
  return { commit, uncommitted: entries.length > 0 ? { digest: digest(entries), files: names } : undefined };
}

async function changedIn(top: string): Promise<string[] | undefined> {
  const status = await git(top, "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames");
  if (status === undefined) return undefined;
  // Git does not look at a file that is marked assume-unchanged or skip-worktree.
  const trusted = splitNul((await git(top, "ls-files", "-v", "-z")) ?? "").filter((entry) => /^[hsS]/.test(entry));
  const present = trusted.map((entry) => entry.slice(2)).filter((file) => existsSync(path.join(top, file)));
  return [...new Set([...splitNul(status).map((entry) => entry.slice(3)), ...present])].sort();
}

/** Undefined for another shard's report. */
async function contentOf(file: string): Promise<string | undefined> {
  const bytes = readBytes(file, Infinity);
  if (!bytes) return otherThanFile(file);
  // A shell makes the file that it redirects to before the run starts.
  const isReport = bytes.length === 0 ? REPORT_NAME.test(file) : isOwnReport(bytes);
  return isReport ? undefined : createHash("sha256").update(bytes).digest("hex");
}

async function otherThanFile(file: string): Promise<string> {
  let stats;
  try {
    stats = lstatSync(file);
  } catch {
    return "absent";
  }
  if (stats.isSymbolicLink()) return readlinkSync(file);
  if (!stats.isDirectory()) return "unreadable";
  // A submodule, or a repository inside this one.
  return digest(await git(file, "rev-parse", "HEAD"), await git(file, "diff", "--no-ext-diff", "HEAD", "--", "."));
}
