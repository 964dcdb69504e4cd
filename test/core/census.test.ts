import { expect, it } from "vitest";
import { mergedLedger } from "../../src/core/census-verdict.js";
import { type FileGroup, reconciled } from "../../src/core/census.js";

const group = (fate: FileGroup["fate"], reason: string, ...paths: string[]): FileGroup => ({ fate, reason, paths });

it("gives a file one fate, and keeps each tool that examined it", () => {
  const groups = [
    group("missed", "glob", "a", "b", "c"),
    group("left-out", "tag", "b", "a"),
    group("examined", "one", "a"),
    group("examined", "two", "a", "a"),
  ];
  expect(reconciled(groups)).toEqual([
    group("examined", "one", "a"),
    group("examined", "two", "a"),
    group("left-out", "tag", "b"),
    group("missed", "glob", "c"),
  ]);
});

it("merges shards to the same ledger in any order", () => {
  const parts = [
    { tests: [group("unaccounted", "none", "a", "b")] },
    { tests: [group("examined", "one", "a")], lint: [group("examined", "two", "c")] },
  ];
  expect(mergedLedger(parts)).toEqual(mergedLedger(parts.toReversed()));
  expect(mergedLedger(parts).tests).toEqual([group("examined", "one", "a"), group("unaccounted", "none", "b")]);
});
