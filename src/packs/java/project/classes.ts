// The class files that a build left, which are the evidence of what it compiled.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { groupBy } from "../../../core/groups.js";
import { isWithin } from "../../../core/paths.js";
import type { SourceFile } from "./sources.js";

/** Both paths are from the checked folder's twin. */
export interface ClassFolder {
  module: string;
  folder: string;
}

/** For each source that was compiled, the absolute paths of its class files. */
export function classFilesOf(
  sources: readonly SourceFile[],
  folders: readonly ClassFolder[],
  root: string,
): Map<string, string[]> {
  const all = folders.flatMap(({ module, folder }) => {
    const home = path.resolve(root, folder);
    const names = existsSync(home) ? readdirSync(home, { recursive: true, encoding: "utf8" }) : [];
    return names
      .filter((name) => name.endsWith(".class"))
      .map((name) => {
        const outermost = name.replaceAll(path.sep, ".").replace(/(?<=[^.])\$[^.]{0,500}\.class$|\.class$/, "");
        return { module, file: path.join(home, name), name: outermost.replace(/^META-INF\.versions\.\d+\./, "") };
      });
  });
  const byName = groupBy(all, ({ name }) => name);
  const owners = groupBy(
    sources.flatMap(({ classes }) => classes),
    (name) => name,
  );
  const found = sources.map(({ file, classes }): [string, string[]] => [
    file,
    classes.flatMap((name) =>
      (byName.get(name) ?? [])
        // Two modules may each have a class of one name.
        .filter(({ module }) => owners.get(name)?.length === 1 || isWithin(file, module))
        .map((each) => each.file),
    ),
  ]);
  return new Map(found.filter(([, files]) => files.length > 0));
}
