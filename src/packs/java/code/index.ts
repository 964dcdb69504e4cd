import { Code, type Parsed } from "../../code.js";
import {
  type Definition,
  edited,
  type Literal,
  type Outline,
  replace,
  type SourceText,
  type Span,
} from "../../syntax.js";
import { treeOfJava } from "./java.js";
import { treeOfKotlin } from "./kotlin.js";
import { EXPRESSION } from "./nodes.js";
import { isKotlin, type Node, syntaxOf } from "./parser.js";

const read = (file: SourceText, top: Node): Parsed => (isKotlin(file) ? treeOfKotlin : treeOfJava)(top, file.text);

export const treeOf = async (file: SourceText): Promise<Parsed> => read(file, (await syntaxOf(file)).top);

function literalsIn(value: Code): Literal[] {
  return value.all().flatMap(({ kind, start, end, written }): Literal[] => {
    if (kind === "constant") return written === "null" ? [] : [{ kind: "boolean", start, end }];
    return kind === "number" || (kind === "string" && written.startsWith('"')) ? [{ kind, start, end }] : [];
  });
}

export async function outlineOf(file: SourceText): Promise<Outline> {
  const { top, comments } = await syntaxOf(file);
  const tree = new Code(read(file, top), file);
  const text = edited(
    file.text,
    comments.map((each) => replace(each, " ".repeat(each.end - each.start))),
  );
  // Read from the text, so that nothing the parser passed over can change unseen.
  const tokensIn = (node: Code, { start, end }: Span = node): string[] => {
    const split = (from: number, to: number): string[] => text.slice(from, to).match(/[\w$]+|\S/g) ?? [];
    const strings = node.find("string");
    return [
      ...strings.flatMap((each, at) => [...split(strings[at - 1]?.end ?? start, each.start), each.written]),
      ...split(strings.at(-1)?.end ?? start, end),
    ];
  };

  const parts = tree
    .all(({ kind, role }) => kind !== "function" && kind !== "decorator" && role !== "value")
    .flatMap((node): Definition[] => {
      const body =
        node.kind === "function" ? node.part("body") : node.kind === "assign" ? node.part("value") : undefined;
      if (!body) return [];
      const owners = node.above().flatMap((each) => (each.kind === "type" || each.kind === "assign" ? each.name : []));
      // Overloads are told apart by their types. The name comes last, where the oracle looks for it.
      const types = node.partsAs("parameter").map((each) => each.part("type")?.written);
      const key = `${owners.reverse().join(".")}(${types.join()}).${node.name}`;
      const own = { key, code: tokensIn(body).join(" "), head: node.start, start: body.start, end: body.end };
      if (node.kind === "assign") return [{ ...own, kind: "value", literals: literalsIn(body) }];
      const zero = node.text === "constructor" ? undefined : (node.part("type")?.written ?? node.text);
      return [{ ...own, kind: body.text === EXPRESSION ? "expression" : "block", zero }];
    });
  const tokens = tokensIn(tree);
  return { code: tokens.join(" "), names: tokens.filter((token) => /^[A-Za-z_]\w*$/.test(token)), parts };
}
