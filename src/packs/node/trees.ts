import { existsSync } from "node:fs";
import path from "node:path";
import type { ChangedFile } from "../../core/changed-file.js";
import { nameOf } from "../../core/paths.js";
import { isLink, linkAbove } from "../../system/links.js";
import { linkPackages } from "../common/working-copy.js";
import type { TreeRules } from "../pack.js";
import { NODE_FILES } from "./files.js";

export const nodeTrees: TreeRules = {
  searchPaths: ["NODE_PATH"],

  // The user's packages stand for the tree's own unless it has other dependencies. Those it installs for itself.
  lendPackages({ root, top, twin }, folders, older) {
    for (const folder of older.some(changesPackages) ? [] : folders) {
      const modules = path.join(root, folder, "node_modules");
      const own = path.join(twin, folder, "node_modules");
      const isFree = existsSync(path.dirname(own)) && !existsSync(own) && !isLink(own) && !linkAbove(top, own);
      if (isFree && existsSync(modules)) linkPackages(modules, root, twin);
    }
  },
};

function changesPackages({ path: file, oldText, newText }: ChangedFile): boolean {
  const declared = (text: string): string => text.match(/"\w*[dD]ependencies"\s*:\s*\{[^{}]*\}/g)?.join() ?? "";
  return nameOf(file) === "package.json" ? declared(oldText) !== declared(newText) : NODE_FILES.lock.test(file);
}
