// How a language's coverage tools are given a floor, and told to leave code out.
import type { Entry } from "../formats/entries.js";
import type { SourceText } from "./syntax.js";
import type { ConfigFile } from "./tool.js";

export interface CoverageRules {
  /** The tools' own files, and their keys in files that serve others too. Scripts and workflows are read as well. */
  files: readonly ConfigFile[];
  settings: readonly CoverageSetting[];
  comments: readonly CoverageComment[];
  /** How a tool says that coverage is below its floor. Empty where the tests are not run under one. */
  shortfall: readonly RegExp[];
  /** Reads settings that are written as source code. */
  entriesIn?(file: SourceText): Promise<Entry[] | undefined>;
  /** The files besides the language's source that `entriesIn` reads. */
  alsoReads?: RegExp;
}

/**
 * `floor` is a least percentage. `omit` and `include` name files, and `lines` leaves lines out. `on` is needed for a
 * floor to count, and `off` undoes it. Either is its opposite when its value is false. Any `other` only shows that
 * coverage is measured.
 */
export type CoverageKind = "floor" | "omit" | "include" | "lines" | "on" | "off" | "other";

/** For a floor, the group `measure` says what is counted, and `of` for which files. */
export interface CoverageSetting {
  kind: CoverageKind;
  /** Matches `NAME:KEY.KEY`: a file's name, and the path of a key in it. */
  key?: RegExp;
  /** Matches a flag's or a variable's name. */
  flag?: RegExp;
  /** What the command must have, where other tools have such a flag too. */
  command?: RegExp;
  /** The program that it starts, whose flags are that program's own. */
  until?: RegExp;
  /** How it names files, if not by a glob or a folder. */
  syntax?: "expression" | "module";
}

export interface CoverageComment {
  /** Matches, in one line, the words that have the effect. */
  pattern: RegExp;
  /** Whether it leaves a whole file out. */
  isOfFile?: boolean;
  /** For one that opens a stretch, the comment that closes it. */
  until?: RegExp;
}
