// What a file of the product defines.
import type { Code } from "../../packs/code.js";
import { packOf } from "../../packs/registry.js";

export interface Defined {
  name: string;
  /** With the types that hold it. */
  key: string;
  /** A function, a type or an assignment. */
  node: Code;
}

/** All of a file but what is only there for its tests. */
export function productIn(root: Code): Code[] {
  const grammar = packOf(root.file.path)?.grammar;
  const isOwn = (node: Code): boolean => !grammar?.isForTests?.(node);
  return root.all(isOwn).filter(isOwn);
}

/** A function has its own name, or that of the variable that it is given to. */
export const nameOfFunction = (fn: Code): string => fn.name || (fn.role === "value" ? (fn.parent?.name ?? "") : "");

/** A function that is called on the spot, or handed to one that is, wraps a module. */
const wrapsModule = ({ role, parent }: Code): boolean =>
  role === "callee" || (role === "argument" && parent?.part("callee")?.kind === "function");

/** The names of the types that hold the node, or that it is a method of. */
export function ownersOf(node: Code): string[] {
  const receiver = node
    .part("receiver")
    ?.all()
    .find(({ role }) => role === "type");
  return [...node.above().flatMap((each) => (each.kind === "type" ? each.name : [])), ...(receiver?.names() ?? [])];
}

/** Local variables are none of a test's business. */
export function definitionsIn(root: Code | undefined): Defined[] {
  const isShared = (node: Code): boolean =>
    node.kind === "assign" &&
    node.part("value")?.kind !== "function" &&
    node.above().every((each) => each.kind !== "function" || wrapsModule(each));
  return (root ? productIn(root) : []).flatMap((node) => {
    const name =
      node.kind === "function" ? nameOfFunction(node) : node.kind === "type" || isShared(node) ? node.name : "";
    return name ? { name, key: [...ownersOf(node), name].join("."), node } : [];
  });
}

/** Every name that is given to something, to local variables and fields too, as often as it is. */
export const namesGivenIn = (node: Code | undefined): string[] =>
  (node?.all() ?? []).flatMap((each) =>
    each.role === "target" || (each.role === "name" && each.parent?.kind !== "member") ? each.name || [] : [],
  );

/** Its names, literals and operators, in order. */
export const leavesOf = (nodes: readonly Code[]): string[] =>
  nodes.flatMap(({ kind, text }) => (kind === "other" || text === "" ? [] : text));
