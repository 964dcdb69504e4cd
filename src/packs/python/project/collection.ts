// Why pytest did not run a file, by what it says of its own collection.
import picomatch from "picomatch";
import { z } from "zod";
import { type Explanation, leftOut, missed } from "../../../core/census.js";
import { below, folderOf, isInTestFolder, isWithin, join, nameOf, upFrom } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { readJsonLines } from "../../../formats/report.js";
import { isNamedAsSuite } from "../../common/overlooked.js";
import type { Account } from "../../tool.js";
import { PYTHON_FILES } from "../files.js";
import { BOUNDARY } from "../init/boundary.js";
import { pythonTests } from "../tests.js";
import type { PythonProject } from "./project.js";
import type { Suite } from "./suite.js";

const names = z.array(z.string());
const filesSchema = z.object({
  ...{ ignored: names, opened: names, collected: names, deselected: names, defining: names, imported: names },
  ...{ targets: names, testpaths: names, python_files: names, norecursedirs: names },
  settings: z.string(),
  selection: z.string(),
});

/** Folders of tests with a name such as `build`, inside a package or a folder of tests. Nobody meant to hide those. */
export function foldersToEnter(project: PythonProject, suite: Suite, repo: Repository): string[] {
  if (suite.closesFolders) return [];
  const isInside = (folder: string): boolean =>
    isInTestFolder(below(project.path, folder)) || repo.exists(join(folderOf(folder), "__init__.py"));
  const closed = new RegExp(`/(${BOUNDARY.filter((name) => /^\w+$/.test(name)).join("|")})/`);
  const folders = repo
    .own(project)
    .filter((file) => closed.test(file) && !PYTHON_FILES.built.test(file) && pythonTests.areDeclaredIn(file, repo))
    .flatMap((file) => upFrom(folderOf(file)).filter((folder) => BOUNDARY.includes(nameOf(folder))));
  return [...new Set(folders)].filter(isInside);
}

interface Collection {
  report: string | undefined;
  /** Turns one of pytest's paths into one of ours. */
  relative: (file: string) => string;
  project: PythonProject;
  suite: Suite;
  /** What the user adds to its command. */
  extra: readonly string[];
  /** Whether it loaded and ran all that it meant to. */
  isWhole: boolean;
}

export function collectionAccount(
  { report = "", relative, project, suite, extra, isWhole }: Collection,
  repo: Repository,
): Account {
  const line = report.split("\n").findLast((each) => each.endsWith('"event": "files"}'));
  const [said] = readJsonLines(filesSchema, line);
  if (!said) return {};
  const sets = new Map<readonly string[], Set<string>>();
  const has = (list: readonly string[], file: string): boolean =>
    (sets.get(list) ?? sets.set(list, new Set(list.map(relative))).get(list))?.has(file) ?? false;
  const settings = said.settings ? relative(said.settings) : "pytest's settings";
  const isNamed = picomatch(said.python_files, { basename: true, dot: true });
  const isClosed = picomatch(said.norecursedirs, { dot: true, nobrace: true });

  const ignored = (path: string): Explanation => {
    const isByDefault = !suite.closesFolders && (isClosed(nameOf(path)) || BOUNDARY.includes(nameOf(path)));
    return isByDefault
      ? missed(
          `pytest does not enter folders named ${nameOf(path)}`,
          `Rename the folder, or set \`norecursedirs\` in ${settings} without it.`,
        )
      : leftOut(`ignored by ${settings} or a conftest.py`);
  };
  const outside = (file: string): Explanation => {
    if (extra.some((word) => has(said.targets, join(project.path, word.split("::")[0] ?? ""))))
      return leftOut("outside pytest's `args` in .zero-check.toml");
    const key = said.testpaths.length > 0 ? "`testpaths`" : "the paths in `addopts`";
    const hasSettings = upFrom(folderOf(file)).some(
      (each) => each !== project.path && isWithin(each, project.path) && repo.exists(join(each, "pytest.ini")),
    );
    return isNamedAsSuite(below(project.path, file)) || hasSettings
      ? leftOut(`a suite outside ${key} in ${settings}`)
      : missed(`it is outside ${key} in ${settings}`, `Add its folder to ${key}.`);
  };

  return {
    examined: said.defining.map(relative).filter((file) => pythonTests.areDeclaredIn(file, repo)),
    why(file) {
      if (has(said.deselected, file))
        return leftOut(`deselected by ${said.selection ? `\`${said.selection}\`` : settings}`);
      if (has(said.collected, file)) return isWhole ? leftOut("a hook takes its tests out of the run") : undefined;
      if (has(said.opened, file)) {
        if (!isWhole) return undefined;
        return /\b__test__ = False/.test(repo.text(file) ?? "")
          ? leftOut("it sets `__test__ = False`")
          : missed(
              "pytest finds no test in it",
              "Start the name of each class with Test, or set `python_classes` and `python_functions`.",
            );
      }
      const closed = upFrom(file).find((path) => has(said.ignored, path));
      if (closed !== undefined) return ignored(closed);
      if (has(said.imported, file)) return leftOut("a helper that the tests import");
      if (!upFrom(file).some((path) => has(said.targets, path))) return outside(file);
      const folder = upFrom(folderOf(below(project.path, file))).find((each) => each !== "." && isClosed(nameOf(each)));
      if (folder !== undefined) return ignored(folder);
      if (isNamed(file)) return undefined;
      return missed(
        `its name does not match ${said.python_files.join(" or ")}`,
        `Rename it, or set \`python_files\` in ${settings}.`,
      );
    },
  };
}
