import { appendFileSync } from "node:fs";
import { info } from "@actions/core";
import { messageOf } from "../core/errors.js";
import { join } from "../core/paths.js";
import type { Results } from "../core/results.js";
import { markdownReport } from "../report/markdown.js";
import { uploadResults } from "./artifact.js";
import type { Inputs } from "./inputs.js";
import { legOf } from "./leg.js";
import { type Platform, sourceLink } from "./platform.js";
import { publish } from "./publish.js";
import { shardLeg, shardOf } from "./shards.js";

// A summary may have 1 MiB and a comment 65,536 characters.
const SUMMARY = { entries: 200, bytes: 900_000 };
const COMMENT = { entries: 30, bytes: 60_000 };

export interface Ended {
  results: Results;
  code: number;
  prefix: string;
  /** Absent when the run broke before it had results. */
  resultsPath?: string;
  /** The command that repeats the run. */
  reproduce?: string;
}

/** The summary, the artifact, the status and the comment. Returns what did not work. */
export async function share(
  { results, prefix, resultsPath, reproduce }: Ended,
  inputs: Inputs,
  platform: Platform,
  commit: string,
): Promise<string[]> {
  const shard = shardOf(inputs);
  const leg = shard ? shardLeg(inputs, shard) : legOf(inputs);
  const locate = (file: string): string => join(prefix, file);
  const render = (most: typeof SUMMARY): string =>
    markdownReport(results, {
      title: leg.title,
      reproduce,
      locate,
      linkTo: ({ path, line }) => sourceLink(platform, commit, { path: path && locate(path), line }),
      commit: platform.headSha,
      runUrl: platform.runUrl,
      most,
    });
  const attempt = async (what: string, work: () => Promise<string[]> | string[]): Promise<string[]> => {
    try {
      return await work();
    } catch (cause) {
      return [`${what}: ${messageOf(cause)}`];
    }
  };

  const { GITHUB_STEP_SUMMARY: summary, ACTIONS_RUNTIME_TOKEN: mayUpload } = process.env;
  const outcomes = await Promise.all([
    attempt("the summary could not be written", () => {
      if (summary) appendFileSync(summary, render(SUMMARY));
      return [];
    }),
    attempt("results.json could not be uploaded", async () => {
      if (!inputs.artifact || !resultsPath) return [];
      if (mayUpload)
        info(`Uploaded results.json as the artifact ${await uploadResults(platform, leg.artifact, resultsPath)}.`);
      else info("results.json was not uploaded: this runner has no artifact service.");
      return [];
    }),
    // Nothing that a shard posts may pass for the run's verdict.
    attempt("nothing could be posted", () => (shard ? [] : publish(results, render(COMMENT), inputs, platform, leg))),
  ]);
  return outcomes.flat();
}
