import path from "node:path";
import { halt, inconclusive } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import { lastLines } from "../../../core/text.js";
import { PACKAGE_MANAGERS } from "../../../programs/pins.js";
import { setupRemedy } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import { which } from "../../../system/environment.js";
import { Stored } from "../../../system/store.js";
import type { Manager, NodeProject } from "./project.js";
import { NODE } from "./toolchain.js";

export interface PackageManager {
  name: Manager;
  major: number;
  program: string;
}

export const MANAGER_SETTINGS = [".npmrc", ".yarnrc", ".yarnrc.yml", ".pnpmfile.cjs", "bunfig.toml"];

export function managerName(root: NodeProject): Manager {
  const pinned = /^(npm|pnpm|yarn|bun)@/.exec(root.json.packageManager ?? "")?.[1] as Manager | undefined;
  return (
    root.lock?.manager ??
    pinned ??
    (root.manifests.some((file) => file.endsWith("pnpm-workspace.yaml")) ? "pnpm" : "npm")
  );
}

export function npmProgram(): string {
  return which("npm") ?? halt(inconclusive("npm is not installed", setupRemedy(NODE)));
}

/** The version that the project pins, else one that reads its lock file: from PATH if that suits, or else installed. */
export function packageManager(root: NodeProject, ctx: Context): Promise<PackageManager> {
  const name = managerName(root);
  return ctx.once(`package manager ${root.path}`, async () => {
    if (name === "npm") return { name, major: 0, program: npmProgram() };
    const found = which(name);
    if (name === "bun") {
      return {
        name,
        major: 0,
        program: found ?? halt(inconclusive("bun is not installed", "Run `bun install` in a step before zero-check.")),
      };
    }
    const pinned = new RegExp(`^${name}@(\\d+\\.\\d+\\.\\d+)`).exec(root.json.packageManager ?? "")?.[1];
    const version = pinned ?? versionForLock(name, root, ctx);
    const major = parseInt(version);
    const probe =
      found &&
      (await ctx.install(`finding ${name}`, {
        program: found,
        args: ["--version"],
        cwd: path.join(ctx.repo.root, root.path),
        env: { COREPACK_ENABLE_AUTO_PIN: "0", COREPACK_ENABLE_NETWORK: "0" },
      }));
    const onPath = probe && probe.code === 0 ? probe.stdout.trim() : "";
    if (found && (pinned ? onPath === pinned : parseInt(onPath) === major)) return { name, major, program: found };
    return { name, major, program: await installed(name, version, ctx) };
  });
}

function versionForLock(name: "pnpm" | "yarn", root: NodeProject, ctx: Context): string {
  const lock = ctx.repo.text(root.lock?.path ?? "") ?? "";
  if (name === "yarn") {
    const isModern = lock ? /^__metadata:/m.test(lock) : ctx.repo.exists(join(root.path, ".yarnrc.yml"));
    return isModern ? PACKAGE_MANAGERS.yarn : PACKAGE_MANAGERS.yarnClassic;
  }
  const format = /^lockfileVersion: '?(\d+)/m.exec(lock)?.[1];
  return format === "5"
    ? PACKAGE_MANAGERS.pnpmForLock5
    : format === "6"
      ? PACKAGE_MANAGERS.pnpmForLock6
      : PACKAGE_MANAGERS.pnpm;
}

function installed(name: "pnpm" | "yarn", version: string, ctx: Context): Promise<string> {
  const programIn = (folder: string): string | undefined => which(name, path.join(folder, "node_modules", ".bin"));
  const stored = new Stored("tools", `${name}-${version}`, (folder) => programIn(folder) !== undefined);
  const fill = async (folder: string): Promise<void> => {
    const wanted = `${name === "yarn" && parseInt(version) > 1 ? "@yarnpkg/cli-dist" : name}@${version}`;
    // From release 12, pnpm's own script puts its program in place.
    const scripts = `--ignore-scripts=${name === "yarn" || parseInt(version) < 12}`;
    const args = ["install", "--prefix", folder, "--no-audit", "--no-fund", scripts, wanted];
    const run = await ctx.install(
      `installing ${name} ${version}`,
      { program: npmProgram(), args, cwd: folder },
      "install",
    );
    if (run.code === 0 && programIn(folder)) return;
    const remedy = `Put ${name} ${version} on PATH, or install the dependencies in a step before zero-check.`;
    halt(inconclusive(`${name} ${version} could not be installed`, remedy, { output: lastLines(run.stderr) }));
  };
  return ctx.once(`${name} ${version}`, async () => programIn(stored.find() ?? (await stored.build(fill))) ?? name);
}
