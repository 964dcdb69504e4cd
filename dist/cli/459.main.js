"use strict";
exports.id = 459;
exports.ids = [459];
exports.modules = {

/***/ 67567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ isNode),
/* harmony export */   Y_: () => (/* binding */ children),
/* harmony export */   Yz: () => (/* binding */ parsed),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   rs: () => (/* binding */ LAYOUT),
/* harmony export */   vx: () => (/* binding */ nodesIn)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);

const LAYOUT = /^(start|end|loc|range|extra|errors|interpreter|shorthand|\w*[cC]omments)$/;
const isNode = (value) => typeof value === "object" && value !== null && "type" in value;
const nodesIn = (value) => [value].flat().filter(isNode);
const child = (node, field) => nodesIn(node?.[field])[0];
const children = (node) => Object.entries(node).flatMap(([field, value]) => (LAYOUT.test(field) ? [] : nodesIn(value)));
function parsed({ path, text }) {
    const dialects = /\.[cm]?tsx?$/.test(path)
        ? [path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"]]
        : [["jsx"], ["jsx", "flow"]];
    for (const plugins of dialects) {
        try {
            return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, {
                sourceType: "unambiguous",
                plugins: [...plugins, "decorators-legacy", "decoratorAutoAccessors"],
                errorRecovery: true,
                attachComment: false,
                createParenthesizedExpressions: true,
            }).program;
        }
        catch {
            // The next dialect may fit.
        }
    }
    return undefined;
}


/***/ }),

/***/ 82459:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   treeOfJavaScript: () => (/* binding */ treeOfJavaScript)
/* harmony export */ });
/* harmony import */ var _core_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15048);
/* harmony import */ var _babel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67567);
// Babel's tree, as code.ts has it.


const TYPES = {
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
const KINDS = new Map(Object.entries(TYPES).flatMap(([kind, all]) => (0,_core_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .words */ .aL)(all).map((type) => [type, kind])));
/** By field, or by kind and field. */
const ROLES = {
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
function textOf(node, kind) {
    if (node.type === "TemplateElement")
        return node.value.raw;
    if (kind === "string" || kind === "number" || kind === "constant") {
        const { pattern, value } = node;
        return String(pattern ?? value ?? null);
    }
    if (kind === "name")
        return node.name;
    if (typeof node.operator === "string")
        return node.operator.replace(/^([=!]=)=$/, "$1");
    return kind === "other" ? node.type : "";
}
function around(kind, parts, role) {
    return { kind, role, start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0, parts };
}
function partsOf(node, kind, field) {
    const own = _babel_js__WEBPACK_IMPORTED_MODULE_0__/* .LAYOUT */ .rs.test(field) ? [] : (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)(node[field]);
    const role = ROLES[`${kind} ${field}`] ?? (kind === "block" ? undefined : ROLES[field]);
    if (field === "params" && kind === "function")
        return own.map((each) => around("parameter", [converted(each, "name")], "parameter"));
    if (role !== "body" || own.length === 0 || own[0]?.type === "BlockStatement" || kind === "type")
        return own.map((each) => converted(each, role));
    const isValue = kind === "function" || node.type === "ConditionalExpression";
    const inner = own.map((each) => (isValue ? around("return", [converted(each, "value")]) : converted(each)));
    return [around("block", inner, role)];
}
function converted(node, role) {
    const inner = node.type === "ParenthesizedExpression" && (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "expression");
    if (inner)
        return converted(inner, role);
    // A name's node runs on over its annotation.
    const { start, end } = typeof node.name === "string" ? { ...node, end: node.start + node.name.length } : node;
    if (node.name === "undefined")
        return { kind: "constant", role, text: "null", start, end };
    const kind = KINDS.get(node.type) ?? "other";
    const parts = Object.keys(node).flatMap((field) => partsOf(node, kind, field));
    const isPlain = node.type === "TemplateLiteral" && parts.length === 1;
    return isPlain
        ? { kind: "string", role, text: parts[0]?.text, start, end }
        : { kind, role, text: textOf(node, kind), start, end, parts };
}
function treeOfJavaScript(file) {
    const program = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .parsed */ .Yz)(file);
    return program && converted(program);
}


/***/ })

};
;