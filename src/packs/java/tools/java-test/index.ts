import { settingsFor } from "../../../../config/project.js";
import { skipped } from "../../../../core/outcome.js";
import { isInTestFolder } from "../../../../core/paths.js";
import { projectsOf, type Repository } from "../../../../core/repository.js";
import { extraArguments, type ProjectJob, type Tool } from "../../../tool.js";
import { BUILDERS } from "../../builders.js";
import { DATA, isOfProduct, javaFiles } from "../../files.js";
import { type Build, buildOf } from "../../project/build.js";
import { noteChangingVersions } from "../../project/changing.js";
import { factsOf } from "../../project/failures.js";
import { prefetch } from "../../project/inventory.js";
import { jacocoFor } from "../../project/jacoco.js";
import { type JavaProject, needsOf, notOurs, typed } from "../../project/project.js";
import { declaresTests, filesOf, methodsIn, sourceFile, sourcesOf } from "../../project/sources.js";
import { whyNotRun } from "./census.js";
import { classOf, readTests, type TestOutput } from "./read.js";

/** A build runs tests in any language of the JVM. */
const CODE = /\.(java|kt|groovy|scala)$/;

const testCodeOf = (project: JavaProject, repo: Repository): string[] =>
  filesOf(project, repo).filter(
    (file) =>
      CODE.test(file) &&
      !isOfProduct(file) &&
      !DATA.test(file) &&
      (isInTestFolder(file) || javaFiles.testSupport.test(file) || declaresTests(file, repo)),
  );

export const javaTest: Tool<ProjectJob<JavaProject>, TestOutput> = {
  name: "java-test",
  jobNames: ["maven-test", "gradle-test"],
  check: "tests",
  // The build file is a manifest, and integrity takes the base's when a test is lost.
  config: "none",
  ruleHelp: "own",
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 12,
  isParallel: true,

  plan: (repo, settings) =>
    projectsOf<JavaProject>(repo, "java").map((project) => {
      const name = `${project.tool}-test`;
      const args = extraArguments(settingsFor(settings, project.path), name);
      return {
        project,
        name,
        command: [typed(project), ...BUILDERS[project.tool].goals.tests(project, repo, args)],
        needs: needsOf(project),
        canSelect: true,
        canMeasure: true,
        settled:
          notOurs(project, "tests", settings) ??
          (testCodeOf(project, repo).length === 0 ? skipped("no tests") : undefined),
      };
    }),

  install: ({ project }, ctx) => prefetch(project, ctx),

  async execute({ project, name = "", only, measured, isProbe }, ctx) {
    const { repo } = ctx;
    noteChangingVersions(project, ctx);
    // A second run need not compile again. The tree for planted faults is ours, and changes between runs.
    const idle = await ctx.once(`java builds ${project.path}`, () => Promise.resolve<Build[]>([]));
    const build = await buildOf(project, ctx, isProbe && ctx.transient ? repo.root : idle.pop()?.root);
    const own = new Set(measured && sourcesOf(project, repo));
    const jacoco =
      measured &&
      (await jacocoFor(
        build,
        measured.filter((file) => own.has(file)),
      ));
    const { classes, ...tested } = await BUILDERS[project.tool].test(build, {
      only: only && [...new Set(only.map(classOf))],
      isProbe,
      agent: jacoco?.agent,
      args: extraArguments(ctx.options, name),
    });
    const coverage = await jacoco?.read(classes);
    if (!isProbe) idle.push(build);
    const sources = testCodeOf(project, repo).map((file) => ({
      ...sourceFile(file, repo),
      methods: methodsIn(repo.text(file) ?? ""),
      hasTests: declaresTests(file, repo),
    }));
    return { ...factsOf(build), ...tested, sources, coverage };
  },

  read: readTests,

  account: ({ seen, outcome, job }, { repo, options }) =>
    seen ? { why: whyNotRun(seen, outcome.tests ?? [], repo, extraArguments(options, job.name ?? "")) } : {},
};
