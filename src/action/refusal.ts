import path from "node:path";
import type { PartialSettings } from "../config/settings.js";
import { DEFAULT_OUTPUT } from "../config/shared-settings.js";
import type { Results } from "../core/results.js";
import { refused } from "../core/verdict.js";
import { clearOutputs, type Outputs, prepareOutputs, writeOutputs } from "../engine/outputs.js";
import { removeQuietly } from "../system/cleanup.js";
import { isLink } from "../system/links.js";
import { OWN_FOLDER } from "../system/tree.js";
import type { Platform } from "./platform.js";

export interface RefusedRun {
  reason: string;
  remedy: string;
}

/** Why no tool may run on this event, if so. */
export function refusalOn(platform: Platform, commits: readonly string[]): RefusedRun | undefined {
  const { eventName, isFork, pullRequest, headSha } = platform;
  const remedy =
    "Run zero-check on `pull_request`, where a fork gets neither the repository's secrets nor a token that can write.";
  const isTarget = eventName === "pull_request_target";
  if ((isTarget && (isFork || pullRequest === undefined)) || (eventName === "workflow_run" && isFork)) {
    return {
      reason: `refused to run a fork's code under ${eventName}, which would hand it this repository's secrets`,
      remedy,
    };
  }
  // There, checkout takes the base branch unless told otherwise, and a green would say nothing about the change.
  if (isTarget && !commits.includes(headSha)) {
    return { reason: "under pull_request_target the checkout is not the pull request's code", remedy };
  }
  return undefined;
}

/** Reports a refusal without reading the checkout: a fork's .zero-check.toml must not choose which files are written. */
export async function refuse(
  refusal: RefusedRun,
  folder: string,
  { output = path.resolve(folder, DEFAULT_OUTPUT), sarif, junit }: PartialSettings,
): Promise<{ results: Results; settings: Outputs; prefix: string }> {
  const [results, settings] = [refused(refusal), { output, sarif, junit }];
  // The fork may have committed this folder as a link that leads out of the checkout.
  if (isLink(path.resolve(folder, OWN_FOLDER))) removeQuietly(path.resolve(folder, OWN_FOLDER));
  clearOutputs(settings, folder);
  prepareOutputs(settings);
  await writeOutputs(results, settings, ".");
  return { results, settings, prefix: "." };
}
