// Finds and reads the results that `merge` is given.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { searchableText } from "../../formats/text.js";
import { isInstalled } from "../../projects/roles.js";
import { readBytes } from "../../system/files.js";

/** One shard's results as they arrived, or why they did not. */
export type ShardFile = { name: string } & ({ bytes: Buffer } | { trouble: string });

export interface FoundFile {
  file: string;
  /** False for a file that a folder or a glob brought in. */
  isNamed: boolean;
}

function kindOf(file: string): "file" | "folder" | undefined {
  try {
    return statSync(file).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** Everything in a folder, to a depth. Links to folders are not followed. */
function walk(folder: string, depth = Infinity): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => name !== ".git" && !isInstalled(`${name}/`))
      .flatMap((entry) => {
        const file = path.join(folder, entry.name);
        return entry.isDirectory() && depth > 1 ? [file, ...walk(file, depth - 1)] : [file];
      });
  } catch {
    // A shard that was in there is reported as missing.
    return [];
  }
}

/** A folder of downloads may hold other artifacts too. */
function resultsIn(folder: string): string[] {
  const isResults = (file: string): boolean =>
    path.basename(file) === "results.json" ||
    /"schema_version"[\s\S]*"overall"/.test(searchableText(readBytes(file, Infinity)?.subarray(0, 400) ?? Buffer.of()));
  return walk(folder).filter((file) => file.endsWith(".json") && kindOf(file) === "file" && isResults(file));
}

function matching(pattern: string): string[] {
  const { base, glob, isGlob } = picomatch.scan(pattern.replaceAll(path.sep, "/"));
  if (!isGlob) return [];
  const matches = picomatch(glob, { dot: true });
  return walk(base || ".", glob.includes("**") ? Infinity : glob.split("/").length).filter((file) =>
    matches(path.relative(base, file).replaceAll(path.sep, "/")),
  );
}

/** The files that a path, a folder or a glob stands for. */
export function locate(given: string): FoundFile[] {
  if (kindOf(given) === "file") return [{ file: given, isNamed: true }];
  const found = (kindOf(given) ? [given] : matching(given)).flatMap((each) =>
    kindOf(each) === "folder" ? resultsIn(each) : each,
  );
  return [...new Set(found)].sort().map((file) => ({ file, isNamed: false }));
}

export function readSources(given: string, located: readonly FoundFile[]): ShardFile[] {
  if (located.length === 0) return [{ name: given, trouble: kindOf(given) ? "holds no results" : "was not found" }];
  return located.map(({ file }) => {
    const bytes = readBytes(file, Infinity);
    return bytes ? { name: file, bytes } : { name: file, trouble: "cannot be read" };
  });
}
