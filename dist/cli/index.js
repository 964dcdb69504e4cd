#!/usr/bin/env node
/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = require("node:url");
;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = require("node:util");
;// CONCATENATED MODULE: ./lib/core/text.js

/** "1,000". toLocaleString would first load the locale data, which takes longer than a cached run's tasks. */
const grouped = (n) => String(n).replace(/\B(?=(\d{3}){1,7}$)/g, ",");
/** `count(1, "files")` is "1 file". */
function count(n, plural) {
    return `${grouped(n)} ${n === 1 ? plural.replace(/ies$/, "y").replace(/s$/, "") : plural}`;
}
/** "a, b and c", cut to `most` names. */
function listed(names, most = 5, joiner = "and") {
    const shown = names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : [...names];
    const last = shown.pop() ?? "";
    return shown.length > 0 ? `${shown.join(", ")} ${joiner} ${last}` : last;
}
function clip(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function text_lines(text) {
    return text.split(/\r\n|\r|\n/);
}
function text_oneLine(text) {
    return text.replace(/\s+/g, " ").trim();
}
/** The end of a tool's output, which is where the cause usually is. */
function lastLines(text, most = 12) {
    return text_lines(printable(text.slice(-20_000)))
        .filter((line) => line.trim() !== "")
        .slice(-most)
        .join("\n");
}
/** The first line, from 1, that `pattern` matches. */
function lineOf(text, pattern) {
    const at = text.search(pattern);
    return at < 0 ? undefined : text.slice(0, at).split("\n").length;
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
/** Drops colours, control characters and the marks that reorder text on screen. */
function printable(text) {
    return (stripVTControlCharacters(text)
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
        // eslint-disable-next-line no-control-regex
        .replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g, ""));
}
/** Runners obey `::name` after any leading space, and `##[name]` anywhere in a line. */
function withoutWorkflowCommands(text) {
    return text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
/** A command as a POSIX shell would need it typed. */
function shellLine(words) {
    return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(" ");
}
const wordsIn = (text) => new Set(text.match(/[A-Za-z_]\w*/g));
const placeName = (folder) => (folder === "." ? "the project" : folder);
/** Today in UTC, as settings and advisories write a date. */
const currentDay = () => new Date().toISOString().slice(0, 10);

;// CONCATENATED MODULE: ./lib/core/fingerprint.js


function digest(...parts) {
    return (0,external_node_crypto_namespaceObject.createHash)("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}
/** Returns a function that fingerprints findings in turn. Equal ones are told apart by their order. */
function fingerprinter() {
    const seen = new Map();
    return (...parts) => {
        const key = digest(...parts);
        const occurrence = (seen.get(key) ?? 0) + 1;
        seen.set(key, occurrence);
        return `${key}:${occurrence}`;
    };
}
function byPlace(a, b) {
    const [first, second] = [a.path ?? "", b.path ?? ""];
    return first === second ? (a.line ?? 0) - (b.line ?? 0) : first < second ? -1 : 1;
}
/** Returns a function that gives the text of a finding's line. It holds one file at a time, so ask in order. */
function lineReader(tree) {
    let held = { lines: [] };
    return ({ path, line }) => {
        if (path === undefined || line === undefined)
            return undefined;
        if (held.path !== path)
            held = { path, lines: lines(tree.text(path) ?? "") };
        const text = held.lines[line - 1];
        return text === undefined ? undefined : oneLine(text.slice(0, 500));
    };
}

;// CONCATENATED MODULE: ./lib/core/limits.js
const MB = 1024 * 1024;
const LIMITS = {
    /** Bytes of one tool's report. */
    report: 100 * MB,
    /** Bytes of a manifest, lock file or source file that zero-check reads itself. */
    manifest: 50 * MB,
    /** Bytes of .zero-check.toml. */
    config: MB,
    projects: 10_000,
    /** Of all the tasks on one tree. */
    findings: 200_000,
    /** Characters of one finding's message. */
    message: 2000,
};
const inMegabytes = (bytes) => `${Math.round(bytes / MB)} MB`;

;// CONCATENATED MODULE: ./lib/formats/text.js
/** Bytes that are not text in the encoding that they must have. The message completes "the file ...". */
class NotText extends (/* unused pure expression or super */ null && (Error)) {
}
const MARKS = { fffe: "utf-16le", feff: "utf-16be" };
/** UTF-8, unless a byte-order mark says otherwise. */
const encodingOf = (bytes) => MARKS[bytes.toString("hex", 0, 2)] ?? "utf-8";
const text_hasByteOrderMark = (bytes) => bytes.toString("hex", 0, 3) === "efbbbf";
const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");
/** For a file that zero-check obeys, where a wrong character would change what is run or expected. */
function decodeText(bytes, encoding = encodingOf(bytes)) {
    try {
        return withLineFeeds(new TextDecoder(encoding, { fatal: true }).decode(bytes));
    }
    catch (error) {
        const cause = error instanceof RangeError ? `declares the unknown encoding` : "is not valid";
        throw new NotText(`${cause} ${encoding.toUpperCase()}. Save it as UTF-8`);
    }
}
/** For a file that is only searched, and may be in any encoding or none. What does not decode becomes U+FFFD. */
const text_searchableText = (bytes) => withLineFeeds(new TextDecoder(encodingOf(bytes)).decode(bytes));

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./lib/system/cleanup.js



const pending = new Set();
let listening = false;
/** Has `action` run when the process ends, however it ends. Returns a function that calls that off. */
function cleanup_onExit(action) {
    if (!listening) {
        listening = true;
        // Newest first: processes are killed before the folders that they write to are removed.
        process.on("exit", () => [...pending].reverse().forEach((each) => each()));
    }
    pending.add(action);
    return () => pending.delete(action);
}
/** Children run in their own process groups, so a signal reaches them only through the exit actions. */
function exitOnSignals() {
    const own = process.platform === "win32" ? "SIGBREAK" : "SIGQUIT";
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", own]) {
        process.on(signal, () => {
            process.stderr.write(`\nzero-check: stopped by ${signal}; there is no verdict.\n`);
            process.exit(128 + constants.signals[signal]);
        });
    }
}
function cleanup_removeQuietly(target) {
    const remove = () => (0,external_node_fs_namespaceObject.rmSync)(target, { recursive: true, force: true, maxRetries: 3 });
    try {
        try {
            remove();
        }
        catch {
            openUp(target);
            remove();
        }
    }
    catch {
        // A leftover must not replace the run's own result.
    }
}
/** Tools leave read-only folders, from which nothing can be removed. */
function openUp(folder) {
    if (!(0,external_node_fs_namespaceObject.lstatSync)(folder).isDirectory())
        return;
    (0,external_node_fs_namespaceObject.chmodSync)(folder, 0o700);
    for (const name of (0,external_node_fs_namespaceObject.readdirSync)(folder))
        openUp(external_node_path_namespaceObject.join(folder, name));
}
const made = new Set();
/** Whether a path is in one of this process's temporary folders. */
const isTemporary = (file) => [...made].some((folder) => file === folder || file.startsWith(folder + path.sep));
/** A private folder that does not outlive the process. */
function tempFolder() {
    // Only the native call spells out the short names that Windows has in TEMP, as tools print them.
    const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), "zero-check-")));
    const cancel = cleanup_onExit(() => cleanup_removeQuietly(folder));
    made.add(folder);
    return {
        path: folder,
        remove: () => {
            cleanup_removeQuietly(folder);
            made.delete(folder);
            cancel();
        },
    };
}

