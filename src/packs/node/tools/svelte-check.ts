import { z } from "zod";
import { fromEvidence, type RawFinding } from "../../../core/outcome.js";
import { fromTool } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { BadReport, present, readJson } from "../../../formats/report.js";
import { withoutFlags } from "../../../formats/shell-line.js";
import { extraArguments, type Tool, toolFailed } from "../../tool.js";
import {
  checkComponents,
  componentAccount,
  type ComponentJob,
  componentJob,
  type ComponentOutput,
} from "../project/components.js";
import { scriptCalls } from "../project/linters.js";
import { declares, nodeProjects } from "../project/project.js";
import { TYPE_ESCAPES, TYPE_SETTINGS, usesChecker } from "../project/type-checks.js";
import { packageVersion } from "../project/version.js";
import { RULE_HELP } from "../rule-help.js";

const diagnosticSchema = z.object({
  type: z.string(),
  filename: z.string(),
  start: z.object({ line: z.int() }),
  message: z.string(),
  code: z.union([z.string(), z.int()]).optional(),
});

export const svelteCheck: Tool<ComponentJob, ComponentOutput> = {
  name: "svelte-check",
  check: "lint",
  config: TYPE_SETTINGS,
  ruleHelp: RULE_HELP.svelte,
  suppression: TYPE_ESCAPES,
  checksCode: true,
  unit: "files",
  weight: 6,

  plan: (repo) =>
    nodeProjects(repo)
      .filter((project) => usesChecker(project, "svelte-check"))
      .map((project) => {
        const [args = []] = scriptCalls(project, /^svelte-check$/, /./);
        const kept = withoutFlags(args, /^--(watch|incremental|preserveWatchOutput)$/, /^--(output|threshold)$/);
        return componentJob(project, ["svelte-check", ...kept], repo);
      }),

  async execute({ project, command }, ctx) {
    const first = declares(project, "@sveltejs/kit") ? ["svelte-kit", "sync"] : undefined;
    const whole = [...command, "--output=machine-verbose", ...extraArguments(ctx.options, "svelte-check")];
    const seen = await checkComponents(project, { ending: ".svelte", command: whole, first, writes: !!first }, ctx);
    return { ...seen, version: packageVersion(project, "svelte-check", ctx.repo) };
  },

  read({ root, folder, run, opened }) {
    if (run.code > 1 || /^\d+ FAILURE /m.test(run.stdout)) return toolFailed("svelte-check", run);
    const completed = /^\d+ COMPLETED (\d+) FILES (\d+) ERRORS \d+ WARNINGS \d+ FILES_WITH_PROBLEMS$/m.exec(
      present(run.stdout),
    );
    if (!completed) throw new BadReport(/^\d/m.test(run.stdout) ? "is cut off" : "has an unexpected shape");
    const findings = (run.stdout.match(/(?<=^\d+ )\{.*/gm) ?? []).map((line): RawFinding => {
      const { type, filename, start, message, code = "svelte" } = readJson(diagnosticSchema, line);
      return {
        rule: typeof code === "number" ? `TS${code}` : code,
        // With no error, exit code 1 is --fail-on-warnings.
        severity: type === "ERROR" || (run.code === 1 && completed[2] === "0") ? "error" : "warning",
        message,
        path: fromTool(root, folder, filename),
        line: start.line + 1,
      };
    });
    if (!findings.some(blocks) && (run.code !== 0 || completed[2] !== "0"))
      return toolFailed("svelte-check", run, "failed, and reported nothing");
    return fromEvidence({ count: Math.min(opened.length, Number(completed[1])), unit: "files" }, findings);
  },

  account: (ended) => componentAccount(ended, ".svelte"),
};
