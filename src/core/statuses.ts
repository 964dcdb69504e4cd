/** As results.json spells them. An inconclusive task is failed there, with a flag beside it. */
export const STATUSES = ["passed", "failed", "skipped"] as const;
export type Status = (typeof STATUSES)[number];
export type State = Status | "inconclusive";
