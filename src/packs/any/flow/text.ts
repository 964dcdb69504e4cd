// How text is put together, and what that leaves of the data in it.
import { isBuilt, isMarkup } from "../../common/sinks.js";
import { HOLE } from "../../flow.js";
import type { Arguments, Marks, Taint, Value } from "./types.js";
import {
  allTaints,
  distinct,
  DOUBTFUL,
  INPUT,
  marked,
  maskOf,
  partOf,
  residue,
  safeFor,
  UNKNOWN,
  URLS,
} from "./values.js";

/** Only the start of a URL, or the part straight after the scheme, chooses the host. */
const BEFORE_HOST = /^(\w+:\/\/|\/\/)?$/;
const PLACE = /%%|\{\{|%(?:\((\w+)\)|\d\$)?[-+#0-9.]{0,8}([a-zA-Z])|\{(\w*)([.[:!,][^{}]{0,40})?\}/g;
const LONGEST = 200;

export const literal = (text: string): Value => ({ taints: [], text });

export function joined(parts: readonly Value[]): Value {
  let text = "";
  const taints: Taint[] = [];
  for (const part of parts) {
    const marks = safeFor(BEFORE_HOST.test(text) ? 0 : URLS);
    for (const taint of allTaints(part))
      taints.push({ ...marked(taint, marks), isHanded: taint.isHanded && isBuilt(part) });
    text += part.text ?? HOLE;
  }
  // A text without holes may yet be a format, so more of it is kept.
  if (text.length > (text.includes(HOLE) ? LONGEST : 50 * LONGEST))
    text = text.slice(0, LONGEST / 2) + (isMarkup({ text }) ? "<p>" : "") + HOLE;
  return { taints: distinct(taints), text };
}

/** Fills `%s`, `%(name)s`, `{}` and `{name}`. A value that is printed as a number can do no harm. */
export function formatted(template: Value, { args, named }: Arguments, style: "%" | "{"): Value {
  const { text } = template;
  if (text === undefined || text.includes(HOLE)) return joined([template, ...args, ...named.values()]);
  const parts: Value[] = [];
  let [done, next] = [0, 0];
  for (const { 0: place, 1: key, 2: verb, 3: name, 4: rest, index } of text.matchAll(PLACE)) {
    if (place === "%%" || place === "{{" || place === "%n" || !place.startsWith(style)) continue;
    const label = key ?? name;
    const value = (label ? (named.get(label) ?? args[Number(label)] ?? (key && args[0])) : args[next++]) || UNKNOWN;
    const isNumber = /^[dfxXt]$/.test(verb ?? "") || /^:[\d.,]*[dfx]$/.test(rest ?? "");
    parts.push(literal(text.slice(done, index)), isNumber ? residue([value]) : value);
    done = index + place.length;
  }
  return joined([...parts, literal(text.slice(done))]);
}

/** What replacing a pattern may have been meant to take out. */
const ESCAPES: readonly [RegExp, Marks][] = [
  [/^\(?(\[\^|\[?\\[WD])/, safeFor(INPUT)],
  [/</, safeFor(maskOf(["markup", "page"]))],
  [/['"]/, { safe: 0, doubt: maskOf(["sql", "command", "xpath", "nosql", "code"]) }],
  [/[;|&`$]/, { safe: 0, doubt: maskOf(["command"]) }],
  [/[./\\]/, { safe: 0, doubt: maskOf(["path"]) }],
];

export function replaced(subject: Value, pattern: Value = UNKNOWN, others: readonly Value[]): Value {
  const { text } = pattern;
  // Taking out a word, such as a tag's name, leaves every other way in.
  const signs = /(?<!\[[^\]]{0,80})[a-z]{3}/.test(text ?? "") ? [] : ESCAPES;
  const marks = text === undefined ? [DOUBTFUL] : signs.flatMap(([sign, each]) => (sign.test(text) ? each : []));
  const kept = partOf(subject.taints, "replace").map((taint) => marks.reduce<Taint>(marked, taint));
  return others.some(({ taints }) => taints.length > 0)
    ? joined([{ ...subject, taints: kept }, ...others])
    : { taints: distinct(kept), text: subject.text };
}
