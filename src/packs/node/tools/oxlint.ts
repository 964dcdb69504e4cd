import path from "node:path";
import ignore from "ignore";
import { z } from "zod";
import { leftOut as onPurpose } from "../../../core/census.js";
import { fromEvidence, inconclusive, type RawFinding, skipped } from "../../../core/outcome.js";
import { below, fromTool, join, outside } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { blocks } from "../../../core/state.js";
import { lines } from "../../../core/text.js";
import { parseJsonc } from "../../../formats/jsonc.js";
import { readJson } from "../../../formats/report.js";
import type { Context, Step } from "../../../runtime/context.js";
import { trackedButIgnored, worthNaming } from "../../common/overlooked.js";
import { configFiles, extraArguments, markers, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { NODE_FILES } from "../files.js";
import { nodeEnvironment, projectProgram } from "../project/install.js";
import { isTargetOf, linterAccount, type LinterJob, targetsIn } from "../project/lint-targets.js";
import { linterUses, SCRIPTS } from "../project/linters.js";
import { NODE } from "../project/toolchain.js";
import { packageVersion } from "../project/version.js";
import { RULE_HELP } from "../rule-help.js";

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
  /** Whether its warnings are only those of oxlint's defaults. */
  isUnchosen?: boolean;
}

interface OxlintJob extends LinterJob {
  config?: string;
  choseWarnings: boolean;
}

/** Of the rules that are on by default, those about what is unused or needless. The others find defects. */
const HARMLESS = /unused|useless|unnecessary|no-empty|prefer-|no-extra|irregular|no-this-alias|triple-slash/;

export const oxlint: Tool<OxlintJob, OxlintOutput> = {
  name: "oxlint",
  check: "lint",
  config: [...configFiles(".oxlintrc.*", "oxlint.config.*", ".eslintignore"), SCRIPTS],
  ruleHelp: RULE_HELP.oxlint,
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
        config,
        choseWarnings,
        leftOut,
        targets: targetsIn(args, project, repo),
        command: [
          "oxlint",
          ...ignored.map((glob) => `--ignore-pattern=${glob}`),
          ...args.filter((word) => !/^--(quiet|silent)$/.test(word)),
        ],
        needs: [NODE],
        settled: hasSources ? undefined : skipped("no source files"),
      };
    }),

  async execute(job, ctx) {
    const { project, command } = job;
    const step = await stepFor(job, ctx);
    const run = await ctx.run({ ...step, args: ["--format=json", ...step.args] });
    const version = packageVersion(project, "oxlint", ctx.repo);
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      version,
      deniesWarnings: command.includes("--deny-warnings"),
      isUnchosen: !job.choseWarnings,
    };
  },

  read({ root, folder, run, deniesWarnings, isUnchosen }) {
    if (run.code > 1) return toolFailed("oxlint", run);
    // A line of prose may come before the JSON.
    const report = readJson(reportSchema, run.stdout.replace(/^[^{].*\n/, ""));
    if (report.number_of_files === 0 && report.diagnostics.length === 0)
      return skipped("oxlint's configuration ignores every file");
    const hasError = report.diagnostics.some(({ severity }) => severity === "error");
    const isDefect = (code = ""): boolean => isUnchosen === true && !HARMLESS.test(code);
    const findings = report.diagnostics.map(({ message, code, severity, filename, url, labels }): RawFinding => ({
      rule: code ?? "invalid-syntax",
      // With no error, exit code 1 is --max-warnings.
      severity:
        severity === "error" || deniesWarnings || isDefect(code) || (run.code === 1 && !hasError) ? "error" : "warning",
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

  async account({ job, seen, outcome }, ctx) {
    if (!seen) return {};
    const step = await stepFor(job, ctx);
    const listing = await ctx.run({ ...step, args: ["--debug=files", ...step.args] });
    const due = dueFiles(job, ctx.repo);
    // An older release lists nothing, so its count must bear out what its settings say.
    const examined =
      listing.code === 0
        ? lines(listing.stdout)
            .filter(Boolean)
            .map((file) => fromTool(seen.root, seen.folder, file))
        : (outcome.examined?.count ?? 0) >= due.length
          ? due
          : [];
    const isDue = new Set(due);
    return linterAccount(job, examined, ctx.repo, (file) =>
      isDue.has(file) && listing.code !== 0 ? undefined : onPurpose("left out by oxlint's configuration"),
    );
  },
};

/** oxlint passes over what .gitignore matches, tracked or not, unless it is named. */
async function stepFor(job: OxlintJob, ctx: Context): Promise<Step & { args: string[] }> {
  const { project, command, targets } = job;
  const env = await nodeEnvironment(project, ctx);
  const ignored = new Set(await trackedButIgnored(ctx));
  const overlooked = ignored.size === 0 ? [] : dueFiles(job, ctx.repo).filter((file) => ignored.has(file));
  const named = worthNaming(
    overlooked.filter((file) => !NODE_FILES.built.test(below(project.path, file))),
    "lint",
    ctx,
  );
  const further = [
    ...(named.length > 0 && targets.length === 0 ? ["."] : []),
    ...named.map((file) => `./${below(project.path, file)}`),
  ];
  return {
    program: projectProgram(project, "oxlint", ctx),
    args: [...command.slice(1), ...further, ...extraArguments(ctx.options, "oxlint")],
    cwd: path.join(ctx.repo.root, project.path),
    env,
    whole: ["stdout"],
  };
}

/** The source files among its targets that the project's own patterns leave in. */
function dueFiles(job: OxlintJob, repo: Repository): string[] {
  const { project, config = "", command, leftOut } = job;
  const settings = z.object({ ignorePatterns: z.array(z.string()) }).safeParse(parseJsonc(repo.text(config) ?? ""));
  const rules = ignore({ allowRelativePaths: true })
    .add([...(settings.data?.ignorePatterns ?? []), "*.min.*", "*-min.*"])
    .add(repo.text(join(project.path, ".eslintignore")) ?? "")
    .add(
      command.flatMap((word, at) =>
        command[at - 1] === "--ignore-pattern" ? word : (/^--ignore-pattern=(.+)/.exec(word)?.[1] ?? []),
      ),
    );
  return outside(repo.under(project.path), leftOut)
    .filter(isTargetOf(job))
    .filter((file) => NODE_FILES.source.test(file) && !rules.ignores(below(project.path, file)));
}
