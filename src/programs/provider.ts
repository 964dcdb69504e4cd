import { satisfies } from "@renovatebot/pep440";
import { codeOf, messageOf } from "../core/errors.js";
import { digest } from "../core/fingerprint.js";
import { Halt, halt, inconclusive, type Outcome, outcomeOf, skipped } from "../core/outcome.js";
import { isExecutable } from "../system/environment.js";
import { isDamaged } from "../system/file-list.js";
import { cacheFolder, Stored } from "../system/store.js";
import { type Pin, PINS } from "./pins.js";
import { onPath, unusable, versionOf } from "./probe.js";
import {
  exactVersion,
  isToolchain,
  type PinnedName,
  type PinnedRequirement,
  type Program,
  type ProgramRequirement,
  PYTHON,
  setupRemedy,
} from "./program.js";
import { type Installer, programIn, routesFor } from "./routes.js";

export interface ProgramLocation {
  /** Where the program is, or would come from. */
  source: string;
  program?: Program;
  /** The version that would be installed. */
  version?: string;
  /** Asked only before the program is run, since it looks at every file of the install. */
  isDamaged?(): boolean;
}

/** Finds a program without installing it: on PATH if the version suits, else in the cache. */
export async function locate(asked: ProgramRequirement, installer: Installer): Promise<ProgramLocation> {
  if (isToolchain(asked)) {
    const program = await onPath(asked);
    return program ? { source: "on PATH", program } : { source: "missing" };
  }
  const need = drivable(asked);
  const located = await locateExactly(need, installer);
  const isOverruled = asked.range !== undefined && need.range === undefined;
  return isOverruled
    ? { ...located, source: `${located.source} (the project's ${asked.range} is not supported)` }
    : located;
}

/** A project's pin holds only within the versions that zero-check can drive. */
function drivable(need: PinnedRequirement): PinnedRequirement {
  const { name, range, isOwnChoice } = need;
  if (range === undefined || isOwnChoice) return need;
  const { version, accepts, drives = accepts }: Pin = PINS[name];
  const exact = exactVersion(range);
  if (exact) return satisfies(exact, drives) ? need : { ...need, range: undefined };
  // Two ranges overlap if one holds a bound of the other, or the release just after it.
  const both = `${range},${drives}`;
  const bounds = [version, ...(both.match(/\d+(\.\d+)*/g) ?? [])].flatMap((bound) => [bound, `${bound}.0.1`]);
  return { ...need, range: bounds.some((bound) => satisfies(bound, both)) ? both : undefined };
}

async function locateExactly(need: PinnedRequirement, installer: Installer): Promise<ProgramLocation> {
  const { name } = need;
  const found = need.packages?.length ? undefined : await onPath(need);
  // With nothing else to be had, a build that cannot tell its version is tried. Its evidence is judged as usual.
  const suits = found?.version
    ? satisfies(found.version, need.range ?? PINS[name].accepts)
    : installer.mode === "never";
  if (found && suits) return { source: "on PATH", program: found };

  const range = rangeToInstall(name, need.range);
  const folder = installFolder({ ...need, isBare: false }, range).glance() ?? installFolder(need, range).glance();
  if (folder)
    return {
      source: "in the cache",
      program: await installed(folder, name, range),
      isDamaged: () => isDamaged(folder),
    };
  if (installer.mode === "never") return { source: "missing, and install is never" };
  const routes = routesFor(need, range, installer).map((route) => route.name);
  if (routes.length === 0) return { source: "missing, and not available from a registry" };
  return {
    source: `${exactVersion(range) ?? range} to be installed from ${routes.join(", else ")}`,
    version: exactVersion(range),
  };
}

/** Installs a program that was not found. Halts the task, inconclusive, when that cannot be done. */
export async function provide(asked: ProgramRequirement, installer: Installer): Promise<Program> {
  if (isToolchain(asked))
    halt(inconclusive((await unusable(asked)) ?? `${asked.name} is not installed`, setupRemedy(asked)));

  return install(drivable(asked), installer).catch((error: unknown) => {
    if (!asked.isOptional) throw error;
    return halt(skipped(outcomeOf(error).reason));
  });
}

async function install(need: PinnedRequirement, installer: Installer): Promise<Program> {
  const { name } = need;
  const range = rangeToInstall(name, need.range);
  const byHand = `put ${name} ${need.range ?? PINS[name].accepts} on PATH`;
  if (installer.mode === "never") {
    const why = installFolder(need, range).glance() ? `the cache's ${name} is damaged` : await unusable(need);
    halt(
      inconclusive(
        `${why ?? `${name} is missing`}, and install is never`,
        `Run \`zero-check install\` first, or ${byHand}.`,
      ),
    );
  }
  const routes = routesFor(need, range, installer);
  if (routes.length === 0)
    halt(
      inconclusive(`${name} is not on PATH, and its makers publish it in no registry`, `Install it, and ${byHand}.`),
    );
  const failures: string[] = [];
  let lacking: Outcome | undefined;
  for (const route of routes) {
    try {
      const folder = await installFolder(need, range).build(async (target) => {
        await route.install(target);
        if (!isExecutable(programIn(target, name))) throw new Error("the install left no program");
      });
      return await installed(folder, name, range);
    } catch (error) {
      if (error instanceof Halt) lacking = error.outcome;
      failures.push(`${route.name}: ${messageOf(error) || codeOf(error)}`);
    }
  }
  const output = failures.join("\n");
  if (lacking?.remedy)
    halt(inconclusive(`${name} could not be installed: ${lacking.reason}`, lacking.remedy, { output }));
  if (/No interpreter found|No module named pip/.test(output)) {
    halt(
      inconclusive(`${name} could not be installed: it needs Python 3.10 with pip`, setupRemedy(PYTHON), { output }),
    );
  }
  const remedy = `Check that the package registries can be reached and that ${cacheFolder()} can be written, or ${byHand}.`;
  halt(inconclusive(`${name} could not be installed`, remedy, { output }));
}

function rangeToInstall(name: PinnedName, range: string | undefined): string {
  const { version } = PINS[name];
  return range === undefined || satisfies(version, range) ? `==${version}` : range;
}

function installFolder({ name, packages = [], isBare }: PinnedRequirement, range: string): Stored {
  const release = (packages.length === 0 && exactVersion(range)) || digest(range, ...packages).slice(0, 8);
  const key = [name, release, ...(isBare ? ["bare"] : []), process.platform, process.arch].join("-");
  // A virtualenv's scripts stop working when the Python that made it goes away.
  const { source }: Pin = PINS[name];
  const programs = "pypi" in source && source.runsOnPython ? [name, "python"] : [name];
  return new Stored("tools", key, (folder) => programs.every((each) => isExecutable(programIn(folder, each))));
}

async function installed(folder: string, name: PinnedName, range: string): Promise<Program> {
  const path = programIn(folder, name);
  return { path, version: exactVersion(range) ?? (await versionOf(path)) };
}
