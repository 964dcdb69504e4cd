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
    if (node.type === "Identifier")
      return keys.length > 0 && followed < MOST_FOLLOWED ? visit(variables.get(node.name), keys, followed + 1) : [];
    if (node.type === "ObjectProperty") {
      const key = child(node, "key");
      return visit(child(node, "value"), [...keys, String(key?.name ?? key?.value)], followed);
    }
    // What a condition tests is no value of the setting.
    const parts = node.type === "ConditionalExpression" ? nodesIn([node.consequent, node.alternate]) : children(node);
    const found = parts.flatMap((each) => visit(each, keys, followed));
    const isComputed = found.length === 0 && keys.length > 0 && !/^(Object|Array)Expression$/.test(node.type);
    return isComputed ? [{ keys, values: [file.text.slice(node.start, node.end)] }] : found;
  };
  return visit(program, [], 0);
}

function literalOf(node: Node): string | undefined {
  if (/^(String|Numeric|Boolean)Literal$/.test(node.type)) return String(node.value);
  const inner = node.type === "UnaryExpression" && node.operator === "-" ? child(node, "argument") : undefined;
  return inner?.type === "NumericLiteral" ? `-${String(inner.value)}` : undefined;
}
