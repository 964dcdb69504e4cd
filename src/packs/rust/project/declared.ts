// The dependencies that a Cargo.toml declares.
import { z } from "zod";
import type { Tree } from "../../../core/repository.js";
import { readTomlManifest } from "../../../formats/manifest.js";

const entrySchema = z.union([
  z.string().transform((): Entry => ({})),
  z
    .object({
      ...{ package: z.string(), registry: z.string(), "registry-index": z.string() },
      ...{ path: z.string(), git: z.string(), workspace: z.boolean() },
    })
    .partial(),
]);
export interface Entry {
  package?: string;
  registry?: string;
  "registry-index"?: string;
  path?: string;
  git?: string;
  workspace?: boolean;
}

const table = z.record(z.string(), entrySchema);
const tables = z
  .object({
    dependencies: table,
    ...{ "dev-dependencies": table, dev_dependencies: table },
    ...{ "build-dependencies": table, build_dependencies: table },
  })
  .partial();
const named = z.object({ name: z.string().optional() });
const manifestSchema = z
  .object({
    package: named,
    lib: named,
    target: z.record(z.string(), tables),
    workspace: tables,
    patch: z.record(z.string(), table),
  })
  .partial();

export interface Declared {
  /** Of its package and its library. */
  names: string[];
  /** By the name under which the code knows each. */
  dependencies: [string, Entry][];
  /** The packages that `[patch]` takes from elsewhere. */
  patched: string[];
}

export function declaredIn(tree: Tree, manifest: string): Declared {
  const { value = {} } = readTomlManifest(tree, manifest, manifestSchema);
  const all = [readTomlManifest(tree, manifest, tables).value, value.workspace, ...Object.values(value.target ?? {})];
  return {
    names: [value.package?.name, value.lib?.name].filter((each) => each !== undefined),
    dependencies: all.flatMap((each) => Object.values(each ?? {})).flatMap((each) => Object.entries(each)),
    patched: Object.values(value.patch ?? {}).flatMap((each) =>
      Object.entries(each).map(([key, entry]) => entry.package ?? key),
    ),
  };
}
