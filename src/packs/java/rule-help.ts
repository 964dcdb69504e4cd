import type { RuleHelp } from "../rule-help.js";

const SPOTBUGS = "https://spotbugs.readthedocs.io/en/latest/bugDescriptions.html";

/** PMD's report gives each rule's page. Only SpotBugs names its rules in capitals. */
export const RULE_HELP: RuleHelp = {
  docs: ["https://checkstyle.org/checks.html", "https://docs.pmd-code.org/", SPOTBUGS, "https://detekt.dev/"],
  site: "https://docs.pmd-code.org/",
  about: "It comes from a linter or formatter in your build, which the message names.",
  page: (rule) => (/^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(rule) ? `${SPOTBUGS}#${rule}` : undefined),
  ifWrong: "Change the rule in that linter's own settings. An edit that hides a new finding needs a person's approval.",
};
