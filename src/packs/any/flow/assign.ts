// Writing to variables and to the parts of values.
import type { Step } from "../../steps.js";
import { holderOf, member, selfIn } from "./members.js";
import { scopesOf } from "./names.js";
import { christen } from "./sinks.js";
import { variable } from "./state.js";
import type { Frame, Value } from "./types.js";
import { isTainted, itemOf, merged, withField, withItems } from "./values.js";

/** Whether it names a variable or a part of one. Reading it again has no effect. */
export const isPlace = (step: Step): boolean =>
  step.op === "name" || ((step.op === "member" || step.op === "index") && isPlace(step.object));

/** `declares` makes a new variable. `changes` keeps the same object, which a caller may hold too. */
export type Writing = "declares" | "sets" | "changes";

function write(name: string, value: Value, frame: Frame, how: Writing): void {
  const holder = how === "declares" ? undefined : holderOf(name, frame);
  if (holder) return write(holder.name, withField(holder.value, name, value), frame, "changes");
  const self = name === "super" ? selfIn(frame) : undefined;
  if (self) return write(self.name, { ...self.value, fields: value.fields }, frame, "changes");
  if (how === "changes") frame.changed.add(name);
  const outer = how === "declares" ? undefined : scopesOf(frame).find(({ state }) => variable(state, name));
  // A file's own variables are shared by all requests, and no order of calls is known for them.
  if (outer && outer !== frame && outer.closure && isTainted(value))
    outer.state.variables.set(name, merged(variable(outer.state, name) ?? value, value));
  frame.state.variables.set(name, value);
}

export function assign(target: Step, value: Value, line: number, frame: Frame, how: Writing): void {
  const { world } = frame;
  if (target.op === "name") {
    christen(target.name, value, { line }, frame);
    write(target.name, value, frame, how);
  } else if (target.op === "member" || target.op === "index") {
    const key = target.op === "member" ? target.name : target.key.op === "text" ? target.key.text : undefined;
    if (key !== undefined) christen(key, value, { line }, frame);
    if (!isPlace(target.object)) return void world.evaluate(target.object, frame);
    const whole = world.evaluate(target.object, frame);
    const changed = key === undefined ? withItems(whole, [value]) : withField(whole, key, value);
    assign(target.object, changed, line, frame, "changes");
  } else if (target.op === "collection") {
    target.entries.forEach(({ key, value: inner, isSpread }, at) => {
      let part = value;
      if (key !== undefined) part = member(value, key, line, frame);
      // Of a library's results, the later ones say whether it worked.
      else if (target.isResults && !value.isResults) part = at === 0 ? value : { taints: [], tests: value.tests };
      else if (!isSpread)
        part =
          value.fields?.get(String(at)) ?? itemOf({ ...value, fields: value.isResults ? undefined : value.fields });
      assign(inner, part, line, frame, how);
    });
  }
}
