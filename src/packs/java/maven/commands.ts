// The goals by which a person gets what a task does.
import type { Builder } from "../project/builder.js";
import { LINTERS } from "../project/linters.js";
import { LATE } from "./lint.js";
import { pluginsOf } from "./written.js";

export const goals: Builder["goals"] = {
  lint(project, tree, args) {
    const late = pluginsOf(project, tree, args).goals.filter(({ plugin, goal, phase }) =>
      LINTERS.some(
        ({ maven }) =>
          maven.plugin === plugin && maven.goal === goal && LATE.includes(phase ?? maven.phase ?? "verify"),
      ),
    );
    return ["test-compile", ...new Set(late.map(({ typed }) => typed))];
  },

  // The last goal does what we do by reading Failsafe's summary.
  tests: (project, tree, args) =>
    pluginsOf(project, tree, args).names.includes("maven-failsafe-plugin")
      ? ["post-integration-test", "failsafe:verify"]
      : ["test"],
};
