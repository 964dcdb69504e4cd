import { hasJudge } from "../../../config/sources.js";
import type { ChangeCheck } from "../check.js";
import { blockingPolicyOf, nothingToJudge, notJudged } from "./opinion.js";

export const specCheck: ChangeCheck = {
  name: "spec",
  check: "intent",
  unit: "claims",
  applies: hasJudge,
  withoutChange: (why, context) =>
    why.state === "skipped"
      ? nothingToJudge(why.reason, blockingPolicyOf(context))
      : notJudged(why, blockingPolicyOf(context)),
  run: async (trees, context) => (await import("./index.js")).judgeSpec(trees, context),
};
