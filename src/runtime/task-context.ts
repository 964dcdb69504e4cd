import { statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { ProjectSettings, Settings } from "../config/settings.js";
import { digest } from "../core/fingerprint.js";
import { LIMITS } from "../core/limits.js";
import { halt, inconclusive, STOPPED, tooLarge } from "../core/outcome.js";
import type { Repository } from "../core/repository.js";
import { lastLines } from "../core/text.js";
import type { Program, ProgramRequirement } from "../programs/program.js";
import { isDiskFull, readBytes, shipped } from "../system/files.js";
import { type Command, execute, type Exit } from "../system/process.js";
import { cacheFolder } from "../system/store.js";
import type { Context, Run, Step } from "./context.js";
import { isPrefetched } from "./prefetched.js";
import type { Work } from "./progress.js";
import type { Reads } from "./reads.js";
import { INSTALL_SECONDS } from "./resources.js";
import { TreeSession } from "./tree-session.js";

export class TaskContext implements Context {
  readonly repo: Repository;
  readonly settings: Settings;
  readonly transient: boolean;
  /** Time spent running, which leaves out installs and the wait for a slot. */
  milliseconds = 0;

  constructor(
    private readonly session: TreeSession,
    readonly options: ProjectSettings,
    private readonly task: {
      label: string;
      tool: string;
      weight: number;
      yields?: boolean;
      stop?: AbortSignal;
      mustFinish?: boolean;
    },
    readonly reads?: Reads,
  ) {
    ({ repo: this.repo, settings: this.settings } = session);
    this.transient = session.twin !== undefined;
  }

  get built(): Map<string, readonly string[]> {
    return this.session.resources.built;
  }

  get isPrefetched(): boolean {
    return isPrefetched(this.session.twin?.head ?? this.repo.root);
  }

  scratch(name: string): string {
    return this.session.scratch(name);
  }

  writes(file: string): void {
    this.session.written.add(file);
  }

  cache(name: string): string {
    return this.transient ? this.scratch(name) : path.join(cacheFolder(), "work", `${name}-${digest(this.repo.root)}`);
  }

  program(need: ProgramRequirement): Promise<Program> {
    return this.session.resources.get(need);
  }

  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.session.once(key, work);
  }

  atEnd(action: () => void): void {
    this.session.atEnd(action);
  }

  async install(label: string, command: Command, kind: Work = "prepare"): Promise<Run> {
    const { resources, twin } = this.session;
    this.haltIfStopped();
    const exit = await resources.install(twin ? `${label} (${twin.label})` : label, this.withProjectEnv(command), kind);
    this.haltOnFullDisk(label, exit);
    return ended(exit, label, INSTALL_SECONDS, "Check that the package registries can be reached.");
  }

  async run(step: Step): Promise<Run> {
    const { slots, progress } = this.session.resources;
    const limit = this.options.timeout ?? this.settings.timeout;
    const mustFinish = step.mustFinish ?? this.task.mustFinish;
    const stop = this.task.stop && (mustFinish ? this.session.giveUp.signal : this.task.stop);
    const exit = await slots.use(this.task.weight, async () => {
      this.haltIfStopped();
      const [end, start] = [progress.begin("task", this.task.label), performance.now()];
      if (this.reads) this.reads.since ??= Date.now();
      const result = await execute(
        { ...this.withProjectEnv(step), yields: this.task.yields, stop },
        Math.max(0, limit - this.milliseconds / 1000),
      );
      this.milliseconds += performance.now() - start;
      end();
      return result;
    });
    if (stop?.aborted) halt(STOPPED);
    this.haltOnFullDisk(this.task.tool, exit);
    const busy = exit.trouble && step.busyWith?.(exit);
    const run = ended(exit, this.task.tool, limit, "Find what hangs, or raise `timeout` if it is only slow.", busy);
    const size = step.report === undefined ? 0 : (statSync(step.report, { throwIfNoEntry: false })?.size ?? 0);
    if (size + run.stdout.length > LARGE_REPORT) await collectSooner();
    if (step.report === undefined) return run;
    if (size > LIMITS.report) halt(tooLarge(this.task.tool));
    return { ...run, report: readBytes(step.report, LIMITS.report)?.toString("utf8") };
  }

  private haltIfStopped(): void {
    if (this.task.stop?.aborted) halt(STOPPED);
  }

  /** A tool that cannot write fails in ways that would be taken for the code's fault, or skips work in silence. */
  private haltOnFullDisk(what: string, { code, stderr }: Exit): void {
    // A quota does not show in the disk's free space.
    if (!isDiskFull(this.session.childTemp) && (code === 0 || !/disk quota exceeded/i.test(stderr))) return;
    halt(
      inconclusive(
        `${what} ran with no space left in ${tmpdir()}`,
        "Make room on that disk, or set TMPDIR to another.",
      ),
    );
  }

  /** The adapter's own variables win, because they are what closes the false greens. */
  private withProjectEnv(command: Command): Command {
    const env: Record<string, string | undefined> = {
      TMPDIR: this.session.childTemp,
      ...(process.platform === "win32" ? { TEMP: this.session.childTemp, TMP: this.session.childTemp } : {}),
      ...this.options.env,
      ...command.env,
    };
    const { head, searchPaths = [] } = this.session.twin ?? {};
    // A search path that leads into the checked folder would have the base's tests import the head's code.
    for (const name of searchPaths) {
      const folders = (name in env ? env[name] : process.env[name])?.split(path.delimiter);
      const isHeads = (folder: string): boolean =>
        `${folder}${path.sep}`.startsWith(`${head}${path.sep}`) && !folder.startsWith(shipped("packs"));
      env[name] = folders
        ?.map((folder) => (isHeads(folder) ? this.repo.root + folder.slice(head?.length) : folder))
        .join(path.delimiter);
    }
    return { ...command, env };
  }
}

const LARGE_REPORT = 1024 * 1024;

/** V8 lets the heap grow to four times what is alive, which with a large report is hundreds of megabytes. */
const collectSooner = async (): Promise<void> =>
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=20");

function ended(exit: Exit, what: string, seconds: number, whenSlow: string, busy?: string): Run {
  const { code, stdout, stderr, trouble } = exit;
  if (code !== null) return { code, stdout, stderr };
  const during = busy ? ` in ${busy}` : "";
  const more = { output: lastLines(stderr || (busy ? "" : stdout)) || undefined };
  switch (trouble?.kind) {
    case "timeout":
      return halt(inconclusive(`${what} timed out after ${seconds} s${during}`, whenSlow, { ...more, timedOut: true }));
    case "flood":
      return halt(tooLarge(what));
    case "killed":
      return halt(
        inconclusive(
          `${what} was killed by ${trouble.detail}${during}`,
          "Find what crashes it, and check that it has enough memory.",
          more,
        ),
      );
    default:
      return halt(
        inconclusive(
          `${what} could not be started: ${trouble?.detail}`,
          `Install it again. zero-check keeps its own copies in ${cacheFolder()}.`,
        ),
      );
  }
}
