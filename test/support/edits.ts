import { parseConfig } from "../../src/config/file.js";
import { mergeSettings } from "../../src/config/sources.js";
import { discover } from "../../src/projects/discover.js";
import { readTree } from "../../src/system/tree.js";
import { type Files, temp, write } from "./sandbox.js";

/** A changed file. An undefined text means that the side lacks it. */
export const edit = (path: string, oldText?: string, newText?: string, before = path) => ({
  path,
  before: oldText === undefined ? undefined : before,
  after: newText === undefined ? undefined : path,
  oldText: oldText ?? "",
  newText: newText ?? "",
});

/** The projects that are found in these files. */
export async function discovered(files: Files) {
  const root = write(temp(), files);
  return discover(await readTree(root), mergeSettings(root, {}, parseConfig("")));
}
