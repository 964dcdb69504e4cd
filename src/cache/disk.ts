// The state of files and folders, each looked at once. A state that cannot be known is random, and so never found again.
import { randomUUID } from "node:crypto";
import { type Dirent, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { codeOf } from "../core/errors.js";
import { digest } from "../core/fingerprint.js";
import type { Read } from "../runtime/reads.js";
import { type Facts, factsOf, type Hasher, isAsNewAs, stampOf } from "./hasher.js";

export const ABSENT = "absent";
/** A larger file goes by its times, which is quicker and only ever wider. */
const MOST_HASHED = 64 * 1024 * 1024;
/** A hard link changes a file's ctime, and the scanners' copies of larger files are such links. */
const MOST_COPIED = 4 * 1024 * 1024;

function remembering<T>(look: (file: string) => T): (file: string) => T {
  const known = new Map<string, T>();
  return (file) => {
    let value = known.get(file);
    if (value === undefined) known.set(file, (value = look(file)));
    return value;
  };
}

/** The error's code where it fails. */
function attempt<T>(look: () => T | undefined): T | string {
  try {
    return look() ?? ABSENT;
  } catch (error) {
    return ["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(codeOf(error) ?? "")
      ? ABSENT
      : (codeOf(error) ?? randomUUID());
  }
}

const QUIETLY = { throwIfNoEntry: false };

function factsBy(look: typeof statSync, file: string): Facts | string {
  const stats = attempt(() => look(file, QUIETLY));
  return typeof stats === "string" ? stats : factsOf(stats);
}

export class Disk {
  /** `ours` holds the absolute paths of zero-check's reports and cache, which are no input. */
  constructor(
    private readonly hasher: Hasher,
    private readonly root: string,
    readonly ours: ReadonlySet<string>,
  ) {}

  /** Of a link itself. */
  readonly stats = remembering((file) => factsBy(lstatSync, file));

  readonly entries = remembering((folder): Dirent[] | string =>
    attempt(() => readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))),
  );

  /** Of what a link leads to. */
  followed(file: string): Facts | string {
    const own = this.stats(file);
    return typeof own !== "string" && own.kind === "link" ? factsBy(statSync, file) : own;
  }

  /** Where a folder really is, if that is elsewhere. A module behind a link finds its neighbours from there. */
  private readonly detour: (folder: string) => string = remembering((folder): string => {
    const [stats, parent] = [this.stats(folder), path.dirname(folder)];
    const isPlain = typeof stats === "string" || stats.kind !== "link";
    if (isPlain && (parent === folder || this.detour(parent) === "")) return "";
    const real = attempt(() => realpathSync.native(folder));
    return real === folder || real === ABSENT ? "" : ` via ${path.relative(this.root, real)}`;
  });

  readonly content = remembering((file): string => {
    const own = this.stats(file);
    if (typeof own === "string") return own;
    const stats = this.followed(file);
    const via = this.detour(own.kind === "link" ? file : path.dirname(file));
    const link = own.kind === "link" ? ` to ${attempt(() => readlinkSync(file))}` : "";
    if (typeof stats === "string") return stats + link;
    if (stats.kind !== "file") return stats.kind + link + via;
    return (stats.size > MOST_HASHED ? stampOf(stats) : (this.hasher.of(file, stats) ?? "unreadable")) + link + via;
  });

  readonly names = remembering((folder): string => {
    const entries = this.entries(folder);
    if (typeof entries === "string") return entries;
    const others = entries.filter(({ name }) => !this.ours.has(path.join(folder, name)));
    return digest(others.map((entry) => [entry.name, entry.isDirectory(), entry.isSymbolicLink()]));
  });

  stateOf({ kind, path: file }: Pick<Read, "kind" | "path">): string {
    return kind === "content" ? this.content(file) : this.names(file);
  }

  /** Differs after any write to the file, even one that put its content back. */
  stamp(file: string): string {
    const stats = this.stats(file);
    if (typeof stats === "string") return stats;
    return stats.size > MOST_COPIED ? `${stats.size} ${stats.mtimeMs}` : stampOf(stats);
  }

  /** Whether what was read may have changed at or after `time`. */
  hasChangedSince({ kind, path: file, existed }: Read, time: number): boolean {
    const own = this.stats(file);
    const stats = this.followed(file);
    if (existed !== undefined && existed === (typeof stats === "string")) return true;
    return [own, stats].some((each) => {
      if (typeof each === "string" || (kind === "content" && each.kind !== "file" && each.kind !== "link"))
        return false;
      return isAsNewAs(each, time);
    });
  }
}
