import type { State } from "../core/statuses.js";

/** Installing a tool or packages, any other step that gets a project ready, or running a task. */
export type Work = "install" | "prepare" | "task";

/** Told what is under way, so that a front end can show it. */
export interface Progress {
  /** Returns the function to call when the work has ended. */
  begin(kind: Work, label: string): () => void;
  /** A result from the cache took no time. */
  finished(label: string, state: State, milliseconds: number | undefined): void;
}

export const SILENT: Progress = { begin: () => () => undefined, finished: () => undefined };
