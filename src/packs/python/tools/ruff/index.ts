import path from "node:path";
import { settingsFor } from "../../../../config/project.js";
import { leftOut, missed } from "../../../../core/census.js";
import { skipped } from "../../../../core/outcome.js";
import { below, fromTool, upFrom } from "../../../../core/paths.js";
import { projectsOf } from "../../../../core/repository.js";
import type { Context, Run } from "../../../../runtime/context.js";
import type { Reads } from "../../../../runtime/reads.js";
import { without } from "../../../../system/environment.js";
import { foldersAbove } from "../../../../system/links.js";
import { choicesOf } from "../../../common/checkers/choice.js";
import { FOREIGN_BY, foreignAmong, ownOnly } from "../../../common/foreign.js";
import { worthNaming } from "../../../common/overlooked.js";
import { configFiles, extraArguments, markers, type ProjectJob, type Tool } from "../../../tool.js";
import { PYTHON_FILES } from "../../files.js";
import { hasOtherLinter, RUFF } from "../../project/checkers.js";
import { magicsIn, MISTAKES_ONLY } from "../../project/default-rules.js";
import { flake8Arguments, usesFlake8 } from "../../project/flake8.js";
import { membersOf, type PythonProject, requirementsOf, rootOf } from "../../project/project.js";
import { CONFIG_FILES, configsFor, ruffNeed, setsKey } from "../../project/ruff-settings.js";
import { RULE_HELP } from "../../rule-help.js";
import { checkedBy, checkedFiles, readRuff, type RuffOutput, SOURCE } from "./read.js";

interface RuffJob extends ProjectJob<PythonProject> {
  hasConfig: boolean;
  isChosen: boolean;
}

export const ruff: Tool<RuffJob, RuffOutput> = {
  name: "ruff",
  check: "lint",
  config: [
    ...CONFIG_FILES.map((name) => ({ name, dialect: ["target-version"] })),
    { name: "pyproject.toml", keys: ["tool.ruff"], dialect: ["tool.ruff.target-version"] },
    ...configFiles(".ignore", ".flake8"),
    { name: "setup.cfg", section: "flake8" },
    { name: "tox.ini", section: "flake8" },
    ...FOREIGN_BY.config,
  ],
  ruleHelp: RULE_HELP.ruff,
  suppression: [
    ...FOREIGN_BY.suppression,
    ...markers(/\bnoqa\b/gi, /\bruff: ?(ignore|disable|file-ignore)\b/gi, /\bisort: ?(skip(_file)?|off)\b/gi),
  ],
  checksCode: true,
  unit: "files",
  weight: 0.1,

  plan: (repo, settings, usage) =>
    projectsOf<PythonProject>(repo, "python").flatMap((project) => {
      const configs = configsFor(project, repo);
      const others = repo
        .others(project)
        .map((folder) => `--extend-exclude=./${literalGlob(below(project.path, folder))}`);
      const defaults = configs.length > 0 ? [] : [...MISTAKES_ONLY, ...flake8Arguments(repo, project.path)];
      const need = ruffNeed(project, repo, configs);
      const isDeclared = membersOf(rootOf(project))
        .flatMap(requirementsOf)
        .some(({ name }) => name === "ruff");
      const { tools, args } = settingsFor(settings, project.path);
      const planning = { repo, settings, usage };
      const isAsked =
        configs.length > 0 || isDeclared || choicesOf(RUFF, project, planning).some(({ unused }) => !unused);
      if (!isAsked && !args?.ruff && hasOtherLinter(project, planning, tools)) return [];
      return {
        project,
        hasConfig: configs.length > 0,
        isChosen: isAsked || usesFlake8(repo, project.path),
        command: ["ruff", "check", "--no-fix", "--no-fix-only", ...defaults, ...others],
        needs: [need],
        settled: repo.own(project).some((file) => SOURCE.test(file)) ? undefined : skipped("no Python files"),
      };
    }),

  install: () => Promise.resolve(),

  async execute({ project, command, needs, hasConfig, isChosen }, ctx) {
    const { path: program } = await ctx.program(needs[0] ?? { name: "ruff" });
    const place = {
      program,
      cwd: path.join(ctx.repo.root, project.path),
      // Without a configuration of the project's, ruff would take the user's own.
      env: { ...without(/^RUFF_/), NO_COLOR: "1", XDG_CONFIG_HOME: ctx.scratch("no-settings") },
    };
    const args = [...command.slice(1), "--no-cache", ...extraArguments(ctx.options, "ruff")];
    const check = (...more: string[]): Promise<Run> => {
      const report = ctx.scratch("ruff.json");
      // The suggested fixes are nearly half of a report, and are not used.
      const reporting = ["--unfixable=ALL", "--verbose", "--output-format=json", `--output-file=${report}`];
      return ctx.run({ ...place, args: [...args, ...reporting, ...more], report, whole: ["stderr"] });
    };
    const run = await check();
    const further = run.code > 1 ? [] : passedOverArguments(project, run, ctx);
    const second = further.length > 0 ? await check(...further) : undefined;
    if (ctx.reads) noteReads(project, checkedFiles(run), ctx, ctx.reads);
    const first = run.code === 0 ? (checkedFiles(run)[0] ?? (second && checkedFiles(second)[0])) : undefined;
    const shown =
      first === undefined ? undefined : await ctx.run({ ...place, args: [...args, "--show-settings", first] });
    const checked = checkedBy({ root: ctx.repo.root, folder: project.path, run, second });
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      second,
      foreign: foreignAmong(checked, ctx.repo, hasConfig),
      unchosen: isChosen ? undefined : { magics: magicsIn(checked, ctx.repo) },
      settings: shown?.stdout.match(/^linter\.rules\.enabled = .*\n.*/m)?.[0],
    };
  },

  read: readRuff,

  account({ job: { project }, seen }, { repo }) {
    if (!seen) return {};
    const { root, folder, run, second } = seen;
    const configs = configsFor(project, repo);
    const isOverlooked = overlookedBy(run, (file) => fromTool(root, folder, file), configs);
    return {
      examined: ownOnly(checkedBy(seen), seen.foreign),
      why(file) {
        // Named to ruff a second time, it was left out by the project's own settings.
        if (isOverlooked(file) && !second) return missed("ruff passes over it by default");
        if (configs.length === 0 && file.endsWith(".ipynb")) return missed("this ruff reads no notebook");
        return leftOut(`left out by ${configs.length > 0 ? "ruff's" : "flake8's or ruff's"} configuration`);
      },
    };
  },
};

