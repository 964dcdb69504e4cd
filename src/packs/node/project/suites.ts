// What a project has written that sets some of its test files apart: runners' settings, and its other scripts.
import picomatch from "picomatch";
import { below, folderOf, isWithin, join, nameOf, upFrom } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { commandsIn, unquoted } from "../../../formats/shell-line.js";
import type { NodeProject } from "./project.js";
import { type Pattern, patternsIn } from "./runner-settings.js";
import { runnerIn } from "./runner-table.js";
import type { TestScript } from "./runners.js";
import { expand } from "./script.js";

const SETTINGS = [
  /^(jest|vitest|vite|playwright|cypress)[.-][\w.-]{0,60}(json|[jt]s)$/,
  /^(karma|wdio|nightwatch|web-test-runner)[.-][\w.-]{0,60}(json|[jt]s)$/,
  /^\.mocharc[\w.-]*$/,
];

export interface Situation {
  project: NodeProject;
  script?: TestScript;
  /** The test files that ran. */
  ran: readonly string[];
  /** What the user adds to the runner's command. */
  extra: readonly string[];
}

/** Something that the project wrote, and that names some test files. */
export interface Rule {
  source: string;
  reason: string;
  covers: (file: string) => boolean;
  /** It sets files apart only if it names none that ran. That is found out once. */
  isApart?: boolean;
  /** Whether it is part of a list of where the tests are. */
  isList?: boolean;
}

export function rulesOf({ project, script, extra }: Situation, repo: Repository): Rule[] {
  const scripts = project.json.scripts ?? {};
  const calls = Object.keys(scripts).flatMap((name) =>
    commandsIn(expand(scripts, name)).flatMap((words) => {
      const { at } = runnerIn(words) ?? {};
      return at !== undefined ? { name, words: words.slice(at + 1).flatMap((word) => unquoted(word).split("=")) } : [];
    }),
  );
  const named = calls.flatMap(({ words }) => words.filter((_, at) => /^(-c|--config)$/.test(words[at - 1] ?? "")));
  const settings = new Set([
    project.manifest,
    ...named.map((file) => join(project.path, file)),
    ...repo.under(project.path).filter((file) => SETTINGS.some((pattern) => pattern.test(nameOf(file)))),
  ]);
  const homes = new Set(repo.projects.map((each) => each.path));
  const bySettings = [...settings].flatMap((source): Rule[] => [
    ...patternsIn(source, repo).map((pattern) => ({
      source,
      reason: pattern.leavesOut ? `excluded by ${source}` : `a suite with its own settings in ${source}`,
      covers: matcher(pattern, [folderOf(source), project.path]),
      isList: !pattern.leavesOut,
    })),
    ...(homes.has(folderOf(source))
      ? []
      : [
          {
            source,
            reason: `a suite with its own settings in ${source}`,
            covers: (file: string) => isWithin(file, folderOf(source)),
          },
        ]),
  ]);
  const own = new Set(script?.calls.flatMap(({ words }) => words.map(unquoted)));
  const isIgnoring = (flag = ""): boolean => /^--(exclude|ignore|(test|module)PathIgnorePatterns)$/.test(flag);
  const byScripts = [...calls, { name: "test", words: extra.flatMap((word) => word.split("=")) }].flatMap(
    ({ name, words }) =>
      words.flatMap((text, at): Rule[] => {
        const leavesOut = isIgnoring(words[at - 1]);
        const isValue =
          /^--(?!testPath|testMatch|testRegex|dir$|root|spec$|recursive$|run$|test$|coverage$|runInBand$)/.test(
            words[at - 1] ?? "",
          );
        if (
          text.startsWith("-") ||
          /^(run|watch)$/.test(text) ||
          (!leavesOut && (own.has(text) || (isValue && !text.includes("/"))))
        )
          return [];
        const reason = leavesOut ? "excluded by the test script" : `a suite with its own script, \`${name}\``;
        return [{ source: project.manifest, reason, covers: matcher({ text, leavesOut }, [project.path]) }];
      }),
  );
  return [...bySettings, ...byScripts];
}

/** Runners take a pattern as a glob, a folder or a regular expression. Any of those readings counts. */
function matcher({ text, leavesOut }: Pattern, homes: readonly string[]): (file: string) => boolean {
  const plain = text.replace(/^(<rootDir>|\.)\//, "");
  if (plain === "" || plain.length > 300) return () => false;
  const isGlob = /\*\*|\/\*|^\*|\{[^{},]{0,100},/.test(plain);
  const glob = picomatch(plain, { dot: true });
  // Only the literal parts of an expression are used, since a stranger's pattern may take any time to match.
  const parts = plain
    .split(/\.[*+]|\\[wd][*+]|[$^]/)
    .map((part) => part.replace(/\\(.)/g, "$1").replace(/\[[^\]]{0,20}\].*|\(.*/, ""));
  const isExpression = !isGlob && parts.join("").length > 2 && (leavesOut || plain === text);
  return (file) =>
    homes.some((home) => {
      if (!isWithin(file, home)) return false;
      const inside = below(home, file);
      if (upFrom(inside).some((each) => each !== "." && (each === join(plain) || (isGlob && glob(each))))) return true;
      return isExpression && parts.every((part) => `/${inside}`.includes(part));
    });
}
