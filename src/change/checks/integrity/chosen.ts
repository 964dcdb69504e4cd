// The checkers that the base chose, by a workflow, a hook or their settings.
import { pathsOf } from "../../../core/changed-file.js";
import { packOf } from "../../../packs/registry.js";
import type { OptIn } from "../../../packs/tool.js";
import { isManifest, isTooling } from "../../../projects/roles.js";
import { configures } from "../../tool-settings.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";

/** A base's task, with those of its files that are still there, under their new names. */
export type Chosen = TaskRef & { optIn: OptIn; left: ReadonlySet<string> };

/** A workflow can call a script of any name, so only code and prose are taken to choose nothing. */
const mayChoose = (file: string): boolean =>
  packOf(file) ? isTooling(file) || isManifest(file) : !/\.(md|rst|png|jpe?g|svg)$/i.test(file);

/** None where the change cannot have touched a choice. */
export async function chosenAtBase(trees: TreeFactory): Promise<Chosen[]> {
  const { change, head } = trees;
  if (!change.files.some((file) => pathsOf(file).some(mayChoose) || configures(file, "lint"))) return [];
  const renamed = new Map(change.files.map(({ before, path }) => [before, path]));
  return (await trees.base()).planned.flatMap(({ optIn, ...task }): Chosen[] => {
    const left = optIn?.files.map((file) => renamed.get(file) ?? file).filter((file) => head.repo.exists(file));
    return optIn && left?.length ? [{ ...task, optIn, left: new Set(left) }] : [];
  });
}

export const continues = ({ tool, optIn }: TaskRef, old: Chosen): boolean =>
  tool === old.tool && (optIn?.files.some((file) => old.left.has(file)) ?? false);
