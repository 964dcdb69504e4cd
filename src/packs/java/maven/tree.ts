// The dependencies of every module, from dependency:tree.
import { folderOf } from "../../../core/paths.js";
import { lines } from "../../../core/text.js";
import { present } from "../../../formats/report.js";
import { rootIfAny, textAt } from "../../../formats/xml.js";
import { MAVEN_PLUGINS } from "../../../programs/pins.js";
import { readText } from "../../../system/files.js";
import type { Build } from "../project/build.js";
import type { Package, Resolved } from "../project/builder.js";
import { failuresIn, runMaven } from "./run.js";

const NO_POM = /The POM for ([^\s:]+:[^\s:]+):\S*?([^\s:]+) is (?:missing|invalid)/g;

/** `folders` has each module's folder by its artifact's name. */
export function packagesIn(trees: string, folders: ReadonlyMap<string | undefined, string>, top: string): Package[] {
  const entries = lines(trees).flatMap((line) => {
    const start = line.search(/\w/);
    // GROUP:NAME:TYPE:VERSION for a module, and GROUP:NAME:TYPE[:CLASSIFIER]:VERSION:SCOPE below it.
    const parts = line.slice(start).split(" ", 1)[0]?.split(":") ?? [];
    return parts.length < 4 ? [] : { depth: start / 3, parts, name: parts.slice(0, 2).join(":") };
  });
  const modules = new Set(entries.flatMap(({ depth, name }) => (depth === 0 ? name : [])));
  let [module, direct] = [top, ""];
  return entries.flatMap(({ depth, parts, name }) => {
    if (depth === 0) module = folders.get(parts[1]) ?? top;
    if (depth === 1) direct = name;
    return modules.has(name) || parts.at(-1) === "system" ? [] : { name, version: parts.at(-2) ?? "", module, direct };
  });
}

export async function resolveTree(build: Build): Promise<Resolved> {
  const { ctx, project } = build;
  const file = ctx.scratch("tree.txt");
  // Modules that are built side by side would append to the file at once.
  const flags = [
    `-DoutputFile=${file}`,
    "-DappendOutput=true",
    "-DoutputType=text",
    "-Dtokens=standard",
    "--threads=1",
  ];
  const args = [`${MAVEN_PLUGINS.dependency}:tree`, ...flags];
  const run = await runMaven(build, { args, whole: ["stdout"] }, "resolving the dependencies");
  const stops = failuresIn(run);
  const folders = new Map(
    project.manifests.map((pom) => [textAt(rootIfAny(ctx.repo.text(pom)), "artifactId"), folderOf(pom)]),
  );
  const missing = new Map(
    [...run.stdout.matchAll(NO_POM)].map(([, name = "", version = ""]) => [
      name,
      { name, version, module: project.path },
    ]),
  );
  const packages = stops.length > 0 ? [] : packagesIn(present(readText(file)), folders, project.path);
  return { packages, missing: [...missing.values()], stops };
}
