// Lists a project's dependencies at exact versions: from its lock file, or else by resolving them.
import path from "node:path";
import { Halt, halt, outcomeOf, type RawFinding } from "../../../core/outcome.js";
import { escapeRegExp, lineOf, lines } from "../../../core/text.js";
import { exactVersion } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import type { Dependency, Inventory } from "../../ecosystem.js";
import { type DependencySet, membersOf, type PythonProject, requirementsOf, rootOf } from "./project.js";
import { normalise, type Requirement } from "./requirement.js";
import { siblingsOf } from "./siblings.js";
import { indexArguments, interpreter, setArguments, staleLock, uvFailure, uvPip } from "./uv.js";

/** The sets that no lock file stands for. Only uv always locks every group. tox's are tools for a test matrix. */
export function unlockedSets(project: PythonProject): DependencySet[] {
  const { lock } = rootOf(project);
  const isLocked = ({ requirements }: DependencySet): boolean =>
    lock !== undefined &&
    (lock.manager === "uv" ||
      requirements.every(({ name, origin }) => origin !== "registry" || name === project.name || lock.names.has(name)));
  return project.sets.filter(
    (set) => set.requirements.length > 0 && set.name !== "tox" && (set.kind === "list" || !isLocked(set)),
  );
}

export async function pythonInventory(project: PythonProject, ctx: Context): Promise<Inventory> {
  const sets = unlockedSets(project);
  const declared = sets.filter((set) => set.kind !== "list");
  const isDynamic = project.dynamicFrom !== undefined && !rootOf(project).lock;
  const parts = await Promise.all(
    [
      ...(declared.length > 0 || isDynamic ? [resolveDeclared(project, declared, ctx)] : []),
      ...sets.filter((set) => set.kind === "list").map((set) => resolve(project, [set], false, ctx)),
    ].map((part) => part.catch((error: unknown) => new Halt(outcomeOf(error)))),
  );
  const stale = project.lock && (await staleLock(project, ctx));
  const resolved = parts.map((part) => (part instanceof Halt ? halt(part.outcome) : part));
  return {
    dependencies: [...(project.lock?.dependencies ?? []), ...resolved.flatMap((part) => part.dependencies)],
    findings: [...(stale ? [stale] : []), ...resolved.flatMap((part) => part.findings)],
    isStatic: !isDynamic && !resolvesOthers(project, ctx),
  };
}

