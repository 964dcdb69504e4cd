import { type Merged, type MergeRequest, mergeShards } from "../engine/shards/merge.js";
import { downloadShards } from "./artifact-download.js";
import type { Inputs } from "./inputs.js";
import type { Platform } from "./platform.js";

/** `checkedOut` is this job's own commit, if it has a checkout. It needs none. */
export function mergeInAction(
  request: Pick<MergeRequest, "folder" | "given" | "outputs" | "paths" | "rulesPage">,
  inputs: Inputs,
  platform: Platform,
  checkedOut: string | undefined,
): Promise<Merged> {
  return mergeShards({
    ...request,
    download: request.paths.length === 0 ? () => downloadShards(platform, inputs) : undefined,
    // The status goes on the event's commit, so shards that agree on some other one must not turn it green.
    commits: [checkedOut, platform.runSha, platform.headSha].flatMap((commit) => commit || []),
  });
}
