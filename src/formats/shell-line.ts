// Splits shell text into commands, keeping each word as it was typed. It runs and expands nothing.

/** A simple command's words, or an operator between two commands. */
export type Piece = string[] | string;

const TOKEN = /&&|\|\||\d?>>?&\d|(?:"(?:\\.|[^"\\])*"|'[^']*'|\$\([^()]*\)|\\.|[^\s"'&|;()\\])+|[;|&()\n]/g;
const OPERATOR = /^(&&|\|\||[;|&()\n])$/;

export const unquoted = (word: string): string =>
  word.replace(
    /(?<!\\)"((?:\\.|[^"\\])*)"|'([^']*)'/g,
    (_, double?: string, single?: string) => double?.replace(/\\(["\\$`])/g, "$1") ?? single ?? "",
  );

export function split(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (const token of text.trim().match(TOKEN) ?? []) {
    const last = pieces.at(-1);
    if (OPERATOR.test(token)) pieces.push(token);
    else if (Array.isArray(last)) last.push(token);
    else pieces.push([token]);
  }
  return pieces;
}

export const asLine = (pieces: readonly Piece[]): string => pieces.flat().join(" ");
export const commandsIn = (pieces: readonly Piece[]): string[][] => pieces.filter((piece) => Array.isArray(piece));

/** Drops the flags that match. `valued` ones take their value with them. */
export function withoutFlags(words: readonly string[], plain: RegExp, valued = /^$/): string[] {
  return words.filter((word, at) => {
    const flag = word.split("=")[0] ?? "";
    return !plain.test(flag) && !valued.test(flag) && !valued.test(words[at - 1] ?? "-");
  });
}
