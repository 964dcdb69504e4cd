// Calls of the project's own functions. Each is run once for each pattern of tainted arguments, and then looked up.
import { isBuilt, isMarkup, isStatement } from "../../common/sinks.js";
import type { Lines } from "../../steps.js";
import { assign } from "./assign.js";
import { testsOf } from "./checks.js";
import { blankOf, inputAt } from "./members.js";
import { scopesOf, typed } from "./names.js";
import { note } from "./sinks.js";
import { allChecks, newState, settled, variable } from "./state.js";
import type { Arguments, Checks, Closure, Exit, Frame, Stage, Summary, Taint, Value, World } from "./types.js";
import {
  allTaints,
  anyOne,
  both,
  isTainted,
  mapTaints,
  marked,
  maskOf,
  merged,
  NO_CHECKS,
  shared,
  UNKNOWN,
  withItems,
} from "./values.js";

const DEEPEST = 24;
/** After so many runs of one function, arguments that hold no data no longer tell its calls apart. */
const MOST_VARIANTS = 4;
/** Calls without data are run only for the objects and constants that they return. */
const MOST_IDLE = 2;
const LONGEST_TRAIL = 12;
const IS_OF_REQUEST = /(req(uest)?\??|res(ponse)?(writer)?|context|ctx)(\(\))?$/i;
/** One segment of a URL holds no slash, though ".." and backslashes get through. */
const SEGMENT = { safe: 0, doubt: maskOf(["path", "url", "redirect"]) };

export function newFrame(world: World, file: string, closure?: Closure): Frame {
  const lists = { exits: [], opened: [], closures: new Map(), hits: new Map(), changed: new Set<string>() };
  return { world, file, closure, state: newState(), idle: 0, ...lists };
}

/** Whether a function could find request data in it. */
export const matters = (value: Value): boolean => isTainted(value) || IS_OF_REQUEST.test(value.path ?? "");

export function leave(frame: Frame, value: Value, isFailure?: boolean): void {
  const { state, changed } = frame;
  const held = [...changed].map((name) => [name, settled(state, variable(state, name) ?? UNKNOWN)] as const);
  frame.exits.push({ value: settled(state, value), checks: allChecks(state), changed: new Map(held), isFailure });
  state.isOver = true;
}

function resultOf(exits: readonly Exit[]): Value {
  const checksIf = (truth: boolean): Checks =>
    shared(
      exits
        .filter(({ value: { word }, isFailure }) => !isFailure && (!word || (word === "true") === truth))
        .map(({ value, checks }) => both(checks, testsOf(value)[truth ? "ifTrue" : "ifFalse"])),
    );
  return { ...anyOne(exits.map(({ value }) => value)), tests: { ifTrue: checksIf(true), ifFalse: checksIf(false) } };
}

/** A callback may hold data of the function around it. */
function idleIn({ outer }: Closure, values: readonly Value[], caller: Frame | undefined): number {
  const isBusy = outer.closure ? outer.idle === 0 : outer.world.entries.has(outer.file);
  return isBusy || !caller || values.some(matters) ? 0 : caller.idle + 1;
}

/** `values` are those of the receiver and then of each parameter. */
function run(closure: Closure, values: readonly Value[], slot: string, caller?: Frame): Summary {
  const { routine, outer } = closure;
  const frame = newFrame(outer.world, outer.file, closure);
  const { world } = frame;
  frame.idle = idleIn(closure, values, caller);
  frame.isNotHtml = outer.closure && outer.isNotHtml;
  // A callback sees what has been checked around it.
  if (outer.closure && caller === outer) frame.state.checks = new Map(allChecks(outer.state));
  const { misses } = world.modules;
  world.active.add(routine);
  try {
    const [self = UNKNOWN, ...rest] = values;
    if (routine.receiver) {
      const own = self.type ?? closure.type;
      frame.state.variables.set(routine.receiver, own ? { ...self, type: own } : typed(self, routine.owner, outer));
    }
    routine.parameters.forEach(({ target, type }, at) =>
      assign(target, typed(rest[at] ?? UNKNOWN, type, outer), routine.line, frame, "declares"),
    );
    world.evaluate(routine.body, frame);
    if (!frame.state.isOver) leave(frame, { taints: [], word: "null" });
    for (const inner of frame.idle > 0 ? [] : [...frame.closures.values()].flat()) {
      const isHandler = inner.routine.parameters.some(({ path, input }) => path ?? input);
      if (isHandler || inner.summaries.size === 0) start(inner, undefined, frame);
    }
  } finally {
    world.active.delete(routine);
  }
  const { exits } = frame;
  const changed = new Map<string, Value>();
  for (const [name, value] of exits.flatMap((exit) => [...exit.changed]))
    changed.set(name, merged(changed.get(name) ?? value, value));
  const result = resultOf(exits);
  return {
    slot,
    result: result.isResults ? result : typed(result, routine.returns, outer),
    checks: shared(exits.filter(({ isFailure }) => !isFailure).map(({ checks }) => checks)),
    hits: [...frame.hits.values()],
    changed,
    neverReturns: exits.length === 0,
    isPartial: world.modules.misses > misses,
  };
}

