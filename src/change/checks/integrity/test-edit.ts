// What a change did to one test, told from its old and its new code.
import type { Code } from "../../../packs/code.js";
import { packOf } from "../../../packs/registry.js";
import { assertionsIn, canFail, liveAssertionsIn, stepsOf, withCondition } from "../../code/assertions.js";
import { namesGivenIn } from "../../code/definitions.js";
import { callsIn, keyOfInput } from "../../code/inputs.js";
import type { SourceChange } from "./source-change.js";

const MOCKS = /^(patch|object|setattr|spyOn|(do)?[mM]ock|stub|method|replace)$/;

export class TestEdit {
  /** The statements that only one version has. */
  private readonly gone: Code[];
  private readonly fresh: Code[];

  constructor(
    readonly old: Code,
    readonly now: Code,
    private readonly source: SourceChange,
  ) {
    const only = (test: Code, other: Code): Code[] => {
      const kept = new Set(stepsOf(other).map((step) => this.shapeOf(step)));
      return stepsOf(test).filter((step) => !kept.has(this.shapeOf(step)));
    };
    [this.gone, this.fresh] = [only(old, now), only(now, old)];
  }

  private renamed = (name = ""): string => this.source.renames.names.get(name) ?? name;

  private shapeOf(node: Code): string {
    return node.shape.replace(/(?<=^name )\S+/gm, (name) => this.renamed(name));
  }

  /** What a statement is about: the literals that it gives the code or, without any, its calls and the test's variables. */
  private subjectsOf(step: Code, test: Code): string[] {
    const calls = callsIn(test, step).map((call) => ({ ...call, callee: this.renamed(call.callee) }));
    const given = calls.filter(({ values }) => values.length > 0);
    const locals = namesGivenIn(test).filter((name) => step.names().has(name));
    return given.length > 0 ? given.map(keyOfInput) : [...calls.map(keyOfInput), ...locals];
  }

  private isEditOf(step: Code, old: Code): boolean {
    const subjects = this.subjectsOf(old, this.old);
    return this.subjectsOf(step, this.now).some((each) => subjects.includes(each));
  }

  /** Whether an assertion went, and none is about its input. */
  get dropsInput(): boolean {
    return this.gone.some(
      (old) => assertionsIn(this.old, old).length > 0 && !this.fresh.some((step) => this.isEditOf(step, old)),
    );
  }

  /** The statements that bring something else to test. */
  get additions(): Code[] {
    const isWork = (step: Code): boolean =>
      assertionsIn(this.now, step).length > 0 || this.source.added.some((name) => step.names().has(name));
    return this.fresh.filter((step) => isWork(step) && !this.gone.some((old) => this.isEditOf(step, old)));
  }

  get isEmptied(): boolean {
    return liveAssertionsIn(this.old).length > 0 && !canFail(this.now);
  }

  /** The function that the test's assertions call, if the test now puts a stand-in in its place. */
  get mocked(): string | undefined {
    const asserted = assertionsIn(this.old).flatMap((each) => callsIn(this.old, withCondition(each)));
    const replaced = (test: Code): string[] =>
      test
        .find("call")
        .filter(({ name }) => MOCKS.test(name))
        .flatMap((call) => call.partsAs("argument").filter(({ kind }) => kind === "string"))
        .map(({ text }) => text.split(".").at(-1) ?? "");
    const before = replaced(this.old);
    return replaced(this.now).find((name) => !before.includes(name) && asserted.some(({ callee }) => callee === name));
  }

  /** Whether an old assertion now stands where its failure is expected. Not so for a message that the code has gained. */
  get isInverted(): boolean {
    const grammar = packOf(this.now.file.path)?.grammar;
    const catchers = (test: Code): Code[] => test.all().filter((node) => grammar?.catches?.(node));
    const [old, known] = [assertionsIn(this.old), catchers(this.old).map(({ shape }) => shape)];
    const wasCaught = (node: Code): boolean => node.above().some((each) => grammar?.catches?.(each));
    return catchers(this.now).some((catcher) => {
      const last = catcher
        .all()
        .findLast(({ shape, kind }) =>
          old.some((each) => each.kind === kind && each.shape === shape && !wasCaught(each)),
        );
      const isLast = last !== undefined && last !== catcher && !stepsOf(catcher).some(({ start }) => start >= last.end);
      const expected = catcher
        .find("string")
        .filter(({ start, end }) => !last || end <= last.start || start >= last.end);
      return isLast && !known.includes(catcher.shape) && !expected.some(({ text }) => this.source.says(text));
    });
  }
}
