"use strict";
exports.id = 789;
exports.ids = [789];
exports.modules = {

/***/ 67567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ll: () => (/* binding */ isNode),
/* harmony export */   Y_: () => (/* binding */ children),
/* harmony export */   Yz: () => (/* binding */ parsed),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   rs: () => (/* binding */ LAYOUT),
/* harmony export */   vx: () => (/* binding */ nodesIn)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);

const LAYOUT = /^(start|end|loc|range|extra|errors|interpreter|shorthand|\w*[cC]omments)$/;
const isNode = (value) => typeof value === "object" && value !== null && "type" in value;
const nodesIn = (value) => [value].flat().filter(isNode);
const child = (node, field) => nodesIn(node?.[field])[0];
const children = (node) => Object.entries(node).flatMap(([field, value]) => (LAYOUT.test(field) ? [] : nodesIn(value)));
function parsed({ path, text }) {
    const dialects = /\.[cm]?tsx?$/.test(path)
        ? [path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"]]
        : [["jsx"], ["jsx", "flow"]];
    for (const plugins of dialects) {
        try {
            return (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, {
                sourceType: "unambiguous",
                plugins: [...plugins, "decorators-legacy", "decoratorAutoAccessors"],
                errorRecovery: true,
                attachComment: false,
                createParenthesizedExpressions: true,
            }).program;
        }
        catch {
            // The next dialect may fit.
        }
    }
    return undefined;
}


/***/ }),

/***/ 39789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  whyUnrun: () => (/* binding */ whyUnrun)
});

// EXTERNAL MODULE: ./lib/core/census.js
var census = __webpack_require__(98012);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/core/patterns.js
var patterns = __webpack_require__(15048);
// EXTERNAL MODULE: ./lib/formats/shell-line.js
var shell_line = __webpack_require__(83905);
// EXTERNAL MODULE: ./lib/packs/common/overlooked.js
var overlooked = __webpack_require__(2108);
// EXTERNAL MODULE: ./lib/packs/node/project/built-tests.js
var built_tests = __webpack_require__(23869);
// EXTERNAL MODULE: ./lib/packs/node/project/project.js
var project_project = __webpack_require__(54368);
// EXTERNAL MODULE: ./lib/packs/node/project/runner-table.js
var runner_table = __webpack_require__(24014);
// EXTERNAL MODULE: ./lib/packs/node/project/script.js
var project_script = __webpack_require__(55794);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./lib/packs/node/babel.js
var babel = __webpack_require__(67567);
;// CONCATENATED MODULE: ./lib/packs/node/project/runner-settings.js
// The patterns by which a test runner's settings pick files. They are read and never run.



const LEAVES_OUT = (0,patterns/* words */.aL)("exclude ignore ignores testPathIgnorePatterns modulePathIgnorePatterns testIgnore");
const TAKES_IN = (0,patterns/* words */.aL)("include testMatch testRegex roots rootDir spec specs specPattern spec_dir testDir dir files");
/** Keys under which those same words are about something else. */
const NOT_OF_TESTS = (0,patterns/* words */.aL)("coverage deps optimizeDeps build plugins alias resolve transform watch server c8 nyc");
/** Of package.json's keys, those that runners read. */
const IN_MANIFEST = (0,patterns/* words */.aL)("jest mocha ava tap");
function patternsIn(file, tree) {
    const program = (0,babel/* parsed */.Yz)(asScript(file, tree.text(file) ?? ""));
    const variables = new Map();
    const found = [];
    const visit = (node, keys, followed) => {
        if (!node)
            return;
        const key = keys.findLast((each) => LEAVES_OUT.includes(each) || TAKES_IN.includes(each));
        if (node.type === "VariableDeclarator")
            variables.set((0,babel/* child */.jf)(node, "id")?.name, (0,babel/* child */.jf)(node, "init"));
        const text = node.type === "StringLiteral" ? node.value : node.type === "RegExpLiteral" ? node.pattern : undefined;
        if (key && typeof text === "string") {
            found.push({ text: text.replace(/^!/, ""), leavesOut: LEAVES_OUT.includes(key) || text.startsWith("!") });
        }
        else if (key && node.type === "Identifier" && !followed.includes(node.name) && followed.length < 3) {
            visit(variables.get(node.name), keys, [...followed, node.name]);
        }
        else if (node.type === "ObjectProperty") {
            const name = String((0,babel/* child */.jf)(node, "key")?.name ?? (0,babel/* child */.jf)(node, "key")?.value);
            const isOther = file.endsWith("package.json") && keys.length === 0 && !IN_MANIFEST.includes(name);
            if (!isOther && !NOT_OF_TESTS.includes(name))
                visit((0,babel/* child */.jf)(node, "value"), [...keys, name], followed);
        }
        else
            for (const each of (0,babel/* children */.Y_)(node))
                visit(each, keys, followed);
    };
    visit(program, [], []);
    return found;
}
/** JSON and YAML become an expression, so that one walk reads every format. */
function asScript(path, text) {
    if (/\.[cm]?[jt]s$/.test(path))
        return { path, text };
    try {
        return {
            path,
            text: `(${/\.ya?ml$/.test(path) ? JSON.stringify((0,dist.parse)(text, { logLevel: "error" })) : text}\n)`,
        };
    }
    catch {
        return { path, text: "" };
    }
}