;// CONCATENATED MODULE: ./lib/system/files.js







/** Undefined for anything but a readable file of a size that we accept. */
function readBytes(file, most = LIMITS.manifest) {
    try {
        const stats = (0,external_node_fs_namespaceObject.statSync)(file, { throwIfNoEntry: false });
        return stats?.isFile() && stats.size <= most ? (0,external_node_fs_namespaceObject.readFileSync)(file) : undefined;
    }
    catch {
        return undefined;
    }
}
function files_readText(file, most) {
    const bytes = readBytes(file, most);
    return bytes && searchableText(bytes);
}
function startsWithMark(file) {
    const bytes = readBytes(file);
    return bytes !== undefined && hasByteOrderMark(bytes);
}
/** Writes a file and the folders above it, and returns its path. */
function writeFile(file, content) {
    (0,external_node_fs_namespaceObject.mkdirSync)(external_node_path_namespaceObject.dirname(file), { recursive: true });
    (0,external_node_fs_namespaceObject.writeFileSync)(file, content);
    return file;
}
/** A reader sees the whole file or none of it. */
function files_writeWhole(file, content) {
    const draft = `${file}.${(0,external_node_crypto_namespaceObject.randomBytes)(4).toString("hex")}.tmp`;
    try {
        (0,external_node_fs_namespaceObject.renameSync)(writeFile(draft, content), file);
    }
    finally {
        cleanup_removeQuietly(draft);
    }
}
function isWritable(folder) {
    try {
        accessSync(folder, constants.W_OK);
        return true;
    }
    catch {
        return false;
    }
}
/** Whether the disk that holds `folder` has next to no room. Root may use the reserve. */
function isDiskFull(folder) {
    try {
        const { blocks, bfree, bavail, bsize } = statfsSync(folder);
        return blocks > 0 && (process.getuid?.() === 0 ? bfree : bavail) * bsize < 256 * 1024;
    }
    catch {
        return false;
    }
}
/** A file shipped with zero-check. Its path is the same from one level above this code, in src/ and in dist/ alike. */
function shipped(...parts) {
    return path.join(path.dirname(path.dirname(fileURLToPath(require("url").pathToFileURL(__filename).href))), ...parts);
}
/** A file that a pack reads at run time. */
function packAsset(pack, ...parts) {
    return shipped("packs", pack, "assets", ...parts);
}

