// Runs steps on what is known of their values. Both sides of a branch are taken, and a loop's body once.
import { isBuilt, isMarkup } from "../../common/sinks.js";
import type { Routine, Step } from "../../steps.js";
import { assign } from "./assign.js";
import { call } from "./calls.js";
import { conjunction, doubtsOf, equality, membership, negated, ordering, testsOf } from "./checks.js";
import { leave } from "./invoke.js";
import { member, read } from "./members.js";
import { scopesOf, typed } from "./names.js";
import { christen, reach } from "./sinks.js";
import { check, flatten, newState, rejoin, settled } from "./state.js";
import { formatted, joined, literal } from "./text.js";
import type { Checks, Closure, Frame, State, Type, Value } from "./types.js";
import * as values from "./values.js";

const { anyOne, checksOf, INPUT, isTainted, itemOf, NO_CHECKS, partOf, residue, safeFor, UNKNOWN } = values;

type Of<Op> = Extract<Step, { op: Op }>;

function define(routine: Routine, frame: Frame, type?: Type): Closure {
  const closure = { routine, outer: frame, type, summaries: new Map() };
  const namesakes = frame.closures.get(routine.name) ?? [];
  namesakes.push(closure);
  frame.closures.set(routine.name, namesakes);
  return closure;
}

/** Takes one side of a branch, on which `checks` hold. */
function side(step: Step | undefined, checks: Checks, frame: Frame): { state: State; value: Value } {
  const before = frame.state;
  const state = (frame.state = newState(before));
  check(state, checks);
  const value = step ? settled(state, frame.world.evaluate(step, frame)) : UNKNOWN;
  frame.state = before;
  return { state, value };
}

function branch({ condition, then, otherwise }: Of<"branch">, frame: Frame): Value {
  const { ifTrue, ifFalse, isIncidental } = testsOf(frame.world.evaluate(condition, frame));
  const sides = [side(then, ifTrue, frame), side(otherwise, ifFalse, frame)] as const;
  // What follows a failed check may end the request in a way that is not known here.
  if (!isIncidental) check(sides[0].state, doubtsOf(ifFalse));
  rejoin(
    frame.state,
    sides.map(({ state }) => state),
  );
  return anyOne(sides.filter(({ state }) => !state.isOver).map(({ value }) => value));
}

function loop({ body }: Of<"loop">, frame: Frame): Value {
  const [outer, start] = [frame.jumps, frame.state];
  const jumps = (frame.jumps = { start, states: [] as State[] });
  const { state, value } = side(body, NO_CHECKS, frame);
  frame.jumps = outer;
  rejoin(start, [state, ...jumps.states]);
  // The body may not have run at all.
  start.isOver = false;
  return value;
}

function logical({ operator, left, right }: Of<"binary">, frame: Frame): Value {
  const first = frame.world.evaluate(left, frame);
  const turn = operator === "&&" ? (tests: ReturnType<typeof testsOf>) => tests : negated;
  const known = turn(testsOf(first));
  const { state, value } = side(right, known.ifTrue, frame);
  const skipped = newState(frame.state);
  check(skipped, known.ifFalse);
  rejoin(frame.state, [state, skipped]);
  const tests = turn(conjunction(known, turn(testsOf(value))));
  return { ...(operator === "&&" ? value : values.merged(first, value)), word: undefined, tests };
}

function binary(step: Of<"binary">, frame: Frame): Value {
  const { operator } = step;
  if (/^(&&|\|\||\?\?)$/.test(operator)) return logical(step, frame);
  const [left, right] = [frame.world.evaluate(step.left, frame), frame.world.evaluate(step.right, frame)];
  if (operator === "+" && left.fields && right.fields) return values.withItems(left, [...right.fields.values()]);
  if (operator === "+") return joined([left, right]);
  if (
    operator === "%" &&
    (left.text !== undefined || /^[A-Z_]+$/.test(step.left.op === "name" ? step.left.name : ""))
  ) {
    const args = right.fields?.has("0") ? [...right.fields.values()] : [right];
    return formatted(left, { args, named: right.fields ?? new Map() }, "%");
  }
  if (operator === "joins") return joined([left, literal("/"), right]);
  if (operator === "==" || operator === "!=") {
    const tests = equality(left, right);
    return { taints: [], tests: operator === "==" ? tests : negated(tests) };
  }
  if (operator === "in" || operator === "not in") {
    const tests = membership(left, right);
    return { taints: [], tests: operator === "in" ? tests : negated(tests) };
  }
  return /^[<>]=?$/.test(operator) ? { taints: [], tests: ordering(left, right) } : residue([left, right]);
}

