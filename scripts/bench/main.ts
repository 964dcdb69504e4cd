// `npm run bench [PART...]` prints ratios that are measured side by side in one run, as medians.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import path from "node:path";
import { advisories, commit, repository, sandboxEnv, temp, write } from "../../test/support/sandbox.js";
import { TOOL_CACHE } from "../../test/support/toolchains.js";
import { medians, timed, zeroCheck } from "./measure.js";
import { peersFor } from "./peers.js";
import { secondsIn } from "./profile.js";
import { deep, flawed, flooding, mixed, monorepo, wide } from "./repositories.js";

const home = (process.env.ZERO_CHECK_TEST_TEMP = mkdtempSync(path.join(tmpdir(), "zc-bench-")));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));
const cache = temp();
Object.assign(process.env, sandboxEnv(), { ZERO_CHECK_ADVISORIES: advisories(), ZERO_CHECK_CACHE_DIR: cache });

const row = (what: string, figure: string, goal = ""): void =>
  console.log(`${what.padEnd(58)}${figure.padEnd(36)}${goal}`);
const ratio = (a: number, b: number): string => `${(a / b).toFixed(2)}x (${a.toFixed(2)} s / ${b.toFixed(2)} s)`;

/** Gives the benchmark's cache the tests' tools, with environments and results of its own. */
function withTools(folder: string): string {
  timed(home, `mkdir -p ${TOOL_CACHE}/tools && ln -sfn ${TOOL_CACHE}/tools ${cache}/tools`);
  zeroCheck(folder, "install");
  return folder;
}

function mixedRepository(): string {
  const folder = repository(mixed());
  timed(path.join(folder, "web"), "npm install --no-audit --no-fund");
  commit(folder);
  return folder;
}

