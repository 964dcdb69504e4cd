// The key under which a task's result is cached: all that is known before it runs. What it then reads is stored with it.
import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { ABSENT, type Disk } from "../cache/disk.js";
import type { Hasher } from "../cache/hasher.js";
import { buildDigest, filesDigest, globsDigest, machineDigest } from "../cache/surroundings.js";
import type { Settings } from "../config/settings.js";
import { digest } from "../core/fingerprint.js";
import type { Project } from "../core/repository.js";
import { outside } from "../ecosystems/discover.js";
import { ecosystemOf } from "../ecosystems/registry.js";
import type { Need } from "../programs/program.js";
import type { Site } from "../runtime/task-context.js";
import { git } from "../system/git.js";
import { foldersAbove } from "../system/links.js";
import type { Task } from "./plan.js";

/** Settings that no task's own result depends on. One that is not named here is part of every key. */
const OF_THE_RUN: readonly string[] = [
  ...(["checks", "require", "strict", "output", "sarif", "junit", "jobs", "shard", "base", "fail-on"] as const),
  ...(["oracle", "fixtures", "spec", "judge", "judge-model", "judge-blocks", "judge-size"] as const),
] satisfies (keyof Settings)[];

export interface Key {
  /** The tool, its arguments and rules, and the machine. */
  how: string;
  /** The files. */
  what: string;
}

/** The keys by one look at the disk. */
export class Keys {
  private readonly shared: { tests: string; others: string };
  private manifests?: string;

  constructor(
    private readonly site: Site,
    private readonly hasher: Hasher,
    private readonly disk: Disk,
  ) {
    const { repo, settings } = site;
    const own = Object.entries(settings).filter(([name]) => !OF_THE_RUN.includes(name) && name !== "advisories");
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
    const { repo, settings } = this.site;
    const { job, options } = task;
    if (task.settled || job.custom || options.cache === false || !(job.project ?? job.scan)) return undefined;
    const toolchain = job.project ? [{ name: ecosystemOf(job.project).toolchain }] : [];
    const states = this.filesOf(task).map((file) => [file, this.stateOf(file)]);
    const around = job.project && !job.scan ? this.around(job.project) : repo.projects.map((project) => project.path);
    const how = digest(
      this.shared[task.check === "tests" ? "tests" : "others"],
      [task.check, task.name, task.folder, task.command],
      await Promise.all([...job.needs, ...toolchain].map((need) => this.program(need))),
      globsDigest(repo.root, [...settings["cache-inputs"], ...(options["cache-inputs"] ?? [])], this.hasher),
      filesDigest(job.scan?.rules.map((rule) => path.resolve(repo.root, rule)) ?? [], this.hasher),
      task.check === "deps" && this.advisories(),
    );
    const commits = job.scan?.readsCommits && repo.commits && (await git(repo.root, "rev-parse", repo.commits));
    return { how, what: digest(states, around, commits) };
  }

  /** The files whose content is part of the task's key. */
  filesOf({ job, folder }: Task): readonly string[] {
    const { repo } = this.site;
    return job.scan ? (job.files ?? []) : outside(repo.under(folder), repo.installed);
  }

  stateOf(file: string): string {
    const { root, absentFiles } = this.site.repo;
    return absentFiles.get(file) ?? this.disk.content(path.join(root, file));
  }

  /** What zero-check and the package manager go by, before the tool starts. */
  private around(project: Project): unknown {
    const { repo } = this.site;
    const ecosystem = ecosystemOf(project);
    this.manifests ??= digest(
      repo.projects.flatMap((each) => each.manifests.map((file) => [file, this.stateOf(file)])),
    );
    const folders = [homedir(), ...foldersAbove(path.join(repo.root, project.path, "any"))];
    const settings = folders.flatMap((folder) =>
      ecosystem.settingsFiles.flatMap((name) => {
        const state = this.disk.content(path.resolve(folder, name));
        return state === ABSENT ? [] : [[path.relative(repo.root, folder), name, state]];
      }),
    );
    return [this.manifests, settings, ecosystem.ambientState?.()];
  }

  private async program(need: Need): Promise<unknown> {
    const { source, program, version } = await this.site.workshop.locate(need);
    if (source === "on PATH" && program) return [program.version, this.hasher.of(realpathSync(program.path))];
    return program?.version ?? version ?? source;
  }

  /** New advisories appear and accepted ones expire, so the day is part of it. */
  private advisories(): string {
    const { advisories } = this.site.settings;
    const zips = advisories === undefined ? "online" : globsDigest(advisories, ["*/all.zip"], this.hasher);
    return digest(zips, new Date().toISOString().slice(0, 10));
  }
}
