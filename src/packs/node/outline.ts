import type { Definition, Literal, Outline, SourceText } from "../syntax.js";
import { child, children, isNode, LAYOUT, type Node, nodesIn, parsed } from "./babel.js";

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const WRAPPER = /^(Parenthesized|TS(As|Satisfies|NonNull))Expression$/;
const ZEROS: Record<string, string> = {
  TSNumberKeyword: "0",
  TSStringKeyword: '""',
  TSBooleanKeyword: "false",
  TSArrayType: "[]",
};
const LITERALS: Record<string, Literal["kind"]> = {
  NumericLiteral: "number",
  StringLiteral: "string",
  TemplateLiteral: "string",
  BooleanLiteral: "boolean",
  RegExpLiteral: "pattern",
};
/** The nodes that give something a name: the field with the name, and the field with the thing. */
const NAMING: Record<string, [string, string]> = {
  VariableDeclarator: ["id", "init"],
  AssignmentExpression: ["left", "right"],
  AssignmentPattern: ["left", "right"],
  ObjectProperty: ["key", "value"],
  ClassProperty: ["key", "value"],
  ClassPrivateProperty: ["key", "value"],
  TSEnumMember: ["id", "initializer"],
  ExportDefaultDeclaration: ["", "declaration"],
};

const bare = (node: Node | undefined): Node | undefined =>
  node && WRAPPER.test(node.type) ? bare(child(node, "expression")) : node;
const isFunction = (node: Node | undefined): boolean => FUNCTION.test(node?.type ?? "");

function codeOf(node: unknown): string {
  const plain = (value: unknown): unknown =>
    isNode(value) && value.type === "ParenthesizedExpression" ? plain(value.expression) : value;
  const spaced = (text: unknown): string => String(text).replace(/(?<!\s)[^\S\n]*\n\s*/g, " ");
  const isBlank = (each: unknown): boolean =>
    isNode(each) &&
    (each.type === "EmptyStatement" ||
      child(each, "expression")?.type === "JSXEmptyExpression" ||
      (each.type === "JSXText" && /^[^\S\n]*\n\s*$/.test(String(each.value))));
  return JSON.stringify(node, (field, value: unknown) => {
    if (LAYOUT.test(field)) return undefined;
    if (Array.isArray(value)) return (value as unknown[]).filter((each) => !isBlank(each));
    return isNode(value) && value.type === "JSXText"
      ? spaced(String(value.value).replace(/^[^\S\n]*\n\s*|(?<!\s)[^\S\n]*\n\s*$/g, ""))
      : plain(value);
  });
}

function literalsIn(node: Node): Literal[] {
  const kind = LITERALS[node.type];
  if (kind) return [{ kind, start: node.start, end: node.end }];
  const callee = child(node, "callee");
  const isImport = callee?.name === "require" || callee?.type === "Import";
  if (isImport || isFunction(node) || /^(MemberExpression|TaggedTemplateExpression)$/.test(node.type)) return [];
  const types = [node.typeAnnotation, node.typeParameters, node.typeArguments];
  return children(node).flatMap((each) => (each === node.key || types.includes(each) ? [] : literalsIn(each)));
}

function functionPart(node: Node, key: string, body: Node): Definition {
  const returns = child(child(node, "returnType"), "typeAnnotation");
  const isSilent = node.kind === "constructor" || node.kind === "set" || node.generator === true;
  // A derived class's constructor throws if it returns before it has called super.
  const superCall = nodesIn(body.body).find((each) => child(child(each, "expression"), "callee")?.type === "Super");
  return {
    kind: body.type === "BlockStatement" ? "block" : "expression",
    key,
    code: codeOf(body),
    head: node.start,
    start: body.start,
    end: body.end,
    at: superCall?.end,
    zero: isSilent ? "" : (ZEROS[returns?.type ?? ""] ?? "undefined"),
  };
}

export function outlineJavaScript(file: SourceText): Outline | undefined {
  const program = parsed(file);
  if (!program) return undefined;
  const parts: Definition[] = [];
  const written = (node: Node | undefined): string => (node ? file.text.slice(node.start, node.end).slice(0, 80) : "");
  const nameOf = (node: Node | undefined): string => (typeof node?.name === "string" ? node.name : written(node));

  const visit = (node: Node, outer: string, inValue: boolean): void => {
    const [nameField = "id", thingField = ""] = NAMING[node.type] ?? [];
    const callee = bare(child(node, "callee"));
    // An unnamed handler goes by the call that it is given to, as in app.get("/path", ...).
    const label = callee
      ? written(nodesIn(node.arguments).find((each) => each.type === "StringLiteral"))
      : nameOf(child(node, nameField) ?? child(node, "key"));
    const key = label ? `${outer}.${label}` : outer;
    const [body, thing] = [child(node, "body"), bare(child(node, thingField))];

    if (body && isFunction(node)) {
      parts.push(functionPart(node, key, body));
      for (const parameter of nodesIn(node.params)) visit(parameter, key, inValue);
      return;
    }
    // A function that is called on the spot wraps a module, and defines its names.
    if (isFunction(callee)) {
      for (const each of [callee, ...nodesIn(node.arguments).map(bare)])
        for (const inner of each ? children(each) : []) visit(inner, key, false);
      return;
    }
    const isValue =
      thing !== undefined &&
      !inValue &&
      node.shorthand !== true &&
      !isFunction(thing) &&
      !isFunction(bare(child(thing, "callee"))) &&
      !/^(Object|Class|Assignment)Expression$|Declaration$/.test(thing.type);
    if (isValue) {
      const { start, end } = thing;
      parts.push({
        kind: "value",
        key,
        code: codeOf(thing),
        head: node.start,
        start,
        end,
        literals: literalsIn(thing),
      });
    }
    for (const each of children(node)) visit(each, key, inValue || isValue);
  };
  visit(program, "", false);

  const code = nodesIn(program.body).length === 0 ? "" : codeOf([program.directives, program.body]);
  const names = [...code.matchAll(/"type":"Identifier","name":"([^"]+)"/g)].map((match) => match[1] ?? "");
  return { code, names, parts, top: child(program, "interpreter")?.end };
}
