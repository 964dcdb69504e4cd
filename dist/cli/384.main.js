"use strict";
exports.id = 384;
exports.ids = [384,298];
exports.modules = {

/***/ 4044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ topOf),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   y1: () => (/* binding */ dirtyFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3828);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4539);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2565);
/* harmony import */ var _system_store_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6304);
/* harmony import */ var _system_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6697);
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

/***/ 3689:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ entryPoint),
/* harmony export */   S: () => (/* binding */ judge)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _config_rerun_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1392);
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4734);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9716);
/* harmony import */ var _engine_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9988);
/* harmony import */ var _report_crash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7693);
/* harmony import */ var _runtime_progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3997);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(420);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1870);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2565);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4044);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9714);
// Runs the checks for a conversation, within the hook's deadline.












/** The file that `zero-check` starts. */
const entryPoint = () => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_7__/* .asset */ .LY)("..", "cli", "index.js");
/** The tools may still be running when this returns. They are killed as the process ends. */
function judge(top, cwd, memory, options) {
    const active = new Set();
    const progress = {
        ..._runtime_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .SILENT */ .q,
        begin(_kind, label) {
            const entry = { label };
            active.add(entry);
            return () => active.delete(entry);
        },
    };
    const late = new Promise((resolve) => setTimeout(() => {
        const busy = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)([...new Set([...active].map(({ label }) => label))]);
        resolve((0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .undecided */ .oo)(`the hook's deadline passed${busy && ` during ${busy}`}`, "Run `zero-check` by hand, which also installs the tools. If it is always this slow, give the hook fewer `--checks`, or raise its `--deadline` together with the host's time-out."));
    }, options.until - Date.now()));
    const run = judged(top, cwd, memory, options, progress).catch((error) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .undecided */ .oo)((0,_report_crash_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCrash */ .p)(error)));
    return Promise.race([run, late]);
}
async function judged(top, cwd, memory, options, progress) {
    const root = node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(top, options.folder);
    // After a rebase or an amend the merge base stands in. A rewritten first commit leaves none.
    const isLost = !options.given.base && memory.base && (await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_8__/* .git */ .$Y)(top, "merge-base", memory.base, "HEAD")) === undefined;
    const base = options.given.base ?? (isLost ? await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_9__/* .headOf */ .Uo)(top) : memory.base);
    const { results, settings } = await (0,_engine_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runChecks */ .JT)({
        folder: root,
        given: () => ({ ...options.given, base }),
        outputs: options.given,
        progress,
    });
    const state = (0,_core_state_js__WEBPACK_IMPORTED_MODULE_11__/* .overallState */ .rQ)(results);
    if (state === "inconclusive")
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .undecided */ .oo)(results.reason, `${results.remedy ?? ""}\nResults: ${settings.output}`);
    if (state === "passed") {
        const caveat = `zero-check passed, but could not judge what was committed: ${memory.base}, at which this conversation began, no longer shares history with HEAD. Review those commits yourself.`;
        return { state, reason: results.reason, forPerson: isLost ? caveat : undefined };
    }
    const failed = (0,_core_state_js__WEBPACK_IMPORTED_MODULE_11__/* .checksOf */ .tg)(results).flatMap(([name, check]) => ((0,_core_state_js__WEBPACK_IMPORTED_MODULE_11__/* .stateOf */ .L4)(check) === "failed" ? name : []));
    const command = (0,_config_rerun_js__WEBPACK_IMPORTED_MODULE_1__/* .rerunCommand */ .w)(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(cwd) === root ? "." : root, { ...options.spelt, base }, failed);
    const program = (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .which */ .K7)("zero-check") ? "zero-check" : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shellLine */ .Tg)(["node", entryPoint()]);
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .failure */ .V2)(results, {
        root,
        resultsPath: settings.output,
        rerun: program + command.slice("zero-check".length),
        dirty: memory.began?.dirty ?? [],
    });
}


/***/ }),

/***/ 9714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ stillStands),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Zb: () => (/* binding */ isOurOwn),
/* harmony export */   cP: () => (/* binding */ uncounted),
/* harmony export */   k9: () => (/* binding */ sendBack),
/* harmony export */   ly: () => (/* binding */ gaveUp),
/* harmony export */   oo: () => (/* binding */ undecided),
/* harmony export */   py: () => (/* binding */ MOST_ATTEMPTS),
/* harmony export */   z6: () => (/* binding */ needsPerson)
/* harmony export */ });
/* harmony import */ var _core_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4734);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9716);
/* harmony import */ var _report_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6300);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1488);




const MOST_ATTEMPTS = 3;
/** Claude Code cuts a hook's text at 10,000 characters, and Codex at about as many bytes. */
const MOST_BYTES = 9000;
const MOST_FINDINGS = 40;
/** Opens every message to the agent. Some hosts submit that message as a prompt, which must not start the count again. */
const OPENING = "zero-check sent this back";
const isOurOwn = (prompt) => prompt.includes(OPENING);
const RULES = "Fix the cause. Do not delete, skip or loosen a test, silence a finding, edit a check's configuration or pass --approved. " +
    "If it cannot be done, say so and why: that is allowed.";
