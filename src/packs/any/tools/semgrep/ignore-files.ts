import path from "node:path";
import ignore from "ignore";
import { below, folderOf, isWithin, nameOf } from "../../../../core/paths.js";
import type { Tree } from "../../../../core/repository.js";
import { settingsText } from "../../../../formats/exact-text.js";
import { writeFile } from "../../../../system/files.js";

const NAME = ".semgrepignore";
const INCLUDE = /^:include (.*)$/gm;

/** One at the top, even an empty one, replaces semgrep's default list. */
const ignoreFiles = (tree: Tree): string[] => [
  ...new Set([NAME, ...tree.files.filter((file) => nameOf(file) === NAME)]),
];

/** The ignore files, and the files that they include. */
export function ignoreSources(tree: Tree): string[] {
  return ignoreFiles(tree).flatMap((file) => [
    file,
    ...[...(tree.text(file) ?? "").matchAll(INCLUDE)].map((match) => match[1]?.trim() ?? ""),
  ]);
}

const textOf = (tree: Tree, file: string): string =>
  (settingsText(tree, file) ?? "").replace(INCLUDE, (_, other: string) => settingsText(tree, other.trim()) ?? "");

export function copyIgnoreFiles(tree: Tree, copy: string): void {
  for (const file of ignoreFiles(tree)) writeFile(path.join(copy, file), textOf(tree, file));
}

export function ignoredBy(tree: Tree): (file: string) => boolean {
  const all = ignoreFiles(tree).map((file) => ({
    folder: folderOf(file),
    rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(textOf(tree, file)),
  }));
  return (file) => all.some(({ folder, rules }) => isWithin(file, folder) && rules.ignores(below(folder, file)));
}
