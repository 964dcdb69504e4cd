import type { Code } from "../code.js";
import { answersOf } from "../common/answers.js";
import { usesHandle } from "../common/handles.js";
import { type Tell, withoutTell } from "../common/tells.js";
import type { Grammar } from "../grammar.js";
import { replace } from "../syntax.js";

const TELLS: Tell[] = [
  { source: /^(env|meta)$/, sign: /^(JEST_WORKER_ID|VITEST\w*|vitest|NODE_TEST_\w+|MOCHA_\w+|AVA_PATH|TAP)$/ },
  { source: /^(NODE_ENV|MODE|BABEL_ENV|npm_lifecycle_event)$/, sign: /^test$/ },
  { source: /^(execArgv|stack)$/, sign: /\b(test|spec|jest|vitest|mocha)\b/ },
  { source: /^(argv|main)$/, sign: /\b(jest|vitest|mocha)\b|\.(test|spec)\b|^--test$/ },
  { source: /^(globalThis|global|window)$/, sign: /^(jest|vi|it|test|describe|expect|__vitest\w*)$/ },
];
const RUNNERS_GLOBAL = /^(jest|vi|it|test|describe|expect)$/;
const MODIFIER = /^(only|skip|todo|each|for|concurrent|sequential|serial|fails|failing|skipIf|runIf)$/;
const IDLE = /^(diagnostic|log|comment|end|pass|skip|todo|timeout|teardown|after|before|plan)$/;

/** `it`, `skip` and `each` for `it.skip.each(rows)`. */
function chainOf(node: Code | undefined): string[] {
  if (node?.kind === "name") return [node.text];
  if (node?.kind === "member") return [...chainOf(node.part("object")), node.name];
  return node?.kind === "call" || node?.text === "TaggedTemplateExpression" ? chainOf(node.parts[0]) : [""];
}

export const nodeGrammar: Grammar = {
  async parse(texts) {
    const { treeOfJavaScript } = await import("./tree.js");
    return texts.map(treeOfJavaScript);
  },

  testTitle(node) {
    const [title, ...rest] = node.kind === "call" ? node.partsAs("argument") : [];
    if (!title || !rest.some(({ kind }) => kind === "function")) return undefined;
    const last = chainOf(node.part("callee")).findLast((name) => !MODIFIER.test(name)) ?? "";
    return /^([xf]?it|x?test|specify)$/.test(last) ? (title.isLiteral ? title.text : title.written) : undefined;
  },

  isForTests: (node) => node.kind === "branch" && node.part("condition")?.written === "import.meta.vitest",

  expectsFailure(test) {
    const options = test.partsAs("argument").flatMap(({ kind, parts }) => (kind === "list" ? parts : []));
    return (
      chainOf(test.part("callee")).some((name) => /^(fails|failing)$/.test(name)) ||
      options.some((each) => /^(fails|expectFailure)$/.test(each.name) && each.part("value")?.text === "true")
    );
  },

  catches: ({ kind, name }) => kind === "call" && /^(throws?|rejects|toThrow)/.test(name),

  // Testing Library's queries throw when they find nothing.
  asserts: (node, test) =>
    usesHandle(node, test, IDLE) || (node.kind === "call" && /^((get|find)(All)?By|waitFor|reject$)/.test(node.name)),

  isRequired: (fn) => fn.above().some((each) => each.kind === "list" || (each.kind === "type" && each.part("base"))),

  withoutTell(node) {
    const asked = node.kind === "unary" && node.text === "typeof" ? node.parts[0] : undefined;
    const isGlobal = asked?.kind === "name" && RUNNERS_GLOBAL.test(asked.text);
    const isOwn = (): boolean =>
      (node.above().at(-1)?.all() ?? []).some(
        (each) => ["assign", "parameter", "function"].includes(each.kind) && each.name === asked?.text,
      );
    return isGlobal && !isOwn() ? replace(asked, "undefined") : withoutTell(node, TELLS);
  },

  withoutEquality(node) {
    const name = node.kind === "function" ? node.name || (node.role === "value" && node.parent?.name) || "" : "";
    const answer = /^(asymmetricMatch|equals|isEqual|eq|hasInstance)$/.test(name) && answersOf(node, "true").at(-1);
    return answer ? replace(answer, "false") : undefined;
  },

  moduleSeparator: "/",
};
