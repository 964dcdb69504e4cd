// Whether a runner's tag filter can be why a file's tests did not run.
import { groupBy } from "../../../../core/groups.js";
import { nameOf } from "../../../../core/paths.js";
import type { Tree } from "../../../../core/repository.js";
import { lines } from "../../../../core/text.js";
import type { TagFilter } from "../../project/builder.js";
import { codeOf, sourceFile, type SourceFile, TYPE } from "../../project/sources.js";

const TAGGED = /@(?:[\w.]{1,80}\.)?(Tags?|Category) ?\(|\bgroups ?=/;
const ANNOTATION = /@[\w.]{1,200}/g;
/** A type's declaration up to its body, which names what it inherits from. */
const HEADER = new RegExp(`${TYPE.source}[^{]{0,1000}`, "gu");
const TOKEN = /(?:none|any)\(\)|[^\s!&|(),]+/g;
/** JUnit 4's categories spell the operators out. Any other word is a tag, which is false. */
const MEANINGS = new Map([
  ["none()", "1"],
  ["not", "!"],
  ["and", "&"],
  ["or", "|"],
]);
const MOST_DEPTH = 20;

function matchesUntagged(expression: string): boolean {
  const isTrue = (factor: string): boolean => factor.endsWith("1") === (factor.split("!").length % 2 === 1);
  const holds = (flat: string): boolean => flat.split(/[|,]/).some((term) => term.split(/&+/).every(isTrue));
  let rest = expression.replace(TOKEN, (word) => MEANINGS.get(word.toLowerCase()) ?? "0").replace(/\s/g, "");
  for (let depth = 0; depth < MOST_DEPTH; depth++)
    rest = rest.replace(/\(([^()]*)\)/g, (_, flat: string) => (holds(flat) ? "1" : "0"));
  return holds(rest);
}

export const dropsUntagged = ({ included, excluded }: TagFilter): boolean =>
  (included.length > 0 && !included.some(matchesUntagged)) || excluded.some(matchesUntagged);

const simpleName = (qualified: string): string => qualified.split(".").at(-1) ?? "";
const packageOf = (qualified: string): string => qualified.slice(0, qualified.lastIndexOf(".") + 1);
const wordsIn = (parts: readonly string[]): string[] => parts.flatMap((part) => part.match(/[\p{L}\w$]+/gu) ?? []);

/** Tells whether a file has a tag: its own, or one from a base class or an annotation in the repository. */
export function tagFinder(tests: readonly SourceFile[], tree: Tree): (file: string) => boolean {
  const byName = groupBy(
    [
      ...tests.flatMap(({ file, classes }) => classes.map((name) => ({ file, name: simpleName(name) }))),
      ...tree.files.flatMap((file) =>
        /\.(java|kt|groovy)$/.test(file) ? { file, name: nameOf(file).replace(/\.\w+$/, "") } : [],
      ),
    ],
    ({ name }) => name,
  );

  const usedBy = (file: string, code: string): string[] => {
    const named = new Set(wordsIn([...(code.match(ANNOTATION) ?? []), ...(code.match(HEADER) ?? [])]));
    // A nested type is in the file of the outer one, which only its import names.
    const imports = lines(code).filter((line) => line.startsWith("import ") && named.has(wordsIn([line]).at(-1) ?? ""));
    const home = packageOf(sourceFile(file, tree).classes[0] ?? "");
    const isInSight = (name: string): boolean =>
      packageOf(name) === home || code.includes(name) || code.includes(`${packageOf(name)}*`);
    return [...named, ...wordsIn(imports)]
      .flatMap((name) => byName.get(name) ?? [])
      .flatMap((each) => (sourceFile(each.file, tree).classes.some(isInSight) ? each.file : []));
  };

  return (first) => {
    const files = new Set([first]);
    for (const file of files) {
      const code = codeOf(tree.text(file) ?? "");
      if (TAGGED.test(code)) return true;
      for (const used of usedBy(file, code)) files.add(used);
    }
    return false;
  };
}
