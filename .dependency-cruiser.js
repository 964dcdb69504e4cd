// Each folder, and the folders that it may import.
const LAYERS = {
  core: [],
  formats: ["core"],
  config: ["core", "formats"],
  system: ["core", "formats"],
  programs: ["core", "config", "system"],
  runtime: ["core", "config", "system", "programs"],
  advisories: ["core", "config", "runtime"],
  ecosystems: ["core", "formats", "config", "system", "programs", "runtime"],
  tools: ["core", "formats", "config", "system", "programs", "runtime", "advisories", "ecosystems"],
  change: ["core", "formats", "system", "ecosystems"],
  cache: ["core", "system", "ecosystems"],
  intent: ["core", "formats", "config", "system", "runtime", "ecosystems", "change"],
  report: ["core", "system", "runtime"],
  engine: [
    "core",
    "formats",
    "config",
    "system",
    "runtime",
    "programs",
    "ecosystems",
    "tools",
    "change",
    "intent",
    "cache",
    "report",
  ],
  agents: ["core", "formats", "config", "system", "runtime", "engine", "report"],
  init: ["core", "formats", "config", "system", "programs", "ecosystems", "report", "agents"],
  cli: ["core", "config", "system", "runtime", "engine", "report", "agents", "init"],
  action: ["core", "config", "system", "programs", "engine", "report"],
};

const rule = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([folder, allowed]) =>
      rule(
        `${folder}-imports`,
        { path: `^src/${folder}/` },
        { path: "^src/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
      ),
    ),
    rule("known-folders", { path: "^src/" }, { path: "^src/", pathNot: `^src/(${Object.keys(LAYERS).join("|")})/` }),
    rule(
      "no-tool-imports-another",
      { path: "^src/tools/([^/]+)", pathNot: "registry" },
      { path: "^src/tools/", pathNot: "/tool\\.ts$|^src/tools/$1/" },
    ),
    rule("engine-names-no-tool", { path: "^src/engine/" }, { path: "^src/tools/", pathNot: "/(tool|registry)\\.ts$" }),
    rule("toolkit-only-in-action", { pathNot: "^src/action/" }, { path: "@actions/(core|github)" }),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: { doNotFollow: { path: "node_modules" }, exclude: "^src/assets/", tsPreCompilationDeps: true },
};
