// Which of a project's dependency sets its tests need.
import { settingsFor } from "../../../config/project.js";
import type { Settings } from "../../../config/settings.js";
import type { DependencySet, PythonProject } from "./project.js";
import { normalise } from "./requirement.js";

const TEST = /(^|[-_])(unit)?test(s|ing)?($|[-_])/;
const DEV = /(^|[-_])(dev|devel|develop|development|local)($|[-_])/;
const ALWAYS = /^(main|base|common|default|core|prod|production|runtime|app)$/;
/** Lists for another Python or for the oldest versions, which conflict with their siblings. */
const VARIANT = /(^|[-_])(min|minimal|minimum|oldest|lowest|py\d+|pypy|windows|win)($|[-_])/;

/** The extras to ask of a package that only a build can describe. uv passes over those that it lacks. */
export const GUESSED_EXTRAS = ["test", "tests", "testing"];

/** "*" stands for every extra. */
export const askedFor = (project: PythonProject, settings: Settings): string[] =>
  [...(settingsFor(settings, project.path).extras ?? []), ...(project.moreSets ?? [])].map((name) =>
    name === "*" ? name : normalise(name),
  );

export function setsForTests(project: PythonProject, settings: Settings): DependencySet[] {
  const asked = askedFor(project, settings);
  const usable = project.sets.filter((set) => !VARIANT.test(set.name));
  const named = (pattern: RegExp): DependencySet[] => usable.filter((set) => pattern.test(set.name));
  const plainest = (sets: DependencySet[]): DependencySet[] => {
    const plain = sets.filter((set) => !/[-_]/.test(set.name));
    return plain.length > 0 ? plain : sets;
  };
  const withPytest = usable.filter((set) => set.requirements.some(({ name }) => name === "pytest"));
  const dev = plainest(named(DEV));
  const forTests = [
    plainest(named(TEST)),
    dev.filter((set) => withPytest.includes(set)),
    withPytest.slice(0, 1),
    dev,
    named(/^(tox|setup)$/),
  ];
  // uv, Poetry and PDM install the dev group by default, so tests come to rely on it.
  const byDefault = dev.filter((set) => set.name === "dev" && set.kind !== "list" && set.kind !== "extra");
  const always = named(ALWAYS);
  // A project whose only list has a name of its own, such as requirements-lock.txt.
  const lists = usable.filter((set) => set.kind === "list" && !/doc|lint|typ|build|release|constraint/.test(set.name));
  const isDescribed = always.length > 0 || project.name !== undefined || project.installable;
  return [
    ...new Set([
      ...always,
      ...(isDescribed ? [] : lists),
      ...(forTests.find((sets) => sets.length > 0) ?? []),
      ...byDefault,
      ...project.sets.filter(
        ({ name, kind }) => asked.includes(normalise(name)) || (kind === "extra" && asked.includes("*")),
      ),
    ]),
  ];
}
