import path from "node:path";
import { leftOut } from "../../../../core/census.js";
import { fromEvidence, halt, inconclusive, type RawFinding, skipped } from "../../../../core/outcome.js";
import { folderOf, join, nameOf } from "../../../../core/paths.js";
import type { Project } from "../../../../core/repository.js";
import { blocks } from "../../../../core/state.js";
import { currentDay } from "../../../../core/text.js";
import { settingsText } from "../../../../formats/exact-text.js";
import { needFor } from "../../../../programs/project-pins.js";
import { isLock } from "../../../../projects/roles.js";
import { without } from "../../../../system/environment.js";
import { writeFile } from "../../../../system/files.js";
import type { Dependency } from "../../../ecosystem.js";
import { ecosystemOf, packFor } from "../../../registry.js";
import { configFiles, extraArguments, type ProjectJob, type Tool } from "../../../tool.js";
import { databaseFor } from "../../advisories/database.js";
import type { Package } from "../../advisories/record.js";
import { RULE_HELP } from "../../rule-help.js";
import { CANARY, CONFIG, FURTHER, type OsvOutput, readOsvScanner } from "./read.js";

export const osvScanner: Tool<ProjectJob<Project>, OsvOutput> = {
  name: "osv-scanner",
  check: "deps",
  config: configFiles(CONFIG),
  ruleHelp: RULE_HELP.osv,
  suppression: "none",
  checksCode: false,
  unit: "packages",
  weight: 1,

  plan: (repo, settings) =>
    repo.projects.map((project) => {
      const planned = ecosystemOf(project).planInventory(project);
      return {
        project,
        command: ["osv-scanner", "scan", "source", ...(settings.advisories ? ["--offline"] : []), "."],
        needs: [needFor(repo, project.path, "osv-scanner"), ...(Array.isArray(planned) ? planned : [])],
        settled: Array.isArray(planned) ? undefined : planned,
      };
    }),

  async execute({ project, needs }, ctx) {
    const { ecosystem, advisories } = packFor(project);
    const inventory = await ecosystem.inventory(project, ctx);
    const { lockFile, further = [], unused, imports, findings, env, isStatic } = inventory;
    const dependencies = [...inventory.dependencies, ...further];
    if (isStatic) ctx.reads?.complete();
    if (extraArguments(ctx.options, "osv-scanner").length > 0) ctx.reads?.anything();
    if (dependencies.length === 0) {
      halt(findings.length > 0 ? unscannable(findings) : skipped("no dependencies"));
    }
    const database = await databaseFor(advisories, ctx);
    const { path: program } = await ctx.program(needs[0] ?? { name: "osv-scanner" });

    const list = (name: string, packages: readonly Package[]): string =>
      writeFile(
        ctx.scratch(name),
        JSON.stringify({ results: [{ packages: packages.map((each) => ({ package: each })) }] }),
      );
    const distinct = (all: readonly Dependency[]): Package[] => [
      ...new Map(
        all.map(({ name, version }) => [`${name} ${version}`, { name, version, ecosystem: advisories.name }]),
      ).values(),
    ];
    const input = lockFile
      ? (lockFile.readFrom ?? path.join(ctx.repo.root, lockFile.path))
      : list("packages.json", distinct(dependencies));
    const second = further.length > 0 ? list(FURTHER, distinct(further)) : undefined;
    // osv-scanner takes its settings from beside each input, so the project's never reach the canary.
    const configFile = join(lockFile ? folderOf(lockFile.path) : project.path, CONFIG);
    const config = settingsText(ctx.repo, configFile);
    ctx.reads?.content(path.join(ctx.repo.root, configFile));
    if (config !== undefined && (!lockFile || lockFile.readFrom))
      writeFile(path.join(path.dirname(input), CONFIG), config);
    if (config !== undefined && second) writeFile(path.join(path.dirname(second), CONFIG), config);

    const args = ["scan", "source", "--format=json", "--all-packages", "--all-vulns", "--no-resolve"];
    const run = await ctx.run({
      program,
      args: [
        ...args,
        ...(database.folder ? ["--offline", `--local-db-path=${database.folder}`] : []),
        `--lockfile=${lockFile?.format ?? "osv-scanner"}:${input}`,
        ...(second ? [`--lockfile=osv-scanner:${second}`] : []),
        ...(database.canaries.length > 0 ? [`--lockfile=osv-scanner:${list(CANARY, database.canaries)}`] : []),
        ...extraArguments(ctx.options, "osv-scanner"),
      ],
      cwd: path.join(ctx.repo.root, project.path),
      env: { ...without(/^OSV_SCANNER_/), ...env },
      whole: ["stdout"],
    });
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      file: lockFile?.path ?? dependencies[0]?.path ?? project.path,
      dependencies,
      unused,
      imports,
      findings,
      hasCanary: database.canaries.length > 0,
      policy: ctx.settings.deps,
      today: currentDay(),
    };
  },

  read: readOsvScanner,

  account({ job: { project }, seen, outcome }, { repo }) {
    const scanned = seen ? [...project.manifests, ...seen.dependencies.map((each) => each.path)] : [];
    const lock = project.manifests.find(isLock);
    return {
      examined: scanned,
      scope: repo
        .under(project.path)
        .filter((file) => folderOf(file) === project.path || project.manifests.includes(file)),
      why(file) {
        if (project.manifests.includes(file) && !seen) return leftOut(outcome.reason);
        const { files } = packFor(project);
        if (!files.manifest.test(file) && !files.lock?.test(file)) return undefined;
        return leftOut(
          lock && isLock(file) ? `the project installs from ${nameOf(lock)}` : "it names no package to install",
        );
      },
    };
  },
};

function unscannable(findings: readonly RawFinding[]): ReturnType<typeof fromEvidence> {
  if (findings.some(blocks)) return fromEvidence({ count: 0, unit: "packages" }, findings);
  const remedy = "Depend on released versions, or switch deps off for this project in .zero-check.toml.";
  return inconclusive("no dependency has a version from a registry", remedy, { findings });
}
