// What in a test can make it fail.
import type { Code } from "../../packs/code.js";
import { packOf } from "../../packs/registry.js";

const ASSERTS = /assert|expect|should|snapshot|^(require|fail)$/i;
/** A test's helper may have such a name, and so may the code under test. */
const MAY_ASSERT = /^_?(check|verify|must|fail|ensure|validate|test)/i;
const ANY_FAILURE = /^((Base)?Exception|AssertionError)$/;

/** The names in `a.b(x).c(y)`, without its arguments. */
const chainOf = (call: Code): string[] =>
  call
    .all(({ role, kind }) => role !== "argument" && kind !== "function")
    .flatMap(({ kind, role, text }) => (kind === "name" && role !== "argument" ? text : []));

export const isAssertion = (node: Code, test: Code): boolean =>
  node.kind === "assert" ||
  node.kind === "throw" ||
  (node.kind === "member" && node.name === "should") ||
  (node !== test && node.kind === "call" && chainOf(node).some((name) => ASSERTS.test(name))) ||
  (node !== test && (packOf(test.file.path)?.grammar.asserts(node, test) ?? false));

/** The outermost assertions in a test, or in one `part` of it. */
export function assertionsIn(test: Code, part = test): Code[] {
  const is = (node: Code): boolean => isAssertion(node, test);
  return is(part) ? [part] : part.all((node) => !is(node)).filter(is);
}

/** An assertion with the condition under which it is reached, where it only reports. */
export function withCondition(assertion: Code): Code {
  const block = assertion.above().find(({ kind }) => kind === "block");
  return block?.parts.length === 1 && block.parent?.kind === "branch" ? block.parent : assertion;
}

/** The statements of a test, which may be a call that is handed a function. */
export const stepsOf = (test: Code): readonly Code[] =>
  (test.kind === "function" ? test : test.parts.findLast(({ kind }) => kind === "function"))?.statements ?? [];

/** `assert True`, `expect(1).toBe(1)`. */
function isIdle(assertion: Code): boolean {
  const chain = assertion.kind === "call" ? chainOf(assertion) : [];
  const [first, ...rest] = assertion.all().filter(({ isLiteral }) => isLiteral);
  const isOfLiterals = assertion.find("name").length === chain.length && chain.slice(0, 1).every(isOwnWord);
  if (!first || !isOfLiterals || assertion.kind === "throw" || /not|fail|ne$/i.test(chain.join(" "))) return false;
  const isTruth = first.text === "true" || (first.kind === "number" && Number(first.text) > 0);
  const others = rest.filter(({ kind }) => kind === first.kind || !isTruth);
  return others.length > 0 ? others.every(({ text }) => text === first.text) : isTruth;
}

const isOwnWord = (name: string): boolean => name === "self" || ASSERTS.test(name);

function swallows(attempt: Code, test: Code): boolean {
  return attempt.partsAs("handler").some((handler) => {
    const caught = handler.parts.filter(({ role }) => role === undefined).flatMap((each) => [...each.names()]);
    const isAny = caught.length === 0 || caught.some((name) => ANY_FAILURE.test(name));
    return isAny && assertionsIn(test, handler).length === 0;
  });
}

/** It is never reached, or its failure is caught and dropped. */
function isDead(node: Code, test: Code): boolean {
  const isReturn = (step: Code): boolean => step.kind === "return" || step.parts[0]?.kind === "return";
  return (
    stepsOf(test).some((step) => isReturn(step) && step.end <= node.start) ||
    node.above().some(({ role, parent }) => {
      if (role !== "body" || !parent) return false;
      const condition = parent.kind === "branch" ? parent.part("condition") : undefined;
      return parent.kind === "try"
        ? swallows(parent, test)
        : condition?.isLiteral && /^(false|0)$/.test(condition.text);
    })
  );
}

export const liveAssertionsIn = (test: Code): Code[] =>
  assertionsIn(test).filter((each) => !isIdle(each) && !isDead(each, test));

/** Whether anything but a crash can fail the test. `isHelper` says which names of other files may assert. */
export function canFail(test: Code, isHelper: (name: string) => boolean = () => false): boolean {
  const functions = (test.above().at(-1) ?? test).find("function");
  const seen = new Set([test]);
  for (const each of seen) {
    if (liveAssertionsIn(each).length > 0) return true;
    const called = each.find("call").filter((call) => call !== test && !isDead(call, each) && !isAssertion(call, each));
    if (called.some(({ name }) => MAY_ASSERT.test(name) || isHelper(name))) return true;
    const names = each.names();
    for (const fn of functions)
      if (names.has(fn.name || (fn.parent?.name ?? "")) && fn.role !== "argument") seen.add(fn);
  }
  return false;
}
