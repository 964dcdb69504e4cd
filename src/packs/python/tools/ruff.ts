import path from "node:path";
import { z } from "zod";
import { fromEvidence, inconclusive, type RawFinding, skipped } from "../../../core/outcome.js";
import { below, fromTool, join, nameOf, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, projectsOf, type Repository } from "../../../core/repository.js";
import { lastLines, lines } from "../../../core/text.js";
import { BadReport, readJson } from "../../../formats/report.js";
import type { ProgramRequirement } from "../../../programs/program.js";
import { needFor } from "../../../programs/project-pins.js";
import type { Context, Run } from "../../../runtime/context.js";
import type { Reads } from "../../../runtime/reads.js";
import { without } from "../../../system/environment.js";
import { foldersAbove } from "../../../system/links.js";
import {
  configFiles,
  extraArguments,
  markers,
  type ProjectJob,
  type Tool,
  toolFailed,
  type ToolOutput,
} from "../../tool.js";
import { flake8Arguments } from "../project/flake8.js";
import { membersOf, type PythonProject, requirementsOf, rootOf } from "../project/project.js";

const SOURCE = /\.(pyi?|ipynb)$/;
const CONFIG_FILES = ["ruff.toml", ".ruff.toml"];

/** For a project that never chose ruff: what is a mistake under any style. ruff's own defaults include matters of taste. */
const MISTAKES_ONLY = ["--select=E9,F", "--ignore=F403,F405,F541", "--extend-per-file-ignores=__init__.py:F401"];

const reportSchema = z.array(
  z.object({
    code: z.string().nullable(),
    message: z.string(),
    filename: z.string(),
    location: z.object({ row: z.int() }).nullable(),
    cell: z.int().nullish(),
    url: z.string().nullish(),
  }),
);

interface RuffOutput extends ToolOutput {
  /** The settings that applied to a checked file. They are asked for only when nothing was found. */
  settings?: string;
}

export const ruff: Tool<ProjectJob<PythonProject>, RuffOutput> = {
  name: "ruff",
  check: "lint",
  config: [
    ...CONFIG_FILES.map((name) => ({ name, dialect: ["target-version"] })),
    { name: "pyproject.toml", keys: ["tool.ruff"], dialect: ["tool.ruff.target-version"] },
    ...configFiles(".ignore", ".flake8"),
    { name: "setup.cfg", section: "flake8" },
    { name: "tox.ini", section: "flake8" },
  ],
  suppression: markers(/\bnoqa\b/gi, /\bruff: ?(ignore|disable|file-ignore)\b/gi, /\bisort: ?(skip(_file)?|off)\b/gi),
  checksCode: true,
  unit: "files",
  weight: 0.1,

  plan: (repo) =>
    projectsOf<PythonProject>(repo, "python").map((project) => {
      const configs = configsFor(project, repo);
      const others = repo
        .others(project)
        .map((folder) => `--extend-exclude=./${literalGlob(below(project.path, folder))}`);
      const defaults = configs.length > 0 ? [] : [...MISTAKES_ONLY, ...flake8Arguments(repo, project.path)];
      return {
        project,
        command: ["ruff", "check", "--no-fix", "--no-fix-only", ...defaults, ...others],
        needs: [ruffNeed(project, repo, configs)],
        settled: repo.own(project).some((file) => SOURCE.test(file)) ? undefined : skipped("no Python files"),
      };
    }),

  async execute({ project, command, needs }, ctx) {
    const { path: program } = await ctx.program(needs[0] ?? { name: "ruff" });
    const place = {
      program,
      cwd: path.join(ctx.repo.root, project.path),
      // Without a configuration of the project's, ruff would take the user's own.
      env: { ...without(/^RUFF_/), NO_COLOR: "1", XDG_CONFIG_HOME: ctx.scratch("no-settings") },
    };
    const args = [...command.slice(1), "--no-cache", ...extraArguments(ctx.options, "ruff")];
    const report = ctx.scratch("ruff.json");
    // The suggested fixes are nearly half of a report, and are not used.
    const reporting = ["--unfixable=ALL", "--verbose", "--output-format=json", `--output-file=${report}`];
    const run = await ctx.run({ ...place, args: [...args, ...reporting], report, whole: ["stderr"] });
    if (ctx.reads) noteReads(project, checkedFiles(run), ctx, ctx.reads);
    const first = run.code === 0 ? checkedFiles(run)[0] : undefined;
    const shown =
      first === undefined ? undefined : await ctx.run({ ...place, args: [...args, "--show-settings", first] });
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      settings: shown?.stdout.match(/^linter\.rules\.enabled = .*\n.*/m)?.[0],
    };
  },

  read({ root, folder, run, settings }) {
    const complaints = { ...run, stderr: run.stderr.replace(/^\[\d{4}-.*\[DEBUG\].*\n?/gm, "") };
    if (run.code > 1) return toolFailed("ruff", complaints);
    const files = checkedFiles(run).length;
    if (files === 0 && run.code === 0 && /No Python files found|Checked \d+ files? in/.test(run.stderr)) {
      return skipped("ruff's configuration excludes every Python file");
    }
    const findings = readJson(reportSchema, run.report).map((entry): RawFinding => ({
      rule: entry.code ?? "invalid-syntax",
      severity: "error",
      message: entry.cell ? `Cell ${entry.cell}, line ${entry.location?.row}: ${entry.message}` : entry.message,
      path: fromTool(root, folder, entry.filename),
      line: entry.cell ? undefined : entry.location?.row || undefined,
      url: entry.url ?? undefined,
    }));
    if (findings.length > 0) return fromEvidence({ count: files, unit: "files" }, findings);
    if (run.code !== 0) return toolFailed("ruff", complaints, "failed, and reported nothing");
    if (/Failed to (lint|read)|Encountered error/.test(run.stderr)) {
      return inconclusive("ruff could not read every file", "Mend or exclude the files that it names.", {
        output: lastLines(complaints.stderr),
      });
    }
    if (files > 0 && settings === undefined) throw new BadReport("does not say which rules were on");
    if (settings?.includes("enabled = []")) {
      return inconclusive("ruff's configuration selects no rule", "Select some rules in `[tool.ruff.lint]`.");
    }
    return fromEvidence({ count: files, unit: "files" }, []);
  },
};

