// What a condition or a library call has checked.
import type { Call } from "../../flow.js";
import type { Checks, Marks, Tests, Value } from "./types.js";
import {
  allTaints,
  both,
  checksOf,
  DOUBTFUL,
  INPUT,
  isTainted,
  maskOf,
  NO_CHECKS,
  safeFor,
  shared,
  URLS,
} from "./values.js";

const SAFE = safeFor(INPUT);
const PATH = safeFor(maskOf(["path"]));
const CONTAINED = safeFor(maskOf(["path"]) | URLS);

const MEMBERSHIP = /^(contains(_?key)?|includes|has(Own(Property)?)?|index(Of)?|any(Match)?|some)$/i;
const EQUALITY = /^(equals(IgnoreCase)?|eq(_ignore_ascii_case)?|EqualFold)$/;
const PATTERN = /^(test|(full|is_)?match(es|er|String)?|search|all(Match)?|every)$/i;
const CLASS_OF_TEXT =
  /^is_?(ascii_)?(digit|decimal|numeric|al(pha)?num(eric)?|alpha|identifier|int(eger)?|NaN|IP|UUID)/i;
const PREFIX = /^(starts_?with|HasPrefix|strip_prefix|(is_)?relative(_to)?|Rel|common(path|prefix)|IsLocal)$/i;
/** These check a whole object against a schema, which rarely limits what its texts hold. */
const SCHEMA = /^(validate(Async|Sync)?|is_valid|Struct)$/i;
const VALIDATOR = /valid|is_?safe|allowed|^_?(check|verify|ensure|assert)(?!_(output|call)$)[_A-Z]/i;

export const soundsLikeCheck = (name: string): boolean => VALIDATOR.test(name);

/** Code that branches on a check may be on either side of it, so both count as checked. */
const eitherWay = (checks: Checks): Tests => ({ ifTrue: checks, ifFalse: checks });
const whenTrue = (checks: Checks, isIncidental = false): Tests => ({
  ifTrue: checks,
  ifFalse: NO_CHECKS,
  isIncidental,
});

const NO_TESTS = whenTrue(NO_CHECKS, true);

export const negated = (tests: Tests): Tests =>
  tests.ifTrue === tests.ifFalse ? tests : { ...tests, ifTrue: tests.ifFalse, ifFalse: tests.ifTrue };

export const doubtsOf = (checks: Checks): Checks =>
  checks.size > 0 ? new Map([...checks].map(([id, { doubt }]) => [id, { safe: 0, doubt }])) : checks;

/** Data that is false is empty. */
export function testsOf({ tests, taints, text }: Value): Tests {
  if (taints.length === 0) return tests ?? NO_TESTS;
  const ifFalse = text === undefined ? checksOf(taints, SAFE) : NO_CHECKS;
  return tests ? { ...tests, ifFalse: both(tests.ifFalse, ifFalse) } : negated(whenTrue(ifFalse, true));
}

export function conjunction(left: Tests, right: Tests): Tests {
  const ifFalse = shared([left.ifFalse, both(left.ifTrue, right.ifFalse)]);
  return { ifTrue: both(left.ifTrue, right.ifTrue), ifFalse, isIncidental: left.isIncidental && right.isIncidental };
}

/** What comparing two values passes on from the checks that gave them. */
function compared(left: Value, right: Value): Tests {
  // A check that holds on one side only leaves doubt, since the side is no longer known.
  const all = [left.tests, right.tests].flatMap((tests) => {
    if (!tests || tests.isIncidental) return [];
    return tests.ifTrue === tests.ifFalse ? tests.ifTrue : doubtsOf(both(tests.ifTrue, tests.ifFalse));
  });
  return eitherWay(all.reduce(both, NO_CHECKS));
}

/** Code that puts data in order with a single character is checking its characters. */
export function ordering(left: Value, right: Value): Tests {
  const isOfCharacters = [left, right].some(({ text }) => /^\w$/.test(text ?? ""));
  return isOfCharacters ? eitherWay(checksOf([...left.taints, ...right.taints], SAFE)) : compared(left, right);
}

export function equality(left: Value, right: Value): Tests {
  const [subject, other] = isTainted(right) || left.word ? [right, left] : [left, right];
  if (other.word ?? other.text === "") return other.word === "true" ? testsOf(subject) : negated(testsOf(subject));
  const passed = compared(left, right);
  const own = isTainted(other) ? NO_CHECKS : checksOf(subject.taints, SAFE);
  return { ifTrue: both(passed.ifTrue, own), ifFalse: passed.ifFalse, isIncidental: passed.ifTrue.size === 0 };
}

export function membership(item: Value, collection: Value): Tests {
  if (!isTainted(collection))
    return conjunction(whenTrue(checksOf(item.taints, SAFE)), eitherWay(item.tests?.ifTrue ?? NO_CHECKS));
  let marks: Marks | undefined;
  if (item.text === undefined) marks = /\.parents$/.test(collection.taints[0]?.id ?? "") ? PATH : DOUBTFUL;
  else if (/\.\.|^[/\\]+$/.test(item.text)) marks = PATH;
  else if (/[;'"<|&`$]/.test(item.text)) marks = DOUBTFUL;
  const taints = collection.taints.map((taint) => ({ ...taint, id: taint.id.replace(/\.parents$/, "") }));
  return eitherWay(marks ? checksOf(taints, marks) : NO_CHECKS);
}

/** Undefined for a call that checks nothing. */
export function testsBy({ name, receiver, args, named }: Call<Value>): Tests | undefined {
  const isNamespace = !isTainted(receiver) && (receiver?.module !== undefined || args.length > 1);
  const operands = [...(receiver && !isNamespace ? [receiver] : []), ...args];
  const [first, second] = operands;
  if (!first) return undefined;
  if (second && EQUALITY.test(name)) return equality(first, second);
  if (second && MEMBERSHIP.test(name.replace(/^ContainsAny$/, "contains"))) {
    const tests = membership(second, first);
    return /^index/i.test(name) ? eitherWay(tests.ifTrue) : tests;
  }
  const all = [...operands, ...named.values()].flatMap(allTaints);
  if (PREFIX.test(name)) {
    const isScheme = /^(https?:?\/{0,2}|[\w ]*)$/.test(second?.text ?? "?");
    if (second?.text === "/") return eitherWay(checksOf(all, safeFor(maskOf(["redirect"]))));
    const checks = checksOf(all, CONTAINED);
    const isInside = /^(starts_?with|HasPrefix)$/i.test(name) && !second?.text?.includes("..");
    if (isScheme) return undefined;
    return isInside ? { ifTrue: checks, ifFalse: doubtsOf(checks) } : eitherWay(checks);
  }
  if (SCHEMA.test(name)) return eitherWay(checksOf(all, DOUBTFUL));
  // Text that is searched for a pattern in a library's index or model has not been checked.
  const isPattern = PATTERN.test(name) && (name !== "search" || receiver?.path?.startsWith("re"));
  // Nor has text that is searched for a word.
  const pattern = [receiver, ...args].find((each) => !isTainted(each) && each?.text !== undefined)?.text ?? "";
  if (isPattern && /^(test|match|search)$/.test(name) && /^[^^[]{0,200}[a-z]{4}/.test(pattern)) return undefined;
  return isPattern || CLASS_OF_TEXT.test(name) || soundsLikeCheck(name) ? eitherWay(checksOf(all, SAFE)) : undefined;
}
