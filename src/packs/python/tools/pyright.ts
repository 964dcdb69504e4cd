import { fileURLToPath } from "node:url";
import { capturesOf } from "../../../core/patterns.js";
import { oneLine } from "../../../core/text.js";
import type { Context } from "../../../runtime/context.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { chosenChecker, type ChosenJob } from "../../common/checkers/chosen.js";
import { endOf, type Start } from "../../common/checkers/reading.js";
import { configFiles, markers } from "../../tool.js";
import { checkerEnvironment, withMissingPackages } from "../project/checker-environment.js";
import { MISTYPED, PYTHON_CHECKER } from "../project/checkers.js";
import type { PythonProject } from "../project/project.js";
import { newerTarget } from "../project/target-release.js";
import { uvNeed } from "../project/uv.js";
import { RULE_HELP } from "../rule-help.js";

const settingsAt = settingsIn("pyrightconfig.json", ["pyproject.toml", /^\[\[?tool\.pyright\b/m]);
const MESSAGE = /^ {2}(.{1,1000}?):(\d+):\d+ - (error|warning): (.*(?:\n {2}[ \u00a0].*){0,50})/gm;

async function start(job: ChosenJob<PythonProject>, ctx: Context, packages?: readonly string[]): Promise<Start> {
  const { python, program, version, env } = await checkerEnvironment("pyright", job, ctx, {
    packages,
    isModule: false,
  });
  const target = newerTarget(job.choice, python, settingsAt, ctx.repo);
  return { program, version, env, args: ["--pythonpath", python, ...(target ? ["--pythonversion", target] : [])] };
}

export const pyright = chosenChecker<PythonProject>({
  ...PYTHON_CHECKER,
  name: "pyright",
  command: ["pyright"],
  config: [
    ...configFiles("pyrightconfig.json"),
    { name: "pyproject.toml", keys: ["tool.pyright"], dialect: ["tool.pyright.pythonVersion"] },
  ],
  ruleHelp: RULE_HELP.pyright,
  suppression: markers(/\bpyright: ?(ignore\b|basic\b|report\w+ ?=)/g, /\btype: ?ignore\b/g),
  weight: 5,
  // --verifytypes asks another question.
  call: /(uses: \S+\/)?\bpyright(-action)?\b(?!.*--(verifytypes|ignoreexternal))/,
  dropped: [/^(--outputjson|--watch|-w|--verbose|--stats|--dependencies)$/, /^(--pythonpath|--venvpath|-v|--threads)$/],
  settingsAt,
  needs: (project) => [uvNeed(project)],
  targets: () => undefined,
  start,
  run: (job, ctx, plain) =>
    withMissingPackages(job, ctx, /Import "(\w+)(?:\.[\w.]{1,200})?" could not be resolved/g, async (packages) =>
      plain(await start(job, ctx, packages)),
    ),

  // Its JSON names no clean file.
  reporting: ["--verbose", "--stats"],
  noise: /^(Could not import|Heap stats|Auto-excluding|Setting|Execution env| {4}\/|[A-Z][\w ]+: +[\d.]+sec)/,
  canary: { name: "zero_check_canary.py", text: MISTYPED, args: (file) => [file], caught: / - error: / },
  hasNothing: (report) => report.includes("No source files found"),

  parse: (report) => ({
    count: Number(endOf(/\.pyi?$/.test(report) ? report : "", /^Total files checked: (\d+)/m)[1]),
    files: capturesOf([/^\d+ms: (.+)/gm], report).map((file) =>
      file.startsWith("file:") ? fileURLToPath(file) : file,
    ),
    findings: [...report.matchAll(MESSAGE)].map(([, path, line, severity, said = ""]) => ({
      rule: /\((report\w+)\)$/.exec(said)?.[1] ?? "error",
      severity: severity === "error" ? "error" : "warning",
      message: oneLine(said.replace(/ \(report\w+\)$/, "")),
      path,
      line: Number(line),
    })),
  }),
});
