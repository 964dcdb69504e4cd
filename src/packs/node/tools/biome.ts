import path from "node:path";
import { z } from "zod";
import { leftOut as onPurpose } from "../../../core/census.js";
import { groupBy } from "../../../core/groups.js";
import { fromEvidence, inconclusive, type RawFinding, skipped } from "../../../core/outcome.js";
import { fromTool, isWithin } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { BadReport, readJson } from "../../../formats/report.js";
import { withoutFlags } from "../../../formats/shell-line.js";
import { isOpen } from "../../common/checkers/choice.js";
import { howToFix } from "../../common/checkers/reading.js";
import { configFiles, extraArguments, markers, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import type { Usage } from "../../usage.js";
import { nodeEnvironment, projectProgram } from "../project/install.js";
import { linterAccount, type LinterJob, targetsIn } from "../project/lint-targets.js";
import { FIXING, isLintable, type LinterUse, linterUses, SCRIPTS } from "../project/linters.js";
import { positionOf } from "../project/script.js";
import { NODE } from "../project/toolchain.js";
import { packageVersion } from "../project/version.js";
import { RULE_HELP } from "../rule-help.js";

const LISTING = ["--verbose", "--colors=off", "--no-errors-on-unmatched"];
const REPORTING = ["--reporter=json", "--max-diagnostics=none", "--colors=off", "--no-errors-on-unmatched"];

// Releases before 2.4 give a description and a span of bytes, and later ones a message and a line.
const reportSchema = z.object({
  summary: z.object({ changed: z.int(), unchanged: z.int() }),
  diagnostics: z.array(
    z.object({
      severity: z.string(),
      category: z.string().nullish(),
      description: z.string().optional(),
      message: z.string().catch(""),
      location: z
        .object({
          path: z.union([z.string(), z.object({ file: z.string() }).transform(({ file }) => file)]).nullish(),
          start: z.object({ line: z.int() }).optional(),
          span: z.array(z.int()).nullish(),
          sourceCode: z.string().nullish(),
        })
        .nullish(),
    }),
  ),
});

interface BiomeJob extends LinterJob {
  config?: string;
}

interface BiomeOutput extends ToolOutput {
  leftOut: string[];
  hasRules: boolean;
  /** The source files that it read. Its report only has a count, which takes in package.json too. */
  processed?: string[];
}

/** These also hold the code to the formatter. */
const isCheck = ([verb]: readonly string[] = []): boolean => verb === "check" || verb === "ci";

/** A workflow's call adds the formatter. The linting stays the script's, so that no workflow can narrow it. */
function withChecksOfCi(uses: LinterUse[], usage: () => Usage): LinterUse[] {
  const calls = (uses.length > 0 ? usage().calls : []).flatMap(({ words, folder, isEnforced, hook }) => {
    const at = positionOf([...words], /^biome$/);
    const isGate = isEnforced && !hook && !words.some((word) => FIXING.test(word) || isOpen(word));
    const args = withoutFlags(words.slice(at + 1), /^--linter-enabled$/);
    return at >= 0 && isGate && isCheck(args) ? { folder, args: [...args, "--linter-enabled=false"] } : [];
  });
  return [...groupBy(uses, ({ project }) => project)].flatMap(([project, own]) => {
    const call = calls.find(({ folder }) => folder === project.path);
    return call && own[0] && !own.some(({ args }) => isCheck(args)) ? [...own, { ...own[0], args: call.args }] : own;
  });
}

/** Biome's own message only introduces a diff that its report leaves out. */
const unformatted = (file: string, folder: string): string =>
  `It is not formatted. ${howToFix(["npx", "biome", "format", "--write", file], folder)}`;

export const biome: Tool<BiomeJob, BiomeOutput> = {
  name: "biome",
  check: "lint",
  config: [...configFiles("{.,}biome.{json,jsonc}"), SCRIPTS],
  ruleHelp: RULE_HELP.biome,
  suppression: markers(/\bbiome-ignore\b/gi),
  checksCode: true,
  unit: "files",
  weight: 0.5,

  plan: (repo, _settings, usage) =>
    withChecksOfCi(linterUses(repo, "biome"), usage).map(({ project, config, args = [], leftOut, hasSources }) => {
      const verb = isCheck(args) ? "check" : "lint";
      const kept = args
        .slice(1)
        .filter(
          (word) =>
            !word.startsWith("-") || /^--(error-on-warnings|config-path|only|skip|[\w-]{1,30}-enabled=)/.test(word),
        );
      return {
        project,
        config,
        leftOut,
        targets: targetsIn(kept, project, repo),
        command: ["biome", verb, ...kept, ...(targetsIn(kept, project, repo).length > 0 ? [] : ["."])],
        needs: [NODE],
        settled: hasSources ? undefined : skipped("no source files"),
      };
    }),

  async execute({ project, command, config, leftOut }, ctx) {
    const env = await nodeEnvironment(project, ctx);
    const place = {
      program: projectProgram(project, "biome", ctx),
      cwd: path.join(ctx.repo.root, project.path),
      env,
      whole: ["stdout" as const],
    };
    const args = [...command.slice(1), ...extraArguments(ctx.options, "biome")];
    const run = await ctx.run({ ...place, args: [...args, ...REPORTING] });
    const listing = run.code > 1 ? undefined : await ctx.run({ ...place, args: [...args, ...LISTING] });
    const processed = listing?.stdout
      .split("Files processed:")[1]
      ?.split("Files fixed:")[0]
      ?.match(/(?<=^ +- ).+/gm)
      ?.map((file) => fromTool(ctx.repo.root, project.path, file))
      .filter(isLintable);
    const settings = ctx.repo.text(config ?? "") ?? "";
    const hasRules =
      !/"rules"\s*:\s*\{\s*("recommended"\s*:\s*false|"preset"\s*:\s*"none")/.test(settings) ||
      /"(error|warn|on|extends)"|"(all|recommended)"\s*:\s*true/.test(settings);
    const version = packageVersion(project, "@biomejs/biome", ctx.repo);
    return { root: ctx.repo.root, folder: project.path, run, leftOut, hasRules, processed, version };
  },

  read({ root, folder, run, leftOut, hasRules, processed }) {
    if (run.code > 1) return toolFailed("biome", run);
    const { summary, diagnostics } = readJson(reportSchema, run.stdout);
    const hasError = diagnostics.some(({ severity }) => severity === "error" || severity === "fatal");
    const all = diagnostics.map(({ severity, category, description, message, location }): RawFinding => {
      const before =
        location?.span && location.sourceCode
          ? Buffer.from(location.sourceCode).subarray(0, location.span[0])
          : undefined;
      return {
        rule: category ?? "biome",
        // With no error, exit code 1 is --error-on-warnings.
        severity:
          severity === "error" || severity === "fatal" || (severity === "warning" && run.code === 1 && !hasError)
            ? "error"
            : "warning",
        message:
          category === "format" && location?.path ? unformatted(location.path, folder) : (description ?? message),
        path: location?.path ? fromTool(root, folder, location.path) : undefined,
        line: location?.start?.line || before?.toString().split("\n").length,
      };
    });
    if (run.code !== 0 && !all.some(blocks)) return toolFailed("biome", run, "failed, and reported nothing");
    // Biome has no flag to leave a folder out.
    const findings = all.filter(({ path: file = "" }) => !leftOut.some((other) => isWithin(file, other)));
    if (!all.some(blocks)) {
      if (!processed && summary.changed + summary.unchanged > 0)
        throw new BadReport("does not say which files were read");
      if (!processed?.length) return skipped("Biome's configuration lints no source file");
      if (!hasRules)
        return inconclusive("Biome's configuration switches no rule on", "Switch the recommended rules on.");
    }
    return fromEvidence({ count: summary.changed + summary.unchanged, unit: "files" }, findings);
  },

  account: ({ job, seen }, { repo }) =>
    linterAccount(job, seen?.processed ?? [], repo, () => onPurpose("left out by Biome's configuration")),
};
