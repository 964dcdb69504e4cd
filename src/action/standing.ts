// Which status should show, when several runs post on one commit. The commit's statuses are the only record of them.
import { clip } from "../core/text.js";
import type { Platform } from "./platform.js";
import { compare, placeIn, replaces, shareRun } from "./run-order.js";

export interface Status {
  context: string;
  state: "success" | "failure" | "error" | "pending";
  description?: string | null;
  target_url?: string | null;
}

const WEIGHT = { success: 0, pending: 1, failure: 2, error: 2 } as const;
const HELD = "#passed";
const WAITS = "waits for another run; this one ";

/** GitHub refuses a longer description. */
export const MOST_CHARACTERS = 140;

/** A pass that must not show yet, even for an instant. It is on record for the run that ends the wait. */
export const held = (pass: Status): Status => ({
  ...pass,
  state: "pending",
  description: clip(`${WAITS}${pass.description ?? ""}`, MOST_CHARACTERS),
  target_url: `${pass.target_url}${HELD}`,
});

const meant = (status: Status): Status =>
  status.target_url?.endsWith(HELD)
    ? {
        ...status,
        state: "success",
        description: status.description?.replace(WAITS, ""),
        target_url: status.target_url.slice(0, -HELD.length),
      }
    : status;

export const under = (context: string, all: readonly Status[]): Status[] =>
  all.filter((each) => each.context === context);

/**
 * The context's statuses that no newer run has replaced. `all` is oldest first. A run does not know its checks as it
 * starts, so its `pending` under `title` stands for them all, and those under a check are copies.
 */
export function current(context: string, title: string, all: readonly Status[], platform: Platform): Status[] {
  const isVerdict = ({ state }: Status): number => Number(state !== "pending");
  const newestFirst = under(context, all)
    .map(meant)
    .filter((status) => context === title || isVerdict(status))
    .map((status) => ({ status, place: placeIn(status.target_url, platform) }))
    .sort((a, b) => compare(a.place, b.place) || isVerdict(a.status) - isVerdict(b.status))
    .reverse()
    // Only a run's last word counts. An address with no query reads as a pull request's, though its run was a push's.
    .filter(({ place }, at, sorted) => sorted.findIndex((each) => shareRun(each.place, place)) === at);
  const kept: typeof newestFirst = [];
  for (const each of newestFirst) if (!kept.some(({ place }) => replaces(place, each.place))) kept.push(each);
  return kept.map(({ status }) => status);
}

/** The worst of the current statuses, any of which may show. */
export function standing(context: string, title: string, all: readonly Status[], platform: Platform): Status[] {
  const waiting =
    context === title ? [] : current(title, title, all, platform).filter(({ state }) => state === "pending");
  const candidates = [...current(context, title, all, platform), ...waiting.map((each) => ({ ...each, context }))];
  const worst = Math.max(...candidates.map(({ state }) => WEIGHT[state]));
  return candidates.filter(({ state }) => WEIGHT[state] === worst);
}
