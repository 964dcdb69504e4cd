import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { expect } from "vitest";
import { type Files, repository, sandboxEnv } from "./sandbox.js";
import { ROOT } from "./toolchains.js";

export const CLI = path.join(ROOT, "dist/cli/index.js");
export type Env = Record<string, string | undefined>;

/** Never blocks, so that a server in the test's own process can answer the child. */
export function spawned(program: string, args: string[], cwd: string, env: Env = {}, input?: string) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, VIRTUAL_ENV: undefined, ...env },
    stdio: "pipe",
  });
  child.stdin.on("error", () => undefined).end(input);
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  const ended = new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve, reject) =>
    child.on("error", reject).on("close", (code) => resolve({ code, stdout, stderr })),
  );
  return Object.assign(ended, { child });
}

export const cli = (folder: string, args: string[] = [], env: Env = {}) =>
  spawned(process.execPath, [CLI, ...args], folder, { ...sandboxEnv(), ...env });

const ajv = new Ajv();
const isValid = ajv.compile(JSON.parse(readFileSync(path.join(ROOT, "dist/schemas/results.schema.json"), "utf8")));

export function readResults(file: string) {
  const results = JSON.parse(readFileSync(file, "utf8"));
  expect(isValid(structuredClone(results)), ajv.errorsText(isValid.errors)).toBe(true);
  return results;
}

function snapshot(folder: string) {
  const mayAppear = /(^|\/)(\.git|\.zero-check|node_modules|target|\.coverage)(\/|$)/;
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !mayAppear.test(name.replaceAll(path.sep, "/")))
    .map((name) => {
      const file = path.join(folder, name);
      return existsSync(file) && statSync(file).isFile()
        ? `${name} ${createHash("sha1").update(readFileSync(file)).digest("hex")}`
        : name;
    })
    .sort();
}

const state = ({ status, inconclusive }) => (inconclusive ? "inconclusive" : status);

/** Runs the built CLI, and asserts what holds for every run: a valid report, a matching exit code and an untouched tree. */
export async function check(target: string | Files, args = "", env: Env = {}) {
  const folder = typeof target === "string" ? target : repository(target);
  const before = snapshot(folder);
  const run = await cli(folder, args.split(" ").filter(Boolean), env);
  const file = path.join(folder, ".zero-check/results.json");
  expect(existsSync(file), run.stderr).toBe(true);
  const results = readResults(file);
  const tasks = Object.keys(results.checks).flatMap((name) => results.checks[name].tasks);

  expect(run.code === 0).toBe(results.overall === "passed");
  expect(snapshot(folder)).toEqual(before);
  for (const task of tasks) {
    if (task.status === "passed") expect(task.examined.count).toBeGreaterThan(0);
    if (task.inconclusive) expect(task.remedy).toBeTruthy();
  }
  const findings = tasks.flatMap((task) => task.findings);
  return {
    ...run,
    folder,
    results,
    tasks,
    findings,
    overall: state({ status: results.overall, inconclusive: results.inconclusive }),
    states: Object.fromEntries(Object.keys(results.checks).map((name) => [name, state(results.checks[name])])),
    /** "path:line" of each blocking finding. */
    places: findings
      .filter((each) => each.severity === "error")
      .map((each) => [each.path, each.line].filter(Boolean).join(":")),
  };
}
