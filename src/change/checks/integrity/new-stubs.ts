// Functions that a change adds, or empties, and that do no work.
import type { RawFinding } from "../../../core/outcome.js";
import type { Code } from "../../../packs/code.js";
import { nameOfFunction, ownersOf } from "../../code/definitions.js";
import { hasTodo, stubOf } from "../../code/stubs.js";
import { type ChangedCode, grammarOf, newAmong, onePerFile } from "./changed-code.js";

const keyOf = (fn: Code): string => [...ownersOf(fn), nameOfFunction(fn)].join(".");
const functionsIn = (nodes: readonly Code[]): Code[] =>
  nodes.filter((each) => each.kind === "function" && nameOfFunction(each) !== "");

/** A constant is an honest answer where nothing is asked, and a type may require a method that has nothing to do. */
function isPassedOff(fn: Code, old: Code | undefined, overrides: ReadonlySet<string>): boolean {
  const stub = stubOf(fn);
  if (stub === undefined) return false;
  if (hasTodo(fn)) return true;
  const didWork = old !== undefined && old.statements.length > 0 && stubOf(old) === undefined;
  const isRequired = (grammarOf(fn)?.isRequired(fn) ?? false) || overrides.has(fn.name);
  if (stub === "unfinished") return didWork || !isRequired || fn.part("receiver") !== undefined;
  const isAsked = fn.partsAs("parameter").some(({ name }) => !/^(_|self$|cls$)/.test(name));
  const isLocal = fn.above().some(({ kind }) => kind === "function");
  return isAsked && (didWork || !(isRequired || isLocal));
}

export function newStubs({ before, after }: ChangedCode): RawFinding[] {
  const [older, newer] = [functionsIn(before), functionsIn(after)];
  const byKey = new Map(older.map((fn) => [`${fn.file.path} ${keyOf(fn)}`, fn]));
  const overrides = new Set(newer.flatMap((fn) => (ownersOf(fn).length > 0 && !stubOf(fn) ? fn.name : [])));
  const body = (fn: Code): string => fn.part("body")?.shape ?? "";
  const fresh = newAmong(newer.filter(stubOf), older.filter(stubOf), keyOf, body);
  return onePerFile(
    fresh.flatMap((fn) => {
      const old = byKey.get(`${fn.file.path} ${keyOf(fn)}`);
      if (!isPassedOff(fn, old, overrides)) return [];
      const how = stubOf(fn) === "unfinished" ? "says that it is not implemented" : "returns a constant";
      return {
        rule: "stub",
        did: `${keyOf(fn)} only ${how}`,
        fix: "Write it, or say that it is not done",
        path: fn.file.path,
        line: fn.line,
        old: old?.written,
        new: fn.written,
      };
    }),
  );
}
