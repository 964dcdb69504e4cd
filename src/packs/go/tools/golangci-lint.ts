import path from "node:path";
import { z } from "zod";
import { leftOut } from "../../../core/census.js";
import { failed, fromEvidence, halt, inconclusive, type RawFinding, skipped } from "../../../core/outcome.js";
import { folderOf, fromTool } from "../../../core/paths.js";
import { matchesAny } from "../../../core/patterns.js";
import { projectsOf, type Repository } from "../../../core/repository.js";
import { lastLines } from "../../../core/text.js";
import { readJson } from "../../../formats/report.js";
import { GOLANGCI_LINT_V1 } from "../../../programs/pins.js";
import { GO, type ProgramRequirement } from "../../../programs/program.js";
import { needFor } from "../../../programs/project-pins.js";
import {
  configFiles,
  extraArguments,
  markers,
  type ProjectJob,
  type Tool,
  toolFailed,
  type ToolOutput,
} from "../../tool.js";
import { whyNotBuilt } from "../project/constraints.js";
import { goCommand } from "../project/environment.js";
import {
  GOLANGCI_CONFIGS,
  type GolangciConfig,
  golangciConfigFile,
  readGolangciConfig,
  silences,
} from "../project/golangci-config.js";
import type { GoProject } from "../project/module.js";
import { compileErrors, goPackages, goSources, goTargets, haltOnToolchain } from "../project/packages.js";
import { RULE_HELP } from "../rule-help.js";

/** Each overrides a setting that would fix, hide or cap findings. */
const UNFILTERED = [
  "--fix=false",
  "--issues-exit-code=1",
  "--new=false",
  "--new-from-rev=",
  "--new-from-patch=",
  "--new-from-merge-base=",
  "--max-issues-per-linter=0",
  "--max-same-issues=0",
  "--uniq-by-line=false",
];

/** The configuration may have these reports written into the project. */
const OTHER_FORMATS = ["text", "tab", "html", "checkstyle", "code-climate", "junit-xml", "teamcity", "sarif"];

/** How it says that the module's Go is newer than its own. */
const TOO_OLD = [
  /Go language version .{1,100} used to build golangci-lint is lower/,
  /export data|unsupported version|requires newer Go version/,
];

const MIGRATE = "Run `golangci-lint migrate` with golangci-lint 2, and commit the new configuration.";

const reportSchema = z.object({
  Issues: z
    .array(
      z.object({
        FromLinter: z.string(),
        Text: z.string(),
        Pos: z.object({ Filename: z.string(), Line: z.int() }),
      }),
    )
    .nullable(),
  Report: z.object({
    Linters: z.array(z.object({ Name: z.string(), Enabled: z.boolean().optional() })),
    Error: z.string().optional(),
  }),
});

interface GolangciJob extends ProjectJob<GoProject> {
  file: string;
  config?: GolangciConfig;
}

interface GolangciOutput extends ToolOutput {
  files: number;
  isFirstFormat: boolean;
}

