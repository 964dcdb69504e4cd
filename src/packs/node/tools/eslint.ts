import path from "node:path";
import { z } from "zod";
import { leftOut as onPurpose, missed } from "../../../core/census.js";
import { fromEvidence, inconclusive, type RawFinding, skipped } from "../../../core/outcome.js";
import { below, fromTool, nameOf } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { readJson } from "../../../formats/report.js";
import { configFiles, extraArguments, markers, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { typedEnvironment } from "../project/build-order.js";
import { nodeEnvironment, projectProgram } from "../project/install.js";
import { forWantOfChecker, linterAccount, type LinterJob, targetsIn } from "../project/lint-targets.js";
import { isLintable, linterUses, nextLintCalls, SCRIPTS } from "../project/linters.js";
import { runObserved } from "../project/observe.js";
import { NODE } from "../project/toolchain.js";
import { packageVersion } from "../project/version.js";
import { RULE_HELP } from "../rule-help.js";

const reportSchema = z.array(
  z.object({
    filePath: z.string(),
    messages: z.array(
      z.object({ ruleId: z.string().nullish(), severity: z.int(), message: z.string(), line: z.int().nullish() }),
    ),
    stats: z
      .object({
        times: z.object({ passes: z.array(z.object({ rules: z.record(z.string(), z.unknown()).optional() })) }),
      })
      .optional(),
  }),
);
/** `--stats` adds some kilobytes to the report for each file. */
const MOST_FILES_WITH_STATS = 2000;
const configSchema = z.object({ rules: z.record(z.string(), z.unknown()).default({}) });

interface EslintOutput extends ToolOutput {
  /** The configuration that applied to a linted file. It is asked for only when the report shows no error and no rule that ran. */
  config?: string;
  /** Those that it linted. */
  files?: string[];
}

/** ESLint reports a file that it was told to pass over as a warning about that file. */
const isIgnored = (file: z.infer<typeof reportSchema>[number]): boolean =>
  file.messages.some(({ message }) => message.startsWith("File ignored"));

const ranRules = (file: z.infer<typeof reportSchema>[number]): boolean =>
  isLintable(file.filePath) && Object.keys(file.stats?.times.passes[0]?.rules ?? {}).length > 0;

export const eslint: Tool<LinterJob, EslintOutput> = {
  name: "eslint",
  check: "lint",
  config: [
    ...configFiles("eslint.config.*", ".eslintrc*", ".eslintignore", "eslint-suppressions.json"),
    { name: "package.json", keys: ["eslintConfig", "eslintIgnore"] },
    SCRIPTS,
  ],
  ruleHelp: RULE_HELP.eslint,
  suppression: markers(/\beslint-disable\b/gi, /(?<=\/\* ?)(eslint|globals?)(?= )/gi),
  checksCode: true,
  unit: "files",
  weight: 4,

  plan: (repo) =>
    linterUses(repo, "eslint").map(({ project, args = [], leftOut, hasSources }) => ({
      project,
      leftOut,
      targets: targetsIn(args, project, repo),
      command: [
        "eslint",
        ...args,
        ...leftOut.map(
          (folder) => `--ignore-pattern=${below(project.path, folder).replace(/[*?[\]{}()!]/g, "\\$&")}/**`,
        ),
        ...(targetsIn(args, project, repo).length > 0 ? [] : ["."]),
      ],
      needs: [NODE],
      settled: hasSources ? undefined : skipped("no source files"),
    })),

  prepare: ({ project }, ctx) => nodeEnvironment(project, ctx),

  async execute({ project, command }, ctx) {
    // `next lint` takes the old format where it finds no other, and these endings in it.
    const isNext =
      nextLintCalls(project).length > 0 &&
      !ctx.repo.own(project).some((file) => nameOf(file).startsWith("eslint.config."));
    const legacy =
      isNext ||
      Object.values(project.json.scripts ?? {}).some((script) => script.includes("ESLINT_USE_FLAT_CONFIG=false"));
    const env = { ...(await typedEnvironment(project, ctx)), ...(legacy ? { ESLINT_USE_FLAT_CONFIG: "false" } : {}) };
    const place = { program: projectProgram(project, "eslint", ctx), cwd: path.join(ctx.repo.root, project.path), env };
    const endings = isNext ? ["--ext=.js,.mjs,.cjs,.jsx,.ts,.mts,.cts,.tsx"] : [];
    const args = [...command.slice(1), ...endings, ...extraArguments(ctx.options, "eslint")];
    const report = ctx.scratch("eslint.json");
    const version = packageVersion(project, "eslint", ctx.repo);
    // It names the rules that ran, which saves starting ESLint a second time to ask.
    const hasStats =
      parseInt(version ?? "") >= 9 &&
      (env.ESLINT_USE_FLAT_CONFIG ?? "true") === "true" &&
      ctx.repo.own(project).length <= MOST_FILES_WITH_STATS;
    // Without --cache, ESLint deletes the cache file that it is pointed at.
    const ours = [
      ...(parseInt(version ?? "") < 7 ? [] : ["--no-error-on-unmatched-pattern"]),
      "--format=json",
      ...(hasStats ? ["--stats"] : []),
      `--output-file=${report}`,
      `--cache-location=${ctx.scratch("cache")}`,
    ];
    const run = await runObserved({ ...place, args: [...args, ...ours], report }, ctx);

    const linted = lintedFiles(run.report);
    const isClean = run.code === 0;
    const files = linted.map((file) => file.filePath);
    // Rules may apply to some folders or kinds of file only, so one of each is asked about until one has a rule.
    const kindOf = (file: string): string =>
      `${path.dirname(path.relative(place.cwd, file)).split(path.sep)[0]} ${path.extname(file)}`;
    const samples = [...new Map(files.map((file) => [kindOf(file), file])).values()].sort(
      (a, b) => b.length - a.length,
    );
    const configArgs = args.filter(
      (word, at) =>
        /^(-c|--config|--rule|--no-(eslintrc|config-lookup))(=|$)/.test(word) ||
        /^(-c|--config|--rule)$/.test(args[at - 1] ?? ""),
    );
    let config: string | undefined;
    for (const sample of !isClean || linted.some(ranRules) ? [] : samples.slice(0, 8)) {
      config = (await ctx.run({ ...place, args: [...configArgs, "--print-config", sample], whole: ["stdout"] })).stdout;
      if (hasRules(config)) break;
    }
    return { root: ctx.repo.root, folder: project.path, run, config, version, files };
  },

  read({ root, folder, run, config }) {
    if (run.code > 1) return toolFailed("eslint", run);
    const files = readJson(reportSchema, run.report).filter((file) => !isIgnored(file));
    const hasError = files.some((file) => file.messages.some(({ severity }) => severity === 2));
    const findings = files.flatMap((file) =>
      file.messages.map(({ ruleId, severity, message, line }): RawFinding => ({
        rule: ruleId ?? (severity === 2 ? "invalid-syntax" : "eslint"),
        // With no error, exit code 1 is --max-warnings.
        severity: severity === 2 || (run.code === 1 && !hasError) ? "error" : "warning",
        message,
        path: fromTool(root, folder, file.filePath),
        line: line || undefined,
      })),
    );
    const examined = { count: files.filter((file) => isLintable(file.filePath)).length, unit: "files" };
    if (findings.some(blocks)) return fromEvidence(examined, findings);
    if (run.code !== 0) return toolFailed("eslint", run, "failed, and reported nothing");
    if (examined.count === 0) return skipped("ESLint's configuration takes in no source file");
    if (findings.every(({ rule }) => rule === "eslint") && !files.some(ranRules) && !hasRules(config)) {
      return inconclusive(
        "ESLint's configuration switches no rule on",
        "Add rules to it, such as those of @eslint/js.",
      );
    }
    return fromEvidence(examined, findings);
  },

  account({ job, seen }, { repo }) {
    const examined = seen?.files?.map((file) => fromTool(seen.root, seen.folder, file)) ?? [];
    // Asking would start ESLint again. It takes these endings in unless it is told not to.
    const endings = new Set([".js", ".mjs", ".cjs", ...examined.map((file) => path.extname(file))]);
    return linterAccount(job, examined, repo, (file) =>
      endings.has(path.extname(file))
        ? onPurpose(isLintable(file) ? "left out by ESLint's configuration" : "a linter's own configuration")
        : (forWantOfChecker(file) ?? missed(`ESLint's configuration takes in no ${path.extname(file)} file`)),
    );
  },
};

/** None for a damaged report, which `read` then names. */
function lintedFiles(report: string | undefined): z.infer<typeof reportSchema> {
  try {
    const linted = readJson(reportSchema, report);
    return linted.filter((file) => isLintable(file.filePath) && !isIgnored(file));
  } catch {
    return [];
  }
}

function hasRules(config: string | undefined): boolean {
  const isOn = (setting: unknown): boolean => ![0, "off"].includes([setting].flat()[0] as number | string);
  return Object.values(readJson(configSchema, config).rules).some(isOn);
}
