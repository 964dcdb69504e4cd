// A project that Yarn has installed with Plug'n'Play, where there is no node_modules to find a program in.
import { chmodSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { halt } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { placeName } from "../../../core/text.js";
import { readJsonLines } from "../../../formats/report.js";
import type { Context } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import { writeFile } from "../../../system/files.js";
import { quoted } from "../../../system/shell.js";
import { installFailure } from "./install-command.js";
import { packageManager } from "./manager.js";
import { type NodeProject, rootOf } from "./project.js";

const launchers = new WeakMap<NodeProject, string>();

export const usesPnp = (project: NodeProject, tree: Tree): boolean =>
  tree.exists(join(rootOf(project).path, ".pnp.cjs"));

/** The folder with a launcher for each of the project's programs, once `pnpEnvironment` has made it. */
export const launchersOf = (project: NodeProject): string | undefined => launchers.get(project);

export async function pnpEnvironment(project: NodeProject, ctx: Context): Promise<EnvChanges> {
  const root = rootOf(project);
  const home = path.join(ctx.repo.root, root.path);
  ctx.reads?.anything();
  const { program } = await packageManager(root, ctx);
  const state = await ctx.once(`pnp state ${root.path}`, () => Promise.resolve(ctx.scratch("install-state.gz")));
  const env = { YARN_ENABLE_TELEMETRY: "0", YARN_INSTALL_STATE_PATH: state };
  const yarn = (each: NodeProject, label: string, ...args: string[]): Promise<string> =>
    ctx.once(`yarn ${args.join()} ${each.path}`, async () => {
      const cwd = path.join(ctx.repo.root, each.path);
      const run = await ctx.install(`${label} of ${placeName(each.path)}`, {
        program,
        args,
        cwd,
        env,
        whole: ["stdout"],
      });
      return run.code === 0 ? run.stdout : halt(installFailure(root, run));
    });
  for (const name of [".yarn", ".pnp.cjs", ".pnp.loader.mjs"]) ctx.writes(path.join(home, name));
  if (ctx.settings.install !== "never") await yarn(root, "checking the dependencies", "install", "--immutable");
  await ctx.once(`launchers ${project.path}`, async () => {
    const lists = await Promise.all([root, project].map((each) => yarn(each, "listing the programs", "bin", "--json")));
    const folder = path.dirname(ctx.scratch("bin"));
    const text = lists.join("\n").trim();
    for (const { name, path: file } of text
      ? readJsonLines(z.object({ name: z.string(), path: z.string() }), text)
      : []) {
      const launcher = path.join(folder, path.basename(name));
      if (process.platform === "win32") writeFile(`${launcher}.cmd`, `@node ${quoted(file)} %*\r\n`);
      else chmodSync(writeFile(launcher, `#!/bin/sh\nexec node ${quoted(file)} "$@"\n`), 0o755);
    }
    launchers.set(project, folder);
  });
  const loader = path.join(home, ".pnp.loader.mjs");
  const options = [
    `--require ${JSON.stringify(path.join(home, ".pnp.cjs"))}`,
    ctx.repo.exists(loader) && `--experimental-loader ${pathToFileURL(loader).href}`,
    ctx.options.env?.NODE_OPTIONS ?? process.env.NODE_OPTIONS,
  ];
  return { ...env, NODE_OPTIONS: options.filter(Boolean).join(" ") };
}
