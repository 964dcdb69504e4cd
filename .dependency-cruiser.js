const BASICS = ["core", "formats", "config", "system"];
const TO_RUN = [...BASICS, "programs", "runtime"];

// Each folder, and the folders that it may import.
const LAYERS = {
  core: [],
  formats: ["core"],
  config: ["core", "formats"],
  system: ["core", "formats"],
  programs: BASICS,
  runtime: [...BASICS, "programs"],
  packs: [...TO_RUN, "projects"],
  projects: [...TO_RUN, "packs"],
  change: [...TO_RUN, "packs", "projects", "ci", "triage"],
  census: [...TO_RUN, "packs", "projects"],
  ci: [...TO_RUN, "packs", "projects"],
  triage: [...TO_RUN, "packs", "ci"],
  cache: [...TO_RUN, "projects"],
  record: BASICS,
  report: ["core", "system", "runtime"],
  rules: ["core", "packs", "report"],
  engine: [...TO_RUN, "packs", "projects", "change", "cache", "census", "ci", "triage", "record", "report", "rules"],
  agents: [...BASICS, "runtime", "engine", "report"],
  init: [...BASICS, "packs", "projects", "ci", "engine", "report", "agents"],
  cli: ["core", "config", "system", "runtime", "engine", "report", "rules", "agents", "init"],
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
      "only-the-registry-imports-a-pack",
      { path: "^src/", pathNot: "^src/packs/(registry\\.ts|all-tools\\.ts|[^/]+/)" },
      { path: "^src/packs/[^/]+/" },
    ),
    rule(
      "no-pack-imports-another",
      { path: "^src/packs/([^/]+)/" },
      { path: "^src/packs/[^/]+/", pathNot: "^src/packs/($1|common)/" },
    ),
    rule(
      "no-tool-imports-another",
      { path: "^src/packs/[^/]+/tools/([^/]+)" },
      { path: "^src/packs/[^/]+/tools/", pathNot: "/tools/$1/" },
    ),
    rule("toolkit-only-in-action", { pathNot: "^src/action/" }, { path: "@actions/(core|github)" }),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: { doNotFollow: { path: "node_modules" }, exclude: "/assets/", tsPreCompilationDeps: true },
};