/** The parts of a URL pattern that may hold any text, by name. */
export type Captures = ReadonlyMap<string, "text" | "segment">;

function inputTo(closure: Closure, name: string, isSegment: boolean): Taint {
  const { line } = closure.routine;
  const taint = inputAt(`${name}@${line}`, line, { ...closure.outer, closure });
  return isSegment ? marked(taint, SEGMENT) : taint;
}

/** The captures as one record. */
export const captured = (captures: Captures, closure: Closure): Value => ({
  taints: [],
  fields: new Map(
    [...captures].map(([name, kind]) => [name, { taints: [inputTo(closure, name, kind === "segment")] }]),
  ),
});

/** Runs a function as a framework would. `filled` are the parameters that a URL pattern gives it. */
export function start(closure: Closure, receiver?: Value, caller?: Frame, filled?: Captures): Summary | undefined {
  const { routine, outer, type } = closure;
  if (outer.world.active.has(routine) || routine.isAbstract) return undefined;
  const values = routine.parameters.map(({ name, path, type: written, ...parameter }): Value => {
    if (filled && parameter.takesRest && name !== "args") return captured(filled, closure);
    const input = filled?.get(name) ?? parameter.input;
    if (!input) return { taints: [], path };
    const { type: own, awaits } = typed(UNKNOWN, written, outer);
    outer.world.modules.want(awaits);
    if (input === "model" && !own) return UNKNOWN;
    return { taints: [inputTo(closure, name, input === "segment")], path };
  });
  const self = receiver ?? (type && !routine.isConstructor ? blankOf(type) : UNKNOWN);
  const summary = run(closure, [self, ...values], "", caller);
  if (caller) for (const hit of summary.hits) note(hit, caller);
  return summary;
}

function bound({ routine }: Closure, { receiver = UNKNOWN, args, named }: Arguments): Value[] {
  const left = new Map([...named].filter(([key]) => !routine.parameters.some(({ name }) => name === key)));
  const values = routine.parameters.map(({ name, takesRest }, at) =>
    takesRest
      ? withItems({ taints: [], fields: left }, args.slice(at))
      : (named.get(name) ?? args[at] ?? left.get("*") ?? UNKNOWN),
  );
  return [routine.receiver ? receiver : UNKNOWN, ...values];
}

const numbers = new WeakMap<object, number>();

/** Equal for values that a function handles alike. */
function keyOf(value: Value, isExact: boolean, world: World): string {
  const numberOf = (thing: object | undefined): number | undefined =>
    thing && (numbers.get(thing) ?? numbers.set(thing, world.next()).get(thing));
  const { taints, fields, path, type, text, word, closures } = value;
  if (!isTainted(value)) {
    const exact = isExact
      ? [path, text?.slice(0, 40), word, numberOf(type), numberOf(fields), numberOf(closures?.[0])]
      : [];
    return [matters(value) ? path : "", ...exact].join();
  }
  const parts = [...(fields ?? [])].filter(([, part]) => isExact || isTainted(part));
  return [
    ...[numberOf(type), isBuilt(value), isMarkup(value), isStatement(value)],
    ...taints.map(
      ({ id, safe, doubt, isNormalised }) => `${id.slice(id.indexOf("/"))} ${safe} ${doubt} ${isNormalised}`,
    ),
    ...parts.map(([key, part]) => `${key}(${keyOf(part, isExact, world)})`),
  ].join();
}

