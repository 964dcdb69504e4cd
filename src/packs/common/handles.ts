// Some runners give a test an object through which it fails.
import type { Code } from "../code.js";

/** Whether the call is a method of one of the test's parameters, other than the `idle` ones, or is handed one. */
export function usesHandle(call: Code, test: Code, idle: RegExp): boolean {
  if (call.kind !== "call" || idle.test(call.name)) return false;
  const own = call.above().filter((each) => each.kind === "function" && each.start >= test.start);
  const handles = own.flatMap((fn) => (fn === test || fn.parent === test ? (fn.part("parameter")?.name ?? []) : []));
  const callee = call.part("callee");
  return [callee, callee?.part("object"), ...call.partsAs("argument")].some(
    (each) => each?.kind === "name" && handles.includes(each.text),
  );
}
