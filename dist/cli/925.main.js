"use strict";
exports.id = 925;
exports.ids = [925];
exports.modules = {

/***/ 17925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  follow: () => (/* binding */ follow)
});

// NAMESPACE OBJECT: ./lib/packs/any/flow/values.js
var values_namespaceObject = {};
__webpack_require__.r(values_namespaceObject);
__webpack_require__.d(values_namespaceObject, {
  KM: () => (DOUBTFUL),
  bO: () => (INPUT),
  c: () => (NO_CHECKS),
  bB: () => (SECRET),
  HV: () => (UNKNOWN),
  tl: () => (URLS),
  tU: () => (allTaints),
  RV: () => (anyOne),
  WP: () => (both),
  tg: () => (checksOf),
  dM: () => (distinct),
  oe: () => (isRandom),
  Wd: () => (isTainted),
  Tu: () => (itemOf),
  Cw: () => (mapTaints),
  xI: () => (marked),
  _4: () => (maskOf),
  Zu: () => (merged),
  BU: () => (partOf),
  AE: () => (residue),
  v: () => (safeFor),
  ue: () => (shared),
  ZH: () => (withField),
  J5: () => (withItems),
  T$: () => (withMarks)
});

// EXTERNAL MODULE: ./lib/core/patterns.js
var patterns = __webpack_require__(15048);
// EXTERNAL MODULE: ./lib/packs/code.js
var code = __webpack_require__(72541);
// EXTERNAL MODULE: ./lib/packs/any/flow/templates.js
var templates = __webpack_require__(92891);
// EXTERNAL MODULE: ./lib/packs/flow.js
var flow = __webpack_require__(75396);
;// CONCATENATED MODULE: ./lib/packs/any/flow/values.js
// Values and their taints.

