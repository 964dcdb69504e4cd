// Which indexes a project's installer would look in, as arguments and variables for uv.
import path from "node:path";
import { z } from "zod";
import { folderOf } from "../../../core/paths.js";
import { lines } from "../../../core/text.js";
import { PYTHON } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import { childEnvironment, type EnvChanges, without } from "../../../system/environment.js";
import { packAsset } from "../../../system/files.js";
import { type Index, indexSchema, listOptions, sourcesOf, uvTables } from "./indexes.js";
import type { PythonProject } from "./project.js";
import { isPublicIndex } from "./pyproject.js";
import { usesUvLock } from "./uv.js";

export interface Lookup {
  args: string[];
  env: EnvChanges;
}

/** Undefined when `source` names an index that no file of the repository defines. */
export async function lookupFor(project: PythonProject, ctx: Context, source?: string): Promise<Lookup | undefined> {
  const { poetry, pdm, pipenv } = sourcesOf(project, ctx.repo);
  const env = childEnvironment(ctx.options.env);
  const spelt = ({ name, url = "" }: Index): string =>
    (name && /^[\w.-]+$/.test(name) ? `${name}=` : "") +
    url.replace(/\$\{(\w+)\}/g, (_, key: string) => env[key] ?? "");
  const credentials = Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      name.startsWith("POETRY_HTTP_BASIC_") ? [[name.replace("POETRY_HTTP_BASIC_", "UV_INDEX_"), value]] : [],
    ),
  );
  // uv goes by its variables, its files and its default for whatever a list of indexes leaves open.
  const only = (indexes: readonly Index[]): Lookup => ({
    args: [
      "--no-config",
      ...indexes.map((each, place) => `--${place === indexes.length - 1 ? "default-" : ""}index=${spelt(each)}`),
    ],
    env: { ...credentials, ...without(/^UV_(INDEX|(EXTRA_)?INDEX_URL|DEFAULT_INDEX)$/) },
  });
  const isOwn = ({ url }: Index): boolean => url !== undefined && !isPublicIndex(url);

  if (source !== undefined) {
    const uv = uvTables(project, ctx.repo).flatMap((table) => z.array(indexSchema).safeParse(table.index).data ?? []);
    const index = [...uv, ...poetry, ...pipenv].find(({ name }) => name?.toLowerCase() === source.toLowerCase());
    if (index && isOwn(index)) return only([index]);
    return index || /^pypi$/i.test(source) ? { args: [], env: await pipSettings(project, ctx) } : undefined;
  }
  // Pipenv takes a package that names no index from the first. A primary source of Poetry's switches the default off.
  const searched = [...poetry.filter(({ priority }) => priority !== "explicit"), ...pdm, ...pipenv.slice(0, 1)];
  const replacesDefault = [
    ...poetry.filter(({ priority = "primary" }) => priority === "primary" || priority === "default"),
    ...pdm.filter(({ name }) => name === "pypi"),
    ...pipenv.slice(0, 1),
  ];
  if (replacesDefault.length > 0 && searched.every(isOwn)) return only(searched);

  const options = listOptions(project, ctx.repo).map(({ option, value, file }) => {
    const isFolder = option === "--find-links" && !/^\w+:\/\/|\$/.test(value);
    return { option, url: isFolder ? path.resolve(ctx.repo.root, folderOf(file), value) : value };
  });
  const given = (wanted: string): Index[] => options.filter(({ option }) => option === wanted);
  const [main, extra] = [given("--index-url"), given("--extra-index-url")];
  // A private index comes before the public one, however they are written, so that a name it has goes no further.
  const first = [...searched, ...extra, ...main].filter(isOwn);
  const links = [
    ...given("--find-links").map((each) => `--find-links=${spelt(each)}`),
    ...given("--no-index")
      .slice(0, 1)
      .map(() => "--no-index"),
  ];
  if (main.some(isOwn)) {
    const { args, env: cleared } = only([...first, ...[...extra, ...main].filter((each) => !isOwn(each))]);
    return { args: [...args, ...links], env: cleared };
  }
  const args = [...first.map((each) => `--index=${spelt(each)}`), ...links];
  return { args, env: { ...credentials, ...(await pipSettings(project, ctx)) } };
}

/** pip's files and variables, as uv's variables. They count unless the project or the machine sets uv's own. */
function pipSettings(project: PythonProject, ctx: Context): Promise<EnvChanges> {
  return ctx.once(`pip settings ${project.path}`, async () => {
    const env = childEnvironment(ctx.options.env);
    const hasOwn = uvTables(project, ctx.repo).some((table) => table.index ?? table["index-url"]);
    if (hasOwn || usesUvLock(project)) return {};
    const { path: program } = await ctx.program(PYTHON);
    const { stdout } = await ctx.run({
      program,
      args: ["-I", "-m", "pip", "config", "list"],
      cwd: packAsset("python"),
    });
    const listed = new Map(lines(stdout).map((line) => [line.split("=")[0], /^[^=]*='(.*)'$/.exec(line)?.[1]]));
    const value = (key: string): string[] => {
      const written = env[`PIP_${key.toUpperCase().replaceAll("-", "_")}`] ?? listed.get(`install.${key}`);
      return (written ?? listed.get(`global.${key}`) ?? "").split(/\s+|\\n/).filter(Boolean);
    };
    const [main, extra] = [value("index-url"), value("extra-index-url")];
    const all = [...extra, ...main].sort((a, b) => Number(isPublicIndex(a)) - Number(isPublicIndex(b)));
    const last = main.length > 0 && !env.UV_DEFAULT_INDEX && !env.UV_INDEX_URL ? all.pop() : undefined;
    const links = value("find-links").filter((each) => each.includes("://") || ctx.repo.exists(each));
    return {
      ...(last ? { UV_DEFAULT_INDEX: last } : {}),
      ...(extra.length > 0 && !env.UV_EXTRA_INDEX_URL ? { UV_EXTRA_INDEX_URL: all.join(" ") } : {}),
      ...(links.length > 0 && !env.UV_FIND_LINKS ? { UV_FIND_LINKS: links.join() } : {}),
    };
  });
}
