// Decides whose code a call runs.
import { isBuilt } from "../../common/sinks.js";
import type { Call } from "../../flow.js";
import type { CallStep, Step } from "../../steps.js";
import { assign, isPlace } from "./assign.js";
import { doubtsOf, soundsLikeCheck } from "./checks.js";
import { implementations, namesakes } from "./dispatch.js";
import { invoke, matters } from "./invoke.js";
import { callLibrary, namesOtherType } from "./library.js";
import { holderOf, member } from "./members.js";
import { basesOf, mainExportOf } from "./names.js";
import { christen, reachSinks } from "./sinks.js";
import { check } from "./state.js";
import type { Arguments, Closure, Frame, Type, Value } from "./types.js";
import {
  allTaints,
  anyOne,
  checksOf,
  DOUBTFUL,
  isTainted,
  itemOf,
  partOf,
  UNKNOWN,
  withField,
  withMarks,
} from "./values.js";

const CLEANER = /(?<!un|in)(saniti[sz]|escape|quote|slug|secure|valid|safe)/i;
const DEMANDS = /^_?(assert|require|ensure|check|verify|must|expect|guard|invariant)|unless/i;

/** The callee as its text has it. */
function spelling(step: Step, depth = 0): string {
  if (step.op === "name") return step.name;
  if (depth > 8) return "";
  if (step.op === "member") return `${spelling(step.object, depth + 1)}.${step.name}`;
  return step.op === "call" ? `${spelling(step.callee, depth + 1)}()` : "";
}

function argumentsOf({ args: entries }: CallStep, frame: Frame): Arguments {
  const [args, named] = [[] as Value[], new Map<string, Value>()];
  for (const { key, value: step, isSpread } of entries) {
    const value = frame.world.evaluate(step, frame);
    if (key !== undefined) named.set(key, value);
    else if (!isSpread) args.push(value);
    else if (!value.fields) named.set("*", itemOf(value));
    else for (const [name, part] of value.fields) void (/^\d/.test(name) ? args.push(part) : named.set(name, part));
  }
  return { args, named };
}

/** Of overloads, those that take so many arguments. */
function fitting(closures: readonly Closure[], { args }: Arguments): readonly Closure[] {
  const exact = closures.filter(({ routine }) => routine.parameters.length === args.length);
  return exact.length > 0 ? exact : closures.slice(-1);
}

function callOwn(
  closures: readonly Closure[],
  given: Arguments,
  step: CallStep,
  object: Step | undefined,
  frame: Frame,
): Value {
  const all = closures.map((closure) => invoke(closure, given, step, frame));
  const [first] = all;
  if (!first || all.length > 1) return anyOne(all.map(({ result }) => result));
  check(frame.state, first.checks);
  // A function of such a name may make the data harmless in a way that is not seen.
  const name = closures[0]?.routine.name ?? "";
  if (soundsLikeCheck(name) && !isTainted(first.result))
    check(frame.state, checksOf([given.receiver ?? UNKNOWN, ...given.args].flatMap(allTaints), DOUBTFUL));
  // What a function does with the answer of a check is not followed.
  const answer = given.args.find((value) => value.tests && !isTainted(value));
  if (answer?.tests && DEMANDS.test(name)) check(frame.state, doubtsOf(answer.tests.ifTrue));
  const places = [object, ...step.args.map(({ key, value }) => (key === undefined ? value : undefined))];
  first.changed.forEach((value, at) => {
    const place = places[at];
    const isOwnObject = at === 0 && closures[0]?.routine.isConstructor;
    if (value && place && isPlace(place) && (isTainted(value) || isOwnObject))
      assign(place, value, step.line, frame, "changes");
  });
  // A method that only throws stands in for those of subtypes.
  if (first.neverReturns && !closures[0]?.type) frame.state.isOver = true;
  return CLEANER.test(name) && !isBuilt(first.result) ? withMarks(first.result, DOUBTFUL) : first.result;
}

function constructorsOf(type: Type, depth = 0): Closure[] {
  const own = type.methods.filter(({ routine }) => routine.isConstructor);
  if (own.length > 0 || depth > 4) return own;
  return basesOf(type).flatMap((base) => (base.type ? constructorsOf(base.type, depth + 1) : []));
}

