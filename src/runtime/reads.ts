// What one task read. Until its tool shows that this is all, the cache holds its result against the whole tree too.
import { readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { readBytes, writeFile } from "../system/files.js";

export interface Read {
  /** A file's content or its absence, or the names in a folder. */
  kind: "content" | "names";
  /** Absolute. */
  path: string;
  /** Whether it was there when it was first looked at, where that is known. */
  existed?: boolean;
}

const MOST_LOG_BYTES = 64 * 1024 * 1024;

export class Reads {
  readonly all = new Map<string, Read>();
  /** Files that it wrote without reading them first. */
  readonly written = new Set<string>();
  /** When its first command started. */
  since?: number;
  isUnknowable = false;
  private isShown = false;
  private isOpen = false;

  /** `isTemporary` tells the paths that no later run will see. */
  constructor(private readonly isTemporary: (file: string) => boolean) {}

  /** Whether it read nothing but the files of its own project that git lists, and those in `all`. */
  get isComplete(): boolean {
    return this.isShown && !this.isOpen;
  }

  complete(): void {
    this.isShown = true;
  }

  /** It ran something whose reads cannot be seen. This outweighs `complete`. */
  anything(): void {
    this.isOpen = true;
  }

  /** Not even the whole tree is known to hold its inputs, so its result is not kept. */
  unknowable(): void {
    this.isUnknowable = true;
  }

  content(file: string, existed?: boolean): void {
    this.add({ kind: "content", path: file, existed });
  }

  names(folder: string, existed?: boolean): void {
    this.add({ kind: "names", path: folder, existed });
  }

  /** The folder's names, and each file directly in it. */
  filesIn(folder: string): void {
    this.names(folder);
    for (const name of namesIn(folder)) this.content(path.join(folder, name));
  }

  /**
   * Takes in an observer's log, whose entries are `KIND +PATH` or, where nothing was there, `KIND -PATH`, each ending in
   * a zero. `observes ID` opens each thread's part, and `starts ID` names a thread that must have one. `alias` gives a
   * path that may be reached by another name from then on.
   */
  load(log: string): void {
    const bytes = readBytes(log, MOST_LOG_BYTES);
    if (!bytes) return this.unknowable();
    const [observed, started] = [new Set<string>(), new Set<string>()];
    for (const entry of bytes.toString().split("\0").slice(0, -1)) {
      const [, kind, mark, name = ""] = /^(\w+) ([+-])(.*)/s.exec(entry) ?? [];
      if (kind === "observes" || kind === "starts") (kind === "observes" ? observed : started).add(name);
      else if (kind === "read") this.content(name, mark === "+");
      else if (kind === "list") this.names(name, mark === "+");
      else if (kind === "scan") this.scanned(name, mark === "+");
      else if (kind === "write") this.wrote(name);
      else if (kind !== "alias" || this.lasting(name) !== undefined) this.anything();
      if (kind === "alias") this.content(name, mark === "+");
    }
    if (observed.size > 0 && [...started].every((id) => observed.has(id))) this.complete();
  }

  /** A new, empty log. */
  static log(file: string): string {
    return writeFile(file, "");
  }

  private scanned(folder: string, existed: boolean): void {
    this.names(folder, existed);
    if (this.lasting(folder) !== undefined) this.filesIn(folder);
  }

  private wrote(name: string): void {
    const file = this.lasting(name);
    if (file === undefined) return;
    this.written.add(file);
    this.content(path.dirname(file));
  }

  private add(read: Read): void {
    const file = this.lasting(read.path);
    if (file !== undefined && !this.all.has(`${read.kind} ${file}`))
      this.all.set(`${read.kind} ${file}`, { ...read, path: file });
  }

  /** The path by which a later run finds the same thing, if it can. */
  private lasting(written: string): string | undefined {
    // A name that is not UTF-8 cannot be opened from here.
    if (written.includes("\ufffd")) this.unknowable();
    let file = path.resolve(written);
    if (/[\\/]\.\.([\\/]|$)/.test(written) && physical(written) !== physical(file)) {
      this.anything();
      file = physical(written);
    }
    // The state of the machine, like the clock, is no file.
    if (/^\/(proc|sys|dev(?!\/shm))(\/|$)/.test(file)) return undefined;
    if (!this.isTemporary(file)) return file;
    return this.isTemporary(physical(file)) ? undefined : physical(file);
  }
}

/** With the links resolved in the part that exists. */
function physical(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return path.dirname(file) === file ? file : path.join(physical(path.dirname(file)), path.basename(file));
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
