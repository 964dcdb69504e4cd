"use strict";
exports.id = 470;
exports.ids = [470];
exports.modules = {

/***/ 65470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   junit: () => (/* binding */ junit)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64539);
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44734);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69716);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93336);




/** One suite for each check, with a case for each task and for each blocking finding. Inconclusive is an error. */
function junit(results, prefix) {
    const suites = (0,_core_state_js__WEBPACK_IMPORTED_MODULE_1__/* .checksOf */ .tg)(results).map(([name, check]) => {
        const cases = check.tasks.flatMap((task) => {
            const own = { name: (0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .taskName */ .p5)(task), milliseconds: task.duration_ms };
            const state = (0,_core_state_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(task);
            if (state === "inconclusive")
                return [{ ...own, kind: "error", text: [task.reason, task.remedy, task.output].filter(Boolean).join("\n") }];
            if (state !== "failed")
                return [{ ...own, kind: state === "skipped" ? "skipped" : undefined, text: task.reason }];
            return task.findings.filter(_core_state_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv).map(({ rule, message, path, line }) => {
                const file = path && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(prefix, path);
                return {
                    name: `${own.name}: ${rule} ${(0,_selection_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)({ path: file, line })}`.trim(),
                    kind: "failure",
                    text: message,
                    file,
                    line,
                };
            });
        });
        return [name, cases.length > 0 ? cases : [{ name, kind: "skipped", text: check.reason }]];
    });
    // Every check may have skipped, and the run be inconclusive all the same.
    const verdict = results.inconclusive
        ? [{ name: "verdict", kind: "error", text: `${results.reason}\n${results.remedy}` }]
        : results.shard
            ? [{ name: "verdict", kind: "skipped", text: results.reason }]
            : [];
    const unchecked = results.unchecked.map(({ path, reason }) => ({
        name: `unchecked ${(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(prefix, path)}`,
        kind: "skipped",
        text: reason,
    }));
    if (verdict.length + unchecked.length > 0)
        suites.push(["run", [...verdict, ...unchecked]]);
    const body = suites.flatMap(([name, cases]) => [
        `  <testsuite${attributes({ name, ...totals(cases) })}>`,
        ...cases.map((each) => testCase(name, each)),
        "  </testsuite>",
    ]);
    const all = totals(suites.flatMap(([, cases]) => cases));
    return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        `<testsuites${attributes({ name: "zero-check", ...all })}>`,
        ...body,
        "</testsuites>",
        "",
    ].join("\n");
}
function totals(cases) {
    const having = (kind) => cases.filter((each) => each.kind === kind).length;
    return { tests: cases.length, failures: having("failure"), errors: having("error"), skipped: having("skipped") };
}
function testCase(suite, { name, kind, text = "", file, line, milliseconds = 0 }) {
    const detail = kind
        ? `<${kind}${attributes({ message: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .Mn)(text)[0] })}>${escaped(text)}</${kind}>`
        : `<system-out>${escaped(text)}</system-out>`;
    return `    <testcase${attributes({ classname: `zero-check.${suite}`, name, file, line, time: milliseconds / 1000 })}>${detail}</testcase>`;
}
function attributes(values) {
    return Object.entries(values)
        .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(String(value))}"`))
        .join("");
}
function escaped(text) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(text)
        .replace(/\p{Surrogate}/gu, "\ufffd")
        .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}


/***/ })

};
;