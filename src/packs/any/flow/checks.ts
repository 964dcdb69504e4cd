// What a condition or a library call has checked.
import { anyOf } from "../../../core/patterns.js";
import type { Call } from "../../flow.js";
import { type Anchors, limitOf } from "./patterns.js";
import type { Checks, Taint, Tests, Value } from "./types.js";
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
const PATTERN = /^(test|(full|is_)?match(es|er|String)?|search)$/i;
const CLASS_OF_TEXT = anyOf(
  [
    /^is_?(ascii_)?((hex)?digit|decimal|numeric|al(pha)?num|alpha|letter|identifier)/,
    /^is_?((safe)?int|finite|number|IP|UUID)/,
  ],
  "i",
);
const PREFIX = /^(starts_?with|HasPrefix|strip_prefix|(is_)?relative(_to)?|Rel|common(path|prefix)|IsLocal)$/i;
/** These check a whole object against a schema, which rarely limits what its texts hold. */
const SCHEMA = /^(validate(Async|Sync)?|is_valid|Struct)$/i;
const VALIDATOR = /valid|is_?safe|allowed|^_?(check|verify|ensure|assert)(?!_(output|call)$)[_A-Z]/i;
const PRESENCE = /no[tn]_?(null|none|nil|empty|blank)/i;
const OWN_SITE = /^(url_has_allowed_host_and_scheme|is_safe_url)$/;

export const soundsLikeCheck = (name: string): boolean => VALIDATOR.test(name) && !PRESENCE.test(name);

/** For a check of which it is not known which answer is the good one. */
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

/** The other side may hold a remedy that is not understood. */
const ratherTrue = (checks: Checks): Tests => ({ ifTrue: checks, ifFalse: doubtsOf(checks) });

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
  const taints = collection.taints.map((taint) => ({ ...taint, id: taint.id.replace(/\.parents$/, "") }));
  if (item.text === undefined)
    return /\.parents$/.test(collection.taints[0]?.id ?? "")
      ? ratherTrue(contained(taints))
      : eitherWay(checksOf(taints, DOUBTFUL));
  if (/\.\.|^[/\\]+$/.test(item.text)) return negated(ratherTrue(checksOf(taints, PATH)));
  return eitherWay(/[;'"<|&`$]/.test(item.text) ? checksOf(taints, DOUBTFUL) : NO_CHECKS);
}

/** A path that starts inside a folder may still leave it, until its ".." are resolved. */
const contained = (taints: readonly Taint[]): Checks =>
  new Map(taints.map(({ id, isNormalised }) => [id, isNormalised ? CONTAINED : { ...CONTAINED, safe: URLS }]));

function byPrefix(name: string, prefix: string | undefined, all: readonly Taint[]): Tests | undefined {
  if (prefix === "/") return eitherWay(checksOf(all, safeFor(maskOf(["redirect"]))));
  if (/^(https?:?\/{0,2}|[\w ]*)$/.test(prefix ?? "?")) return undefined;
  // These resolve the path themselves.
  if (name === "IsLocal") return ratherTrue(checksOf(all, CONTAINED));
  if (/^(relative|Rel)$/.test(name)) return eitherWay(checksOf(all, CONTAINED));
  if (!/^(starts_?with|HasPrefix|is_relative_to)$/i.test(name)) return eitherWay(contained(all));
  return prefix?.includes("..") ? negated(ratherTrue(contained(all))) : ratherTrue(contained(all));
}

function byPattern({ name, paths, receiver, args }: Call<Value>, all: readonly Taint[]): Tests | undefined {
  // Text that is searched for a pattern in a library's index or model has not been checked.
  if (name === "search" && !receiver?.path?.startsWith("re")) return undefined;
  const pattern = [receiver, ...args].find((each) => !isTainted(each) && each?.text !== undefined)?.text;
  let anchors: Anchors = /^(fullmatch|matches)$/.test(name) ? "both" : "none";
  if (name === "match" && paths[0]?.startsWith("re.")) anchors = "start";
  const limit = pattern === undefined ? undefined : limitOf(pattern, anchors);
  if (limit) return (limit.ifMatches ? (tests: Tests) => tests : negated)(whenTrue(checksOf(all, limit.marks)));
  // Nor has text that is searched for a word.
  if (/^(test|match|search)$/.test(name) && /^[^^[]{0,200}[a-z]{4}/.test(pattern ?? "")) return undefined;
  return eitherWay(checksOf(all, DOUBTFUL));
}

/** Whether the data is a number or a plain word. */
function byClass({ name, paths, args: [first, second] }: Call<Value>, all: readonly Taint[]): Tests | undefined {
  const own = checksOf(all, SAFE);
  if (name === "Number") return whenTrue(own, true);
  if (name === "isinstance") return /^(int|float|bool)$/.test(second?.path ?? "") ? whenTrue(own) : undefined;
  const converted = first?.path === "Number()" ? testsOf(first).ifTrue : NO_CHECKS;
  // Unlike the global isNaN, Number's is false for any text.
  if (name === "isNaN") return negated(whenTrue(paths.includes("Number.isNaN") ? converted : both(own, converted)));
  return CLASS_OF_TEXT.test(name) ? whenTrue(both(own, converted)) : undefined;
}

/** What holds when each of the answers is true. */
export function allOf(answers: readonly Value[]): Tests {
  const each = answers.map(testsOf);
  const ifTrue = each.reduce((checks, tests) => both(checks, tests.ifTrue), NO_CHECKS);
  return whenTrue(
    ifTrue,
    each.every(({ isIncidental }) => isIncidental),
  );
}

/** Undefined for a call that checks nothing. */
export function testsBy(call: Call<Value>): Tests | undefined {
  const { name, receiver, args, named } = call;
  const isNamespace = !isTainted(receiver) && (receiver?.module !== undefined || args.length > 1);
  const operands = [...(receiver && !isNamespace ? [receiver] : []), ...args];
  const [first, second] = operands;
  if (!first) return undefined;
  if (second && EQUALITY.test(name)) return equality(first, second);
  if (second && MEMBERSHIP.test(name.replace(/^ContainsAny$/, "contains"))) {
    const tests = membership(second, first);
    return /^index/i.test(name) ? eitherWay(both(tests.ifTrue, tests.ifFalse)) : tests;
  }
  const all = [...operands, ...named.values()].flatMap(allTaints);
  if (PREFIX.test(name)) return byPrefix(name, second?.text, all);
  if (PATTERN.test(name)) return byPattern(call, all);
  if (OWN_SITE.test(name)) return ratherTrue(checksOf(all, safeFor(URLS)));
  // A name does not say what a check lets through.
  const isNamed = SCHEMA.test(name) || soundsLikeCheck(name);
  return byClass(call, all) ?? (isNamed ? eitherWay(checksOf(all, DOUBTFUL)) : undefined);
}
