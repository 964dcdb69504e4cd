import { folderMatcher } from "../../../config/project.js";
import { below, folderOf, isInTestFolder, join, nameOf, upFrom } from "../../../core/paths.js";
import type { Note, Tree } from "../../../core/repository.js";
import { LOCK_FILES, readLock } from "./lock.js";
import type { DependencySet, PythonProject } from "./project.js";
import { type Pyproject, readPipfile, readPyproject } from "./pyproject.js";
import { readRequirements } from "./requirements-file.js";
import { testsRequire } from "./tests-require.js";
import { toxDependencies } from "./tox.js";

const NAMES = ["pyproject.toml", "setup.py", "setup.cfg", "Pipfile", "uv.lock"];
const LIST = /(^|\/)(requirements[^/]*|[^/]+[-_.]requirements|requirements\/[^/]+)\.txt$/;
/** Folders whose requirements serve a tool, whatever Python files lie beside them. */
const TOOLING = /(^|\/)(docs?|documentation|\.[^/]+|ci|binder)(\/|$)/;

const isList = (file: string): boolean =>
  file.endsWith(".txt") && LIST.test(file) && !/(^|\/)(readme|license)\.txt$/i.test(file);
export const isPythonManifest = (file: string): boolean => NAMES.includes(nameOf(file)) || isList(file);

export function discoverPython(
  tree: Tree,
  manifests: readonly string[],
): { projects: PythonProject[]; passedOver: Note[] } {
  const byFolder = new Map<string, string[]>();
  for (const file of manifests) {
    const folder =
      isList(file) && nameOf(folderOf(file)) === "requirements" ? folderOf(folderOf(file)) : folderOf(file);
    byFolder.set(folder, [...(byFolder.get(folder) ?? []), file]);
  }

  const passedOver: Note[] = [];
  const drafts = new Map<string, Draft>();
  const listsOnly: Draft[] = [];
  // Parents first, so that each folder knows whether it is inside a project.
  for (const [folder, all] of [...byFolder].sort(([a], [b]) => upFrom(a).length - upFrom(b).length)) {
    const parent = upFrom(folder)
      .slice(1)
      .map((above) => drafts.get(above))
      .find(Boolean);
    const file = join(folder, "pyproject.toml");
    const pyproject = all.includes(file) ? readPyproject(tree, file) : undefined;
    const files = all.filter((each) => {
      const reason = whyNoManifest(tree, each, pyproject, parent !== undefined && !all.some(isList));
      if (reason) passedOver.push({ path: each, reason });
      return !reason;
    });
    if (files.length === 0) continue;

    const draft = { folder, files, pyproject };
    const hasCode = tree.under(folder).some((each) => /\.(py|ipynb)$/.test(each));
    if (!files.every(isList) || folder === ".") drafts.set(folder, draft);
    else if (parent && isInTestFolder(`${below(parent.folder, folder)}/`)) parent.files.push(...files);
    else if (hasCode && !TOOLING.test(folder) && !isPartOfPackage(tree, folder, parent)) drafts.set(folder, draft);
    else listsOnly.push(draft);
  }
  for (const { files } of listsOnly) {
    passedOver.push(
      ...files.map((path) => ({ path, reason: "a list of dependencies: deps scans it, but it is no project" })),
    );
  }

  const projects = new Map([...drafts.values()].map((draft) => [draft, readProject(tree, draft)]));
  linkWorkspaces(projects);
  const lists = listsOnly.map((draft) => ({ ...readProject(tree, draft), listOnly: true }));
  return { projects: [...projects.values(), ...lists], passedOver };
}

interface Draft {
  folder: string;
  files: string[];
  pyproject?: Pyproject;
}

/** An importable package inside a project belongs to that project, whatever list it carries. */
function isPartOfPackage(tree: Tree, folder: string, parent: Draft | undefined): boolean {
  return parent !== undefined && tree.exists(join(folder, "__init__.py"));
}

