import { mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { folderMatcher, settingsFor } from "../../../config/project.js";
import type { Settings } from "../../../config/settings.js";
import { failed, inconclusive, type Outcome, type RawFinding, skipped } from "../../../core/outcome.js";
import { fromTool, isWithin, join, upFrom } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { fromTests } from "../../../core/test-outcome.js";
import { lastLines, lineOf, listed } from "../../../core/text.js";
import type { Context, Run } from "../../../runtime/context.js";
import { readText } from "../../../system/files.js";
import { shellCommand, shellExit } from "../../../system/shell.js";
import { configFiles, extraArguments, type ProjectJob, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { nodeEnvironment, projectProgram } from "../project/install.js";
import { SCRIPTS } from "../project/linters.js";
import { noteShellsReads, runObserved } from "../project/observe.js";
import { lineage, type NodeProject, nodeProjects } from "../project/project.js";
import { readTestReport } from "../project/reports.js";
import {
  impliedScript,
  reportingScript,
  RUNNERS,
  testFilesOf,
  type TestScript,
  testScriptOf,
} from "../project/runners.js";
import { asLine } from "../project/script.js";
import { NODE } from "../project/toolchain.js";
import { packageVersion } from "../project/version.js";

const FOCUS = /^[ \t]*((it|test|describe|suite|context)(\.concurrent)?\.only\b|f(it|describe)\()/m;
const DECLARES_TESTS = /^[ \t]*(await )?(\w+\.)?(it|test|describe|suite)(\.\w+)?\(/m;
/** Runners keep their coverage reports, and vitest its timings and its compiled settings, in these. */
const RUNNERS_OUTPUT = ["coverage", ".nyc_output", "node_modules/.vite", "node_modules/.vite-temp"];
const DELEGATED = "its test script runs those of other projects, which are checked themselves";
const USE_A_RUNNER =
  'Have the test script call vitest, jest, mocha or node --test. For another runner, add it under `[[commands]]` in .zero-check.toml with a JUnit report, and set `off = ["tests"]` for the project.';

interface ScriptJob extends ProjectJob<NodeProject> {
  script?: TestScript;
  testFiles: string[];
  disowned: string[];
}

interface ScriptOutput extends ToolOutput {
  /** Nested projects that the user excluded or switched off, which the runner walks into all the same. */
  disowned?: string[];
  /** How many runners the script calls. */
  runs: number;
  /** Whether it also does something else, such as a build. */
  doesMore: boolean;
  /** Whether it hands work to other projects, which are checked themselves. */
  delegates?: boolean;
  /** TypeScript files for node:test, which an older Node passes over in silence. */
  passedOver?: string[];
  /** The project's files that declare a test. */
  withTests: string[];
  /** Where a test is marked `.only`. */
  focused: { path: string; line: number }[];
}

export const testScript: Tool<ScriptJob, ScriptOutput> = {
  name: "test-script",
  jobNames: RUNNERS.map((runner) => runner.name),
  check: "tests",
  config: [
    ...configFiles("jest.config.*", "{vitest,vite}.config.*", ".mocharc{,.*}"),
    { name: "package.json", keys: ["jest", "mocha"] },
    SCRIPTS,
  ],
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 3,

  plan: (repo, settings) => nodeProjects(repo).map((project) => planned(project, repo, settings)),

  async execute({ project, script, testFiles, disowned, name = "" }, ctx) {
    if (!script) throw new Error("a project with no script is settled by its plan");
    // What a script above does besides handing over to this one, such as a build, comes first.
    for (const above of lineage(project).slice(1).reverse()) {
      const outer = testScriptOf(above, ctx.repo);
      if (!outer?.delegates || !outer.doesMore) continue;
      ctx.reads?.anything();
      await runScript(above, outer, ctx);
    }
    if (ctx.reads) noteShellsReads(script, path.join(ctx.repo.root, project.path), ctx.reads);
    const run = await runScript(project, script, ctx);
    const text = (file: string): string => ctx.repo.text(file) ?? "";
    const honoursFocus = script.calls.some(
      ({ runner, words }) => runner.name !== "node:test" || words.includes("--test-only"),
    );
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      disowned,
      runs: script.calls.length,
      doesMore: script.doesMore,
      delegates: script.delegates,
      passedOver:
        name === "node:test" && script.calls.some(({ words }) => words.at(-1) === "--test")
          ? testFiles.filter((file) => /\.[cm]?ts$/.test(file) && text(file).includes("node:test"))
          : [],
      withTests: testFiles.filter((file) => DECLARES_TESTS.test(text(file))),
      focused: (honoursFocus ? testFiles : []).flatMap((file) =>
        [lineOf(text(file), FOCUS) ?? []].flat().map((line) => ({ path: file, line })),
      ),
      version: name === "node:test" ? (await ctx.program(NODE)).version : packageVersion(project, name, ctx.repo),
    };
  },

  read(seen) {
    const { root, folder, run, runs, withTests, focused, disowned = [] } = seen;
    if (!run.report?.trim()) return withoutReport(seen);
    const report = readTestReport(run.report, (file) => fromTool(root, folder, file));
    const isOwn = (file = ""): boolean => !disowned.some((other) => isWithin(file, other));
    const { ended, silent } = report;
    const tests = report.tests.filter((test) => isOwn(test.file));
    const failures = report.failures.filter((found) => isOwn(found.path));
    const unfinished = report.unfinished.filter(isOwn);
    const message = "`.only` keeps other tests from running. Remove it.";
    const ran = focused.filter((place) => tests.some((test) => test.file === place.path));
    const findings: RawFinding[] = [
      ...failures,
      ...ran.map((place) => ({ rule: "focused-test", severity: "error" as const, message, ...place })),
    ];
    if (findings.length > 0) return fromTests(tests, findings);
    // The shell's code for a program that was killed. mocha's own code is its count of failures.
    if (run.code > 128 && report.failures.length === 0) return toolFailed("the test script", run, shellExit(run.code));

    const cutShort = [...unfinished, ...silent.filter((file) => withTests.includes(file))];
    if (cutShort.length > 0 || (ended < runs && run.code === 0)) {
      const where = cutShort.length > 0 ? ` in ${listed(cutShort, 3)}` : "";
      return inconclusive(
        `the tests${where} did not run to their end`,
        "Remove the process.exit from the test or from the code that it calls.",
        { tests },
      );
    }
    const unseen =
      seen.passedOver?.filter((file) => withTests.includes(file) && !tests.some((test) => test.file === file)) ?? [];
    if (unseen.length > 0) {
      return inconclusive(
        `this Node does not run ${listed(unseen, 3)}`,
        "Use Node 24, or name the files in the test script and give it a TypeScript loader.",
        { tests },
      );
    }
    if (tests.length === 0 && withTests.length === 0 && ended >= runs && run.code <= (seen.doesMore ? 0 : 1))
      return skipped("no tests");
    // Every test passed, so something else failed the script: a coverage threshold, or an error outside any test.
    const isExplained = run.code === 1 && report.failures.length > 0 && ended >= runs;
    if (run.code !== 0 && (tests.length > 0 || seen.doesMore) && !isExplained)
      return fromTests(tests, [scriptFailure(seen)]);
    return fromTests(tests, []);
  },
};

function runScript(project: NodeProject, script: TestScript, ctx: Context): Promise<Run> {
  return ctx.once(`test script ${project.path}`, async () => {
    const env = await nodeEnvironment(project, ctx);
    for (const { runner, words, at } of script.calls)
      if (words[at] === runner.name) projectProgram(project, runner.name, ctx);
    const reports = ctx.scratch("reports");
    mkdirSync(reports);
    const options = settingsFor(ctx.settings, project.path);
    // vitest would leave its timings in node_modules, which is an input of every result that is keyed on the whole tree.
    const isQuiet = parseInt(packageVersion(project, "vitest", ctx.repo) ?? "") >= 2;
    const extra = (runner: string): string[] => [
      ...(runner === "vitest" && isQuiet ? ["--no-cache"] : []),
      ...extraArguments(options, runner),
    ];
    for (const name of RUNNERS_OUTPUT) ctx.writes(path.join(ctx.repo.root, project.path, name));
    const run = await runObserved(
      {
        ...shellCommand(asLine(reportingScript(script, reports, extra))),
        cwd: path.join(ctx.repo.root, project.path),
        env: { ...options.env, ...env, npm_lifecycle_event: "test", ZERO_CHECK_TEST_REPORTS: reports },
      },
      ctx,
    );
    return {
      ...run,
      report: readdirSync(reports)
        .map((file) => readText(path.join(reports, file)))
        .join("\n"),
    };
  });
}

function planned(project: NodeProject, repo: Repository, settings: Settings): ScriptJob {
  const isExcluded = folderMatcher(settings.exclude);
  const disowned = repo
    .others(project)
    .filter((folder) => upFrom(folder).some(isExcluded) || settingsFor(settings, folder).off?.includes("tests"));
  const testFiles = testFilesOf(project, repo);
  const own = testScriptOf(project, repo);
  const mayRunAbove = lineage(project)
    .slice(1)
    .some((above) => testScriptOf(above, repo)?.calls.length);
  const script = own ?? (testFiles.length > 0 && !mayRunAbove ? impliedScript(project, repo, testFiles) : undefined);
  const job = {
    project,
    script,
    testFiles,
    disowned,
    name: script?.calls[0]?.runner.name,
    reachesInner: Boolean(script?.calls.length),
    needs: [NODE],
  };
  const command = own ? ["npm", "test"] : (script?.calls[0]?.words ?? []);
  if (script && (!script.delegates || script.calls.length > 0 || (script.doesMore && testFiles.length === 0)))
    return { ...job, command };
  if (testFiles.length === 0)
    return {
      ...job,
      command,
      settled: skipped(script ? DELEGATED : "no tests"),
    };
  const declaring = testFiles.filter((file) => DECLARES_TESTS.test(repo.text(file) ?? ""));
  const settled = inconclusive(`no test script runs ${listed(testFiles, 3)}`, USE_A_RUNNER);
  return { ...job, command, settled, unlessRunAbove: declaring.length > 0 ? declaring : testFiles };
}

function scriptFailure({ root, folder, run }: ScriptOutput): RawFinding {
  const output = `${run.stdout}\n${run.stderr}`;
  const [, file, line] = /^(?:file:\/\/(?:\/(?=\w:))?)?((?:\/|\w:[\\/]).+\.[cm]?[jt]sx?):(\d+)$/m.exec(output) ?? [];
  const inRepository = file && fromTool(root, folder, file);
  const place =
    inRepository && isWithin(inRepository, ".")
      ? { path: inRepository, line: Number(line) }
      : { path: join(folder, "package.json") };
  const message = `The test script exited with code ${run.code}:\n${lastLines(output.replace(/^[ \t]+at .*|^Node\.js v.*/gm, ""))}`;
  return { rule: "script-failed", severity: "error", message, ...place };
}

function withoutReport(seen: ScriptOutput): Outcome {
  const { run, runs, doesMore, withTests } = seen;
  const output = `${run.stdout}\n${run.stderr}`;
  if (/No test(s| files) found/.test(output) && withTests.length === 0) return skipped("no tests");
  const isTheCodes = doesMore || /SyntaxError|Cannot find (module|package)|Exception during run/.test(output);
  if (run.code !== 0 && run.code < 126 && isTheCodes) return failed("the test script failed", scriptFailure(seen));
  if (runs === 0 && run.code === 0 && seen.delegates) return skipped(DELEGATED);
  if (runs > 0) return toolFailed("the test runner", run, `${shellExit(run.code)} and wrote no report`);
  return inconclusive("the test script gives no evidence that a test ran", USE_A_RUNNER, {
    output: lastLines(output, 4) || undefined,
  });
}
