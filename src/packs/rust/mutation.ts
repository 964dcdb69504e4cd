import { anyOf } from "../../core/patterns.js";
import type { MutationRules } from "../mutation.js";

export const rustMutation: MutationRules = {
  runsTopLevel: false,
  swaps: {},
  booleans: ["true", "false"],
  negated: (condition) => `!(${condition})`,
  noStatement: "",
  incidentalCalls: anyOf([
    /^((log|tracing)::)?(trace|debug|info|warn|error|e?print(ln)?|dbg)$/,
    /^(panic|unreachable|bail|anyhow|cfg|(debug_)?assert\w*)$/,
    /\b(with_capacity|reserve|sleep)$/,
  ]),
  // The rule of an error that has a code, or of a lint that the crate denies, is that code or that lint.
  unbuilt: /^(compile-error|E\d{4}|[a-z]+(_[a-z]+)+):|could not build the tests/m,
};
