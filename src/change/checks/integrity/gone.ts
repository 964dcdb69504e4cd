// Whether what a test of the base tested is no longer there. Such a test may go.
import type { TestRecord } from "../../../core/outcome.js";
import { isWithin } from "../../../core/paths.js";
import { matchesAny } from "../../../core/patterns.js";
import { wordsIn } from "../../../core/text.js";
import { idiom, packOf } from "../../../packs/registry.js";
import { isSource } from "../../../projects/roles.js";
import { textsIn } from "../../parsed.js";
import { isTestSide } from "../../test-side.js";
import { missingIn, titleOf } from "../../test-text.js";
import type { TaskRef } from "../../tree-factory.js";
import type { Comparison } from "./comparison.js";

export class Subjects {
  private testText?: string;
  private readonly titles: Set<string>;

  constructor(private readonly of: Comparison) {
    this.titles = new Set(of.now.records.map(titleOf));
  }

  isLost(test: TestRecord): boolean {
    return ["absent", "skipped"].includes(this.of.now.of(test).status);
  }

  /** A test may have a name through a fixture or a helper, in any file. */
  private testsUse(name: string, { file = "" }: TestRecord): boolean {
    const { repo } = this.of.base;
    this.testText ??= repo.files
      .filter((each) => isSource(each) && isTestSide(each))
      .map((each) => repo.text(each))
      .join("\n");
    return this.testText.includes(name) || (repo.text(file)?.includes(name) ?? false);
  }

  isGone(test: TestRecord): boolean {
    const { crossed, source, base } = this.of;
    const { status, message } = crossed.of(test);
    const { file } = test;
    const hasProject = (task: TaskRef): boolean => task.check === "tests" && isWithin(file ?? "", task.folder);
    if (file !== undefined && !crossed.first.tree.planned.some(hasProject)) return true;
    const isLost = this.isLost(test);
    if (!isLost && status === "passed") return false;
    const code = this.of.oldCode(test);
    const mentions = wordsIn(code?.written ?? base.repo.text(file ?? "") ?? message);
    return (
      (isLost && source.retires(code?.written ?? "")) ||
      (isLost && status !== "passed" && source.takesFrom(code, message)) ||
      source
        .removedIn(message)
        .some((name) => mentions.has(name) || (status === "failed" && (!isLost || this.testsUse(name, test))))
    );
  }

  /** Its failure misses a name that another file now defines, and no test of its title is left. */
  wasLeftBehind(test: TestRecord): boolean {
    const { crossed, source } = this.of;
    const mentions = this.of.oldCode(test)?.names();
    const isMoved = (name: string): boolean => source.moved.has(name) && (mentions?.has(name) ?? false);
    return this.isLost(test) && !this.titles.has(titleOf(test)) && missingIn(crossed.of(test).message).some(isMoved);
  }

  /** It fails since a new name does not fit where the old one stood, which shows nothing of the code. */
  isMisfit(test: TestRecord): boolean {
    const { names, modules } = this.of.source.renames;
    const { message } = this.of.crossed.of(test);
    const fresh = [...names.values(), ...modules.flatMap(([, after]) => after)];
    const isRenamed = [...(this.of.oldCode(test)?.names() ?? [])].some((name) => names.has(name));
    return (
      missingIn(message).some((name) => fresh.includes(name)) ||
      ((isRenamed || modules.length > 0) && matchesAny([...idiom("wrongCall"), ...idiom("undeclaredName")], message))
    );
  }

  /** Where each file loads by itself, code that cannot even be imported fails nothing once its tests are deleted. */
  cannotImport(test: TestRecord): boolean {
    const { crossed, source, base, code } = this.of;
    const { status, message } = crossed.of(test);
    const isOwn = crossed.first.results.loadErrors.some((error) => error.path === test.file);
    if (status !== "unloadable" || !isOwn || packOf(test.file)?.tests.unit === "folder" || !this.isLost(test))
      return false;
    const isAboutTests =
      missingIn(message).some((name) => this.testsUse(name, test)) ||
      textsIn(base.repo, [test.file]).some((each) => source.takesFrom(code.parsed.of(each), message));
    return !this.titles.has(titleOf(test)) && !isAboutTests;
  }
}
