import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { type Env, readResults, spawned } from "./cli.js";
import { PYTHON } from "./projects.js";
import { type Files, git, repository, sandboxEnv, temp, write } from "./sandbox.js";
import { ROOT } from "./toolchains.js";

export const UNUSED_IMPORT = { ...PYTHON, "app.py": "import os\n" };

/** Breaks `total`, and deletes the test that would say so. */
export const WEAKENED = {
  before: {
    ...PYTHON,
    "test_other.py": "def test_other():\n    assert 1 + 1 == 2\n",
  },
  after: { "sums.py": "def total(values):\n    return len(values)\n", "test_sums.py": "" },
};

/** One commit of `origin` and no branch, as actions/checkout leaves it. */
export function checkout(origin: string, ref = "HEAD") {
  const folder = temp();
  git(folder, "init", "-q");
  git(folder, "remote", "add", "origin", `file://${origin}`);
  git(folder, "fetch", "-q", "--depth=1", "origin", `${git(origin, "rev-parse", ref)}:refs/remotes/pull/7/head`);
  git(folder, "checkout", "-q", "--detach", "FETCH_HEAD");
  return folder;
}

/** The first workflow in a page of the docs, or after the heading that follows a #. */
export function workflowIn(place: string) {
  const [page, heading] = place.split("#");
  const text = readFileSync(path.join(ROOT, page), "utf8");
  const section = heading ? text.split(new RegExp(`^## ${heading}$`, "im"))[1] : text;
  return /```yaml\n(# \.git[^]*?)```/.exec(section)![1];
}

export const unzipped = (zip: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));

/** Hides the variables of a real job that may be running these tests. */
export const outsideAnyJob = (): Env =>
  Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /^(GITHUB_|GITEA_|ACTIONS_|INPUT_|RUNNER_|ACT$)/.test(name))
      .map((name) => [name, undefined]),
  );

/** Reads a log as GitHub's runner does: `::name` after any leading space, and `##[name]` anywhere in a line. */
function commandsIn(log: string) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties = "", message = ""] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)/.exec(line) ?? [];
    if (!name || name === "debug") return [];
    const decode = (text: string) => text.replace(/%(25|0A|0D|3A|2C)/g, decodeURIComponent);
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, decode(value)]);
    return [{ name, message: decode(message), ...Object.fromEntries(pairs) }];
  });
}

export interface Job {
  inputs?: Record<string, string>;
  event?: [name: string, payload: object];
  env?: Env;
}

/** Runs the built action as a runner would. Only lint runs, unless the inputs say otherwise. */
export async function action(target: string | Files, { inputs, event = ["push", {}], env }: Job = {}) {
  const folder = typeof target === "string" ? target : repository(target);
  const own = write(temp(), { event: JSON.stringify(event[1]), output: "", summary: "", env: "", path: "" });
  const given = Object.entries({ checks: "lint", ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    value,
  ]);
  const run = await spawned(process.execPath, [path.join(ROOT, "dist/action/index.js")], folder, {
    ...outsideAnyJob(),
    ...sandboxEnv(),
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: folder,
    GITHUB_JOB: "zero-check",
    GITHUB_EVENT_NAME: event[0],
    GITHUB_EVENT_PATH: path.join(own, "event"),
    GITHUB_OUTPUT: path.join(own, "output"),
    GITHUB_STEP_SUMMARY: path.join(own, "summary"),
    GITHUB_ENV: path.join(own, "env"),
    GITHUB_PATH: path.join(own, "path"),
    ...Object.fromEntries(given),
    ...env,
  });
  const read = (name: string) => readFileSync(path.join(own, name), "utf8");
  const outputs = Object.fromEntries(
    [...read("output").matchAll(/^(.+?)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
  const commands = commandsIn(`${run.stdout}\n${run.stderr}`);
  const named = (name: string) => commands.filter((command) => command.name === name);
  const file = outputs["results-path"];
  return {
    ...run,
    folder,
    outputs,
    commands,
    errors: named("error"),
    warnings: named("warning"),
    notices: named("notice").map(({ message }) => message),
    summary: read("summary"),
    results: file && existsSync(file) ? readResults(file) : undefined,
    resultsText: file && existsSync(file) ? readFileSync(file, "utf8") : undefined,
  };
}

/** A folder with what a runner gets when it fetches the action: no sources and no node_modules. */
export function packaged() {
  const folder = temp();
  for (const name of ["action.yml", "dist"])
    cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  return folder;
}
