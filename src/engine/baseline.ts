// Decides what a run is judged against, and whose configuration applies.
import { type Base, resolveBase } from "../change/base.js";
import { bytesAtBase, type Change, hadWorkflow, readChange } from "../change/diff.js";
import { HOW_TO_APPROVE } from "../change/weakening.js";
import { workflowFindings } from "../change/workflow.js";
import { CONFIG_FILE, parseConfig, readConfigText } from "../config/file.js";
import type { PartialSettings, Settings } from "../config/settings.js";
import { mergeSettings } from "../config/sources.js";
import { checksWith } from "../core/checks.js";
import { UsageError } from "../core/errors.js";
import { inconclusive, type Outcome, outcomeOf, type RawFinding, skipped } from "../core/outcome.js";
import type { Results } from "../core/results.js";
import { blocks } from "../core/state.js";
import { decodeText, NotText } from "../formats/text.js";
import { ownPaths } from "./outputs.js";

export interface Circumstances {
  /** The commit from the event. It is used when no base is given, or when the change narrowed the workflow's inputs. */
  eventBase?: string;
  /** Who approved the change's weakening of the checks, and how. */
  approval?: string;
  /** The change is in a merge queue or merged, so it has been through the gate already. */
  landed?: boolean;
  /** Finds the statement of intent, for when no file has it. */
  statement?: () => Promise<{ text: string; source: string } | undefined>;
  /** The action's input, which stands for the variable. */
  judgeKey?: string;
}

export interface Baseline extends Pick<Circumstances, "statement" | "judgeKey"> {
  settings: Settings;
  /** The change, or the outcome of integrity when there is none to be had. */
  change: Change | Outcome;
  notes: RawFinding[];
  /** Why integrity only warns, if so. */
  waiver?: string;
  record?: Results["base"];
}

/** `own` holds the settings by the head's file. */
export async function baselineOf(
  root: string,
  given: PartialSettings,
  own: Settings,
  { eventBase, approval, landed, statement, judgeKey }: Circumstances,
): Promise<Baseline> {
  const against = async (ref: string | undefined): Promise<{ base: Base; change: Change | Outcome }> => {
    const base = await resolveBase(root, ref);
    if (base.kind !== "commit")
      return { base, change: base.kind === "none" ? skipped(base.reason) : inconclusive(base.reason, base.remedy) };
    return { base, change: await readChange(root, base.commit, ownPaths(own)).catch(outcomeOf) };
  };
  const isNarrowed = ({ change }: { change: Change | Outcome }): boolean =>
    "files" in change && workflowFindings(change.files).some(blocks);
  const byEvent = eventBase === undefined ? undefined : await against(eventBase);
  const chosen = byEvent && (own.base === undefined || isNarrowed(byEvent)) ? byEvent : await against(own.base);
  const { base, change } = chosen;
  const waiver = approval === undefined ? (landed ? "the change has landed" : undefined) : `approved by ${approval}`;

  const { file, note } = "files" in change ? await applicable(change, waiver) : {};
  const layer = file ?? parseConfig(readConfigText(root) ?? "");
  const merged = file
    ? { ...mergeSettings(root, given, file), output: own.output, sarif: own.sarif, junit: own.junit }
    : own;
  const isDefault = (given.checks ?? layer.checks) === undefined && (own.base ?? eventBase) !== undefined;
  // Without the base, neither its configuration nor its findings and commits can be had, whatever is selected.
  const isForced = isNarrowed(chosen) || ("state" in change && change.state === "inconclusive");
  const joining = isDefault ? checksWith("joinsWithBase") : isForced ? ["integrity" as const] : [];
  const settings = { ...merged, checks: [...new Set([...merged.checks, ...joining])] };
  const notes: RawFinding[] = note
    ? [{ rule: "configuration-changed", severity: "warning", message: note, path: CONFIG_FILE }]
    : [];
  const record =
    base.kind === "commit"
      ? { ref: base.ref, commit: base.commit, config: file ? ("base" as const) : ("head" as const), note, approval }
      : undefined;
  return { settings, change, notes, waiver, record, statement, judgeKey };
}

/** The base's file, where it applies in place of the head's. A change cannot loosen its own judge. */
async function applicable(
  change: Change,
  waiver: string | undefined,
): Promise<{ file?: PartialSettings; note?: string }> {
  const edit = change.files.find((file) => file.before === CONFIG_FILE || file.after === CONFIG_FILE);
  if (!edit) return {};
  if (waiver !== undefined) return { note: `The change edits ${CONFIG_FILE}, and its version applied: ${waiver}.` };
  if (edit.before !== CONFIG_FILE && !(await hadWorkflow(change))) {
    return {
      note: `This change adopts zero-check, so it was judged by its own ${CONFIG_FILE}. Read that file with care.`,
    };
  }
  try {
    const applied =
      edit.before === CONFIG_FILE ? "the base's version applied" : "the base has none, so the defaults applied";
    const note = `The change edits ${CONFIG_FILE}, and ${applied}. To apply the new one, ${HOW_TO_APPROVE}.`;
    const bytes = edit.before === CONFIG_FILE ? await bytesAtBase(change, CONFIG_FILE) : undefined;
    return { file: parseConfig(bytes ? decodeText(bytes) : ""), note };
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof NotText)) throw error;
    return { note: `The base's ${CONFIG_FILE} is not valid, so the change's version applied.` };
  }
}