function construct(type: Type, given: Arguments, step: CallStep, frame: Frame): Value {
  const { shape } = type;
  if (shape.kind === "enum") return UNKNOWN;
  const [constructor] = fitting(constructorsOf(type), given);
  const receiver = { taints: [], type };
  if (constructor)
    return { ...(invoke(constructor, { ...given, receiver }, step, frame).changed[0] ?? receiver), type };
  for (const [key, value] of given.named) christen(key, value, step, frame);
  // A framework's form or serializer takes the request's data whole, and may validate it.
  const whole =
    given.named.get("*") ?? (shape.bases.length > 0 ? (given.named.get("data") ?? given.args[0]) : undefined);
  if (whole && isTainted(whole)) return withMarks({ taints: partOf(allTaints(whole), shape.name), type }, DOUBTFUL);
  const listed = given.args.map((value, at) => [shape.fields[at]?.name ?? String(at), value] as const);
  return { ...receiver, fields: new Map([...listed, ...given.named]) };
}

/** A call of a builder that is generated, as Lombok's are. Each of its methods sets the field of that name. */
function build(builder: Value, name: string, [value]: readonly Value[]): Value {
  if (name === "build") return { taints: builder.taints, fields: builder.fields, type: builder.builds };
  return value ? withField(builder, name, value) : builder;
}

export function call(step: CallStep, frame: Frame): Value {
  const { world } = frame;
  const holder = step.callee.op === "name" ? holderOf(step.callee.name, frame) : undefined;
  const object: Step | undefined =
    step.callee.op === "member" ? step.callee.object : holder && { op: "name", name: holder.name };
  const name = step.callee.op === "member" || step.callee.op === "name" ? step.callee.name : "";
  const receiver = object && world.evaluate(object, frame);
  const found = receiver ? member(receiver, name, step.line, frame) : world.evaluate(step.callee, frame);
  const callee = found.module ? mainExportOf(found, world) : found;
  const given = { ...argumentsOf(step, frame), receiver };
  const operands = [...given.args, ...given.named.values()];
  const isRelevant = operands.some(matters) || isTainted(receiver);
  const written = spelling(step.callee);
  const seen: Call<Value> = {
    ...given,
    name,
    paths: callee.path && callee.path !== written ? [callee.path, written] : [written],
  };
  frame.isNotHtml ||= namesOtherType(seen);

  if (receiver?.type && !callee.closures && /^(builder|toBuilder)$/.test(name))
    return { taints: receiver.taints, fields: receiver.fields, builds: receiver.type };
  if (receiver?.builds) {
    const built = build(receiver, name, given.args);
    if (built.builds && object && isPlace(object)) assign(object, built, step.line, frame, "changes");
    return built;
  }

  const concrete = fitting(callee.closures?.filter(({ routine }) => !routine.isAbstract) ?? [], given);
  const [first] = concrete;
  if (first && step.isNew) {
    const made = { taints: [], fields: callee.fields?.get("prototype")?.fields };
    const { changed, result } = invoke(first, { ...given, receiver: made }, step, frame);
    return changed[0] ?? (result.fields ? result : made);
  }
  if (first) return callOwn(concrete, given, step, object, frame);
  if (callee.type && name === "super")
    return callOwn(
      fitting(constructorsOf(callee.type), given),
      { ...given, receiver: callee },
      step,
      step.callee,
      frame,
    );
  const isGetter = receiver?.type && operands.length === 0 && !step.isNew;
  if (callee.type && !isGetter) return construct(callee.type, given, step, frame);
  if (!isRelevant) return callLibrary(seen, callee, step, frame);

  world.modules.want(callee.awaits);
  const isSink = reachSinks(seen, step, frame);
  let others: Closure[] = [];
  if (receiver?.type && callee.closures) others = implementations(receiver.type, name, frame);
  else if (
    receiver &&
    !isSink &&
    !receiver.taints.length &&
    !callee.awaits &&
    !receiver.module &&
    operands.some(isTainted)
  )
    others = namesakes(receiver.type?.shape.name ?? written.split(".").at(-2) ?? "", name, frame);
  if (others.length === 0) return callLibrary(seen, callee, step, frame);
  return callOwn(
    fitting(others, given),
    { ...given, receiver: { taints: [], fields: receiver?.fields } },
    step,
    undefined,
    frame,
  );
}
