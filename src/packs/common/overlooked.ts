// Files that a tool passes over by a default of its own, which nobody here chose.
import { leaveOutEntries } from "../../config/project.js";
import type { CheckName } from "../../core/checks.js";
import { upFrom } from "../../core/paths.js";
import { whatItIs } from "../../projects/not-ours.js";
import type { Context } from "../../runtime/context.js";
import { git, splitNul } from "../../system/git.js";

/** As many as a command line holds on every system. The census names any beyond them. */
const MOST_NAMED = process.platform === "win32" ? 60 : 2000;

/** Those of the files that are to be named to the tool, since no reason for leaving them out is stated. */
export function worthNaming(files: readonly string[], check: CheckName, { repo, settings }: Context): string[] {
  const [entryFor, kindOf] = [leaveOutEntries(settings, check), whatItIs(repo)];
  return files.filter((file) => !upFrom(file).some(entryFor) && !kindOf(file)).slice(0, MOST_NAMED);
}

/** Files that git tracks although an ignore file matches them. */
export const trackedButIgnored = (ctx: Context): Promise<string[]> =>
  ctx.once("tracked but ignored", async () =>
    splitNul((await git(ctx.repo.root, "ls-files", "-z", "--cached", "--ignored", "--exclude-standard")) ?? ""),
  );

const SUITE_KINDS = [
  /(^|[/._-])(integration|it|e2e|end[-_]?to[-_]?end|functional|acceptance|system|smoke)([/._-]|$)/i,
  /(^|[/._-])(manual|slow|stress|load|perf|performance|fuzz|live|browser|downstream)([/._-]|$)/i,
];

/** Where a runner's own configuration lists where its tests are, one outside that list and so named was left out by choice. */
export const isNamedAsSuite = (file: string): boolean => SUITE_KINDS.some((pattern) => pattern.test(file));
