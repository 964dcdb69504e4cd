import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { shellLine } from "../../src/core/text.js";

export interface Timing {
  seconds: number;
  /** Of the process and all that it started. */
  cpu: number;
}

export interface OwnTiming extends Timing {
  /** The seconds during which no tool was running. */
  own: number;
  megabytes: number;
}

const CLI = path.resolve("dist/cli/index.js");
export const CLI_LINE = shellLine(["node", CLI]);
const PROBE = path.resolve("scripts/bench/probe.cjs");

/** Throws unless the command exits as expected, since a run that broke early would look fast. */
export function timed(cwd: string, line: string, expected = 0): Timing {
  const script = `TIMEFORMAT='%R %U %S'; time { ${line}; } 2>&1`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { cwd, encoding: "utf8", maxBuffer: 1 << 30 });
  if (status !== expected) throw new Error(`${line} exited with ${status}:\n${stdout.slice(-3000)}`);
  const [seconds = NaN, user = NaN, system = NaN] = stderr.split(" ").map(Number);
  return { seconds, cpu: user + system };
}

export function zeroCheck(cwd: string, args: string, expected = 0): OwnTiming {
  // One name for all runs, since the environment is part of the cache's keys.
  const file = path.join(process.env.ZERO_CHECK_TEST_TEMP ?? "", "probe.json");
  const timing = timed(cwd, `BENCH_PROBE=${file} ${shellLine(["node", "--require", PROBE, CLI])} ${args}`, expected);
  const { busy, kilobytes } = JSON.parse(readFileSync(file, "utf8")) as { busy: number; kilobytes: number };
  return { ...timing, own: timing.seconds - busy / 1000, megabytes: kilobytes / 1024 };
}

export const askJson = <T>(cwd: string, ...args: string[]): T =>
  JSON.parse(spawnSync("node", [CLI, ...args, "--format=json"], { cwd, encoding: "utf8" }).stdout) as T;

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

/** Takes turns, so that a slow minute of the machine's falls on all alike. Returns each figure's median. */
export function medians<K extends string>(round: () => Record<K, number>): Record<K, number> {
  const rounds = Array.from({ length: ROUNDS }, round);
  const median = (key: K): number => rounds.map((each) => each[key]).sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
  return Object.fromEntries(Object.keys(rounds[0] ?? {}).map((key) => [key, median(key as K)])) as Record<K, number>;
}
