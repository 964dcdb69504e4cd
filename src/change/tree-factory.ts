import type { Settings } from "../config/settings.js";
import type { ChangedFile } from "../core/changed-file.js";
import type { CheckName } from "../core/checks.js";
import type { Measurement } from "../core/coverage.js";
import type { Outcome, TestRecord } from "../core/outcome.js";
import type { Repository } from "../core/repository.js";
import type { OptIn } from "../packs/tool.js";
import type { Usage } from "../packs/usage.js";
import type { Change } from "./diff.js";
import type { SideChooser } from "./layout.js";

export interface TaskRef {
  check: CheckName;
  folder: string;
  tool: string;
  /** Of the project that it is for. Absent for a command of the user's, and for a scan of the whole tree. */
  ecosystem?: string;
  optIn?: OptIn;
  /** It runs only because the project chose no linter. */
  isFallback?: boolean;
}

export interface TaskOutcome extends TaskRef {
  outcome: Outcome;
  /** On the head, where changed files were measured. */
  measurement?: Measurement;
}

export interface Probed {
  outcome: Outcome;
  seconds: number;
}

/** A tree on which tasks can be run. */
export interface RunnableTree {
  repo: Repository;
  /** The tasks that have something to run. */
  planned: readonly TaskRef[];
  /** Each task is run once, and remembered, unless `again` is set. */
  run(wanted: (task: TaskRef) => boolean, again?: boolean): Promise<TaskOutcome[]>;
  /** The same, where only these tests' results are needed. */
  runOnly(wanted: (task: TaskRef) => boolean, tests: readonly TestRecord[]): Promise<TaskOutcome[]>;
  /** Runs one task afresh, for these tests if any, until one fails or the seconds are up. Installs take none of them. */
  probe(task: TaskRef, only: readonly TestRecord[] | undefined, seconds: number): Promise<Probed>;
}

export interface CheckoutOptions {
  /** Tools that read the change's commits read them on this tree too. */
  withCommits?: boolean;
  /** Another account of the change, whose files are picked from. */
  change?: Change;
  /** Settings that differ on this tree. */
  settings?: Partial<Settings>;
  /** By tool, the commands to plan it by in place of the tree's own. */
  usage?: ReadonlyMap<string, Usage>;
}

/** What the engine lends to the comparison of a change with its base. */
export interface TreeFactory {
  change: Change;
  head: RunnableTree;
  base(): Promise<RunnableTree>;
  /** The base with some of the change on top, and then the new text of the `extra` files. */
  checkout(
    label: string,
    pick: SideChooser,
    extra?: readonly ChangedFile[],
    options?: CheckoutOptions,
  ): Promise<RunnableTree>;
}
