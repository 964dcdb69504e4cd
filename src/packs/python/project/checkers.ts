// How a project shows that it chose each of Python's checkers, and at which release.
import { type Repository, projectsOf } from "../../../core/repository.js";
import type { PinnedName, PinnedRequirement } from "../../../programs/program.js";
import { needFor } from "../../../programs/project-pins.js";
import { type Choice, choicesOf, type Planning, settingsIn, type Signs } from "../../common/checkers/choice.js";
import { membersOf, type PythonProject, requirementsOf, rootOf } from "./project.js";
import { parseRequirement, type Requirement } from "./requirement.js";
import { configsFor } from "./ruff-settings.js";

export const PYTHON_CHECKER = {
  check: "lint",
  source: /\.pyi?$/,
  projects: (repo: Repository): PythonProject[] => projectsOf<PythonProject>(repo, "python"),
} as const;

/** Settings that are left over from before the project moved to ruff are no choice. */
export const unlessRuff =
  (settingsAt: Signs["settingsAt"], ruffs = /^/): Signs["settingsAt"] =>
  (folder, repo) => {
    const project = PYTHON_CHECKER.projects(repo).find(({ path }) => path === folder);
    const file = settingsAt(folder, repo);
    return file && project && configsFor(project, repo).some((text) => ruffs.test(text)) ? undefined : file;
  };

export const RUFF: Signs = {
  name: "ruff",
  check: "lint",
  call: /\bruff(-check)?(?![ -]format)( |$)/,
  dropped: [/^/],
  settingsAt: () => undefined,
};

export const FLAKE8: Signs = {
  name: "flake8",
  check: "lint",
  call: /\bflake8\b/,
  dropped: [/^(--count|--statistics|--show-source|--tee|-[qv]+|--quiet|--verbose)$/, /^--(format|output-file|color)$/],
  settingsAt: unlessRuff(settingsIn(".flake8", ["setup.cfg", /^\[flake8\]/m], ["tox.ini", /^\[flake8\]/m])),
};

export const PYLINT: Signs = {
  name: "pylint",
  check: "lint",
  call: /\bpylint\b/,
  dropped: [/^(-v|--verbose|-[rs][yn])$/, /^(-f|--output-format|--output|--msg-template|--reports|-j|--jobs)$/],
  settingsAt: unlessRuff(settingsIn(".pylintrc", "pylintrc", ["pyproject.toml", /^\[tool\.pylint\b/m])),
};

/** Whether another linter runs, so that ruff has no need to. */
export const hasOtherLinter = (
  project: PythonProject,
  planning: Planning,
  off: Partial<Record<string, boolean>> = {},
): boolean =>
  [FLAKE8, PYLINT].some(
    (signs) => off[signs.name] !== false && choicesOf(signs, project, planning).some(({ unused }) => !unused),
  );

/** The registry's packages that the project's job or task installs for its call. */
export const installedFor = ({ call }: Choice): Requirement[] =>
  (call?.installed ?? [])
    .filter((word) => /^[A-Za-z][\w.-]*([[<>=~!][^$ ]*)?$/.test(word))
    .flatMap((word) => parseRequirement(word, call?.source ?? "", undefined) ?? []);

/** `plugins` matches the packages that are to be installed beside it. */
export function checkerNeed(
  name: PinnedName,
  project: PythonProject,
  choice: Choice,
  repo: Repository,
  plugins?: RegExp,
): PinnedRequirement {
  const { version, packages } = choice.call?.hook?.isolated ?? {};
  if (packages) return { name, range: version && `==${version}`, packages };
  const release = choice.call?.release && `==${choice.call.release}`;
  const asked = [...installedFor(choice), ...[project, ...membersOf(project)].flatMap(requirementsOf)].filter(
    ({ origin }) => origin === "registry",
  );
  const rangeOf = (wanted: string): string | undefined => {
    const locked = rootOf(project).lock?.dependencies.find((each) => each.name === wanted)?.version;
    return locked ? `==${locked}` : asked.find((each) => each.name === wanted && each.range)?.range;
  };
  const beside = asked.filter((each) => plugins?.test(each.name)).map((each) => each.name + (rangeOf(each.name) ?? ""));
  return {
    name,
    range: release ?? rangeOf(name) ?? needFor(repo, project.path, name).range,
    packages: [...new Set(beside)].sort(),
  };
}

/** Faults of several kinds, since a project may switch any one off. */
export const MISTYPED = 'def f(n: int) -> int:\n    return ""\n\n\ns: str = f("")\nf(1, 2).none\nundefined\n';
export const UNTIDY = "import os, sys\ndef F( a,b ):\n  eval(a) ; x=undefined\n";
