// Comments are not in a syntax tree, but the tree tells them from strings that look the same.
import { oneLine } from "../../core/text.js";
import type { Code } from "../code.js";
import type { Escape } from "../escapes.js";

/** The pattern is global, and its first group is the escape's name. A comment on a line of its own is for the next. */
export function escapingComments(tree: Code, pattern: RegExp): Escape[] {
  const { text } = tree.file;
  const matches = [...text.matchAll(pattern)];
  const nodes = matches.length > 0 ? tree.all().slice(1) : [];
  const endOfLine = (from: number): number => (text.includes("\n", from) ? text.indexOf("\n", from) : text.length);
  return matches.flatMap(({ index, 1: name = "" }) => {
    const [start, end] = [text.lastIndexOf("\n", index) + 1, endOfLine(index)];
    const isAlone = /^\s*\{?$/.test(text.slice(start, index));
    const isInString = nodes.some((each) => each.kind === "string" && each.start <= index && index < each.end);
    // A docstring is not in the tree either, and has no code before it on its lines.
    const followsCode = nodes.some((each) => [each.start, each.end].some((at) => start <= at && at <= index));
    if (isInString || !(isAlone || followsCode)) return [];
    const span = { start, end: isAlone ? endOfLine(end + 1) : end };
    return { ...span, name: oneLine(name), identity: oneLine(text.slice(span.start, span.end)) };
  });
}
