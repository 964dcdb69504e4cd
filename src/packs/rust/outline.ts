import { parser } from "@lezer/rust";
import type { Definition, Literal, Outline, SourceText } from "../syntax.js";
import { children, IS_TEST, type Node } from "./lezer.js";

const LITERALS: Record<string, Literal["kind"]> = {
  Integer: "number",
  Float: "number",
  String: "string",
  RawString: "string",
  Boolean: "boolean",
};

/** The parser recovers from syntax that it does not know, so every text has an outline. */
export function outlineRust({ text }: SourceText): Outline {
  const written = (node: Node | null | undefined): string => (node ? text.slice(node.from, node.to) : "");
  const isTest = (node: Node): boolean =>
    node.name === "AttributeItem" && node.getChildren("Attribute").some((each) => IS_TEST.test(written(each)));
  const tests: string[] = [];

  /** Text that no node stands for is kept too, so that nothing the parser passed over can change unseen. */
  const tokens = (node: Node): string[] => {
    if (/Comment$/.test(node.name)) return [];
    if (/^(String|RawString|Char)$/.test(node.name)) return [written(node)];
    const split = (from: number, to: number): string[] => text.slice(from, to).match(/\w+|\S/g) ?? [];
    let at = node.from;
    const inner = children(node).flatMap((each) => {
      const gap = split(at, each.from);
      at = each.to;
      if (isTest(each)) tests.push(written(each));
      return isTest(each) ? gap : [...gap, ...tokens(each)];
    });
    return [...inner, ...split(at, node.to)];
  };
  const joined = (all: string[]): string =>
    all.filter((token, at) => token !== "," || !/^[)\]}]$/.test(all[at + 1] ?? "")).join(" ");

  const literals = (node: Node): Literal[] => {
    const kind = LITERALS[node.name];
    if (kind) return /^[bc]/.test(written(node)) ? [] : [{ kind, start: node.from, end: node.to }];
    return /Macro|Type|Index|Field(Expression)$/.test(node.name) ? [] : children(node).flatMap(literals);
  };

  const parts: Definition[] = [];
  const visit = (node: Node, outer: string): void => {
    if (isTest(node)) return;
    const all = children(node).filter((each) => !/Comment$/.test(each.name));
    const after = (name: string): Node | undefined => all.find((_, at) => all[at - 1]?.name === name);
    const key = `${outer}.${written(node.getChild("BoundIdentifier"))}`;
    const add = (kind: Definition["kind"], body: Node, more: Partial<Definition>): void =>
      void parts.push({
        kind,
        key,
        code: joined(tokens(body)),
        head: node.from,
        start: body.from,
        end: body.to,
        ...more,
      });

    if (node.name === "FunctionItem") {
      const body = node.getChild("Block");
      if (body) add("block", body, { zero: written(after("->")) || "()" });
    } else if (node.name === "ConstItem" || node.name === "StaticItem") {
      const value = after("=");
      if (value) add("value", value, { literals: literals(value) });
    } else {
      const list = node.getChild("DeclarationList");
      const scope = list ? `${outer}.${text.slice(node.from, list.from).replace(/\s+/g, "")}` : outer;
      for (const each of all) visit(each, scope);
    }
  };

  const top = parser.parse(text).topNode;
  const all = tokens(top);
  const examples = (text.match(/^[ \t]*\/\/[/!].*/gm) ?? []).join("\n").match(/```[\s\S]*?```/g) ?? [];
  const inlineTests = [...tests, ...examples].join("\n");
  visit(top, "");
  return { code: joined(all), names: all.filter((token) => /^[A-Za-z_]\w*$/.test(token)), parts, inlineTests };
}
