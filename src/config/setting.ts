// What is declared of a setting. Its flag, input, key, schema and row in the docs all follow from this.
import { z } from "zod";
import { CHECKS } from "../core/checks.js";

export interface Setting {
  schema: z.ZodType;
  /** Markdown. */
  meaning: string;
  /** The default, as the docs word it. */
  shown: string;
  /** Absent where it may stay unset. */
  initial?: unknown;
  /** What its flag's value is called, where its type does not say. */
  placeholder?: string;
  variable?: string;
  traits?: readonly SettingTrait[];
  /** Whether a workflow that changes the input from `before` to another value asks less of the gate. */
  asksLess: (before: Input, after: Input, others: Partial<Record<string, string>>) => boolean;
}

export type SettingTrait =
  /** No task's own result depends on it. Any other is part of every key of the cache. */
  | "isOfRun"
  /** It may differ from one shard to the next. */
  | "isLocal"
  /** It changes no verdict, so a command that repeats a run leaves it out. */
  | "isIncidental"
  | "isPath";

type Input = string | undefined;

export const itemsOf = (input: Input = ""): string[] => input.split(/[\s,]+/).filter(Boolean);

export const never = (): boolean => false;
export const whenSet = (_before: Input, after: Input): boolean => Boolean(after);
/** An input that is left out lets the file decide, so that asks less too. */
export const unlessTrue = (_before: Input, after: Input): boolean => after !== "true";
export const whenShorter = (before: Input, after: Input): boolean =>
  itemsOf(before).some((each) => !itemsOf(after).includes(each));
export const whenLonger = (before: Input, after: Input): boolean => whenShorter(after, before);

export const checkName = z.enum(CHECKS);
export const text = z.string().min(1);
// A timer cannot be set further ahead than about 24 days.
export const seconds = z.number().positive().max(2_000_000);
