// Fills a virtualenv with what a project's tests need.
import path from "node:path";
import { halt } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import { PYTEST } from "../../../programs/pins.js";
import type { Context } from "../../../runtime/context.js";
import { writeFile } from "../../../system/files.js";
import { isNetworkFailure } from "../../common/failures.js";
import { installedIn } from "./installed.js";
import { type Lock, membersOf, type PythonProject } from "./project.js";
import { askedFor, GUESSED_EXTRAS, setsForTests } from "./selection.js";
import { indexArguments, setArguments, usesUvLock, uv, uvFailure, uvPip } from "./uv.js";

const NATIVE_SOURCE = /\.(c|cc|cpp|pyx|rs)$/;
/** Present while the last build wrote files into the project that its code imports. */
const GENERATES = "generates-files";
/** Present when pytest needs other versions than the project asks for, which each install puts back. */
const OVERRIDES = "pytest-overrides";

export async function installInto(venv: string, root: PythonProject, ctx: Context, verb = "installing"): Promise<void> {
  const label = `${verb} the dependencies of`;
  const compile = ctx.transient ? [] : ["--compile-bytecode"];
  const options = ["--python", venv, ...compile, ...rebuilds(venv, root, ctx)];
  const attempt = (withPackages: boolean): ReturnType<typeof uv> | undefined => {
    if (usesUvLock(root))
      return uv(root, ctx, label, [...syncArguments(root, ctx), ...options], { UV_PROJECT_ENVIRONMENT: venv });
    const wanted = membersOf(root).flatMap((member) => pipArguments(member, withPackages, ctx));
    const constraints = root.lock ? ["--constraints", lockConstraints(root.lock, ctx)] : [];
    if (wanted.length === 0) return undefined;
    return uvPip(root, ctx, label, [
      "install",
      ...options,
      ...indexArguments(root, ctx.repo),
      ...constraints,
      ...wanted,
    ]);
  };

  let run = await attempt(true);
  // Applications often name a build backend and yet cannot be built. Their tests need only the dependencies.
  const isOwnBuild = run && /Failed to build `.{0,200}file:/.test(run.stderr) && !isNetworkFailure(run.stderr);
  if (isOwnBuild && !usesUvLock(root) && !root.dynamicFrom) run = await attempt(false);
  if (run && run.code !== 0) halt(uvFailure(root, run));
  if (run?.generated) writeFile(path.join(venv, GENERATES), "");

  if (installedIn(venv).has("pytest") && !ctx.repo.exists(path.join(venv, OVERRIDES))) return;
  if (!(await supply(venv, ["pytest"], root, ctx, compile))) writeFile(path.join(venv, OVERRIDES), "");
}

/**
 * Installs test tools that the project does not declare, in releases that suit what the virtualenv holds. Returns false
 * when there are none, and other packages had to give way.
 */
export async function supply(
  venv: string,
  names: readonly string[],
  root: PythonProject,
  ctx: Context,
  options: readonly string[],
): Promise<boolean> {
  const pins = [...installedIn(venv)].flatMap(([name, { version, source }]) => (source ? [] : `${name}==${version}\n`));
  const constraints = writeFile(ctx.scratch("installed.txt"), pins.join(""));
  const wanted = names.map((name) => (name === "pytest" ? PYTEST : name));
  const install = (...more: string[]): ReturnType<typeof uv> =>
    uv(root, ctx, `installing ${names.join(" and ")} for`, [
      "pip",
      "install",
      "--python",
      venv,
      ...options,
      ...more,
      ...wanted,
    ]);
  const suited = await install("--constraints", constraints);
  const run = /No solution found/.test(suited.stderr) ? await install() : suited;
  if (run.code !== 0) halt(uvFailure(root, run));
  return run === suited;
}

/** Local packages that are copied, compiled or partly generated would go stale, so they are built again. */
export function rebuilds(venv: string, root: PythonProject, ctx: Context): string[] {
  const isBuilt =
    ctx.repo.exists(path.join(venv, GENERATES)) || ctx.repo.under(root.path).some((file) => NATIVE_SOURCE.test(file));
  return [...installedIn(venv)]
    .filter(([, { source, editable }]) => source !== undefined && (isBuilt || !editable))
    .map(([name]) => `--reinstall-package=${name}`);
}

function syncArguments(root: PythonProject, { settings }: Context): string[] {
  const chosen = membersOf(root).flatMap((member) => setsForTests(member, settings));
  const flags = chosen.flatMap((set) =>
    set.kind === "extra" || set.kind === "group" ? [`--${set.kind}=${set.name}`] : [],
  );
  // The lock file was checked already. --inexact keeps a pytest that we supplied.
  return ["sync", "--frozen", "--inexact", ...(root.workspace ? ["--all-packages"] : []), ...new Set(flags)];
}

function pipArguments(project: PythonProject, withPackage: boolean, ctx: Context): string[] {
  const sets = setsForTests(project, ctx.settings);
  const folder = path.join(ctx.repo.root, project.path);
  const extras = sets.filter((set) => set.kind === "extra").map((set) => set.name);
  const others = setArguments(sets, ctx);
  if (project.installable && withPackage) {
    const asked = project.dynamicFrom
      ? [
          ...new Set([
            ...extras,
            ...guessedExtras(project, ctx),
            ...askedFor(project, ctx.settings).filter((name) => name !== "*"),
          ]),
        ]
      : extras;
    return [`--editable=${folder}${asked.length > 0 ? `[${asked.join(",")}]` : ""}`, ...others];
  }
  const hasOwn = sets.some((set) => set.kind === "main" || set.kind === "extra");
  const own = [`--requirements=${path.join(folder, "pyproject.toml")}`, ...extras.map((name) => `--extra=${name}`)];
  return hasOwn ? [...own, ...others] : others;
}

function guessedExtras(project: PythonProject, ctx: Context): string[] {
  const text = ["setup.py", "setup.cfg", "pyproject.toml"]
    .map((name) => ctx.repo.text(join(project.path, name)))
    .join("\n");
  const hasTestExtra = /["']test(s|ing)?["']\s*[:\]]|^(optional-dependencies\.)?test(s|ing)?\s*=/m.test(text);
  return hasTestExtra ? GUESSED_EXTRAS : [...GUESSED_EXTRAS, "dev"];
}

/** Holds every package to its locked version. A package locked at several, for different Pythons, is left free. */
function lockConstraints(lock: Lock, ctx: Context): string {
  const pins = lock.dependencies.filter(({ name, version }) =>
    lock.dependencies.every((other) => other.name !== name || other.version === version),
  );
  return writeFile(ctx.scratch("locked.txt"), pins.map(({ name, version }) => `${name}==${version}\n`).join(""));
}
