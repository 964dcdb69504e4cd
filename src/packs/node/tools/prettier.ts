import { capturesOf } from "../../../core/patterns.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { chosenChecker } from "../../common/checkers/chosen.js";
import { endOf, unformatted, unparsed } from "../../common/checkers/reading.js";
import { configFiles, markers } from "../../tool.js";
import { nodeEnvironment, projectProgram } from "../project/install.js";
import { SCRIPTS } from "../project/linters.js";
import { lineage, type NodeProject, nodeProjects } from "../project/project.js";
import { NODE } from "../project/toolchain.js";
import { packageVersion } from "../project/version.js";

const ENDINGS = ["json", "json5", "yaml", "yml", "toml", "js", "cjs", "mjs", "ts"];
const SETTINGS = [
  ".prettierrc",
  ...ENDINGS.flatMap((ending) => [`.prettierrc.${ending}`, `prettier.config.${ending}`]),
];
/** Its log also names files that it has no parser for. */
const KNOWN = /\.([cm]?[jt]sx?|vue|svelte|astro|json[c5]?|s?css|less|html|mdx?|ya?ml|graphql)$/;

export const prettier = chosenChecker<NodeProject>({
  name: "prettier",
  check: "lint",
  command: ["prettier", "--check"],
  config: [
    ...configFiles(".prettierrc{,.*}", "prettier.config.*", ".prettierignore"),
    { name: "package.json", keys: ["prettier"] },
    SCRIPTS,
  ],
  ruleHelp: "own",
  suppression: markers(/\bprettier-ignore\b/g),
  weight: 2,
  // It runs at the project's own release, or not at all.
  projects: (repo) =>
    nodeProjects(repo).filter((project) => lineage(project).some(({ declared }) => "prettier" in declared)),
  source: KNOWN,
  call: /\bprettier\b(?!-)/,
  checking: /^(--check|--list-different|-[cl])$/,
  dropped: [
    /^(--check|--list-different|--write|--cache|--experimental-cli|-[clw])$/,
    /^--(log-?level|cache-(location|strategy))$/,
  ],
  settingsAt: settingsIn(...SETTINGS, ["package.json", /^(\t| {2}| {4})"prettier": *(\{|"[@.a-z])/m]),
  needs: () => [NODE],
  takesGlobs: true,
  // Settings alone do not say that pages and data are held to them.
  targets: (files) => files.filter((file) => /\.[cm]?[jt]sx?$/.test(file)),

  async start({ project }, ctx) {
    const [env, version] = [await nodeEnvironment(project, ctx), packageVersion(project, "prettier", ctx.repo)];
    const level = parseInt(version ?? "") < 3 ? "--loglevel=debug" : "--log-level=debug";
    return { program: projectProgram(project, "prettier", ctx), args: [level], env, version };
  },

  reporting: ["--check", "--no-color"],
  noise: /^\[debug\] (?!resolve config from)/,
  canary: {
    name: "a.js",
    text: "let  a=( 1 ) ;;\n",
    args: (_, like) => [`--stdin-filepath=${like}`, "--parser=babel"],
    caught: /^let a = 1/m,
  },
  fixing: (file, flags) => ["npx", "prettier", "--write", ...flags, file],

  parse(report) {
    endOf(report, /^(All matched files use .{19}!|\[warn\] Code style issues|Error occurred when)/m);
    const broken = [...report.matchAll(/^\[error\] (.{1,1000}?): (\w*Error: .{0,300}?) \((\d+):\d+\)$/gm)];
    const warned = capturesOf([/^\[warn\] (?!Code style issues|Ignored unknown)(.+\.\w+)$/gm], report);
    return {
      files: capturesOf([/^\[debug\] resolve config from '(.+)'/gm], report).filter((file) => KNOWN.test(file)),
      findings: [
        ...warned.map((file) => unformatted("Prettier", file)),
        ...broken.map(([, file = "", message = "", line]) => unparsed(message, file, line)),
      ],
    };
  },
});
