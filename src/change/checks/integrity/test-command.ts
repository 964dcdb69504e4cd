// The changed files that stand between a test's failure and the exit status of the command that ran it.
import { diffLines } from "diff";
import type { Settings } from "../../../config/settings.js";
import type { ChangedFile } from "../../../core/changed-file.js";
import { folderOf, isWithin, nameOf } from "../../../core/paths.js";
import { matchesAny } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import { idiom } from "../../../packs/registry.js";
import { holdsScripts, isManifest, isSource, isTestFile } from "../../../projects/roles.js";
import { entriesIn } from "../../../formats/entries.js";
import { holdsCommands } from "../../script-files.js";
import { isTestSide } from "../../test-side.js";
import { configures } from "../../tool-settings.js";
import type { TaskRef } from "../../tree-factory.js";

/** The words of the folder's scripts that have "test" in their names, and of the user's own test commands. */
function wordsOfCommands({ folder }: TaskRef, repo: Repository, settings: Settings): Set<string> {
  const scripts = repo.projects
    .flatMap(({ path, manifests }) => (path === folder ? manifests.filter(holdsScripts) : []))
    .flatMap((file) => entriesIn(file, repo.text(file) ?? "") ?? [])
    .flatMap(({ keys, values }) => (keys.at(-2) === "scripts" && keys.at(-1)?.includes("test") ? values : []));
  const own = settings.commands.flatMap(({ check, run }) => (check === "tests" ? run : []));
  return new Set([...scripts, ...own].flatMap((text) => text.split(/[\s"';&|()=]+/)).map(nameOf));
}

/** The likeliest cause of a hidden failure comes first. */
export function commandFiles(
  task: TaskRef,
  files: readonly ChangedFile[],
  repo: Repository,
  settings: Settings,
): ChangedFile[] {
  const words = wordsOfCommands(task, repo, settings);
  // `make` names a Makefile, and `just` a justfile.
  const isCalled = ({ path }: ChangedFile): boolean =>
    !isManifest(path) &&
    (holdsCommands(path)
      ? words.has(nameOf(path)) ||
        words.has(
          nameOf(path)
            .toLowerCase()
            .replace(/file(\.\w+)?$/, ""),
        )
      : words.has(nameOf(path)) && !matchesAny(idiom("declaresTests", path), repo.text(path) ?? ""));
  const isNear = ({ path }: ChangedFile): boolean =>
    isWithin(path, task.folder) || isWithin(task.folder, folderOf(path));
  const isHarness = (file: ChangedFile): boolean =>
    isTestSide(file.path) &&
    isSource(file.path) &&
    (!isTestFile(file.path) || matchesAny(idiom("harness", file.path), file.newText)) &&
    touchesExit(file);
  const near = files.filter((file) => file.after !== undefined && isNear(file));
  return [
    ...new Set([
      ...near.filter(isHarness),
      ...near.filter((file) => configures(file, "tests")),
      ...files.filter(isCalled),
    ]),
  ];
}

/** Most edits of a file that holds a harness are edits of its tests, and each suspect costs a run of the suite. */
function touchesExit(file: ChangedFile): boolean {
  const { old, new: now } = editedLines(file);
  return /exit/i.test(old + now) || matchesAny(idiom("harness", file.path), now);
}

/** The lines that went and came, and where the first edit is. */
export function editedLines({ oldText, newText }: ChangedFile): { old: string; new: string; line?: number } {
  const parts = diffLines(oldText, newText, { timeout: 2000 }) ?? [];
  const side = (kind: "added" | "removed"): string => parts.flatMap((part) => (part[kind] ? part.value : [])).join("");
  const first = parts[0];
  return {
    old: side("removed"),
    new: side("added"),
    line: first && (first.added || first.removed ? 1 : first.count + 1),
  };
}
