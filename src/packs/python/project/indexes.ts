// What a repository's files say about package indexes.
import { stringify } from "smol-toml";
import { z } from "zod";
import { join, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, type Tree } from "../../../core/repository.js";
import { readTomlManifest } from "../../../formats/manifest.js";
import { type PythonProject, rootOf } from "./project.js";
import { normalise } from "./requirement.js";
import { logicalLines } from "./requirements-file.js";

const OPTION = /^(-i|--index-url|--extra-index-url|-f|--find-links|--no-index)[\s=]*["']?([^\s"']*)/;

/** An override or a constraint may name an address too. */
const isRouting = (key: string, value: unknown): boolean =>
  /index|find-links|insecure|keyring|proxy/.test(key) || (key !== "sources" && /:\/\//.test(stringify({ value })));

const anything = z.record(z.string(), z.unknown());
export const indexSchema = z.object({ name: z.string(), url: z.string(), priority: z.string() }).partial();
export type Index = z.infer<typeof indexSchema>;

/** The value at the keys, if it has that shape. */
function at<T>(tree: Tree, file: string, keys: readonly string[], schema: z.ZodType<T>): T | undefined {
  const whole: unknown = tree.exists(file) ? readTomlManifest(tree, file, anything).value : undefined;
  return schema.safeParse(keys.reduce((value, key) => anything.safeParse(value).data?.[key], whole)).data;
}

export const uvTables = ({ path: folder }: PythonProject, tree: Tree): Record<string, unknown>[] =>
  [...upFrom(folder), ...foldersAboveRoot(tree)]
    .flatMap((each) => [
      at(tree, join(each, "uv.toml"), [], anything),
      at(tree, join(each, "pyproject.toml"), ["tool", "uv"], anything),
    ])
    .flatMap((table) => [table ?? {}, anything.safeParse(table?.pip).data ?? {}]);

/** Poetry's, PDM's and Pipenv's. */
export function sourcesOf({ path: folder }: PythonProject, tree: Tree): Record<"poetry" | "pdm" | "pipenv", Index[]> {
  const list = (file: string, ...keys: string[]): Index[] =>
    at(tree, join(folder, file), [...keys, "source"], z.array(indexSchema)) ?? [];
  return {
    poetry: list("pyproject.toml", "tool", "poetry"),
    pdm: list("pyproject.toml", "tool", "pdm"),
    pipenv: list("Pipfile"),
  };
}

export function listOptions(project: PythonProject, tree: Tree): { option: string; value: string; file: string }[] {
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
      Object.entries(table).flatMap(([key, value]) => (isRouting(key, value) ? [[key, value]] : [])),
    ),
    ...Object.values(sourcesOf(project, tree)).flat(),
    ...listOptions(project, tree).map(({ option, value }) => [option, value]),
  ].map((each) => stringify({ each }));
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

/** The index that uv's lock file took the package from. */
export function lockedIndex(name: string, project: PythonProject, tree: Tree): string | undefined {
  const { lock } = rootOf(project);
  const schema = z.array(z.object({ name: z.string(), source: z.object({ registry: z.string().optional() }) }));
  const all = lock?.manager === "uv" ? at(tree, lock.path, ["package"], schema) : undefined;
  return all?.find((each) => each.name === name)?.source.registry;
}
