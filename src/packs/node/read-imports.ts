// The modules that a file loads, and whether it allows for their absence.
import { folderOf, join } from "../../core/paths.js";
import { anyOf } from "../../core/patterns.js";
import type { Import } from "../packages.js";
import type { SourceText } from "../syntax.js";
import { isRelative } from "./files.js";
import { child, children, type Node, nodesIn, parsed } from "./babel.js";

const DECLARATIONS = ["ImportDeclaration", "ExportNamedDeclaration", "ExportAllDeclaration"];
const ASKS_THE_MACHINE = anyOf([
  /\bprocess\.(platform|arch|versions?|browser)\b|\bos\.(platform|type)\b/,
  /\bPlatform\.OS\b|\b(Deno|Bun)\b/,
  /\btypeof (window|document|require|module|process|define|self|navigator)\b/,
  /\b(is|IS_)(Win|Mac|Linux|Node|Deno|Bun|Browser|Electron|WIN|MAC|NODE)/,
  /[aA]vailable|[iI]nstalled|\.resolve\(/,
]);
const SCRIPTS = /(?<=<script\b[^>]{0,500}>)[\s\S]*?(?=<\/script>)|(?<=^---\n)[\s\S]*?(?=\n---)/g;

/** A component's scripts, on the lines where they stand. */
function scriptsOf({ path, text }: SourceText): SourceText {
  if (!/\.(vue|svelte|astro)$/.test(path)) return { path, text };
  let [code, end] = ["", 0];
  for (const { 0: script, index } of text.matchAll(SCRIPTS)) {
    code += `;${text.slice(end, index).replace(/[^\n]/g, "")}${script}`;
    end = index + script.length;
  }
  return { path: `${path}.ts`, text: code };
}

function literal(node: Node | undefined): string | undefined {
  if (node?.type === "StringLiteral") return String(node.value);
  const isPlain = node?.type === "TemplateLiteral" && nodesIn(node.expressions).length === 0;
  return isPlain ? (child(node, "quasis")?.value as { cooked?: string }).cooked : undefined;
}

function specifierOf(node: Node): string | undefined {
  if (DECLARATIONS.includes(node.type)) return literal(child(node, "source"));
  if (node.type === "TSImportEqualsDeclaration") return literal(child(child(node, "moduleReference"), "expression"));
  const callee = node.type === "CallExpression" ? child(node, "callee") : undefined;
  return callee?.type === "Import" || callee?.name === "require" ? literal(child(node, "arguments")) : undefined;
}

function isOfTypes(node: Node): boolean {
  const isType = (each: Node): boolean => /^type/.test(String(each.importKind ?? each.exportKind));
  const names = nodesIn(node.specifiers);
  return isType(node) || (names.length > 0 && names.every(isType));
}

export function readImports(file: SourceText): Import[] | undefined {
  const source = scriptsOf(file);
  const program = parsed(source);
  if (!program) return undefined;
  const textOf = (node: Node | undefined): string => (node ? source.text.slice(node.start, node.end) : "");
  const asksTheMachine = (node: Node): boolean =>
    ASKS_THE_MACHINE.test(textOf(child(node, "test") ?? child(node, "discriminant") ?? child(node, "left")));

  const guardsItsBody = (node: Node): boolean => {
    if (node.type === "TryStatement") return child(node, "handler") !== undefined;
    if (/^(IfStatement|SwitchStatement|(Conditional|Logical)Expression)$/.test(node.type)) return asksTheMachine(node);
    // A `require` that is a parameter is some loader's own, and a declared module is loaded by nothing.
    if (node.type === "TSModuleDeclaration" || nodesIn(node.params).some(({ name }) => name === "require")) return true;
    const callee = node.type === "CallExpression" ? child(node, "callee") : undefined;
    const method = String(child(callee, "property")?.name ?? callee?.name);
    return (
      /^(catch|allSettled|throws|rejects|expect)$/.test(method) ||
      (method === "then" && nodesIn(node.arguments).length > 1)
    );
  };
  const guardsWhatFollows = (node: Node): boolean =>
    node.type === "IfStatement" && asksTheMachine(node) && /\b(return|throw)\b/.test(textOf(child(node, "consequent")));

  const found: (Import & { within?: unknown })[] = [];
  const [optional, calledUnderGuard] = [new Set<string>(), new Set<unknown>()];
  // A stack of our own, since generated code nests deeper than calls can.
  const waiting: { node: Node; isGuarded: boolean; within?: unknown }[] = [{ node: program, isGuarded: false }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, isGuarded, within } = next;
    const [written, callee] = [specifierOf(node), child(node, "callee")];
    if (written !== undefined) {
      const name = isRelative(written) ? `./${join(folderOf(file.path), written)}` : written;
      const { line } = (node.loc as { start: { line: number } }).start;
      found.push({
        name,
        written,
        path: file.path,
        line,
        isGuarded: /\.d\.\w+$/.test(file.path) || isOfTypes(node),
        within,
      });
      if (isGuarded) optional.add(written);
    }
    if (callee?.name && isGuarded) calledUnderGuard.add(callee.name);
    if (/^(jest|vi|mock)\.\w*(mock|module)\w*$/i.test(callee?.type === "MemberExpression" ? textOf(callee) : ""))
      optional.add(literal(child(node, "arguments")) ?? "");
    const own =
      /^(FunctionDeclaration|VariableDeclarator)$/.test(node.type) &&
      /Function/.test((child(node, "init") ?? node).type);
    let guarded = isGuarded || guardsItsBody(node);
    for (const each of children(node)) {
      waiting.push({ node: each, isGuarded: guarded, within: own ? child(node, "id")?.name : within });
      guarded ||= guardsWhatFollows(each);
    }
  }
  return found
    .sort((a, b) => a.line - b.line)
    .map(({ within, ...each }) => ({
      ...each,
      isGuarded: each.isGuarded || optional.has(each.written) || calledUnderGuard.has(within),
    }));
}