function index({ object, key, line }: Of<"index">, frame: Frame): Value {
  const [whole, at] = [frame.world.evaluate(object, frame), frame.world.evaluate(key, frame)];
  if (key.op === "text") return member(whole, key.text, line, frame);
  const item = (key.op === "plain" && whole.fields?.get(key.word ?? "")) || itemOf(whole);
  // A loop takes each item, so what it checks of them holds for the whole.
  const own =
    key.op === "plain" && !key.word
      ? item.taints
      : partOf(item.taints, key.op === "plain" ? `${key.word}` : `@${line}`);
  const tests = { ifTrue: checksOf(isTainted(whole) ? [] : at.taints, safeFor(INPUT)), ifFalse: NO_CHECKS };
  const picked = whole.fields ? [] : residue([at]).taints;
  return settled(frame.state, { ...item, taints: [...own, ...picked], tests });
}

function collection({ entries, type, isResults, line, last }: Of<"collection">, frame: Frame): Value {
  const fields = new Map<string, Value>();
  const items: Value[] = [];
  const wholes: Value[] = [];
  for (const { key, value: step, isSpread } of entries) {
    const value = frame.world.evaluate(step, frame);
    if (key !== undefined) christen(key, value, { line, last }, frame);
    if (key !== undefined) fields.set(key, value);
    else if (!isSpread) items.push(value);
    else {
      wholes.push(value);
      for (const [name, part] of value.fields ?? [])
        void (/^\d/.test(name) ? items.push(part) : fields.set(name, part));
    }
  }
  const taints = values.distinct(wholes.flatMap((each) => each.taints));
  return typed(values.withItems({ taints, fields, isResults }, items), type, frame);
}

function block({ steps }: Of<"block">, frame: Frame): Value {
  const isDeclaration = (step: Step): boolean => step.op === "class" || (step.op === "function" && !!step.isDeclared);
  let value = UNKNOWN;
  for (const step of steps) if (isDeclaration(step)) value = frame.world.evaluate(step, frame);
  for (const step of steps) if (!isDeclaration(step) && !frame.state.isOver) value = frame.world.evaluate(step, frame);
  return value;
}

function finish({ value: step, line, isFailure }: Of<"return">, frame: Frame): void {
  const value = frame.world.evaluate(step, frame);
  const routine = frame.closure?.routine;
  if (!routine || frame.state.isOver) return;
  const first = value.fields?.get("0") ?? value;
  const isText = isBuilt(first) || /^str(ing)?$/i.test(routine.returns ?? "");
  if (routine.returnsPage && isText) reach("page", first, { line }, frame, { isDoubtful: !isMarkup(first) });
  christen(routine.name, first, { line }, frame);
  leave(frame, value, isFailure);
}

export function evaluate(step: Step, frame: Frame): Value {
  const { world } = frame;
  switch (step.op) {
    case "name":
      return read(step.name, frame);
    case "text":
      return literal(step.text);
    case "plain":
      return /^[a-z]/.test(step.word ?? "") ? { taints: [], word: step.word } : UNKNOWN;
    case "member":
      return member(world.evaluate(step.object, frame), step.name, step.line, frame);
    case "index":
      return index(step, frame);
    case "call":
      return call(step, frame);
    case "join":
      return joined(step.parts.map((part) => world.evaluate(part, frame)));
    case "collection":
      return collection(step, frame);
    case "binary":
      return binary(step, frame);
    case "not":
      return { taints: [], tests: negated(testsOf(world.evaluate(step.value, frame))) };
    case "assign": {
      const value = typed(world.evaluate(step.value, frame), step.type, frame);
      assign(step.target, value, step.line, frame, step.declares ? "declares" : "sets");
      return value;
    }
    case "branch":
      return branch(step, frame);
    case "block":
      return block(step, frame);
    case "loop":
      return loop(step, frame);
    case "jump":
      frame.jumps?.states.push(flatten(frame.state, frame.jumps.start));
      frame.state.isOver = frame.jumps !== undefined;
      return UNKNOWN;
    case "return":
      finish(step, frame);
      return UNKNOWN;
    case "throw":
      world.evaluate(step.value, frame);
      frame.state.isOver = frame.closure !== undefined;
      return UNKNOWN;
    case "function": {
      const value = { taints: [], closures: [define(step.routine, frame)] };
      if (step.isDeclared && !step.routine.owner) frame.state.variables.set(step.routine.name, value);
      return value;
    }
    case "class": {
      const type: Type = { shape: step.shape, outer: frame, methods: [] };
      type.methods = step.shape.methods.map((routine) => define(routine, frame, type));
      frame.state.variables.set(step.shape.name, { taints: [], type });
      return { taints: [], type };
    }
    case "import": {
      const value = { taints: [], path: step.path, module: { name: step.module, from: frame.file } };
      if (step.opens) scopesOf(frame).at(-1)?.opened.push(value);
      return value;
    }
  }
}
