// What can be told about a project's tests without running them.
import { posix } from "node:path";
import { below, join, nameOf, upFrom } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import type { EnvChanges } from "../../../system/environment.js";
import { isPythonTestCode } from "../files.js";
import { type PythonProject, rootOf } from "./project.js";

export interface Suite {
  /** False when pytest could collect nothing, so that no environment need be built. */
  mayHaveTests: boolean;
  /** Files that plainly hold tests. */
  testFiles: string[];
  arguments: string[];
  env: EnvChanges;
  /** pytest plugins that the suite needs, whether or not the project declares them. */
  needs: string[];
  /** Whether the project, or one above it, has set pytest up. */
  hasSettings: boolean;
  /** Whether pytest's cache plugin is on. */
  hasCache: boolean;
  /** Whether the project itself chose which folders pytest stays out of. What `init` writes is no such choice. */
  closesFolders: boolean;
}

const CONFIG_FILES = [
  "pytest.ini",
  ".pytest.ini",
  "pytest.toml",
  ".pytest.toml",
  "pyproject.toml",
  "tox.ini",
  "setup.cfg",
];
const UNITTEST_NAME = /^test.*\.py$|_tests?\.py$/;
const PYTEST_NAME = /^test_.*\.py$|_test\.py$/;

export function suiteOf(project: PythonProject, repo: Repository): Suite {
  const settings = upFrom(project.path)
    .flatMap((folder) => CONFIG_FILES.map((name) => ({ folder, name, text: repo.text(join(folder, name)) })))
    .find(({ name, text }) => text !== undefined && (name.includes("pytest") || /^\[(tool[.:])?pytest\b/m.test(text)));
  const sections = settings && pytestSections(settings.text ?? "");
  const config = sections !== undefined && isOnlyBoundary(sections) ? undefined : sections;
  // An outer project's settings are no sign of tests here, unless they widen what counts as one.
  const isConfigured =
    (config !== undefined && settings?.folder === project.path) || /--doctest|python_files/.test(config ?? "");
  const sources = repo.own(project).filter((file) => file.endsWith(".py"));
  const holds = (file: string, pattern: RegExp): boolean => pattern.test(repo.text(file) ?? "");
  const testFiles = sources.filter((file) => {
    if (PYTEST_NAME.test(nameOf(file))) return holds(file, /^[ \t]*(async )?def test/m);
    return (
      UNITTEST_NAME.test(nameOf(file)) &&
      holds(file, /^class \w+\(.*TestCase/m) &&
      holds(file, /^[ \t]+(async )?def test/m)
    );
  });
  // unittest also runs tests.py and testFoo.py, which pytest passes over.
  const otherNames =
    config === undefined ? [...new Set(testFiles.map(nameOf))].filter((name) => !PYTEST_NAME.test(name)) : [];

  const root = rootOf(project);
  const django = /DJANGO_SETTINGS_MODULE["'],\s*["']([\w.]+)/.exec(
    repo.text(join(project.path, "manage.py")) ?? "",
  )?.[1];
  const usesDjangoRunner =
    django !== undefined && !config?.includes("DJANGO_SETTINGS_MODULE") && !process.env.DJANGO_SETTINGS_MODULE;
  return {
    mayHaveTests:
      sources.length > 0 &&
      (isConfigured || testFiles.length > 0 || sources.some((file) => isPythonTestCode(below(project.path, file)))),
    testFiles,
    arguments: [
      ...(otherNames.length > 0 ? ["-o", `python_files=test_*.py *_test.py ${otherNames.join(" ")}`] : []),
      // pytest would stop at the member's pyproject.toml, and miss the fixtures that its workspace shares.
      ...(root !== project && config === undefined && repo.exists(join(root.path, "conftest.py"))
        ? [`--confcutdir=${posix.relative(project.path, root.path)}`]
        : []),
    ],
    hasSettings: config !== undefined,
    env: usesDjangoRunner ? { DJANGO_SETTINGS_MODULE: django } : {},
    needs: [...(django ? ["pytest-django"] : []), ...(/(^|[\s"'=])--cov\b/m.test(config ?? "") ? ["pytest-cov"] : [])],
    hasCache: !config?.includes("no:cacheprovider"),
    closesFolders: Boolean(config?.includes("norecursedirs") && !config.includes("app_env")),
  };
}

/** What pytest itself reads of a file. Comments and tox's commands name options that do not apply. */
function pytestSections(text: string): string {
  const sections = text.replace(/^[ \t]*[#;].*/gm, "").split(/^(?=\[)/m);
  return sections.filter((section) => /^\[(tool[.:])?pytest\b/.test(section)).join("");
}

/** What `zero-check init` writes says where tests are not. It is no sign of tests, nor a choice of their names. */
function isOnlyBoundary(sections: string): boolean {
  return sections.match(/^[\w.-]+(?=\s*[=:])/gm)?.join() === "norecursedirs";
}
