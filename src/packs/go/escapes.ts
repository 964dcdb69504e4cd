import type { Code } from "../code.js";
import { escapeAt, type TypeEscapes } from "../escapes.js";

/** A pointer that is only handed on, as to a system call, is not read as another type. */
function isReinterpreted(call: Code): boolean {
  const into = call.role === "argument" ? call.parent?.part("callee") : undefined;
  return call.part("callee")?.written === "unsafe.Pointer" && into !== undefined && /^\(?\*/.test(into.written);
}

export const goEscapes: TypeEscapes = {
  checkers: [],
  find: (tree) =>
    tree
      .find("call")
      .filter(isReinterpreted)
      .map((call) => escapeAt(call, "unsafe.Pointer")),
};
