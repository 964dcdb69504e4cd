"use strict";
exports.id = 112;
exports.ids = [112];
exports.modules = {

/***/ 61112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oracle: () => (/* binding */ oracle)
});

// EXTERNAL MODULE: ./lib/config/project.js
var config_project = __webpack_require__(34663);
// EXTERNAL MODULE: ./lib/core/outcome.js
var outcome = __webpack_require__(91307);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/core/state.js
var state = __webpack_require__(44734);
// EXTERNAL MODULE: ./lib/change/test-side.js
var test_side = __webpack_require__(89296);
// EXTERNAL MODULE: ./lib/change/weakening.js
var weakening = __webpack_require__(9437);
// EXTERNAL MODULE: ./lib/packs/registry.js + 237 modules
var registry = __webpack_require__(48645);
// EXTERNAL MODULE: ./lib/change/code/test-code.js
var test_code = __webpack_require__(81690);
// EXTERNAL MODULE: ./lib/change/parsed.js
var change_parsed = __webpack_require__(6407);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/packs/syntax.js
var syntax = __webpack_require__(93087);
// EXTERNAL MODULE: ./lib/change/code/stubs.js
var stubs = __webpack_require__(13969);
;// CONCATENATED MODULE: ./lib/change/checks/oracle/stubs.js
// Code that only stands in for work still to do.


/** The first line with a note of work to do that the change adds. 0 when that cannot be told apart. */
function newTodoIn(before, after) {
    const notes = (text) => (0,core_text/* lines */.Mn)(text).filter((line) => stubs/* TODO */.Pf.test(line));
    const old = notes(before.text);
    if (notes(after.text).length <= old.length)
        return undefined;
    return (0,core_text/* lines */.Mn)(after.text).findIndex((line) => stubs/* TODO */.Pf.test(line) && !old.includes(line)) + 1;
}
/**
 * Whether a function only says that it is not implemented, returns an empty value, or returns a constant beside a TODO.
 * Hollowing it would swap one stub for another, and a test would tell them apart.
 */
function isStub(part, tree) {
    const fn = tree
        ?.all(({ start, end }) => start <= part.start && end >= part.end)
        .findLast(({ kind, start, end }) => kind === "function" && start < part.start && end >= part.end);
    const stub = fn && part.kind !== "value" ? (0,stubs/* stubOf */._g)(fn) : undefined;
    return fn !== undefined && (stub === "constant" ? (0,stubs/* hasTodo */.z4)(fn) : stub !== undefined);
}

;// CONCATENATED MODULE: ./lib/change/checks/oracle/hollow.js
// Writes the change's source with its names kept and its new behaviour taken out.



