// Paths inside a run are relative to the checked folder, with forward slashes. The folder itself is ".".
import path from "node:path";

export const join = (...parts: string[]): string => path.posix.join(...parts).replace(/(.)\/$/, "$1");
export const folderOf = (file: string): string => path.posix.dirname(file);
export const nameOf = (file: string): string => path.posix.basename(file);

export function isWithin(file: string, folder: string): boolean {
  if (folder === ".") return file !== ".." && !file.startsWith("../") && !path.isAbsolute(file);
  return file === folder || file.startsWith(`${folder}/`);
}

/** `file`, which is within `folder`, as seen from there. */
export function below(folder: string, file: string): string {
  return folder === "." ? file : file.slice(folder.length + 1) || ".";
}

/** The folder and each of its parents, nearest first, ending in ".". */
export function upFrom(folder: string): string[] {
  return folder === "." || folder === "/" ? [folder] : [folder, ...upFrom(folderOf(folder))];
}

/** A path that a tool printed while running in `cwd`, made relative to `root`. */
export function fromTool(root: string, cwd: string, printed: string): string {
  const native = /^([a-z]:|\\\\)/i.test(root) ? path.win32 : path.posix;
  const relative = native.relative(root, native.resolve(root, cwd, printed));
  return relative.split(native.sep).join("/") || ".";
}

const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|e2e|testdata|__mocks__|__fixtures__)\//;

export const isInTestFolder = (file: string): boolean => TEST_FOLDER.test(file);

/** The files that are in none of the folders. */
export function outside(files: readonly string[], folders: readonly string[]): readonly string[] {
  if (folders.length === 0) return files;
  const closed = new Set(folders);
  const verdicts = new Map<string, boolean>([[".", false]]);
  const isClosed = (folder: string): boolean => {
    const verdict = verdicts.get(folder) ?? (closed.has(folder) || isClosed(folderOf(folder)));
    verdicts.set(folder, verdict);
    return verdict;
  };
  return files.filter((file) => !isClosed(folderOf(file)));
}
