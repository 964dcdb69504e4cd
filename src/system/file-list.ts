// A list of what a folder in the cache held when it was built, by which damage to it is told.
import { createHash } from "node:crypto";
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { codeOf } from "../core/errors.js";
import { removeQuietly } from "./cleanup.js";
import { writeWhole } from "./files.js";

/** A program also has its time and digest. It is read again only when its time has changed. */
type Entry = [file: string, size: number, second?: number, sha256?: string];

const FILE_LIST = ".zero-check-seal";
const PROGRAM = /^(bin|Scripts)\/[^/]+$/;

const sha256 = (file: string): string => createHash("sha256").update(readFileSync(file)).digest("hex");

function filesIn(root: string, folder = ""): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    // Python writes and rewrites these as it runs.
    if (entry.name === "__pycache__" || entry.name.startsWith(FILE_LIST)) return [];
    if (entry.isDirectory()) return filesIn(root, `${folder}${entry.name}/`);
    return entry.isFile() ? [folder + entry.name] : [];
  });
}

export function writeFileList(folder: string): void {
  const entries = filesIn(folder).map((file): Entry => {
    const { size, mtimeMs } = lstatSync(path.join(folder, file));
    return PROGRAM.test(file)
      ? [file, size, Math.floor(mtimeMs / 1000), sha256(path.join(folder, file))]
      : [file, size];
  });
  writeWhole(path.join(folder, FILE_LIST), JSON.stringify(entries));
}

/** Changes a folder. Meanwhile it has no list, so that another run does not take the change for damage. */
export async function changingFiles(folder: string, change: () => Promise<void>): Promise<void> {
  removeQuietly(path.join(folder, FILE_LIST));
  await change();
  try {
    writeFileList(folder);
  } catch (error) {
    // Another run is changing it too, and lists it in turn.
    if (codeOf(error) !== "ENOENT") throw error;
  }
}

/** Whether a file is gone or altered. Files that were added do no harm, and a folder with no list cannot be judged. */
export function isDamaged(folder: string): boolean {
  let text: string;
  try {
    text = readFileSync(path.join(folder, FILE_LIST), "utf8");
  } catch (error) {
    return codeOf(error) !== "ENOENT";
  }
  try {
    return (JSON.parse(text) as Entry[]).some(([name, size, second, digest]) => {
      const file = `${folder}/${name}`;
      const stats = lstatSync(file);
      if (stats.size !== size) return true;
      return digest !== undefined && Math.floor(stats.mtimeMs / 1000) !== second && sha256(file) !== digest;
    });
  } catch {
    return true;
  }
}
