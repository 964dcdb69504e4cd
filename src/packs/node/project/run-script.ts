// Runs a test script, and gathers what its runners report.
import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { settingsFor } from "../../../config/project.js";
import type { Measured } from "../../../core/coverage.js";
import { LIMITS } from "../../../core/limits.js";
import type { TestRecord } from "../../../core/outcome.js";
import { below } from "../../../core/paths.js";
import { lines } from "../../../core/text.js";
import type { JunitCase } from "../../../formats/junit.js";
import { asLine } from "../../../formats/shell-line.js";
import type { Context, Run, Step } from "../../../runtime/context.js";
import { Reads } from "../../../runtime/reads.js";
import { which } from "../../../system/environment.js";
import { readText } from "../../../system/files.js";
import { quoted, shellCommand } from "../../../system/shell.js";
import { extraArguments, type Job } from "../../tool.js";
import { nodeTests } from "../tests.js";
import { nodeEnvironment, projectProgram } from "./install.js";
import { filesRead, runObserved } from "./observe.js";
import type { NodeProject } from "./project.js";
import type { Runner } from "./runner-table.js";
import { lastCommandOf, reportingScript, type TestScript } from "./runners.js";
import { packageVersion } from "./version.js";

/** Runners keep their coverage reports, and vitest its timings and its compiled settings, in these. */
const RUNNERS_OUTPUT = ["coverage", ".nyc_output", "node_modules/.vite", "node_modules/.vite-temp"];
const LAUNCHES = /^(node|npx|npm|pnpm|yarn)$/;
const REPORT_FOLDERS = [".", "reports", "test-results", "test-reports", "coverage"];

export interface ScriptRun extends Run {
  /** The test files that it loaded, where its report names none. */
  loaded?: string[];
  coverage?: Measured;
}

type How = Pick<Job, "only" | "onlyFiles" | "measured" | "isProbe">;

export function runScript(project: NodeProject, script: TestScript, ctx: Context, how: How = {}): Promise<ScriptRun> {
  const start = (): Promise<ScriptRun> => started(project, script, ctx, how);
  return (how.only ?? how.onlyFiles ?? how.measured ?? how.isProbe)
    ? start()
    : ctx.once(`test script ${project.path}`, start);
}

async function started(
  project: NodeProject,
  script: TestScript,
  ctx: Context,
  { only, onlyFiles, measured, isProbe }: How,
): Promise<ScriptRun> {
  const env = await nodeEnvironment(project, ctx);
  // bun and deno are runtimes, and may be on PATH.
  for (const { runner, words, at } of script.calls)
    if (words[at] === runner.name && !(runner.writes === "junit" && which(runner.name)))
      projectProgram(project, runner.name, ctx);
  const [cwd, reports] = [path.join(ctx.repo.root, project.path), ctx.scratch("reports")];
  mkdirSync(reports);
  const options = settingsFor(ctx.settings, project.path);
  // vitest would leave its timings in node_modules, which is an input of every result that is keyed on the whole tree.
  const isQuiet = parseInt(packageVersion(project, "vitest", ctx.repo) ?? "") >= 2;
  const instrument = measured && (await import("./cover.js")).nodeInstrument(project, script, measured, ctx);
  const extra = (runner: Runner): string[] => [
    ...(runner.name === "vitest" && isQuiet ? ["--no-cache"] : []),
    ...extraArguments(options, runner.name),
    ...(instrument?.argumentsFor(runner) ?? []),
    ...(isProbe && runner.stopping ? [runner.stopping] : []),
    ...((only && !isProbe ? runner.selecting?.(titlesOf(only, runner)) : undefined) ?? []),
  ];
  for (const name of RUNNERS_OUTPUT) ctx.writes(path.join(cwd, name));
  const isUnknown = script.calls.length === 0 && !script.delegates;
  const isWatched = isUnknown || script.calls.some(({ runner }) => runner.writes === "prints");
  const reads = isWatched ? new Reads(() => false) : ctx.reads;
  if (isWatched || script.calls.some(({ runner }) => runner.verb)) ctx.reads?.anything();
  const earlier = isUnknown ? xmlIn(cwd) : undefined;
  // Coverage tells only files of tests apart, and a file that is not loaded saves more than a test that is skipped.
  const picked = isProbe ? only?.map(({ file = "" }) => file) : onlyFiles;
  const files = new Set(picked?.map((file) => path.join(ctx.repo.root, file)));
  const watched = isWatched ? withOnlyRunnersWatched(script, env.PATH, ctx) : script;
  const pieces = reportingScript(watched, reports, extra, [...files]);
  // Deno would load our hook too, and refuse it its permissions.
  const start = script.calls.some(({ runner }) => runner.name === "deno") ? (step: Step) => ctx.run(step) : runObserved;
  const run = await start(
    {
      ...shellCommand(asLine(pieces)),
      cwd,
      env: {
        ...options.env,
        ...env,
        ...instrument?.env,
        npm_lifecycle_event: "test",
        ZERO_CHECK_TEST_REPORTS: reports,
        ZERO_CHECK_FIRST_FAILURE: isProbe ? "1" : undefined,
      },
      whole: isUnknown ? ["stdout"] : undefined,
      // A linter may be the one to start it, for the build that it holds.
      mustFinish: true,
    },
    ctx,
    reads,
  );
  const texts = (files: readonly string[]): string[] => files.map((file) => readText(file, LIMITS.report) ?? "");
  const written = readdirSync(reports).map((name) => path.join(reports, name));
  const isOther = (file: string): boolean => /\.(xml|txt)$/.test(file);
  const [ours, others] = [texts(written.filter((file) => !isOther(file))), texts(written.filter(isOther))];
  const coverage = instrument?.read(ours);
  if (others.length === 0 && !earlier) return { ...run, coverage, report: ours.join("\n") };

  const { asEvents, showsTests } = await import("./other-reports.js");
  const fresh = earlier ? texts([...xmlIn(cwd)].flatMap(([file, at]) => (earlier.get(file) === at ? [] : file))) : [];
  const junit = fresh.filter((text) => text.includes("<testsuite"));
  const found = junit.length > 0 || !earlier || !showsTests(run.stdout) ? junit : [run.stdout];
  const testFiles = ctx.repo.own(project).filter((file) => nodeTests.areDeclaredIn(file, ctx.repo));
  const read = new Set(reads && filesRead(reads, ctx.repo.root));
  const locate = locator(testFiles, project, ctx);
  return {
    ...run,
    coverage,
    stdout: [run.stdout, ...others.filter((text) => !text.startsWith("<")).map((text) => text.slice(-4000))].join("\n"),
    report: [...ours, ...[...others, ...found].map((text) => asEvents(text, locate))].join("\n"),
    loaded: isWatched ? testFiles.filter((file) => read.has(file)) : undefined,
  };
}

