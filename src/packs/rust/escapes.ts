import type { Code } from "../code.js";
import { escapeAt, type TypeEscapes } from "../escapes.js";

const transmutes = (call: Code): boolean => /^(\w+::){0,3}transmute(_copy)?(::<|$)/.test(call.parts[0]?.written ?? "");

export const rustEscapes: TypeEscapes = {
  checkers: [],
  find: (tree) =>
    tree
      .find("call")
      .filter(transmutes)
      .map((call) => escapeAt(call, "transmute")),
};
