// The one copy of the repository in which faults are planted, and the time that is left for all its runs.
import { lstatSync, mkdirSync, rmSync, type Stats, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { TestRecord } from "../../../core/outcome.js";
import { linkAbove } from "../../../system/links.js";
import type { Probed, RunnableTree, TreeFactory } from "../../tree-factory.js";
import type { Reach } from "./reach.js";

/** The names of more tests would not fit in a variable. */
const MOST_SELECTED_CHARACTERS = 50_000;

export const selected = (tests: TestRecord[] | undefined): TestRecord[] | undefined =>
  tests && tests.reduce((sum, { id }) => sum + id.length, 0) < MOST_SELECTED_CHARACTERS ? tests : undefined;

/** Its runs go one at a time: tests that share a port or a database would fail each other, and seem to catch a fault. */
export class ScratchTree {
  private made?: Promise<RunnableTree>;

  constructor(
    private readonly trees: TreeFactory,
    private secondsLeft: number,
  ) {}

  /** Undefined when the time for all runs ran out first. */
  async run({ task, tests }: Reach, limit: number): Promise<Probed | undefined> {
    if (this.secondsLeft <= 0) return undefined;
    const isCut = this.secondsLeft < limit;
    const run = await (await this.tree()).probe(task, selected(tests), Math.min(limit, this.secondsLeft));
    this.secondsLeft -= run.seconds;
    return run.outcome.timedOut && isCut ? undefined : run;
  }

  /** The same, with another text in one file. */
  async runWith(file: string, text: string, reach: Reach, limit: number): Promise<Probed | undefined> {
    const { repo } = await this.tree();
    const [place, original] = [path.join(repo.root, file), repo.bytes(file)];
    // A write through a link could reach the user's own file.
    if (!original || linkAbove(repo.root, place)) return { outcome: reach.task.outcome, seconds: 0 };
    const statsOf = (each: string): Stats | undefined =>
      lstatSync(path.join(repo.root, each), { throwIfNoEntry: false });
    const before = repo.files.map((each) => [each, statsOf(each)] as const);
    this.replace(place, text, statSync(place));
    try {
      return await this.run(reach, limit);
    } finally {
      // Broken code may also write over the tests' data, which would fail them for a later fault.
      for (const [each, was] of before) {
        const [now, other] = [statsOf(each), path.join(repo.root, each)];
        if (!was?.isFile() || now?.mtimeMs === was.mtimeMs || linkAbove(repo.root, other)) continue;
        const content = each === file ? original : this.trees.head.repo.bytes(each);
        if (content) this.replace(other, content, { mode: was.mode, mtimeMs: (now ?? was).mtimeMs });
      }
    }
  }

  private replace(place: string, content: string | Buffer, { mode, mtimeMs }: Pick<Stats, "mode" | "mtimeMs">): void {
    rmSync(place, { force: true, recursive: true });
    mkdirSync(path.dirname(place), { recursive: true });
    writeFileSync(place, content, { mode });
    // Python takes a file of the same size and second for the one that it has compiled.
    utimesSync(place, new Date(), new Date(Math.max(Date.now(), mtimeMs + 1000)));
  }

  private tree(): Promise<RunnableTree> {
    return (this.made ??= this.trees.checkout("with a planted fault", () => "new"));
  }
}
