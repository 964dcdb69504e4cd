import { parse } from "smol-toml";
import { z } from "zod";
import { join, nameOf } from "../../core/paths.js";
import { capturesOf } from "../../core/patterns.js";
import { shellLine } from "../../core/text.js";
import { type CiPlace, type CiReader, type Expansion, namesIn, valuesOf } from "../ci.js";
import { pythonTasks, sessionCommands } from "./project/tasks.js";
import { testenvIn, toxLines } from "./project/tox.js";

const PYTHON = /^python[\d.]*$/;
const MODULES = /^(pytest|pip|tox|nox|coverage|ruff|unittest|mypy|pyright|ty|black|flake8|pylint)$/;
const TAKES_A_VALUE =
  /^(--(extra|(only-|no-)?group|with|from|python|package|project|directory|env-file|source|rcfile)|-p)$/;

function extrasIn(words: readonly string[]): string[] {
  const bracketed = capturesOf([/^\.\/?\[([\w ,.-]+)\]$/g], words.find((word) => /^\.\/?\[/.test(word)) ?? "");
  const named = namesIn([...bracketed, ...valuesOf(words, /^(--extras?|--group|-E|-G)$/)]);
  return words.includes("--all-extras") ? [...named, "*"] : named;
}

/** From the first word that is no flag of the program before it. */
const afterFlags = (words: readonly string[]): string[] => {
  const at = words.findIndex((word, n) => !word.startsWith("-") && !TAKES_A_VALUE.test(words[n - 1] ?? ""));
  return at < 0 ? [] : words.slice(at);
};

export const pythonCi: CiReader = {
  toolVariables: /^(UV_|PIP_|PYTHON|TOX|COVERAGE_)/,

  unwrap([program = "", verb, ...rest]) {
    if (/^(uv|poetry|pdm|pipenv)$/.test(program) && verb === "run") {
      const words = afterFlags(rest);
      const own = rest.slice(0, rest.length - words.length);
      return { words, extras: extrasIn(own), inner: valuesOf(own, /^--directory$/)[0] };
    }
    if (program === "uvx") return { words: afterFlags([verb ?? "", ...rest]) };
    if (program === "coverage" && verb === "run" && rest.includes("-m"))
      return { words: rest.slice(rest.indexOf("-m") + 1) };
    const isModule = PYTHON.test(nameOf(program)) && /^-I?m$/.test(verb ?? "");
    return isModule && MODULES.test(rest[0] ?? "") ? { words: rest } : undefined;
  },

  tasks: pythonTasks,

  expand: ([program], place) =>
    program === "tox" ? toxCommands(place) : program === "nox" ? noxCommands(place) : undefined,

  learn(words) {
    const [program = "", verb = "", next = ""] = words;
    if (program === "pytest" || program === "unittest") {
      const narrows = valuesOf(words, /^-m$/).flatMap((marks) => (/^[\w ()]+$/.test(marks) ? ["-m", marks] : []));
      return { role: "test", tool: "pytest", adds: words.filter((word) => word === "--doctest-modules"), narrows };
    }
    if (nameOf(PYTHON.test(program) ? verb : program) === "manage.py")
      return [verb, next].includes("test")
        ? { role: "test" }
        : words.includes("compilemessages") || words.includes("collectstatic")
          ? { role: "build" }
          : undefined;
    if (program === "ruff" && verb !== "format") return { role: "lint", tool: "ruff" };
    if (program === "playwright" && verb === "install") return { role: "machine" };
    const isInstall =
      /^(pip3?|pipx|uv|poetry|pdm|pipenv)$/.test(program) && /^(install|sync|pip|venv|python|tool|config)$/.test(verb);
    return isInstall || program === "coverage" ? { role: "install", extras: extrasIn(words) } : undefined;
  },
};

const names = z.array(z.string()).catch([]);
const toxSchema = z.object({
  env_run_base: z.object({
    commands: z.array(z.array(z.unknown())).catch([]),
    extras: names,
    dependency_groups: names,
  }),
});

const installing = (extras: readonly string[]): string =>
  shellLine(["pip", "install", ...extras.map((name) => `--extra=${name}`)]);

/** Its default environment. Lines with a condition or a substitution are tox's own to work out. */
function toxCommands({ folder, repo }: CiPlace): Expansion[] | undefined {
  const section = testenvIn(repo.text(join(folder, "tox.ini")) ?? "");
  if (section === undefined) return toxInToml(folder, repo);
  const valueOf = (key: string): string[] =>
    toxLines(section, key)
      .map((line) => line.replace(/\{posargs[^{}]*\}/g, "").trim())
      .filter((line) => line !== "" && !/^#|^[\w,!{}-]+: /.test(line));
  const variables = valueOf("set_?env").flatMap(
    (line) => /^(\w+) ?= ?([^{]*)$/.exec(line)?.slice(1, 3).join("\0") ?? [],
  );
  const text = [
    installing(namesIn([...valueOf("extras"), ...valueOf("dependency_groups")])),
    ...valueOf("commands"),
  ].join("\n");
  return [{ text, env: Object.fromEntries(variables.map((pair) => pair.split("\0") as [string, string])) }];
}

function toxInToml(folder: string, repo: CiPlace["repo"]): Expansion[] | undefined {
  try {
    const shared = z
      .object({ tool: z.object({ tox: z.unknown() }) })
      .safeParse(parse(repo.text(join(folder, "pyproject.toml")) ?? ""));
    const base = toxSchema.parse(
      shared.data?.tool.tox ?? parse(repo.text(join(folder, "tox.toml")) ?? ""),
    ).env_run_base;
    const commands = base.commands.map((words) => shellLine(words.filter((word) => typeof word === "string")));
    return [{ text: [installing([...base.extras, ...base.dependency_groups]), ...commands].join("\n") }];
  } catch {
    return undefined;
  }
}

/** The literal arguments of the sessions that run pytest. */
function noxCommands({ folder, repo }: CiPlace): Expansion[] | undefined {
  const sessions = (repo.text(join(folder, "noxfile.py")) ?? "")
    .split(/^def /m)
    .filter((text) => /["']pytest["']/.test(text));
  const commands = sessions.flatMap(sessionCommands);
  return commands.length > 0 ? [{ text: commands.join("\n") }] : undefined;
}
