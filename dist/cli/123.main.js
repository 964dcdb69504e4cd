"use strict";
exports.id = 123;
exports.ids = [123];
exports.modules = {

/***/ 20123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sarif: () => (/* binding */ sarif)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64539);
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44734);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69716);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18067);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7953);
/* harmony import */ var _selection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93336);






/** Code scanning keeps this many results of a run. */
const MOST_RESULTS = 5000;
const SECURITY_CHECKS = ["secrets", "sast", "deps"];
/** SARIF 2.1.0, with paths from the top of the repository. `prefix` is the checked folder's path from there. */
function sarif(results, prefix) {
    // Code scanning drops a result that has no file.
    const fallback = (folder = ".") => (results.projects.find((each) => each.path === folder) ?? results.projects[0])?.manifests[0] ?? ".zero-check.toml";
    const ours = (id, title, level, message, path, key) => ({
        id: `zero-check/${id}`,
        title,
        help: "The message says what to do. Until then, an absence of findings proves nothing.",
        tags: [],
        level,
        message,
        path,
        fingerprint: `${id}:${key}`,
    });
    const unproven = (message, folder, key) => ours("inconclusive", "Something was not checked", "error", message, fallback(folder), key);
    // Without these an inconclusive run would have no results, and read as clean.
    const gaps = (0,_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .tasksOf */ .a4)(results, "inconclusive").map((task) => unproven(`${(0,_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .taskName */ .p5)(task)}: ${task.reason}. ${task.remedy}`, task.project, `${task.tool}:${task.project}`));
    if (results.inconclusive && gaps.length === 0)
        gaps.push(unproven(`${results.reason}. ${results.remedy}`, ".", "run"));
    const unchecked = results.unchecked.map(({ path, reason }) => ours("unchecked", "No check covers this", "note", reason, path, path));
    const notes = [...gaps, ...unchecked].slice(0, MOST_RESULTS / 2);
    const findings = (0,_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .findingsOf */ .WX)(results);
    const shown = (0,_selection_js__WEBPACK_IMPORTED_MODULE_4__/* .firstOf */ .Ku)(findings, MOST_RESULTS - notes.length - 1);
    const left = `${findings.length - shown.length} of ${findings.length} findings did not fit here. results.json has them all.`;
    const cut = findings.length > shown.length ? [ours("more", "More findings", "warning", left, fallback(), "run")] : [];
    const entries = [...notes, ...shown.map((finding) => entryOf(finding, (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .ruleOf */ .Y)(results, finding), fallback())), ...cut];
    const rules = [...new Map(entries.toReversed().map((entry) => [entry.id, entry])).values()].reverse();
    const indexes = new Map(rules.map((rule, index) => [rule.id, index]));
    const run = {
        tool: { driver: { name: "zero-check", semanticVersion: _core_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x, rules: rules.map(descriptorOf) } },
        invocations: [
            {
                executionSuccessful: gaps.length === 0,
                toolExecutionNotifications: [
                    ...gaps.slice(0, 100).map(({ message }) => ({ level: "error", message: { text: literal(message) } })),
                    ...(results.shard ? [{ level: "warning", message: { text: literal(results.reason) } }] : []),
                ],
            },
        ],
        results: entries.map(({ id, level, message, path, line, fingerprint }) => ({
            ruleId: id,
            ruleIndex: indexes.get(id),
            level,
            message: { text: literal((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message, 1000)) },
            locations: [
                {
                    physicalLocation: {
                        artifactLocation: {
                            uri: uriOf((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)(prefix, path)),
                            uriBaseId: "%SRCROOT%",
                        },
                        region: { startLine: line ?? 1 },
                    },
                },
            ],
            // upload-sarif adds primaryLocationLineHash, by which code scanning matches alerts, and warns of any that is not its own.
            partialFingerprints: { "zeroCheck/v1": fingerprint },
        })),
    };
    return `${JSON.stringify({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] }, undefined, 2)}\n`;
}
function entryOf(finding, rule, fallback) {
    const url = finding.url ?? rule?.url;
    return {
        id: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(`${finding.tool}/${finding.rule}`, 255),
        title: `${finding.tool}: ${finding.rule}`,
        help: [finding.check === "sast" ? finding.message : "", rule ? (0,_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphOf */ .ey)(rule) : _selection_js__WEBPACK_IMPORTED_MODULE_4__/* .ADVICE */ .hc[finding.check], url]
            .filter(Boolean)
            .join(" "),
        url: url && URL.canParse(url) ? url : undefined,
        tags: [finding.check, ...(SECURITY_CHECKS.includes(finding.check) ? ["security"] : [])],
        level: (0,_core_state_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding) ? "error" : "warning",
        message: finding.message,
        path: finding.path ?? fallback,
        line: finding.line,
        fingerprint: finding.fingerprint ?? finding.rule,
    };
}
function descriptorOf({ id, title, help, url, tags, level }) {
    const severity = tags.includes("security") ? { "security-severity": level === "error" ? "8.0" : "4.0" } : {};
    return {
        id,
        shortDescription: { text: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title), 1000) },
        fullDescription: { text: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(help), 1000) },
        help: { text: help },
        helpUri: url,
        defaultConfiguration: { level },
        properties: { tags, ...severity },
    };
}
/** In a SARIF message, `[text](target)` is a link and `{0}` is a placeholder. */
function literal(text) {
    return text.replace(/\[([^\]]*)\](?=\()/g, "\\[$1\\]").replace(/\{(\d+)\}/g, "{{$1}}");
}
/** Python reports a name that is not UTF-8 with lone surrogates, on which encodeURIComponent throws. */
function uriOf(path) {
    return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}


/***/ })

};
;