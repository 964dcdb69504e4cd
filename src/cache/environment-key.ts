// What a result depends on besides the repository's files.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import picomatch from "picomatch";
import { digest } from "../core/fingerprint.js";
import { fromTool } from "../core/paths.js";
import { VERSION } from "../core/version.js";
import { isToolOutput } from "../projects/roles.js";
import { childEnvironment } from "../system/environment.js";
import { shipped } from "../system/files.js";
import { git } from "../system/git.js";
import { factsOf, type Hasher, stampOf } from "./hasher.js";
import { keyedVariables } from "./variables.js";

/** zero-check's own code and rules. Its version alone would not tell two commits of one release apart. */
export function buildDigest(hasher: Hasher): string {
  return digest(VERSION, filesDigest([path.dirname(fileURLToPath(import.meta.url)), shipped("packs")], hasher));
}

export function machineDigest(root: string, runsCode: boolean): string {
  const variables = keyedVariables(childEnvironment(), runsCode);
  return digest(
    process.platform,
    process.arch,
    process.getuid?.(),
    variables.map(([name, value]) => [name, value?.replaceAll(root, "\0")]),
  );
}

/** What a program that cannot be observed may use besides the tree: git's history, and the programs on PATH. */
export async function outerDigest(root: string, index: string | undefined): Promise<string> {
  const history = git(root, "rev-parse", "HEAD", "--all", "--symbolic-full-name", "HEAD", "--all");
  const programs = (process.env.PATH?.split(path.delimiter) ?? []).flatMap((folder) => {
    try {
      // These hold thousands. The system's package manager replaces a file there, which changes the folder's time.
      if (/^(\/usr)?\/s?bin$/.test(folder)) return stampOf(factsOf(statSync(folder)));
      return readdirSync(folder).map((name) => `${name} ${programStamp(folder + path.sep + name)}`);
    } catch {
      return [];
    }
  });
  return digest(await history, index, programs);
}

function programStamp(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? stampOf(factsOf(stats)) : undefined;
  } catch {
    return undefined;
  }
}

/** Files, and all the files in folders, by their absolute paths. */
export function filesDigest(targets: readonly string[], hasher: Hasher): string {
  return digest(targets.map((target) => filesIn(target).map((file) => [file, hasher.of(path.join(target, file))])));
}

export function globsDigest(root: string, globs: readonly string[], hasher: Hasher): string {
  return digest(
    globs.map((glob) => {
      const { base, glob: rest } = picomatch.scan(glob);
      const [folder, matches] = [path.resolve(root, base), picomatch(rest || "**", { dot: true })];
      const files = filesIn(folder).filter((file) => file === "." || matches(fromTool(folder, ".", file)));
      return files.map((file) => [file, hasher.of(path.join(folder, file))]);
    }),
  );
}

function filesIn(target: string): string[] {
  try {
    return readdirSync(target, { recursive: true, encoding: "utf8" })
      .filter(
        (file) => !/(^|[/\\])\.(git|zero-check)([/\\]|$)/.test(file) && !isToolOutput(file.replaceAll(path.sep, "/")),
      )
      .sort();
  } catch {
    return ["."];
  }
}
