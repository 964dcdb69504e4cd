import path from "node:path";
import { halt, skipped } from "../../../core/outcome.js";
import { join, nameOf } from "../../../core/paths.js";
import { escapeRegExp, lineOf, placeName } from "../../../core/text.js";
import { readJson } from "../../../formats/report.js";
import type { Context } from "../../../runtime/context.js";
import { readText, startsWithMark, writeFile } from "../../../system/files.js";
import { offlineFirst } from "../../common/offline.js";
import type { Ecosystem, Inventory } from "../../ecosystem.js";
import { nodeImports } from "./imports.js";
import { installFailure } from "./install-command.js";
import { nodeEnvironment } from "./install.js";
import { lockedDependencies, npmLockSchema, npmPackages, registryRanges } from "./lock.js";
import { MANAGER_SETTINGS, npmProgram } from "./manager.js";
import { discoverNode, nodeMembers, type NodeProject, rootOf } from "./project.js";
import { nodeRegistry } from "./registry.js";
import { NODE } from "./toolchain.js";

export const nodeEcosystem: Ecosystem<NodeProject> = {
  name: "node",
  toolchain: NODE,
  settingsFiles: [
    "package.json",
    "pnpm-workspace.yaml",
    ...MANAGER_SETTINGS,
    ".nvmrc",
    ".node-version",
    ".tool-versions",
  ],
  isManifest: (file) => nameOf(file) === "package.json",
  manifestNames: ["package.json"],
  members: nodeMembers,
  installedBy(file) {
    const at = `/${file}`.indexOf("/node_modules/");
    return at < 0 ? [] : [`${file.slice(0, at)}node_modules`];
  },
  discover: discoverNode,
  planInventory(project) {
    const { lock } = rootOf(project);
    if (project.lock) return [];
    if (project.workspace && lock) return skipped(`scanned with its workspace, in ${lock.path}`);
    return Object.keys(project.declared).length > 0 ? [NODE] : skipped("no dependencies");
  },
  async inventory(project, ctx) {
    const { lock } = project;
    if (!lock) return { ...(await resolved(project, ctx)), isStatic: true };
    const format = lock.manager === "npm" ? "package-lock.json" : nameOf(lock.path);
    const needsCopy = startsWithMark(path.join(ctx.repo.root, lock.path)) || format !== nameOf(lock.path);
    const readFrom = needsCopy ? writeFile(ctx.scratch(format), ctx.repo.text(lock.path) ?? "") : undefined;
    return {
      lockFile: { format, path: lock.path, readFrom },
      ...lockedDependencies(project, lock, ctx.repo),
      isStatic: true,
    };
  },
  registry: nodeRegistry,
  imports: nodeImports,
  activate: nodeEnvironment,
};

/** With no lock file, has npm make one elsewhere, to learn what would be installed. */
async function resolved(project: NodeProject, ctx: Context): Promise<Inventory> {
  const root = rootOf(project);
  const direct = [
    ...registryRanges(project, root),
    ...Object.entries(project.declared).filter(([, range]) => range.startsWith("npm:")),
  ];
  const text = ctx.repo.text(project.manifest) ?? "";
  const lineFor = (name: string): number | undefined =>
    lineOf(text, new RegExp(`"${escapeRegExp(name)}"\\s*:\\s*"${escapeRegExp(project.declared[name] ?? "")}"`));
  const findings = Object.entries(project.declared)
    .filter(
      ([name, range]) => !direct.some(([each]) => each === name) && /^(git|https?:|catalog:|[\w-]+\/)/.test(range),
    )
    .map(([name]) => ({
      rule: "not-scanned",
      severity: "warning" as const,
      message: `${name} has no registry version to look advisories up by.`,
      path: project.manifest,
      line: lineFor(name),
    }));
  if (direct.length === 0) return { dependencies: [], findings };

  const cwd = path.dirname(
    writeFile(
      ctx.scratch("package.json"),
      JSON.stringify({ dependencies: Object.fromEntries(direct), overrides: root.json.overrides }),
    ),
  );
  writeFile(path.join(cwd, ".npmrc"), ctx.repo.bytes(join(root.path, ".npmrc")) ?? "");
  const args = [
    "install",
    "--package-lock-only",
    "--package-lock=true",
    "--ignore-scripts",
    "--legacy-peer-deps",
    "--no-audit",
    "--no-fund",
  ];
  const run = await offlineFirst(ctx, (isOffline) =>
    ctx.install(`resolving the dependencies of ${placeName(project.path)}`, {
      program: npmProgram(),
      args: [...args, ...(isOffline ? ["--offline"] : [])],
      cwd,
    }),
  );
  if (run.code !== 0) halt(installFailure(project, run));

  const packages = npmPackages(readJson(npmLockSchema, readText(path.join(cwd, "package-lock.json"))));
  const broughtBy = new Map(direct.map(([name]) => [name, name]));
  for (const [name, origin] of broughtBy) {
    for (const need of packages.filter((each) => each.name === name).flatMap((each) => each.needs))
      if (!broughtBy.has(need)) broughtBy.set(need, origin);
  }
  const dependencies = packages.map(({ name, version }) => {
    const origin = broughtBy.get(name);
    return {
      name,
      version,
      path: project.manifest,
      line: origin === undefined ? undefined : lineFor(origin),
      via: origin === name ? undefined : origin,
    };
  });
  return { dependencies, findings };
}
