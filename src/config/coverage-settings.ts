import { z } from "zod";
import { never, seconds, type Setting, unlessTrue } from "./setting.js";

export const COVERAGE_SETTINGS = {
  "min-coverage": {
    schema: z.number().refine((share) => share >= 0 && share <= 100, "give a percentage from 0 to 100"),
    meaning: "The percentage of [changed lines](coverage.md) that tests must run.",
    shown: "none",
    placeholder: "percent",
    traits: ["isOfRun"],
    // A new one may be lower than the file's.
    asksLess: (before, after) => !(Number(after) >= Number(before ?? 100)),
  },
  mutation: {
    schema: z.boolean(),
    meaning: "[Plant faults](coverage.md#mutation) in the changed lines, and warn of those that no test notices.",
    shown: "false",
    initial: false,
    traits: ["isOfRun"],
    asksLess: unlessTrue,
  },
  "mutation-blocks": {
    schema: z.boolean(),
    meaning: "Turns `mutation` on. A fault that no test notices blocks, and one that was not tried is inconclusive.",
    shown: "false",
    initial: false,
    traits: ["isOfRun"],
    asksLess: unlessTrue,
  },
  "mutation-seconds": {
    schema: seconds,
    meaning: "Seconds for all the planted faults of a run, or of one shard.",
    shown: "180",
    initial: 180,
    traits: ["isOfRun"],
    asksLess: never,
  },
} satisfies Record<string, Setting>;

export const plantsFaults = (settings: { mutation: boolean; "mutation-blocks": boolean }): boolean =>
  settings.mutation || settings["mutation-blocks"];
