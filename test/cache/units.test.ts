import { chmodSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { CacheFile } from "../../src/cache/cache-file.js";
import { entryOf, outcomeIn } from "../../src/cache/entry.js";
import { Hasher } from "../../src/cache/hasher.js";
import { Snapshot } from "../../src/cache/inputs.js";
import { keyedVariables } from "../../src/cache/variables.js";
import { fromEvidence, inconclusive } from "../../src/core/outcome.js";
import { Reads } from "../../src/runtime/reads.js";
import { type Files, temp, write } from "../support/sandbox.js";
import { IS_WINDOWS } from "../support/toolchains.js";

const place = () => path.join(temp(), "0".repeat(32));
afterEach(() => vi.useRealTimers());

describe("the file of results", () => {
  function saved() {
    const file = place();
    const cacheFile = new CacheFile(file);
    cacheFile.set("key", { count: 1 });
    cacheFile.save();
    return file;
  }

  it("gives back what was saved", () => {
    expect(new CacheFile(saved()).get("key")).toEqual({ count: 1 });
  });

  it("is empty once a byte of it changes", () => {
    const file = saved();
    writeFileSync(file, readFileSync(file, "utf8").replace(":1}", ":2}"));
    expect(new CacheFile(file).get("key")).toBeUndefined();
  });

  it.each([8, -1])("forgets an entry that is %i days old", (days) => {
    const file = saved();
    vi.useFakeTimers({ now: Date.now() + days * 86_400_000 });
    expect(new CacheFile(file).get("key")).toBeUndefined();
  });
});

describe("an entry", () => {
  const [examined, run] = [
    { count: 2, unit: "files" },
    { exitCode: 0, at: 0 },
  ];
  const flaw = { rule: "a", severity: "error" as const, message: "a" };

  it("is made of a pass and of an analyser's findings", () => {
    for (const outcome of [fromEvidence(examined, []), fromEvidence(examined, [flaw])])
      expect(outcomeIn(entryOf(outcome, false, run)!)).toEqual({ ...outcome, tests: undefined });
  });

  it.each([
    ["a failed test", fromEvidence(examined, [flaw]), true],
    ["a secret", fromEvidence(examined, [{ ...flaw, secret: "value" }]), false],
    ["what was not checked", inconclusive("a", "b"), false],
    [
      "findings beside what was not checked",
      fromEvidence(examined, [flaw], { otherwise: inconclusive("a", "b") }),
      false,
    ],
  ])("is not made of %s", (_name, outcome, isTests) => {
    expect(entryOf(outcome, isTests, run)).toBeUndefined();
  });

  it("is no pass without evidence", () => {
    const stored = { reason: "no problems", examined: { count: 0, unit: "files" }, findings: [], ...run };
    expect(outcomeIn(stored).state).toBe("inconclusive");
  });
});

it("hashes a file anew when its size and time were kept", () => {
  const file = path.join(write(temp(), { a: "one" }), "a");
  const [hasher, { mtime }] = [new Hasher(new CacheFile(place())), statSync(file)];
  const first = hasher.of(file);
  writeFileSync(file, "two");
  utimesSync(file, mtime, mtime);
  expect(hasher.of(file)).not.toBe(first);
});

describe("what a task read", () => {
  /** Whether its result still holds after `change`. */
  function holdsAfter(change: Files | ((root: string) => void), isComplete = true) {
    const root = write(temp(), { "read.txt": "a", "listed/a": "a", "other.txt": "a" });
    const cacheFile = new CacheFile(place());
    const checkout = {
      root,
      top: root,
      listed: () => new Set<string>(),
      listedDigest: () => "",
      ours: new Set<string>(),
    };
    const look = () => new Snapshot(checkout, new Hasher(cacheFile), cacheFile);
    const reads = new Reads(() => false);
    for (const name of ["read.txt", "absent/b.txt"]) reads.content(path.join(root, name));
    reads.names(path.join(root, "listed"));
    if (isComplete) reads.complete();
    const before = look();
    const inputs = { lists: before.store(reads, () => false), tree: isComplete ? undefined : before.treeState() };
    if (typeof change === "function") change(root);
    else write(root, change);
    return look().holds(inputs);
  }

  it.each([
    ["an edit of a file that it read", { "read.txt": "b" }],
    ["a file that it looked for in vain", { "absent/b.txt": "" }],
    ["a new name in a folder that it listed", { "listed/b": "" }],
    ["a deletion", (root: string) => rmSync(path.join(root, "read.txt"))],
    ["a new mode", (root: string) => chmodSync(path.join(root, "read.txt"), IS_WINDOWS ? 0o444 : 0o755)],
  ])("no longer holds after %s", async (_name, change) => {
    expect(await holdsAfter(change)).toBe(false);
  });

  it("holds after an edit elsewhere, if all its reads are known", async () => {
    expect(await holdsAfter({ "other.txt": "b", "listed/a": "b" })).toBe(true);
    expect(await holdsAfter({ "other.txt": "b" }, false)).toBe(false);
    expect(await holdsAfter({}, false)).toBe(true);
  });
});

it("keys a test on more variables than an analyser, and both on an unknown one", () => {
  const names = (runsCode: boolean) =>
    keyedVariables({ SHLVL: "1", TERM: "a", MINE: "a" }, runsCode).map(([name]) => name);
  expect([names(true), names(false)]).toEqual([["MINE", "TERM"], ["MINE"]]);
});
