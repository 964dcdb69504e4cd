import { nameOf } from "../../../core/paths.js";
import { readCheckstyle } from "../../../formats/checkstyle.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { fileLinter } from "../../common/checkers/file-linter.js";
import { configFiles, markers } from "../../tool.js";
import { RULE_HELP } from "../rule-help.js";

const SETTINGS = [".hadolint.yaml", ".hadolint.yml"];
/** Docker refuses these: a port out of range, a stage that copies from itself, and an instruction before FROM. */
const BREAKS_THE_BUILD = /^DL(3011|3023|3043|3061)$/;

export const hadolint = fileLinter({
  name: "hadolint",
  check: "lint",
  config: configFiles(".hadolint.{yaml,yml}"),
  ruleHelp: RULE_HELP.hadolint,
  suppression: markers(/\bhadolint +(global +)?ignore=/g),
  call: /(uses: hadolint\/)?hadolint(-docker|-action)?\b/,
  dropped: [/^(--no-color|-V|--verbose)$/, /^(-f|--format|-o|--output)$/],
  settingsAt: settingsIn(...SETTINGS),
  reads: /(^|\/)\.?hadolint\.ya?ml$/,
  variables: /^HADOLINT_/,

  isFor: (file) =>
    /^(Docker|Container)file(\.[\w-]+)?$|\.[Dd]ockerfile$/.test(nameOf(file)) &&
    !/\.(j2|jinja2?|in|tmpl|tpl|template|erb|md|txt|dockerignore)$/.test(file),

  reporting: ["--format=checkstyle"],
  canary: {
    name: "Dockerfile",
    text: "FROM debian\nMAINTAINER a\nRUN cd a\nEXPOSE 99999\n",
    args: () => ["-"],
    caught: /DL\d{4}/,
  },

  parse(report, { run }) {
    const { files, findings } = readCheckstyle(report);
    return {
      files,
      // Its threshold is in its settings. Under it, the run exits 0.
      findings: findings.map(({ level, message, ...found }) => ({
        ...found,
        severity: level === "error" || (run.code !== 0 && level !== "style") ? "error" : "warning",
        // A message of bad syntax quotes the line, which may hold a secret.
        message: found.rule === "invalid-syntax" ? "hadolint cannot parse this line." : message,
      })),
    };
  },

  // Its parser lags behind Docker's.
  unchosen: ({ rule }) => (BREAKS_THE_BUILD.test(rule) ? "error" : rule === "invalid-syntax" ? "warning" : undefined),
});
