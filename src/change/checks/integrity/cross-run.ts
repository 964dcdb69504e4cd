// One side's tests on the other side's code.
import type { ChangedFile } from "../../../core/changed-file.js";
import type { TestRecord } from "../../../core/outcome.js";
import { matchesAny } from "../../../core/patterns.js";
import { idiom, packOf } from "../../../packs/registry.js";
import { isSource } from "../../../projects/roles.js";
import type { SideChooser } from "../../layout.js";
import { type Result, TestResults } from "../../test-results.js";
import { isTestSide } from "../../test-side.js";
import { missingIn } from "../../test-text.js";
import type { RunnableTree, TaskRef, TreeFactory } from "../../tree-factory.js";
import { laidOver } from "./test-trees.js";

/** Each round uncovers the next errors: an import that is now unused, or the callers of a helper that went. */
const MOST_ROUNDS = 5;

interface Attempt {
  tree: RunnableTree;
  results: TestResults;
}

/** Where the first tree gives a test no result, further trees may. */
export class CrossRun {
  private constructor(
    private readonly trees: TreeFactory,
    private readonly wanted: (task: TaskRef) => boolean,
    private readonly label: string,
    private readonly pick: SideChooser,
    private readonly extra: readonly ChangedFile[],
    readonly first: Attempt,
    private readonly further: Attempt[] = [],
  ) {}

  static async run(
    trees: TreeFactory,
    wanted: (task: TaskRef) => boolean,
    label: string,
    pick: SideChooser,
    extra: readonly ChangedFile[],
  ): Promise<CrossRun> {
    const first = await attempt(await trees.checkout(label, pick, extra), wanted);
    return new CrossRun(trees, wanted, label, pick, extra, first);
  }

  of(test: TestRecord): Result {
    const first = this.first.results.of(test);
    if (first.status === "passed" || first.status === "failed") return first;
    // A failure for want of a name may come from what a further tree left out.
    const tells = ({ status, message }: Result): boolean =>
      status === "passed" ||
      (status === "failed" && missingIn(message).length === 0 && !matchesAny(idiom("undeclaredName"), message));
    return this.further.map(({ results }) => results.of(test)).find(tells) ?? first;
  }

  async alsoWith(label: string, pick: SideChooser): Promise<void> {
    this.further.push(await attempt(await this.trees.checkout(label, pick, this.extra), this.wanted));
  }

  /** Takes out of the tests what keeps `tests` from loading. `absent` are names that the code is known to lack. */
  async prune(tests: readonly TestRecord[], absent: readonly string[]): Promise<void> {
    const edits = new Map(this.extra.map((file) => [file.path, file]));
    const homes = new Set(tests.map((test) => test.file));
    let last = this.first;
    const isStuck = (test: TestRecord): boolean => last.results.of(test).status === "unloadable";
    for (let round = 0; round < MOST_ROUNDS && tests.some(isStuck); round += 1) {
      const more = [...new Set(last.results.loadErrors.map((error) => error.path))]
        .filter((path) => isSource(path) && (isTestSide(path) || homes.has(path) || packOf(path)?.tests.inline))
        .flatMap((path) => prunedFile(path, last, absent));
      if (more.length === 0) return;
      for (const file of more) edits.set(file.path, file);
      const tree = await this.trees.checkout(`${this.label}, less what does not load`, this.pick, [...edits.values()]);
      last = await attempt(tree, this.wanted);
      this.further.push(last);
    }
  }

  /** A second run of the trees on which these tests failed. */
  async again(tests: readonly TestRecord[]): Promise<CrossRun> {
    const repeat = async (each: Attempt): Promise<Attempt> =>
      tests.some((test) => each.results.of(test).status === "failed") ? attempt(each.tree, this.wanted, true) : each;
    const [first, further] = await Promise.all([repeat(this.first), Promise.all(this.further.map(repeat))]);
    return new CrossRun(this.trees, this.wanted, this.label, this.pick, this.extra, first, further);
  }
}

async function attempt(tree: RunnableTree, wanted: (task: TaskRef) => boolean, again = false): Promise<Attempt> {
  return { tree, results: new TestResults(await tree.run(wanted, again)) };
}

function prunedFile(path: string, { tree, results }: Attempt, absent: readonly string[]): ChangedFile[] {
  const text = tree.repo.text(path) ?? "";
  const errors = results.loadErrors.filter((error) => error.path === path);
  const faults = {
    lines: errors.flatMap(({ line }) => line || []),
    names: [...errors.flatMap(({ message }) => missingIn(message)), ...absent],
  };
  const newText = packOf(path)?.tests.prune({ path, text }, faults) ?? text;
  return newText.trimEnd() === text.trimEnd() ? [] : [laidOver(path, newText)];
}
