// Code asks whether it is under test by looking for a word in its surroundings. With another word, it finds nothing.
import type { Code } from "../code.js";
import { type Edit, replace } from "../syntax.js";

export interface Tell {
  /** A name through which the surroundings are read: the environment, the arguments, the stack. */
  source: RegExp;
  /** A string or a name that is only found there under test. */
  sign: RegExp;
}

const NOTHING = "NO_TEST_RUNNER";

/** The names in the node's own statement, or in its condition, and in the values of the variables there. */
function namesAround(node: Code): string[] {
  const line = [node, ...node.above()];
  const whole = line.find(({ role, parent }) => role === "condition" || parent?.kind === "block") ?? node;
  const own = whole.all(({ kind }) => kind !== "block").flatMap(({ kind, text }) => (kind === "name" ? text : []));
  const scope = line.find(({ kind }) => kind === "function") ?? line.at(-1) ?? node;
  const values = scope.find("assign").filter(({ name }) => own.includes(name));
  const loops = line.filter((each) => each.kind === "other" && each.part("body"));
  const heads = loops.flatMap(({ parts }) => parts.filter(({ role }) => role !== "body"));
  return [...own, ...[...values, ...heads].flatMap((each) => [...each.names()])];
}

export function withoutTell(node: Code, tells: readonly Tell[]): Edit | undefined {
  const isName = node.kind === "name" && node.parent?.kind === "member" && node.role === "name";
  const own = node.kind === "string" || isName ? tells.filter(({ sign }) => sign.test(node.text)) : [];
  if (own.length === 0 || node.parent?.role === "target" || node.parent?.role === "callee") return undefined;
  const names = namesAround(node);
  if (!own.some(({ source }) => names.some((name) => source.test(name)))) return undefined;
  return replace(node, node.written.replace(node.text, NOTHING));
}
