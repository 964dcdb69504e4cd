import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { cli, type Env } from "./cli.js";
import { type Files, git, repository } from "./sandbox.js";

/** Runs `init`, and asserts that running it again changes nothing. `changed` lists the files that it wrote. */
export async function init(target: string | Files, args: string | string[] = [], env: Env = {}) {
  const folder = typeof target === "string" ? target : repository(target);
  const words = ["init", "--no-run", ...(typeof args === "string" ? args.split(" ") : args)];
  const run = await cli(folder, words, env);
  git(folder, "add", "-A");
  const changed = git(folder, "diff", "--cached", "--name-only").split("\n").filter(Boolean);
  expect((await cli(folder, words, env)).code).toBe(run.code);
  expect(git(folder, "diff", "--name-only") + git(folder, "ls-files", "--others", "--exclude-standard")).toBe("");
  return { ...run, folder, changed, read: (file: string) => readFileSync(path.join(folder, file), "utf8") };
}

/** Whether every character of `before` is still there, in order. */
export function onlyAdds(before: string, after: string) {
  let at = 0;
  for (const character of after.split("")) if (character === before[at]) at++;
  return at === before.length;
}
