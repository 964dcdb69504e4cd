// Runs a built front end, and asserts what must hold whatever breaks.
import { createHash, randomBytes } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import path from "node:path";
import { expect, vi } from "vitest";
import { action } from "../support/action.js";
import { cli, type Env, readResults } from "../support/cli.js";
import { passed, resultsOf } from "../support/results.js";
import { temp, write } from "../support/sandbox.js";

export const SEED = Number(process.env.ZERO_CHECK_TEST_SEED || 1);
/** What is left running is found in /proc. */
export const NOT_LINUX = process.platform !== "linux";
export const FRONTS = ["cli", "action"] as const;
export const RESULTS = ".zero-check/results.json";
/** It has no well-known shape, so only its variable's name gives it away. */
export const SECRET = randomBytes(16).toString("hex");
const MOST_SECONDS = 240;

export function shuffled<T>(items: readonly T[]): T[] {
  const rank = (item: T) => createHash("sha256").update(`${SEED} ${item}`).digest("hex");
  return [...items].sort((a, b) => rank(a).localeCompare(rank(b)));
}

/** Every entry with its content. Links are not followed. */
export function contents(root: string, folder = "."): string[] {
  return readdirSync(path.join(root, folder)).flatMap((name) => {
    const [file, full] = [path.join(folder, name), path.join(root, folder, name)];
    const stats = lstatSync(full);
    if (stats.isSymbolicLink()) return `${file} -> ${readlinkSync(full)}`;
    if (/^(\.git|\.zero-check|target|out\.xml)$/.test(name)) return [];
    if (stats.isDirectory()) return [file, ...contents(root, file)];
    return `${file} ${stats.mode} ${createHash("sha1").update(readFileSync(full)).digest("hex")}`;
  });
}

const carrying = (mark: string) =>
  readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/environ`).includes(mark);
    } catch {
      return false;
    }
  });

export const plantPass = (folder: string) =>
  write(folder, { [RESULTS]: JSON.stringify(resultsOf({ lint: [passed()] })) });

export interface Trial {
  front?: (typeof FRONTS)[number];
  /** As flags or inputs. */
  settings?: Record<string, string>;
  env?: Env;
  /** Whether an earlier run's pass is there at the start. */
  plant?: boolean;
  /** What the run may add to the folder. */
  adds?: RegExp;
  /** Starts the CLI in another way. */
  start?: typeof cli;
}

export async function trial(folder: string, given: Trial = {}) {
  const { front = "cli", settings = {}, plant = !settings.output, adds = /^$/, start = cli } = given;
  const [TMPDIR, mark] = [given.env?.TMPDIR ?? temp(), randomBytes(12).toString("hex")];
  // The mark has a name that the cache of results takes no notice of.
  const env = { TMPDIR, WINDOWID: mark, DEPLOY_TOKEN: SECRET, ...given.env };
  if (plant) plantPass(folder);
  const users = () => contents(folder).filter((entry) => !adds.test(entry));
  const [before, started] = [users(), Date.now()];
  const flags = Object.entries(settings).map(([name, value]) =>
    value === "true" ? `--${name}` : value === "false" ? `--no-${name}` : `--${name}=${value}`,
  );
  const run =
    front === "cli"
      ? await start(folder, flags, env)
      : await action(folder, { inputs: { checks: "", ...settings }, env });

  const file = settings.output ?? path.join(folder, RESULTS);
  const results = existsSync(file) ? readResults(file) : undefined;
  const said = [run.stdout, run.stderr, "summary" in run ? run.summary : ""].join("\n");
  expect((Date.now() - started) / 1000).toBeLessThan(MOST_SECONDS);
  expect(said).not.toContain("internal error");
  expect(said + JSON.stringify(results)).not.toContain(SECRET);
  expect(results?.overall === "passed", said).toBe(run.code === 0);
  if ("outputs" in run) expect(run.outputs.overall === "passed").toBe(run.code === 0);
  expect(users()).toEqual(before);
  expect(readdirSync(TMPDIR)).toEqual([]);
  await vi.waitFor(() => expect(carrying(mark)).toEqual([]), 20_000);

  const tasks = Object.keys(results?.checks ?? {}).flatMap((name) => results.checks[name].tasks);
  const blocking = tasks.flatMap((task) => task.findings).filter((found) => found.severity === "error");
  const verdict = results?.inconclusive ? "inconclusive" : results?.overall;
  return { code: run.code, said, results, tasks, verdict, places: blocking.map((found) => found.path) };
}
