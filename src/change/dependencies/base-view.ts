import { type ChangedFile, pathsOf } from "../../core/changed-file.js";
import { isWithin } from "../../core/paths.js";
import type { Tree } from "../../core/repository.js";

/** The base's files, read through the head's. It is not on disk, so it serves to read manifests and to run nothing. */
export function baseView(head: Tree, changed: readonly ChangedFile[]): Tree {
  const touched = new Set(changed.flatMap(pathsOf));
  const old = new Map(changed.flatMap(({ before, oldText }) => (before ? [[before, oldText] as const] : [])));
  const restored = [...old.keys()].filter((file) => isWithin(file, "."));
  const files = [...head.files.filter((file) => !touched.has(file)), ...restored].sort();
  return {
    ...head,
    files,
    under: (folder) =>
      [
        ...head.under(folder).filter((file) => !touched.has(file)),
        ...restored.filter((file) => isWithin(file, folder)),
      ].sort(),
    exists: (file) => (touched.has(file) ? old.has(file) : head.exists(file)),
    text: (file) => (touched.has(file) ? old.get(file) : head.text(file)),
    bytes(file) {
      const text = old.get(file);
      return touched.has(file) ? (text === undefined ? undefined : Buffer.from(text)) : head.bytes(file);
    },
  };
}
