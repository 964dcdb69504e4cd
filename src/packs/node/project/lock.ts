import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { failed, halt, type RawFinding } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { lineOf, lines } from "../../../core/text.js";
import { manifestFault, type Parsed, readJsonManifest, readManifest } from "../../../formats/manifest.js";
import type { Dependency, Inventory } from "../../ecosystem.js";
import { NODE_FILES } from "../files.js";
import { type NodeProject, rootOf } from "./project.js";

interface OldEntry {
  version?: string;
  dependencies?: Record<string, OldEntry>;
}
const oldEntry: z.ZodType<OldEntry> = z.object({
  version: z.string().optional(),
  dependencies: z.lazy(() => z.record(z.string(), oldEntry)).optional(),
});
const entry = z
  .object({ name: z.string(), version: z.string(), dependencies: z.record(z.string(), z.string()) })
  .partial();
export const npmLockSchema = z.object({
  packages: z.record(z.string(), entry).optional(),
  dependencies: z.record(z.string(), oldEntry).optional(),
});

export interface Locked {
  name: string;
  version: string;
  /** Its key in the lock file. */
  key: string;
  needs: string[];
}

export function npmPackages({ packages, dependencies }: z.infer<typeof npmLockSchema>): Locked[] {
  const nested = (entries: OldEntry["dependencies"] = {}): Locked[] =>
    Object.entries(entries).flatMap(([name, each]) => [
      { name, version: each.version ?? "", key: name, needs: [] },
      ...nested(each.dependencies),
    ]);
  if (!packages) return nested(dependencies).filter(({ version }) => /^\d/.test(version));
  return Object.entries(packages).flatMap(([key, { name, version, dependencies: needs = {} }]) =>
    key.includes("node_modules/") && version
      ? [{ name: name ?? key.replace(/^.*node_modules\//, ""), version, key, needs: Object.keys(needs) }]
      : [],
  );
}

const NAME = String.raw`((?:@[^/@\s]+/)?[^/@\s"']+)`;
const ENTRIES = {
  pnpm: new RegExp(String.raw`^  ['"]?/?${NAME}[@/](\d[^(_'":\s]*)`),
  yarn: new RegExp(String.raw`^"?${NAME}@(?!workspace:|link:|portal:|file:).*:\n\s+version:? "?([^"\s]+)`),
  bun: new RegExp(String.raw`^    "[^"]+": \["${NAME}@(\d[^"]*)"`),
};

/** The registry packages in a lock file, each with its line. */
function readLock(tree: Tree, { path, manager }: NonNullable<NodeProject["lock"]>): Parsed<Dependency[]> {
  const text = tree.text(path) ?? "";
  const all = lines(text);
  const conflict = lineOf(text, /^<{7} /m);
  if (conflict) return { fault: manifestFault(path, "has an unresolved merge conflict", conflict) };
  if (manager === "npm") {
    const { value, fault } = readJsonManifest(tree, path, npmLockSchema);
    if (fault) return { fault };
    const lineByKey = new Map(all.map((line, at) => [/^\s*"(.+)": \{$/.exec(line)?.[1], at + 1] as const).reverse());
    return {
      value: npmPackages(value).map(({ name, version, key }) => ({ name, version, path, line: lineByKey.get(key) })),
    };
  }
  if (manager === "pnpm" && !/^---$/m.test(text)) {
    const { fault } = readManifest(
      tree,
      path,
      z.object({ lockfileVersion: z.union([z.string(), z.number()]) }),
      (yaml): unknown => parseYaml(yaml, { uniqueKeys: false }),
    );
    if (fault) return { fault };
  }
  let section = "";
  const value = all.flatMap((line, at) => {
    section = /^(\w+):/.exec(line)?.[1] ?? section;
    // pnpm's overrides and patches are keyed like its packages.
    if (manager === "pnpm" && section !== "packages") return [];
    const [, name, version] = ENTRIES[manager].exec(`${line}\n${all[at + 1]}`) ?? [];
    // One Yarn entry can serve a package and its aliases.
    const aliases =
      manager === "yarn"
        ? [...line.matchAll(new RegExp(`(?:, "?|@npm:)${NAME}@`, "g"))].flatMap((match) => match[1] ?? [])
        : [];
    const isAlias =
      manager === "yarn" &&
      (aliases.some((each) => each !== name) || /@(?!npm:[^a-z@])[a-z+]+[:@/]/.test(line.slice(2)));
    return name && version
      ? [...new Set([name, ...aliases])].map((each) => ({ name: each, version, path, line: at + 1, isAlias }))
      : [];
  });
  return { value };
}

/** What the lock file holds, with a finding if it is stale. Halts when it does not parse. */
export function lockedDependencies(root: NodeProject, lock: NonNullable<NodeProject["lock"]>, tree: Tree): Inventory {
  const { value: dependencies, fault } = readLock(tree, lock);
  if (fault) halt(failed(`${lock.path} does not parse`, fault));
  const stale = staleLock(root, dependencies, tree);
  return { dependencies, findings: stale ? [stale] : [] };
}

export function staleLockFinding({ lock, manifest }: NodeProject, cause: string): RawFinding {
  const path = lock?.path ?? manifest;
  const message = `${path} is out of date: ${cause}. Run \`${lock?.manager} install\` and commit the result.`;
  return { rule: "stale-lock", severity: "error", message, path, line: 1, subject: "stale" };
}

/** A project's dependencies that come from a registry under their own name. */
export function registryRanges(project: NodeProject, root: NodeProject): [string, string][] {
  const members = new Set([root, ...root.members].map((each) => each.json.name));
  return Object.entries(project.declared).filter(
    ([name, range]) => !members.has(name) && (validRange(range) !== null || /^[a-z]+$/.test(range)),
  );
}

export const hasLockForEach = (root: NodeProject, tree: Tree): boolean =>
  [".npmrc", "pnpm-workspace.yaml"].some((name) =>
    /^shared-?workspace-?lockfile ?[=:] ?false/im.test(tree.text(join(root.path, name)) ?? ""),
  );

/** A scan of the lock file would miss a dependency that was added to package.json alone. */
function staleLock(root: NodeProject, locked: readonly Dependency[], tree: Tree): RawFinding | undefined {
  const hasOverrides = rootOf(root).manifests.some(
    (file) => !NODE_FILES.lock.test(file) && /^[ \t]*"?(overrides|resolutions)"?:/m.test(tree.text(file) ?? ""),
  );
  // Unless pnpm keeps one for each, a member's own lock file serves only where the member is installed alone.
  const isEachOwn = hasLockForEach(rootOf(root), tree);
  for (const project of isEachOwn ? [root] : root.workspace ? [] : [root, ...root.members]) {
    for (const [name, range] of registryRanges(project, rootOf(root))) {
      const versions = locked.filter((each) => each.name === name).map((each) => each.version);
      // "*" is also how a member names an excluded one.
      const mayBeAbsent = range === "*" || name in (project.json.optionalDependencies ?? {});
      if (hasOverrides && (tree.text(root.lock?.path ?? "") ?? "").includes(name)) continue;
      if (versions.length === 0 && !mayBeAbsent) return staleLockFinding(root, `it lacks ${name}`);
      if (
        versions.length > 0 &&
        validRange(range) &&
        !versions.some((version) => satisfies(version, range, { includePrerelease: true }))
      ) {
        return staleLockFinding(
          root,
          `it has ${name} ${[...new Set(versions)].join(", ")}, and ${project.manifest} asks for ${range}`,
        );
      }
    }
  }
  return undefined;
}
