// What a regular expression lets through.
import { HOLE } from "../../flow.js";
import type { Marks } from "./types.js";
import { INPUT, maskOf, URLS } from "./values.js";

/** An escape, a class or a character. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\]){1,200}\]|./gs;
const ANYTHING = /^[.[]$|^\[\^|\\[SWD]|\\[pP]\{(?![LN]|Al|Digit|XDigit|Lower|Upper)/;
/** In a class: a sign that quotes or ends something, or a range that starts among such signs. */
const SIGNS = /[;'"<|&`$]|[ !#%]-[^\]]|\\[xu]|:(print|graph|punct|ascii):/;

function marksOf(tokens: readonly string[]): Marks | undefined {
  const sets = tokens.filter((token) => token.startsWith("[") || token === "\\s");
  if (tokens.some((token) => ANYTHING.test(token)) || sets.some((set) => SIGNS.test(set))) return undefined;
  const paths = sets.some((set) => set.includes("/")) && sets.some((set) => set.includes("."));
  const words = sets.some((set) => / |\\s/.test(set));
  const open = (paths ? maskOf(["path"]) | URLS : 0) | (words ? maskOf(["sql", "command"]) : 0);
  return { safe: INPUT & ~open, doubt: INPUT };
}

function alternativesOf(tokens: readonly string[]): string[][] {
  const all: string[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token === "(") - Number(token === ")");
    if (token === "|" && depth === 0) all.push([]);
    else all.at(-1)?.push(token);
  }
  return all;
}

/** Where the call itself ties the pattern to the text. */
export type Anchors = "none" | "start" | "both";

/** What text is safe from when it matches, or when it does not. Undefined for a pattern that an attack may pass. */
export function limitOf(pattern: string, anchors: Anchors): { marks: Marks; ifMatches: boolean } | undefined {
  if (pattern.includes(HOLE)) return undefined;
  // Some parsers give a string as it is written, with its backslashes doubled.
  const plain = pattern.replaceAll("\\\\", "\\").replace(/^\(\?[aiu]{1,3}\)/, "");
  const tokens = plain.match(TOKEN) ?? [];
  const [first = "", ...rest] = tokens;
  const seeksOthers = anchors === "none" && /^(\[\^|\\[WD])/.test(first) && /^\+?$/.test(rest.join(""));
  if (seeksOthers) {
    const marks = marksOf([first.startsWith("[") ? `[${first.slice(2)}` : "\\w"]);
    return marks && { marks, ifMatches: false };
  }
  const isWhole = alternativesOf(tokens).every(
    (each) =>
      anchors === "both" ||
      ((anchors === "start" || /^(\^|\\A)$/.test(each[0] ?? "")) && /^(\$|\\[zZ])$/.test(each.at(-1) ?? "")),
  );
  const marks = isWhole ? marksOf(tokens) : undefined;
  return marks && { marks, ifMatches: true };
}
