// Which of a project's tsconfig files are checked, and by which program.
import path from "node:path";
import { type Explanation, leftOut, missed } from "../../../core/census.js";
import { folderOf, join } from "../../../core/paths.js";
import { words } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import { type ConfigFile, markers } from "../../tool.js";
import { forWantOfChecker } from "./lint-targets.js";
import { callsIn, scriptCalls, SCRIPTS } from "./linters.js";
import { isStranded, lineage, type NodeProject } from "./project.js";
import { readTsconfig, referencedBy, tsconfigAt } from "./tsconfig.js";

const DIALECT = words(`
  paths baseUrl rootDir rootDirs types typeRoots lib target jsx jsxImportSource
  module moduleResolution customConditions resolveJsonModule esModuleInterop noEmit
  allowSyntheticDefaultImports allowImportingTsExtensions rewriteRelativeImportExtensions
  experimentalDecorators emitDecoratorMetadata downlevelIteration ignoreDeprecations`);

export const TYPE_SETTINGS: ConfigFile[] = [
  {
    name: "tsconfig*.json",
    dialect: DIALECT.map((key) => `compilerOptions.${key}`),
    inputs: ["include", "files", "references"],
    onlyAdds: true,
  },
  SCRIPTS,
];
export const TYPE_ESCAPES = markers(/\bts-(ignore|nocheck|expect-error)\b/gi);

const TSC = /^(vue-)?tsc$/;
export const CHECKING_SCRIPT = /type|^(tsc|lint|check|test)/;

/** The checkers of components, by the package that a project has each from. They check its TypeScript too. */
const COMPONENT_CHECKERS = { "svelte-check": "svelte-check", "astro-check": "@astrojs/check" };

export const usesChecker = (project: NodeProject, checker: keyof typeof COMPONENT_CHECKERS): boolean =>
  COMPONENT_CHECKERS[checker] in project.declared ||
  (checker === "svelte-check" && scriptCalls(project, /^svelte-check$/, /./).length > 0);

export const checksComponents = (project: NodeProject): boolean =>
  usesChecker(project, "svelte-check") || usesChecker(project, "astro-check");

export interface TypeCheck {
  /** What the script passes. */
  args: string[];
  /** The configuration, then those that it references. None where the project has none to check. */
  configs: string[];
}

/** One for each configuration that the project's scripts name, or else for its tsconfig.json. */
export function typeChecksOf(project: NodeProject, repo: Repository): TypeCheck[] {
  const main = scriptCalls(project, TSC, CHECKING_SCRIPT);
  const others = Object.keys(project.json.scripts ?? {})
    .flatMap((name) => callsIn(project, name, TSC))
    .filter((args) => namedIn(args).length > 0 && !args.includes("--clean"));
  const checks = new Map<string, TypeCheck>();
  const isCovered = (file: string): boolean => [...checks.values()].some(({ configs }) => configs.includes(file));
  const add = (args: string[], isMain: boolean): void => {
    for (const file of (namedIn(args).length > 0 ? namedIn(args) : ["."]).map((each) =>
      tsconfigAt(join(project.path, each)),
    )) {
      const { files, include, extends: parents = [] } = readTsconfig(repo, file);
      // One that only changes how the same files are built has nothing new to show.
      const isVariant =
        !files &&
        !include &&
        [parents]
          .flat()
          .some((each) => isCovered(tsconfigAt(join(folderOf(file), each.replace(/(\.json)?$/, ".json")))));
      if (repo.exists(file) && !checks.has(file) && (isMain || !(isCovered(file) || isVariant)))
        checks.set(file, { args, configs: [file, ...referencedBy(repo, file)] });
    }
  };
  for (const args of main) add(args, true);
  // With no script, nobody has seen to it that its libraries' own declarations compile.
  if (main.length === 0 && isImplied(project, repo)) add(["--skipLibCheck"], true);
  for (const args of others) add(args, false);
  return checks.size > 0 ? [...checks.values()] : [{ args: [], configs: [] }];
}

/** `--build` takes any number of projects. */
function namedIn(args: readonly string[]): string[] {
  if (/^(-b|--build)$/.test(args[0] ?? "")) return args.filter((word) => !/^(-|true$|false$)/.test(word));
  return args.filter((word, at) => /^(-p|--project|-b|--build)$/.test(args[at - 1] ?? "") && !word.startsWith("-"));
}

function isImplied(project: NodeProject, repo: Repository): boolean {
  if (checksComponents(project) || isStranded(project)) return false;
  if (!lineage(project).some((each) => "typescript" in each.declared)) return false;
  const { files, include, references } = readTsconfig(repo, tsconfigAt(project.path));
  // At a workspace's root, a file that names no sources is there for the members to extend.
  return Boolean(files ?? include ?? references) || !project.members.some((each) => repo.exists(tsconfigAt(each.path)));
}

/** Why a checker that goes by a tsconfig did not read a file. */
export function outsideConfig(file: string, config: string, endings: ReadonlySet<string>): Explanation | undefined {
  const isTyped = /\.[cm]?tsx?$/.test(file) || endings.has(path.extname(file));
  if (isTyped) return leftOut(`outside what ${config} includes`);
  return forWantOfChecker(file) ?? missed(`${config} takes in no JavaScript, and no linter does`);
}
