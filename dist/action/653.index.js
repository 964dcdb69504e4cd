export const id = 653;
export const ids = [653];
export const modules = {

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

/***/ 81653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outlineJavaScript: () => (/* binding */ outlineJavaScript)
/* harmony export */ });
/* harmony import */ var _babel_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67567);

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const WRAPPER = /^(Parenthesized|TS(As|Satisfies|NonNull))Expression$/;
const ZEROS = {
    TSNumberKeyword: "0",
    TSStringKeyword: '""',
    TSBooleanKeyword: "false",
    TSArrayType: "[]",
};
const LITERALS = {
    NumericLiteral: "number",
    StringLiteral: "string",
    TemplateLiteral: "string",
    BooleanLiteral: "boolean",
    RegExpLiteral: "pattern",
};
/** The nodes that give something a name: the field with the name, and the field with the thing. */
const NAMING = {
    VariableDeclarator: ["id", "init"],
    AssignmentExpression: ["left", "right"],
    AssignmentPattern: ["left", "right"],
    ObjectProperty: ["key", "value"],
    ClassProperty: ["key", "value"],
    ClassPrivateProperty: ["key", "value"],
    TSEnumMember: ["id", "initializer"],
    ExportDefaultDeclaration: ["", "declaration"],
};
const bare = (node) => node && WRAPPER.test(node.type) ? bare((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "expression")) : node;
const isFunction = (node) => FUNCTION.test(node?.type ?? "");
function codeOf(node) {
    const plain = (value) => (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(value) && value.type === "ParenthesizedExpression" ? plain(value.expression) : value;
    const spaced = (text) => String(text).replace(/(?<!\s)[^\S\n]*\n\s*/g, " ");
    const isBlank = (each) => (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(each) &&
        (each.type === "EmptyStatement" ||
            (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(each, "expression")?.type === "JSXEmptyExpression" ||
            (each.type === "JSXText" && /^[^\S\n]*\n\s*$/.test(String(each.value))));
    return JSON.stringify(node, (field, value) => {
        if (_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .LAYOUT */ .rs.test(field))
            return undefined;
        if (Array.isArray(value))
            return value.filter((each) => !isBlank(each));
        return (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(value) && value.type === "JSXText"
            ? spaced(String(value.value).replace(/^[^\S\n]*\n\s*|(?<!\s)[^\S\n]*\n\s*$/g, ""))
            : plain(value);
    });
}
function literalsIn(node) {
    const kind = LITERALS[node.type];
    if (kind)
        return [{ kind, start: node.start, end: node.end }];
    const callee = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "callee");
    const isImport = callee?.name === "require" || callee?.type === "Import";
    if (isImport || isFunction(node) || /^(MemberExpression|TaggedTemplateExpression)$/.test(node.type))
        return [];
    const types = [node.typeAnnotation, node.typeParameters, node.typeArguments];
    return (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .children */ .Y_)(node).flatMap((each) => (each === node.key || types.includes(each) ? [] : literalsIn(each)));
}
function functionPart(node, key, body) {
    const returns = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "returnType"), "typeAnnotation");
    const isSilent = node.kind === "constructor" || node.kind === "set" || node.generator === true;
    // A derived class's constructor throws if it returns before it has called super.
    const superCall = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)(body.body).find((each) => (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(each, "expression"), "callee")?.type === "Super");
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
function outlineJavaScript(file) {
    const program = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .parsed */ .Yz)(file);
    if (!program)
        return undefined;
    const parts = [];
    const written = (node) => (node ? file.text.slice(node.start, node.end).slice(0, 80) : "");
    const nameOf = (node) => (typeof node?.name === "string" ? node.name : written(node));
    const visit = (node, outer, inValue) => {
        const [nameField = "id", thingField = ""] = NAMING[node.type] ?? [];
        const callee = bare((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "callee"));
        // An unnamed handler goes by the call that it is given to, as in app.get("/path", ...).
        const label = callee
            ? written((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)(node.arguments).find((each) => each.type === "StringLiteral"))
            : nameOf((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, nameField) ?? (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "key"));
        const key = label ? `${outer}.${label}` : outer;
        const [body, thing] = [(0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, "body"), bare((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(node, thingField))];
        if (body && isFunction(node)) {
            parts.push(functionPart(node, key, body));
            for (const parameter of (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)(node.params))
                visit(parameter, key, inValue);
            return;
        }
        // A function that is called on the spot wraps a module, and defines its names.
        if (isFunction(callee)) {
            for (const each of [callee, ...(0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)(node.arguments).map(bare)])
                for (const inner of each ? (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .children */ .Y_)(each) : [])
                    visit(inner, key, false);
            return;
        }
        const isValue = thing !== undefined &&
            !inValue &&
            node.shorthand !== true &&
            !isFunction(thing) &&
            !isFunction(bare((0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(thing, "callee"))) &&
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
        for (const each of (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .children */ .Y_)(node))
            visit(each, key, inValue || isValue);
    };
    visit(program, "", false);
    const code = (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesIn */ .vx)(program.body).length === 0 ? "" : codeOf([program.directives, program.body]);
    const names = [...code.matchAll(/"type":"Identifier","name":"([^"]+)"/g)].map((match) => match[1] ?? "");
    return { code, names, parts, top: (0,_babel_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(program, "interpreter")?.end };
}


/***/ })

};