function whyNoManifest(
  tree: Tree,
  file: string,
  pyproject: Pyproject | undefined,
  isNested: boolean,
): string | undefined {
  const name = nameOf(file);
  if (name === "setup.py" && !buildsPackage(tree, file)) return "an ordinary module: it does not use setuptools";
  const onlyConfigures =
    (name === "pyproject.toml" && !pyproject?.describesProject) || (name === "setup.cfg" && !buildsPackage(tree, file));
  const hasSetup = buildsPackage(tree, join(folderOf(file), "setup.py"));
  return isNested && onlyConfigures && !hasSetup ? "it only configures tools, for the project above it" : undefined;
}

function buildsPackage(tree: Tree, file: string): boolean {
  const pattern = file.endsWith(".py")
    ? /\b(setuptools|distutils|skbuild)\b/
    : /^\[(options|metadata)\][^[]*^(name|packages|install_requires)\b/m;
  return pattern.test(tree.text(file) ?? "");
}

function readProject(tree: Tree, { folder, files, pyproject }: Draft): PythonProject {
  const at = (name: string): string => join(folder, name);
  const pipfile = files.includes(at("Pipfile")) ? readPipfile(tree, at("Pipfile")) : undefined;
  const lists = files.filter(isList).map((file) => ({ file, ...readRequirements(tree, file) }));
  const listSets = lists.map(({ file, requirements }): DependencySet => ({
    kind: "list",
    name: listName(folder, file),
    file,
    requirements,
  }));
  // A lock file counts even when git ignores it, since it is what gets installed.
  const lockFile = Object.keys(LOCK_FILES)
    .map(at)
    .find((file) => tree.exists(file));
  const lock = lockFile === undefined ? undefined : readLock(tree, lockFile);
  const setup = [at("setup.py"), at("setup.cfg")].find((file) => files.includes(file) && buildsPackage(tree, file));
  const isDynamic = pyproject?.hasProjectTable
    ? pyproject.dynamic
    : setup !== undefined && pyproject?.name === undefined;

  const faults = [pyproject, pipfile, ...lists].flatMap((each) => each?.faults ?? []).concat(lock?.fault ?? []);
  return {
    ecosystem: "python",
    path: folder,
    manifests: [...new Set([...files, ...(lockFile ? [lockFile] : []), ...lists.flatMap((list) => list.files)])].sort(),
    faults: [...new Map(faults.map((fault) => [`${fault.path}:${fault.line}`, fault])).values()],
    name: pyproject?.name,
    requiresPython: pyproject?.requiresPython,
    installable: pyproject?.installable ?? (setup !== undefined || pyproject?.dynamic === true),
    dynamicFrom: isDynamic ? (pyproject?.hasProjectTable ? at("pyproject.toml") : setup) : undefined,
    sets: [
      ...(pyproject?.sets ?? []),
      ...(pipfile?.sets ?? []),
      ...listSets,
      ...toxDependencies(tree, at("tox.ini")),
      ...testsRequire(tree, at("setup.py")),
    ],
    indexes: [...(pyproject?.indexes ?? []), ...(pipfile?.indexes ?? [])],
    uvRange: pyproject?.uvRange,
    lock: lock?.value,
  };
}

/** "requirements-dev.txt" and "requirements/dev.txt" are "dev"; "tests/requirements.txt" is "tests". */
function listName(folder: string, file: string): string {
  const words = below(folder, file)
    .replace(/\.txt$/, "")
    .split(/[-_./]/);
  return words.filter((word) => word !== "requirements" && word !== "").join("-") || "main";
}

function linkWorkspaces(projects: Map<Draft, PythonProject>): void {
  for (const [{ pyproject }, root] of projects) {
    if (!pyproject?.workspace) continue;
    const globs = (list: string[] = []): ((folder: string) => boolean) =>
      folderMatcher(list.map((glob) => join(root.path, glob)));
    const [isMember, isLeftOut] = [globs(pyproject.workspace.members), globs(pyproject.workspace.exclude)];
    const members = [...projects.values()].filter(
      (each) => each === root || (each.name !== undefined && isMember(each.path) && !isLeftOut(each.path)),
    );
    for (const member of members) member.workspace = { root, members };
  }
}
