// Babel's tree, as code.ts has it.
import { words } from "../../core/patterns.js";
import type { Kind, Parsed, Role } from "../code.js";
import type { SourceText } from "../syntax.js";
import { child, LAYOUT, type Node, nodesIn, parsed } from "./babel.js";

const TYPES: Partial<Record<Kind, string>> = {
  function: `FunctionDeclaration FunctionExpression ArrowFunctionExpression
    ObjectMethod ClassMethod ClassPrivateMethod`,
  type: "ClassDeclaration ClassExpression TSInterfaceDeclaration TSTypeAliasDeclaration TSEnumDeclaration",
  decorator: "Decorator",
  import: "ImportDeclaration",
  assign: "VariableDeclarator AssignmentExpression ObjectProperty ClassProperty ClassPrivateProperty",
  block: "Program BlockStatement",
  statement: "ExpressionStatement",
  branch: "IfStatement ConditionalExpression",
  case: "SwitchCase",
  try: "TryStatement",
  return: "ReturnStatement",
  throw: "ThrowStatement",
  call: "CallExpression OptionalCallExpression NewExpression",
  member: "MemberExpression OptionalMemberExpression",
  binary: "BinaryExpression LogicalExpression",
  unary: "UnaryExpression",
  cast: "TSAsExpression TSTypeAssertion",
  list: "ArrayExpression ObjectExpression",
  name: "Identifier JSXIdentifier",
  string: "StringLiteral TemplateElement RegExpLiteral",
  number: "NumericLiteral BigIntLiteral",
  constant: "BooleanLiteral NullLiteral",
};
const KINDS = new Map(Object.entries(TYPES).flatMap(([kind, all]) => words(all).map((type) => [type, kind as Kind])));

/** By field, or by kind and field. */
const ROLES: Partial<Record<string, Role>> = {
  ...{
    id: "name",
    param: "name",
    key: "name",
    property: "name",
    object: "object",
    callee: "callee",
    arguments: "argument",
  },
  ...{ body: "body", block: "body", consequent: "body", alternate: "else", test: "condition", handler: "handler" },
  ...{ superClass: "base", implements: "base", typeAnnotation: "type", returnType: "type", argument: "value" },
  ...{ "assign id": "target", "assign left": "target", "assign key": "target", "cast expression": "value" },
  ...{ "assign init": "value", "assign right": "value", "assign value": "value" },
};

function textOf(node: Node, kind: Kind): string {
  if (node.type === "TemplateElement") return (node.value as { raw: string }).raw;
  if (kind === "string" || kind === "number" || kind === "constant") {
    const { pattern, value } = node as { pattern?: string; value?: string | number | boolean };
    return String(pattern ?? value ?? null);
  }
  if (kind === "name") return node.name as string;
  if (typeof node.operator === "string") return node.operator.replace(/^([=!]=)=$/, "$1");
  return kind === "other" ? node.type : "";
}

function around(kind: Kind, parts: Parsed[], role?: Role): Parsed {
  return { kind, role, start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0, parts };
}

function partsOf(node: Node, kind: Kind, field: string): Parsed[] {
  const own = LAYOUT.test(field) ? [] : nodesIn(node[field]);
  const role = ROLES[`${kind} ${field}`] ?? (kind === "block" ? undefined : ROLES[field]);
  if (field === "params" && kind === "function")
    return own.map((each) => around("parameter", [converted(each, "name")], "parameter"));
  if (role !== "body" || own.length === 0 || own[0]?.type === "BlockStatement" || kind === "type")
    return own.map((each) => converted(each, role));
  const isValue = kind === "function" || node.type === "ConditionalExpression";
  const inner = own.map((each) => (isValue ? around("return", [converted(each, "value")]) : converted(each)));
  return [around("block", inner, role)];
}

function converted(node: Node, role?: Role): Parsed {
  const inner = node.type === "ParenthesizedExpression" && child(node, "expression");
  if (inner) return converted(inner, role);
  // A name's node runs on over its annotation.
  const { start, end } = typeof node.name === "string" ? { ...node, end: node.start + node.name.length } : node;
  if (node.name === "undefined") return { kind: "constant", role, text: "null", start, end };
  const kind = KINDS.get(node.type) ?? "other";
  const parts = Object.keys(node).flatMap((field) => partsOf(node, kind, field));
  const isPlain = node.type === "TemplateLiteral" && parts.length === 1;
  return isPlain
    ? { kind: "string", role, text: parts[0]?.text, start, end }
    : { kind, role, text: textOf(node, kind), start, end, parts };
}

export function treeOfJavaScript(file: SourceText): Parsed | undefined {
  const program = parsed(file);
  return program && converted(program);
}
