import { z } from "zod";
import { fromEvidence, inconclusive, type Outcome, type RawFinding, skipped } from "../../../../core/outcome.js";
import { fromTool } from "../../../../core/paths.js";
import { anyOf } from "../../../../core/patterns.js";
import { blocks } from "../../../../core/state.js";
import { clip, listed, oneLine } from "../../../../core/text.js";
import { readJson } from "../../../../formats/report.js";
import { isTestCode } from "../../../../projects/roles.js";
import { toolFailed, type ToolOutput } from "../../../tool.js";
import type { FlowFinding } from "../../flow/findings.js";
import { withFlows } from "./merge.js";
import { fromHome } from "./scope.js";
import { placeKey, UNMATCHED } from "./waivers.js";

/** The languages that semgrep parses. A generic rule makes it "scan" any text file, which is no evidence about code. */
export const CODE = anyOf([
  /\.(pyi?|go|[cm]?[jt]sx?|vue|rs|java|kts?|scala|cs|rb|php|swift)$/,
  /\.(c|cc|cpp|h|hpp|exs?|lua|ml|sh|tf|sol|dart|clj)$/,
]);

/** Any other severity blocks, even one that we have never heard of. */
const MILD = ["WARNING", "INFO", "MEDIUM", "LOW", "EXPERIMENT", "INVENTORY"];

const reportSchema = z.object({
  results: z.array(
    z.object({
      check_id: z.string(),
      path: z.string(),
      start: z.object({ line: z.int() }),
      extra: z.object({
        message: z.string(),
        severity: z.string(),
        is_ignored: z.boolean().optional(),
        // A registry's rule names its page.
        metadata: z
          .object({ source: z.string().startsWith("https://") })
          .optional()
          .catch(undefined),
      }),
    }),
  ),
  errors: z.array(
    z.object({
      level: z.string(),
      type: z.union([z.string(), z.tuple([z.string()], z.unknown()).transform(([name]) => name)]).catch("an error"),
      message: z.string().optional(),
      long_msg: z.string().optional(),
      path: z.string().optional(),
      spans: z.array(z.object({ start: z.object({ line: z.int() }) })).optional(),
    }),
  ),
  paths: z.object({ scanned: z.array(z.string()) }),
});

export interface SemgrepOutput extends ToolOutput {
  /** The folders of projects, from which a file's path shows whether it is test code. */
  projects: string[];
  /** The ids of our own rules. */
  shipped: string[];
  /** Files that the language's own parser refuses too. */
  syntaxErrors: RawFinding[];
  unreadable: string[];
  /** What following data through calls found, in any file. */
  flows?: FlowFinding[];
  /** The keys of the findings at which a `nosemgrep` comment names other rules. */
  unmatched?: string[];
}

export function readSemgrep(seen: SemgrepOutput): Outcome {
  const { root, run, projects, shipped, syntaxErrors, unreadable, flows = [] } = seen;
  const { results, errors, paths } = readJson(reportSchema, run.stdout);
  const fatal = errors.filter((error) => error.level === "error" && error.path === undefined);
  if (run.code > 1 || fatal.length > 0) {
    const said = errors.map((error) => error.message ?? error.long_msg).join("\n");
    return toolFailed("semgrep", { ...run, stdout: said }, `could not run its rules (exit code ${run.code})`);
  }
  const homes = new Set(projects);
  const isTest = (file: string): boolean => isTestCode(fromHome(file, homes));

  const matches = results
    .filter(({ extra }) => !extra.is_ignored)
    .map(({ check_id, path: printed, start, extra }): RawFinding => {
      const file = fromTool(root, ".", printed);
      // Our rules are about what an attacker can reach, and tests switch verification off for good reasons.
      const isWaived = isTest(file) && shipped.includes(check_id);
      const severity = MILD.includes(extra.severity) || isWaived ? "warning" : "error";
      const url = extra.metadata?.source;
      return { rule: check_id, severity, message: oneLine(extra.message), path: file, line: start.line, url };
    })
    .concat(syntaxErrors.filter((error) => !isTest(error.path ?? "")));
  const unmatched = new Set(seen.unmatched);
  const findings = withFlows(matches, flows).map((each) =>
    unmatched.has(placeKey(each)) ? { ...each, message: `${each.message}\n${UNMATCHED}` } : each,
  );

  const unscanned = new Set(unreadable);
  for (const { path: printed, type, spans } of errors) {
    const file = printed === undefined ? undefined : fromTool(root, ".", printed);
    if (file === undefined || syntaxErrors.some((error) => error.path === file && !isTest(file))) continue;
    if (type !== "PartialParsing" && !isTest(file)) unscanned.add(`${file} (${clip(type, 40)})`);
    else {
      const message = "semgrep could not parse part of this file, and did not scan that part.";
      findings.push({
        rule: "partly-scanned",
        severity: "warning",
        message,
        path: file,
        line: spans?.[0]?.start.line,
      });
    }
  }
  const examined = { count: paths.scanned.filter((file) => CODE.test(file)).length, unit: "files" };
  const remedy = "If the file is valid, or generated, add its path as a line of .semgrepignore. If it is not, fix it.";
  const otherwise =
    unscanned.size > 0
      ? inconclusive(`semgrep could not scan ${listed([...unscanned], 3)}`, remedy, { examined })
      : undefined;
  if (findings.some(blocks)) return fromEvidence(examined, findings, { otherwise });
  if (run.code !== 0) return toolFailed("semgrep", run, "failed, and reported nothing");
  if (otherwise) return otherwise;
  return examined.count > 0
    ? fromEvidence(examined, findings)
    : // The cache may have left no file to scan, and then adds the evidence for these.
      { ...skipped("no rule applies to a source file, or .semgrepignore hides them all"), findings };
}

export function evidenceByFile({ root, run }: SemgrepOutput): Map<string, number> {
  const { scanned } = readJson(reportSchema, run.stdout).paths;
  return new Map(scanned.map((file) => [fromTool(root, ".", file), Number(CODE.test(file))]));
}

/** The files that semgrep read. Undefined when its report does not say. */
export function scannedIn(report: string): Set<string> | undefined {
  try {
    return new Set(readJson(reportSchema, report).paths.scanned.map((file) => file.replaceAll("\\", "/")));
  } catch {
    return undefined;
  }
}

/** Where semgrep found something. None when its report does not say. */
export function placesIn(report: string, root: string): Pick<RawFinding, "rule" | "path" | "line">[] {
  try {
    const { results } = readJson(reportSchema, report);
    return results.map(({ check_id, path, start }) => ({
      rule: check_id,
      path: fromTool(root, ".", path),
      line: start.line,
    }));
  } catch {
    return [];
  }
}

/** The first few files that semgrep could not parse. */
export function unparsed(report: string): string[] {
  if (!report || /"errors":\s*\[\]/.test(report)) return [];
  try {
    const { errors } = readJson(reportSchema, report);
    return [
      ...new Set(errors.flatMap(({ type, path: file }) => (file && /pars|syntax|lexical/i.test(type) ? file : []))),
    ].slice(0, 20);
  } catch {
    return [];
  }
}
