// Runs the checks for a conversation, within the hook's deadline.
import path from "node:path";
import { rerunCommand } from "../config/rerun.js";
import type { PartialSettings } from "../config/settings.js";
import type { RawSettings } from "../config/sources.js";
import { checksOf, overallState, stateOf } from "../core/state.js";
import { listed, shellLine } from "../core/text.js";
import { runChecks } from "../engine/run.js";
import { describeCrash } from "../report/crash.js";
import { checksToRerun, coverageLine } from "../report/selection.js";
import { type Progress, SILENT } from "../runtime/progress.js";
import type { Haste } from "../runtime/tree-session.js";
import { which } from "../system/environment.js";
import { shipped } from "../system/files.js";
import { git } from "../system/git.js";
import { headOf } from "./checkout.js";
import type { Judgement, Memory } from "./memory.js";
import { failure, undecided, warningsIn } from "./wording.js";

export interface HookOptions {
  /** The folder to check, from the top of the repository. */
  folder: string;
  raw: RawSettings;
  given: PartialSettings;
  /** The time by which the host must have its answer. */
  until: number;
  /** Tells this registration of the hook from another that the host fires too. */
  registration: string;
  haste?: Haste;
}

/** Kept back from the deadline, to report a failure in. */
const REPORT_MILLISECONDS = 15_000;

/** The file that `zero-check` starts. */
export const entryPoint = (): string => shipped("cli", "index.js");

/** The tools may still be running when this returns. They are killed as the process ends. */
export function runForHook(top: string, cwd: string, memory: Memory, options: HookOptions): Promise<Judgement> {
  const active = new Set<{ label: string }>();
  const progress: Progress = {
    ...SILENT,
    begin(_kind, label) {
      const entry = { label };
      active.add(entry);
      return () => active.delete(entry);
    },
  };
  const late = new Promise<Judgement>((resolve) =>
    setTimeout(() => {
      const busy = listed([...new Set([...active].map(({ label }) => label))]);
      resolve(
        undecided(
          `the hook's deadline passed${busy && ` during ${busy}`}`,
          "Run `zero-check` by hand, which also installs the tools. If it is always this slow, give the hook fewer `--checks`, or raise its `--deadline` together with the host's time-out.",
        ),
      );
    }, options.until - Date.now()),
  );
  const run = fromEvidence(top, cwd, memory, options, progress).catch((error: unknown) =>
    undecided(describeCrash(error)),
  );
  return Promise.race([run, late]);
}

async function fromEvidence(
  top: string,
  cwd: string,
  memory: Memory,
  options: HookOptions,
  progress: Progress,
): Promise<Judgement> {
  const root = path.resolve(top, options.folder);
  // After a rebase or an amend the merge base stands in. A rewritten first commit leaves none.
  const isLost =
    !options.given.base && memory.base && (await git(top, "merge-base", memory.base, "HEAD")) === undefined;
  const base = options.given.base ?? (isLost ? await headOf(top) : memory.base);
  const { results, settings, isCutShort } = await runChecks({
    folder: root,
    given: () => ({ ...options.given, base }),
    outputs: options.given,
    progress,
    haste: options.haste,
    waitsUntil: options.until - Math.min(REPORT_MILLISECONDS, (options.until - Date.now()) / 4),
  });
  const state = overallState(results);
  // A test that two projects run counts for the inner one, where it may be excused.
  if (isCutShort && state !== "failed") return fromEvidence(top, cwd, memory, { ...options, haste: "none" }, progress);
  if (state === "inconclusive")
    return undecided(results.reason, `${results.remedy ?? ""}\nResults: ${settings.output}`);
  if (state === "passed") {
    const caveat = `zero-check passed, but could not judge what was committed: ${memory.base}, at which this conversation began, no longer shares history with HEAD. Review those commits yourself.`;
    return {
      state,
      reason: results.reason,
      lead: coverageLine(results),
      forPerson: isLost ? caveat : undefined,
      warnings: warningsIn(results),
    };
  }
  const failed = checksOf(results).flatMap(([name, check]) => (stateOf(check) === "failed" ? name : []));
  const command = rerunCommand(
    path.resolve(cwd) === root ? "." : root,
    { ...options.raw, base },
    isCutShort ? undefined : checksToRerun(results, failed),
  );
  const program = which("zero-check") ? "zero-check" : shellLine(["node", entryPoint()]);
  return failure(results, {
    root,
    isCutShort,
    resultsPath: settings.output,
    program,
    rerun: program + command.slice("zero-check".length),
    dirty: memory.began?.dirty ?? [],
  });
}
