// The patterns by which a test runner's settings pick files. They are read and never run.
import { parse as parseYaml } from "yaml";
import { words } from "../../../core/patterns.js";
import type { Tree } from "../../../core/repository.js";
import { child, children, type Node, parsed } from "../babel.js";

const LEAVES_OUT = words("exclude ignore ignores testPathIgnorePatterns modulePathIgnorePatterns testIgnore");
const TAKES_IN = words("include testMatch testRegex roots rootDir spec specs specPattern spec_dir testDir dir files");
/** Keys under which those same words are about something else. */
const NOT_OF_TESTS = words("coverage deps optimizeDeps build plugins alias resolve transform watch server c8 nyc");
/** Of package.json's keys, those that runners read. */
const IN_MANIFEST = words("jest mocha ava tap");

export interface Pattern {
  text: string;
  leavesOut: boolean;
}

export function patternsIn(file: string, tree: Tree): Pattern[] {
  const program = parsed(asScript(file, tree.text(file) ?? ""));
  const variables = new Map<unknown, Node | undefined>();
  const found: Pattern[] = [];
  const visit = (node: Node | undefined, keys: readonly string[], followed: readonly unknown[]): void => {
    if (!node) return;
    const key = keys.findLast((each) => LEAVES_OUT.includes(each) || TAKES_IN.includes(each));
    if (node.type === "VariableDeclarator") variables.set(child(node, "id")?.name, child(node, "init"));
    const text = node.type === "StringLiteral" ? node.value : node.type === "RegExpLiteral" ? node.pattern : undefined;
    if (key && typeof text === "string") {
      found.push({ text: text.replace(/^!/, ""), leavesOut: LEAVES_OUT.includes(key) || text.startsWith("!") });
    } else if (key && node.type === "Identifier" && !followed.includes(node.name) && followed.length < 3) {
      visit(variables.get(node.name), keys, [...followed, node.name]);
    } else if (node.type === "ObjectProperty") {
      const name = String(child(node, "key")?.name ?? child(node, "key")?.value);
      const isOther = file.endsWith("package.json") && keys.length === 0 && !IN_MANIFEST.includes(name);
      if (!isOther && !NOT_OF_TESTS.includes(name)) visit(child(node, "value"), [...keys, name], followed);
    } else for (const each of children(node)) visit(each, keys, followed);
  };
  visit(program, [], []);
  return found;
}

/** JSON and YAML become an expression, so that one walk reads every format. */
function asScript(path: string, text: string): { path: string; text: string } {
  if (/\.[cm]?[jt]s$/.test(path)) return { path, text };
  try {
    return {
      path,
      text: `(${/\.ya?ml$/.test(path) ? JSON.stringify(parseYaml(text, { logLevel: "error" })) : text}\n)`,
    };
  } catch {
    return { path, text: "" };
  }
}
