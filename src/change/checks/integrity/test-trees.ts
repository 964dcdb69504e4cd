// Which side of each file a tree takes, to run one side's tests on the other's code.
import type { ChangedFile } from "../../../core/changed-file.js";
import type { Code } from "../../../packs/code.js";
import { packOf } from "../../../packs/registry.js";
import { type Edit, edited } from "../../../packs/syntax.js";
import { isLock, isManifest, isSource } from "../../../projects/roles.js";
import type { SideChooser } from "../../layout.js";
import { newSide, oldSide, type ParsedFiles } from "../../parsed.js";
import { isOfTests } from "../../test-side.js";
import { hasSectionFor, withOldSections } from "../../tool-settings.js";

export const isRunnerSide = (file: ChangedFile): boolean => isOfTests(file) || hasSectionFor(file, "tests");
export const isOfPackages = (file: ChangedFile): boolean => isManifest(file.path) || isLock(file.path);

const withInlineTests = (file: ChangedFile, side: "old" | "new"): string | undefined =>
  packOf(file.path)?.tests.inline?.withTestsOf(file, side);

export const baseTests: SideChooser = (file) => {
  if (isRunnerSide(file)) return "old";
  const text = file.before && (withOldSections(file, "tests") ?? withInlineTests(file, "old"));
  return text ? { text } : "new";
};

export const headTests: SideChooser = (file) => {
  if (isRunnerSide(file) || isOfPackages(file)) return "new";
  const text = withInlineTests(file, "new");
  return text ? { text } : "old";
};

/** A new file of any name, or a dependency that went, can also keep a test from running. */
export const isSurrounding = (file: ChangedFile): boolean =>
  isOfPackages(file) || (file.before === undefined && !isSource(file.path));

export const laidOver = (path: string, newText: string): ChangedFile => ({ path, after: path, oldText: "", newText });

/** The files to lay over a tree with one `side`'s tests, so that those tests have the edits. */
export function editedTests(
  files: readonly ChangedFile[],
  parsed: ParsedFiles,
  side: "old" | "new",
  editsOf: (root: Code) => Edit[],
): ChangedFile[] {
  return files.flatMap((file) => {
    const root = parsed.of(side === "old" ? oldSide(file) : newSide(file));
    const edits = root && (isRunnerSide(file) || packOf(file.path)?.tests.inline) ? editsOf(root) : [];
    if (!root || edits.length === 0) return [];
    const text = edited(root.file.text, edits);
    if (isRunnerSide(file)) return laidOver(root.file.path, text);
    const [mixed, code] =
      side === "old"
        ? [withInlineTests({ ...file, oldText: text }, side), file.newText]
        : [withInlineTests({ ...file, newText: text }, side), file.oldText];
    return file.before === file.after ? laidOver(file.path, mixed ?? code) : [];
  });
}
