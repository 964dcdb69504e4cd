// What is known of values and scopes while code is followed.
import type { Argument, Flaw, FlowModel } from "../../flow.js";
import type { Lines, Routine, Shape, Step } from "../../steps.js";
import type { Modules } from "./modules.js";

export interface Place extends Lines {
  file: string;
}

/** One stage of the way that data takes. */
export interface Stage extends Place {
  how: "read" | "passed" | "returned";
  routine: string;
}

/** Sets of flaws, as bits. What is `safe` is not reported, and what is in `doubt` only warns. `doubt` includes `safe`. */
export interface Marks {
  safe: number;
  doubt: number;
}

export interface Taint extends Marks {
  /** Equal wherever the same data is, so that a check of one copy counts for all. An argument's starts with `#`. */
  id: string;
  trail: readonly Stage[];
  /** The caller built the text that holds it, so that is where a fix belongs. */
  isHanded?: boolean;
  /** It is part of a path whose ".." have been resolved. */
  isNormalised?: boolean;
}

/** By a taint's id. */
export type Checks = ReadonlyMap<string, Marks>;

/** What has been checked when a value is true, and when it is false. */
export interface Tests {
  ifTrue: Checks;
  ifFalse: Checks;
  /** Whether it only compares with a constant, which code does for many reasons besides validation. */
  isIncidental?: boolean;
}

export interface Value extends Argument {
  /** Those of the value as a whole, which each of its parts inherits. */
  readonly taints: readonly Taint[];
  readonly fields?: ReadonlyMap<string, Value>;
  readonly isResults?: boolean;
  readonly tests?: Tests;
  readonly closures?: readonly Closure[];
  /** The project's type that it is, or is an object of. */
  readonly type?: Type;
  /** The project's type that it is a generated builder of. */
  readonly builds?: Type;
  readonly module?: { name: string; from: string };
  /** Files that have not been parsed, and would say more of it. */
  readonly awaits?: readonly string[];
}

export interface Closure {
  routine: Routine;
  outer: Frame;
  type?: Type;
  /** By what its arguments held. */
  summaries: Map<string, Summary>;
}

export interface Type {
  shape: Shape;
  outer: Frame;
  methods: Closure[];
  /** An object as its constructor leaves it. */
  blank?: Value;
}

/** Data that reached a sink. */
export interface Hit {
  flaw: Flaw;
  taint: Taint;
  /** Where to report it. */
  place: Place;
  sink: Place;
}

/** What a call does, in terms of its arguments' taints, whose ids start with `slot`. */
export interface Summary {
  slot: string;
  result: Value;
  checks: Checks;
  hits: readonly Hit[];
  /** The parameters whose parts it sets. */
  changed: ReadonlyMap<string, Value>;
  neverReturns: boolean;
  /** Whether data reached a file that was not parsed. */
  isPartial: boolean;
}

/** The variables on one way through a function. A branch writes to a state of its own, over its parent's. */
export interface State {
  variables: Map<string, Value>;
  checks: Map<string, Marks>;
  parent?: State;
  isOver?: boolean;
}

export interface Exit {
  value: Value;
  checks: Checks;
  changed: ReadonlyMap<string, Value>;
  isFailure?: boolean;
}

/** One run of a function, or of a file's top level. */
export interface Frame {
  world: World;
  file: string;
  state: State;
  closure?: Closure;
  /** The functions that it has defined, by name. */
  closures: Map<string, Closure[]>;
  exits: Exit[];
  /** The states that left the innermost loop early, each with a parent that is the loop's. */
  jumps?: { start: State; states: State[] };
  hits: Map<string, Hit>;
  changed: Set<string>;
  /** Modules whose names are all in scope. */
  opened: Value[];
  /** How many calls in a row, up to this one, were given nothing that matters. */
  idle: number;
  /** Whether it has named a content type other than HTML. */
  isNotHtml?: boolean;
}

export interface Arguments {
  receiver?: Value;
  args: readonly Value[];
  named: ReadonlyMap<string, Value>;
}

/** One pass over the files that have been parsed. */
export interface World {
  model: FlowModel;
  modules: Modules;
  /** The files that may read a source. */
  entries: ReadonlySet<string>;
  /** The functions that are running. */
  active: Set<Routine>;
  /** The hits whose whole way is known. */
  found: Map<string, Hit>;
  /** The files in which data went into a call that was too deep to follow. */
  tooDeep: Set<string>;
  /** A number that has not been given out before. */
  next(): number;
  /** Undefined for a file that has not been parsed. */
  top(file: string): Frame | undefined;
  evaluate(step: Step, frame: Frame): Value;
  /** Runs a function as a framework would call it, and returns its object as it leaves it. */
  start(closure: Closure, receiver?: Value): Value | undefined;
}
