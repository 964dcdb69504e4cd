// What a change does to the files that call zero-check. These are read, not run.
import { parse } from "yaml";
import { z } from "zod";
import { SHARED } from "../config/settings.js";
import type { ChangedFile } from "../core/changed-file.js";
import type { RawFinding } from "../core/outcome.js";
import { isWithin, join } from "../core/paths.js";
import { matchesAny } from "../core/patterns.js";
import { lineOf, listed } from "../core/text.js";
import { weakening } from "./weakening.js";

const WORKFLOW = /(^|\/)\.(github|gitea)\/workflows\/[^/]+\.ya?ml$/;
const HOOKS = [
  /(^|\/)\.(claude|codex|gemini|cursor)\/[^/]+\.(json|toml)$/,
  /(^|\/)\.github\/hooks\/./,
  /(^|\/)\.pre-commit-config\.yaml$/,
];

export const isWorkflow = (file: string): boolean => WORKFLOW.test(file);

const step = z.object({ uses: z.string().optional(), with: z.record(z.string(), z.coerce.string()).default({}) });
const workflowSchema = z.object({ jobs: z.record(z.string(), z.object({ steps: z.array(step).default([]) })) });
type Inputs = Partial<Record<string, string>>;

const merges = ({ merge = "" }: Inputs): boolean => !/^(false)?$/i.test(merge.trim());

/** The inputs of each step that uses zero-check. None for a workflow that does not parse. */
export function stepsUsingUs(text: string): Inputs[] {
  try {
    return Object.values(workflowSchema.parse(parse(text, { logLevel: "error" })).jobs)
      .flatMap((job) => job.steps)
      .filter(({ uses }) => uses?.includes("zero-check"))
      .map((each) => each.with);
  } catch {
    return [];
  }
}

/** The uses that run checks. A shard's `shard` is kept only where no step merges it, since it then stands alone. */
function usesIn(text: string): Inputs[] {
  const all = stepsUsingUs(text);
  return all.filter((each) => !merges(each)).map((each) => (all.some(merges) ? { ...each, shard: undefined } : each));
}

/** The inputs in which `after` asks for less than `before`. */
function narrowed(before: Inputs, after: Inputs): string[] {
  const names = SHARED.filter(
    ({ name, asksLess }) => before[name] !== after[name] && asksLess(before[name], after[name], before),
  );
  const isDeeper = !isWithin(join(before.path ?? "."), join(after.path ?? "."));
  return [...names.map(({ name }) => name), ...(isDeeper ? ["path"] : [])];
}

export function workflowFindings(files: readonly ChangedFile[]): RawFinding[] {
  const workflows = files.filter((file) => WORKFLOW.test(file.before ?? file.path) || WORKFLOW.test(file.path));
  const now = workflows.flatMap((file) => usesIn(file.newText));
  const edits = [...workflows, ...files.filter((file) => matchesAny(HOOKS, file.path))].filter((file) =>
    file.oldText.includes("zero-check"),
  );
  return edits.map((file) => {
    const at = { path: file.path, line: lineOf(file.newText, /uses:.{0,200}zero-check/) };
    // A use is narrowed when none of those that are left asks for as much.
    const lost = usesIn(file.oldText).flatMap(
      (before) => now.map((after) => narrowed(before, after)).sort((a, b) => a.length - b.length)[0] ?? [],
    );
    return lost.length > 0
      ? weakening(
          "inputs-narrowed",
          `The workflow now asks less of zero-check, in ${listed([...new Set(lost)], 9)}`,
          at,
          true,
        )
      : weakening(
          "gate-edited",
          `${file.path}, which calls zero-check, was ${file.after ? "edited" : "deleted"}`,
          at,
          false,
        );
  });
}
