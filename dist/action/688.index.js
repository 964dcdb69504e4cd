export const id = 688;
export const ids = [688];
export const modules = {

/***/ 32688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeInAction: () => (/* binding */ mergeInAction)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(61870);
// EXTERNAL MODULE: ./lib/system/tree.js
var tree = __webpack_require__(16697);
// EXTERNAL MODULE: ./lib/engine/explained.js
var explained = __webpack_require__(42108);
// EXTERNAL MODULE: ./lib/engine/outputs.js + 1 modules
var engine_outputs = __webpack_require__(4229);
// EXTERNAL MODULE: ./lib/engine/run.js + 25 modules
var run = __webpack_require__(5110);
// EXTERNAL MODULE: ./lib/core/census-verdict.js
var census_verdict = __webpack_require__(27132);
// EXTERNAL MODULE: ./lib/core/checks.js
var checks = __webpack_require__(99674);
// EXTERNAL MODULE: ./lib/core/coverage-verdict.js
var coverage_verdict = __webpack_require__(95257);
// EXTERNAL MODULE: ./lib/core/coverage.js
var coverage = __webpack_require__(36813);
// EXTERNAL MODULE: ./lib/core/shard.js
var core_shard = __webpack_require__(55775);
// EXTERNAL MODULE: ./lib/core/state.js
var state = __webpack_require__(44734);
// EXTERNAL MODULE: ./lib/core/verdict.js
var core_verdict = __webpack_require__(94418);
// EXTERNAL MODULE: ./lib/engine/assemble.js + 1 modules
var assemble = __webpack_require__(90435);
;// CONCATENATED MODULE: ./lib/engine/shards/combine.js
// Puts the shards' tasks back in the plan's order, and decides as a run on one machine does.








const MOST_PROBLEMS = 5;
const ledgerOfAll = ({ shards }) => (0,census_verdict/* mergedLedger */.yO)([...shards.values()].map(({ shard }) => shard.files ?? {}));
function combine(validated, ledger = ledgerOfAll(validated)) {
    const { first, shards, problems } = validated;
    const doubt = doubtOf(problems);
    if (!first) {
        const remedy = "See in the shards' logs that each ran with `shard` set, and that its results.json reached this place.";
        return (0,core_verdict/* refused */.J5)({
            reason: ["no shard's results can be used", doubt?.reason].filter(Boolean).join(": "),
            remedy: problems.length > 0 ? `${remedy}\n${doubt?.remedy}` : remedy,
        });
    }
    const { base, projects, unchecked } = first.results;
    const checks = {};
    for (const [name] of (0,state/* checksOf */.tg)(first.results))
        checks[name] = checkOf(name, first, shards, doubt?.remedy);
    const verdict = { overall: "failed", inconclusive: true, reason: "", ...doubt };
    const results = { schema_version: 1, ...verdict, base, projects, unchecked, checks };
    return doubt ? results : (0,census_verdict/* withCensus */.mR)(results, ledger, first.shard.policy);
}
function doubtOf(problems) {
    if (problems.length === 0)
        return undefined;
    const more = problems.length > MOST_PROBLEMS ? [`and ${problems.length - MOST_PROBLEMS} more`] : [];
    return {
        reason: [...problems.slice(0, MOST_PROBLEMS).map(({ reason }) => reason), ...more].join("; "),
        remedy: [...new Set(problems.map(({ remedy }) => remedy))].join("\n"),
    };
}
function checkOf(name, first, shards, remedy) {
    const { count, whole, tasks: plan } = first.shard;
    const reported = (index) => shards.get(index)?.results.checks[name];
    // Without a task in their place, a check would pass on the part that did arrive.
    const gap = (index) => ({
        tool: (0,core_shard/* shardName */.Az)({ index, count }),
        project: ".",
        ...(0,state/* pairOf */.cF)("inconclusive"),
        reason: `the ${name} tasks of ${(0,core_shard/* shardName */.Az)({ index, count })} have no results that count`,
        remedy,
        examined: { count: 0, unit: "tasks" },
        command: [],
        exit_code: null,
        duration_ms: 0,
        cached: false,
        findings: [],
    });
    if ((0,checks/* hasTrait */.jp)(name, "addsUp")) {
        const all = Array.from({ length: count }, (_, at) => reported(at + 1)?.tasks[0] ?? gap(at + 1));
        const [task = gap(whole)] = all;
        const [part, ...parts] = all.flatMap(({ coverage }) => coverage?.part ?? []);
        if (!part || parts.length < count - 1)
            return (0,core_verdict/* decideCheck */.BL)([all.find(({ coverage }) => !coverage) ?? task], "");
        return (0,core_verdict/* decideCheck */.BL)([(0,assemble/* withOutcome */.l)(task, name, (0,coverage_verdict/* coverageOutcome */.fX)((0,coverage/* addedUp */.C_)([part, ...parts])))], "");
    }
    if ((0,checks/* hasTrait */.jp)(name, "judgesChange"))
        return (0,core_verdict/* decideCheck */.BL)(reported(whole)?.tasks ?? [gap(whole)], reported(whole)?.reason ?? "");
    const owners = plan.filter(({ check }) => check === name).map(({ shard }) => shard);
    const queues = new Map([...new Set(owners)].map((index) => [index, [...(reported(index)?.tasks ?? [gap(index)])]]));
    const tasks = owners.flatMap((index) => queues.get(index)?.shift() ?? []);
    return (0,core_verdict/* decideCheck */.BL)(tasks, first.results.checks[name]?.reason ?? "");
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./lib/formats/text.js
var formats_text = __webpack_require__(11033);
// EXTERNAL MODULE: ./lib/projects/roles.js
var roles = __webpack_require__(47887);
;// CONCATENATED MODULE: ./lib/engine/shards/sources.js
// Finds and reads the results that `merge` is given.






function kindOf(file) {
    try {
        return (0,external_node_fs_.statSync)(file).isDirectory() ? "folder" : "file";
    }
    catch {
        return undefined;
    }
}
/** Everything in a folder, to a depth. Links to folders are not followed. */
function walk(folder, depth = Infinity) {
    try {
        return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })
            .filter(({ name }) => name !== ".git" && !(0,roles/* isInstalled */.j$)(`${name}/`))
            .flatMap((entry) => {
            const file = external_node_path_.join(folder, entry.name);
            return entry.isDirectory() && depth > 1 ? [file, ...walk(file, depth - 1)] : [file];
        });
    }
    catch {
        // A shard that was in there is reported as missing.
        return [];
    }
}
/** A folder of downloads may hold other artifacts too. */
function resultsIn(folder) {
    const isResults = (file) => external_node_path_.basename(file) === "results.json" ||
        /"schema_version"[\s\S]*"overall"/.test((0,formats_text/* searchableText */.Or)((0,files/* readBytes */.io)(file, Infinity)?.subarray(0, 400) ?? Buffer.of()));
    return walk(folder).filter((file) => file.endsWith(".json") && kindOf(file) === "file" && isResults(file));
}
function matching(pattern) {
    const { base, glob, isGlob } = picomatch.scan(pattern.replaceAll(external_node_path_.sep, "/"));
    if (!isGlob)
        return [];
    const matches = picomatch(glob, { dot: true });
    return walk(base || ".", glob.includes("**") ? Infinity : glob.split("/").length).filter((file) => matches(external_node_path_.relative(base, file).replaceAll(external_node_path_.sep, "/")));
}
/** The files that a path, a folder or a glob stands for. */
function locate(given) {
    if (kindOf(given) === "file")
        return [{ file: given, isNamed: true }];
    const found = (kindOf(given) ? [given] : matching(given)).flatMap((each) => kindOf(each) === "folder" ? resultsIn(each) : each);
    return [...new Set(found)].sort().map((file) => ({ file, isNamed: false }));
}
function readSources(given, located) {
    if (located.length === 0)
        return [{ name: given, trouble: kindOf(given) ? "holds no results" : "was not found" }];
    return located.map(({ file }) => {
        const bytes = (0,files/* readBytes */.io)(file, Infinity);
        return bytes ? { name: file, bytes } : { name: file, trouble: "cannot be read" };
    });
}

