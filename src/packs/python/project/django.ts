// Whether a project's tests are for Django's own runner, and how to name them to it.
import { below, folderOf, join, nameOf, upFrom } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { membersOf, type PythonProject, requirementsOf } from "./project.js";
import type { Suite } from "./suite.js";

/** The folders to give `manage.py test`. Undefined where the project shows any sign of pytest. */
export function djangoLabels(project: PythonProject, suite: Suite, repo: Repository): string[] | undefined {
  const isForPytest = (file: string): boolean =>
    !nameOf(file).startsWith("test") ||
    /^(async )?def test|^(import|from) pytest|^class Test\w*:/m.test(repo.text(file) ?? "");
  if (
    !suite.env.DJANGO_SETTINGS_MODULE ||
    !repo.text(join(project.path, "manage.py"))?.includes("execute_from_command_line") ||
    suite.hasSettings ||
    suite.testFiles.length === 0 ||
    suite.testFiles.some(isForPytest) ||
    repo.own(project).some((file) => nameOf(file) === "conftest.py") ||
    membersOf(project)
      .flatMap(requirementsOf)
      .some(({ name }) => name.startsWith("pytest"))
  )
    return undefined;
  // Discovery enters only packages, so each folder of tests that is none is named too.
  const starts = suite.testFiles.map((file) =>
    upFrom(folderOf(below(project.path, file))).find(
      (each) => each === "." || !repo.exists(join(project.path, each, "__init__.py")),
    ),
  );
  return [...new Set(starts.map((each) => each ?? "."))].sort();
}
