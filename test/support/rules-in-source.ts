// Finds the rules that zero-check can report, in the code and the rule files that report them.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { parse } from "yaml";
import { resultsSchema } from "../../src/core/results.js";
import { findingOf } from "../../src/packs/any/flow/findings.js";
import { FLAWS } from "../../src/packs/flow.js";
import { PACKS } from "../../src/packs/registry.js";
import { ROOT } from "./toolchains.js";

const VERDICTS = resultsSchema.shape.checks.valueType.shape.tasks.element.shape.claims.unwrap().element.shape.verdict;

/** The names that are put together, by how they start. A type checker's codes are its own. */
const BUILT: Record<string, string[]> = {
  "claim-": VERDICTS.options.filter((verdict) => verdict !== "met").map((verdict) => `claim-${verdict}`),
  TS: [],
  "": [],
};

const nameOf = (node?: ts.Node) => (node && ts.isIdentifier(node) ? node.text : undefined);

/** Every text that is given to a property, variable or parameter called `rule`. */
export function rulesInCode(texts: readonly string[]): string[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => void (nodes.push(node), ts.forEachChild(node, visit));
  for (const text of texts.filter((each) => /\brule\b|weakening/.test(each)))
    visit(ts.createSourceFile("a.ts", text, ts.ScriptTarget.Latest, true));

  const constants = new Map(
    nodes.filter(ts.isVariableDeclaration).map((each) => [nameOf(each.name), each.initializer]),
  );
  const valuesOf = (node?: ts.Node): string[] => {
    if (!node) return [];
    if (ts.isStringLiteralLike(node)) return node.text ? [node.text] : [];
    if (ts.isTemplateExpression(node)) return BUILT[node.head.text] ?? [node.getText()];
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(valuesOf);
    if (ts.isBinaryExpression(node)) return [node.left, node.right].flatMap(valuesOf);
    if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) return valuesOf(node.expression);
    return /^[A-Z_]+$/.test(nameOf(node) ?? "") ? valuesOf(constants.get(nameOf(node))) : [];
  };

  const named = nodes.filter((node) => nameOf((node as ts.NamedDeclaration).name) === "rule");
  const takers = named.filter(ts.isParameter).map((parameter) => {
    const routine = parameter.parent;
    const declared = ts.isFunctionDeclaration(routine) ? routine : routine.parent;
    const isShared = ts.getCombinedModifierFlags(declared as ts.Declaration) & ts.ModifierFlags.Export;
    const name = nameOf((declared as ts.NamedDeclaration).name);
    return { name, at: routine.parameters.indexOf(parameter), file: isShared ? undefined : routine.getSourceFile() };
  });
  const passed = nodes
    .filter(ts.isCallExpression)
    .flatMap((call) =>
      takers
        .filter(
          ({ name, file }) => name && name === nameOf(call.expression) && (!file || file === call.getSourceFile()),
        )
        .map(({ at }) => call.arguments[at]),
    );
  const assigned = named.map((node) => (node as ts.HasExpressionInitializer).initializer);
  return [...new Set([...assigned, ...passed].flatMap(valuesOf))];
}

/** semgrep's, and those that following data gives. */
export function sastRules(): string[] {
  const packs = path.join(ROOT, "src/packs");
  const shipped = readdirSync(packs, { recursive: true, encoding: "utf8" })
    .filter((file) => /^\w+[/\\]rules[/\\].+\.yml$/.test(file))
    .flatMap((file) => parse(readFileSync(path.join(packs, file), "utf8"), { maxAliasCount: -1 }).rules)
    .map(({ id }) => id);
  const place = { file: "a", line: 1 };
  const hit = { taint: { trail: [] }, place, sink: place };
  const followed = PACKS.flatMap(({ rules }) => rules?.flow?.prefix ?? []).flatMap((prefix) =>
    FLAWS.map((flaw) => findingOf({ ...hit, flaw } as never, prefix, false).rule),
  );
  return [...shipped, ...followed];
}
