import picomatch from "picomatch";
import type { CheckName } from "../core/checks.js";
import { join } from "../core/paths.js";
import type { ProjectSettings, Settings } from "./settings.js";

/** A folder as people write it: "./api/" and "api" are the same. */
export const folderName = (written: string): string => join(written.replaceAll("\\", "/").replace(/^\/+/, "") || ".");

/** A glob that starts with "!" takes folders back out. */
export function folderMatcher(globs: readonly string[]): (folder: string) => boolean {
  const matcher = (isNegated: boolean): ((folder: string) => boolean) => {
    const patterns = globs
      .filter((glob) => glob.startsWith("!") === isNegated)
      .map((glob) => folderName(glob.replace(/^!/, "")));
    const matches = picomatch(patterns, { dot: true });
    return (folder) => patterns.includes(folder) || matches(folder) || (folder === "." && patterns.includes("**"));
  };
  const [isNamed, isTakenOut] = [matcher(false), matcher(true)];
  return (folder) => isNamed(folder) && !isTakenOut(folder);
}

/** Every `[projects]` table that names the folder, merged in the file's order. */
export function settingsFor(settings: Settings, folder: string): ProjectSettings {
  return Object.entries(settings.projects)
    .filter(([glob]) => folderMatcher([glob])(folder))
    .reduce<ProjectSettings>(
      (merged, [, next]) => ({
        ...merged,
        ...next,
        off: [...(merged.off ?? []), ...(next.off ?? [])],
        tools: { ...merged.tools, ...next.tools },
        args: { ...merged.args, ...next.args },
        env: { ...merged.env, ...next.env },
      }),
      {},
    );
}

export const isSwitchedOff = ({ off, tools }: ProjectSettings, tool: string, check: CheckName): boolean =>
  off?.includes(check) === true || tools?.[tool] === false;

/** Returns a function that gives the reason of the `[[census.leave-out]]` entry that names a file or a folder. */
export function leaveOutEntries(settings: Settings, check: CheckName): (path: string) => string | undefined {
  const entries = (settings.census["leave-out"] ?? [])
    .filter(({ checks }) => checks?.includes(check) ?? true)
    .map(({ paths, reason }) => ({ names: folderMatcher(paths), reason }));
  return (path) => entries.find(({ names }) => names(path))?.reason;
}
