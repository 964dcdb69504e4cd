import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { folderMatcher } from "../../../config/project.js";
import { folderOf, join, upFrom } from "../../../core/paths.js";
import type { Note, Project, Repository, Tree } from "../../../core/repository.js";
import { readJsonManifest, readManifest } from "../../../formats/manifest.js";
import { membersBy } from "../../common/workspaces.js";

export const LOCK_FILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "npm-shrinkwrap.json": "npm",
  "package-lock.json": "npm",
  "bun.lock": "bun",
} as const;
export type Manager = (typeof LOCK_FILES)[keyof typeof LOCK_FILES];

// npm itself passes over an entry that is no string, such as a list used as a comment.
const strings = z
  .record(z.string(), z.unknown())
  .transform((all) =>
    Object.fromEntries(Object.entries(all).filter((entry): entry is [string, string] => typeof entry[1] === "string")),
  );
const packageSchema = z
  .object({
    name: z.string(),
    scripts: strings,
    dependencies: strings,
    devDependencies: strings,
    optionalDependencies: strings,
    workspaces: z.union([z.array(z.string()), z.object({ packages: z.array(z.string()).optional() })]),
    packageManager: z.string(),
    eslintConfig: z.unknown(),
    overrides: z.unknown(),
    jest: z.unknown(),
    ava: z.unknown(),
    ...{ main: z.unknown(), module: z.unknown(), types: z.unknown(), exports: z.unknown() },
  })
  .partial();

export interface NodeProject extends Project {
  readonly ecosystem: "node";
  readonly manifest: string;
  readonly json: z.infer<typeof packageSchema>;
  /** Ranges by name, whatever the kind of dependency. */
  readonly declared: Readonly<Record<string, string>>;
  readonly lock?: { path: string; manager: Manager };
  /** The nearest Node project above it. */
  parent?: NodeProject;
  /** The root of the workspace that it is a member of. */
  workspace?: NodeProject;
  readonly members: NodeProject[];
}

/** The project whose folder has the lock file and the install. */
export const rootOf = (project: NodeProject): NodeProject => project.workspace ?? project;

/** The project and those above it, nearest first. */
export const lineage = (project: NodeProject): NodeProject[] => [
  project,
  ...(project.parent ? lineage(project.parent) : []),
];

/** The members of its workspace that it depends on. */
export const siblingsOf = (project: NodeProject): NodeProject[] =>
  rootOf(project).members.filter((each) => each !== project && (each.json.name ?? "") in project.declared);

/** It asks for a workspace's packages and is in none, so no package manager can install it. */
export const isStranded = ({ workspace, members, declared }: NodeProject): boolean =>
  !workspace && members.length === 0 && Object.values(declared).some((range) => range.startsWith("workspace:"));

export const declares = (project: NodeProject, name: string): boolean =>
  name in project.declared || name in rootOf(project).declared;

export function discoverNode(
  tree: Tree,
  manifests: readonly string[],
): { projects: NodeProject[]; passedOver: Note[] } {
  const byFolder = new Map<string, NodeProject>();
  const patterns = new Map<NodeProject, (folder: string) => boolean>();
  const passedOver: Note[] = [];
  for (const manifest of [...manifests].sort((a, b) => upFrom(a).length - upFrom(b).length)) {
    const { project, isMember } = readProject(tree, manifest);
    project.parent = upFrom(project.path)
      .slice(1)
      .map((folder) => byFolder.get(folder))
      .find(Boolean);
    const { name, scripts } = project.json;
    const isBare =
      !name && !scripts && Object.keys(project.declared).length === 0 && project.faults.length === 0 && !isMember;
    if (isBare && project.parent) {
      passedOver.push({ path: manifest, reason: "it only sets the module type, for the project above it" });
      continue;
    }
    const root = lineage(project)
      .slice(1)
      .find((above) => patterns.get(above)?.(project.path));
    project.workspace = root && rootOf(root);
    project.workspace?.members.push(project);
    byFolder.set(project.path, project);
    if (isMember) patterns.set(project, isMember);
  }
  return { projects: [...byFolder.values()], passedOver };
}

function readProject(tree: Tree, manifest: string): { project: NodeProject; isMember?: (folder: string) => boolean } {
  const path = folderOf(manifest);
  const { value: json = {}, fault } = readJsonManifest(tree, manifest, packageSchema);
  const pnpmFile = join(path, "pnpm-workspace.yaml");
  const pnpmSchema = z.object({ packages: z.array(z.string()).nullish() }).nullable();
  const pnpm = tree.exists(pnpmFile)
    ? readManifest(tree, pnpmFile, pnpmSchema, (text): unknown => parseYaml(text))
    : undefined;

  const locks = Object.entries(LOCK_FILES)
    .map(([name, manager]) => ({ path: join(path, name), manager }))
    .filter((each) => tree.exists(each.path));
  const lock = locks.find(({ manager }) => json.packageManager?.startsWith(`${manager}@`)) ?? locks[0];
  const project: NodeProject = {
    ecosystem: "node",
    path,
    manifest,
    manifests: [manifest, ...(lock ? [lock.path] : []), ...(pnpm ? [pnpmFile] : [])],
    faults: [fault, pnpm?.fault].filter((each) => each !== undefined),
    json,
    declared: { ...json.optionalDependencies, ...json.devDependencies, ...json.dependencies },
    lock,
    members: [],
  };
  const globs = pnpm?.value?.packages ?? (Array.isArray(json.workspaces) ? json.workspaces : json.workspaces?.packages);
  if (!globs) return { project };
  return {
    project,
    isMember: folderMatcher(
      globs.map((glob) => (glob.startsWith("!") ? `!${join(path, glob.slice(1))}` : join(path, glob))),
    ),
  };
}

export const nodeProjects = (repo: Repository): NodeProject[] =>
  repo.projects.filter((project): project is NodeProject => project.ecosystem === "node");

export const nodeMembers = membersBy({
  "package.json": /"workspaces"\s*:\s*(?:\{[^{}]*?"packages"\s*:\s*)?\[((?:[^\][]|\[[^\][]*\])*)\]/,
  "pnpm-workspace.yaml": /^packages:((?:.*\n?)(?:[ \t#-].*\n?)*)/m,
});
