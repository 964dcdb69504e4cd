import { z } from "zod";
import type { RawFinding } from "../core/outcome.js";
import { blocks } from "../core/state.js";
import { BadReport, readJson } from "./report.js";

const level = z.enum(["none", "note", "warning", "error"]);
const location = z.object({
  physicalLocation: z
    .object({
      artifactLocation: z.object({ uri: z.string().optional() }).optional(),
      region: z.object({ startLine: z.int().optional() }).optional(),
    })
    .optional(),
});
const sarifSchema = z.object({
  runs: z
    .array(
      z.object({
        tool: z.object({
          driver: z.object({
            rules: z
              .array(
                z.object({
                  id: z.string(),
                  helpUri: z.string().nullish(),
                  defaultConfiguration: z.object({ level: level.optional() }).optional(),
                }),
              )
              .nullish(),
          }),
        }),
        invocations: z.array(z.object({ executionSuccessful: z.boolean().optional() })).optional(),
        artifacts: z
          .array(
            z
              .object({ location: z.object({ uri: z.string() }) })
              .nullable()
              .catch(null),
          )
          .optional(),
        // SARIF leaves this out, or null, when the tool could not start.
        results: z.array(
          z.object({
            ruleId: z.string().nullish(),
            kind: z.string().optional(),
            level: level.optional(),
            message: z.object({ text: z.string().optional() }),
            locations: z.array(location).optional(),
            suppressions: z.array(z.object({ status: z.string().nullish() })).nullish(),
          }),
        ),
      }),
    )
    .min(1),
});

export interface SarifReport {
  /** Paths are as the tool wrote them. */
  findings: RawFinding[];
  artifacts: number;
  /** The artifacts that have a path. */
  files: string[];
  rules: number;
}

export function readSarif(text: string): SarifReport {
  const { runs } = readJson(sarifSchema, text);
  const findings = runs.flatMap(({ tool, results }) => {
    const rules = new Map(tool.driver.rules?.map((rule) => [rule.id, rule]));
    return results
      .filter(
        ({ kind = "fail", suppressions }) =>
          !["pass", "notApplicable", "informational"].includes(kind) && !isSuppressed(suppressions ?? []),
      )
      .map(({ ruleId, level: own, message, locations }): RawFinding => {
        const rule = rules.get(ruleId ?? "");
        const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
        return {
          rule: ruleId ?? "finding",
          // A result with no level anywhere blocks: its tool draws no such line.
          severity: (own ?? rule?.defaultConfiguration?.level ?? "error") === "error" ? "error" : "warning",
          message: message.text ?? ruleId ?? "",
          path: artifactLocation?.uri && pathIn(artifactLocation.uri),
          line: (region?.startLine ?? 0) > 0 ? region?.startLine : undefined,
          url: rule?.helpUri ?? undefined,
        };
      });
  });
  if (
    !findings.some(blocks) &&
    runs.some((run) => run.invocations?.some((each) => each.executionSuccessful === false))
  ) {
    throw new BadReport("says that the tool did not finish");
  }
  const total = (count: (run: (typeof runs)[number]) => number | undefined): number =>
    runs.reduce((sum, run) => sum + (count(run) ?? 0), 0);
  return {
    findings,
    artifacts: total((run) => run.artifacts?.length),
    files: runs.flatMap((run) => run.artifacts ?? []).flatMap((each) => (each ? pathIn(each.location.uri) : [])),
    rules: total((run) => run.tool.driver.rules?.length),
  };
}

/** A suppression that was rejected, or is still under review, hides nothing. */
function isSuppressed(suppressions: readonly { status?: string | null }[]): boolean {
  return suppressions.length > 0 && suppressions.every(({ status }) => (status ?? "accepted") === "accepted");
}

function pathIn(uri: string): string {
  const encoded = uri.replace(/^file:(\/\/)?(\/(?=[A-Za-z]:))?/, "");
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}
