import { parse, type ParserPlugin } from "@babel/parser";
import type { SourceText, Span } from "../syntax.js";

/** One walk serves every kind of node, so their fields are left untyped. */
export interface Node extends Span {
  type: string;
  [field: string]: unknown;
}

export const LAYOUT = /^(start|end|loc|range|extra|errors|interpreter|shorthand|\w*[cC]omments)$/;

export const isNode = (value: unknown): value is Node => typeof value === "object" && value !== null && "type" in value;
export const nodesIn = (value: unknown): Node[] => [value].flat().filter(isNode);
export const child = (node: Node | undefined, field: string): Node | undefined => nodesIn(node?.[field])[0];
export const children = (node: Node): Node[] =>
  Object.entries(node).flatMap(([field, value]) => (LAYOUT.test(field) ? [] : nodesIn(value)));

export function parsed({ path, text }: SourceText): Node | undefined {
  const dialects: ParserPlugin[][] = /\.[cm]?tsx?$/.test(path)
    ? [path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"]]
    : [["jsx"], ["jsx", "flow"]];
  for (const plugins of dialects) {
    try {
      return parse(text, {
        sourceType: "unambiguous",
        plugins: [...plugins, "decorators-legacy", "decoratorAutoAccessors"],
        errorRecovery: true,
        attachComment: false,
        createParenthesizedExpressions: true,
      }).program as unknown as Node;
    } catch {
      // The next dialect may fit.
    }
  }
  return undefined;
}