// EXTERNAL MODULE: ./lib/core/results.js + 1 modules
var results = __webpack_require__(66856);
// EXTERNAL MODULE: ./lib/core/version.js
var core_version = __webpack_require__(18067);
;// CONCATENATED MODULE: ./lib/engine/shards/validate.js
// Decides which of the results that arrived are the shards of one run, and says what is wrong with the rest.







const RUN_AGAIN = "See in that shard's log why it left no whole results.json, run it again, and merge again.";
const ONE_COMMIT = "Run every shard on the same commit. Name in .gitignore what a build or a test writes to the checkout.";
const ONE_SETUP = "Give every shard the same settings and the same zero-check, and run them all again.";
function parseResults(bytes) {
    try {
        const text = (0,formats_text/* decodeText */.g7)(bytes);
        if (text.trim() === "")
            return "is empty";
        return results/* resultsSchema */.s.safeParse(JSON.parse(text)).data ?? "is not a results.json";
    }
    catch {
        return "is cut off, or is not JSON";
    }
}
function read(source) {
    const { name } = source;
    const results = "bytes" in source ? parseResults(source.bytes) : source.trouble;
    if (typeof results === "string")
        return { reason: `${name} ${results}`, remedy: "bytes" in source ? RUN_AGAIN : `Check that path. ${RUN_AGAIN}` };
    const { shard } = results;
    if (!shard) {
        return {
            reason: `${name} is not a shard's results (it says: ${(0,core_text/* clip */.$Q)(results.reason, 120)})`,
            remedy: "Merge only the results of runs that had `shard` set.",
        };
    }
    const arrived = { name, results, shard };
    if (!isConsistent(results))
        return { reason: `${label(arrived)} contradicts itself`, remedy: RUN_AGAIN };
    return isWhole(arrived)
        ? arrived
        : { reason: `${label(arrived)} lacks tasks that were its to run`, remedy: RUN_AGAIN };
}
const label = ({ name, shard }) => `${(0,core_shard/* shardName */.Az)(shard)} (${name})`;
/** Whether it reports just the tasks that its own plan gives it. */
function isWhole({ results, shard }) {
    const planned = shard.tasks.filter((task) => task.shard === shard.index && !(0,checks/* hasTrait */.jp)(task.check, "judgesChange"));
    const reported = (0,state/* checksOf */.tg)(results)
        .filter(([check]) => !(0,checks/* hasTrait */.jp)(check, "judgesChange"))
        .flatMap(([check, { tasks }]) => tasks.map((task) => ({ ...task, check })));
    const names = (tasks) => JSON.stringify(tasks.map(({ check, tool, project }) => [check, tool, project]).sort());
    return shard.index <= shard.count && names(planned) === names(reported);
}
/** Whether each check that failed has a task to show for it, and each finding that blocks has failed its task. */
const isConsistent = (results) => (0,state/* checksOf */.tg)(results).every(([, { status, tasks }]) => (status === "failed") === tasks.some((task) => task.status === "failed") &&
    tasks.every((task) => task.status === "failed" || !task.findings.some(state/* blocks */.Bv)));
