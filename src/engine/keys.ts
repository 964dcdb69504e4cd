// The key under which a task's result is cached: all that is known before it runs. What it then reads is stored with it.
import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { ABSENT, type Disk } from "../cache/disk.js";
import { buildDigest, filesDigest, globsDigest, machineDigest } from "../cache/environment-key.js";
import type { Hasher } from "../cache/hasher.js";
import { settingsWith } from "../config/settings.js";
import { hasTrait } from "../core/checks.js";
import { digest } from "../core/fingerprint.js";
import { outside } from "../core/paths.js";
import type { Project } from "../core/repository.js";
import { currentDay } from "../core/text.js";
import { ecosystemOf } from "../packs/registry.js";
import type { Tool } from "../packs/tool.js";
import type { ProgramRequirement } from "../programs/program.js";
import type { TreeSession } from "../runtime/tree-session.js";
import { git } from "../system/git.js";
import { foldersAbove } from "../system/links.js";
import type { Task } from "./plan.js";

export interface Key {
  /** The tool, its arguments and rules, and the machine. */
  how: string;
  /** The files. */
  what: string;
}

/** The programs whose versions are part of the task's key. */
export const programsOf = ({ job }: Task): ProgramRequirement[] => [
  ...job.needs,
  ...(job.project ? [ecosystemOf(job.project).toolchain] : []),
];

/** The keys by one look at the disk. */
export class Keys {
  private readonly shared: { tests: string; others: string };
  private manifests?: string;

  constructor(
    private readonly session: TreeSession,
    private readonly hasher: Hasher,
    private readonly disk: Disk,
  ) {
    const { repo, settings } = session;
    const own = Object.entries(settings).filter(
      ([name]) => !settingsWith("isOfRun").includes(name) && name !== "advisories",
    );
    const common = digest(
      buildDigest(hasher),
      repo.prefix,
      JSON.stringify(own.sort(([a], [b]) => (a < b ? -1 : 1))).replaceAll(repo.root, "."),
    );
    this.shared = {
      tests: digest(common, machineDigest(repo.root, true)),
      others: digest(common, machineDigest(repo.root, false)),
    };
  }

  /** Undefined for a task whose inputs cannot be known. */
  async of(task: Task): Promise<Key | undefined> {
    const { repo, settings } = this.session;
    const { job, options } = task;
    if (task.settled || job.custom || options.cache === false || !(job.project ?? job.scan)) return undefined;
    const states = this.filesOf(task).map((file) => [file, this.stateOf(file)]);
    const around =
      job.project && !job.scan ? this.around(job.project, task.tool) : repo.projects.map((project) => project.path);
    const how = digest(
      this.shared[hasTrait(task.check, "runsCode") ? "tests" : "others"],
      [task.check, task.name, task.folder, task.command],
      await Promise.all(programsOf(task).map((need) => this.program(need))),
      globsDigest(repo.root, [...settings["cache-inputs"], ...(options["cache-inputs"] ?? [])], this.hasher),
      filesDigest(job.scan?.rules.map((rule) => path.resolve(repo.root, rule)) ?? [], this.hasher),
      task.check === "deps" && this.advisories(),
    );
    const commits = job.scan?.readsCommits && repo.commits && (await git(repo.root, "rev-parse", repo.commits));
    return { how, what: digest(states, around, commits) };
  }

  /** The files whose content is part of the task's key. */
  filesOf({ job, folder }: Task): readonly string[] {
    const { repo } = this.session;
    return job.scan ? (job.files ?? []) : outside(repo.under(folder), repo.installed);
  }

  stateOf(file: string): string {
    const { root, absentFiles } = this.session.repo;
    return absentFiles.get(file) ?? this.disk.content(path.join(root, file));
  }

  /** The settings of zero-check, the package manager and the tool, in and above the project. */
  private around(project: Project, { config }: Tool): unknown {
    const { repo } = this.session;
    const ecosystem = ecosystemOf(project);
    this.manifests ??= digest(
      repo.projects.flatMap((each) => each.manifests.map((file) => [file, this.stateOf(file)])),
    );
    const folders = [homedir(), ...foldersAbove(path.join(repo.root, project.path, "any"))];
    // A tool's settings with any other name are among the files that it is seen to read.
    const declared = config === "none" ? [] : config.map(({ name }) => name).filter((name) => !/[*{]/.test(name));
    const settings = folders.flatMap((folder) =>
      [...ecosystem.settingsFiles, ...declared].flatMap((name) => {
        const state = this.disk.content(path.resolve(folder, name));
        return state === ABSENT ? [] : [[path.relative(repo.root, folder), name, state]];
      }),
    );
    return [this.manifests, settings, ecosystem.ambientState?.()];
  }

  private async program(need: ProgramRequirement): Promise<unknown> {
    const { source, program, version } = await this.session.resources.locate(need);
    if (source === "on PATH" && program) return [program.version, this.hasher.of(realpathSync(program.path))];
    return program?.version ?? version ?? source;
  }

  /** New advisories appear and accepted ones expire, so the day is part of it. */
  private advisories(): string {
    const { advisories } = this.session.settings;
    const zips = advisories === undefined ? "online" : globsDigest(advisories, ["*/all.zip"], this.hasher);
    return digest(zips, currentDay());
  }
}
