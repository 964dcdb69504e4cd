import type { Tree } from "../../../core/repository.js";
import { escapeRegExp, lineOf, lines } from "../../../core/text.js";
import type { DependencySet } from "./project.js";
import { parseRequirement } from "./requirement.js";

export const testenvIn = (toxIni: string): string | undefined =>
  /^\[testenv\]\n([\s\S]*?)(?=^\[|$(?![\s\S]))/m.exec(toxIni)?.[1];

/** The lines of a key's value. `key` is a pattern. */
export const toxLines = (section: string, key: string): string[] =>
  lines(new RegExp(String.raw`^${key}\s*=(.*(?:\n(?:[ \t#].*)?$)*)`, "m").exec(section)?.[1] ?? "");

/** The plain lines of `[testenv] deps`, where older projects keep what their tests need. */
export function toxDependencies(tree: Tree, file: string): DependencySet[] {
  const text = tree.text(file) ?? "";
  const requirements = toxLines(testenvIn(text) ?? "", "deps")
    .map((line) => line.replace(/(^|\s)#.*/, "").trim())
    // Braces and colons are tox's own conditions and substitutions.
    .filter((line) => /^\w[^{:]*$/.test(line))
    .flatMap((line) => parseRequirement(line, file, lineOf(text, new RegExp(`[= \\t]${escapeRegExp(line)}`))) ?? [])
    .filter((requirement) => requirement.origin === "registry");
  return requirements.length > 0 ? [{ kind: "translated", name: "tox", file, requirements }] : [];
}