/** Tells the files that only an ignore file of git's, or ruff's built-in list of folders, kept it from. */
function overlookedBy(
  { stderr }: Run,
  relative: (file: string) => string,
  configs: readonly string[],
): (file: string) => boolean {
  const byGit = [...stderr.matchAll(/\[DEBUG\] ignoring (.{1,4000}?): Ignore\(.{0,80}?from: (.{0,4000}?), original/g)]
    .filter(([, , source = ""]) => !/[\\/]\.ignore"/.test(source))
    .map(([, file = ""]) => file);
  const byDefault = [...stderr.matchAll(/Ignored path via `exclude`: "(.+)"/g)].map(([, file = ""]) => file);
  const closed = new Set([...byGit, ...(setsKey(configs, "exclude") ? [] : byDefault)].map(relative));
  return (file) => upFrom(file).some((each) => closed.has(each));
}

/** The arguments for a run on the project's files that nobody chose to leave out. None where there are no such files. */
function passedOverArguments(project: PythonProject, run: Run, ctx: Context): string[] {
  const configs = configsFor(project, ctx.repo);
  const isOverlooked = overlookedBy(run, (file) => fromTool(ctx.repo.root, project.path, file), configs);
  const candidates = ctx.repo
    .own(project)
    .filter((file) => SOURCE.test(file) && isOverlooked(file) && !PYTHON_FILES.built.test(below(project.path, file)));
  // ruff checks a file that it is given even where `include` does not take it in.
  const files = setsKey(configs, "include") ? [] : worthNaming(candidates, "lint", ctx);
  if (files.length === 0) return [];
  const defaults = setsKey(configs, "exclude") ? [] : ["--exclude=.git"];
  return ["--force-exclude", ...defaults, ...files.map((file) => `./${below(project.path, file)}`)];
}

/** Besides the files that it checks, ruff reads its settings and ignore files, and looks for packages beside them. */
function noteReads(project: PythonProject, checked: readonly string[], { repo, options }: Context, reads: Reads): void {
  const home = path.join(repo.root, project.path);
  const own = [...checked, ...repo.own(project).map((file) => path.join(repo.root, file))];
  const folders = new Set(
    [...new Set(own.map((file) => path.dirname(file)))].flatMap((each) => foldersAbove(path.join(each, "any"))),
  );
  const configs = new Set<string>();
  for (const file of checked) reads.content(file);
  for (const folder of folders) {
    const isInside = `${folder}${path.sep}`.startsWith(home + path.sep);
    if (isInside) reads.names(folder);
    for (const name of [...CONFIG_FILES, "pyproject.toml", ".ignore", ".gitignore", ".gitattributes", "__init__.py"]) {
      const file = path.join(folder, name);
      if (!isInside || repo.exists(file)) reads.content(file);
      if (name.endsWith(".toml") && repo.exists(file)) configs.add(file);
    }
  }
  for (const file of configs) {
    const text = repo.text(file) ?? "";
    if (file.endsWith("pyproject.toml") && !text.includes("ruff")) continue;
    for (const folder of [path.dirname(file), path.join(path.dirname(file), "src")]) reads.names(folder);
    for (const [, other = ""] of text.matchAll(/\bextend["']?\s*=\s*["']+([^"']+)/g)) {
      if (/[$~]/.test(other)) reads.unknowable();
      configs.add(path.resolve(path.dirname(file), other));
      reads.content(path.resolve(path.dirname(file), other));
    }
    // With these, it looks in folders that are not noted here.
    if (/\b(src|namespace-packages|respect-gitignore|include)["']?\s*=/.test(text)) reads.anything();
  }
  if (extraArguments(options, "ruff").length === 0) reads.complete();
}

/** ruff splits the flag's value at commas. */
const literalGlob = (text: string): string => text.replace(/[*?[{}]/g, "[$&]").replace(/[,\\]/g, "?");
