// A record's keys, apart from its values. The keys of request data are the client's to choose, and a literal's are not.
import { HOLE } from "../../flow.js";
import { literal } from "./text.js";
import type { Value } from "./types.js";
import { allTaints, anyOne, DOUBTFUL, INPUT, partOf, UNKNOWN, withField, withItems, withMarks } from "./values.js";

function pairsOf({ taints, fields, type }: Value): [key: Value, value: Value][] {
  // A key that was computed is stored under a number, and may have come with its value.
  const pairs = [...(fields ?? [])].map(([key, part]): [Value, Value] => [
    /^\d/.test(key) ? withMarks({ taints: partOf(allTaints(part), "<key>") }, DOUBTFUL) : literal(key),
    part,
  ]);
  if (taints.length === 0) return pairs;
  const key = { taints: partOf(taints, "<key>") };
  // A framework may drop the keys that a declared type lacks.
  return [...pairs, [type ? withMarks(key, DOUBTFUL) : key, { taints: partOf(taints, "<value>") }]];
}

function recordOf({ taints, fields }: Value): Value {
  let record: Value = { taints };
  // What `map` returns is known as one of its items.
  const isPair = fields?.size === 2 && !fields.get("0")?.fields;
  const pairs: Iterable<Value> = isPair ? [{ taints: [], fields }] : (fields?.values() ?? []);
  for (const pair of pairs) {
    const [key = pair, value = pair] = pair.fields?.values() ?? [];
    if (key.text !== undefined && !key.text.includes(HOLE)) record = withField(record, key.text, value);
    else {
      const whole = { taints: allTaints(value) };
      const isChosen = key.taints.some(({ safe }) => (safe & INPUT) !== INPUT);
      record = anyOne([record, isChosen ? whole : withMarks(whole, DOUBTFUL)]);
    }
  }
  return record;
}

/** Undefined for a call that neither takes a record apart nor puts one together. */
export function reshaped(path: string | undefined, value: Value): Value | undefined {
  if (path === "Object.fromEntries") return recordOf(value);
  if (path !== "Object.keys" && path !== "Object.entries") return undefined;
  const items = pairsOf(value).map((pair) => (path === "Object.keys" ? pair[0] : withItems(UNKNOWN, pair)));
  return withItems(UNKNOWN, items);
}
