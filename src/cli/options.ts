import { type Command, Option } from "commander";
import { type PartialSettings, SHARED, type SharedName } from "../config/settings.js";
import { type RawSettings, settingsFrom } from "../config/sources.js";

export interface Flags extends Record<string, string | boolean | undefined> {
  format: "text" | "json";
}

const PLACEHOLDERS: Partial<Record<string, string>> = { array: "list", number: "number", enum: "mode", string: "path" };

/** Adds a flag for each setting. */
export function withSettingFlags(command: Command, except: readonly SharedName[] = []): Command {
  for (const { name, kind, description, placeholder = PLACEHOLDERS[kind] } of SHARED.filter(
    (each) => !except.includes(each.name),
  )) {
    const option = new Option(placeholder ? `--${name} <${placeholder}>` : `--${name}`, description);
    // A list may be given in several flags.
    if (kind === "array")
      option.argParser((value, earlier: string | undefined) => (earlier ? `${earlier},${value}` : value));
    command.addOption(option.hideHelp(name === "cache"));
    if (kind === "boolean")
      command.addOption(new Option(`--no-${name}`, "Run every task, and remember nothing.").hideHelp(name !== "cache"));
  }
  return command;
}

/** Adds a flag for each setting, --approved and --format. */
export function withSettings(command: Command, except: readonly SharedName[] = []): Command {
  withSettingFlags(command, except);
  if (!except.includes("base")) command.option("--approved", "A person accepts this change's weakening of the checks.");
  return command.addOption(
    new Option("--format <format>", "What goes to standard output.").choices(["text", "json"]).default("text"),
  );
}

export function rawSettingsOf(flags: Flags): RawSettings {
  const attribute = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(SHARED.map(({ name }) => [name, flags[attribute(name)]]));
}

export const settingsOf = (flags: Flags): PartialSettings => settingsFrom(rawSettingsOf(flags), (name) => `--${name}`);

/** JSON that a runner cannot take for a workflow command. */
export const asJson = (value: unknown): string =>
  `${JSON.stringify(value, undefined, 2).replaceAll("##[", "##\\u005b")}\n`;
