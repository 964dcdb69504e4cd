import { z } from "zod";
import { CHECKS } from "../core/checks.js";
import type { Results } from "../core/results.js";
import { checksOf, overallState, stateOf } from "../core/state.js";
import type { State } from "../core/statuses.js";
import { clip, oneLine, printable } from "../core/text.js";
import type { Api } from "./api.js";
import { withRetries } from "./deadline.js";
import type { Leg } from "./leg.js";
import type { Platform } from "./platform.js";
import { ownAddress } from "./run-order.js";
import { current, held, MOST_CHARACTERS, standing, type Status, under } from "./standing.js";

// Never "warning" or "skipped": Gitea lets both merge.
const STATES = { passed: "success", skipped: "success", failed: "failure", inconclusive: "error" } as const;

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

/** How often a run puts back a status that should show and does not. */
const MOST_REPAIRS = 3;

/** Every status that the commit was given, oldest first. The server shows the last of each context. */
async function history({ octokit, owner, repo }: Api, { headSha: ref }: Platform): Promise<Status[]> {
  const all = await withRetries(() =>
    octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, { owner, repo, ref, per_page: 100 }),
  );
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

/** Puts on record those that change what is current, and then has each of `contexts` show what stands. */
async function settle(
  api: Api,
  platform: Platform,
  { title, wanted, contexts }: { title: string; wanted: readonly Status[]; contexts: readonly string[] },
  known: readonly Status[],
): Promise<Status[]> {
  // Without an address this run has no place among the others.
  const others = platform.runUrl ? known : [];
  const best = (context: string, all: readonly Status[]): Status[] =>
    standing(context, title, [...all, ...wanted], platform);
  const due = wanted.filter((own) => {
    const after = current(own.context, title, [...others, own], platform);
    // An attempt that is itself replaced may still be all that withdraws an earlier attempt's failure.
    return after.includes(own) || after.length < current(own.context, title, others, platform).length;
  });
  for (const own of due)
    await post(api, platform, own.state === "success" && !best(own.context, others).includes(own) ? held(own) : own);
  if (!platform.runUrl) return [];

  // The API has no conditional write, so another run may have posted between the look and the post.
  let latest = [...known];
  for (let round = 0; round < MOST_REPAIRS; round += 1) {
    if (round > 0 || due.length > 0) latest = await history(api, platform);
    const covered = contexts.flatMap((context) => {
      const [shown, right] = [under(context, latest).at(-1), best(context, latest)];
      const isRight = right.some((each) => each.state === shown?.state && each.target_url === shown.target_url);
      return shown && !isRight ? right.slice(0, 1) : [];
    });
    if (covered.length === 0) break;
    for (const status of covered) await post(api, platform, status);
  }
  return latest;
}

const withChecks = (title: string): string[] => [title, ...CHECKS.map((name) => `${title} / ${name}`)];

/** Another run's pass must not let the commit merge while this run looks, nor once it is cancelled. */
export async function postPending(
  api: Api,
  platform: Platform,
  leg: Leg,
  perCheck: boolean,
  signal: AbortSignal,
): Promise<void> {
  const { title } = leg;
  const known = await history(api, platform);
  signal.throwIfAborted();
  // A run that gates a merge must also hold back a pass that is yet to come, from a push or from another workflow.
  const gatesMerge = platform.pullRequest !== undefined || platform.eventName === "merge_group";
  if (!gatesMerge && under(title, known).at(-1)?.state !== "success") return;
  const pending: Status = {
    context: title,
    state: "pending",
    description: "no verdict yet: if this run was cancelled, run it again",
    target_url: ownAddress(platform, leg),
  };
  await settle(api, platform, { title, wanted: [pending], contexts: perCheck ? withChecks(title) : [title] }, known);
}

export interface Posted {
  /** The address of the run whose status shows in place of this one's. */
  leftTo?: string;
  /** A newer run has replaced this one. */
  isReplaced: boolean;
}

export async function postStatuses(
  api: Api,
  platform: Platform,
  leg: Leg,
  results: Results,
  perCheck: boolean,
): Promise<Posted> {
  const { title } = leg;
  const status = (context: string, state: State, description: string): Status => ({
    context,
    state: STATES[state],
    // GitHub refuses characters outside the basic plane.
    description: clip(oneLine(printable(description)).replace(/[\u{10000}-\u{10ffff}]/gu, "?"), MOST_CHARACTERS),
    target_url: ownAddress(platform, leg),
  });
  // When skips are what made the run inconclusive, a skipped check must not show green.
  const skipsBlock = results.inconclusive && checksOf(results).every(([, check]) => !check.inconclusive);
  const own = status(title, overallState(results), `${overallState(results)}: ${results.reason}`);
  const wanted = [
    own,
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
  // A check that this run lacks gets its earlier verdict back, unless the run broke before it had any.
  const contexts = perCheck && checksOf(results).length > 0 ? withChecks(title) : [title];
  const all = [...under(title, await settle(api, platform, { title, wanted, contexts }, known)), own];
  const shown = standing(title, title, all, platform);
  return {
    leftTo: shown.includes(own) ? undefined : (shown[0]?.target_url ?? undefined),
    isReplaced: !current(title, title, all, platform).includes(own),
  };
}
