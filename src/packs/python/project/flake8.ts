import { join } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";

/** The pyflakes codes that ruff shares. It refuses a code that it does not know. */
const SHARED_CODE = /^F(40[1-7]|50[1-9]|52[1-5]|541|60[12]|62[12]|63[1-4]|70[12467]|722|811|82[123]|841|901)$/;

const sectionIn = (tree: Tree, folder: string): string | undefined =>
  [".flake8", "setup.cfg", "tox.ini"]
    .map((name) => /^\[flake8\]\n([\s\S]*?)(?=^\[|$(?![\s\S]))/m.exec(tree.text(join(folder, name)) ?? "")?.[1])
    .find(Boolean);

export const usesFlake8 = (tree: Tree, folder: string): boolean => sectionIn(tree, folder) !== undefined;

/** The exceptions that a project made for flake8, as arguments that make ruff keep them. */
export function flake8Arguments(tree: Tree, folder: string): string[] {
  const section = (sectionIn(tree, folder) ?? "").replace(/#.*/g, "");
  const values = (key: string): string[] =>
    [...section.matchAll(new RegExp(String.raw`^(?:extend[-_])?${key}\s*[=:](.*(?:\n(?:[ \t].*)?$)*)`, "gm"))].map(
      (match) => match[1] ?? "",
    );
  const words = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
  const codes = (text: string): string[] => words(text).filter((code) => SHARED_CODE.test(code));
  const perFile = [
    ...values("per[-_]file[-_]ignores")
      .join("\n")
      .matchAll(/(?<![^\s:])([^\s:]+)\s*:((?:[\s,]*[A-Z]+\d*(?![^\s,]))+)/g),
  ];
  return [
    ...values("ignore")
      .flatMap(codes)
      .map((code) => `--ignore=${code}`),
    ...values("exclude")
      .flatMap(words)
      .map((glob) => `--extend-exclude=${glob}`),
    ...perFile.flatMap(([, globs = "", list = ""]) =>
      words(globs).flatMap((glob) => codes(list).map((code) => `--extend-per-file-ignores=${glob}:${code}`)),
    ),
  ];
}
