// The project's exceptions. gitleaks applies them by a file's name and line, so it cannot where it reads a copy that has others.
import { parse } from "smol-toml";
import { z } from "zod";
import { isWithin, join } from "../../../../core/paths.js";
import type { Tree } from "../../../../core/repository.js";
import { lines } from "../../../../core/text.js";

export const CONFIG = ".gitleaks.toml";
export const IGNORE_FILE = ".gitleaksignore";

export interface Exceptions {
  /** Go patterns of paths, and commits, that the configuration allows outright. */
  paths: string[];
  commits: string[];
  /** The lines of the ignore file. */
  fingerprints: string[];
}

const strings = z.array(z.string()).default([]);
const allowlist = z.object({
  paths: strings,
  commits: strings,
  targetRules: strings,
  condition: z.string().optional(),
});
const schema = z.object({
  extend: z.object({ path: z.string(), url: z.string() }).partial().optional(),
  allowlist: allowlist.optional(),
  allowlists: z.array(allowlist).default([]),
});

/** What does not parse is left for gitleaks to report. */
function readConfig(tree: Tree, file: string): z.infer<typeof schema> {
  try {
    return schema.parse(parse(tree.text(file) ?? ""));
  } catch {
    return { allowlists: [] };
  }
}

export function extendsAnotherFile(tree: Tree): boolean {
  // gitleaks takes its keys in any case.
  return /extend\W(?:(?!extend\W)[^[])*\b(path|url)\W*=/i.test(tree.text(CONFIG) ?? "");
}

/** The repository's files that the configuration extends, directly or not. */
export function extendedFiles(tree: Tree): string[] {
  const files = new Set([CONFIG]);
  for (const file of files) {
    const next = readConfig(tree, file).extend?.path;
    if (next && isWithin(join(next), ".") && tree.exists(next)) files.add(join(next));
  }
  return [...files].slice(1);
}

export function exceptionsIn(tree: Tree): Exceptions {
  const lists = [CONFIG, ...extendedFiles(tree)]
    .map((file) => readConfig(tree, file))
    .flatMap((config) => [...config.allowlists, ...(config.allowlist ? [config.allowlist] : [])])
    .filter(({ targetRules, condition = "or" }) => targetRules.length === 0 && /^(or|\|\|)$/i.test(condition));
  return {
    paths: lists.flatMap((list) => list.paths),
    commits: lists.flatMap((list) => list.commits),
    fingerprints: lines(tree.text(IGNORE_FILE) ?? "").map((line) => line.trim().replaceAll("\\", "/")),
  };
}
