"use strict";
exports.id = 151;
exports.ids = [151];
exports.modules = {

/***/ 61151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outlineRust: () => (/* binding */ outlineRust)
/* harmony export */ });
/* harmony import */ var _lezer_rust__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33519);
/* harmony import */ var _lezer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2397);


const LITERALS = {
    Integer: "number",
    Float: "number",
    String: "string",
    RawString: "string",
    Boolean: "boolean",
};
/** The parser recovers from syntax that it does not know, so every text has an outline. */
function outlineRust({ text }) {
    const written = (node) => (node ? text.slice(node.from, node.to) : "");
    const isTest = (node) => node.name === "AttributeItem" && node.getChildren("Attribute").some((each) => _lezer_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_TEST */ .W.test(written(each)));
    const tests = [];
    /** Text that no node stands for is kept too, so that nothing the parser passed over can change unseen. */
    const tokens = (node) => {
        if (/Comment$/.test(node.name))
            return [];
        if (/^(String|RawString|Char)$/.test(node.name))
            return [written(node)];
        const split = (from, to) => text.slice(from, to).match(/\w+|\S/g) ?? [];
        let at = node.from;
        const inner = (0,_lezer_js__WEBPACK_IMPORTED_MODULE_1__/* .children */ .Y)(node).flatMap((each) => {
            const gap = split(at, each.from);
            at = each.to;
            if (isTest(each))
                tests.push(written(each));
            return isTest(each) ? gap : [...gap, ...tokens(each)];
        });
        return [...inner, ...split(at, node.to)];
    };
    const joined = (all) => all.filter((token, at) => token !== "," || !/^[)\]}]$/.test(all[at + 1] ?? "")).join(" ");
    const literals = (node) => {
        const kind = LITERALS[node.name];
        if (kind)
            return /^[bc]/.test(written(node)) ? [] : [{ kind, start: node.from, end: node.to }];
        return /Macro|Type|Index|Field(Expression)$/.test(node.name) ? [] : (0,_lezer_js__WEBPACK_IMPORTED_MODULE_1__/* .children */ .Y)(node).flatMap(literals);
    };
    const parts = [];
    const visit = (node, outer) => {
        if (isTest(node))
            return;
        const all = (0,_lezer_js__WEBPACK_IMPORTED_MODULE_1__/* .children */ .Y)(node).filter((each) => !/Comment$/.test(each.name));
        const after = (name) => all.find((_, at) => all[at - 1]?.name === name);
        const key = `${outer}.${written(node.getChild("BoundIdentifier"))}`;
        const add = (kind, body, more) => void parts.push({
            kind,
            key,
            code: joined(tokens(body)),
            head: node.from,
            start: body.from,
            end: body.to,
            ...more,
        });
        if (node.name === "FunctionItem") {
            const body = node.getChild("Block");
            if (body)
                add("block", body, { zero: written(after("->")) || "()" });
        }
        else if (node.name === "ConstItem" || node.name === "StaticItem") {
            const value = after("=");
            if (value)
                add("value", value, { literals: literals(value) });
        }
        else {
            const list = node.getChild("DeclarationList");
            const scope = list ? `${outer}.${text.slice(node.from, list.from).replace(/\s+/g, "")}` : outer;
            for (const each of all)
                visit(each, scope);
        }
    };
    const top = _lezer_rust__WEBPACK_IMPORTED_MODULE_0__/* .parser */ .K.parse(text).topNode;
    const all = tokens(top);
    const examples = (text.match(/^[ \t]*\/\/[/!].*/gm) ?? []).join("\n").match(/```[\s\S]*?```/g) ?? [];
    const inlineTests = [...tests, ...examples].join("\n");
    visit(top, "");
    return { code: joined(all), names: all.filter((token) => /^[A-Za-z_]\w*$/.test(token)), parts, inlineTests };
}


/***/ })

};
;