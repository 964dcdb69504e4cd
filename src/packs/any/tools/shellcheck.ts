import { fromTool, nameOf } from "../../../core/paths.js";
import { readCheckstyle } from "../../../formats/checkstyle.js";
import { which } from "../../../system/environment.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { fileLinter } from "../../common/checkers/file-linter.js";
import { configFiles, markers } from "../../tool.js";
import { RULE_HELP } from "../rule-help.js";

const SETTINGS = [".shellcheckrc", "shellcheckrc"];
const SHEBANG = /^#![^\n]{0,80}[/ ](ba|da|k)?sh\b/;
/** The rule that ends each report of a script that it cannot parse. */
const UNPARSED = "SC1072";
/** A missing shebang, a byte-order mark and Windows' line ends depend on how the file is used and checked out. */
const NOT_THE_SCRIPTS = /^SC(2148|1082|1017)$/;
const MOST_ASKED = 50;

export const shellcheck = fileLinter({
  name: "shellcheck",
  check: "lint",
  config: configFiles(...SETTINGS),
  ruleHelp: RULE_HELP.shellcheck,
  suppression: markers(/\bshellcheck +disable=/g),
  call: /(uses: \S+-)?shellcheck\b/,
  dropped: [/^(--color|-C\w*)$/, /^(-f|--format)$/],
  settingsAt: settingsIn(...SETTINGS),
  reads: /(^|\/)\.?shellcheckrc$/,
  followsFiles: true,
  variables: /^SHELLCHECK_OPTS$/,

  isFor(file, repo) {
    const isNamed = /\.(ba)?sh$/.test(file);
    const text = isNamed || !nameOf(file).includes(".") ? (repo.text(file) ?? "") : undefined;
    // A template is no script until it is filled in.
    if (text === undefined || /\{%[- ]|\{\{ ?cookiecutter/.test(text)) return false;
    return SHEBANG.test(text) || (isNamed && !text.startsWith("#!"));
  },

  flags: (isChosen) => (isChosen ? [] : ["--norc", "--severity=error"]),
  reporting: ["--format=checkstyle"],
  canary: { name: "a.sh", text: "#!/bin/sh\nrm $1 `ls`\nif [$1]; then\n", args: () => ["-"], caught: /SC\d{4}/ },

  parse(report) {
    const { files, findings } = readCheckstyle(report);
    return {
      files,
      findings: findings.map(({ rule, severity, message, path, line }) => ({ rule, severity, message, path, line })),
    };
  },

  // shellcheck cannot parse all that bash can, so bash is asked too.
  async confirm({ run, root }, ctx) {
    const program = which("bash");
    if (!program || !run.report?.includes(UNPARSED) || !run.report.endsWith("</checkstyle>")) return [];
    const doubted = readCheckstyle(run.report).findings.flatMap(({ rule, path }) =>
      rule === UNPARSED && path ? fromTool(root, ".", path) : [],
    );
    const refused: string[] = [];
    for (const file of doubted.slice(0, MOST_ASKED)) {
      const input = ctx.repo.text(file) ?? "";
      // What follows an `exit` may be an archive, and another shell has other syntax.
      const isBashs = !/^(#!.*ksh|exit\b.*\n+\S|exec .*"\$0")/m.test(input);
      if (isBashs && (await ctx.run({ program, args: ["-O", "extglob", "-n"], cwd: root, input })).code !== 0)
        refused.push(file);
    }
    return refused;
  },

  unchosen: ({ rule, path = "" }, { confirmed }) =>
    NOT_THE_SCRIPTS.test(rule) ? undefined : rule === UNPARSED && confirmed?.includes(path) ? "error" : "warning",
});
