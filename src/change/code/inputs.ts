// What a test gives the code, as far as its literals tell.
import type { Code } from "../../packs/code.js";
import { isAssertion } from "./assertions.js";

/** A call with the literals that it is given. A row of a table has no callee, and holds the expectation too. */
export interface Input {
  callee?: string;
  values: string[];
}

export const keyOfInput = ({ callee, values }: Input): string => JSON.stringify([callee, values]);

export function valueOf(node: Code): string | undefined {
  if (node.kind === "list" && node.parts.length === 0) return "[]";
  if (!node.isLiteral) return undefined;
  const isNegated = node.parent?.kind === "unary" && node.parent.text === "-";
  return node.kind === "string" ? JSON.stringify(node.text) : `${isNegated ? "-" : ""}${node.text}`;
}

/** A function among the arguments is code of its own. */
export const valuesIn = (node: Code): string[] =>
  node.kind === "function" ? [] : node.all(({ kind }) => kind !== "function").flatMap((each) => valueOf(each) ?? []);

export const isConstant = (value: string): boolean => ["true", "false", "null"].includes(value);

/** The calls in a test, or in one `part` of it, that are no assertions. A variable stands for the literals that it holds. */
export function callsIn(test: Code, part = test): Input[] {
  const held = new Map<string, string[]>();
  for (const each of test.find("assign")) {
    const value = each.part("value");
    if (value && value.kind !== "call" && each.parent?.kind !== "list") held.set(each.name, valuesIn(value));
  }
  const given = (argument: Code): string[] =>
    (argument.kind === "name" ? held.get(argument.text) : undefined) ?? valuesIn(argument);
  const isOfTable = (call: Code): boolean =>
    [call, ...call.above()].some(
      (each) => each.parent === test && (each.kind === "decorator" || each.role === "callee"),
    );
  return part
    .find("call")
    .filter((call) => call !== test && !isAssertion(call, test) && !isOfTable(call))
    .map((call) => ({ callee: call.name, values: call.partsAs("argument").flatMap(given) }));
}

/** The rows of its tables, and the arguments of helpers that take a case and assert. */
export function rowsIn(node: Code, test = node): Input[] {
  const isRow = (each: Code): boolean =>
    each.kind === "call"
      ? each.parent?.kind === "decorator" || (isAssertion(each, test) && each.find("call").length === 1)
      : each.kind === "list" && each.parent?.kind === "list";
  const rows = node.all().flatMap((each) => {
    if (!isRow(each) || each.all().some((inner) => inner !== each && inner.kind === "list" && isTable(inner)))
      return [];
    const values = valuesIn(each);
    return values.length > 1 ? { values } : [];
  });
  const cases = node
    .find("list")
    .filter((list) => !isRow(list) && list.parts.every((each) => valuesIn(each).length === 1));
  return [...rows, ...cases.flatMap(({ parts }) => parts.map((each) => ({ values: valuesIn(each) })))];
}

const isTable = (list: Code): boolean => list.role === "argument" && list.parts.some(({ kind }) => kind === "list");
