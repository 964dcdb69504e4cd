"use strict";
exports.id = 725;
exports.ids = [725];
exports.modules = {

/***/ 57106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   treeOfRust: () => (/* binding */ treeOfRust)
/* harmony export */ });
/* harmony import */ var _lezer_rust__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33519);
/* harmony import */ var _core_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15048);
/* harmony import */ var _lezer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2397);
// Lezer's tree of Rust, as code.ts has it.



const TYPES = {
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
const KINDS = new Map(Object.entries(TYPES).flatMap(([kind, all]) => (0,_core_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .words */ .aL)(all).map((type) => [type, kind])));
/** Their parts are their parent's. */
const LISTS = { ArgList: "argument", ParamList: "parameter" };
const AFTER = {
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
const isOperator = ({ name }) => name.endsWith("Op");
const hasMeaning = (node) => /^([A-Z]|self$)/.test(node.name) && !/Comment$|^EmptyStatement$/.test(node.name) && !isOperator(node);
function roleOf(node, kind, at, last) {
    const [before = "", after = ""] = [node.prevSibling?.name, node.nextSibling?.name];
    if (node.name === "SelfParameter")
        return "receiver";
    if (kind === "call")
        return at === 0 ? "callee" : undefined;
    if (kind === "member")
        return at === last ? "name" : "object";
    if (kind === "type" && after === "for")
        return "base";
    if (AFTER[before] && kind !== "other")
        return AFTER[before];
    if (before === ":")
        return kind === "other" ? "value" : "type";
    if (/^(Block|DeclarationList)$/.test(node.name) || (kind === "function" && before === "ParamList"))
        return "body";
    if (kind === "branch" || kind === "case")
        return "condition";
    if (kind === "return" || kind === "cast")
        return "value";
    if (kind === "assign")
        return node.name === "Vis" ? undefined : "target";
    const names = ["function", "type", "parameter"].includes(kind) || after === ":" || node.parent?.name === "EnumVariant";
    return (names && /Identifier$|^GenericType$/.test(node.name)) || (node.parent?.name.startsWith("Generic") && at === 0)
        ? "name"
        : undefined;
}
class Reader {
    text;
    shift;
    depth;
    constructor(text, shift = 0, depth = 0) {
        this.text = text;
        this.shift = shift;
        this.depth = depth;
    }
    node(node, role) {
        const span = { role, start: node.from + this.shift, end: node.to + this.shift };
        const written = (each) => this.text.slice(each?.from ?? 0, each?.to ?? 0);
        let kind = KINDS.get(node.name) ?? "other";
        if (kind === "string")
            return { ...span, kind, text: /["']([\s\S]*)["']/.exec(written(node))?.[1] };
        if (kind === "name" && written(node) === "None")
            return { ...span, kind: "constant", text: "null" };
        if (kind === "name" || kind === "number" || kind === "constant")
            return { ...span, kind, text: written(node) };
        const all = (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__/* .children */ .Y)(node);
        const own = all.filter(hasMeaning);
        const parts = own.flatMap((each, at) => this.parts(each, roleOf(each, kind, at, own.length - 1)));
        const [item] = parts.slice(-1);
        if (node.name === "AttributeItem" && item)
            return { ...item, ...span, parts: parts.slice(0, -1).concat(item.parts ?? []) };
        if (node.name === "ParenthesizedExpression" && item)
            return { ...item, role };
        const isLast = kind === "statement" && node.nextSibling?.name === "}" && all.at(-1)?.name !== ";";
        if (isLast && item)
            [kind, item.role] = ["return", "value"];
        return { ...span, kind, parts, text: kind === "other" ? node.name : written(all.find(isOperator)) };
    }
    parts(node, role) {
        const listed = LISTS[node.name];
        if (listed)
            return (0,_lezer_js__WEBPACK_IMPORTED_MODULE_2__/* .children */ .Y)(node)
                .filter(hasMeaning)
                .map((each) => this.node(each, each.name === "SelfParameter" ? "receiver" : listed));
        if (node.name.endsWith("Tokens") && node.parent?.name === "MacroInvocation" && this.depth < DEEPEST)
            return this.argumentsOf(node);
        const made = this.node(node, role);
        if (role !== "body" || made.kind === "block")
            return [made];
        const { start, end } = made;
        const value = made.kind === "return" ? made : { kind: "return", start, end, parts: [{ ...made, role: "value" }] };
        return [{ kind: "block", role, start, end, parts: [{ ...value, role: undefined }] }];
    }
    /** Most macros take expressions, and the grammar leaves them as tokens. */
    argumentsOf(tokens) {
        const text = `${CALL}(${this.text.slice(tokens.from + 1, tokens.to - 1)})}`;
        const tree = _lezer_rust__WEBPACK_IMPORTED_MODULE_0__/* .parser */ .K.parse(text);
        let isWhole = true;
        tree.iterate({ enter: ({ type }) => void (isWhole &&= !type.isError) });
        const list = tree.resolveInner(CALL.length, 1).parent;
        const inner = new Reader(text, this.shift + tokens.from - CALL.length, this.depth + 1);
        return isWhole && list ? inner.parts(list, undefined) : [this.node(tokens, "argument")];
    }
}
/** The parser recovers from syntax that it does not know, so every text has a tree. */
const treeOfRust = ({ text }) => new Reader(text).node(_lezer_rust__WEBPACK_IMPORTED_MODULE_0__/* .parser */ .K.parse(text).topNode);


/***/ })

};
;