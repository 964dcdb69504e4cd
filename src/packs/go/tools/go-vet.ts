import { z } from "zod";
import { settingsFor } from "../../../config/project.js";
import { fromEvidence, type RawFinding, skipped } from "../../../core/outcome.js";
import { fromTool } from "../../../core/paths.js";
import { projectsOf } from "../../../core/repository.js";
import { present, readJsonStream } from "../../../formats/report.js";
import { GO } from "../../../programs/program.js";
import { FOREIGN_BY, foreignAmong, ownOnly } from "../../common/foreign.js";
import { extraArguments, type ProjectJob, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { whyNotBuilt } from "../project/constraints.js";
import { goCommand, tagArguments } from "../project/environment.js";
import { golangciConfigFile } from "../project/golangci-config.js";
import type { GoProject } from "../project/module.js";
import { compileErrors, goPackages, goSources, goTargets, haltOnToolchain } from "../project/packages.js";
import { RULE_HELP } from "../rule-help.js";

const diagnostics = z.array(z.object({ posn: z.string(), message: z.string() }));
/** By package, then by analyzer. */
const reportSchema = z.record(
  z.string(),
  z.record(z.string(), z.union([diagnostics, z.object({ error: z.string() })])),
);

interface VetOutput extends ToolOutput {
  files: number;
  foreign?: string[];
}

/** These analyzers flag code that may well be right. Any other, and any new one, blocks. */
const DOUBTFUL = ["composites", "hostport", "stdmethods", "unreachable", "unsafeptr"];

export const goVet: Tool<ProjectJob<GoProject>, VetOutput> = {
  name: "go-vet",
  check: "lint",
  ruleHelp: RULE_HELP.vet,
  ...FOREIGN_BY,
  checksCode: true,
  unit: "files",
  weight: 2,
  isParallel: true,

  plan: (repo, settings) =>
    projectsOf<GoProject>(repo, "go")
      .filter((project) => golangciConfigFile(repo, project.path) === undefined)
      .map((project) => ({
        project,
        command: ["go", "vet", ...tagArguments(settingsFor(settings, project.path)), "./..."],
        needs: [GO],
        settled: goSources(project, repo).length === 0 ? skipped("no Go files") : undefined,
      })),

  install: ({ project }, ctx) => goPackages(project, ctx),

  async execute({ project }, ctx) {
    const packages = await goPackages(project, ctx);
    const args = ["vet", "-json", ...extraArguments(ctx.options, "go-vet"), ...(await goTargets(project, ctx))];
    const run = await ctx.run({ ...(await goCommand(project, ctx)), args, whole: ["stdout", "stderr"] });
    const files = packages.flatMap((each) => each.files);
    const foreign = foreignAmong(files, ctx.repo, false);
    return { root: ctx.repo.root, folder: project.path, run, files: files.length - foreign.length, foreign };
  },

  read({ root, folder, run, files, foreign }) {
    const examined = { count: files, unit: "files" };
    // With -json, findings exit 0. Any other code means that the code could not be analysed.
    if (run.code !== 0) {
      haltOnToolchain(run.stderr);
      const errors = compileErrors(run.stderr, root, folder);
      return errors.length > 0 ? fromEvidence(examined, errors) : toolFailed("go vet", run);
    }
    // Before Go 1.26 the report went to standard error.
    const report = run.stdout.trim() === "" ? run.stderr.replace(/^go: .*/gm, "") : run.stdout;
    const byAnalyzer = readJsonStream(reportSchema, present(report.replace(/^#.*/gm, ""))).flatMap((each) =>
      Object.values(each).flatMap((found) => Object.entries(found)),
    );
    const findings = new Map<string, RawFinding>();
    for (const [rule, found] of byAnalyzer) {
      if (!Array.isArray(found))
        return toolFailed("go vet", { ...run, stdout: found.error }, `could not run its ${rule} analyzer`);
      for (const { posn, message } of found) {
        const [, file, line] = /^(.*?):(\d+)(?::\d+)?$/.exec(posn) ?? [];
        const place = file ? { path: fromTool(root, folder, file), line: Number(line) } : {};
        // A package is analysed once with its tests and once without.
        findings.set(`${posn} ${message}`, {
          rule,
          severity: DOUBTFUL.includes(rule) ? "warning" : "error",
          message,
          ...place,
        });
      }
    }
    if (files === 0 && foreign?.length) return skipped("every Go file is generated or vendored");
    return fromEvidence(examined, ownOnly([...findings.values()], foreign));
  },

  account: async ({ job: { project }, seen }, ctx) => ({
    examined:
      seen &&
      ownOnly(
        (await goPackages(project, ctx)).flatMap((each) => each.files),
        seen.foreign,
      ),
    why: (file) => whyNotBuilt(file, project, ctx.repo),
  }),
};