;// CONCATENATED MODULE: ./lib/system/checksummed-file.js
// Files in the cache that carry their own checksum, so that a damaged one reads as absent.




const checksum = (body) => (0,external_node_crypto_namespaceObject.createHash)("sha256").update(body).digest("hex");
function readChecked(file, most) {
    const bytes = readBytes(file, most);
    const body = bytes?.subarray(65);
    return body && bytes?.toString("latin1", 0, 64) === checksum(body) ? body : undefined;
}
function writeChecked(file, body) {
    files_writeWhole(file, Buffer.concat([Buffer.from(`${checksum(body)}\n`), body]));
}
/** Only the files that are named as zero-check names them, since the cache may be a folder that holds others' too. */
function newestFirst(folder) {
    return (0,external_node_fs_namespaceObject.readdirSync)(folder)
        .filter((name) => /^[0-9a-f]{32}(\.[0-9a-f]{8}\.tmp)?$/.test(name))
        .flatMap((name) => {
        const file = external_node_path_namespaceObject.join(folder, name);
        // Another run may remove it at any moment.
        const stats = (0,external_node_fs_namespaceObject.statSync)(file, { throwIfNoEntry: false });
        return stats ? { file, size: stats.size, written: stats.mtimeMs } : [];
    })
        .sort((a, b) => b.written - a.written);
}

;// CONCATENATED MODULE: ./lib/system/file-list.js
// A list of what a folder in the cache held when it was built, by which damage to it is told.






