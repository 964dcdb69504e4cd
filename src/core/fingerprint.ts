import { createHash } from "node:crypto";
import type { RawFinding } from "./outcome.js";
import type { Tree } from "./repository.js";
import { lines, oneLine } from "./text.js";

export function digest(...parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

/** Returns a function that fingerprints findings in turn. Equal ones are told apart by their order. */
export function fingerprinter(): (...parts: readonly (string | undefined)[]) => string {
  const seen = new Map<string, number>();
  return (...parts) => {
    const key = digest(...parts);
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    return `${key}:${occurrence}`;
  };
}

export function byPlace(a: RawFinding, b: RawFinding): number {
  const [first, second] = [a.path ?? "", b.path ?? ""];
  return first === second ? (a.line ?? 0) - (b.line ?? 0) : first < second ? -1 : 1;
}

/** Returns a function that gives the text of a finding's line. It holds one file at a time, so ask in order. */
export function lineReader(tree: Tree): (found: RawFinding) => string | undefined {
  let held: { path?: string; lines: string[] } = { lines: [] };
  return ({ path, line }) => {
    if (path === undefined || line === undefined) return undefined;
    if (held.path !== path) held = { path, lines: lines(tree.text(path) ?? "") };
    const text = held.lines[line - 1];
    return text === undefined ? undefined : oneLine(text.slice(0, 500));
  };
}
