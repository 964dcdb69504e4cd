import path from "node:path";
import { pathToFileURL } from "node:url";
import { failed, halt, inconclusive, type Outcome, type RawFinding } from "../../../core/outcome.js";
import type { Repository } from "../../../core/repository.js";
import { lastLines, oneLine, placeName } from "../../../core/text.js";
import { PINS } from "../../../programs/pins.js";
import { type ProgramRequirement, PYTHON, setupRemedy } from "../../../programs/program.js";
import { pipIndex, uvEnvironment } from "../../../programs/routes.js";
import type { Context, Run } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import { writeFile } from "../../../system/files.js";
import { isNetworkFailure, notInstalled } from "../../common/failures.js";
import { offlineFirst } from "../../common/offline.js";
import { withoutLeftovers } from "./leftovers.js";
import { staleByDeclarations, staleLockFinding } from "./lock.js";
import { type DependencySet, membersOf, type PythonProject, pythonRange, requirementsOf, rootOf } from "./project.js";
import { pathForUv } from "./requirements-file.js";
import { siblingsOf, unpublishedIn } from "./siblings.js";
import { markTolerance, startupFolder } from "./startup.js";

export const uvNeed = (project: PythonProject): ProgramRequirement => ({ name: "uv", range: rootOf(project).uvRange });

export const usesUvLock = (project: PythonProject): boolean =>
  rootOf(project).lock?.manager === "uv" && rootOf(project).manifests.some((file) => file.endsWith("pyproject.toml"));

/** Whether uv may run a build backend inside the repository. */
export function buildsLocally(project: PythonProject, repo: Repository): boolean {
  const siblings = siblingsOf(project, repo);
  return membersOf(project).some(
    (each) =>
      each.installable ||
      each.dynamicFrom !== undefined ||
      requirementsOf(each).some(({ name, origin }) => origin === "local" || siblings.has(name)),
  );
}

/** Runs uv in the project's root, and clears up after any build that it starts there. */
export async function uv(
  project: PythonProject,
  ctx: Context,
  label: string,
  args: readonly string[],
  env = {},
): Promise<Run & { generated: boolean }> {
  const { path: program } = await ctx.program(uvNeed(project));
  const root = rootOf(project);
  const build = path.dirname(ctx.scratch("build"));
  // setuptools would put these two into the project.
  const redirect = writeFile(
    path.join(build, "setup.cfg"),
    `[egg_info]\negg_base = ${build}\n[build]\nbuild_base = ${build}\n`,
  );
  const command = {
    program,
    args,
    cwd: path.join(ctx.repo.root, root.path),
    whole: ["stdout"] as const,
    env: {
      ...uvEnvironment(ctx.settings.install),
      // A lock file names its index, and another would make it look stale.
      ...(usesUvLock(project) ? {} : pipIndex()),
      DIST_EXTRA_CONFIG: redirect,
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONPATH: startupFolder(),
      ...markTolerance(project, ctx.repo),
      ...env,
    },
  };
  const start = (more: EnvChanges = {}): Promise<Run> =>
    offlineFirst(ctx, (isOffline) =>
      ctx.install(`${label} ${placeName(root.path)}`, {
        ...command,
        env: { ...command.env, ...more, ...(isOffline ? { UV_OFFLINE: "1" } : {}) },
      }),
    );
  const mayBuild = buildsLocally(project, ctx.repo) && args[0] !== "python" && args[0] !== "venv";
  return mayBuild ? withoutLeftovers(ctx, start) : { ...(await start()), generated: false };
}