/** What does not load is the cause of much else, so it comes first. */
const BREAKS_THE_REST = /^(invalid-manifest|invalid-syntax|compile-error|collection-error|stale-lock|unresolvable-)/;
const ORDER = ["secrets", "integrity", "tests", "intent", "sast", "deps", "lint"];
const rank = ({ rule, check }) => (BREAKS_THE_REST.test(rule) ? -1 : ORDER.indexOf(check));
const line = (text, most) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text)), most);
function withinBytes(text, most) {
    if (Buffer.byteLength(text) <= most)
        return text;
    return `${Buffer.from(text)
        .subarray(0, most - 3)
        .toString()
        .replace(/\ufffd+$/, "")}\u2026`;
}
function describe(finding) {
    const [first = "", ...rest] = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(finding.message));
    const head = [(0,_report_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(finding), `[${finding.check} ${finding.rule}]`].filter(Boolean).join(" ");
    const more = rest.slice(0, 8).map((each) => (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .indent */ .pZ)(each, 4));
    return withinBytes([`- ${line(head, 300)} ${first}`, ...more].join("\n"), 900);
}
function failure(results, { root, resultsPath, rerun, dirty }) {
    const problems = (0,_report_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsOf */ .WX)(results)
        .filter(_core_state_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)
        .sort((a, b) => rank(a) - rank(b));
    const undecided = (0,_core_state_js__WEBPACK_IMPORTED_MODULE_3__/* .checksOf */ .tg)(results).filter(([, check]) => (0,_core_state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOf */ .L4)(check) === "inconclusive");
    const notes = [
        ...undecided.map(([name, { reason }]) => `${name} is inconclusive, which only the person can mend: ${line(reason, 200)}`),
        ...(dirty.length > 0
            ? [`Uncommitted before this conversation began: ${line((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(dirty), 300)}. Ask before you undo that work.`]
            : []),
    ];
    const text = (most, rules) => {
        const shown = (0,_report_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .firstOf */ .Ku)(problems, most);
        const left = problems.length - shown.length;
        return [
            [`Paths are relative to ${root}.`, ...shown.map(describe), ...(left > 0 ? [`and ${left} more`] : [])].join("\n"),
            ...rules,
            `Run these checks again with: ${rerun}\nAll findings: ${resultsPath}`,
        ].join("\n\n");
    };
    const forAgent = (most) => text(most, [...notes, RULES]);
    let most = MOST_FINDINGS;
    while (most > 1 && Buffer.byteLength(forAgent(most)) > MOST_BYTES - 500)
        most--;
    return { state: "failed", reason: line(results.reason, 300), forAgent: forAgent(most), forPerson: text(3, []) };
}
function undecided(reason, remedy = "") {
    return { state: "inconclusive", reason: line(reason, 1500), forPerson: (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(remedy) };
}
const joined = (...parts) => withinBytes(parts.filter(Boolean).join("\n\n"), MOST_BYTES);
function sendBack({ reason, forAgent }, attempt) {
    const last = attempt < MOST_ATTEMPTS ? "" : " If it still fails after this, tell the person what is left.";
    return joined(`${OPENING} (${attempt} of ${MOST_ATTEMPTS}): ${reason}.${last}`, forAgent);
}
const gaveUp = ({ reason, forPerson }) => joined(`zero-check still fails after the agent was sent back ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(MOST_ATTEMPTS, "times")}: ${reason}.`, forPerson);
const uncounted = ({ reason, forPerson }, file) => joined(`zero-check failed: ${reason}. The agent was not sent back, because its attempts cannot be counted: ${file} cannot be written. Set ZERO_CHECK_CACHE_DIR to a folder that can.`, forPerson);
const needsPerson = ({ reason, forPerson }) => joined(`zero-check is inconclusive, and needs a person: ${reason}`, forPerson);
const stillStands = ({ state, reason }) => `This turn changed nothing, so zero-check did not run. Its last run ${state === "failed" ? "failed" : "was inconclusive"}: ${reason}`;


/***/ }),

/***/ 2298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BOUNDARY: () => (/* binding */ BOUNDARY),
/* harmony export */   KEY: () => (/* binding */ KEY),
/* harmony export */   TEMPLATE_BLOCK: () => (/* binding */ TEMPLATE_BLOCK),
/* harmony export */   WHY: () => (/* binding */ WHY),
/* harmony export */   inEffect: () => (/* binding */ inEffect),
/* harmony export */   quoted: () => (/* binding */ quoted),
/* harmony export */   tomlLines: () => (/* binding */ tomlLines),
/* harmony export */   wordsOf: () => (/* binding */ wordsOf)
/* harmony export */ });
// The folders that pytest should stay out of, as each of its settings formats spells them.
const PYTEST_DEFAULTS = ["*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}"];
const OURS = ["env", "app_env", ".venv", "venv", "node_modules", "build", "dist", ".git"];
const KEY = "norecursedirs";
const BOUNDARY = [...new Set([...OURS, ...PYTEST_DEFAULTS])];
const WHY = "# Keeps pytest out of environments and build output. This key replaces pytest's defaults, so they are here too.";
const inEffect = (present) => present ?? PYTEST_DEFAULTS;
const quoted = (entries) => entries.map((entry) => JSON.stringify(entry));
/** pytest splits a text value as a shell would. */
const wordsOf = (value) => (value.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/["']/g, ""));
function tomlLines(entries, key = KEY) {
    return `${WHY}\n${key} = [\n${quoted(entries)
        .map((entry) => `    ${entry},\n`)
        .join("")}]`;
}
const TEMPLATE_BLOCK = `[tool.pytest.ini_options]\n${tomlLines(BOUNDARY)}\n`;


/***/ }),

/***/ 6384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 2 modules
var create = __webpack_require__(7291);
// EXTERNAL MODULE: ./lib/config/file.js
var config_file = __webpack_require__(9950);
// EXTERNAL MODULE: ./lib/config/sources.js
var sources = __webpack_require__(2884);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(4539);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(9716);
// EXTERNAL MODULE: ./lib/ecosystems/discover.js + 2 modules
var discover = __webpack_require__(1857);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(1488);
// EXTERNAL MODULE: ./lib/system/store.js
var store = __webpack_require__(6304);
// EXTERNAL MODULE: ./lib/system/tree.js
var system_tree = __webpack_require__(6697);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./lib/agents/hosts.js
var hosts = __webpack_require__(7813);
// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(1870);
;// CONCATENATED MODULE: ./lib/init/draft.js
// What `init` means to do to a file. Edits are made on the file's own text, so that all else in it stays byte for byte.





