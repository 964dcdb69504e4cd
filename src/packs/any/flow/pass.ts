// One pass over the files that are parsed so far.
import type { FlowModel } from "../../flow.js";
import type { Routine } from "../../steps.js";
import { evaluate } from "./evaluate.js";
import { newFrame, start } from "./invoke.js";
import type { Modules } from "./modules.js";
import { keep } from "./sinks.js";
import type { Frame, Hit, World } from "./types.js";

/** The steps that one function may take, with all that it calls. Far more than real code takes, and a few seconds' worth. */
const MOST_STEPS = 2_000_000;

export interface Pass {
  hits: Hit[];
  /** Files with a function that was too deep or too tangled to follow to its end. */
  unfinished: Set<string>;
}

/** Runs every function of the `entries`, except those that are `done`: their hits are known, and no further file bears on them. */
export function pass(model: FlowModel, modules: Modules, entries: readonly string[], done: Map<Routine, Hit[]>): Pass {
  const tops = new Map<string, Frame>();
  const unfinished = new Set<string>();
  let [steps, numbers] = [0, 0];
  const world: World = {
    model,
    modules,
    entries: new Set(entries),
    active: new Set(),
    found: new Map(),
    tooDeep: new Set(),
    next: () => ++numbers,
    top(file) {
      const body = modules.parsed.get(file);
      if (!body || tops.has(file)) return tops.get(file);
      const top = newFrame(world, file);
      tops.set(file, top);
      world.evaluate(body, top);
      return top;
    },
    evaluate(step, frame) {
      if (++steps > MOST_STEPS) throw new RangeError("too many steps");
      return evaluate(step, frame);
    },
    start: (closure, receiver) => start(closure, receiver)?.changed.get(closure.routine.receiver ?? ""),
  };
  const attempt = (file: string, work: () => unknown): void => {
    steps = 0;
    try {
      work();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      unfinished.add(file);
    }
  };
  for (const file of entries) attempt(file, () => world.top(file));
  const hits = [...world.found.values()];
  for (const file of entries) {
    for (const closure of [...(tops.get(file)?.closures.values() ?? [])].flat()) {
      if (done.has(closure.routine) || unfinished.has(file)) continue;
      const { misses } = modules;
      world.found = new Map();
      attempt(file, () => start(closure));
      if (modules.misses === misses && !unfinished.has(file)) done.set(closure.routine, [...world.found.values()]);
      else for (const hit of world.found.values()) hits.push(hit);
    }
  }
  const found = new Map<string, Hit>();
  for (const hit of [...hits, ...[...done.values()].flat()]) keep(found, hit);
  return { hits: [...found.values()], unfinished: new Set([...unfinished, ...world.tooDeep]) };
}
