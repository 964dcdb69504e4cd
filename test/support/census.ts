import { expect } from "vitest";
import { check, type Env } from "./cli.js";
import type { Files } from "./sandbox.js";

/** Runs one check. `leftOut` and `missed` give each such file's reason. */
export async function census(target: string | Files, name: string, args = "", env: Env = {}) {
  const run = await check(target, `--checks ${name} ${args}`, env);
  const { total, examined, left_out, not_examined } = run.results.checks[name].census;
  const byFile = (groups) =>
    Object.fromEntries(groups.flatMap(({ reason, paths }) => paths.map((file) => [file, reason])));
  const [leftOut, missed] = [byFile(left_out), byFile(not_examined)];
  expect(examined + Object.keys({ ...leftOut, ...missed }).length).toBe(total);
  return { ...run, examined, leftOut, missed, skips: run.tasks.flatMap((task) => task.skips ?? []) };
}

export const saying = (text: string) => expect.stringContaining(text);
