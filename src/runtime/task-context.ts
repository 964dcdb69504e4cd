import { chmodSync, mkdirSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { ProjectSettings, Settings } from "../config/settings.js";
import { digest } from "../core/fingerprint.js";
import { LIMITS } from "../core/limits.js";
import { halt, inconclusive, tooLarge } from "../core/outcome.js";
import type { Repository } from "../core/repository.js";
import { lastLines } from "../core/text.js";
import type { Need, Program } from "../programs/program.js";
import { onExit, tempFolder } from "../system/cleanup.js";
import { asset, isDiskFull, readBytes } from "../system/files.js";
import { type Command, execute, type Exit } from "../system/process.js";
import { cacheFolder } from "../system/store.js";
import type { Context, Run, Step } from "./context.js";
import type { Reads } from "./reads.js";
import { INSTALL_SECONDS, memo, type Workshop } from "./workshop.js";

/** What the tasks on one tree share. */
export class Site {
  readonly once = memo();
  /** How many the tasks have reported so far. */
  findings = 0;
  /** The paths that were given to `Context.writes`. */
  readonly written = new Set<string>();
  private readonly temp = tempFolder();
  private readonly closing: (() => void)[] = [];
  private folders = 0;
  /** The children's temporary folder, so that what a killed tool leaves there is removed too. */
  readonly childTemp = path.join(this.temp.path, "tmp");

  constructor(
    readonly workshop: Workshop,
    readonly repo: Repository,
    readonly settings: Settings,
    /** For a tree made from the base: its name in progress lines, and the folder whose twin it is. */
    readonly twin?: { label: string; head: string },
  ) {
    // Like /tmp, it is open to tests that switch user. The scratch folders beside it are not.
    mkdirSync(this.childTemp);
    chmodSync(this.childTemp, 0o1777);
    chmodSync(this.temp.path, 0o711);
  }

  scratch(name: string): string {
    const folder = path.join(this.temp.path, String((this.folders += 1)));
    mkdirSync(folder, { mode: 0o700 });
    return path.join(folder, name);
  }

  atEnd(action: () => void): void {
    const cancel = onExit(action);
    this.closing.push(action, cancel);
  }

  close(): void {
    this.closing.splice(0).forEach((action) => action());
    this.temp.remove();
  }
}

export class TaskContext implements Context {
  readonly repo: Repository;
  readonly settings: Settings;
  readonly transient: boolean;
  /** Time spent running, which leaves out installs and the wait for a slot. */
  milliseconds = 0;

  constructor(
    private readonly site: Site,
    readonly options: ProjectSettings,
    private readonly task: { label: string; tool: string; weight: number; yields?: boolean },
    readonly reads?: Reads,
  ) {
    ({ repo: this.repo, settings: this.settings } = site);
    this.transient = site.twin !== undefined;
  }

  scratch(name: string): string {
    return this.site.scratch(name);
  }

  writes(file: string): void {
    this.site.written.add(file);
  }

  cache(name: string): string {
    return this.transient ? this.scratch(name) : path.join(cacheFolder(), "work", `${name}-${digest(this.repo.root)}`);
  }

  program(need: Need): Promise<Program> {
    return this.site.workshop.get(need);
  }

  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.site.once(key, work);
  }

  atEnd(action: () => void): void {
    this.site.atEnd(action);
  }

  async install(label: string, command: Command): Promise<Run> {
    const { workshop, twin } = this.site;
    const exit = await workshop.install(twin ? `${label} (${twin.label})` : label, this.withProjectEnv(command));
    this.haltOnFullDisk(label);
    return ended(exit, label, INSTALL_SECONDS, "Check that the package registries can be reached.");
  }

  async run(step: Step): Promise<Run> {
    const { slots, progress } = this.site.workshop;
    const limit = this.options.timeout ?? this.settings.timeout;
    const exit = await slots.use(this.task.weight, async () => {
      const [end, start] = [progress.begin("task", this.task.label), performance.now()];
      if (this.reads) this.reads.since ??= Date.now();
      const result = await execute(
        { ...this.withProjectEnv(step), yields: this.task.yields },
        Math.max(0, limit - this.milliseconds / 1000),
      );
      this.milliseconds += performance.now() - start;
      end();
      return result;
    });
    this.haltOnFullDisk(this.task.tool);
    const busy = exit.trouble && step.busyWith?.(exit);
    const run = ended(exit, this.task.tool, limit, "Find what hangs, or raise `timeout` if it is only slow.", busy);
    const size = step.report === undefined ? 0 : (statSync(step.report, { throwIfNoEntry: false })?.size ?? 0);
    if (size + run.stdout.length > LARGE_REPORT) await collectSooner();
    if (step.report === undefined) return run;
    if (size > LIMITS.report) halt(tooLarge(this.task.tool));
    return { ...run, report: readBytes(step.report, LIMITS.report)?.toString("utf8") };
  }

  /** A tool that cannot write fails in ways that would be taken for the code's fault, or skips work in silence. */
  private haltOnFullDisk(what: string): void {
    if (!isDiskFull(this.site.childTemp)) return;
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
      TMPDIR: this.site.childTemp,
      ...(process.platform === "win32" ? { TEMP: this.site.childTemp, TMP: this.site.childTemp } : {}),
      ...this.options.env,
      ...command.env,
    };
    const head = this.site.twin?.head;
    // A search path that leads into the checked folder would have the base's tests import the head's code.
    for (const name of head ? ["PYTHONPATH", "NODE_PATH"] : []) {
      const folders = (name in env ? env[name] : process.env[name])?.split(path.delimiter);
      const isHeads = (folder: string): boolean =>
        `${folder}${path.sep}`.startsWith(`${head}${path.sep}`) && !folder.startsWith(asset());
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
      return halt(inconclusive(`${what} timed out after ${seconds} s${during}`, whenSlow, more));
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
