"use strict";
exports.id = 230;
exports.ids = [230];
exports.modules = {

/***/ 40230:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  shardShare: () => (/* binding */ shardShare)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/change/workflow.js
var workflow = __webpack_require__(4983);
// EXTERNAL MODULE: ./lib/config/settings.js + 1 modules
var settings = __webpack_require__(61170);
// EXTERNAL MODULE: ./lib/core/checks.js
var checks = __webpack_require__(99674);
// EXTERNAL MODULE: ./lib/core/fingerprint.js
var fingerprint = __webpack_require__(11595);
// EXTERNAL MODULE: ./lib/core/redact.js
var core_redact = __webpack_require__(8038);
// EXTERNAL MODULE: ./lib/core/shard.js
var core_shard = __webpack_require__(55775);
// EXTERNAL MODULE: ./lib/core/state.js
var state = __webpack_require__(44734);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/core/verdict.js
var verdict = __webpack_require__(94418);
// EXTERNAL MODULE: ./lib/core/version.js
var version = __webpack_require__(18067);
// EXTERNAL MODULE: ./lib/system/environment.js
var environment = __webpack_require__(420);
// EXTERNAL MODULE: ./lib/engine/outputs.js
var outputs = __webpack_require__(9472);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/projects/roles.js
var roles = __webpack_require__(47887);
// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(61870);
// EXTERNAL MODULE: ./lib/system/git.js
var git = __webpack_require__(62565);
;// CONCATENATED MODULE: ./lib/engine/shards/checkout.js
// Says which code a shard checked, so that shards of different code are never merged.









const NAMED_FILES = 20;
/** Shards may run one after another in one folder. What the earlier ones left there is no change to the code. */
const isLeftByTools = (file) => /(^|\/)\.zero-check(\/|$)/.test(file) || (0,roles/* isInstalled */.j$)(file) || (0,roles/* isToolOutput */.IA)(file);
const REPORT_NAME = /\.(json|sarif|xml)$/;
/** `leftOut` holds absolute paths of zero-check's own files and folders. */
async function checkoutStamp(repo, leftOut) {
    const [commit, top, ignored] = await Promise.all([
        (0,git/* git */.$Y)(repo.root, "rev-parse", "--verify", "HEAD"),
        (0,git/* git */.$Y)(repo.root, "rev-parse", "--show-toplevel"),
        (0,git/* git */.$Y)(repo.root, "check-ignore", "."),
    ]);
    // Where git has no say, no file is committed.
    const changed = commit && top && (ignored === undefined || repo.prefix === ".") ? await changedIn(top) : undefined;
    const [from, files] = changed && top ? [top, changed] : [repo.root, repo.files];
    const caches = files.filter((file) => (0,paths/* nameOf */.Vb)(file) === "CACHEDIR.TAG" && (0,paths/* folderOf */.yS)(file) !== ".").map(paths/* folderOf */.yS);
    const entries = [];
    for (const file of files) {
        const full = external_node_path_.join(from, file);
        const isOurs = leftOut.some((own) => `${full}${external_node_path_.sep}`.startsWith(own + external_node_path_.sep));
        if (isOurs || isLeftByTools(file) || caches.some((folder) => (0,paths/* isWithin */.UO)(file, folder)))
            continue;
        const content = await contentOf(full);
        if (content !== undefined)
            entries.push([file, content]);
    }
    const names = entries.slice(0, NAMED_FILES).map(([file]) => file);
    return { commit, uncommitted: entries.length > 0 ? { digest: (0,fingerprint/* digest */.br)(entries), files: names } : undefined };
}
async function changedIn(top) {
    const status = await (0,git/* git */.$Y)(top, "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames");
    if (status === undefined)
        return undefined;
    // Git does not look at a file that is marked assume-unchanged or skip-worktree.
    const trusted = (0,git/* splitNul */.K5)((await (0,git/* git */.$Y)(top, "ls-files", "-v", "-z")) ?? "").filter((entry) => /^[hsS]/.test(entry));
    const present = trusted.map((entry) => entry.slice(2)).filter((file) => (0,external_node_fs_.existsSync)(external_node_path_.join(top, file)));
    return [...new Set([...(0,git/* splitNul */.K5)(status).map((entry) => entry.slice(3)), ...present])].sort();
}
/** Undefined for another shard's report. */
async function contentOf(file) {
    const bytes = (0,files/* readBytes */.io)(file, Infinity);
    if (!bytes)
        return otherThanFile(file);
    // A shell makes the file that it redirects to before the run starts.
    const isReport = bytes.length === 0 ? REPORT_NAME.test(file) : (0,outputs/* isOwnReport */.lC)(bytes);
    return isReport ? undefined : (0,external_node_crypto_.createHash)("sha256").update(bytes).digest("hex");
}
async function otherThanFile(file) {
    let stats;
    try {
        stats = (0,external_node_fs_.lstatSync)(file);
    }
    catch {
        return "absent";
    }
    if (stats.isSymbolicLink())
        return (0,external_node_fs_.readlinkSync)(file);
    if (!stats.isDirectory())
        return "unreadable";
    // A submodule, or a repository inside this one.
    return (0,fingerprint/* digest */.br)(await (0,git/* git */.$Y)(file, "rev-parse", "HEAD"), await (0,git/* git */.$Y)(file, "diff", "--no-ext-diff", "HEAD", "--", "."));
}

// EXTERNAL MODULE: ./lib/core/outcome.js
var outcome = __webpack_require__(91307);
// EXTERNAL MODULE: ./lib/engine/judge-change.js + 47 modules
var judge_change = __webpack_require__(65694);
// EXTERNAL MODULE: ./lib/engine/perform.js + 2 modules
var perform = __webpack_require__(66411);
// EXTERNAL MODULE: ./lib/engine/shards/split.js
var split = __webpack_require__(41722);
;// CONCATENATED MODULE: ./lib/engine/shards/extra-tasks.js







/** What `judgeChange` gives for these tasks in a run of the whole `plan`. `performed` is in the order of `own`. */
async function judgeChangeAsShard(session, baseline, performed, { plan, own }) {
    // By position, since a result from the cache holds a copy of its task.
    const done = new Map(own.map((task, at) => [task, performed[at]]));
    const others = plan.filter((task) => !done.has(task) && !task.settled);
    const { settings, change } = baseline;
    const competingTasks = settings["fail-on"] === "new" && "files" in change ? competingTasksOf(performed, others, change) : [];
    const extraTasks = await (0,perform/* performAll */.N2)(session, competingTasks);
    competingTasks.forEach((task, at) => done.set(task, extraTasks[at]));
    const all = plan.flatMap((task) => done.get(task) ?? []);
    const compared = await (0,judge_change/* judgeChange */.s)(session, baseline, all, others);
    const reported = compared.reported.filter(({ task }) => !extraTasks.some((each) => each.task === task));
    // A failing test may print a secret that only the scan would know for one.
    const mayQuote = reported.some(quotes) || performed.some(({ task }) => task.job.custom ?? task.options.args);
    const scans = mayQuote ? await (0,perform/* performAll */.N2)(session, (0,split/* secretScans */.PL)(others)) : [];
    return { reported, secrets: [...compared.secrets, ...(0,outcome/* secretsFoundBy */.dT)([...extraTasks, ...scans])] };
}
const quotes = ({ outcome }) => outcome.findings.length > 0 || outcome.state === "inconclusive";
/** Code moves between projects, and each of the base's findings waives only one. These tasks may claim the same one. */
function competingTasksOf(performed, others, { files }) {
    const changed = new Set(files.map((file) => file.path));
    const claiming = performed.filter(({ task, outcome }) => (0,checks/* hasTrait */.jp)(task.check, "scans") && outcome.findings.some((found) => (0,state/* blocks */.Bv)(found) && changed.has(found.path)));
    return others.filter(({ check, name, folder }) => claiming.some(({ task }) => task.check === check && task.name === name) &&
        files.some((file) => (0,paths/* isWithin */.UO)(file.path, folder)));
}

;// CONCATENATED MODULE: ./lib/engine/shards/share.js
// One shard's part in a run: its tasks, its own outcome, and the record that lets `merge` put the parts together.
















/** Settings that may differ from one machine to the next. Any other must be the same on every shard. */
const LOCAL = (0,settings/* settingsWith */.WG)("isLocal");
const isOnOneShard = (name) => (0,checks/* hasTrait */.jp)(name, "judgesChange") && !(0,checks/* hasTrait */.jp)(name, "addsUp");
/** Call it before any task runs, since a task may write to the checkout. */
async function shardShare(shard, { repo, tasks: plan }, baseline, raw = {}) {
    const { settings, change, waiver } = baseline;
    const { owners, whole } = (0,split/* split */.lD)(plan, shard.count);
    const tasks = plan.map(({ check, name, folder }, at) => ({
        check,
        tool: name,
        project: folder,
        shard: owners[at] ?? whole,
    }));
    const redact = (0,core_redact/* redactor */.$)((0,environment/* secretsInEnvironment */.WN)());
    const flags = Object.entries(raw).flatMap(([name, value]) => 
    // The judge's address or command may come from a secret.
    value === undefined || LOCAL.includes(name) || name === "judge" ? [] : [[name, redact(String(value))]]);
    const record = {
        ...shard,
        version: version/* VERSION */.x,
        ...(await checkoutStamp(repo, (0,outputs/* ownPaths */.Vw)(settings))),
        folder: repo.prefix,
        settings: settingsDigest(settings, repo),
        plan: (0,fingerprint/* digest */.br)(tasks, whole, repo.unchecked),
        policy: { require: settings.require, strict: settings.strict },
        flags: Object.fromEntries(flags),
        whole,
        tasks,
    };
    // A change that narrows the workflow could otherwise keep just one shard, and not the one that would object.
    const mustObject = waiver === undefined && "files" in change && (0,workflow/* workflowFindings */.gG)(change.files).some(state/* blocks */.Bv);
    const checks = settings.checks.filter((name) => shard.index === whole || !isOnOneShard(name) || (name === "integrity" && mustObject));
    const own = plan.filter((_, at) => owners[at] === shard.index);
    return {
        tasks: own,
        elsewhere: plan.filter((_, at) => owners[at] !== shard.index),
        checks,
        judgeChange: (session, against, performed) => judgeChangeAsShard(session, { ...against, settings: { ...settings, checks } }, performed, { plan, own }),
        finish: (results, files) => asPart(results, { ...record, files }),
    };
}
function settingsDigest(settings, { root, prefix }) {
    const top = external_node_path_.resolve(root, external_node_path_.posix.relative(prefix, ".")) + external_node_path_.sep;
    const deciding = {
        ...settings,
        checks: checks/* CHECKS */.ui.filter((name) => settings.checks.includes(name)),
        require: checks/* CHECKS */.ui.filter((name) => settings.require.includes(name)),
        advisories: settings.advisories !== undefined,
    };
    // The base is compared by its commit, whatever it was called.
    const entries = Object.entries(deciding).filter(([name]) => !LOCAL.includes(name) && name !== "base");
    // Each runner has the checkout in a place of its own.
    const portable = (_, value) => typeof value === "string" && value.startsWith(top) ? value.slice(top.length) : value;
    return (0,fingerprint/* digest */.br)(JSON.stringify(entries.sort(([a], [b]) => (a < b ? -1 : 1)), portable));
}
function asPart(results, shard) {
    const checks = {};
    for (const [name, check] of (0,state/* checksOf */.tg)(results)) {
        const isElsewhere = isOnOneShard(name)
            ? shard.index !== shard.whole
            : shard.tasks.some((task) => task.check === name);
        checks[name] = isElsewhere ? (0,verdict/* decideCheck */.BL)(check.tasks, "left to other shards") : check;
    }
    const all = (0,state/* checksOf */.tg)(results).flatMap(([, check]) => check.tasks);
    // Whether enough was checked is a question about the whole run, which only `merge` can answer.
    const own = all.some((task) => task.status === "failed")
        ? (0,verdict/* decideRun */.Sf)(results, shard.policy)
        : {
            overall: "passed",
            inconclusive: false,
            reason: all.length > 0 ? `nothing blocks in its ${(0,core_text/* count */.U9)(all.length, "tasks")}` : "it has no tasks",
        };
    const reason = `${(0,core_shard/* shardName */.Az)(shard)} is one part of the run, and no verdict: ${own.reason}`;
    return { ...results, ...own, reason, remedy: own.remedy, checks, shard };
}


/***/ })

};
;