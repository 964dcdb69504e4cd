// Adds the boundary to pyproject.toml or pytest.toml, however their tables are spelt.
import { parse, TomlError } from "smol-toml";
import { type AST, parseTOML } from "toml-eslint-parser";
import { messageOf } from "../../../core/errors.js";
import { lines } from "../../../core/text.js";
import { addItems, append, type Brackets, indentAt, insert, lineEnd, lineStart } from "../../../formats/splice.js";
import { CannotEdit } from "../../../system/draft.js";
import { KEY, type Lacking, quoted, tomlLines, WHY, wordsOf } from "./boundary.js";

type Keys = readonly (string | number)[];

interface Pair {
  node: AST.TOMLKeyValue;
  keys: Keys;
  /** The table that it is written in. */
  within: Keys;
  /** Where the line of the outermost pair around it starts, which is the nearest place for a comment. */
  outer: number;
}

function parsed(text: string): unknown {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    const line = error instanceof TomlError ? ` at line ${error.line}` : "";
    throw new CannotEdit(`It does not parse${line}: ${lines(messageOf(error))[0]}. Fix it.`);
  }
}

const valueAt = (data: unknown, keys: Keys): unknown =>
  keys.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], data);
const startsWith = (keys: Keys, start: Keys): boolean => start.every((key, at) => keys[at] === key);
const isSame = (a: Keys, b: Keys): boolean => a.length === b.length && startsWith(a, b);

/** The table of pyproject.toml in which pytest finds settings, if it finds any. It refuses a file that uses both. */
export function pyprojectTable(text: string): string[] | undefined {
  const keys = Object.keys(valueAt(parsed(text), ["tool", "pytest"]) ?? {});
  if (keys.length === 0) return undefined;
  return keys.some((key) => key !== "ini_options") ? ["tool", "pytest"] : ["tool", "pytest", "ini_options"];
}

function pairsOf(body: readonly (AST.TOMLKeyValue | AST.TOMLTable)[], within: Keys, outer?: number): Pair[] {
  return body.flatMap((node) => {
    if (node.type === "TOMLTable") return pairsOf(node.body, node.resolvedKey);
    const keys = [...within, ...node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))];
    const pair = { node, keys, within, outer: outer ?? node.range[0] };
    return [pair, ...(node.value.type === "TOMLInlineTable" ? pairsOf(node.value.body, keys, pair.outer) : [])];
  });
}

function bracketsOf(text: string, node: AST.TOMLArray | AST.TOMLInlineTable): Brackets {
  const last = (node.type === "TOMLArray" ? node.elements : node.body).at(-1);
  const [open, close] = [node.range[0], node.range[1] - 1];
  const hasComma = text
    .slice(last?.range[1] ?? close, close)
    .replace(/#.*/g, "")
    .includes(",");
  return { open, close, last: last && { start: last.range[0], end: last.range[1] }, hasComma };
}

const explained = (text: string, at: number): string =>
  text.includes(WHY) ? text : insert(text, lineStart(text, at), `${indentAt(text, at)}${WHY}\n`);

function extended(text: string, { node: { value }, outer }: Pair, entries: string[]): string {
  if (value.type === "TOMLArray") {
    const brackets = bracketsOf(text, value);
    const { open, last } = brackets;
    const indent = last && text.slice(open, last.start).includes("\n") ? indentAt(text, last.start) : undefined;
    return explained(addItems(text, brackets, quoted(entries), indent), outer);
  }
  const quotes = "multiline" in value && value.multiline ? 3 : 1;
  return explained(
    insert(text, text.slice(0, value.range[1] - quotes).trimEnd().length, ` ${entries.join(" ")}`),
    outer,
  );
}

function edited(text: string, table: Keys, entries: string[]): string {
  const { body } = parseTOML(text, { tomlVersion: "1.1" }).body[0];
  const pairs = pairsOf(body, []);
  const keys = [...table, KEY];
  const own = pairs.find((pair) => isSame(pair.keys, keys));
  if (own) return extended(text, own, entries);

  const inline = pairs.findLast((pair) => pair.node.value.type === "TOMLInlineTable" && startsWith(table, pair.keys));
  if (inline?.node.value.type === "TOMLInlineTable") {
    const item = `${keys.slice(inline.keys.length).join(".")} = [${quoted(entries).join(", ")}]`;
    return explained(addItems(text, bracketsOf(text, inline.node.value), [item]), inline.outer);
  }
  const sibling = pairs.findLast((pair) => startsWith(pair.keys, table) && pair.within.length <= table.length);
  const anchor = sibling?.node ?? body.find((node) => node.type === "TOMLTable" && isSame(node.resolvedKey, table));
  if (!anchor) return append(text, `[${table.join(".")}]\n${tomlLines(entries)}`);
  const added = tomlLines(entries, keys.slice((sibling?.within ?? table).length).join("."));
  return insert(text, lineEnd(text, anchor.range[1]), `\n${added.replace(/^/gm, indentAt(text, anchor.range[0]))}`);
}

export function withTomlBoundary(text: string, table: Keys, lacking: Lacking): string {
  const entriesIn = (source: string): string[] | undefined => {
    const value = valueAt(parsed(source), [...table, KEY]);
    if (value === undefined || Array.isArray(value)) return value?.map(String);
    if (typeof value === "string") return wordsOf(value);
    throw new CannotEdit(`Its ${KEY} is not a list. Fix it.`);
  };
  const present = entriesIn(text);
  const paths = valueAt(parsed(text), [...table, "testpaths"]) ?? "";
  const entries = lacking(
    present,
    Array.isArray(paths) ? paths.map(String) : typeof paths === "string" ? wordsOf(paths) : [],
  );
  if (entries.length === 0) return text;
  try {
    const after = edited(text, table, entries);
    if (entriesIn(after)?.join("\n") === [...(present ?? []), ...entries].join("\n")) return after;
  } catch {
    // The edit is kept only if it reads back as it was meant.
  }
  throw new CannotEdit(
    `${KEY} cannot be added to its ${table.join(".")}. Add what \`zero-check init --print-pytest\` prints.`,
  );
}
