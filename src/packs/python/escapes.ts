import type { Code } from "../code.js";
import { escapingComments } from "../common/comments.js";
import { escapeAt, type TypeEscapes } from "../escapes.js";

const COMMENT = /#[ \t]{0,9}((?:type|pyright|ty|pyrefly):[ \t]{0,9}ignore\b(?!-)|mypy:[ \t]{0,9}ignore-errors)/g;

const isCastToAny = (node: Code): boolean => {
  const [type] = node.kind === "call" && node.name === "cast" ? node.partsAs("argument") : [];
  return type !== undefined && (type.kind === "string" ? type.text : type.name) === "Any";
};

export const pythonEscapes: TypeEscapes = {
  checkers: ["mypy", "pyright", "ty"],
  find(tree) {
    const imports = tree.find("import");
    return [
      // On an import it is for a package that has no types, and hides nothing of this code.
      ...escapingComments(tree, COMMENT)
        .filter(
          ({ start, end, name }) =>
            name.startsWith("mypy") || !imports.some((each) => each.start < end && start < each.end),
        )
        .map((each) => ({ ...each, isSuppression: true })),
      ...tree.all().flatMap((node) => {
        if (isCastToAny(node)) return escapeAt(node, "cast(Any, …)");
        return node.kind === "decorator" && node.names().has("no_type_check") ? escapeAt(node, "@no_type_check") : [];
      }),
    ];
  },
};