const validate_short = (commit) => commit?.slice(0, 12) ?? "none";
/** What the shards of one run have in common, the likeliest cause of a difference first. */
const COMMON = [
    {
        of: ({ shard }) => shard.commit,
        differs: (odd, usual) => `is from another commit: ${validate_short(odd.shard.commit)}, not ${validate_short(usual.shard.commit)}`,
        remedy: ONE_COMMIT,
    },
    {
        of: ({ shard }) => shard.uncommitted?.digest,
        differs(odd, usual) {
            const [these, those] = [odd.shard.uncommitted?.files ?? [], usual.shard.uncommitted?.files ?? []];
            const all = [...new Set([...these, ...those])];
            const onOneSide = all.filter((file) => these.includes(file) !== those.includes(file));
            return `had other uncommitted changes, among ${(0,core_text/* listed */.KE)(onOneSide.length > 0 ? onOneSide : all, 3)}`;
        },
        remedy: ONE_COMMIT,
    },
    {
        of: ({ results }) => results.base?.commit,
        differs: (odd, usual) => `had another base: ${validate_short(odd.results.base?.commit)}, not ${validate_short(usual.results.base?.commit)}`,
        remedy: "Give every shard the same `base`, and see in each log that it could be fetched.",
    },
    {
        of: ({ results }) => [results.base?.approval, results.base?.config],
        differs: () => "differs in whether the change was approved",
        remedy: "Run all the shards again.",
    },
    {
        of: ({ shard }) => shard.count,
        differs: (_, usual) => `is from another plan, not the one in ${usual.shard.count} shards`,
        remedy: ONE_SETUP,
    },
    {
        of: ({ shard, results }) => [shard.settings, shard.policy.strict, Object.keys(results.checks).sort()],
        differs: () => "is from another plan: its settings differ",
        remedy: ONE_SETUP,
    },
    {
        of: ({ shard }) => [shard.folder, shard.plan, shard.tasks, shard.whole],
        differs: () => "is from another plan: its folder or its tasks differ",
        remedy: ONE_SETUP,
    },
];
/** With `commits`, a shard must be of one of them. */
function validate(sources, commits) {
    const problems = [];
    const candidates = sources.map(read).flatMap((each) => {
        const problem = "shard" in each ? foreign(each, commits) : each;
        if (problem)
            problems.push(problem);
        return "shard" in each && !problem ? { ...each, traits: COMMON.map((it) => JSON.stringify([it.of(each)])) } : [];
    });
    const unlike = (a, b) => a.findIndex((trait, at) => trait !== b[at]);
    // The run is the one that most of them belong to, so that the odd one is the one named.
    const runs = new Map();
    for (const each of candidates.sort((a, b) => a.shard.index - b.shard.index))
        runs.set(each.traits.join(), [...(runs.get(each.traits.join()) ?? []), each]);
    const [run = []] = [...runs.values()].sort((a, b) => b.length - a.length);
    const [first] = run;
    const shards = new Map();
    if (!first)
        return { shards, problems };
    for (const each of candidates) {
        const trait = COMMON[unlike(each.traits, first.traits)];
        if (trait)
            problems.push({ reason: `${label(each)} ${trait.differs(each, first)}`, remedy: trait.remedy });
    }
    const { count } = first.shard;
    const missing = [];
    for (let index = 1; index <= count; index += 1) {
        const [one, ...more] = run.filter(({ shard }) => shard.index === index);
        if (one && more.length === 0)
            shards.set(index, one);
        else if (one) {
            problems.push({
                reason: `${(0,core_shard/* shardName */.Az)(one.shard)} is doubled, in ${(0,core_text/* listed */.KE)([one, ...more].map(({ name }) => name), 3)}`,
                remedy: "Give each job its own `shard`, and merge each one's results once. Two sharded runs in one workflow need a `name` each.",
            });
        }
        else if (!candidates.some(({ shard }) => shard.index === index && shard.count === count))
            missing.push(`${index}/${count}`);
    }
    if (missing.length > 0) {
        const reason = missing.length > 1 ? `shards ${(0,core_text/* listed */.KE)(missing)} are missing` : `shard ${(0,core_text/* listed */.KE)(missing)} is missing`;
        problems.unshift({ reason, remedy: RUN_AGAIN });
    }
    return { first, shards, problems };
}
function foreign(each, commits) {
    const { version, commit } = each.shard;
    if (version !== core_version/* VERSION */.x)
        return { reason: `${label(each)} is from zero-check ${version}, not ${core_version/* VERSION */.x}`, remedy: ONE_SETUP };
    if (!commits?.length || commit === undefined || commits.includes(commit))
        return undefined;
    return {
        reason: `${label(each)} is from another commit: ${validate_short(commit)}, not ${validate_short(commits[0])}`,
        remedy: "Have the shards check out the event's commit, or check out theirs in this job too.",
    };
}

