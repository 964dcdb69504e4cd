import path from "node:path";
import { digest } from "../../../core/fingerprint.js";
import { failed, halt, inconclusive } from "../../../core/outcome.js";
import { fromTool, isWithin, join } from "../../../core/paths.js";
import { PYTEST } from "../../../programs/pins.js";
import { BIN, programIn } from "../../../programs/routes.js";
import type { Context } from "../../../runtime/context.js";
import type { Reads } from "../../../runtime/reads.js";
import { type EnvChanges, isExecutable, listable, searchPath } from "../../../system/environment.js";
import { changingFiles } from "../../../system/file-list.js";
import { Stored } from "../../../system/store.js";
import { installInto, rebuilds, supply } from "./install.js";
import { installedIn } from "./installed.js";
import { membersOf, type PythonProject, rootOf } from "./project.js";
import { askedFor } from "./selection.js";
import { markTolerance, startupFolder } from "./startup.js";
import { usersVirtualenv } from "./users-venv.js";
import { buildsLocally, interpreter, staleLock, usesUvLock, uv, uvFailure } from "./uv.js";

export interface PythonEnvironment {
  python: string;
  env: EnvChanges;
}

const WEEK_MS = 7 * 24 * 3600 * 1000;

/** A Python that has the project, its test dependencies, pytest and the given pytest `plugins`. */
export async function pythonEnvironment(
  project: PythonProject,
  ctx: Context,
  plugins: readonly string[] = [],
): Promise<PythonEnvironment> {
  const root = rootOf(project);
  const stale = await staleLock(root, ctx);
  if (stale) halt(failed("the lock file is out of date", stale));

  const theirs = usersVirtualenv(project, ctx);
  const venv =
    theirs ?? (await ctx.once(`virtualenv ${root.path} ${root.moreSets?.join()}`, () => ownVirtualenv(root, ctx)));
  const python = programIn(venv, "python");
  const installed = installedIn(venv);
  const lacking = ["pytest", ...plugins].filter((name) => !installed.has(name));
  const folder = path.join(ctx.repo.root, project.path);
  const isLinked = [...installed.values()].some(({ source }) => source === folder);
  const hasSrcLayout =
    ctx.repo.under(join(project.path, "src")).length > 0 && !ctx.repo.exists(join(project.path, "src/__init__.py"));
  if (ctx.reads) noteSources(venv, root, ctx, ctx.reads);
  const tolerance = markTolerance(project, ctx.repo);
  return {
    python,
    env: {
      ...tolerance,
      VIRTUAL_ENV: venv,
      PATH: searchPath(listable(path.join(venv, BIN)), ctx.options.env?.PATH ?? process.env.PATH),
      PYTHONPATH: searchPath(
        tolerance && startupFolder(),
        hasSrcLayout && !isLinked ? listable(path.join(folder, "src")) : undefined,
        ctx.options.env?.PYTHONPATH ?? process.env.PYTHONPATH,
        lacking.length > 0 ? await installedBeside(venv, lacking, root, ctx) : undefined,
      ),
      PYTHONDONTWRITEBYTECODE: "1",
      // It would strip the asserts from every module that pytest does not rewrite.
      PYTHONOPTIMIZE: undefined,
      PYTHONHOME: undefined,
    },
  };
}

/** The tests read what a build made of a local package. What the build read is not seen. */
function noteSources(venv: string, root: PythonProject, ctx: Context, reads: Reads): void {
  const isBuilt = rebuilds(venv, root, ctx).length > 0;
  if (isBuilt) reads.anything();
  for (const { source, editable } of installedIn(venv).values()) {
    if (source === undefined || isWithin(fromTool(ctx.repo.root, ".", source), ".")) continue;
    if (!editable) reads.unknowable();
    reads.filesIn(source);
  }
}

async function ownVirtualenv(root: PythonProject, ctx: Context): Promise<string> {
  const mayInstall = ctx.settings.install !== "never";
  const python = await interpreter(root, ctx);
  const fill = async (venv: string): Promise<void> => {
    if (!mayInstall) halt(noEnvironment(root));
    const run = await uv(root, ctx, "making a virtualenv for", [
      "venv",
      "--no-project",
      "--allow-existing",
      "--python",
      python,
      venv,
    ]);
    if (run.code !== 0) halt(uvFailure(root, run));
    await installInto(venv, root, ctx);
  };
  const isLocal = buildsLocally(root, ctx.repo) || root.workspace !== undefined;
  if (isLocal && ctx.transient) {
    const venv = ctx.scratch("venv");
    await fill(venv);
    return venv;
  }

  const manifests = membersOf(root).flatMap((member) => member.manifests.map((file) => ctx.repo.text(file)));
  const sets = membersOf(root).flatMap((member) =>
    member.sets.map((set) => [set.kind, set.name, set.requirements.map(({ text }) => text)]),
  );
  // Projects that need the same packages from a registry share one environment. Without a lock it is renewed weekly.
  const declared =
    isLocal ||
    usesUvLock(root) ||
    root.manifests.some((file) => !file.endsWith("pyproject.toml")) ||
    manifests.join().includes("[tool.uv")
      ? manifests
      : [];
  const key = digest(
    python,
    PYTEST,
    sets,
    membersOf(root).flatMap((member) => askedFor(member, ctx.settings)),
    declared,
    isLocal && [ctx.repo.root, root.path],
    root.lock ? 0 : Math.floor(Date.now() / WEEK_MS),
  );
  const stored = new Stored(
    "environments",
    key,
    (venv) => isExecutable(programIn(venv, "python")) && installedIn(venv).has("pytest"),
  );
  return ctx.once(`stored virtualenv ${key}`, async () => {
    const ready = stored.find();
    if (ready && isLocal && mayInstall) await changingFiles(ready, () => installInto(ready, root, ctx, "checking"));
    return ready ?? stored.build(fill);
  });
}

/** Packages that a virtualenv lacks, kept outside it: it may be the user's, or shared with other projects. */
function installedBeside(venv: string, names: readonly string[], root: PythonProject, ctx: Context): Promise<string> {
  return ctx.once(`${names.join()} beside ${venv}`, async () => {
    if (ctx.settings.install === "never") halt(noEnvironment(root));
    const target = ctx.scratch("packages");
    await supply(venv, names, root, ctx, ["--target", target]);
    return target;
  });
}

function noEnvironment(root: PythonProject): ReturnType<typeof inconclusive> {
  return inconclusive(
    `no virtualenv has pytest and the dependencies in ${root.manifests[0]}, and install is never`,
    "Activate a virtualenv that has them, or run `zero-check install` first.",
  );
}
