// What part a file plays, judged by its path. Each pack says that for its own language.
import { isInTestFolder } from "../core/paths.js";
import type { FileRoles } from "../packs/pack.js";
import { packOf, PACKS } from "../packs/registry.js";
import { UNSUPPORTED } from "../packs/unsupported.js";

const inAnyPack =
  (role: keyof FileRoles) =>
  (file: string): boolean =>
    PACKS.some(({ files }) => files[role]?.test(file));

export const isSource = inAnyPack("source");
export const isManifest = inAnyPack("manifest");
export const isDependencyList = inAnyPack("dependencyList");
export const isTestFile = inAnyPack("test");
export const isTestSettings = inAnyPack("testSettings");
export const holdsScripts = inAnyPack("scripts");
export const isTooling = inAnyPack("tooling");
export const isInstalled = inAnyPack("installed");
export const isToolOutput = inAnyPack("output");
export const isPacksLock = inAnyPack("lock");
export const isLock = (file: string): boolean => isPacksLock(file) || UNSUPPORTED.lock.test(file);

/** The path without the folders that only spell a package's name. */
export function withoutPackage(file: string): string {
  const folders = packOf(file)?.files.packageFolders;
  return folders ? file.replace(folders, "") : file;
}

/** Tests and what supports them. */
export const isTestCode = (file: string): boolean =>
  isTestFile(file) || isInTestFolder(withoutPackage(file)) || inAnyPack("testSupport")(file);
