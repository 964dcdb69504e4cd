// The folders that pytest should stay out of, as each of its settings formats spells them.
const PYTEST_DEFAULTS = ["*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}"];
const OURS = ["env", "app_env", ".venv", "venv", "node_modules", "build", "dist", ".git"];

export const KEY = "norecursedirs";
export const BOUNDARY = [...new Set([...OURS, ...PYTEST_DEFAULTS])];
export const WHY =
  "# Keeps pytest out of environments and build output. This key replaces pytest's defaults, so they are here too.";

/** The entries that a file lacks, given those that it has and its `testpaths`. */
export type Lacking = (present: readonly string[] | undefined, testpaths: readonly string[]) => string[];

export const inEffect = (present: readonly string[] | undefined): readonly string[] => present ?? PYTEST_DEFAULTS;
export const quoted = (entries: readonly string[]): string[] => entries.map((entry) => JSON.stringify(entry));

/** pytest splits a text value as a shell would. */
export const wordsOf = (value: string): string[] =>
  (value.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/["']/g, ""));

export function tomlLines(entries: readonly string[], key = KEY): string {
  return `${WHY}\n${key} = [\n${quoted(entries)
    .map((entry) => `    ${entry},\n`)
    .join("")}]`;
}

export const TEMPLATE_BLOCK = `[tool.pytest.ini_options]\n${tomlLines(BOUNDARY)}\n`;
