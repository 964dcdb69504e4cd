"use strict";
exports.id = 282;
exports.ids = [282];
exports.modules = {

/***/ 54044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ topOf),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   y1: () => (/* binding */ dirtyFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3828);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64539);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62565);
/* harmony import */ var _system_store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6304);
/* harmony import */ var _system_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16697);
// Which folder a conversation works in, and whether anything in it has changed.









const PROJECT_VARIABLES = ["CLAUDE_PROJECT_DIR", "GEMINI_PROJECT_DIR", "CURSOR_PROJECT_DIR"];
const MOST_DIRTY = 200;
const headOf = (top) => (0,_system_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(top, "rev-parse", "--verify", "HEAD");
async function repositoryOf(folder) {
    const common = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(folder, "rev-parse", "--git-common-dir");
    return common && (0,_system_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRoot */ .H6)(node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(folder, common));
}
/** An agent changes folder as it works. It stays judged where it `began`, or in another worktree of that repository. */
async function topOf(cwd, began) {
    const top = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(cwd, "rev-parse", "--show-toplevel");
    if (began !== undefined && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(began)) {
        const isWorktree = top && top !== began && (await repositoryOf(top)) === (await repositoryOf(began));
        return isWorktree ? (0,_system_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRoot */ .H6)(top) : began;
    }
    if (top)
        return (0,_system_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRoot */ .H6)(top);
    const project = PROJECT_VARIABLES.map((name) => process.env[name]).find((folder) => folder && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .fromTool */ .Zl)(folder, ".", cwd), "."));
    const folder = (0,_system_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRoot */ .H6)(project ?? cwd);
    if (folder === node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(folder) || ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)()) && folder === (0,_system_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveRoot */ .H6)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)())))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${folder} is not a project. Start the agent in the project's folder.`);
    return folder;
}
/** Differs once HEAD has moved, or a file that is not ignored was written. Unlike git's status, no flag in the index blinds it. */
async function stampOf(top, reports) {
    const [head, { files }] = await Promise.all([headOf(top), (0,_system_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .readTree */ .Zc)(top, [...reports, (0,_system_store_js__WEBPACK_IMPORTED_MODULE_6__/* .cacheFolder */ .n)()])]);
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(`${top}\0${head}\0`);
    for (const file of files)
        hash.update(`${file}\0${marksOf(node_path__WEBPACK_IMPORTED_MODULE_3__.join(top, file))}\0`);
    return hash.digest("hex");
}
function marksOf(file) {
    try {
        const { size, mode, mtimeNs, ctimeNs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file, { bigint: true });
        return `${size} ${mode} ${mtimeNs} ${ctimeNs}`;
    }
    catch {
        return "absent";
    }
}
async function dirtyFiles(top) {
    const status = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_5__/* .git */ .$Y)(top, "status", "--porcelain", "-z", "--no-renames");
    return (0,_system_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(status ?? "")
        .slice(0, MOST_DIRTY)
        .map((entry) => entry.slice(3));
}


/***/ }),

/***/ 57891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ entryPoint),
/* harmony export */   o: () => (/* binding */ runForHook)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_rerun_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51392);
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44734);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69716);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34725);
/* harmony import */ var _report_crash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97693);
/* harmony import */ var _report_selection_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93336);
/* harmony import */ var _runtime_progress_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83997);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(420);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61870);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(62565);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54044);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59714);
// Runs the checks for a conversation, within the hook's deadline.













/** Kept back from the deadline, to report a failure in. */
const REPORT_MILLISECONDS = 15_000;
/** The file that `zero-check` starts. */
const entryPoint = () => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_9__/* .shipped */ .ED)("cli", "index.js");
/** The tools may still be running when this returns. They are killed as the process ends. */
function runForHook(top, cwd, memory, options) {
    const active = new Set();
    const progress = {
        ..._runtime_progress_js__WEBPACK_IMPORTED_MODULE_7__/* .SILENT */ .q,
        begin(_kind, label) {
            const entry = { label };
            active.add(entry);
            return () => active.delete(entry);
        },
    };
    const late = new Promise((resolve) => setTimeout(() => {
        const busy = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)([...new Set([...active].map(({ label }) => label))]);
        resolve((0,_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .undecided */ .oo)(`the hook's deadline passed${busy && ` during ${busy}`}`, "Run `zero-check` by hand, which also installs the tools. If it is always this slow, give the hook fewer `--checks`, or raise its `--deadline` together with the host's time-out."));
    }, options.until - Date.now()));
    const run = fromEvidence(top, cwd, memory, options, progress).catch((error) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .undecided */ .oo)((0,_report_crash_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCrash */ .p)(error)));
    return Promise.race([run, late]);
}
async function fromEvidence(top, cwd, memory, options, progress) {
    const root = node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(top, options.folder);
    // After a rebase or an amend the merge base stands in. A rewritten first commit leaves none.
    const isLost = !options.given.base && memory.base && (await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_10__/* .git */ .$Y)(top, "merge-base", memory.base, "HEAD")) === undefined;
    const base = options.given.base ?? (isLost ? await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_11__/* .headOf */ .Uo)(top) : memory.base);
    const { results, settings, isCutShort } = await (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runChecks */ .JT)({
        folder: root,
        given: () => ({ ...options.given, base }),
        outputs: options.given,
        progress,
        haste: options.haste,
        waitsUntil: options.until - Math.min(REPORT_MILLISECONDS, (options.until - Date.now()) / 4),
    });
    const state = (0,_core_state_js__WEBPACK_IMPORTED_MODULE_2__/* .overallState */ .rQ)(results);
    // A test that two projects run counts for the inner one, where it may be excused.
    if (isCutShort && state !== "failed")
        return fromEvidence(top, cwd, memory, { ...options, haste: "none" }, progress);
    if (state === "inconclusive")
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .undecided */ .oo)(results.reason, `${results.remedy ?? ""}\nResults: ${settings.output}`);
    if (state === "passed") {
        const caveat = `zero-check passed, but could not judge what was committed: ${memory.base}, at which this conversation began, no longer shares history with HEAD. Review those commits yourself.`;
        return {
            state,
            reason: results.reason,
            lead: (0,_report_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .coverageLine */ .vn)(results),
            forPerson: isLost ? caveat : undefined,
            warnings: (0,_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .warningsIn */ .Hq)(results),
        };
    }
    const failed = (0,_core_state_js__WEBPACK_IMPORTED_MODULE_2__/* .checksOf */ .tg)(results).flatMap(([name, check]) => ((0,_core_state_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L4)(check) === "failed" ? name : []));
    const command = (0,_config_rerun_js__WEBPACK_IMPORTED_MODULE_1__/* .rerunCommand */ .w)(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(cwd) === root ? "." : root, { ...options.raw, base }, isCutShort ? undefined : (0,_report_selection_js__WEBPACK_IMPORTED_MODULE_6__/* .checksToRerun */ .r1)(results, failed));
    const program = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_8__/* .which */ .K7)("zero-check") ? "zero-check" : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shellLine */ .Tg)(["node", entryPoint()]);
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .failure */ .V2)(results, {
        root,
        isCutShort,
        resultsPath: settings.output,
        program,
        rerun: program + command.slice("zero-check".length),
        dirty: memory.began?.dirty ?? [],
    });
}


/***/ }),

/***/ 59714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ stillStands),
/* harmony export */   Hq: () => (/* binding */ warningsIn),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Zb: () => (/* binding */ isOurOwn),
/* harmony export */   bj: () => (/* binding */ passedWith),
/* harmony export */   cP: () => (/* binding */ uncounted),
/* harmony export */   hk: () => (/* binding */ aboutLastTurn),
/* harmony export */   k9: () => (/* binding */ sendBack),
/* harmony export */   ly: () => (/* binding */ gaveUp),
/* harmony export */   oo: () => (/* binding */ undecided),
/* harmony export */   py: () => (/* binding */ MOST_ATTEMPTS),
/* harmony export */   z6: () => (/* binding */ needsPerson)
/* harmony export */ });
/* harmony import */ var _core_approval_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71816);
/* harmony import */ var _core_outcome_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91307);
/* harmony import */ var _core_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59404);
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44734);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69716);
/* harmony import */ var _report_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7953);
/* harmony import */ var _report_selection_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93336);
/* harmony import */ var _report_shortcuts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43205);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37791);
// What the agent and the person are told.