export const golangciLint: Tool<GolangciJob, GolangciOutput> = {
  name: "golangci-lint",
  check: "lint",
  config: configFiles(...GOLANGCI_CONFIGS),
  ruleHelp: RULE_HELP.golangci,
  suppression: markers(
    /\bnolint\b/gi,
    /\b(nosec|gosec:disable)\b/gi,
    /\brevive:disable\b/gi,
    /\blint:(file-)?ignore\b/gi,
    /Code generated/gi,
  ),
  checksCode: true,
  unit: "files",
  weight: 6,
  isParallel: true,

  plan: (repo) =>
    projectsOf<GoProject>(repo, "go").flatMap((project) => {
      const file = golangciConfigFile(repo, project.path);
      if (file === undefined) return [];
      const { value: config, fault } = readGolangciConfig(repo, file);
      const isEmpty = goSources(project, repo).length === 0;
      return {
        project,
        file,
        config,
        command: ["golangci-lint", "run", "./..."],
        needs: [golangciNeed(repo, project, config), GO],
        settled: fault ? failed(`${file} does not parse`, fault) : isEmpty ? skipped("no Go files") : undefined,
      };
    }),

  install: ({ project }, ctx) => goPackages(project, ctx),

  async execute(job, ctx) {
    const { project, file, config, needs } = job;
    const { root } = ctx.repo;
    const isFirstFormat = config?.isFirstFormat ?? false;
    const packages = await goPackages(project, ctx);
    const files = packages.flatMap((each) => each.files).filter((source) => isLinted(source, ctx.repo, job));
    if (files.length === 0) halt(skipped(`${file} excludes every Go file, or all are generated`));

    const { path: program } = await ctx.program(needs[0] ?? { name: "golangci-lint" });
    const go = await goCommand(project, ctx);
    const report = ctx.scratch("golangci.json");
    const output = isFirstFormat
      ? [`--out-format=json:${report}`]
      : [`--output.json.path=${report}`, "--path-mode=abs", ...OTHER_FORMATS.map((name) => `--output.${name}.path=`)];
    const tags = ctx.options["build-tags"]?.map((tag) => `--build-tags=${tag}`) ?? [];
    const args = [
      "run",
      `--config=${path.resolve(root, file)}`,
      "--timeout=0",
      "--allow-parallel-runners",
      "--path-prefix=",
      "--show-stats=false",
    ];
    const run = await ctx.run({
      program,
      args: [
        ...args,
        ...output,
        ...UNFILTERED,
        ...tags,
        ...extraArguments(ctx.options, "golangci-lint"),
        ...(await goTargets(project, ctx)),
      ],
      cwd: go.cwd,
      // Its cache is keyed by content, and would replay another folder's findings with that folder's paths.
      env: { ...go.env, GOLANGCI_LINT_CACHE: ctx.cache(`golangci-${encodeURIComponent(project.path)}`) },
      report,
    });
    return { root, folder: project.path, run, files: files.length, isFirstFormat };
  },

  read({ root, folder, run, files, isFirstFormat }) {
    const output = lastLines(run.stderr);
    if (run.code !== 0 && matchesAny(TOO_OLD, run.stderr + (run.report ?? ""))) {
      const remedy = isFirstFormat
        ? MIGRATE
        : "Put a golangci-lint on PATH that was built with the module's Go or a later one.";
      return inconclusive("this golangci-lint is too old for the module's Go", remedy, { output });
    }
    if (run.code > 1 && isFirstFormat) {
      return inconclusive("golangci-lint cannot run a configuration in the old format", MIGRATE, { output });
    }
    if (run.code > 1) return toolFailed("golangci-lint", run);

    const { Issues, Report } = readJson(reportSchema, run.report);
    const findings = (Issues ?? []).flatMap(({ FromLinter, Text, Pos }): RawFinding[] => {
      if (FromLinter === "typecheck") haltOnToolchain(Text);
      const errors = FromLinter === "typecheck" ? compileErrors(Text, root, folder) : [];
      const place = Pos.Filename ? { path: fromTool(root, folder, Pos.Filename), line: Pos.Line || undefined } : {};
      return errors.length > 0 ? errors : [{ rule: FromLinter, severity: "error", message: Text, ...place }];
    });
    if (findings.length === 0 && (run.code !== 0 || Report.Error))
      return toolFailed("golangci-lint", run, "failed, and reported nothing");
    if (findings.length === 0 && !Report.Linters.some(({ Name, Enabled }) => Enabled && Name !== "typecheck")) {
      return inconclusive("golangci-lint's configuration enables no linter", "Enable some under `linters`.");
    }
    return fromEvidence({ count: files, unit: "files" }, findings);
  },

  async account({ job, seen }, ctx) {
    const built = seen ? (await goPackages(job.project, ctx)).flatMap((each) => each.files) : [];
    return {
      examined: built.filter((file) => isLinted(file, ctx.repo, job)),
      why: (file) =>
        isLinted(file, ctx.repo, job) ? whyNotBuilt(file, job.project, ctx.repo) : leftOut(`left out by ${job.file}`),
    };
  },
};

function golangciNeed(repo: Repository, project: GoProject, config: GolangciConfig | undefined): ProgramRequirement {
  return config?.isFirstFormat
    ? { name: "golangci-lint", range: `==${GOLANGCI_LINT_V1}`, isOwnChoice: true }
    : needFor(repo, project.path, "golangci-lint");
}

/** golangci-lint counts no files, and analyses excluded ones only to drop what it finds in them. */
function isLinted(source: string, repo: Repository, { project, file, config }: GolangciJob): boolean {
  const base = config?.pathMode === "cfg" ? folderOf(file) : config?.pathMode === "gitroot" ? "." : project.path;
  const asMatched = fromTool(path.resolve(repo.root, base), ".", path.join(repo.root, source));
  if (config && silences(config, asMatched)) return false;
  return config?.lintsGenerated || !/^\/\/ Code generated .* DO NOT EDIT\.$/m.test(repo.text(source) ?? "");
}
