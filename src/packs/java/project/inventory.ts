// The dependencies as the build tool resolves them.
import { groupBy } from "../../../core/groups.js";
import { halt, type RawFinding } from "../../../core/outcome.js";
import { folderOf } from "../../../core/paths.js";
import type { Context } from "../../../runtime/context.js";
import type { Dependency, Inventory } from "../../ecosystem.js";
import type { Registry } from "../../packages.js";
import { BUILDERS } from "../builders.js";
import { buildOf } from "./build.js";
import type { Resolved } from "./builder.js";
import { noteChangingVersions } from "./changing.js";
import { declaredBy } from "./declared.js";
import { type BuildFacts, factsOf, stoppedBy } from "./failures.js";
import type { JavaProject } from "./project.js";

const resolved = (project: JavaProject, ctx: Context): Promise<Resolved & { facts: BuildFacts }> =>
  ctx.once(`java dependencies ${project.path}`, async () => {
    const build = await buildOf(project, ctx);
    return { ...(await BUILDERS[project.tool].resolve(build)), facts: factsOf(build) };
  });

export const prefetch = (project: JavaProject, ctx: Context): Promise<void> =>
  ctx.once(`java prefetch ${project.path}`, async () => {
    const build = await buildOf(project, ctx);
    const outcome = stoppedBy(await BUILDERS[project.tool].prefetch(build), factsOf(build));
    if (outcome) halt(outcome);
  });

export async function javaInventory(project: JavaProject, ctx: Context): Promise<Inventory> {
  noteChangingVersions(project, ctx);
  const { packages, missing, stops, facts } = await resolved(project, ctx);
  const outcome = stoppedBy(stops, facts);
  if (outcome) halt(outcome);

  const declared = groupBy(declaredBy(project, ctx.repo), ({ name }) => name);
  const files = new Map(project.manifests.toReversed().map((file) => [folderOf(file), file]));
  const placeOf = (name: string, module: string): Pick<Dependency, "path" | "line"> => {
    const all = declared.get(name) ?? [];
    const { path = files.get(module) ?? facts.manifest, line } =
      all.find((each) => folderOf(each.path) === module) ?? all[0] ?? {};
    return { path, line };
  };
  // A package that many modules use is reported once: where it is named, if it is anywhere.
  const dependencies = [...groupBy(packages, ({ name, version }) => `${name} ${version}`).values()]
    .flatMap((uses) => uses.find(({ name, direct }) => name === direct) ?? uses.slice(0, 1))
    .map(({ name, version, direct, module }) => ({
      name,
      version,
      via: direct === name ? undefined : direct,
      ...placeOf(direct, module),
    }));
  const findings = missing.map(({ name, version, module }): RawFinding => ({
    rule: "dependency-not-scanned",
    severity: "warning",
    message: `No registry describes ${name} ${version}, so what it depends on was not scanned. Check its name and version.`,
    subject: name,
    ...placeOf(name, module),
  }));
  return { dependencies, findings };
}

export const javaRegistry: Registry<JavaProject> = {
  wanted: declaredBy,
  // The answer is taken from what deps resolves anyway, so no further question goes anywhere.
  route: () => [],
  async ask({ name }, project, ctx) {
    const { packages, missing, stops, facts } = await resolved(project, ctx);
    if (missing.some((each) => each.name === name)) return { kind: "missing" };
    if (packages.some((each) => each.name === name)) return { kind: "found" };
    return { kind: "unknown", why: stoppedBy(stops, facts)?.reason ?? "no module compiles or runs with it" };
  },
};
