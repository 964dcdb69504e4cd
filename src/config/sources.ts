import path from "node:path";
import type { CheckName } from "../core/checks.js";
import { UsageError } from "../core/errors.js";
import { listed } from "../core/text.js";
import { checked } from "./explain.js";
import {
  defaults,
  type PartialSettings,
  type Settings,
  settingsSchema,
  settingsWith,
  SHARED,
  type SharedName,
} from "./settings.js";

/** Settings as a command line or a workflow gives them. */
export type RawSettings = Partial<Record<SharedName, string | boolean>>;

/** Reads flags or inputs. Their paths are relative to the working folder. */
export function settingsFrom(raw: RawSettings, place: (name: string) => string): PartialSettings {
  const data: Record<string, unknown> = {};
  for (const { name, kind } of SHARED) {
    const value = raw[name];
    if (value !== undefined) data[name] = typeof value === "string" ? fromText(value.trim(), kind) : value;
  }
  return anchored(checked(settingsSchema, data, place), process.cwd());
}

function fromText(text: string, kind: string): unknown {
  // A comma inside braces belongs to a glob.
  if (kind === "array") return text.match(/(?:\{[^}]{0,1000}\}|[^\s,])+/g) ?? [];
  if (kind === "number") return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  if (kind === "boolean") return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
  return text;
}

function fromEnvironment(): PartialSettings {
  const raw = Object.fromEntries(SHARED.map(({ name, variable = "" }) => [name, process.env[variable] || undefined]));
  return settingsFrom(raw, (name) => SHARED.find((each) => each.name === name)?.variable ?? name);
}

export const isRegistryRule = (rule: string): boolean => /^([prs]\/|https?:\/\/)/.test(rule);

function anchored<T extends PartialSettings>(layer: T, folder: string): T {
  const result: Record<string, unknown> = { ...layer };
  for (const name of settingsWith("isPath"))
    if (typeof result[name] === "string") result[name] = path.resolve(folder, result[name]);
  const rules = layer["semgrep-rules"];
  if (rules) result["semgrep-rules"] = rules.map((rule) => (isRegistryRule(rule) ? rule : path.resolve(folder, rule)));
  return result as T;
}

export const hasJudge = (settings: PartialSettings): boolean =>
  settings.spec !== undefined || settings.judge !== undefined || settings["judge-blocks"] === true;

function askedBy(layer: PartialSettings): CheckName[] {
  const hasIntent = layer.oracle === true || Boolean(layer.fixtures?.length) || hasJudge(layer);
  return [...(layer.require ?? []), ...(hasIntent ? ["intent" as const] : [])];
}

/** A flag or input wins over the environment, which wins over the file. */
export function mergeSettings(root: string, given: PartialSettings, file: PartialSettings): Settings {
  for (const { checks, require = [] } of [given, file]) {
    const absent = require.filter((name) => checks && !checks.includes(name));
    if (absent.length > 0) throw new UsageError(`require names ${listed(absent)}, which checks does not select.`);
  }
  const settings = { ...anchored({ ...defaults(), ...file }, root), ...fromEnvironment(), ...given };
  // What is asked for joins the checks, unless they are chosen in the same place or in one that wins over it.
  const added = given.checks ? [] : [...askedBy(given), ...(file.checks ? [] : askedBy(settings))];
  return { ...settings, checks: [...new Set([...settings.checks, ...added])] };
}
