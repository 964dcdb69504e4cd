import path from "node:path";
import { settingsFor } from "../../../../config/project.js";
import { skipped } from "../../../../core/outcome.js";
import { below, fromTool, isWithin } from "../../../../core/paths.js";
import { projectsOf } from "../../../../core/repository.js";
import { Reads } from "../../../../runtime/reads.js";
import { listable, searchPath, without } from "../../../../system/environment.js";
import { packAsset, readText } from "../../../../system/files.js";
import { configFiles, extraArguments, type ProjectJob, type Tool } from "../../../tool.js";
import { collectionAccount, foldersToEnter } from "../../project/collection.js";
import { coverageLibrary, pythonInstrument } from "../../project/cover.js";
import { djangoLabels } from "../../project/django.js";
import { pythonEnvironment } from "../../project/environment.js";
import type { PythonProject } from "../../project/project.js";
import { startupFolder } from "../../project/startup.js";
import { type Suite, suiteOf } from "../../project/suite.js";
import { uvNeed } from "../../project/uv.js";
import { lastStarted, type PytestOutput, readPytest } from "./read.js";

/** Django's own runner, which is made to report as our plugin does. */
const DJANGO = "django";

interface PytestJob extends ProjectJob<PythonProject> {
  suite: Suite;
}

export const pytest: Tool<PytestJob, PytestOutput> = {
  name: "pytest",
  jobNames: ["pytest", DJANGO],
  check: "tests",
  config: [
    ...configFiles("pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml", "tox.ini"),
    { name: "pyproject.toml", keys: ["tool.pytest"] },
    { name: "setup.cfg", section: "tool:pytest" },
  ],
  ruleHelp: "own",
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 3,

  plan: (repo, settings) =>
    projectsOf<PythonProject>(repo, "python").map((project) => {
      const suite = suiteOf(project, repo);
      const others = repo.others(project).map((folder) => `--ignore=${below(project.path, folder)}`);
      const labels = settingsFor(settings, project.path).args?.pytest ? undefined : djangoLabels(project, suite, repo);
      return {
        project,
        name: labels && DJANGO,
        suite: labels ? { ...suite, needs: [] } : suite,
        canSelect: true,
        picksFiles: labels ? undefined : "any",
        canMeasure: true,
        command: labels
          ? ["python", "manage.py", "test", "--noinput", ...labels]
          : ["python", "-m", "pytest", ...suite.arguments, ...others],
        needs: [uvNeed(project)],
        settled: suite.mayHaveTests ? undefined : skipped("no tests"),
      };
    }),

  install: async ({ project, suite }, ctx) =>
    coverageLibrary((await pythonEnvironment(project, ctx, suite.needs)).python, project, ctx),

  async execute({ project, suite, command, name, only, onlyFiles, measured, isProbe }, ctx) {
    const { python, env } = await pythonEnvironment(project, ctx, suite.needs);
    const instrument = measured && (await pythonInstrument(python, project, measured, ctx));
    const stops = isProbe ? [name === DJANGO ? "--failfast" : "--exitfirst"] : [];
    // One tree is probed many times, and compiling the tests and their packages would be most of each run.
    const bytecode = isProbe && (await ctx.once("bytecode", () => Promise.resolve(ctx.scratch("bytecode"))));
    const files = isProbe ? only?.map(({ file = "" }) => file) : onlyFiles;
    const report = ctx.scratch("pytest.jsonl");
    const cache = suite.hasCache ? ["-o", `cache_dir=${ctx.scratch("cache")}`] : [];
    const ours =
      name === DJANGO
        ? ["--testrunner=zero_check_django.Runner"]
        : ["-p", "zero_check_pytest", "--color=no", "--continue-on-collection-errors", ...cache];
    const nested = projectsOf(ctx.repo, "python")
      .filter((each) => each !== project && isWithin(each.path, project.path))
      .map((each) => path.join(ctx.repo.root, each.path));
    const log = ctx.reads && Reads.log(ctx.scratch("reads"));
    for (const each of [".coverage", "htmlcov"]) ctx.writes(path.join(ctx.repo.root, project.path, each));
    const run = await ctx.run({
      program: python,
      args: [...command.slice(1), ...ours, ...extraArguments(ctx.options, name ?? "pytest"), ...stops],
      cwd: path.join(ctx.repo.root, project.path),
      env: {
        ...without(/^PYTEST_/),
        ...suite.env,
        ...ctx.options.env,
        ...env,
        ...(bytecode ? { PYTHONDONTWRITEBYTECODE: undefined, PYTHONPYCACHEPREFIX: bytecode } : {}),
        PYTHONPATH: searchPath(
          (log ?? instrument?.env) && startupFolder(),
          env.PYTHONPATH,
          listable(packAsset("python", "pytest")),
        ),
        ZERO_CHECK_READS: log,
        ZERO_CHECK_COVERAGE: instrument?.env?.ZERO_CHECK_COVERAGE,
        HYPOTHESIS_STORAGE_DIRECTORY: ctx.scratch("hypothesis"),
        ZERO_CHECK_PYTEST_REPORT: report,
        ZERO_CHECK_PYTEST_ONLY: only && JSON.stringify(only.map(({ id }) => id)),
        ZERO_CHECK_PYTEST_FILES:
          files && JSON.stringify([...new Set(files)].map((file) => path.join(ctx.repo.root, file))),
        ZERO_CHECK_PYTEST_NESTED: JSON.stringify(nested),
        ZERO_CHECK_PYTEST_ENTER: JSON.stringify(
          foldersToEnter(project, suite, ctx.repo).map((each) => path.join(ctx.repo.root, each)),
        ),
      },
      report,
      busyWith: () => lastStarted(readText(report)),
    });
    if (log) ctx.reads?.load(log);
    const version = /"version": "([^"]+)"/.exec(run.report?.slice(-200) ?? "")?.[1];
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      testFiles: suite.testFiles,
      runner: name,
      version,
      coverage: instrument?.read(),
    };
  },

  read: readPytest,

  account({ job: { project, suite }, seen, outcome }, { repo, options }) {
    if (!seen) return {};
    const relative = (file: string): string => fromTool(seen.root, seen.folder, file);
    const extra = extraArguments(options, "pytest");
    return collectionAccount(
      {
        report: seen.run.report,
        relative,
        project,
        suite,
        extra,
        isWhole: outcome.isWhole !== false && !outcome.findings.some(({ rule }) => rule === "collection-error"),
      },
      repo,
    );
  },
};
