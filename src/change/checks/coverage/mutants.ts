// Chooses the one fault to plant in a line: the subtlest that its code allows.
import { EXCUSE } from "../../../core/coverage-verdict.js";
import { lines } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import { COMMON_SWAPS, type MutationRules } from "../../../packs/mutation.js";
import { type Edit, edited } from "../../../packs/syntax.js";
import type { ChangedSource } from "./lines.js";

export interface Mutant {
  path: string;
  line: number;
  edit: Edit;
  /** As in "`>=` in place of `>`". */
  change: string;
  /** The line, without and with it. */
  old: string;
  new: string;
}

type Operator = (node: Code, rules: MutationRules) => Edit | undefined;

const [BOUNDARY = {}, LOGIC = {}, ARITHMETIC = {}, UPDATES = {}] = COMMON_SWAPS;
const over = ({ start, end }: Code, text: string): Edit => ({ start, end, text });

/** The tree has no node for an operator, so it is read from between the operands. */
function swapped(node: Code, table: Readonly<Record<string, string>>): Edit | undefined {
  const [left, right] = node.parts;
  if (!left || !right || right.start - left.end > 200) return undefined;
  const gap = node.file.text.slice(left.end, right.start);
  const written = gap.replace(/[()\\]/g, " ").trim();
  const start = left.end + gap.indexOf(written);
  return Object.hasOwn(table, written) ? { start, end: start + written.length, text: table[written] ?? "" } : undefined;
}

const isText = (node: Code): boolean => node.kind === "string" || (node.kind === "binary" && node.parts.some(isText));

/** `if a > b: b = a` does the same with `>=`. */
function picksAnOperand({ role, parent, parts }: Code): boolean {
  const [only, ...more] = role === "condition" ? (parent?.statements ?? []) : [];
  const picked = (only?.part("value") ?? only?.parts[0]?.part("value") ?? only)?.shape;
  return more.length === 0 && parts.some(({ shape }) => shape === picked);
}

const OPERATORS: readonly Operator[] = [
  (node) => (node.kind === "binary" && !picksAnOperand(node) ? swapped(node, BOUNDARY) : undefined),
  (node, { swaps }) => (node.kind === "binary" ? swapped(node, { ...LOGIC, ...swaps }) : undefined),
  (node) => (node.parts.some(isText) ? undefined : swapped(node, node.kind === "binary" ? ARITHMETIC : UPDATES)),
  (node, { booleans }) => {
    const at = node.kind === "constant" ? booleans.indexOf(node.written) : -1;
    return at < 0 ? undefined : over(node, booleans[1 - at] ?? "");
  },
  (node) => (node.kind === "number" && /^\d{1,9}$/.test(node.written) ? over(node, `${+node.written + 1}`) : undefined),
  (node, rules) => {
    const isCondition = node.role === "condition" && node.parent?.kind === "branch" && !/^let\b/.test(node.written);
    const inner = node.kind === "unary" && /^(!|not\b)/.test(node.written) ? node.parts[0] : undefined;
    return isCondition ? over(node, inner?.written ?? rules.negated(node.written)) : undefined;
  },
  (node, { missingValue }) => {
    const isResult = node.role === "value" && node.parent?.kind === "return" && node.kind !== "constant";
    return isResult && missingValue && !isText(node) ? over(node, missingValue) : undefined;
  },
  (node, { noStatement }) => {
    const [call] = node.kind === "statement" ? node.parts : [];
    return call?.kind === "call" ? over(node, noStatement) : undefined;
  },
];

/** Nobody would write a test for it: it logs, words an error, or sets a time limit. */
function isIncidental(node: Code, rules: MutationRules): boolean {
  const isQuiet = (each: Code): boolean => {
    if (each.kind === "statement") return each.parts.length === 1 && each.parts.every(isQuiet);
    if (each.kind === "call") return rules.incidentalCalls.test(each.part("callee")?.written ?? "");
    if (each.role !== "condition") return each.kind === "assert" || /timeout|capacity|^__\w+__$/i.test(targetOf(each));
    const body = each.parent?.part("else") ? [] : (each.parent?.statements ?? []);
    const onlyLogs =
      body.length > 0 && body.every((one) => isQuiet(one) && /log|print|console|debug/i.test(one.written.slice(0, 20)));
    return onlyLogs || (rules.incidentalConditions?.test(each.written) ?? false);
  };
  const chain = [node, ...node.above()];
  const end = chain.findIndex(({ kind }) => kind === "block");
  return chain.slice(0, end).some((each) => each.kind === "throw" || isQuiet(each));
}

/** The name that the node gives a value to. */
const targetOf = (node: Code): string => (node.part("value") && node.kind !== "function" ? node.name : "");

const EXCUSED = new RegExp(`${EXCUSE}:? +\\w`);

/** The lines whose comment, with a reason, excuses a mutant. */
export const excusesIn = (text: string): { line: number; text: string }[] =>
  text.includes(EXCUSE)
    ? lines(text).flatMap((each, at) => (EXCUSED.test(each) ? { line: at + 1, text: each.trim() } : []))
    : [];

/** At most one for each line, in the order of the lines. */
export function mutantsOf(source: ChangedSource): Mutant[] {
  const { path, pack, tree } = source;
  const { text } = tree.file;
  const excused = new Set(excusesIn(text).map((each) => (/^(#|\/[/*])/.test(each.text) ? each.line + 1 : each.line)));
  return [...source.nodes].flatMap(([line, all]): Mutant[] => {
    const [from, to] = [source.startOf(line), source.startOf(line + 1)];
    // An operator may stand on a later line than its left operand.
    const nodes = excused.has(line) ? [] : [...new Set([...all, ...(all[0]?.above().slice(0, 2) ?? [])])];
    for (const operator of OPERATORS) {
      for (const node of nodes) {
        const edit = operator(node, pack.mutation);
        if (!edit || edit.start < from || edit.end > to || isIncidental(node, pack.mutation)) continue;
        const [old, was] = [text.slice(from, to), text.slice(edit.start, edit.end)];
        const now = edited(old, [{ ...edit, start: edit.start - from, end: edit.end - from }]);
        const change = node.kind === "statement" ? "this call taken out" : `\`${edit.text}\` in place of \`${was}\``;
        return [{ path, line, edit, change, old: old.trim(), new: now.trim() }];
      }
    }
    return [];
  });
}
