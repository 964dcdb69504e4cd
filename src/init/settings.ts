// Carries what the repository's own CI says into .zero-check.toml.
import { stringify } from "smol-toml";
import type { Lessons } from "../ci/lessons.js";
import { CONFIG_FILE, parseConfig } from "../config/file.js";
import { folderName } from "../config/project.js";
import type { PartialSettings, ProjectSettings } from "../config/settings.js";
import { join } from "../core/paths.js";
import { CannotEdit, type Draft, draft } from "../system/draft.js";

/** A project that has a table is the user's, and is left alone. */
export const newTables = ({ projects }: Lessons, file: PartialSettings): [string, ProjectSettings][] =>
  [...projects].filter(([folder]) => !Object.keys(file.projects ?? {}).some((each) => folderName(each) === folder));

export function settingsDrafts(top: string, prefix: string, tables: readonly [string, ProjectSettings][]): Draft[] {
  if (tables.length === 0) return [];
  return [
    draft(top, join(prefix, CONFIG_FILE), (before = "", notes) => {
      for (const [, { setup }] of tables)
        if (setup)
          notes.push(
            `\`${setup}\` is copied from your CI, and init does not run it. Read it before the next run does.`,
          );
      const added = `# As this repository's own CI has it.\n${stringify({ projects: Object.fromEntries(tables) }).trim()}\n`;
      const after = before.trim() ? `${before.replace(/(?<!\n)$/, "\n")}\n${added}` : added;
      const text = before.includes("\r\n") ? after.replace(/(?<!\r)\n/g, "\r\n") : after;
      try {
        parseConfig(text);
      } catch {
        throw new CannotEdit(
          `Its \`projects\` is written in a form that cannot be added to. Add this by hand: ${added}`,
        );
      }
      return text;
    }),
  ];
}
