// Which manifests mark no project, judged by where they are.
import { folderMatcher } from "../config/project.js";
import type { RawFinding } from "../core/outcome.js";
import { below, folderOf, isInTestFolder, join, nameOf, upFrom } from "../core/paths.js";
import type { Tree } from "../core/repository.js";
import { lines } from "../core/text.js";
import { PACKS } from "../packs/registry.js";
import { isInSubmodule, SUBMODULE } from "./not-ours.js";
import { isDependencyList, isTestFile } from "./roles.js";
import { memberGlobs } from "./workspaces.js";

const PLACEHOLDER = /\{\{|\{%|<%|\$\{/;
const TEMPLATE_MARKERS = ["cookiecutter.json", "copier.yml", "copier.yaml"];

export function installedFolders(tree: Tree, isManifest: (file: string) => boolean): string[] {
  const isProject = (home: string): boolean =>
    home === "." || tree.under(home).some((each) => folderOf(each) === home && isManifest(each));
  const folders = new Set<string>();
  for (const { ecosystem } of PACKS)
    for (const file of tree.files)
      for (const folder of ecosystem.installedBy?.(file, isProject) ?? []) folders.add(folder);
  return [...folders];
}

/** Returns a function that says why a manifest is passed over, or undefined when it counts. */
export function passOver(
  tree: Tree,
  exclude: readonly string[],
  manifests: readonly string[],
): (file: string) => string | undefined {
  const isExcluded = folderMatcher(exclude);
  const homes = new Set(manifests.map(folderOf));
  return (file) => {
    const folder = folderOf(file);
    const parents = upFrom(folder);
    const isNested = parents.slice(1).some((parent) => homes.has(parent));

    if (parents.some(isExcluded)) return "excluded by the `exclude` setting";
    // A workspace that names a folder outright has the last word on what it is.
    const isMember = (root: string): boolean =>
      folderMatcher(
        memberGlobs(tree, root)
          .filter((glob) => !/^!|\*\*/.test(glob))
          .map((glob) => join(root, glob)),
      )(folder);
    const reason = byItsPlace(tree, file, isNested);
    return reason !== undefined && !parents.slice(1).some(isMember) ? reason : undefined;
  };
}

function byItsPlace(tree: Tree, file: string, isNested: boolean): string | undefined {
  const folder = folderOf(file);
  const parents = upFrom(folder);
  const names = parents.map(nameOf);
  const isList = isDependencyList(file);
  if (names.includes("vendor")) return "vendored code";
  if (names.includes("testdata")) return "test data";
  if (PLACEHOLDER.test(folder)) return "a template: its path has a placeholder";
  if (folder === ".") return undefined;
  if (names.some((name) => /^(__fixtures__|__mocks__|test[-_]?(fixtures|data))$/.test(name))) return "a test fixture";
  if (names.includes("fixtures") && (isNested || isInTestFolder(file))) return "a test fixture";
  const isTemplate = (parent: string): boolean =>
    /^templates?([-_.]|$)/.test(nameOf(parent)) &&
    (isNested || TEMPLATE_MARKERS.some((marker) => tree.exists(join(folderOf(parent), marker))));
  if (parents.some(isTemplate) && !(hasTests(tree, folder) && /^templates?[-_.]/.test(nameOf(folder))))
    return "a template";
  // A manifest in tests/ lists what the tests need. One in tests/e2e/, with tests of its own, is a project.
  const isDirectlyInTests = !isInTestFolder(folder) || (nameOf(folder) === "requirements" && isList);
  if (isNested && isInTestFolder(file) && !isDirectlyInTests && !hasTests(tree, folder)) return "a test fixture";
  return isInSubmodule(file, tree) ? SUBMODULE : undefined;
}

function hasTests(tree: Tree, folder: string): boolean {
  return tree.under(folder).some((file) => isTestFile(below(folder, file)));
}

/** Whether a manifest does not parse because a generator is meant to fill it in. */
export function isPlaceholderFault(tree: Tree, { path = "", line }: RawFinding): boolean {
  const text = tree.text(path) ?? "";
  const at = line === undefined ? text : (lines(text)[line - 1] ?? "");
  return folderOf(path) !== "." && /\{\{[\s\w.|-]+\}\}|\{%-?\s*\w|<%[=-]?\s/.test(at);
}
