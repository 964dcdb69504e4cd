import path from "node:path";
import { folderMatcher, settingsFor } from "../../../../config/project.js";
import type { Settings } from "../../../../config/settings.js";
import { skipped } from "../../../../core/outcome.js";
import { fromTool, upFrom } from "../../../../core/paths.js";
import type { Repository } from "../../../../core/repository.js";
import { lineOf } from "../../../../core/text.js";
import { configFiles, extraArguments, type ProjectJob, type Tool } from "../../../tool.js";
import { buildFirst } from "../../project/build-order.js";
import { sourcesOfBuilt } from "../../project/built-tests.js";
import { SCRIPTS } from "../../project/linters.js";
import { noteShellsReads } from "../../project/observe.js";
import { lineage, type NodeProject, nodeProjects } from "../../project/project.js";
import { readTestReport } from "../../project/reports.js";
import { runScript } from "../../project/run-script.js";
import { RUNNERS } from "../../project/runner-table.js";
import { outlastsFailures, impliedScript, testFilesOf, type TestScript, testScriptOf } from "../../project/runners.js";
import { NODE } from "../../project/toolchain.js";
import { packageVersion } from "../../project/version.js";
import { DECLARES_TESTS, nodeTests } from "../../tests.js";
import { DELEGATED, readTestScript, type ScriptOutput } from "./read.js";

const FOCUS = /^[ \t]*((it|test|describe|suite|context)(\.concurrent)?\.only\b|f(it|describe)\()/m;
/** vitest and node:test call it, get an iterator back, and pass it. */
const GENERATOR = /^[ \t]*(it|test)\(["'`].{0,300}["'`],\s{0,20}(async )?function ?\*/m;
const PLAIN_RUNNER = /^import (test|\{[^}]{0,500}\b(it|test)\b[^}]{0,500}\}) from ["'](vitest|node:test)["']/m;

interface ScriptJob extends ProjectJob<NodeProject> {
  script?: TestScript;
  testFiles: string[];
  disowned: string[];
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
  ruleHelp: "own",
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 3,

  plan: (repo, settings) => nodeProjects(repo).map((project) => planned(project, repo, settings)),

  async execute({ project, script, testFiles, disowned, name = "", only, onlyFiles, measured, isProbe }, ctx) {
    if (!script) throw new Error("a project with no script is settled by its plan");
    await buildFirst(project, ctx);
    if (ctx.reads) noteShellsReads(script, path.join(ctx.repo.root, project.path), ctx.reads);
    const { loaded, coverage, ...run } = await runScript(project, script, ctx, { only, onlyFiles, measured, isProbe });
    const text = (file: string): string => ctx.repo.text(file) ?? "";
    const placesOf = (pattern: RegExp, files: readonly string[]): { path: string; line: number }[] =>
      files.flatMap((file) => [lineOf(text(file), pattern) ?? []].flat().map((line) => ({ path: file, line })));
    const honoursFocus =
      loaded ?? script.calls.some(({ runner, words }) => runner.name !== "node:test" || words.includes("--test-only"));
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      disowned,
      runs: script.calls.length,
      loaded,
      coverage,
      outlastsFailures: outlastsFailures(script, project, ctx.repo),
      doesMore: script.doesMore,
      delegates: script.delegates,
      passedOver:
        name === "node:test" && script.calls.some(({ words }) => words.at(-1) === "--test")
          ? testFiles.filter((file) => /\.[cm]?ts$/.test(file) && text(file).includes("node:test"))
          : [],
      withTests: testFiles.filter((file) => DECLARES_TESTS.test(text(file))),
      focused: placesOf(FOCUS, honoursFocus ? testFiles : []),
      generators: placesOf(GENERATOR, testFiles).filter((place) => PLAIN_RUNNER.test(text(place.path))),
      version:
        name === "node:test"
          ? (await ctx.program(NODE)).version
          : packageVersion(project, name === "playwright" ? "@playwright/test" : name, ctx.repo),
    };
  },

  read: readTestScript,

  account({ job: { project, script, name = "" }, seen, outcome }, { repo, options }) {
    const relative = (file: string): string => fromTool(repo.root, project.path, file);
    // A file with plain assertions and no test of its own has run too.
    const report = /"event":"(silent|suite)"/.test(seen?.run.report ?? "")
      ? readTestReport(seen?.run.report, relative)
      : undefined;
    const named = new Set(outcome.tests?.map(({ file }) => file));
    const silent = [...(report?.silent ?? []), ...(report?.suite.filter((file) => !named.has(file)) ?? [])];
    const reported = [
      ...new Set([...silent, ...(seen?.loaded ?? []), ...(outcome.tests ?? []).flatMap(({ file }) => file ?? [])]),
    ];
    const inner = script
      ? nodeProjects(repo).filter((each) => each !== project && lineage(each).includes(project))
      : [];
    const scope = [project, ...inner.filter((each) => !testScriptOf(each, repo))].flatMap((each) => repo.own(each));
    const sources = sourcesOfBuilt(reported, scope).filter((file) => nodeTests.areDeclaredIn(file, repo));
    const situation = { project, script, ran: [...reported, ...sources], extra: extraArguments(options, name) };
    const examined = [
      ...silent.filter((file) => nodeTests.areDeclaredIn(file, repo)),
      ...(seen?.loaded ?? []),
      ...sources,
    ];
    const ran = new Set(situation.ran);
    // A run that stopped short explains itself. The rest takes a parser, which most runs have no need to load.
    if (outcome.isWhole === false || !scope.some((file) => !ran.has(file) && nodeTests.areDeclaredIn(file, repo)))
      return { examined };
    return import("../../project/unrun.js").then(({ whyUnrun }) => ({
      examined,
      scope,
      why: whyUnrun(situation, repo),
    }));
  },
};

/** Only vitest takes a file for a filter of those that it would run. */
function pickingOf({ calls: [call, ...more], doesMore }: TestScript): ScriptJob["picksFiles"] {
  if (!call?.runner.inFiles || more.length > 0 || doesMore) return undefined;
  return call.runner.name === "vitest" ? "any" : "known";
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
    canSelect: Boolean(script?.calls.length) && script?.calls.every(({ runner }) => runner.selecting),
    picksFiles: script && pickingOf(script),
    canMeasure: true,
    reachesInner: Boolean(script?.calls.length),
    needs: [NODE],
  };
  const command = own ? ["npm", "test"] : (script?.calls[0]?.words ?? []);
  // A starter's script is there for whoever copies it.
  if (
    testFiles.length === 0 &&
    project.parent &&
    !project.workspace &&
    /(^|\/)(examples?|samples?|demos?)\//.test(project.path)
  )
    return { ...job, command, settled: skipped("an example with no tests") };
  if (script && (!script.delegates || script.calls.length > 0 || script.doesMore)) return { ...job, command };
  // The census names any test file that nothing then runs.
  const reason = script ? DELEGATED : testFiles.length > 0 ? "it has no test script of its own" : "no tests";
  return { ...job, command, settled: skipped(reason) };
}
