// What a reviewer is shown of a test, before and after.
import type { ChangedFile } from "../../../core/changed-file.js";
import { nameOf } from "../../../core/paths.js";
import { lines } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import { isSource } from "../../../projects/roles.js";
import type { Shortcut } from "../../shortcut.js";
import type { Result } from "../../test-results.js";
import { isTestSide } from "../../test-side.js";
import { configures } from "../../tool-settings.js";

function differing(before: string, after: string): { old: string; new: string } {
  const only = (text: string, other: string): string => {
    const kept = new Set(lines(other).map((line) => line.trim()));
    return lines(text)
      .filter((line) => !kept.has(line.trim()))
      .join("\n");
  };
  return { old: only(before, after), new: only(after, before) };
}

/** How many of the old side's lines come before the one that failed, if that is among the test's own. */
function linesBefore(old: Code | undefined, now: Code | undefined, at: Result["at"]): number | undefined {
  if (!old || at?.line === undefined || at.path !== old.file.path) return undefined;
  const [all, index] = [lines(old.written), at.line - old.line];
  if (index < 0 || index >= all.length) return undefined;
  const before = differing(all.slice(0, index).join("\n"), now?.written ?? "").old;
  return lines(before).filter((line) => line.trim()).length;
}

/** The lines that differ. Where the test's own do not, they are those of its snapshot, or else of its file. */
export function sidesOf(
  old: Code | undefined,
  now: Code | undefined,
  files: readonly ChangedFile[],
  failedAt?: Result["at"],
): Pick<Shortcut, "old" | "new" | "focus"> {
  const own = differing(old?.written ?? "", now?.written ?? "");
  const path = (old ?? now)?.file.path ?? "";
  if (own.old || own.new || path === "") return { ...own, focus: linesBefore(old, now, failedAt) };
  const data = files.filter((file) => isTestSide(file.path) && !isSource(file.path) && !configures(file, "tests"));
  const stem = nameOf(path).replace(/\..*/, "");
  const file = data.find((each) => each.path.includes(stem)) ?? files.find((each) => each.path === path) ?? data[0];
  return file ? differing(file.oldText, file.newText) : own;
}
