import path from "node:path";
import { z } from "zod";
import { fromEvidence, inconclusive, type RawFinding, skipped } from "../../../core/outcome.js";
import { below, fromTool } from "../../../core/paths.js";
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
import { linterUses, SCRIPTS } from "../project/linters.js";
import type { NodeProject } from "../project/project.js";
import { NODE } from "../project/toolchain.js";
import { packageVersion } from "../project/version.js";

const reportSchema = z.object({
  diagnostics: z.array(
    z.object({
      message: z.string(),
      code: z.string().optional(),
      severity: z.string(),
      filename: z.string(),
      url: z.string().optional(),
      labels: z.array(z.object({ span: z.object({ line: z.int() }) })).default([]),
    }),
  ),
  number_of_files: z.int(),
  number_of_rules: z.int().nullable(),
});

interface OxlintOutput extends ToolOutput {
  deniesWarnings: boolean;
}

export const oxlint: Tool<ProjectJob<NodeProject>, OxlintOutput> = {
  name: "oxlint",
  check: "lint",
  config: [...configFiles(".oxlintrc.*", "oxlint.config.*", ".eslintignore"), SCRIPTS],
  suppression: markers(/\b(es|ox)lint-disable\b/gi),
  checksCode: true,
  unit: "files",
  weight: 0.3,

  plan: (repo) =>
    linterUses(repo, "oxlint").map(({ project, config, args = [], leftOut, hasSources }) => {
      // By default all that oxlint finds is a warning. Only a project that chose warnings keeps them.
      const choseWarnings =
        /["']warn["']/.test(repo.text(config ?? "") ?? "") ||
        args.some((word) => /^(-W|--warn|--deny-warnings|--max-warnings)/.test(word));
      const ignored = ["node_modules", ...leftOut.map((folder) => `/${below(project.path, folder)}`)];
      return {
        project,
        command: [
          "oxlint",
          ...(choseWarnings ? [] : ["--deny-warnings"]),
          ...ignored.map((glob) => `--ignore-pattern=${glob}`),
          ...args.filter((word) => !/^--(quiet|silent)$/.test(word)),
        ],
        needs: [NODE],
        settled: hasSources ? undefined : skipped("no source files"),
      };
    }),

  async execute({ project, command }, ctx) {
    const env = await nodeEnvironment(project, ctx);
    const run = await ctx.run({
      program: projectProgram(project, "oxlint", ctx),
      args: ["--format=json", ...command.slice(1), ...extraArguments(ctx.options, "oxlint")],
      cwd: path.join(ctx.repo.root, project.path),
      env,
      whole: ["stdout"],
    });
    const version = packageVersion(project, "oxlint", ctx.repo);
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      version,
      deniesWarnings: command.includes("--deny-warnings"),
    };
  },

  read({ root, folder, run, deniesWarnings }) {
    if (run.code > 1) return toolFailed("oxlint", run);
    // A line of prose may come before the JSON.
    const report = readJson(reportSchema, run.stdout.replace(/^[^{].*\n/, ""));
    if (report.number_of_files === 0 && report.diagnostics.length === 0)
      return skipped("oxlint's configuration ignores every file");
    const hasError = report.diagnostics.some(({ severity }) => severity === "error");
    const findings = report.diagnostics.map(({ message, code, severity, filename, url, labels }): RawFinding => ({
      rule: code ?? "invalid-syntax",
      // With no error, exit code 1 is --max-warnings.
      severity: severity === "error" || deniesWarnings || (run.code === 1 && !hasError) ? "error" : "warning",
      message,
      path: fromTool(root, folder, filename),
      line: labels[0]?.span.line || undefined,
      url,
    }));
    if (!findings.some(blocks) && run.code !== 0) return toolFailed("oxlint", run, "failed, and reported nothing");
    if (!findings.some(blocks) && report.number_of_rules === 0) {
      return inconclusive(
        "oxlint's configuration switches no rule on",
        "Switch some on, such as the correctness category.",
      );
    }
    return fromEvidence({ count: report.number_of_files, unit: "files" }, findings);
  },
};
