import { z } from "zod";
import { folderMatcher, settingsFor } from "../../../config/project.js";
import type { Settings } from "../../../config/settings.js";
import { type Explanation, leftOut } from "../../../core/census.js";
import type { CheckName } from "../../../core/checks.js";
import { folderOf, isWithin, join, upFrom } from "../../../core/paths.js";
import type { Project, Repository, Tree } from "../../../core/repository.js";
import { readTomlManifest } from "../../../formats/manifest.js";
import { membersBy } from "../../common/workspaces.js";

const paths = z.array(z.string()).default([]);
const manifestSchema = z.object({
  workspace: z.object({ members: paths, exclude: paths, "default-members": paths }).optional(),
});

export interface RustProject extends Project {
  readonly ecosystem: "rust";
  readonly manifest: string;
  readonly lock?: string;
  /** The root of the workspace that it is a member of. Cargo is run there, once for all members. */
  workspace?: RustProject;
  readonly members: RustProject[];
  /** Set on a member that `default-members` leaves out. */
  isOptional?: boolean;
}

export function discoverRust(tree: Tree, manifests: readonly string[]): { projects: RustProject[] } {
  const read = manifests.map((manifest) => {
    const path = folderOf(manifest);
    const { value, fault } = readTomlManifest(tree, manifest, manifestSchema);
    const lock = tree.exists(join(path, "Cargo.lock")) ? join(path, "Cargo.lock") : undefined;
    const project: RustProject = {
      ecosystem: "rust",
      path,
      manifest,
      lock,
      manifests: [manifest, ...(lock ? [lock] : [])],
      faults: fault ? [fault] : [],
      members: [],
    };
    return { project, workspace: value?.workspace };
  });
  const byFolder = new Map(read.map((each) => [each.project.path, each]));

  for (const { project: root, workspace } of read) {
    if (!workspace) continue;
    const isNamed = folderMatcher(workspace.members.map((glob) => join(root.path, glob)));
    const defaults = workspace["default-members"].map((glob) => join(root.path, glob));
    const isOptional = (folder: string): boolean => defaults.length > 0 && !folderMatcher(defaults)(folder);
    const belongs = (folder: string): boolean =>
      upFrom(folder).find((above) => byFolder.get(above)?.workspace) === root.path &&
      (workspace.members.some((member) => join(root.path, member) === folder) ||
        !workspace.exclude.some((each) => isWithin(folder, join(root.path, each))));
    const folders = new Set([
      root.path,
      ...[...byFolder.keys()].filter((folder) => isNamed(folder) && belongs(folder)),
    ]);
    // A member's path dependencies are members too.
    for (const folder of folders) {
      for (const [, written = ""] of (tree.text(join(folder, "Cargo.toml")) ?? "").matchAll(
        /\bpath\s*=\s*["'](.+?)["']/g,
      )) {
        if (byFolder.has(join(folder, written)) && belongs(join(folder, written))) folders.add(join(folder, written));
      }
      const member = byFolder.get(folder)?.project;
      if (member && member !== root)
        root.members.push(Object.assign(member, { workspace: root, isOptional: isOptional(folder) }));
    }
  }
  return { projects: read.map(({ project }) => project) };
}

/** The projects that Cargo is run in, and any member whose manifest is broken. */
export const cargoRoots = (repo: Repository): RustProject[] =>
  repo.projects
    .filter((project): project is RustProject => project.ecosystem === "rust")
    .filter((each) => !each.workspace || each.faults.length > 0);

export const rustSources = (root: RustProject, repo: Repository): string[] =>
  [root, ...root.members].flatMap((each) => repo.own(each)).filter((file) => file.endsWith(".rs"));

/** It brings its own entry or panic handler, so it builds only for another system, and its workspace's defaults leave it out. */
export const isForOtherTarget = (member: RustProject, repo: Repository): boolean =>
  member.isOptional === true &&
  repo
    .own(member)
    .some((file) => file.endsWith(".rs") && /^#(!\[no_(std|main)\]|\[panic_handler\])/m.test(repo.text(file) ?? ""));

/** Every member, less those for which the check is switched off or that cannot be built here. */
export function workspaceArguments(
  root: RustProject,
  check: CheckName,
  tree: Repository,
  settings: Settings,
): string[] {
  const off = root.members.filter(
    (member) => settingsFor(settings, member.path).off?.includes(check) || isForOtherTarget(member, tree),
  );
  const names = off.flatMap(
    (member) => /^\[package\][^[]*?^name\s*=\s*["'](.+?)["']/m.exec(tree.text(member.manifest) ?? "")?.[1] ?? [],
  );
  return ["--workspace", ...names.map((name) => `--exclude=${name}`)];
}

export const cargoMembers = membersBy({
  "Cargo.toml": /^\[workspace\](?:(?!^\[)[\s\S])*?^members\s*=\s*\[([^\]]*)\]/m,
});

/** Puts the reason for a member that is not built here before any other. */
export function unlessOptional(
  root: RustProject,
  repo: Repository,
  why: (file: string) => Explanation | undefined,
): typeof why {
  const others = new Set(root.members.filter((each) => isForOtherTarget(each, repo)).flatMap((each) => repo.own(each)));
  return (file) =>
    others.has(file) ? leftOut(`for another system, and outside \`default-members\` in ${root.manifest}`) : why(file);
}

export const FUZZING = "a fuzzing harness, which only its fuzzer builds";

export const isFuzzer = ({ manifest }: RustProject, tree: Tree): boolean =>
  /^cargo-fuzz ?= ?true/m.test(tree.text(manifest) ?? "");
