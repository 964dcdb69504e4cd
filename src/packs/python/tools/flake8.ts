import { capturesOf } from "../../../core/patterns.js";
import { chosenChecker, pinnedStart } from "../../common/checkers/chosen.js";
import { endOf } from "../../common/checkers/reading.js";
import { configFiles, markers } from "../../tool.js";
import { checkerNeed, FLAKE8, PYTHON_CHECKER, UNTIDY } from "../project/checkers.js";
import type { PythonProject } from "../project/project.js";
import { RULE_HELP } from "../rule-help.js";

const PLUGINS = /^flake8-|^(pep8-naming|pycodestyle|pyflakes|wemake-python-styleguide)$/;

const topsOf = (files: readonly string[]): string[] => [...new Set(files.map((file) => file.split("/")[0] ?? file))];

export const flake8 = chosenChecker<PythonProject>({
  ...PYTHON_CHECKER,
  ...FLAKE8,
  command: ["flake8"],
  config: [...configFiles(".flake8"), { name: "setup.cfg", section: "flake8" }, { name: "tox.ini", section: "flake8" }],
  ruleHelp: RULE_HELP.flake8,
  suppression: markers(/\bnoqa\b/gi),
  weight: 2,
  needs: (project, choice, repo) => [checkerNeed("flake8", project, choice, repo, PLUGINS)],
  // flake8 obeys no ignore file, so by itself it would walk into a virtualenv. Its own `exclude` applies to a folder that is named.
  targets: topsOf,
  inPlaceOf: (target, files) => (target === "." ? topsOf(files) : [target]),
  start: (job, ctx) => pinnedStart(job, ctx, [], { PYTHONDONTWRITEBYTECODE: "1" }),

  reporting: ["-vv", "--benchmark", "--format=default"],
  noise: /^flake8\.(?!.{0,2000}\.pyi?" has not been excluded)|per second$/,
  canary: { name: "a.py", text: UNTIDY, args: () => ["--format=default", "-"], caught: /^stdin:\d/m },

  parse: (report) => ({
    count: Number(endOf(report, /^(\d+) +total files processed$/m)[1]),
    files: capturesOf([/ "(.{1,2000})" has not been excluded/g], report),
    findings: [...report.matchAll(/^(.{1,1000}?):(\d+):\d+: ([A-Z]+\d+) (.*)/gm)].map(
      ([, path, line, rule = "", message = ""]) => ({
        ...{ rule, message, path, line: Number(line) || undefined },
        severity: "error",
      }),
    ),
  }),
});
