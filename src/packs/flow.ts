// What a pack tells of its language and frameworks, so that request data can be followed through its code.
import type { Code } from "./code.js";
import type { Step } from "./steps.js";

export const FLAWS = [
  ...["sql", "command", "code", "template", "path", "url", "redirect", "xpath", "nosql", "deserialization"],
  // `markup` is text that is marked as safe HTML, and `page` text that is sent as a page.
  ...["markup", "page", "secret"],
] as const;

export type Flaw = (typeof FLAWS)[number];

/** What stands for an unknown part of a text. */
export const HOLE = "\0";

/** What a model may know of a value. */
export interface Argument {
  /** Where a library's value came from, with dots between names and `()` for a call: `sqlite3.connect().cursor`. */
  readonly path?: string;
  readonly text?: string;
  /** true, false or null. */
  readonly word?: string;
  /** A list's items are under their numbers. */
  readonly fields?: ReadonlyMap<string, Argument>;
}

/** A call of something that the project does not define. */
export interface Call<A extends Argument = Argument> {
  /** The callee's last name. */
  name: string;
  /** The callee's `path`, and the same as it is written. */
  paths: readonly string[];
  receiver?: A;
  args: readonly A[];
  named: ReadonlyMap<string, A>;
}

export interface Sink {
  flaw: Flaw;
  /** Matched against each of a call's paths. */
  callee: RegExp;
  /** The arguments that request data must not reach. Default: the first. */
  takes?: (call: Call) => readonly (Argument | undefined)[];
  /** Whether a finding only warns. */
  isDoubtful?: boolean;
}

export interface Source {
  /** Matched against a value's path. */
  path: RegExp;
  safeFor?: readonly Flaw[];
  isDoubtful?: boolean;
  /** It is request data only as a part of request data. */
  isPart?: boolean;
}

export interface SourceFiles {
  has(file: string): boolean;
  /** The source files in the folder itself. */
  in(folder: string): readonly string[];
  /** The source files whose path ends with these whole names, the nearest to `from` first. */
  endingIn(tail: string, from: string): readonly string[];
  foldersEndingIn(tail: string): readonly string[];
  text(file: string): string;
}

/** What library calls do with the data that they are given. Any other call is taken to be a look-up, whose result is clean. */
export interface Library {
  /** By name: the result is the receiver as it was. */
  keeps: RegExp;
  /** By path: the result is the first argument as it was. */
  wraps: RegExp;
  /** By path: the result holds the text of the arguments. */
  carries: RegExp;
  /** By path: the first argument, or a receiver that is text, has places such as `%s` or `{}` for the others. */
  formats: Partial<Record<"%" | "{", RegExp>>;
  /** By path: the result is a list of the arguments. */
  lists?: RegExp;
  /** By name: the receiver gains an item, or more text. */
  adds: RegExp;
  writes: RegExp;
  /** By path: the last argument is filled from the callee and the other arguments. */
  fills?: RegExp;
  /** By name: a member of request data that an attacker cannot choose freely. */
  cleans: RegExp;
  /** By path: it fails unless its argument is harmless. */
  verifies: RegExp;
  /** The flaws that the result is safe from, where that depends on the arguments. */
  disarms?(call: Call): readonly Flaw[];
  /** By path: it does not return. */
  exits: RegExp;
  /** By path: its result can be predicted. */
  random: RegExp;
}

export interface FlowModel {
  /** What its rules' ids start with. */
  prefix: string;
  /** Files that are not source, and say how modules are found. */
  settings?: RegExp;
  /** Whether a file with this text may read a source. Other files are parsed only when data reaches them. */
  isEntry(text: string): boolean;
  /** Global. Its first group is each name that a text may define for other files. */
  defines: RegExp;
  lower(tree: Code): Step;
  /** The files of an imported module. */
  locate(module: string, from: string, files: SourceFiles): readonly string[];
  /** What stands between a module's name and that of a module inside it. */
  separator?: string;
  /** Whether the files of a folder share their names. */
  hasPackages?: boolean;
  /** Whether a method's bare names may be its object's. */
  hasImplicitReceiver?: boolean;
  /** Whether a type may be named with its package, which is then not imported. */
  hasFullNames?: boolean;
  /** Types that only hold another, which is the one that counts. */
  wrappers: RegExp;
  /** Types that cannot hold an attack. */
  plainTypes: RegExp;
  sources: readonly Source[];
  sinks: readonly Sink[];
  /** Keys of a record whose values are sinks. */
  keys?: ReadonlyMap<string, Flaw>;
  library: Library;
  /** For a call that gives a URL pattern its handler, the handler's parameters that the URL fills with text. */
  route?(call: Call): ReadonlyMap<string, "text" | "segment"> | undefined;
  /** For a call that renders a template file, its name and its variables. */
  renders?(call: Call): { template?: string; variables: ReadonlyMap<string, Argument> } | undefined;
}
