import { getInput } from "@actions/core";
import { z } from "zod";
import { checked } from "../config/explain.js";
import { SHARED } from "../config/settings.js";
import type { RawSettings } from "../config/sources.js";

const flag = z
  .preprocess((value) => String(value).toLowerCase(), z.enum(["true", "false"]))
  .transform((value) => value === "true");

/** The action's own inputs. Their defaults are here because a runner applies action.yml's, and a direct run has none. */
const ownInputs = z.object({
  path: z.string().default("."),
  token: z.string().optional(),
  "judge-key": z.string().optional(),
  name: z.string().optional(),
  merge: z.string().optional(),
  matrix: z.string().optional(),
  artifact: flag.default(true),
  "artifact-name": z.string().optional(),
  comment: z.enum(["auto", "always", "never"]).default("auto"),
  status: z.enum(["run", "checks", "never"]).default("run"),
  "tool-cache": flag.default(true),
});

export type Inputs = z.infer<typeof ownInputs>;
export const OWN_INPUTS = Object.keys(ownInputs.shape);

/** People write true and false for these two as well. */
const SYNONYMS: Partial<Record<string, Record<string, string>>> = {
  comment: { true: "auto", false: "never" },
  status: { true: "run", false: "never" },
};

const input = (name: string): string | undefined => getInput(name) || undefined;

/** An input that cannot be read is the `mistake`, and switches its feature off. The others still report the run. */
export function readInputs(): { inputs: Inputs; mistake?: Error } {
  const given = Object.fromEntries(
    OWN_INPUTS.map((name) => [name, SYNONYMS[name]?.[getInput(name).toLowerCase()] ?? input(name)]),
  );
  try {
    return { inputs: checked(ownInputs, given, (name) => `The input ${name}`) };
  } catch (mistake) {
    const wrong = ownInputs.safeParse(given).error?.issues.map((issue) => String(issue.path[0])) ?? [];
    const off = Object.fromEntries(wrong.map((name) => [name, SYNONYMS[name]?.false ?? "false"]));
    return { inputs: ownInputs.parse({ ...given, ...off }), mistake: mistake as Error };
  }
}

export function readSettingInputs(): RawSettings {
  return Object.fromEntries(SHARED.map(({ name }) => [name, input(name)]));
}
