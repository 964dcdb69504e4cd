// What a module is really built with, where its go.mod does not say it all.
import path from "node:path";
import { z } from "zod";
import { halt, inconclusive } from "../../../core/outcome.js";
import { fromTool } from "../../../core/paths.js";
import { lastLines, placeName } from "../../../core/text.js";
import { readJsonStream } from "../../../formats/report.js";
import type { Context } from "../../../runtime/context.js";
import { which } from "../../../system/environment.js";
import { isNetworkFailure, notInstalled } from "../../common/failures.js";
import type { Dependency, Inventory } from "../../ecosystem.js";
import { cleanGoMod, goCommand } from "./environment.js";
import { directives, type GoProject } from "./module.js";

const version = z.object({ Path: z.string(), Version: z.string().optional() });
const moduleSchema = version.extend({ Replace: version.optional() });
const packageSchema = z.object({ ImportPath: z.string(), Module: z.object({ Path: z.string() }).optional() });

/** A workspace picks versions across its modules. Before Go 1.17 a go.mod names no indirect module. */
export const isPartial = (project: GoProject): boolean =>
  project.requires.length > 0 && (project.goWork !== undefined || project.minor < 17);

export async function goInventory(project: GoProject, ctx: Context): Promise<Inventory> {
  const inventory: Inventory = {
    lockFile: { format: "go.mod", path: project.goMod, readFrom: cleanGoMod(project.goMod, ctx) },
    dependencies: [...project.requires],
    findings: [],
    // Without Go the scan still runs, and counts every vulnerability as reachable.
    env: which("go") ? (await goCommand(project, ctx)).env : {},
    further: project.standardLibrary ? [project.standardLibrary] : [],
  };
  if (!isPartial(project) && !(project.standardLibrary && which("go"))) return inventory;

  const packages = readJsonStream(
    packageSchema,
    await list(project, ctx, "-deps", "-test", "-json=ImportPath,Module", "./..."),
  );
  const imports = packages.map(({ ImportPath }) => ImportPath);
  if (!isPartial(project)) return { ...inventory, imports };

  const wanted = new Set([...project.requires.map(({ name }) => name), ...packages.map((each) => each.Module?.Path)]);
  const selected = readJsonStream(moduleSchema, await list(project, ctx, "-m", "-json", "all"))
    .filter(({ Path }) => wanted.has(Path))
    .map(({ Replace, ...own }) => ({ ...(Replace ?? own), required: own.Path }))
    .flatMap(({ Path: name, Version, required }): Dependency[] =>
      Version ? [{ name, version: Version.replace(/^v/, ""), ...placeOf(required, project, ctx) }] : [],
    );
  const keyOf = ({ name, version: release }: Dependency): string => `${name} ${release}`;
  const [used, named] = [new Set(selected.map(keyOf)), new Set(project.requires.map(keyOf))];
  return {
    ...inventory,
    imports,
    dependencies: project.requires.filter((each) => used.has(keyOf(each))),
    unused: project.requires.filter((each) => !used.has(keyOf(each))),
    further: [...selected.filter((each) => !named.has(keyOf(each))), ...(inventory.further ?? [])],
  };
}

async function list(project: GoProject, ctx: Context, ...args: string[]): Promise<string> {
  const go = await goCommand(project, ctx);
  // A vendored module has no graph to list, unless its vendor folder is passed over.
  const isVendored = args.includes("-m") && ctx.repo.exists(path.join(project.path, "vendor/modules.txt"));
  const run = await ctx.install(`listing the modules of ${placeName(project.path)}`, {
    ...go,
    args: ["list", "-e", ...(isVendored ? ["-mod=readonly"] : []), ...args],
    whole: ["stdout"],
  });
  if (isNetworkFailure(run.stderr)) halt(notInstalled(project.path, run.stderr));
  if (run.code === 0) return run.stdout;
  const remedy = "Run `go list -m all` in the module, and fix what it names.";
  return halt(inconclusive("go could not say which modules it builds with", remedy, { output: lastLines(run.stderr) }));
}

/** The line that brings a module in: go.work's `replace`, else go.mod's own. */
function placeOf(name: string, project: GoProject, { repo }: Context): Pick<Dependency, "path" | "line"> {
  const { goWork, goMod } = project;
  const replace = directives((goWork && repo.text(goWork)) ?? "").all.find(
    ({ verb, words }) => verb === "replace" && words[0] === name,
  );
  if (goWork && replace) return { path: fromTool(repo.root, ".", goWork), line: replace.line };
  return { path: goMod, line: project.requires.find((each) => each.name === name)?.line };
}
