import { z } from "zod";
import { fromEvidence, inconclusive, type RawFinding, skipped, type Outcome } from "../../../../core/outcome.js";
import { fromTool } from "../../../../core/paths.js";
import { blocks } from "../../../../core/state.js";
import { lastLines, lines } from "../../../../core/text.js";
import { BadReport, readJson } from "../../../../formats/report.js";
import type { Run } from "../../../../runtime/context.js";
import { ownOnly } from "../../../common/foreign.js";
import { toolFailed, type ToolOutput } from "../../../tool.js";
import { severityOf } from "../../project/default-rules.js";

export const SOURCE = /\.(pyi?|ipynb)$/;

const reportSchema = z.array(
  z.object({
    code: z.string().nullable(),
    message: z.string(),
    filename: z.string(),
    location: z.object({ row: z.int() }).nullable(),
    cell: z.int().nullish(),
    url: z.string().nullish(),
  }),
);

export interface RuffOutput extends ToolOutput {
  /** The settings that applied to a checked file. They are asked for only when nothing was found. */
  settings?: string;
  /** The run on the files that ruff passed over by its own defaults. */
  second?: Run;
  foreign?: string[];
  /** Present where the project chose no linter. */
  unchosen?: { magics: Record<string, string> };
}

export function readRuff({ root, folder, run: first, second, settings, foreign = [], unchosen }: RuffOutput): Outcome {
  const run = second
    ? { ...first, code: Math.max(first.code, second.code), stderr: first.stderr + second.stderr }
    : first;
  const complaints = { ...run, stderr: run.stderr.replace(/^\[\d{4}-.*\[DEBUG\].*\n?/gm, "") };
  if (run.code > 1) return toolFailed("ruff", complaints);
  const files = checkedFiles(run).length;
  if (files === 0 && run.code === 0 && /No Python files found|Checked \d+ files? in/.test(run.stderr)) {
    return skipped("ruff's configuration excludes every Python file");
  }
  const entries = [first, ...(second ? [second] : [])].flatMap(({ report }) => readJson(reportSchema, report));
  const all = entries.map((entry): RawFinding => ({
    rule: entry.code ?? "invalid-syntax",
    severity: "error",
    message: entry.cell ? `Cell ${entry.cell}, line ${entry.location?.row}: ${entry.message}` : entry.message,
    path: fromTool(root, folder, entry.filename),
    line: entry.cell ? undefined : entry.location?.row || undefined,
    url: entry.url ?? undefined,
  }));
  const findings = ownOnly(all, foreign).map((found) =>
    unchosen ? { ...found, severity: severityOf(found, unchosen.magics) } : found,
  );
  const examined = { count: files - foreign.length, unit: "files" };
  if (findings.some(blocks)) return fromEvidence(examined, findings);
  if (run.code !== 0 && all.length === 0) return toolFailed("ruff", complaints, "failed, and reported nothing");
  if (/Failed to (lint|read)|Encountered error/.test(run.stderr)) {
    return inconclusive("ruff could not read every file", "Fix or exclude the files that it names.", {
      output: lastLines(complaints.stderr),
    });
  }
  if (files > 0 && all.length === 0 && settings === undefined) throw new BadReport("does not say which rules were on");
  if (settings?.includes("enabled = []")) {
    return inconclusive("ruff's configuration selects no rule", "Select some rules in `[tool.ruff.lint]`.");
  }
  if (files > 0 && examined.count === 0) return skipped("every Python file is generated, vendored or test data");
  return fromEvidence(examined, findings);
}

/** ruff's report has no count, and `--show-files` also lists files that are then not linted. Its debug log is exact. */
export function checkedFiles(run: Run): string[] {
  return lines(run.stderr)
    .flatMap((line) => /\[DEBUG\] Checking: (.+)/.exec(line)?.[1] ?? [])
    .filter((file) => SOURCE.test(file) || !/\.(toml|md)$/.test(file));
}

export const checkedBy = ({ root, folder, run, second }: RuffOutput): string[] =>
  [run, ...(second ? [second] : [])].flatMap(checkedFiles).map((file) => fromTool(root, folder, file));
