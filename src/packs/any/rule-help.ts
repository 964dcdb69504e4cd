import type { RuleHelp } from "../rule-help.js";

const gitleaks: RuleHelp = {
  docs: ["https://github.com/gitleaks/gitleaks/blob/master/config/gitleaks.toml"],
  about: "It names the kind of secret that gitleaks recognised, in a file or in one of the change's commits.",
  fix: "Revoke the secret, since it is no longer private. Then take it out of the file, and out of the change's commits.",
  ifWrong:
    "If it is no secret, add its `PATH:RULE:LINE` as a line of .gitleaksignore. The new line needs a person's approval.",
};

const shellcheck: RuleHelp = {
  docs: ["https://www.shellcheck.net/wiki/"],
  page: (rule) => `https://www.shellcheck.net/wiki/${rule}`,
  comment: (rule) => `# shellcheck disable=${rule}`,
  shape: /^SC\d{4}$/,
};

const actionlint: RuleHelp = { docs: ["https://github.com/rhysd/actionlint/blob/main/docs/checks.md"] };

/** It runs shellcheck on a Dockerfile's commands. */
const hadolint: RuleHelp = {
  docs: ["https://github.com/hadolint/hadolint/wiki"],
  page: (rule) =>
    rule.startsWith("SC") ? shellcheck.page?.(rule) : `https://github.com/hadolint/hadolint/wiki/${rule}`,
  comment: (rule) => `# hadolint ignore=${rule}`,
  shape: /^DL\d{4}$/,
};

const semgrep: RuleHelp = {
  docs: ["https://semgrep.dev/docs/running-rules"],
  about: "It is one of the rules that your project adds, in .semgrep.yml, .semgrep/ or `semgrep-rules`.",
  comment: () => "nosemgrep -- REASON",
};

const zizmor: RuleHelp = {
  docs: ["https://docs.zizmor.sh/audits/"],
  page: (rule) => `https://docs.zizmor.sh/audits/#${rule}`,
  comment: (rule) => `# zizmor: ignore[${rule}]`,
  // Its template-injection is about workflows.
  hasNoneOfOurs: true,
};

const osv: RuleHelp = {
  docs: ["https://osv.dev/"],
  about: "It is an advisory: a known vulnerability in a version of a package that the project depends on.",
  page: (rule) => `https://osv.dev/${rule}`,
  fix: "Upgrade the package to a fixed version, or upgrade the dependency that brings it in.",
  ifWrong:
    "If it cannot affect you, add a `[[deps.accept]]` entry to .zero-check.toml, with `id`, `reason` and `expires`. That applies once it is merged or approved.",
  shape: /^(GHSA(-\w{4}){3}|[A-Z]{2,10}-\d{4}-\d+)$/,
};

export const RULE_HELP = { gitleaks, shellcheck, actionlint, hadolint, semgrep, zizmor, osv };
