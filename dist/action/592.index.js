export const id = 592;
export const ids = [592];
export const modules = {

/***/ 7592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BOUNDARY: () => (/* binding */ BOUNDARY),
/* harmony export */   KEY: () => (/* binding */ KEY),
/* harmony export */   TEMPLATE_BLOCK: () => (/* binding */ TEMPLATE_BLOCK),
/* harmony export */   WHY: () => (/* binding */ WHY),
/* harmony export */   inEffect: () => (/* binding */ inEffect),
/* harmony export */   quoted: () => (/* binding */ quoted),
/* harmony export */   tomlLines: () => (/* binding */ tomlLines),
/* harmony export */   wordsOf: () => (/* binding */ wordsOf)
/* harmony export */ });
// The folders that pytest should stay out of, as each of its settings formats spells them.
const PYTEST_DEFAULTS = ["*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}"];
const OURS = ["env", "app_env", ".venv", "venv", "node_modules", "build", "dist", ".git"];
const KEY = "norecursedirs";
const BOUNDARY = [...new Set([...OURS, ...PYTEST_DEFAULTS])];
const WHY = "# Keeps pytest out of environments and build output. This key replaces pytest's defaults, so they are here too.";
const inEffect = (present) => present ?? PYTEST_DEFAULTS;
const quoted = (entries) => entries.map((entry) => JSON.stringify(entry));
/** pytest splits a text value as a shell would. */
const wordsOf = (value) => (value.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/["']/g, ""));
function tomlLines(entries, key = KEY) {
    return `${WHY}\n${key} = [\n${quoted(entries)
        .map((entry) => `    ${entry},\n`)
        .join("")}]`;
}
const TEMPLATE_BLOCK = `[tool.pytest.ini_options]\n${tomlLines(BOUNDARY)}\n`;


/***/ })

};
