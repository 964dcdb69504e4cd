// Notes data that reaches a sink.
import type { Call, Flaw } from "../../flow.js";
import type { Lines } from "../../steps.js";
import { unescapedIn } from "./templates.js";
import type { Frame, Hit, Place, Value } from "./types.js";
import { maskOf } from "./values.js";

/** Names, split into words, of what must not be guessed. */
const CERTAIN = [
  /\b(password|passwd|passcode|secret|otp|totp|csrf|xsrf)( (code|key|token|value))?$/,
  /\b(api|private|encryption|signing|session) key$/,
  /\b(reset|auth|access|refresh|session|login|verification) (token|code)$/,
  /\b(confirmation|activation|recovery|invite) (token|code)$/,
];
const POSSIBLE = /\b(token|nonce|salt|pin|session id|cookie)$/;
const ABOUT_ACCESS = /\b(reset|forgot|password|login|auth|session|verify|verification|invite)\b/;
const NOT_REAL = /\b(fake|mock|dummy|test|sample|demo|seed|example)/;

const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .trim()
    .toLowerCase();

export const isCertain = ({ flaw, taint }: Hit): boolean => (taint.doubt & maskOf([flaw])) === 0;

const isWhole = ({ taint }: Hit): boolean => !taint.id.startsWith("#");

/** Of two hits at one place, the more certain is kept, and then the one with the shorter way. */
export function keep(hits: Map<string, Hit>, hit: Hit): void {
  const key = `${hit.flaw} ${hit.place.file}:${hit.place.line} ${isWhole(hit) ? "" : hit.taint.id}`;
  const other = hits.get(key);
  const lead =
    other && (Number(isCertain(hit)) - Number(isCertain(other)) || other.taint.trail.length - hit.taint.trail.length);
  if (lead === undefined || lead > 0) hits.set(key, hit);
}

/** A hit on an argument's data is the caller's to complete. A predictable secret is fixed where it is made. */
export function note(hit: Hit, frame: Frame): void {
  const { flaw, taint } = hit;
  if (taint.safe & maskOf([flaw])) return;
  const [place = hit.place] = flaw === "secret" && isWhole(hit) ? taint.trail : [];
  keep(isWhole(hit) ? frame.world.found : frame.hits, { ...hit, place });
}

export function reach(
  flaw: Flaw,
  value: Value,
  { line, last }: Lines,
  frame: Frame,
  more: { isDoubtful?: boolean; sink?: Place } = {},
): void {
  if (flaw === "page" && frame.isNotHtml) return;
  const place = { file: frame.file, line, last };
  for (const each of value.taints) {
    const taint = more.isDoubtful ? { ...each, doubt: each.doubt | maskOf([flaw]) } : each;
    note({ flaw, taint, place, sink: more.sink ?? place }, frame);
  }
}

/** A value is given a name, as a variable, a key or a function's result. */
export function christen(name: string, value: Value, at: Lines, frame: Frame): void {
  if (value.taints.length === 0) return;
  const flaw = frame.world.model.keys?.get(name);
  if (flaw) reach(flaw, value, at, frame);
  const words = wordsOf(name);
  const around = wordsOf(frame.closure?.routine.name ?? "");
  const isSure = CERTAIN.some((each) => each.test(words)) || (words.endsWith("token") && ABOUT_ACCESS.test(around));
  if (isSure || POSSIBLE.test(words) || (words === "key" && /\b(key ?gen|(generate|new) key)/.test(around)))
    reach("secret", value, at, frame, {
      isDoubtful: !isSure || NOT_REAL.test(`${words} ${around} ${wordsOf(frame.file)}`),
    });
}

/** Returns whether the call is a sink at all. */
export function reachSinks(call: Call<Value>, at: Lines, frame: Frame): boolean {
  const { model, modules } = frame.world;
  const sinks = model.sinks.filter(({ callee }) => call.paths.some((path) => callee.test(path)));
  for (const { flaw, takes, isDoubtful } of sinks)
    for (const value of takes?.(call) ?? call.args.slice(0, 1))
      if (value) reach(flaw, value as Value, at, frame, { isDoubtful });

  const page = model.renders?.(call);
  for (const { names, place } of page?.template ? unescapedIn(page.template, frame.file, modules) : []) {
    let value: Value | undefined = { taints: [], fields: page?.variables as Value["fields"] };
    for (const name of names) value = value?.fields?.get(name) ?? (value?.taints.length ? value : undefined);
    if (value) reach("markup", value, at, frame, { sink: place });
  }
  return sinks.length > 0;
}
