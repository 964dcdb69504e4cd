import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { digest } from "../../../core/fingerprint.js";
import { failed, halt, inconclusive, type Outcome } from "../../../core/outcome.js";
import { join, upFrom } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import { foldersAboveRoot } from "../../../core/repository.js";
import { placeName } from "../../../core/text.js";
import type { Context } from "../../../runtime/context.js";
import { INSTALL_SECONDS } from "../../../runtime/resources.js";
import { onExit, removeQuietly } from "../../../system/cleanup.js";
import { candidates, type EnvChanges, listable, searchPath, which, without } from "../../../system/environment.js";
import { isWritable } from "../../../system/files.js";
import { isLink } from "../../../system/links.js";
import { lockUntilExit } from "../../../system/lock.js";
import { cacheFolder } from "../../../system/store.js";
import { insideWorkspace } from "../../common/failures.js";
import { workspaceAbove } from "../../common/workspaces.js";
import { installCommand, installFailure } from "./install-command.js";
import { InstallRecord } from "./install-record.js";
import { mismatchIn } from "./installed.js";
import { lockedDependencies } from "./lock.js";
import { managerName, type PackageManager, packageManager } from "./manager.js";
import { launchersOf, pnpEnvironment, usesPnp } from "./pnp.js";
import { lineage, nodeMembers, type NodeProject, rootOf } from "./project.js";
import { NODE } from "./toolchain.js";

/** These would leave out the development dependencies, which is where the tools are. */
const PRODUCTION = /^(NODE_ENV|YARN_PRODUCTION|npm_config_(omit|production|only|dry_run))$/i;

const OF_A_SCRIPT = /^npm_(package|lifecycle)_/;
const OF_A_TOOL = /^(NODE_TEST_CONTEXT$|VITEST|JEST_|MOCHA_OPTIONS$|ESLINT_USE_FLAT_CONFIG$|BIOME_)/;

/** Where each package manager records what it installed. */
const INSTALL_RECORDS = [".package-lock.json", ".pnpm/lock.yaml", ".yarn-integrity", ".yarn-state.yml"];

/** Sees that what is installed is what the project asks for, and returns the environment in which a script would run. */
export async function nodeEnvironment(project: NodeProject, ctx: Context): Promise<EnvChanges> {
  await ctx.program(NODE);
  const root = rootOf(project);
  const pnp = usesPnp(project, ctx.repo) ? await pnpEnvironment(project, ctx) : undefined;
  const installer = pnp ? undefined : await ctx.once(`node_modules ${root.path}`, () => inTurn(root, ctx));
  const manager =
    installer ??
    (isCalledByScripts(project) && ctx.settings.install !== "never" ? await packageManager(root, ctx) : undefined);
  const folder = path.join(ctx.repo.root, project.path);
  for (const name of INSTALL_RECORDS) ctx.reads?.content(path.join(ctx.repo.root, root.path, "node_modules", name));
  return {
    // Set when zero-check is itself started by a script or a test runner.
    ...without(anyOf([OF_A_SCRIPT, OF_A_TOOL])),
    ...ctx.options.env,
    // Yarn would take a node_modules of ours for no install.
    ...(pnp ?? (manager?.name === "yarn" ? { YARN_NODE_LINKER: "node-modules" } : {})),
    PATH: searchPath(
      binFolders(project, ctx),
      manager && unlistedFolder(manager),
      ctx.options.env?.PATH ?? process.env.PATH,
    ),
    CI: "true",
    INIT_CWD: folder,
    npm_package_name: project.json.name,
    npm_config_update_notifier: "false",
    // npx would fetch a tool that the project lacks.
    npm_config_yes: "false",
  };
}

/** A folder that PATH has keeps its place there, since it may hold another Node. */
function unlistedFolder({ program }: PackageManager): string | undefined {
  const folder = path.dirname(program);
  return process.env.PATH?.split(path.delimiter).some((each) => path.resolve(each) === folder) ? undefined : folder;
}

function isCalledByScripts(project: NodeProject): boolean {
  const name = managerName(rootOf(project));
  const scripts = lineage(project).flatMap(({ json }) => Object.values(json.scripts ?? {}));
  return (name === "pnpm" || name === "yarn") && scripts.some((text) => text.includes(`${name} `));
}

function binFolders(project: NodeProject, ctx: Context): string {
  const aboveRoot = foldersAboveRoot(ctx.repo);
  return searchPath(
    launchersOf(project),
    ...[...upFrom(project.path), ...aboveRoot].map((folder) =>
      listable(path.join(ctx.repo.root, folder, "node_modules", ".bin")),
    ),
  );
}

/** One of the project's own programs. A copy on PATH would not see the project's plugins. */
export function projectProgram(project: NodeProject, name: string, ctx: Context): string {
  const remedy = `Add it to devDependencies, and run \`${managerName(rootOf(project))} install\`.`;
  const folders = binFolders(project, ctx);
  const program = which(name, folders);
  if (program) return program;
  const isThere = candidates(name, folders).some((file) => existsSync(file));
  return halt(
    inconclusive(isThere ? `${name} in node_modules is not executable` : `${name} is not in node_modules`, remedy),
  );
}

