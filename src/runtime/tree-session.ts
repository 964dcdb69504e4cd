import { setMaxListeners } from "node:events";
import { chmodSync, mkdirSync } from "node:fs";
import path from "node:path";
import type { Settings } from "../config/settings.js";
import type { Repository } from "../core/repository.js";
import { onExit, tempFolder } from "../system/cleanup.js";
import { memo, RunResources } from "./resources.js";

/** What is answer enough to stop a run. "The same" is a failure of a task that failed last time. */
export type Haste = "any failure" | "the same failure" | "none";

/** What the tasks on one tree share. */
export class TreeSession {
  readonly once = memo();
  /** How many the tasks have reported so far. */
  findings = 0;
  /** The changed files whose lines its tests are to measure. */
  measured: readonly string[] = [];
  /** Where it is set, the likeliest failures come first. */
  haste?: Haste;
  /** Kills the tools that only read this tree, and starts no more of any kind. */
  readonly stop = new AbortController();
  /** Kills the others too. */
  readonly giveUp = new AbortController();
  /** The paths that were given to `Context.writes`. */
  readonly written = new Set<string>();
  private readonly temp = tempFolder();
  private readonly closing: (() => void)[] = [];
  private folders = 0;
  /** The children's temporary folder, so that what a killed tool leaves there is removed too. */
  readonly childTemp = path.join(this.temp.path, "tmp");

  constructor(
    readonly resources: RunResources,
    readonly repo: Repository,
    readonly settings: Settings,
    /** For a tree made from the base: its name in progress lines, the folder whose twin it is, and the variables that may lead there. */
    readonly twin?: { label: string; head: string; searchPaths: readonly string[] },
  ) {
    setMaxListeners(0, this.stop.signal, this.giveUp.signal);
    // Like /tmp, it is open to tests that switch user. The scratch folders beside it are not.
    mkdirSync(this.childTemp);
    chmodSync(this.childTemp, 0o1777);
    chmodSync(this.temp.path, 0o711);
  }

  /** From then on a stop waits for nothing, or the failure that caused it would never be reported. */
  waitNoLongerThan(time: number): void {
    const [{ signal }, giveUp] = [this.stop, (): void => this.giveUp.abort()];
    const timer = setTimeout(
      () => (signal.aborted ? giveUp() : signal.addEventListener("abort", giveUp)),
      time - Date.now(),
    );
    this.closing.push(() => clearTimeout(timer));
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
