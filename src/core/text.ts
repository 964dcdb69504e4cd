import { stripVTControlCharacters } from "node:util";

/** "1,000". toLocaleString would first load the locale data, which takes longer than a cached run's tasks. */
export const grouped = (n: number): string => String(n).replace(/\B(?=(\d{3}){1,7}$)/g, ",");

/** `count(1, "files")` is "1 file". */
export function count(n: number, plural: string): string {
  return `${grouped(n)} ${n === 1 ? plural.replace(/ies$/, "y").replace(/s$/, "") : plural}`;
}

/** "a, b and c", cut to `most` names. */
export function listed(names: readonly string[], most = 5, joiner = "and"): string {
  const shown = names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : [...names];
  const last = shown.pop() ?? "";
  return shown.length > 0 ? `${shown.join(", ")} ${joiner} ${last}` : last;
}

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function lines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** The end of a tool's output, which is where the cause usually is. */
export function lastLines(text: string, most = 12): string {
  return lines(printable(text.slice(-20_000)))
    .filter((line) => line.trim() !== "")
    .slice(-most)
    .join("\n");
}

/** The first line, from 1, that `pattern` matches. */
export function lineOf(text: string, pattern: RegExp): number | undefined {
  const at = text.search(pattern);
  return at < 0 ? undefined : text.slice(0, at).split("\n").length;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Drops colours, control characters and the marks that reorder text on screen. */
export function printable(text: string): string {
  return (
    stripVTControlCharacters(text)
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
      // eslint-disable-next-line no-control-regex
      .replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g, "")
  );
}

/** Runners obey `::name` after any leading space, and `##[name]` anywhere in a line. */
export function withoutWorkflowCommands(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

/** A command as a POSIX shell would need it typed. */
export function shellLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(" ");
}

export const wordsIn = (text: string): Set<string> => new Set(text.match(/[A-Za-z_]\w*/g));

export const placeName = (folder: string): string => (folder === "." ? "the project" : folder);

/** Today in UTC, as settings and advisories write a date. */
export const currentDay = (): string => new Date().toISOString().slice(0, 10);