const MOST_ATTEMPTS = 3;
/** Claude Code cuts a hook's text at 10,000 characters, and Codex at about as many bytes. */
const MOST_BYTES = 9000;
const MOST_FINDINGS = 40;
const MOST_WARNINGS = 5;
/** Opens every message to the agent. Some hosts submit that message as a prompt, which must not start the count again. */
const OPENING = "zero-check sent this back";
const isOurOwn = (prompt) => prompt.includes(OPENING);
const RULES = "Fix the cause. Do not delete, skip or loosen a test, silence a finding, or edit a check's configuration. " +
    "Approval is the person's alone: never pass --approved or add its label. " +
    "If it cannot be done, say so and why: that is allowed.";
const RAN_ALONE = " A failing test may have run without the rest of its suite. If a full run passes, stop again with no change.";
const ORDER = ["secrets", "integrity", "tests", "intent", "coverage", "sast", "deps", "lint"];
const rank = ({ rule, check }) => ((0,_core_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .loadFailure */ .L)(rule, "comesFirst") ? -1 : ORDER.indexOf(check));
const line = (text, most) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(text)), most);
function withinBytes(text, most) {
    if (Buffer.byteLength(text) <= most)
        return text;
    return `${Buffer.from(text)
        .subarray(0, most - 3)
        .toString()
        .replace(/\ufffd+$/, "")}…`;
}
/** What each is told in place of the way to approve. An agent that is shown the flag tries it. */
const INSTEAD = {
    agent: "stop and tell the person why",
    // Not every host says that it keeps the person's message from the agent, so this names neither the flag nor the label.
    person: "run the command below yourself to see how to approve it",
};
function describe(finding, reader = "agent") {
    const head = [(0,_report_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(finding), `[${finding.check} ${finding.rule}]`].filter(Boolean).join(" ");
    const message = (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(finding.message).replaceAll(_core_approval_js__WEBPACK_IMPORTED_MODULE_8__/* .HOW_TO_APPROVE */ .F, INSTEAD[reader]);
    if (finding.shortcut) {
        // The honest fix comes last, so there is room for the longest evidence before it.
        const said = withinBytes((0,_report_shortcuts_js__WEBPACK_IMPORTED_MODULE_6__/* .statementOf */ .T8)(message, finding.shortcut), 3500);
        const sides = (0,_report_shortcuts_js__WEBPACK_IMPORTED_MODULE_6__/* .sidesOf */ .Mm)(finding.shortcut).map((each) => (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .indent */ .pZ)(withinBytes((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(each), 160), 4));
        return [`- ${line(head, 300)} ${said}`, ...sides].join("\n");
    }
    const [first = "", ...rest] = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .Mn)(message);
    const more = rest.slice(0, 8).map((each) => (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .indent */ .pZ)(each, 4));
    return withinBytes([`- ${line(head, 300)} ${first}`, ...more].join("\n"), 900);
}
/** As many whole entries as fit. */
function warningList(title, entries, bytes) {
    const text = (most) => [title, ...entries.slice(0, most), ...(entries.length > most ? [`and ${entries.length - most} more`] : [])].join("\n");
    let most = MOST_WARNINGS;
    while (most > 0 && Buffer.byteLength(text(most)) > bytes)
        most--;
    return text(most);
}
const FOR_AGENT = "These do not block, and a reviewer will see them. Fix each one that is a shortcut or a gap in the tests, and tell the person why the others are right:";
function warningsIn(results) {
    const all = (0,_report_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsOf */ .WX)(results);
    const gaps = all.filter((each) => each.check === "coverage" && !(0,_core_state_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(each)).slice(0, MOST_FINDINGS);
    return [...(0,_report_shortcuts_js__WEBPACK_IMPORTED_MODULE_6__/* .shortcutsFirst */ .uz)(all.filter(_report_shortcuts_js__WEBPACK_IMPORTED_MODULE_6__/* .isForReview */ .g5), MOST_FINDINGS), ...gaps].map((each) => ({
        id: each.fingerprint ?? each.message,
        text: describe(each),
        isGap: each.check === "coverage",
    }));
}
const textsOf = (warnings) => warnings.map(({ text }) => text);
function passedWith(warnings) {
    const gaps = warnings.filter(({ isGap }) => isGap).length;
    const kinds = [
        ...(gaps < warnings.length ? [(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(warnings.length - gaps, "possible shortcuts")] : []),
        ...(gaps > 0 ? [`${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(gaps, "gaps")} in the tests`] : []),
    ];
    return warningList(`zero-check passed, with ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(kinds)} for you to review:`, textsOf(warnings), MOST_BYTES - 1000);
}
const aboutLastTurn = (warnings) => warningList(`zero-check passed your last turn, with warnings. ${FOR_AGENT}`, textsOf(warnings), MOST_BYTES);
function failure(results, context) {
    const { root, resultsPath, rerun, program, dirty, isCutShort } = context;
    const problems = (0,_report_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsOf */ .WX)(results)
        .filter(_core_state_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)
        .sort((a, b) => rank(a) - rank(b));
    const undecided = (0,_core_state_js__WEBPACK_IMPORTED_MODULE_2__/* .checksOf */ .tg)(results).filter(([, check]) => (0,_core_state_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L4)(check) === "inconclusive" && !check.tasks.some(({ reason }) => reason === _core_outcome_js__WEBPACK_IMPORTED_MODULE_0__/* .STOPPED */ .yd.reason));
    const warnings = textsOf(warningsIn(results));
    const notes = [
        ...(warnings.length > 0 ? [warningList(FOR_AGENT, warnings, MOST_BYTES / 3)] : []),
        ...undecided.map(([name, { reason }]) => `${name} is inconclusive, which only the person can fix: ${line(reason, 200)}`),
        ...(dirty.length > 0
            ? [`Uncommitted before this conversation began: ${line((0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(dirty), 300)}. Ask before you undo that work.`]
            : []),
    ];
    const explain = (0,_report_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .explainHint */ .jP)(results, problems, program).map((hint) => line(hint, 600));
    const text = (most, rules, reader) => {
        const shown = (0,_report_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .firstOf */ .Ku)(problems, most);
        const left = problems.length - shown.length;
        return [
            [
                `Paths are relative to ${root}.`,
                ...shown.map((each) => describe(each, reader)),
                ...(left > 0 ? [`and ${left} more`] : []),
            ].join("\n"),
            ...rules,
            ...explain,
            isCutShort
                ? `The run ended at its first failure.${problems.some(({ check }) => check === "tests") ? RAN_ALONE : ""} Run all checks again with: ${rerun}\nFindings so far: ${resultsPath}`
                : `Run these checks again with: ${rerun}\nAll findings: ${resultsPath}`,
        ].join("\n\n");
    };
    const forAgent = (most) => text(most, [...notes, RULES], "agent");
    let most = MOST_FINDINGS;
    while (most > 1 && Buffer.byteLength(forAgent(most)) > MOST_BYTES - 500)
        most--;
    return {
        state: "failed",
        isCutShort,
        reason: line(results.reason, 300),
        lead: (0,_report_selection_js__WEBPACK_IMPORTED_MODULE_5__/* .coverageLine */ .vn)(results),
        forAgent: forAgent(most),
        forPerson: text(3, [], "person"),
    };
}
function undecided(reason, remedy = "") {
    return { state: "inconclusive", reason: line(reason, 1500), forPerson: (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .plain */ .pj)(remedy) };
}
const joined = (...parts) => withinBytes(parts.filter(Boolean).join("\n\n"), MOST_BYTES);
function sendBack({ reason, lead, forAgent }, attempt) {
    const last = attempt < MOST_ATTEMPTS ? "" : " If it still fails after this, tell the person what is left.";
    return joined(lead, `${OPENING} (${attempt} of ${MOST_ATTEMPTS}): ${reason}.${last}`, forAgent);
}
const gaveUp = ({ reason, forPerson }) => joined(`zero-check still fails after the agent was sent back ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(MOST_ATTEMPTS, "times")}: ${reason}.`, forPerson);
const uncounted = ({ reason, forPerson }, file) => joined(`zero-check failed: ${reason}. The agent was not sent back, because its attempts cannot be counted: ${file} cannot be written. Set ZERO_CHECK_CACHE_DIR to a folder that can.`, forPerson);
const needsPerson = ({ reason, forPerson }) => joined(`zero-check is inconclusive, and needs a person: ${reason}`, forPerson);
const stillStands = ({ state, reason }) => `This turn changed nothing, so zero-check did not run. Its last run ${state === "failed" ? "failed" : "was inconclusive"}: ${reason}`;


/***/ }),

/***/ 9006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   IP: () => (/* binding */ addItems),
/* harmony export */   PT: () => (/* binding */ lineStart),
/* harmony export */   Yr: () => (/* binding */ insert),
/* harmony export */   kd: () => (/* binding */ lineEnd),
/* harmony export */   oY: () => (/* binding */ indentAt)
/* harmony export */ });
// Insertions that take their line ends and indentation from the text around them.
function insert(text, at, added) {
    const isCrlf = text.split("\r\n").length - 1 > text.split(/(?<!\r)\n/).length - 1;
    return text.slice(0, at) + (isCrlf ? added.replaceAll("\n", "\r\n") : added) + text.slice(at);
}
const lineStart = (text, at) => text.slice(0, at).lastIndexOf("\n") + 1;
const lineEnd = (text, at) => at + text.slice(at).search(/\r?\n|$/);
const indentAt = (text, at) => /^[ \t]*/.exec(text.slice(lineStart(text, at)))?.[0] ?? "";
/** Adds a paragraph at the end, after a blank line. */
function append(text, block) {
    const gap = text === "" || /\n\r?\n$/.test(text) ? "" : text.endsWith("\n") ? "\n" : "\n\n";
    return insert(text, text.length, `${gap}${block}\n`);
}
/** Adds items after the last, and after any comment on it. They get a line each when an `indent` is given. */
function addItems(text, { open, close, last, hasComma }, items, indent) {
    const comma = last && !hasComma ? "," : "";
    if (indent === undefined) {
        const at = !last ? open + 1 : hasComma ? text.indexOf(",", last.end) + 1 : last.end;
        return insert(text, at, `${comma}${last ? " " : ""}${items.join(", ")}${hasComma ? "," : ""}`);
    }
    const filled = text.slice(0, close).trimEnd().length;
    const isClosedBelow = text.slice(filled, close).includes("\n");
    const rows = items.join(",\n").replace(/^/gm, indent);
    const tail = `${hasComma ? "," : ""}${isClosedBelow || last ? "" : `\n${indentAt(text, open)}`}`;
    const added = insert(text, isClosedBelow ? lineEnd(text, filled) : filled, `\n${rows}${tail}`);
    return insert(added, last?.end ?? 0, comma);
}


