import { folderName } from "../config/project.js";
import type { Settings } from "../config/settings.js";
import { UsageError } from "../core/errors.js";
import { LIMITS } from "../core/limits.js";
import { folderOf, isWithin, nameOf, outside, upFrom } from "../core/paths.js";
import type { Note, Project, Repository, Tree } from "../core/repository.js";
import { count } from "../core/text.js";
import { buildFolderOf, entryFor } from "../packs/recipes.js";
import { PACKS } from "../packs/registry.js";
import { HAS_ONE_IN_EACH_FOLDER, unsupportedKind } from "../packs/unsupported.js";
import { SUBMODULE } from "./not-ours.js";
import { installedFolders, isPlaceholderFault, passOver } from "./passed-over.js";
import { isDependencyList } from "./roles.js";

const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : Number(a.path > b.path));

/** Finds the projects by their manifests. */
export function discover(tree: Tree, settings: Settings): Repository {
  const isKnown = (file: string): boolean => PACKS.some(({ ecosystem }) => ecosystem.isManifest(file));
  const installed = installedFolders(tree, isKnown);
  const candidates = outside(
    tree.files.filter((file) => isKnown(file) || unsupportedKind(file)),
    installed,
  );

  const reasonFor = passOver(tree, settings.exclude, candidates);
  const setAside: Note[] = [];
  const manifests = candidates.filter((path) => {
    const reason = reasonFor(path);
    if (reason) setAside.push({ path, reason });
    return !reason;
  });

  const folders = new Set(manifests.filter(isKnown).map(folderOf)).size;
  if (folders > LIMITS.projects) {
    throw new UsageError(
      `There are ${count(folders, "projects")}, and the limit is ${count(LIMITS.projects, "projects")}. Check one folder at a time, or name some in \`exclude\`.`,
    );
  }

  const found = PACKS.map(({ ecosystem }) =>
    ecosystem.discover(
      tree,
      manifests.filter((file) => ecosystem.isManifest(file)),
      settings,
    ),
  );
  const projects = found
    .flatMap((each) => each.projects)
    .filter((project) => {
      // Each look reads the file anew, and a file of garbage has a fault on every line.
      const template = project.faults.slice(0, 20).find((fault) => isPlaceholderFault(tree, fault))?.path;
      if (template) setAside.push({ path: template, reason: "a template: it has placeholders" });
      return !template;
    })
    .sort(byPath);

  const unchecked = [
    ...found.flatMap((each) => each.unchecked ?? []),
    ...withoutAdapter(manifests, settings, tree),
    ...tree.absentSubmodules
      .filter((path) => [undefined, SUBMODULE].includes(reasonFor(`${path}/.git`)))
      .map((path) => ({ path, reason: "a submodule that is not checked out" })),
    ...outsideCheckout(tree, projects, (file) => Boolean(isKnown(file) || unsupportedKind(file)) && !reasonFor(file)),
  ];
  const others = othersByProject(projects, setAside, [...installed, ...tree.submodules]);
  return {
    ...tree,
    projects,
    installed,
    unchecked: unchecked.sort(byPath),
    passedOver: [...setAside, ...found.flatMap((each) => each.passedOver ?? [])].sort(byPath),
    others: (project) => others.get(project) ?? [],
    own: (project) => outside(tree.under(project.path), others.get(project) ?? []),
  };
}

/** What a sparse checkout leaves out: whole projects, and folders of those that are here. */
function outsideCheckout(tree: Tree, projects: readonly Project[], isManifest: (file: string) => boolean): Note[] {
  const files = [...tree.absentFiles.keys()];
  const absent = new Set(files.filter(isManifest).map(folderOf));
  const present = new Set(projects.map((project) => project.path));
  const parts = outside(files, [...absent])
    .filter((file) => upFrom(file).some((folder) => present.has(folder)))
    .map((file) => upFrom(file).findLast((each) => !tree.exists(each)) ?? file);
  return [
    ...[...absent].map((path) => ({ path, reason: "a project outside the sparse checkout" })),
    ...[...new Set(parts)].map((path) => ({ path, reason: "outside the sparse checkout" })),
  ];
}

function withoutAdapter(manifests: readonly string[], settings: Settings, tree: Tree): Note[] {
  const covered = settings.commands.filter((each) => each.report).map((each) => folderName(each.project ?? "."));
  const all = new Set(manifests);
  return manifests.flatMap((path) => {
    const kind = unsupportedKind(path);
    if (!kind) return [];
    const sameAbove = upFrom(folderOf(path))
      .slice(1)
      .filter((folder) => all.has(folder === "." ? nameOf(path) : `${folder}/${nameOf(path)}`));
    // A command covers its own folder's build and that build's modules. One at the top does not cover every folder.
    const isCovered = covered.some((folder) =>
      folder === "." ? [folderOf(path), ...sameAbove, buildFolderOf(path, tree)].includes(".") : isWithin(path, folder),
    );
    const isPart = sameAbove.length > 0 && HAS_ONE_IN_EACH_FOLDER.includes(kind);
    if (isCovered || isPart) return [];
    return [
      {
        path,
        reason: `${kind} projects need a custom command in .zero-check.toml`,
        remedy: entryFor(kind, path, tree),
      },
    ];
  });
}

/** Gives each folder that is something else's to the nearest project above it, of each ecosystem that it concerns. */
function othersByProject(
  projects: readonly Project[],
  setAside: readonly Note[],
  foreign: readonly string[],
): Map<Project, string[]> {
  const others = new Map<Project, string[]>();
  for (const { ecosystem } of PACKS) {
    const own = projects.filter((project) => project.ecosystem === ecosystem.name && !project.listOnly);
    const byFolder = new Map(own.map((project) => [project.path, project]));
    const asideFolders = setAside
      // A list of requirements does not make the code beside it someone else's.
      .filter(({ path }) => ecosystem.isManifest(path) && !isDependencyList(path))
      .map(({ path }) => folderOf(path));
    for (const folder of new Set([...byFolder.keys(), ...asideFolders, ...foreign])) {
      const parent = upFrom(folder)
        .slice(1)
        .map((above) => byFolder.get(above))
        .find(Boolean);
      if (parent && !others.get(parent)?.push(folder)) others.set(parent, [folder]);
    }
  }
  return others;
}
