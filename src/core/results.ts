import { z } from "zod";
import { ledgerSchema } from "./census.js";
import { CHECKS } from "./checks.js";
import { coverageFacts, coverageTally } from "./coverage.js";
import { MOST_SHARDS } from "./shard.js";
import { STATUSES } from "./statuses.js";

const status = z.enum(STATUSES);
const inconclusive = z
  .boolean()
  .describe("True when something is here and was not checked. The status is then failed.");
const remedy = z.string().optional().describe("What a person should do. Present when inconclusive.");
const natural = z.int().nonnegative();

const examined = z.object({ count: natural, unit: z.string() }).describe("What the tool itself reports having read.");

const finding = z.object({
  rule: z.string(),
  severity: z.enum(["error", "warning"]).describe("An error blocks. A warning does not."),
  message: z.string(),
  path: z.string().optional().describe("Relative to the checked folder, with forward slashes."),
  line: z.int().positive().optional(),
  url: z.string().optional().describe("The rule's or the advisory's own page."),
  fingerprint: z.string().optional().describe("Stays the same when the line moves within its file."),
  untouched: z
    .boolean()
    .optional()
    .describe("True for a scan's blocking finding in a file that the change leaves alone."),
  preexisting: z.boolean().optional().describe("True for a finding that only warns because the base had it."),
  shortcut: z
    .object({ what: z.string(), old: z.string(), new: z.string() })
    .optional()
    .describe("What a change may have got round, with the code before and after. A side that has none is empty."),
});

const ruleEntry = z.object({
  meaning: z.string(),
  fix: z.string(),
  if_wrong: z.string().describe("What to do if the finding is wrong."),
  url: z.string().optional().describe("The rule's page, or else its tool's docs."),
});

const claim = z.object({
  claim: z.string(),
  verdict: z.enum(["met", "unmet", "unclear", "void"]).describe("void: the judge's quotations did not bear it out."),
  why: z.string(),
  quotes: z.array(z.object({ path: z.string(), line: z.int().positive().optional(), text: z.string() })),
});

const skip = z.object({
  reason: z.string(),
  count: natural,
  missing: z.string().optional().describe("What this machine lacks, where that is why they skipped."),
});

const task = z.object({
  tool: z.string(),
  version: z.string().optional(),
  project: z.string(),
  status,
  inconclusive,
  reason: z.string(),
  remedy,
  output: z.string().optional().describe("The end of the tool's output, when it explains an inconclusive task."),
  examined,
  tests: z.object({ passed: natural, failed: natural, skipped: natural }).optional(),
  skips: z.array(skip).optional().describe("The skipped tests, by their reason."),
  claims: z.array(claim).optional().describe("A model's opinion on each claim of the statement of intent."),
  coverage: coverageTally
    .extend({ part: coverageFacts.optional().describe("On a shard, what `merge` adds up.") })
    .optional()
    .describe("For the coverage check: the changed lines that ran, and what became of the planted faults."),
  advisory: z.boolean().optional().describe("True for a task that only advises. It is skipped, whatever it found."),
  checks_code: z
    .boolean()
    .optional()
    .describe("False for a task of lint, sast or tests whose pass says nothing of the code."),
  command: z.array(z.string()),
  exit_code: z.int().nullable().describe("Null when the tool did not run to its end."),
  duration_ms: natural,
  cached: z.boolean(),
  cached_at: z.string().optional().describe("When a cached result was made, in ISO 8601."),
  findings: z.array(finding),
});

const files = z.object({
  reason: z.string(),
  count: natural,
  paths: z.array(z.string()).describe("The first of them."),
});
const census = z
  .object({ total: natural, examined: natural, left_out: z.array(files), not_examined: z.array(files) })
  .describe("What became of each file that the check is for. The counts add up to the total.");

const check = z.object({ status, inconclusive, reason: z.string(), census: census.optional(), tasks: z.array(task) });

const shardIndex = z.int().positive().max(MOST_SHARDS);
const shard = z
  .object({
    index: shardIndex,
    count: shardIndex,
    version: z.string().describe("zero-check's own."),
    commit: z.string().optional(),
    uncommitted: z
      .object({ digest: z.string(), files: z.array(z.string()).describe("The first few of them.") })
      .optional()
      .describe("The files that differ from the commit. Outside git, all files."),
    folder: z.string().describe("The checked folder's path from the top of its repository."),
    settings: z.string().describe("A digest of the settings that decide the verdict."),
    plan: z.string().describe("A digest of the tasks and their split."),
    policy: z.object({ require: z.array(z.enum(CHECKS)), strict: z.boolean() }),
    flags: z.record(z.string(), z.string()).describe("The flags or inputs that repeat the run on one machine."),
    whole: shardIndex.describe("The shard that runs integrity and intent."),
    tasks: z
      .array(z.object({ check: z.enum(CHECKS), tool: z.string(), project: z.string(), shard: shardIndex }))
      .describe("The tasks of all shards, in the order of a run on one machine."),
    files: ledgerSchema.optional().describe("This shard's part of the census."),
  })
  .describe("Present when these results are one part of a run. They are then no verdict.");

export const resultsSchema = z
  .object({
    schema_version: z.literal(1),
    overall: z.enum(["passed", "failed"]),
    inconclusive,
    reason: z.string(),
    remedy,
    base: z
      .object({
        ref: z.string(),
        commit: z.string().describe("The merge base."),
        config: z.enum(["base", "head"]).describe("Whose .zero-check.toml applied."),
        note: z.string().optional().describe("Present when the change edits that file."),
        approval: z.string().optional().describe("Who approved the change's weakening of the checks, and how."),
      })
      .optional(),
    projects: z.array(z.object({ path: z.string(), ecosystem: z.string(), manifests: z.array(z.string()) })),
    unchecked: z.array(
      z.object({
        path: z.string(),
        reason: z.string(),
        remedy: z.string().optional().describe("How to have it checked."),
      }),
    ),
    checks: z.partialRecord(z.enum(CHECKS), check),
    rules: z
      .record(z.string(), ruleEntry)
      .optional()
      .describe("The findings' rules, explained. zero-check's own are under RULE, and a tool's under TOOL/RULE."),
    shard: shard.optional(),
  })
  .meta({ title: "zero-check results" });

export type Examined = z.infer<typeof examined>;
export type Finding = z.infer<typeof finding>;
export type RuleEntry = z.infer<typeof ruleEntry>;
export type JudgedClaim = z.infer<typeof claim>;
export type TaskResult = z.infer<typeof task>;
export type Skip = z.infer<typeof skip>;
export type Census = z.infer<typeof census>;
export type CheckResult = z.infer<typeof check>;
export type ShardRecord = z.infer<typeof shard>;
export type Results = z.infer<typeof resultsSchema>;