/** Whether resolving may read, or build, another folder's package. */
function resolvesOthers(project: PythonProject, ctx: Context): boolean {
  const siblings = siblingsOf(project, ctx.repo);
  const requirements = membersOf(project).flatMap(requirementsOf);
  // Its path may lead anywhere.
  if (
    !project.workspace &&
    requirements.some(({ origin, text }) => origin === "local" && !/(^|[ =])\.(\[|$)/.test(text))
  )
    ctx.reads?.unknowable();
  return (
    project.workspace !== undefined || requirements.some(({ name, origin }) => origin === "local" || siblings.has(name))
  );
}

/** Groups and extras may exclude each other, so when they do not resolve together each is resolved alone. */
async function resolveDeclared(project: PythonProject, sets: DependencySet[], ctx: Context): Promise<Inventory> {
  const isDynamic = project.dynamicFrom !== undefined;
  const main = sets.filter((set) => set.name === "main");
  const optional = sets.filter((set) => set.name !== "main");
  try {
    return await resolve(project, sets, isDynamic, ctx, optional.length > 1);
  } catch (error) {
    if (optional.length < 2) throw error;
    outcomeOf(error);
  }
  const parts: Inventory[] = [];
  for (const set of optional)
    parts.push(await resolve(project, set.kind === "extra" ? [...main, set] : [set], false, ctx));
  if (main.length > 0 || isDynamic) parts.push(await resolve(project, main, isDynamic, ctx));
  return { dependencies: parts.flatMap((part) => part.dependencies), findings: parts.flatMap((part) => part.findings) };
}

async function resolve(
  project: PythonProject,
  sets: DependencySet[],
  isDynamic: boolean,
  ctx: Context,
  mustResolve = false,
): Promise<Inventory> {
  const requirements = sets.flatMap((set) => set.requirements);
  const file = (isDynamic ? project.dynamicFrom : sets[0]?.file) ?? "";
  const pinned = requirements.flatMap(({ name, range, origin, path: at, line }) => {
    const version = origin === "registry" ? exactVersion(range) : undefined;
    return version ? [{ name, version, path: at, line }] : [];
  });
  const findings = requirements.filter(({ origin }) => origin === "url").map(notInRegistry);
  const isAllPinned = !isDynamic && pinned.length === requirements.length;
  // The output of a lock tool already lists every indirect dependency.
  if (isAllPinned && /--hash=|# via\b/.test(ctx.repo.text(file) ?? "")) return { dependencies: pinned, findings };

  try {
    const compiled = await compile(project, sets, isDynamic, file, ctx);
    return { dependencies: [...pinned, ...placed(compiled, requirements, file, ctx.repo.text(file) ?? "")], findings };
  } catch (error) {
    const { reason } = outcomeOf(error);
    if (!isAllPinned || mustResolve) throw error;
    const message = `Only the packages named here were scanned, not those that they bring in: ${reason}.`;
    return {
      dependencies: pinned,
      findings: [{ rule: "indirect-not-scanned", severity: "warning", message, path: file }],
    };
  }
}

function notInRegistry({ name, path: file, line }: Requirement): RawFinding {
  const message = `${name || "This requirement"} comes from a URL, so there is no version to look advisories up by.`;
  return { rule: "not-scanned", severity: "warning", message, path: file, line };
}

async function compile(
  project: PythonProject,
  sets: DependencySet[],
  isDynamic: boolean,
  file: string,
  ctx: Context,
): Promise<string> {
  const own = isDynamic ? file : sets.find((set) => set.kind === "main" || set.kind === "extra")?.file;
  const extras = isDynamic
    ? ["--all-extras"]
    : sets.filter((set) => set.kind === "extra").map((set) => `--extra=${set.name}`);
  const sources = [
    ...(own ? [path.join(ctx.repo.root, own), ...extras] : []),
    ...setArguments(sets, ctx).map((argument) => argument.replace(/^--requirements=/, "")),
  ];
  // Resolving does not need the project's own Python, only its version.
  const least = /(?:>=|==|~=)\s*(3\.\d+)/.exec(project.requiresPython ?? "")?.[1];
  const python = await interpreter(project, ctx).then(
    (found) => (path.isAbsolute(found) || !least ? ["--python", found] : ["--python-version", least]),
    (error: unknown) => (least ? ["--python-version", least] : halt(outcomeOf(error))),
  );
  const args = [
    "compile",
    "--no-header",
    "--annotation-style=line",
    ...python,
    ...indexArguments(project, ctx.repo),
    ...sources,
  ];
  // Every platform's dependencies if that can be had, else this platform's.
  let run = await uvPip(project, ctx, "resolving the dependencies of", [...args, "--universal"]);
  if (/No solution found|Failed to build/.test(run.stderr))
    run = await uvPip(project, ctx, "resolving the dependencies of", args);
  return run.code === 0 ? run.stdout : halt(uvFailure(project, run, file));
}

/** Places each resolved package at its own line, or at that of the direct dependency that brings it in. */
function placed(compiled: string, requirements: readonly Requirement[], file: string, text: string): Dependency[] {
  const packages = lines(compiled).flatMap((line) => {
    const [, name, version, via = ""] = /^([\w.-]+)(?:\[.*?\])?==([^\s;]+)(?:.*# via (.*))?/.exec(line) ?? [];
    return name && version ? [{ name: normalise(name), version, parents: via.split(", ").map(normalise) }] : [];
  });
  const written = (name: string): Pick<Dependency, "path" | "line"> | undefined => {
    const requirement = requirements.find((each) => each.name === name);
    if (requirement) return { path: requirement.path, line: requirement.line };
    const pattern = new RegExp(
      `(["']|^[ \\t]+|= *)${escapeRegExp(name).replaceAll("-", "[-_.]")}\\s*[<>=~!;["'\\n]`,
      "im",
    );
    const line = file.endsWith(".txt") ? undefined : lineOf(text, pattern);
    return line === undefined ? undefined : { path: file, line };
  };
  return packages.map(({ name, version }) => {
    const chain = new Set([name]);
    for (const link of chain) {
      const place = written(link);
      if (place) return { name, version, ...place, via: link === name ? undefined : link };
      for (const each of packages)
        if (each.name === link) each.parents.forEach((parent) => parent && chain.add(parent));
    }
    return { name, version, path: file };
  });
}
