import { z } from "zod";
import { groupBy } from "../../../../core/groups.js";
import { fromEvidence, inconclusive, type Outcome, type RawFinding, skipped } from "../../../../core/outcome.js";
import { join } from "../../../../core/paths.js";
import { blocks } from "../../../../core/state.js";
import { lastLines, listed } from "../../../../core/text.js";
import { BadReport, readJson } from "../../../../formats/report.js";
import type { Run } from "../../../../runtime/context.js";
import { toolFailed, type ToolOutput } from "../../../tool.js";
import type { Segment } from "./copies.js";
import { whySample } from "./samples.js";
import { DISGUISE, LEAKS, type Scan } from "./scan.js";
import { CONFIG, type Exceptions } from "./settings.js";

const reportSchema = z.array(
  z.object({
    RuleID: z.string(),
    Description: z.string(),
    File: z.string(),
    StartLine: z.int(),
    EndLine: z.int().optional(),
    Match: z.string().optional(),
    Secret: z.string(),
  }),
);
type Leak = z.infer<typeof reportSchema>[number] & { commit?: string };

export interface GitleaksOutput extends ToolOutput, Scan {
  /** The scan of the versions in the change's commits, when there is a base. */
  history?: Scan & { segments: Segment[] };
  /** The scan of the files that allow a secret by a comment, with those comments ignored. */
  allowed?: Scan;
  /** The planted files. Their names are random, so that none can stand in for a file of the user's. */
  canaries: string[];
  canaryBytes: number;
  unreadable: string[];
  /** Files outside a sparse checkout, whose content the clone lacks. */
  unfetched: string[];
  hasConfig: boolean;
  exceptions: Exceptions;
}

const runsOf = (...scans: (Scan | undefined)[]): Run[] =>
  scans.flatMap((scan) => [scan?.run, scan?.second]).filter((run) => run !== undefined);

export function readGitleaks(seen: GitleaksOutput): Outcome {
  const { history, allowed, canaries, canaryBytes } = seen;
  const broken = runsOf(seen, history, allowed).find(({ code }) => code !== 0 && code !== LEAKS);
  if (broken) return toolFailed("gitleaks", broken);
  const leaks = leaksIn(seen);
  const bytes = bytesScanned(seen);
  if (Number.isNaN(bytes)) throw new BadReport("does not say how much was scanned");

  const inTree = new Set([...leaks, ...(allowed ? leaksIn(allowed) : [])].map((leak) => leak.Secret));
  const removed = history ? firstCommitted(history).filter((leak) => !inTree.has(leak.Secret)) : [];
  const findings = [...leaks.filter((leak) => !canaries.includes(leak.File)), ...removed]
    .filter(unless(seen.exceptions))
    .map(findingOf);
  const planted = canaries.filter((name) => leaks.some((leak) => leak.File === name)).length;
  const examined = { count: Math.max(0, bytes - Math.max(1, planted) * canaryBytes), unit: "bytes" };
  const otherwise = unproven(seen, planted > 0);
  if (findings.some(blocks)) return fromEvidence(examined, findings, { otherwise });
  // The values are needed to clear the other tasks' messages.
  if (otherwise) return inconclusive(otherwise.reason, otherwise.remedy ?? "", { output: otherwise.output, findings });
  return examined.count > 0
    ? fromEvidence(examined, findings)
    : skipped("every file is empty, binary or allowed by gitleaks's configuration");
}

export const bytesScanned = (scan: Scan): number =>
  runsOf(scan).reduce((sum, run) => sum + Number(/scanned ~(\d+) bytes/.exec(run.stderr)?.[1]), 0);

/** Lock files and bundles are full of checksums after words such as "auth". Only an address's parameter is a secret. */
const isNoise = ({ RuleID, Match = "" }: Leak): boolean =>
  RuleID === "generic-api-key" && !/^[\w-]+=[\w-]+(["'\s]|$)/.test(Match);

function leaksIn({ run, second }: Scan): Leak[] {
  const disguised = (second ? readJson(reportSchema, second.report) : [])
    .filter((leak) => !isNoise(leak))
    .map((leak) => ({ ...leak, File: leak.File.slice(0, -DISGUISE.length) }));
  return [...readJson(reportSchema, run.report), ...disguised].map((leak) => ({
    ...leak,
    File: join(leak.File),
  }));
}

/** Each secret that the change's commits brought in, at the first place where it stood. */
function firstCommitted(history: NonNullable<GitleaksOutput["history"]>): Leak[] {
  const byCopy = groupBy(history.segments.entries(), ([, { copy }]) => copy);
  const placed = leaksIn(history).flatMap((leak) => {
    const holds = ({ firstLine, lastLine }: Segment): boolean =>
      leak.StartLine >= firstLine && (leak.EndLine ?? leak.StartLine) <= lastLine;
    const [order = 0, segment] = byCopy.get(leak.File)?.find(([, each]) => holds(each)) ?? [];
    if (!segment) return [];
    const { file, firstLine, commit } = segment;
    return { ...leak, File: file, StartLine: leak.StartLine - firstLine + 1, commit, order: commit ? order : -1 };
  });
  const first = new Map(placed.sort((a, b) => b.order - a.order).map((leak) => [leak.Secret, leak]));
  return [...first.values()].filter((leak) => leak.commit !== undefined);
}

function unless({ fingerprints, commits }: Exceptions): (leak: Leak) => boolean {
  const ignored = new Set(fingerprints);
  return ({ File, RuleID, StartLine, commit = "" }) => {
    const fingerprint = `${File}:${RuleID}:${StartLine}`;
    return !ignored.has(fingerprint) && !ignored.has(`${commit}:${fingerprint}`) && !commits.includes(commit);
  };
}

function findingOf({ RuleID, Description, File, StartLine, Secret, commit }: Leak): RawFinding {
  const sample = whySample(RuleID, Secret, File);
  const advice = commit
    ? `It is gone from the files, but commit ${commit.slice(0, 7)} has it. Revoke it, and rewrite that commit.`
    : "Remove it and revoke it.";
  return {
    rule: RuleID,
    severity: sample ? "warning" : "error",
    message: `${Description} ${sample ? `It looks like ${sample}. If it is real, remove it and revoke it.` : advice}`,
    path: File,
    line: Math.max(1, StartLine),
    secret: Secret,
  };
}

/** Why an absence of findings would prove nothing, if so. */
function unproven(seen: GitleaksOutput, foundCanary: boolean): Outcome | undefined {
  const { history, unreadable, unfetched, hasConfig } = seen;
  if (!foundCanary) {
    const remedy = hasConfig
      ? `${CONFIG} replaces gitleaks's rules or allows everything. Add \`[extend]\` with \`useDefault = true\` to it, and narrow its allowlists.`
      : "Check the gitleaks on PATH and its extra arguments.";
    return inconclusive("gitleaks missed a planted secret, so it has no working rules", remedy);
  }
  if (unreadable.length > 0)
    return inconclusive(`${listed(unreadable)} cannot be read`, "Allow reading, or have git ignore it.");
  if (unfetched.length > 0) {
    const remedy =
      "Run `git sparse-checkout disable`, or clone without `--filter`. In a workflow, drop `sparse-checkout`.";
    return inconclusive(`this partial clone lacks ${listed(unfetched, 3)}`, remedy);
  }
  // It also exits 0 when it could not open a file.
  const log = runsOf(seen, history).find(({ stderr }) => /\b(ERR|FTL)\b|WRN skipping/.test(stderr))?.stderr;
  return log === undefined
    ? undefined
    : inconclusive("gitleaks did not read everything", "Fix what its output names.", { output: lastLines(log) });
}
