import { settingsFor } from "../../../../config/project.js";
import { leftOut, missed } from "../../../../core/census.js";
import { halt, skipped } from "../../../../core/outcome.js";
import { projectsOf } from "../../../../core/repository.js";
import { escapeRegExp, listed } from "../../../../core/text.js";
import { GO } from "../../../../programs/program.js";
import { extraArguments, type ProjectJob, type Tool } from "../../../tool.js";
import { whyNotBuilt } from "../../project/constraints.js";
import { goInstrument } from "../../project/cover.js";
import { goCommand, tagArguments } from "../../project/environment.js";
import type { GoProject } from "../../project/module.js";
import { runObserved } from "../../project/observe.js";
import { goPackages, goSources, goTargets } from "../../project/packages.js";
import { declaredTests, isMisnamed, testsIn } from "../../project/tests.js";
import { type GoTestOutput, readGoTest } from "./read.js";

export const goTest: Tool<ProjectJob<GoProject>, GoTestOutput> = {
  name: "go-test",
  check: "tests",
  config: "none",
  ruleHelp: "own",
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 4,
  isParallel: true,

  plan: (repo, settings) =>
    projectsOf<GoProject>(repo, "go").map((project) => ({
      project,
      command: ["go", "test", ...tagArguments(settingsFor(settings, project.path)), "-count=1", "./..."],
      needs: [GO],
      canSelect: true,
      picksFiles: "any",
      canMeasure: true,
      settled: goSources(project, repo).some((file) => file.endsWith("_test.go")) ? undefined : skipped("no tests"),
    })),

  install: ({ project }, ctx) => goPackages(project, ctx),

  async execute({ project, only, onlyFiles, measured, isProbe }, ctx) {
    const all = await goPackages(project, ctx);
    if (all.every((each) => each.testFiles.length === 0))
      halt(skipped("build tags hide every test file: see `build-tags`"));
    const packages = all
      .map((each) => ({ ...each, testFiles: each.testFiles.filter((file) => onlyFiles?.includes(file) ?? true) }))
      .filter((each) => !onlyFiles || each.testFiles.length > 0)
      .map((each) => declaredTests(each, ctx.repo));
    const instrument = measured && (await goInstrument(project, measured, ctx));
    const args = [
      "test",
      "-json",
      // Go's own cache then spares the packages that a planted fault does not reach.
      ...(isProbe ? ["-failfast", "-vet=off"] : ["-count=1"]),
      ...(instrument?.args ?? []),
      "-timeout=0",
      ...(onlyFiles ? packages.map(({ importPath }) => importPath) : await goTargets(project, ctx)),
      ...extraArguments(ctx.options, "go-test"),
    ];
    const tops = onlyFiles
      ? packages.flatMap(({ tests }) => tests.map(({ name }) => name))
      : only?.map(({ id }) => topOf(id).replace(/^.*: /, ""));
    if (tops) args.push(`-run=^(${[...new Set(tops)].map(escapeRegExp).join("|")})$`);
    const run = await runObserved(
      {
        ...(await goCommand(project, ctx)),
        args,
        whole: ["stdout"],
        busyWith: ({ stdout }) => unfinished(stdout),
      },
      ctx,
    );
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      packages,
      coverage: instrument?.read(),
    };
  },

  read: readGoTest,

  account({ job: { project }, seen, outcome }, { repo, options }) {
    const packages = seen?.packages ?? [];
    const built = new Set(packages.flatMap((each) => each.testFiles));
    const ran = new Set(outcome.tests?.flatMap(({ id, status }) => (status === "skipped" ? [] : topOf(id))));
    const isNarrowed = extraArguments(options, "go-test").some((word) => /^--?(test\.)?(run|skip)\b/.test(word));
    return {
      // A package and its external tests may each have a test of one name.
      examined: packages.flatMap(({ label, tests }) =>
        tests.flatMap(({ name, file }) => (ran.has(label ? `${label}: ${name}` : name) ? file : [])),
      ),
      why(file) {
        if (isMisnamed(file)) {
          const users = repo.own(project).filter((each) => each !== file && each.endsWith(".go"));
          return testsIn(file, repo).some(({ name }) => users.some((each) => repo.text(each)?.includes(name)))
            ? leftOut("a helper that other tests call")
            : missed("its name does not end in _test.go", "Rename it.");
        }
        if (!built.has(file)) return whyNotBuilt(file, project, repo);
        return isNarrowed ? leftOut("not selected by go-test's `args` in .zero-check.toml") : undefined;
      },
    };
  },
};

/** A test's id without its subtest. */
const topOf = (id: string): string => id.replace(/^((?:.*?: )?\w+)\/.*/s, "$1");

function unfinished(stdout: string): string | undefined {
  const running = new Set<string>();
  for (const [, action, name = ""] of stdout.matchAll(
    /"Action":"(run|pass|fail|skip)","Package":"[^"]*","Test":"([^"]*)"/g,
  )) {
    if (action === "run") running.add(name);
    else running.delete(name);
  }
  return running.size > 0 ? listed([...running], 3) : undefined;
}
