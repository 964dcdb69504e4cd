// Finds the one file from which pytest takes each project's settings. A new file or table would shadow it.
import { existsSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { below, folderOf, fromTool, isWithin, join, nameOf } from "../../../core/paths.js";
import type { Project, Repository } from "../../../core/repository.js";
import { type Draft, draft, readSource, refusalOf } from "../../../system/draft.js";
import { PYTHON_FILES } from "../files.js";
import { BOUNDARY, inEffect, type Lacking } from "./boundary.js";
import { hasSection, withIniBoundary } from "./ini.js";
import { pyprojectTable, withTomlBoundary } from "./toml.js";

/** In pytest's order. Its own files count even when they are empty. */
const HOLDS_SETTINGS: Record<string, (text: string) => boolean> = {
  "pytest.toml": () => true,
  ".pytest.toml": () => true,
  "pytest.ini": () => true,
  ".pytest.ini": () => true,
  "pyproject.toml": (text) => pyprojectTable(text) !== undefined,
  "tox.ini": (text) => hasSection(text, "pytest"),
  "setup.cfg": (text) => hasSection(text, "tool:pytest"),
};

const foldersUp = (folder: string): string[] =>
  path.dirname(folder) === folder ? [folder] : [folder, ...foldersUp(path.dirname(folder))];

/** A file that cannot be read may hold the settings, so the search ends there too. */
function mayHoldSettings(file: string): boolean {
  try {
    const text = readSource(file);
    return text !== undefined && HOLDS_SETTINGS[path.basename(file)]?.(text) === true;
  } catch (error) {
    return refusalOf(error) !== "";
  }
}

function settingsFile(top: string, folder: string): string {
  const candidates = foldersUp(folder).flatMap((each) =>
    Object.keys(HOLDS_SETTINGS).map((name) => path.join(each, name)),
  );
  // With no settings, pytest takes the nearest pyproject.toml for its root, and that must not move.
  const nearest = candidates.find(
    (file) => path.basename(file) === "pyproject.toml" && isWithin(fromTool(top, ".", file), ".") && existsSync(file),
  );
  const fallback = path.join(folder, existsSync(path.join(folder, "setup.cfg")) ? "setup.cfg" : "pytest.ini");
  return candidates.find(mayHoldSettings) ?? nearest ?? fallback;
}

function withBoundary(name: string, text: string, lacking: Lacking): string {
  if (name === "pyproject.toml")
    return withTomlBoundary(text, pyprojectTable(text) ?? ["tool", "pytest", "ini_options"], lacking);
  if (name.endsWith(".toml")) return withTomlBoundary(text, ["pytest"], lacking);
  return withIniBoundary(text, name === "setup.cfg" ? "tool:pytest" : "pytest", lacking);
}

/** Leaves out an entry that would hide tests that run today, such as those in tests/env. */
function lackingFor(
  repo: Repository,
  projects: readonly Project[],
  file: string,
  settings: string,
  notes: string[],
): Lacking {
  const mayBeTest = (file: string): boolean =>
    (file.endsWith(".py") && (PYTHON_FILES.test.test(file) || /\bpython_files\b/.test(settings))) ||
    (settings.includes("--doctest") && /\.(py|txt|rst|md)$/.test(file) && /^[ \t]*>>> /m.test(repo.text(file) ?? ""));
  const tests = projects.flatMap((project) =>
    repo
      .own(project)
      .filter(mayBeTest)
      .map((file) => ({
        file,
        folders: folderOf(below(project.path, file))
          .split("/")
          .filter((name) => name !== "."),
      })),
  );
  const hiddenBy = (entry: string): string[] => {
    const matches = picomatch(entry || "/", { dot: true, nobrace: true });
    return tests.filter(({ folders }) => folders.some((name) => matches(name))).map(({ file }) => file);
  };
  // `testpaths` applies only to a run from the settings' own folder.
  const isOneFile = (entry: string): boolean =>
    projects.every(
      (each) => join(repo.prefix, each.path) === folderOf(file) && repo.files.includes(join(each.path, entry)),
    );
  return (present, testpaths) => {
    if (testpaths.length > 0 && testpaths.every(isOneFile)) {
      notes.push("Its testpaths names only files, so pytest enters no folder and needs no norecursedirs.");
      return [];
    }
    const hidden = new Set(inEffect(present).flatMap(hiddenBy));
    return BOUNDARY.filter((entry) => {
      if (present?.includes(entry)) return false;
      const lost = hiddenBy(entry).find((file) => !hidden.has(file));
      if (lost) notes.push(`${entry} is left out of norecursedirs, because it would hide ${lost}.`);
      return !lost;
    });
  };
}

export function pytestDrafts(top: string, repo: Repository): Draft[] {
  const served = new Map<string, Project[]>();
  for (const project of repo.projects.filter(({ ecosystem, listOnly }) => ecosystem === "python" && !listOnly)) {
    const file = fromTool(top, ".", settingsFile(top, path.join(repo.root, project.path)));
    served.set(file, [...(served.get(file) ?? []), project]);
  }
  return [...served].map(([file, projects]) => {
    if (isWithin(file, join(repo.prefix)))
      return draft(top, file, (text = "", notes) =>
        withBoundary(nameOf(file), text, lackingFor(repo, projects, file, text, notes)),
      );
    const note = "pytest's settings are here, outside the folder. Add what `zero-check init --print-pytest` prints.";
    return { file, notes: [note] };
  });
}
