// Puts other people's text into Markdown so that none of it takes effect.
import { clip, lines, oneLine, printable } from "../core/text.js";

const ZERO_WIDTH = "\u200b";

/**
 * Someone else's text, as text. Entities stop Markdown and HTML. Mentions, references, links and emoji are found after
 * the entities are decoded, so those are broken with a character that does not show.
 */
export function text(raw: string, most = 300): string {
  return escaped(clip(oneLine(printable(raw)), most));
}

function escaped(line: string): string {
  return line
    .replace(/@(?=[\w"])|\[(?=\[)|[#!](?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH}`)
    .replace(/[&<>[\]\\`*_~|$]|^[-+#=]|(?<=^\d+)[.)]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * The same, but what is between backticks stays code. Nothing takes effect there, so it needs no hidden character and
 * can be copied. A bar would end a table's cell even in code.
 */
export function prose(raw: string, most = 600): string {
  return clip(oneLine(printable(raw)), most)
    .split(/(?<!`)(`[^`|]+`)(?!`)/)
    .map((part, at) => (at % 2 === 1 ? part : escaped(part)))
    .join("");
}

export function fenced(raw: string, language = "text"): string {
  const body = printable(raw);
  const fence = "`".repeat(Math.max(2, ...(body.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

export const folded = (summary: string, body: string): string =>
  `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;

/** Code that can stand in a table's cell, where a fence cannot. */
export const codeLines = (code: string): string =>
  lines(code)
    .flatMap((line) => (line.trim() ? `<code>${text(line, 160)}</code>` : []))
    .join("<br>");
