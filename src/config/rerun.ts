import type { CheckName } from "../core/checks.js";
import { shellLine } from "../core/text.js";
import { settingsWith } from "./settings.js";
import type { RawSettings } from "./sources.js";

/** The command that repeats a run, or with `only`, just some of its checks. */
export function rerunCommand(folder: string, raw: RawSettings, only?: readonly CheckName[]): string {
  // Fewer checks are split in another way, so the same shard would run other tasks.
  const settings: RawSettings = only ? { ...raw, checks: only.join(","), require: undefined, shard: undefined } : raw;
  const flags = Object.entries(settings).flatMap(([name, value]: [string, string | boolean | undefined]) => {
    if (value === undefined || settingsWith("isIncidental").includes(name)) return [];
    const text = String(value).trim();
    if (/^(true|false)$/i.test(text)) return [text.toLowerCase() === "true" ? `--${name}` : `--no-${name}`];
    // A judge's command is no list.
    return [`--${name}`, name === "judge" ? text : text.replace(/(?<!\s)\s*[\n,]\s*/g, ",")];
  });
  // A folder may be called "plan" or "-x".
  return shellLine(["zero-check", ...(folder === "." ? [] : ["run", folder.replace(/^-/, "./-")]), ...flags]);
}
