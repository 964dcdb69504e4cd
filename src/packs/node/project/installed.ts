// Holds a node_modules against the manifests and the lock file, by finding each package as Node would.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { z } from "zod";
import { join } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { readText } from "../../../system/files.js";
import { hasLockForEach, lockedDependencies, registryRanges } from "./lock.js";
import type { NodeProject } from "./project.js";

const names = z.record(z.string(), z.unknown()).catch({});
const packageSchema = z.object({
  name: z.string().catch(""),
  version: z.string().catch(""),
  dependencies: names,
  optionalDependencies: names,
});
type Installed = z.infer<typeof packageSchema> & { folder: string };

const npmRecordSchema = z.object({
  packages: z.record(z.string(), z.object({ version: z.string().optional(), resolved: z.string().optional() })),
});

/** The first way in which what is installed differs from what the project asks for, if any. */
export function mismatchIn(root: NodeProject, tree: Tree): string | undefined {
  const locked = new Map<string, string[]>();
  const owners = hasLockForEach(root, tree) ? [root, ...root.members] : [root];
  for (const { name, version } of owners.flatMap((each) =>
    each.lock ? lockedDependencies(each, each.lock, tree).dependencies : [],
  ))
    locked.set(name, [...(locked.get(name) ?? []), version]);
  return inGraph(root, tree, locked) ?? byNpmsRecord(root, tree) ?? byOtherRecord(root, tree) ?? extraneous(root, tree);
}

function inGraph(root: NodeProject, tree: Tree, locked: ReadonlyMap<string, string[]>): string | undefined {
  const hasOverrides = root.manifests.some((file) =>
    /^[ \t]*"?(overrides|resolutions)"?:/m.test(tree.text(file) ?? ""),
  );
  const reached = new Map<string, Installed>();
  for (const project of [root, ...root.members]) {
    const ranges = new Map(hasOverrides ? [] : registryRanges(project, root));
    for (const name of Object.keys(project.declared)) {
      const [found, range] = [resolve(path.join(tree.root, project.path), name), ranges.get(name) ?? ""];
      if (!found && !(name in (project.json.optionalDependencies ?? {}))) return `it lacks ${name}`;
      if (found && range && validRange(range) && !satisfies(found.version, range, { includePrerelease: true }))
        return `it has ${name} ${found.version}, and ${project.manifest} asks for ${range}`;
      if (found) reached.set(found.folder, found);
    }
  }
  for (const { folder, name, version, dependencies, optionalDependencies } of reached.values()) {
    const versions = locked.get(name);
    const isMember = root.members.some((member) => path.join(tree.root, member.path) === folder);
    if (versions && !isMember && !versions.includes(version))
      return `it has ${name} ${version}, and ${root.lock?.path} has ${[...new Set(versions)].join(", ")}`;
    // A linked folder's own dependencies are not this install's.
    if (!folder.split(path.sep).includes("node_modules")) continue;
    for (const need of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const found = resolve(folder, need);
      if (found) reached.set(found.folder, found);
      // An override may remove a dependency.
      else if (!(need in optionalDependencies) && (root.lock ? locked.has(need) : !hasOverrides))
        return `it lacks ${need}, which ${name} needs`;
    }
  }
  return undefined;
}

function resolve(from: string, name: string): Installed | undefined {
  const folder = path.join(from, "node_modules", name);
  if (existsSync(folder)) {
    const json = parsed(packageSchema, path.join(folder, "package.json")) ?? packageSchema.parse({});
    return readdirSync(folder).length > 0 ? { ...json, folder: realpathSync.native(folder) } : undefined;
  }
  return path.dirname(from) === from ? undefined : resolve(path.dirname(from), name);
}

function parsed<T>(schema: z.ZodType<T>, file: string): T | undefined {
  try {
    return schema.parse(JSON.parse(readText(file) ?? ""));
  } catch {
    return undefined;
  }
}

/** npm's lock file says which version stands where, and which commit a package from git has. */
function byNpmsRecord({ path: folder, lock }: NodeProject, tree: Tree): string | undefined {
  if (lock?.manager !== "npm") return undefined;
  const read = (file: string): z.infer<typeof npmRecordSchema>["packages"] =>
    parsed(npmRecordSchema, path.join(tree.root, file))?.packages ?? {};
  const wanted = read(lock.path);
  const commitIn = (address = ""): string | undefined => /^git.*#(\w+)$/.exec(address)?.[1];
  const [place] =
    Object.entries(read(join(folder, "node_modules/.package-lock.json"))).find(([key, { version, resolved }]) => {
      const entry = key.includes("node_modules/") ? wanted[key] : undefined;
      return entry && (entry.version !== version || commitIn(entry.resolved) !== commitIn(resolved));
    }) ?? [];
  return place && `${place} is not the one in ${lock.path}`;
}

/** pnpm and Yarn 1 note where each package came from, with its commit or its patch. All of that must still be locked. */
function byOtherRecord({ path: folder, lock }: NodeProject, tree: Tree): string | undefined {
  if (!lock || lock.manager === "npm") return undefined;
  const record = tree.text(
    join(folder, "node_modules", lock.manager === "pnpm" ? ".pnpm/lock.yaml" : ".yarn-integrity"),
  );
  const idsIn = (text = ""): string[] => text.match(/\b[0-9a-f]{40,64}\b/g) ?? [];
  const locked = new Set(idsIn(tree.text(lock.path)));
  return idsIn(record).every((id) => locked.has(id)) ? undefined : `it was installed from another ${lock.path}`;
}

/** A package that was taken out of the project can still be imported while it is there. */
function extraneous({ path: folder, lock, members }: NodeProject, tree: Tree): string | undefined {
  if (!lock) return undefined;
  const words = new Set(
    tree
      .text(lock.path)
      ?.replaceAll("node_modules/", " ")
      .match(/(@[\w.~-]+\/)?[\w.~-]+/g),
  );
  const entries = (inner: string): string[] => {
    const full = path.join(tree.root, folder, "node_modules", inner);
    return existsSync(full) ? readdirSync(full).filter((name) => !name.startsWith(".")) : [];
  };
  const name = entries("")
    .flatMap((each) => (each.startsWith("@") ? entries(each).map((inner) => `${each}/${inner}`) : each))
    .filter((each) => !words.has(each) && !members.some(({ json }) => json.name === each))
    .find((each) => tree.exists(join(folder, "node_modules", each, "package.json")));
  return name && `it has ${name}, which ${lock.path} does not`;
}
