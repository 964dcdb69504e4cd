// What a name, a type or a member stands for, across files.
import { folderOf } from "../../../core/paths.js";
import type { Field } from "../../steps.js";
import { variable } from "./state.js";
import type { Closure, Frame, Type, Value, World } from "./types.js";
import { isTainted, partOf, residue, UNKNOWN, withItems } from "./values.js";

/** How far re-exports and base types are followed. They may form a circle. */
const DEEPEST = 6;
/** The path of an object of a library's class. */
const MADE = /^([A-Z]\w*)(?:\(\)|\.getInstance\w*\(\))?$/;

export const isResolved = (value: Value | undefined): boolean => !!value && !value.awaits;

/** A top-level name of one of the files. The result `awaits` those that are not parsed. */
function nameIn(files: readonly string[], name: string, world: World, depth: number): Value | undefined {
  const awaits: string[] = [];
  for (const file of files) {
    const top = world.top(file);
    if (!top) {
      if (!world.modules.parsed.has(file) && world.modules.mayExport(file, name)) awaits.push(file);
      continue;
    }
    const exported = variable(top.state, "exports");
    const value =
      exported?.fields?.get(name) ??
      (exported?.type && memberOfType(exported.type, name)) ??
      (exported?.module && exportOf(exported, name, world, depth + 1)) ??
      variable(top.state, name) ??
      opened(top, name, depth + 1);
    if (value) return value;
  }
  return awaits.length > 0 ? { taints: [], awaits } : undefined;
}

function opened(top: Frame, name: string, depth: number): Value | undefined {
  const found = top.opened.map((module) => exportOf(module, name, top.world, depth));
  const awaits = found.flatMap((each) => each?.awaits ?? []);
  return found.find(isResolved) ?? (awaits.length > 0 ? { taints: [], awaits } : undefined);
}

const inFolders = (files: readonly string[], folders: readonly string[]): string[] =>
  files.filter((file) => folders.includes(folderOf(file)));

export function exportOf({ module }: Value, name: string, world: World, depth = 0): Value | undefined {
  if (!module || depth > DEEPEST) return undefined;
  const { modules, model } = world;
  const files = modules.locate(module.name, module.from);
  const own =
    model.hasPackages && files.length > 0 ? modules.defining(name).filter((file) => files.includes(file)) : files;
  const found = nameIn(own, name, world, depth);
  // A package that imports its own module would otherwise be asked for that module's names.
  if (isResolved(found) || !model.separator) return found;
  const inner = module.name + (module.name.endsWith(model.separator) ? "" : model.separator) + name;
  return modules.locate(inner, module.from).length > 0 ? { taints: [], module: { ...module, name: inner } } : found;
}

/** What a module stands for when it is called. */
export function mainExportOf(value: Value, world: World, depth = 0): Value {
  const found = depth < DEEPEST && (exportOf(value, "default", world) ?? exportOf(value, "exports", world));
  return found ? { ...mainExportOf(found, world, depth + 1), path: value.path } : value;
}

/** The frames whose names are in scope, the innermost first. */
export function scopesOf(frame: Frame): Frame[] {
  const all = [frame];
  for (let outer = frame.closure?.outer; outer; outer = outer.closure?.outer) all.push(outer);
  return all;
}

/** A name that no scope of its file has. */
export function globalNamed(name: string, frame: Frame): Value {
  const { world, file } = frame;
  const siblings = world.model.hasPackages ? inFolders(world.modules.defining(name), [folderOf(file)]) : [];
  const found = nameIn(siblings, name, world, 0) ?? opened(scopesOf(frame).at(-1) ?? frame, name, 0);
  return found && isResolved(found) ? found : { ...UNKNOWN, ...found, path: name };
}

