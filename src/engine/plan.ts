import { usageOf } from "../ci/usage.js";
import { didYouMean } from "../config/explain.js";
import { CONFIG_FILE } from "../config/file.js";
import { folderMatcher, isSwitchedOff, settingsFor } from "../config/project.js";
import type { ProjectSettings, Settings } from "../config/settings.js";
import type { CheckName } from "../core/checks.js";
import { UsageError } from "../core/errors.js";
import { failed, type Outcome, skipped } from "../core/outcome.js";
import { folderOf } from "../core/paths.js";
import type { Repository } from "../core/repository.js";
import { allTools } from "../packs/all-tools.js";
import { extraArguments, type Job, type Tool } from "../packs/tool.js";
import type { Usage } from "../packs/usage.js";

/** One tool on one project. */
export interface Task {
  name: string;
  check: CheckName;
  folder: string;
  /** As reported, with the user's extra arguments. */
  command: string[];
  options: ProjectSettings;
  /** The outcome, when nothing need be run to know it. */
  settled?: Outcome;
  /** How long it took last time. */
  seconds?: number;
  tool: Tool;
  job: Job;
}

export function planTasks(repo: Repository, settings: Settings, usage?: ReadonlyMap<string, Usage>): Task[] {
  const isSelected = (check: CheckName | undefined): check is CheckName =>
    check !== undefined && settings.checks.includes(check);
  return allTools()
    .filter((tool) => tool.check === undefined || isSelected(tool.check))
    .flatMap((tool) =>
      tool
        .plan(repo, settings, () => usage?.get(tool.name) ?? usageOf(repo))
        .flatMap((job) => {
          const { check, folder } = job.custom ?? { check: tool.check, folder: job.project?.path ?? "." };
          if (!isSelected(check)) return [];
          const name = job.name ?? tool.name;
          const options = settingsFor(settings, folder);
          const command = [...job.command, ...(job.custom ? [] : extraArguments(options, name))];
          return { name, check, folder, command, options, settled: settle(job, name, check, options), tool, job };
        }),
    );
}

function settle(job: Job, name: string, check: CheckName, options: ProjectSettings): Outcome | undefined {
  // Switching a check off is how a custom command takes a tool's place, so the command itself stays on.
  if (isSwitchedOff(options, name, check) && !job.custom) return skipped(`switched off in ${CONFIG_FILE}`);
  const [fault, ...more] = job.project?.faults ?? [];
  return fault ? failed(`${fault.path} does not parse`, fault, ...more) : job.settled;
}

/** A table that names no project, or arguments for no tool, would be ignored in silence. */
export function checkProjectSettings(repo: Repository, settings: Settings): void {
  const folders = [
    ...new Set([
      ".",
      ...repo.projects.map((each) => each.path),
      ...settings.commands.flatMap((each) => each.project ?? []),
      ...[...repo.absentFiles.keys()].map(folderOf),
    ]),
  ];
  const tools = allTools().flatMap((tool) => tool.jobNames ?? tool.name);
  for (const [glob, table] of Object.entries(settings.projects)) {
    const key = `${CONFIG_FILE}: projects.${JSON.stringify(glob)}`;
    const isSetAside = repo.passedOver.some((note) => folderMatcher([`${glob}/*`])(note.path));
    if (!folders.some(folderMatcher([glob])) && !isSetAside)
      throw new UsageError(`${key} names no project. ${didYouMean(glob, folders)}`);
    for (const part of ["args", "tools"] as const) {
      const unknown = Object.keys(table[part] ?? {}).find((name) => !tools.includes(name));
      if (unknown !== undefined)
        throw new UsageError(`${key}.${part}.${unknown}: unknown tool. ${didYouMean(unknown, tools)}`);
    }
  }
}
