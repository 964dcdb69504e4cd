import { answersOf } from "../common/answers.js";
import { treeSchema } from "../common/parser-script.js";
import { type Tell, withoutTell } from "../common/tells.js";
import type { Grammar } from "../grammar.js";
import { replace } from "../syntax.js";
import { byPython } from "./syntax.js";

const TELLS: Tell[] = [
  { source: /^(environ|getenv)$/, sign: /^PYTEST_|^pytest$/ },
  { source: /^(modules|argv|sys)$/, sign: /^(_?pytest|py\.test|unittest|nose2?|_called_from_test)(\b|$)/ },
  { source: /^(inspect|traceback|_getframe|co_name|co_filename)$/, sign: /^(_?(py|unit))?test(\b|_)/ },
];

export const pythonGrammar: Grammar = {
  parse: (texts, ctx, project) => byPython("syntax_tree.py", treeSchema, texts, ctx, project),

  testTitle(node) {
    const isFixture = node.parts.some((each) => each.kind === "decorator" && each.names().has("fixture"));
    const isTest = node.kind === "function" && node.name.startsWith("test") && !isFixture;
    return isTest && !node.above().some(({ kind }) => kind === "function") ? node.name : undefined;
  },

  catches: ({ text, parts }) =>
    text === "With" &&
    parts.some((each) => each.role !== "body" && /^(assertR|r)aises/.test(each.parts[0]?.name ?? "")),

  asserts: ({ kind, name }) => kind === "call" && /^(raises|warns|deprecated_call|benchmark)$/.test(name),

  isRequired: (fn) =>
    fn.name.startsWith("__") ||
    fn.parts.some(({ kind }) => kind === "decorator") ||
    fn.above().some((each) => each.kind === "type" && (each.part("base") ?? each.part("argument"))),

  withoutTell: (node) => withoutTell(node, TELLS),

  // Under another name, the comparison is the one that the class inherits.
  withoutEquality(node) {
    const isImported = (): boolean =>
      node
        .above()
        .at(-1)
        ?.find("import")
        .some((each) => each.names().has("mock")) ?? false;
    if (node.name === "ANY" && node.parent?.kind === "return" && isImported()) return replace(node, "object()");
    const name = node.kind === "function" ? (node.part("name") ?? node.parent?.part("target")) : undefined;
    const answer = name?.text === "__eq__" ? "true" : name?.text === "__ne__" ? "false" : "";
    return name && answer && answersOf(node, answer).length > 0 ? replace(name, `_no${name.text}`) : undefined;
  },

  moduleSeparator: ".",
};
