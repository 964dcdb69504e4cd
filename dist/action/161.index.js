export const id = 161;
export const ids = [161];
export const modules = {

/***/ 2161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asEvents: () => (/* binding */ asEvents),
/* harmony export */   showsTests: () => (/* binding */ showsTests)
/* harmony export */ });
/* harmony import */ var _formats_junit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6612);
/* harmony import */ var _formats_tap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19241);
/* harmony import */ var _formats_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13008);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69716);
// Turns JUnit XML, TAP and uvu's output into the lines that our own reporters write.




const UVU_END = /^ {2}Total: +(\d+)\n {2}Passed: +(\d+)\n {2}Skipped: +(\d+)/gm;
const showsTests = (printed) => (0,_formats_tap_js__WEBPACK_IMPORTED_MODULE_1__/* .isTap */ .Y)(printed) || (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(printed).search(UVU_END) >= 0;
/** `locate` finds where a test is written, for a runner that does not say. A report that is cut off gets no end. */
function asEvents(text, locate) {
    let cases;
    try {
        // tape prints these totals, and names each test in a comment.
        const isTape = /^# pass {2}\d+$/m.test(text);
        cases = text.trimStart().startsWith("<")
            ? (0,_formats_junit_js__WEBPACK_IMPORTED_MODULE_0__/* .readJunit */ .f)(text)
            : (0,_formats_tap_js__WEBPACK_IMPORTED_MODULE_1__/* .isTap */ .Y)(text)
                ? (0,_formats_tap_js__WEBPACK_IMPORTED_MODULE_1__/* .readTap */ .G)(text, isTape)
                : uvuCases((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(text));
    }
    catch (error) {
        if (error instanceof _formats_report_js__WEBPACK_IMPORTED_MODULE_2__/* .BadReport */ .c_)
            return "";
        throw error;
    }
    const events = cases.map((each) => {
        const place = each.file ? {} : locate(each);
        // What ava puts before a title depends on which other files there are.
        return { event: "test", ...each, ...place, name: place.file ? each.name.replace(/^.* › /, "") : each.name };
    });
    return [...events, { event: "end" }].map((each) => JSON.stringify(each)).join("\n");
}
/** uvu names only the tests that fail. */
function uvuCases(text) {
    const ends = [...text.matchAll(UVU_END)];
    if (ends.length === 0)
        throw new _formats_report_js__WEBPACK_IMPORTED_MODULE_2__/* .BadReport */ .c_("is cut off");
    const sum = (group) => Math.min(text.length, ends.reduce((all, end) => all + Number(end[group]), 0));
    const unnamed = (status, length) => Array.from({ length }, (_, at) => ({ name: `${status} test ${at + 1}`, status, message: "", isUnnamed: true }));
    const failures = text
        .split(/^ +FAIL +/m)
        .slice(1)
        .map((part) => {
        const [title = "", ...rest] = (part.split(/^ {2}Total:/m, 1)[0] ?? "").split("\n");
        return {
            name: title.replace(/ {0,9}"/, " > ").replace(/^ > |"$/g, ""),
            status: "failed",
            message: rest.slice(0, 20).join("\n"),
        };
    });
    return [
        ...unnamed("passed", sum(2)),
        ...unnamed("skipped", sum(3)),
        ...failures,
        ...unnamed("failed", sum(1) - sum(2) - failures.length),
    ];
}


/***/ })

};
