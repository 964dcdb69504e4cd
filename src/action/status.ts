import { z } from "zod";
import { CHECKS } from "../core/checks.js";
import type { Results } from "../core/results.js";
import { checksOf, overallState, stateOf } from "../core/state.js";
import type { State } from "../core/statuses.js";
import { clip, oneLine, printable } from "../core/text.js";
import type { Api } from "./api.js";
import { statusOf, withRetries } from "./deadline.js";
import type { Platform } from "./platform.js";
import { compare, ownAddress, type Place, placeIn } from "./run-order.js";

// Never "warning" or "skipped": Gitea lets both merge.
const STATES = { passed: "success", skipped: "success", failed: "failure", inconclusive: "error" } as const;

interface Status {
  context: string;
  state: "success" | "failure" | "error" | "pending";
  description?: string | null;
  target_url?: string | null;
}

const state = z.enum(["success", "failure", "error", "pending"]).optional().catch("error");
/** Gitea calls the state `status`. */
const listing = z.array(
  z.object({
    id: z.int(),
    context: z.string(),
    state,
    status: state,
    description: z.string().nullish(),
    target_url: z.string().nullish(),
  }),
);

/** How often a run looks again for a newer run's status that its own has covered. */
const MOST_REPAIRS = 3;

/** Every status that the commit was given, oldest first. The server shows the last of each context. */
async function history({ octokit, owner, repo }: Api, { headSha: ref }: Platform): Promise<Status[]> {
  const all = await withRetries(() =>
    octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { owner, repo, ref, per_page: 100 }),
  ).catch((error: unknown) => (statusOf(error) === 404 ? [] : Promise.reject(error as Error)));
  return listing
    .parse(all)
    .sort((a, b) => a.id - b.id)
    .map((each) => ({ ...each, state: each.state ?? each.status ?? "error" }));
}

function post({ octokit, owner, repo }: Api, platform: Platform, status: Status): Promise<unknown> {
  const { context, state, description, target_url } = status;
  return withRetries(() =>
    octokit.rest.repos.createCommitStatus({
      owner,
      repo,
      sha: platform.headSha,
      context,
      state,
      description,
      target_url,
    }),
  );
}

/** Of one context's statuses, oldest first, the one that should show. */
function standing(statuses: readonly Status[], platform: Platform): Status | undefined {
  const placeOf = ({ target_url }: Status): Place => placeIn(target_url, platform);
  const isVerdict = ({ state }: Status): number => Number(state !== "pending");
  const ranked = statuses.toSorted((a, b) => compare(placeOf(a), placeOf(b)) || isVerdict(a) - isVerdict(b));
  const ofPullRequest = ranked.findLast((each) => placeOf(each).isPullRequest);
  const ofOther = ranked.findLast((each) => !placeOf(each).isPullRequest);
  // On a push integrity only warns, so that run's pass says less than the pull request's run does.
  if (ofPullRequest && ofPullRequest.state !== "success") return ofPullRequest;
  return statuses.findLast((each) => each === ofPullRequest || each === ofOther);
}

const under = (context: string, all: readonly Status[]): Status[] => all.filter((each) => each.context === context);

/** Posts those that no newer run has outdone. Returns the status that stands in place of the first, if one does. */
async function settle(
  api: Api,
  platform: Platform,
  wanted: readonly Status[],
  known: readonly Status[],
): Promise<Status | undefined> {
  const winner = (own: Status, all: readonly Status[]): Status =>
    (platform.runUrl && standing([...under(own.context, all), own], platform)) || own;
  const due = wanted.filter((own) => winner(own, known) === own);
  for (const own of due) await post(api, platform, own);

  // The API has no conditional write, so a newer run may have posted between the look and the post.
  let latest = known;
  for (let round = 0; round < MOST_REPAIRS && due.length > 0; round += 1) {
    const all = (latest = await history(api, platform).catch(() => []));
    const covered = due
      .map((own) => winner(own, all))
      .filter((best) => !due.includes(best) && best !== under(best.context, all).at(-1));
    if (covered.length === 0) break;
    for (const status of covered) await post(api, platform, status);
  }
  return wanted.slice(0, 1).flatMap((own) => (winner(own, latest) === own ? [] : winner(own, latest)))[0];
}

/** An earlier run's pass must not let the commit merge while this run looks again, nor once it is cancelled. */
export async function withdrawPasses(api: Api, platform: Platform, title: string, signal: AbortSignal): Promise<void> {
  const known = await history(api, platform);
  signal.throwIfAborted();
  const wanted = [title, ...CHECKS.map((name) => `${title} / ${name}`)]
    .filter((context) => under(context, known).at(-1)?.state === "success")
    .map((context): Status => ({
      context,
      state: "pending",
      description: "no verdict yet: if this run was cancelled, run it again",
      target_url: ownAddress(platform),
    }));
  await settle(api, platform, wanted, known);
}

/** Returns the address of the run whose status stands in place of this one's, if there is such a run. */
export async function postStatuses(
  api: Api,
  platform: Platform,
  title: string,
  results: Results,
  perCheck: boolean,
): Promise<string | undefined> {
  const status = (context: string, state: State, description: string): Status => ({
    context,
    state: STATES[state],
    // GitHub refuses more than 140 characters, and any outside the basic plane.
    description: clip(oneLine(printable(description)).replace(/[\u{10000}-\u{10ffff}]/gu, "?"), 140),
    target_url: ownAddress(platform),
  });
  // When skips are what made the run inconclusive, a skipped check must not show green.
  const skipsBlock = results.inconclusive && checksOf(results).every(([, check]) => !check.inconclusive);
  const wanted = [
    status(title, overallState(results), `${overallState(results)}: ${results.reason}`),
    ...(perCheck ? checksOf(results) : []).map(([name, check]) => {
      const state = stateOf(check);
      const shown = state === "skipped" && skipsBlock ? "inconclusive" : state;
      return status(`${title} / ${name}`, shown, `${state}: ${check.reason}`);
    }),
  ];
  // Unseen, a pass could cover a newer failure. A failure can only block.
  const known = await history(api, platform).catch((error: unknown) =>
    results.overall === "passed" ? Promise.reject(error as Error) : [],
  );
  return (await settle(api, platform, wanted, known))?.target_url ?? undefined;
}
