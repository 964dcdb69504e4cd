import { satisfies, valid } from "@renovatebot/pep440";
import { z } from "zod";
import type { RawFinding } from "../../../core/outcome.js";
import { nameOf } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { lineOf, lines } from "../../../core/text.js";
import { type Parsed, readJsonManifest, readTomlManifest } from "../../../formats/manifest.js";
import type { Lock, PythonProject } from "./project.js";
import { normalise } from "./requirement.js";

export const LOCK_FILES = {
  "uv.lock": "uv",
  "poetry.lock": "poetry",
  "pdm.lock": "pdm",
  "Pipfile.lock": "pipenv",
} as const;

const tomlLock = z.object({
  package: z
    .array(
      z.object({
        name: z.string(),
        version: z.string().optional(),
        source: z.object({ registry: z.string().optional(), type: z.string().optional() }).optional(),
        path: z.string().optional(),
        git: z.string().optional(),
      }),
    )
    .default([]),
});

const pipfileSection = z.record(z.string(), z.object({ version: z.string().optional() }));
const pipfileLock = z.object({ _meta: z.unknown() }).catchall(pipfileSection);

export function readLock(tree: Tree, path: string): Parsed<Lock> {
  const manager = LOCK_FILES[nameOf(path) as keyof typeof LOCK_FILES];
  const text = tree.text(path) ?? "";
  let packages: { name: string; version?: string; line?: number }[];
  if (manager === "pipenv") {
    const { value, fault } = readJsonManifest(tree, path, pipfileLock);
    if (fault) return { fault };
    packages = Object.entries(value)
      .flatMap(([section, entries]) =>
        section === "_meta" ? [] : Object.entries(entries as z.infer<typeof pipfileSection>),
      )
      .map(([name, { version }]) => ({
        name,
        version: version?.replace(/^=+/, ""),
        line: lineOf(text, new RegExp(`"${name.replace(/[^\w-]/g, ".")}":`)),
      }));
  } else {
    const { value, fault } = readTomlManifest(tree, path, tomlLock);
    if (fault) return { fault };
    const nameLines = lines(text).flatMap((line, index) => (line.trim() === "[[package]]" ? [index + 2] : []));
    packages = value.package.map(({ name, version, source, path: folder, git }, index) => {
      const isPublished = !folder && !git && (!source || source.registry !== undefined || source.type === "legacy");
      return { name, version: isPublished ? version : undefined, line: nameLines[index] };
    });
  }
  const dependencies = packages.flatMap(({ name, version, line }) =>
    version ? [{ name: normalise(name), version, path, line }] : [],
  );
  return { value: { manager, path, dependencies, names: new Set(packages.map(({ name }) => normalise(name))) } };
}

export function staleLockFinding(lock: Lock, cause: string): RawFinding {
  const message = `${lock.path} is out of date: ${cause}. Run \`${lock.manager} lock\` and commit the result.`;
  return { rule: "stale-lock", severity: "error", message, path: lock.path, line: 1, subject: "stale" };
}

/** Compares a Poetry, PDM or Pipenv lock with what is declared, which needs none of those programs. */
export function staleByDeclarations(project: PythonProject, lock: Lock): RawFinding | undefined {
  const sets = project.sets.filter((set) => set.kind !== "list" && !set.name.startsWith("hatch-"));
  for (const set of sets) {
    for (const { name, range, origin, conditional } of set.requirements) {
      if (origin !== "registry" || conditional || name === project.name) continue;
      const versions = lock.dependencies.filter((each) => each.name === name).map((each) => each.version);
      // PDM may lock only some groups, and Pipenv leaves the packaging tools out.
      const mayBeAbsent =
        (lock.manager !== "poetry" && !["main", "dev"].includes(set.name)) ||
        set.kind === "group" ||
        /^(pip|setuptools|wheel)$/.test(name);
      if (!lock.names.has(name) && !mayBeAbsent) return staleLockFinding(lock, `it lacks ${name}`);
      if (
        range &&
        versions.length > 0 &&
        !versions.some((version) => valid(version) && satisfies(version, range, { prereleases: true }))
      ) {
        return staleLockFinding(lock, `it has ${name} ${versions.join(", ")}, and ${set.file} asks for ${range}`);
      }
    }
  }
  return undefined;
}
