// What a source file declares, read without a parser. Builds name classes, and findings name files.
import { nameOf } from "../../../core/paths.js";
import { anyOf, matchesAny } from "../../../core/patterns.js";
import type { Repository, Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { DATA, isOfProduct, javaFiles } from "../files.js";
import type { JavaProject } from "./project.js";

export interface SourceFile {
  file: string;
  /** The qualified names of the classes that it compiles to, less the nested ones. */
  classes: string[];
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
const STRING = /"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/;
const QUOTED_NAME = /`[^`\n]{1,500}`/;
const NOT_CODE = anyOf([QUOTED_NAME, COMMENT, STRING], "g");

export const TYPE = /(?<![\w.:])(?:(?:enum )?class|interface|enum|record|object)\s{1,20}([\p{L}_$][\p{L}\w$]*)/u;
export const TEST_ANNOTATION =
  /@(?:[\w.]{1,80}\.)?(?:(?:Parameterized|Repeated)?Test|TestFactory|TestTemplate|Theory)\b/;
const PREAMBLE = /^((package|import|import static) [\p{L}\w$.*`]+)?;?$/u;
const JUNIT_3 = /\bextends\s{1,20}(junit\.framework\.)?TestCase\b[\s\S]{0,5000}?\bpublic void test/;
const KOTEST = /:\s{0,20}(Fun|String|Should|Describe|Behavior|Word|Free|Feature|Expect)Spec\(/;

/** The text with its comments and strings blank. Every character keeps its place. */
export const codeOf = (text: string): string =>
  text.replace(NOT_CODE, (part) => (part.startsWith("`") ? part : part.replace(/[^\r\n]/g, " ")));

export function sourceFile(file: string, tree: Tree): SourceFile {
  const text = tree.text(file) ?? "";
  const code = codeOf(text);
  const home = /^[ \t]*package[ \t]+([\p{L}\w.`]+)/mu.exec(code)?.[1]?.replaceAll("`", "");
  const stem = nameOf(file).replace(/\.\w+$/, "");
  // Kotlin puts what is outside any class into one that is named for the file.
  const facade = /@file:JvmName\("(\w+)/.exec(text)?.[1] ?? `${stem.charAt(0).toUpperCase()}${stem.slice(1)}Kt`;
  const names = new Set([file.endsWith(".kt") ? facade : stem]);
  let depth = 0;
  for (const [mark, name] of code.matchAll(new RegExp(`[{}]|${TYPE.source}`, "gu"))) {
    if (name === undefined) depth += mark === "{" ? 1 : -1;
    else if (depth === 0) names.add(name);
  }
  return { file, classes: [...names].map((name) => (home ? `${home}.${name}` : name)) };
}

/** A module may be outside its build's folder. */
export function filesOf(project: JavaProject, repo: Repository): string[] {
  const inside = new Set(repo.under(project.path));
  const beside = project.manifests.filter((file) => !inside.has(file));
  return [...repo.own(project), ...beside.flatMap((pom) => repo.under(pom.replace(/\/?pom\.xml$/, "") || "."))];
}

export const sourcesOf = (project: JavaProject, repo: Repository): string[] =>
  [...new Set(filesOf(project, repo))].filter((file) => javaFiles.source.test(file) && !DATA.test(file));

/** Such a file leaves no class, though the compiler has read it. */
export function declaresNothing(file: string, tree: Tree): boolean {
  const text = tree.text(file);
  return text !== undefined && lines(codeOf(text)).every((line) => PREAMBLE.test(line.trim()));
}

/** An abstract class has tests only through others. */
export function declaresTests(file: string, tree: Tree): boolean {
  if (isOfProduct(file) || DATA.test(file)) return false;
  const code = codeOf(tree.text(file) ?? "");
  const first = TYPE.exec(code);
  const isAbstract = first && /\b(abstract|interface)\b/.test(code.slice(0, first.index + "interface ".length));
  return !isAbstract && matchesAny([TEST_ANNOTATION, JUNIT_3, KOTEST], code);
}

/** The methods that could be tests, each with its line. */
export const methodsIn = (text: string): [name: string, line: number][] =>
  lines(codeOf(text)).flatMap((line, at): [string, number][] => {
    const [, plain, quoted] = /\b(?:void|fun) (?:([\p{L}\w$]{1,500})|`([^`]{1,500})`) ?\(/u.exec(line) ?? [];
    const name = plain ?? quoted;
    return name ? [[name, at + 1]] : [];
  });
