import { anyOf } from "../../core/patterns.js";
import type { MutationRules } from "../mutation.js";

export const goMutation: MutationRules = {
  runsTopLevel: false,
  swaps: {},
  booleans: ["true", "false"],
  negated: (condition) => `!(${condition})`,
  noStatement: "",
  incidentalCalls: anyOf([
    /(^|\.)(s?log|logger)\./i,
    /^(make|panic|time\.Sleep|fmt\.(Print\w*|Errorf)|errors\.\w+)$|\.Grow$/,
  ]),
  unbuilt: /^compile-error/m,
};
