import { z } from "zod";
import { folderOf, join } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { parseJsonc } from "../../../formats/jsonc.js";

const schema = z
  .object({
    extends: z.union([z.string(), z.array(z.string())]),
    files: z.array(z.string()),
    include: z.array(z.string()),
    references: z.array(z.object({ path: z.string() })),
  })
  .partial();

/** What does not parse is left for tsc to report. */
export function readTsconfig(tree: Tree, file: string): z.infer<typeof schema> {
  // Like tsc, this takes a comment in any encoding.
  return schema.safeParse(parseJsonc(tree.text(file) ?? "")).data ?? {};
}

export const tsconfigAt = (written: string): string =>
  written.endsWith(".json") ? join(written) : join(written, "tsconfig.json");

/** Every configuration that `tsc --build` reaches from this one, itself apart. */
export function referencedBy(tree: Tree, file: string): Set<string> {
  const reached = new Set([file]);
  for (const each of reached) {
    for (const { path } of readTsconfig(tree, each).references ?? [])
      reached.add(tsconfigAt(join(folderOf(each), path)));
  }
  reached.delete(file);
  return reached;
}
