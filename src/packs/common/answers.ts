// Functions that give the same answer whatever they are asked.
import type { Code } from "../code.js";

/** The constants that a function returns, if every one of its returns gives this one. */
export function answersOf(fn: Code, constant: string): Code[] {
  const own = fn.kind === "function" ? fn.all(({ kind }) => kind !== "function") : [];
  const values = own.flatMap((each) => (each.kind === "return" ? [each.part("value")] : []));
  return values.every((each) => each?.kind === "constant" && each.text === constant) ? (values as Code[]) : [];
}
