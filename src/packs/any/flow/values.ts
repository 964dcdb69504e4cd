// Values and their taints.
import { type Flaw, FLAWS, HOLE } from "../../flow.js";
import type { Checks, Marks, Taint, Value } from "./types.js";

export const maskOf = (flaws: readonly Flaw[]): number =>
  flaws.reduce((mask, flaw) => mask | (1 << FLAWS.indexOf(flaw)), 0);

export const SECRET = maskOf(["secret"]);
/** The flaws that request data can cause. */
export const INPUT = maskOf(FLAWS) & ~SECRET;
export const URLS = maskOf(["url", "redirect"]);

export const UNKNOWN: Value = { taints: [] };
export const NO_CHECKS: Checks = new Map();
export const safeFor = (mask: number): Marks => ({ safe: mask, doubt: mask });
export const DOUBTFUL: Marks = { safe: 0, doubt: INPUT };

/** These bounds keep a value's size from growing with the code that handles it. */
const MOST_TAINTS = 8;
const MOST_ITEMS = 64;
const MOST_FIELDS = 500;
const DEEPEST = 4;

export const marked = <M extends Marks>(taint: M, { safe, doubt }: Marks): M => ({
  ...taint,
  safe: taint.safe | safe,
  doubt: taint.doubt | doubt,
});

const common = <M extends Marks>(a: M, b: Marks): M => ({ ...a, safe: a.safe & b.safe, doubt: a.doubt & b.doubt });

/** One for each id, without those that can do no harm. The most dangerous are kept. */
export function distinct(taints: readonly Taint[]): readonly Taint[] {
  if (taints.length === 0) return taints;
  const byId = new Map<string, Taint>();
  for (const taint of taints.filter(({ safe }) => safe !== (INPUT | SECRET))) {
    const other = byId.get(taint.id);
    byId.set(taint.id, other ? common(other, taint) : taint);
  }
  const all = [...byId.values()];
  return all.length > MOST_TAINTS ? all.sort((a, b) => a.doubt - b.doubt).slice(0, MOST_TAINTS) : all;
}

const deep = new WeakMap<object, readonly Taint[]>();

/** Those of the value and of its parts. */
export function allTaints({ taints, fields }: Value): readonly Taint[] {
  if (!fields || fields.size === 0) return taints;
  let inner = deep.get(fields);
  if (!inner) deep.set(fields, (inner = distinct([...fields.values()].flatMap(allTaints))));
  return inner.length === 0 ? taints : distinct([...taints, ...inner]);
}

export const isTainted = (value: Value | undefined): boolean => !!value && allTaints(value).length > 0;

/** The value with each taint replaced. Parts that lie too deep are folded into their whole. */
export function mapTaints(value: Value, change: (taint: Taint, holder: Value) => Taint, depth = 0): Value {
  if (!isTainted(value)) return value;
  const isLast = depth >= DEEPEST;
  const taints = distinct((isLast ? allTaints(value) : value.taints).map((taint) => change(taint, value)));
  const fields = isLast ? undefined : value.fields;
  return {
    ...value,
    taints,
    fields: fields && new Map([...fields].map(([key, part]) => [key, mapTaints(part, change, depth + 1)])),
  };
}

export const withMarks = (value: Value, marks: Marks): Value => mapTaints(value, (taint) => marked(taint, marks));

/** The taints of a part of the data. A check of the part says nothing of the whole. */
export const partOf = (taints: readonly Taint[], name: string): readonly Taint[] =>
  taints.map((taint) => ({ ...taint, id: taint.id.length < 200 ? `${taint.id}.${name}` : taint.id }));

export const isRandom = ({ safe }: Taint): boolean => (safe & SECRET) === 0;

/** What survives arithmetic and look-ups: request data does not, and predictability does. */
export const residue = (values: readonly Value[]): Value => ({
  taints: distinct(values.flatMap(({ taints }) => taints.filter(isRandom))),
});

/** A value that may be either. */
export function merged(a: Value, b: Value, depth = 0): Value {
  if (a === b) return a;
  const [main, other] =
    isTainted(b) && (!isTainted(a) || (b.text?.length ?? 0) > (a.text?.length ?? 0)) ? [b, a] : [a, b];
  const text = isTainted(main) ? main.text : [main.text, other.text].find(Boolean);
  let fields = main.fields ?? other.fields;
  if (a.fields && b.fields && a.fields !== b.fields && isTainted(main) && depth < DEEPEST) {
    const both = new Map(a.fields);
    for (const [key, part] of b.fields) both.set(key, merged(both.get(key) ?? part, part, depth + 1));
    fields = both;
  }
  return {
    taints: distinct([...a.taints, ...b.taints]),
    fields,
    text: text === undefined || a.text === b.text || text.includes(HOLE) ? text : text + HOLE,
    word: a.word === b.word ? a.word : undefined,
    path: a.path ?? b.path,
    isResults: a.isResults ?? b.isResults,
    closures: a.closures ?? b.closures,
    type: a.type ?? b.type,
    builds: a.builds ?? b.builds,
    module: a.module ?? b.module,
    awaits: a.awaits ?? b.awaits,
  };
}

export const anyOne = (values: readonly Value[]): Value =>
  values.length > 0 ? values.reduce((a, b) => merged(a, b)) : UNKNOWN;

/** Any item of a collection. */
export const itemOf = ({ taints, fields, type, awaits }: Value): Value =>
  anyOne([...(fields?.values() ?? []), ...(taints.length > 0 || !fields ? [{ taints, type, awaits }] : [])]);

export function withField(whole: Value, key: string, part: Value): Value {
  // Each change copies the fields, so a very large record keeps only the further ones that matter.
  const isFull = (whole.fields?.size ?? 0) > MOST_FIELDS && !isTainted(part) && !whole.fields?.has(key);
  return isFull ? whole : { ...whole, fields: new Map(whole.fields).set(key, part) };
}

export function withItems(list: Value, items: readonly Value[]): Value {
  const fields = new Map(list.fields);
  for (const item of items) {
    const key = String(Math.min(fields.size, MOST_ITEMS));
    fields.set(key, merged(fields.get(key) ?? item, item));
  }
  return { ...list, fields };
}

export const checksOf = (taints: readonly Taint[], marks: Marks): Checks =>
  taints.length > 0 ? new Map(taints.map(({ id }) => [id, marks])) : NO_CHECKS;

/** What is checked when both are. */
export function both(a: Checks, b: Checks): Checks {
  if (a.size === 0 || b.size === 0) return a.size === 0 ? b : a;
  return new Map([...a, ...[...b].map(([id, marks]) => [id, marked(marks, a.get(id) ?? marks)] as const)]);
}

/** What is checked whichever of them holds. */
export function shared(all: readonly Checks[]): Checks {
  const [first = NO_CHECKS, ...rest] = all;
  if (first.size === 0) return first;
  const none = safeFor(0);
  const each = [...first].map(
    ([id, marks]) => [id, rest.reduce((a, b) => common(a, b.get(id) ?? none), marks)] as const,
  );
  return new Map(each.filter(([, { doubt }]) => doubt !== 0));
}
