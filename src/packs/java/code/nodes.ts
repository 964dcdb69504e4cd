// What the readers of Java's and Kotlin's trees share.
import { words } from "../../../core/patterns.js";
import type { Kind, Parsed, Role } from "../../code.js";
import type { Span } from "../../syntax.js";

export const kindsOf = (types: Partial<Record<Kind, string>>): Map<string, Kind> =>
  new Map(Object.entries(types).flatMap(([kind, all]) => words(all).map((type) => [type, kind as Kind])));

export const made = (kind: Kind, { start, end }: Span, parts: Parsed[], text?: string): Parsed => ({
  kind,
  start,
  end,
  parts,
  text,
});

export const as = (role: Role | undefined, all: Parsed[]): Parsed[] => all.map((each) => ({ ...each, role }));

/** A body that is one statement, as a block. */
export const asBlock = (all: Parsed[]): Parsed[] =>
  all.map((each) => (each.kind === "block" ? each : made("block", each, [{ ...each, role: undefined }])));

/** The block that stands for a function's single expression has this text. */
export const EXPRESSION = "=";

export const asResult = (all: Parsed[]): Parsed[] =>
  all.map((each) =>
    each.kind === "block" ? each : made("block", each, [made("return", each, as("value", [each]))], EXPRESSION),
  );

/** What stands between the operands, or beside the only one. */
export function operatorOf(node: Span, [first, second]: readonly Span[], text: string): string {
  if (first && second) return text.slice(first.end, second.start).trim().slice(0, 20);
  return (text.slice(node.start, first?.start) + text.slice(first?.end ?? node.end, node.end)).trim().slice(0, 20);
}

export const stringIn = (node: Span, text: string): Parsed =>
  made("string", node, [], text.slice(node.start, node.end).replace(/^("""|["'])|("""|["'])$/g, ""));

/**
 * A handler with no plain part is taken to catch a failed assertion. Here that is an Error, which `catch (Exception e)`
 * lets through, so such a handler keeps its variable as one.
 */
export const caughtBy = (variable: Parsed[], types: Parsed[], text: string): Parsed[] => [
  ...as(
    types.some(({ start, end }) => /\b(Throwable|(Assertion\w*)?Error)\b/.test(text.slice(start, end)))
      ? "parameter"
      : undefined,
    variable,
  ),
  ...as("type", types),
];