/** A second run on this checkout would take the first one's half-made node_modules for a whole one, so it waits. */
async function inTurn(root: NodeProject, ctx: Context): Promise<PackageManager | undefined> {
  const needsNone = [root, ...root.members].every((each) => Object.keys(each.declared).length === 0);
  if (needsNone && !ctx.repo.exists(join(root.path, "node_modules"))) return undefined;
  const lock = path.join(cacheFolder(), "locks", digest(ctx.repo.root, root.path));
  await lockUntilExit(lock, Date.now() + INSTALL_SECONDS * 1000);
  try {
    return await ensureInstalled(root, ctx);
  } finally {
    removeQuietly(lock);
  }
}

async function ensureInstalled(root: NodeProject, ctx: Context): Promise<PackageManager | undefined> {
  const all = [root, ...root.members];
  const modulesOf = (project: NodeProject): string => path.join(ctx.repo.root, project.path, "node_modules");
  // Tools leave folders such as .cache in a node_modules that holds no package.
  const isFilled = (folder: string): boolean =>
    existsSync(folder) && readdirSync(folder).some((name) => !/^\.(?!pnpm$)/.test(name));
  const record = new InstallRecord(root, ctx.repo);
  if (all.map(modulesOf).some(isFilled)) {
    // A copy of the checkout has links to its packages, which were checked there.
    if (ctx.transient) return undefined;
    const mismatch = mismatchIn(root, ctx.repo);
    const isOurs = (mismatch ?? record.fault) !== undefined && record.isAllOurs();
    const fault = mismatch ?? (isOurs ? record.fault : undefined);
    if (fault === undefined) return undefined;
    haltOnStaleLock(root, ctx);
    if (!isOurs || ctx.settings.install === "never") halt(outOfDate(root, fault));
    all.map(modulesOf).forEach(removeQuietly);
  }
  if (all.every((each) => Object.keys(each.declared).length === 0)) return undefined;

  // An install in one member of a workspace would rewrite the node_modules of them all.
  const outer = root.lock ? undefined : workspaceAbove(ctx.repo, nodeMembers);
  if (outer !== undefined && isFilled(path.join(ctx.repo.root, outer, "node_modules"))) return undefined;
  if (outer !== undefined) halt(insideWorkspace(outer));

  const where = placeName(root.path);
  if (ctx.settings.install === "never") {
    halt(
      inconclusive(`${where} has no node_modules, and install is never`, `Run \`${managerName(root)} install\` first.`),
    );
  }
  if (all.map(modulesOf).some(isLink)) {
    const remedy = `Remove the link, or run \`${managerName(root)} install\` first.`;
    halt(inconclusive(`the node_modules of ${where} is a link to no packages, and is not written through`, remedy));
  }
  if (!isWritable(path.join(ctx.repo.root, root.path))) {
    const remedy = `Run \`${managerName(root)} install\` before the checkout is made read-only.`;
    halt(inconclusive(`${where} has no node_modules, and cannot be written to`, remedy));
  }
  haltOnStaleLock(root, ctx);
  const manager = await packageManager(root, ctx);
  const fresh = all.map(modulesOf).filter((folder) => !existsSync(folder));
  const undo = (): void => fresh.forEach(removeQuietly);
  const keep = onExit(undo);
  all.map(modulesOf).forEach((folder) => ctx.writes(folder));
  const marked = ctx.transient ? undefined : record.begin();
  try {
    const { args, env } = installCommand(manager, root, ctx);
    const run = await ctx.install(
      `installing the dependencies of ${where}`,
      {
        program: manager.program,
        args,
        cwd: path.join(ctx.repo.root, root.path),
        // husky would rewrite the repository's git hooks.
        env: {
          ...without(PRODUCTION),
          CI: "true",
          HUSKY: "0",
          NO_COLOR: "1",
          PATH: searchPath(unlistedFolder(manager), process.env.PATH),
          ...env,
          ...marked?.env,
        },
      },
      "install",
    );
    if (run.code !== 0) halt(installFailure(root, run));
    marked?.finish();
    return manager;
  } catch (error) {
    undo();
    throw error;
  } finally {
    marked?.stop();
    keep();
  }
}

/** Yarn 1 installs from a stale lock file in silence when it is a workspace's member that changed. */
function haltOnStaleLock(root: NodeProject, ctx: Context): void {
  const { findings } = root.lock ? lockedDependencies(root, root.lock, ctx.repo) : { findings: [] };
  if (findings[0]) halt(failed("the lock file is out of date", findings[0]));
}

function outOfDate(root: NodeProject, fault: string): Outcome {
  const manager = managerName(root);
  const command = manager === "npm" && root.lock ? "npm ci" : `${manager} install`;
  return inconclusive(
    `the node_modules of ${placeName(root.path)} is out of date: ${fault}`,
    `Run \`${command}\`${root.path === "." ? "" : ` in ${root.path}`}, or remove node_modules. zero-check replaces only one that it installed itself.`,
  );
}
