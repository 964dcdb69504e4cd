"use strict";
exports.id = 200;
exports.ids = [200];
exports.modules = {

/***/ 96200:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   firstRun: () => (/* binding */ firstRun)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69716);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34725);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37791);
/* harmony import */ var _live_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64826);
/* harmony import */ var _run_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67755);
// The run with which `init` ends.





/** `copied` holds the folders whose `setup` command came from a workflow in this call, and so is not run. */
async function firstRun(folder, copied, print) {
    print("\n");
    const finished = await (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_1__/* .runChecks */ .JT)({
        folder,
        given: () => ({}),
        outputs: {},
        withoutSetup: copied,
        progress: (0,_live_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .progressOn */ .z)(process.stderr),
    });
    (0,_run_command_js__WEBPACK_IMPORTED_MODULE_4__/* .printResults */ .Sr)(finished, folder, {}, { format: "text" });
    const again = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shellLine */ .Tg)(["zero-check", ...(folder === "." ? [] : [folder])]);
    const next = copied.length > 0
        ? `this run left out the \`setup\` that was copied. Read it, then run \`${again}\`.`
        : finished.results.overall === "passed"
            ? "commit these files, and make the job a required check."
            : `do what "What to do next" says, then run \`${again}\`.`;
    print((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(`\nNext: ${next}\n`));
}


/***/ })

};
;