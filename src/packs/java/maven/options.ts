// The options that Maven takes from elsewhere than its command line.
import path from "node:path";
import { join, upFrom } from "../../../core/paths.js";
import { type Build, editCopy } from "../project/build.js";

export const QUIET = /(?<=^|\s)(-q|--quiet)(?=\s|$)/g;

export const variableOf = ({ ctx }: Build, name: string): string | undefined =>
  ctx.options.env?.[name] ?? process.env[name];

/** The nearest .mvn folder counts, which may be above the project. The paths are from the top of the repository. */
const configFolders = ({ ctx, project }: Build): string[] =>
  upFrom(join(ctx.repo.prefix, project.path)).map((folder) => join(folder, ".mvn"));

const topOf = ({ ctx, root }: Build): string => path.resolve(root, path.relative(ctx.repo.prefix, "."));

/** A quiet log has no mark at its end. */
export function unquiet(build: Build): void {
  for (const folder of configFolders(build))
    editCopy(topOf(build), join(folder, "maven.config"), (text) => text.replace(QUIET, "--batch-mode"));
}
