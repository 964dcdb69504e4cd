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
  withoutEquality(fn, answer) {
    const name = fn.part("name");
    return name && name.text === (answer.text === "true" ? "__eq__" : "__ne__")
      ? replace(name, `_no${name.text}`)
      : undefined;
  },

  moduleSeparator: ".",
};
