import type { RawFinding, TestRecord } from "../core/outcome.js";
import { folderOf, isWithin } from "../core/paths.js";
import { blocks } from "../core/state.js";
import { escapeRegExp } from "../core/text.js";
import { packOf } from "../packs/registry.js";
import { keyOf, unitOf } from "./test-text.js";
import type { TaskOutcome } from "./tree-factory.js";

export interface Result {
  /** "unloadable": its file or package did not compile or import. */
  status: TestRecord["status"] | "unloadable" | "absent";
  message: string;
  record?: TestRecord;
  /** Where it failed. */
  at?: Pick<RawFinding, "path" | "line">;
}

/** The tests of one tree, to be looked up by a test of another. */
export class TestResults {
  readonly records: TestRecord[];
  private readonly byKey = new Map<string, Result>();
  readonly loadErrors: { path: string; line?: number; folder: string; message: string }[] = [];

  constructor(readonly done: readonly TaskOutcome[]) {
    this.records = done.flatMap(({ outcome }) => outcome.tests ?? []);
    for (const { outcome, folder } of done) {
      const problems = outcome.findings.filter(blocks);
      const failures = new Map(problems.map((found) => [found.subject, found]));
      const ids = new Set(outcome.tests?.map((test) => test.id));
      for (const record of outcome.tests ?? []) {
        const at = failures.get(record.id);
        this.byKey.set(keyOf(record), { status: record.status, message: at?.message ?? "", record, at });
      }
      for (const { subject = "", path = "", line, message } of problems)
        if (!ids.has(subject)) this.loadErrors.push({ path, line, folder, message });
    }
  }

  of(test: TestRecord): Result {
    const { id, file } = test;
    const ran = this.byKey.get(keyOf(test));
    if (ran) return ran;
    // A test that fails before it starts its subtests is the only one reported.
    const parents = [...id.matchAll(new RegExp(escapeRegExp(packOf(file)?.tests.separator ?? " > "), "g"))].map(
      ({ index }) => this.byKey.get(keyOf({ file, status: test.status, id: id.slice(0, index) })),
    );
    const parent = parents.find((each) => each?.status === "failed");
    if (parent) return parent;
    const near = this.loadErrors.filter(
      ({ path }) => file !== undefined && [path, folderOf(path)].includes(unitOf(file)),
    );
    // Some runners load nothing once one file fails.
    const errors =
      near.length > 0 ? near : this.loadErrors.filter(({ folder }) => file === undefined || isWithin(file, folder));
    return {
      status: errors.length > 0 ? "unloadable" : "absent",
      message: errors.map((each) => each.message).join("\n"),
    };
  }
}
