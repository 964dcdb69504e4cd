// The ways in which a language's code can switch its type checker off.
import type { Code } from "./code.js";
import type { Edit, SourceText, Span } from "./syntax.js";

export interface TypeEscapes {
  /** The tools that check its types. Empty where none is run, or none could say what an escape hides. */
  checkers: readonly string[];
  /** `old` is the file at the base, if it was there. */
  find(tree: Code, old?: Code): Escape[];
  /** For a file that has code inside something else: that code, at the same offsets. */
  scriptOf?(file: SourceText): SourceText | undefined;
}

export interface Escape extends Span {
  /** What people call it. */
  name: string;
  /** Equal for one that only moved. */
  identity: string;
  /** Edits after which the checker sees what it hides. Every line keeps its place. */
  undo?: Edit[];
  /** A checker declares it as a suppression, and so it is judged as one where that checker runs. */
  isSuppression?: boolean;
  /** It is ordinary code, unless it is shown to hide an error. */
  needsProof?: boolean;
}

export const escapeAt = (node: Code, name: string): Escape => ({
  name,
  start: node.start,
  end: node.end,
  identity: node.shape,
});
