// tree-sitter's tree of Kotlin, as code.ts has it. The grammar names few fields, so parts are told by their order.
import type { Parsed, Role } from "../../code.js";
import { as, asBlock, asResult, caughtBy, kindsOf, made, operatorOf, stringIn } from "./nodes.js";
import type { Node } from "./parser.js";

const KINDS = kindsOf({
  function: "function_declaration anonymous_function secondary_constructor anonymous_initializer getter setter",
  type: "class_declaration object_declaration companion_object",
  parameter: "parameter class_parameter",
  decorator: "annotation file_annotation",
  import: "import package_header",
  assign: "property_declaration assignment",
  branch: "if_expression",
  case: "when_entry",
  try: "try_expression",
  return: "return_expression",
  throw: "throw_expression",
  call: "call_expression constructor_invocation",
  member: "navigation_expression",
  binary: "binary_expression in_expression",
  unary: "unary_expression",
  cast: "as_expression",
  list: "collection_literal",
  number: "number_literal float_literal",
});

/** Their parts are their parent's, in this role. */
const LISTS = new Map<string, Role | undefined>([
  ...["value_arguments", "annotated_lambda"].map((type) => [type, "argument"] as const),
  ...["function_value_parameters", "primary_constructor", "lambda_parameters"].map(
    (type) => [type, "parameter"] as const,
  ),
  ...["delegation_specifiers", "type_parameters", "type_constraints"].map((type) => [type, "base"] as const),
  ...["modifiers", "class_parameters", "delegation_specifier", "parenthesized_expression"].map(
    (type) => [type, undefined] as const,
  ),
  ["type_arguments", "type"],
]);

const isType = ({ type }: Node): boolean => /^(user|nullable|function|parenthesized|non_nullable)_type$/.test(type);

function roleOf(node: Node, parent: Node, at: number): Role | undefined {
  const { type, field } = node;
  const isLast = at === parent.children.length - 1;
  switch (KINDS.get(parent.type)) {
    case "function": {
      // A type before the name is what the function extends.
      const isReceiver = parent.children.slice(at).some((each) => each.field === "name");
      if (isType(node)) return isReceiver ? "base" : "type";
      return field === "name" ? "name" : type === "function_body" || type === "block" ? "body" : undefined;
    }
    case "type":
      return field === "name" ? "name" : type.endsWith("class_body") ? "body" : undefined;
    case "parameter":
      return isType(node) ? "type" : type === "identifier" && !isLast ? "name" : undefined;
    case "assign":
      if (type.endsWith("variable_declaration") || field === "left") return "target";
      return isType(node) ? "base" : /^([gs]etter)$/.test(type) ? undefined : "value";
    case "branch":
      return (["condition", "body", "else"] as const)[at];
    case "case":
      return isLast ? "body" : "condition";
    case "try":
      return type === "catch_block" ? "handler" : at === 0 ? "body" : undefined;
    case "return":
    case "throw":
      return isLast ? "value" : undefined;
    case "call":
      return at === 0 ? "callee" : undefined;
    case "member":
      return at === 0 ? "object" : "name";
    case "cast":
      return at === 0 ? "value" : "type";
    default:
      if (parent.type === "variable_declaration") return isType(node) ? "type" : "name";
      if (parent.type === "user_type") return type === "identifier" ? "name" : undefined;
      return type === "block" ? "body" : undefined;
  }
}

export function treeOfKotlin(top: Node, text: string): Parsed {
  const all = (nodes: readonly Node[]): Parsed[] => nodes.flatMap(read);
  const steps = (parsed: Parsed[]): Parsed[] =>
    parsed.map((each) => (each.kind === "call" ? made("statement", each, [each]) : each));

  function special(node: Node): Parsed[] | undefined {
    const { type, children } = node;
    const [first, second, third] = children;
    if (LISTS.has(type)) return as(LISTS.get(type), all(children));
    if (type.endsWith("_modifier") || type === "parameter_modifiers") return [];
    if (/^((multiline_)?string|character)_literal$/.test(type)) return [stringIn(node, text)];
    if (type === "identifier") {
      const written = text.slice(node.start, node.end);
      return [made(/^(true|false|null)$/.test(written) ? "constant" : "name", node, [], written.replaceAll("`", ""))];
    }
    if (type === "block" || type.endsWith("class_body")) return [made("block", node, steps(all(children)))];
    if (type === "function_body") return asResult(all(children));
    if (type === "value_argument") return all(children.slice(-1));
    if (type === "lambda_literal") {
      const parts = all(children);
      const body = made("block", node, steps(parts.filter(({ role }) => role !== "parameter")));
      return [made("function", node, [...parts.filter(({ role }) => role === "parameter"), ...as("body", [body])])];
    }
    if (type === "catch_block" && first && second)
      return [
        made(
          "other",
          node,
          [...caughtBy(read(first), read(second), text), ...as("body", all(children.slice(2)))],
          type,
        ),
      ];
    if (type === "infix_expression" && first && second && third)
      return [made("call", node, [...as("callee", read(second)), ...as("argument", all([first, third]))])];
    // `f(a) { }` is one call.
    if (type === "call_expression" && first?.type === "call_expression" && second?.type === "annotated_lambda")
      return [made("call", node, [...(read(first)[0]?.parts ?? []), ...read(second)])];
    // The grammar takes `f<T> { }` for two comparisons.
    const [callee, generic] = first?.type === "binary_expression" ? first.children : [];
    if (
      type === "binary_expression" &&
      second?.type === "lambda_literal" &&
      callee &&
      generic &&
      text[callee.end] === "<"
    )
      return [
        made("call", node, [
          ...as("callee", read(callee)),
          ...as("type", read(generic)),
          ...as("argument", read(second)),
        ]),
      ];
    return undefined;
  }

  function read(node: Node): Parsed[] {
    const own = special(node);
    if (own) return own;
    const kind = KINDS.get(node.type) ?? "other";
    if (kind === "number") return [made(kind, node, [], text.slice(node.start, node.end))];
    const parts = node.children.flatMap((each, at) => {
      const role = roleOf(each, node, at);
      const parsed = read(each);
      if (role === undefined || (LISTS.has(each.type) && each.type !== "parenthesized_expression")) return parsed;
      return as(role, role === "body" && parsed[0]?.kind === "return" ? asBlock(parsed) : parsed);
    });
    const hasOperator = kind === "binary" || kind === "unary" || node.type === "assignment";
    const word = /^(secondary_constructor|anonymous_initializer)$/.test(node.type)
      ? "constructor"
      : kind === "other" || node.type === "getter"
        ? node.type
        : "";
    return [made(kind, node, parts, hasOperator ? operatorOf(node, node.children, text) : word)];
  }

  return made("block", top, all(top.children));
}
