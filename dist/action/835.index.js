export const id = 835;
export const ids = [835];
export const modules = {

/***/ 7835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pytestDrafts: () => (/* binding */ pytestDrafts)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/system/files.js
var files = __webpack_require__(61870);
;// CONCATENATED MODULE: ./lib/system/draft.js
// What `init` means to do to a file. Edits are made on the file's own text, so that all else in it stays byte for byte.





/** The file is left untouched. The message says why, and what to do. */
class CannotEdit extends Error {
}
const MARK = "\ufeff";
/** Undefined when there is no such file. */
function readSource(file) {
    if (!(0,external_node_fs_.existsSync)(file))
        return undefined;
    const bytes = (0,external_node_fs_.readFileSync)(file);
    const text = bytes.toString();
    if (text.includes("\0") || !Buffer.from(text).equals(bytes))
        throw new CannotEdit("It is not UTF-8. Save it as UTF-8.");
    return text.startsWith(MARK) ? text.slice(1) : text;
}
function refusalOf(error) {
    if (error instanceof CannotEdit || /^E[A-Z]+$/.test((0,errors/* codeOf */.$N)(error) ?? ""))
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
            throw new CannotEdit(`It is a link to ${target}, outside the repository. Edit that file by hand.`);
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
    const target = targetOf(path.join(top, file));
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    const hadMark = mode !== undefined && readFileSync(target, "utf8").startsWith(MARK);
    writeWhole(target, (hadMark ? MARK : "") + after);
    if (mode !== undefined)
        chmodSync(target, mode);
}

// EXTERNAL MODULE: ./lib/packs/python/files.js
var python_files = __webpack_require__(13162);
// EXTERNAL MODULE: ./lib/packs/python/init/boundary.js
var boundary = __webpack_require__(7592);
;// CONCATENATED MODULE: ./lib/formats/splice.js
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

;// CONCATENATED MODULE: ./lib/packs/python/init/ini.js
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
            throw new CannotEdit(`It does not parse at line ${text.slice(0, start).split("\n").length}. Fix it.`);
    }
    return entries;
}
const hasSection = (text, name) => entriesOf(text).some(({ section }) => section === name);
function withIniBoundary(text, section, lacking) {
    const entries = entriesOf(text).filter((entry) => entry.section === section);
    const own = entries.find(({ key }) => key === boundary.KEY);
    const added = lacking(own && (0,boundary.wordsOf)(own.value), (0,boundary.wordsOf)(entries.find(({ key }) => key === "testpaths")?.value ?? ""));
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
var lib = __webpack_require__(35718);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
;// CONCATENATED MODULE: ./lib/packs/python/init/toml.js
// Adds the boundary to pyproject.toml or pytest.toml, however their tables are spelt.







function parsed(text) {
    try {
        return (0,dist/* parse */.qg)(text, { integersAsBigInt: "asNeeded" });
    }
    catch (error) {
        const line = error instanceof dist/* TomlError */.zx ? ` at line ${error.line}` : "";
        throw new CannotEdit(`It does not parse${line}: ${(0,core_text/* lines */.Mn)((0,errors/* messageOf */.bD)(error))[0]}. Fix it.`);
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
        throw new CannotEdit(`Its ${boundary.KEY} is not a list. Fix it.`);
    };
    const present = entriesIn(text);
    const paths = valueAt(parsed(text), [...table, "testpaths"]) ?? "";
    const entries = lacking(present, Array.isArray(paths) ? paths.map(String) : typeof paths === "string" ? (0,boundary.wordsOf)(paths) : []);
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
    throw new CannotEdit(`${boundary.KEY} cannot be added to its ${table.join(".")}. Add what \`zero-check init --print-pytest\` prints.`);
}

;// CONCATENATED MODULE: ./lib/packs/python/init/drafts.js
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
function lackingFor(repo, projects, file, settings, notes) {
    const mayBeTest = (file) => (file.endsWith(".py") && (python_files/* PYTHON_FILES */.l.test.test(file) || /\bpython_files\b/.test(settings))) ||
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
    // `testpaths` applies only to a run from the settings' own folder.
    const isOneFile = (entry) => projects.every((each) => (0,paths/* join */.fj)(repo.prefix, each.path) === (0,paths/* folderOf */.yS)(file) && repo.files.includes((0,paths/* join */.fj)(each.path, entry)));
    return (present, testpaths) => {
        if (testpaths.length > 0 && testpaths.every(isOneFile)) {
            notes.push("Its testpaths names only files, so pytest enters no folder and needs no norecursedirs.");
            return [];
        }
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
            return draft(top, file, (text = "", notes) => withBoundary((0,paths/* nameOf */.Vb)(file), text, lackingFor(repo, projects, file, text, notes)));
        const note = "pytest's settings are here, outside the folder. Add what `zero-check init --print-pytest` prints.";
        return { file, notes: [note] };
    });
}


/***/ })

};
