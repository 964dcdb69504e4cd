// Splits a statement of intent into claims. The judge does not, so it cannot leave one out.
import { lines, oneLine } from "../../../core/text.js";

export interface Statement {
  text: string;
  /** Where it comes from, as a report names it. */
  source: string;
  /** Its file, when that is in the checked folder. */
  path?: string;
}

export interface Claim {
  text: string;
  line: number;
}

const ITEM = /^\s*(?:[-+*]|\d{1,9}[.)])(?:\s+\[[ xX]\])?(?:\s+|$)/;
const HEADING = /^ {0,3}#{1,6}(?:\s+|$)/;
const SENTENCE_END = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s+(?=[\p{Lu}`])|(?<=[。！？])/u;

/** What a reader of the rendered text sees, on the same lines. A template's hints are comments. */
export const withoutComments = (text: string): string =>
  text.replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/[^\n]/g, ""));

/** Each list item, and each sentence outside the lists. Headings, code and a line that leads into a list are context. */
export function claimsIn(text: string): Claim[] {
  const blocks: (Claim & { kind: "item" | "prose" | "heading" })[] = [];
  let fence: string | undefined;
  let isOpen = false;
  for (const [at, line] of lines(withoutComments(text)).entries()) {
    const mark = /^\s*(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
    const last = blocks.at(-1);
    const kind = HEADING.test(line) ? "heading" : ITEM.test(line) ? "item" : "prose";
    const isText = fence === undefined && mark === undefined && /[\p{L}\p{N}]/u.test(line);
    if (isText && isOpen && last && kind === "prose") last.text += ` ${line}`;
    else if (isText) blocks.push({ kind, line: at + 1, text: line.replace(HEADING, "").replace(ITEM, "") });
    isOpen = isText && kind !== "heading";
    fence = fence === undefined ? mark : mark?.startsWith(fence) ? undefined : fence;
  }
  const claims = blocks.flatMap(({ kind, line, text: block }, at) => {
    const parts = kind === "heading" ? [] : kind === "item" ? [oneLine(block)] : oneLine(block).split(SENTENCE_END);
    const leadsIn = kind === "prose" && blocks[at + 1]?.kind === "item" && parts.at(-1)?.endsWith(":");
    return (leadsIn ? parts.slice(0, -1) : parts).map((part) => ({ text: part.trim(), line }));
  });
  const all = claims.length > 0 ? claims : blocks.map(({ text: title, line }) => ({ text: oneLine(title), line }));
  return all.filter((claim) => claim.text !== "");
}
