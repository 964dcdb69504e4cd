// Reads the `console` blocks of a Markdown file.
import { lines, printable } from "../core/text.js";

/** One command of a fixture, and what it must do. */
export interface Example {
  file: string;
  /** The line of the `$`. */
  line: number;
  command: string;
  code: number;
  output: string[];
  /** The line on which `output` starts. */
  outputLine: number;
}

/** A fence may stand in a quotation or a list item, at any depth. */
const OPENING = /^((?:[ \t>]|(?:[-+*]|\d{1,9}[.)])[ \t])*)(`{3,}(?!.*`)|~{3,})[ \t]*([\w-]*)/;

export const readFixture = (file: string, text: string): Example[] =>
  consoleBlocks(file, text).flatMap((block) => block.examples);

/** Each block's opening line, and its commands. */
export function consoleBlocks(file: string, text: string): { line: number; examples: Example[] }[] {
  const all = lines(text);
  const blocks: { line: number; examples: Example[] }[] = [];
  for (let at = 0; at < all.length; at += 1) {
    const [, margin = "", fence, language = ""] = OPENING.exec((all[at] ?? "").slice(0, 1000)) ?? [];
    if (fence === undefined) continue;
    const body = bodyOf(all, at + 1, margin, fence);
    if (language.toLowerCase() === "console")
      blocks.push({ line: at + 1, examples: examplesIn(file, dedented(body), at + 2) });
    // A quotation's end also ends its fence, and that line may open another.
    at += body.length + (margin.includes(">") && !isQuoted(all[at + body.length + 1]) ? 0 : 1);
  }
  return blocks;
}

const isQuoted = (line = ""): boolean => line.trimStart().startsWith(">");

function bodyOf(all: readonly string[], from: number, margin: string, fence: string): string[] {
  const quoted = margin.lastIndexOf(">") + 1;
  const depth = margin.split(">").length - 1;
  const indent = new RegExp(`^(?:[ \\t]*>){${depth}}[ \\t]{0,${margin.length - quoted}}`);
  const closing = new RegExp(`^ {0,3}${fence}${fence[0]}*[ \\t]*$`);
  const body: string[] = [];
  for (let at = from; at < all.length; at += 1) {
    const line = (all[at] ?? "").replace(indent, "");
    if (closing.test(line) || (depth > 0 && !isQuoted(all[at]))) break;
    body.push(line);
  }
  return body;
}

/** A block may be indented as a whole, within its fence. */
function dedented(body: readonly string[]): string[] {
  const indent = /^[ \t]+(?=\$)/.exec(body.find((line) => /^[ \t]*\$/.test(line)) ?? "")?.[0] ?? "";
  return body.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
}

function examplesIn(file: string, body: readonly string[], firstLine: number): Example[] {
  // A block cannot open with output, so there a `$` needs no space after it.
  const opening = body.findIndex((line) => line.trim() !== "");
  const starts = body.flatMap((line, at) => ((at === opening ? /^\$/ : /^\$( |$)/).test(line) ? at : []));
  return starts.flatMap((start, n) => {
    const [first = "", ...rest] = body.slice(start, starts[n + 1]);
    let command = first.slice(1);
    while (/(?<!\\)(\\\\)*\\$/.test(command) && rest.length > 0) command += `\n${rest.shift()?.replace(/^> ?/, "")}`;
    // A bare prompt or a comment runs nothing, so it is no evidence.
    if (/^\s*(#.*)?$/.test(command)) return [];
    const code = /^\? +(\d+)\s*$/.exec(rest[0] ?? "")?.[1];
    if (code !== undefined) rest.shift();
    const line = firstLine + start;
    const outputLine = line + lines(command).length + (code === undefined ? 0 : 1);
    return {
      file,
      line,
      command: command.trim(),
      code: Number(code ?? 0),
      output: seenLines(rest.join("\n")),
      outputLine,
    };
  });
}

/** Text as a reader sees it: no colours, no space at a line's end and no blank lines at the end. */
export function seenLines(text: string): string[] {
  const seen = printable(text).trimEnd();
  return seen === "" ? [] : lines(seen).map((line) => line.trimEnd());
}
