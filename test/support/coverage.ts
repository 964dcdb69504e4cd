import { judgedChange } from "./change.js";
import type { Env } from "./cli.js";
import type { Files } from "./sandbox.js";

/** Judges a change by tests and coverage. `gaps` are "rule path:line". */
export async function covered(base: Files | string, change: Files, args = "", env: Env = {}) {
  const checks = args.includes("--checks") ? "" : "--checks tests,coverage";
  const run = await judgedChange(base, change, `${checks} ${args}`, () => env);
  const [task] = run.results.checks.coverage.tasks;
  return { ...run, task, gaps: task.findings.map(({ rule, path, line }) => `${rule} ${path}:${line}`) };
}
