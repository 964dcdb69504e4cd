// Everything under the top of the repository, ignored or not, and behind its links.
import { realpathSync } from "node:fs";
import path from "node:path";
import { digest } from "../core/fingerprint.js";
import type { Read } from "../runtime/reads.js";
import { OWN_FOLDER } from "../system/tree.js";
import type { Disk } from "./disk.js";

/** Past this many entries that git does not list, nothing is held against the tree, and so such tasks always run. */
const MOST_UNLISTED = 300_000;
/** An unlisted folder with more files, such as one of installed packages, goes by their times and is not read. */
const MOST_HASHED = 1000;

export class WholeTree {
  /** By absolute path. */
  private readonly states = new Map<string, string>();
  private readonly linked = new Set<string>();
  private readonly listedFolders = new Set<string>();
  private readonly walked: string[] = [];
  private unlisted = 0;
  /** Undefined when the tree is too large. It is the same for another checkout of the same files. */
  readonly digest?: string;

  /** `listed` holds the absolute paths of the files that git does not ignore. */
  constructor(
    private readonly top: string,
    private readonly listed: ReadonlySet<string>,
    private readonly disk: Disk,
  ) {
    for (const file of listed)
      for (let up = path.dirname(file); !this.listedFolders.has(up); up = path.dirname(up)) this.listedFolders.add(up);
    this.walk(top);
    if (this.unlisted > MOST_UNLISTED) return;
    this.digest = digest(Array.from(this.states, ([file, state]) => `${file.replace(top, "")} ${state}`).join("\n"));
  }

  /** What the digest was made from. */
  reads(): Read[] {
    return [...this.walked, ...this.states.keys()].map((file) => ({ kind: "names", path: file }));
  }

  /** Whether the digest covers this path. */
  has(file: string): boolean {
    return this.states.has(file);
  }

  /** Whether no path has changed since the `earlier` look, but those that are `mayDiffer`. */
  isAs(earlier: WholeTree, mayDiffer: (file: string) => boolean): boolean {
    const isSame = (file: string): boolean =>
      this.states.get(file) === earlier.states.get(file) &&
      (!this.listed.has(file) || this.disk.stamp(file) === earlier.disk.stamp(file));
    return [...this.states.keys(), ...earlier.states.keys()].every((file) => isSame(file) || mayDiffer(file));
  }

  private walk(folder: string): void {
    this.walked.push(folder);
    for (const { file, isFolder } of this.entriesIn(folder)) {
      if (isFolder && this.listedFolders.has(file)) this.walk(file);
      else if (this.listed.has(file) && !isFolder) this.add(file, this.disk.content(file));
      else {
        const files = this.collect(file, isFolder, []);
        for (const each of files) {
          const isRead = files.length <= MOST_HASHED || typeof this.disk.stats(each) === "string";
          this.add(each, `${isRead ? this.disk.content(each) : this.disk.stamp(each)} ignored`);
        }
      }
    }
  }

  /** Notes the folders under an unlisted path, and returns its files. */
  private collect(file: string, isFolder: boolean, into: string[]): string[] {
    if ((this.unlisted += 1) > MOST_UNLISTED) return into;
    if (!isFolder) into.push(file);
    else {
      this.states.set(file, "folder");
      for (const entry of this.entriesIn(file)) this.collect(entry.file, entry.isFolder, into);
    }
    return into;
  }

  private add(file: string, state: string): void {
    const stats = this.disk.stats(file);
    const content = typeof stats !== "string" && stats.kind === "link" ? this.disk.content(file) : undefined;
    this.states.set(file, content ?? state);
    if (!content?.startsWith("folder")) return;
    const real = realpathSync.native(file);
    if (`${real}${path.sep}`.startsWith(this.top + path.sep) || this.linked.has(real)) return;
    this.linked.add(real);
    for (const each of this.collect(real, true, [])) this.add(each, this.disk.stamp(each));
  }

  private entriesIn(folder: string): { file: string; isFolder: boolean }[] {
    const entries = this.disk.entries(folder);
    if (typeof entries === "string") this.states.set(folder, entries);
    return (typeof entries === "string" ? [] : entries)
      .map((entry) => ({ name: entry.name, file: folder + path.sep + entry.name, isFolder: entry.isDirectory() }))
      .filter(({ name, file }) => name !== ".git" && name !== OWN_FOLDER && !this.disk.ours.has(file));
  }
}
