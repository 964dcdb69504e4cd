export const id = 307;
export const ids = [307];
export const modules = {

/***/ 34688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeCoverage: () => (/* binding */ judgeCoverage)
});

// EXTERNAL MODULE: ./lib/config/coverage-settings.js
var coverage_settings = __webpack_require__(83550);
// EXTERNAL MODULE: ./lib/config/project.js
var project = __webpack_require__(34663);
// EXTERNAL MODULE: ./lib/core/coverage-verdict.js
var coverage_verdict = __webpack_require__(95257);
// EXTERNAL MODULE: ./lib/core/outcome.js
var outcome = __webpack_require__(91307);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/packs/registry.js + 238 modules
var registry = __webpack_require__(36378);
// EXTERNAL MODULE: ./lib/change/parsed.js
var change_parsed = __webpack_require__(6407);
// EXTERNAL MODULE: ./lib/change/scope.js
var scope = __webpack_require__(75688);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
// EXTERNAL MODULE: ./lib/core/groups.js
var groups = __webpack_require__(82623);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/change/coverage-settings/comments.js
var coverage_settings_comments = __webpack_require__(17997);
;// CONCATENATED MODULE: ./lib/change/checks/coverage/lines.js
// Which of a file's changed lines hold code that a test could run.




/** A file that differs in more lines than this is taken as all new. The time of a diff grows with their square. */
const MOST_EDITS = 4000;
const DECLARES = ["import", "decorator", "parameter"];
const RUNS_AT_TOP = ["assign", "statement", "branch", "try", "throw", "assert"];
class ChangedSource {
    tree;
    pack;
    path;
    /** By changed line, in order: the nodes that start there and can run. */
    nodes;
    /** Those lines, parted where a function ends or other code stands between. */
    stretches;
    starts;
    /** `isOld` tells the functions and statements that the base had, in any file and any layout. */
    constructor(file, tree, pack, isOld) {
        this.tree = tree;
        this.pack = pack;
        this.path = file.path;
        this.starts = [0, ...[...file.newText.matchAll(/\r\n|\r|\n/g)].map(({ index, 0: end }) => index + end.length)];
        const changed = changedLines(file);
        const excluded = this.excluded(file.newText);
        const isIn = (node) => !excluded.has(node) && !isInert(node, pack) && !isOld(node);
        const runnable = excluded.has(tree) ? [] : tree.all(isIn).filter((node) => isIn(node) && canRun(node, pack));
        const byLine = (0,groups/* groupBy */.$)(runnable, (node) => this.lineAt(node.start));
        // A line on which a function only begins, or a bracket only opens, has nothing of its own.
        const own = [...byLine].filter(([line, all]) => changed.has(line) && all.some(isWork));
        this.nodes = new Map(own.sort(([a], [b]) => a - b));
        const all = [...byLine].flatMap(([line, nodes]) => (nodes.some(isWork) ? line : [])).sort((a, b) => a - b);
        this.stretches = this.stretchesOf(all);
    }
    lineAt(offset) {
        let [low, high] = [0, this.starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((this.starts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    }
    startOf(line) {
        return this.starts[line - 1] ?? this.tree.file.text.length;
    }
    stretchesOf(all) {
        const found = [];
        let last;
        for (const line of all) {
            const [node] = this.nodes.get(line) ?? [];
            const holder = node && (node.above().findLast(({ kind }) => kind === "function") ?? this.tree);
            if (holder && holder === last)
                found.at(-1)?.push(line);
            else if (holder)
                found.push([line]);
            last = holder;
        }
        return found;
    }
    /** What the comments of the language's coverage tools leave out. */
    excluded(text) {
        const comments = this.pack.coverage ? (0,coverage_settings_comments/* exclusionsIn */.DC)(text, this.pack.coverage) : [];
        if (comments.some(({ isOfFile }) => isOfFile))
            return new Set([this.tree]);
        const spans = comments.map(({ line, code, until }) => [line, until ?? line + (0,core_text/* lines */.Mn)(code).length - 1]);
        const marked = new Set(spans.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, at) => from + at)));
        const all = marked.size > 0 ? this.tree.all().slice(1) : [];
        // A block starts at its first statement where a language has no braces, and a comment on a branch spares its `else`.
        const isWhole = ({ kind }) => kind !== "block" && kind !== "branch";
        return new Set(all.flatMap((node) => {
            if (!marked.has(this.lineAt(node.start)))
                return [];
            return isWhole(node) ? node : node.kind === "branch" ? node.parts.filter(({ role }) => role !== "else") : [];
        }));
    }
}
function changedLines({ oldText, newText }) {
    const [before, after] = [oldText, newText].map((text) => (0,core_text/* lines */.Mn)(text).map((line) => line.trimEnd()));
    const parts = (oldText ? (0,array/* diffArrays */.E)(before, after, { maxEditLength: MOST_EDITS }) : undefined) ?? [
        { added: true, removed: false, count: after.length },
    ];
    const changed = new Set();
    let line = 0;
    for (const { added, count } of parts.filter(({ removed }) => !removed)) {
        for (let at = 1; added && at <= count; at += 1)
            changed.add(line + at);
        line += count;
    }
    return changed;
}
function isInert(node, { grammar }) {
    const { kind, role, parent, parts } = node;
    if (DECLARES.includes(kind) || role === "type" || role === "base" || role === "receiver")
        return true;
    if (role === "name" && (parent?.kind === "function" || parent?.kind === "type"))
        return true;
    // A declaration with no value, and a body that is only a string or a placeholder.
    if (kind === "assign" && !node.part("value"))
        return true;
    return (kind === "statement" && parts.every((each) => each.isLiteral)) || (grammar.isForTests?.(node) ?? false);
}
function canRun(node, { mutation }) {
    const chain = [node, ...node.above()];
    const holder = chain.find((each) => each.kind === "type" || (each.role === "body" && each.parent?.kind === "function"));
    if (holder)
        return holder.kind !== "type";
    return mutation.runsTopLevel && chain.some(({ kind }) => RUNS_AT_TOP.includes(kind));
}
/** A leaf, other than the name that a function is given. */
function isWork(node) {
    const isNameOfFunction = node.role === "target" && node.parent?.part("value")?.kind === "function";
    return (node.kind === "return" ||
        (node.parts.length === 0 && !["block", "function"].includes(node.kind) && !isNameOfFunction));
}
/** The tree has no node for some signs, such as a slice's colon or the `?` of `?.`, so those between its leaves count too. */
function withoutLayout(unit) {
    const leaves = unit.all().filter(({ parts }) => parts.length === 0);
    const signs = [...leaves, { start: unit.end }].map(({ start }, at) => unit.file.text.slice(leaves[at - 1]?.end ?? unit.start, start).replace(/(#|\/\/).*|\/\*[^]*?\*\/|[\s(),;\\]/g, ""));
    return [unit.shape, ...signs].join("\n");
}
/**
 * Returns what tells a function or a statement of the top level that was only moved or laid out anew. Where it has
 * gained a copy, the changed lines say which is new.
 */
function unchangedAmong(before, after) {
    const unitsOf = (root) => {
        const functions = root.all(({ kind }) => kind !== "function").filter(({ kind }) => kind === "function");
        return [...new Set([...root.parts, ...functions])];
    };
    const old = (0,groups/* groupBy */.$)(before.flatMap(unitsOf), withoutLayout);
    const now = (0,groups/* groupBy */.$)(after.flatMap(unitsOf), withoutLayout);
    const same = new Set([...now].flatMap(([key, all]) => (all.length <= (old.get(key)?.length ?? 0) ? all : [])));
    return (node) => same.has(node);
}

;// CONCATENATED MODULE: ./lib/change/checks/coverage/reach.js


const LEAVE_OUT = 'Or leave the files out in .zero-check.toml, under `[[census.leave-out]]` with `checks = ["coverage"]`.';
const UNMEASURABLE = {
    reason: "zero-check did not run its tests itself",
    remedy: "Let zero-check run the tests itself.",
};
function reachOf(source, tasks, { elsewhere, isUnexcused }) {
    const { path, stretches, pack } = source;
    const byLine = new Map([...source.nodes.keys()].map((line) => [line, []]));
    const [ran, idle] = [new Set(), new Set()];
    let [isLoaded, obstacle] = [false, elsewhere];
    for (const task of tasks) {
        const measured = task.measurement?.files.find((each) => each.path === path);
        const lack = task.measurement ? task.measurement.obstacle : UNMEASURABLE;
        if (measured) {
            isLoaded ||= measured.ran.length > 0 || !pack.mutation.runsTopLevel;
            const { missed, excluded = [] } = measured;
            const counted = isUnexcused ? { ...measured, missed: [...missed, ...excluded], excluded: [] } : measured;
            const [statusOf, testsOf] = [statusesIn(counted, source), testFinder(task, measured)];
            for (const [line, reach] of byLine) {
                const { status, at } = statusOf(line);
                if (status === "idle")
                    idle.add(line);
                if (status !== "ran")
                    continue;
                ran.add(line);
                reach.push({ task, tests: testsOf(at), isExact: measured.tests !== undefined });
            }
        }
        else if (lack && task.outcome.state !== "skipped" && (0,paths/* isWithin */.UO)(path, task.folder)) {
            obstacle ??= lack;
            for (const reach of byLine.values())
                reach.push({ task });
        }
    }
    obstacle &&= { ...obstacle, remedy: `${obstacle.remedy} ${LEAVE_OUT}` };
    return { source, byLine, facts: { path, stretches, ran: [...ran], idle: [...idle], isLoaded, obstacle } };
}
/** Most instruments name only the line on which a statement begins. `at` is the line that was asked in the end. */
function statusesIn({ ran, missed, excluded = [] }, source) {
    const known = new Map([
        ...missed.map((line) => [line, "missed"]),
        ...ran.map((line) => [line, "ran"]),
        ...excluded.map((line) => [line, "idle"]),
    ]);
    const wasSeen = new Map();
    const isSeen = (fn) => {
        if (!wasSeen.has(fn))
            wasSeen.set(fn, fn.all().some(({ start }) => known.has(source.lineAt(start))));
        return wasSeen.get(fn) ?? false;
    };
    return (line) => {
        const chain = source.nodes.get(line)?.[0]?.above() ?? [];
        const end = chain.findIndex(({ kind }) => kind === "block");
        const at = [line, ...chain.slice(0, end).map(({ start }) => source.lineAt(start))].find((each) => known.has(each));
        const status = known.get(at ?? 0);
        if (at && status)
            return { status, at };
        // A function of which nothing is known was not compiled, as under a feature that is off.
        const fn = chain.findLast(({ kind }) => kind === "function");
        return { status: fn && !isSeen(fn) ? "missed" : "idle", at: line };
    };
}
function testFinder({ outcome }, lines) {
    const keys = lines.tests ?? lines.testFiles;
    const records = (0,groups/* groupBy */.$)((keys && outcome.tests) ?? [], ({ id, file }) => (lines.tests ? id : file));
    return (line) => {
        const found = keys?.[line]?.map((key) => records.get(key));
        return found?.every((each) => each !== undefined) ? found.flat() : undefined;
    };
}

// EXTERNAL MODULE: ./lib/change/checks/coverage/sources.js
var coverage_sources = __webpack_require__(60109);
// EXTERNAL MODULE: ./lib/core/patterns.js
var patterns = __webpack_require__(15048);
// EXTERNAL MODULE: ./lib/core/state.js
var core_state = __webpack_require__(44734);
// EXTERNAL MODULE: ./lib/packs/syntax.js
var syntax = __webpack_require__(93087);
// EXTERNAL MODULE: ./lib/runtime/resources.js + 2 modules
var resources = __webpack_require__(46857);
// EXTERNAL MODULE: ./lib/change/checks/coverage/mutants.js + 1 modules
var mutants = __webpack_require__(15976);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/system/links.js
var links = __webpack_require__(58368);
;// CONCATENATED MODULE: ./lib/change/checks/coverage/scratch-tree.js
// The one copy of the repository in which faults are planted, and the time that is left for all its runs.



/** The names of more tests would not fit in a variable. */
const MOST_SELECTED_CHARACTERS = 50_000;
const selected = (tests) => tests && tests.reduce((sum, { id }) => sum + id.length, 0) < MOST_SELECTED_CHARACTERS ? tests : undefined;
/** Its runs go one at a time: tests that share a port or a database would fail each other, and seem to catch a fault. */
class ScratchTree {
    trees;
    secondsLeft;
    made;
    constructor(trees, secondsLeft) {
        this.trees = trees;
        this.secondsLeft = secondsLeft;
    }
    /** Undefined when the time for all runs ran out first. */
    async run({ task, tests }, limit) {
        if (this.secondsLeft <= 0)
            return undefined;
        const isCut = this.secondsLeft < limit;
        const run = await (await this.tree()).probe(task, selected(tests), Math.min(limit, this.secondsLeft));
        this.secondsLeft -= run.seconds;
        return run.outcome.timedOut && isCut ? undefined : run;
    }
    /** The same, with another text in one file. */
    async runWith(file, text, reach, limit) {
        const { repo } = await this.tree();
        const [place, original] = [external_node_path_.join(repo.root, file), repo.bytes(file)];
        // A write through a link could reach the user's own file.
        if (!original || (0,links/* linkAbove */.mv)(repo.root, place))
            return { outcome: reach.task.outcome, seconds: 0 };
        const statsOf = (each) => (0,external_node_fs_.lstatSync)(external_node_path_.join(repo.root, each), { throwIfNoEntry: false });
        const before = repo.files.map((each) => [each, statsOf(each)]);
        this.replace(place, text, (0,external_node_fs_.statSync)(place));
        try {
            return await this.run(reach, limit);
        }
        finally {
            // Broken code may also write over the tests' data, which would fail them for a later fault.
            for (const [each, was] of before) {
                const [now, other] = [statsOf(each), external_node_path_.join(repo.root, each)];
                if (!was?.isFile() || now?.mtimeMs === was.mtimeMs || (0,links/* linkAbove */.mv)(repo.root, other))
                    continue;
                const content = each === file ? original : this.trees.head.repo.bytes(each);
                if (content)
                    this.replace(other, content, { mode: was.mode, mtimeMs: (now ?? was).mtimeMs });
            }
        }
    }
    replace(place, content, { mode, mtimeMs }) {
        (0,external_node_fs_.rmSync)(place, { force: true, recursive: true });
        (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(place), { recursive: true });
        (0,external_node_fs_.writeFileSync)(place, content, { mode });
        // Python takes a file of the same size and second for the one that it has compiled.
        (0,external_node_fs_.utimesSync)(place, new Date(), new Date(Math.max(Date.now(), mtimeMs + 1000)));
    }
    tree() {
        return (this.made ??= this.trees.checkout("with a planted fault", () => "new"));
    }
}

;// CONCATENATED MODULE: ./lib/change/checks/coverage/trial.js










/** A mutant hangs when it takes this many times as long as the unmutated tests, and these seconds more. */
const [SLOWDOWN, GRACE_SECONDS] = [3, 5];
/** It parses in no language. */
const RUIN = "\n)(\n";
const OUT_OF_TIME = { reason: "the time ran out", remedy: "Raise `mutation-seconds`, or split the change." };
const NOT_LOADED = {
    reason: "the tests do not load it from a copy of the repository",
    remedy: `Add a test that uses it, or have the tests load the source beside them and not a build or an installed copy. ${LEAVE_OUT}`,
};
const unreached = (obstacle) => ({ fate: "not reached", tests: 0, isExact: false, obstacle });
async function tryMutants(all, trees, seconds) {
    const planned = all.flatMap(({ source, byLine }) => (0,mutants/* mutantsOf */.A)(source).flatMap((mutant) => {
        const reach = byLine.get(mutant.line) ?? [];
        return reach.length > 0 ? { mutant, source, reach } : [];
    }));
    const trial = new Trial(new ScratchTree(trees, seconds), planned);
    const facts = [];
    for (const each of planned) {
        const result = await trial.of(each).catch((error) => {
            const { reason, remedy = "" } = (0,outcome/* outcomeOf */.sG)(error);
            return unreached({ reason, remedy });
        });
        const { path, line, change, old, new: now } = each.mutant;
        facts.push({ path, line, change, old, new: now, ...result });
    }
    return facts;
}
class Trial {
    tree;
    planned;
    once = (0,resources/* memo */.ph)();
    /** By task, the files in which it has noticed a fault, and so loads from the scratch tree. */
    loads = new Map();
    /** By task, the tests that have passed again with no fault, and without the help of any that a fault's run leaves out. */
    sound = new Map();
    /** By task, the seconds of the slowest run with a fault that ended by itself. */
    slowest = new Map();
    constructor(tree, planned) {
        this.tree = tree;
        this.planned = planned;
    }
    async of({ mutant, source, reach }) {
        let [tests, obstacle] = [0, undefined];
        for (const each of reach) {
            const limit = await this.limitFor(each.task);
            if (typeof limit !== "number") {
                obstacle ??= limit;
                continue;
            }
            const { text } = source.tree.file;
            const outcome = await this.runFaulty(mutant.path, (0,syntax/* edited */.oh)(text, [mutant.edit]), each, limit);
            if (!outcome)
                return unreached(OUT_OF_TIME);
            if (!passes(outcome)) {
                const said = [outcome.reason, ...outcome.findings.filter(core_state/* blocks */.Bv).map((one) => `${one.rule}: ${one.message}`)];
                const fate = source.pack.mutation.unbuilt.test(said.join("\n")) ? "unbuilt" : "caught";
                const doubt = fate === "caught" ? await this.unlessBlameless(outcome, each, limit) : undefined;
                if (doubt)
                    return unreached(doubt);
                this.loads.get(each.task)?.add(mutant.path);
                return { fate, tests, isExact: false };
            }
            const doubt = await this.unlessLoaded(source, each, limit);
            obstacle ??= doubt;
            tests += outcome.tests?.filter(({ status }) => status === "passed").length ?? 0;
        }
        return obstacle
            ? unreached(obstacle)
            : { fate: "survived", tests, isExact: reach.every((each) => each.isExact && selected(each.tests)) };
    }
    /**
     * The first run compiles and loads much that later ones do not, so its limit is generous. Where the tests are named, and
     * so really run each time, a fault is ended sooner, and the same tests without it then show whether that was fair.
     */
    async runFaulty(file, text, reach, limit) {
        const slowest = reach.tests && this.slowest.get(reach.task);
        const early = slowest === undefined ? limit : Math.min(limit, slowest * SLOWDOWN + 1);
        let run = await this.tree.runWith(file, text, reach, early);
        if (run?.outcome.timedOut && early < limit) {
            const clean = await this.tree.run(reach, limit);
            if (clean && !passes(clean.outcome))
                this.sound.delete(reach.task);
            if (!clean || clean.seconds * 2 + 1 > early)
                run = await this.tree.runWith(file, text, reach, limit);
        }
        if (run && !run.outcome.timedOut)
            this.slowest.set(reach.task, Math.max(slowest ?? 0, run.seconds));
        return run?.outcome;
    }
    /** The seconds that a mutant may take, once the task has passed on the unmutated tree. */
    limitFor(task) {
        return this.once(`unmutated ${task.tool} ${task.folder}`, async () => {
            const own = this.planned.flatMap(({ reach }) => reach.filter((each) => each.task === task));
            const tests = own.every((each) => each.tests) ? [...new Set(own.flatMap((each) => each.tests ?? []))] : undefined;
            if (task.outcome.state !== "passed")
                return { reason: "its tests do not all pass", remedy: "Make the tests pass." };
            const run = await this.tree.run({ task, tests }, Infinity);
            if (!run)
                return OUT_OF_TIME;
            const { outcome, seconds } = run;
            this.loads.set(task, new Set());
            if (passes(outcome))
                return seconds * SLOWDOWN + GRACE_SECONDS;
            const why = (0,core_text/* clip */.$Q)((0,core_text/* oneLine */.TN)(outcome.findings.find(core_state/* blocks */.Bv)?.message ?? outcome.reason), 200);
            return {
                reason: `with no fault planted, the tests do not pass in a copy of the repository (${why})`,
                remedy: "Have the project's `setup` make the ignored files that the tests need, and let no test depend on another.",
            };
        });
    }
    /** A test may fail on what an earlier run left, or for want of another test, and the machine may fail. None of that is a catch. */
    async unlessBlameless(outcome, { task, tests }, limit) {
        const sound = this.sound.get(task) ?? new Set();
        const first = outcome.tests?.find(({ status }) => status === "failed")?.id;
        const isVerdict = outcome.state === "failed" || outcome.timedOut;
        if (isVerdict && (first === undefined ? sound.size > 0 : sound.has(first)))
            return undefined;
        const alone = tests?.filter(({ id }) => id === first);
        const again = (await this.tree.run({ task, tests: alone?.length ? alone : tests }, limit))?.outcome;
        if (!again)
            return OUT_OF_TIME;
        for (const { id, status } of passes(again) ? (again.tests ?? []) : [])
            if (status === "passed")
                sound.add(id);
        this.sound.set(task, sound);
        return passes(again)
            ? undefined
            : {
                reason: `${first ?? "the run"} fails with no fault planted too, when it is run alone or a second time`,
                remedy: "Have each test set up all that it needs, and remove what it leaves.",
            };
    }
    /** A survivor means nothing unless the tests fail when its file is ruined. */
    unlessLoaded({ path, tree }, reach, limit) {
        return this.once(`loads ${reach.task.tool} ${reach.task.folder} ${path}`, async () => {
            if (this.loads.get(reach.task)?.has(path))
                return undefined;
            const run = await this.tree.runWith(path, tree.file.text + RUIN, reach, limit);
            return !run ? OUT_OF_TIME : passes(run.outcome) ? NOT_LOADED : undefined;
        });
    }
}
/** A few of the tests, or a fault that skips a branch, may miss the project's own coverage floor. No test failed then. */
function passes({ state, tests = [], findings }) {
    const floors = registry/* PACKS */.pI.flatMap(({ coverage }) => coverage?.shortfall ?? []);
    const isOnlyShort = state === "failed" && findings.filter(core_state/* blocks */.Bv).every(({ message }) => (0,patterns/* matchesAny */._I)(floors, message));
    return state === "passed" || (isOnlyShort && tests.length > 0 && tests.every(({ status }) => status !== "failed"));
}

;// CONCATENATED MODULE: ./lib/change/checks/coverage/index.js
// Gathers the facts of a change's lines from the tests that ran, and from planted faults.












async function judgeCoverage(trees, context, check) {
    const { settings, isElsewhere } = context;
    const ctx = context.taskContext(check);
    const { sources, unread, omitted, unexcused } = await changedSources(trees, ctx, context.parsed);
    const mayRun = sources.map((source) => runnersOf(source, trees.head.planned));
    const tasks = await trees.head.run((task) => !isElsewhere?.(task) && mayRun.some((runs) => runs(task)));
    const reached = sources.map((source, at) => reachOf(source, tasks.filter((task) => mayRun[at]?.(task)), { elsewhere: switchedOff(source.path, ctx), isUnexcused: unexcused.has(source.path) }));
    const mutationBlocks = settings["mutation-blocks"];
    const facts = {
        files: [...reached.map((each) => each.facts), ...unread],
        omitted,
        mutants: (0,coverage_settings/* plantsFaults */.i)(settings) ? await tryMutants(reached, trees, settings["mutation-seconds"]) : [],
        floor: settings["min-coverage"],
        mutationBlocks,
        isRequired: settings.require.includes("coverage"),
    };
    return settings.shard
        ? (0,outcome/* withCoverage */.XU)((0,outcome/* skipped */.hT)("left to `merge`, which adds the shards up"), facts)
        : (0,coverage_verdict/* coverageOutcome */.fX)(facts);
}
async function changedSources({ change: { files } }, ctx, parsed) {
    const product = (0,coverage_sources/* productFiles */.L)(files, ctx);
    const { omitted, unexcused } = await (0,coverage_sources/* leftOutAmong */.a)(product, files, ctx);
    const own = product.filter(({ path }) => !omitted.has(path));
    // Code may have come from a file that is gone.
    const olds = own.length > 0 ? [...own, ...files.filter(({ after }) => after === undefined)].map(change_parsed/* oldSide */.zj) : [];
    await parsed.load([...olds, ...own.map(change_parsed/* newSide */.ib)]);
    const isOld = unchangedAmong(olds.flatMap((each) => parsed.of(each) ?? []), own.flatMap((each) => parsed.of((0,change_parsed/* newSide */.ib)(each)) ?? []));
    const [sources, unread] = [[], []];
    for (const file of own.filter(({ oldText, newText }) => oldText !== newText)) {
        const [tree, pack] = [parsed.of((0,change_parsed/* newSide */.ib)(file)), (0,registry/* packOf */.FM)(file.path)];
        if (tree && pack)
            sources.push(new ChangedSource(file, tree, pack, isOld));
        else {
            const reason = parsed.unread.get(file.path) ?? "zero-check cannot parse it";
            const obstacle = { reason, remedy: `Fix its syntax, if that is wrong. ${LEAVE_OUT}` };
            unread.push({ path: file.path, stretches: [], ran: [], idle: [], isLoaded: false, obstacle });
        }
    }
    return { sources: sources.filter(({ nodes }) => nodes.size > 0), unread, omitted: [...omitted], unexcused };
}
function switchedOff(file, { repo, settings }) {
    return (0,project/* settingsFor */.zc)(settings, (0,scope/* homeOf */.lt)(file, repo)).off?.includes("tests")
        ? { reason: "its project's tests are switched off", remedy: "Let zero-check run the tests itself." }
        : undefined;
}
/** The tests in the file's language. Commands of the user's count only where they stand in for its project's runner. */
function runnersOf({ path, pack }, planned) {
    const isOwn = ({ check, ecosystem }) => check === "tests" && ecosystem === pack.ecosystem.name;
    const hasRunner = planned.some((task) => isOwn(task) && (0,paths/* isWithin */.UO)(path, task.folder));
    return (task) => isOwn(task) || (!hasRunner && task.check === "tests" && task.ecosystem === undefined);
}


/***/ })

};