/** The file is left untouched. The message says why, and what to do. */
class Refusal extends Error {
}
const MARK = "\ufeff";
/** Undefined when there is no such file. */
function readSource(file) {
    if (!(0,external_node_fs_.existsSync)(file))
        return undefined;
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const text = bytes.toString();
    if (text.includes("\0") || !Buffer.from(text).equals(bytes))
        throw new Refusal("It is not UTF-8. Save it as UTF-8.");
    return text.startsWith(MARK) ? text.slice(1) : text;
}
function refusalOf(error) {
    if (error instanceof Refusal || /^E[A-Z]+$/.test((0,errors/* codeOf */.$N)(error) ?? ""))
        return (0,errors/* messageOf */.bD)(error);
    throw error;
}
/** Where a write would land, with links followed. */
function targetOf(file) {
    const isThere = (0,external_node_fs_.existsSync)(external_node_path_.dirname(file)) && (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
    return isThere ? external_node_fs_.realpathSync.native(file) : external_node_path_.join(targetOf(external_node_path_.dirname(file)), external_node_path_.basename(file));
}
function draft(top, file, edit) {
    const notes = [];
    try {
        const before = readSource(external_node_path_.join(top, file));
        const after = edit(before, notes);
        const target = targetOf(external_node_path_.join(top, file));
        if (after !== before && !(0,paths/* isWithin */.UO)((0,paths/* fromTool */.Zl)(top, ".", target), "."))
            throw new Refusal(`It is a link to ${target}, outside the repository. Edit that file by hand.`);
        if (after !== before && before !== undefined)
            (0,external_node_fs_.accessSync)(target, external_node_fs_.constants.W_OK);
        return { file, before, after, notes };
    }
    catch (error) {
        return { file, refusal: refusalOf(error), notes: [] };
    }
}
/** Keeps the file's links, permissions and byte-order mark. */
function carryOut(top, { file, after = "" }) {
    const target = targetOf(external_node_path_.join(top, file));
    const mode = (0,external_node_fs_.statSync)(target, { throwIfNoEntry: false })?.mode;
    const hadMark = mode !== undefined && (0,external_node_fs_.readFileSync)(target, "utf8").startsWith(MARK);
    (0,files/* writeWhole */.f8)(target, (hadMark ? MARK : "") + after);
    if (mode !== undefined)
        (0,external_node_fs_.chmodSync)(target, mode);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./lib/agents/judge.js
var judge = __webpack_require__(3689);
// EXTERNAL MODULE: ./lib/system/environment.js
var environment = __webpack_require__(420);
// EXTERNAL MODULE: ./lib/system/process.js
var system_process = __webpack_require__(6092);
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
/** Those that work on other people's machines come first. */
function candidates(prefix, top) {
    const own = (0,paths/* fromTool */.Zl)(top, ".", (0,judge/* entryPoint */.N)());
    const inRepository = [...new Set([IN_PROJECT, external_node_path_.posix.join(prefix, IN_PROJECT), own])].filter((file) => (0,paths/* isWithin */.UO)(file, "."));
    const caveat = "The hook names a path on this machine. Before you share it, put zero-check on PATH and run init again with `--command zero-check`.";
    return [
        { program: "zero-check" },
        ...inRepository.map((file) => ({ program: `node "$(git rev-parse --show-toplevel)"/${(0,core_text/* shellLine */.Tg)([file])}` })),
        // npx's own folder is a cache, which may be gone tomorrow.
        ...(/[\\/]_npx[\\/]/.test((0,judge/* entryPoint */.N)()) ? [] : [{ program: (0,core_text/* shellLine */.Tg)(["node", (0,judge/* entryPoint */.N)()]), caveat }]),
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
var main = __webpack_require__(9370);
;// CONCATENATED MODULE: ./lib/init/splice.js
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

;// CONCATENATED MODULE: ./lib/init/json-edit.js
// The package's main file is UMD, whose requires a bundler cannot follow.



/** Comments and trailing commas are allowed. */
function jsonTree(text) {
    const errors = [];
    const root = (0,main/* parseTree */.cZ)(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (first) {
        const line = text.slice(0, first.offset).split("\n").length;
        throw new Refusal(`It does not parse: ${(0,main/* printParseErrorCode */._n)(first.error)} at line ${line}. Mend it.`);
    }
    if (root?.type !== "object")
        throw new Refusal("It does not hold a JSON object. Mend it.");
    return root;
}
/** Refuses a key that is there twice, since we would edit the first and the agent would read the last. */
function nodeAt(root, keys) {
    const node = (0,main/* findNodeAtLocation */.Wc)(root, [...keys]);
    const namesakes = node?.parent?.parent?.children?.filter((each) => each.children?.[0]?.value === keys.at(-1)) ?? [];
    if (namesakes.length > 1)
        throw new Refusal(`It has the key ${keys.join(".")} twice. Merge the two.`);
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
    return addItems(text, {
        open,
        close,
        last: last && { start: last.offset, end },
        hasComma: (0,main/* stripComments */.nY)(text.slice(end, close)).includes(","),
    }, [item], isOneLine ? undefined : last ? indentAt(text, last.offset) : indentAt(text, open) + unit);
}
/** Sets a key that is absent, making the objects above it. */
function withDefault(text, keys, value) {
    const above = keys.slice(0, -1);
    const made = above.length > 0 ? withDefault(text, above, {}) : text;
    const root = jsonTree(made);
    const parent = nodeAt(root, above);
    if (parent?.type !== "object")
        throw new Refusal(`Its ${above.join(".")} is not an object. Mend it.`);
    return nodeAt(root, keys) ? made : addTo(made, parent, value, keys.at(-1));
}
function withItem(text, keys, item) {
    const made = withDefault(text, keys, [item]);
    if (made !== text)
        return made;
    const list = nodeAt(jsonTree(text), keys);
    if (list?.type !== "array")
        throw new Refusal(`Its ${keys.join(".")} is not a list. Mend it.`);
    return addTo(text, list, item);
}

;// CONCATENATED MODULE: ./lib/init/agent-files.js
// The skill, the hooks and the lines in AGENTS.md.









const MARKER = "<!-- zero-check -->";
const AFTERWARDS = {
    codex: "Codex runs a hook only once you have trusted it, in /hooks.",
    copilot: "Copilot's cloud agent needs zero-check installed by its set-up steps.",
};
/** `given` is the `--command` flag. */
async function agentDrafts(top, prefix, agents, given) {
    if (agents.length === 0)
        return [];
    const { program, problem, caveat } = await findProgram(top, prefix, agents, given);
    const hooks = agents.map((agent) => {
        const file = hosts/* HOSTS */.kZ[agent].settingsFile;
        if (program === undefined)
            return { file, refusal: problem, notes: [] };
        return draft(top, file, (before, notes) => {
            const after = withHooks(before, agent, program, prefix, given !== undefined);
            if (after !== before)
                notes.push(...[caveat, AFTERWARDS[agent]].filter((note) => note !== undefined));
            if (/"disableAllHooks"\s*:\s*true/.test(after))
                notes.push("disableAllHooks is set, so the hook will not run.");
            return after;
        });
    });
    const skills = [...new Set(agents.map((agent) => `${hosts/* HOSTS */.kZ[agent].skillsFolder}/zero-check/SKILL.md`))];
    return [
        ...hooks,
        ...skills.map((file) => skillDraft(top, file)),
        guideDraft(top, prefix, (!caveat && program) || "zero-check", agents),
    ];
}
/** A hook that is there already keeps its flags and its time-out. With `replaces`, it gets the new program. */
function withHooks(before, agent, program, prefix, replaces) {
    const host = hosts/* HOSTS */.kZ[agent];
    const ours = new RegExp(`^.*?(?= hook\\b.*--agent[= ]${agent}\\b)`);
    let text = before?.trim() ? before : "{}\n";
    for (const [key, value] of Object.entries(host.required))
        text = withDefault(text, [key], value);
    const hookOn = (event) => stringsIn(nodeAt(jsonTree(text), ["hooks", event])).find((node) => ours.test(String(node.value)));
    const command = hookCommand(program, agent, prefix);
    for (const moment of hosts/* MOMENTS */.G1) {
        const there = hookOn(host.events[moment]);
        const wanted = String(there?.value).replace(ours, () => program);
        if (!there)
            text = withItem(text, ["hooks", host.events[moment]], host.entry(command, moment));
        else if (replaces && wanted !== there.value)
            text = text.slice(0, there.offset) + JSON.stringify(wanted) + text.slice(there.offset + there.length);
    }
    return text;
}
function skillDraft(top, file) {
    return draft(top, file, (before, notes) => {
        const skill = (0,external_node_fs_.readFileSync)((0,files/* asset */.LY)("skills", "zero-check", "SKILL.md"), "utf8");
        if (before !== undefined && (0,core_text/* lines */.Mn)(before).join("\n") !== (0,core_text/* lines */.Mn)(skill).join("\n"))
            notes.push("It differs from this version's skill. To get that, delete it and run init again.");
        return before ?? skill;
    });
}
function guideDraft(top, prefix, program, agents) {
    const command = `${program}${prefix === "." ? "" : ` ${(0,core_text/* shellLine */.Tg)(["run", prefix])}`}`;
    const section = `${MARKER}

## Checks

- Before you say that a change is done, run \`${command}\` at the top of the repository, and read its results.json.
- If it failed, fix the cause and run it again, three times at most. If \`inconclusive\` is true, stop and ask a person.
- Never weaken a test or a check, and never pass \`--approved\`. Saying that a task cannot be done is allowed.`;
    return draft(top, "AGENTS.md", (before = "", notes) => {
        if (before.includes(MARKER))
            return before;
        if (agents.includes("claude") && (0,external_node_fs_.existsSync)(external_node_path_.join(top, "CLAUDE.md")))
            notes.push("Claude Code reads CLAUDE.md in its place, unless that has the line @AGENTS.md.");
        if (agents.includes("gemini"))
            notes.push("Gemini CLI reads it only if its setting context.fileName lists it.");
        return append(before, section);
    });
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
// EXTERNAL MODULE: ./lib/init/boundary.js
var boundary = __webpack_require__(2298);
;// CONCATENATED MODULE: ./lib/init/pytest-ini.js
// Adds the boundary to pytest.ini, tox.ini or setup.cfg, which it reads by the rules of pytest's own parser.



function entriesOf(text) {
    const entries = [];
    for (const { 0: line, index: start } of text.matchAll(/[^\r\n]+/g)) {
        if (/^\s*([#;]|$)/.test(line))
            continue;
        const [last, end] = [entries.at(-1), start + line.trimEnd().length];
        const section = /^\[([^#;]+)\]\s*([#;].*)?$/.exec(line)?.[1];
        const [, key, value = ""] = /^([^\s[][^=:]*?)\s*[=:](.*)$/.exec(line) ?? [];
        if (section !== undefined)
            entries.push({ section, value, start, end });
        else if (last && key !== undefined)
            entries.push({ section: last.section, key, value, start, end });
        else if (last?.key !== undefined && /^[\s[]/.test(line))
            Object.assign(last, { value: `${last.value}\n${line}`, end, isContinued: true });
        else
            throw new Refusal(`It does not parse at line ${text.slice(0, start).split("\n").length}. Mend it.`);
    }
    return entries;
}
const hasSection = (text, name) => entriesOf(text).some(({ section }) => section === name);
function withIniBoundary(text, section, lacking) {
    const entries = entriesOf(text).filter((entry) => entry.section === section);
    const own = entries.find(({ key }) => key === boundary.KEY);
    const added = lacking(own && (0,boundary.wordsOf)(own.value));
    if (added.length === 0)
        return text;
    if (own) {
        const gap = own.isContinued ? `\n${indentAt(text, own.end)}` : " ";
        const extended = insert(text, own.end, added.map((entry) => gap + entry).join(""));
        return text.includes(boundary.WHY) ? extended : insert(extended, own.start, `${boundary.WHY}\n`);
    }
    const block = `${boundary.WHY}\n${boundary.KEY} = ${added.join(" ")}`;
    const last = entries.at(-1);
    return last ? insert(text, last.end, `\n${block}`) : append(text, `[${section}]\n${block}`);
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/toml-eslint-parser/lib/index.js
var lib = __webpack_require__(5718);
;// CONCATENATED MODULE: ./lib/init/pytest-toml.js
// Adds the boundary to pyproject.toml or pytest.toml, however their tables are spelt.







function parsed(text) {
    try {
        return (0,dist/* parse */.qg)(text, { integersAsBigInt: "asNeeded" });
    }
    catch (error) {
        const line = error instanceof dist/* TomlError */.zx ? ` at line ${error.line}` : "";
        throw new Refusal(`It does not parse${line}: ${(0,core_text/* lines */.Mn)((0,errors/* messageOf */.bD)(error))[0]}. Mend it.`);
    }
}
const valueAt = (data, keys) => keys.reduce((value, key) => value?.[key], data);
const startsWith = (keys, start) => start.every((key, at) => keys[at] === key);
const isSame = (a, b) => a.length === b.length && startsWith(a, b);
/** The table of pyproject.toml in which pytest finds settings, if it finds any. It refuses a file that uses both. */
function pyprojectTable(text) {
    const keys = Object.keys(valueAt(parsed(text), ["tool", "pytest"]) ?? {});
    if (keys.length === 0)
        return undefined;
    return keys.some((key) => key !== "ini_options") ? ["tool", "pytest"] : ["tool", "pytest", "ini_options"];
}
function pairsOf(body, within, outer) {
    return body.flatMap((node) => {
        if (node.type === "TOMLTable")
            return pairsOf(node.body, node.resolvedKey);
        const keys = [...within, ...node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))];
        const pair = { node, keys, within, outer: outer ?? node.range[0] };
        return [pair, ...(node.value.type === "TOMLInlineTable" ? pairsOf(node.value.body, keys, pair.outer) : [])];
    });
}
function bracketsOf(text, node) {
    const last = (node.type === "TOMLArray" ? node.elements : node.body).at(-1);
    const [open, close] = [node.range[0], node.range[1] - 1];
    const hasComma = text
        .slice(last?.range[1] ?? close, close)
        .replace(/#.*/g, "")
        .includes(",");
    return { open, close, last: last && { start: last.range[0], end: last.range[1] }, hasComma };
}
const explained = (text, at) => text.includes(boundary.WHY) ? text : insert(text, lineStart(text, at), `${indentAt(text, at)}${boundary.WHY}\n`);
function extended(text, { node: { value }, outer }, entries) {
    if (value.type === "TOMLArray") {
        const brackets = bracketsOf(text, value);
        const { open, last } = brackets;
        const indent = last && text.slice(open, last.start).includes("\n") ? indentAt(text, last.start) : undefined;
        return explained(addItems(text, brackets, (0,boundary.quoted)(entries), indent), outer);
    }
    const quotes = "multiline" in value && value.multiline ? 3 : 1;
    return explained(insert(text, text.slice(0, value.range[1] - quotes).trimEnd().length, ` ${entries.join(" ")}`), outer);
}
function edited(text, table, entries) {
    const { body } = (0,lib.parseTOML)(text, { tomlVersion: "1.1" }).body[0];
    const pairs = pairsOf(body, []);
    const keys = [...table, boundary.KEY];
    const own = pairs.find((pair) => isSame(pair.keys, keys));
    if (own)
        return extended(text, own, entries);
    const inline = pairs.findLast((pair) => pair.node.value.type === "TOMLInlineTable" && startsWith(table, pair.keys));
    if (inline?.node.value.type === "TOMLInlineTable") {
        const item = `${keys.slice(inline.keys.length).join(".")} = [${(0,boundary.quoted)(entries).join(", ")}]`;
        return explained(addItems(text, bracketsOf(text, inline.node.value), [item]), inline.outer);
    }
    const sibling = pairs.findLast((pair) => startsWith(pair.keys, table) && pair.within.length <= table.length);
    const anchor = sibling?.node ?? body.find((node) => node.type === "TOMLTable" && isSame(node.resolvedKey, table));
    if (!anchor)
        return append(text, `[${table.join(".")}]\n${(0,boundary.tomlLines)(entries)}`);
    const added = (0,boundary.tomlLines)(entries, keys.slice((sibling?.within ?? table).length).join("."));
    return insert(text, lineEnd(text, anchor.range[1]), `\n${added.replace(/^/gm, indentAt(text, anchor.range[0]))}`);
}
function withTomlBoundary(text, table, lacking) {
    const entriesIn = (source) => {
        const value = valueAt(parsed(source), [...table, boundary.KEY]);
        if (value === undefined || Array.isArray(value))
            return value?.map(String);
        if (typeof value === "string")
            return (0,boundary.wordsOf)(value);
        throw new Refusal(`Its ${boundary.KEY} is not a list. Mend it.`);
    };
    const present = entriesIn(text);
    const entries = lacking(present);
    if (entries.length === 0)
        return text;
    try {
        const after = edited(text, table, entries);
        if (entriesIn(after)?.join("\n") === [...(present ?? []), ...entries].join("\n"))
            return after;
    }
    catch {
        // The edit is kept only if it reads back as it was meant.
    }
    throw new Refusal(`${boundary.KEY} cannot be added to its ${table.join(".")}. Add what \`zero-check init --print-pytest\` prints.`);
}

;// CONCATENATED MODULE: ./lib/init/pytest.js
// Finds the one file from which pytest takes each project's settings. A new file or table would shadow it.








/** In pytest's order. Its own files count even when they are empty. */
const HOLDS_SETTINGS = {
    "pytest.toml": () => true,
    ".pytest.toml": () => true,
    "pytest.ini": () => true,
    ".pytest.ini": () => true,
    "pyproject.toml": (text) => pyprojectTable(text) !== undefined,
    "tox.ini": (text) => hasSection(text, "pytest"),
    "setup.cfg": (text) => hasSection(text, "tool:pytest"),
};
const foldersUp = (folder) => external_node_path_.dirname(folder) === folder ? [folder] : [folder, ...foldersUp(external_node_path_.dirname(folder))];
/** A file that cannot be read may hold the settings, so the search ends there too. */
function mayHoldSettings(file) {
    try {
        const text = readSource(file);
        return text !== undefined && HOLDS_SETTINGS[external_node_path_.basename(file)]?.(text) === true;
    }
    catch (error) {
        return refusalOf(error) !== "";
    }
}
function settingsFile(top, folder) {
    const candidates = foldersUp(folder).flatMap((each) => Object.keys(HOLDS_SETTINGS).map((name) => external_node_path_.join(each, name)));
    // With no settings, pytest takes the nearest pyproject.toml for its root, and that must not move.
    const nearest = candidates.find((file) => external_node_path_.basename(file) === "pyproject.toml" && (0,paths/* isWithin */.UO)((0,paths/* fromTool */.Zl)(top, ".", file), ".") && (0,external_node_fs_.existsSync)(file));
    const fallback = external_node_path_.join(folder, (0,external_node_fs_.existsSync)(external_node_path_.join(folder, "setup.cfg")) ? "setup.cfg" : "pytest.ini");
    return candidates.find(mayHoldSettings) ?? nearest ?? fallback;
}
function withBoundary(name, text, lacking) {
    if (name === "pyproject.toml")
        return withTomlBoundary(text, pyprojectTable(text) ?? ["tool", "pytest", "ini_options"], lacking);
    if (name.endsWith(".toml"))
        return withTomlBoundary(text, ["pytest"], lacking);
    return withIniBoundary(text, name === "setup.cfg" ? "tool:pytest" : "pytest", lacking);
}
/** Leaves out an entry that would hide tests that run today, such as those in tests/env. */
function lackingFor(repo, projects, settings, notes) {
    const mayBeTest = (file) => (file.endsWith(".py") && ((0,paths/* isTestFile */.hl)(file) || /\bpython_files\b/.test(settings))) ||
        (settings.includes("--doctest") && /\.(py|txt|rst|md)$/.test(file) && /^[ \t]*>>> /m.test(repo.text(file) ?? ""));
    const tests = projects.flatMap((project) => repo
        .own(project)
        .filter(mayBeTest)
        .map((file) => ({
        file,
        folders: (0,paths/* folderOf */.yS)((0,paths/* below */.Gz)(project.path, file))
            .split("/")
            .filter((name) => name !== "."),
    })));
    const hiddenBy = (entry) => {
        const matches = picomatch(entry || "/", { dot: true, nobrace: true });
        return tests.filter(({ folders }) => folders.some((name) => matches(name))).map(({ file }) => file);
    };
    return (present) => {
        const hidden = new Set((0,boundary.inEffect)(present).flatMap(hiddenBy));
        return boundary.BOUNDARY.filter((entry) => {
            if (present?.includes(entry))
                return false;
            const lost = hiddenBy(entry).find((file) => !hidden.has(file));
            if (lost)
                notes.push(`${entry} is left out of norecursedirs, because it would hide ${lost}.`);
            return !lost;
        });
    };
}
function pytestDrafts(top, repo) {
    const served = new Map();
    for (const project of repo.projects.filter(({ ecosystem, listOnly }) => ecosystem === "python" && !listOnly)) {
        const file = (0,paths/* fromTool */.Zl)(top, ".", settingsFile(top, external_node_path_.join(repo.root, project.path)));
        served.set(file, [...(served.get(file) ?? []), project]);
    }
    return [...served].map(([file, projects]) => {
        if ((0,paths/* isWithin */.UO)(file, (0,paths/* join */.fj)(repo.prefix)))
            return draft(top, file, (text = "", notes) => withBoundary((0,paths/* nameOf */.Vb)(file), text, lackingFor(repo, projects, text, notes)));
        const note = "pytest's settings are here, outside the folder. Add what `zero-check init --print-pytest` prints.";
        return { file, notes: [note] };
    });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/system/git.js
var git = __webpack_require__(2565);
;// CONCATENATED MODULE: ./lib/init/forge.js
// What the repository's remote says about where its workflows run.



/** Reads a URL or git's `user@host:path`. Any credentials in it are dropped. */
function addressOf(remote) {
    const spelt = remote.includes("://") ? remote : remote.replace(/^([^/:]{2,}):\/?/, "ssh://$1/");
    if (!URL.canParse(spelt))
        return undefined;
    const { protocol, hostname, origin, pathname } = new URL(spelt);
    const above = pathname.split("/").filter(Boolean).slice(0, -1);
    const owner = above.at(-1);
    if (!hostname || !owner)
        return undefined;
    const site = protocol.startsWith("http") ? origin : `https://${hostname}`;
    return { host: hostname, web: [site, ...above].join("/"), owner };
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

// EXTERNAL MODULE: ./node_modules/@renovatebot/pep440/index.js
var pep440 = __webpack_require__(8898);
// EXTERNAL MODULE: ./lib/ecosystems/node/manager.js
var manager = __webpack_require__(3005);
// EXTERNAL MODULE: ./lib/ecosystems/node/project.js
var project = __webpack_require__(3823);
// EXTERNAL MODULE: ./lib/programs/program.js
var program = __webpack_require__(3809);
;// CONCATENATED MODULE: ./lib/init/setup-steps.js
// The workflow steps that install what zero-check does not: each project's compiler or runtime.






/** In the order of preference: releases for which most packages have wheels come first. */
const PYTHONS = ["3.13", "3.12", "3.14", "3.11", "3.10", "3.9", "3.8", "3.15"];
const byNumber = (a, b) => a.localeCompare(b, "en", { numeric: true });
function nearest(repo, project, ...names) {
    return (0,paths/* upFrom */.c9)(project.path)
        .flatMap((folder) => names.map((name) => (0,paths/* join */.fj)(folder, name)))
        .find((file) => repo.files.includes(file));
}
function pythonFor(repo, project) {
    const file = nearest(repo, project, ".python-version");
    const range = project.requiresPython && (0,pep440.validRange)(project.requiresPython) ? project.requiresPython : ">=3";
    const preferred = /^3\.\d+(\.\d+)?$/m.exec((file && repo.text(file)) ?? "")?.[0];
    const exact = /^==\s*(3\.\d+\.\d+)$/.exec(range)?.[1];
    return preferred ?? exact ?? PYTHONS.find((minor) => (0,pep440.satisfies)(`${minor}.99`, range)) ?? "3.x";
}
function python(repo) {
    const projects = (0,discover/* projectsOf */.UW)(repo, "python");
    // The last becomes the default, and semgrep needs a recent one.
    const versions = [...new Set(projects.map((project) => pythonFor(repo, project)))].sort(byNumber);
    return versions.length > 0 ? [{ uses: program/* TOOLCHAINS */.z9.python.step, with: { "python-version": versions.join("\n") } }] : [];
}
function go(repo) {
    const asked = ({ goMod }) => /^go\s+(\S+)/m.exec(repo.text(goMod) ?? "")?.[1] ?? "";
    const newest = (0,discover/* projectsOf */.UW)(repo, "go")
        .toSorted((a, b) => byNumber(asked(a), asked(b)))
        .at(-1);
    if (!newest)
        return [];
    const version = asked(newest)
        ? { "go-version-file": (0,paths/* join */.fj)(repo.prefix, newest.goMod) }
        : { "go-version": "stable" };
    return [{ uses: program/* TOOLCHAINS */.z9.go.step, with: { ...version, "cache-dependency-path": "**/go.mod\n**/go.sum" } }];
}
function node(repo) {
    const projects = (0,project/* nodeProjects */.Rl)(repo);
    if (projects.length === 0)
        return [];
    const file = projects.map((project) => nearest(repo, project, ".nvmrc", ".node-version")).find(Boolean) ??
        projects.find(({ manifest }) => /"engines"\s*:\s*\{[^}]*"node"/.test(repo.text(manifest) ?? ""))?.manifest;
    const version = file ? { "node-version-file": (0,paths/* join */.fj)(repo.prefix, file) } : { "node-version": "lts/*" };
    const bun = projects.some((project) => (0,manager/* managerName */.bU)(project) === "bun") ? [{ uses: "oven-sh/setup-bun@v2" }] : [];
    return [{ uses: program/* TOOLCHAINS */.z9.node.step, with: version }, ...bun];
}
function rust(repo) {
    return (0,discover/* projectsOf */.UW)(repo, "rust").length > 0 ? [{ uses: program/* TOOLCHAINS */.z9.cargo.step, with: { components: "clippy" } }] : [];
}
const setupSteps = (repo) => [python, go, node, rust].flatMap((steps) => steps(repo));

;// CONCATENATED MODULE: ./lib/init/workflow.js









const NAME = "zero-check.yml";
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
function workflowText(top, repo, forge, uses) {
    const submodules = (0,external_node_fs_.existsSync)(external_node_path_.join(top, ".gitmodules")) && { submodules: "recursive" };
    const steps = [
        // Otherwise the job's token stays on the disk, where the tests can read it.
        { uses: "actions/checkout@v5", with: { "persist-credentials": false, ...submodules } },
        ...setupSteps(repo),
        { uses, ...(repo.prefix !== "." && { with: { path: repo.prefix } }) },
    ];
    const document = new yaml_dist/* Document */.yo({
        name: "zero-check",
        on: {
            pull_request: { types: ["opened", "synchronize", "reopened", "labeled"] },
            ...(forge.kind === "github" && { merge_group: null }),
            push: { branches: [forge.branch.replace(/[+!]/g, "\\$&")] },
        },
        ...(forge.kind === "github" && { permissions: { contents: "read", statuses: "write", "pull-requests": "write" } }),
        jobs: { "zero-check": { "runs-on": "ubuntu-latest", steps } },
    });
    (0,yaml_dist/* visit */.YR)(document, {
        Pair(_, { key, value }) {
            if ((0,yaml_dist/* isSeq */.oP)(value) && (0,yaml_dist/* isScalar */.jn)(key) && key.value !== "steps")
                value.flow = true;
        },
    });
    return document.toString({ nullStr: "", flowCollectionPadding: false, lineWidth: 0 });
}
function usesIn(text) {
    const document = (0,yaml_dist/* parseDocument */.Tp)(text);
    const [error] = document.errors;
    if (error)
        throw new Refusal(`It does not parse: ${(0,core_text/* lines */.Mn)(error.message)[0]?.replace(/:$/, "")}. Mend it.`);
    const found = [];
    (0,yaml_dist/* visit */.YR)(document, {
        Pair(_, { key, value }) {
            if ((0,yaml_dist/* isScalar */.jn)(key) && key.value === "uses" && (0,yaml_dist/* isScalar */.jn)(value))
                found.push(value);
        },
    });
    return found;
}
/** A workflow that is there is the user's. Only `--uses` changes it, and only that one value. */
function updated(text, repo, uses, notes) {
    const all = usesIn(text);
    const absent = setupSteps(repo).filter((step) => !text.includes(step.uses.replace(/@.*/, "@")));
    if (absent.length > 0)
        notes.push(`Unless the runner has them, add ${(0,core_text/* listed */.KE)(absent.map((step) => step.uses))} before zero-check.`);
    if (repo.prefix !== "." && !text.includes(repo.prefix))
        notes.push(`To check ${repo.prefix} by itself, add a step with \`path: ${repo.prefix}\`.`);
    if (uses === undefined)
        return text;
    const ours = all.filter(({ value }) => value === uses || String(value).includes("zero-check"));
    if (ours.length === 0)
        throw new Refusal(`It has no step that uses zero-check. Add \`uses: ${uses}\`, or delete the file.`);
    return ours
        .filter(({ value }) => value !== uses)
        .reduceRight((edited, { range }) => edited.slice(0, range?.[0]) + (0,yaml_dist/* stringify */.As)(uses, { lineWidth: 0 }).trim() + edited.slice(range?.[1]), text);
}
async function workflowDraft(top, repo, { uses, forge: given }) {
    const forge = await forgeOf(top, given);
    const folder = folderFor(top, forge.kind);
    if (forge.kind === undefined)
        return {
            file: (0,paths/* join */.fj)(folder, NAME),
            notes: [`${forge.host} is neither GitHub nor Gitea. If it is one, say which with \`--forge\`.`],
        };
    const callsUs = (file) => /^[^#\n]*\buses:[^#\n]*zero-check/m.test((0,files/* readText */.yR)(external_node_path_.join(top, file)) ?? "");
    return draft(top, workflowsIn(top, folder).find(callsUs) ?? (0,paths/* join */.fj)(folder, NAME), (before, notes) => {
        if (before?.trim())
            return updated(before, repo, uses, notes);
        if (uses === undefined)
            notes.push(`It expects your copy of the action at ${forge.ownCopy}. If that is elsewhere, run init again with \`--uses\`.`);
        if (given === undefined && forge.kind === "gitea" && forge.host !== undefined)
            notes.push(`${forge.host} was taken for Gitea. If it is GitHub, delete the file and pass \`--forge github\`.`);
        return workflowText(top, repo, forge, uses ?? forge.ownCopy);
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
    const hunks = changes(draft) ? (0,create/* structuredPatch */.YB)("", "", tidy(before), tidy(after), "", "", { context: 1 }).hunks : [];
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
            drafts: [{ file: (0,paths/* join */.fj)(tree.prefix, config_file/* CONFIG_FILE */.g2), refusal: `${error.message} Mend it first.`, notes: [] }],
        };
    }
    const repo = (0,discover/* discover */.k4)(tree, (0,sources/* mergeSettings */.ss)(root, {}, file));
    if (options.workflow)
        drafts.push(await workflowDraft(top, repo, options));
    if (options.pytest)
        drafts.push(...pytestDrafts(top, repo));
    drafts.push(...(await agentDrafts(top, repo.prefix, options.agent ?? [], options.command)));
    return { top, drafts };
}
/** Returns the exit code: 1 when a file could not be edited. The others are written all the same. */
async function init(folder, options, print) {
    const { top, drafts } = await draftsFor((0,system_tree/* resolveRoot */.H6)(folder), options);
    let [written, refused] = [0, drafts.filter((draft) => draft.refusal).length];
    for (const draft of drafts) {
        print(`${shown(draft)}\n`);
        if (!changes(draft))
            continue;
        try {
            if (!options.dryRun)
                carryOut(top, draft);
            written++;
        }
        catch (error) {
            print(`${shown({ file: draft.file, refusal: refusalOf(error), notes: [] })}\n`);
            refused++;
        }
    }
    const done = options.dryRun
        ? `Would write ${(0,core_text/* count */.U9)(written, "files")}. Nothing was written.`
        : `Wrote ${(0,core_text/* count */.U9)(written, "files")}.`;
    const left = refused > 0 ? ` Left ${(0,core_text/* count */.U9)(refused, "files")} untouched: see above, and run init again.` : "";
    print(`\n${written + refused === 0 ? "Nothing to change." : done}${left}\n`);
    return refused > 0 ? 1 : 0;
}


/***/ })

};
;