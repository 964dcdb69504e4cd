// Adds the boundary to pytest.ini, tox.ini or setup.cfg, which it reads by the rules of pytest's own parser.
import { append, indentAt, insert } from "../../../formats/splice.js";
import { CannotEdit } from "../../../system/draft.js";
import { KEY, type Lacking, WHY, wordsOf } from "./boundary.js";

/** A section's heading, or a key with the lines that continue it. */
interface Entry {
  section: string;
  key?: string;
  value: string;
  start: number;
  end: number;
  isContinued?: boolean;
}

function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  for (const { 0: line, index: start } of text.matchAll(/[^\r\n]+/g)) {
    if (/^\s*([#;]|$)/.test(line)) continue;
    const [last, end] = [entries.at(-1), start + line.trimEnd().length];
    const section = /^\[([^#;]+)\]\s*([#;].*)?$/.exec(line)?.[1];
    const [, key, value = ""] = /^([^\s[][^=:]*?)\s*[=:](.*)$/.exec(line) ?? [];
    if (section !== undefined) entries.push({ section, value, start, end });
    else if (last && key !== undefined) entries.push({ section: last.section, key, value, start, end });
    else if (last?.key !== undefined && /^[\s[]/.test(line))
      Object.assign(last, { value: `${last.value}\n${line}`, end, isContinued: true });
    else throw new CannotEdit(`It does not parse at line ${text.slice(0, start).split("\n").length}. Fix it.`);
  }
  return entries;
}

export const hasSection = (text: string, name: string): boolean =>
  entriesOf(text).some(({ section }) => section === name);

export function withIniBoundary(text: string, section: string, lacking: Lacking): string {
  const entries = entriesOf(text).filter((entry) => entry.section === section);
  const own = entries.find(({ key }) => key === KEY);
  const added = lacking(
    own && wordsOf(own.value),
    wordsOf(entries.find(({ key }) => key === "testpaths")?.value ?? ""),
  );
  if (added.length === 0) return text;
  if (own) {
    const gap = own.isContinued ? `\n${indentAt(text, own.end)}` : " ";
    const extended = insert(text, own.end, added.map((entry) => gap + entry).join(""));
    return text.includes(WHY) ? extended : insert(extended, own.start, `${WHY}\n`);
  }
  const block = `${WHY}\n${KEY} = ${added.join(" ")}`;
  const last = entries.at(-1);
  return last ? insert(text, last.end, `\n${block}`) : append(text, `[${section}]\n${block}`);
}
