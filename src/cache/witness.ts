// A short cut for a state that took many looks: while these paths keep their times, it is still the same.
// A folder's time stands for its names and for all that is absent from it, so nothing is listed or hashed.
import { createHash } from "node:crypto";
import path from "node:path";
import type { Read } from "../runtime/reads.js";
import { ABSENT, type Disk } from "./disk.js";
import { isAsNewAs } from "./hasher.js";

export interface Witness {
  /** Paths whose times count, and paths of which only the identity does, such as a folder on the way. */
  timed: string[];
  others: string[];
  marks: string;
  state: string;
}

/** Undefined when something changed so shortly before `lookedAt` that it could change again and keep its time. */
export function witnessFor(
  state: string,
  reads: Iterable<Read>,
  top: string,
  disk: Disk,
  lookedAt: number,
): Witness | undefined {
  const [timed, others] = [new Set<string>(), new Set<string>()];
  for (const { kind, path: file } of reads) {
    const [stats, parent] = [disk.stats(file), path.dirname(file)];
    // Folders outside the repository, such as /tmp, change all the time.
    if (typeof stats === "string" && parent.startsWith(top) && typeof disk.stats(parent) !== "string")
      timed.add(parent);
    else (typeof stats !== "string" && (kind === "names" || stats.kind !== "folder") ? timed : others).add(file);
    for (let up = parent; !others.has(up); up = path.dirname(up)) others.add(up);
  }
  const isUnsettled = (file: string): boolean =>
    [disk.stats(file), disk.followed(file)].some((stats) => typeof stats !== "string" && isAsNewAs(stats, lookedAt));
  const paths = { timed: [...timed], others: [...others].filter((file) => !timed.has(file)) };
  return paths.timed.some(isUnsettled) ? undefined : { ...paths, marks: marksOf(paths, disk), state };
}

export const stillStands = (witness: Witness, disk: Disk): boolean => marksOf(witness, disk) === witness.marks;

function marksOf({ timed, others }: Pick<Witness, "timed" | "others">, disk: Disk): string {
  const numbers: number[] = [];
  for (const files of [timed, others]) {
    for (const file of files) {
      for (const stats of [disk.stats(file), disk.followed(file)]) {
        if (typeof stats === "string") numbers.push(stats === ABSENT ? 0 : -1);
        else numbers.push(stats.ino, files === timed ? stats.ctimeMs : Number(stats.kind === "folder"));
      }
    }
  }
  return createHash("sha256").update(new Float64Array(numbers)).digest("base64");
}
