import type { RawFinding } from "../../../core/outcome.js";
import { folderOf, join, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, type Project, type Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { manifestFault, unreadableFault } from "../../../formats/manifest.js";
import type { Dependency } from "../../ecosystem.js";

export interface GoProject extends Project {
  readonly ecosystem: "go";
  readonly goMod: string;
  readonly module: string;
  readonly requires: readonly Dependency[];
  /** Of its `go` line, which is the least version that it takes. */
  readonly minor: number;
  /** The go.work that uses it. */
  readonly goWork?: string;
  /** At the version of the `toolchain` line, where there is one. */
  readonly standardLibrary?: Dependency;
}

export interface Directive {
  verb: string;
  words: string[];
  line: number;
}

const VERBS = ["module", "go", "toolchain", "godebug", "require", "exclude", "replace", "retract", "tool", "ignore"];
/** A later Go may know more directives than we do. */
const NEWEST_KNOWN_MINOR = 27;

/** The directives of a go.mod or go.work, with blocks flattened. */
export function directives(text: string): { all: Directive[]; openBlock?: Directive } {
  const all: Directive[] = [];
  let openBlock: Directive | undefined;
  lines(text).forEach((raw, index) => {
    const tokens = raw.match(/\/\/.*|"(?:\\.|[^"\\])*"|`[^`]*`|[()]|(?:(?!\/\/)[^\s()])+/g) ?? [];
    const words = tokens
      .filter((token) => !token.startsWith("//"))
      .map((token) => token.replace(/^["`](.*)["`]$/, "$1"));
    const [first] = words;
    if (first === undefined) return;
    const directive = { verb: first, words: words.slice(1), line: index + 1 };
    if (openBlock && first === ")") openBlock = undefined;
    else if (openBlock) all.push({ ...directive, verb: openBlock.verb, words });
    else if (words[1] === "(") openBlock = words[2] === ")" ? undefined : directive;
    else all.push(directive);
  });
  return { all, openBlock };
}

export function readModule(tree: Tree, goMod: string): GoProject {
  const text = tree.text(goMod);
  const { all, openBlock } = directives(text ?? "");
  const having = (verb: string): Directive[] => all.filter((directive) => directive.verb === verb);
  const minor = Number(having("go")[0]?.words[0]?.split(".")[1] ?? 0);
  const unknown = minor > NEWEST_KNOWN_MINOR ? undefined : all.find(({ verb }) => !VERBS.includes(verb));
  const malformed = having("require").find(({ words }) => words.length !== 2);

  let fault: RawFinding | undefined;
  if (text === undefined) fault = unreadableFault(goMod);
  else if (unknown) fault = manifestFault(goMod, "does not parse: unknown directive", unknown.line);
  else if (malformed)
    fault = manifestFault(goMod, "does not parse: a requirement is a path and a version", malformed.line);
  else if (openBlock) fault = manifestFault(goMod, "does not parse: this block is never closed", openBlock.line);
  else if (having("module").length === 0) fault = manifestFault(goMod, "has no module line", 1);

  const local = having("replace").filter(({ words }) => /^(\.|\/|[A-Za-z]:)/.test(words.at(-1) ?? ""));
  const dependency = ([name = "", version = ""]: string[], line: number): Dependency => ({
    name,
    version: version.replace(/^v/, ""),
    path: goMod,
    line,
  });
  const replaced = new Set(having("replace").map(({ words }) => words[0]));
  const requires = [
    ...having("replace")
      .filter((each) => !local.includes(each))
      .map(({ words, line }) => ({ ...dependency(words.slice(-2), line), isAlias: true })),
    ...having("require")
      .filter(({ words }) => !local.some((replace) => replace.words[0] === words[0]))
      .map(({ words, line }) => ({ ...dependency(words, line), isAlias: replaced.has(words[0]) })),
  ];
  const goWork = workspaceOf(tree, folderOf(goMod));
  // In a workspace, go heeds only go.work's line.
  const pinning = goWork ?? goMod;
  const toolchain = directives(tree.text(pinning) ?? "").all.find(({ verb }) => verb === "toolchain");
  const [, release, patch = ".0"] = /^go(1\.\d+)(\.\d+)?(?![\w.])/.exec(toolchain?.words[0] ?? "") ?? [];
  return {
    minor,
    goWork,
    standardLibrary: release
      ? { name: "stdlib", version: release + patch, path: pinning, line: toolchain?.line }
      : undefined,
    ecosystem: "go",
    path: folderOf(goMod),
    manifests: [goMod],
    faults: fault ? [fault] : [],
    goMod,
    module: having("module")[0]?.words[0] ?? "",
    requires,
  };
}

/** The nearest go.work, if it uses the module. */
function workspaceOf(tree: Tree, folder: string): string | undefined {
  const file = [...upFrom(folder), ...foldersAboveRoot(tree)]
    .map((each) => join(each, "go.work"))
    .find((each) => tree.exists(each));
  const uses = directives((file && tree.text(file)) ?? "").all.filter(({ verb }) => verb === "use");
  const fromTop = (...parts: string[]): string => join(tree.prefix, ...parts);
  return uses.some(({ words }) => fromTop(folderOf(file ?? ""), words[0] ?? "") === fromTop(folder)) ? file : undefined;
}
