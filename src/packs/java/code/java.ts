// tree-sitter's tree of Java, as code.ts has it.
import type { Kind, Parsed, Role } from "../../code.js";
import { as, asBlock, asResult, caughtBy, kindsOf, made, operatorOf, stringIn } from "./nodes.js";
import type { Node } from "./parser.js";

const KINDS = kindsOf({
  function: "method_declaration constructor_declaration compact_constructor_declaration lambda_expression",
  type: "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
  parameter: "formal_parameter spread_parameter",
  import: "import_declaration package_declaration",
  assign: "variable_declarator assignment_expression element_value_pair resource",
  block: "file block constructor_body class_body interface_body enum_body switch_block",
  statement: "expression_statement",
  branch: "if_statement ternary_expression",
  case: "switch_rule switch_block_statement_group",
  try: "try_statement try_with_resources_statement",
  return: "return_statement yield_statement",
  throw: "throw_statement",
  assert: "assert_statement",
  call: "object_creation_expression explicit_constructor_invocation",
  member: "field_access scoped_identifier scoped_type_identifier method_reference",
  binary: "binary_expression",
  unary: "unary_expression update_expression",
  cast: "cast_expression",
  list: "array_initializer element_value_array_initializer",
  name: "identifier type_identifier this super integral_type floating_point_type boolean_type void_type",
  constant: "true false null_literal",
});

/** Their parts are their parent's, in this role. */
const LISTS = new Map<string, Role | undefined>([
  ...["argument_list", "annotation_argument_list"].map((type) => [type, "argument"] as const),
  ...["formal_parameters", "inferred_parameters"].map((type) => [type, "parameter"] as const),
  ...["superclass", "super_interfaces", "extends_interfaces", "throws", "type_parameters"].map(
    (type) => [type, "base"] as const,
  ),
  ...["modifiers", "type_list", "enum_body_declarations"].map((type) => [type, undefined] as const),
  ["switch_label", "condition"],
]);

const FIELDS: Partial<Record<string, Role>> = {
  name: "name",
  body: "body",
  type: "type",
  value: "value",
  condition: "condition",
  consequence: "body",
  alternative: "else",
  parameters: "parameter",
};

function roleOf({ field = "", type }: Node, parent: Node, kind: Kind, at: number): Role | undefined {
  if (kind === "assign")
    return /^(name|left|key)$/.test(field) ? "target" : field === "right" ? "value" : FIELDS[field];
  if (kind === "member") return at === 0 ? "object" : "name";
  if (kind === "call" && /^(type|constructor)$/.test(field)) return "callee";
  if (kind === "return" || (kind === "throw" && at === 0)) return "value";
  if (type === "catch_clause") return "handler";
  return parent.type === "generic_type" && at === 0 ? "name" : FIELDS[field];
}

export function treeOfJava(top: Node, text: string): Parsed {
  const all = (nodes: readonly Node[]): Parsed[] => nodes.flatMap(read);
  const field = ({ children }: Node, name: string): Parsed[] => all(children.filter((each) => each.field === name));

  function special(node: Node): Parsed[] | undefined {
    const { type, children } = node;
    if (LISTS.has(type)) return as(LISTS.get(type), all(children));
    if (type === "parenthesized_expression") return all(children);
    if (type === "string_literal" || type === "character_literal") return [stringIn(node, text)];
    if (/(integer|point)_literal$/.test(type)) return [made("number", node, [], text.slice(node.start, node.end))];
    if (type === "marker_annotation") return [made("decorator", node, field(node, "name"))];
    if (type === "annotation")
      return [
        made("decorator", node, [
          made("call", node, [...as("callee", field(node, "name")), ...field(node, "arguments")]),
        ]),
      ];
    if (type === "method_invocation") {
      const [object, name] = [field(node, "object"), field(node, "name")];
      const span = { start: node.start, end: name[0]?.end ?? node.end };
      const callee = object.length > 0 ? [made("member", span, [...as("object", object), ...as("name", name)])] : name;
      return [made("call", node, [...as("callee", callee), ...field(node, "arguments")])];
    }
    if (type === "catch_formal_parameter")
      return caughtBy(field(node, "name"), all(children.filter((each) => each.type === "catch_type")), text);
    if (!/^(local_variable|field|constant)_declaration$/.test(type)) return undefined;
    // The first variable takes the type and the annotations.
    const [first, ...rest] = field(node, "declarator");
    const head = [...all(children.filter((each) => each.type === "modifiers")), ...as("type", field(node, "type"))];
    return first
      ? [
          made("assign", { start: node.start, end: rest.length > 0 ? first.end : node.end }, [
            ...head,
            ...(first.parts ?? []),
          ]),
          ...rest,
        ]
      : [];
  }

  function read(node: Node): Parsed[] {
    const own = special(node);
    if (own) return own;
    const kind = KINDS.get(node.type) ?? "other";
    if (kind === "name" || kind === "constant") return [made(kind, node, [], text.slice(node.start, node.end))];
    const parts = node.children.flatMap((each, at) => {
      const role = roleOf(each, node, kind, at);
      const parsed = read(each);
      if (LISTS.has(each.type) || role === undefined) return parsed;
      const isStatement = role === "body" && node.type === "if_statement";
      return as(
        role,
        isStatement ? asBlock(parsed) : role === "body" && kind === "function" ? asResult(parsed) : parsed,
      );
    });
    if (kind === "case") {
      const [labels, steps] = [
        parts.filter(({ role }) => role === "condition"),
        parts.filter(({ role }) => role !== "condition"),
      ];
      const span = { start: steps[0]?.start ?? node.end, end: node.end };
      const body = steps.length === 1 ? asBlock(steps) : [made("block", span, steps)];
      return [made(kind, node, [...labels, ...as("body", body)])];
    }
    const hasOperator = kind === "binary" || kind === "unary" || node.type === "assignment_expression";
    const word = node.type.includes("constructor_declaration") ? "constructor" : kind === "other" ? node.type : "";
    return [made(kind, node, parts, hasOperator ? operatorOf(node, node.children, text) : word)];
  }

  return made("block", top, all(top.children));
}
