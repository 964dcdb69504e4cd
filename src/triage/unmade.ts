// Code that does not load without a file that git ignores, and that nothing has made yet.
import ignore from "ignore";
import type { Lack } from "../core/lack.js";
import { below, folderOf, fromTool, isWithin, join, upFrom } from "../core/paths.js";
import { capturesOf } from "../core/patterns.js";
import { type Failure, projectTable } from "../packs/failure.js";

const SAYS_ABSENT = /does not exist|[Nn]o such file|ENOENT/;

export function unmadeIn({ message, repo, folder, settings }: Failure): Lack | undefined {
  if (!SAYS_ABSENT.test(message)) return undefined;
  const isIgnored = (file: string): boolean =>
    upFrom(folderOf(file)).some((home) =>
      ignore()
        .add(repo.text(join(home, ".gitignore")) ?? "")
        .ignores(`${below(home, file)}/`),
    );
  const file = capturesOf([/["']([^"'\n]{1,500})["']/g], message)
    .slice(0, 10)
    .map((each) => fromTool(repo.root, folder, each))
    .find((each) => each !== "." && isWithin(each, ".") && !repo.exists(each) && isIgnored(each));
  if (file === undefined) return undefined;
  return {
    cause: `${file} is not there, and git ignores it`,
    remedy: `Have it made first, by a command in .zero-check.toml:\n${projectTable({ folder, settings }, 'setup = "..."')}`,
  };
}
