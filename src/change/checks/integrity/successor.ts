// A test that goes is not lost if a new one gives the same input a new expectation.
import type { Code } from "../../../packs/code.js";
import { callsIn, type Input, isConstant, keyOfInput, rowsIn } from "../../code/inputs.js";
import { testsIn } from "../../code/test-code.js";
import type { Renames } from "./renames.js";

const rootOf = (node: Code): Code => node.above().at(-1) ?? node;

function less(inputs: readonly Input[], others: readonly Input[]): Input[] {
  const known = new Set(others.map(keyOfInput));
  return inputs.filter((each) => each.values.length > 0 && !known.has(keyOfInput(each)));
}

/** A test's own rows, and those of the tables that stand outside any test. */
function rowsFor(test: Code): Input[] {
  const [root, used] = [rootOf(test), test.names()];
  const tests = new Set(testsIn(root).map(({ node }) => node));
  const outside = root.all((node) => !tests.has(node) && node.kind !== "list").filter(({ kind }) => kind === "list");
  const isUsed = (list: Code): boolean =>
    list
      .above()
      .some((each) => (each.kind === "assign" && used.has(each.name)) || (each.parent && isAround(each, test)));
  return [test, ...outside.filter(isUsed)].flatMap((each) => rowsIn(each, test));
}

const isAround = (node: Code, test: Code): boolean => node.kind !== "block" && test.above().includes(node);

/** What sets a test apart. `kept` is the same function now, where only one of its cases went. */
function inputsOnlyIn(old: Code, kept: Code | undefined): Input[] {
  const [calls, rows] = [callsIn(old), rowsFor(old)];
  if (kept) return [...less(calls, callsIn(kept)), ...less(rows, rowsFor(kept))];
  // What its neighbours give the code too only sets the scene.
  const neighbours = testsIn(rootOf(old)).flatMap(({ node }) => (node === old ? [] : callsIn(node)));
  const own = less(calls, neighbours);
  return [...(own.length > 0 ? own : less(calls, [])), ...rows];
}

/** Returns what tells whether another test has this one's input. Undefined where its literals show none. */
export function sameInputAs(
  old: Code,
  kept: Code | undefined,
  { names }: Renames,
): ((other: Code) => boolean) | undefined {
  const inputs = inputsOnlyIn(old, kept);
  if (inputs.length === 0) return undefined;
  const oldRows = rowsFor(old);
  const keptValues = new Set(less(oldRows, inputs).flatMap(({ values }) => values));
  return (other) => {
    const [calls, rows] = [callsIn(other), other === kept ? less(rowsFor(other), oldRows) : rowsFor(other)];
    return inputs.some(({ callee, values }) => {
      const holds = (input: Input): boolean => values.every((each) => input.values.includes(each));
      if (callee !== undefined) {
        const same = calls.filter((call) => call.callee === (names.get(callee) ?? callee));
        return same.some(holds) || rows.some(holds) || (same.length === 0 && calls.some(holds));
      }
      // A row holds its expectation and its title too, and nothing says which value is which.
      const telling = values.filter((each) => !isConstant(each));
      return [...rows, ...calls].some((input) => {
        const shared = telling.filter((each) => input.values.includes(each));
        const isOwn = telling.length > 2 && shared.some((each) => !keptValues.has(each));
        return telling.length === 0 || isOwn || shared[0] === telling[0] || shared.length > telling.length / 2;
      });
    });
  };
}
