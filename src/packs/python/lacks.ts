import type { Lack } from "../../core/lack.js";
import { capturesOf } from "../../core/patterns.js";
import { type Failure, projectTable, unsetVariables } from "../failure.js";
import type { DependencySet, PythonProject } from "./project/project.js";
import { normalise } from "./project/requirement.js";
import { askedFor, setsForTests } from "./project/selection.js";

export const pythonLack = (failure: Failure): Lack | undefined => absentExtraIn(failure) ?? unsetSettingsIn(failure);

/** The project declares the module, in an extra or a group that was not taken for one that its tests need. */
function absentExtraIn({ message, project, settings, folder }: Failure): Lack | undefined {
  const module = /No module named '(\w+)/.exec(message)?.[1];
  if (!module || !project) return undefined;
  const provides = ({ requirements }: DependencySet): boolean =>
    requirements.some(({ name }) =>
      `-${name.replace(/^py(thon-)?/, "")}-`.includes(`-${normalise(module).replace(/^py/, "")}-`),
    );
  const own = project as PythonProject;
  if (setsForTests(own, settings).some(provides)) return undefined;
  const names = own.sets
    .filter(provides)
    .map(({ name }) => name)
    .slice(0, 1);
  if (names.length === 0) return undefined;
  const extras = JSON.stringify([...askedFor(own, settings), ...names]);
  return {
    cause: `${module} is in the extra or group \`${names[0]}\`, which is not installed`,
    remedy: `Have it installed, by this in .zero-check.toml:\n${projectTable({ folder, settings }, `extras = ${extras}`)}`,
  };
}

/** pydantic's settings come from the environment, and its error does not say so. */
function unsetSettingsIn(failure: Failure): Lack | undefined {
  const { message, repo, project, isSet } = failure;
  const model = /validation errors? for (\w{1,100})/.exec(message)?.[1];
  if (!model || !project) return undefined;
  const declaration = new RegExp(String.raw`^class ${model}\([\w.]*Settings\)`, "m");
  const source = repo
    .own(project)
    .map((file) => (file.endsWith(".py") ? (repo.text(file) ?? "") : ""))
    .find((text) => declaration.test(text));
  if (source === undefined) return undefined;
  const prefix = /env_prefix ?= ?["'](\w+)/.exec(source)?.[1] ?? "";
  const names = capturesOf([/^(\w+)\n[ \t]*[Ff]ield required/gm], message).map((name) => (prefix + name).toUpperCase());
  return unsetVariables(
    names.filter((name) => !isSet(name)),
    failure,
  );
}
