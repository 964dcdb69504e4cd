import { z } from "zod";
import { readJson } from "../../../formats/report.js";
import type { Context } from "../../../runtime/context.js";
import { listable, searchPath } from "../../../system/environment.js";
import { packAsset } from "../../../system/files.js";
import { chosenChecker, type ChosenJob } from "../../common/checkers/chosen.js";
import { endOf, type Start } from "../../common/checkers/reading.js";
import { configFiles, markers } from "../../tool.js";
import { checkerEnvironment, productAmong, withMissingPackages } from "../project/checker-environment.js";
import { PYLINT, PYTHON_CHECKER, UNTIDY } from "../project/checkers.js";
import type { PythonProject } from "../project/project.js";
import { uvNeed } from "../project/uv.js";
import { RULE_HELP } from "../rule-help.js";

const reportSchema = z.object({
  files: z.array(z.string()),
  found: z.array(
    z.object({ rule: z.string(), kind: z.string(), message: z.string(), path: z.string(), line: z.int().nullable() }),
  ),
});

async function start(job: ChosenJob<PythonProject>, ctx: Context, packages?: readonly string[]): Promise<Start> {
  const { program, version, args, env, isInside } = await checkerEnvironment("pylint", job, ctx, { packages });
  const PYTHONPATH = searchPath(env.PYTHONPATH, listable(packAsset("python", "pylint")));
  return {
    ...{ program, version },
    args: [...args, "--persistent=n", "--jobs=1"],
    env: {
      ...env,
      PYTHONPATH,
      PYTHONDONTWRITEBYTECODE: "1",
      ZERO_CHECK_VIRTUALENV: isInside ? undefined : env.VIRTUAL_ENV,
    },
  };
}

export const pylint = chosenChecker<PythonProject>({
  ...PYTHON_CHECKER,
  ...PYLINT,
  command: ["pylint"],
  config: [...configFiles("{.,}pylintrc"), { name: "pyproject.toml", keys: ["tool.pylint"] }],
  ruleHelp: RULE_HELP.pylint,
  suppression: markers(/\bpylint: ?(disable|skip-file)\b/g),
  weight: 8,
  needs: (project) => [uvNeed(project)],
  targets: productAmong,
  inPlaceOf: (target, files) => (target === "." ? files : [target]),
  start,
  run: (job, ctx, plain) =>
    withMissingPackages(job, ctx, /Unable to import '(\w+)/g, async (packages) =>
      plain(await start(job, ctx, packages)),
    ),

  reporting: ["--output-format=zero_check_pylint.Reporter"],
  canary: {
    name: "zero_check_canary.py",
    text: UNTIDY,
    args: (file) => ["--output-format=text", file],
    caught: /^\*+ Module zero_check/m,
  },

  parse(report, { run }) {
    const { files, found } = readJson(reportSchema, endOf(report, /^\{"files".*\}$/m)[0]);
    // With a high enough score, the run passes beside its messages.
    const blocks = (kind: string): boolean => /error|fatal/.test(kind) || (run.code !== 0 && kind !== "info");
    return {
      files,
      findings: found.map(({ kind, line, ...rest }) => ({
        ...rest,
        line: line || undefined,
        severity: blocks(kind) ? "error" : "warning",
      })),
    };
  },
});
