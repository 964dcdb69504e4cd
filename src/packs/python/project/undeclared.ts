import type { ChangedFile } from "../../../core/changed-file.js";
import { folderOf, nameOf } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { escapeRegExp } from "../../../core/text.js";
import { isPythonTestCode, PYTHON_FILES } from "../files.js";

/** Whether the code imports a package that only a list of requirements named, which the change deletes. */
export function usesUndeclared(folder: string, files: readonly ChangedFile[], repo: Repository): boolean {
  const declared = files
    .map(({ path, newText }) => (PYTHON_FILES.manifest.test(path) ? newText.toLowerCase() : ""))
    .join("\n");
  const unlisted = files
    .filter(
      ({ path, after }) =>
        !after &&
        folderOf(path) === folder &&
        PYTHON_FILES.dependencyList.test(path) &&
        nameOf(path).includes("requirements"),
    )
    .flatMap(({ oldText }) => oldText.toLowerCase().match(/^\w[\w.-]*/gm) ?? [])
    .filter((name) => !declared.includes(name));
  if (unlisted.length === 0) return false;
  const imported = new RegExp(`^(from|import) (${unlisted.map(escapeRegExp).join("|").replace(/\\?-/g, "_")})\\b`, "m");
  return repo
    .under(folder)
    .some((file) => file.endsWith(".py") && !isPythonTestCode(file) && imported.test(repo.text(file) ?? ""));
}
