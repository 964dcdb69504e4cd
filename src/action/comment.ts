import type { Api } from "./api.js";
import { statusOf, withRetries } from "./deadline.js";
import type { Leg } from "./leg.js";
import type { Platform } from "./platform.js";
import { compare, ownAddress, type Place, placeIn, shareUse } from "./run-order.js";

export interface Comment {
  pullRequest: number;
  leg: Leg;
  body: string;
  /** False when the comment is only to be brought up to date. */
  mayCreate: boolean;
}

interface Posted {
  id: number;
  /** That of the run which wrote it last. */
  place: Place;
}

/** It has no type. Other negative ids are strangers: -1 stands for every deleted account. */
const GITEA_JOB_USER = -2;

/**
 * Keeps one comment on the pull request. A retry looks for it again, so a write that did land is not repeated.
 * Returns why it was left alone, if it is not this run's to write.
 */
export function keepComment(api: Api, platform: Platform, comment: Comment): Promise<string | undefined> {
  const { issues } = api.octokit.rest;
  const { pullRequest, leg, body, mayCreate } = comment;
  const address = ownAddress(platform, leg);
  const place = placeIn(address, platform);
  const target = { owner: api.owner, repo: api.repo, body: `${leg.marker}\n<!-- run ${address ?? ""} -->\n${body}` };
  return withRetries(async () => {
    if (await hasMovedOn(api, pullRequest, platform.headSha)) return "the pull request has a newer commit";
    const [own, ...twins] = await ownComments(api, platform, comment);
    if (own && address && compare(own.place, place) > 0) return "a newer run wrote it";
    await remove(api, twins);
    try {
      if (own) return void (await issues.updateComment({ ...target, comment_id: own.id }));
    } catch (error) {
      // Someone deleted it in the meantime.
      if (statusOf(error) !== 404) throw error;
    }
    if (!mayCreate) return undefined;
    await issues.createComment({ ...target, issue_number: pullRequest });
    // Two runs that end together each find none, and make one.
    await remove(api, (await ownComments(api, platform, comment).catch(() => [])).slice(1));
    return undefined;
  });
}

/** A newer commit's run that passed may have made no comment, so the comments alone cannot show this. */
async function hasMovedOn({ octokit, owner, repo }: Api, pullRequest: number, commit: string): Promise<boolean> {
  try {
    return (await octokit.rest.pulls.get({ owner, repo, pull_number: pullRequest })).data.head.sha !== commit;
  } catch (error) {
    if (statusOf(error) === 403 || statusOf(error) === 404) return false;
    throw error;
  }
}

/** One that is left goes with the next run. */
async function remove({ octokit, owner, repo }: Api, comments: readonly Posted[]): Promise<void> {
  await Promise.allSettled(
    comments.map(({ id }) => octokit.rest.issues.deleteComment({ owner, repo, comment_id: id })),
  );
}

/** The newest run's comes first. Anyone can paste the marker, so the comment must also be the token's own. */
async function ownComments(
  { octokit, owner, repo }: Api,
  platform: Platform,
  { pullRequest, leg }: Comment,
): Promise<Posted[]> {
  const all = await octokit.paginate(octokit.rest.issues.listComments, {
    owner,
    repo,
    issue_number: pullRequest,
    per_page: 100,
  });
  const marked = all.filter((comment) => comment.body?.startsWith(leg.marker));
  if (marked.length === 0) return [];
  // A personal token has a user of its own. GitHub refuses this call to a job's token and to an app's.
  const self = await octokit.rest.users.getAuthenticated().catch((error: unknown) => {
    if ((statusOf(error) ?? 500) >= 500) throw error;
  });
  const here = placeIn(ownAddress(platform, leg), platform);
  return marked
    .filter(({ user }) => (self ? user?.id === self.data.id : user?.type === "Bot" || user?.id === GITEA_JOB_USER))
    .map(({ id, body = "" }) => ({ id, place: placeIn(/^.*\r?\n<!-- run (\S+) -->/.exec(body)?.[1], platform) }))
    .filter(({ place }) => shareUse(place, here))
    .sort((a, b) => compare(b.place, a.place));
}
