// Writes the settings' inputs into action.yml and their table into the docs, from their declarations.
import { COVERAGE_SETTINGS } from "../src/config/coverage-settings.js";
import { INTENT_SETTINGS } from "../src/config/intent-settings.js";
import type { Setting } from "../src/config/setting.js";
import { SHARED } from "../src/config/settings.js";
import { RUN_SETTINGS } from "../src/config/shared-settings.js";
import { rewrite } from "./rewrite.js";

await rewrite(
  "action.yml",
  /(?<=^ {2}# The settings follow.*\n)[^]*?(?=^ {2}# The action's own)/m,
  SHARED.map(({ name, description }) => `  ${name}:\n    description: ${JSON.stringify(description)}`),
);

const tableOf = (settings: Record<string, Setting>): string[] => [
  "| Name | Default | Meaning |\n| - | - | - |",
  ...Object.entries(settings).map(
    ([name, { shown, meaning, variable }]) =>
      `| \`${name}\` | ${shown} | ${meaning}${variable ? ` Variable: \`${variable}\`.` : ""} |`,
  ),
];

await rewrite("docs/settings.md", /^\| Name .*\n(\|.*\n)+/m, tableOf({ ...RUN_SETTINGS, ...COVERAGE_SETTINGS }));
await rewrite("docs/settings.md", /(?<=^## `\[intent\]`[^]*)^\| Name .*\n(\|.*\n)+/m, tableOf(INTENT_SETTINGS));
