import { closeSync, openSync, readSync } from "node:fs";
import path from "node:path";
import { tempFolder } from "./cleanup.js";
import type { EnvChanges } from "./environment.js";
import { runGit } from "./git.js";

const LONGEST_HEADER = 5000;

/** Shows `visit` the bytes of each object in turn, through no filter of the user's. It gets none for one that git lacks. */
export async function eachBlob(
  cwd: string,
  ids: readonly string[],
  visit: (bytes: Buffer | undefined, at: number) => void,
  env: EnvChanges = {},
): Promise<void> {
  if (ids.length === 0) return;
  // Through a file, so that only one of them is in memory at a time.
  const temp = tempFolder();
  const stdout = openSync(path.join(temp.path, "blobs"), "w+");
  const read = (from: number, size: number): Buffer => {
    const buffer = Buffer.allocUnsafe(size);
    return buffer.subarray(0, readSync(stdout, buffer, 0, size, from));
  };
  try {
    await runGit(cwd, ["cat-file", "--batch"], env, { input: `${ids.join("\n")}\n`, stdout });
    for (let [at, offset] = [0, 0]; at < ids.length; at += 1) {
      const [header = ""] = read(offset, LONGEST_HEADER).toString("latin1").split("\n", 1);
      const size = /^\w+ \w+ (\d+)$/.exec(header)?.[1];
      const bytes = size === undefined ? undefined : read(offset + header.length + 1, Number(size));
      offset += header.length + 1 + (size === undefined ? 0 : Number(size) + 1);
      visit(bytes?.length === Number(size) ? bytes : undefined, at);
    }
  } finally {
    closeSync(stdout);
    temp.remove();
  }
}