/** A formatter or a compiler reads test files too, so each such command logs its reads elsewhere. */
function withOnlyRunnersWatched(script: TestScript, folders: string | undefined, ctx: Context): TestScript {
  const elsewhere = Reads.log(ctx.scratch("reads"));
  const runners = script.calls.length > 0 ? script.calls.map(({ words }) => words) : [lastCommandOf(script)];
  const isOther = (words: string[]): boolean =>
    !runners.includes(words) &&
    (LAUNCHES.test(words[0] ?? "")
      ? script.calls.length > 0 || words[0] !== "node"
      : Boolean(which(words[0] ?? "", folders)?.includes("node_modules")));
  const prefix = process.platform === "win32" ? [] : [`ZERO_CHECK_READS=${quoted(elsewhere)}`];
  return {
    ...script,
    pieces: script.pieces.map((piece) => (Array.isArray(piece) && isOther(piece) ? [...prefix, ...piece] : piece)),
  };
}

/** node:test selects a subtest only with its parents. */
const titlesOf = (tests: readonly TestRecord[], { name }: Runner): string[] =>
  tests.flatMap(({ id, file }) =>
    id
      .replace(/ \(\d+\)$/, "")
      .split(/ [>›] /)
      .slice(name === "node:test" ? Number(!!file) : -1),
  );

/** Where a runner that we do not know may leave JUnit XML, each with the time at which it was written. */
function xmlIn(home: string): Map<string, number> {
  const folders = REPORT_FOLDERS.map((name) => path.join(home, name)).filter((each) => existsSync(`${each}/`));
  const files = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.endsWith(".xml") ? path.join(folder, name) : [])),
  );
  return new Map(files.map((file) => [file, statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0]));
}

/** Finds a test by the file that its name starts with, or else by a title that only one line has. */
function locator(
  files: readonly string[],
  project: NodeProject,
  { repo }: Context,
): (test: JunitCase) => Pick<JunitCase, "file" | "line"> {
  const places = new Map<string, Pick<JunitCase, "file" | "line">>();
  for (const each of files) {
    const file = below(project.path, each);
    places.set(file, { file });
    lines(repo.text(each) ?? "").forEach((text, at) => {
      const title = /^[ \t]*[\w.]{1,60}\((["'`])(.{1,300}?)\1,/.exec(text)?.[2];
      if (title) places.set(title, places.has(title) ? {} : { file, line: at + 1 });
    });
  }
  return ({ name }) => {
    const parts = name.split(/ [>›] /);
    const [, file = "", rest = ""] = /^(?:\.\/)?(\S{1,500}?\.[cm]?[jt]sx?)\b\.?(.*)/.exec(name) ?? [];
    return [rest, parts.at(-1), file].map((each) => places.get(each ?? "")).find((each) => each?.file) ?? {};
  };
}