;// CONCATENATED MODULE: ./lib/engine/shards/merge.js
// The pipeline of `merge`: the inputs, the verdict and the report files.











async function mergeShards(request) {
    const root = external_node_path_.resolve(request.folder);
    let inputs = request.paths.map((given) => ({ given, located: locate(given) }));
    const clear = (outputs) => {
        inputs = inputs.map(({ given, located }) => ({ given, located: lessOutputs(located, outputs) }));
        (0,engine_outputs/* clearOutputs */._Y)(outputs, root);
    };
    clear((0,engine_outputs/* outputsOf */.Yz)(request.outputs, root));
    const given = request.given();
    // In silence, `strict` here would seem to apply.
    const misplaced = Object.keys(given).filter((name) => !["output", "sarif", "junit"].includes(name));
    if (misplaced.length > 0)
        throw new errors/* UsageError */.eb(`merge takes its settings from the shards. Set ${(0,core_text/* listed */.KE)(misplaced)} there, and not here.`);
    const settings = (0,run/* loadSettings */.M5)(root, given);
    clear(settings);
    (0,engine_outputs/* prepareOutputs */.aJ)(settings);
    const sources = inputs.flatMap((input) => readSources(input.given, input.located));
    const validated = validate([...sources, ...((await request.download?.()) ?? [])], request.commits);
    const ledger = ledgerOfAll(validated);
    const results = await (0,explained/* explained */.t)(combine(validated, ledger), request.rulesPage);
    const prefix = validated.first?.shard.folder ?? ".";
    await (0,engine_outputs/* writeOutputs */.Kn)(results, settings, prefix, ledger);
    return { results, settings, prefix, raw: validated.first?.shard.flags ?? {} };
}
/** A folder may hold an earlier merge's reports, which are replaced. Any other input is never written over. */
function lessOutputs(located, outputs) {
    const targets = (0,engine_outputs/* filesOf */.R8)(outputs).map(tree/* realPath */.Ye);
    return located.filter(({ file, isNamed }) => {
        if (!targets.includes((0,tree/* realPath */.Ye)(file)))
            return true;
        const results = parseResults((0,files/* readBytes */.io)(file, Infinity) ?? Buffer.of());
        const isEarlier = typeof results === "string" ? (0,tree/* realPath */.Ye)(file) !== (0,tree/* realPath */.Ye)(outputs.output) : !results.shard;
        if (isEarlier && !isNamed)
            return false;
        throw new errors/* UsageError */.eb(`${file} is one of the results to merge, so no report is written over it. Name another file with \`output\`, \`sarif\` or \`junit\`.`);
    });
}

// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs + 1 modules
var esm = __webpack_require__(91776);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/system/cleanup.js
var cleanup = __webpack_require__(65101);
// EXTERNAL MODULE: ./lib/action/artifact-protocols.js
var artifact_protocols = __webpack_require__(46138);
// EXTERNAL MODULE: ./lib/action/deadline.js
var deadline = __webpack_require__(8008);
// EXTERNAL MODULE: ./lib/action/shards.js
var shards = __webpack_require__(8529);
;// CONCATENATED MODULE: ./lib/action/artifact-download.js
// Gets the shards' results from the run's artifacts, in whichever protocol they were uploaded.










const SECONDS = 120;
const FILE = "results.json";
const CLIENTS = {
    github: withToolkit,
    act: listV4,
    enterprise: listV3,
    gitea: () => listV4().catch(listV3),
};
/** Never throws: what could not be had is a source with its trouble, and makes the merge inconclusive. */
async function downloadShards(platform, inputs) {
    const why = (error) => (0,core_text/* clip */.$Q)((0,core_text/* oneLine */.TN)((0,errors/* messageOf */.bD)(error)), 200);
    let listing;
    try {
        listing = await (0,deadline/* withDeadline */.NE)(SECONDS, CLIENTS[platform.kind]());
    }
    catch (error) {
        // Gitea's answer for a run without artifacts.
        if ((0,deadline/* statusOf */.c2)(error) === 404)
            return [];
        return [{ name: "this run's artifacts", trouble: `could not be listed (${why(error)})` }];
    }
    const sources = (0,shards/* shardArtifacts */.gW)(inputs, [...listing.keys()]).map(async (artifact) => {
        const name = `the artifact ${artifact}`;
        try {
            const bytes = await (0,deadline/* withDeadline */.NE)(SECONDS, Promise.resolve(listing.get(artifact)?.()));
            return bytes ? { name, bytes } : { name, trouble: `holds no ${FILE}` };
        }
        catch (error) {
            return { name, trouble: `could not be downloaded (${why(error)})` };
        }
    });
    return Promise.all(sources);
}
async function withToolkit() {
    const client = new (await Promise.all(/* import() */[__webpack_require__.e(110), __webpack_require__.e(351), __webpack_require__.e(935)]).then(__webpack_require__.bind(__webpack_require__, 77935))).DefaultArtifactClient();
    const download = async (id) => {
        const folder = (0,cleanup/* tempFolder */.vg)();
        await client.downloadArtifact(id, { path: folder.path });
        return (0,files/* readBytes */.io)(external_node_path_.join(folder.path, FILE), Infinity);
    };
    const { artifacts } = await client.listArtifacts({ latest: true });
    return new Map(artifacts.map(({ name, id }) => [name, () => download(id)]));
}
const parsed = (schema, answer) => schema.parse(JSON.parse(answer.toString()));
async function listV4() {
    const { service, ids } = (0,artifact_protocols/* serviceV4 */.sy)();
    const call = (method, more = {}) => (0,artifact_protocols/* exchange */.cv)("POST", `${service}/${method}`, { ...ids, ...more }, (0,artifact_protocols/* authorized */.wL)());
    const download = async (name) => {
        const address = schemas/* object */.Ikc({ signedUrl: schemas/* string */.YjP().optional(), signed_url: schemas/* string */.YjP().optional() });
        const { signedUrl, signed_url } = parsed(address, await call("GetSignedArtifactURL", { name }));
        const url = signedUrl ?? signed_url;
        if (!url)
            throw new Error("the server gave no address to download from");
        const bytes = (0,esm/* unzipSync */.AO)(await (0,artifact_protocols/* exchange */.cv)("GET", url), { filter: (file) => file.name === FILE })[FILE];
        return bytes && Buffer.from(bytes);
    };
    const list = schemas/* object */.Ikc({ artifacts: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })).default([]) });
    return new Map(parsed(list, await call("ListArtifacts")).artifacts.map(({ name }) => [name, () => download(name)]));
}
async function listV3() {
    const { artifacts, headers } = (0,artifact_protocols/* serviceV3 */.Bd)();
    const download = async (name, container) => {
        const url = new URL(container);
        url.searchParams.append("itemPath", name);
        const items = schemas/* object */.Ikc({ value: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), contentLocation: schemas/* string */.YjP().optional() })) });
        const { value } = parsed(items, await (0,artifact_protocols/* exchange */.cv)("GET", url.href, undefined, headers));
        const location = value.find((item) => item.path === `${name}/${FILE}`)?.contentLocation;
        if (!location)
            return undefined;
        // Gitea may name a signed address in its object store, which is not to have the runner's token.
        const own = new URL(location).origin === url.origin ? (0,artifact_protocols/* authorized */.wL)() : {};
        return (0,artifact_protocols/* exchange */.cv)("GET", location, undefined, { ...own, accept: "application/octet-stream;api-version=6.0-preview" });
    };
    const list = schemas/* object */.Ikc({
        value: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), fileContainerResourceUrl: schemas/* string */.YjP() })).nullish(),
    });
    const { value } = parsed(list, await (0,artifact_protocols/* exchange */.cv)("GET", artifacts, undefined, headers));
    return new Map(value?.map(({ name, fileContainerResourceUrl: url }) => [name, () => download(name, url)]));
}

;// CONCATENATED MODULE: ./lib/action/merge.js


/** `checkedOut` is this job's own commit, if it has a checkout. It needs none. */
function mergeInAction(request, inputs, platform, checkedOut) {
    return mergeShards({
        ...request,
        download: request.paths.length === 0 ? () => downloadShards(platform, inputs) : undefined,
        // The status goes on the event's commit, so shards that agree on some other one must not turn it green.
        commits: [checkedOut, platform.runSha, platform.headSha].flatMap((commit) => commit || []),
    });
}


/***/ })

};
