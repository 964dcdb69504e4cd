import { anyOf } from "../../core/patterns.js";
import type { MutationRules } from "../mutation.js";

export const nodeMutation: MutationRules = {
  runsTopLevel: true,
  swaps: { "===": "!==", "!==": "===", "??": "&&", "**": "*" },
  booleans: ["true", "false"],
  negated: (condition) => `!(${condition})`,
  missingValue: "undefined",
  noStatement: ";",
  incidentalCalls: anyOf([/(^|\.)_?(console|log|logger)\??\./i, /^(debug|require|sleep|delay|\w*Error)$/]),
  incidentalConditions: /require\.main|import\.meta\.(main|url)|NODE_ENV/,
  unbuilt: /error.{0,20}\bTS\d+|Transform failed|SyntaxError: (Unexpected|Invalid)(?!.{0,200}JSON)/,
};
