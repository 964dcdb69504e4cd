import { inMegabytes, LIMITS } from "../core/limits.js";
import { halt, inconclusive } from "../core/outcome.js";
import type { Tree } from "../core/repository.js";
import { decodeText, encodingOf, NotText } from "./text.js";

/** `problem` completes "the file ...". */
export type ExactText = { text: string; problem?: undefined } | { text?: undefined; problem: string };

/** A file's text with every character as it was written, or why that cannot be had. */
export function exactText(tree: Pick<Tree, "bytes">, file: string, encoding = encodingOf): ExactText {
  const bytes = tree.bytes(file);
  if (!bytes) return { problem: `cannot be read, or is larger than ${inMegabytes(LIMITS.manifest)}` };
  try {
    return { text: decodeText(bytes, encoding(bytes)) };
  } catch (error) {
    if (error instanceof NotText) return { problem: error.message };
    throw error;
  }
}

/** A tool's settings, which are handed to it as a copy. Undefined when there is no such file. */
export function settingsText(tree: Tree, file: string): string | undefined {
  if (!tree.exists(file)) return undefined;
  const { text, problem } = exactText(tree, file);
  return text ?? halt(inconclusive(`${file} ${problem}`, `Make ${file} a readable UTF-8 file.`));
}