const maskOf = (flaws) => flaws.reduce((mask, flaw) => mask | (1 << flow/* FLAWS */.Y.indexOf(flaw)), 0);
const SECRET = maskOf(["secret"]);
/** The flaws that request data can cause. */
const INPUT = maskOf(flow/* FLAWS */.Y) & ~SECRET;
const URLS = maskOf(["url", "redirect"]);
const UNKNOWN = { taints: [] };
const NO_CHECKS = new Map();
const safeFor = (mask) => ({ safe: mask, doubt: mask });
const DOUBTFUL = { safe: 0, doubt: INPUT };
/** These bounds keep a value's size from growing with the code that handles it. */
const MOST_TAINTS = 8;
const MOST_ITEMS = 64;
const MOST_FIELDS = 500;
const DEEPEST = 4;
const marked = (taint, { safe, doubt }) => ({
    ...taint,
    safe: taint.safe | safe,
    doubt: taint.doubt | doubt,
});
const common = (a, b) => ({ ...a, safe: a.safe & b.safe, doubt: a.doubt & b.doubt });
/** One for each id, without those that can do no harm. The most dangerous are kept. */
function distinct(taints) {
    if (taints.length === 0)
        return taints;
    const byId = new Map();
    for (const taint of taints.filter(({ safe }) => safe !== (INPUT | SECRET))) {
        const other = byId.get(taint.id);
        byId.set(taint.id, other ? common(other, taint) : taint);
    }
    const all = [...byId.values()];
    return all.length > MOST_TAINTS ? all.sort((a, b) => a.doubt - b.doubt).slice(0, MOST_TAINTS) : all;
}
const deep = new WeakMap();
/** Those of the value and of its parts. */
function allTaints({ taints, fields }) {
    if (!fields || fields.size === 0)
        return taints;
    let inner = deep.get(fields);
    if (!inner)
        deep.set(fields, (inner = distinct([...fields.values()].flatMap(allTaints))));
    return inner.length === 0 ? taints : distinct([...taints, ...inner]);
}
const isTainted = (value) => !!value && allTaints(value).length > 0;
/** The value with each taint replaced. Parts that lie too deep are folded into their whole. */
function mapTaints(value, change, depth = 0) {
    if (!isTainted(value))
        return value;
    const isLast = depth >= DEEPEST;
    const taints = distinct((isLast ? allTaints(value) : value.taints).map((taint) => change(taint, value)));
    const fields = isLast ? undefined : value.fields;
    return {
        ...value,
        taints,
        fields: fields && new Map([...fields].map(([key, part]) => [key, mapTaints(part, change, depth + 1)])),
    };
}
const withMarks = (value, marks) => mapTaints(value, (taint) => marked(taint, marks));
/** The taints of a part of the data. A check of the part says nothing of the whole. */
const partOf = (taints, name) => taints.map((taint) => ({ ...taint, id: taint.id.length < 200 ? `${taint.id}.${name}` : taint.id }));
const isRandom = ({ safe }) => (safe & SECRET) === 0;
/** What survives arithmetic and look-ups: request data does not, and predictability does. */
const residue = (values) => ({
    taints: distinct(values.flatMap(({ taints }) => taints.filter(isRandom))),
});
/** A value that may be either. */
function merged(a, b, depth = 0) {
    if (a === b)
        return a;
    const [main, other] = isTainted(b) && (!isTainted(a) || (b.text?.length ?? 0) > (a.text?.length ?? 0)) ? [b, a] : [a, b];
    const text = isTainted(main) ? main.text : [main.text, other.text].find(Boolean);
    let fields = main.fields ?? other.fields;
    if (a.fields && b.fields && a.fields !== b.fields && isTainted(main) && depth < DEEPEST) {
        const both = new Map(a.fields);
        for (const [key, part] of b.fields)
            both.set(key, merged(both.get(key) ?? part, part, depth + 1));
        fields = both;
    }
    return {
        taints: distinct([...a.taints, ...b.taints]),
        fields,
        text: text === undefined || a.text === b.text || text.includes(flow/* HOLE */.v) ? text : text + flow/* HOLE */.v,
        word: a.word === b.word ? a.word : undefined,
        path: a.path ?? b.path,
        isResults: a.isResults ?? b.isResults,
        closures: a.closures ?? b.closures,
        type: a.type ?? b.type,
        builds: a.builds ?? b.builds,
        module: a.module ?? b.module,
        awaits: a.awaits ?? b.awaits,
    };
}
const anyOne = (values) => values.length > 0 ? values.reduce((a, b) => merged(a, b)) : UNKNOWN;
/** Any item of a collection. */
const itemOf = ({ taints, fields, type, awaits }) => anyOne([...(fields?.values() ?? []), ...(taints.length > 0 || !fields ? [{ taints, type, awaits }] : [])]);
function withField(whole, key, part) {
    // Each change copies the fields, so a very large record keeps only the further ones that matter.
    const isFull = (whole.fields?.size ?? 0) > MOST_FIELDS && !isTainted(part) && !whole.fields?.has(key);
    return isFull ? whole : { ...whole, fields: new Map(whole.fields).set(key, part) };
}
function withItems(list, items) {
    const fields = new Map(list.fields);
    for (const item of items) {
        const key = String(Math.min(fields.size, MOST_ITEMS));
        fields.set(key, merged(fields.get(key) ?? item, item));
    }
    return { ...list, fields };
}
const checksOf = (taints, marks) => taints.length > 0 ? new Map(taints.map(({ id }) => [id, marks])) : NO_CHECKS;
/** What is checked when both are. */
function both(a, b) {
    if (a.size === 0 || b.size === 0)
        return a.size === 0 ? b : a;
    return new Map([...a, ...[...b].map(([id, marks]) => [id, marked(marks, a.get(id) ?? marks)])]);
}
/** What is checked whichever of them holds. */
function shared(all) {
    const [first = NO_CHECKS, ...rest] = all;
    if (first.size === 0)
        return first;
    const none = safeFor(0);
    const each = [...first].map(([id, marks]) => [id, rest.reduce((a, b) => common(a, b.get(id) ?? none), marks)]);
    return new Map(each.filter(([, { doubt }]) => doubt !== 0));
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/sinks.js


/** Names, split into words, of what must not be guessed. */
const CERTAIN = [
    /\b(password|passwd|passcode|secret|otp|totp|csrf|xsrf)( (code|key|token|value))?$/,
    /\b(api|private|encryption|signing|session) key$/,
    /\b(reset|auth|access|refresh|session|login|verification) (token|code)$/,
    /\b(confirmation|activation|recovery|invite) (token|code)$/,
];
const POSSIBLE = /\b(token|nonce|salt|pin|session id|cookie)$/;
const ABOUT_ACCESS = /\b(reset|forgot|password|login|auth|session|verify|verification|invite)\b/;
const NOT_REAL = /\b(fake|mock|dummy|test|sample|demo|seed|example)/;
const wordsOf = (name) => name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .trim()
    .toLowerCase();
const isCertain = ({ flaw, taint }) => (taint.doubt & maskOf([flaw])) === 0;
const isWhole = ({ taint }) => !taint.id.startsWith("#");
/** Of two hits at one place, the more certain is kept, and then the one with the shorter way. */
function keep(hits, hit) {
    const key = `${hit.flaw} ${hit.place.file}:${hit.place.line} ${isWhole(hit) ? "" : hit.taint.id}`;
    const other = hits.get(key);
    const lead = other && (Number(isCertain(hit)) - Number(isCertain(other)) || other.taint.trail.length - hit.taint.trail.length);
    if (lead === undefined || lead > 0)
        hits.set(key, hit);
}
/** A hit on an argument's data is the caller's to complete. A predictable secret is fixed where it is made. */
function note(hit, frame) {
    const { flaw, taint } = hit;
    if (taint.safe & maskOf([flaw]))
        return;
    const [place = hit.place] = flaw === "secret" && isWhole(hit) ? taint.trail : [];
    keep(isWhole(hit) ? frame.world.found : frame.hits, { ...hit, place });
}
function reach(flaw, value, { line, last }, frame, more = {}) {
    if (flaw === "page" && frame.isNotHtml)
        return;
    const place = { file: frame.file, line, last };
    for (const each of value.taints) {
        const taint = more.isDoubtful ? { ...each, doubt: each.doubt | maskOf([flaw]) } : each;
        note({ flaw, taint, place, sink: more.sink ?? place }, frame);
    }
}
/** A value is given a name, as a variable, a key or a function's result. */
function christen(name, value, at, frame) {
    if (value.taints.length === 0)
        return;
    const flaw = frame.world.model.keys?.get(name);
    if (flaw)
        reach(flaw, value, at, frame);
    const words = wordsOf(name);
    const around = wordsOf(frame.closure?.routine.name ?? "");
    const isSure = CERTAIN.some((each) => each.test(words)) || (words.endsWith("token") && ABOUT_ACCESS.test(around));
    if (isSure || POSSIBLE.test(words) || (words === "key" && /\b(key ?gen|(generate|new) key)/.test(around)))
        reach("secret", value, at, frame, {
            isDoubtful: !isSure || NOT_REAL.test(`${words} ${around} ${wordsOf(frame.file)}`),
        });
}
/** Returns whether the call is a sink at all. */
function reachSinks(call, at, frame) {
    const { model, modules } = frame.world;
    const sinks = model.sinks.filter(({ callee }) => call.paths.some((path) => callee.test(path)));
    for (const { flaw, takes, isDoubtful } of sinks)
        for (const value of takes?.(call) ?? call.args.slice(0, 1))
            if (value)
                reach(flaw, value, at, frame, { isDoubtful });
    const page = model.renders?.(call);
    for (const { names, place } of page?.template ? (0,templates/* unescapedIn */.Up)(page.template, frame.file, modules) : []) {
        let value = { taints: [], fields: page?.variables };
        for (const name of names)
            value = value?.fields?.get(name) ?? (value?.taints.length ? value : undefined);
        if (value)
            reach("markup", value, at, frame, { sink: place });
    }
    return sinks.length > 0;
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/findings.js

const RULES = {
    sql: [
        "sql-injection",
        "Request data becomes part of an SQL statement. Keep the statement fixed and pass the values as parameters.",
    ],
    command: [
        "command-injection",
        "Request data reaches a command line. Run a fixed program with a list of arguments and no shell.",
    ],
    code: ["code-injection", "Request data is run as code. Keep the code fixed and pass the data as a value."],
    template: [
        "template-injection",
        "Request data is compiled as a template. Keep the template fixed and pass the data as a template variable.",
    ],
    path: [
        "path-traversal",
        "Request data chooses a file path. Reduce it to a file name, or check that the resolved path stays inside the intended folder.",
    ],
    url: [
        "ssrf",
        "Request data chooses the host that the server calls. Use a fixed host, or check the host against an allow list.",
    ],
    redirect: [
        "open-redirect",
        "Request data chooses where the user is redirected. Check that the target is on your own site.",
    ],
    xpath: ["xpath-injection", "Request data becomes part of an XPath expression. Pass it as an XPath variable instead."],
    nosql: [
        "nosql-code-injection",
        "Request data becomes part of a MongoDB where expression, which runs as JavaScript. Use query operators instead.",
    ],
    deserialization: [
        "unsafe-deserialization",
        "Request data is loaded with a format that trusts its input, and may run code or exhaust memory. Use JSON for data that comes from outside.",
    ],
    markup: ["unescaped-html", "Request data is marked as safe HTML. Let the template escape it, or escape it first."],
    page: [
        "reflected-xss",
        "Request data is sent back inside an HTML response. Escape it, render it through a template, or answer with JSON.",
    ],
    secret: [
        "predictable-secret",
        "A secret is made from a random number that can be predicted. Use the system's cryptographic generator.",
    ],
};
/**
 * A longer way only warns, since each call may hold a check that is not understood. A product that calls its users'
 * hosts on purpose has layers for it.
 */
const MOST_CALLS = { url: 2, other: 8 };
const ruleOf = (prefix, flaw) => `${prefix}-${RULES[flaw][0]}`;
const where = ({ file, line }) => `${file}:${line}`;
const VERBS = { read: "read in", passed: "passed to", returned: "returned by" };
function told({ how, routine, ...place }) {
    return /^[\w$#]+$/.test(routine) ? `${VERBS[how]} ${routine}() at ${where(place)}` : `${how} at ${where(place)}`;
}
function findingOf(hit, prefix, onlyWarns) {
    const { flaw, taint, place, sink } = hit;
    const stages = taint.trail.slice(flaw === "secret" ? 1 : 0).map(told);
    if (where(sink) !== where(place))
        stages.push(`used at ${where(sink)}`);
    const calls = taint.trail.filter(({ how }) => how === "passed").length;
    const blocks = isCertain(hit) &&
        !onlyWarns &&
        calls <= (flaw === "url" ? MOST_CALLS.url : MOST_CALLS.other) &&
        flaw !== "redirect";
    return {
        rule: ruleOf(prefix, flaw),
        severity: blocks ? "error" : "warning",
        message: `${RULES[flaw][1]}${stages.length > 0 ? ` It is ${stages.join(", then ")}.` : ""}`,
        path: place.file,
        line: place.line,
        last: place.last,
    };
}
const unescapedFinding = ({ file, line }) => ({
    rule: "unescaped-output",
    severity: "warning",
    message: "The template prints this field without escaping it. If a user can set it, let the template escape it.",
    path: file,
    line,
});

// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
;// CONCATENATED MODULE: ./lib/packs/any/flow/modules.js
// The source files of one language, of which only those that data reaches are parsed.

function add(index, key, file) {
    const files = index.get(key) ?? [];
    if (files.at(-1) !== file)
        files.push(file);
    index.set(key, files);
}
function nearestFirst(files, from) {
    const above = (0,paths/* upFrom */.c9)((0,paths/* folderOf */.yS)(from));
    const distance = (file) => above.findIndex((folder) => folder === "." || file.startsWith(`${folder}/`));
    return files.toSorted((a, b) => distance(a) - distance(b) || a.length - b.length);
}
class Modules {
    model;
    files;
    text;
    /** Undefined for a file that does not parse. */
    parsed = new Map();
    /** The files that the last pass found data to reach, and that are not parsed. */
    wanted = new Set();
    /** How often a result has lacked such a file. */
    misses = 0;
    all;
    byFolder = new Map();
    byName = new Map();
    foldersByName = new Map();
    located = new Map();
    byDefinition;
    /** `others` can be found by name and read, but hold no code. */
    constructor(model, files, others, text) {
        this.model = model;
        this.files = files;
        this.text = text;
        this.all = new Set([...files, ...others]);
        for (const file of files)
            add(this.byFolder, (0,paths/* folderOf */.yS)(file), file);
        for (const folder of this.byFolder.keys())
            add(this.foldersByName, (0,paths/* nameOf */.Vb)(folder), folder);
        for (const file of this.all)
            add(this.byName, (0,paths/* nameOf */.Vb)(file), file);
    }
    has(file) {
        return this.all.has(file);
    }
    in(folder) {
        return this.byFolder.get(folder) ?? [];
    }
    endingIn(tail, from) {
        const files = this.byName.get((0,paths/* nameOf */.Vb)(tail)) ?? [];
        return nearestFirst(files.filter((file) => `/${file}`.endsWith(`/${tail}`)), from);
    }
    foldersEndingIn(tail) {
        return (this.foldersByName.get((0,paths/* nameOf */.Vb)(tail)) ?? []).filter((folder) => `/${folder}`.endsWith(`/${tail}`));
    }
    locate(module, from) {
        const key = `${from} ${module}`;
        const files = this.located.get(key) ?? this.model.locate(module, from, this);
        this.located.set(key, files);
        return files;
    }
    /** The files whose text looks as if it defines the name. */
    defining(name) {
        if (!this.byDefinition) {
            this.byDefinition = new Map();
            for (const file of this.files)
                for (const [, defined = ""] of this.text(file).matchAll(this.model.defines))
                    add(this.byDefinition, defined, file);
        }
        return this.byDefinition.get(name) ?? [];
    }
    /** By its text alone: it has the name, or may pass on another module's. */
    mayExport(file, name) {
        const text = this.text(file);
        return text.includes(name) || /\b(exports?|import) \*|::\*|\bexports =|\bexport default\b/.test(text);
    }
    want(files = []) {
        for (const file of files.filter((each) => !this.parsed.has(each))) {
            this.wanted.add(file);
            this.misses++;
        }
    }
}

// EXTERNAL MODULE: ./lib/packs/common/sinks.js
var sinks = __webpack_require__(1306);
;// CONCATENATED MODULE: ./lib/packs/any/flow/state.js

const newState = (parent) => ({ variables: new Map(), checks: new Map(), parent });
function variable(state, name) {
    for (let layer = state; layer; layer = layer.parent) {
        const value = layer.variables.get(name);
        if (value)
            return value;
    }
    return undefined;
}
function marksOf(state, id) {
    for (let layer = state; layer; layer = layer.parent) {
        const marks = layer.checks.get(id);
        if (marks)
            return marks;
    }
    return undefined;
}
function check(state, checks) {
    for (const [id, marks] of checks)
        state.checks.set(id, marked(marks, marksOf(state, id) ?? marks));
}
function allChecks(state) {
    let checks = NO_CHECKS;
    for (let layer = state; layer; layer = layer.parent)
        checks = both(checks, layer.checks);
    return checks.size > 0 ? new Map(checks) : NO_CHECKS;
}
/** The value, less what has been checked by now. */
function settled(state, value) {
    const isChecked = allTaints(value).some(({ id }) => marksOf(state, id));
    return isChecked ? mapTaints(value, (taint) => marked(taint, marksOf(state, taint.id) ?? taint)) : value;
}
/** The state as one layer over `start`, which it descends from. */
function flatten(state, start) {
    const flat = newState(start);
    for (let layer = state; layer && layer !== start; layer = layer.parent) {
        for (const [name, value] of layer.variables)
            if (!flat.variables.has(name))
                flat.variables.set(name, value);
        for (const [id, marks] of layer.checks)
            if (!flat.checks.has(id))
                flat.checks.set(id, marks);
    }
    return flat;
}
/** Joins the branches, each a layer over the state, back into it. */
function rejoin(state, branches) {
    const live = branches.filter(({ isOver }) => !isOver);
    state.isOver = live.length === 0;
    for (const name of new Set(live.flatMap(({ variables }) => [...variables.keys()]))) {
        const values = live.flatMap((branch) => {
            const value = variable(branch, name);
            return value ? settled(branch, value) : [];
        });
        state.variables.set(name, anyOne(values));
    }
    check(state, shared(live.map(({ checks }) => checks)));
    // Which branches a request can take is not known, so a doubt on one of them remains.
    for (const { checks } of live)
        if (checks.size > 0)
            check(state, new Map([...checks].filter(([, { safe }]) => safe === 0)));
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/names.js
// What a name, a type or a member stands for, across files.



/** How far re-exports and base types are followed. They may form a circle. */
const names_DEEPEST = 6;
/** The path of an object of a library's class. */
const MADE = /^([A-Z]\w*)(?:\(\)|\.getInstance\w*\(\))?$/;
const isResolved = (value) => !!value && !value.awaits;
/** A top-level name of one of the files. The result `awaits` those that are not parsed. */
function nameIn(files, name, world, depth) {
    const awaits = [];
    for (const file of files) {
        const top = world.top(file);
        if (!top) {
            if (!world.modules.parsed.has(file) && world.modules.mayExport(file, name))
                awaits.push(file);
            continue;
        }
        const exported = variable(top.state, "exports");
        const value = exported?.fields?.get(name) ??
            (exported?.type && memberOfType(exported.type, name)) ??
            (exported?.module && exportOf(exported, name, world, depth + 1)) ??
            variable(top.state, name) ??
            opened(top, name, depth + 1);
        if (value)
            return value;
    }
    return awaits.length > 0 ? { taints: [], awaits } : undefined;
}
function opened(top, name, depth) {
    const found = top.opened.map((module) => exportOf(module, name, top.world, depth));
    const awaits = found.flatMap((each) => each?.awaits ?? []);
    return found.find(isResolved) ?? (awaits.length > 0 ? { taints: [], awaits } : undefined);
}
const inFolders = (files, folders) => files.filter((file) => folders.includes((0,paths/* folderOf */.yS)(file)));
function exportOf({ module }, name, world, depth = 0) {
    if (!module || depth > names_DEEPEST)
        return undefined;
    const { modules, model } = world;
    const files = modules.locate(module.name, module.from);
    const own = model.hasPackages && files.length > 0 ? modules.defining(name).filter((file) => files.includes(file)) : files;
    const found = nameIn(own, name, world, depth);
    // A package that imports its own module would otherwise be asked for that module's names.
    if (isResolved(found) || !model.separator)
        return found;
    const inner = module.name + (module.name.endsWith(model.separator) ? "" : model.separator) + name;
    return modules.locate(inner, module.from).length > 0 ? { taints: [], module: { ...module, name: inner } } : found;
}
/** What a module stands for when it is called. */
function mainExportOf(value, world, depth = 0) {
    const found = depth < names_DEEPEST && (exportOf(value, "default", world) ?? exportOf(value, "exports", world));
    return found ? { ...mainExportOf(found, world, depth + 1), path: value.path } : value;
}
/** The frames whose names are in scope, the innermost first. */
function scopesOf(frame) {
    const all = [frame];
    for (let outer = frame.closure?.outer; outer; outer = outer.closure?.outer)
        all.push(outer);
    return all;
}
/** A name that no scope of its file has. */
function globalNamed(name, frame) {
    const { world, file } = frame;
    const siblings = world.model.hasPackages ? inFolders(world.modules.defining(name), [(0,paths/* folderOf */.yS)(file)]) : [];
    const found = nameIn(siblings, name, world, 0) ?? opened(scopesOf(frame).at(-1) ?? frame, name, 0);
    return found && isResolved(found) ? found : { ...UNKNOWN, ...found, path: name };
}
/** The dotted name in a type that counts, and what that stands for. */
function resolveType(written, frame) {
    const { world } = frame;
    const names = written.replaceAll("::", ".").match(/(?<![\w.'])[A-Za-z_][\w.]*|(?<='|\.{3})[A-Z]\w*/g) ?? [];
    const name = names.find((each) => !world.model.wrappers.test(each.slice(each.lastIndexOf(".") + 1)));
    if (!name)
        return undefined;
    const [first = "", ...rest] = name.split(".");
    const [, module, last = ""] = world.model.hasFullNames ? (/^([a-z][\w.]*)\.(\w+)$/.exec(name) ?? []) : [];
    if (module) {
        const found = exportOf({ taints: [], module: { name: module, from: frame.file } }, last, world);
        return { name: last, value: { taints: [], ...found, path: last } };
    }
    const holder = scopesOf(frame).find(({ state }) => variable(state, first));
    let value = (holder && variable(holder.state, first)) ?? globalNamed(first, frame);
    for (const part of rest)
        value = {
            ...(exportOf(value, part, world) ?? { taints: [], awaits: value.awaits }),
            path: `${value.path}.${part}`,
        };
    return { name: rest.at(-1) ?? first, value: value.module ? mainExportOf(value, world) : value };
}
/** The value, with what its declared type says of it. */
function typed(value, written, frame) {
    const tuple = value.taints.length > 0 ? /(?:^|<)\(([^()]*)\)/.exec(written ?? "")?.[1]?.split(",") : undefined;
    if (tuple) {
        const items = tuple.map((each, at) => typed({ taints: partOf(value.taints, String(at)) }, each, frame));
        return withItems(UNKNOWN, items);
    }
    const found = written === undefined ? undefined : resolveType(written, frame);
    if (!found)
        return value;
    const { type, path, awaits } = found.value;
    if (isTainted(value))
        frame.world.modules.want(awaits);
    // The project's own `Period` may hold text.
    const isPlain = frame.world.model.plainTypes.test(found.name) && !type?.shape.fields.length;
    if (isPlain || type?.shape.kind === "enum")
        return { ...residue([value]), awaits };
    if (value.type ?? value.closures)
        return value;
    if (type)
        return { ...value, type };
    // A SecureRandom stays one in a variable that is declared as Random.
    const made = MADE.exec(value.path ?? "")?.[1];
    return { ...value, path: path && made?.endsWith(path) ? made : (path ?? value.path), awaits: value.awaits ?? awaits };
}
const basesOf = ({ shape, outer }) => shape.bases.map((base) => typed(UNKNOWN, base, outer));
function fieldOf(type, name, depth = 0) {
    const field = type.shape.fields.find((each) => each.name === name);
    if (field || depth > names_DEEPEST)
        return field && { field, type };
    return basesOf(type)
        .map((base) => base.type && fieldOf(base.type, name, depth + 1))
        .find(Boolean);
}
/** The functions of that name in the files, which are asked for if they are not parsed. */
function functionsIn(files, name, world) {
    return {
        found: files.flatMap((file) => world.top(file)?.closures.get(name) ?? []),
        awaits: files.filter((file) => !world.modules.parsed.has(file)),
    };
}
const ownerOf = ({ type, routine }) => type?.shape.name ?? routine.owner;
/** A method of the type or of its bases. */
function memberOfType(type, name, depth = 0) {
    const { shape, outer, methods } = type;
    const { world } = outer;
    const own = methods.filter(({ routine }) => routine.name === name);
    if (own.length > 0)
        return { taints: [], closures: own };
    const near = inFolders(world.modules.defining(name), [(0,paths/* folderOf */.yS)(outer.file)]);
    const { found, awaits } = functionsIn(methods.length > 0 ? [outer.file] : near, name, world);
    const closures = found.filter(({ routine }) => routine.owner === shape.name);
    if (closures.length > 0)
        return { taints: [], closures };
    const bases = depth < names_DEEPEST ? basesOf(type) : [];
    const inherited = bases.map((base) => base.type && memberOfType(base.type, name, depth + 1));
    awaits.push(...[...bases, ...inherited].flatMap((each) => each?.awaits ?? []));
    return inherited.find(isResolved) ?? (awaits.length > 0 ? { taints: [], awaits } : undefined);
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/members.js



const HOST = /^(get_?)?(host(_?name|_str)?|netloc|origin|domain)$/i;
const ENCODED = /url_?encode|(?<!un)(escape|quote)|saniti[sz]e|digest/i;
/** A path's last part. */
const FILE_NAME = /^pathlib\.\w{0,20}Path(\(\))?\.name$|^File(\(\))?\.getName$/;
const LONGEST_PATH = 160;
function inputAt(id, line, frame, source = {}) {
    const safe = SECRET | maskOf(source.safeFor ?? []);
    const routine = frame.closure?.routine.name ?? "";
    return {
        id,
        safe,
        doubt: source.isDoubtful ? safe | INPUT : safe,
        trail: [{ how: "read", file: frame.file, line, routine }],
    };
}
/** The running method's own object. */
function selfIn(frame) {
    for (const { closure, state } of scopesOf(frame)) {
        const name = closure?.routine.receiver;
        const value = name && variable(state, name);
        if (value)
            return { name, value };
    }
    return undefined;
}
/** The object that a bare name belongs to, in a language where that may be left out. */
function holderOf(name, frame) {
    if (!frame.world.model.hasImplicitReceiver || scopesOf(frame).some(({ state }) => variable(state, name)))
        return undefined;
    const self = selfIn(frame);
    const type = self?.value.type;
    return type && (fieldOf(type, name) ?? memberOfType(type, name)?.closures) ? self : undefined;
}
function read(name, frame) {
    for (let scope = frame; scope; scope = scope.closure?.outer) {
        const value = variable(scope.state, name);
        if (value)
            return settled(frame.state, scope === frame ? value : settled(scope.state, value));
    }
    const self = name === "super" ? selfIn(frame) : undefined;
    const own = frame.closure?.type;
    if (self && own)
        return { ...self.value, type: undefined, ...basesOf(own).map(({ type, awaits }) => ({ type, awaits }))[0] };
    const holder = holderOf(name, frame);
    return holder ? member(holder.value, name, 0, frame) : globalNamed(name, frame);
}
/** An object of the type, as its constructor leaves it when nothing is known of the arguments. */
function blankOf(type) {
    if (!type.blank) {
        type.blank = { taints: [], type, path: "self" };
        const constructor = type.methods.find(({ routine }) => routine.isConstructor);
        type.blank = (constructor && type.outer.world.start(constructor, type.blank)) ?? type.blank;
    }
    return type.blank;
}
const unfinished = new Set();
/** What the project's own type says of a member. `value` is what the object itself does. */
function declared(type, name, value) {
    const method = memberOfType(type, name);
    if (isResolved(method))
        return method;
    // Getters are often generated.
    const found = fieldOf(type, name) ??
        fieldOf(type, name.replace(/^(?:get|is)(\w)/, (_, first) => first.toLowerCase()));
    if (!found)
        return value.taints.length > 0
            ? undefined
            : (blankOf(type).fields?.get(name) ?? (method && { ...value, ...method }));
    const { field, type: owner } = found;
    if (field.isConstrained)
        return UNKNOWN;
    let first = value.taints.length > 0 ? value : blankOf(type).fields?.get(field.name);
    if (!first && field.value && !unfinished.has(field)) {
        unfinished.add(field);
        try {
            const { outer } = owner;
            const constants = owner.shape.fields.flatMap(({ name: key, value: step }) => step?.op === "text" ? [[key, { taints: [], text: step.text }]] : []);
            first = outer.world.evaluate(field.value, {
                ...outer,
                state: { variables: new Map(constants), checks: new Map(), parent: outer.state },
            });
        }
        finally {
            unfinished.delete(field);
        }
    }
    return typed(first ?? value, field.type, owner.outer);
}
function member(object, name, line, frame) {
    const { model } = frame.world;
    const getter = object.type && /^get[A-Z]/.test(name) ? name.charAt(3).toLowerCase() + name.slice(4) : name;
    const part = object.fields?.get(name) ?? object.fields?.get(getter);
    if (part)
        return settled(frame.state, part);
    const isNamed = object.path !== undefined && object.path.length < LONGEST_PATH;
    const path = isNamed ? `${object.path}.${name}`.replace(/^\./, "") : undefined;
    const exported = exportOf(object, name, frame.world);
    if (exported)
        return { ...exported, path: exported.path ?? path };
    const isInput = object.taints.some((taint) => !isRandom(taint));
    const source = path && model.sources.find((each) => !!each.isPart === isInput && each.path.test(path));
    const inherited = isInput && (model.library.cleans.test(name) || ENCODED.test(name)) && !object.type
        ? []
        : object.taints.filter((taint) => !isRandom(taint));
    const marks = safeFor(FILE_NAME.test(path ?? "") ? maskOf(["path"]) : 0);
    const taints = source
        ? [inputAt(path, line, frame, source)]
        : partOf(inherited, name).map((taint) => marked(taint, marks));
    const value = { taints, path, awaits: object.awaits };
    const own = object.type && !source ? declared(object.type, name, value) : undefined;
    if (own || !HOST.test(name) || object.type || !isInput || !/url|uri|parse/i.test(object.path ?? ""))
        return settled(frame.state, own ?? value);
    // Code that asks for a URL's host may be checking it, and is once it compares that.
    check(frame.state, checksOf(object.taints, { safe: 0, doubt: URLS }));
    const checks = checksOf(object.taints, safeFor(URLS));
    return { ...value, tests: { ifTrue: checks, ifFalse: checks } };
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/assign.js





/** Whether it names a variable or a part of one. Reading it again has no effect. */
const isPlace = (step) => step.op === "name" || ((step.op === "member" || step.op === "index") && isPlace(step.object));
function write(name, value, frame, how) {
    const holder = how === "declares" ? undefined : holderOf(name, frame);
    if (holder)
        return write(holder.name, withField(holder.value, name, value), frame, "changes");
    const self = name === "super" ? selfIn(frame) : undefined;
    if (self)
        return write(self.name, { ...self.value, fields: value.fields }, frame, "changes");
    if (how === "changes")
        frame.changed.add(name);
    const outer = how === "declares" ? undefined : scopesOf(frame).find(({ state }) => variable(state, name));
    // A file's own variables are shared by all requests, and no order of calls is known for them.
    if (outer && outer !== frame && outer.closure && isTainted(value))
        outer.state.variables.set(name, merged(variable(outer.state, name) ?? value, value));
    frame.state.variables.set(name, value);
}
function assign_assign(target, value, line, frame, how) {
    const { world } = frame;
    if (target.op === "name") {
        christen(target.name, value, { line }, frame);
        write(target.name, value, frame, how);
    }
    else if (target.op === "member" || target.op === "index") {
        const key = target.op === "member" ? target.name : target.key.op === "text" ? target.key.text : undefined;
        if (key !== undefined)
            christen(key, value, { line }, frame);
        if (!isPlace(target.object))
            return void world.evaluate(target.object, frame);
        const whole = world.evaluate(target.object, frame);
        const changed = key === undefined ? withItems(whole, [value]) : withField(whole, key, value);
        assign_assign(target.object, changed, line, frame, "changes");
    }
    else if (target.op === "collection") {
        target.entries.forEach(({ key, value: inner, isSpread }, at) => {
            let part = value;
            if (key !== undefined)
                part = member(value, key, line, frame);
            // Of a library's results, the later ones say whether it worked.
            else if (target.isResults && !value.isResults)
                part = at === 0 ? value : { taints: [], tests: value.tests };
            else if (!isSpread)
                part =
                    value.fields?.get(String(at)) ?? itemOf({ ...value, fields: value.isResults ? undefined : value.fields });
            assign_assign(inner, part, line, frame, how);
        });
    }
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/patterns.js
// What a regular expression lets through.


/** An escape, a class or a character. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\]){1,200}\]|./gs;
const ANYTHING = /^[.[]$|^\[\^|\\[SWD]|\\[pP]\{(?![LN]|Al|Digit|XDigit|Lower|Upper)/;
/** In a class: a sign that quotes or ends something, or a range that starts among such signs. */
const SIGNS = /[;'"<|&`$]|[ !#%]-[^\]]|\\[xu]|:(print|graph|punct|ascii):/;
function patterns_marksOf(tokens) {
    const sets = tokens.filter((token) => token.startsWith("[") || token === "\\s");
    if (tokens.some((token) => ANYTHING.test(token)) || sets.some((set) => SIGNS.test(set)))
        return undefined;
    const paths = sets.some((set) => set.includes("/")) && sets.some((set) => set.includes("."));
    const words = sets.some((set) => / |\\s/.test(set));
    const open = (paths ? maskOf(["path"]) | URLS : 0) | (words ? maskOf(["sql", "command"]) : 0);
    return { safe: INPUT & ~open, doubt: INPUT };
}
function alternativesOf(tokens) {
    const all = [[]];
    let depth = 0;
    for (const token of tokens) {
        depth += Number(token === "(") - Number(token === ")");
        if (token === "|" && depth === 0)
            all.push([]);
        else
            all.at(-1)?.push(token);
    }
    return all;
}
/** What text is safe from when it matches, or when it does not. Undefined for a pattern that an attack may pass. */
function limitOf(pattern, anchors) {
    if (pattern.includes(flow/* HOLE */.v))
        return undefined;
    // Some parsers give a string as it is written, with its backslashes doubled.
    const plain = pattern.replaceAll("\\\\", "\\").replace(/^\(\?[aiu]{1,3}\)/, "");
    const tokens = plain.match(TOKEN) ?? [];
    const [first = "", ...rest] = tokens;
    const seeksOthers = anchors === "none" && /^(\[\^|\\[WD])/.test(first) && /^\+?$/.test(rest.join(""));
    if (seeksOthers) {
        const marks = patterns_marksOf([first.startsWith("[") ? `[${first.slice(2)}` : "\\w"]);
        return marks && { marks, ifMatches: false };
    }
    const isWhole = alternativesOf(tokens).every((each) => anchors === "both" ||
        ((anchors === "start" || /^(\^|\\A)$/.test(each[0] ?? "")) && /^(\$|\\[zZ])$/.test(each.at(-1) ?? "")));
    const marks = isWhole ? patterns_marksOf(tokens) : undefined;
    return marks && { marks, ifMatches: true };
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/checks.js
// What a condition or a library call has checked.



const SAFE = safeFor(INPUT);
const PATH = safeFor(maskOf(["path"]));
const CONTAINED = safeFor(maskOf(["path"]) | URLS);
const MEMBERSHIP = /^(contains(_?key)?|includes|has(Own(Property)?)?|index(Of)?|any(Match)?|some)$/i;
const EQUALITY = /^(equals(IgnoreCase)?|eq(_ignore_ascii_case)?|EqualFold)$/;
const PATTERN = /^(test|(full|is_)?match(es|er|String)?|search)$/i;
const CLASS_OF_TEXT = (0,patterns/* anyOf */.EB)([
    /^is_?(ascii_)?((hex)?digit|decimal|numeric|al(pha)?num|alpha|letter|identifier)/,
    /^is_?((safe)?int|finite|number|IP|UUID)/,
], "i");
const PREFIX = /^(starts_?with|HasPrefix|strip_prefix|(is_)?relative(_to)?|Rel|common(path|prefix)|IsLocal)$/i;
/** These check a whole object against a schema, which rarely limits what its texts hold. */
const SCHEMA = /^(validate(Async|Sync)?|is_valid|Struct)$/i;
const VALIDATOR = /valid|is_?safe|allowed|^_?(check|verify|ensure|assert)(?!_(output|call)$)[_A-Z]/i;
const PRESENCE = /no[tn]_?(null|none|nil|empty|blank)/i;
const OWN_SITE = /^(url_has_allowed_host_and_scheme|is_safe_url)$/;
const soundsLikeCheck = (name) => VALIDATOR.test(name) && !PRESENCE.test(name);
/** For a check of which it is not known which answer is the good one. */
const eitherWay = (checks) => ({ ifTrue: checks, ifFalse: checks });
const whenTrue = (checks, isIncidental = false) => ({
    ifTrue: checks,
    ifFalse: NO_CHECKS,
    isIncidental,
});
const NO_TESTS = whenTrue(NO_CHECKS, true);
const negated = (tests) => tests.ifTrue === tests.ifFalse ? tests : { ...tests, ifTrue: tests.ifFalse, ifFalse: tests.ifTrue };
const doubtsOf = (checks) => checks.size > 0 ? new Map([...checks].map(([id, { doubt }]) => [id, { safe: 0, doubt }])) : checks;
/** The other side may hold a remedy that is not understood. */
const ratherTrue = (checks) => ({ ifTrue: checks, ifFalse: doubtsOf(checks) });
/** Data that is false is empty. */
function testsOf({ tests, taints, text }) {
    if (taints.length === 0)
        return tests ?? NO_TESTS;
    const ifFalse = text === undefined ? checksOf(taints, SAFE) : NO_CHECKS;
    return tests ? { ...tests, ifFalse: both(tests.ifFalse, ifFalse) } : negated(whenTrue(ifFalse, true));
}
function conjunction(left, right) {
    const ifFalse = shared([left.ifFalse, both(left.ifTrue, right.ifFalse)]);
    return { ifTrue: both(left.ifTrue, right.ifTrue), ifFalse, isIncidental: left.isIncidental && right.isIncidental };
}
/** What comparing two values passes on from the checks that gave them. */
function compared(left, right) {
    // A check that holds on one side only leaves doubt, since the side is no longer known.
    const all = [left.tests, right.tests].flatMap((tests) => {
        if (!tests || tests.isIncidental)
            return [];
        return tests.ifTrue === tests.ifFalse ? tests.ifTrue : doubtsOf(both(tests.ifTrue, tests.ifFalse));
    });
    return eitherWay(all.reduce(both, NO_CHECKS));
}
/** Code that puts data in order with a single character is checking its characters. */
function ordering(left, right) {
    const isOfCharacters = [left, right].some(({ text }) => /^\w$/.test(text ?? ""));
    return isOfCharacters ? eitherWay(checksOf([...left.taints, ...right.taints], SAFE)) : compared(left, right);
}
function equality(left, right) {
    const [subject, other] = isTainted(right) || left.word ? [right, left] : [left, right];
    if (other.word ?? other.text === "")
        return other.word === "true" ? testsOf(subject) : negated(testsOf(subject));
    const passed = compared(left, right);
    const own = isTainted(other) ? NO_CHECKS : checksOf(subject.taints, SAFE);
    return { ifTrue: both(passed.ifTrue, own), ifFalse: passed.ifFalse, isIncidental: passed.ifTrue.size === 0 };
}
function membership(item, collection) {
    if (!isTainted(collection))
        return conjunction(whenTrue(checksOf(item.taints, SAFE)), eitherWay(item.tests?.ifTrue ?? NO_CHECKS));
    const taints = collection.taints.map((taint) => ({ ...taint, id: taint.id.replace(/\.parents$/, "") }));
    if (item.text === undefined)
        return /\.parents$/.test(collection.taints[0]?.id ?? "")
            ? ratherTrue(contained(taints))
            : eitherWay(checksOf(taints, DOUBTFUL));
    if (/\.\.|^[/\\]+$/.test(item.text))
        return negated(ratherTrue(checksOf(taints, PATH)));
    return eitherWay(/[;'"<|&`$]/.test(item.text) ? checksOf(taints, DOUBTFUL) : NO_CHECKS);
}
/** A path that starts inside a folder may still leave it, until its ".." are resolved. */
const contained = (taints) => new Map(taints.map(({ id, isNormalised }) => [id, isNormalised ? CONTAINED : { ...CONTAINED, safe: URLS }]));
function byPrefix(name, prefix, all) {
    if (prefix === "/")
        return eitherWay(checksOf(all, safeFor(maskOf(["redirect"]))));
    if (/^(https?:?\/{0,2}|[\w ]*)$/.test(prefix ?? "?"))
        return undefined;
    // These resolve the path themselves.
    if (name === "IsLocal")
        return ratherTrue(checksOf(all, CONTAINED));
    if (/^(relative|Rel)$/.test(name))
        return eitherWay(checksOf(all, CONTAINED));
    if (!/^(starts_?with|HasPrefix|is_relative_to)$/i.test(name))
        return eitherWay(contained(all));
    return prefix?.includes("..") ? negated(ratherTrue(contained(all))) : ratherTrue(contained(all));
}
function byPattern({ name, paths, receiver, args }, all) {
    // Text that is searched for a pattern in a library's index or model has not been checked.
    if (name === "search" && !receiver?.path?.startsWith("re"))
        return undefined;
    const pattern = [receiver, ...args].find((each) => !isTainted(each) && each?.text !== undefined)?.text;
    let anchors = /^(fullmatch|matches)$/.test(name) ? "both" : "none";
    if (name === "match" && paths[0]?.startsWith("re."))
        anchors = "start";
    const limit = pattern === undefined ? undefined : limitOf(pattern, anchors);
    if (limit)
        return (limit.ifMatches ? (tests) => tests : negated)(whenTrue(checksOf(all, limit.marks)));
    // Nor has text that is searched for a word.
    if (/^(test|match|search)$/.test(name) && /^[^^[]{0,200}[a-z]{4}/.test(pattern ?? ""))
        return undefined;
    return eitherWay(checksOf(all, DOUBTFUL));
}
/** Whether the data is a number or a plain word. */
function byClass({ name, paths, args: [first, second] }, all) {
    const own = checksOf(all, SAFE);
    if (name === "Number")
        return whenTrue(own, true);
    if (name === "isinstance")
        return /^(int|float|bool)$/.test(second?.path ?? "") ? whenTrue(own) : undefined;
    const converted = first?.path === "Number()" ? testsOf(first).ifTrue : NO_CHECKS;
    // Unlike the global isNaN, Number's is false for any text.
    if (name === "isNaN")
        return negated(whenTrue(paths.includes("Number.isNaN") ? converted : both(own, converted)));
    return CLASS_OF_TEXT.test(name) ? whenTrue(both(own, converted)) : undefined;
}
/** What holds when each of the answers is true. */
function allOf(answers) {
    const each = answers.map(testsOf);
    const ifTrue = each.reduce((checks, tests) => both(checks, tests.ifTrue), NO_CHECKS);
    return whenTrue(ifTrue, each.every(({ isIncidental }) => isIncidental));
}
/** Undefined for a call that checks nothing. */
function testsBy(call) {
    const { name, receiver, args, named } = call;
    const isNamespace = !isTainted(receiver) && (receiver?.module !== undefined || args.length > 1);
    const operands = [...(receiver && !isNamespace ? [receiver] : []), ...args];
    const [first, second] = operands;
    if (!first)
        return undefined;
    if (second && EQUALITY.test(name))
        return equality(first, second);
    if (second && MEMBERSHIP.test(name.replace(/^ContainsAny$/, "contains"))) {
        const tests = membership(second, first);
        return /^index/i.test(name) ? eitherWay(both(tests.ifTrue, tests.ifFalse)) : tests;
    }
    const all = [...operands, ...named.values()].flatMap(allTaints);
    if (PREFIX.test(name))
        return byPrefix(name, second?.text, all);
    if (PATTERN.test(name))
        return byPattern(call, all);
    if (OWN_SITE.test(name))
        return ratherTrue(checksOf(all, safeFor(URLS)));
    // A name does not say what a check lets through.
    const isNamed = SCHEMA.test(name) || soundsLikeCheck(name);
    return byClass(call, all) ?? (isNamed ? eitherWay(checksOf(all, DOUBTFUL)) : undefined);
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/dispatch.js
// Which of the project's methods a call may mean, where the receiver's own type does not say.



/** A name that more files define says too little. */
const MOST_FILES = 40;
const MOST_TARGETS = 4;
const plain = (name = "") => name.replaceAll(/[^a-z]/gi, "").toLowerCase();
function candidates(name, { world, file }) {
    const files = nearestFirst(world.modules.defining(name), file).slice(0, MOST_FILES);
    const { found, awaits } = functionsIn(files, name, world);
    world.modules.want(awaits);
    return awaits.length > 0 ? [] : found.filter(({ routine }) => !routine.isAbstract);
}
function implementations({ shape }, name, frame) {
    const declares = ({ type, routine }) => [...(type?.shape.bases ?? []), routine.contract].some((base) => base?.split(/[<[]/)[0]?.endsWith(shape.name));
    const { modules } = frame.world;
    const hasAll = ({ routine, outer }) => routine.owner !== undefined &&
        shape.methods.every((method) => modules.defining(method.name).some((file) => modules.in((0,paths/* folderOf */.yS)(outer.file)).includes(file)));
    return candidates(name, frame)
        .filter(shape.kind === "structural" ? hasAll : declares)
        .slice(0, MOST_TARGETS);
}
/** By the receiver's name, as `user_repo` for `UserRepo`, or else by a method's name that is long and has one definition. */
function namesakes(receiver, name, frame) {
    const word = plain(receiver);
    const all = candidates(name, frame);
    const alike = all.filter((each) => {
        const owner = plain(ownerOf(each) ?? (0,paths/* nameOf */.Vb)(each.outer.file).replace(/\.\w+$/, ""));
        return (word.length > 1 && (owner.endsWith(word) || word.endsWith(owner) || (word.length > 3 && owner.includes(word))));
    });
    if (alike.length > 0)
        return alike.slice(0, 1);
    return all.length === 1 && /[a-z](_|[A-Z])[a-z]/.test(name) ? all : [];
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/invoke.js
// Calls of the project's own functions. Each is run once for each pattern of tainted arguments, and then looked up.








const invoke_DEEPEST = 24;
/** After so many runs of one function, arguments that hold no data no longer tell its calls apart. */
const MOST_VARIANTS = 4;
/** Calls without data are run only for the objects and constants that they return. */
const MOST_IDLE = 2;
const LONGEST_TRAIL = 12;
const IS_OF_REQUEST = /(req(uest)?\??|res(ponse)?(writer)?|context|ctx)(\(\))?$/i;
/** One segment of a URL holds no slash, though ".." and backslashes get through. */
const SEGMENT = { safe: 0, doubt: maskOf(["path", "url", "redirect"]) };
function newFrame(world, file, closure) {
    const lists = { exits: [], opened: [], closures: new Map(), hits: new Map(), changed: new Set() };
    return { world, file, closure, state: newState(), idle: 0, ...lists };
}
/** Whether a function could find request data in it. */
const matters = (value) => isTainted(value) || IS_OF_REQUEST.test(value.path ?? "");
function leave(frame, value, isFailure) {
    const { state, changed } = frame;
    const held = [...changed].map((name) => [name, settled(state, variable(state, name) ?? UNKNOWN)]);
    frame.exits.push({ value: settled(state, value), checks: allChecks(state), changed: new Map(held), isFailure });
    state.isOver = true;
}
function resultOf(exits) {
    const checksIf = (truth) => shared(exits
        .filter(({ value: { word }, isFailure }) => !isFailure && (!word || (word === "true") === truth))
        .map(({ value, checks }) => both(checks, testsOf(value)[truth ? "ifTrue" : "ifFalse"])));
    return { ...anyOne(exits.map(({ value }) => value)), tests: { ifTrue: checksIf(true), ifFalse: checksIf(false) } };
}
/** A callback may hold data of the function around it. */
function idleIn({ outer }, values, caller) {
    const isBusy = outer.closure ? outer.idle === 0 : outer.world.entries.has(outer.file);
    return isBusy || !caller || values.some(matters) ? 0 : caller.idle + 1;
}
/** `values` are those of the receiver and then of each parameter. */
function run(closure, values, slot, caller) {
    const { routine, outer } = closure;
    const frame = newFrame(outer.world, outer.file, closure);
    const { world } = frame;
    frame.idle = idleIn(closure, values, caller);
    frame.isNotHtml = outer.closure && outer.isNotHtml;
    // A callback sees what has been checked around it.
    if (outer.closure && caller === outer)
        frame.state.checks = new Map(allChecks(outer.state));
    const { misses } = world.modules;
    world.active.add(routine);
    try {
        const [self = UNKNOWN, ...rest] = values;
        if (routine.receiver) {
            const own = self.type ?? closure.type;
            frame.state.variables.set(routine.receiver, own ? { ...self, type: own } : typed(self, routine.owner, outer));
        }
        routine.parameters.forEach(({ target, type }, at) => assign_assign(target, typed(rest[at] ?? UNKNOWN, type, outer), routine.line, frame, "declares"));
        world.evaluate(routine.body, frame);
        if (!frame.state.isOver)
            leave(frame, { taints: [], word: "null" });
        for (const inner of frame.idle > 0 ? [] : [...frame.closures.values()].flat()) {
            const isHandler = inner.routine.parameters.some(({ path, input }) => path ?? input);
            if (isHandler || inner.summaries.size === 0)
                start(inner, undefined, frame);
        }
    }
    finally {
        world.active.delete(routine);
    }
    const { exits } = frame;
    const changed = new Map();
    for (const [name, value] of exits.flatMap((exit) => [...exit.changed]))
        changed.set(name, merged(changed.get(name) ?? value, value));
    const result = resultOf(exits);
    return {
        slot,
        result: result.isResults ? result : typed(result, routine.returns, outer),
        checks: shared(exits.filter(({ isFailure }) => !isFailure).map(({ checks }) => checks)),
        hits: [...frame.hits.values()],
        changed,
        neverReturns: exits.length === 0,
        isPartial: world.modules.misses > misses,
    };
}
function inputTo(closure, name, isSegment) {
    const { line } = closure.routine;
    const taint = inputAt(`${name}@${line}`, line, { ...closure.outer, closure });
    return isSegment ? marked(taint, SEGMENT) : taint;
}
/** The captures as one record. */
const captured = (captures, closure) => ({
    taints: [],
    fields: new Map([...captures].map(([name, kind]) => [name, { taints: [inputTo(closure, name, kind === "segment")] }])),
});
/** Runs a function as a framework would. `filled` are the parameters that a URL pattern gives it. */
function start(closure, receiver, caller, filled) {
    const { routine, outer, type } = closure;
    if (outer.world.active.has(routine) || routine.isAbstract)
        return undefined;
    const values = routine.parameters.map(({ name, path, type: written, ...parameter }) => {
        if (filled && parameter.takesRest && name !== "args")
            return captured(filled, closure);
        const input = filled?.get(name) ?? parameter.input;
        if (!input)
            return { taints: [], path };
        const { type: own, awaits } = typed(UNKNOWN, written, outer);
        outer.world.modules.want(awaits);
        if (input === "model" && !own)
            return UNKNOWN;
        return { taints: [inputTo(closure, name, input === "segment")], path };
    });
    const self = receiver ?? (type && !routine.isConstructor ? blankOf(type) : UNKNOWN);
    const summary = run(closure, [self, ...values], "", caller);
    if (caller)
        for (const hit of summary.hits)
            note(hit, caller);
    return summary;
}
function bound({ routine }, { receiver = UNKNOWN, args, named }) {
    const left = new Map([...named].filter(([key]) => !routine.parameters.some(({ name }) => name === key)));
    const values = routine.parameters.map(({ name, takesRest }, at) => takesRest
        ? withItems({ taints: [], fields: left }, args.slice(at))
        : (named.get(name) ?? args[at] ?? left.get("*") ?? UNKNOWN));
    return [routine.receiver ? receiver : UNKNOWN, ...values];
}
const numbers = new WeakMap();
/** Equal for values that a function handles alike. */
function keyOf(value, isExact, world) {
    const numberOf = (thing) => thing && (numbers.get(thing) ?? numbers.set(thing, world.next()).get(thing));
    const { taints, fields, path, type, text, word, closures } = value;
    if (!isTainted(value)) {
        const exact = isExact
            ? [path, text?.slice(0, 40), word, numberOf(type), numberOf(fields), numberOf(closures?.[0])]
            : [];
        return [matters(value) ? path : "", ...exact].join();
    }
    const parts = [...(fields ?? [])].filter(([, part]) => isExact || isTainted(part));
    return [
        ...[numberOf(type), (0,sinks/* isBuilt */.TQ)(value), (0,sinks/* isMarkup */.RY)(value), (0,sinks/* isStatement */.SH)(value)],
        ...taints.map(({ id, safe, doubt, isNormalised }) => `${id.slice(id.indexOf("/"))} ${safe} ${doubt} ${isNormalised}`),
        ...parts.map(([key, part]) => `${key}(${keyOf(part, isExact, world)})`),
    ].join();
}
function invoke(closure, given, { line, last }, caller) {
    const { world } = caller;
    const { routine, summaries } = closure;
    const passed = bound(closure, given);
    const isTooDeep = world.active.size > invoke_DEEPEST;
    if (isTooDeep && passed.some(isTainted)) {
        world.tooDeep.add(caller.file);
        // The result is partial, so a later pass runs the function again and reports this too.
        world.modules.misses++;
    }
    if (world.active.has(routine) || isTooDeep || idleIn(closure, passed, caller) > MOST_IDLE)
        return { result: UNKNOWN, checks: NO_CHECKS, changed: [], neverReturns: false };
    const originals = [];
    const slot = `#${world.next()}/`;
    const values = passed.map((value) => mapTaints(value.tests ? { ...value, tests: undefined } : value, (taint, holder) => {
        const known = originals.findIndex(({ id }) => id === taint.id);
        const at = known < 0 ? originals.push(taint) - 1 : known;
        return { ...taint, id: `${slot}${at}`, trail: [], isHanded: (0,sinks/* isBuilt */.TQ)(holder) };
    }));
    const isExact = summaries.size < (values.some(matters) ? MOST_VARIANTS : 2);
    const exact = values.map((value) => keyOf(value, true, world)).join("|");
    const key = isExact || summaries.has(exact) ? exact : values.map((value) => keyOf(value, false, world)).join("|");
    const summary = summaries.get(key) ?? run(closure, values, slot, caller);
    summaries.set(key, summary);
    if (summary.isPartial)
        world.modules.misses++;
    const place = { file: caller.file, line, last };
    const stage = (how) => (routine.name ? [{ how, routine: routine.name, ...place }] : []);
    const originalOf = (id) => id.startsWith(summary.slot) ? originals[parseInt(id.slice(summary.slot.length))] : undefined;
    const restoredId = (id) => (originalOf(id)?.id.concat(id.replace(/^#\d+\/\d+/, "")) ?? id).slice(0, 300);
    const restored = (taint) => {
        const from = originalOf(taint.id);
        const trail = from ? [...from.trail, ...stage("passed"), ...taint.trail] : [...taint.trail, ...stage("returned")];
        return { ...taint, id: restoredId(taint.id), trail: trail.slice(0, LONGEST_TRAIL), isHanded: from?.isHanded };
    };
    const restoredChecks = (checks = NO_CHECKS) => new Map([...checks].map(([id, marks]) => [restoredId(id), marks]));
    // A callback may have put its arguments' data in the variables around it.
    for (const { state } of originals.length > 0 ? scopesOf(closure.outer).slice(0, -1) : [])
        for (const [name, value] of state.variables)
            if (allTaints(value).some(({ id }) => originalOf(id)))
                state.variables.set(name, mapTaints(value, (taint) => (originalOf(taint.id) ? restored(taint) : taint)));
    for (const hit of summary.hits) {
        if (hit.flaw === "page" && caller.isNotHtml)
            continue;
        const isOwn = originalOf(hit.taint.id) !== undefined;
        note(isOwn ? { ...hit, taint: restored(hit.taint), place: hit.taint.isHanded ? place : hit.place } : hit, caller);
    }
    const { result } = summary;
    const tests = { ifTrue: restoredChecks(result.tests?.ifTrue), ifFalse: restoredChecks(result.tests?.ifFalse) };
    const names = [routine.receiver ?? "", ...routine.parameters.map(({ name }) => name)];
    return {
        result: { ...mapTaints(result, restored), tests },
        checks: restoredChecks(summary.checks),
        changed: names.map((name) => summary.changed.get(name)).map((value) => value && mapTaints(value, restored)),
        neverReturns: summary.neverReturns,
    };
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/callbacks.js






/** Their callback gets an error, and not the receiver's data. */
const HANDLES_ERROR = /^(catch|map_err|\w*or_else|orElse\w+)$/;
/** Their one argument is a function of an item, whoever defines it. */
const TAKES_FUNCTION = /^(map|flatMap|mapToObj|filter|every|all|allMatch|some|anyMatch)$/;
/** The methods of a view that get a URL's captures as arguments. */
const HANDLES_REQUEST = /^(get|post|put|patch|delete|head|options|dispatch|setup|list|create|retrieve|update|destroy)$/;
const MOST_BASES = 4;
function methodsOf(type, depth = 0) {
    const bases = depth < MOST_BASES ? basesOf(type) : [];
    for (const { awaits } of bases)
        type.outer.world.modules.want(awaits);
    const inherited = bases.flatMap((base) => (base.type ? methodsOf(base.type, depth + 1) : []));
    const names = new Set(type.methods.map(({ routine }) => routine.name));
    return [...type.methods, ...inherited.filter(({ routine }) => !names.has(routine.name))];
}
/** Every method of a view that is a class finds the captures in `self.kwargs`. */
function startView(type, captures, frame) {
    for (const method of methodsOf(type).filter(({ routine }) => !routine.isConstructor)) {
        const self = withField(blankOf(type), "kwargs", captured(captures, method));
        start(method, self, frame, HANDLES_REQUEST.test(method.routine.name) ? captures : undefined);
    }
}
/** Calls a library's function that is passed by its name, such as `Number` or `String::trim`. */
function callNamed(callee, item, line, frame) {
    const { world, state } = frame;
    const value = { op: "name", name: "<item>" };
    state.variables.set(value.name, item);
    const isOfItem = callee.op === "member" && (world.model.library.keeps.test(callee.name) || /^get[A-Z]/.test(callee.name));
    const call = isOfItem ? { callee: { ...callee, object: value }, args: [] } : { callee, args: [{ value }] };
    return world.evaluate({ op: "call", ...call, line }, frame);
}
/** What the functions among the arguments return. */
function callBack(call, { line, args: steps }, frame) {
    const captures = frame.world.model.route?.(call);
    const item = call.receiver && !HANDLES_ERROR.test(call.name) ? itemOf(call.receiver) : UNKNOWN;
    const [only, ...others] = steps;
    const isForItems = others.length === 0 && TAKES_FUNCTION.test(call.name) && isTainted(item);
    const [first] = call.args;
    if (only && isForItems && isPlace(only.value) && !first?.closures && !isTainted(first)) {
        frame.world.modules.want(first?.awaits);
        return [callNamed(only.value, item, line, frame)];
    }
    const given = captures ? [...call.args, ...call.named.values()] : call.args;
    return given.flatMap(({ closures: [closure] = [], type, awaits }) => {
        if (captures?.size)
            frame.world.modules.want(awaits);
        if (type && captures?.size)
            startView(type, captures, frame);
        if (closure && captures)
            start(closure, undefined, frame, captures);
        // A handler is run later, with what its framework gives it.
        if (!closure || closure.routine.parameters.some(({ path, input }) => path ?? input))
            return [];
        if (closure.outer !== frame && !isTainted(item))
            return [];
        const args = call.name === "reduce" ? [call.args.find(({ closures }) => !closures) ?? item, item] : [item];
        const { result, checks } = invoke(closure, { args, named: new Map() }, { line }, frame);
        // One that throws for a bad item has checked them all.
        if (call.name === "forEach")
            check(frame.state, checks);
        return result;
    });
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/text.js
// How text is put together, and what that leaves of the data in it.



/** Only the start of a URL, or the part straight after the scheme, chooses the host. */
const BEFORE_HOST = /^(\w+:\/\/|\/\/)?$/;
const PLACE = /%%|\{\{|%(?:\((\w+)\)|\d\$)?[-+#0-9.]{0,8}([a-zA-Z])|\{(\w*)([.[:!,][^{}]{0,40})?\}/g;
const LONGEST = 200;
const literal = (text) => ({ taints: [], text });
function joined(parts) {
    let text = "";
    const taints = [];
    for (const part of parts) {
        const marks = safeFor(BEFORE_HOST.test(text) ? 0 : URLS);
        for (const taint of allTaints(part))
            taints.push({ ...marked(taint, marks), isHanded: taint.isHanded && (0,sinks/* isBuilt */.TQ)(part) });
        text += part.text ?? flow/* HOLE */.v;
    }
    // A text without holes may yet be a format, so more of it is kept.
    if (text.length > (text.includes(flow/* HOLE */.v) ? LONGEST : 50 * LONGEST))
        text = text.slice(0, LONGEST / 2) + ((0,sinks/* isMarkup */.RY)({ text }) ? "<p>" : "") + flow/* HOLE */.v;
    return { taints: distinct(taints), text };
}
/** Fills `%s`, `%(name)s`, `{}` and `{name}`. A value that is printed as a number can do no harm. */
function formatted(template, { args, named }, style) {
    const { text } = template;
    if (text === undefined || text.includes(flow/* HOLE */.v))
        return joined([template, ...args, ...named.values()]);
    const parts = [];
    let [done, next] = [0, 0];
    for (const { 0: place, 1: key, 2: verb, 3: name, 4: rest, index } of text.matchAll(PLACE)) {
        if (place === "%%" || place === "{{" || place === "%n" || !place.startsWith(style))
            continue;
        const label = key ?? name;
        const value = (label ? (named.get(label) ?? args[Number(label)] ?? (key && args[0])) : args[next++]) || UNKNOWN;
        const isNumber = /^[dfxXt]$/.test(verb ?? "") || /^:[\d.,]*[dfx]$/.test(rest ?? "");
        parts.push(literal(text.slice(done, index)), isNumber ? residue([value]) : value);
        done = index + place.length;
    }
    return joined([...parts, literal(text.slice(done))]);
}
/** What replacing a pattern may have been meant to take out. */
const ESCAPES = [
    [/^\(?(\[\^|\[?\\[WD])/, safeFor(INPUT)],
    [/</, safeFor(maskOf(["markup", "page"]))],
    [/['"]/, { safe: 0, doubt: maskOf(["sql", "command", "xpath", "nosql", "code"]) }],
    [/[;|&`$]/, { safe: 0, doubt: maskOf(["command"]) }],
    [/[./\\]/, { safe: 0, doubt: maskOf(["path"]) }],
];
function replaced(subject, pattern = UNKNOWN, others) {
    const { text } = pattern;
    // Taking out a word, such as a tag's name, leaves every other way in.
    const signs = /(?<!\[[^\]]{0,80})[a-z]{3}/.test(text ?? "") ? [] : ESCAPES;
    const marks = text === undefined ? [DOUBTFUL] : signs.flatMap(([sign, each]) => (sign.test(text) ? each : []));
    const kept = partOf(subject.taints, "replace").map((taint) => marks.reduce(marked, taint));
    return others.some(({ taints }) => taints.length > 0)
        ? joined([{ ...subject, taints: kept }, ...others])
        : { taints: distinct(kept), text: subject.text };
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/records.js
// A record's keys, apart from its values. The keys of request data are the client's to choose, and a literal's are not.



function pairsOf({ taints, fields, type }) {
    // A key that was computed is stored under a number, and may have come with its value.
    const pairs = [...(fields ?? [])].map(([key, part]) => [
        /^\d/.test(key) ? withMarks({ taints: partOf(allTaints(part), "<key>") }, DOUBTFUL) : literal(key),
        part,
    ]);
    if (taints.length === 0)
        return pairs;
    const key = { taints: partOf(taints, "<key>") };
    // A framework may drop the keys that a declared type lacks.
    return [...pairs, [type ? withMarks(key, DOUBTFUL) : key, { taints: partOf(taints, "<value>") }]];
}
function recordOf({ taints, fields }) {
    let record = { taints };
    // What `map` returns is known as one of its items.
    const isPair = fields?.size === 2 && !fields.get("0")?.fields;
    const pairs = isPair ? [{ taints: [], fields }] : (fields?.values() ?? []);
    for (const pair of pairs) {
        const [key = pair, value = pair] = pair.fields?.values() ?? [];
        if (key.text !== undefined && !key.text.includes(flow/* HOLE */.v))
            record = withField(record, key.text, value);
        else {
            const whole = { taints: allTaints(value) };
            const isChosen = key.taints.some(({ safe }) => (safe & INPUT) !== INPUT);
            record = anyOne([record, isChosen ? whole : withMarks(whole, DOUBTFUL)]);
        }
    }
    return record;
}
/** Undefined for a call that neither takes a record apart nor puts one together. */
function reshaped(path, value) {
    if (path === "Object.fromEntries")
        return recordOf(value);
    if (path !== "Object.keys" && path !== "Object.entries")
        return undefined;
    const items = pairsOf(value).map((pair) => (path === "Object.keys" ? pair[0] : withItems(UNKNOWN, pair)));
    return withItems(UNKNOWN, items);
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/library.js
// What a call of a library does with its arguments.











const { /* allTaints */ "tU": library_allTaints, /* anyOne */ "RV": library_anyOne, /* checksOf */ "tg": library_checksOf, /* DOUBTFUL */ "KM": library_DOUBTFUL, /* INPUT */ "bO": library_INPUT, /* isTainted */ "Wd": library_isTainted, /* itemOf */ "Tu": library_itemOf, /* partOf */ "BU": library_partOf, /* residue */ "AE": library_residue, /* safeFor */ "v": library_safeFor, /* UNKNOWN */ "HV": library_UNKNOWN } = values_namespaceObject;
const NOT_HTML = /^(text\/(plain|csv|event-stream)|application\/(?!xhtml)|image\/(?!svg))/;
const LOOK_UP = /^(get(OrDefault|_mut)?|pop|remove)$/i;
const SETS = /^(set|put|insert|setdefault|add)$/i;
/** Their result is whatever their callback returns. */
const MAPS = /^(map|flatMap|then|and_then|map_or|block|spawn_blocking|from|mapToObj|reduce)$/;
const EVERY = /^(all|allMatch|every)$/;
const SOME = /^(any|anyMatch|some)$/;
/** They throw unless their first argument is true. */
const ASSERTS = /(^|\.)(isTrue|assertTrue|check(Argument|State)|Assert\.state|assert(\.ok)?|invariant)$/;
/** They return the first of their arguments that is present. */
const FALLS_BACK = /^default|Else$|^firstNon/;
const NORMALISES = (0,patterns/* anyOf */.EB)([
    /(^|\.)(normalize|normpath|abspath|realpath(Sync)?|canonicalize|clean(Path)?)$/,
    /\.(getCanonical(Path|File)|toRealPath)$/,
    /^path(\.posix)?\.(join|resolve)$|^(file)?path\.(Join|Clean|Abs)$/,
]);
const ENCODES = (0,patterns/* anyOf */.EB)([/^(floor|round|abs|u?int\d*|chr|hex|md5|sha\d+|Itoa|byte|rune|format\w*)$/, /encode|char(At|Code)|to\w{0,40}String/], "i");
const PARSES_SCHEMA = /schema\w{0,40}\.(safe)?(parse|validate|load)(Async)?$/i;
/** The variable that a chain of changes such as `a.append(b).append(c)` is made to. */
function changedBy(step, frame) {
    if (isPlace(step))
        return step;
    const { adds, writes } = frame.world.model.library;
    if (step.op !== "call" || step.callee.op !== "member")
        return undefined;
    return adds.test(step.callee.name) || writes.test(step.callee.name)
        ? changedBy(step.callee.object, frame)
        : undefined;
}
function changedReceiver({ name, receiver, args }, frame) {
    const { adds, writes } = frame.world.model.library;
    const [first, second] = args;
    if (!receiver || receiver.module || !first)
        return undefined;
    if (second && first.text !== undefined && SETS.test(name))
        return withField(receiver, first.text, second);
    if (receiver.type && /^set[A-Z]/.test(name))
        return withField(receiver, name.charAt(3).toLowerCase() + name.slice(4), first);
    if (writes.test(name))
        return { ...joined([receiver, ...args]), path: receiver.path };
    if (name === "update" && first.fields)
        return merged(receiver, first);
    return adds.test(name)
        ? withItems(receiver, (0,sinks/* flattened */.aO)(SETS.test(name) ? args.slice(-1) : args))
        : undefined;
}
function library_resultOf(call, callee, step, frame) {
    const { library } = frame.world.model;
    const { name, args, named } = call;
    const receiver = call.receiver?.module ? undefined : call.receiver;
    const is = (pattern) => call.paths.some((path) => pattern?.test(path));
    const [first = library_UNKNOWN, ...rest] = args;
    const operands = [...(receiver && (library_isTainted(receiver) || receiver.text !== undefined) ? [receiver] : []), ...args];
    if (library.random.test(callee.path ?? "")) {
        const trail = [
            { how: "read", file: frame.file, line: step.line, routine: frame.closure?.routine.name ?? "" },
        ];
        return { taints: [{ id: `random ${frame.file}:${step.line}`, ...library_safeFor(library_INPUT), trail }] };
    }
    const record = reshaped(callee.path, first);
    if (record)
        return record;
    if (args.length > 0 && is(library.wraps))
        return FALLS_BACK.test(name) ? library_anyOne(args) : first;
    if (receiver && library.keeps.test(name))
        return receiver;
    if (is(library.lists))
        return withItems(library_UNKNOWN, (0,sinks/* flattened */.aO)(args));
    const style = ["%", "{"].find((each) => is(library.formats[each]));
    if (style) {
        const [template = library_UNKNOWN, ...others] = operands;
        return formatted(template, { args: others, named }, style);
    }
    if (/^(replace(All|First|n|_all|AllString)?|sub)$/i.test(name)) {
        // A regular expression's own method takes the subject among its arguments.
        const [subject = library_UNKNOWN, pattern, ...others] = operands;
        const isOfPattern = name === "sub" || /^(ReplaceAllString|replace_all)$/.test(name);
        return isOfPattern
            ? replaced(library_anyOne(args.filter(library_isTainted)), receiver ?? first, [])
            : replaced(subject, pattern, others);
    }
    if (is(PARSES_SCHEMA)) {
        check(frame.state, library_checksOf(library_allTaints(first), library_DOUBTFUL));
        return withMarks({ taints: library_allTaints(first) }, library_DOUBTFUL);
    }
    if (is(library.carries)) {
        const all = [...operands, ...named.values()];
        const isOfList = /^join$/i.test(name) && all.some(({ fields }) => fields);
        const parts = (0,sinks/* flattened */.aO)(isOfList ? all.filter(({ fields, taints }) => fields ?? taints.length > 0) : all);
        const glue = isOfList ? all.find(({ text }) => text !== undefined) : literal("");
        const whole = joined(parts.flatMap((part, at) => (at > 0 && glue ? [glue, part] : [part])));
        return /[^\0]/.test(whole.text ?? "") || parts.length > 1 ? whole : { taints: whole.taints };
    }
    if (receiver && LOOK_UP.test(name) && (receiver.fields ?? receiver.taints.length > 0)) {
        const part = first.text === undefined ? library_itemOf(receiver) : member(receiver, first.text, step.line, frame);
        return library_anyOne([
            { ...part, taints: first.text === undefined ? library_partOf(part.taints, `@${step.line}`) : part.taints },
            ...rest,
        ]);
    }
    if (callee.taints.length > 0) {
        const key = args.length === 0 ? "" : (first.text ?? `@${step.line}`);
        return { ...callee, taints: key ? library_partOf(callee.taints, key) : callee.taints };
    }
    if (receiver?.fields?.has("0") && !library.cleans.test(name))
        return receiver;
    // A generated getter.
    if (receiver?.type && args.length === 0)
        return callee;
    return library_residue([...(receiver ? [receiver] : []), ...(ENCODES.test(name) ? args : [])]);
}
function callLibrary(call, callee, step, frame) {
    const { library } = frame.world.model;
    const { name, args, named, receiver } = call;
    const is = (pattern) => call.paths.some((path) => pattern?.test(path));
    const all = [...args, ...named.values()];
    for (const [key, value] of named)
        christen(key, value, step, frame);
    if (/^set|cookie/i.test(name))
        christen(args[0]?.text ?? name, args[1] ?? args[0] ?? library_UNKNOWN, step, frame);
    const answers = callBack(call, step, frame);
    const changed = changedReceiver(call, frame);
    const place = changed && step.callee.op === "member" && changedBy(step.callee.object, frame);
    if (place)
        assign_assign(place, changed, step.line, frame, "changes");
    if (changed)
        return changed;
    const target = is(library.fills) ? step.args.at(-1)?.value : undefined;
    if (target) {
        const taints = library_partOf([callee, ...args.slice(0, -1)].flatMap(library_allTaints), `@${step.line}`);
        const whole = args.at(-1);
        if (taints.length > 0)
            frame.world.modules.want(whole?.awaits);
        if (taints.length > 0)
            assign_assign(target, { ...whole, taints }, step.line, frame, "changes");
        return library_UNKNOWN;
    }
    if (is(library.exits))
        frame.state.isOver = true;
    if (args[0] && is(ASSERTS)) {
        check(frame.state, testsOf(args[0]).ifTrue);
        return library_UNKNOWN;
    }
    if (EVERY.test(name) && (answers.length > 0 || !receiver))
        return { taints: [], tests: allOf(receiver ? answers : (0,sinks/* flattened */.aO)(args)) };
    if (SOME.test(name) && library_isTainted(receiver) && answers[0])
        return { taints: [], tests: { ...testsOf(answers[0]), ifTrue: NO_CHECKS } };
    const path = callee.path && `${callee.path}()`;
    const own = answers.length > 0 && MAPS.test(name) ? library_anyOne(answers) : library_resultOf(call, callee, step, frame);
    const disarmed = withMarks(own, library_safeFor(maskOf(library.disarms?.(call) ?? []) & library_INPUT));
    // With an argument, `resolve` only joins.
    const normalises = NORMALISES.test(call.paths[0] ?? "") || (name === "resolve" && args.length === 0);
    const result = {
        ...(normalises ? mapTaints(disarmed, (taint) => ({ ...taint, isNormalised: true })) : disarmed),
        path: own.path && (own === receiver || own === args[0]) ? own.path : path,
        awaits: own.awaits ?? callee.awaits,
    };
    if (is(library.verifies))
        check(frame.state, library_checksOf(all.flatMap(library_allTaints), library_safeFor(library_INPUT)));
    if (!all.some((value) => library_isTainted(value) || value.tests) && !library_isTainted(receiver))
        return { ...result, tests: answers[0]?.tests ?? receiver?.tests };
    if (/^(filter|find)$/.test(name) && answers[0]?.tests) {
        const { ifTrue, ifFalse } = answers[0].tests;
        // Code that picks out the bad items may refuse the request for them.
        if (!library_isTainted(answers[0]))
            check(frame.state, doubtsOf(ifFalse));
        return mapTaints(result, (taint) => marked(taint, ifTrue.get(taint.id) ?? taint));
    }
    if (LOOK_UP.test(name) && args.length === 1 && !library_isTainted(receiver))
        return {
            ...result,
            tests: { ifTrue: library_checksOf(args[0]?.taints ?? [], library_safeFor(library_INPUT)), ifFalse: NO_CHECKS, isIncidental: true },
        };
    const tests = callee.awaits ? undefined : testsBy(call);
    if (!tests)
        return { ...result, tests: own.tests ?? callee.tests ?? receiver?.tests };
    // A check whose answer goes unused either throws, or may be acted on in a way that is not seen.
    if (tests.ifTrue === tests.ifFalse)
        check(frame.state, name === "relative_to" ? tests.ifTrue : doubtsOf(tests.ifTrue));
    return {
        ...(/^(match|Number|Rel|strip_prefix|relative(_to)?)$/.test(name) ? settled(frame.state, result) : library_UNKNOWN),
        path,
        tests,
    };
}
/** Whether the arguments give a response a type other than HTML. */
const namesOtherType = ({ name, args, named }) => [...args, ...named.values()].some(({ text = "", path = "" }) => NOT_HTML.test(text) || /APPLICATION_|TEXT_PLAIN/.test(path)) ||
    (name === "type" && /^(?!.*html)\w/.test(args[0]?.text ?? ""));

;// CONCATENATED MODULE: ./lib/packs/any/flow/calls.js
// Decides whose code a call runs.











const CLEANER = /(?<!un|in)(saniti[sz]|escape|quote|slug|secure|valid|safe)/i;
const DEMANDS = /^_?(assert|require|ensure|check|verify|must|expect|guard|invariant)|unless/i;
/** The callee as its text has it. */
function spelling(step, depth = 0) {
    if (step.op === "name")
        return step.name;
    if (depth > 8)
        return "";
    if (step.op === "member")
        return `${spelling(step.object, depth + 1)}.${step.name}`;
    return step.op === "call" ? `${spelling(step.callee, depth + 1)}()` : "";
}
function argumentsOf({ args: entries }, frame) {
    const [args, named] = [[], new Map()];
    for (const { key, value: step, isSpread } of entries) {
        const value = frame.world.evaluate(step, frame);
        if (key !== undefined)
            named.set(key, value);
        else if (!isSpread)
            args.push(value);
        else if (!value.fields)
            named.set("*", itemOf(value));
        else
            for (const [name, part] of value.fields)
                void (/^\d/.test(name) ? args.push(part) : named.set(name, part));
    }
    return { args, named };
}
/** Of overloads, those that take so many arguments. */
function fitting(closures, { args }) {
    const exact = closures.filter(({ routine }) => routine.parameters.length === args.length);
    return exact.length > 0 ? exact : closures.slice(-1);
}
function callOwn(closures, given, step, object, frame) {
    const all = closures.map((closure) => invoke(closure, given, step, frame));
    const [first] = all;
    if (!first || all.length > 1)
        return anyOne(all.map(({ result }) => result));
    check(frame.state, first.checks);
    // A function of such a name may make the data harmless in a way that is not seen.
    const name = closures[0]?.routine.name ?? "";
    if (soundsLikeCheck(name) && !isTainted(first.result))
        check(frame.state, checksOf([given.receiver ?? UNKNOWN, ...given.args].flatMap(allTaints), DOUBTFUL));
    // What a function does with the answer of a check is not followed.
    const answer = given.args.find((value) => value.tests && !isTainted(value));
    if (answer?.tests && DEMANDS.test(name))
        check(frame.state, doubtsOf(answer.tests.ifTrue));
    const places = [object, ...step.args.map(({ key, value }) => (key === undefined ? value : undefined))];
    first.changed.forEach((value, at) => {
        const place = places[at];
        const isOwnObject = at === 0 && closures[0]?.routine.isConstructor;
        if (value && place && isPlace(place) && (isTainted(value) || isOwnObject))
            assign_assign(place, value, step.line, frame, "changes");
    });
    // A method that only throws stands in for those of subtypes.
    if (first.neverReturns && !closures[0]?.type)
        frame.state.isOver = true;
    return CLEANER.test(name) && !(0,sinks/* isBuilt */.TQ)(first.result) ? withMarks(first.result, DOUBTFUL) : first.result;
}
function constructorsOf(type, depth = 0) {
    const own = type.methods.filter(({ routine }) => routine.isConstructor);
    if (own.length > 0 || depth > 4)
        return own;
    return basesOf(type).flatMap((base) => (base.type ? constructorsOf(base.type, depth + 1) : []));
}
function construct(type, given, step, frame) {
    const { shape } = type;
    if (shape.kind === "enum")
        return UNKNOWN;
    const [constructor] = fitting(constructorsOf(type), given);
    const receiver = { taints: [], type };
    if (constructor)
        return { ...(invoke(constructor, { ...given, receiver }, step, frame).changed[0] ?? receiver), type };
    for (const [key, value] of given.named)
        christen(key, value, step, frame);
    // A framework's form or serializer takes the request's data whole, and may validate it.
    const whole = given.named.get("*") ?? (shape.bases.length > 0 ? (given.named.get("data") ?? given.args[0]) : undefined);
    if (whole && isTainted(whole))
        return withMarks({ taints: partOf(allTaints(whole), shape.name), type }, DOUBTFUL);
    const listed = given.args.map((value, at) => [shape.fields[at]?.name ?? String(at), value]);
    return { ...receiver, fields: new Map([...listed, ...given.named]) };
}
/** A call of a builder that is generated, as Lombok's are. Each of its methods sets the field of that name. */
function build(builder, name, [value]) {
    if (name === "build")
        return { taints: builder.taints, fields: builder.fields, type: builder.builds };
    return value ? withField(builder, name, value) : builder;
}
function call(step, frame) {
    const { world } = frame;
    const holder = step.callee.op === "name" ? holderOf(step.callee.name, frame) : undefined;
    const object = step.callee.op === "member" ? step.callee.object : holder && { op: "name", name: holder.name };
    const name = step.callee.op === "member" || step.callee.op === "name" ? step.callee.name : "";
    const receiver = object && world.evaluate(object, frame);
    const found = receiver ? member(receiver, name, step.line, frame) : world.evaluate(step.callee, frame);
    const callee = found.module ? mainExportOf(found, world) : found;
    const given = { ...argumentsOf(step, frame), receiver };
    const operands = [...given.args, ...given.named.values()];
    const isRelevant = operands.some(matters) || isTainted(receiver);
    const written = spelling(step.callee);
    const seen = {
        ...given,
        name,
        paths: callee.path && callee.path !== written ? [callee.path, written] : [written],
    };
    frame.isNotHtml ||= namesOtherType(seen);
    if (receiver?.type && !callee.closures && /^(builder|toBuilder)$/.test(name))
        return { taints: receiver.taints, fields: receiver.fields, builds: receiver.type };
    if (receiver?.builds) {
        const built = build(receiver, name, given.args);
        if (built.builds && object && isPlace(object))
            assign_assign(object, built, step.line, frame, "changes");
        return built;
    }
    const concrete = fitting(callee.closures?.filter(({ routine }) => !routine.isAbstract) ?? [], given);
    const [first] = concrete;
    if (first && step.isNew) {
        const made = { taints: [], fields: callee.fields?.get("prototype")?.fields };
        const { changed, result } = invoke(first, { ...given, receiver: made }, step, frame);
        return changed[0] ?? (result.fields ? result : made);
    }
    if (first)
        return callOwn(concrete, given, step, object, frame);
    if (callee.type && name === "super")
        return callOwn(fitting(constructorsOf(callee.type), given), { ...given, receiver: callee }, step, step.callee, frame);
    const isGetter = receiver?.type && operands.length === 0 && !step.isNew;
    if (callee.type && !isGetter)
        return construct(callee.type, given, step, frame);
    if (!isRelevant)
        return callLibrary(seen, callee, step, frame);
    world.modules.want(callee.awaits);
    const isSink = reachSinks(seen, step, frame);
    let others = [];
    if (receiver?.type && callee.closures)
        others = implementations(receiver.type, name, frame);
    else if (receiver &&
        !isSink &&
        !receiver.taints.length &&
        !callee.awaits &&
        !receiver.module &&
        operands.some(isTainted))
        others = namesakes(receiver.type?.shape.name ?? written.split(".").at(-2) ?? "", name, frame);
    if (others.length === 0)
        return callLibrary(seen, callee, step, frame);
    return callOwn(fitting(others, given), { ...given, receiver: { taints: [], fields: receiver?.fields } }, step, undefined, frame);
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/evaluate.js
// Runs steps on what is known of their values. Both sides of a branch are taken, and a loop's body once.











const { /* anyOne */ "RV": evaluate_anyOne, /* checksOf */ "tg": evaluate_checksOf, /* INPUT */ "bO": evaluate_INPUT, /* isTainted */ "Wd": evaluate_isTainted, /* itemOf */ "Tu": evaluate_itemOf, /* NO_CHECKS */ "c": evaluate_NO_CHECKS, /* partOf */ "BU": evaluate_partOf, /* residue */ "AE": evaluate_residue, /* safeFor */ "v": evaluate_safeFor, /* UNKNOWN */ "HV": evaluate_UNKNOWN } = values_namespaceObject;
function evaluate_define(routine, frame, type) {
    const closure = { routine, outer: frame, type, summaries: new Map() };
    const namesakes = frame.closures.get(routine.name) ?? [];
    namesakes.push(closure);
    frame.closures.set(routine.name, namesakes);
    return closure;
}
/** Takes one side of a branch, on which `checks` hold. */
function side(step, checks, frame) {
    const before = frame.state;
    const state = (frame.state = newState(before));
    check(state, checks);
    const value = step ? settled(state, frame.world.evaluate(step, frame)) : evaluate_UNKNOWN;
    frame.state = before;
    return { state, value };
}
function branch({ condition, then, otherwise }, frame) {
    const { ifTrue, ifFalse, isIncidental } = testsOf(frame.world.evaluate(condition, frame));
    const sides = [side(then, ifTrue, frame), side(otherwise, ifFalse, frame)];
    // What follows a failed check may end the request in a way that is not known here.
    if (!isIncidental)
        check(sides[0].state, doubtsOf(ifFalse));
    rejoin(frame.state, sides.map(({ state }) => state));
    return evaluate_anyOne(sides.filter(({ state }) => !state.isOver).map(({ value }) => value));
}
function loop({ body }, frame) {
    const [outer, start] = [frame.jumps, frame.state];
    const jumps = (frame.jumps = { start, states: [] });
    const { state, value } = side(body, evaluate_NO_CHECKS, frame);
    frame.jumps = outer;
    rejoin(start, [state, ...jumps.states]);
    // The body may not have run at all.
    start.isOver = false;
    return value;
}
function logical({ operator, left, right }, frame) {
    const first = frame.world.evaluate(left, frame);
    const turn = operator === "&&" ? (tests) => tests : negated;
    const known = turn(testsOf(first));
    const { state, value } = side(right, known.ifTrue, frame);
    const skipped = newState(frame.state);
    check(skipped, known.ifFalse);
    rejoin(frame.state, [state, skipped]);
    const tests = turn(conjunction(known, turn(testsOf(value))));
    return { ...(operator === "&&" ? value : merged(first, value)), word: undefined, tests };
}
function binary(step, frame) {
    const { operator } = step;
    if (/^(&&|\|\||\?\?)$/.test(operator))
        return logical(step, frame);
    const [left, right] = [frame.world.evaluate(step.left, frame), frame.world.evaluate(step.right, frame)];
    if (operator === "+" && left.fields && right.fields)
        return withItems(left, [...right.fields.values()]);
    if (operator === "+")
        return joined([left, right]);
    if (operator === "%" &&
        (left.text !== undefined || /^[A-Z_]+$/.test(step.left.op === "name" ? step.left.name : ""))) {
        const args = right.fields?.has("0") ? [...right.fields.values()] : [right];
        return formatted(left, { args, named: right.fields ?? new Map() }, "%");
    }
    if (operator === "joins")
        return joined([left, literal("/"), right]);
    if (operator === "==" || operator === "!=") {
        const tests = equality(left, right);
        return { taints: [], tests: operator === "==" ? tests : negated(tests) };
    }
    if (operator === "in" || operator === "not in") {
        const tests = membership(left, right);
        return { taints: [], tests: operator === "in" ? tests : negated(tests) };
    }
    return /^[<>]=?$/.test(operator) ? { taints: [], tests: ordering(left, right) } : evaluate_residue([left, right]);
}
function index({ object, key, line }, frame) {
    const [whole, at] = [frame.world.evaluate(object, frame), frame.world.evaluate(key, frame)];
    if (key.op === "text")
        return member(whole, key.text, line, frame);
    const item = (key.op === "plain" && whole.fields?.get(key.word ?? "")) || evaluate_itemOf(whole);
    // A loop takes each item, so what it checks of them holds for the whole.
    const own = key.op === "plain" && !key.word
        ? item.taints
        : evaluate_partOf(item.taints, key.op === "plain" ? `${key.word}` : `@${line}`);
    const tests = { ifTrue: evaluate_checksOf(evaluate_isTainted(whole) ? [] : at.taints, evaluate_safeFor(evaluate_INPUT)), ifFalse: evaluate_NO_CHECKS };
    const picked = whole.fields ? [] : evaluate_residue([at]).taints;
    return settled(frame.state, { ...item, taints: [...own, ...picked], tests });
}
function collection({ entries, type, isResults, line, last }, frame) {
    const fields = new Map();
    const items = [];
    const wholes = [];
    for (const { key, value: step, isSpread } of entries) {
        const value = frame.world.evaluate(step, frame);
        if (key !== undefined)
            christen(key, value, { line, last }, frame);
        if (key !== undefined)
            fields.set(key, value);
        else if (!isSpread)
            items.push(value);
        else {
            wholes.push(value);
            for (const [name, part] of value.fields ?? [])
                void (/^\d/.test(name) ? items.push(part) : fields.set(name, part));
        }
    }
    const taints = distinct(wholes.flatMap((each) => each.taints));
    return typed(withItems({ taints, fields, isResults }, items), type, frame);
}
function block({ steps }, frame) {
    const isDeclaration = (step) => step.op === "class" || (step.op === "function" && !!step.isDeclared);
    let value = evaluate_UNKNOWN;
    for (const step of steps)
        if (isDeclaration(step))
            value = frame.world.evaluate(step, frame);
    for (const step of steps)
        if (!isDeclaration(step) && !frame.state.isOver)
            value = frame.world.evaluate(step, frame);
    return value;
}
function finish({ value: step, line, isFailure }, frame) {
    const value = frame.world.evaluate(step, frame);
    const routine = frame.closure?.routine;
    if (!routine || frame.state.isOver)
        return;
    const first = value.fields?.get("0") ?? value;
    const isText = (0,sinks/* isBuilt */.TQ)(first) || /^str(ing)?$/i.test(routine.returns ?? "");
    if (routine.returnsPage && isText)
        reach("page", first, { line }, frame, { isDoubtful: !(0,sinks/* isMarkup */.RY)(first) });
    christen(routine.name, first, { line }, frame);
    leave(frame, value, isFailure);
}
function evaluate(step, frame) {
    const { world } = frame;
    switch (step.op) {
        case "name":
            return read(step.name, frame);
        case "text":
            return literal(step.text);
        case "plain":
            return /^[a-z]/.test(step.word ?? "") ? { taints: [], word: step.word } : evaluate_UNKNOWN;
        case "member":
            return member(world.evaluate(step.object, frame), step.name, step.line, frame);
        case "index":
            return index(step, frame);
        case "call":
            return call(step, frame);
        case "join":
            return joined(step.parts.map((part) => world.evaluate(part, frame)));
        case "collection":
            return collection(step, frame);
        case "binary":
            return binary(step, frame);
        case "not":
            return { taints: [], tests: negated(testsOf(world.evaluate(step.value, frame))) };
        case "assign": {
            const value = typed(world.evaluate(step.value, frame), step.type, frame);
            assign_assign(step.target, value, step.line, frame, step.declares ? "declares" : "sets");
            return value;
        }
        case "branch":
            return branch(step, frame);
        case "block":
            return block(step, frame);
        case "loop":
            return loop(step, frame);
        case "jump":
            frame.jumps?.states.push(flatten(frame.state, frame.jumps.start));
            frame.state.isOver = frame.jumps !== undefined;
            return evaluate_UNKNOWN;
        case "return":
            finish(step, frame);
            return evaluate_UNKNOWN;
        case "throw":
            world.evaluate(step.value, frame);
            frame.state.isOver = frame.closure !== undefined;
            return evaluate_UNKNOWN;
        case "function": {
            const value = { taints: [], closures: [evaluate_define(step.routine, frame)] };
            if (step.isDeclared && !step.routine.owner)
                frame.state.variables.set(step.routine.name, value);
            return value;
        }
        case "class": {
            const type = { shape: step.shape, outer: frame, methods: [] };
            type.methods = step.shape.methods.map((routine) => evaluate_define(routine, frame, type));
            frame.state.variables.set(step.shape.name, { taints: [], type });
            return { taints: [], type };
        }
        case "import": {
            const value = { taints: [], path: step.path, module: { name: step.module, from: frame.file } };
            if (step.opens)
                scopesOf(frame).at(-1)?.opened.push(value);
            return value;
        }
    }
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/pass.js



/** The steps that one function may take, with all that it calls. Far more than real code takes, and a few seconds' worth. */
const MOST_STEPS = 2_000_000;
/** Runs every function of the `entries`, except those that are `done`: their hits are known, and no further file bears on them. */
function pass(model, modules, entries, done) {
    const tops = new Map();
    const unfinished = new Set();
    let [steps, numbers] = [0, 0];
    const world = {
        model,
        modules,
        entries: new Set(entries),
        active: new Set(),
        found: new Map(),
        tooDeep: new Set(),
        next: () => ++numbers,
        top(file) {
            const body = modules.parsed.get(file);
            if (!body || tops.has(file))
                return tops.get(file);
            const top = newFrame(world, file);
            tops.set(file, top);
            world.evaluate(body, top);
            return top;
        },
        evaluate(step, frame) {
            if (++steps > MOST_STEPS)
                throw new RangeError("too many steps");
            return evaluate(step, frame);
        },
        start: (closure, receiver) => start(closure, receiver)?.changed.get(closure.routine.receiver ?? ""),
    };
    const attempt = (file, work) => {
        steps = 0;
        try {
            work();
        }
        catch (error) {
            if (!(error instanceof RangeError))
                throw error;
            unfinished.add(file);
        }
    };
    for (const file of entries)
        attempt(file, () => world.top(file));
    const hits = [...world.found.values()];
    for (const file of entries) {
        for (const closure of [...(tops.get(file)?.closures.values() ?? [])].flat()) {
            if (done.has(closure.routine) || unfinished.has(file))
                continue;
            const { misses } = modules;
            world.found = new Map();
            attempt(file, () => start(closure));
            if (modules.misses === misses && !unfinished.has(file))
                done.set(closure.routine, [...world.found.values()]);
            else
                for (const hit of world.found.values())
                    hits.push(hit);
        }
    }
    const found = new Map();
    for (const hit of [...hits, ...[...done.values()].flat()])
        keep(found, hit);
    return { hits: [...found.values()], unfinished: new Set([...unfinished, ...world.tooDeep]) };
}

;// CONCATENATED MODULE: ./lib/packs/any/flow/index.js






/** After so many passes all files are parsed, so that a long chain of files does not take a pass for each. */
const MOST_PASSES = 12;
/** The characters that a parser is given at once. Its report is some twenty times as long. */
const BATCH = 1_000_000;
const GUARD = (0,patterns/* anyOf */.EB)([/\bis_?(private|loopback|(site|link)_?local|global)/, /ssrf.?(req.)?(filter|guard)|request-filtering-agent/], "i");
function batchesOf(texts) {
    const batches = [];
    let size = Infinity;
    for (const each of texts) {
        if (size + each.text.length > BATCH)
            [size] = [0, batches.push([])];
        batches.at(-1)?.push(each);
        size += each.text.length;
    }
    return batches;
}
async function lowered(texts, language) {
    try {
        const trees = await language.parse(texts);
        return texts.map((text, at) => trees[at] && language.model.lower(new code/* Code */.Cy(trees[at], text)));
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        // One of them is nested too deeply for the stack.
        const each = [];
        for (const text of texts)
            each.push(texts.length > 1 ? (await lowered([text], language))[0] : "too deep");
        return each;
    }
}
async function follow(language, tree) {
    const { model, files, others } = language;
    const texts = new Map();
    const modules = new Modules(model, files, others, (file) => texts.get(file) ?? texts.set(file, tree.text(file) ?? "").get(file) ?? "");
    const entries = files.filter((file) => model.isEntry(modules.text(file)));
    let last = { hits: [], unfinished: new Set() };
    const done = new Map();
    const nested = new Set();
    modules.want(entries);
    for (let passes = 1; modules.wanted.size > 0; passes++) {
        if (passes === MOST_PASSES)
            modules.want(files);
        for (const batch of batchesOf([...modules.wanted].map((path) => ({ path, text: modules.text(path) })))) {
            const steps = await lowered(batch, language);
            batch.forEach(({ path }, at) => {
                const body = steps[at];
                if (body === "too deep")
                    nested.add(path);
                modules.parsed.set(path, body === "too deep" ? undefined : body);
            });
        }
        modules.wanted.clear();
        last = pass(model, modules, entries, done);
    }
    const printed = entries.length > 0 && model.renders ? (0,templates/* unescapedFields */.Ac)(others, modules) : [];
    const reached = new Set(last.hits.map(({ sink }) => `${sink.file}:${sink.line}`));
    const unread = [...modules.parsed].flatMap(([file, body]) => (body || nested.has(file) ? [] : file));
    const gap = (path, why) => ({
        rule: "not-followed",
        severity: "warning",
        message: `Request data was not followed through this file's functions. ${why}`,
        path,
    });
    // Feed readers and webhooks call their users' hosts on purpose, and guard the connection in place of the URL.
    const isGuarded = last.hits.some(({ flaw }) => flaw === "url") && files.some((file) => GUARD.test(modules.text(file)));
    return [
        ...last.hits.map((hit) => findingOf(hit, model.prefix, isGuarded && hit.flaw === "url")),
        ...printed.filter(({ file, line }) => !reached.has(`${file}:${line}`)).map(unescapedFinding),
        ...unread.map((file) => gap(file, "It does not parse: if it is valid, install the language version that it is written for.")),
        ...[...nested].map((file) => gap(file, "It is nested too deeply to be read: split its longest expression.")),
        ...[...last.unfinished].map((file) => gap(file, "Its calls are too deep or too many: review it yourself, or split it.")),
    ];
}


/***/ })

};
;