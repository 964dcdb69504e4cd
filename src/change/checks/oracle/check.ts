import { skipped } from "../../../core/outcome.js";
import type { ChangeCheck } from "../check.js";

export const oracleCheck: ChangeCheck = {
  name: "oracle",
  check: "intent",
  unit: "source files",
  applies: (settings) => settings.oracle,
  withoutChange: (why) =>
    why.state === "skipped"
      ? skipped(`${why.reason}. The oracle judges a change: give it a base, as in \`--base main\``)
      : why,
  run: async (trees, context) => (await import("./index.js")).oracle(trees, context.taskContext(oracleCheck), context),
};
