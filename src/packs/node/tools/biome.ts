import path from "node:path";
import { z } from "zod";
import { fromEvidence, inconclusive, type RawFinding, skipped } from "../../../core/outcome.js";
import { below, fromTool, isWithin, outside } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { readJson } from "../../../formats/report.js";
import {
  configFiles,
  extraArguments,
  markers,
  type ProjectJob,
  type Tool,
  toolFailed,
  type ToolOutput,
} from "../../tool.js";
import { nodeEnvironment, projectProgram } from "../project/install.js";
import { isLintable, linterUses, namesTargets, SCRIPTS } from "../project/linters.js";
import type { NodeProject } from "../project/project.js";
import { NODE } from "../project/toolchain.js";
import { packageVersion } from "../project/version.js";

const REPORTING = ["--reporter=json", "--max-diagnostics=none", "--colors=off", "--no-errors-on-unmatched"];
/** On Windows Biome is started through cmd.exe, whose command line holds 8,191 characters. */
const MOST_NAMED = process.platform === "win32" ? 30 : 500;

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

interface BiomeJob extends ProjectJob<NodeProject> {
  config?: string;
  leftOut: string[];
}

interface BiomeOutput extends ToolOutput {
  leftOut: string[];
  hasRules: boolean;
  /** The report on source files alone, asked for after a clean run: Biome's count takes in package.json too. */
  onSources?: string;
}

export const biome: Tool<BiomeJob, BiomeOutput> = {
  name: "biome",
  check: "lint",
  config: [...configFiles("{.,}biome.{json,jsonc}"), SCRIPTS],
  suppression: markers(/\bbiome-ignore\b/gi),
  checksCode: true,
  unit: "files",
  weight: 0.5,

  plan: (repo) =>
    linterUses(repo, "biome").map(({ project, config, args = [], leftOut, hasSources }) => {
      // The script's first word is its subcommand, which may also format.
      const kept = args
        .slice(1)
        .filter((word) => !word.startsWith("-") || /^--(error-on-warnings|config-path|only|skip)/.test(word));
      return {
        project,
        config,
        leftOut,
        command: ["biome", "lint", ...kept, ...(namesTargets(kept, project, repo) ? [] : ["."])],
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
    const run = await ctx.run({
      ...place,
      args: [...command.slice(1), ...REPORTING, ...extraArguments(ctx.options, "biome")],
    });
    const sources = outside(ctx.repo.under(project.path), leftOut).filter(isLintable);
    const sample = sources
      .filter((_, at) => at % Math.ceil(sources.length / MOST_NAMED) === 0)
      .map((file) => `./${below(project.path, file)}`);
    const second = run.code === 0 ? await ctx.run({ ...place, args: ["lint", ...REPORTING, ...sample] }) : undefined;
    const settings = ctx.repo.text(config ?? "") ?? "";
    const hasRules =
      !/"rules"\s*:\s*\{\s*("recommended"\s*:\s*false|"preset"\s*:\s*"none")/.test(settings) ||
      /"(error|warn|on|extends)"|"(all|recommended)"\s*:\s*true/.test(settings);
    const version = packageVersion(project, "@biomejs/biome", ctx.repo);
    return { root: ctx.repo.root, folder: project.path, run, leftOut, hasRules, onSources: second?.stdout, version };
  },

  read({ root, folder, run, leftOut, hasRules, onSources }) {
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
        message: description ?? message,
        path: location?.path ? fromTool(root, folder, location.path) : undefined,
        line: location?.start?.line || before?.toString().split("\n").length,
      };
    });
    if (run.code !== 0 && !all.some(blocks)) return toolFailed("biome", run, "failed, and reported nothing");
    // Biome has no flag to leave a folder out.
    const findings = all.filter(({ path: file = "" }) => !leftOut.some((other) => isWithin(file, other)));
    if (!all.some(blocks)) {
      const named = readJson(reportSchema, onSources).summary;
      if (named.changed + named.unchanged === 0) return skipped("Biome's configuration lints no source file");
      if (!hasRules)
        return inconclusive("Biome's configuration switches no rule on", "Switch the recommended rules on.");
    }
    return fromEvidence({ count: summary.changed + summary.unchanged, unit: "files" }, findings);
  },
};
