import path from "node:path";
import { cli, type Env, readResults } from "./cli.js";
import { temp } from "./sandbox.js";

/** Results without what differs between any two runs. */
export const timeless = (results: object) =>
  JSON.parse(
    JSON.stringify(results, (key, value) => (["duration_ms", "cached", "cached_at"].includes(key) ? undefined : value)),
  );

/** Runs the CLI with its results outside the repository. */
export async function runTo(folder: string, args: string[], env: Env = {}, file = path.join(temp(), "results.json")) {
  const run = await cli(folder, [...args, "--output", file], env);
  const results = readResults(file);
  const tasks = Object.keys(results.checks).flatMap((check) =>
    results.checks[check].tasks.map((task) => ({ ...task, check })),
  );
  return { ...run, file, results, tasks };
}

export const merge = (...args: string[]) => runTo(temp(), ["merge", ...args]);

/** Runs each shard in turn, and merges them. */
export async function sharded(folder: string, count: number, args: string[] = []) {
  const shards: Awaited<ReturnType<typeof runTo>>[] = [];
  for (let index = 1; index <= count; index += 1)
    shards.push(await runTo(folder, [...args, "--shard", `${index}/${count}`]));
  return { shards, merged: await merge(...shards.map(({ file }) => file).reverse()) };
}

/** A custom command, as a table of .zero-check.toml. It reports one passed case, and needs no tool. */
const passing = (name: string, check = "tests") => `[[commands]]
name = "${name}"
check = "${check}"
run = "echo '<testsuite><testcase name=\\"${name}\\"/></testsuite>' > ${name}.out"
report = "${name}.out"
`;

/** Three quick tasks. */
export const COMMANDS = {
  ".gitignore": "*.out\n",
  ".zero-check.toml": `checks = ["lint", "tests"]\n${passing("a")}${passing("b", "lint")}${passing("c")}`,
};
