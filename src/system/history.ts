// Plumbing only: `git log` and `git diff` obey the user's settings, and would show other text on another machine.
import { below, isWithin } from "../core/paths.js";
import type { Tree } from "../core/repository.js";
import { git, runGit, splitNul } from "./git.js";

export interface Version {
  file: string;
  blob: string;
  /** The commit that brought it. Absent for one that was there before. */
  commit?: string;
}

/** Every version of the files that a range of commits touches, oldest first. Undefined when git cannot tell. */
export async function versionsIn({ root, prefix }: Tree, range: string): Promise<Version[] | undefined> {
  const commits = await git(root, "rev-list", "--reverse", "--topo-order", range, "--");
  if (!commits) return commits === undefined ? undefined : [];
  // With -c, a merge shows the files that are as none of its parents had them.
  const args = ["diff-tree", "--stdin", "-r", "-c", "-z", "--root", "--raw", "--no-abbrev", "--no-renames"];
  const { code, stdout } = await runGit(root, args, {}, { input: `${commits}\n` });
  if (code !== 0) return undefined;

  const versions = new Map<string, Version>();
  const fields = splitNul(stdout);
  for (let [at, commit] = [0, ""]; at < fields.length; at += 1) {
    const field = fields[at] ?? "";
    if (!field.startsWith(":")) {
      commit = field;
      continue;
    }
    const file = fields[(at += 1)] ?? "";
    // Each parent's mode and then the new one, their ids in the same order, and a status.
    const words = field.replace(/^:+/, "").split(" ");
    const sides = (words.length - 1) / 2;
    for (let side = 0; side < sides && isWithin(file, prefix); side += 1) {
      const blob = words[sides + side] ?? "";
      if (!words[side]?.startsWith("100") || versions.has(`${blob} ${file}`)) continue;
      versions.set(`${blob} ${file}`, {
        file: below(prefix, file),
        blob,
        commit: side === sides - 1 ? commit : undefined,
      });
    }
  }
  return [...versions.values()];
}
