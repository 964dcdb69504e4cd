// Why go did not build a file.
import { type Explanation, leftOut } from "../../../core/census.js";
import { below, nameOf } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { clip } from "../../../core/text.js";
import { directives, type GoProject } from "./module.js";

/** For a file that `go list` does not name. */
export function whyNotBuilt(file: string, project: GoProject, tree: Tree): Explanation | undefined {
  const inside = below(project.path, file);
  if (/(^|\/)[_.]/.test(inside)) return leftOut("go passes over names that start with `_` or `.`");
  const ignored = directives(tree.text(project.goMod) ?? "").all.filter(({ verb }) => verb === "ignore");
  if (ignored.some(({ words: [folder = ""] }) => `./${inside}`.includes(`${folder}/`)))
    return leftOut(`ignored by ${project.goMod}`);
  const head = (tree.text(file) ?? "").split(/^package /m, 1)[0] ?? "";
  const tag = /^\/\/(?:go:build| \+build) (.+)/m.exec(head)?.[1];
  if (tag) return leftOut(`build tag \`${clip(tag.trim(), 60)}\``);
  const system = /_([a-z\d]+)\.go$/.exec(nameOf(file).replace(/_test\.go$/, ".go"))?.[1];
  return system ? leftOut(`for another system, by the \`_${system}\` in its name`) : undefined;
}