const PARTS: Record<string, () => void> = {
  full() {
    const folder = withTools(mixedRepository());
    zeroCheck(folder, "");
    const { commands, lines } = peersFor(folder, cache);
    let runs = 0;
    const m = medians(() => {
      // Any other variable makes every key new, and keeps what is known of the tasks' lengths.
      process.env.BENCH_RUN = String((runs += 1));
      const full = zeroCheck(folder, "");
      const again = zeroCheck(folder, "").seconds;
      // Node reads these certificates as it starts, which would flatter the ratio.
      const bare = timed(folder, "NODE_EXTRA_CA_CERTS= node -e 0").seconds;
      const node = timed(folder, "node -e 0").seconds;
      const longest = Math.max(...commands.map((line) => timed(folder, line).seconds));
      const peer = (name: keyof typeof lines): number => timed(folder, lines[name]).seconds;
      const peers = {
        script: peer("script"),
        preCommit: peer("preCommit"),
        prek: peer("prek"),
        atOnce: peer("prekAtOnce"),
      };
      return { ...full, again, bare, node, ...peers, limit: Math.max(longest, full.cpu / availableParallelism()) };
    });
    row(
      "full run, faster than a serial script",
      ratio(m.script, m.seconds),
      `>= 1.5; the limit allows ${(m.script / m.limit).toFixed(2)}`,
    );
    row("  than pre-commit", ratio(m.preCommit, m.seconds), "> 1");
    row("  than prek", ratio(m.prek, m.seconds), "> 1");
    row("  than prek with every hook at one priority", ratio(m.atOnce, m.seconds));
    row("full run, against the limit", ratio(m.seconds, m.limit), "<= 1.15");
    row("own time, against node -e 0", ratio(m.own, m.node), "<= 4");
    if (process.env.NODE_EXTRA_CA_CERTS)
      row("  less the loading of extra certificates, on both sides", ratio(m.own - m.node + m.bare, m.bare));
    row("nothing changed, faster than the full run", ratio(m.seconds, m.again), ">= 20");
  },

  base() {
    const folder = withTools(mixedRepository());
    commit(folder, { "api/more.py": "MORE = 1\n" });
    zeroCheck(folder, "--no-cache");
    const m = medians(() => ({
      alone: zeroCheck(folder, "--no-cache").seconds,
      fromEvidence: zeroCheck(folder, "--no-cache --base=HEAD~1").seconds,
    }));
    row("with a base and a change to source only, against none", ratio(m.fromEvidence, m.alone), "<= 1.1");
  },

  monorepo() {
    const folder = withTools(repository(monorepo()));
    const single = repository({ "pyproject.toml": "", "a.py": "a = 1\n" });
    zeroCheck(folder, "");
    const m = medians(() => {
      const full = zeroCheck(folder, "--no-cache").seconds;
      appendFileSync(path.join(folder, "projects/s0/m0.py"), "# edited\n");
      const edited = zeroCheck(folder, "").seconds;
      const sast = zeroCheck(single, "--checks=sast --no-cache");
      return { full, edited, semgrep: sast.seconds - sast.own };
    });
    row("one edit in 40 projects, faster than the full run", ratio(m.full, m.edited), ">= 8");
    row("  semgrep's start-up apart", ratio(m.full - m.semgrep, m.edited - m.semgrep));
  },

  plan() {
    const [small, large] = [repository(wide(100)), repository(wide(1000))];
    const m = medians(() => ({ small: zeroCheck(small, "plan").seconds, ...zeroCheck(large, "plan") }));
    row("plan on 100,000 files, against 10,000", ratio(m.seconds, m.small), "<= 12");
    row("  peak memory", `${m.megabytes.toFixed(0)} MB`, "< 200");
  },

  /** Without sast, the slowest check, which would flatter the share. */
  census() {
    const args = "--checks=secrets,lint,tests --no-cache";
    const [small, large] = [10_000, 100_000].map((files) => {
      const folder = withTools(repository(deep(files)));
      const m = medians(() => ({
        run: zeroCheck(folder, args).seconds,
        census: secondsIn(({ url }) => /\/src\/.*(census|ledger-file)/.test(url), folder, args),
      }));
      const share = `${((100 * m.census) / m.run).toFixed(1)}% (${m.census.toFixed(2)} s / ${m.run.toFixed(0)} s)`;
      row(`the census's share of a run on ${files.toLocaleString("en")} files`, share, "< 3%");
      return m.census;
    });
    row("  the larger census, against the smaller", ratio(large ?? NaN, small ?? NaN), "<= 12");
  },

  limits() {
    const [few, many] = [withTools(repository(flawed(10_000))), repository(flawed(100_000))];
    const args = `--checks=lint --sarif=${home}/a.sarif --junit=${home}/a.xml`;
    let runs = 0;
    const m = medians(() => {
      for (const folder of [few, many]) write(folder, { "run.txt": String((runs += 1)) });
      return { few: zeroCheck(few, args, 1).seconds, ...zeroCheck(many, args, 1) };
    });
    row("100,000 findings, against 10,000", ratio(m.seconds, m.few), "<= 12");
    row("  peak memory", `${m.megabytes.toFixed(0)} MB`, "< 400");
    const flood = zeroCheck(repository(flooding(1024)), "--checks=tests");
    row("1 GB of a tool's output, peak memory", `${flood.megabytes.toFixed(0)} MB`, "< 400");
  },

  /** Once, and last: it builds the Go tools from source, with none of Go's, uv's or pip's own caches. */
  first() {
    const [folder, empty] = [mixedRepository(), temp()];
    const theirs = {
      GOCACHE: "go",
      GOMODCACHE: "mod",
      UV_CACHE_DIR: "uv",
      PIP_CACHE_DIR: "pip",
      ZERO_CHECK_CACHE_DIR: "ours",
    };
    for (const [name, inside] of Object.entries(theirs)) process.env[name] = path.join(empty, inside);
    const { seconds } = zeroCheck(folder, "");
    row("first run, from an empty cache", `${seconds.toFixed(0)} s`);
    row("  installed", `${megabytesIn(path.join(empty, "ours"))} MB`);
    row("  with Go's, uv's and pip's own caches", `${megabytesIn(empty)} MB`);
    timed(empty, "chmod -R u+w .");
  },
};

const megabytesIn = (folder: string): number => parseInt(execFileSync("du", ["-sm", folder], { encoding: "utf8" }));

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  part();
}
