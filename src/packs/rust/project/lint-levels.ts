// Which of clippy's findings a project has chosen to block on.
import { isInTestFolder, join, upFrom } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { inlineTests } from "../inline-tests.js";
import type { RustProject } from "./project.js";

export const CARGO_CONFIGS = [".cargo/config.toml", ".cargo/config"];

export interface Denial {
  /** The levels that its command gives other lints. */
  flags: string[];
  /** Whether that command lints tests. */
  coversTests: boolean;
}

/** The project's own command for clippy, where that denies warnings. */
export function denialOf(project: RustProject, repo: Repository): Denial | undefined {
  const files = upFrom(project.path).flatMap((folder) => [
    ...repo.under(join(folder, ".github/workflows")),
    ...["Makefile", "justfile", "Justfile", ...CARGO_CONFIGS].map((name) => join(folder, name)),
  ]);
  const command = files
    .flatMap((file) => lines((repo.text(file) ?? "").replaceAll("\\\n", " ")))
    .find((line) => /^[^#]{0,200}\bclippy\b.{0,300}(-D ?|--deny[ =])warnings/.test(line));
  if (command === undefined) return undefined;
  const levels = [...command.matchAll(/ (?:-([AWD]) ?|--(allow|warn|deny)[ =])(?!warnings)([\w:-]+)/g)];
  return {
    flags: levels.map(([, short, long = "", lint]) => `-${short ?? long[0]?.toUpperCase()}${lint}`),
    coversTests: /--(all-targets|tests)\b/.test(command),
  };
}

/** Whether the project gives clippy's lints levels of its own, which a flag would override. */
export const setsLints = (project: RustProject, repo: Repository): boolean =>
  [
    ...[project, ...project.members].map((each) => each.manifest),
    ...upFrom(project.path).flatMap((folder) => CARGO_CONFIGS.map((name) => join(folder, name))),
  ].some((file) => /clippy(\]|::|\.| ?=)/.test(repo.text(file) ?? ""));

/** The first and last line of each part of a file that is test code. */
export function testLinesOf(file: string, repo: Repository): [number, number][] {
  const all = lines(repo.text(file) ?? "");
  if (isInTestFolder(file) || inlineTests.modules.test(file)) return [[0, all.length]];
  return all.flatMap((line, at): [number, number][] =>
    all[at - 1] === "#[cfg(test)]" && /^mod \w+ \{$/.test(line) ? [[at, all.indexOf("}", at) + 1]] : [],
  );
}
