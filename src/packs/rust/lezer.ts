import type { parser } from "@lezer/rust";

export type Node = ReturnType<typeof parser.parse>["topNode"];

/** An attribute under which an item is only compiled for tests. */
export const IS_TEST = /^#\[\s*(cfg\s*\(\s*(all\s*\(\s*)?test\b|(\w+::)*(test|rstest|test_case|bench)\b)/;

export function children(node: Node): Node[] {
  const all: Node[] = [];
  for (let each = node.firstChild; each; each = each.nextSibling) all.push(each);
  return all;
}
