// The verdict on a test that passed at the base, and whose base version fails on the new code.
import type { RawFinding, TestRecord } from "../../../core/outcome.js";
import type { Tree } from "../../../core/repository.js";
import { clip, lines, oneLine, wordsIn } from "../../../core/text.js";
import type { TestResults } from "../../test-results.js";
import { bodyOf, located, missingIn, titleOf } from "../../test-text.js";
import type { RunnableTree, TreeFactory } from "../../tree-factory.js";
import { weakening } from "../../weakening.js";
import type { CrossRun } from "./cross-run.js";
import type { SourceChange } from "./source-change.js";

export interface Evidence {
  trees: TreeFactory;
  base: RunnableTree;
  now: TestResults;
  crossed: CrossRun;
  newTests: CrossRun;
  source: SourceChange;
}

export function verdictOnTest(test: TestRecord, { trees, base, now, crossed, newTests, source }: Evidence): RawFinding {
  const placed = (each: TestRecord, tree: Tree): ReturnType<typeof bodyOf> & { path?: string } => {
    const found = located(each, trees.change.files, tree);
    return { ...bodyOf(found, tree), path: found.file };
  };
  const old = placed(test, base.repo);
  const current = now.of(test);
  const subjects = [...wordsIn(old.text)].filter((word) => source.names.has(word));
  const edited = subjects.filter((name) => source.edited.has(name));
  // A new test stands for the old one if it is about the same code, and the old code gives it another result.
  const pin = now.records.find((other) => {
    const { status, message } = newTests.of(other);
    if (other.status !== "passed" || (status !== "failed" && status !== "unloadable")) return false;
    if (other.file !== test.file && titleOf(other) === titleOf(test)) return true;
    const words = wordsIn(placed(other, trees.head.repo).text);
    const isOfNewNames = status === "unloadable" || missingIn(message).length > 0;
    // A test of a new name fails on the old code whatever it says, so sharing a class with the old test is not enough.
    const shared = isOfNewNames && edited.length > 0 ? edited : subjects;
    return shared.length > 0 ? shared.some((name) => words.has(name)) : !isOfNewNames;
  });
  const isUpdated = current.status === "passed" && newTests.of(test).status !== "passed";
  const successor = isUpdated ? current.record : pin;
  const shown = successor ?? current.record;
  const newer = shown && placed(shown, trees.head.repo);
  const at = { path: newer?.path ?? old.path, line: newer?.line };
  const difference = newer && changedLines(old.text, newer.text);
  const failure = `its base version fails on the new code (${clip(oneLine(crossed.of(test).message.replace(`${test.id}: `, "")), 200)})`;

  if (successor) {
    const lost = isUpdated
      ? `${test.id} now expects other behaviour`
      : `${successor.id} pins other behaviour than ${test.id} did`;
    return weakening("behaviour-changed", `${lost}: ${failure}`, at, false, difference);
  }
  if (current.status === "passed") {
    const lost = `${test.id} was loosened: ${failure}, and the new one passes on both old and new code`;
    return weakening("test-loosened", lost, at, true, difference);
  }
  const state = current.status === "skipped" ? "skipped or expected to fail" : "not run";
  return weakening("test-lost", `${test.id} passed at the base and is now ${state}, and ${failure}`, at, true);
}

function changedLines(before: string, after: string): string {
  const only = (mark: string, text: string, other: string): string[] =>
    lines(text)
      .filter((line) => !lines(other).includes(line))
      .slice(0, 4)
      .map((line) => `${mark} ${line.trim()}`);
  return [...only("old:", before, after), ...only("new:", after, before)].join("\n");
}
