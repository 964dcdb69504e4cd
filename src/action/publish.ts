import { info } from "@actions/core";
import { messageOf } from "../core/errors.js";
import type { Results } from "../core/results.js";
import { clip, listed, oneLine } from "../core/text.js";
import { plain } from "../report/terminal.js";
import { type Api, connect, hasApi } from "./api.js";
import { keepComment } from "./comment.js";
import { statusOf, withDeadline } from "./deadline.js";
import type { Inputs } from "./inputs.js";
import type { Leg } from "./leg.js";
import type { Platform } from "./platform.js";
import { type Posted, postPending, postStatuses } from "./status.js";

const SECONDS = 20;
const SECONDS_AT_START = 5;

interface Post {
  what: string;
  permission: string;
  send(api: Api): Promise<void>;
}

/** Called as the run starts. An error is only logged: if it lasts, the verdict's status gives the one notice. */
export async function announce({ status, token }: Inputs, platform: Platform, leg: Leg): Promise<void> {
  if (status === "never" || !token || !platform.headSha || !hasApi(platform)) return;
  const signal = AbortSignal.timeout(SECONDS_AT_START * 1000);
  const work = connect(platform, token).then((api) => postPending(api, platform, leg, status === "checks", signal));
  await withDeadline(SECONDS_AT_START, work).catch((error: unknown) =>
    info(plain(`The commit status could not be set to pending, so an earlier pass may still show: ${saidBy(error)}`)),
  );
}

/** Posts the status and the comment. Returns what could not be posted and why, for the one notice. */
export async function publish(
  results: Results,
  body: string,
  inputs: Inputs,
  platform: Platform,
  leg: Leg,
): Promise<string[]> {
  const { pullRequest, headSha } = platform;
  const posts: Post[] = [];
  let posted: Promise<Posted> | undefined;
  if (inputs.status !== "never" && headSha) {
    const send = async (api: Api): Promise<void> => {
      posted = postStatuses(api, platform, leg, results, inputs.status === "checks");
      const other = (await posted).leftTo;
      const advice = "To change it, run that again or push a new commit";
      if (other) info(plain(oneLine(`The commit status is left to another run or job. ${advice}: ${other}`)));
    };
    posts.push({ what: "the commit status", permission: "statuses: write", send });
  }
  if (inputs.comment !== "never" && pullRequest !== undefined) {
    const send = async (api: Api): Promise<void> => {
      const isWanted = inputs.comment === "always" || results.overall !== "passed";
      // A newer run that passed has made no comment, and shows only in its status.
      const mayCreate = isWanted && !(await posted?.catch(() => undefined))?.isReplaced;
      const why = await keepComment(api, platform, { pullRequest, leg, body, mayCreate });
      if (why) info(`The comment is left as it is: ${why}.`);
    };
    posts.push({ what: "the comment", permission: "pull-requests: write", send });
  }
  if (posts.length === 0 || !hasApi(platform)) return [];
  if (!inputs.token)
    return [`${listed(posts.map((post) => post.what))} could not be posted: the \`token\` input is empty`];

  const api = await connect(platform, inputs.token);
  const failures = posts.map((post) =>
    withDeadline(SECONDS, post.send(api)).then(
      () => [],
      (error: unknown) => [`${post.what} could not be posted: ${causeOf(error, post.permission, platform)}`],
    ),
  );
  return (await Promise.all(failures)).flat();
}

const saidBy = (error: unknown): string => clip(oneLine(messageOf(error)), 200);

function causeOf(error: unknown, permission: string, platform: Platform): string {
  const status = statusOf(error);
  const said = saidBy(error);
  // Where the status is required, an earlier run's goes on deciding the merge.
  const again = ", so an earlier run's may show until this job is run again";
  if (status === 429 || /rate limit/i.test(said)) return `the API's rate limit is reached${again}`;
  if (status === 401) return "the API does not accept the token";
  if ((status === 403 || status === 404) && !/locked|archived/i.test(said)) {
    return platform.isFork
      ? `a fork's token is read-only, so it lacks \`${permission}\``
      : `the token lacks the permission \`${permission}\``;
  }
  return status !== undefined && status < 500
    ? `the API refused it (${status}: ${said})`
    : `the API is not available (${said})${again}`;
}
