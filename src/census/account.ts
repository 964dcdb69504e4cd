// One task's part of the census.
import { type Explanation, type FileGroup, groupsOf, leftOut } from "../core/census.js";
import { type CheckName, hasTrait } from "../core/checks.js";
import { BadReport } from "../formats/report.js";
import type { Ended, Job, Tool, ToolOutput } from "../packs/tool.js";
import type { Context } from "../runtime/context.js";
import { languageOf, populationOf } from "./population.js";

const SKIPPED = leftOut("its tests are skipped");

export async function accountOf(
  { tool, name, check }: { tool: Tool; name: string; check: CheckName },
  ended: Ended<Job, ToolOutput>,
  ctx: Context,
): Promise<FileGroup[]> {
  const { job, outcome } = ended;
  const isFor = await ctx.once(`population ${check}`, () => Promise.resolve(populationOf(check, ctx.repo)));
  if (!isFor) return [];
  const tests = hasTrait(check, "readsTests") ? (outcome.tests ?? []) : [];
  const filesWith = (isSkipped: boolean): Set<string> =>
    new Set(tests.flatMap(({ file, status }) => (file && (status === "skipped") === isSkipped ? file : [])));
  const [examined, skipping] = [filesWith(false), filesWith(true)];

  let account: Awaited<ReturnType<Tool["account"]>> = {};
  try {
    if (outcome.state !== "inconclusive" && (ended.seen || outcome.state !== "failed"))
      account = await tool.account(ended, ctx);
  } catch (error) {
    // Without the tool's word, its files count as not examined.
    if (!(error instanceof BadReport)) throw error;
  }
  for (const file of new Set(account.examined))
    if ((hasTrait(check, "readsTests") && !job.custom) || account.addsFiles || isFor(file)) examined.add(file);

  const { project } = job;
  const isOwn = (file: string): boolean =>
    !project || hasTrait(check, "readsManifests") || languageOf(file)?.ecosystem.name === project.ecosystem;
  const why = (file: string): Explanation | undefined =>
    examined.has(file) || skipping.has(file) || !isOwn(file) || !(account.addsFiles || isFor(file))
      ? undefined
      : account.why?.(file);
  const scope = account.why ? (account.scope ?? (project ? ctx.repo.own(project) : ctx.repo.files)) : [];
  return [
    { fate: "examined", reason: name, paths: [...examined] },
    ...groupsOf(skipping, (file) => (examined.has(file) ? undefined : SKIPPED)),
    ...groupsOf(scope, why),
  ];
}
