"use strict";
exports.id = 976;
exports.ids = [976];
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

/***/ 84976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   configEntries: () => (/* binding */ configEntries)
/* harmony export */ });
/* harmony import */ var _babel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67567);

const MOST_FOLLOWED = 4;
/** Undefined when the file does not parse. */
function configEntries(file) {
    const program = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .parsed */ .Yz)(file);
    if (!program)
        return undefined;
    const variables = new Map();
    const declare = (node) => {
        if (node.type === "VariableDeclarator")
            variables.set((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "id")?.name, (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "init"));
        (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .children */ .Y_)(node).forEach(declare);
    };
    declare(program);
    const visit = (node, keys, followed) => {
        if (!node)
            return [];
        const value = literalOf(node);
        if (value !== undefined)
            return keys.length > 0 ? [{ keys, values: [value] }] : [];
        if (node.type === "ObjectProperty") {
            const key = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "key");
            return visit((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "value"), [...keys, String(key?.name ?? key?.value)], followed);
        }
        const known = node.type === "Identifier" && followed < MOST_FOLLOWED ? variables.get(node.name) : undefined;
        if (known && keys.length > 0)
            return visit(known, keys, followed + 1);
        const parts = keys.length > 0 ? valuesOf(node) : (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .children */ .Y_)(node);
        if (parts)
            return parts.flatMap((each) => visit(each, keys, followed));
        // What is computed is written as a shell would have it.
        return [{ keys, values: [`\${${file.text.slice(node.start, node.end)}}`] }];
    };
    return visit(program, [], 0);
}
function literalOf(node) {
    if (/^(String|Numeric|Boolean)Literal$/.test(node.type))
        return String(node.value);
    const inner = node.type === "UnaryExpression" && node.operator === "-" ? (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "argument") : undefined;
    return inner?.type === "NumericLiteral" ? `-${String(inner.value)}` : undefined;
}
/** The parts that a value is made of. Undefined for one that only running would give. */
function valuesOf(node) {
    if (node.type === "ConditionalExpression")
        return (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)([node.consequent, node.alternate]);
    if (/^(Object|Array)Expression$|^SpreadElement$/.test(node.type))
        return (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .children */ .Y_)(node);
    if (/^(TS(As|Satisfies)|Parenthesized)Expression$/.test(node.type))
        return (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)(node.expression);
    const tables = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)(node.arguments).filter(({ type }) => type === "ObjectExpression");
    return tables.length > 0 ? tables : undefined;
}


/***/ })

};
;