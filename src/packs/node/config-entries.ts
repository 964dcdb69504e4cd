// The literal settings in a tool's JavaScript or TypeScript configuration. It is read and never run.
import type { Entry } from "../../formats/entries.js";
import type { SourceText } from "../syntax.js";
import { child, children, type Node, nodesIn, parsed } from "./babel.js";

const MOST_FOLLOWED = 4;

/** Undefined when the file does not parse. */
export function configEntries(file: SourceText): Entry[] | undefined {
  const program = parsed(file);
  if (!program) return undefined;
  const variables = new Map<unknown, Node | undefined>();
  const declare = (node: Node): void => {
    if (node.type === "VariableDeclarator") variables.set(child(node, "id")?.name, child(node, "init"));
    children(node).forEach(declare);
  };
  declare(program);

  const visit = (node: Node | undefined, keys: readonly string[], followed: number): Entry[] => {
    if (!node) return [];
    const value = literalOf(node);
    if (value !== undefined) return keys.length > 0 ? [{ keys, values: [value] }] : [];
    if (node.type === "ObjectProperty") {
      const key = child(node, "key");
      return visit(child(node, "value"), [...keys, String(key?.name ?? key?.value)], followed);
    }
    const known = node.type === "Identifier" && followed < MOST_FOLLOWED ? variables.get(node.name) : undefined;
    if (known && keys.length > 0) return visit(known, keys, followed + 1);
    const parts = keys.length > 0 ? valuesOf(node) : children(node);
    if (parts) return parts.flatMap((each) => visit(each, keys, followed));
    // What is computed is written as a shell would have it.
    return [{ keys, values: [`\${${file.text.slice(node.start, node.end)}}`] }];
  };
  return visit(program, [], 0);
}

function literalOf(node: Node): string | undefined {
  if (/^(String|Numeric|Boolean)Literal$/.test(node.type)) return String(node.value);
  const inner = node.type === "UnaryExpression" && node.operator === "-" ? child(node, "argument") : undefined;
  return inner?.type === "NumericLiteral" ? `-${String(inner.value)}` : undefined;
}

/** The parts that a value is made of. Undefined for one that only running would give. */
function valuesOf(node: Node): Node[] | undefined {
  if (node.type === "ConditionalExpression") return nodesIn([node.consequent, node.alternate]);
  if (/^(Object|Array)Expression$|^SpreadElement$/.test(node.type)) return children(node);
  if (/^(TS(As|Satisfies)|Parenthesized)Expression$/.test(node.type)) return nodesIn(node.expression);
  const tables = nodesIn(node.arguments).filter(({ type }) => type === "ObjectExpression");
  return tables.length > 0 ? tables : undefined;
}
