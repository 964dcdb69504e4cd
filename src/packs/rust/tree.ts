// Lezer's tree of Rust, as code.ts has it.
import { parser } from "@lezer/rust";
import { words } from "../../core/patterns.js";
import type { Kind, Parsed, Role } from "../code.js";
import type { SourceText } from "../syntax.js";
import { children, type Node } from "./lezer.js";

const TYPES: Partial<Record<Kind, string>> = {
  function: "FunctionItem ClosureExpression",
  type: "ImplItem TraitItem StructItem EnumItem TypeItem UnionItem",
  parameter: "Parameter SelfParameter",
  decorator: "Attribute",
  import: "UseDeclaration",
  assign: "LetDeclaration AssignmentExpression ConstItem StaticItem",
  block: "SourceFile Block DeclarationList",
  statement: "ExpressionStatement",
  branch: "IfExpression",
  case: "MatchArm",
  return: "ReturnExpression",
  call: "CallExpression MacroInvocation",
  member: "FieldExpression ScopedIdentifier ScopedTypeIdentifier",
  binary: "BinaryExpression",
  unary: "UnaryExpression",
  cast: "TypeCastExpression",
  list: "ArrayExpression TupleExpression StructExpression UnitExpression",
  name: "Identifier BoundIdentifier TypeIdentifier FieldIdentifier ScopeIdentifier self",
  string: "String RawString Char",
  number: "Integer Float",
  constant: "Boolean",
};
const KINDS = new Map(Object.entries(TYPES).flatMap(([kind, all]) => words(all).map((type) => [type, kind as Kind])));
/** Their parts are their parent's. */
const LISTS: Partial<Record<string, Role>> = { ArgList: "argument", ParamList: "parameter" };
const AFTER: Partial<Record<string, Role>> = {
  "=": "value",
  UpdateOp: "value",
  "=>": "body",
  else: "else",
  "->": "type",
  as: "type",
};
const CALL = "fn f(){f";
/** The text of each macro is parsed once more, so macros within macros are only followed so far. */
const DEEPEST = 8;

const isOperator = ({ name }: Node): boolean => name.endsWith("Op");
const hasMeaning = (node: Node): boolean =>
  /^([A-Z]|self$)/.test(node.name) && !/Comment$|^EmptyStatement$/.test(node.name) && !isOperator(node);

function roleOf(node: Node, kind: Kind, at: number, last: number): Role | undefined {
  const [before = "", after = ""] = [node.prevSibling?.name, node.nextSibling?.name];
  if (node.name === "SelfParameter") return "receiver";
  if (kind === "call") return at === 0 ? "callee" : undefined;
  if (kind === "member") return at === last ? "name" : "object";
  if (kind === "type" && after === "for") return "base";
  if (AFTER[before] && kind !== "other") return AFTER[before];
  if (before === ":") return kind === "other" ? "value" : "type";
  if (/^(Block|DeclarationList)$/.test(node.name) || (kind === "function" && before === "ParamList")) return "body";
  if (kind === "branch" || kind === "case") return "condition";
  if (kind === "return" || kind === "cast") return "value";
  if (kind === "assign") return node.name === "Vis" ? undefined : "target";
  const names =
    ["function", "type", "parameter"].includes(kind) || after === ":" || node.parent?.name === "EnumVariant";
  return (names && /Identifier$|^GenericType$/.test(node.name)) || (node.parent?.name.startsWith("Generic") && at === 0)
    ? "name"
    : undefined;
}

class Reader {
  constructor(
    private readonly text: string,
    private readonly shift = 0,
    private readonly depth = 0,
  ) {}

  node(node: Node, role?: Role): Parsed {
    const span = { role, start: node.from + this.shift, end: node.to + this.shift };
    const written = (each: Node | undefined): string => this.text.slice(each?.from ?? 0, each?.to ?? 0);
    let kind = KINDS.get(node.name) ?? "other";
    if (kind === "string") return { ...span, kind, text: /["']([\s\S]*)["']/.exec(written(node))?.[1] };
    if (kind === "name" && written(node) === "None") return { ...span, kind: "constant", text: "null" };
    if (kind === "name" || kind === "number" || kind === "constant") return { ...span, kind, text: written(node) };

    const all = children(node);
    const own = all.filter(hasMeaning);
    const parts = own.flatMap((each, at) => this.parts(each, roleOf(each, kind, at, own.length - 1)));
    const [item] = parts.slice(-1);
    if (node.name === "AttributeItem" && item)
      return { ...item, ...span, parts: parts.slice(0, -1).concat(item.parts ?? []) };
    if (node.name === "ParenthesizedExpression" && item) return { ...item, role };
    const isLast = kind === "statement" && node.nextSibling?.name === "}" && all.at(-1)?.name !== ";";
    if (isLast && item) [kind, item.role] = ["return", "value"];
    return { ...span, kind, parts, text: kind === "other" ? node.name : written(all.find(isOperator)) };
  }

  private parts(node: Node, role: Role | undefined): Parsed[] {
    const listed = LISTS[node.name];
    if (listed)
      return children(node)
        .filter(hasMeaning)
        .map((each) => this.node(each, each.name === "SelfParameter" ? "receiver" : listed));
    if (node.name.endsWith("Tokens") && node.parent?.name === "MacroInvocation" && this.depth < DEEPEST)
      return this.argumentsOf(node);
    const made = this.node(node, role);
    if (role !== "body" || made.kind === "block") return [made];
    const { start, end } = made;
    const value: Parsed =
      made.kind === "return" ? made : { kind: "return", start, end, parts: [{ ...made, role: "value" }] };
    return [{ kind: "block", role, start, end, parts: [{ ...value, role: undefined }] }];
  }

  /** Most macros take expressions, and the grammar leaves them as tokens. */
  private argumentsOf(tokens: Node): Parsed[] {
    const text = `${CALL}(${this.text.slice(tokens.from + 1, tokens.to - 1)})}`;
    const tree = parser.parse(text);
    let isWhole = true;
    tree.iterate({ enter: ({ type }) => void (isWhole &&= !type.isError) });
    const list = tree.resolveInner(CALL.length, 1).parent;
    const inner = new Reader(text, this.shift + tokens.from - CALL.length, this.depth + 1);
    return isWhole && list ? inner.parts(list, undefined) : [this.node(tokens, "argument")];
  }
}

/** The parser recovers from syntax that it does not know, so every text has a tree. */
export const treeOfRust = ({ text }: SourceText): Parsed => new Reader(text).node(parser.parse(text).topNode);
