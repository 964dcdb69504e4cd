// What a repository's own CI runs that zero-check would not.
import { settingsFor } from "../config/project.js";
import type { Settings } from "../config/settings.js";
import { isWithin } from "../core/paths.js";
import type { Repository } from "../core/repository.js";
import { clip, listed } from "../core/text.js";
import type { Job } from "../packs/tool.js";
import { type Command, commandsOf, leavesOf } from "./commands.js";
import { isSecret } from "./secrets.js";
import { tasksOf } from "./usage.js";
import { jobsOf } from "./workflows.js";

/** Actions that prepare a job or hand its results on. */
const NO_CHECK = /^actions\/|setup|install|toolchain|cache|(up|down)load|codecov|coveralls|harden|filter|green/i;

export interface Gap {
  source: string;
  command: string;
  /** Where zero-check runs the same tool in another way. */
  note?: string;
}

export const gapLine = ({ source, command, note }: Gap): string => `${source}: ${command}${note ? ` (${note})` : ""}`;

/** `planned` has the tasks that will run. */
export function gapsIn(repo: Repository, settings: Settings, planned: readonly { name: string; job: Job }[]): Gap[] {
  const tools = new Set(planned.map(({ name }) => name));
  const ours = [
    ...settings.commands.map(({ run }) => run),
    ...Object.values(settings.projects).map(({ setup }) => setup),
  ].join("\n");
  const replaced = new Set(planned.map(({ job }) => job.replaces?.call.words.join(" ")));
  const gapOf = ({ text, words, lesson, folder }: Command): Omit<Gap, "source">[] => {
    if (replaced.has(words.join(" "))) return [];
    const { role, tool, adds = [], tags = [] } = lesson ?? {};
    if (role === "install" || role === "machine" || (role === "test" && tool === undefined)) return [];
    if (tool === undefined || !tools.has(tool)) return [{ command: text }];
    const options = settingsFor(settings, folder);
    const lacking = [
      ...adds.filter((flag) => !options.args?.[tool]?.includes(flag)),
      ...tags.filter((tag) => !options["build-tags"]?.includes(tag)),
    ];
    return lacking.length > 0 ? [{ command: text, note: `${tool} runs without ${listed(lacking)}` }] : [];
  };
  const gapsAmong = (commands: readonly Command[]): Omit<Gap, "source">[] =>
    commands
      .filter(({ folder, text }) => isWithin(folder, ".") && !ours.includes(text))
      .flatMap(leavesOf)
      .flatMap(gapOf);
  const jobs = jobsOf(repo).map((job) => ({ ...job, commands: commandsOf(job, repo) }));
  const inJobs = jobs.flatMap(({ source, steps, commands }) => {
    const actions = steps.flatMap(({ uses }) => uses?.replace(/@.*/s, "") ?? []);
    const checking = actions.filter((name) => !NO_CHECK.test(name) && ![...tools].some((tool) => name.includes(tool)));
    return [...gapsAmong(commands), ...checking.map((name) => ({ command: `uses: ${name}` }))].map((gap) => ({
      source,
      ...gap,
    }));
  });
  // A job's `tox` or `nox` is written out only as far as its tests.
  const inCi = jobs.flatMap(({ commands }) => commands).filter(({ text }) => !ours.includes(text));
  const inTasks = tasksOf(repo, inCi, jobs.map(({ source }) => repo.text(source)).join("\n")).flatMap(
    ({ source, isEnforced, commands }) => (isEnforced ? gapsAmong(commands).map((gap) => ({ source, ...gap })) : []),
  );
  const all = [...inJobs, ...inTasks].map((gap) => ({ ...gap, command: shown(gap.command) }));
  return [...new Map(all.map((gap) => [gap.command, gap])).values()];
}

const shown = (command: string): string =>
  isSecret(command) && !command.startsWith("uses: ") ? `${command.split(" ", 1)[0]} …` : clip(command, 200);
