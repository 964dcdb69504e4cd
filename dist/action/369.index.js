export const id = 369;
export const ids = [369];
export const modules = {

/***/ 41369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  outlineOf: () => (/* binding */ outlineOf),
  treeOf: () => (/* binding */ treeOf)
});

// EXTERNAL MODULE: ./lib/packs/code.js
var code = __webpack_require__(72541);
// EXTERNAL MODULE: ./lib/packs/syntax.js
var syntax = __webpack_require__(93087);
// EXTERNAL MODULE: ./lib/core/patterns.js
var patterns = __webpack_require__(15048);
;// CONCATENATED MODULE: ./lib/packs/java/code/nodes.js
// What the readers of Java's and Kotlin's trees share.

const kindsOf = (types) => new Map(Object.entries(types).flatMap(([kind, all]) => (0,patterns/* words */.aL)(all).map((type) => [type, kind])));
const made = (kind, { start, end }, parts, text) => ({
    kind,
    start,
    end,
    parts,
    text,
});
const as = (role, all) => all.map((each) => ({ ...each, role }));
/** A body that is one statement, as a block. */
const asBlock = (all) => all.map((each) => (each.kind === "block" ? each : made("block", each, [{ ...each, role: undefined }])));
/** The block that stands for a function's single expression has this text. */
const EXPRESSION = "=";
const asResult = (all) => all.map((each) => each.kind === "block" ? each : made("block", each, [made("return", each, as("value", [each]))], EXPRESSION));
/** What stands between the operands, or beside the only one. */
function operatorOf(node, [first, second], text) {
    if (first && second)
        return text.slice(first.end, second.start).trim().slice(0, 20);
    return (text.slice(node.start, first?.start) + text.slice(first?.end ?? node.end, node.end)).trim().slice(0, 20);
}
const stringIn = (node, text) => made("string", node, [], text.slice(node.start, node.end).replace(/^("""|["'])|("""|["'])$/g, ""));
/**
 * A handler with no plain part is taken to catch a failed assertion. Here that is an Error, which `catch (Exception e)`
 * lets through, so such a handler keeps its variable as one.
 */
const caughtBy = (variable, types, text) => [
    ...as(types.some(({ start, end }) => /\b(Throwable|(Assertion\w*)?Error)\b/.test(text.slice(start, end)))
        ? "parameter"
        : undefined, variable),
    ...as("type", types),
];

;// CONCATENATED MODULE: ./lib/packs/java/code/java.js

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
const LISTS = new Map([
    ...["argument_list", "annotation_argument_list"].map((type) => [type, "argument"]),
    ...["formal_parameters", "inferred_parameters"].map((type) => [type, "parameter"]),
    ...["superclass", "super_interfaces", "extends_interfaces", "throws", "type_parameters"].map((type) => [type, "base"]),
    ...["modifiers", "type_list", "enum_body_declarations"].map((type) => [type, undefined]),
    ["switch_label", "condition"],
]);
const FIELDS = {
    name: "name",
    body: "body",
    type: "type",
    value: "value",
    condition: "condition",
    consequence: "body",
    alternative: "else",
    parameters: "parameter",
};
function roleOf({ field = "", type }, parent, kind, at) {
    if (kind === "assign")
        return /^(name|left|key)$/.test(field) ? "target" : field === "right" ? "value" : FIELDS[field];
    if (kind === "member")
        return at === 0 ? "object" : "name";
    if (kind === "call" && /^(type|constructor)$/.test(field))
        return "callee";
    if (kind === "return" || (kind === "throw" && at === 0))
        return "value";
    if (type === "catch_clause")
        return "handler";
    return parent.type === "generic_type" && at === 0 ? "name" : FIELDS[field];
}
function treeOfJava(top, text) {
    const all = (nodes) => nodes.flatMap(read);
    const field = ({ children }, name) => all(children.filter((each) => each.field === name));
    function special(node) {
        const { type, children } = node;
        if (LISTS.has(type))
            return as(LISTS.get(type), all(children));
        if (type === "parenthesized_expression")
            return all(children);
        if (type === "string_literal" || type === "character_literal")
            return [stringIn(node, text)];
        if (/(integer|point)_literal$/.test(type))
            return [made("number", node, [], text.slice(node.start, node.end))];
        if (type === "marker_annotation")
            return [made("decorator", node, field(node, "name"))];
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
        if (!/^(local_variable|field|constant)_declaration$/.test(type))
            return undefined;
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
    function read(node) {
        const own = special(node);
        if (own)
            return own;
        const kind = KINDS.get(node.type) ?? "other";
        if (kind === "name" || kind === "constant")
            return [made(kind, node, [], text.slice(node.start, node.end))];
        const parts = node.children.flatMap((each, at) => {
            const role = roleOf(each, node, kind, at);
            const parsed = read(each);
            if (LISTS.has(each.type) || role === undefined)
                return parsed;
            const isStatement = role === "body" && node.type === "if_statement";
            return as(role, isStatement ? asBlock(parsed) : role === "body" && kind === "function" ? asResult(parsed) : parsed);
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

;// CONCATENATED MODULE: ./lib/packs/java/code/kotlin.js

const kotlin_KINDS = kindsOf({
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
const kotlin_LISTS = new Map([
    ...["value_arguments", "annotated_lambda"].map((type) => [type, "argument"]),
    ...["function_value_parameters", "primary_constructor", "lambda_parameters"].map((type) => [type, "parameter"]),
    ...["delegation_specifiers", "type_parameters", "type_constraints"].map((type) => [type, "base"]),
    ...["modifiers", "class_parameters", "delegation_specifier", "parenthesized_expression"].map((type) => [type, undefined]),
    ["type_arguments", "type"],
]);
const isType = ({ type }) => /^(user|nullable|function|parenthesized|non_nullable)_type$/.test(type);
function kotlin_roleOf(node, parent, at) {
    const { type, field } = node;
    const isLast = at === parent.children.length - 1;
    switch (kotlin_KINDS.get(parent.type)) {
        case "function": {
            // A type before the name is what the function extends.
            const isReceiver = parent.children.slice(at).some((each) => each.field === "name");
            if (isType(node))
                return isReceiver ? "base" : "type";
            return field === "name" ? "name" : type === "function_body" || type === "block" ? "body" : undefined;
        }
        case "type":
            return field === "name" ? "name" : type.endsWith("class_body") ? "body" : undefined;
        case "parameter":
            return isType(node) ? "type" : type === "identifier" && !isLast ? "name" : undefined;
        case "assign":
            if (type.endsWith("variable_declaration") || field === "left")
                return "target";
            return isType(node) ? "base" : /^([gs]etter)$/.test(type) ? undefined : "value";
        case "branch":
            return ["condition", "body", "else"][at];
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
            if (parent.type === "variable_declaration")
                return isType(node) ? "type" : "name";
            if (parent.type === "user_type")
                return type === "identifier" ? "name" : undefined;
            return type === "block" ? "body" : undefined;
    }
}
function treeOfKotlin(top, text) {
    const all = (nodes) => nodes.flatMap(read);
    const steps = (parsed) => parsed.map((each) => (each.kind === "call" ? made("statement", each, [each]) : each));
    function special(node) {
        const { type, children } = node;
        const [first, second, third] = children;
        if (kotlin_LISTS.has(type))
            return as(kotlin_LISTS.get(type), all(children));
        if (type.endsWith("_modifier") || type === "parameter_modifiers")
            return [];
        if (/^((multiline_)?string|character)_literal$/.test(type))
            return [stringIn(node, text)];
        if (type === "identifier") {
            const written = text.slice(node.start, node.end);
            return [made(/^(true|false|null)$/.test(written) ? "constant" : "name", node, [], written.replaceAll("`", ""))];
        }
        if (type === "block" || type.endsWith("class_body"))
            return [made("block", node, steps(all(children)))];
        if (type === "function_body")
            return asResult(all(children));
        if (type === "value_argument")
            return all(children.slice(-1));
        if (type === "lambda_literal") {
            const parts = all(children);
            const body = made("block", node, steps(parts.filter(({ role }) => role !== "parameter")));
            return [made("function", node, [...parts.filter(({ role }) => role === "parameter"), ...as("body", [body])])];
        }
        if (type === "catch_block" && first && second)
            return [
                made("other", node, [...caughtBy(read(first), read(second), text), ...as("body", all(children.slice(2)))], type),
            ];
        if (type === "infix_expression" && first && second && third)
            return [made("call", node, [...as("callee", read(second)), ...as("argument", all([first, third]))])];
        // `f(a) { }` is one call.
        if (type === "call_expression" && first?.type === "call_expression" && second?.type === "annotated_lambda")
            return [made("call", node, [...(read(first)[0]?.parts ?? []), ...read(second)])];
        // The grammar takes `f<T> { }` for two comparisons.
        const [callee, generic] = first?.type === "binary_expression" ? first.children : [];
        if (type === "binary_expression" &&
            second?.type === "lambda_literal" &&
            callee &&
            generic &&
            text[callee.end] === "<")
            return [
                made("call", node, [
                    ...as("callee", read(callee)),
                    ...as("type", read(generic)),
                    ...as("argument", read(second)),
                ]),
            ];
        return undefined;
    }
    function read(node) {
        const own = special(node);
        if (own)
            return own;
        const kind = kotlin_KINDS.get(node.type) ?? "other";
        if (kind === "number")
            return [made(kind, node, [], text.slice(node.start, node.end))];
        const parts = node.children.flatMap((each, at) => {
            const role = kotlin_roleOf(each, node, at);
            const parsed = read(each);
            if (role === undefined || (kotlin_LISTS.has(each.type) && each.type !== "parenthesized_expression"))
                return parsed;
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

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(61870);
;// CONCATENATED MODULE: ./lib/packs/java/code/parser.js
// tree-sitter, which scripts/copy-parsers.ts puts among the pack's assets.


let library;
const parsers = new Map();
async function load(language) {
    library ??= (async () => {
        const file = (0,files/* packAsset */.Mh)("java", "parsers", "web-tree-sitter.cjs");
        const loaded = (0,external_node_module_.createRequire)(file)(file);
        await loaded.Parser.init();
        return loaded;
    })();
    const { Parser, Language } = await library;
    return new Parser().setLanguage(await Language.load((0,files/* packAsset */.Mh)("java", "parsers", `tree-sitter-${language}.wasm`)));
}
const isKotlin = ({ path }) => path.endsWith(".kt");
/** The parser recovers from syntax that it does not know, so every text has a tree. */
async function syntaxOf(file) {
    const language = isKotlin(file) ? "kotlin" : "java";
    const parser = parsers.get(language) ?? load(language);
    parsers.set(language, parser);
    const tree = (await parser).parse(file.text);
    const top = { type: "file", start: 0, end: file.text.length, children: [] };
    const [comments, holders, cursor] = [[], [top], tree?.walk()];
    for (let goesOn = cursor?.gotoFirstChild(); cursor && goesOn;) {
        const { nodeType: type, startIndex: start, endIndex: end } = cursor;
        const node = { type, start, end, field: cursor.currentFieldName ?? undefined, children: [] };
        const isCode = cursor.nodeIsNamed && !cursor.nodeIsMissing && !type.endsWith("comment");
        if (isCode)
            holders.at(-1)?.children.push(node);
        else if (type.endsWith("comment"))
            comments.push({ start, end });
        if (isCode && cursor.gotoFirstChild())
            holders.push(node);
        else
            while (goesOn && !cursor.gotoNextSibling())
                goesOn = cursor.gotoParent() && holders.pop() !== undefined;
    }
    cursor?.delete();
    tree?.delete();
    return { top, comments };
}

;// CONCATENATED MODULE: ./lib/packs/java/code/index.js






const read = (file, top) => (isKotlin(file) ? treeOfKotlin : treeOfJava)(top, file.text);
const treeOf = async (file) => read(file, (await syntaxOf(file)).top);
function literalsIn(value) {
    return value.all().flatMap(({ kind, start, end, written }) => {
        if (kind === "constant")
            return written === "null" ? [] : [{ kind: "boolean", start, end }];
        return kind === "number" || (kind === "string" && written.startsWith('"')) ? [{ kind, start, end }] : [];
    });
}
async function outlineOf(file) {
    const { top, comments } = await syntaxOf(file);
    const tree = new code/* Code */.Cy(read(file, top), file);
    const text = (0,syntax/* edited */.oh)(file.text, comments.map((each) => (0,syntax/* replace */.HC)(each, " ".repeat(each.end - each.start))));
    // Read from the text, so that nothing the parser passed over can change unseen.
    const tokensIn = (node, { start, end } = node) => {
        const split = (from, to) => text.slice(from, to).match(/[\w$]+|\S/g) ?? [];
        const strings = node.find("string");
        return [
            ...strings.flatMap((each, at) => [...split(strings[at - 1]?.end ?? start, each.start), each.written]),
            ...split(strings.at(-1)?.end ?? start, end),
        ];
    };
    const parts = tree
        .all(({ kind, role }) => kind !== "function" && kind !== "decorator" && role !== "value")
        .flatMap((node) => {
        const body = node.kind === "function" ? node.part("body") : node.kind === "assign" ? node.part("value") : undefined;
        if (!body)
            return [];
        const owners = node.above().flatMap((each) => (each.kind === "type" || each.kind === "assign" ? each.name : []));
        // Overloads are told apart by their types. The name comes last, where the oracle looks for it.
        const types = node.partsAs("parameter").map((each) => each.part("type")?.written);
        const key = `${owners.reverse().join(".")}(${types.join()}).${node.name}`;
        const own = { key, code: tokensIn(body).join(" "), head: node.start, start: body.start, end: body.end };
        if (node.kind === "assign")
            return [{ ...own, kind: "value", literals: literalsIn(body) }];
        const zero = node.text === "constructor" ? undefined : (node.part("type")?.written ?? node.text);
        return [{ ...own, kind: body.text === EXPRESSION ? "expression" : "block", zero }];
    });
    const tokens = tokensIn(tree);
    return { code: tokens.join(" "), names: tokens.filter((token) => /^[A-Za-z_]\w*$/.test(token)), parts };
}


/***/ })

};
