// The project's functions that a library is given, and calls.
import type { Call } from "../../flow.js";
import type { CallStep, Step } from "../../steps.js";
import { isPlace } from "./assign.js";
import { type Captures, captured, invoke, start } from "./invoke.js";
import { blankOf } from "./members.js";
import { basesOf } from "./names.js";
import { check } from "./state.js";
import type { Closure, Frame, Type, Value } from "./types.js";
import { isTainted, itemOf, UNKNOWN, withField } from "./values.js";

/** Their callback gets an error, and not the receiver's data. */
const HANDLES_ERROR = /^(catch|map_err|\w*or_else|orElse\w+)$/;
/** Their one argument is a function of an item, whoever defines it. */
const TAKES_FUNCTION = /^(map|flatMap|mapToObj|filter|every|all|allMatch|some|anyMatch)$/;
/** The methods of a view that get a URL's captures as arguments. */
const HANDLES_REQUEST = /^(get|post|put|patch|delete|head|options|dispatch|setup|list|create|retrieve|update|destroy)$/;
const MOST_BASES = 4;

function methodsOf(type: Type, depth = 0): Closure[] {
  const bases = depth < MOST_BASES ? basesOf(type) : [];
  for (const { awaits } of bases) type.outer.world.modules.want(awaits);
  const inherited = bases.flatMap((base) => (base.type ? methodsOf(base.type, depth + 1) : []));
  const names = new Set(type.methods.map(({ routine }) => routine.name));
  return [...type.methods, ...inherited.filter(({ routine }) => !names.has(routine.name))];
}

/** Every method of a view that is a class finds the captures in `self.kwargs`. */
function startView(type: Type, captures: Captures, frame: Frame): void {
  for (const method of methodsOf(type).filter(({ routine }) => !routine.isConstructor)) {
    const self = withField(blankOf(type), "kwargs", captured(captures, method));
    start(method, self, frame, HANDLES_REQUEST.test(method.routine.name) ? captures : undefined);
  }
}

/** Calls a library's function that is passed by its name, such as `Number` or `String::trim`. */
function callNamed(callee: Step, item: Value, line: number, frame: Frame): Value {
  const { world, state } = frame;
  const value: Step = { op: "name", name: "<item>" };
  state.variables.set(value.name, item);
  const isOfItem =
    callee.op === "member" && (world.model.library.keeps.test(callee.name) || /^get[A-Z]/.test(callee.name));
  const call = isOfItem ? { callee: { ...callee, object: value }, args: [] } : { callee, args: [{ value }] };
  return world.evaluate({ op: "call", ...call, line }, frame);
}

/** What the functions among the arguments return. */
export function callBack(call: Call<Value>, { line, args: steps }: CallStep, frame: Frame): Value[] {
  const captures = frame.world.model.route?.(call);
  const item = call.receiver && !HANDLES_ERROR.test(call.name) ? itemOf(call.receiver) : UNKNOWN;
  const [only, ...others] = steps;
  const isForItems = others.length === 0 && TAKES_FUNCTION.test(call.name) && isTainted(item);
  const [first] = call.args;
  if (only && isForItems && isPlace(only.value) && !first?.closures && !isTainted(first)) {
    frame.world.modules.want(first?.awaits);
    return [callNamed(only.value, item, line, frame)];
  }
  const given = captures ? [...call.args, ...call.named.values()] : call.args;
  return given.flatMap(({ closures: [closure] = [], type, awaits }) => {
    if (captures?.size) frame.world.modules.want(awaits);
    if (type && captures?.size) startView(type, captures, frame);
    if (closure && captures) start(closure, undefined, frame, captures);
    // A handler is run later, with what its framework gives it.
    if (!closure || closure.routine.parameters.some(({ path, input }) => path ?? input)) return [];
    if (closure.outer !== frame && !isTainted(item)) return [];
    const args = call.name === "reduce" ? [call.args.find(({ closures }) => !closures) ?? item, item] : [item];
    const { result, checks } = invoke(closure, { args, named: new Map() }, { line }, frame);
    // One that throws for a bad item has checked them all.
    if (call.name === "forEach") check(frame.state, checks);
    return result;
  });
}
