// The syntax trees of the files that a check reads, on whichever side of the change.
import type { ChangedFile } from "../core/changed-file.js";
import { groupBy } from "../core/groups.js";
import { outcomeOf } from "../core/outcome.js";
import type { Project, Tree } from "../core/repository.js";
import { Code } from "../packs/code.js";
import type { Pack } from "../packs/pack.js";
import { packOf } from "../packs/registry.js";
import type { SourceText } from "../packs/syntax.js";
import type { Context } from "../runtime/context.js";
import { projectOf } from "./scope.js";

/** A longer file is generated, or is data. */
const LONGEST = 500_000;
/** The trees of one batch pass through a pipe. */
const BATCH = 50;

export const oldSide = ({ before, path, oldText }: ChangedFile): SourceText => ({
  path: before ?? path,
  text: oldText,
});
export const newSide = ({ path, newText }: ChangedFile): SourceText => ({ path, text: newText });
export const textsIn = (tree: Tree, paths: readonly (string | undefined)[]): SourceText[] =>
  [...new Set(paths)].flatMap((path) => (path === undefined ? [] : { path, text: tree.text(path) ?? "" }));

export class ParsedFiles {
  private readonly trees = new Map<string, Map<string, Code | undefined>>();
  private queue: Promise<unknown> = Promise.resolve();
  /** Why a parser could not be run, by the files that it was to read. */
  readonly unread = new Map<string, string>();

  constructor(private readonly ctx: Context) {}

  /** Undefined for a text that was not loaded, that no parser reads, or that does not parse. */
  of({ path, text }: SourceText): Code | undefined {
    return this.trees.get(path)?.get(text);
  }

  /** Both sides of each file. */
  loadChange(files: readonly ChangedFile[]): Promise<void> {
    return this.load(files.flatMap((file) => [oldSide(file), newSide(file)]));
  }

  load(texts: readonly SourceText[]): Promise<void> {
    const work = this.queue.then(async () => {
      const wanted = texts.filter(
        ({ path, text }) =>
          text.length <= LONGEST && packOf(path)?.syntax.reads.test(path) && !this.trees.get(path)?.has(text),
      );
      for (const [pack, own] of groupBy(wanted, ({ path }) => packOf(path) as Pack)) {
        await this.parse(pack, own);
        // The machine's parser may be older than the project's syntax.
        const failed = own.filter((each) => !this.of(each) && !this.unread.has(each.path));
        for (const [project, some] of groupBy(failed, ({ path }) => projectOf(path, this.ctx.repo)))
          if (project) await this.parse(pack, some, project);
      }
    });
    return (this.queue = work);
  }

  private async parse({ grammar }: Pack, texts: readonly SourceText[], project?: Project): Promise<void> {
    for (let from = 0; from < texts.length; from += BATCH) {
      const batch = texts.slice(from, from + BATCH);
      let trees: (Code | undefined)[] = [];
      try {
        const parsed = await grammar.parse(batch, this.ctx, project);
        trees = batch.map((file, at) => parsed[at] && new Code(parsed[at], file));
      } catch (error) {
        const reason = error instanceof RangeError ? "the code is nested too deeply" : outcomeOf(error).reason;
        for (const { path } of batch) this.unread.set(path, reason);
      }
      batch.forEach(({ path, text }, at) =>
        this.trees.set(path, (this.trees.get(path) ?? new Map<string, Code | undefined>()).set(text, trees[at])),
      );
    }
  }
}
