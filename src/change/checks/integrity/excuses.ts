// New comments that keep a line from being mutated.
import type { ChangedFile } from "../../../core/changed-file.js";
import type { RawFinding } from "../../../core/outcome.js";
import { isSource } from "../../../projects/roles.js";
import { isOfTests } from "../../test-side.js";
import { excusesIn } from "../coverage/mutants.js";
import { newAmong, onePerFile } from "./changed-code.js";

export function newExcuses(files: readonly ChangedFile[]): RawFinding[] {
  const own = files.filter((file) => isSource(file.path) && !isOfTests(file));
  const on = (side: "oldText" | "newText"): { path: string; line: number; text: string }[] =>
    own.flatMap((file) => excusesIn(file[side]).map((each) => ({ ...each, path: file.path })));
  return onePerFile(
    newAmong(on("newText"), on("oldText"), ({ text }) => text).map(({ path, line, text }) => ({
      rule: "mutant-excused",
      did: "A new comment keeps faults from being planted in a line",
      fix: "Unless the fault really changes nothing, take the comment out and assert the result",
      path,
      line,
      new: text,
    })),
  );
}
