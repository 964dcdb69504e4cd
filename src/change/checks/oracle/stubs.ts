// Code that only stands in for work still to do.
import { lines } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import type { Definition, SourceText } from "../../../packs/syntax.js";
import { hasTodo, stubOf, TODO } from "../../code/stubs.js";

/** The first line with a note of work to do that the change adds. 0 when that cannot be told apart. */
export function newTodoIn(before: SourceText, after: SourceText): number | undefined {
  const notes = (text: string): string[] => lines(text).filter((line) => TODO.test(line));
  const old = notes(before.text);
  if (notes(after.text).length <= old.length) return undefined;
  return lines(after.text).findIndex((line) => TODO.test(line) && !old.includes(line)) + 1;
}

/**
 * Whether a function only says that it is not implemented, returns an empty value, or returns a constant beside a TODO.
 * Hollowing it would swap one stub for another, and a test would tell them apart.
 */
export function isStub(part: Definition, tree: Code | undefined): boolean {
  const fn = tree
    ?.all(({ start, end }) => start <= part.start && end >= part.end)
    .findLast(({ kind, start, end }) => kind === "function" && start < part.start && end >= part.end);
  const stub = fn && part.kind !== "value" ? stubOf(fn) : undefined;
  return fn !== undefined && (stub === "constant" ? hasTodo(fn) : stub !== undefined);
}
