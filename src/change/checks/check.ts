import type { Settings } from "../../config/settings.js";
import type { CheckName } from "../../core/checks.js";
import type { Outcome, RawFinding } from "../../core/outcome.js";
import type { Context } from "../../runtime/context.js";
import type { Progress } from "../../runtime/progress.js";
import type { ParsedFiles } from "../parsed.js";
import type { TaskRef, TreeFactory } from "../tree-factory.js";

/** A check that judges the change, and not one tree. */
export interface ChangeCheck {
  /** The task's name in reports. */
  name: string;
  check: CheckName;
  /** What its evidence is counted in. */
  unit: string;
  /** Whether the settings ask for it, given that its `check` is selected. */
  applies(settings: Settings): boolean;
  /** Its outcome where there is no base, or none that can be read. `why` is skipped or inconclusive. */
  withoutChange(why: Outcome, context: ChangeContext): Outcome;
  /** It may halt. */
  run(trees: TreeFactory, context: ChangeContext): Promise<Outcome>;
}

/** What the engine lends besides the trees. */
export interface ChangeContext {
  settings: Settings;
  /** Why nothing blocks, where a person approved or the change has landed. */
  waiver?: string;
  /** Findings from before the tasks ran: about the change's own configuration, and its new dependencies. */
  notes: readonly RawFinding[];
  /** The values of the secrets that were met so far. A check adds those that it meets, and no report shows one. */
  secrets: string[];
  /** Finds the statement of intent in the event. */
  statement?(): Promise<{ text: string; source: string } | undefined>;
  judgeKey?: string;
  /** On a shard, whether the task is another shard's. */
  isElsewhere?: (task: TaskRef) => boolean;
  progress: Progress;
  /** Shared, so that no file is parsed twice. */
  parsed: ParsedFiles;
  /** For commands that the check runs on the head. */
  taskContext(check: ChangeCheck): Context;
  /** For commands that it runs in one project of the head, and the step that runs that project's setup command. */
  projectContext(folder: string): { ctx: Context; setUp(): Promise<void> };
  /** Runs the secrets check on these files alone. */
  scanForSecrets(texts: ReadonlyMap<string, string>): Promise<Outcome>;
}
