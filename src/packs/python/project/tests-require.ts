import type { Tree } from "../../../core/repository.js";
import { escapeRegExp, lineOf } from "../../../core/text.js";
import type { DependencySet } from "./project.js";
import { parseRequirement } from "./requirement.js";

/** A literal `tests_require` in setup.py. setuptools now ignores it, but it is all that older projects declare. */
export function testsRequire(tree: Tree, file: string): DependencySet[] {
  const text = tree.text(file) ?? "";
  const list = /\btests_require\s*=\s*\[((?:"[^"\n]*"|'[^'\n]*'|#.*\n|[\s,])*)\]/.exec(text)?.[1] ?? "";
  const requirements = [...list.matchAll(/#.*|(["'])(.+?)\1/g)]
    .flatMap(([quoted, , written]) =>
      written ? (parseRequirement(written, file, lineOf(text, new RegExp(escapeRegExp(quoted)))) ?? []) : [],
    )
    .filter((requirement) => requirement.origin === "registry");
  return requirements.length > 0 ? [{ kind: "translated", name: "setup", file, requirements }] : [];
}
