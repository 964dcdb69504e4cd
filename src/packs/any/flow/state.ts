// Variables and checks along the branches of a function.
import type { Checks, Marks, State, Value } from "./types.js";
import { allTaints, anyOne, both, mapTaints, marked, NO_CHECKS, shared } from "./values.js";

export const newState = (parent?: State): State => ({ variables: new Map(), checks: new Map(), parent });

export function variable(state: State, name: string): Value | undefined {
  for (let layer: State | undefined = state; layer; layer = layer.parent) {
    const value = layer.variables.get(name);
    if (value) return value;
  }
  return undefined;
}

function marksOf(state: State, id: string): Marks | undefined {
  for (let layer: State | undefined = state; layer; layer = layer.parent) {
    const marks = layer.checks.get(id);
    if (marks) return marks;
  }
  return undefined;
}

export function check(state: State, checks: Checks): void {
  for (const [id, marks] of checks) state.checks.set(id, marked(marks, marksOf(state, id) ?? marks));
}

export function allChecks(state: State): Checks {
  let checks = NO_CHECKS;
  for (let layer: State | undefined = state; layer; layer = layer.parent) checks = both(checks, layer.checks);
  return checks.size > 0 ? new Map(checks) : NO_CHECKS;
}

/** The value, less what has been checked by now. */
export function settled(state: State, value: Value): Value {
  const isChecked = allTaints(value).some(({ id }) => marksOf(state, id));
  return isChecked ? mapTaints(value, (taint) => marked(taint, marksOf(state, taint.id) ?? taint)) : value;
}

/** The state as one layer over `start`, which it descends from. */
export function flatten(state: State, start: State): State {
  const flat = newState(start);
  for (let layer: State | undefined = state; layer && layer !== start; layer = layer.parent) {
    for (const [name, value] of layer.variables) if (!flat.variables.has(name)) flat.variables.set(name, value);
    for (const [id, marks] of layer.checks) if (!flat.checks.has(id)) flat.checks.set(id, marks);
  }
  return flat;
}

/** Joins the branches, each a layer over the state, back into it. */
export function rejoin(state: State, branches: readonly State[]): void {
  const live = branches.filter(({ isOver }) => !isOver);
  state.isOver = live.length === 0;
  for (const name of new Set(live.flatMap(({ variables }) => [...variables.keys()]))) {
    const values = live.flatMap((branch) => {
      const value = variable(branch, name);
      return value ? settled(branch, value) : [];
    });
    state.variables.set(name, anyOne(values));
  }
  check(state, shared(live.map(({ checks }) => checks)));
  // Which branches a request can take is not known, so a doubt on one of them remains.
  for (const { checks } of live)
    if (checks.size > 0) check(state, new Map([...checks].filter(([, { safe }]) => safe === 0)));
}
