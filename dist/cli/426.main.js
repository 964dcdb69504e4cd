"use strict";
exports.id = 426;
exports.ids = [426];
exports.modules = {

/***/ 62426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readEvent: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3828);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64539);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69716);
/* harmony import */ var _formats_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11033);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77813);
// One reader serves all hosts, because Copilot and Cursor also fire the hooks in Claude Code's settings.






const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish();
const inputSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    hook_event_name: text,
    conversation_id: text,
    session_id: text,
    sessionId: text,
    timestamp: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
    cwd: text,
    workspace_roots: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).nullish(),
    source: text,
    prompt: text,
    status: text,
    stopReason: text,
    stop_hook_active: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().nullish(),
    loop_count: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullish(),
    background_tasks: zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().optional(),
});
const WAIT_MS = 10_000;
function parsed(chunks) {
    try {
        return JSON.parse((0,_formats_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(Buffer.concat(chunks)));
    }
    catch {
        return undefined;
    }
}
/** Does not count on the host to close the pipe. */
function readJson(stream) {
    if (stream.isTTY)
        return Promise.resolve(undefined);
    return new Promise((resolve) => {
        const chunks = [];
        const end = () => resolve(parsed(chunks));
        setTimeout(end, WAIT_MS);
        stream.on("end", end).on("error", end);
        stream.on("data", (chunk) => {
            chunks.push(chunk);
            const value = /\}\s*$/.test(chunk.subarray(-8).toString()) ? parsed(chunks) : undefined;
            if (value !== undefined)
                resolve(value);
        });
    });
}
function momentOf(input) {
    const name = input.hook_event_name;
    if (name) {
        const moment = _hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .MOMENTS */ .G1.find((each) => Object.values(_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .HOSTS */ .kZ).some(({ events }) => events[each] === name));
        if (moment)
            return moment;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The hook does not answer the event ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(name), 60)}. Take it off that event.`);
    }
    // Copilot's own format does not name the event.
    if ((input.stopReason ?? input.stop_hook_active ?? input.loop_count ?? undefined) !== undefined)
        return "stop";
    if (input.source)
        return "start";
    if (typeof input.prompt === "string")
        return "prompt";
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb("The hook's input names no event.");
}
/** Cursor gives a folder as the path of its URI, which on Windows is /c:/Users/name. */
const nativePath = (folder) => process.platform === "win32" ? folder.replace(/^\/(?=[a-z]:)/i, "") : folder;
async function readEvent(stream) {
    const result = inputSchema.safeParse(await readJson(stream));
    if (!result.success) {
        const field = result.error.issues[0]?.path.join(".");
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(field
            ? `The hook's input has a wrong value at ${field}.`
            : "The hook expects the agent's event on standard input, as a JSON object.");
    }
    const input = result.data;
    const roots = (input.workspace_roots ?? []).map(nativePath);
    // Cursor runs a project's hooks in that project, which may be one of several in the window.
    const workspace = roots.find((root) => (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fromTool */ .Zl)(root, ".", process.cwd()), ".")) ?? roots[0];
    return {
        moment: momentOf(input),
        isNamed: Boolean(input.hook_event_name),
        isTimed: input.timestamp !== undefined,
        conversation: input.conversation_id || input.session_id || input.sessionId || undefined,
        cwd: nativePath(input.cwd ?? "") || workspace || process.cwd(),
        prompt: input.prompt ?? undefined,
        isCompaction: input.source === "compact",
        isContinued: input.stop_hook_active ?? (typeof input.loop_count === "number" ? input.loop_count > 0 : undefined),
        isAborted: input.status === "aborted" || input.status === "error",
        isBusy: Array.isArray(input.background_tasks) && input.background_tasks.length > 0,
    };
}


/***/ })

};
;