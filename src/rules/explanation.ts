// What is said of each of zero-check's own rules.
import type { CheckName } from "../core/checks.js";

/** Whole sentences. What is between backticks is code, and there is no other markup. */
export interface Explanation {
  /** A few lines that earn the finding. With `-` and `+` before them, a change that does. */
  example: string;
  meaning: string;
  fix: string;
  ifWrong: string;
  /** Other rules that it explains. */
  also?: readonly string[];
}

export interface RuleGroup {
  title: string;
  intro: string;
  /** The checks that report them. In any other, the same name is some tool's. */
  checks: readonly CheckName[];
  /** A finding has its language before the name. */
  hasPrefix?: boolean;
  rules: Readonly<Record<string, Explanation>>;
}

// Agents read these too, and one that is shown the flag tries it.
export const APPROVE = "a person approves the change with the pull-request label `zero-check-approved`.";
export const ONLY_WARNS = "It only warns, so tell the reviewer why the change is right.";
export const NO_ACTION = "It only warns, so you can leave it.";
export const ONCE_MERGED = "That applies once it is merged or approved.";
