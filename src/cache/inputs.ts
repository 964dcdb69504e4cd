// Stores what a task read beside its result, and tells whether all of that is still as it was.
import path from "node:path";
import { digest } from "../core/fingerprint.js";
import type { Read, Reads } from "../runtime/reads.js";
import type { CacheFile } from "./cache-file.js";
import { ABSENT, Disk } from "./disk.js";
import { outerDigest } from "./environment-key.js";
import type { Hasher } from "./hasher.js";
import { WholeTree } from "./whole-tree.js";
import { stillStands, type Witness, witnessFor } from "./witness.js";

export interface Inputs {
  /** The keys of lists of reads, each with a digest of their states. Many tasks share the list of what is outside. */
  lists: [key: string, state: string][];
  /** For a task whose reads are not all known. */
  tree?: string;
  outer?: string;
}

export interface Checkout {
  root: string;
  top: string;
  /** What git has staged. */
  index?: string;
  /** The absolute paths of the files that git lists, and of what zero-check itself writes. */
  listed(): ReadonlySet<string>;
  listedDigest(): string;
  ours: ReadonlySet<string>;
}

type StoredRead = [kind: Read["kind"], fromRoot: string];

/** The checkout and its surroundings at one moment. Each part is looked at when it is first asked for. */
export class Snapshot {
  readonly disk: Disk;
  private readonly states = new Map<string, string | undefined>();
  private readonly lookedAt = Date.now();
  private wholeTree?: WholeTree;
  private outerState?: Promise<string>;

  constructor(
    private readonly checkout: Checkout,
    hasher: Hasher,
    private readonly cacheFile: CacheFile,
  ) {
    this.disk = new Disk(hasher, checkout.root, checkout.ours);
  }

  tree(): WholeTree {
    return (this.wholeTree ??= new WholeTree(this.checkout.top, this.checkout.listed(), this.disk));
  }

  outer(): Promise<string> {
    return (this.outerState ??= outerDigest(this.checkout.root, this.checkout.index));
  }

  async holds({ lists, tree, outer }: Inputs): Promise<boolean> {
    const asked = outer === undefined ? undefined : this.outer();
    if (!lists.every(([key, state]) => this.stateOfList(key) === state)) return false;
    return (tree === undefined || tree === this.treeState()) && outer === (await asked);
  }

  /** Whether the task is known not to have read any of these files, other than those in its key. */
  spares({ lists, tree }: Inputs, files: readonly string[]): boolean {
    const read = new Set(lists.flatMap(([key]) => this.cacheFile.get<StoredRead[]>(key) ?? []).map(([, file]) => file));
    return tree === undefined && !files.some((file) => read.has(path.normalize(file)));
  }

  /** `isKeyed` tells the files whose content is part of the task's key already. */
  store(reads: Reads, isKeyed: (file: string) => boolean): Inputs["lists"] {
    const { root, top } = this.checkout;
    const isCovered = ({ kind, path: file }: Read): boolean =>
      (kind === "content" && isKeyed(file)) || (!reads.isComplete && this.tree().has(file));
    const distinct = new Map(
      [...reads.all.values()].map((read) => this.plainest(read)).map((read) => [read.kind + read.path, read]),
    );
    const all = [...distinct.values()].filter((read) => !isCovered(read));
    // Relative, so that another checkout of the same files finds them.
    const stored = (some: Read[]): StoredRead[] =>
      some.map((read): StoredRead => [read.kind, path.relative(root, read.path)]).sort();
    const isInside = (read: Read): boolean => read.path.startsWith(top) || top.startsWith(path.dirname(read.path));
    return [all.filter(isInside), all.filter((read) => !isInside(read))].map(stored).map((list) => {
      const key = digest("reads", list);
      this.cacheFile.set(key, list, true);
      return [key, this.stateOfList(key) ?? ""];
    });
  }

  /** While a folder is absent, so is all that was looked for in it. */
  private plainest(read: Read): Read {
    const parent = path.dirname(read.path);
    return this.disk.stats(parent) === ABSENT ? this.plainest({ kind: "content", path: parent }) : read;
  }

  /** Undefined when the tree is too large. */
  treeState(): string | undefined {
    return this.remembered(`tree ${this.checkout.listedDigest()}`, () => ({
      state: this.tree().digest,
      reads: this.tree().reads(),
    }));
  }

  private stateOfList(key: string): string | undefined {
    return this.remembered(key, () => {
      const stored = this.cacheFile.get<StoredRead[]>(key);
      const reads = stored?.map(([kind, file]) => ({ kind, path: path.resolve(this.checkout.root, file) })) ?? [];
      return { state: stored && digest(reads.map((read) => this.disk.stateOf(read))), reads };
    });
  }

  private remembered(name: string, look: () => { state?: string; reads: Read[] }): string | undefined {
    if (this.states.has(name)) return this.states.get(name);
    const key = digest("witness", name, this.checkout.root, [...this.checkout.ours]);
    const witness = this.cacheFile.get<Witness>(key);
    const { state, reads } =
      witness && stillStands(witness, this.disk) ? { state: witness.state, reads: undefined } : look();
    const next = state && reads && witnessFor(state, reads, this.checkout.top, this.disk, this.lookedAt);
    if (next) this.cacheFile.set(key, next);
    this.states.set(name, state);
    return state;
  }
}
