// The commands that a project keeps for tox, nox and the task runners of pyproject.toml.
import { parse } from "smol-toml";
import { join } from "../../../core/paths.js";
import { capturesOf } from "../../../core/patterns.js";
import { shellLine } from "../../../core/text.js";
import type { CiPlace, DeclaredTask } from "../../ci.js";
import { toxLines } from "./tox.js";

/** A substitution such as `{posargs:src}` gives its default. */
const withDefaults = (text: string): string => text.replace(/\{(?:pos)?args:?([^{}]{0,500})\}/g, "$1");

/** The literal arguments of a nox session's calls. */
export const sessionCommands = (text: string): string[] =>
  [...text.matchAll(/\bsession\.(install|run)\(([^()]{0,2000})/g)].map(([, verb, inside = ""]) =>
    shellLine([
      ...(verb === "install" ? ["pip", "install"] : []),
      ...capturesOf([/["']([^"'\n]{1,200})["']/g], inside),
    ]),
  );

export function pythonTasks({ folder, repo }: CiPlace): DeclaredTask[] {
  const textOf = (file: string): string => repo.text(join(folder, file)) ?? "";
  const task = (file: string, runner: string, commands: readonly string[]): DeclaredTask => ({
    file,
    runner,
    text: withDefaults(commands.join("\n")),
  });
  const tools = tableOf(tomlIn(textOf("pyproject.toml")).tool);
  return [
    ...toxEnvironments(textOf("tox.ini")).map(({ commands, onlyAs }) => ({
      ...task("tox.ini", "tox", commands),
      onlyAs,
    })),
    task("tox.toml", "tox", commandsUnder(tomlIn(textOf("tox.toml")))),
    ...textOf("noxfile.py")
      .split(/^def /m)
      .map((session) => task("noxfile.py", "nox", sessionCommands(session))),
    ...["tox", "hatch", "poe", "pdm"].map((name) => task("pyproject.toml", name, commandsUnder(tools[name]))),
  ];
}

function toxEnvironments(ini: string): { commands: string[]; onlyAs?: string }[] {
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
      commands: [shellLine(["pip", "install", ...deps]), ...commands],
      onlyAs: lists.includes(name) ? undefined : name,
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
function commandsUnder(value: unknown, isInside = false): string[] {
  if (typeof value === "string") return isInside ? [value] : [];
  return Object.entries(tableOf(value)).flatMap(([key, inner]) => {
    if (key === "commands" && Array.isArray(inner))
      return inner.map((words: unknown) => shellLine([words].flat().filter((word) => typeof word === "string")));
    return key === "help" ? [] : commandsUnder(inner, isInside || key === "scripts" || key === "tasks");
  });
}
