// Saves a temporary tree from building again the registry's crates that the checked folder has just built.
import { constants, cpSync, existsSync, readdirSync } from "node:fs";
import path from "node:path";

const FROM_REGISTRY = /^\{"reason":"[\w-]+","package_id":"(registry|sparse)\+.*/gm;
/** The folder of a profile, and the hash that Cargo gives to one way of building one crate. */
const UNIT = /"([^"]{1,4000}?)\/(?:deps|build)\/[\w-]{1,200}-([0-9a-f]{16})\b/g;
const PARTS = [".fingerprint", "build", "deps"];

/** The files and folders of those builds, by Cargo's messages. */
export function dependencyBuilds(stdout: string): string[] {
  const units = (stdout.match(FROM_REGISTRY) ?? []).flatMap((message) => [...message.matchAll(UNIT)]);
  const hashes = new Set(units.map(([, , hash]) => hash));
  return [...new Set(units.map(([, profile = ""]) => profile))]
    .flatMap((profile) => PARTS.map((part) => path.join(profile, part)))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => hashes.has(/-([0-9a-f]{16})\b/.exec(name)?.[1]))
        .map((name) => path.join(folder, name)),
    );
}

/** Copies, since Cargo may write over a file. It holds their times against each other. */
export function reuseBuilds(built: readonly string[], target: string): void {
  const options = {
    recursive: true,
    preserveTimestamps: true,
    verbatimSymlinks: true,
    mode: constants.COPYFILE_FICLONE,
  };
  for (const each of new Set(built))
    if (existsSync(each)) cpSync(each, path.join(target, ...each.split(path.sep).slice(-3)), options);
}
