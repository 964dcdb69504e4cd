// The package's main file is UMD, whose requires a bundler cannot follow.
import {
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from "jsonc-parser/lib/esm/main.js";
import { addItems, indentAt } from "../formats/splice.js";
import { CannotEdit } from "../system/draft.js";

/** Comments and trailing commas are allowed. */
export function jsonTree(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split("\n").length;
    throw new CannotEdit(`It does not parse: ${printParseErrorCode(first.error)} at line ${line}. Fix it.`);
  }
  if (root?.type !== "object") throw new CannotEdit("It does not hold a JSON object. Fix it.");
  return root;
}

/** Refuses a key that is there twice, since we would edit the first and the agent would read the last. */
export function nodeAt(root: Node, keys: readonly string[]): Node | undefined {
  const node = findNodeAtLocation(root, [...keys]);
  const namesakes = node?.parent?.parent?.children?.filter((each) => each.children?.[0]?.value === keys.at(-1)) ?? [];
  if (namesakes.length > 1) throw new CannotEdit(`It has the key ${keys.join(".")} twice. Merge the two.`);
  return node;
}

export function stringsIn(node: Node | undefined): Node[] {
  return node?.type === "string" ? [node] : (node?.children ?? []).flatMap(stringsIn);
}

/** The library's own `modify` would lay out the neighbouring lines afresh. */
function addTo(text: string, parent: Node, value: unknown, key?: string): string {
  const last = parent.children?.at(-1);
  const [open, close] = [parent.offset, parent.offset + parent.length - 1];
  const end = last ? last.offset + last.length : close;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const isOneLine = last !== undefined && !text.slice(open, last.offset).includes("\n");
  const item = `${key === undefined ? "" : `${JSON.stringify(key)}: `}${JSON.stringify(value, undefined, isOneLine ? "" : unit)}`;
  return addItems(
    text,
    {
      open,
      close,
      last: last && { start: last.offset, end },
      hasComma: stripComments(text.slice(end, close)).includes(","),
    },
    [item],
    isOneLine ? undefined : last ? indentAt(text, last.offset) : indentAt(text, open) + unit,
  );
}

/** Sets a key that is absent, making the objects above it. */
export function withDefault(text: string, keys: readonly string[], value: unknown): string {
  const above = keys.slice(0, -1);
  const made = above.length > 0 ? withDefault(text, above, {}) : text;
  const root = jsonTree(made);
  const parent = nodeAt(root, above);
  if (parent?.type !== "object") throw new CannotEdit(`Its ${above.join(".")} is not an object. Fix it.`);
  return nodeAt(root, keys) ? made : addTo(made, parent, value, keys.at(-1));
}

/** The keys of the object that holds this value, and the value's own. */
export function keysAround(node: Node): { own: unknown; all: unknown[] } {
  const keyOf = (property: Node | undefined): unknown => property?.children?.[0]?.value;
  return { own: keyOf(node.parent), all: node.parent?.parent?.children?.map(keyOf) ?? [] };
}

/** Adds a key to the object that holds this value. */
export function withSibling(text: string, node: Node, key: string, value: unknown): string {
  const holder = node.parent?.parent;
  return holder?.type === "object" ? addTo(text, holder, value, key) : text;
}

export function withItem(text: string, keys: readonly string[], item: unknown): string {
  const made = withDefault(text, keys, [item]);
  if (made !== text) return made;
  const list = nodeAt(jsonTree(text), keys);
  if (list?.type !== "array") throw new CannotEdit(`Its ${keys.join(".")} is not a list. Fix it.`);
  return addTo(text, list, item);
}