/** Runs `uv pip`. A requirement that no registry has is met by the repository's own project of that name. */
export async function uvPip(
  project: PythonProject,
  ctx: Context,
  label: string,
  args: readonly string[],
): ReturnType<typeof uv> {
  const siblings = siblingsOf(project, ctx.repo);
  const local: string[] = [];
  const early = new Set<string>();
  for (;;) {
    const allowed = [...early].map((name) => `${name}>=0.dev0\n`).join("");
    const constraints = allowed ? [`--constraints=${writeFile(ctx.scratch("early.txt"), allowed)}`] : [];
    const list = local.length > 0 ? [writeFile(ctx.scratch("siblings.txt"), local.join(""))] : [];
    const more = list.map((file) => (args[0] === "install" ? `--requirements=${file}` : file));
    const run = await uv(project, ctx, label, ["pip", ...args, ...more, ...constraints]);
    // pip takes a pre-release that another package asks for. uv does once a constraint names one.
    const refused =
      run.code === 0 ? undefined : /`?([\w.-]{1,200})`? was requested with a pre-release/.exec(run.stderr)?.[1];
    if (refused && !early.has(refused)) {
      early.add(refused);
      continue;
    }
    const name = (run.code === 0 ? undefined : unpublishedIn(run.stderr)) ?? "";
    const folder = siblings.get(name);
    if (folder === undefined) return run;
    siblings.delete(name);
    local.push(`-e ${pathToFileURL(path.join(ctx.repo.root, folder)).href}\n`);
  }
}

/** The interpreter for the project, or where uv may download one, the request for it. */
export function interpreter(project: PythonProject, ctx: Context): Promise<string> {
  const root = rootOf(project);
  const hasOwnRequest = ctx.repo.exists(path.posix.join(root.path, ".python-version"));
  return ctx.once(`interpreter ${hasOwnRequest ? root.path : ""} ${pythonRange(root)}`, async () => {
    const request = pythonRange(root) || ">=3";
    const preferred = /^3\.\d+/m.exec(ctx.repo.text(path.posix.join(root.path, ".python-version")) ?? "")?.[0];
    // .python-version is a preference. Where that release cannot be had, what the project requires is enough.
    for (const args of [...(hasOwnRequest ? [[]] : []), ["--no-project", request]]) {
      const run = await uv(
        project,
        ctx,
        "finding a Python for",
        ["python", "find", "--system", ...args],
        args.length > 0 && hasOwnRequest ? { UV_WORKING_DIR: path.dirname(ctx.scratch("none")) } : {},
      );
      if (run.code === 0 && run.stdout.trim() !== "") return run.stdout.trim();
      if (/Required uv version/.test(run.stderr)) halt(uvFailure(project, run));
      const fetched = args.length === 0 && preferred && (await minorRelease(preferred, project, ctx));
      if (fetched) return fetched;
    }
    return ctx.settings.install === "auto" ? request : halt(noPython(root));
  });
}

/** Any patch of the release, downloaded where the settings allow it. Locked packages may have no wheel for another. */
async function minorRelease(minor: string, project: PythonProject, ctx: Context): Promise<string | undefined> {
  const find = async (): Promise<string | undefined> => {
    const run = await uv(project, ctx, "finding a Python for", ["python", "find", "--system", "--no-project", minor]);
    return run.code === 0 ? run.stdout.trim() : undefined;
  };
  const found = await find();
  if (found || ctx.settings.install !== "auto") return found;
  await uv(project, ctx, `installing Python ${minor} for`, ["python", "install", "--no-bin", minor]);
  return find();
}

function noPython(project: PythonProject, output?: string): Outcome {
  const wanted = pythonRange(project) || "3";
  return inconclusive(`no Python ${wanted} is installed`, setupRemedy(PYTHON, wanted), { output });
}

