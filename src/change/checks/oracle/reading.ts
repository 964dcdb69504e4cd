// What the text of a test and of its failure tell about it.
import type { ChangedFile } from "../../../core/changed-file.js";
import type { TestRecord } from "../../../core/outcome.js";
import { matchesAny, withoutMatches } from "../../../core/patterns.js";
import type { Repository } from "../../../core/repository.js";
import { oneLine, wordsIn } from "../../../core/text.js";
import type { Idioms } from "../../../packs/idioms.js";
import { idiom } from "../../../packs/registry.js";
import { isSource, isTestFile } from "../../../projects/roles.js";
import { liveAssertionsIn } from "../../code/assertions.js";
import type { TestCode } from "../../code/test-code.js";
import { isTestSide } from "../../test-side.js";
import { missingIn } from "../../test-text.js";
import type { ChangedSource } from "./sources.js";
import type { TestResult } from "./trial.js";

const isWrongCall = (message: string): boolean =>
  matchesAny([...idiom("wrongCall"), ...idiom("undeclaredName")], message);

export class TestReader {
  private readonly newNames: Set<string>;
  private readonly lostNames: Set<string>;
  private readonly testSide: ChangedFile[];

  constructor(
    files: readonly ChangedFile[],
    sources: readonly ChangedSource[],
    private readonly repo: Repository,
    private readonly code: TestCode,
  ) {
    const only = (from: "before" | "after", other: "before" | "after"): Set<string> =>
      new Set(
        sources.flatMap((source) => {
          const named = (side: typeof from): string[] => [
            ...source[side].names,
            ...wordsIn((source.file[side] ?? "").replace(/\.\w+$/, "")),
          ];
          const known = new Set(named(other));
          const keys = new Set(source[other].parts.map(({ key }) => key));
          const parts = source[from].parts.filter(({ key }) => !keys.has(key));
          return [
            ...named(from).filter((name) => !known.has(name)),
            ...parts.map(({ key }) => key.split(".").at(-1) ?? ""),
          ];
        }),
      );
    [this.newNames, this.lostNames] = [only("after", "before"), only("before", "after")];
    this.testSide = files.filter((file) => isTestSide(file.path));
  }

  private body(test: TestRecord): string {
    return this.code.of(test, this.repo)?.written ?? "";
  }

  /** Whether the change added the test or edited its own lines. */
  isBrought(test: TestRecord): boolean {
    const file = this.testSide.find(({ path }) => path === test.file);
    const body = this.body(test);
    const squeezed = (text: string): string => text.replace(/\s+/g, "");
    return file !== undefined && (body === "" || !squeezed(file.oldText).includes(squeezed(body)));
  }

  /** Whether the change edited the test's file, or data or helpers that it may use. */
  isTouched(test: TestRecord): boolean {
    return this.testSide.some(({ path }) => path === test.file || !isTestFile(path));
  }

  /** Whether it did not run on the base, or stopped there for want of a name. */
  lacksName({ status, message }: TestResult): boolean {
    const said = withoutMatches(idiom("missingOnEmpty"), message);
    return status !== "failed" || missingIn(said).length > 0 || isWrongCall(said);
  }

  /** Whether its failure on the base can only have come from what the old code does. */
  failsOnBehaviour(test: TestRecord, seen: TestResult): boolean {
    const helpers = this.testSide.filter(({ path }) => isSource(path) && !isTestFile(path));
    const whole = this.repo.text(test.file ?? "") ?? "";
    const around = [seen.message, ...helpers.map((file) => file.newText)].join("\n");
    return (
      !this.lacksName(seen) &&
      !matchesAny(idiom("asksForNames", test.file), `${around}\n${this.body(test) || whole}`) &&
      ![...wordsIn(`${around}\n${whole}`)].some((word) => this.newNames.has(word))
    );
  }

  /** Whether restored code failed since it uses something that the change took away. */
  missesOldName({ message }: TestResult): boolean {
    return isWrongCall(message) || missingIn(message).some((name) => this.lostNames.has(name));
  }

  /** Whether the test asserts no more than that names exist. It may then fail on hollow code without meaning to. */
  assertsNothing(test: TestRecord, base: TestResult, hollow: TestResult): boolean {
    const code = this.code.of(test, this.repo);
    if (!code) return false;
    const says = (kind: keyof Idioms, text: string): boolean => matchesAny(idiom(kind, test.file), text);
    // Unwrapping an empty value is how hollow code crashes a test.
    const assertions = liveAssertionsIn(code).flatMap((each) =>
      each.name.startsWith("unwrap") ? [] : oneLine(each.written),
    );
    if (assertions.length > 0 && assertions.every((each) => says("onlyExists", each) && !says("asksMore", each)))
      return this.lacksName(base) || says("asksForNames", code.written);
    return assertions.length === 0 && this.lacksName(base) && says("crash", hollow.message.replace(`${test.id}: `, ""));
  }
}
