"use strict";
exports.id = 257;
exports.ids = [257];
exports.modules = {

/***/ 55257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainCommand: () => (/* binding */ explainCommand)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99674);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64539);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69716);
/* harmony import */ var _engine_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32428);
/* harmony import */ var _engine_outputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9472);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37791);
/* harmony import */ var _system_links_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58368);
/* harmony import */ var _system_tree_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16697);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(99048);











/** The last run that took the path in is the one in the nearest folder above it, or else in the working folder. */
function explainCommand(given, flags) {
    const target = node_path__WEBPACK_IMPORTED_MODULE_1__.join((0,_system_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .realPath */ .Ye)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(given))), node_path__WEBPACK_IMPORTED_MODULE_1__.basename(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(given)));
    const here = (0,_system_tree_js__WEBPACK_IMPORTED_MODULE_9__/* .realPath */ .Ye)(process.cwd());
    const folders = flags.output ? [here] : [...new Set([here, target, ...(0,_system_links_js__WEBPACK_IMPORTED_MODULE_8__/* .foldersAbove */ .Zv)(target)])];
    const runs = folders.flatMap((folder) => {
        const ledger = (0,_engine_ledger_file_js__WEBPACK_IMPORTED_MODULE_5__/* .keptLedger */ .W0)((0,_engine_outputs_js__WEBPACK_IMPORTED_MODULE_6__/* .outputsOf */ .Yz)({ output: flags.output }, folder).output);
        const file = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .fromTool */ .Zl)(folder, ".", target);
        return ledger && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(file, ".") ? { ledger, file } : [];
    });
    const [run] = runs;
    const fates = _core_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECKS */ .ui.flatMap((check) => (run?.ledger[check] ?? []).flatMap((each) => fateIn(each, check, run?.file)));
    if (flags.format === "json")
        process.stdout.write((0,_options_js__WEBPACK_IMPORTED_MODULE_10__/* .asJson */ .vA)({ path: run?.file ?? given, has_run: !!run, checks: fates }));
    else if (!run)
        process.stdout.write("There is no finished run to explain. Run `zero-check` first.\n");
    else
        process.stdout.write((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(textOf(run.file, target, Object.keys(run.ledger), fates)));
    return 0;
}
function fateIn({ fate, reason, remedy, paths }, check, file = "") {
    const { length } = paths.filter((each) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(each, file));
    const state = fate === "examined" ? fate : fate === "left-out" ? "left_out" : "not_examined";
    return length > 0 ? [{ check, fate: state, reason, remedy, count: length }] : [];
}
function textOf(file, target, checks, fates) {
    if (fates.length === 0) {
        const why = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(target)
            ? `git ignores it, it is new, or it is not the kind of file that ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(checks, 9, "or") || "its checks"} would read`
            : "there is no such file";
        return `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(file)}: no tool examined it in the last run: ${why}.\n`;
    }
    const isOne = fates.every((each) => each.count === 1) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(target, "/"));
    const rows = checks.flatMap((check) => {
        const own = fates.filter((each) => each.check === check);
        const said = own.map(({ fate, reason, remedy, count: files }) => {
            const what = fate === "examined" ? `examined by ${reason}` : `${fate.replace("_", " ")}: ${reason}`;
            return `${isOne ? "" : `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(files, "files")} `}${what}${remedy ? `. ${remedy}` : ""}`;
        });
        return (said.length > 0 ? said : ["not the kind of file that it reads"]).map((each) => `  ${check.padEnd(9)}${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(each)}`);
    });
    return `${[(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(file), ...rows].join("\n")}\n`;
}


/***/ })

};
;