// What became of each file: examined, left out on purpose, or not examined.
import { z } from "zod";
import { CHECKS } from "./checks.js";

/** A file takes the first of these that anything says of it. A shard knows less, so the order settles a merge too. */
export const FATES = ["examined", "left-out", "unfinished", "missed", "unaccounted"] as const;

export const fileGroupSchema = z.object({
  fate: z.enum(FATES).describe("The last three are not examined: behind a red task, for a known cause, or for none."),
  reason: z.string().describe("The tool that examined the files, or why none did."),
  remedy: z.string().optional().describe("How to have them examined."),
  paths: z.array(z.string()),
});

/** Every file of each check that reads files. */
export const ledgerSchema = z.partialRecord(z.enum(CHECKS), z.array(fileGroupSchema));

export type FileGroup = z.infer<typeof fileGroupSchema>;
export type Ledger = z.infer<typeof ledgerSchema>;
export type Explanation = Omit<FileGroup, "paths">;

/** `reason` names where the project states it. */
export const leftOut = (reason: string): Explanation => ({ fate: "left-out", reason });
export const missed = (reason: string, remedy?: string): Explanation => ({ fate: "missed", reason, remedy });

/** Files with the same explanation form one group. */
export function groupsOf(files: Iterable<string>, explain: (file: string) => Explanation | undefined): FileGroup[] {
  const groups = new Map<string, FileGroup>();
  for (const file of files) {
    const explanation = explain(file);
    if (!explanation) continue;
    const key = `${explanation.fate}\0${explanation.reason}\0${explanation.remedy}`;
    if (!groups.get(key)?.paths.push(file)) groups.set(key, { ...explanation, paths: [file] });
  }
  return [...groups.values()];
}

const rank = ({ fate }: FileGroup): number => FATES.indexOf(fate);
const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** Gives each file one fate. Only an examined file stays in several groups: one for each tool that read it. */
export function reconciled(groups: readonly FileGroup[]): FileGroup[] {
  const merged = new Map<string, FileGroup>();
  for (const group of groups) {
    const key = JSON.stringify([group.fate, group.reason, group.remedy]);
    const known = merged.get(key) ?? { ...group, paths: [] };
    for (const file of group.paths) known.paths.push(file);
    merged.set(key, known);
  }
  const taken = new Set<string>();
  return [...merged.values()]
    .sort((a, b) => rank(a) - rank(b) || compare(a.reason, b.reason))
    .flatMap((group) => {
      const paths = [...new Set(group.paths)].filter((file) => group.fate === "examined" || !taken.has(file)).sort();
      for (const file of paths) taken.add(file);
      return paths.length > 0 ? { ...group, paths } : [];
    });
}
