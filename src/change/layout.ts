import { cpSync, lstatSync, mkdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import type { ChangedFile } from "../core/changed-file.js";
import { halt, inconclusive } from "../core/outcome.js";
import { join, upFrom } from "../core/paths.js";
import { PACKS } from "../packs/registry.js";
import { readText, writeFile } from "../system/files.js";
import { git, runGit, splitNul } from "../system/git.js";
import { clearWay, isLink, linkAbove, reaim } from "../system/links.js";
import { type Change, type FileMove, mustGit, readChange } from "./diff.js";
import { type Submodule, submodulesOf } from "./submodules.js";

/** Which side a changed file is taken from, or the text that it is to have. */
export type SideChooser = (file: ChangedFile) => "old" | "new" | { text: string };

/**
 * Lays the base out in `target`, with some of the change on top. It is a repository of its own that borrows the user's
 * objects, since builds ask git for their version. Returns the twin of the checked folder.
 */
export async function layOut(
  change: Change,
  target: string,
  pick: SideChooser,
  projects: readonly string[],
): Promise<string> {
  const { top, objects, commit, root } = change;
  const meta = (...parts: string[]): string => path.join(target, ".git", ...parts);
  await mustGit(top, [
    "init",
    "--quiet",
    "--template=",
    `--object-format=${commit.length > 40 ? "sha256" : "sha1"}`,
    target,
  ]);
  writeFile(meta("objects", "info", "alternates"), `${objects}\n`);
  writeFile(
    meta("packed-refs"),
    await mustGit(top, ["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]),
  );
  const shallow = readText(path.join(objects, "..", "shallow"));
  if (shallow) writeFile(meta("shallow"), shallow);
  await mustGit(target, ["checkout", "--quiet", "--detach", commit], {
    GIT_LFS_SKIP_SMUDGE: "1",
    GIT_CONFIG_GLOBAL: meta("none"),
  });

  const tree = splitNul(await mustGit(top, ["ls-tree", "-r", "-z", commit]));
  for (const entry of tree) if (entry.startsWith("120000")) reaim(top, target, entry.slice(entry.indexOf("\t") + 1));

  const twin = path.join(target, change.prefix);
  // The base may have a link where the change has a folder.
  clearWay(target, path.join(twin, "any"));
  moveFiles(change.fileMoves ?? [], target, twin);
  const picks = change.files.map((file) => ({ file, picked: pick(file) })).filter(({ picked }) => picked !== "old");
  for (const { file } of picks) if (file.before) rmSync(path.join(twin, file.before), { force: true });
  for (const { file, picked } of picks) {
    const [from, to] = [path.join(root, file.path), path.join(twin, file.path)];
    if (file.after === undefined) continue;
    clearWay(target, to);
    rmSync(to, { force: true, recursive: true });
    if (typeof picked === "object") writeFile(to, picked.text);
    else if (lstatSync(from, { throwIfNoEntry: false })) cpSync(from, to, { verbatimSymlinks: true, recursive: true });
    reaim(top, target, join(change.prefix, file.path));
  }
  await track(
    picks.flatMap(({ file }) => (file.after && file.after !== file.before ? join(change.prefix, file.after) : [])),
    target,
  );
  for (const submodule of await submodulesOf(top, tree)) await layOutSubmodule(change, submodule, target, pick);

  const older = change.files.filter((file) => pick(file) === "old");
  const folders = [...new Set(projects.flatMap(upFrom))];
  for (const { trees } of PACKS) trees?.lendPackages?.({ root, top: target, twin }, folders, older);
  return twin;
}

/** A file that was added in spite of .gitignore would otherwise be in no tool's list here. */
async function track(files: readonly string[], target: string): Promise<void> {
  if (files.length === 0) return;
  const list = writeFile(path.join(target, ".git", "added"), files.join("\0"));
  const flags = [
    "--intent-to-add",
    "--force",
    "--ignore-errors",
    `--pathspec-from-file=${list}`,
    "--pathspec-file-nul",
  ];
  // It fails on a nested repository with no commit, and has added all the rest by then.
  await runGit(target, ["--literal-pathspecs", "add", ...flags]);
}

/** All are lifted before any is placed, since a file's new folder may have the name of another. */
function moveFiles(fileMoves: readonly FileMove[], target: string, twin: string): void {
  const lifted = fileMoves.flatMap(({ from, ...rest }, at) => {
    const [old, held] = [path.join(twin, from), path.join(target, ".git", `shifted-${at}`)];
    if (linkAbove(target, old) || !lstatSync(old, { throwIfNoEntry: false })) return [];
    renameSync(old, held);
    return { held, ...rest };
  });
  for (const { held, to, text } of lifted) {
    const place = path.join(twin, to);
    clearWay(target, place);
    mkdirSync(path.dirname(place), { recursive: true });
    rmSync(place, { force: true, recursive: true });
    renameSync(held, place);
    if (text !== undefined && !isLink(place)) writeFile(place, text);
  }
}

/** A submodule is picked as one file: as the base records it, or as it is checked out. */
async function layOutSubmodule(
  { top, prefix }: Change,
  { folder, recorded }: Submodule,
  target: string,
  pick: SideChooser,
): Promise<void> {
  const local = path.posix.relative(prefix, folder);
  const isOld = pick({ before: recorded && local, after: local, path: local, oldText: "", newText: "" }) === "old";
  const commit = isOld ? recorded : "HEAD";
  if (commit === undefined) return;
  const [from, to] = [path.join(top, folder), path.join(target, folder)];
  const found = await git(from, "rev-parse", "--verify", `${commit}^{commit}`);
  // With the checked-out commit in its place, what an update of the submodule brings in would pass for old.
  if (found === undefined) {
    const reason = `the submodule ${folder} lacks the commit that the base records`;
    halt(
      inconclusive(
        reason,
        `Run \`git -C ${folder} fetch origin ${commit}\` first. In a workflow, give actions/checkout \`fetch-depth: 0\`.`,
      ),
    );
  }
  clearWay(target, to);
  rmSync(to, { force: true, recursive: true });
  await layOut(await readChange(from, found, []), to, () => (isOld ? "old" : "new"), []);
}
