// Insertions that take their line ends and indentation from the text around them.
export function insert(text: string, at: number, added: string): string {
  const isCrlf = text.split("\r\n").length - 1 > text.split(/(?<!\r)\n/).length - 1;
  return text.slice(0, at) + (isCrlf ? added.replaceAll("\n", "\r\n") : added) + text.slice(at);
}

export const lineStart = (text: string, at: number): number => text.slice(0, at).lastIndexOf("\n") + 1;
export const lineEnd = (text: string, at: number): number => at + text.slice(at).search(/\r?\n|$/);
export const indentAt = (text: string, at: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, at)))?.[0] ?? "";

/** Adds a paragraph at the end, after a blank line. */
export function append(text: string, block: string): string {
  const gap = text === "" || /\n\r?\n$/.test(text) ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  return insert(text, text.length, `${gap}${block}\n`);
}

/** A list or a table in brackets, in JSON or TOML. */
export interface Brackets {
  open: number;
  close: number;
  last?: { start: number; end: number };
  /** Whether a comma follows the last item. */
  hasComma: boolean;
}

/** Adds items after the last, and after any comment on it. They get a line each when an `indent` is given. */
export function addItems(
  text: string,
  { open, close, last, hasComma }: Brackets,
  items: string[],
  indent?: string,
): string {
  const comma = last && !hasComma ? "," : "";
  if (indent === undefined) {
    const at = !last ? open + 1 : hasComma ? text.indexOf(",", last.end) + 1 : last.end;
    return insert(text, at, `${comma}${last ? " " : ""}${items.join(", ")}${hasComma ? "," : ""}`);
  }
  const filled = text.slice(0, close).trimEnd().length;
  const isClosedBelow = text.slice(filled, close).includes("\n");
  const rows = items.join(",\n").replace(/^/gm, indent);
  const tail = `${hasComma ? "," : ""}${isClosedBelow || last ? "" : `\n${indentAt(text, open)}`}`;
  const added = insert(text, isClosedBelow ? lineEnd(text, filled) : filled, `\n${rows}${tail}`);
  return insert(added, last?.end ?? 0, comma);
}