const FILE_LIST = ".zero-check-seal";
const PROGRAM = /^(bin|Scripts)\/[^/]+$/;
const sha256 = (file) => createHash("sha256").update(readFileSync(file)).digest("hex");
function filesIn(root, folder = "") {
    return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
        // Python writes and rewrites these as it runs.
        if (entry.name === "__pycache__" || entry.name.startsWith(FILE_LIST))
            return [];
        if (entry.isDirectory())
            return filesIn(root, `${folder}${entry.name}/`);
        return entry.isFile() ? [folder + entry.name] : [];
    });
}
function file_list_writeFileList(folder) {
    const entries = filesIn(folder).map((file) => {
        const { size, mtimeMs } = lstatSync(path.join(folder, file));
        return PROGRAM.test(file)
            ? [file, size, Math.floor(mtimeMs / 1000), sha256(path.join(folder, file))]
            : [file, size];
    });
    writeWhole(path.join(folder, FILE_LIST), JSON.stringify(entries));
}
/** Changes a folder. Meanwhile it has no list, so that another run does not take the change for damage. */
async function changingFiles(folder, change) {
    removeQuietly(path.join(folder, FILE_LIST));
    await change();
    try {
        file_list_writeFileList(folder);
    }
    catch (error) {
        // Another run is changing it too, and lists it in turn.
        if (codeOf(error) !== "ENOENT")
            throw error;
    }
}
/** Whether a file is gone or altered. Files that were added do no harm, and a folder with no list cannot be judged. */
function file_list_isDamaged(folder) {
    let text;
    try {
        text = readFileSync(path.join(folder, FILE_LIST), "utf8");
    }
    catch (error) {
        return codeOf(error) !== "ENOENT";
    }
    try {
        return JSON.parse(text).some(([name, size, second, digest]) => {
            const file = `${folder}/${name}`;
            const stats = lstatSync(file);
            if (stats.size !== size)
                return true;
            return digest !== undefined && Math.floor(stats.mtimeMs / 1000) !== second && sha256(file) !== digest;
        });
    }
    catch {
        return true;
    }
}

;// CONCATENATED MODULE: ./lib/system/store.js







