// A file of settings or commands as a flat list of keys and values, whatever its format.
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { lines } from "../core/text.js";
import { parseJsonc } from "./jsonc.js";

export interface Entry {
  /** From the top of the file. An item of a list of tables has its place as a key. A line of a script has none. */
  keys: readonly string[];
  /** One value, or the items of a list. */
  values: readonly string[];
}

const MOST_DEPTH = 20;

/** Undefined when the file does not parse. */
export function entriesIn(path: string, text: string): Entry[] | undefined {
  try {
    if (path.endsWith(".toml")) return flattened(parseToml(text));
    if (/\.ya?ml$/.test(path)) return flattened(parseYaml(text, { logLevel: "error" }));
  } catch {
    return undefined;
  }
  if (/\.jsonc?$/.test(path) || (path.endsWith("rc") && text.trimStart().startsWith("{"))) {
    const data = text.trim() ? parseJsonc(text) : {};
    return data === undefined ? undefined : flattened(data);
  }
  if (/(\.ini|\.cfg|rc)$/.test(path)) return iniEntries(text);
  return scriptLines(text).map((line) => ({ keys: [], values: [line] }));
}

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

export function flattened(data: unknown, keys: readonly string[] = []): Entry[] {
  if (data === undefined || data === null || keys.length > MOST_DEPTH) return [];
  if (!isNested(data) || (Array.isArray(data) && !data.some(isNested)))
    return [{ keys, values: [data].flat().map(String) }];
  return Object.entries(data).flatMap(([key, value]) => flattened(value, [...keys, key]));
}

/** An indented line goes on with the value above it, and is another item of it. */
function iniEntries(text: string): Entry[] {
  const entries: { keys: string[]; values: string[] }[] = [];
  let section = "";
  for (const line of lines(text).filter((each) => !/^\s*([#;]|$)/.test(each))) {
    const at = line.search(/[=:]/);
    if (line.startsWith("[")) section = line.slice(1, line.indexOf("]"));
    else if (/^\s/.test(line) && entries.at(-1)?.keys[0] === section) entries.at(-1)?.values.push(line.trim());
    else if (at > 0) entries.push({ keys: [section, line.slice(0, at).trim()], values: [line.slice(at + 1).trim()] });
  }
  return entries.map(({ keys, values }) => ({ keys, values: values.filter(Boolean) }));
}

/** A script's lines without its comments. Those that end in a backslash are joined. */
export const scriptLines = (text: string): string[] =>
  lines(text.replace(/\\\r?\n/g, " ")).flatMap((line) => line.replace(/(^|\s)#.*/, "").trim() || []);

/** The first line that has all the words, else the first with the last word from the first word on. */
export function lineWith(text: string, words: readonly string[]): { line: number; text: string } | undefined {
  const all = lines(text).map((each) => (/^\s*(#|\/\/)/.test(each) ? "" : each));
  const whole = all.findIndex((each) => words.every((word) => each.includes(word)));
  const from = all.findIndex((each) => each.includes(words[0] ?? ""));
  const near = all.findIndex((each, at) => at >= from && each.includes(words.at(-1) ?? ""));
  const at = [whole, near, from].find((each) => each >= 0);
  return at === undefined ? undefined : { line: at + 1, text: all[at]?.trim() ?? "" };
}
