// Lays out for gitleaks what is in git and not on the disk.
import { appendFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import { halt, inconclusive } from "../../../../core/outcome.js";
import { upFrom } from "../../../../core/paths.js";
import type { Tree } from "../../../../core/repository.js";
import { eachBlob } from "../../../../system/blobs.js";
import { writeFile } from "../../../../system/files.js";
import { versionsIn } from "../../../../system/history.js";
import { scannable } from "../../../../system/mirror.js";
import { CONFIG, IGNORE_FILE } from "./settings.js";

/** One version of a file, and the lines that it takes up in the copy. */
export interface Segment {
  file: string;
  copy: string;
  firstLine: number;
  lastLine: number;
  /** Absent for a version from before the change. */
  commit?: string;
}

/** Adds the files that a sparse checkout leaves out. Returns those whose content this clone lacks. */
export async function addAbsent(tree: Tree, files: readonly string[], target: string): Promise<string[]> {
  const lacking: string[] = [];
  const visit = (bytes: Buffer | undefined, at: number): void => {
    const file = files[at] ?? "";
    if (bytes) writeFile(path.join(target, file), scannable(bytes));
    else lacking.push(file);
  };
  // A partial clone would fetch them one by one, which in a large repository takes hours.
  await eachBlob(
    tree.root,
    files.map((file) => tree.absentFiles.get(file) ?? ""),
    visit,
    { GIT_NO_LAZY_FETCH: "1" },
  );
  return lacking;
}

/**
 * Writes all versions of a file one after another under its own name, so that one scan reads them and rules for certain
 * paths apply. A version that is on the disk is left to the scan of the files.
 */
export async function layOutHistory(tree: Tree, range: string, target: string): Promise<Segment[]> {
  const unread = (): never =>
    halt(inconclusive("git could not read the change's commits", "Fetch them whole, with no `--depth` or `--filter`."));
  // gitleaks would obey an old version of these two.
  const versions = ((await versionsIn(tree, range)) ?? unread()).filter(
    ({ file }) => file !== CONFIG && file !== IGNORE_FILE,
  );
  const folders = new Set(versions.flatMap(({ file }) => upFrom(file).slice(1)));
  const listed = new Set(tree.files);
  const lengths = new Map<string, number>();
  const segments: Segment[] = [];
  await eachBlob(
    tree.root,
    versions.map(({ blob }) => blob),
    (bytes = unread(), at) => {
      const { file = "", commit } = versions[at] ?? {};
      if (commit && listed.has(file) && tree.bytes(file)?.equals(bytes)) return;
      // What is a file in one commit may be a folder in another.
      const copy = folders.has(file) ? `${file}.file` : file;
      // A line end comes first, or a version that is binary would have gitleaks pass over those after it.
      const text = Buffer.concat([Buffer.from("\n"), scannable(bytes)]);
      mkdirSync(path.dirname(path.join(target, copy)), { recursive: true });
      appendFileSync(path.join(target, copy), text);
      const before = lengths.get(copy) ?? 1;
      lengths.set(copy, before + lineEnds(text));
      segments.push({ file, copy, firstLine: before + 1, lastLine: lengths.get(copy) ?? 0, commit });
    },
  );
  return segments;
}

function lineEnds(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) count += 1;
  return count;
}
