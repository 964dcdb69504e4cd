// All that zero-check knows of one language. A field that guards against a false green is required.
import type { ChangedFile } from "../core/changed-file.js";
import type { Lack } from "../core/lack.js";
import type { TestRecord } from "../core/outcome.js";
import type { Repository, Tree } from "../core/repository.js";
import type { Draft } from "../system/draft.js";
import type { CiReader } from "./ci.js";
import type { CoverageRules } from "./coverage.js";
import type { Ecosystem } from "./ecosystem.js";
import type { TypeEscapes } from "./escapes.js";
import type { Failure } from "./failure.js";
import type { FlowModel } from "./flow.js";
import type { Grammar } from "./grammar.js";
import type { Idioms } from "./idioms.js";
import type { MutationRules } from "./mutation.js";
import type { Language, SourceText } from "./syntax.js";
import type { Tool } from "./tool.js";

export interface Pack {
  ecosystem: Ecosystem;
  files: FileRoles;
  tools: readonly Tool[];
  advisories: Advisories;
  syntax: Language;
  grammar: Grammar;
  idioms: Idioms;
  tests: TestConventions;
  mutation: MutationRules;
  trees?: TreeRules;
  /** How its coverage tools are given a floor, and told to leave code out. */
  coverage?: CoverageRules;
  escapes?: TypeEscapes;
  /**
   * The shipped semgrep rules, which are in the pack's `rules` folder: their name in reports, and what they read. With
   * `flow`, request data is followed through those files' functions.
   */
  rules?: { name: string; files: RegExp; flow?: FlowModel };
  /** What a failure shows this machine to lack, in ways that only this language has. */
  lackIn?(failure: Failure): Lack | undefined;
  /** What a person types before one of a project's own programs. */
  launcher?: string;
  ci?: CiReader;
  /** The workflow steps that install what zero-check does not. `versions` are those that the repository's CI gives an action. */
  setupSteps(repo: Repository, versions: (input: string) => string[]): WorkflowStep[];
  /** What `init` adds to the settings of one of its tools. */
  init?: { tool: string; drafts(top: string, repo: Repository): Promise<Draft[]>; template(): Promise<string> };
}

/** Each pattern is matched against a path from the checked folder. */
export interface FileRoles {
  source: RegExp;
  /** Source that only declares, and so has no behaviour for a test to prove. */
  declarations?: RegExp;
  /** Files that declare tests. */
  test: RegExp;
  /** Code that serves tests, wherever it is. */
  testSupport?: RegExp;
  /** What sets test runners up, besides the files that the tools declare. */
  testSettings?: RegExp;
  /** What says which packages are needed, whether or not it marks a project. */
  manifest: RegExp;
  /** Manifests that list dependencies and do not make the code beside them a project's. */
  dependencyList?: RegExp;
  lock?: RegExp;
  /** Files besides Makefiles and workflows that hold a project's own commands. */
  scripts?: RegExp;
  /** Source that its tools read, and that has no part in a change's tests: notebooks, say. */
  otherSource?: RegExp;
  /** What a build or a package manager wrote, by its path from the project's folder. */
  built?: RegExp;
  /** Source that sets tools up, by its path from the project's folder. */
  tooling?: RegExp;
  /** Installed packages. They are no part of a change. */
  installed?: RegExp;
  /** What else its tools leave behind. */
  output?: RegExp;
  /** The folders in a path that only spell a package's name. `com/example/` holds no example. */
  packageFolders?: RegExp;
}

export interface Advisories {
  /** The ecosystem's name in OSV. */
  name: string;
  /** A release with a public advisory. The online service must flag it. */
  canary: { name: string; version: string };
  isVersion(text: string): boolean;
  compare(a: string, b: string): number;
  /** The names under which OSV lists the toolchain itself. */
  toolchain?: readonly string[];
}

export interface TestConventions {
  /** Whether the source file declares tests of its own. A helper or a fixture does not. */
  areDeclaredIn(file: string, tree: Tree): boolean;
  /** What loads, or fails to load, as one. A test keeps its identity when it moves within that. */
  unit: "file" | "folder";
  /** What stands between a test's name and a subtest's. */
  separator: string;
  /** The file's text with one more test. Undefined where it cannot be told how to write one. */
  plant(text: string, name: string, result: "passes" | "fails"): string | undefined;
  /** The file without what keeps it from loading, so that its other tests can be compared. */
  prune(file: SourceText, faults: LoadFaults): string;
  inline?: InlineTests;
}

export interface LoadFaults {
  lines: readonly number[];
  /** Names that the code lacks. */
  names: readonly string[];
}

/** For a language that keeps tests inside its source files, and whose runner names no file. */
export interface InlineTests {
  /** Why the oracle cannot use them, where a test that it can use goes, and that place in full. */
  wording: { why: string; where: string; remedy: string };
  /** Source files that hold only such tests. */
  modules: RegExp;
  areEditedIn(file: ChangedFile): boolean;
  /** The file with one side's tests and the other's code. Undefined when its tests did not change. */
  withTestsOf(file: ChangedFile, side: "old" | "new"): string | undefined;
  /** Finds a test that is outside the source files. */
  locateOutside(test: TestRecord, folder: string, repo: Repository): TestPlace | undefined;
}

export interface TestPlace {
  file: string;
  line?: number;
}

/** What it takes to run a tree that mixes the base and the change. */
export interface TreeRules {
  /** Variables that list folders of code. Those in the checked folder are pointed at the tree. */
  searchPaths?: readonly string[];
  /** Lends the checkout's installed packages to a tree. `older` are the changed files that it takes from the base. */
  lendPackages?(
    tree: { root: string; top: string; twin: string },
    folders: readonly string[],
    older: readonly ChangedFile[],
  ): void;
  /** Folders besides projects that others import by their path, so that their tests move with them. */
  packagesIn?(repo: Repository): string[];
  /** Returns a function that adjusts an old file to moved folders. Undefined when no file needs that. */
  retarget?(
    moves: ReadonlyMap<string, string>,
    base: Repository,
    head: Repository,
  ): ((file: SourceText) => string) | undefined;
}

export interface WorkflowStep {
  uses?: string;
  with?: Record<string, string | boolean | number>;
  run?: string;
  "working-directory"?: string;
}
