// Code that only stands in for work still to do.
import { lines } from "../../core/text.js";
import type { Code } from "../../packs/code.js";

export const TODO = /\b(TODO|FIXME|XXX)\b/;
const SAYS_SO = /not.?(yet.?)?implemented|unimplemented|^todo\b/i;
/** What wraps a value that stands for success. */
const WRAPPER = /^(Ok|Some|resolve)$/;
const COLLECTION = /^(dict|list|set|tuple|Map|Set|vec|Vec|String|HashMap)$/;

export type Stub = "unfinished" | "empty" | "constant";

function unwrapped(value: Code): Code {
  if (value.kind === "unary" && value.text === "&" && value.parts[0]) return unwrapped(value.parts[0]);
  const inner = value.kind === "call" && WRAPPER.test(value.name) ? value.part("argument") : undefined;
  return inner ? unwrapped(inner) : value;
}

function isEmpty(value: Code): boolean {
  if (value.kind === "list") return value.parts.every(({ role }) => role === "type");
  const isMade = value.kind === "call" && !value.part("argument");
  return isMade
    ? [...value.names()].some((name) => COLLECTION.test(name))
    : value.kind === "string" && value.text === "";
}

/** What a function is whose only statement gives up, or returns a value that is written out. */
export function stubOf(fn: Code): Stub | undefined {
  const [only, ...more] = fn.statements;
  if (!only || more.length > 0 || only.all().some(({ kind }) => kind === "block" || kind === "branch"))
    return undefined;
  if (only.all().some(({ kind, text }) => (kind === "name" || kind === "string") && SAYS_SO.test(text)))
    return "unfinished";
  const returned = [only, ...only.parts].find(({ kind }) => kind === "return");
  const values = (returned?.partsAs("value") ?? []).map(unwrapped);
  const isWritten = (value: Code): boolean => (value.kind === "unary" ? value.parts[0] : value)?.isLiteral ?? false;
  if (values.length === 0 || !values.every((each) => isEmpty(each) || isWritten(each))) return undefined;
  return values.some(isEmpty) ? "empty" : "constant";
}

/** Whether a note of work to do is in the function, or on the line above it. */
export function hasTodo({ file: { text }, start, end }: Code): boolean {
  const above = text.lastIndexOf("\n", text.lastIndexOf("\n", start) - 1) + 1;
  return TODO.test(text.slice(above, end) + (lines(text.slice(end, end + 200))[0] ?? ""));
}
