import { copyFileSync, existsSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import type { ChangedFile } from "../core/changed-file.js";
import { LIMITS } from "../core/limits.js";
import { halt, inconclusive } from "../core/outcome.js";
import { below, isWithin, join } from "../core/paths.js";
import { lastLines } from "../core/text.js";
import { searchableText } from "../formats/text.js";
import { isInstalled } from "../projects/roles.js";
import { eachBlob } from "../system/blobs.js";
import { tempFolder } from "../system/cleanup.js";
import type { EnvChanges } from "../system/environment.js";
import { readText, writeFile } from "../system/files.js";
import { git, runGit, splitNul } from "../system/git.js";
import { OWN_FOLDER } from "../system/tree.js";

/** A file of the base that is to be laid out in another place, or with another `text`. */
export interface FileMove {
  from: string;
  to: string;
  text?: string;
}

export interface Change {
  root: string;
  /** The top of the repository, and the checked folder's path from there. */
  top: string;
  prefix: string;
  objects: string;
  commit: string;
  files: ChangedFile[];
  /** Made to the base before anything else. `files` then tells the difference from that tree. */
  fileMoves?: readonly FileMove[];
}

/** Halts, since "could not tell" must never read as "nothing changed". */
export async function mustGit(cwd: string, args: readonly string[], env: EnvChanges = {}): Promise<string> {
  const exit = await runGit(cwd, args, env);
  if (exit.code === 0) return exit.stdout;
  const remedy = "Fix what git names. A partial clone needs the base's files: fetch it without `--filter`.";
  return halt(
    inconclusive(`git could not compare with the base (git ${args[0]})`, remedy, { output: lastLines(exit.stderr) }),
  );
}

/** The working tree against `commit`, untracked files included. The user's index and object store are only read. */
export async function readChange(root: string, commit: string, leftOut: readonly string[]): Promise<Change> {
  const asked = await mustGit(root, [
    "rev-parse",
    "--show-toplevel",
    "--show-prefix",
    "--git-path",
    "index",
    "--git-path",
    "objects",
  ]);
  const [top = "", written = "", index = "", store = ""] = asked.split("\n");
  const [prefix, objects] = [join(written || "."), path.resolve(root, store)];
  const temp = tempFolder();
  try {
    const env = {
      GIT_INDEX_FILE: path.join(temp.path, "index"),
      GIT_OBJECT_DIRECTORY: path.join(temp.path, "objects"),
    };
    // The variable for this would split a path at a colon.
    writeFile(path.join(env.GIT_OBJECT_DIRECTORY, "info", "alternates"), `${objects}\n`);
    await copyIndex(path.resolve(root, index), top, env);
    // It fails on a nested repository with no commit, and has added all the rest by then.
    await runGit(top, ["-c", "core.splitIndex=false", "add", "--intent-to-add", "--ignore-errors", "."], env);
    const listing = splitNul(
      await mustGit(
        top,
        ["diff", "--raw", "--no-abbrev", "--no-color", "-z", "-M", "--ignore-submodules", commit, "--"],
        env,
      ),
    );

    const local = (file: string): string =>
      isWithin(file, prefix) ? below(prefix, file) : path.posix.relative(prefix, file);
    const isOurs = (file: string): boolean =>
      `/${file}`.includes(`/${OWN_FOLDER}/`) ||
      isInstalled(file) ||
      leftOut.some((own) => `${path.join(top, file)}${path.sep}`.startsWith(own + path.sep));
    const pending = pairsIn(listing).filter(({ before, after }) => !isOurs(after ?? before ?? ""));
    const files = pending.map(({ before, after }): ChangedFile => ({
      before: before && local(before),
      after: after && local(after),
      path: local(after ?? before ?? ""),
      oldText: "",
      newText: after === undefined ? "" : (readText(path.join(top, after)) ?? ""),
    }));
    await eachBlob(
      top,
      pending.map(({ blob }) => blob),
      (bytes, at) => {
        if (files[at] && bytes && bytes.length <= LIMITS.manifest) files[at].oldText = searchableText(bytes);
      },
    );
    return { root, top, prefix, objects, commit, files };
  } finally {
    temp.remove();
  }
}

/** `blob` is the id of the old content. */
type Pair = Pick<ChangedFile, "before" | "after"> & { blob: string };

function pairsIn(listing: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  for (let at = 0; at < listing.length; at += 2) {
    const [, , blob = "", , status = ""] = listing[at]?.split(" ") ?? [];
    const first = listing[at + 1];
    const after = status.startsWith("R") ? listing[(at += 1) + 1] : first;
    pairs.push({ before: status === "A" ? undefined : first, after: status === "D" ? undefined : after, blob });
  }
  return pairs;
}

/** A copy of the index that hides no edit. */
async function copyIndex(index: string, top: string, env: { GIT_INDEX_FILE: string }): Promise<void> {
  const stats = statSync(index, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(index, env.GIT_INDEX_FILE);
  // Git reads a file that is as new as the index, since an edit in that same second may have kept its size and times.
  const second = Math.floor(stats.mtimeMs / 1000);
  utimesSync(env.GIT_INDEX_FILE, second, second);
  const trusted = splitNul(await mustGit(top, ["ls-files", "-v", "-z"], env))
    .filter((entry) => entry.startsWith("h") || (/^s/i.test(entry) && existsSync(path.join(top, entry.slice(2)))))
    .map((entry) => entry.slice(2));
  for (const flag of trusted.length > 0 ? ["--no-assume-unchanged", "--no-skip-worktree"] : [])
    await mustGit(top, ["-c", "core.splitIndex=false", "update-index", flag, "--", ...trusted], env);
}

/** The bytes of a file of the checked folder, at the base. */
export async function bytesAtBase({ root, commit }: Change, file: string): Promise<Buffer | undefined> {
  let found: Buffer | undefined;
  await eachBlob(root, [`${commit}:./${file}`], (bytes) => (found = bytes));
  return found;
}

/** Whether a workflow of the commit mentions zero-check. */
export async function hadWorkflow({ top, commit }: Change): Promise<boolean> {
  return (
    (await git(top, "grep", "-l", "zero-check", commit, "--", ".github/workflows", ".gitea/workflows")) !== undefined
  );
}
