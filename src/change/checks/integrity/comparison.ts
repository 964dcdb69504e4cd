// The results and the code of the tests on both sides of a change.
import type { TestRecord } from "../../../core/outcome.js";
import type { Tree } from "../../../core/repository.js";
import type { Code } from "../../../packs/code.js";
import { packOf } from "../../../packs/registry.js";
import type { TestCode } from "../../code/test-code.js";
import { TestResults } from "../../test-results.js";
import type { RunnableTree, TaskOutcome, TaskRef, TreeFactory } from "../../tree-factory.js";
import type { CrossRun } from "./cross-run.js";
import type { SourceChange } from "./source-change.js";
import { TestEdit } from "./test-edit.js";

export interface Comparison extends ReturnType<typeof readerOf> {
  trees: TreeFactory;
  wanted: (task: TaskRef) => boolean;
  base: RunnableTree;
  before: TestResults;
  now: TestResults;
  /** The base's tests on the new code. */
  crossed: CrossRun;
  code: TestCode;
  source: SourceChange;
}

/** With the tests that passed only by failing as skipped. */
export function resultsOn(
  tree: Tree,
  done: readonly TaskOutcome[],
  changed: ReadonlySet<string>,
  code: TestCode,
): TestResults {
  const plain = (test: TestRecord): TestRecord => {
    const grammar = test.status === "passed" && changed.has(test.file ?? "") ? packOf(test.file)?.grammar : undefined;
    const own = grammar?.expectsFailure && code.of(test, tree);
    return own && grammar.expectsFailure?.(own) ? { ...test, status: "skipped" } : test;
  };
  return new TestResults(
    done.map((each) => ({ ...each, outcome: { ...each.outcome, tests: each.outcome.tests?.map(plain) } })),
  );
}

function remembered<T>(find: (test: TestRecord) => T): (test: TestRecord) => T {
  const known = new Map<TestRecord, T>();
  return (test) => (known.has(test) ? known : known.set(test, find(test))).get(test) as T;
}

export function readerOf(
  { code, source, now }: { code: TestCode; source: SourceChange; now: TestResults },
  base: Tree,
  head: Tree,
): Record<"oldCode" | "newCode", (test: TestRecord) => Code | undefined> & {
  editOf(test: TestRecord): TestEdit | undefined;
} {
  const oldCode = remembered((test) => code.of(test, base));
  // The line of a test that no longer runs is another's now.
  const newCode = remembered((test) => code.of(now.of(test).record ?? { ...test, line: undefined }, head));
  const editOf = remembered((test) => {
    const [old, current] = [oldCode(test), newCode(test)];
    return old && current && new TestEdit(old, current, source);
  });
  return { oldCode, newCode, editOf };
}
