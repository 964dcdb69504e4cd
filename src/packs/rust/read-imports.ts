// The first names of a file's `use` and `extern crate` lines, and the names that the file itself brings into scope.
import { parser } from "@lezer/rust";
import type { Import } from "../packages.js";
import type { SourceText } from "../syntax.js";

type Node = ReturnType<typeof parser.parse>["topNode"];

export interface Names {
  imports: Import[];
  /** Modules, what `use` binds, and whatever a macro is given. */
  defined: Set<string>;
  /** The first names of the paths that end in `*`. */
  globs: string[];
}

const NAME = /^(Scope|Bound|Type)?Identifier$|^(self|super|crate|Metavariable)$/;
/** Conditions under which no build of the crate takes the line in. */
const NOT_BUILT = /^#!?\[cfg\((doc|docsrs|any\(\)|false|FALSE|kani)\)\]/;

export function namesOf({ path, text }: SourceText): Names {
  const names: Names = { imports: [], defined: new Set(), globs: [] };
  const written = (node: Node): string => text.slice(node.from, node.to).replace(/^r#/, "");
  const ancestors = (node: Node): Node[] => (node.parent ? [node.parent, ...ancestors(node.parent)] : []);

  /** `root` is the first name of the path that leads to this part of a `use` line. */
  const walk = (node: Node, root: string | undefined, isGuarded: boolean): void => {
    let own = root;
    for (let each = node.firstChild; each; each = each.nextSibling) {
      if (node.name === "UseList") own = root;
      if (each.name === "Vis" || (each.name === "crate" && node.name === "ExternCrateDeclaration")) continue;
      if (!NAME.test(each.name)) walk(each, own, isGuarded);
      else if (own !== undefined) names.defined.add(written(each));
      else {
        own = written(each);
        names.imports.push({
          name: own,
          written: own,
          path,
          line: text.slice(0, each.from).split("\n").length,
          isGuarded,
        });
      }
      // The path of `a::b as c` is a node of its own.
      if (each.name === "ScopedIdentifier" && node.name === "UseAsClause") own ??= "";
    }
    if (node.name === "UseWildcard" && own !== undefined) names.globs.push(own);
  };

  parser.parse(text).iterate({
    enter({ name, node }) {
      if (name === "UseDeclaration" || name === "ExternCrateDeclaration") {
        const attributes = ancestors(node).flatMap((each) => each.getChildren("Attribute"));
        walk(
          node,
          undefined,
          attributes.some((each) => NOT_BUILT.test(written(each))),
        );
        return false;
      }
      const isOfMacro = /Tokens$/.test(node.parent?.name ?? "") && !text.startsWith("::", node.to);
      if (NAME.test(name) && (node.parent?.name === "ModItem" || isOfMacro)) names.defined.add(written(node));
      return true;
    },
  });
  return names;
}