/** The dotted name in a type that counts, and what that stands for. */
function resolveType(written: string, frame: Frame): { name: string; value: Value } | undefined {
  const { world } = frame;
  const names = written.replaceAll("::", ".").match(/(?<![\w.'])[A-Za-z_][\w.]*|(?<='|\.{3})[A-Z]\w*/g) ?? [];
  const name = names.find((each) => !world.model.wrappers.test(each.slice(each.lastIndexOf(".") + 1)));
  if (!name) return undefined;
  const [first = "", ...rest] = name.split(".");
  const [, module, last = ""] = world.model.hasFullNames ? (/^([a-z][\w.]*)\.(\w+)$/.exec(name) ?? []) : [];
  if (module) {
    const found = exportOf({ taints: [], module: { name: module, from: frame.file } }, last, world);
    return { name: last, value: { taints: [], ...found, path: last } };
  }
  const holder = scopesOf(frame).find(({ state }) => variable(state, first));
  let value = (holder && variable(holder.state, first)) ?? globalNamed(first, frame);
  for (const part of rest)
    value = {
      ...(exportOf(value, part, world) ?? { taints: [], awaits: value.awaits }),
      path: `${value.path}.${part}`,
    };
  return { name: rest.at(-1) ?? first, value: value.module ? mainExportOf(value, world) : value };
}

/** The value, with what its declared type says of it. */
export function typed(value: Value, written: string | undefined, frame: Frame): Value {
  const tuple = value.taints.length > 0 ? /(?:^|<)\(([^()]*)\)/.exec(written ?? "")?.[1]?.split(",") : undefined;
  if (tuple) {
    const items = tuple.map((each, at) => typed({ taints: partOf(value.taints, String(at)) }, each, frame));
    return withItems(UNKNOWN, items);
  }
  const found = written === undefined ? undefined : resolveType(written, frame);
  if (!found) return value;
  const { type, path, awaits } = found.value;
  if (isTainted(value)) frame.world.modules.want(awaits);
  // The project's own `Period` may hold text.
  const isPlain = frame.world.model.plainTypes.test(found.name) && !type?.shape.fields.length;
  if (isPlain || type?.shape.kind === "enum") return { ...residue([value]), awaits };
  if (value.type ?? value.closures) return value;
  if (type) return { ...value, type };
  // A SecureRandom stays one in a variable that is declared as Random.
  const made = MADE.exec(value.path ?? "")?.[1];
  return { ...value, path: path && made?.endsWith(path) ? made : (path ?? value.path), awaits: value.awaits ?? awaits };
}

export const basesOf = ({ shape, outer }: Type): Value[] => shape.bases.map((base) => typed(UNKNOWN, base, outer));

export function fieldOf(type: Type, name: string, depth = 0): { field: Field; type: Type } | undefined {
  const field = type.shape.fields.find((each) => each.name === name);
  if (field || depth > DEEPEST) return field && { field, type };
  return basesOf(type)
    .map((base) => base.type && fieldOf(base.type, name, depth + 1))
    .find(Boolean);
}

/** The functions of that name in the files, which are asked for if they are not parsed. */
export function functionsIn(
  files: readonly string[],
  name: string,
  world: World,
): { found: Closure[]; awaits: string[] } {
  return {
    found: files.flatMap((file) => world.top(file)?.closures.get(name) ?? []),
    awaits: files.filter((file) => !world.modules.parsed.has(file)),
  };
}

export const ownerOf = ({ type, routine }: Closure): string | undefined => type?.shape.name ?? routine.owner;

/** A method of the type or of its bases. */
export function memberOfType(type: Type, name: string, depth = 0): Value | undefined {
  const { shape, outer, methods } = type;
  const { world } = outer;
  const own = methods.filter(({ routine }) => routine.name === name);
  if (own.length > 0) return { taints: [], closures: own };
  const near = inFolders(world.modules.defining(name), [folderOf(outer.file)]);
  const { found, awaits } = functionsIn(methods.length > 0 ? [outer.file] : near, name, world);
  const closures = found.filter(({ routine }) => routine.owner === shape.name);
  if (closures.length > 0) return { taints: [], closures };
  const bases = depth < DEEPEST ? basesOf(type) : [];
  const inherited = bases.map((base) => base.type && memberOfType(base.type, name, depth + 1));
  awaits.push(...[...bases, ...inherited].flatMap((each) => each?.awaits ?? []));
  return inherited.find(isResolved) ?? (awaits.length > 0 ? { taints: [], awaits } : undefined);
}
