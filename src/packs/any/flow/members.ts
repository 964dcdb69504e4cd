// Reading variables and the parts of values. This is where request data first appears.
import type { Source } from "../../flow.js";
import { basesOf, exportOf, fieldOf, globalNamed, isResolved, memberOfType, scopesOf, typed } from "./names.js";
import { check, settled, variable } from "./state.js";
import type { Frame, Taint, Type, Value } from "./types.js";
import { checksOf, INPUT, isRandom, marked, maskOf, partOf, safeFor, SECRET, UNKNOWN, URLS } from "./values.js";

const HOST = /^(get_?)?(host(_?name|_str)?|netloc|origin|domain)$/i;
const ENCODED = /url_?encode|(?<!un)(escape|quote)|saniti[sz]e|digest/i;
/** A path's last part. */
const FILE_NAME = /^pathlib\.\w{0,20}Path(\(\))?\.name$|^File(\(\))?\.getName$/;
const LONGEST_PATH = 160;

export function inputAt(id: string, line: number, frame: Frame, source: Omit<Source, "path"> = {}): Taint {
  const safe = SECRET | maskOf(source.safeFor ?? []);
  const routine = frame.closure?.routine.name ?? "";
  return {
    id,
    safe,
    doubt: source.isDoubtful ? safe | INPUT : safe,
    trail: [{ how: "read", file: frame.file, line, routine }],
  };
}

/** The running method's own object. */
export function selfIn(frame: Frame): { name: string; value: Value } | undefined {
  for (const { closure, state } of scopesOf(frame)) {
    const name = closure?.routine.receiver;
    const value = name && variable(state, name);
    if (value) return { name, value };
  }
  return undefined;
}

/** The object that a bare name belongs to, in a language where that may be left out. */
export function holderOf(name: string, frame: Frame): ReturnType<typeof selfIn> {
  if (!frame.world.model.hasImplicitReceiver || scopesOf(frame).some(({ state }) => variable(state, name)))
    return undefined;
  const self = selfIn(frame);
  const type = self?.value.type;
  return type && (fieldOf(type, name) ?? memberOfType(type, name)?.closures) ? self : undefined;
}

export function read(name: string, frame: Frame): Value {
  for (let scope: Frame | undefined = frame; scope; scope = scope.closure?.outer) {
    const value = variable(scope.state, name);
    if (value) return settled(frame.state, scope === frame ? value : settled(scope.state, value));
  }
  const self = name === "super" ? selfIn(frame) : undefined;
  const own = frame.closure?.type;
  if (self && own)
    return { ...self.value, type: undefined, ...basesOf(own).map(({ type, awaits }) => ({ type, awaits }))[0] };
  const holder = holderOf(name, frame);
  return holder ? member(holder.value, name, 0, frame) : globalNamed(name, frame);
}

/** An object of the type, as its constructor leaves it when nothing is known of the arguments. */
export function blankOf(type: Type): Value {
  if (!type.blank) {
    type.blank = { taints: [], type, path: "self" };
    const constructor = type.methods.find(({ routine }) => routine.isConstructor);
    type.blank = (constructor && type.outer.world.start(constructor, type.blank)) ?? type.blank;
  }
  return type.blank;
}

const unfinished = new Set<object>();

/** What the project's own type says of a member. `value` is what the object itself does. */
function declared(type: Type, name: string, value: Value): Value | undefined {
  const method = memberOfType(type, name);
  if (isResolved(method)) return method;
  // Getters are often generated.
  const found =
    fieldOf(type, name) ??
    fieldOf(
      type,
      name.replace(/^(?:get|is)(\w)/, (_, first: string) => first.toLowerCase()),
    );
  if (!found)
    return value.taints.length > 0
      ? undefined
      : (blankOf(type).fields?.get(name) ?? (method && { ...value, ...method }));
  const { field, type: owner } = found;
  if (field.isConstrained) return UNKNOWN;
  let first: Value | undefined = value.taints.length > 0 ? value : blankOf(type).fields?.get(field.name);
  if (!first && field.value && !unfinished.has(field)) {
    unfinished.add(field);
    try {
      const { outer } = owner;
      const constants = owner.shape.fields.flatMap(({ name: key, value: step }) =>
        step?.op === "text" ? [[key, { taints: [], text: step.text }] as const] : [],
      );
      first = outer.world.evaluate(field.value, {
        ...outer,
        state: { variables: new Map(constants), checks: new Map(), parent: outer.state },
      });
    } finally {
      unfinished.delete(field);
    }
  }
  return typed(first ?? value, field.type, owner.outer);
}

export function member(object: Value, name: string, line: number, frame: Frame): Value {
  const { model } = frame.world;
  const getter = object.type && /^get[A-Z]/.test(name) ? name.charAt(3).toLowerCase() + name.slice(4) : name;
  const part = object.fields?.get(name) ?? object.fields?.get(getter);
  if (part) return settled(frame.state, part);
  const isNamed = object.path !== undefined && object.path.length < LONGEST_PATH;
  const path = isNamed ? `${object.path}.${name}`.replace(/^\./, "") : undefined;
  const exported = exportOf(object, name, frame.world);
  if (exported) return { ...exported, path: exported.path ?? path };

  const isInput = object.taints.some((taint) => !isRandom(taint));
  const source = path && model.sources.find((each) => !!each.isPart === isInput && each.path.test(path));
  const inherited =
    isInput && (model.library.cleans.test(name) || ENCODED.test(name)) && !object.type
      ? []
      : object.taints.filter((taint) => !isRandom(taint));
  const marks = safeFor(FILE_NAME.test(path ?? "") ? maskOf(["path"]) : 0);
  const taints = source
    ? [inputAt(path, line, frame, source)]
    : partOf(inherited, name).map((taint) => marked(taint, marks));
  const value: Value = { taints, path, awaits: object.awaits };
  const own = object.type && !source ? declared(object.type, name, value) : undefined;
  if (own || !HOST.test(name) || object.type || !isInput || !/url|uri|parse/i.test(object.path ?? ""))
    return settled(frame.state, own ?? value);

  // Code that asks for a URL's host may be checking it, and is once it compares that.
  check(frame.state, checksOf(object.taints, { safe: 0, doubt: URLS }));
  const checks = checksOf(object.taints, safeFor(URLS));
  return { ...value, tests: { ifTrue: checks, ifFalse: checks } };
}