;// CONCATENATED MODULE: ./lib/packs/node/project/suites.js
// What a project has written that sets some of its test files apart: runners' settings, and its other scripts.






const SETTINGS = [
    /^(jest|vitest|vite|playwright|cypress)[.-][\w.-]{0,60}(json|[jt]s)$/,
    /^(karma|wdio|nightwatch|web-test-runner)[.-][\w.-]{0,60}(json|[jt]s)$/,
    /^\.mocharc[\w.-]*$/,
];
function rulesOf({ project, script, extra }, repo) {
    const scripts = project.json.scripts ?? {};
    const calls = Object.keys(scripts).flatMap((name) => (0,shell_line/* commandsIn */.GO)((0,project_script/* expand */.fT)(scripts, name)).flatMap((words) => {
        const { at } = (0,runner_table/* runnerIn */.U)(words) ?? {};
        return at !== undefined ? { name, words: words.slice(at + 1).flatMap((word) => (0,shell_line/* unquoted */.qZ)(word).split("=")) } : [];
    }));
    const named = calls.flatMap(({ words }) => words.filter((_, at) => /^(-c|--config)$/.test(words[at - 1] ?? "")));
    const settings = new Set([
        project.manifest,
        ...named.map((file) => (0,paths/* join */.fj)(project.path, file)),
        ...repo.under(project.path).filter((file) => SETTINGS.some((pattern) => pattern.test((0,paths/* nameOf */.Vb)(file)))),
    ]);
    const homes = new Set(repo.projects.map((each) => each.path));
    const bySettings = [...settings].flatMap((source) => [
        ...patternsIn(source, repo).map((pattern) => ({
            source,
            reason: pattern.leavesOut ? `excluded by ${source}` : `a suite with its own settings in ${source}`,
            covers: matcher(pattern, [(0,paths/* folderOf */.yS)(source), project.path]),
            isList: !pattern.leavesOut,
        })),
        ...(homes.has((0,paths/* folderOf */.yS)(source))
            ? []
            : [
                {
                    source,
                    reason: `a suite with its own settings in ${source}`,
                    covers: (file) => (0,paths/* isWithin */.UO)(file, (0,paths/* folderOf */.yS)(source)),
                },
            ]),
    ]);
    const own = new Set(script?.calls.flatMap(({ words }) => words.map(shell_line/* unquoted */.qZ)));
    const isIgnoring = (flag = "") => /^--(exclude|ignore|(test|module)PathIgnorePatterns)$/.test(flag);
    const byScripts = [...calls, { name: "test", words: extra.flatMap((word) => word.split("=")) }].flatMap(({ name, words }) => words.flatMap((text, at) => {
        const leavesOut = isIgnoring(words[at - 1]);
        const isValue = /^--(?!testPath|testMatch|testRegex|dir$|root|spec$|recursive$|run$|test$|coverage$|runInBand$)/.test(words[at - 1] ?? "");
        if (text.startsWith("-") ||
            /^(run|watch)$/.test(text) ||
            (!leavesOut && (own.has(text) || (isValue && !text.includes("/")))))
            return [];
        const reason = leavesOut ? "excluded by the test script" : `a suite with its own script, \`${name}\``;
        return [{ source: project.manifest, reason, covers: matcher({ text, leavesOut }, [project.path]) }];
    }));
    return [...bySettings, ...byScripts];
}
/** Runners take a pattern as a glob, a folder or a regular expression. Any of those readings counts. */
function matcher({ text, leavesOut }, homes) {
    const plain = text.replace(/^(<rootDir>|\.)\//, "");
    if (plain === "" || plain.length > 300)
        return () => false;
    const isGlob = /\*\*|\/\*|^\*|\{[^{},]{0,100},/.test(plain);
    const glob = picomatch(plain, { dot: true });
    // Only the literal parts of an expression are used, since a stranger's pattern may take any time to match.
    const parts = plain
        .split(/\.[*+]|\\[wd][*+]|[$^]/)
        .map((part) => part.replace(/\\(.)/g, "$1").replace(/\[[^\]]{0,20}\].*|\(.*/, ""));
    const isExpression = !isGlob && parts.join("").length > 2 && (leavesOut || plain === text);
    return (file) => homes.some((home) => {
        if (!(0,paths/* isWithin */.UO)(file, home))
            return false;
        const inside = (0,paths/* below */.Gz)(home, file);
        if ((0,paths/* upFrom */.c9)(inside).some((each) => each !== "." && (each === (0,paths/* join */.fj)(plain) || (isGlob && glob(each)))))
            return true;
        return isExpression && parts.every((part) => `/${inside}`.includes(part));
    });
}

;// CONCATENATED MODULE: ./lib/packs/node/project/unrun.js
// Why a project's test script did not run a file that declares tests.










/** Runners whose tests no other runner can run: how a file shows that it is theirs, and their package. */
const OWN_DIALECTS = [
    ["Playwright", /["']@playwright\/(test|experimental-ct-\w+)["']|\(\{ page\b/, "@playwright/test"],
    ["Cypress", /^[ \t]*cy\.\w+\(/m, "cypress"],
    ["WebdriverIO", /["']@wdio\/globals["']|\bbrowser\.url\(/, "@wdio/cli"],
    ["Detox", /\bdevice\.launchApp\(/, "detox"],
];
const OTHER_RUNTIME = /^(import .{0,300}|\} from )["']bun:test["']|^[ \t]*Deno\.test\(/m;
const OF_TYPES = /\b(expectTypeOf|assertType|expect(Type|Assignable|Error))\b|["'](tsd|tstyche)["']/;
const RELATIVE_IMPORT = /\b(?:from|import|require)[ (]{0,2}["'](\.\.?(?:\/[^"'\n]{0,500})?)["']/g;
const NOT_RUN = /^[ \t]*(\/\/.*|import type .*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S])))/gm;
function whyUnrun(situation, repo) {
    const { project, script, ran, extra } = situation;
    let imported;
    let rules;
    const wider = widerScript(situation);
    return (file) => {
        const text = repo.text(file) ?? "";
        if (/-d\.[cm]?tsx?$/.test(file) || (OF_TYPES.test(text) && !/\b(expect|assert)[.(]/.test(text)))
            return (0,census/* leftOut */.ig)("tests of types, which run no code");
        const [dialect] = OWN_DIALECTS.find(([, inFile, name]) => inFile.test(text) && (0,project_project/* lineage */.OZ)(project).some((each) => name in each.declared)) ?? [];
        const isCalled = (name) => script?.calls.some(({ runner }) => name.toLowerCase().includes(runner.name)) ?? false;
        if (dialect && !isCalled(dialect))
            return (0,census/* leftOut */.ig)(`a suite for ${dialect}`);
        if (script && !isCalled("Bun or Deno") && OTHER_RUNTIME.test(text))
            return (0,census/* leftOut */.ig)("a suite for Bun or Deno");
        imported ??= importedBy(ran, repo);
        if (imported.has(file))
            return (0,census/* leftOut */.ig)("imported by a test file that ran");
        rules ??= rulesOf(situation, repo);
        const rule = rules.find((each) => each.covers(file) && (each.isApart ??= !ran.some(each.covers)));
        if (rule)
            return (0,census/* leftOut */.ig)(rule.reason);
        if (extra.some((word) => !word.startsWith("-") && repo.exists((0,paths/* join */.fj)(project.path, word))))
            return (0,census/* leftOut */.ig)("not selected by the runner's `args` in .zero-check.toml");
        if (wider)
            return (0,census/* leftOut */.ig)(`outside the runner's project that the test script selects, and left to the script ${wider}`);
        const list = rules.find(({ isList }) => isList);
        if (script && list && (0,overlooked/* isNamedAsSuite */.cC)((0,paths/* below */.Gz)(project.path, file)))
            return (0,census/* leftOut */.ig)(`a suite outside those that ${list.source} lists`);
        return script
            ? (0,census/* missed */.cT)(`the test script of ${project.manifest} does not take it in`, "Widen the script's paths, or the runner's own list of files or projects.")
            : (0,census/* missed */.cT)(`no test script runs it`, `Give ${project.manifest} a test script that runs it, or add the runner under \`[[commands]]\` with a report.`);
    };
}
/** Where the test script selects one of its runner's projects, a script that has the same runner run them all. */
function widerScript({ project, script }) {
    const selects = (words) => words.some((word) => /^--(project|selectProjects)(=|$)/.test(word));
    const narrowed = script?.calls.find(({ words }) => selects(words))?.runner;
    const scripts = project.json.scripts ?? {};
    const runsAll = (words) => {
        const { runner, at = 0 } = (0,runner_table/* runnerIn */.U)(words) ?? {};
        return runner === narrowed && !selects(words) && words.slice(at + 1).every((word) => /^(-|run$|test$)/.test(word));
    };
    return narrowed && Object.keys(scripts).find((name) => (0,shell_line/* commandsIn */.GO)((0,project_script/* expand */.fT)(scripts, name)).some(runsAll));
}
/** The files that these import by a relative path, directly or not. */
function importedBy(ran, repo) {
    const byStem = new Map(repo.files.filter((file) => (0,built_tests/* stemOf */.V)(file) !== file).map((file) => [(0,built_tests/* stemOf */.V)(file), file]));
    const reached = new Set(ran);
    for (const file of reached) {
        for (const written of (0,patterns/* capturesOf */.JR)([RELATIVE_IMPORT], (repo.text(file) ?? "").replace(NOT_RUN, ""))) {
            const stem = (0,built_tests/* stemOf */.V)((0,paths/* join */.fj)((0,paths/* folderOf */.yS)(file), written));
            const found = byStem.get(stem) ?? byStem.get((0,paths/* join */.fj)(stem, "index"));
            if (found !== undefined)
                reached.add(found);
        }
    }
    return reached;
}


/***/ })

};
;