import { capturesOf } from "../../../core/patterns.js";
import type { Context } from "../../../runtime/context.js";
import { without } from "../../../system/environment.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { chosenChecker, type ChosenJob } from "../../common/checkers/chosen.js";
import { endOf, type Start } from "../../common/checkers/reading.js";
import { configFiles, markers } from "../../tool.js";
import { checkerEnvironment, withMissingPackages } from "../project/checker-environment.js";
import { MISTYPED, PYTHON_CHECKER } from "../project/checkers.js";
import type { PythonProject } from "../project/project.js";
import { uvNeed } from "../project/uv.js";
import { RULE_HELP } from "../rule-help.js";

const MESSAGE = /^(.{1,1000}?):(\d+):\d+: (error|warning)\[([\w-]+)\] (.*)/gm;

async function start(job: ChosenJob<PythonProject>, ctx: Context, packages?: readonly string[]): Promise<Start> {
  const { python, program, version, args, env } = await checkerEnvironment("ty", job, ctx, { packages });
  return { program, version, env: { ...without(/^TY_/), ...env }, args: [...args, "check", `--python=${python}`] };
}

export const ty = chosenChecker<PythonProject>({
  ...PYTHON_CHECKER,
  name: "ty",
  command: ["ty", "check"],
  config: [...configFiles("ty.toml"), { name: "pyproject.toml", keys: ["tool.ty"] }],
  ruleHelp: RULE_HELP.ty,
  suppression: markers(/\bty: ?ignore\b/g, /\btype: ?ignore\b/g),
  weight: 1,
  call: /\bty(@[\w.]+)? check\b/,
  dropped: [/^(--watch|-W|--fix|--add-ignore|-[qv]+|--quiet|--verbose)$/, /^--(output-format|color|python|venv)$/],
  settingsAt: settingsIn("ty.toml", ["pyproject.toml", /^\[\[?tool\.ty[.\]]/m]),
  needs: (project) => [uvNeed(project)],
  targets: () => undefined,
  start,
  run: (job, ctx, plain) =>
    withMissingPackages(job, ctx, /Cannot resolve imported module `(\w+)/g, async (packages) =>
      plain(await start(job, ctx, packages)),
    ),

  reporting: ["-vv", "--output-format=concise"],
  noise: /^\d{4}-\S+ \S+ (?!DEBUG Checking file|WARN|ERROR)/,
  canary: { name: "zero_check_canary.py", text: MISTYPED, args: (file) => [file], caught: /(error|warning)\[/ },
  hasNothing: (report) => /No python files found/i.test(report),

  parse(report) {
    endOf(report, /^(All checks passed!|Found \d+ diagnostic)/m);
    return {
      files: capturesOf([/DEBUG Checking file '(.+)'/g], report),
      findings: [...report.matchAll(MESSAGE)].map(([, path, line, severity, rule = "", message = ""]) => ({
        ...{ rule, message, path, line: Number(line) },
        severity: severity === "error" ? "error" : "warning",
      })),
    };
  },
});