export interface Called {
  result: Value;
  checks: Checks;
  /** What the receiver, at 0, and the parameters hold afterwards, where the function has put data in them. */
  changed: (Value | undefined)[];
  neverReturns: boolean;
}

export function invoke(closure: Closure, given: Arguments, { line, last }: Lines, caller: Frame): Called {
  const { world } = caller;
  const { routine, summaries } = closure;
  const passed = bound(closure, given);
  const isTooDeep = world.active.size > DEEPEST;
  if (isTooDeep && passed.some(isTainted)) {
    world.tooDeep.add(caller.file);
    // The result is partial, so a later pass runs the function again and reports this too.
    world.modules.misses++;
  }
  if (world.active.has(routine) || isTooDeep || idleIn(closure, passed, caller) > MOST_IDLE)
    return { result: UNKNOWN, checks: NO_CHECKS, changed: [], neverReturns: false };

  const originals: Taint[] = [];
  const slot = `#${world.next()}/`;
  const values = passed.map((value) =>
    mapTaints(value.tests ? { ...value, tests: undefined } : value, (taint, holder) => {
      const known = originals.findIndex(({ id }) => id === taint.id);
      const at = known < 0 ? originals.push(taint) - 1 : known;
      return { ...taint, id: `${slot}${at}`, trail: [], isHanded: isBuilt(holder) };
    }),
  );
  const isExact = summaries.size < (values.some(matters) ? MOST_VARIANTS : 2);
  const exact = values.map((value) => keyOf(value, true, world)).join("|");
  const key = isExact || summaries.has(exact) ? exact : values.map((value) => keyOf(value, false, world)).join("|");
  const summary = summaries.get(key) ?? run(closure, values, slot, caller);
  summaries.set(key, summary);
  if (summary.isPartial) world.modules.misses++;

  const place = { file: caller.file, line, last };
  const stage = (how: Stage["how"]): Stage[] => (routine.name ? [{ how, routine: routine.name, ...place }] : []);
  const originalOf = (id: string): Taint | undefined =>
    id.startsWith(summary.slot) ? originals[parseInt(id.slice(summary.slot.length))] : undefined;
  const restoredId = (id: string): string =>
    (originalOf(id)?.id.concat(id.replace(/^#\d+\/\d+/, "")) ?? id).slice(0, 300);
  const restored = (taint: Taint): Taint => {
    const from = originalOf(taint.id);
    const trail = from ? [...from.trail, ...stage("passed"), ...taint.trail] : [...taint.trail, ...stage("returned")];
    return { ...taint, id: restoredId(taint.id), trail: trail.slice(0, LONGEST_TRAIL), isHanded: from?.isHanded };
  };
  const restoredChecks = (checks: Checks = NO_CHECKS): Checks =>
    new Map([...checks].map(([id, marks]) => [restoredId(id), marks]));

  // A callback may have put its arguments' data in the variables around it.
  for (const { state } of originals.length > 0 ? scopesOf(closure.outer).slice(0, -1) : [])
    for (const [name, value] of state.variables)
      if (allTaints(value).some(({ id }) => originalOf(id)))
        state.variables.set(
          name,
          mapTaints(value, (taint) => (originalOf(taint.id) ? restored(taint) : taint)),
        );

  for (const hit of summary.hits) {
    if (hit.flaw === "page" && caller.isNotHtml) continue;
    const isOwn = originalOf(hit.taint.id) !== undefined;
    note(isOwn ? { ...hit, taint: restored(hit.taint), place: hit.taint.isHanded ? place : hit.place } : hit, caller);
  }
  const { result } = summary;
  const tests = { ifTrue: restoredChecks(result.tests?.ifTrue), ifFalse: restoredChecks(result.tests?.ifFalse) };
  const names = [routine.receiver ?? "", ...routine.parameters.map(({ name }) => name)];
  return {
    result: { ...mapTaints(result, restored), tests },
    checks: restoredChecks(summary.checks),
    changed: names.map((name) => summary.changed.get(name)).map((value) => value && mapTaints(value, restored)),
    neverReturns: summary.neverReturns,
  };
}
