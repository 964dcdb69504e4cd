export const id = 716;
export const ids = [716];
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

/***/ 26716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readImports: () => (/* binding */ readImports)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64539);
/* harmony import */ var _core_patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15048);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64816);
/* harmony import */ var _babel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67567);
// The modules that a file loads, and whether it allows for their absence.




const DECLARATIONS = ["ImportDeclaration", "ExportNamedDeclaration", "ExportAllDeclaration"];
const ASKS_THE_MACHINE = (0,_core_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)([
    /\bprocess\.(platform|arch|versions?|browser)\b|\bos\.(platform|type)\b/,
    /\bPlatform\.OS\b|\b(Deno|Bun)\b/,
    /\btypeof (window|document|require|module|process|define|self|navigator)\b/,
    /\b(is|IS_)(Win|Mac|Linux|Node|Deno|Bun|Browser|Electron|WIN|MAC|NODE)/,
    /[aA]vailable|[iI]nstalled|\.resolve\(/,
]);
const SCRIPTS = /(?<=<script\b[^>]{0,500}>)[\s\S]*?(?=<\/script>)|(?<=^---\n)[\s\S]*?(?=\n---)/g;
/** A component's scripts, on the lines where they stand. */
function scriptsOf({ path, text }) {
    if (!/\.(vue|svelte|astro)$/.test(path))
        return { path, text };
    let [code, end] = ["", 0];
    for (const { 0: script, index } of text.matchAll(SCRIPTS)) {
        code += `;${text.slice(end, index).replace(/[^\n]/g, "")}${script}`;
        end = index + script.length;
    }
    return { path: `${path}.ts`, text: code };
}
function literal(node) {
    if (node?.type === "StringLiteral")
        return String(node.value);
    const isPlain = node?.type === "TemplateLiteral" && (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .nodesIn */ .vx)(node.expressions).length === 0;
    return isPlain ? ((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "quasis")?.value).cooked : undefined;
}
function specifierOf(node) {
    if (DECLARATIONS.includes(node.type))
        return literal((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "source"));
    if (node.type === "TSImportEqualsDeclaration")
        return literal((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "moduleReference"), "expression"));
    const callee = node.type === "CallExpression" ? (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "callee") : undefined;
    return callee?.type === "Import" || callee?.name === "require" ? literal((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "arguments")) : undefined;
}
function isOfTypes(node) {
    const isType = (each) => /^type/.test(String(each.importKind ?? each.exportKind));
    const names = (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .nodesIn */ .vx)(node.specifiers);
    return isType(node) || (names.length > 0 && names.every(isType));
}
function readImports(file) {
    const source = scriptsOf(file);
    const program = (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .parsed */ .Yz)(source);
    if (!program)
        return undefined;
    const textOf = (node) => (node ? source.text.slice(node.start, node.end) : "");
    const asksTheMachine = (node) => ASKS_THE_MACHINE.test(textOf((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "test") ?? (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "discriminant") ?? (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "left")));
    const guardsItsBody = (node) => {
        if (node.type === "TryStatement")
            return (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "handler") !== undefined;
        if (/^(IfStatement|SwitchStatement|(Conditional|Logical)Expression)$/.test(node.type))
            return asksTheMachine(node);
        // A `require` that is a parameter is some loader's own, and a declared module is loaded by nothing.
        if (node.type === "TSModuleDeclaration" || (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .nodesIn */ .vx)(node.params).some(({ name }) => name === "require"))
            return true;
        const callee = node.type === "CallExpression" ? (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "callee") : undefined;
        const method = String((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(callee, "property")?.name ?? callee?.name);
        return (/^(catch|allSettled|throws|rejects|expect)$/.test(method) ||
            (method === "then" && (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .nodesIn */ .vx)(node.arguments).length > 1));
    };
    const guardsWhatFollows = (node) => node.type === "IfStatement" && asksTheMachine(node) && /\b(return|throw)\b/.test(textOf((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "consequent")));
    const found = [];
    const [optional, calledUnderGuard] = [new Set(), new Set()];
    // A stack of our own, since generated code nests deeper than calls can.
    const waiting = [{ node: program, isGuarded: false }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
        const { node, isGuarded, within } = next;
        const [written, callee] = [specifierOf(node), (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "callee")];
        if (written !== undefined) {
            const name = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isRelative */ .n)(written) ? `./${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path), written)}` : written;
            const { line } = node.loc.start;
            found.push({
                name,
                written,
                path: file.path,
                line,
                isGuarded: /\.d\.\w+$/.test(file.path) || isOfTypes(node),
                within,
            });
            if (isGuarded)
                optional.add(written);
        }
        if (callee?.name && isGuarded)
            calledUnderGuard.add(callee.name);
        if (/^(jest|vi|mock)\.\w*(mock|module)\w*$/i.test(callee?.type === "MemberExpression" ? textOf(callee) : ""))
            optional.add(literal((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "arguments")) ?? "");
        const own = /^(FunctionDeclaration|VariableDeclarator)$/.test(node.type) &&
            /Function/.test(((0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "init") ?? node).type);
        let guarded = isGuarded || guardsItsBody(node);
        for (const each of (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .children */ .Y_)(node)) {
            waiting.push({ node: each, isGuarded: guarded, within: own ? (0,_babel_js__WEBPACK_IMPORTED_MODULE_2__/* .child */ .jf)(node, "id")?.name : within });
            guarded ||= guardsWhatFollows(each);
        }
    }
    return found
        .sort((a, b) => a.line - b.line)
        .map(({ within, ...each }) => ({
        ...each,
        isGuarded: each.isGuarded || optional.has(each.written) || calledUnderGuard.has(within),
    }));
}


/***/ })

};
