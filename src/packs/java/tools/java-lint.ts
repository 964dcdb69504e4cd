// Compiles a build's modules, and runs the linters and formatters that it has.
import { settingsFor } from "../../../config/project.js";
import { leftOut, missed } from "../../../core/census.js";
import { fromEvidence, type Outcome, type RawFinding, skipped, summarize } from "../../../core/outcome.js";
import { anyOf } from "../../../core/patterns.js";
import { projectsOf } from "../../../core/repository.js";
import { blocks } from "../../../core/state.js";
import { count, listed } from "../../../core/text.js";
import {
  configFiles,
  extraArguments,
  markers,
  type ProjectJob,
  type Tool,
  toolFailed,
  type ToolOutput,
} from "../../tool.js";
import { BUILDERS } from "../builders.js";
import { DATA, javaFiles } from "../files.js";
import { profilesForLint } from "../maven/profiles.js";
import { profilesIn } from "../maven/written.js";
import { buildOf } from "../project/build.js";
import type { Linted, LintRuns, Stop } from "../project/builder.js";
import { noteChangingVersions } from "../project/changing.js";
import { classFilesOf } from "../project/classes.js";
import { compileErrors } from "../project/compile-errors.js";
import { type BuildFacts, factsOf, isOfMachine, stoppedBy } from "../project/failures.js";
import { prefetch } from "../project/inventory.js";
import { type Placer, placers, printedBy, readLintReport } from "../project/lint-reports.js";
import { pomWithOldLinters, scriptWithOldLinters } from "../project/lint-settings.js";
import { calledBy, LINTERS } from "../project/linters.js";
import { misformatted } from "../project/misformatted.js";
import { type JavaProject, needsOf, notOurs, TITLES, typed } from "../project/project.js";
import { declaresNothing, filesOf, sourceFile, sourcesOf } from "../project/sources.js";
import { RULE_HELP } from "../rule-help.js";

interface LintOutput extends ToolOutput, BuildFacts, Omit<LintRuns, "classes"> {
  /** How the build tool is called. */
  program: string;
  files: string[];
  compiled: string[];
}

/** Of a linter that the build does not fail on. A project that lives with thousands has not asked to see them. */
const MOST_WARNINGS = 50;

const OWN_FILES = "*{checkstyle,Checkstyle,pmd,PMD,ruleset,spotbugs,findbugs,detekt,suppressions}*.{xml,yml,yaml}";
const OWN_FOLDERS = "{config,src,etc}/{checkstyle,pmd,spotbugs,detekt,ktlint}/*.{xml,yml,yaml}";
/** The name of a rule is what has the effect, and an annotation still compiles with another. */
const IN_ANNOTATION = /(?=[\w.:-]{1,100}")(?<=Suppress(FB)?(Warnings)?\([^()\n]{0,200}")[\w.:-]{1,100}/;
const IN_COMMENT = /\bNOPMD\b|\bCHECKSTYLE[:. ]{1,2}OFF\b|\bSUPPRESS CHECKSTYLE\b|\bspotless:off\b|\bktlint-disable\b/;

export const javaLint: Tool<ProjectJob<JavaProject> & { called: string[]; profiles: string[] }, LintOutput> = {
  name: "java-lint",
  jobNames: ["maven-lint", "gradle-lint"],
  check: "lint",
  config: [
    { name: "pom.xml", withOld: pomWithOldLinters },
    { name: "*.gradle{,.kts}", withOld: scriptWithOldLinters },
    ...configFiles(`{${OWN_FILES},${OWN_FOLDERS},.mvn/maven.config}`),
  ],
  ruleHelp: RULE_HELP,
  suppression: markers(anyOf([IN_ANNOTATION, IN_COMMENT], "g")),
  checksCode: true,
  unit: "files",
  weight: 10,
  isParallel: true,

  plan: (repo, settings, usage) =>
    projectsOf<JavaProject>(repo, "java").map((project) => {
      const name = `${project.tool}-lint`;
      const options = settingsFor(settings, project.path);
      const own = extraArguments(options, name);
      const ofTests =
        project.tool === "maven" ? profilesForLint(project, repo, extraArguments(options, "maven-test")) : [];
      const profiles = ofTests.filter((each) => !profilesIn(own).includes(each));
      const args = [...profiles, ...own];
      const called = calledBy(usage(), project, args);
      const goals = BUILDERS[project.tool].goals.lint(project, repo, args);
      return {
        project,
        called,
        profiles,
        name,
        command: [typed(project), ...goals, ...called.filter((goal) => !goals.includes(goal)), ...profiles],
        needs: needsOf(project),
        settled:
          notOurs(project, "lint", settings) ??
          (sourcesOf(project, repo).length === 0 ? skipped("no Java or Kotlin files") : undefined),
      };
    }),

  install: ({ project }, ctx) => prefetch(project, ctx),

  async execute({ project, called, profiles, name = "" }, ctx) {
    noteChangingVersions(project, ctx);
    const build = await buildOf(project, ctx);
    const args = [...profiles, ...extraArguments(ctx.options, name)];
    const { classes, ...runs } = await BUILDERS[project.tool].lint(build, args, called);
    const sources = sourcesOf(project, ctx.repo).map((file) => sourceFile(file, ctx.repo));
    const compiled = [...classFilesOf(sources, classes, build.root).keys()];
    return { ...factsOf(build), ...runs, program: typed(project), files: filesOf(project, ctx.repo), compiled };
  },

  read: readLint,

  account: ({ seen }, { repo }) => ({
    examined: seen?.compiled,
    why(file) {
      if (DATA.test(file)) return leftOut("test data");
      if (javaFiles.declarations.test(file)) return leftOut("it only describes a package or a module");
      if (declaresNothing(file, repo)) return leftOut("it declares nothing");
      return missed("the build does not compile it", "Move it into a source folder of a module that the build has.");
    },
  }),
};

