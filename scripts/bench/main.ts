// `npm run bench [PART...]` prints ratios that are measured side by side in one run, as medians.
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import path from "node:path";
import { commit, repository, temp, write } from "../../test/support/sandbox.js";
import { CLI_LINE, medians, timed, zeroCheck } from "./measure.js";
import { peersFor, pythonIn } from "./peers.js";
import { secondsIn } from "./profile.js";
import { checked, deep, flawed, flooding, monorepo, slowTests, small, wide } from "./repositories.js";
import {
  cache,
  conversation,
  home,
  mixedRepository,
  PASS,
  ratio,
  row,
  sum,
  withoutCertificates,
  withTools,
} from "./rig.js";

/** The release that a first run is held against. */
const EARLIER = "540afc5";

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
      const bare = commands.map((line) => timed(folder, line));
      const [series, cpu] = [sum(bare.map(({ seconds }) => seconds)), sum(bare.map((each) => each.cpu))];
      const cost = Math.max(...bare.map(({ seconds }) => seconds), cpu / availableParallelism());
      const limit = Math.max(...bare.map(({ seconds }) => seconds), full.cpu / availableParallelism());
      const [prek, atOnce] = [timed(folder, lines.prek).seconds, timed(folder, lines.prekAtOnce).seconds];
      return { ...full, series, prek, atOnce, cost, limit };
    });
    row("full run, faster than the bare tools in series", ratio(m.series, m.seconds));
    row("  than prek", ratio(m.prek, m.seconds));
    row("  than prek with all hooks side by side", ratio(m.atOnce, m.seconds), "> 1");
    row("full run, against its own CPU time over the cores", ratio(m.seconds, m.limit), "<= 1.05");
    row("  against the bare tools' CPU time over the cores", ratio(m.seconds, m.cost));
  },

  idle() {
    const folders = { "one small project": repository(small("python")), "the mixed repository": mixedRepository() };
    Object.values(folders).forEach(withTools);
    withoutCertificates(() => {
      for (const [name, folder] of Object.entries(folders)) {
        // The first run fills the cache. The second notes the times of what the first wrote.
        timed(folder, `${CLI_LINE} && sleep 2 && ${CLI_LINE}`);
        const fiveOf = (line: string): number => timed(folder, Array(5).fill(line).join(" && ")).seconds / 5;
        const m = medians(() => ({ ours: fiveOf(CLI_LINE), node: fiveOf("node -e 0") }));
        row(`nothing to run in ${name}, against node -e 0`, ratio(m.ours, m.node, 3), "<= 4");
      }
    });
  },

  hook() {
    const folder = withTools(mixedRepository(slowTests()));
    const venv = pythonIn(cache);
    const stop = conversation(folder);
    write(folder, { "notes.txt": "Notes\n" });
    stop(PASS);
    const pytest = (name: string, n: number) =>
      [
        name,
        `api/slow${n}.py`,
        `return ${n}`,
        "return -1",
        `cd api && ${venv} -B -m pytest -p no:cacheprovider test_slow${n}.py`,
      ] as const;
    const faults = [
      pytest("a slow file of pytest's", 5),
      pytest("a quick file of pytest's", 3),
      [
        "a file of vitest's",
        "web/src/m3.ts",
        "v * 3",
        "v * 4",
        "cd web && node_modules/.bin/vitest run --no-cache src/m3.test.ts",
      ],
      ["tsc", "web/src/m3.ts", "): number", "): string", "cd web && { node_modules/.bin/tsc --noEmit || false; }"],
    ] as const;
    for (const [name, file, right, wrong, alone] of faults) {
      const text = readFileSync(path.join(folder, file), "utf8");
      let edits = 0;
      const m = medians(() => {
        write(folder, { [file]: text.replace(right, wrong) + "\n".repeat((edits += 1)) });
        const times = { hook: stop(/"decision":"block"/), alone: timed(folder, alone, 1).seconds };
        write(folder, { [file]: text });
        stop(PASS);
        return times;
      });
      row(`the hook's first failure, against ${name} alone`, ratio(m.hook, m.alone), "<= 1.5");
    }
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
    const folder = withTools(repository(monorepo(20, 25)));
    const stop = conversation(folder);
    const edited = (): number => {
      appendFileSync(path.join(folder, "projects/s0/m0.py"), "# edited\n");
      return stop(PASS);
    };
    edited();
    const m = medians(() => ({ full: zeroCheck(folder, "--no-cache").seconds, edited: edited() }));
    row("the hook after one edit in 20 projects, faster than a full run", ratio(m.full, m.edited), ">= 10");
  },

  /** Every check but the opt-in ones, with a change to a tenth of the modules. */
  growth() {
    const sizes = { files: [checked(1, 100), checked(1, 1000)], projects: [checked(3, 5), checked(30, 5)] };
    for (const [what, pair] of Object.entries(sizes)) {
      const [few, many] = pair.map(({ files, change }) => {
        const folder = withTools(repository(files));
        commit(folder, change);
        return medians(() => zeroCheck(folder, "--no-cache --base=HEAD~1"));
      });
      if (!few || !many) return;
      row(`ten times the ${what}, with a base`, ratio(many.seconds, few.seconds), "<= 10");
      row("  peak memory", `${many.megabytes.toFixed(0)} MB / ${few.megabytes.toFixed(0)} MB`);
    }
  },

  plan() {
    const [few, large] = [repository(wide(100)), repository(wide(1000))];
    const m = medians(() => ({ small: zeroCheck(few, "plan").seconds, ...zeroCheck(large, "plan") }));
    row("plan on 100,000 files, against 10,000", ratio(m.seconds, m.small), "<= 12");
    row("  peak memory", `${m.megabytes.toFixed(0)} MB`, "< 200");
  },

  /** Without sast, the slowest check, which would flatter the share. */
  census() {
    const args = "--checks=secrets,lint,tests --no-cache";
    const [few, large] = [10_000, 100_000].map((files) => {
      const folder = withTools(repository(deep(files)));
      const m = medians(() => ({
        run: zeroCheck(folder, args).seconds,
        census: secondsIn(({ url }) => /\/src\/.*(census|ledger-file)/.test(url), folder, args),
      }));
      const share = `${((100 * m.census) / m.run).toFixed(1)}% (${m.census.toFixed(2)} s / ${m.run.toFixed(0)} s)`;
      row(`the census's share of a run on ${files.toLocaleString("en")} files`, share, "< 3%");
      return m.census;
    });
    row("  the larger census, against the smaller", ratio(large ?? NaN, few ?? NaN), "<= 12");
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

  /** Once each: they build the Go tools from source, in a home that has no cache of Go's, uv's, pip's or npm's. */
  first() {
    const earlier = temp();
    timed(".", `git archive ${EARLIER} dist | tar -x -C ${earlier}`);
    for (const language of ["python", "node"] as const) {
      const [now, then] = [CLI_LINE, `node ${earlier}/dist/cli/index.js`].map((line) => {
        const [folder, empty] = [repository(small(language)), temp()];
        if (language === "node") timed(folder, "npm install --package-lock-only --no-audit");
        const unset = ["GOCACHE", "GOMODCACHE", "UV_CACHE_DIR", "PIP_CACHE_DIR", "ZERO_CHECK_CACHE_DIR"];
        const places = `XDG_CACHE_HOME=${empty} GOPATH=${empty}/go npm_config_cache=${empty}/npm`;
        const { seconds } = timed(folder, `env ${unset.map((name) => `-u ${name}`).join(" ")} ${places} ${line}`);
        const megabytes = megabytesIn(empty);
        timed(empty, `chmod -R u+w . && rm -rf ${empty}`);
        return { seconds, megabytes };
      });
      if (!now || !then) return;
      row(
        `first run on a small ${language} project, against ${EARLIER}`,
        ratio(now.seconds, then.seconds, 0),
        "<= 0.5",
      );
      const share = (now.megabytes / then.megabytes).toFixed(2);
      row("  left on the disk", `${share}x (${now.megabytes} MB / ${then.megabytes} MB)`, "<= 0.5");
    }
  },
};

const megabytesIn = (folder: string): number => parseInt(execFileSync("du", ["-sm", folder], { encoding: "utf8" }));

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  part();
}
