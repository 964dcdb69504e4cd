// The options that Maven takes from elsewhere than its command line.
import { existsSync } from "node:fs";
import path from "node:path";
import { join, upFrom } from "../../../core/paths.js";
import { words } from "../../../core/patterns.js";
import { readText } from "../../../system/files.js";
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

/** The properties that options set to true. Of two values the later one counts. */
export function switchesOf(build: Build, args: readonly string[]): Set<string> {
  const home = configFolders(build)
    .map((folder) => path.join(topOf(build), folder))
    .find((folder) => existsSync(folder));
  const config = (name: string): string | undefined => home && readText(path.join(home, name))?.replace(/^#.*/gm, "");
  const texts = [config("jvm.config"), variableOf(build, "MAVEN_OPTS"), config("maven.config")];
  const all = words([...texts, variableOf(build, "MAVEN_ARGS"), ...args].join(" ").replace(/["']/g, ""));
  const values = new Map(
    all.flatMap((word, at) => {
      const setting = /^(-D|--define)$/.test(all[at - 1] ?? "") ? word : /^(?:-D|--define=)(.+)/.exec(word)?.[1];
      const [name, value = "true"] = setting?.split("=") ?? [];
      return name ? [[name, value] as const] : [];
    }),
  );
  return new Set([...values].flatMap(([name, value]) => (value.toLowerCase() === "true" ? name : [])));
}
