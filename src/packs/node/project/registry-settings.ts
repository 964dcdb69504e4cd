// Which registry a project's package manager would use, where npm does not know.
import { homedir } from "node:os";
import path from "node:path";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { join, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, type Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { readManifest } from "../../../formats/manifest.js";
import { managerName } from "./manager.js";
import type { NodeProject } from "./project.js";

export interface Address {
  url?: string;
  token?: string;
  /** "user:password", or that in base64. */
  ident?: string;
}

export const scopeOf = (name: string): string | undefined => /^(@[^/]+)\//.exec(name)?.[1];

/** A backslash may spell any of the others. */
const ROUTING = /registr|auth|token|password|username|proxy|config|cert|cafile|ssl|\$\{|\\/i;

const text = z.string().optional();
const berryEntry = z.object({ npmRegistryServer: text, npmAuthToken: text, npmAuthIdent: text });
const berrySchema = berryEntry.extend({
  npmScopes: z.record(z.string(), berryEntry).optional(),
  npmRegistries: z.record(z.string(), berryEntry).optional(),
});
const bunEntry = z.union([
  z.string().transform((url): Address => ({ url })),
  z
    .object({ url: text, token: text, username: text, password: text })
    .transform(({ url, token, username, password }): Address => ({
      url,
      token,
      ident: username && `${username}:${password}`,
    })),
]);
const bunSchema = z.object({
  install: z.object({ registry: bunEntry.optional(), scopes: z.record(z.string(), bunEntry).optional() }).optional(),
});
const pnpmSchema = z.object({ registry: text, registries: z.record(z.string(), z.string()).optional() });

const foldersOf = (root: NodeProject, tree: Tree): string[] => [...upFrom(root.path), ...foldersAboveRoot(tree)];

const readAll = <T>(
  tree: Tree,
  files: readonly string[],
  schema: z.ZodType<T>,
  parse: (text: string) => unknown,
): T[] => files.flatMap((file) => (tree.exists(file) ? (readManifest(tree, file, schema, parse).value ?? []) : []));

/** The repository's settings that bear on a request for the package. */
export function routeOf(name: string, root: NodeProject, tree: Tree): string[] {
  const folders = foldersOf(root, tree);
  const isOtherScope = (line: string): boolean => /^"?@/.test(line) && !line.includes(`${scopeOf(name)}:`);
  const written = folders
    .flatMap((folder) => [".npmrc", ".yarnrc"].flatMap((file) => lines(tree.text(join(folder, file)) ?? "")))
    .map((line) => line.trim())
    .filter((line) => !/^[#;]/.test(line) && ROUTING.test(line) && !isOtherScope(line));
  const { own, general } = addressesOf(name, root, tree, folders);
  return [...written, ...[own, general].map((each) => JSON.stringify(each)).filter((each) => each !== "{}")];
}

/** What Yarn's, pnpm's or Bun's own files say: for the package's scope, and for every package. */
export function addressesOf(
  name: string,
  root: NodeProject,
  tree: Tree,
  folders = [...foldersOf(root, tree), homedir()],
): { own: Address; general: Address } {
  const scope = scopeOf(name) ?? "";
  const files = (file: string): string[] => folders.map((folder) => path.posix.join(folder, file));
  switch (managerName(root)) {
    case "yarn":
      return isBerry(root, tree)
        ? berryAddresses(scope, readAll(tree, files(".yarnrc.yml"), berrySchema, parseYaml))
        : classicAddresses(scope, [...files(".yarnrc"), ...files(".npmrc")], tree);
    case "pnpm": {
      const [found] = readAll(tree, [join(root.path, "pnpm-workspace.yaml")], pnpmSchema, parseYaml);
      return {
        own: { url: found?.registries?.[scope] },
        general: { url: found?.registries?.default ?? found?.registry },
      };
    }
    case "bun": {
      const all = readAll(tree, [join(root.path, "bunfig.toml"), ...files(".bunfig.toml")], bunSchema, parseToml);
      const scopes = all.map(({ install }) => install?.scopes?.[scope] ?? install?.scopes?.[scope.slice(1)]);
      return {
        own: scopes.find(Boolean) ?? {},
        general: all.map((each) => each.install?.registry).find(Boolean) ?? {},
      };
    }
    default:
      return { own: {}, general: {} };
  }
}

function isBerry(root: NodeProject, tree: Tree): boolean {
  const lock = tree.text(root.lock?.path ?? "");
  return lock ? /^__metadata:/m.test(lock) : tree.exists(join(root.path, ".yarnrc.yml"));
}

/** The nearest file wins. */
function berryAddresses(scope: string, all: readonly z.infer<typeof berrySchema>[]): ReturnType<typeof addressesOf> {
  type Entry = z.infer<typeof berryEntry>;
  const merged = (entries: readonly (Entry | undefined)[]): Entry =>
    entries.reduce<Entry>((nearer, next) => ({ ...next, ...nearer }), {});
  const bare = (url = ""): string => url.replace(/^\w+:|\/$/g, "");
  const hosts = all.flatMap((each) => Object.entries(each.npmRegistries ?? {}));
  const address = (url: string | undefined, ...entries: Entry[]): Address => {
    const ofHost = hosts.filter(([key]) => bare(key) === bare(url)).map(([, entry]) => entry);
    const { npmAuthToken: token, npmAuthIdent: ident } = merged([...ofHost, ...entries]);
    return { url, token, ident };
  };
  const [top, scoped] = [merged(all), merged(all.map((each) => each.npmScopes?.[scope.slice(1)]))];
  return {
    own: Object.keys(scoped).length > 0 ? address(scoped.npmRegistryServer ?? top.npmRegistryServer, scoped) : {},
    general: address(top.npmRegistryServer, top),
  };
}

/** Yarn 1 reads both kinds of file in every folder above, and npm only the project's .npmrc. */
function classicAddresses(scope: string, files: readonly string[], tree: Tree): ReturnType<typeof addressesOf> {
  const pairs = files
    .flatMap((file) => lines(tree.text(file) ?? ""))
    .map((line) => /^\s*"?([^\s"=]+)"?[\s=]+"?([^\s"]+)/.exec(line) ?? []);
  const url = (wanted: string): string | undefined => pairs.find(([, key]) => key === wanted)?.[2];
  return { own: { url: url(`${scope}:registry`) }, general: { url: url("registry") } };
}
