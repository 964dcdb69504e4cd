// Why rustc did not compile a file, or none of its tests.
import { type Explanation, leftOut, missed } from "../../../core/census.js";
import { folderOf, fromTool, isInTestFolder, isWithin, nameOf, upFrom } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { clip, lines, oneLine } from "../../../core/text.js";
import type { Cargo, Crate } from "./cargo.js";

export const TEST_ATTRIBUTE = /^[ \t]*#\[(\w+::)*(test|rstest|test_case)\b/m;
const RAW_STRINGS = /\br(#{1,9})"[\s\S]*?(?:"\1|$)/g;
const NIGHTLY = /^#!\[feature\(/m;

/** The names of the file's test functions. */
export function testsIn(text: string): string[] {
  if (!TEST_ATTRIBUTE.test(text)) return [];
  let isMarked = false;
  return lines(text.replace(RAW_STRINGS, '""')).flatMap((line) => {
    isMarked ||= TEST_ATTRIBUTE.test(line);
    const name = isMarked && !/^\s*\/\//.test(line) ? /\bfn (\$?[\w#]+)/.exec(line)?.[1] : undefined;
    if (name === undefined) return [];
    isMarked = false;
    return name.startsWith("$") ? [] : name;
  });
}

/** The benchmarks that build as they are. */
export function plainBenchmarks({ crates }: Cargo, tree: Tree): string[] {
  const all = crates.flatMap(({ targets }) => targets).filter(({ kind }) => kind.includes("bench"));
  const others = all.filter(
    (each) => each["required-features"].length > 0 || /^#!\[.*feature\(/m.test(tree.text(each.src_path) ?? ""),
  );
  return [...new Set(all.map(({ name }) => name))].filter((name) => !others.some((each) => each.name === name));
}

/** The first condition in the attributes, other than being a test. */
function conditionIn(attributes: string): string | undefined {
  const all = [...attributes.matchAll(/#!?\[cfg\(([^\]]{1,500})\)\]/g)].map(([, condition = ""]) => oneLine(condition));
  return all.find((condition) => condition !== "test");
}

interface Declaration {
  parent: string;
  /** The lines above it. */
  attributes: string;
}

/** `compiled` holds the files that rustc read. */
export function explainer(
  { crates, root }: Cargo,
  sources: readonly string[],
  compiled: ReadonlySet<string>,
  tree: Tree,
): (file: string) => Explanation | undefined {
  const relative = (file: string): string => fromTool(root, ".", file);
  const byFolder = new Map(crates.map((crate) => [folderOf(relative(crate.manifest_path)), crate]));
  const targets = new Map(crates.flatMap((crate) => crate.targets.map((each) => [relative(each.src_path), each])));
  const crateOf = (file: string): Crate | undefined => upFrom(file).flatMap((folder) => byFolder.get(folder) ?? [])[0];
  let declarations: Map<string, Declaration[]> | undefined;

  const gated = (condition: string, file: string): Explanation => {
    const feature = /^(?:all\(test, )?feature ?= ?"([^"]+)"\)?$/.exec(condition)?.[1];
    if (feature === undefined) return leftOut(`\`cfg(${clip(condition, 60)})\``);
    return feature in (crateOf(file)?.features ?? { [feature]: true })
      ? leftOut(`feature \`${feature}\``)
      : missed(
          `it needs the feature \`${feature}\`, which its crate does not have`,
          "Correct the name, or add it to `[features]`.",
        );
  };

  const why = (file: string, seen: readonly string[]): Explanation | undefined => {
    const [text, target] = [tree.text(file) ?? "", targets.get(file)];
    if (compiled.has(file)) {
      const condition = conditionIn(text);
      if (condition) return gated(condition, file);
      return /\b(quote|macro_rules)!/.test(text) ? leftOut("its tests are the text of a macro") : undefined;
    }
    if (target) {
      const [feature] = target["required-features"];
      if (feature) return leftOut(`feature \`${feature}\``);
      if (NIGHTLY.test(text) || /^#!\[cfg_attr.*feature\(/m.test(text)) return leftOut("it needs a nightly compiler");
      return target.test === false ? leftOut("Cargo.toml does not have its target tested") : undefined;
    }
    declarations ??= declarationsIn(sources, tree);
    const name = nameOf(file) === "mod.rs" ? nameOf(folderOf(file)) : nameOf(file).slice(0, -".rs".length);
    const near = (declarations.get(name) ?? [])
      .filter(({ parent }) => !seen.includes(parent) && parent !== file && crateOf(parent) === crateOf(file))
      .sort((a, b) => Number(isWithin(file, homeOf(b.parent))) - Number(isWithin(file, homeOf(a.parent))));
    for (const { parent, attributes } of near.slice(0, 5)) {
      const condition =
        conditionIn(attributes) ?? conditionIn(tree.text(parent)?.match(/^#!\[cfg[^\]]{1,500}\]/m)?.[0] ?? "");
      if (condition) return gated(condition, file);
      if (!isWithin(file, folderOf(parent)) && !attributes.includes(nameOf(file))) continue;
      // rustc read the parent and not this, so a macro or a `cfg_attr` decides.
      if (compiled.has(parent)) return leftOut(`a condition in ${parent}`);
      if (seen.length < 20) return why(parent, [...seen, file]);
    }
    if (isInTestFolder(file) && testsIn(text).length === 0 && seen.length === 0) return leftOut("test data");
    return missed("no `mod` line or target takes it in", "Declare it with `mod`, or give it a target in Cargo.toml.");
  };
  return (file) => why(file, []);
}

/** The folder in which a file's modules are looked for. */
const homeOf = (file: string): string =>
  /(^|\/)(mod|lib|main)\.rs$/.test(file) ? folderOf(file) : file.slice(0, -".rs".length);

/** By the name of the file that each would take in. */
function declarationsIn(sources: readonly string[], tree: Tree): Map<string, Declaration[]> {
  const found = new Map<string, Declaration[]>();
  for (const parent of sources) {
    const all = lines(tree.text(parent) ?? "");
    all.forEach((line, at) => {
      const name =
        /^[^/"]*\bmod (?:r#)?(\w+);/.exec(line)?.[1] ??
        /\b(?:path ?= ?|include!\()"(?:[^"]*\/)?([\w-]+)\.rs"/.exec(line)?.[1];
      if (name === undefined) return;
      let start = at;
      while (
        start > at - 30 &&
        /^\s*(#\[|\/\/|\)|\w+ ?[=(]|\w+,)/.test(all[start - 1] ?? "") &&
        !/[;{}]$/.test(all[start - 1] ?? "")
      )
        start -= 1;
      const declaration = { parent, attributes: all.slice(start, at + 1).join("\n") };
      if (!found.get(name)?.push(declaration)) found.set(name, [declaration]);
    });
  }
  return found;
}
