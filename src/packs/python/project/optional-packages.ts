import path from "node:path";
import { lines } from "../../../core/text.js";
import type { Context } from "../../../runtime/context.js";
import { writeFile } from "../../../system/files.js";
import { allRequirements } from "./all-requirements.js";
import { indexSettings, pinnedSources } from "./indexes.js";
import { installedIn } from "./installed.js";
import { membersOf, type PythonProject } from "./project.js";
import { parseRequirement } from "./requirement.js";
import { uv, uvPip } from "./uv.js";

/**
 * What the manifests declare and the tests do not need, installed in a folder of its own. Only a package's files say
 * which modules it has. A `doubt` says why some could not be had.
 */
export async function optionalPackages(
  project: PythonProject,
  python: string,
  ctx: Context,
): Promise<{ folder?: string; doubt?: string }> {
  const installed = installedIn(path.dirname(path.dirname(python)));
  const members = membersOf(project);
  const all = (await Promise.all(members.map((each) => allRequirements(each, ctx.repo, ctx)))).flat();
  const wanted = all.filter(
    ({ name, origin, text }) =>
      !members.some((each) => each.name === name) &&
      (name === "" ? origin === "url" : !installed.has(name) || /^[\w.-]+ ?\[/.test(text)),
  );
  if (wanted.length === 0) return {};
  const doubt = "a package that is declared and could not be installed may provide it";
  const hasOwnIndex =
    indexSettings(project, ctx.repo).length > 0 || [...pinnedSources(project, ctx.repo).values()].some(Boolean);
  if (ctx.settings.install === "never" || hasOwnIndex || wanted.some(({ origin }) => origin !== "registry"))
    return { doubt };

  const label = "fetching the optional dependencies of";
  const list = (texts: readonly string[]): string => writeFile(ctx.scratch("optional.txt"), texts.join("\n"));
  const wheels = [`--python=${python}`, "--only-binary=:all:"];
  // Without versions, sets that exclude each other still resolve. Another system's packages are wanted too.
  const bare = wanted.map(({ name, text }) => {
    const [extras = "", marker = ""] = [/^[\w.-]+ ?(\[[^\]]*\])/.exec(text)?.[1], /;.*/.exec(text)?.[0]];
    return name + extras + (/platform|os_name|extra/.test(marker) ? "" : marker);
  });
  const output = `--output-file=${ctx.scratch("resolved.txt")}`;
  const resolved = await uvPip(project, ctx, label, ["compile", list(bare), ...wheels, output, "--no-annotate"]);
  if (resolved.code !== 0) return { doubt };
  const pins = lines(resolved.stdout).filter((line) => {
    const name = line.startsWith("#") ? undefined : parseRequirement(line, "")?.name;
    return name && !installed.has(name);
  });
  if (pins.length === 0) return {};
  const folder = ctx.scratch("optional");
  const args = ["pip", "install", ...wheels, "--no-deps", `--target=${folder}`, `--requirements=${list(pins)}`];
  return (await uv(project, ctx, label, args)).code === 0 ? { folder } : { doubt };
}
