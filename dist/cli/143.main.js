"use strict";
exports.id = 143;
exports.ids = [143];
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

/***/ 46143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  answerEvent: () => (/* binding */ answerEvent)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/engine/outputs.js
var outputs = __webpack_require__(9472);
// EXTERNAL MODULE: ./lib/engine/run.js + 23 modules
var run = __webpack_require__(34725);
// EXTERNAL MODULE: ./lib/system/lock.js
var lock = __webpack_require__(68854);
// EXTERNAL MODULE: ./lib/agents/checkout.js
var checkout = __webpack_require__(54044);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/system/cleanup.js
var cleanup = __webpack_require__(65101);
// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(61870);
// EXTERNAL MODULE: ./lib/system/store.js
var store = __webpack_require__(6304);
;// CONCATENATED MODULE: ./lib/agents/memory.js
// What is remembered of a conversation. It is kept in the cache, where the agent's work in the checkout cannot touch it.







/** A possible shortcut, or a gap in the tests, in words. */
const warning = schemas/* object */.Ikc({ id: schemas/* string */.YjP(), text: schemas/* string */.YjP(), isGap: schemas/* boolean */.zMY().optional() });
const judgement = schemas/* object */.Ikc({
    state: schemas/* enum */.k5n(["passed", "failed", "inconclusive"]),
    /** One line. */
    reason: schemas/* string */.YjP(),
    /** What a reply begins with, where changed lines were measured. */
    lead: schemas/* string */.YjP().optional(),
    forAgent: schemas/* string */.YjP().optional(),
    forPerson: schemas/* string */.YjP().optional(),
    /** The run ended at its first failure. */
    isCutShort: schemas/* boolean */.zMY().optional(),
    /** Of a run that passed. */
    warnings: schemas/* array */.YOg(warning).optional(),
});
const turn = schemas/* object */.Ikc({
    /** The tree's stamp when the turn began. */
    before: schemas/* string */.YjP().optional(),
    /** A request was made, and the agent has not been let stop since. */
    isOpen: schemas/* boolean */.zMY(),
    /** Work of the agent's went on in the background when it stopped. */
    isBusy: schemas/* boolean */.zMY().optional(),
    attempts: schemas/* int */.Whr(),
    /** The count that a prompt cleared while the agent was sent back. It returns if the host says that the turn went on. */
    cleared: schemas/* int */.Whr().optional(),
    last: schemas/* object */.Ikc({ stamp: schemas/* string */.YjP(), judgement }).optional(),
    /** The ids of the warnings that the person has been shown. */
    shown: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** What the agent is to be told with the next request. */
    unheard: schemas/* string */.YjP().optional(),
    /** The latest stop, and the registrations of the hook that have answered it. */
    answered: schemas/* object */.Ikc({
        at: schemas/* number */.aig(),
        by: schemas/* array */.YOg(schemas/* string */.YjP()),
        stamp: schemas/* string */.YjP(),
        isContinued: schemas/* boolean */.zMY().optional(),
        answer: schemas/* object */.Ikc({ sendBack: schemas/* string */.YjP().optional(), tell: schemas/* string */.YjP().optional() }),
    })
        .optional(),
});
const memorySchema = schemas/* object */.Ikc({
    /** The folder in which the conversation began: the top of its repository, if it has one. */
    top: schemas/* string */.YjP(),
    base: schemas/* string */.YjP().optional(),
    /** Present once the conversation was seen to begin, with the files that were uncommitted then. */
    began: schemas/* object */.Ikc({ dirty: schemas/* array */.YOg(schemas/* string */.YjP()) }).optional(),
    /** A prompt event was seen, so a new request need not be inferred from a stop. */
    hearsPrompts: schemas/* boolean */.zMY().optional(),
    /** What a stop hook starts from, the first time that it fires. */
    first: turn,
    /** By the stop hook's settings. With one count for all, a hook that passes would let another send back for ever. */
    turns: schemas/* record */.g1P(schemas/* string */.YjP(), turn),
});
const KEEP_MS = 30 * 24 * 3600 * 1000;
const conversationsFolder = () => external_node_path_.join((0,store/* cacheFolder */.n)(), "conversations");
const memoryFile = (key) => external_node_path_.join(conversationsFolder(), `${(0,external_node_crypto_.createHash)("sha256").update(key).digest("hex").slice(0, 32)}.json`);
const blankMemory = (top) => ({
    top,
    first: { isOpen: false, attempts: 0 },
    turns: {},
});
/** A damaged record counts as none. */
function recall(file) {
    try {
        return memorySchema.parse(JSON.parse((0,files/* readText */.yR)(file) ?? ""));
    }
    catch {
        return undefined;
    }
}
/** False when it cannot be written. */
function remember(file, memory) {
    try {
        (0,files/* writeWhole */.f8)(file, JSON.stringify(memory));
        return true;
    }
    catch {
        return false;
    }
}
function forgetOld() {
    try {
        for (const file of (0,external_node_fs_.readdirSync)(conversationsFolder()).map((name) => external_node_path_.join(conversationsFolder(), name)))
            if (Date.now() - (0,external_node_fs_.statSync)(file).mtimeMs > KEEP_MS)
                (0,cleanup/* removeQuietly */.S2)(file);
    }
    catch {
        // The next conversation tries again.
    }
}

