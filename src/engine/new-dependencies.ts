// The part of integrity that cannot wait for the tasks, since they install.
import { newDependencies } from "../change/dependencies/added.js";
import { baseView } from "../change/dependencies/base-view.js";
import { settingsFor } from "../config/project.js";
import type { RawFinding } from "../core/outcome.js";
import { discover } from "../projects/discover.js";
import { TaskContext } from "../runtime/task-context.js";
import type { TreeSession } from "../runtime/tree-session.js";
import type { Baseline } from "./baseline.js";

const QUESTION_SECONDS = 60;

/** `seconds` shortens the time limit. */
export function integrityContext(session: TreeSession, folder: string, seconds = Infinity): TaskContext {
  const options = settingsFor(session.settings, folder);
  const timeout = Math.min(seconds, options.timeout ?? session.settings.timeout);
  const task = { label: "integrity: new dependencies and imports", tool: "the look-up", weight: 1 };
  return new TaskContext(session, { ...options, timeout }, task);
}

export async function askRegistries(session: TreeSession, { change }: Baseline): Promise<RawFinding[]> {
  if (!("files" in change)) return [];
  const { repo, settings } = session;
  const changed = new Set(change.files.map((file) => file.path));
  const mayAdd = repo.projects.filter((project) => project.manifests.some((file) => changed.has(file)));
  if (mayAdd.length === 0) return [];
  const base = discover(baseView(repo, change.files), settings);
  return newDependencies(mayAdd, { head: repo, base }, (folder) => integrityContext(session, folder, QUESTION_SECONDS));
}
