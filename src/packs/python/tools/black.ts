import { capturesOf } from "../../../core/patterns.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { chosenChecker, pinnedStart } from "../../common/checkers/chosen.js";
import { endOf, unformattedIn, unparsed } from "../../common/checkers/reading.js";
import { markers } from "../../tool.js";
import { checkerNeed, PYTHON_CHECKER, unlessRuff, UNTIDY } from "../project/checkers.js";
import type { PythonProject } from "../project/project.js";

const READ = [/^(.+) already well formatted/gm, /^would reformat (.+)/gm, /^(.+) wasn't modified on disk/gm];

export const black = chosenChecker<PythonProject>({
  ...PYTHON_CHECKER,
  name: "black",
  command: ["black", "--check"],
  config: [{ name: "pyproject.toml", keys: ["tool.black"] }],
  ruleHelp: "own",
  suppression: markers(/\bfmt: ?(off|skip)\b/g),
  weight: 1,
  call: /(uses: psf\/)?\bblack(-jupyter)?\b/,
  checking: /^--check$/,
  dropped: [/^(--check|--diff|--color|-[qv]|--quiet|--verbose)$/],
  settingsAt: unlessRuff(settingsIn(["pyproject.toml", /^\[tool\.black\]/m]), /^\[(tool\.ruff\.)?format\]/m),
  needs: (project, choice, repo) => [checkerNeed("black", project, choice, repo)],
  start: (job, ctx) => pinnedStart(job, ctx, [], { BLACK_CACHE_DIR: ctx.scratch("black") }),

  reporting: ["--check", "--diff", "--verbose"],
  noise: / ignored: |^(Identified|Found input|Sources to|Using config)/,
  canary: { name: "a.py", text: UNTIDY, args: () => ["--check", "-"], caught: /would reformat/ },
  fixing: (file, flags) => ["black", ...flags, file],

  parse(report) {
    endOf(report, /^(\d+ files? would .*\.$|No Python files are present)/m);
    const broken = [
      ...report.matchAll(/^error: cannot (?:format|parse[\w .]{0,40}:) (.{1,1000}?):(?: .{0,100}? )?(\d+):\d+/gm),
    ];
    return {
      files: capturesOf(READ, report),
      findings: [
        ...unformattedIn("black", report),
        ...broken.map(([, file = "", line]) => unparsed("black cannot parse this line.", file, line)),
      ],
    };
  },
});
