import { anyOf } from "../../core/patterns.js";
import type { MutationRules } from "../mutation.js";

export const pythonMutation: MutationRules = {
  runsTopLevel: true,
  swaps: { and: "or", or: "and", is: "is not", "is not": "is", in: "not in", "not in": "in", "//": "*", "**": "*" },
  booleans: ["True", "False"],
  negated: (condition) => `not (${condition})`,
  missingValue: "None",
  noStatement: "pass",
  incidentalCalls: anyOf([
    /^(print|pprint|TypeVar|(\w+\.)?(warn|sleep|lru_cache|getLogger|echo))$/,
    /(^|\.)_?(log|logger|logging)\./i,
  ]),
  incidentalConditions: /__name__|TYPE_CHECKING|version_info|isEnabledFor/,
  unbuilt: /\b(Syntax|Indentation)Error\b/,
};