// EXTERNAL MODULE: ./lib/agents/run.js
var agents_run = __webpack_require__(57891);
// EXTERNAL MODULE: ./lib/agents/wording.js
var wording = __webpack_require__(59714);
;// CONCATENATED MODULE: ./lib/agents/conversation.js
// Answers one event, from what is remembered of its conversation.








/** By the attempts made so far. */
const HASTE = ["any failure", "the same failure"];
async function answerEvent(event, options) {
    // The turn stays open, so its work is judged with the next.
    if (event.isAborted)
        return {};
    const file = memoryFile(event.conversation ?? (await (0,checkout/* topOf */.HX)(event.cwd)));
    await (0,lock/* lockUntilExit */.S)(`${file}.lock`, options.until);
    const known = recall(file);
    const top = await (0,checkout/* topOf */.HX)(event.cwd, known?.top);
    const memory = known ?? blankMemory(top);
    const visit = { event, options, memory, file, top, stamp: await (0,checkout/* stampOf */.Zs)(top, reportsOf(top, options)) };
    if (event.moment === "stop")
        return stopped(visit);
    // With no name, one conversation cannot be told from the next. A compaction comes after work that nobody has judged.
    if (!known && event.conversation !== undefined && !event.isCompaction)
        await begin(visit);
    if (event.moment === "prompt" && event.prompt !== undefined && !(0,wording/* isOurOwn */.Zb)(event.prompt)) {
        memory.hearsPrompts = true;
        for (const turn of [memory.first, ...Object.values(memory.turns)])
            requested(turn, visit.stamp);
    }
    const inform = event.moment === "prompt" ? takeUnheard(memory) : undefined;
    remember(file, memory);
    return { inform };
}
function takeUnheard({ turns }) {
    const text = Object.values(turns).find(({ unheard }) => unheard)?.unheard;
    for (const turn of Object.values(turns))
        turn.unheard = undefined;
    return text;
}
/** zero-check's own reports are no change. */
function reportsOf(top, { folder, given }) {
    try {
        return (0,outputs/* filesOf */.R8)((0,run/* loadSettings */.M5)(external_node_path_.resolve(top, folder), given));
    }
    catch {
        // The run says what is wrong with the settings.
        return [];
    }
}
async function begin({ memory, top, stamp }) {
    forgetOld();
    memory.base = await (0,checkout/* headOf */.Uo)(top);
    memory.began = { dirty: await (0,checkout/* dirtyFiles */.y1)(top) };
    memory.first.before = stamp;
}
function requested(turn, stamp) {
    // What the person edits between turns is not the agent's doing. What an interrupted turn or a background task left is.
    if (!turn.isOpen && !turn.isBusy)
        turn.before = stamp;
    // VS Code fires the prompt event for a subagent too, in the middle of the turn.
    if (turn.isOpen)
        turn.cleared ??= turn.attempts;
    turn.isOpen = true;
    turn.answered = undefined;
    turn.attempts = 0;
}
async function stopped(visit) {
    const { event, options, memory, file, stamp } = visit;
    const turn = (memory.turns[JSON.stringify([options.folder, options.raw])] ??= { ...memory.first });
    if (turn.answered && isSameStop(visit, turn.answered)) {
        turn.answered.by.push(options.registration);
        remember(file, memory);
        return turn.answered.answer;
    }
    // A host's word that a turn is new proves nothing while the agent is sent back: Gemini CLI says so after any tool call.
    if (event.isContinued === false && !turn.isOpen && !memory.hearsPrompts)
        turn.attempts = 0;
    if (event.isContinued)
        turn.attempts += turn.cleared ?? 0;
    turn.cleared = undefined;
    const judgement = memory.began && stamp === turn.before ? undefined : await judgementOf(visit, turn);
    const baseline = turn.last?.judgement;
    const reminder = baseline && baseline.state !== "passed" ? (0,wording/* stillStands */.At)(baseline) : undefined;
    const answer = judgement ? decide(judgement, turn) : { tell: reminder };
    turn.isOpen = answer.sendBack !== undefined;
    turn.isBusy = event.isBusy;
    // Once it is sent back, the agent has work to answer for, even if it changes nothing more.
    turn.before = turn.isOpen ? undefined : stamp;
    turn.answered = { at: Date.now(), by: [options.registration], stamp, isContinued: event.isContinued, answer };
    const isCounted = remember(file, memory);
    return judgement && turn.isOpen && !isCounted ? { tell: (0,wording/* uncounted */.cP)(judgement, file) } : answer;
}
/** A host that finds the hook in two places fires both, at once or in turn. That is one attempt, with one answer. */
function isSameStop({ event, options, stamp }, answered) {
    const wasWaiting = performance.timeOrigin < answered.at && answered.at <= Date.now();
    const isOther = !answered.by.includes(options.registration) && answered.stamp === stamp;
    return answered.isContinued === event.isContinued && (wasWaiting || isOther);
}
async function judgementOf({ event, options, memory, file, top, stamp }, turn) {
    const same = turn.last?.stamp === stamp ? turn.last.judgement : undefined;
    if (memory.began && same?.state === "failed" && !same.isCutShort)
        return same;
    // An agent that changed nothing doubts the answer. Nor are its few attempts to be spent on one failure at a time.
    const haste = same?.state === "failed" ? "none" : (HASTE[turn.attempts] ?? "none");
    // With no base on record, HEAD is kept as one, so that committing is no way out of a finding.
    if (event.conversation === undefined && turn.attempts === 0)
        memory.base = undefined;
    memory.base ??= await (0,checkout/* headOf */.Uo)(top);
    // Should the run be killed, its turn is still to be judged.
    turn.isOpen = true;
    remember(file, memory);
    const judgement = await (0,agents_run/* runForHook */.o)(top, event.cwd, memory, { ...options, haste });
    turn.last = { stamp, judgement };
    return judgement;
}
function decide(judgement, turn) {
    if (judgement.state === "passed") {
        turn.attempts = 0;
        // The base stays for the whole conversation, so each turn's run finds the earlier turns' warnings again.
        const fresh = judgement.warnings?.filter(({ id }) => !turn.shown?.includes(id)) ?? [];
        turn.shown = judgement.warnings?.map(({ id }) => id);
        if (fresh.length === 0)
            return { tell: judgement.forPerson };
        turn.unheard = (0,wording/* aboutLastTurn */.hk)(fresh);
        return { tell: [judgement.lead, judgement.forPerson, (0,wording/* passedWith */.bj)(fresh)].filter(Boolean).join("\n\n") };
    }
    if (judgement.state === "inconclusive")
        return { tell: (0,wording/* needsPerson */.z6)(judgement) };
    if (turn.attempts >= wording/* MOST_ATTEMPTS */.py)
        return { tell: (0,wording/* gaveUp */.ly)(judgement) };
    return { sendBack: (0,wording/* sendBack */.k9)(judgement, ++turn.attempts) };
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


/***/ })

};
;