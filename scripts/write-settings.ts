// Writes the settings' inputs into action.yml and their table into the docs, from their declarations.
import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { COVERAGE_SETTINGS } from "../src/config/coverage-settings.js";
import { INTENT_SETTINGS } from "../src/config/intent-settings.js";
import type { Setting } from "../src/config/setting.js";
import { SHARED } from "../src/config/settings.js";
import { RUN_SETTINGS } from "../src/config/shared-settings.js";

async function rewrite(file: string, part: RegExp, rows: readonly string[]): Promise<void> {
  const text = readFileSync(file, "utf8");
  if (!part.test(text)) throw new Error(`${file} has no place for the settings`);
  const options = { ...(await resolveConfig(file)), filepath: file };
  writeFileSync(
    file,
    await format(
      text.replace(part, () => `${rows.join("\n")}\n`),
      options,
    ),
  );
}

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
