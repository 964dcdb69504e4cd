// A test that gains an assertion about new work fails on the old code, whatever became of the assertions that it had.
import type { TestRecord } from "../../../core/outcome.js";
import type { Code } from "../../../packs/code.js";
import { type Edit, edited, replace } from "../../../packs/syntax.js";
import type { Comparison } from "./comparison.js";
import { CrossRun } from "./cross-run.js";
import { renaming, reversed } from "./renames.js";
import { editedTests, headTests, laidOver } from "./test-trees.js";

/** The new tests on the old code, under the old names, with `edits` made to them. */
export async function onOldCode(
  { trees, wanted, code, source, now }: Comparison,
  label: string,
  editsOf: (root: Code) => Edit[] = () => [],
): Promise<CrossRun> {
  const back = reversed(source.renames);
  const extra = editedTests(trees.change.files, code.parsed, "new", (root) => [
    ...editsOf(root),
    ...renaming(root, back),
  ]);
  const run = await CrossRun.run(trees, wanted, label, headTests, extra);
  await run.prune(now.records, source.added);
  return run;
}

/** Those of the tests that keep their inputs and, without their additions, pass on both the old and the new code. */
export async function paddedAmong(tests: readonly TestRecord[], of: Comparison): Promise<Set<TestRecord>> {
  const suspects = tests.filter((test) => {
    const edit = of.editOf(test);
    return edit !== undefined && !edit.dropsInput && edit.additions.length > 0;
  });
  if (suspects.length === 0) return new Set();
  const additions = [...new Set(suspects.flatMap((test) => of.editOf(test)?.additions ?? []))];
  const editsIn = (path: string): Edit[] =>
    additions.filter(({ file }) => file.path === path).map((step) => replace(step, step.written.replace(/[^\n]/g, "")));

  const older = await onOldCode(of, "the edited assertions alone, on the old code", ({ file }) => editsIn(file.path));
  const left = suspects.filter((test) => older.of(test).status === "passed");
  if (left.length === 0) return new Set();
  const texts = new Map(additions.map(({ file }) => [file.path, file.text]));
  const extra = [...texts].map(([path, text]) => laidOver(path, edited(text, editsIn(path))));
  const newer = await CrossRun.run(of.trees, of.wanted, "the edited assertions alone", () => "new", extra);
  return new Set(left.filter((test) => newer.of(test).status === "passed"));
}