/** The most faithful first. Each later one is for a tree that would not load. */
const MANNERS = [true, false].flatMap((restores) => [
    { restores, late: false, alters: true },
    { restores, late: true, alters: true },
    { restores, late: true, alters: false },
]);
/** Parts that share a name, such as a getter and its setter, are told apart by their order. */
function byKey({ parts }) {
    const seen = new Map();
    return new Map(parts.map((part) => {
        seen.set(part.key, (seen.get(part.key) ?? 0) + 1);
        return [`${part.key} ${seen.get(part.key)}`, part];
    }));
}
/** The parts whose code is new, each with what it was. One that was only renamed or moved has nothing new. */
function changedParts(sources) {
    const sides = sources.map((source) => ({ source, before: byKey(source.before), after: byKey(source.after) }));
    const left = new Set(sides.flatMap(({ before, after }) => [...before].flatMap(([key, { code }]) => (after.has(key) ? [] : code))));
    return sides.flatMap(({ source, before, after }) => [...after].flatMap(([key, part]) => {
        const old = before.get(key);
        return (old ? old.code === part.code : left.has(part.code)) ? [] : [{ source, part, old }];
    }));
}
/** Another value of the same type. A zero would make a division fail, and "is it set?" pass for a test. */
function altered(literal, file) {
    const written = (0,syntax/* textOf */.b6)(literal, file);
    if (literal.kind === "string")
        return (0,syntax/* replace */.HC)(literal, `"hollow${literal.start}"`);
    if (literal.kind === "pattern")
        return (0,syntax/* replace */.HC)(literal, `/hollow/${/\w{0,9}$/.exec(written)?.[0]}`);
    if (literal.kind === "boolean")
        return (0,syntax/* replace */.HC)(literal, { true: "false", false: "true", True: "False" }[written] ?? "True");
    // The last digit before any exponent or type, so that the number keeps its form and stays in range.
    const digit = /^0[box]/i.test(written) ? /\d(?=[a-f_]*([iu]\w+)?$)/i : /\d(?=[._]*([a-z].*)?$)/i;
    const other = (old) => old === "0" ? "1" : old === "1" && /^0b/i.test(written) ? "0" : old === "1" ? "2" : String(Number(old) - 1);
    return (0,syntax/* replace */.HC)(literal, written.replace(digit, other));
}
/** The words outside functions and comments: imports, and what the file declares. */
function declaredIn(file) {
    const bodies = file.parts.filter((part) => part.kind !== "value").map((part) => (0,syntax/* replace */.HC)(part, " "));
    return (0,core_text/* wordsIn */.Hn)((0,syntax/* edited */.oh)(file.text, bodies).replace(/^[ \t]*(#|\/\/|\/?\*).*|"""[\s\S]*?"""/gm, ""));
}
/** Returns a function that says whether the names which an old part used are still there. */
function fitting({ before, after }) {
    const [was, is] = [declaredIn(before), declaredIn(after)];
    const signature = (part, file) => (0,core_text/* wordsIn */.Hn)(file.text.slice(part.head, part.start));
    return (old, part) => {
        const [had, has] = [signature(old, before), signature(part, after)];
        return [...(0,core_text/* wordsIn */.Hn)((0,syntax/* textOf */.b6)(old, before))].every((word) => had.has(word) ? has.has(word) : !was.has(word) || is.has(word));
    };
}
function editsFor(source, part, old, { late, alters }) {
    const { language, before, after } = source;
    if (part.kind !== "value")
        return (old && language?.restore(part, after, old, before)) ?? language?.hollow(part, after, late) ?? [];
    if (old)
        return [(0,syntax/* replace */.HC)(part, `(${(0,syntax/* textOf */.b6)(old, before)})`)];
    return alters ? (part.literals ?? []).map((literal) => altered(literal, after)) : [];
}
/** The ways to take the behaviour out, each different from those before it. Empty when there is none to take. */
function hollowings(sources) {
    const fits = new Map(sources.map((source) => [source, fitting(source)]));
    const behaving = changedParts(sources).filter(({ source, part, old }) => old || !isStub(part, source.tree));
    const changed = behaving.map(({ source, part, old }) => {
        const isAlike = old !== undefined && (old.kind === "value") === (part.kind === "value");
        return { source, part, old: isAlike && fits.get(source)?.(old, part) ? old : undefined };
    });
    const seen = new Set();
    return MANNERS.flatMap((manner) => {
        const edits = sources.map((source) => changed
            .filter((each) => each.source === source)
            .flatMap(({ part, old }) => editsFor(source, part, manner.restores ? old : undefined, manner)));
        const key = JSON.stringify(edits);
        if (edits.flat().length === 0 || seen.has(key))
            return [];
        seen.add(key);
        const texts = sources.flatMap((source, at) => {
            const own = edits[at] ?? [];
            const more = source.language?.finish?.(source.after, manner.late) ?? [];
            return own.length > 0 ? [[source, (0,syntax/* edited */.oh)(source.after.text, [...more, ...own])]] : [];
        });
        return [{ ...manner, texts: new Map(texts) }];
    });
}

// EXTERNAL MODULE: ./lib/core/patterns.js
var patterns = __webpack_require__(15048);
// EXTERNAL MODULE: ./lib/projects/roles.js
var roles = __webpack_require__(47887);
// EXTERNAL MODULE: ./lib/change/code/assertions.js
var code_assertions = __webpack_require__(12855);
// EXTERNAL MODULE: ./lib/change/test-text.js
var test_text = __webpack_require__(18828);
;// CONCATENATED MODULE: ./lib/change/checks/oracle/reading.js







const isWrongCall = (message) => (0,patterns/* matchesAny */._I)([...(0,registry/* idiom */.TY)("wrongCall"), ...(0,registry/* idiom */.TY)("undeclaredName")], message);
class TestReader {
    repo;
    code;
    newNames;
    lostNames;
    testSide;
    constructor(files, sources, repo, code) {
        this.repo = repo;
        this.code = code;
        const only = (from, other) => new Set(sources.flatMap((source) => {
            const named = (side) => [
                ...source[side].names,
                ...(0,core_text/* wordsIn */.Hn)((source.file[side] ?? "").replace(/\.\w+$/, "")),
            ];
            const known = new Set(named(other));
            const keys = new Set(source[other].parts.map(({ key }) => key));
            const parts = source[from].parts.filter(({ key }) => !keys.has(key));
            return [
                ...named(from).filter((name) => !known.has(name)),
                ...parts.map(({ key }) => key.split(".").at(-1) ?? ""),
            ];
        }));
        [this.newNames, this.lostNames] = [only("after", "before"), only("before", "after")];
        this.testSide = files.filter((file) => (0,test_side/* isTestSide */.QO)(file.path));
    }
    body(test) {
        return this.code.of(test, this.repo)?.written ?? "";
    }
    /** Whether the change added the test or edited its own lines. */
    isBrought(test) {
        const file = this.testSide.find(({ path }) => path === test.file);
        const body = this.body(test);
        const squeezed = (text) => text.replace(/\s+/g, "");
        return file !== undefined && (body === "" || !squeezed(file.oldText).includes(squeezed(body)));
    }
    /** Whether the change edited the test's file, or data or helpers that it may use. */
    isTouched(test) {
        return this.testSide.some(({ path }) => path === test.file || !(0,roles/* isTestFile */.hl)(path));
    }
    /** Whether it did not run on the base, or stopped there for want of a name. */
    lacksName({ status, message }) {
        const said = (0,patterns/* withoutMatches */.UB)((0,registry/* idiom */.TY)("missingOnEmpty"), message);
        return status !== "failed" || (0,test_text/* missingIn */.EH)(said).length > 0 || isWrongCall(said);
    }
    /** Whether its failure on the base can only have come from what the old code does. */
    failsOnBehaviour(test, seen) {
        const helpers = this.testSide.filter(({ path }) => (0,roles/* isSource */.__)(path) && !(0,roles/* isTestFile */.hl)(path));
        const whole = this.repo.text(test.file ?? "") ?? "";
        const around = [seen.message, ...helpers.map((file) => file.newText)].join("\n");
        return (!this.lacksName(seen) &&
            !(0,patterns/* matchesAny */._I)((0,registry/* idiom */.TY)("asksForNames", test.file), `${around}\n${this.body(test) || whole}`) &&
            ![...(0,core_text/* wordsIn */.Hn)(`${around}\n${whole}`)].some((word) => this.newNames.has(word)));
    }
    /** Whether restored code failed since it uses something that the change took away. */
    missesOldName({ message }) {
        return isWrongCall(message) || (0,test_text/* missingIn */.EH)(message).some((name) => this.lostNames.has(name));
    }
    /** Whether the test asserts no more than that names exist. It may then fail on hollow code without meaning to. */
    assertsNothing(test, base, hollow) {
        const code = this.code.of(test, this.repo);
        if (!code)
            return false;
        const says = (kind, text) => (0,patterns/* matchesAny */._I)((0,registry/* idiom */.TY)(kind, test.file), text);
        // Unwrapping an empty value is how hollow code crashes a test.
        const assertions = (0,code_assertions/* liveAssertionsIn */.$r)(code).flatMap((each) => each.name.startsWith("unwrap") ? [] : (0,core_text/* oneLine */.TN)(each.written));
        if (assertions.length > 0 && assertions.every((each) => says("onlyExists", each) && !says("asksMore", each)))
            return this.lacksName(base) || says("asksForNames", code.written);
        return assertions.length === 0 && this.lacksName(base) && says("crash", hollow.message.replace(`${test.id}: `, ""));
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/change/test-results.js
var test_results = __webpack_require__(16801);
// EXTERNAL MODULE: ./lib/change/tool-settings.js
var tool_settings = __webpack_require__(68872);
;// CONCATENATED MODULE: ./lib/change/checks/oracle/trial.js
// Lays out the change with one project's source replaced, and runs a suite there.







/** A test that does nothing. Where it fails, something fails every test, and no failure is evidence. */
const CONTROL = `n${(0,external_node_crypto_.randomBytes)(6).toString("hex")}`;
async function runOn(tree, suite, again = false) {
    const isSuite = ({ check, folder, tool }) => check === suite.check && folder === suite.folder && tool === suite.tool;
    const done = await tree.run(isSuite, again);
    const results = new test_results/* TestResults */.H(done);
    const stopped = done.find(({ outcome }) => outcome.state === "inconclusive")?.outcome;
    const failed = results.records.filter(({ status }) => status === "failed");
    const blanketed = new Set(failed.filter(({ id }) => id.includes(CONTROL)).map(({ file }) => file));
    return {
        timedOut: stopped?.timedOut ?? false,
        of(test) {
            const result = results.of(test);
            if (result.status === "failed" && blanketed.has(test.file))
                return { ...result, status: "unloadable", isBlanket: true };
            if (result.status !== "absent" || !stopped)
                return result;
            return { ...result, message: `${stopped.reason}\n${(0,core_text/* lastLines */.w$)(stopped.output ?? "", 4)}` };
        },
    };
}
/**
 * Each tree's source ends with the other version as comments. So code that only reads the source as text, to tell which
 * tree it is on, finds both versions on all of them.
 */
function disguised({ language }, text, other) {
    const quoted = other.split(/[\n\u2028\u2029]/).map((line) => `${language?.comment} | ${line}\n`);
    return language ? `${text}\n\n${quoted.join("")}` : text;
}
const written = (path, newText) => ({ path, after: path, oldText: "", newText });
/** The trees on which one project's proof is sought. They differ in that project's source and in nothing else. */
class ProofTrees {
    trees;
    sources;
    controls;
    constructor(trees, sources, tests) {
        this.trees = trees;
        this.sources = sources;
        const hasSupport = trees.change.files.some((file) => (0,tool_settings/* configures */.A1)(file, "tests") || ((0,test_side/* isTestSide */.QO)(file.path) && (0,roles/* isSource */.__)(file.path) && !(0,roles/* isTestFile */.hl)(file.path)));
        const hosts = hasSupport ? new Set(tests.flatMap(({ file }) => file ?? [])) : [];
        this.controls = [...hosts].flatMap((file) => {
            const text = (0,test_side/* isTestSide */.QO)(file)
                ? (0,registry/* packOf */.FM)(file)?.tests.plant(trees.head.repo.text(file) ?? "", CONTROL, "passes")
                : undefined;
            return text ? written(file, text) : [];
        });
    }
    without() {
        const old = this.sources
            .filter(({ file, language }) => language && file.before !== undefined)
            .map((source) => written(source.before.path, disguised(source, source.before.text, source.after.text)));
        const isOwn = (file) => this.sources.some((source) => source.file === file);
        return this.trees.checkout("without the change", (file) => (isOwn(file) ? "old" : "new"), [
            ...old,
            ...this.controls,
        ]);
    }
    /** The change, with other `texts` for some of its source. */
    with(label, texts = new Map()) {
        const own = this.sources
            .filter(({ file, language }) => language && file.after !== undefined)
            .map((source) => {
            const { before, after } = source;
            return written(after.path, disguised(source, texts.get(source) ?? after.text, `${before.text}\n${after.text}`));
        });
        return this.trees.checkout(label, () => "new", [...own, ...this.controls]);
    }
}

;// CONCATENATED MODULE: ./lib/change/checks/oracle/prove.js






/** Says how each test fared that the change brought or that depends on it. */
async function tryOut(trees, { sources }, suite, parsed) {
    const { repo } = trees.head;
    const code = new test_code/* TestCode */.Og(parsed, trees.change.files);
    const reader = new TestReader(trees.change.files, sources, repo, code);
    await parsed.load(trees.change.files.map(change_parsed/* newSide */.ib));
    const inline = (0,registry/* packNamed */.H1)(suite.ecosystem)?.tests.inline;
    const placed = new Map();
    for (const test of suite.outcome.tests ?? []) {
        const place = inline ? inline.locateOutside(test, suite.folder, repo) : {};
        if (place)
            placed.set(test, { ...test, ...place });
    }
    const at = (test) => placed.get(test) ?? test;
    const isBrought = (test) => reader.isBrought(at(test));
    const tried = [];
    const note = (test, status, message) => void tried.push({ test: at(test), status, message });
    const passing = [...placed.keys()].filter(({ status }) => status === "passed");
    const variants = new ProofTrees(trees, sources, passing);
    /** Drops the base's own tests that pass there. A neighbour that does not compile makes them red too. */
    async function withoutOldPasses(reds) {
        const isSuspect = ({ test, base }) => !isBrought(test) && !(reader.isTouched(at(test)) && !reader.lacksName(base));
        if (!reds.some(isSuspect))
            return reds;
        const pure = await runOn(await trees.base(), suite);
        return reds.filter((red) => !isSuspect(red) || pure.of(red.test).status !== "passed");
    }
    /** Returns those that also fail with the new names kept and the behaviour taken out. */
    async function earned(reds) {
        const ways = hollowings(sources);
        const last = new Map();
        const found = [];
        let [open, hangs] = [reds, undefined];
        for (const way of ways) {
            if (open.length === 0 || found.length > 0)
                break;
            if (way.restores === hangs)
                continue;
            const tree = await variants.with("with the behaviour taken out", way.texts);
            const run = await runOn(tree, suite);
            if (run.timedOut)
                hangs = way.restores;
            open = open.filter((red) => {
                const seen = run.of(red.test);
                last.set(red, seen);
                if (seen.status === "unloadable" || seen.status === "absent")
                    return true;
                const isMisfit = way.restores && ways.some((each) => !each.restores) && reader.missesOldName(seen);
                if (seen.status === "failed" && isMisfit && seen.message !== red.base.message)
                    return true;
                if (seen.status === "failed" && !reader.assertsNothing(at(red.test), red.base, seen))
                    found.push({ ...red, failedOn: [...red.failedOn, tree] });
                else
                    note(red.test, "needs-only-names");
                return false;
            });
        }
        const isReadable = sources.every(({ language }) => language);
        for (const red of found.length > 0 ? [] : open) {
            const seen = last.get(red);
            if (seen)
                note(red.test, seen.isBlanket ? "all-tests-fail" : "hollow-unloadable", seen.message);
            else if (isReadable)
                note(red.test, red.base.isBlanket ? "all-tests-fail" : "no-behaviour");
            else
                note(red.test, "hollow-unloadable", "the changed source cannot be parsed");
        }
        return found;
    }
    /** Each tree's runs follow one another, so that a test which fails every other time is seen to. */
    async function confirm(reds) {
        if (reds.length === 0)
            return;
        const reruns = new Map();
        for (const tree of new Set(reds.flatMap((red) => red.failedOn)))
            reruns.set(tree, await runOn(tree, suite, true));
        // The red trees are copies, so the green must hold on a copy too.
        const copy = await variants.with("with the change");
        const greens = [await runOn(copy, suite), await runOn(copy, suite, true)];
        for (const { test, failedOn } of reds) {
            const passes = greens.filter((run) => run.of(test).status === "passed").length;
            const staysRed = failedOn.every((tree) => reruns.get(tree)?.of(test).status === "failed");
            if (staysRed && passes === 0)
                note(test, "fails-on-a-copy", greens[0]?.of(test).message);
            else
                note(test, staysRed && passes === greens.length ? "proves" : "flips");
        }
    }
    const isProved = () => tried.some(({ status }) => status === "proves");
    if (passing.length > 0) {
        const without = await variants.without();
        const run = await runOn(without, suite);
        const all = passing.map((test) => {
            const base = run.of(test);
            return { test, base, failedOn: base.status === "failed" ? [without] : [] };
        });
        await code.load(all.flatMap(({ test, base }) => (base.status === "passed" ? [] : at(test))), repo);
        for (const { test, base } of all)
            if (base.status === "passed" && isBrought(test))
                note(test, "passes-without");
        // The base's own tests come second: few changes are proved by one, and it takes a further run to tell.
        for (const isNew of [true, false]) {
            const own = all.filter(({ test, base }) => base.status !== "passed" && isBrought(test) === isNew);
            const reds = isProved() ? [] : await withoutOldPasses(own);
            const plain = reds.filter(({ test, base }) => reader.failsOnBehaviour(at(test), base));
            await confirm(plain);
            if (!isProved())
                await confirm(await earned(reds.filter((red) => !plain.includes(red))));
        }
    }
    const failing = [...placed.keys()].filter((test) => test.status === "failed" && isBrought(test));
    if (failing.length > 0 && !isProved()) {
        const rerun = await runOn(trees.head, suite, true);
        for (const test of failing)
            note(test, rerun.of(test).status === "passed" ? "flips" : "fails-with-the-change");
    }
    return tried;
}

// EXTERNAL MODULE: ./lib/core/changed-file.js
var changed_file = __webpack_require__(86078);
// EXTERNAL MODULE: ./lib/packs/unsupported.js
var unsupported = __webpack_require__(28613);
// EXTERNAL MODULE: ./lib/change/scope.js
var scope = __webpack_require__(75688);
;// CONCATENATED MODULE: ./lib/change/checks/oracle/sources.js
// Which of the changed files are source, whose they are, and whether their code changed.










/** The pack of a file that has behaviour. */
function adapterOf(file) {
    const pack = (0,registry/* packOf */.FM)(file);
    return pack?.files.declarations?.test(file) ? undefined : pack;
}
const holdsOnlyTests = (file) => (0,registry/* packOf */.FM)(file)?.tests.inline?.modules.test(file) ?? false;
/** A folder called spec is a package of the product unless it holds a test. */
function isOfSuite(file, repo) {
    const [folder] = /^(.*\/)?specs?(?=\/)/.exec(file) ?? [];
    if (folder === undefined || (0,test_side/* isTestSide */.QO)(file.replace(/(?<=^|\/)specs?\//g, "")))
        return (0,test_side/* isTestSide */.QO)(file);
    const isTest = (path) => (0,roles/* isTestFile */.hl)(path) || ((0,roles/* isSource */.__)(path) && (0,patterns/* matchesAny */._I)((0,registry/* idiom */.TY)("mayDeclareTests", path), repo.text(path) ?? ""));
    const held = repo.under(folder);
    return held.length === 0 || held.some(isTest);
}
const isJudged = (file, ctx) => (0,scope/* isInScope */.yX)(file, ctx) && !(0,config_project/* settingsFor */.zc)(ctx.settings, (0,scope/* homeOf */.lt)(file, ctx.repo)).off?.includes("intent");
const BLOCK_COMMENT = /^[ \t]*\/\*(?:(?!\/\*)[\s\S])*?\*\//;
const MARKUP_COMMENT = /^[ \t]*<!--(?:(?!<!--)[\s\S])*?-->/;
/** For a text that no parser reads. A line that is all comment is left out, and every word may be a name. */
function roughOutline({ path, text }) {
    const isHash = ((0,registry/* packOf */.FM)(path)?.syntax.comment ?? unsupported/* UNSUPPORTED */.QH.comment(path)) === "#";
    const comments = isHash ? /^[ \t]*#.*/gm : (0,patterns/* anyOf */.EB)([/^[ \t]*\/\/.*/, BLOCK_COMMENT, MARKUP_COMMENT], "gm");
    // Indentation may carry meaning.
    const code = (0,core_text/* lines */.Mn)(text.replace(comments, ""))
        .flatMap((line) => line.trimEnd() || [])
        .join("\n");
    return { code, names: [...(0,core_text/* wordsIn */.Hn)(code)], parts: [] };
}
const textsOf = (file) => [(0,change_parsed/* oldSide */.zj)(file), (0,change_parsed/* newSide */.ib)(file)];
async function read(files, ctx, project) {
    const languageOf = ({ path }) => {
        const syntax = (0,registry/* packOf */.FM)(path)?.syntax;
        return syntax?.reads.test(path) ? syntax : undefined;
    };
    const sources = [];
    for (const language of new Set(files.map(languageOf))) {
        const own = files.filter((file) => languageOf(file) === language);
        const outlines = (await language?.outline(own.flatMap(textsOf), ctx, project)) ?? [];
        own.forEach((file, at) => {
            const [old, current] = textsOf(file);
            const [before, after] = [old, current].map(({ text }, side) => language && text === "" ? { code: "", names: [], parts: [] } : outlines[2 * at + side]);
            sources.push(before && after
                ? { file, language, before: { ...old, ...before }, after: { ...current, ...after } }
                : { file, before: { ...old, ...roughOutline(old) }, after: { ...current, ...roughOutline(current) } });
        });
    }
    return sources;
}
/** A move changes what imports the file, so it counts. */
const changesCode = ({ before, after }) => before.code !== after.code || (before.path !== after.path && after.code !== "");
/** `foreign` holds the changed source in languages that have no adapter. */
async function changedSource(files, ctx, parsed) {
    const isCode = (file) => !isOfSuite(file, ctx.repo) && !(0,roles/* isManifest */.Yh)(file) && !holdsOnlyTests(file) && isJudged(file, ctx);
    const code = files.filter((file) => (0,changed_file/* pathsOf */.w)(file).some(isCode));
    const known = code.filter((file) => adapterOf(file.path));
    const inline = files.filter((file) => holdsOnlyTests(file.path));
    await parsed.load(known.map(change_parsed/* newSide */.ib));
    const subjects = [];
    for (const project of new Set([...known, ...inline].map((file) => (0,scope/* projectOf */.v8)(file.path, ctx.repo)))) {
        const isOwn = (file) => (0,scope/* projectOf */.v8)(file.path, ctx.repo) === project;
        const all = await read(known.filter(isOwn), ctx, project);
        const withInlineTests = inline.find(isOwn) ??
            all.find(({ before, after }) => Boolean(after.inlineTests) && before.inlineTests !== after.inlineTests)?.file;
        subjects.push({
            project,
            sources: all.filter(changesCode).map((each) => ({ ...each, tree: parsed.of(each.after) })),
            inlineTests: (0,registry/* packOf */.FM)(withInlineTests?.path)?.tests.inline,
            reworded: all.filter((each) => !changesCode(each)),
        });
    }
    const foreign = code.filter((file) => !(0,registry/* packOf */.FM)(file.path) && unsupported/* UNSUPPORTED */.QH.isSource(file.path) && !unsupported/* UNSUPPORTED */.QH.test.test(file.path));
    return { subjects, foreign: (await read(foreign, ctx)).filter(changesCode) };
}

;// CONCATENATED MODULE: ./lib/change/checks/oracle/verdict.js
// Says what one project's trials came to, and what to do about it.






const OR_APPROVE = `If no test can show it, as with a refactor, ${weakening/* HOW_TO_APPROVE */.FC}.`;
const pathsIn = (sources) => (0,core_text/* listed */.KE)(sources.map(({ file }) => file.path), 3);
const namesOf = (tried) => (0,core_text/* listed */.KE)([...new Set(tried.map(({ test }) => test.id))]);
/** Standings that leave the question open: what to say of the tests, and the remedy. */
const UNDECIDED = {
    flips: ["gave different results from run to run", "Make the test independent of time, order and chance."],
    "fails-on-a-copy": [
        "passed in the checkout and failed on a copy of it",
        "Commit what the test needs, or have the project's `setup` command make it. A copy has no ignored files.",
    ],
    "hollow-unloadable": [
        "could not be run with the behaviour taken out of the change",
        "Add a test that loads on the base and fails there, or keep the changed code out of what runs at import.",
    ],
};
const SHORTCOMINGS = {
    "fails-with-the-change": "Failing with the change",
    "needs-only-names": "Asking only that the new names exist, or expecting only an empty or zero result",
    "no-behaviour": "Depending on which names exist, where the change has only declarations, removals or stubs, and no behaviour to take out",
    "all-tests-fail": "Failing without the change only as an empty test beside it does, through shared set-up",
    "passes-without": "Passing without the change too",
};
function undecidedBy(tried) {
    for (const [status, [said, remedy]] of Object.entries(UNDECIDED)) {
        const own = tried.filter((each) => each.status === status);
        const output = (0,core_text/* clip */.$Q)(own[0]?.message?.trim() ?? "", 1000) || undefined;
        if (own.length > 0)
            return (0,outcome/* inconclusive */.Ni)(`${namesOf(own)} ${said}`, `${remedy} ${OR_APPROVE}`, { output });
    }
    return undefined;
}
function flipWarnings(tried) {
    return tried
        .filter(({ status }) => status === "flips")
        .map(({ test: { id, file, line } }) => ({
        rule: "flaky-test",
        severity: "warning",
        message: `${id} gave different results from run to run, and was not counted.`,
        path: file,
        line,
        subject: id,
    }));
}
/** The finding for source with no proof. It stands at the first thing that changed. */
function unproved({ project, sources }, tried, waiver) {
    const parts = changedParts(sources);
    const [first] = parts;
    const names = [...new Set(parts.map(({ part }) => (0,core_text/* clip */.$Q)((0,core_text/* oneLine */.TN)(part.key.replace(/^\.+/, "")), 60)))].filter(Boolean);
    const inline = (0,registry/* packNamed */.H1)(project?.ecosystem)?.tests.inline;
    const where = inline ? ` in ${inline.wording.where}` : "";
    const what = names.length > 0 ? `uses ${(0,core_text/* listed */.KE)(names, 3, "or")}` : "runs the changed code";
    const shortcomings = Object.entries(SHORTCOMINGS).flatMap(([status, said]) => {
        const own = tried.filter((each) => each.status === status);
        return own.length > 0 ? `${said}: ${namesOf(own)}` : [];
    });
    const forward = waiver === undefined
        ? `Write a test${where} that ${what} and asserts a result that the old code does not give. ${OR_APPROVE}`
        : `It does not block: ${waiver}.`;
    const lead = `No test fails without the change to ${pathsIn(sources)} and passes with it.`;
    return {
        rule: "unproved-change",
        severity: waiver === undefined ? "error" : "warning",
        message: [`${lead} ${forward}`, ...shortcomings].join("\n"),
        path: (first?.source ?? sources[0])?.file.path,
        line: first && (0,core_text/* lines */.Mn)(first.source.after.text.slice(0, first.part.head)).length,
        subject: `${project?.ecosystem} ${project?.path}`,
    };
}
/** A proof of some of the change says nothing of the rest. */
function todoWarnings(sources) {
    const message = "The change adds a note of work to do. Its tests prove only some of the change, so see what is left.";
    return sources.flatMap(({ before, after }) => {
        const line = newTodoIn(before, after);
        return line ? [{ rule: "unfinished-change", severity: "warning", message, path: after.path, line }] : [];
    });
}
/** Tests that come with a new TODO and no code look like a feature, and are none. */
function onlyATodo(reworded, waiver) {
    const findings = reworded.flatMap(({ before, after }) => {
        const line = newTodoIn(before, after);
        if (line === undefined)
            return [];
        const forward = waiver === undefined
            ? `Write the code with a test that fails without it, or leave the note out, or ${weakening/* HOW_TO_APPROVE */.FC}.`
            : `It does not block: ${waiver}.`;
        return [
            {
                rule: "unproved-change",
                severity: waiver === undefined ? "error" : "warning",
                message: `The change brings tests and a note of work to do, but no code, so no test fails without it. ${forward}`,
                path: after.path,
                line: line || undefined,
            },
        ];
    });
    const reason = "the change brings tests and a TODO, but no code";
    return findings.length > 0
        ? (0,outcome/* fromEvidence */.IF)({ count: reworded.length, unit: "source files" }, findings, { reason })
        : undefined;
}

;// CONCATENATED MODULE: ./lib/change/checks/oracle/index.js
// Test as oracle: a change to source must bring a test that fails without it and passes with it.









const isProof = ({ status }) => status === "proves";
function notJudged(sources, why) {
    const remedy = `To leave that code out, name its folder in \`exclude\`. Otherwise ${weakening/* HOW_TO_APPROVE */.FC}.`;
    return (0,outcome/* inconclusive */.Ni)(`the change to ${pathsIn(sources)} could not be judged: ${why}`, remedy);
}
async function judgeProject(trees, subject, ctx, parsed, waiver) {
    const { project, sources, inlineTests } = subject;
    const isOwn = ({ folder, ecosystem }) => project !== undefined && (0,paths/* isWithin */.UO)(project.path, folder) && (ecosystem ?? project.ecosystem) === project.ecosystem;
    // Any suite that the change touched may depend on the project. Taking the source away shows whether it does.
    const isTouched = ({ folder }) => trees.change.files.some(({ path }) => (0,test_side/* isTestSide */.QO)(path) && (0,paths/* isWithin */.UO)(path, folder));
    const tried = [];
    const suites = [];
    for (const wanted of [isOwn, (task) => !isOwn(task) && isTouched(task)]) {
        if (tried.some(isProof))
            break;
        const done = await trees.head.run((task) => task.check === "tests" && wanted(task));
        for (const suite of done.toSorted((a, b) => b.folder.length - a.folder.length)) {
            if (tried.some(isProof))
                break;
            suites.push(suite);
            const own = await tryOut(trees, subject, suite, parsed);
            tried.push(...own.filter(({ status }) => isOwn(suite) || status !== "passes-without"));
        }
    }
    if (tried.some(isProof))
        return { proofs: tried.filter(isProof), findings: [...flipWarnings(tried), ...todoWarnings(sources)] };
    const broken = suites.find((suite) => suite.outcome.state === "inconclusive" &&
        !suite.outcome.tests &&
        (suite.folder === project?.path || isTouched(suite)));
    const undecided = undecidedBy(tried) ?? obstacle();
    return { proofs: [], findings: undecided ? [] : [unproved(subject, tried, waiver)], undecided };
    function obstacle() {
        if (broken) {
            const { reason, remedy = "", output } = broken.outcome;
            return (0,outcome/* inconclusive */.Ni)(`the tests in ${broken.folder} could not be run: ${reason}`, remedy, { output });
        }
        if (!project)
            return notJudged(sources, "it is in no project of its language");
        if (inlineTests) {
            const remedy = `${inlineTests.wording.remedy} ${OR_APPROVE}`;
            return (0,outcome/* inconclusive */.Ni)(`the change to ${pathsIn(sources)} could not be judged: ${inlineTests.wording.why}`, remedy);
        }
        if ((0,config_project/* settingsFor */.zc)(ctx.settings, project.path).off?.includes("tests") &&
            !suites.some(({ outcome }) => outcome.tests)) {
            const remedy = `Switch the project's tests on, or add "intent" to its \`off\`.`;
            return (0,outcome/* inconclusive */.Ni)(`the tests of ${project.path} are switched off, so none can prove its change`, remedy);
        }
        return undefined;
    }
}
async function oracle(trees, ctx, { parsed, waiver }) {
    if (trees.change.files.length === 0)
        return (0,outcome/* skipped */.hT)("nothing changed since the base");
    const { subjects, foreign } = await changedSource(trees.change.files, ctx, parsed);
    const changed = subjects.filter(({ sources }) => sources.length > 0);
    if (changed.length + foreign.length === 0) {
        const inlineTests = subjects.find((each) => each.inlineTests)?.inlineTests;
        const hasTests = inlineTests ?? trees.change.files.some(({ after }) => after && (0,test_side/* isTestSide */.QO)(after));
        const reworded = subjects.flatMap((each) => each.reworded);
        return ((hasTests && onlyATodo(reworded, waiver)) ||
            (0,outcome/* skipped */.hT)(`no source code changed${inlineTests ? `, and ${inlineTests.wording.why}` : ""}`));
    }
    const all = [];
    // One after another, since two runs of a suite may want the same port or database.
    for (const subject of changed) {
        const stopped = (error) => ({ proofs: [], findings: [], undecided: (0,outcome/* outcomeOf */.sG)(error) });
        all.push(await judgeProject(trees, subject, ctx, parsed, waiver).catch(stopped));
    }
    const proofs = all.flatMap((each) => each.proofs);
    const findings = all.flatMap((each) => each.findings);
    const undecided = [
        ...all.flatMap((each) => each.undecided ?? []),
        ...(foreign.length > 0 ? [notJudged(foreign, "there is no adapter for its language")] : []),
    ];
    const lacking = changed.filter((_, at) => all[at]?.proofs.length === 0 && !all[at].undecided);
    const reason = [
        ...(lacking.length > 0 ? [`no test proves the change to ${pathsIn(lacking.flatMap((each) => each.sources))}`] : []),
        ...undecided.map((each) => each.reason),
        ...(proofs.length > 0 ? [`proved by ${namesOf(proofs)}`] : []),
    ].join("; ");
    const [problem] = findings.filter(state/* blocks */.Bv);
    if (problem)
        return (0,outcome/* failed */.gz)(reason, problem, ...findings.filter((each) => each !== problem));
    if (undecided.length > 0) {
        // Approval lets it through, and does not make it evidence.
        if (waiver !== undefined)
            return (0,outcome/* skipped */.hT)(`${reason}. It does not block: ${waiver}`);
        const remedy = [...new Set(undecided.map((each) => each.remedy))].join("\n");
        return (0,outcome/* inconclusive */.Ni)(reason, remedy, { findings, output: undecided[0]?.output });
    }
    const examined = { count: changed.flatMap((each) => each.sources).length, unit: "source files" };
    return (0,outcome/* fromEvidence */.IF)(examined, findings, {
        reason: lacking.length > 0 ? `${reason}. It does not block: ${waiver}` : reason,
    });
}


/***/ })

};
;