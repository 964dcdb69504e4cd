// What the oracle needs to know of a source file, whatever its language.
import type { Project } from "../core/repository.js";
import type { Context } from "../runtime/context.js";

export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

export interface Literal extends Span {
  kind: "number" | "string" | "boolean" | "pattern";
}

/** A function's body, or the value of a constant or a default. What is nested in a function belongs to that function. */
export interface Definition extends Span {
  /** The first two are the forms that a function's body takes. */
  kind: "block" | "expression" | "value";
  /** Its qualified name, by which it is found in the other version of the file. */
  key: string;
  /** Equal for two parts that differ only in comments and layout. */
  code: string;
  /** Where its declaration starts. */
  head: number;
  /** What the function returns once it is hollow. */
  zero?: string;
  /** Where it may first return, if not at its start. */
  at?: number;
  /** Its results that have no name. */
  results?: (Span & { bare: boolean })[];
  literals?: Literal[];
}

export interface Outline {
  /** Equal for two texts that differ only in comments, docstrings and layout. It leaves out inline tests. */
  code: string;
  /** Its identifiers. */
  names: string[];
  parts: Definition[];
  /** Where imports can be added. */
  top?: number;
  inlineTests?: string;
}

export interface SourceText {
  path: string;
  text: string;
}

export interface Version extends SourceText, Outline {}

export interface Language {
  /** The source files that its parser reads. */
  reads: RegExp;
  /** What starts a line comment. */
  comment: string;
  /** Undefined for a text that does not parse. */
  outline(texts: readonly SourceText[], ctx: Context, project?: Project): Promise<(Outline | undefined)[]>;
  /** Has a function return at once. When `late`, it still works while modules load. */
  hollow(part: Definition, file: Version, late: boolean): Edit[];
  /** Gives a function its `old` body back. Undefined where that cannot be written. */
  restore(part: Definition, file: Version, old: Definition, oldFile: Version): Edit[] | undefined;
  /** A program that prints `-:LINE:COLUMN: MESSAGE` for a text on its input that does not parse. */
  checker?: { programs: readonly string[]; args: readonly string[] };
  /** What else an edited file needs in order to build. */
  finish?(file: Version, late: boolean): Edit[];
}

export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
export const replace = ({ start, end }: Span, text: string): Edit => ({ start, end, text });
export const textOf = ({ start, end }: Span, { text }: SourceText): string => text.slice(start, end);

/** Of two edits that overlap, the outer one applies. */
export function edited(text: string, edits: readonly Edit[]): string {
  let [result, done] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
