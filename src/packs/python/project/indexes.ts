// Which indexes a project's installer would look in, as arguments for uv.
import path from "node:path";
import { z } from "zod";
import { folderOf, join, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, type Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { readTomlManifest } from "../../../formats/manifest.js";
import { PYTHON } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import { type EnvChanges, without } from "../../../system/environment.js";
import { packAsset } from "../../../system/files.js";
import { type PythonProject, rootOf } from "./project.js";
import { isPublicIndex } from "./pyproject.js";
import { normalise } from "./requirement.js";
import { logicalLines } from "./requirements-file.js";
import { usesUvLock } from "./uv.js";

const OPTION = /^(-i|--index-url|--extra-index-url|-f|--find-links|--no-index)[\s=]*["']?([^\s"']*)/;
const UV_ROUTING = /index|find-links|insecure|keyring|proxy/;

const anything = z.record(z.string(), z.unknown());
const indexSchema = z.object({ name: z.string(), url: z.string(), priority: z.string() }).partial();
type Index = z.infer<typeof indexSchema>;

/** The value at the keys, if it has that shape. */
function at<T>(tree: Tree, file: string, keys: readonly string[], schema: z.ZodType<T>): T | undefined {
  const whole: unknown = tree.exists(file) ? readTomlManifest(tree, file, anything).value : undefined;
  return schema.safeParse(keys.reduce((value, key) => anything.safeParse(value).data?.[key], whole)).data;
}

const uvTables = ({ path: folder }: PythonProject, tree: Tree): Record<string, unknown>[] =>
  [...upFrom(folder), ...foldersAboveRoot(tree)]
    .flatMap((each) => [
      at(tree, join(each, "uv.toml"), [], anything),
      at(tree, join(each, "pyproject.toml"), ["tool", "uv"], anything),
    ])
    .flatMap((table) => [table ?? {}, anything.safeParse(table?.pip).data ?? {}]);

/** Poetry's, PDM's and Pipenv's. */
function sourcesOf({ path: folder }: PythonProject, tree: Tree): Record<"poetry" | "pdm" | "pipenv", Index[]> {
  const list = (file: string, ...keys: string[]): Index[] =>
    at(tree, join(folder, file), [...keys, "source"], z.array(indexSchema)) ?? [];
  return {
    poetry: list("pyproject.toml", "tool", "poetry"),
    pdm: list("pyproject.toml", "tool", "pdm"),
    pipenv: list("Pipfile"),
  };
}

function listOptions(project: PythonProject, tree: Tree): { option: string; value: string; file: string }[] {
  return project.manifests
    .filter((file) => /\.(txt|in|pip)$/.test(file))
    .flatMap((file) =>
      logicalLines(tree.text(file) ?? "").flatMap(({ content }) => {
        const [, written, value = ""] = OPTION.exec(content) ?? [];
        return written
          ? { option: { "-i": "--index-url", "-f": "--find-links" }[written] ?? written, value, file }
          : [];
      }),
    );
}

/** Every setting of the repository's that names an index, or says how to reach one. */
export function indexSettings(project: PythonProject, tree: Tree): string[] {
  return [
    ...uvTables(project, tree).flatMap((table) =>
      Object.entries(table).flatMap(([key, value]) => (UV_ROUTING.test(key) ? [[key, value]] : [])),
    ),
    ...Object.values(sourcesOf(project, tree)).flat(),
    ...listOptions(project, tree).map(({ option, value }) => [option, value]),
  ].map((each) => JSON.stringify(each));
}

/** Where a manifest ties a package to one source: the index's name, or `false` for a source that is no index. */
export function pinnedSources(project: PythonProject, tree: Tree): Map<string, string | false> {
  const table = (file: string, ...keys: string[]): Record<string, unknown> => at(tree, file, keys, anything) ?? {};
  const [own, pipfile] = [join(project.path, "pyproject.toml"), join(project.path, "Pipfile")];
  const poetry = [[], ...Object.keys(table(own, "tool", "poetry", "group")).map((name) => ["group", name])].flatMap(
    (keys) => ["dependencies", "dev-dependencies"].map((kind) => table(own, "tool", "poetry", ...keys, kind)),
  );
  const uv = [join(rootOf(project).path, "pyproject.toml"), own].map((file) => table(file, "tool", "uv", "sources"));
  const entry = z.object({ index: z.string(), source: z.string() }).partial();
  const pins = new Map<string, string | false>();
  for (const each of [...poetry, table(pipfile, "packages"), table(pipfile, "dev-packages"), ...uv]) {
    for (const [name, value] of Object.entries(each)) {
      const found = [value].flat().flatMap((one) => entry.safeParse(one).data ?? []);
      const index = found.map((one) => one.index ?? one.source).find(Boolean);
      if (index !== undefined || uv.includes(each)) pins.set(normalise(name), index ?? false);
    }
  }
  return pins;
}

export interface Lookup {
  args: string[];
  env: EnvChanges;
}

/** Undefined when `source` names an index that no file of the repository defines. */
export async function lookupFor(project: PythonProject, ctx: Context, source?: string): Promise<Lookup | undefined> {
  const { poetry, pdm, pipenv } = sourcesOf(project, ctx.repo);
  const env = { ...process.env, ...ctx.options.env };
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
    const env = { ...process.env, ...ctx.options.env };
    const hasOwn = uvTables(project, ctx.repo).some((table) => table.index ?? table["index-url"]);
    if (hasOwn || usesUvLock(project)) return {};
    const { path: program } = await ctx.program(PYTHON);
    const { stdout } = await ctx.run({
      program,
      args: ["-I", "-m", "pip", "config", "list"],
      cwd: packAsset("python"),
    });
    const listed = new Map(lines(stdout).map((line) => [line.split("=")[0], /='(.*)'$/.exec(line)?.[1]]));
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
