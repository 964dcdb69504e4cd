// The files through which tools can be told to see less, as the tools declare them.
import picomatch from "picomatch";
import { parse, stringify } from "smol-toml";
import { type ChangedFile, pathsOf } from "../core/changed-file.js";
import { type CheckName, hasTrait } from "../core/checks.js";
import { nameOf } from "../core/paths.js";
import { anyOf, capturesOf } from "../core/patterns.js";
import type { Tree } from "../core/repository.js";
import { parseJsonc } from "../formats/jsonc.js";
import { allTools } from "../packs/all-tools.js";
import type { ConfigFile } from "../packs/tool.js";

const TAKES_IN = /\b(?:extends?|path|from|require)\b["']?[\s=:([]{0,100}["']([^"']+)["']/g;

interface Declared {
  configs: { config: ConfigFile; paths: RegExp }[];
  /** Most files are no tool's settings, and this tells so at once. */
  any: RegExp;
}

const declared = new Map<string, Declared>();

const inAnyFolder = (glob: string): RegExp => picomatch.makeRe(`**/${glob}`, { dot: true });

function declaredFor(check: CheckName): Declared {
  const key = `${check} ${allTools().length}`;
  const known = declared.get(key);
  if (known) return known;
  const configs = allTools()
    .flatMap((tool) => (tool.check === check && tool.config !== "none" ? tool.config : []))
    .map((config) => ({ config, paths: inAnyFolder(config.name) }));
  const fresh = { configs, any: anyOf(configs.map(({ paths }) => paths)) };
  declared.set(key, fresh);
  return fresh;
}

/** What the tools of a check declare of a file with this path. */
export function configsOf(file: string, check: CheckName): ConfigFile[] {
  const { configs, any } = declaredFor(check);
  // A glob matches no path that leads out of the folder.
  const inside = file.replace(/^(\.\.\/)+/, "");
  return any.test(inside) ? configs.filter(({ paths }) => paths.test(inside)).map(({ config }) => config) : [];
}

export const isWhole = (config: ConfigFile): boolean => !config.keys && !config.section && !config.withOld;

/** Whether the file is an INI file with a section of the check's. */
export const hasSectionFor = (file: ChangedFile, check: CheckName): boolean =>
  configsOf(file.path, check).some(({ section }) => section && (file.oldText + file.newText).includes(`[${section}]`));

/** Whether the file is, or holds a changed part of, the configuration of a check's tools. */
export const configures = (file: ChangedFile, check: CheckName): boolean =>
  pathsOf(file).some(
    (each) =>
      configsOf(each, check).some(isWhole) || (nameOf(each) === ".gitignore" && hasTrait(check, "obeysGitignore")),
  ) ||
  hasSectionFor(file, check) ||
  withOldSections(file, check) !== undefined;

type Table = Record<string, unknown>;
const isTable = (value: unknown): value is Table => typeof value === "object" && value !== null;
const isJson = (file: string): boolean => /\.jsonc?$/.test(file);

/** Undefined when it does not parse. */
function settingsIn(file: string, text: string): unknown {
  try {
    return isJson(file) ? parseJsonc(text) : parse(text);
  } catch {
    return undefined;
  }
}

function bothSides({ path, before, oldText, newText }: ChangedFile): [older: Table, newer: Table] | undefined {
  const [older, newer] = [before === undefined ? {} : settingsIn(path, oldText), settingsIn(path, newText)];
  return isTable(older) && isTable(newer) ? [older, newer] : undefined;
}

const written = (file: string, settings: Table): string =>
  isJson(file) ? JSON.stringify(settings, undefined, 2) : stringify(settings);

/** The new file with the old one's keys for a check. Undefined when those did not change. */
export const withOldSections = (file: ChangedFile, check: CheckName): string | undefined =>
  withOldKeys(file, configsOf(file.path, check));

/** The same for the keys that these declare. */
export function withOldKeys(file: ChangedFile, declaring: readonly ConfigFile[]): string | undefined {
  const own = declaring.find((config) => config.withOld);
  if (own) return file.before && file.after && own.withOld?.(file.oldText, file.newText);
  const configs = declaring.filter(({ keys }) => keys);
  const [older, newer] = (configs.length > 0 && file.after !== undefined && bothSides(file)) || [];
  const mixed = newer && settingsIn(file.path, file.newText);
  if (!isTable(mixed)) return undefined;
  for (const key of configs.flatMap(({ keys = [] }) => keys)) copyKey(older, mixed, key.split("."));
  for (const key of configs.flatMap(({ dialect = [] }) => dialect)) copyKey(newer, mixed, key.split("."));
  return JSON.stringify(mixed) === JSON.stringify(newer) ? undefined : written(file.path, mixed);
}

/** The old file in the new one's dialect. Undefined for a file that has none. */
export function withNewDialect(file: ChangedFile, check: CheckName): string | undefined {
  const { dialect, inputs = [] } = configsOf(file.path, check).find(isWhole) ?? {};
  const [older, newer] = (dialect && file.before === file.after && bothSides(file)) || [];
  if (!dialect || !older || !newer) return undefined;
  // A list that only grew brings in more code, and the declarations that it needs.
  const grown = inputs.filter((key) => {
    const [was, is] = [older[key], JSON.stringify(newer[key] ?? [])];
    return Array.isArray(was) && was.every((each) => is.includes(JSON.stringify(each)));
  });
  for (const key of [...dialect, ...grown]) copyKey(newer, older, key.split("."));
  return written(file.path, older);
}

/** The names of the files that a check's settings in this file take in. */
export function extendedBy(file: string, check: CheckName, tree: Tree): string[] {
  return configsOf(file, check).flatMap(({ keys }) => {
    const [text, own] = [tree.text(file) ?? "", {}];
    for (const key of keys ?? []) copyKey(settingsIn(file, text), own, key.split("."));
    return capturesOf([TAKES_IN], keys ? JSON.stringify(own) : text).map(nameOf);
  });
}

function copyKey(from: unknown, to: unknown, [key = "", ...rest]: string[]): void {
  if (!isTable(to)) return;
  const value = isTable(from) ? from[key] : undefined;
  if (rest.length > 0) copyKey(value, value === undefined ? to[key] : (to[key] ??= {}), rest);
  else if (value === undefined) delete to[key];
  else to[key] = value;
}
