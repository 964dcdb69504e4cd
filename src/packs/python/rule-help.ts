import type { RuleHelp } from "../rule-help.js";

const ruff: RuleHelp = {
  docs: ["https://docs.astral.sh/ruff/rules/"],
  command: (rule) => `ruff rule ${rule}`,
  comment: (rule) => `# noqa: ${rule}`,
  shape: /^(?!SC\d|DL\d|TS\d|E0\d{3})[A-Z]{1,5}\d{3,4}$/,
};

const flake8: RuleHelp = {
  docs: ["https://flake8.pycqa.org/en/latest/user/error-codes.html"],
  comment: (rule) => `# noqa: ${rule}`,
  shape: /^[CEFW]\d{3}$/,
};

const pylint: RuleHelp = {
  docs: ["https://pylint.readthedocs.io/en/stable/user_guide/messages/messages_overview.html"],
  command: (rule) => `pylint --help-msg=${rule}`,
  comment: (rule) => `# pylint: disable=${rule}`,
};

/** "error" stands in where mypy or pyright names no rule. */
const mypy: RuleHelp = {
  docs: ["https://mypy.readthedocs.io/en/stable/error_code_list.html"],
  page: (rule) => (rule === "error" ? undefined : `https://mypy.readthedocs.io/en/stable/_refs.html#code-${rule}`),
  comment: (rule) => (rule === "error" ? undefined : `# type: ignore[${rule}]`),
};

const PYRIGHT = "https://github.com/microsoft/pyright/blob/main/docs/configuration.md";
const pyright: RuleHelp = {
  docs: [PYRIGHT],
  page: (rule) => (rule === "error" ? undefined : `${PYRIGHT}#${rule}`),
  comment: (rule) => (rule === "error" ? undefined : `# pyright: ignore[${rule}]`),
  shape: /^report[A-Z][A-Za-z]+$/,
};

const TY = "https://docs.astral.sh/ty/reference/rules/";
const ty: RuleHelp = { docs: [TY], page: (rule) => `${TY}#${rule}`, comment: (rule) => `# ty: ignore[${rule}]` };

export const RULE_HELP = { ruff, flake8, pylint, mypy, pyright, ty };
