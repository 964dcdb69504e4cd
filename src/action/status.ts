import type { Results } from "../core/results.js";
import { checksOf, overallState, stateOf } from "../core/state.js";
import type { State } from "../core/statuses.js";
import { clip, oneLine, printable } from "../core/text.js";
import type { Api } from "./api.js";
import { withRetries } from "./deadline.js";
import type { Platform } from "./platform.js";

// Never "warning" or "skipped": Gitea lets both merge.
const STATES = { passed: "success", skipped: "success", failed: "failure", inconclusive: "error" } as const;

export async function postStatuses(
  api: Api,
  platform: Platform,
  title: string,
  results: Results,
  perCheck: boolean,
): Promise<void> {
  const post = (context: string, state: State, description: string): Promise<unknown> =>
    withRetries(() =>
      api.octokit.rest.repos.createCommitStatus({
        owner: api.owner,
        repo: api.repo,
        sha: platform.headSha,
        context,
        state: STATES[state],
        // GitHub refuses more than 140 characters, and any outside the basic plane.
        description: clip(oneLine(printable(description)).replace(/[\u{10000}-\u{10ffff}]/gu, "?"), 140),
        target_url: platform.runUrl,
      }),
    );

  await post(title, overallState(results), `${overallState(results)}: ${results.reason}`);
  // When skips are what made the run inconclusive, a skipped check must not show green.
  const skipsBlock = results.inconclusive && checksOf(results).every(([, check]) => !check.inconclusive);
  for (const [name, check] of perCheck ? checksOf(results) : []) {
    const state = stateOf(check);
    await post(
      `${title} / ${name}`,
      state === "skipped" && skipsBlock ? "inconclusive" : state,
      `${state}: ${check.reason}`,
    );
  }
}
