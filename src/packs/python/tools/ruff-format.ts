import { capturesOf } from "../../../core/patterns.js";
import { without } from "../../../system/environment.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { chosenChecker, pinnedStart } from "../../common/checkers/chosen.js";
import { endOf, unformattedIn, unparsed } from "../../common/checkers/reading.js";
import { markers } from "../../tool.js";
import { PYTHON_CHECKER, UNTIDY } from "../project/checkers.js";
import type { PythonProject } from "../project/project.js";
import { CONFIG_FILES, configsFor, ruffNeed } from "../project/ruff-settings.js";

export const ruffFormat = chosenChecker<PythonProject>({
  ...PYTHON_CHECKER,
  name: "ruff-format",
  command: ["ruff", "format", "--check"],
  config: [
    ...CONFIG_FILES.map((name) => ({ name, dialect: ["target-version"] })),
    { name: "pyproject.toml", keys: ["tool.ruff.format"] },
  ],
  ruleHelp: "own",
  suppression: markers(/\bfmt: ?(off|skip)\b/g),
  weight: 0.1,
  call: /(uses: \S+\/)?\bruff(@[\w.]+|-action)?[ -]format\b/,
  checking: /^--(check|diff|exit-non-zero-on-\w+)$/,
  dropped: [
    /^(--check|--diff|--no-cache|--force-exclude|--exit-non-zero-on-\w+|-[qvsn]|--quiet|--verbose)$/,
    /^--(output-format|cache-dir)$/,
  ],
  settingsAt: settingsIn(...CONFIG_FILES.map((name) => [name, /^\[format\]/m] as const), [
    "pyproject.toml",
    /^\[tool\.ruff\.format\]/m,
  ]),
  needs: (project, _, repo) => [ruffNeed(project, repo, configsFor(project, repo))],
  start: (job, ctx) =>
    pinnedStart(job, ctx, ["format", "--no-cache", "--force-exclude"], {
      ...without(/^RUFF_/),
      XDG_CONFIG_HOME: ctx.scratch("no-settings"),
    }),

  reporting: ["--diff", "--verbose"],
  noise: /^\[\d{4}-(?!.{0,100} (format_path;|Formatted 0 files) )/,
  canary: { name: "a.py", text: UNTIDY, args: () => ["--diff", "-"], caught: /^@@/m },
  fixing: (file, flags) => ["ruff", "format", ...flags, file],
  hasNothing: (report) => /No Python files found|Formatted 0 files/.test(report),

  parse(report) {
    const broken = [...report.matchAll(/^error: Failed to parse (.{1,1000}?):(\d+):\d+: (.*)/gm)];
    const summary = broken.length > 0 ? "" : endOf(report, /^\d+ files? (would be re|already )formatted.*/m)[0];
    return {
      files: capturesOf([/ format_path; path=(.+)/g], report),
      count: capturesOf([/\b(\d{1,9}) file/g], summary).reduce((sum, each) => sum + Number(each), 0),
      findings: [
        ...unformattedIn("ruff", report),
        ...broken.map(([, file = "", line, message = ""]) => unparsed(message, file, line)),
      ],
    };
  },
});
