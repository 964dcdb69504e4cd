// What the benchmark's parts share: its folders, its repositories' set-up, and its rows.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { advisories, commit, repository, sandboxEnv, temp, write } from "../../test/support/sandbox.js";
import { TOOL_CACHE } from "../../test/support/toolchains.js";
import { timed, zeroCheck } from "./measure.js";
import { mixed } from "./repositories.js";

export const home = (process.env.ZERO_CHECK_TEST_TEMP = mkdtempSync(path.join(tmpdir(), "zc-bench-")));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));
export const cache = temp();
Object.assign(process.env, sandboxEnv(), { ZERO_CHECK_ADVISORIES: advisories(), ZERO_CHECK_CACHE_DIR: cache });

export const row = (what: string, figure: string, goal = ""): void =>
  console.log(`${what.padEnd(66)}${figure.padEnd(36)}${goal}`);
export const ratio = (a: number, b: number, digits = 2): string =>
  `${(a / b).toFixed(2)}x (${a.toFixed(digits)} s / ${b.toFixed(digits)} s)`;
export const sum = (all: number[]): number => all.reduce((a, b) => a + b);

/** Gives the benchmark's cache the tests' tools, with environments and results of its own. */
export function withTools(folder: string): string {
  timed(home, `mkdir -p ${TOOL_CACHE}/tools && ln -sfn ${TOOL_CACHE}/tools ${cache}/tools`);
  zeroCheck(folder, "install");
  return folder;
}

export function mixedRepository(more = {}): string {
  const folder = repository({ ...mixed(), ...more });
  timed(path.join(folder, "web"), "npm install --no-audit --no-fund");
  commit(folder);
  return folder;
}

/** A conversation in which a request was made. Returns the function that ends a turn, and checks the answer. */
export function conversation(folder: string): (wanted: RegExp) => number {
  const send = (name: string): string => {
    const event = { session_id: folder, cwd: folder, hook_event_name: name, source: "startup", prompt: "Go on." };
    write(home, { "event.json": JSON.stringify(event) });
    return `hook --agent=claude <${home}/event.json >${home}/answer.json`;
  };
  zeroCheck(folder, send("SessionStart"));
  return (wanted) => {
    const { seconds } = zeroCheck(folder, send("Stop"));
    const answer = readFileSync(path.join(home, "answer.json"), "utf8");
    if (!wanted.test(answer)) throw new Error(`The hook answered ${answer}`);
    return seconds;
  };
}
export const PASS = /^\{\}$/m;

/** Node reads extra certificates as it starts, which would flatter a ratio to its start. */
export function withoutCertificates(measure: () => void): void {
  const { NODE_EXTRA_CA_CERTS } = process.env;
  delete process.env.NODE_EXTRA_CA_CERTS;
  measure();
  if (NODE_EXTRA_CA_CERTS) Object.assign(process.env, { NODE_EXTRA_CA_CERTS });
}
