import type { Code } from "../code.js";
import { answersOf } from "../common/answers.js";
import { type Tell, withoutTell } from "../common/tells.js";
import type { Grammar } from "../grammar.js";
import { replace } from "../syntax.js";
import { IS_TEST } from "./lezer.js";

const TELLS: Tell[] = [
  { source: /^(env|var|var_os|option_env)$/, sign: /^(RUST_TEST_\w+|CARGO_TARGET_TMPDIR|NEXTEST\w*)$/ },
  { source: /^(thread|current_exe|Backtrace)$/, sign: /\b(tests?|deps)\b|^test_/ },
];

const attributesOf = (node: Code): Code[] => node.parts.filter(({ kind }) => kind === "decorator");
const isNotTest = (node: Code): boolean => attributesOf(node).some(({ written }) => /not\s*\(\s*test\b/.test(written));

/** A statement of the product's own, or an item that takes the place of one. */
const isStandIn = (node: Code): boolean =>
  node.kind !== "import" &&
  (node.above().some(({ kind }) => kind === "function") ||
    (node.name !== "" && (node.parent?.parts.some((each) => each.name === node.name && isNotTest(each)) ?? false)));

const isForTests = (node: Code): boolean =>
  attributesOf(node).some(({ written }) => IS_TEST.test(written)) && !isStandIn(node);

export const rustGrammar: Grammar = {
  async parse(texts) {
    const { treeOfRust } = await import("./tree.js");
    return texts.map(treeOfRust);
  },

  testTitle: (node) =>
    node.kind === "function" &&
    attributesOf(node).some(({ written }) => /^#\[\s*(\w+::)*(rs)?test(_case)?\b/.test(written))
      ? node.name
      : undefined,

  isForTests,

  catches: (node) => attributesOf(node).some((each) => each.names().has("should_panic")),

  // Any macro that the standard library does not have may hold an assertion.
  asserts(node) {
    if (node.kind === "decorator") return node.names().has("should_panic");
    if (node.kind !== "call") return node.text === "TryExpression";
    const isMacro = node.file.text[node.part("callee")?.end ?? 0] === "!";
    return isMacro ? !/^(vec|format|e?print(ln)?|dbg|write(ln)?)$/.test(node.name) : node.name.startsWith("unwrap");
  },

  isRequired: (fn) =>
    fn.above().some((each) => each.kind === "type" && (each.part("base") ?? /\btrait\b/.test(headOf(each)))),

  withoutTell(node) {
    if (node.kind !== "name" || node.text !== "test") return withoutTell(node, TELLS);
    const above = node.above();
    const item = above.find(({ kind }) => kind === "decorator")?.parent;
    const asks = item ? isStandIn(item) : above.some((each) => each.kind === "call" && each.name === "cfg");
    return asks ? replace(node, "any()") : undefined;
  },

  withoutEquality(node) {
    const decides = node.part("receiver") && /^(eq|ne)$/.test(node.name);
    const answer = decides && answersOf(node, String(node.name === "eq")).at(-1);
    return answer ? replace(answer, `!${answer.text}`) : undefined;
  },

  moduleSeparator: "::",
};

const headOf = (node: Code): string => node.file.text.slice(node.start, node.part("name")?.start);
