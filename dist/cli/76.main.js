"use strict";
exports.id = 76;
exports.ids = [76];
exports.modules = {

/***/ 47076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recordCommand: () => (/* binding */ recordCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/config/sources.js
var sources = __webpack_require__(32884);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/outcome.js
var outcome = __webpack_require__(91307);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/core/redact.js
var core_redact = __webpack_require__(8038);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./lib/config/project.js
var project = __webpack_require__(34663);
// EXTERNAL MODULE: ./lib/projects/examples.js
var examples = __webpack_require__(36427);
// EXTERNAL MODULE: ./lib/formats/expected.js
var expected = __webpack_require__(73058);
// EXTERNAL MODULE: ./lib/formats/fixture.js
var formats_fixture = __webpack_require__(77301);
;// CONCATENATED MODULE: ./lib/record/dominators.js
const [START, END] = [Symbol("start"), Symbol("end")];
/**
 * Merges the runs into one graph, with an edge from each state to the next, and returns the states through which every
 * path from the start to the end goes, in the order in which it first meets them. It takes linear time.
 */
function dominators(runs) {
    const next = new Map();
    for (const run of runs) {
        let from = START;
        for (const to of [...run, END]) {
            next.set(from, (next.get(from) ?? new Set()).add(to));
            from = to;
        }
    }
    // Any path holds them all. This one is the first run with its loops taken out.
    const walk = [START, ...(runs[0] ?? []), END];
    const lastAt = new Map(walk.map((node, at) => [node, at]));
    const path = [];
    for (let at = 0; at < walk.length; at = (lastAt.get(walk[at]) ?? at) + 1)
        path.push(walk[at]);
    const place = new Map(path.map((node, at) => [node, at]));
    // A state of the path dominates the end unless something before it leads past it.
    const found = [];
    const seen = new Set();
    let reach = 0;
    for (const [at, node] of path.entries()) {
        if (at === reach && node !== START && node !== END)
            found.push(node);
        for (const pending = [node]; pending.length > 0;) {
            for (const to of next.get(pending.pop()) ?? []) {
                if (!place.has(to) && !seen.has(to))
                    pending.push(to);
                seen.add(to);
                reach = Math.max(reach, place.get(to) ?? 0);
            }
        }
    }
    return found;
}

;// CONCATENATED MODULE: ./lib/record/mask.js
// Replaces what differs from run to run, or from machine to machine, so that equal states have equal lines.


const MONTH = "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|(?:Sep|Oct|Nov|Dec)(?:t|[a-z]{1,3}ber)?)";
const DAY = "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?";
const CLOCK = String.raw `\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?(?:Z| ?[+-]\d\d:?\d\d| [A-Z]{1,3}T\b| UTC)?`;
const UNIT = "(?:[nuµμm]?s|[mh]|(?:milli|micro|nano)?seconds?|secs?|minutes?|mins?|hours?)";
const VARYING = [
    // Dates and times.
    String.raw `(?<!\d)(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?/\d\d?/\d{4})(?:(?:T|,? )${CLOCK})?`,
    String.raw `\b${DAY}(?:\d\d?[ /]${MONTH}[ /]\d{4}|${MONTH} +\d\d?\b(?:, \d{4})?)(?:[ :]${CLOCK}(?: \d{4}\b)?)?`,
    String.raw `(?<![\w:.])${CLOCK}(?![\d:])`,
    // Durations.
    String.raw `(?<![\w.])(?:\d+(?:\.\d+)? ?${UNIT} ?){0,2}\d+(?:\.\d+)? ?${UNIT}\b`,
    // UUIDs, addresses, digests and random names, then numbers as long as a Unix time.
    String.raw `[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}`,
    String.raw `\b0x[\da-fA-F]{6,}\b`,
    String.raw `(?<![^\W_])(?=[a-f]*\d)[\da-f]{7,}(?![^\W_])(?<!(?<![^\W_])\d{7,9})(?:\.\d+)?`,
    String.raw `(?<![^\W_])(?=(?:[A-Za-z]*\d){2})[^\W_]{16,}`,
    // Whatever is called an id, a process or a port.
    String.raw `(?<=(?:(?<![A-Za-z])(?:p?id|P?ID|Id|[Pp]ort)|[a-z]Id)["']?(?: ?[=:] ?| )["'#]?)[A-Za-z_-]*\d[\w-]*`,
    String.raw `(?<=(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):)\d+`,
];
function masker({ root, temp }) {
    const folders = [...temp, "/tmp", "/var/tmp", "/private/var/folders", "/var/folders"].map(core_text/* escapeRegExp */.Nt);
    const patterns = [
        ...(root.length > 1 ? [String.raw `(?<![\w.-])${(0,core_text/* escapeRegExp */.Nt)(root)}(?![\w-])`] : []),
        String.raw `(?<![\w.\]-])(?:${folders.join("|")})[/\\][^\s"'\x60,;:)\]]*`,
        ...VARYING,
    ].map((pattern) => new RegExp(pattern, "g"));
    return (line) => patterns.reduce((masked, pattern) => masked.replace(pattern, expected/* ANY_TEXT */.hm), line);
}

;// CONCATENATED MODULE: ./lib/record/fixture.js




/** The lines that every run passed through, in order, as a fixture's patterns. */
function milestonesOf(outputs, places, redact) {
    const mask = masker(places);
    const states = (output) => (0,formats_fixture/* seenLines */.X7)(redact((0,formats_fixture/* seenLines */.X7)(output).join("\n")))
        .map((line) => mask(line.replaceAll("[redacted]", expected/* ANY_TEXT */.hm)))
        // A blank line or a rule marks no progress, and would join every place where it stands to every other.
        .filter((line) => /[\p{L}\p{N}]/u.test(line));
    return dominators(outputs.map(states));
}
function fixtureOf(command, milestones) {
    // An empty match keeps a line of output from being read as a command.
    const body = milestones.flatMap((line) => [line.startsWith("$ ") ? expected/* ANY_TEXT */.hm + line : line, expected/* ANY_LINES */.fB]);
    const longest = milestones.reduce((most, line) => Math.max(most, /^\s*(`*)/.exec(line)?.[1]?.length ?? 0), 2);
    const fence = "`".repeat(longest + 1);
    return `${[`${fence}console`, `$ ${command}`, expected/* ANY_LINES */.fB, ...body, fence].join("\n")}\n`;
}
/** Reads the fixture back as a check would. */
function holdsFor(fixture, command, output) {
    const [example, ...others] = (0,formats_fixture/* readFixture */.Y_)("", fixture);
    return example?.command === command && others.length === 0 && (0,expected/* matches */.cK)(example.output, (0,formats_fixture/* seenLines */.X7)(output));
}

// EXTERNAL MODULE: ./lib/runtime/resources.js + 2 modules
var resources = __webpack_require__(46857);
// EXTERNAL MODULE: ./lib/runtime/task-context.js
var task_context = __webpack_require__(10569);
// EXTERNAL MODULE: ./lib/runtime/tree-session.js
var tree_session = __webpack_require__(34759);
// EXTERNAL MODULE: ./lib/system/environment.js
var environment = __webpack_require__(420);
// EXTERNAL MODULE: ./lib/engine/perform.js + 2 modules
var perform = __webpack_require__(66411);
;// CONCATENATED MODULE: ./lib/engine/record.js












/** Runs the command as a fixture would be run, and makes one of its milestones. Halts when it cannot. */
async function record({ repo, settings }, { command, runs, file }, progress) {
    const session = new tree_session/* TreeSession */.h(new resources/* RunResources */.Vx(settings, progress), repo, settings);
    const outputs = [];
    try {
        for (let number = 1; number <= runs; number += 1) {
            const label = `run ${number} of ${runs}`;
            const ctx = new task_context/* TaskContext */.j(session, (0,project/* settingsFor */.zc)(settings, "."), { label, tool: label, weight: 0 });
            await (0,perform/* setUp */.s)({ check: "intent", folder: "." }, ctx);
            const { code, stdout } = await (0,examples/* runExample */.Z)(command, await (0,examples/* exampleEnvironment */.q)(file, ctx), ctx);
            progress.finished(label, code === 0 ? "passed" : "failed", ctx.milliseconds);
            const remedy = "A fixture is made only from runs that succeed. Make the command exit 0 every time.";
            if (code !== 0)
                (0,outcome/* halt */.yj)((0,outcome/* inconclusive */.Ni)(`${label} exited with code ${code}`, remedy, { output: (0,core_text/* lastLines */.w$)(stdout) }));
            outputs.push(stdout);
        }
    }
    finally {
        session.close();
    }
    const places = { root: repo.root, temp: [session.childTemp, (0,external_node_os_.tmpdir)()] };
    const milestones = milestonesOf(outputs, places, (0,core_redact/* redactor */.$)((0,environment/* secretsInEnvironment */.WN)()));
    if (milestones.length === 0) {
        const remedy = "Have the command print a line, once, at each step that matters.";
        (0,outcome/* halt */.yj)((0,outcome/* inconclusive */.Ni)("no milestone is left: there is no line that every run has to pass", remedy));
    }
    const fixture = fixtureOf(command, milestones);
    const misfit = outputs.findIndex((output) => !holdsFor(fixture, command, output));
    if (misfit >= 0) {
        const reason = `run ${misfit + 1} does not match the fixture made from it`;
        (0,outcome/* halt */.yj)((0,outcome/* inconclusive */.Ni)(reason, "Write the fixture yourself, starting from this.", { output: fixture }));
    }
    return { fixture, milestones: milestones.length };
}

// EXTERNAL MODULE: ./lib/engine/run.js + 23 modules
var run = __webpack_require__(34725);
// EXTERNAL MODULE: ./lib/report/terminal.js + 1 modules
var terminal = __webpack_require__(37791);
// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(61870);
// EXTERNAL MODULE: ./lib/system/tree.js
var tree = __webpack_require__(16697);
// EXTERNAL MODULE: ./lib/cli/live-progress.js + 1 modules
var live_progress = __webpack_require__(64826);
;// CONCATENATED MODULE: ./lib/cli/record-command.js















async function recordCommand(words, { runs, output, timeout }) {
    if (!/^([2-9]|10)$/.test(runs))
        throw new errors/* UsageError */.eb(`--runs must be a whole number from 2 to 10, not "${runs}".`);
    // One word is a shell line, so that a pipeline can be recorded.
    const command = (words.length === 1 ? (words[0] ?? "") : (0,core_text/* shellLine */.Tg)(words)).trim();
    const redact = (0,core_redact/* redactor */.$)((0,environment/* secretsInEnvironment */.WN)());
    if (/^(#|$)|[\r\n]|\\$/.test(command))
        throw new errors/* UsageError */.eb("The command must be one line that runs something. Put a longer one in a script.");
    if (redact(command) !== command)
        throw new errors/* UsageError */.eb("The command holds a secret, which the fixture would show. Pass it in a variable.");
    if (output !== undefined && (0,external_node_fs_.existsSync)(output))
        throw new errors/* UsageError */.eb(`${output} exists. Remove it, or leave --output out and paste the block in.`);
    const root = (0,tree/* resolveRoot */.H6)(".");
    const settings = (0,run/* loadSettings */.M5)(root, (0,sources/* settingsFrom */.ms)({ timeout }, (name) => `--${name}`));
    const file = (0,paths/* fromTool */.Zl)(root, ".", output ?? "fixture.md");
    const wanted = { command, runs: Number(runs), file: (0,paths/* isWithin */.UO)(file, ".") ? file : "fixture.md" };
    const say = (text) => void process.stderr.write((0,terminal/* plain */.pj)(redact(`${text}\n`)));
    const made = await record(await (0,run/* makePlan */.Cs)(root, settings), wanted, (0,live_progress/* progressOn */.z)(process.stderr)).catch(outcome/* outcomeOf */.sG);
    if ("state" in made) {
        const details = [made.output, made.remedy ?? made.findings[0]?.message].filter(Boolean).join("\n");
        say(`zero-check: nothing was recorded: ${made.reason}.\n${(0,terminal/* indent */.pZ)(details, 2)}`);
        return 1;
    }
    try {
        if (output === undefined)
            process.stdout.write(made.fixture);
        else
            (0,files/* writeWhole */.f8)(external_node_path_.resolve(output), made.fixture);
    }
    catch (error) {
        // The runs may have been costly.
        process.stdout.write(made.fixture);
        say(`zero-check: ${output} cannot be written (${(0,errors/* messageOf */.bD)(error)}), so the fixture went to standard output.`);
        return 1;
    }
    say(`Recorded ${(0,core_text/* count */.U9)(made.milestones, "milestones")} from ${runs} runs${output ? ` in ${output}` : ""}.`);
    return 0;
}


/***/ })

};
;