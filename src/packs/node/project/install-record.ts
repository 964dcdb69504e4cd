// What zero-check remembers of an install of its own, so that it repairs that one and never replaces the user's.
import { lstatSync, readdirSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { digest } from "../../../core/fingerprint.js";
import { join } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { readChecked, writeChecked } from "../../../system/checksummed-file.js";
import type { EnvChanges } from "../../../system/environment.js";
import { sweep } from "../../../system/kill.js";
import { cacheFolder } from "../../../system/store.js";
import { MANAGER_SETTINGS } from "./manager.js";
import type { NodeProject } from "./project.js";

interface Stored {
  /** A digest of what the install went by. */
  from: string;
  isFinished: boolean;
  /** Tell each node_modules from another that has taken its place. */
  folders: Record<string, string | undefined>;
}

const HEARTBEAT_MS = 200;

export class InstallRecord {
  private readonly file: string;
  private readonly folders: string[];
  private readonly stored?: Stored;
  /** Carried by the package manager's processes, which outlive a zero-check that is killed. */
  private readonly mark: string;

  constructor(
    private readonly root: NodeProject,
    private readonly tree: Tree,
  ) {
    const name = digest(tree.root, root.path);
    this.file = path.join(cacheFolder(), "installs", name);
    this.mark = `ZERO_CHECK_CHILD_${name}`;
    this.folders = [root, ...root.members].map((each) => path.join(tree.root, each.path, "node_modules"));
    const text = readChecked(this.file, 1024 * 1024)?.toString();
    this.stored = text === undefined ? undefined : (JSON.parse(text) as Stored);
  }

  /** Why the recorded install is of no use now. */
  get fault(): string | undefined {
    if (this.stored?.isFinished === false) return "its install was cut short";
    return this.stored && this.stored.from !== this.source()
      ? "the manifests have changed since its install"
      : undefined;
  }

  /** Whether removing the folders would lose nothing but what the recorded install wrote. */
  isAllOurs(): boolean {
    const { stored } = this;
    if (!stored) return false;
    const isOrphaned = !stored.isFinished && process.platform !== "win32" && sweep([this.mark]) > 0;
    const until = isOrphaned ? Date.now() : statSync(this.file).mtimeMs + (stored.isFinished ? 0 : 3 * HEARTBEAT_MS);
    return this.folders.every((folder) => {
      const [identity, recorded] = [identityOf(folder), stored.folders[folder]];
      return identity === undefined || ((identity === recorded || !stored.isFinished) && !hasNewer(folder, until));
    });
  }

  /** Call `stop` however the install ends. Until then, the file's time tells how long it went on. */
  begin(): { env: EnvChanges; finish(): void; stop(): void } {
    const from = this.source();
    const write = (isFinished: boolean): void => {
      const folders = Object.fromEntries(this.folders.map((folder) => [folder, identityOf(folder)]));
      quietly(() =>
        writeChecked(this.file, Buffer.from(JSON.stringify({ from, isFinished, folders } satisfies Stored))),
      );
    };
    if (this.stored?.isFinished === false && process.platform !== "win32") sweep([this.mark]);
    write(false);
    const heartbeat = setInterval(() => quietly(() => utimesSync(this.file, new Date(), new Date())), HEARTBEAT_MS);
    return { env: { [this.mark]: "1" }, finish: () => write(true), stop: () => clearInterval(heartbeat) };
  }

  private source(): string {
    const { root, tree } = this;
    const projects = [root, ...root.members];
    // Some package managers copy a `file:` dependency, and any may apply patches.
    const copied = projects.flatMap((project) =>
      Object.values(project.declared).flatMap((range) =>
        range.startsWith("file:") ? join(project.path, range.slice(5)) : [],
      ),
    );
    const files = [
      ...root.manifests.filter((file) => file !== root.manifest),
      ...MANAGER_SETTINGS.map((name) => join(root.path, name)),
      ...[...copied, join(root.path, "patches")].flatMap((target) => [target, ...tree.under(target)]),
    ];
    return digest(
      projects.map(({ manifest }) => lessOtherScripts(tree.text(manifest))),
      files.map((file) => [file, digest(tree.bytes(file)?.toString("latin1"))]),
    );
  }
}

/** An edit to the test script is no reason to install again. */
function lessOtherScripts(manifest = ""): unknown {
  try {
    return JSON.parse(manifest, (key, value: unknown) =>
      key === "scripts" ? Object.entries(value ?? {}).filter(([name]) => /install$|prepare$/.test(name)) : value,
    );
  } catch {
    return manifest;
  }
}

function identityOf(folder: string): string | undefined {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.birthtimeMs}`;
}

/** Whether a file or link was put there after `time`. Tools keep their own state in folders such as .cache. */
function hasNewer(folder: string, time: number): boolean {
  if (lstatSync(folder).isSymbolicLink()) return true;
  return readdirSync(folder, { withFileTypes: true }).some((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return !/^\.(?!pnpm$|bin$)/.test(entry.name) && hasNewer(file, time);
    const { nlink, mtimeMs, ctimeMs } = lstatSync(file);
    // A link from pnpm's store to another project changes a file's ctime.
    return (nlink > 1 ? mtimeMs : ctimeMs) > time;
  });
}

/** Without a record, the install passes for the user's own, which is the safe side. */
function quietly(action: () => void): void {
  try {
    action();
  } catch {
    return;
  }
}
