// What the pack asks of a build tool. Each `read` is pure, and throws a BadReport.
import type { TestRecord } from "../../../core/outcome.js";
import type { Tree } from "../../../core/repository.js";
import type { Run } from "../../../runtime/context.js";
import type { Build } from "./build.js";
import type { ClassFolder } from "./classes.js";
import type { JavaProject } from "./project.js";

/** A goal or a task that failed. Without a `step`, the build did not get as far as one. */
export interface Stop {
  step?: string;
  /** Maven's module, or Gradle's task. */
  unit?: string;
  /** The name of the linter whose step it is. */
  linter?: string;
  runsTests?: boolean;
  message: string;
}

export interface Case extends Pick<TestRecord, "status" | "wasRetried"> {
  /** Its module's folder. */
  module: string;
  className: string;
  name: string;
  /** Why it failed, with the stack, or why it was skipped. */
  detail: string;
}

/** Expressions of tags, categories or groups. */
export interface TagFilter {
  included: string[];
  excluded: string[];
}

/** One run of a test runner, as the build sets it up. */
export interface Suite {
  name: string;
  module: string;
  /** The folders of its tests. */
  sources: string[];
  /** Globs of classes' paths, without an ending. */
  includes: string[];
  excludes: string[];
  /** The includes are the runner's, which nobody here chose. */
  isDefault?: boolean;
  /** It picks tests from a list, or by a pattern that we do not read. */
  isNarrowed: boolean;
  tags?: TagFilter;
  /** The build has it, and runs it only when asked. */
  isApart?: boolean;
}

export interface TestRequest {
  /** Qualified names. */
  only?: string[];
  isProbe?: boolean;
  /** An option for the JVMs that run the tests. */
  agent?: string;
  args: readonly string[];
}

export interface Tested {
  run: Run;
  /** Those that Failsafe wrote in this run. */
  summaries?: string[];
  suites: Suite[];
  /** The folders of the modules that it built. */
  modules: string[];
  classes: ClassFolder[];
}

/** One linter's run on one module. */
export interface Linted {
  linter: string;
  unit: string;
  /** Its module's folder. */
  module?: string;
  reports: string[];
  /** Its warnings fail it too. */
  isStrict?: boolean;
  /** It left no report, or has none to leave and was told to skip. */
  isUnproven?: boolean;
}

export interface LintRuns {
  run: Run;
  /** The runs of the linters that an earlier one's failure held up. */
  further?: Run[];
  /** Steps that were run for other modules' sake, each as `UNIT STEP`. */
  strays?: string[];
  linted: Linted[];
  classes: ClassFolder[];
}

export interface Package {
  name: string;
  version: string;
  /** The folder of the module that uses it, and the direct dependency that brings it in. */
  module: string;
  direct: string;
}

export interface Resolved {
  packages: Package[];
  /** What no registry has. */
  missing: Pick<Package, "name" | "version" | "module">[];
  stops: Stop[];
}

export interface Builder {
  /** What a person would ask it for, as far as the build's files show. */
  goals: Record<"lint" | "tests", (project: JavaProject, tree: Tree, args: readonly string[]) => string[]>;
  test(build: Build, request: TestRequest): Promise<Tested>;
  readTests(tested: Omit<Tested, "classes"> & { root: string }): { cases: Case[]; stops: Stop[]; isWhole: boolean };
  /** `called` are the linters' goals that the repository's CI names. */
  lint(build: Build, args: readonly string[], called: readonly string[]): Promise<LintRuns>;
  readLint(runs: Omit<LintRuns, "classes">): Stop[];
  /** The text that has the compiler's errors. */
  compilerOutput(stops: readonly Stop[], run: Run): string;
  resolve(build: Build): Promise<Resolved>;
  /** Downloads what a build needs. */
  prefetch(build: Build): Promise<Stop[]>;
  /** Copies artifacts, each `GROUP:NAME:VERSION:CLASSIFIER`, from the registry into a folder. */
  fetch(build: Build, artifacts: readonly string[], folder: string): Promise<Run>;
}
