"use strict";
exports.id = 415;
exports.ids = [415];
exports.modules = {

/***/ 21415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rustImports: () => (/* binding */ rustImports)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./lib/core/outcome.js
var outcome = __webpack_require__(91307);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/core/patterns.js
var patterns = __webpack_require__(15048);
// EXTERNAL MODULE: ./lib/core/repository.js
var repository = __webpack_require__(91203);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/formats/report.js
var report = __webpack_require__(13008);
// EXTERNAL MODULE: ./node_modules/@lezer/rust/dist/index.js + 3 modules
var dist = __webpack_require__(33519);
;// CONCATENATED MODULE: ./lib/packs/rust/read-imports.js
// The first names of a file's `use` and `extern crate` lines, and the names that the file itself brings into scope.

const NAME = /^(Scope|Bound|Type)?Identifier$|^(self|super|crate|Metavariable)$/;
/** Conditions under which no build of the crate takes the line in. */
const NOT_BUILT = /^#!?\[cfg\((doc|docsrs|any\(\)|false|FALSE|kani)\)\]/;
function namesOf({ path, text }) {
    const names = { imports: [], defined: new Set(), globs: [] };
    const written = (node) => text.slice(node.from, node.to).replace(/^r#/, "");
    const ancestors = (node) => (node.parent ? [node.parent, ...ancestors(node.parent)] : []);
    /** `root` is the first name of the path that leads to this part of a `use` line. */
    const walk = (node, root, isGuarded) => {
        let own = root;
        for (let each = node.firstChild; each; each = each.nextSibling) {
            if (node.name === "UseList")
                own = root;
            if (each.name === "Vis" || (each.name === "crate" && node.name === "ExternCrateDeclaration"))
                continue;
            if (!NAME.test(each.name))
                walk(each, own, isGuarded);
            else if (own !== undefined)
                names.defined.add(written(each));
            else {
                own = written(each);
                names.imports.push({
                    name: own,
                    written: own,
                    path,
                    line: text.slice(0, each.from).split("\n").length,
                    isGuarded,
                });
            }
            // The path of `a::b as c` is a node of its own.
            if (each.name === "ScopedIdentifier" && node.name === "UseAsClause")
                own ??= "";
        }
        if (node.name === "UseWildcard" && own !== undefined)
            names.globs.push(own);
    };
    dist/* parser */.K.parse(text).iterate({
        enter({ name, node }) {
            if (name === "UseDeclaration" || name === "ExternCrateDeclaration") {
                const attributes = ancestors(node).flatMap((each) => each.getChildren("Attribute"));
                walk(node, undefined, attributes.some((each) => NOT_BUILT.test(written(each))));
                return false;
            }
            const isOfMacro = /Tokens$/.test(node.parent?.name ?? "") && !text.startsWith("::", node.to);
            if (NAME.test(name) && (node.parent?.name === "ModItem" || isOfMacro))
                names.defined.add(written(node));
            return true;
        },
    });
    return names;
}

// EXTERNAL MODULE: ./lib/packs/rust/project/cargo.js + 1 modules
var cargo = __webpack_require__(91807);
// EXTERNAL MODULE: ./lib/packs/rust/project/declared.js
var project_declared = __webpack_require__(99417);
;// CONCATENATED MODULE: ./lib/packs/rust/project/imports.js
// Resolves the crates that imports start with. rustc would too, but only for this system and these features.










const OWN = (0,patterns/* words */.aL)("crate self super");
const BUILT_IN = (0,patterns/* words */.aL)("std core alloc proc_macro test kani");
/** Cases for the compiler, which are built elsewhere or meant to fail. */
const CASES = (0,patterns/* anyOf */.EB)([
    /(^|\/)tests\/(.{0,200}\/)?[^/]{0,40}(ui|fail|compile)[^/]{0,40}\//,
    /(^|\/)tests\/(.{0,200}\/)?(expand|cases|data|source|target)\//,
]);
const metadataSchema = schemas/* object */.Ikc({
    resolve: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), deps: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })) })) }),
    workspace_members: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const rustImports = {
    read: (texts) => Promise.resolve(texts.map((each) => namesOf(each).imports)),
    async unresolved(imports, project, ctx) {
        const { repo } = ctx;
        const root = project.workspace ?? project;
        const manifests = (0,repository/* projectsOf */.U)(repo, "rust").map(({ manifest }) => (0,project_declared/* declaredIn */.e)(repo, manifest));
        const declared = manifests
            .flatMap(({ names, dependencies }) => [...names, ...dependencies.map(([key]) => key)])
            .map((name) => name.replaceAll("-", "_"));
        // A capital starts a type, whose variants may be imported.
        const isCrate = ({ name, path }) => /^(?!rustc_)[a-z_]/.test(name) && !CASES.test((0,paths/* below */.Gz)(project.path, path));
        const undeclared = imports.filter((each) => isCrate(each) && ![...OWN, ...BUILT_IN, ...declared].includes(each.name));
        if (undeclared.length === 0)
            return [];
        const sources = repo
            .own(project)
            .map((path) => ({ path, text: path.endsWith(".rs") ? (repo.text(path) ?? "") : "" }));
        const isDefined = (name) => sources.some((each) => (0,paths/* nameOf */.Vb)(each.path) === `${name}.rs` || (each.text.includes(name) && namesOf(each).defined.has(name)));
        const foreign = undeclared.filter(({ name }) => !isDefined(name));
        if (foreign.length === 0)
            return [];
        const hasDependencies = [root, project].some(({ manifest }) => (0,project_declared/* declaredIn */.e)(repo, manifest).dependencies.length > 0);
        const libraries = hasDependencies ? await libraryNames(root, ctx) : [];
        return foreign
            .filter(({ name }) => !libraries.includes(name))
            .map((each) => ({ ...each, doubt: doubtAbout(each, sources) }));
    },
};
/** A library may have another name than its package, as md5 has in md-5. */
async function libraryNames(root, ctx) {
    const args = ["metadata", "--all-features", "--format-version=1", ...(root.lock ? ["--locked"] : [])];
    const command = { ...(await (0,cargo/* cargoFor */.wi)(root, ctx)), args, whole: ["stdout"] };
    const run = await ctx.install(`resolving the new imports of ${(0,core_text/* placeName */.fW)(root.path)}`, command);
    if (run.code !== 0)
        (0,outcome/* halt */.yj)((0,outcome/* inconclusive */.Ni)("Cargo could not list the dependencies", "Run `cargo metadata --all-features`."));
    const { resolve, workspace_members: members } = (0,report/* readJson */.Vh)(metadataSchema, run.stdout);
    return resolve.nodes.flatMap(({ id, deps }) => (members.includes(id) ? deps.map(({ name }) => name) : []));
}
function doubtAbout({ name, path }, sources) {
    const text = sources.find((each) => each.path === path)?.text ?? "";
    if (/\binclude(_proto)?!/.test(text))
        return "code that the file includes may define it";
    const { globs, defined } = namesOf({ path, text });
    // What the crate's own modules define was looked at. What they take from others with `*` was not.
    const reached = globs.some((each) => OWN.includes(each)) ? sources.flatMap((each) => namesOf(each).globs) : globs;
    const glob = reached.find((each) => /^[a-z]/.test(each) && ![name, ...OWN].includes(each) && !defined.has(each));
    return glob && `a \`*\` import from \`${glob}\` may bring it`;
}


/***/ })

};
;