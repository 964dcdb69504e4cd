import { join, upFrom } from "../core/paths.js";
import type { Tree } from "../core/repository.js";
import type { PinnedName, PinnedRequirement } from "./program.js";

const VERSION = String.raw`v?(\d+\.\d+\.\d+)`;

/** The tool, at the version that a version manager's file, pre-commit or its own action in a workflow pins for the folder, if any does. */
export function needFor(tree: Tree, folder: string, name: PinnedName): PinnedRequirement {
  const places: [string, string][] = [
    [".tool-versions", String.raw`^${name}\s+${VERSION}`],
    [`.${name}-version`, `^${VERSION}`],
    ["mise.toml", String.raw`^"?(?:\S*[:/])?${name}"?\s*=\s*"${VERSION}"`],
    [".mise.toml", String.raw`^"?(?:\S*[:/])?${name}"?\s*=\s*"${VERSION}"`],
    ["go.mod", String.raw`/${name}(?:/v\d+)? ${VERSION}(?:\s|$)`],
    [
      ".pre-commit-config.yaml",
      String.raw`repo:.*/${name}(?:-pre-commit)?\b.*\n(?:\s*#.*\n)*\s*rev:(?:.*frozen:)?\s*["']?${VERSION}`,
    ],
    ...tree
      .under(".github/workflows")
      .map((file): [string, string] => [
        file,
        String.raw`uses: \S*/${name}-action@.*\n(?:[ \t]+[^-\s].*\n){0,9}?[ \t]+version: ["']?${VERSION}`,
      ]),
  ];
  for (const parent of upFrom(folder)) {
    for (const [file, pattern] of places) {
      const text = tree.text(join(parent, file));
      const version = text && new RegExp(pattern, "m").exec(text)?.[1];
      if (version) return { name, range: `==${version}` };
    }
  }
  return { name };
}
