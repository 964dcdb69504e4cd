import { error, info, notice, setOutput } from "@actions/core";
import { rerunCommand } from "../config/rerun.js";
import type { PartialSettings } from "../config/settings.js";
import { type RawSettings, settingsFrom } from "../config/sources.js";
import { messageOf, USAGE_EXIT_CODE, UsageError } from "../core/errors.js";
import { join } from "../core/paths.js";
import { checksOf, stateOf } from "../core/state.js";
import { lines, oneLine } from "../core/text.js";
import { refused } from "../core/verdict.js";
import type { Circumstances } from "../engine/baseline.js";
import { runChecks } from "../engine/run.js";
import { describeCrash } from "../report/crash.js";
import { logProgress } from "../report/log-progress.js";
import { checksToRerun } from "../report/selection.js";
import { plain, terminalReport } from "../report/terminal.js";
import { annotate } from "./annotate.js";
import { approvalOf } from "./approval.js";
import { eventBaseOf, hasLanded, isFirstPush } from "./base.js";
import { fetchBase } from "./history.js";
import { type Inputs, readInputs, readSettingInputs } from "./inputs.js";
import { legOf } from "./leg.js";
import { checkedOut, type Platform, readPlatform } from "./platform.js";
import { announce } from "./publish.js";
import { refusalOn, refuse, type RefusedRun } from "./refusal.js";
import { ResultCache } from "./result-cache.js";
import { rulesPage } from "./rules-page.js";
import { pathsToMerge, shardOf } from "./shards.js";
import { type Ended, share } from "./share.js";
import { restoreTools } from "./tool-cache.js";

/** Returns the exit code, which is the gate. Nothing that follows the checks can change it. */
export async function runAction(): Promise<number> {
  const { inputs, mistake } = readInputs();
  const platform = readPlatform();
  const commits = await checkedOut(inputs.path);
  const isMerge = pathsToMerge(inputs) !== undefined;
  // A merge needs no checkout. It holds the shards' commit against the event's.
  const refusal = refusalOn(platform, isMerge ? [platform.headSha] : commits);
  if (!shardOf(inputs)) await announce(inputs, platform, legOf(inputs));
  const saveTools = inputs["tool-cache"] && !refusal && !mistake && !isMerge ? await restoreTools() : undefined;
  const cache = new ResultCache(platform, legOf(inputs), commits[0]);
  const ended = await check(inputs, platform, commits, cache, refusal, mistake).catch(broken);
  setOutputs(ended);

  // A client library that throws from one of its streams must not turn a pass into a crash.
  process.on("uncaughtException", (cause) => info(plain(`Ignored after the verdict: ${messageOf(cause)}`)));
  await cache.save();
  const [problems] = await Promise.all([share(ended, inputs, platform, commits[0] ?? platform.headSha), saveTools?.()]);
  if (problems.length > 0) notice(plain(`${problems.join("; ")}. The verdict stands.`), { title: "zero-check" });
  return ended.code;
}

/** Fetches the bases and looks for an approval. `base` is the input, by a name that the checkout has. */
async function prepare(
  { path: folder, token, "judge-key": judgeKey }: Inputs,
  platform: Platform,
  commits: readonly string[],
  input: RawSettings["base"],
): Promise<Circumstances & { base?: string }> {
  const log = (line: string): void => info(plain(oneLine(line)));
  const fetched = async (ref: RawSettings["base"]): Promise<string | undefined> =>
    typeof ref === "string" ? fetchBase({ folder, serverUrl: platform.serverUrl, token }, ref, log) : undefined;
  return {
    // Needed even with the input, which the change may have edited.
    eventBase: await fetched(eventBaseOf(platform, commits)),
    base: await fetched(input),
    approval: await approvalOf(platform, commits, token, log),
    landed: hasLanded(platform),
    statement: async () => (await import("./statement.js")).statementOn(platform, token),
    judgeKey,
  };
}

async function check(
  inputs: Inputs,
  platform: Platform,
  commits: readonly string[],
  cache: ResultCache,
  refusal: RefusedRun | undefined,
  mistake: Error | undefined,
): Promise<Ended> {
  const written = readSettingInputs();
  const paths = pathsToMerge(inputs);
  const { base, ...circumstances } =
    refusal || mistake || paths ? {} : await prepare(inputs, platform, commits, written.base);
  const raw = { ...written, base: base ?? written.base };
  const given = (): PartialSettings => {
    if (mistake) throw mistake;
    return settingsFrom(raw, (name) => `The input ${name}`);
  };
  const request = { folder: inputs.path, given, outputs: raw, rulesPage: rulesPage(platform) };
  const merged =
    paths && !refusal
      ? await (await import("./merge.js")).mergeInAction({ ...request, paths }, inputs, platform, commits[0])
      : undefined;
  const { results, settings, prefix } = refusal
    ? await refuse(refusal, inputs.path, given())
    : (merged ??
      (await runChecks({
        ...circumstances,
        ...request,
        raw,
        progress: logProgress(info),
        top: process.env.GITHUB_WORKSPACE,
        cacheFile: () => cache.open(),
        isGate: true,
      })));
  // A shard leaves its findings to the merge, or each would be on the diff twice.
  annotate(results.shard ? { ...results, checks: {} } : results, prefix);
  // A commit means the same in another clone and on another day. A branch does not.
  const against = results.base?.commit ?? base ?? circumstances.eventBase;
  // The judge's address or command may come from a secret, which the runner masks in the log but not in a comment.
  const pinned = {
    ...(merged?.raw ?? raw),
    judge: undefined,
    base: against && !isFirstPush(against) ? against : undefined,
  };
  const rerun = rerunCommand(prefix, pinned, checksToRerun(results));
  info(
    `\n${terminalReport(results, { colour: false, resultsPath: settings.output, rerun, locate: (file) => join(prefix, file) })}`,
  );
  const code = results.overall === "passed" ? 0 : 1;
  return { results, prefix, code, resultsPath: settings.output, reproduce: rerunCommand(prefix, pinned) };
}

/** A run that broke still turns the status and the comment red, or an earlier green would stand. */
function broken(cause: unknown): Ended {
  const description = describeCrash(cause);
  error(`zero-check inconclusive: ${description}`, { title: "zero-check inconclusive" });
  const isUsage = cause instanceof UsageError;
  const remedy = isUsage ? "Correct the workflow's inputs or .zero-check.toml." : "See the job's log.";
  return {
    results: refused({ reason: isUsage ? oneLine(description) : (lines(description)[0] ?? ""), remedy }),
    prefix: ".",
    code: isUsage ? USAGE_EXIT_CODE : 1,
  };
}

function setOutputs({ results, resultsPath }: Ended): void {
  setOutput("overall", results.overall);
  setOutput("inconclusive", results.inconclusive);
  setOutput("results-path", resultsPath ?? "");
  setOutput("checks", Object.fromEntries(checksOf(results).map(([name, each]) => [name, stateOf(each)])));
}
