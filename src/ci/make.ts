// The recipes of a Makefile, as shell text.
import { join } from "../core/paths.js";
import { escapeRegExp } from "../core/text.js";
import type { CiPlace, DeclaredTask } from "../packs/ci.js";

const NAMES = ["GNUmakefile", "Makefile", "makefile"];
const TARGET = /^(\w[\w-]{0,80}) {0,9}:(?!=)/gm;
const MOST_TARGETS = 100;

export function recipesOf(targets: readonly string[], { folder, repo }: CiPlace): string[] {
  const makefile = NAMES.map((name) => repo.text(join(folder, name))).find(Boolean);
  return makefile ? targets.flatMap((name) => recipeOf(name, makefile, new Set())) : [];
}

export function makeTasks(place: CiPlace): DeclaredTask[] {
  const file = NAMES.find((name) => place.repo.exists(join(place.folder, name)));
  const text = (file && place.repo.text(join(place.folder, file))) ?? "";
  const targets = [...text.matchAll(TARGET)].slice(0, MOST_TARGETS).map(([, name = ""]) => name);
  return file ? [...new Set(recipesOf(targets, place))].map((line) => ({ file, text: line })) : [];
}

/** A target's lines, after those of the targets that it needs. Each runs in a shell of its own. */
function recipeOf(target: string, makefile: string, seen: Set<string>): string[] {
  if (seen.has(target) || seen.size > 50) return [];
  seen.add(target);
  const [, needs = "", recipe = ""] =
    new RegExp(String.raw`^${escapeRegExp(target)} *:(?!=)(.*)((?:\n\t.*)*)`, "m").exec(makefile) ?? [];
  const valueOf = (whole: string, name: string): string =>
    name === "MAKE"
      ? "make"
      : (new RegExp(String.raw`^${name}[ \t]*[?:]?=[ \t]*(.*)`, "m").exec(makefile)?.[1] ?? whole);
  return [
    ...(needs.split("#")[0] ?? "")
      .split(/\s+/)
      .filter(Boolean)
      .flatMap((each) => recipeOf(each, makefile, seen)),
    ...recipe
      .replace(/\\\n/g, " ")
      .replace(/\$[({](\w+)[)}]/g, valueOf)
      .split("\n\t")
      .filter(Boolean)
      .map((line) => line.replace(/^[@-]+/, "") + (/^@?-/.test(line) ? " || true" : "")),
  ];
}
