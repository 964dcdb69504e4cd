// Comments that leave code out of coverage.
import type { ChangedFile } from "../../core/changed-file.js";
import { lines } from "../../core/text.js";
import type { Code } from "../../packs/code.js";
import type { CoverageRules } from "../../packs/coverage.js";

export interface Exclusion {
  line: number;
  /** The comment, with the line that it is for. */
  code: string;
  isOfFile?: boolean;
  /** The last line, for one that opens a stretch. */
  until?: number;
}

export function exclusionsIn(text: string, { comments }: CoverageRules): Exclusion[] {
  const present = comments.filter(({ pattern }) => pattern.test(text));
  const all = present.length > 0 ? lines(text) : [];
  return all.flatMap((each, at): Exclusion[] => {
    const comment = present.find(({ pattern }) => pattern.test(each));
    if (!comment) return [];
    const own = /^\s*(#|\/[/*])/.test(each) && !comment.isOfFile ? [each, all[at + 1] ?? ""] : [each];
    const code = own.map((line) => line.trim()).join("\n");
    const end = comment.until && all.findIndex((line, index) => index > at && comment.until?.test(line));
    return [{ line: at + 1, code, isOfFile: comment.isOfFile, until: end === -1 ? all.length : end }];
  });
}

/** By file. One that moved is not new, and neither are any in a file that has no more of them than it had. */
export function newExclusions(files: readonly ChangedFile[], rules: CoverageRules): Map<ChangedFile, Exclusion[]> {
  const before = new Map(files.map((file) => [file, exclusionsIn(file.oldText, rules)]));
  const old = [...before.values()].flat().map(({ code }) => code);
  return new Map(
    files.flatMap((file) => {
      const all = exclusionsIn(file.newText, rules);
      const fresh = all.filter(({ code }) => !(old.includes(code) && old.splice(old.indexOf(code), 1)));
      const isMore = all.length > (before.get(file)?.length ?? 0) || fresh.some(({ isOfFile }) => isOfFile);
      return fresh.length > 0 && isMore ? [[file, fresh] as const] : [];
    }),
  );
}

/** The text with those comments made harmless. */
export function withoutExclusions(text: string, some: readonly Exclusion[], { comments }: CoverageRules): string {
  const all = lines(text);
  for (const { line } of some)
    all[line - 1] = comments.reduce((rest, { pattern }) => rest.replace(pattern, "counted"), all[line - 1] ?? "");
  return all.join("\n");
}

/** Whether it is for the head of a named function or type, and so leaves all of that out. */
export function isOnDefinition({ line, code }: Exclusion, tree: Code | undefined): boolean {
  const target = line + lines(code).length - 1;
  return (tree?.all() ?? []).some((node) => {
    const isNamed = node.name !== "" || node.parent?.kind === "assign";
    if (!["function", "type"].includes(node.kind) || !isNamed) return false;
    return node.line <= target && target <= Math.max(node.line, (node.part("body")?.line ?? 0) - 1);
  });
}
