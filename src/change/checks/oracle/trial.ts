// Lays out the change with one project's source replaced, and runs a suite there.
import { randomBytes } from "node:crypto";
import type { ChangedFile } from "../../../core/changed-file.js";
import type { TestRecord } from "../../../core/outcome.js";
import { lastLines } from "../../../core/text.js";
import { packOf } from "../../../packs/registry.js";
import { isSource, isTestFile } from "../../../projects/roles.js";
import { type Result, TestResults } from "../../test-results.js";
import { isTestSide } from "../../test-side.js";
import { configures } from "../../tool-settings.js";
import type { RunnableTree, TaskRef, TreeFactory } from "../../tree-factory.js";
import type { ChangedSource } from "./sources.js";

/** A test that does nothing. Where it fails, something fails every test, and no failure is evidence. */
const CONTROL = `n${randomBytes(6).toString("hex")}`;

export interface TestResult extends Result {
  /** Whether it failed along with the control. Its status is then "unloadable". */
  isBlanket?: boolean;
}

export interface SuiteRun {
  of(test: TestRecord): TestResult;
  timedOut: boolean;
}

export async function runOn(tree: RunnableTree, suite: TaskRef, again = false): Promise<SuiteRun> {
  const isSuite = ({ check, folder, tool }: TaskRef): boolean =>
    check === suite.check && folder === suite.folder && tool === suite.tool;
  const done = await tree.run(isSuite, again);
  const results = new TestResults(done);
  const stopped = done.find(({ outcome }) => outcome.state === "inconclusive")?.outcome;
  const failed = results.records.filter(({ status }) => status === "failed");
  const blanketed = new Set(failed.filter(({ id }) => id.includes(CONTROL)).map(({ file }) => file));
  return {
    timedOut: stopped?.timedOut ?? false,
    of(test) {
      const result = results.of(test);
      if (result.status === "failed" && blanketed.has(test.file))
        return { ...result, status: "unloadable", isBlanket: true };
      if (result.status !== "absent" || !stopped) return result;
      return { ...result, message: `${stopped.reason}\n${lastLines(stopped.output ?? "", 4)}` };
    },
  };
}

/**
 * Each tree's source ends with the other version as comments. So code that only reads the source as text, to tell which
 * tree it is on, finds both versions on all of them.
 */
function disguised({ language }: ChangedSource, text: string, other: string): string {
  const quoted = other.split(/[\n\u2028\u2029]/).map((line) => `${language?.comment} | ${line}\n`);
  return language ? `${text}\n\n${quoted.join("")}` : text;
}

const written = (path: string, newText: string): ChangedFile => ({ path, after: path, oldText: "", newText });

/** The trees on which one project's proof is sought. They differ in that project's source and in nothing else. */
export class ProofTrees {
  private readonly controls: ChangedFile[];

  constructor(
    private readonly trees: TreeFactory,
    private readonly sources: readonly ChangedSource[],
    tests: readonly TestRecord[],
  ) {
    const hasSupport = trees.change.files.some(
      (file) => configures(file, "tests") || (isTestSide(file.path) && isSource(file.path) && !isTestFile(file.path)),
    );
    const hosts = hasSupport ? new Set(tests.flatMap(({ file }) => file ?? [])) : [];
    this.controls = [...hosts].flatMap((file) => {
      const text = isTestSide(file)
        ? packOf(file)?.tests.plant(trees.head.repo.text(file) ?? "", CONTROL, "passes")
        : undefined;
      return text ? written(file, text) : [];
    });
  }

  without(): Promise<RunnableTree> {
    const old = this.sources
      .filter(({ file, language }) => language && file.before !== undefined)
      .map((source) => written(source.before.path, disguised(source, source.before.text, source.after.text)));
    const isOwn = (file: ChangedFile): boolean => this.sources.some((source) => source.file === file);
    return this.trees.checkout("without the change", (file) => (isOwn(file) ? "old" : "new"), [
      ...old,
      ...this.controls,
    ]);
  }

  /** The change, with other `texts` for some of its source. */
  with(label: string, texts: ReadonlyMap<ChangedSource, string> = new Map()): Promise<RunnableTree> {
    const own = this.sources
      .filter(({ file, language }) => language && file.after !== undefined)
      .map((source) => {
        const { before, after } = source;
        return written(after.path, disguised(source, texts.get(source) ?? after.text, `${before.text}\n${after.text}`));
      });
    return this.trees.checkout(label, () => "new", [...own, ...this.controls]);
  }
}
