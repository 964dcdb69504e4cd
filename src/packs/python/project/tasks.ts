// The commands that a project keeps for tox, nox and the task runners of pyproject.toml.
import { parse } from "smol-toml";
import { join } from "../../../core/paths.js";
import { capturesOf } from "../../../core/patterns.js";
import { shellLine, wordsIn } from "../../../core/text.js";
import type { CiPlace, DeclaredTask } from "../../ci.js";
import { toxLines } from "./tox.js";

/** A substitution such as `{posargs:src}` gives its default. */
const withDefaults = (text: string): string =>
  text.replace(/\{(?:pos)?args:?([^{}]{0,500})\}/g, "$1").replace(/\{(toxinidir|tox_root)\}/g, ".");

/** The literal arguments of a nox session's calls. The session's name stands for a program that only Python can work out. */
export const sessionCommands = (text: string): string[] =>
  [...text.matchAll(/\bsession\.(install|run)\(([^()]{0,2000})/g)].map(([, verb, inside = ""]) => {
    const isNamed = /^\s{0,99}(#.{0,200}\s{1,99}){0,3}f?["']/.test(inside);
    const start = verb === "install" ? ["pip", "install"] : isNamed ? [] : [`noxfile.py:${/^\w*/.exec(text)?.[0]}`];
    return shellLine([...start, ...capturesOf([/["']([^"'\n]{1,200})["']/g], inside)]);
  });

/** A part of a task file, with the names by which it is asked for. */
interface Named {
  names: string[];
  commands: string[];
  /** It runs when nothing is asked for. */
  isDefault?: boolean;
}

export function pythonTasks({ folder, repo }: CiPlace): DeclaredTask[] {
  const textOf = (file: string): string => repo.text(join(folder, file)) ?? "";
  const tasks = (file: string, runner: string, all: readonly Named[]): DeclaredTask[] =>
    all.map((each) => ({
      file,
      text: withDefaults(each.commands.join("\n")),
      isRunBy: ([program, ...args], workflows) => program === runner && isAskedFor(each, args, workflows),
    }));
  const tools = tableOf(tomlIn(textOf("pyproject.toml")).tool);
  return [
    ...tasks("tox.ini", "tox", toxEnvironments(textOf("tox.ini"))),
    ...tasks("tox.toml", "tox", namedUnder(tomlIn(textOf("tox.toml")))),
    ...tasks("noxfile.py", "nox", noxSessions(textOf("noxfile.py"))),
    ...["tox", "hatch", "poe", "pdm"].flatMap((name) => tasks("pyproject.toml", name, namedUnder(tools[name]))),
  ];
}

function isAskedFor({ names, isDefault = false }: Named, args: readonly string[], workflows: string): boolean {
  const given = args.join(" ");
  // A matrix may supply the name.
  const said = wordsIn(given.includes("$") ? workflows : given);
  const selects = args.some((word) => /^(-[esfmt]|--(env|session|tag))/.test(word));
  return names.some((name) => said.has(name.split(/\W/).at(-1) ?? "")) || (isDefault && !selects);
}

const noxSessions = (text: string): Named[] =>
  text.split(/^def /m).map((session) => {
    const [name = "", chosen] = [/^\w+/.exec(session)?.[0], /\boptions\.sessions ?=[^\])]{0,1000}/.exec(text)?.[0]];
    return { names: [name], commands: sessionCommands(session), isDefault: chosen?.includes(name) ?? true };
  });

function toxEnvironments(ini: string): Named[] {
  const sections = ini.split(/^(?=\[)/m);
  const lists = sections.filter((section) => /^\[(tox|gh|gh-actions)\]/.test(section)).join("");
  return sections.map((section) => {
    const valueOf = (key: string): string[] =>
      toxLines(section, key).map((line) => line.trim().replace(/^[\w,!{}-]{1,100}: /, ""));
    const name = /^\[testenv:.{0,200}?(\w+)\W{0,9}\]/.exec(section)?.[1] ?? "";
    // A leading dash has tox pass over the command's result.
    const commands = valueOf("commands").filter((line) => !line.startsWith("-"));
    const deps = valueOf("deps").map((line) => line.replace(/\s|#.*/g, ""));
    return {
      names: [name],
      commands: [shellLine(["pip", "install", ...deps]), ...commands],
      isDefault: lists.includes(name),
    };
  });
}

const tableOf = (value: unknown): Record<string, unknown> => (typeof value === "object" && value ? { ...value } : {});

function tomlIn(text: string): Record<string, unknown> {
  try {
    return /\b(commands|scripts|tasks)\b/.test(text) ? parse(text) : {};
  } catch {
    return {};
  }
}

/** tox writes a command as a list of words, and the others as a line. */
function namedUnder(value: unknown, keys: readonly string[] = [], defaults = tableOf(value).env_list): Named[] {
  const at = keys.findIndex((key) => key === "scripts" || key === "tasks");
  if (typeof value === "string") return at < 0 ? [] : [{ names: keys.slice(at + 1, at + 2), commands: [value] }];
  return Object.entries(tableOf(value)).flatMap(([key, inner]) => {
    if (key !== "commands" || !Array.isArray(inner))
      return key === "help" ? [] : namedUnder(inner, [...keys, key], defaults ?? []);
    const name = keys.at(-1) ?? "";
    const commands = inner.map((words: unknown) =>
      shellLine([words].flat().filter((word) => typeof word === "string")),
    );
    return { names: [name], commands, isDefault: name === "env_run_base" || [defaults].flat().includes(name) };
  });
}
