// The environment for a checker that follows the project's imports.
import path from "node:path";
import type { PinnedName } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import type { Choice } from "../../common/checkers/choice.js";
import type { ChosenJob } from "../../common/checkers/chosen.js";
import type { CheckerOutput, Start } from "../../common/checkers/reading.js";
import { isPythonTestCode } from "../files.js";
import { checkerNeed, installedFor } from "./checkers.js";
import { pythonEnvironment } from "./environment.js";
import { installedIn } from "./installed.js";
import { type DependencySet, membersOf, type PythonProject, rootOf } from "./project.js";
import { normalise } from "./requirement.js";
import { setsForTests } from "./selection.js";

type Job = ChosenJob<PythonProject>;

export interface CheckerEnvironment extends Start {
  /** The Python whose packages the code is checked against. */
  python: string;
  /** Whether the checker is one of those packages. */
  isInside: boolean;
  env: EnvChanges;
  /** The release in the project's environment. */
  version?: string;
}

/** The sets to add for those of the packages that the tests lack: the project's own, or else what its call installs. */
function setsFor({ project, choice }: Job, names: readonly string[], { settings }: Context): DependencySet[] {
  const present = membersOf(project).flatMap((member) => setsForTests(member, settings));
  const declared = membersOf(project)
    .flatMap(({ sets }) => sets)
    .sort((a, b) => a.requirements.length - b.requirements.length);
  const installed = installedFor(choice).map((each): DependencySet => ({
    kind: "translated",
    name: `checker-${each.name}`,
    file: each.path,
    requirements: [each],
  }));
  const stubs = installedFor(choice).flatMap(({ name }) => (/^types-|-stubs$/.test(name) ? name : []));
  const found = [...names, ...stubs].flatMap((name) => {
    const has = (set: DependencySet): boolean => set.requirements.some((each) => each.name === name);
    return present.some(has) ? [] : ([...declared, ...installed].find(has) ?? []);
  });
  return [...new Map(found.map((set) => [set.name, set])).values()];
}

/** A copy of the project that has an environment of its own, so that the tests' stays as it is. */
function withSets(project: PythonProject, sets: readonly DependencySet[]): PythonProject {
  if (sets.length === 0) return project;
  const moreSets = sets.map(({ name }) => name).sort();
  const copies = new Map(
    membersOf(project).map((member): [PythonProject, PythonProject] => {
      const added = member === project ? sets.filter(({ name }) => name.startsWith("checker-")) : [];
      return [member, { ...member, sets: [...member.sets, ...added], moreSets }];
    }),
  );
  const root = copies.get(rootOf(project)) ?? project;
  for (const copy of copies.values()) copy.workspace &&= { root, members: [...copies.values()] };
  return copies.get(project) ?? project;
}

/** `isModule` is false where PyPI's package of that name is not its makers'. */
export async function checkerEnvironment(
  name: PinnedName,
  job: Job,
  ctx: Context,
  { packages = [], isModule = true }: { packages?: readonly string[]; isModule?: boolean } = {},
): Promise<CheckerEnvironment> {
  const { project, choice } = job;
  const pinned = (): ReturnType<Context["program"]> => ctx.program(checkerNeed(name, project, choice, ctx.repo));
  if (isModule && choice.call?.hook?.isolated) {
    const { path: program, version } = await pinned();
    return { program, version, args: [], python: path.join(path.dirname(program), "python"), isInside: true, env: {} };
  }
  const { python, env } = await pythonEnvironment(withSets(project, setsFor(job, [name, ...packages], ctx)), ctx);
  const own = isModule ? installedIn(path.dirname(path.dirname(python))).get(name) : undefined;
  if (own) return { program: python, version: own.version, args: ["-m", name], python, isInside: true, env };
  const { path: program, version } = await pinned();
  return { program, version, args: [], python, isInside: false, env };
}

/**
 * A checker may miss a module that the project declares only for another purpose, such as an extra. It then runs again
 * with that installed. `missing` is global, and its first group is the module.
 */
export async function withMissingPackages(
  job: Job,
  ctx: Context,
  missing: RegExp,
  run: (packages: readonly string[]) => Promise<CheckerOutput>,
): Promise<CheckerOutput> {
  const first = await run([]);
  const modules = [...(first.run.report ?? "").matchAll(missing)].map(([, name = ""]) => normalise(name));
  const packages = [...new Set(modules)].flatMap((name) => [
    name,
    `types-${name}`,
    `${name}-stubs`,
    `py${name}`,
    `types-py${name}`,
    `python-${name}`,
  ]);
  return job.choice.call?.hook?.isolated || setsFor(job, packages, ctx).length === setsFor(job, [], ctx).length
    ? first
    : run(packages);
}

/** Where a project names no files for its checker, it is given the product: packages whole, and modules at the top. */
export function productAmong(files: readonly string[], { folder }: Choice): string[] {
  const product = files.filter(
    (file) => !isPythonTestCode(path.posix.join(folder, file)) && !/(^|\/)(setup|noxfile|conf)\.py$/.test(file),
  );
  const all = new Set(files);
  const homeOf = (file: string): string | undefined => {
    const parts = file.split("/");
    const depth = parts.findIndex((_, at) => all.has([...parts.slice(0, at), "__init__.py"].join("/")));
    if (depth >= 0) return parts.slice(0, depth).join("/") || ".";
    return parts.length === 1 || parts.includes("src") ? file : undefined;
  };
  const homes = [...new Set(product.flatMap((file) => homeOf(file) ?? []))].filter(
    (each) => !/^(docs?|examples?)\//.test(each),
  );
  return homes.length > 0 ? homes : [...(product.length > 0 ? product : files)];
}
