import { anyOf } from "../../core/patterns.js";
import type { MutationRules } from "../mutation.js";

export const javaMutation: MutationRules = {
  runsTopLevel: false,
  swaps: {},
  booleans: ["true", "false"],
  negated: (condition) => `!(${condition})`,
  noStatement: ";",
  incidentalCalls: anyOf([
    /(^|\.)(log|logger)\./i,
    /^System\.(out|err)\.|^(println|Thread\.sleep|delay)$|\.printStackTrace$/,
  ]),
  incidentalConditions: /\.is(Trace|Debug|Info)Enabled\b/,
  unbuilt: /^compile-error/m,
};