/** ruff's report has no count, and `--show-files` also lists files that are then not linted. Its debug log is exact. */
function checkedFiles(run: Run): string[] {
  return lines(run.stderr)
    .flatMap((line) => /\[DEBUG\] Checking: (.+)/.exec(line)?.[1] ?? [])
    .filter((file) => SOURCE.test(file) || !/\.(toml|md)$/.test(file));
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
    for (const name of [...CONFIG_FILES, "pyproject.toml", ".ignore", ".gitignore", "__init__.py"]) {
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

/** The texts of the ruff configurations that reach the project, from above it or within. */
function configsFor(project: PythonProject, repo: Repository): string[] {
  const aboveRoot = foldersAboveRoot(repo);
  const names = [...CONFIG_FILES, "pyproject.toml"];
  const files = [
    ...[...upFrom(project.path), ...aboveRoot].flatMap((folder) => names.map((name) => join(folder, name))),
    ...repo.own(project).filter((file) => names.includes(nameOf(file))),
  ];
  return files.flatMap((file) => {
    const text = repo.text(file);
    return text !== undefined &&
      (!file.endsWith("pyproject.toml") || /^[ \t]*\[+tool\.ruff\b|^(tool\.)?ruff\.\S+ *=/m.test(text))
      ? [text]
      : [];
  });
}

function ruffNeed(project: PythonProject, repo: Repository, configs: readonly string[]): ProgramRequirement {
  const locked = rootOf(project).lock?.dependencies.find(({ name }) => name === "ruff")?.version;
  const required = /^required-version\s*=\s*["']([^"']+)/m.exec(
    configs[0]?.replace(/^\[tool\.uv\][^[]*/m, "") ?? "",
  )?.[1];
  const declared = [project, ...membersOf(project)]
    .flatMap(requirementsOf)
    .find(({ name, range }) => name === "ruff" && range)?.range;
  const pinned = needFor(repo, project.path, "ruff").range;
  const range = locked
    ? `==${locked}`
    : (required?.replace(/^(?=\d)/, "==") ?? (declared?.startsWith("==") ? declared : (pinned ?? declared)));
  return { name: "ruff", range };
}

/** ruff splits the flag's value at commas. */
const literalGlob = (text: string): string => text.replace(/[*?[{}]/g, "[$&]").replace(/[,\\]/g, "?");