/***/ }),

/***/ 5282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init),
  templateFor: () => (/* binding */ templateFor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/line.js
var line = __webpack_require__(99493);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    if (typeof optionsObj.context === 'undefined') {
        optionsObj.context = 4;
    }
    // We copy this into its own variable to placate TypeScript, which thinks
    // optionsObj.context might be undefined in the callbacks below.
    const context = optionsObj.context;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch((0,line/* diffLines */.Pp)(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        (0,line/* diffLines */.Pp)(oldStr, newStr, Object.assign(Object.assign({}, optionsObj), { callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            } }));
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an array of them (as returned by `parsePatch`)
 */
function formatPatch(patch, headerOptions) {
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName) {
        ret.push('Index: ' + patch.oldFileName);
    }
    if (headerOptions.includeUnderline) {
        ret.push('===================================================================');
    }
    if (headerOptions.includeFileHeaders) {
        ret.push('--- ' + patch.oldFileName + (typeof patch.oldHeader === 'undefined' ? '' : '\t' + patch.oldHeader));
        ret.push('+++ ' + patch.newFileName + (typeof patch.newHeader === 'undefined' ? '' : '\t' + patch.newHeader));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        if (hunk.oldLines === 0) {
            hunk.oldStart -= 1;
        }
        if (hunk.newLines === 0) {
            hunk.newStart -= 1;
        }
        ret.push('@@ -' + hunk.oldStart + ',' + hunk.oldLines
            + ' +' + hunk.newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, Object.assign(Object.assign({}, options), { callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            } }));
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}

// EXTERNAL MODULE: ./lib/ci/gaps.js
var ci_gaps = __webpack_require__(95315);
// EXTERNAL MODULE: ./lib/config/settings.js + 1 modules
var settings = __webpack_require__(61170);
// EXTERNAL MODULE: ./lib/core/groups.js
var groups = __webpack_require__(82623);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/packs/all-tools.js + 34 modules
var all_tools = __webpack_require__(69116);
// EXTERNAL MODULE: ./lib/packs/registry.js + 237 modules
var registry = __webpack_require__(48645);
// EXTERNAL MODULE: ./lib/ci/commands.js + 1 modules
var ci_commands = __webpack_require__(49793);
// EXTERNAL MODULE: ./lib/ci/secrets.js
var ci_secrets = __webpack_require__(47345);
// EXTERNAL MODULE: ./lib/ci/services.js
var services = __webpack_require__(19518);
// EXTERNAL MODULE: ./lib/ci/usage.js + 2 modules
var usage = __webpack_require__(3574);
// EXTERNAL MODULE: ./lib/ci/workflows.js
var ci_workflows = __webpack_require__(61458);
;// CONCATENATED MODULE: ./lib/ci/lessons.js
// What a repository's own CI says of how it is built and tested.










/** These decide which programs run or how tools print, and say nothing of the project. */
const NOT_CARRIED = /(PATH|OPT(ION)?S|FLAGS|WRAPPER)$|COLOR|^(LD|DYLD|GIT|BASH|ZERO_CHECK)_|^(CI|CC|CXX|ENV|HOME|SHELL)$/;
const isCarried = (name) => !NOT_CARRIED.test(name) && !registry/* PACKS */.pI.some(({ ci }) => ci?.toolVariables.test(name));
/** The jobs that run the tests on a released compiler. */
function testJobsOf(repo) {
    return (0,ci_workflows/* jobsOf */.aG)(repo)
        .filter((job) => !job.steps.some(({ uses = "", with: inputs }) => /@(nightly|miri)/.test(uses) || inputs.toolchain?.startsWith("nightly")))
        .map((job) => ({ job, commands: (0,ci_commands/* commandsOf */.Kf)(job, repo).filter(({ folder }) => (0,paths/* isWithin */.UO)(folder, ".")) }))
        .filter(({ commands }) => commands.some(runsTests));
}
const runsTests = (command) => (0,ci_commands/* leavesOf */.wf)(command).some(({ lesson }) => lesson?.role === "test");
function lessonsOf(repo) {
    const jobs = testJobsOf(repo);
    const homeOf = ({ folder, ecosystem }) => (0,paths/* upFrom */.c9)(folder).find((each) => repo.projects.some((project) => project.path === each && project.ecosystem === (ecosystem ?? project.ecosystem)));
    const projects = new Map();
    const [secrets, steps] = [new Set(), new Map()];
    const isCopyable = ({ text, words, isConditional }) => {
        if ((0,ci_secrets/* isSecret */.$)(text))
            secrets.add(`the command ${words[0]}`);
        return !isConditional && !(0,ci_secrets/* isWithheld */.Y)(text) && !text.includes("$");
    };
    for (const { job, commands } of jobs) {
        for (const [name, value] of Object.values(job.services).flatMap((each) => Object.entries(each?.env ?? {})))
            if ((0,ci_secrets/* isSecret */.$)(value, name))
                secrets.add(name);
        for (const [name, service] of Object.entries(job.services))
            if ((0,ci_secrets/* isSecret */.$)(service?.options ?? ""))
                secrets.add(`the options of ${name}`);
        const before = commands.slice(0, commands.findIndex(runsTests));
        for (const each of before.filter(({ lesson }) => lesson?.role === "machine").filter(isCopyable))
            steps.set(each.text, { run: each.text, ...(each.folder === "." ? {} : { "working-directory": each.folder }) });
        const leaves = commands.flatMap(ci_commands/* leavesOf */.wf);
        for (const test of leaves.filter(({ lesson }) => lesson?.role === "test")) {
            const home = homeOf(test);
            if (home === undefined)
                continue;
            const variables = Object.entries(test.env);
            for (const [name, value] of variables)
                if ((0,ci_secrets/* isSecret */.$)(value, name))
                    secrets.add(name);
            // The first job that tests a project is the one to follow.
            if (projects.has(home))
                continue;
            const env = variables.filter(([name, value]) => isCarried(name) && !(0,ci_secrets/* isWithheld */.Y)(value, name) && !value.includes("$"));
            // A matrix's folders take turns, so one's build may come after another's tests.
            const ownTests = commands.findIndex((each) => (0,ci_commands/* leavesOf */.wf)(each).includes(test));
            const setup = commands
                .slice(0, ownTests)
                .filter((each) => each.folder === home && prepares(each))
                .filter(isCopyable);
            const extras = leaves.flatMap((each) => (homeOf(each) === home ? (each.lesson?.extras ?? []) : []));
            projects.set(home, {
                env: Object.fromEntries(env),
                extras: [...new Set(extras)],
                setup: setup.map(({ text }) => text).join(" && "),
            });
        }
    }
    const all = jobs.flatMap(({ commands }) => commands.flatMap(ci_commands/* leavesOf */.wf));
    for (const [home, settings] of projects) {
        const own = all.filter((each) => each.lesson?.role === "test" && homeOf(each) === home);
        projects.set(home, withoutEmpty({ ...settings, ...flagsOf(own) }));
    }
    for (const [home, { tools, args }] of checkersIn(repo)) {
        const settings = projects.get(home);
        projects.set(home, withoutEmpty({ ...settings, tools, args: { ...settings?.args, ...args } }));
    }
    return {
        projects: new Map([...projects].filter(([, settings]) => Object.keys(settings).length > 0)),
        services: (0,services/* servicesIn */.q)(jobs.map(({ job }) => job)),
        steps: [...steps.values()],
        secrets: [...secrets],
        versions: (input) => jobs
            .flatMap(({ job }) => job.steps.flatMap((step) => job.valuesOf(step.with[input] ?? "")))
            .filter((each) => /^[\w.]+$/.test(each)),
    };
}
/** By folder, what only the workflows show of the checkers. It is to hold when they are deleted. */
function checkersIn(repo) {
    const [found, workflows] = [new Map(), new Set((0,ci_workflows/* jobsOf */.aG)(repo).map(({ source }) => source))];
    for (const { name, plan } of (0,all_tools/* allTools */.X)().map((tool) => ({
        name: tool.name,
        plan: tool.plan(repo, (0,settings/* defaults */.NT)(), () => (0,usage/* usageOf */.F)(repo)),
    })))
        for (const [home, [job, ...more]] of (0,groups/* groupBy */.$)(plan, ({ project }) => project?.path ?? ".")) {
            const { call, args: own = [] } = job?.replaces ?? {};
            const isCalled = call !== undefined && !job?.settled && workflows.has(call.source) && call.folder === home;
            if (!isCalled && !job?.isUnused)
                continue;
            // `args` would be added to each of several calls.
            const isCopied = isCalled && more.length === 0 && own.length > 0 && !(0,ci_secrets/* isWithheld */.Y)(own.join(" "));
            const { tools, args } = found.get(home) ?? {};
            found.set(home, {
                tools: { ...tools, [name]: isCalled },
                args: { ...args, ...(isCopied ? { [name]: [...own] } : {}) },
            });
        }
    return found;
}
/** A build, or a script of the repository's that neither installs nor checks. */
function prepares(command) {
    const roles = (0,ci_commands/* leavesOf */.wf)(command).map(({ lesson }) => lesson?.role);
    const isScript = command.inner !== undefined && !/lint|check|f(or)?m(a)?t|type|test|audit/.test(command.text);
    return (command.lesson?.role === "build" ||
        (isScript && roles.length > 0 && roles.every((role) => role === undefined || role === "build")));
}
/** All that the richest command adds, and only what every command leaves out. */
function flagsOf(tests) {
    const richest = (lists) => lists.find((each) => each.includes("--all-features")) ??
        lists.toSorted((a, b) => b.join().length - a.join().length)[0] ??
        [];
    const args = [...new Set(tests.flatMap(({ lesson }) => lesson?.tool ?? []))].map((tool) => {
        const own = tests.flatMap(({ lesson }) => (lesson?.tool === tool ? lesson : []));
        const narrows = new Set(own.map((each) => each.narrows?.join("\0") ?? ""));
        return [
            tool,
            [...richest(own.map(({ adds = [] }) => adds)), ...(narrows.size === 1 ? (own[0]?.narrows ?? []) : [])],
        ];
    });
    // A tag that only some commands pass may switch other code off.
    const tags = tests.map(({ lesson }) => lesson?.tags ?? []);
    return {
        args: withoutEmpty(Object.fromEntries(args)),
        "build-tags": tags[0]?.filter((tag) => tags.every((each) => each.includes(tag))),
    };
}
const withoutEmpty = (table) => Object.fromEntries(Object.entries(table).filter(([, value]) => Object.keys(value ?? "").length > 0));

// EXTERNAL MODULE: ./lib/config/file.js
var config_file = __webpack_require__(49950);
// EXTERNAL MODULE: ./lib/config/sources.js
var sources = __webpack_require__(32884);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/engine/plan.js
var plan = __webpack_require__(98479);
// EXTERNAL MODULE: ./lib/projects/discover.js + 2 modules
var discover = __webpack_require__(74073);
// EXTERNAL MODULE: ./lib/report/terminal.js + 1 modules
var terminal = __webpack_require__(37791);
// EXTERNAL MODULE: ./lib/system/draft.js
var system_draft = __webpack_require__(62706);
// EXTERNAL MODULE: ./lib/system/store.js
var store = __webpack_require__(6304);
// EXTERNAL MODULE: ./lib/system/tree.js
var system_tree = __webpack_require__(16697);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./lib/agents/hosts.js
var hosts = __webpack_require__(77813);
// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(61870);
// EXTERNAL MODULE: ./lib/agents/checkout.js
var checkout = __webpack_require__(54044);
// EXTERNAL MODULE: ./lib/config/rerun.js
var rerun = __webpack_require__(51392);
// EXTERNAL MODULE: ./lib/core/checks.js
var core_checks = __webpack_require__(99674);
// EXTERNAL MODULE: ./lib/core/fingerprint.js
var fingerprint = __webpack_require__(11595);
// EXTERNAL MODULE: ./lib/formats/splice.js
var splice = __webpack_require__(9006);
;// CONCATENATED MODULE: ./lib/init/guide.js
// The note in AGENTS.md. An agent acts on every word, so it names only what this repository has.












const OPENING = "<!-- zero-check -->";
const CLOSING = /<!-- \/zero-check (\w{8}) -->/;
/** Tells a note as `init` wrote it, which it may bring up to date, from one that a person has edited. */
const sealOf = (body) => (0,fingerprint/* digest */.br)(body.replace(/\s+/g, " ").trim()).slice(0, 8);
/** A linter of workflows does not count, or the workflow that `init` adds would give every repository a lint check. */
function checksWithWork({ repo, settings }) {
    const tasks = (0,plan/* planTasks */.s)(repo, settings).filter(({ check, tool, settled }) => settled?.state !== "skipped" && (tool.checksCode || !(0,core_checks/* hasTrait */.jp)(check, "checksCode")));
    return core_checks/* CHECKS */.ui.filter((name) => tasks.some(({ check }) => check === name));
}
function code(text) {
    const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return [fence, (0,core_text/* oneLine */.TN)(text), fence].join(fence.length > 1 ? " " : "");
}
async function noteFor(top, surveyed, { program, hooked }) {
    const hasCommit = (await (0,checkout/* headOf */.Uo)(top)) !== undefined;
    const words = (0,rerun/* rerunCommand */.w)(surveyed.repo.prefix, hasCommit ? { base: "HEAD" } : {}).slice("zero-check".length);
    // The host sets these for a hook, and not for the agent's own commands.
    const command = program.replace(/\$(\{[A-Z]+_PROJECT_DIR\}|[A-Z]+_PROJECT_DIR\b)/g, ".") + words;
    const checks = checksWithWork(surveyed);
    const titles = hooked.map((agent) => hosts/* HOSTS */.kZ[agent].title);
    const points = [
        `Before you say that a change is done, run ${code(command)} at the top of the repository.` +
            (hasCommit ? " If you have committed, give the commit at which you began in place of `HEAD`." : ""),
        checks.length > 0 && `Here it checks ${(0,core_text/* listed */.KE)(checks, core_checks/* CHECKS */.ui.length)}.`,
        `Read ${code((0,paths/* fromTool */.Zl)(top, ".", surveyed.settings.output))}. If it failed, fix the cause and run it again, three times at most. If \`inconclusive\` is true, stop and ask a person.`,
        "If a sandbox keeps it from the network or from its cache, ask for approval to run it outside the sandbox.",
        titles.length > 0 &&
            `In ${(0,core_text/* listed */.KE)(titles, titles.length)}, a hook is set up to run zero-check when you end a turn, and to send a failure back.`,
        "Never weaken a test or a check, and never pass `--approved`. Saying that a task cannot be done is allowed.",
    ];
    const body = `\n\n## Checks\n\n${points.flatMap((point) => (point ? `- ${point}\n` : [])).join("")}\n`;
    return `${OPENING}${body}<!-- /zero-check ${sealOf(body)} -->`;
}
async function guideDraft(top, surveyed, hooks) {
    const note = await noteFor(top, surveyed, hooks);
    return (0,system_draft/* draft */.K4)(top, "AGENTS.md", (before = "", notes) => {
        const start = before.indexOf(OPENING);
        if (start < 0) {
            if (hooks.agents.includes("claude") && (0,external_node_fs_.existsSync)(external_node_path_.join(top, "CLAUDE.md")))
                notes.push("Claude Code reads CLAUDE.md in its place, unless that has the line @AGENTS.md.");
            if (hooks.agents.includes("gemini"))
                notes.push("Gemini CLI reads it only if its setting context.fileName lists it.");
            return (0,splice/* append */.BC)(before, note);
        }
        const rest = before.slice(start + OPENING.length);
        const closing = CLOSING.exec(rest);
        if (!closing || closing[1] !== sealOf(rest.slice(0, closing.index))) {
            notes.push(`Its note on zero-check is not as this version would write it, and may be out of date. To get that, delete the note with its line ${OPENING}, and run init again.`);
            return before;
        }
        if (note.endsWith(closing[0]))
            return before;
        const lineEnd = before.includes("\r\n") ? "\r\n" : "\n";
        return before.slice(0, start) + (0,core_text/* lines */.Mn)(note).join(lineEnd) + rest.slice(closing.index + closing[0].length);
    });
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/agents/run.js
var run = __webpack_require__(57891);
// EXTERNAL MODULE: ./lib/system/environment.js
var environment = __webpack_require__(420);
// EXTERNAL MODULE: ./lib/system/process.js
var system_process = __webpack_require__(96092);
// EXTERNAL MODULE: ./lib/system/shell.js
var shell = __webpack_require__(8339);
;// CONCATENATED MODULE: ./lib/init/hook-program.js
// Finds a command that starts zero-check from an agent's hook. An agent takes a missing program as leave to stop.








const IN_PROJECT = "node_modules/zero-check/dist/cli/index.js";
const hookCommand = (program, agent, prefix) => `${program} ${(0,core_text/* shellLine */.Tg)(["hook", "--agent", agent, ...(prefix === "." ? [] : [prefix.replace(/^-/, "./-")])])}`;
/** Sends an event that does not exist, which only zero-check's hook would name in its JSON. Returns what went wrong. */
async function trouble(top, command) {
    const event = `trial-${(0,external_node_crypto_.randomBytes)(6).toString("hex")}`;
    // npx and npm scripts put folders on PATH that the agent will not have.
    const folders = (process.env.PATH ?? "")
        .split(external_node_path_.delimiter)
        .filter((folder) => !/node_modules[\\/]\.bin/.test(folder));
    const { code, stdout, stderr } = await (0,system_process/* execute */.g)({
        ...(0,shell/* shellCommand */.q$)(command),
        cwd: top,
        env: { PATH: (0,environment/* searchPath */.oe)(...folders), CLAUDE_PROJECT_DIR: top, GEMINI_PROJECT_DIR: top, CURSOR_PROJECT_DIR: top },
        input: JSON.stringify({ hook_event_name: event }),
    }, 30);
    if (code === 0 && new RegExp(`^\\{"\\w+":.*"zero-check .*${event}.*\\}\\s*$`).test(stdout))
        return undefined;
    return (code !== 0 && (0,core_text/* oneLine */.TN)((0,core_text/* lastLines */.w$)(stderr, 2))) || "it did not answer as zero-check's hook does";
}
/** PowerShell, which runs hooks on Windows, would take what follows a closing quote for another word. */
function fromTop(file) {
    const top = "$(git rev-parse --show-toplevel)";
    return /["$`\\]/.test(file) ? `"${top}"/${(0,core_text/* shellLine */.Tg)([file])}` : `"${top}/${file}"`;
}
/** Those that work on other people's machines come first. */
function candidates(prefix, top) {
    const own = (0,paths/* fromTool */.Zl)(top, ".", (0,run/* entryPoint */.N)());
    const inRepository = [...new Set([IN_PROJECT, external_node_path_.posix.join(prefix, IN_PROJECT), own])].filter((file) => (0,paths/* isWithin */.UO)(file, "."));
    const caveat = "The hook names a path on this machine. Before you share it, put zero-check on PATH and run init again with `--command zero-check`.";
    return [
        { program: "zero-check" },
        ...inRepository.map((file) => ({ program: `node ${fromTop(file)}` })),
        // npx's own folder is a cache, which may be gone tomorrow.
        ...(/[\\/]_npx[\\/]/.test((0,run/* entryPoint */.N)()) ? [] : [{ program: (0,core_text/* shellLine */.Tg)(["node", (0,run/* entryPoint */.N)()]), caveat }]),
    ];
}
async function findProgram(top, prefix, agents, given) {
    let first;
    for (const candidate of given === undefined ? candidates(prefix, top) : [{ program: given }]) {
        let problem;
        for (const agent of agents) {
            const command = hookCommand(candidate.program ?? "", agent, prefix);
            const why = await trouble(top, command);
            problem = why && `\`${command}\` does not work: ${why}.`;
            if (problem)
                break;
        }
        if (!problem)
            return candidate;
        first ??= problem;
    }
    return { problem: `${first} Put zero-check on PATH, or name a command that starts it with \`--command\`.` };
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/esm/main.js + 5 modules
var main = __webpack_require__(49370);
;// CONCATENATED MODULE: ./lib/init/json-edit.js
// The package's main file is UMD, whose requires a bundler cannot follow.



/** Comments and trailing commas are allowed. */
function jsonTree(text) {
    const errors = [];
    const root = (0,main/* parseTree */.cZ)(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (first) {
        const line = text.slice(0, first.offset).split("\n").length;
        throw new system_draft/* CannotEdit */.mH(`It does not parse: ${(0,main/* printParseErrorCode */._n)(first.error)} at line ${line}. Fix it.`);
    }
    if (root?.type !== "object")
        throw new system_draft/* CannotEdit */.mH("It does not hold a JSON object. Fix it.");
    return root;
}
/** Refuses a key that is there twice, since we would edit the first and the agent would read the last. */
function nodeAt(root, keys) {
    const node = (0,main/* findNodeAtLocation */.Wc)(root, [...keys]);
    const namesakes = node?.parent?.parent?.children?.filter((each) => each.children?.[0]?.value === keys.at(-1)) ?? [];
    if (namesakes.length > 1)
        throw new system_draft/* CannotEdit */.mH(`It has the key ${keys.join(".")} twice. Merge the two.`);
    return node;
}
function stringsIn(node) {
    return node?.type === "string" ? [node] : (node?.children ?? []).flatMap(stringsIn);
}
/** The library's own `modify` would lay out the neighbouring lines afresh. */
function addTo(text, parent, value, key) {
    const last = parent.children?.at(-1);
    const [open, close] = [parent.offset, parent.offset + parent.length - 1];
    const end = last ? last.offset + last.length : close;
    const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const isOneLine = last !== undefined && !text.slice(open, last.offset).includes("\n");
    const item = `${key === undefined ? "" : `${JSON.stringify(key)}: `}${JSON.stringify(value, undefined, isOneLine ? "" : unit)}`;
    return (0,splice/* addItems */.IP)(text, {
        open,
        close,
        last: last && { start: last.offset, end },
        hasComma: (0,main/* stripComments */.nY)(text.slice(end, close)).includes(","),
    }, [item], isOneLine ? undefined : last ? (0,splice/* indentAt */.oY)(text, last.offset) : (0,splice/* indentAt */.oY)(text, open) + unit);
}
/** Sets a key that is absent, making the objects above it. */
function withDefault(text, keys, value) {
    const above = keys.slice(0, -1);
    const made = above.length > 0 ? withDefault(text, above, {}) : text;
    const root = jsonTree(made);
    const parent = nodeAt(root, above);
    if (parent?.type !== "object")
        throw new system_draft/* CannotEdit */.mH(`Its ${above.join(".")} is not an object. Fix it.`);
    return nodeAt(root, keys) ? made : addTo(made, parent, value, keys.at(-1));
}
/** The keys of the object that holds this value, and the value's own. */
function keysAround(node) {
    const keyOf = (property) => property?.children?.[0]?.value;
    return { own: keyOf(node.parent), all: node.parent?.parent?.children?.map(keyOf) ?? [] };
}
/** Adds a key to the object that holds this value. */
function withSibling(text, node, key, value) {
    const holder = node.parent?.parent;
    return holder?.type === "object" ? addTo(text, holder, value, key) : text;
}
function withItem(text, keys, item) {
    const made = withDefault(text, keys, [item]);
    if (made !== text)
        return made;
    const list = nodeAt(jsonTree(text), keys);
    if (list?.type !== "array")
        throw new system_draft/* CannotEdit */.mH(`Its ${keys.join(".")} is not a list. Fix it.`);
    return addTo(text, list, item);
}

;// CONCATENATED MODULE: ./lib/init/agent-files.js
// The hooks and the skill.








const DISABLED = /"disableAllHooks"\s*:\s*true/;
const AFTERWARDS = {
    codex: "Codex runs a hook only once you have trusted it, in /hooks.",
    gemini: "Gemini CLI runs a project's hooks only in a folder that you have trusted.",
    copilot: "Copilot's cloud agent needs zero-check installed by its set-up steps.",
};
/** `given` is the `--command` flag. */
async function agentDrafts(top, surveyed, agents, given) {
    if (agents.length === 0)
        return [];
    const { prefix } = surveyed.repo;
    const { program, problem, caveat } = await findProgram(top, prefix, agents, given);
    const hooks = agents.map((agent) => {
        const file = hosts/* HOSTS */.kZ[agent].settingsFile;
        if (program === undefined)
            return { file, refusal: problem, notes: [] };
        return (0,system_draft/* draft */.K4)(top, file, (before, notes) => {
            const after = withHooks(before, agent, program, prefix, given !== undefined);
            if (after !== before)
                notes.push(...[caveat, AFTERWARDS[agent]].filter((note) => note !== undefined));
            if (DISABLED.test(after))
                notes.push("disableAllHooks is set, so the hook will not run.");
            return after;
        });
    });
    const skills = [...new Set(agents.map((agent) => `${hosts/* HOSTS */.kZ[agent].skillsFolder}/zero-check/SKILL.md`))];
    const running = stopHooks(top, hooks);
    // A path on this machine must not displace the command that the repository's hooks use.
    const shared = (caveat && running[0]?.program) || program;
    const guide = shared
        ? await guideDraft(top, surveyed, { program: shared, agents, hooked: running.map(({ agent }) => agent) })
        : { file: "AGENTS.md", refusal: "It would name a command that does not work.", notes: [] };
    return [...hooks, ...skills.map((file) => skillDraft(top, file)), guide];
}
/** The part of a hook's command that starts zero-check. */
const programIn = (agent) => new RegExp(`^.*?(?= hook\\b.*--agent[= ]${agent}\\b)`);
const commandsOn = (text, agent, event) => stringsIn(nodeAt(jsonTree(text), ["hooks", event])).filter((node) => programIn(agent).test(String(node.value)));
/** The agents whose turns will end with zero-check once the drafts are written, whether or not this call names them. */
function stopHooks(top, drafts) {
    return hosts/* AGENTS */.jw.flatMap((agent) => {
        const { settingsFile, events } = hosts/* HOSTS */.kZ[agent];
        let command;
        // As a draft, so that a file that cannot be read or parsed counts as having no hook.
        (0,system_draft/* draft */.K4)(top, settingsFile, (before = "") => {
            const text = drafts.find(({ file }) => file === settingsFile)?.after ?? before;
            if (!DISABLED.test(text))
                command = commandsOn(text, agent, events.stop)[0]?.value;
            return before;
        });
        return command === undefined ? [] : { agent, program: programIn(agent).exec(command)?.[0] };
    });
}
/** A hook that is there already keeps its flags and its time-out. With `replaces`, it gets the new program. */
function withHooks(before, agent, program, prefix, replaces) {
    const host = hosts/* HOSTS */.kZ[agent];
    let text = before?.trim() ? before : "{}\n";
    for (const [key, value] of Object.entries(host.required))
        text = withDefault(text, [key], value);
    const command = hookCommand(program, agent, prefix);
    for (const moment of hosts/* MOMENTS */.G1) {
        const event = host.events[moment];
        const there = commandsOn(text, agent, event);
        if (there.length === 0)
            text = withItem(text, ["hooks", event], host.entry(command, moment));
        // From the end, so that an edit does not move those that are still to be made.
        for (const node of there.reverse()) {
            const { own, all } = keysAround(node);
            const start = own === "powershell" ? (0,hosts/* inPowerShell */.dj)(program) : program;
            const wanted = replaces ? String(node.value).replace(programIn(agent), () => start) : String(node.value);
            // With `bash` alone, Copilot runs nothing on Windows.
            if (own === "bash" && !all.includes("powershell") && !all.includes("command"))
                text = withSibling(text, node, "powershell", (0,hosts/* inPowerShell */.dj)(wanted));
            if (wanted !== node.value)
                text = text.slice(0, node.offset) + JSON.stringify(wanted) + text.slice(node.offset + node.length);
        }
    }
    return text;
}
function skillDraft(top, file) {
    return (0,system_draft/* draft */.K4)(top, file, (before, notes) => {
        const skill = (0,external_node_fs_.readFileSync)((0,files/* shipped */.ED)("assets", "skills", "zero-check", "SKILL.md"), "utf8");
        if (before !== undefined && (0,core_text/* lines */.Mn)(before).join("\n") !== (0,core_text/* lines */.Mn)(skill).join("\n"))
            notes.push("It differs from this version's skill. To get that, delete it and run init again.");
        return before ?? skill;
    });
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./lib/config/project.js
var project = __webpack_require__(34663);
;// CONCATENATED MODULE: ./lib/init/settings.js
// Carries what the repository's own CI says into .zero-check.toml.





/** A project that has a table is the user's, and is left alone. */
const newTables = ({ projects }, file) => [...projects].filter(([folder]) => !Object.keys(file.projects ?? {}).some((each) => (0,project/* folderName */.ub)(each) === folder));
function settingsDrafts(top, prefix, tables) {
    if (tables.length === 0)
        return [];
    return [
        (0,system_draft/* draft */.K4)(top, (0,paths/* join */.fj)(prefix, config_file/* CONFIG_FILE */.g2), (before = "", notes) => {
            for (const [, { setup }] of tables)
                if (setup)
                    notes.push(`\`${setup}\` is copied from your CI, and init does not run it. Read it before the next run does.`);
            const added = `# As this repository's own CI has it.\n${(0,dist/* stringify */.As)({ projects: Object.fromEntries(tables) }).trim()}\n`;
            const after = before.trim() ? `${before.replace(/(?<!\n)$/, "\n")}\n${added}` : added;
            const text = before.includes("\r\n") ? after.replace(/(?<!\r)\n/g, "\r\n") : after;
            try {
                (0,config_file/* parseConfig */.o4)(text);
            }
            catch {
                throw new system_draft/* CannotEdit */.mH(`Its \`projects\` is written in a form that cannot be added to. Add this by hand: ${added}`);
            }
            return text;
        }),
    ];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./lib/system/git.js
var git = __webpack_require__(62565);
;// CONCATENATED MODULE: ./lib/init/forge.js
// What the repository's remote says about where its workflows run.



/** Reads a URL or git's `user@host:path`. Any credentials in it are dropped. */
function addressOf(remote) {
    const raw = remote.includes("://") ? remote : remote.replace(/^([^/:]{2,}):\/?/, "ssh://$1/");
    if (!URL.canParse(raw))
        return undefined;
    const { protocol, hostname, origin, pathname } = new URL(raw);
    const above = pathname.split("/").filter(Boolean).slice(0, -1);
    const owner = above.at(-1);
    if (!hostname || !owner)
        return undefined;
    const session = protocol.startsWith("http") ? origin : `https://${hostname}`;
    return { host: hostname, web: [session, ...above].join("/"), owner };
}
function kindOf(top, host) {
    if (host === undefined)
        return (0,external_node_fs_.existsSync)(external_node_path_.join(top, ".gitea")) ? "gitea" : "github";
    if (/github|(^|\.)ghe\./i.test(host))
        return "github";
    return /gitlab|bitbucket|azure\.com$|visualstudio\.com$|sr\.ht$/i.test(host) ? undefined : "gitea";
}
async function defaultBranch(top, remote) {
    const named = await (0,git/* git */.$Y)(top, "symbolic-ref", `refs/remotes/${remote}/HEAD`);
    if (named)
        return named.slice(`refs/remotes/${remote}/`.length);
    for (const usual of ["main", "master"])
        if (await (0,git/* git */.$Y)(top, "for-each-ref", `refs/heads/${usual}`, `refs/remotes/${remote}/${usual}`))
            return usual;
    return (await (0,git/* git */.$Y)(top, "symbolic-ref", "--short", "HEAD")) ?? "main";
}
async function forgeOf(top, given) {
    const remotes = ((await (0,git/* git */.$Y)(top, "remote")) ?? "").split("\n").filter(Boolean);
    const remote = remotes.includes("origin") ? "origin" : (remotes[0] ?? "origin");
    const address = addressOf((await (0,git/* git */.$Y)(top, "remote", "get-url", "--", remote)) ?? "");
    const kind = given ?? kindOf(top, address?.host);
    // Gitea looks for a bare name on github.com, where the same account may be a stranger's.
    const owner = (kind === "gitea" ? address?.web : address?.owner) ?? "OWNER";
    return { kind, host: address?.host, ownCopy: `${owner}/zero-check@v1`, branch: await defaultBranch(top, remote) };
}

;// CONCATENATED MODULE: ./lib/init/workflow.js









const setupSteps = (repo, { versions }) => registry/* PACKS */.pI.flatMap((pack) => pack.setupSteps(repo, versions));
const NAME = "zero-check.yml";
/** Only a push cancels. A run that is cancelled on the pull request's newest commit would fail its required check. */
const CONCURRENCY = {
    group: "${{ github.workflow }}-${{ github.event.pull_request.number || github.run_id }}",
    "cancel-in-progress": "${{ github.event.action == 'synchronize' }}",
};
function workflowsIn(top, folder) {
    try {
        return (0,external_node_fs_.readdirSync)(external_node_path_.join(top, folder))
            .filter((name) => /\.ya?ml$/.test(name))
            .map((name) => (0,paths/* join */.fj)(folder, name));
    }
    catch {
        return [];
    }
}
/** Gitea reads .github/workflows only while there is no .gitea/workflows, so making one would switch those off. */
function folderFor(top, kind) {
    const [github, gitea] = [".github/workflows", ".gitea/workflows"];
    return kind === "gitea" && ((0,external_node_fs_.existsSync)(external_node_path_.join(top, gitea)) || workflowsIn(top, github).length === 0)
        ? gitea
        : github;
}
function workflowText(top, repo, forge, uses, lessons) {
    // A shallow submodule lacks the commit that the base records.
    const submodules = (0,external_node_fs_.existsSync)(external_node_path_.join(top, ".gitmodules")) && { submodules: "recursive", "fetch-depth": 0 };
    const inPlace = (step) => {
        const folder = (0,paths/* join */.fj)(repo.prefix, step["working-directory"] ?? ".");
        return folder === "." ? step : { ...step, "working-directory": folder };
    };
    const services = lessons.services.length > 0 && { services: Object.fromEntries(lessons.services) };
    const steps = [
        // Otherwise the job's token stays on the disk, where the tests can read it.
        { uses: "actions/checkout@v5", with: { "persist-credentials": false, ...submodules } },
        ...setupSteps(repo, lessons),
        ...lessons.steps.map(inPlace),
        { uses, with: { ...(repo.prefix !== "." && { path: repo.prefix }), mutation: true } },
    ];
    const document = new yaml_dist.Document({
        name: "zero-check",
        on: {
            pull_request: { types: ["opened", "synchronize", "reopened", "labeled"] },
            ...(forge.kind === "github" && { merge_group: null }),
            push: { branches: [forge.branch.replace(/[+!]/g, "\\$&")] },
        },
        ...(forge.kind === "github" && { permissions: { contents: "read", statuses: "write", "pull-requests": "write" } }),
        ...(forge.kind === "github" && { concurrency: CONCURRENCY }),
        jobs: { "zero-check": { "runs-on": "ubuntu-latest", ...services, steps } },
    });
    (0,yaml_dist.visit)(document, {
        Pair(_, { key, value }) {
            if ((0,yaml_dist.isSeq)(value) && (0,yaml_dist.isScalar)(key) && key.value !== "steps")
                value.flow = true;
        },
    });
    return document.toString({ nullStr: "", flowCollectionPadding: false, lineWidth: 0 });
}
function usesIn(text) {
    const document = (0,yaml_dist.parseDocument)(text);
    const [error] = document.errors;
    if (error)
        throw new system_draft/* CannotEdit */.mH(`It does not parse: ${(0,core_text/* lines */.Mn)(error.message)[0]?.replace(/:$/, "")}. Fix it.`);
    const found = [];
    (0,yaml_dist.visit)(document, {
        Pair(_, { key, value }) {
            if ((0,yaml_dist.isScalar)(key) && key.value === "uses" && (0,yaml_dist.isScalar)(value))
                found.push(value);
        },
    });
    return found;
}
/** A workflow that is there is the user's. Only `--uses` changes it, and only that one value. */
function updated(text, repo, uses, lessons, notes) {
    const all = usesIn(text);
    const absent = setupSteps(repo, lessons)
        .flatMap((step) => step.uses ?? [])
        .filter((action) => !text.includes(action.replace(/@.*/, "@")));
    if (absent.length > 0)
        notes.push(`Unless the runner has them, add ${(0,core_text/* listed */.KE)(absent)} before zero-check.`);
    const services = lessons.services.flatMap(([name, { image }]) => (text.includes(image) ? [] : name));
    if (services.length > 0)
        notes.push(`Your CI starts ${(0,core_text/* listed */.KE)(services)} under \`services:\`, and this workflow does not.`);
    if (repo.prefix !== "." && !text.includes(repo.prefix))
        notes.push(`To check ${repo.prefix} by itself, add a step with \`path: ${repo.prefix}\`.`);
    if (uses === undefined)
        return text;
    const ours = all.filter(({ value }) => value === uses || String(value).includes("zero-check"));
    if (ours.length === 0)
        throw new system_draft/* CannotEdit */.mH(`It has no step that uses zero-check. Add \`uses: ${uses}\`, or delete the file.`);
    return ours
        .filter(({ value }) => value !== uses)
        .reduceRight((edited, { range }) => edited.slice(0, range?.[0]) + (0,yaml_dist.stringify)(uses, { lineWidth: 0 }).trim() + edited.slice(range?.[1]), text);
}
async function workflowDraft(top, repo, { uses, forge: given }, lessons) {
    const forge = await forgeOf(top, given);
    const folder = folderFor(top, forge.kind);
    if (forge.kind === undefined)
        return {
            file: (0,paths/* join */.fj)(folder, NAME),
            notes: [`${forge.host} is neither GitHub nor Gitea. If it is one, say which with \`--forge\`.`],
        };
    const callsUs = (file) => /^[^#\n]*\buses:[^#\n]*zero-check/m.test((0,files/* readText */.yR)(external_node_path_.join(top, file)) ?? "");
    return (0,system_draft/* draft */.K4)(top, workflowsIn(top, folder).find(callsUs) ?? (0,paths/* join */.fj)(folder, NAME), (before, notes) => {
        if (before?.trim())
            return updated(before, repo, uses, lessons, notes);
        for (const { run } of lessons.steps)
            notes.push(`\`${run}\` is copied from your CI, and init does not run it.`);
        if (uses === undefined)
            notes.push(`It expects your copy of the action at ${forge.ownCopy}. If that is elsewhere, run init again with \`--uses\`.`);
        if (given === undefined && forge.kind === "gitea" && forge.host !== undefined)
            notes.push(`${forge.host} was taken for Gitea. If it is GitHub, delete the file and pass \`--forge github\`.`);
        return workflowText(top, repo, forge, uses ?? forge.ownCopy, lessons);
    });
}

;// CONCATENATED MODULE: ./lib/init/index.js
// `zero-check init`: drafts every file, shows each draft, and writes it.




















const changes = ({ before, after }) => after !== undefined && after !== before;
function shown(draft) {
    const { file, before, after = "", refusal, notes } = draft;
    const verb = refusal ? "cannot edit" : !changes(draft) ? "leave" : before === undefined ? "create" : "update";
    const tidy = (text = "") => (0,core_text/* lines */.Mn)(text)
        .join("\n")
        .replace(/(?<=[^\n])$/, "\n");
    const hunks = changes(draft) ? structuredPatch("", "", tidy(before), tidy(after), "", "", { context: 1 }).hunks : [];
    const body = hunks.flatMap((hunk, at) => [...(at > 0 ? ["..."] : []), ...hunk.lines]);
    const said = [...(refusal ? [refusal] : []), ...notes.map((note) => `Note: ${note}`)].map(core_text/* oneLine */.TN);
    return (0,terminal/* plain */.pj)([`${verb} ${(0,core_text/* oneLine */.TN)(file)}`, ...[...body, ...said].map((line) => `  ${line}`.trimEnd())].join("\n"));
}
async function draftsFor(root, options) {
    const tree = await (0,system_tree/* readTree */.Zc)(root, [(0,store/* cacheFolder */.n)()]);
    const top = external_node_path_.resolve(root, ...(0,paths/* upFrom */.c9)(tree.prefix)
        .slice(1)
        .map(() => ".."));
    const drafts = [];
    let file;
    try {
        file = (0,config_file/* parseConfig */.o4)((0,config_file/* readConfigText */.im)(root) ?? "");
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        // Its `exclude` says which folders are projects, so anything written without it could be wrong.
        return {
            top,
            drafts: [{ file: (0,paths/* join */.fj)(tree.prefix, config_file/* CONFIG_FILE */.g2), refusal: `${error.message} Fix it first.`, notes: [] }],
        };
    }
    const settings = (0,sources/* mergeSettings */.ss)(root, {}, file);
    const repo = (0,discover/* discover */.k)(tree, settings);
    const lessons = lessonsOf(repo);
    const tables = newTables(lessons, file);
    if (options.workflow)
        drafts.push(await workflowDraft(top, repo, options, lessons));
    for (const file of (0,ci_workflows/* unreadWorkflows */.aq)(repo))
        drafts.push({
            file: (0,paths/* join */.fj)(repo.prefix, file),
            notes: ["It does not parse as a workflow, so nothing was taken from it."],
        });
    drafts.push(...settingsDrafts(top, repo.prefix, tables));
    for (const edits of registry/* PACKS */.pI.flatMap((pack) => pack.init ?? []))
        if (!options.leaveAlone.includes(edits.tool))
            drafts.push(...(await edits.drafts(top, repo)));
    const projects = { ...settings.projects, ...Object.fromEntries(tables) };
    const surveyed = { repo, settings: { ...settings, projects } };
    drafts.push(...(await agentDrafts(top, surveyed, options.agent ?? [], options.command)));
    return {
        top,
        drafts,
        secrets: lessons.secrets,
        gaps: (0,ci_gaps/* gapsIn */.v)(repo, surveyed.settings, (0,plan/* planTasks */.s)(repo, surveyed.settings).filter((task) => !task.settled)),
        copied: tables.flatMap(([folder, { setup }]) => (setup ? folder : [])),
    };
}
/** A file that cannot be edited is refused. The others are written all the same. */
async function init(folder, options, print) {
    const { top, drafts, secrets = [], copied = [], gaps = [] } = await draftsFor((0,system_tree/* resolveRoot */.H6)(folder), options);
    let [written, refused] = [0, drafts.filter((draft) => draft.refusal).length];
    for (const draft of drafts) {
        print(`${shown(draft)}\n`);
        if (!changes(draft))
            continue;
        try {
            if (!options.dryRun)
                (0,system_draft/* carryOut */.u0)(top, draft);
            written++;
        }
        catch (error) {
            print(`${shown({ file: draft.file, refusal: (0,system_draft/* refusalOf */.Of)(error), notes: [] })}\n`);
            refused++;
        }
    }
    if (secrets.length > 0)
        print((0,terminal/* plain */.pj)(`\nYour CI gives its tests secrets, which were not copied: ${(0,core_text/* oneLine */.TN)((0,core_text/* listed */.KE)(secrets, 20))}. If the tests need them, add them under \`env:\` in the workflow.\n`));
    if (gaps.length > 0) {
        const list = gaps.map((gap) => `  ${(0,core_text/* oneLine */.TN)((0,ci_gaps/* gapLine */.B)(gap))}\n`).join("");
        print((0,terminal/* plain */.pj)(`\nYour CI also runs these, and zero-check does not. Keep them if you delete the old job:\n${list}`));
    }
    const done = options.dryRun
        ? `Would write ${(0,core_text/* count */.U9)(written, "files")}. Nothing was written.`
        : `Wrote ${(0,core_text/* count */.U9)(written, "files")}.`;
    const left = refused > 0 ? ` Left ${(0,core_text/* count */.U9)(refused, "files")} untouched: see above, and run init again.` : "";
    print(`\n${written + refused === 0 ? "Nothing to change." : done}${left}\n`);
    return { refused, copied };
}
/** The block that `init` would add to a tool's settings, for a person to paste. */
const templateFor = async (tool) => (await registry/* PACKS */.pI.find((pack) => pack.init?.tool === tool)?.init?.template()) ?? "";


/***/ }),

/***/ 62706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K4: () => (/* binding */ draft),
/* harmony export */   Of: () => (/* binding */ refusalOf),
/* harmony export */   mH: () => (/* binding */ CannotEdit),
/* harmony export */   o$: () => (/* binding */ readSource),
/* harmony export */   u0: () => (/* binding */ carryOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3828);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64539);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61870);
// What `init` means to do to a file. Edits are made on the file's own text, so that all else in it stays byte for byte.





/** The file is left untouched. The message says why, and what to do. */
class CannotEdit extends Error {
}
const MARK = "\ufeff";
/** Undefined when there is no such file. */
function readSource(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return undefined;
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    const text = bytes.toString();
    if (text.includes("\0") || !Buffer.from(text).equals(bytes))
        throw new CannotEdit("It is not UTF-8. Save it as UTF-8.");
    return text.startsWith(MARK) ? text.slice(1) : text;
}
function refusalOf(error) {
    if (error instanceof CannotEdit || /^E[A-Z]+$/.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? ""))
        return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    throw error;
}
/** Where a write would land, with links followed. */
function targetOf(file) {
    const isThere = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    return isThere ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file) : node_path__WEBPACK_IMPORTED_MODULE_1__.join(targetOf(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file)), node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file));
}
function draft(top, file, edit) {
    const notes = [];
    try {
        const before = readSource(node_path__WEBPACK_IMPORTED_MODULE_1__.join(top, file));
        const after = edit(before, notes);
        const target = targetOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(top, file));
        if (after !== before && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fromTool */ .Zl)(top, ".", target), "."))
            throw new CannotEdit(`It is a link to ${target}, outside the repository. Edit that file by hand.`);
        if (after !== before && before !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(target, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
        return { file, before, after, notes };
    }
    catch (error) {
        return { file, refusal: refusalOf(error), notes: [] };
    }
}
/** Keeps the file's links, permissions and byte-order mark. */
function carryOut(top, { file, after = "" }) {
    const target = targetOf(node_path__WEBPACK_IMPORTED_MODULE_1__.join(top, file));
    const mode = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false })?.mode;
    const hadMark = mode !== undefined && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(target, "utf8").startsWith(MARK);
    (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeWhole */ .f8)(target, (hadMark ? MARK : "") + after);
    if (mode !== undefined)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(target, mode);
}


/***/ })

};
;