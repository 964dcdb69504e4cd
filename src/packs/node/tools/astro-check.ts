import { fromEvidence, type RawFinding } from "../../../core/outcome.js";
import { fromTool } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { printable } from "../../../core/text.js";
import { BadReport, present } from "../../../formats/report.js";
import { withoutFlags } from "../../../formats/shell-line.js";
import { extraArguments, type Tool, toolFailed } from "../../tool.js";
import {
  checkComponents,
  componentAccount,
  type ComponentJob,
  componentJob,
  type ComponentOutput,
} from "../project/components.js";
import { callsIn } from "../project/linters.js";
import { nodeProjects } from "../project/project.js";
import { TYPE_ESCAPES, TYPE_SETTINGS, usesChecker } from "../project/type-checks.js";
import { packageVersion } from "../project/version.js";
import { RULE_HELP } from "../rule-help.js";

const DIAGNOSTIC = /^(\S.{0,1000}?):(\d+):\d+ - (error|warning)(?: (\w+)\((\w+)\))?:? (.*)/gm;

export const astroCheck: Tool<ComponentJob, ComponentOutput> = {
  name: "astro-check",
  check: "lint",
  config: TYPE_SETTINGS,
  ruleHelp: RULE_HELP.tsc,
  suppression: TYPE_ESCAPES,
  checksCode: true,
  unit: "files",
  weight: 8,

  plan: (repo) =>
    nodeProjects(repo)
      .filter((project) => usesChecker(project, "astro-check"))
      .map((project) => {
        const calls = Object.keys(project.json.scripts ?? {}).flatMap((name) => callsIn(project, name, /^astro$/));
        const args = calls.find(([verb]) => verb === "check") ?? ["check"];
        return componentJob(project, ["astro", ...withoutFlags(args, /^(-w|--watch|--preserveWatchOutput)$/)], repo);
      }),

  async execute({ project, command }, ctx) {
    const whole = [...command, ...extraArguments(ctx.options, "astro-check")];
    const seen = await checkComponents(project, { ending: ".astro", command: whole, writes: true }, ctx);
    return { ...seen, version: packageVersion(project, "@astrojs/check", ctx.repo) };
  },

  read({ root, folder, run }) {
    if (run.code > 1) return toolFailed("astro check", run);
    const output = printable(present(run.stdout));
    const result = /^Result \((\d+) files?\): *\n- (\d+) errors?\n(?:- .*\n){0,2}\n/m.exec(output);
    if (!result) throw new BadReport(/^\d\d:/m.test(output) ? "is cut off" : "has an unexpected shape");
    const findings = [...output.matchAll(DIAGNOSTIC)].map(
      ([, file = "", line, level, source, code, message = ""]): RawFinding => ({
        rule: source ? `${source.toUpperCase()}${code}` : "astro",
        // With no error, exit code 1 is --minimumFailingSeverity.
        severity: level === "error" || (run.code === 1 && result[2] === "0") ? "error" : "warning",
        message,
        path: fromTool(root, folder, file),
        line: Number(line),
      }),
    );
    if (!findings.some(blocks) && (run.code !== 0 || result[2] !== "0"))
      return toolFailed("astro check", run, "failed, and reported nothing");
    return fromEvidence({ count: Number(result[1]), unit: "files" }, findings);
  },

  account: (ended) => componentAccount(ended, ".astro"),
};
