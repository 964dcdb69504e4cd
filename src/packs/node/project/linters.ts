// Which linter a project has, and how its own scripts call it.
import { folderOf, isWithin, join, nameOf } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import { unquoted, withoutFlags } from "../../../formats/shell-line.js";
import type { ConfigFile } from "../../tool.js";
import { NODE_FILES } from "../files.js";
import { lineage, type NodeProject, nodeProjects } from "./project.js";
import { commandsHere, expand, positionOf } from "./script.js";

const LINTERS = {
  eslint: { config: /^(eslint\.config\.[cm]?[jt]s|\.eslintrc(\.\w+)?)$/, dependency: "eslint" },
  biome: { config: /^\.?biome\.jsonc?$/, dependency: "@biomejs/biome" },
  oxlint: { config: /^(\.oxlintrc\.jsonc?|oxlint\.config\.[cm]?[jt]s)$/, dependency: "oxlint" },
};
/** A script's arguments to a tool are passed on. */
export const SCRIPTS: ConfigFile = { name: "package.json", keys: ["scripts"] };
export type LinterName = keyof typeof LINTERS;
const NAMES = Object.keys(LINTERS) as LinterName[];

export interface LinterUse {
  project: NodeProject;
  config?: string;
  /** What the project's script passes, less what fixes or redirects. Undefined when no script calls the linter. */
  args?: string[];
  /** Folders that are not this run's: nested projects with a linter of their own, fixtures and installed packages. */
  leftOut: string[];
  hasSources: boolean;
}

export const FIXING = /^--(fix|fix-dry-run|fix-suggestions|fix-dangerously|write|unsafe|apply|apply-unsafe)$/;
const CHANGING = anyOf([FIXING, /^--(cache|staged|changed|color|suppress-all|prune-suppressions)$/]);
const REPORTING = /^(-f|--format|--reporter|-o|--output-file|--max-diagnostics)$/;
const REDIRECTING = anyOf([REPORTING, /^--(fix-type|cache-(location|strategy|file)|since)$/]);

/** The arguments of each call of a program in one script. */
export const callsIn = (project: NodeProject, script: string, program: RegExp): string[][] =>
  commandsHere(expand(project.json.scripts ?? {}, script))
    .filter((words) => positionOf(words, program) >= 0 && !words.some((word) => /^\$|^[<>]/.test(word)))
    .map((words) => words.slice(positionOf(words, program) + 1).map(unquoted));

/** The same, in the first of the project's checking scripts that has one. */
export function scriptCalls(project: NodeProject, program: RegExp, preferred: RegExp): string[][] {
  const names = Object.keys(project.json.scripts ?? {})
    .filter((name) => preferred.test(name))
    .sort((a, b) => a.length - b.length);
  const calls = names.map((name) => callsIn(project, name, program)).find((each) => each.length > 0) ?? [];
  return [...new Map(calls.map((args) => [args.join(), args])).values()];
}

const CHECKING = /lint|^(check|test|ci)/;
const NEXT_FOLDERS = ["app", "pages", "components", "lib", "src"];

export const nextLintCalls = (project: NodeProject): string[][] =>
  scriptCalls(project, /^next$/, /lint/).filter(([verb]) => verb === "lint");

/** `next lint` as ESLint's own command would have it. */
function asEslint([, ...args]: readonly string[], project: NodeProject, repo: Repository): string[] {
  const spelt = args.flatMap((word) => (word.startsWith("--") ? word.split("=") : word));
  const valuesOf = (flag: RegExp): string[] => spelt.filter((_, at) => flag.test(spelt[at - 1] ?? ""));
  const settings = ["js", "mjs", "ts"].map((ending) => repo.text(join(project.path, `next.config.${ending}`))).join();
  const configured = /\bdirs: ?\[([^\]]{0,1000})\]/.exec(settings)?.[1]?.match(/[\w./-]+/g);
  const named = valuesOf(/^(-d|--dir|--file)$/);
  const targets = (named.length > 0 ? named : (configured ?? NEXT_FOLDERS)).filter((each) =>
    repo.exists(join(project.path, each)),
  );
  return [...valuesOf(/^--max-warnings$/).map((most) => `--max-warnings=${most}`), ...targets];
}

function ownUse(
  project: NodeProject,
  name: LinterName,
  repo: Repository,
): { config?: string; calls: string[][] } | undefined {
  const files = repo
    .under(project.path)
    .filter((file) => LINTERS[name].config.test(nameOf(file)) && folderOf(file) === project.path);
  const config = files[0] ?? (name === "eslint" && project.json.eslintConfig ? project.manifest : undefined);
  const calls = scriptCalls(project, new RegExp(`^${name}$`), CHECKING).map((args) =>
    withoutFlags(args, CHANGING, REDIRECTING),
  );
  if (name === "eslint" && config !== undefined && calls.length === 0)
    calls.push(...nextLintCalls(project).map((args) => asEslint(args, project, repo)));
  // These two need no configuration. One that a project above also has is that project's to run.
  const isImplied =
    name !== "eslint" &&
    LINTERS[name].dependency in project.declared &&
    !(project.parent && isLinted(project.parent, repo, [name]));
  return config !== undefined || calls.length > 0 || isImplied ? { config, calls } : undefined;
}

/** Whether the project, or one above it whose run takes it in, has a linter. */
export function isLinted(project: NodeProject, repo: Repository, names = NAMES): boolean {
  return lineage(project).some((each) => names.some((name) => ownUse(each, name, repo)));
}

export function linterUses(repo: Repository, name: LinterName): LinterUse[] {
  const all = nodeProjects(repo);
  const uses = new Map(all.map((project) => [project, NAMES.map((each) => ownUse(project, each, repo))]));
  return all.flatMap((project) => {
    const use = uses.get(project)?.[NAMES.indexOf(name)];
    if (!use) return [];
    const leftOutOf = (outer: NodeProject): string[] =>
      repo.others(outer).flatMap((folder) => {
        const inner = all.find((each) => each.path === folder);
        return inner && !uses.get(inner)?.some(Boolean) ? leftOutOf(inner) : folder;
      });
    const leftOut = leftOutOf(project);
    const hasSources = repo
      .under(project.path)
      .some((file) => isLintable(file) && !leftOut.some((folder) => isWithin(file, folder)));
    return (use.calls.length > 0 ? use.calls : [undefined]).map((args) => ({
      project,
      config: use.config,
      args,
      leftOut,
      hasSources,
    }));
  });
}

/** A linter's own configuration is no evidence about the project's code. */
export const isLintable = (file: string): boolean =>
  NODE_FILES.source.test(file) && !NAMES.some((name) => LINTERS[name].config.test(nameOf(file)));
