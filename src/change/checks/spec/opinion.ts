// Turns the judge's verdicts into an outcome. Only a judge that is to block can pass, fail or be inconclusive.
import { advice, fromEvidence, inconclusive, type Outcome, type RawFinding, skipped } from "../../../core/outcome.js";
import type { JudgedClaim } from "../../../core/results.js";
import { count } from "../../../core/text.js";
import type { ChangeContext } from "../check.js";
import type { Claim } from "./statement.js";

export interface BlockingPolicy {
  blocks: boolean;
  /** Why a judge that was to block does not, if so. */
  waiver?: string;
}

export function blockingPolicyOf({ settings, waiver }: ChangeContext): BlockingPolicy {
  const isAsked = settings["judge-blocks"];
  return { blocks: isAsked && waiver === undefined, waiver: isAsked ? waiver : undefined };
}

export const nothingToJudge = (reason: string, { blocks }: BlockingPolicy): Outcome =>
  blocks ? skipped(reason) : advice(reason);

/** What kept the judge from all or some of the diff. */
export type Trouble = Pick<Outcome, "reason" | "remedy" | "output">;

function warning(reason: string, { remedy, output }: Trouble): RawFinding {
  const message = [`The change was ${reason}. ${remedy ?? ""}`.trim(), output].filter(Boolean).join("\n");
  return { rule: "not-judged", severity: "warning", message, subject: "spec" };
}

export function notJudged(trouble: Trouble, { blocks }: BlockingPolicy): Outcome {
  const reason = `not judged: ${trouble.reason}`;
  return blocks
    ? inconclusive(reason, trouble.remedy ?? "Fix what the reason names.", { output: trouble.output })
    : advice(reason, { findings: [warning(reason, trouble)] });
}

export interface JudgeAnswers {
  claims: readonly Claim[];
  verdicts: readonly JudgedClaim[];
  /** The statement's file. */
  path?: string;
  /** What else a reader should know of the judging. */
  notes: readonly string[];
  trouble?: Trouble;
}

export function opinion(
  { claims, verdicts, path, notes, trouble }: JudgeAnswers,
  { blocks, waiver }: BlockingPolicy,
): Outcome {
  const findings = verdicts.flatMap(({ claim, verdict, why, quotes }, at): RawFinding[] => {
    if (verdict === "met") return [];
    const isUnmet = verdict === "unmet";
    const said = { unmet: "is not met", unclear: "is unclear", void: "has a void verdict" }[verdict];
    const quoted = quotes.find((each) => each.line !== undefined && !each.path.startsWith("../"));
    const message = [
      `A model's opinion: the claim "${claim}" ${said}. ${why}`,
      ...quotes.map((each) => `${each.path}: ${each.text}`),
      ...(isUnmet && waiver !== undefined ? [`It does not block: ${waiver}.`] : []),
      ...(isUnmet && blocks ? ["If the model is wrong, have a person approve the change."] : []),
    ].join("\n");
    const place = quoted ?? { path, line: path === undefined ? undefined : claims[at]?.line };
    const severity = isUnmet && blocks ? "error" : "warning";
    return [{ rule: `claim-${verdict}`, severity, message, path: place.path, line: place.line, subject: claim }];
  });
  const having = (verdict: JudgedClaim["verdict"]): number =>
    verdicts.filter((each) => each.verdict === verdict).length;
  const examined = { count: having("met") + having("unmet"), unit: "claims" };
  const open = verdicts.length - examined.count;
  const partly = trouble && `partly judged: ${trouble.reason}`;
  if (trouble && partly) findings.push(warning(partly, trouble));
  const tally = `${having("met")} of ${count(verdicts.length, "claims")} met${open > 0 ? `, ${open} not judged` : ""}`;
  const reason = [`a model's opinion${blocks || waiver ? "" : ", as advice"}: ${tally}`, partly, ...notes]
    .filter(Boolean)
    .join("; ");

  const more = { findings, examined, claims: verdicts };
  // An approved change passes as it does with integrity, or `require` would keep it red.
  const isWaived = waiver !== undefined && examined.count > 0;
  if (!blocks && !isWaived) return advice(reason, more);
  if (isWaived || having("unmet") > 0 || (open === 0 && !trouble))
    return fromEvidence(examined, findings, { reason, claims: verdicts });
  const remedy = "Word each claim so that a diff can show it, use an abler judge, or have a person approve the change.";
  return inconclusive(reason, trouble?.remedy ?? remedy, more);
}
