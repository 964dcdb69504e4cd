// Reads what a file says of coverage, by a pack's rules.
import picomatch from "picomatch";
import { folderOf, nameOf } from "../../core/paths.js";
import { entriesIn, type Entry, lineWith, scriptLines } from "../../formats/entries.js";
import { commandsIn, split, unquoted } from "../../formats/shell-line.js";
import type { CoverageKind, CoverageRules, CoverageSetting } from "../../packs/coverage.js";
import { packOf } from "../../packs/registry.js";
import type { SourceText } from "../../packs/syntax.js";
import type { ConfigFile } from "../../packs/tool.js";
import { holdsCommands } from "../script-files.js";

export interface Setting extends Pick<CoverageSetting, "kind" | "syntax"> {
  /** As it is written. */
  name: string;
  value: string;
  /** For a floor: what is counted, and for which files. Both are empty for the total. */
  measure: string;
  of: string;
  path: string;
  line?: number;
  /** The line. */
  text?: string;
}

const matchers = new Map<string, (file: string) => boolean>();

export const declaredFor = (file: string, { files }: CoverageRules): ConfigFile[] =>
  files.filter(({ name }) => {
    if (!matchers.has(name)) matchers.set(name, picomatch(`**/${name}`, { dot: true }));
    return matchers.get(name)?.(file.replace(/^(\.\.\/)+/, ""));
  });

export const mayHoldSettings = (file: string, rules: CoverageRules): boolean =>
  holdsCommands(file) || declaredFor(file, rules).length > 0;

/** The folder that a file's settings are for. */
export const homeOf = (file: string): string =>
  folderOf(file.replace(/(?<=^|\/)(\.\w[\w-]*(\/workflows)?|scripts?|bin)\/(?=[^/]+$)/, ""));

/** Undefined when the file does not parse, and so says nothing either way. */
export async function settingsIn(file: SourceText, rules: CoverageRules): Promise<Setting[] | undefined> {
  const isCode =
    (packOf(file.path)?.coverage === rules || rules.alsoReads?.test(file.path)) && rules.entriesIn !== undefined;
  const entries = isCode ? await rules.entriesIn?.(file) : entriesIn(file.path, file.text);
  return entries
    ?.flatMap((entry) => {
      const commands = commandsOf(entry);
      return rules.settings.flatMap((rule) => [
        ...byKey(entry, rule, file.path),
        ...commands.flatMap((words) => byFlag(words, rule)),
      ]);
    })
    .map((each) => ({ ...each, path: file.path, ...lineWith(file.text, [each.name, each.value].filter(Boolean)) }));
}

type Found = Omit<Setting, "path">;

/** A list may hold one command's words, or several commands. */
const commandsOf = ({ values }: Entry): string[][] =>
  scriptLines(values.join(" "))
    // make lets a variable be set with spaces round the sign.
    .flatMap((line) => commandsIn(split(line.replace(/^((?:export )?\w+) ?[:?]?= ?/, "$1="))))
    .map((words) => words.map(unquoted));

function byKey({ keys, values }: Entry, rule: CoverageSetting, path: string): Found[] {
  const match = rule.key?.exec(`${nameOf(path)}:${keys.join(".")}`);
  return match ? values.flatMap((value) => found(rule, match, keys.at(-1) ?? "", value)) : [];
}

function byFlag(words: readonly string[], rule: CoverageSetting): Found[] {
  if (!rule.flag || (rule.command && !words.some((word) => rule.command?.test(word)))) return [];
  const wrapped = words.findIndex((word) => rule.until?.test(word));
  return (wrapped < 0 ? words : words.slice(0, wrapped)).flatMap((word, at) => {
    const [name = "", ...attached] = word.split("=");
    const match = rule.flag?.exec(name);
    const next = words[at + 1] ?? "-";
    const takesNext = name.startsWith("-") && !next.startsWith("-") && !isSwitch(rule.kind) && !name.endsWith("100");
    return match ? found(rule, match, name, attached.length > 0 ? attached.join("=") : takesNext ? next : "") : [];
  });
}

const isSwitch = (kind: CoverageKind): boolean => kind === "on" || kind === "off";

function found({ kind, syntax }: CoverageSetting, match: RegExpExecArray, name: string, value: string): Found[] {
  const setting = { kind, syntax, name, value, measure: match.groups?.measure ?? "", of: match.groups?.of ?? "" };
  if (isSwitch(kind)) return [{ ...setting, kind: (kind === "on") === (value !== "false") ? "on" : "off" }];
  if (kind === "other") return [{ ...setting, name: "", value: "" }];
  // A switch whose name is the floor.
  if (kind === "floor")
    return name.endsWith("100") ? (value === "false" ? [] : [{ ...setting, value: "100" }]) : value ? [setting] : [];
  return (syntax === "expression" || value.includes("{") ? [value] : value.split(","))
    .flatMap((each) => each.trim() || [])
    .map((each) =>
      each.startsWith("!")
        ? { ...setting, kind: kind === "omit" ? "include" : "omit", value: each.slice(1) }
        : { ...setting, value: each },
    );
}
