// Which of two runs is the newer. Runs end in any order, so each leaves its place in what it posts.
import { digest } from "../core/fingerprint.js";
import type { Leg } from "./leg.js";
import type { Platform } from "./platform.js";

export interface Place {
  /** The number in the run's address, which the server counts up. */
  run: number;
  attempt: number;
  isPullRequest: boolean;
  /** Its number, where the address gives one. */
  pullRequest?: string;
  /** A digest of the workflow, the job, the path and the matrix leg. */
  use?: string;
}

export const compare = (a: Place, b: Place): number => a.run - b.run || a.attempt - b.attempt;

/** Two uses of the action check different things, so neither is the newer. An unknown use may be any. */
export const shareUse = (a: Place, b: Place): boolean => !a.use || !b.use || a.use === b.use;

export const shareRun = (a: Place, b: Place): boolean => a.run === b.run && shareUse(a, b);

/** Whether the newer run answers the question that the older one did. */
export function replaces(newer: Place, older: Place): boolean {
  if (!shareUse(newer, older)) return false;
  if (!older.isPullRequest) return true;
  // On a push integrity only warns, and another pull request of the commit has another base and its own approval.
  return newer.isPullRequest && (!older.pullRequest || older.pullRequest === newer.pullRequest);
}

/** The address of this run's page, with what else `placeIn` needs. The page ignores the query. */
export function ownAddress(
  { runUrl, runAttempt, pullRequest, eventName, workflow }: Platform,
  leg: Leg,
): string | undefined {
  const query = new URLSearchParams({
    ...(pullRequest === undefined ? { event: eventName } : { pr: String(pullRequest) }),
    ...(runAttempt > 1 && { attempt: String(runAttempt) }),
    of: digest(workflow, leg.id).slice(0, 8),
  }).toString();
  return runUrl && `${runUrl}?${query}`;
}

/** An address that is not that of a run in this repository comes before every run. */
export function placeIn(address: string | null | undefined, { repository }: Platform): Place {
  const url = URL.canParse(address ?? "") ? new URL(address ?? "") : undefined;
  const [, before, run] = /^(.*)\/actions\/runs\/(\d+)$/.exec(url?.pathname ?? "") ?? [];
  if (!url || !before?.endsWith(`/${repository}`)) return { run: 0, attempt: 0, isPullRequest: false };
  const attempt = Number(url.searchParams.get("attempt")) || 1;
  const use = url.searchParams.get("of") ?? undefined;
  const pullRequest = url.searchParams.get("pr") ?? undefined;
  return { run: Number(run), attempt, isPullRequest: !url.searchParams.has("event"), pullRequest, use };
}