/** Whose move a failure of uv is. */
export function uvFailure(project: PythonProject, run: Run, file = project.manifests[0]): Outcome {
  const output = lastLines(run.stderr);
  if (/No interpreter found|python-build-standalone|current Python version .{1,500} does not satisfy/s.test(output)) {
    return noPython(rootOf(project), output);
  }
  if (/Required uv version/.test(output)) {
    const remedy = `Have \`required-version\` allow uv ${PINS.uv.drives}.`;
    return inconclusive("the project requires a uv that zero-check does not support", remedy, { output });
  }
  const isTheAuthors = /No solution found|Failed to parse|Couldn't parse|Distribution not found|Invalid `/.test(
    run.stderr,
  );
  if (
    /Failed to build|have a source distribution or wheel/.test(run.stderr) &&
    !isTheAuthors &&
    !isNetworkFailure(run.stderr)
  ) {
    const remedy =
      "Use a Python that the package has a wheel for: name it in .python-version or the workflow. Or install the compiler or library that the output names, in a step before zero-check.";
    return inconclusive(`the dependencies of ${placeName(rootOf(project).path)} could not be installed`, remedy, {
      output,
    });
  }
  if (!isTheAuthors || isNetworkFailure(run.stderr)) return notInstalled(rootOf(project).path, run.stderr);
  const message = oneLine(output.replace(/^(Using|warning:).*|[×╰─▶├│]/gm, ""));
  const blamed = membersOf(project)
    .flatMap(requirementsOf)
    .find(({ name }) => name !== "" && new RegExp(`(Because|version of|only) ${name}\\b`).test(message));
  return failed("the dependencies cannot be resolved", {
    rule: "unresolvable-dependencies",
    message,
    path: blamed?.path ?? file,
    line: blamed?.line,
  });
}

/** A finding when the lock file no longer agrees with the manifests. */
export function staleLock(project: PythonProject, ctx: Context): Promise<RawFinding | undefined> {
  const root = rootOf(project);
  return ctx.once(`stale lock ${root.path}`, async () => {
    if (!root.lock) return undefined;
    if (!usesUvLock(root)) return staleByDeclarations(root, root.lock);
    const run = await uv(root, ctx, "checking the lock file of", [
      "lock",
      "--check",
      "--python",
      await interpreter(root, ctx),
    ]);
    if (/needs to be updated/.test(run.stderr)) return staleLockFinding(root.lock, "it does not match pyproject.toml");
    return run.code === 0 ? undefined : halt(uvFailure(root, run));
  });
}

/** The arguments that hand `sets` to `uv pip install` or `uv pip compile`, extras and main dependencies apart. */
export function setArguments(sets: readonly DependencySet[], ctx: Context): string[] {
  const absolute = (file: string): string => path.join(ctx.repo.root, file);
  const translated = sets.filter((set) => set.kind === "translated").flatMap((set) => set.requirements);
  return [
    ...sets.filter((set) => set.kind === "group").flatMap((set) => ["--group", `${absolute(set.file)}:${set.name}`]),
    ...sets.filter((set) => set.kind === "list").map((set) => `--requirements=${pathForUv(set.file, ctx)}`),
    ...(translated.length > 0
      ? [
          `--requirements=${writeFile(ctx.scratch("translated.txt"), translated.map(({ text }) => `${text}\n`).join(""))}`,
        ]
      : []),
  ];
}

/** uv looks for a package only in the first index that has its name. The other installers do not. */
export function indexArguments(project: PythonProject, repo: Repository): string[] {
  const texts = project.manifests.map((file) => repo.text(file) ?? "");
  const isUvs =
    repo.exists(path.posix.join(project.path, "uv.toml")) || texts.some((text) => text.includes("[tool.uv"));
  const isPips = texts.some((text) => /^--extra-index-url/m.test(text)) || process.env.PIP_EXTRA_INDEX_URL;
  // pip takes the best release of any index. Poetry and its like keep to the order of their sources.
  const strategy = project.indexes.length > 0 ? "unsafe-first-match" : isPips && "unsafe-best-match";
  return [
    ...project.indexes.flatMap((url) => ["--index", url]),
    ...(strategy && !isUvs && !process.env.UV_INDEX_STRATEGY ? [`--index-strategy=${strategy}`] : []),
  ];
}