function readLint(seen: LintOutput): Outcome {
  const { run, further = [], root, folder, tool, linted } = seen;
  const stops = BUILDERS[tool].readLint(seen);
  const output = [run, ...further].map(({ stdout, stderr }) => `${stdout}\n${stderr}`).join("\n");
  const placeIn = placers(seen.files, root, folder);

  const unexplained: Stop[] = [];
  const errors = stops.some(({ linter }) => !linter)
    ? compileErrors(BUILDERS[tool].compilerOutput(stops, run), root, folder)
    : [];
  const found = stops.flatMap((stop) => {
    const own = isOfMachine(stop, seen) ? [] : stop.linter ? failuresOf(stop, seen, output, placeIn) : errors;
    if (own.length === 0) unexplained.push(stop);
    return own;
  });
  const passed = linted.filter((each) => !stops.some((stop) => isOf(each, stop)));
  const findings = distinct([...found, ...warningsOf(passed, placeIn)]);

  const examined = { count: seen.compiled.length, unit: "files" };
  const otherwise =
    stoppedBy(unexplained, seen) ?? (stops.length === 0 && run.code !== 0 ? toolFailed(TITLES[tool], run) : undefined);
  if (otherwise && !findings.some(blocks)) return otherwise;
  const ran = linted.filter((each) => !each.isUnproven || !passed.includes(each));
  const names = errors.length > 0 ? [] : [...new Set(ran.map(({ linter }) => linter))];
  const reason = `${summarize([examined], findings)} (${listed(["the compiler", ...names], 9)})`;
  return fromEvidence(examined, findings, examined.count > 0 ? { reason, otherwise } : { otherwise });
}

const isOf = ({ linter, unit }: Linted, stop: Stop): boolean => stop.linter === linter && stop.unit === unit;

const distinct = (all: readonly RawFinding[]): RawFinding[] => [
  ...new Map(all.map((each) => [JSON.stringify([each.rule, each.path, each.line, each.message]), each])).values(),
];

/** The build's verdict on a linter decides whether its findings block. */
function failuresOf(stop: Stop, seen: LintOutput, output: string, placeIn: (module?: string) => Placer): RawFinding[] {
  const { linter = "", message } = stop;
  const own = seen.linted.filter((each) => isOf(each, stop));
  const place = placeIn(own[0]?.module);
  const reported = own.flatMap(({ reports }) => reports).flatMap((text) => readLintReport(text, place));
  const errors = own.some(({ isStrict }) => isStrict) ? [] : reported.filter(blocks);
  const fix = LINTERS.find(({ name }) => name === linter)?.fix?.[seen.tool];
  const advice = fix ? ` Run \`${seen.program} ${fix}\`.` : "";
  const found = [errors, reported, printedBy(linter, output, place)].find(({ length }) => length > 0);
  return (
    found?.map((each) => ({
      ...each,
      severity: "error",
      message: `${linter}: ${fix ? each.message.replace(/\.?$/, ".") : each.message}${advice}`,
    })) ?? (fix ? misformatted(linter, message, advice, place) : [])
  );
}

function warningsOf(linted: readonly Linted[], placeIn: (module?: string) => Placer): RawFinding[] {
  const all = linted.flatMap(({ linter, module, reports }) =>
    reports
      .flatMap((text) => readLintReport(text, placeIn(module)))
      .map((each): RawFinding => ({ ...each, severity: "warning", message: `${linter}: ${each.message}` })),
  );
  if (all.length <= MOST_WARNINGS) return all;
  const message = `The linters report ${count(all.length, "findings")} that the build does not fail on. Run the task's command to see them.`;
  return [{ rule: "not-enforced", severity: "warning", message }];
}
