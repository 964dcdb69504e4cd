import { z } from "zod";
import { anyOf, capturesOf } from "../../../core/patterns.js";
import { readJson } from "../../../formats/report.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { fileLinter } from "../../common/checkers/file-linter.js";
import { endOf } from "../../common/checkers/reading.js";
import { configFiles } from "../../tool.js";
import { RULE_HELP } from "../rule-help.js";
import { INJECTED, isStrangersText, isWorkflow } from "../workflow-files.js";

const reportSchema = z.array(z.object({ message: z.string(), filepath: z.string(), line: z.int(), kind: z.string() }));

/** No forge runs such a workflow. An unknown key or property may only be newer than actionlint. */
const CERTAIN = anyOf([
  /could not parse as YAML|section is missing|while (lexing|parsing)/,
  /does not exist in this workflow|cyclic dependencies/,
]);
/** What Gitea and Forgejo allow besides. */
const OF_OTHER_FORGES = /undefined variable "(gitea|forge|forgejo)"|action "https?:|label ".{0,200}" is unknown/;

export const actionlint = fileLinter({
  name: "actionlint",
  check: "lint",
  config: configFiles(".github/actionlint.{yaml,yml}"),
  ruleHelp: RULE_HELP.actionlint,
  suppression: "none",
  call: /(uses: \S+)?(\.\/)?actionlint(-docker|-system)?\b/,
  dropped: [/^--?(color|oneline|verbose)$/, /^--?format$/],
  settingsAt: settingsIn(".github/actionlint.yaml", ".github/actionlint.yml"),
  reads: /(^|\/)action(lint)?\.ya?ml$/,
  isFor: isWorkflow,

  flags: (isChosen) => (isChosen ? [] : ["-shellcheck=", "-pyflakes="]),
  reporting: ["-verbose", "-format", "{{json .}}"],
  noise: /^verbose: (?!Linting \.)/,
  canary: {
    name: "a.yml",
    text: INJECTED,
    args: (_, like) => ["-stdin-filename", like, "-"],
    caught: /\[(job-needs|expression)\]/,
  },

  parse: (report) => ({
    files: capturesOf([/^verbose: Linting (.+)/gm], report),
    findings: readJson(reportSchema, endOf(report, /^\[.*\]$/m)[0]).map(({ message, filepath: path, line, kind }) => ({
      rule: kind,
      severity: !path.startsWith(".github/") && OF_OTHER_FORGES.test(message) ? "warning" : "error",
      message,
      path,
      line: line || undefined,
    })),
  }),

  unchosen({ message, rule }) {
    const isInjection = message.includes("potentially untrusted") && isStrangersText(message);
    if (isInjection || CERTAIN.test(message)) return "error";
    return OF_OTHER_FORGES.test(message) || rule === "runner-label" ? undefined : "warning";
  },
});