function cacheFolder() {
    const { ZERO_CHECK_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (ZERO_CHECK_CACHE_DIR)
        return external_node_path_namespaceObject.resolve(ZERO_CHECK_CACHE_DIR);
    return external_node_path_namespaceObject.resolve(XDG_CACHE_HOME || LOCALAPPDATA || external_node_path_namespaceObject.join((0,external_node_os_namespaceObject.homedir)(), ".cache"), "zero-check");
}
/**
 * A folder in the cache that is built once. Virtualenvs cannot be moved, so it is built in place under a name of its
 * own, and then published by one atomic link. Of two runs that race, one wins and both use the winner's. No lock can
 * go stale, and a build that was cut short is never seen.
 */
class Stored {
    isWhole;
    pointer;
    /** `isWhole` tells a usable folder from a damaged one. */
    constructor(kind, key, isWhole) {
        this.isWhole = isWhole;
        this.pointer = path.join(cacheFolder(), kind, `${key.replace(/[^\w.-]/g, "_")}.ready`);
    }
    /** The folder, if it is there and undamaged. */
    find() {
        const folder = this.glance();
        return folder && !isDamaged(folder) ? folder : undefined;
    }
    /** As `find`, but without a look at every file. */
    glance() {
        const folder = this.published();
        return folder && existsSync(folder) && this.isWhole(folder) ? folder : undefined;
    }
    /** A damaged pointer could name anything, such as ".." or another tool's folder. */
    published() {
        const folder = path.join(path.dirname(this.pointer), path.basename(readText(this.pointer)?.trim() ?? ""));
        return folder.slice(0, -6) === this.pointer.replace(/\.ready$/, "-") ? folder : undefined;
    }
    async build(fill) {
        mkdirSync(path.dirname(this.pointer), { recursive: true });
        const folder = mkdtempSync(this.pointer.replace(/\.ready$/, "-"));
        const keep = onExit(() => removeQuietly(folder));
        let winner;
        try {
            await fill(folder);
            writeFileList(folder);
            winner = this.publish(folder);
            return winner;
        }
        finally {
            if (winner !== folder)
                removeQuietly(folder);
            keep();
        }
    }
    publish(folder) {
        const draft = `${folder}.draft`;
        try {
            writeFileSync(draft, path.basename(folder));
            linkSync(draft, this.pointer);
            return folder;
        }
        catch (error) {
            const winner = codeOf(error) === "EEXIST" ? this.find() : undefined;
            if (winner)
                return winner;
            // The pointer leads to a damaged folder, or this file system has no links.
            const earlier = this.published();
            if (!earlier)
                removeQuietly(this.pointer);
            writeWhole(this.pointer, path.basename(folder));
            if (earlier && codeOf(error) === "EEXIST")
                removeQuietly(earlier);
            return folder;
        }
        finally {
            removeQuietly(draft);
        }
    }
}

;// CONCATENATED MODULE: ./lib/system/compiled.js
// Loads a CommonJS bundle and its chunks with V8's code cache, for which Node 20 has no switch.








/** V8 compiles a function when it is first called, so a shorter run has little to keep. */
const SHORTEST_SECONDS = 1;
const FOLDER = "compiled";
const MOST_FILES = 40;
const MOST_BYTES = 32 * 1024 * 1024;
/** The scripts that had no usable code in the cache, by the file that is to hold it. */
const uncached = new Map();
function requireCompiled(file) {
    const shelved = placeFor(file);
    // Damaged code would crash V8.
    const cachedData = shelved === undefined ? undefined : readChecked(shelved, MOST_BYTES);
    const source = `(function (exports, require, module, __filename, __dirname) {${(0,external_node_fs_namespaceObject.readFileSync)(file, "utf8")}\n})`;
    const script = new external_node_vm_namespaceObject.Script(source, { filename: file, cachedData });
    if (shelved !== undefined && (!cachedData || script.cachedDataRejected)) {
        if (uncached.size === 0)
            process.once("exit", keep);
        uncached.set(shelved, script);
    }
    const [module, folder, builtIn] = [{ exports: {} }, external_node_path_namespaceObject.dirname(file), external_node_module_namespaceObject.createRequire(file)];
    const load = (id) => /^\.\/\d+\.\w+\.js$/.test(id) ? requireCompiled(external_node_path_namespaceObject.join(folder, id)) : builtIn(id);
    script.runInThisContext()(module.exports, load, module, file, folder);
    return module.exports;
}
/** Undefined for a user with no home. */
function placeFor(file) {
    const { dev, ino, size, ctimeMs } = (0,external_node_fs_namespaceObject.statSync)(file);
    // V8 holds the code only against the source's length. Nor can a file in a checkout be given this name beforehand.
    const name = digest(file, dev, ino, size, ctimeMs, process.execPath, process.version);
    try {
        return external_node_path_namespaceObject.join(cacheFolder(), FOLDER, name);
    }
    catch {
        return undefined;
    }
}
function keep() {
    try {
        // Only beside cached results, so that a command such as `plan` makes no cache.
        if (process.uptime() < SHORTEST_SECONDS || !(0,external_node_fs_namespaceObject.existsSync)(external_node_path_namespaceObject.join(cacheFolder(), "results")))
            return;
        for (const [shelved, script] of uncached)
            writeChecked(shelved, script.createCachedData());
        for (const { file } of newestFirst(external_node_path_namespaceObject.join(cacheFolder(), FOLDER)).slice(MOST_FILES))
            cleanup_removeQuietly(file);
    }
    catch {
        // A cache that cannot be written only costs time.
    }
}

;// CONCATENATED MODULE: ./lib/cli/launch.js
// The CLI's entry. It starts the bundle beside it with the code that V8 compiled for an earlier run.


requireCompiled((0,external_node_url_namespaceObject.fileURLToPath)(require("url").pathToFileURL(__filename).href).replace(/index\.js$/, "main.js"));

module.exports = __webpack_exports__;
/******/ })()
;