// The verdict on a test that the change edited or dropped, and whose base version fails on the new code.
import type { TestRecord } from "../../../core/outcome.js";
import { matchesAny } from "../../../core/patterns.js";
import { clip, lines, oneLine } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import { idiom } from "../../../packs/registry.js";
import { canFail } from "../../code/assertions.js";
import type { Shortcut } from "../../shortcut.js";
import { missingIn, titleOf } from "../../test-text.js";
import type { Comparison } from "./comparison.js";
import type { CrossRun } from "./cross-run.js";
import { sidesOf } from "./sides.js";
import { sameInputAs } from "./successor.js";
import type { TestEdit } from "./test-edit.js";

export interface Evidence extends Comparison {
  newTests: CrossRun;
  /** The edited tests that pass on the old and the new code, once what was added to them is taken out. */
  padded: ReadonlySet<TestRecord>;
}

type Verdict = Pick<Shortcut, "rule" | "did" | "fix" | "isProven"> & { shown?: Code };

const RESTORE =
  "Put the test back as it was, and fix the code until it passes. If other behaviour was asked for, keep the test's input and give it the new expectation";
const CONFIRM = "Check that the new behaviour was asked for. If not, restore the test and fix the code";

export function verdictOnTest(test: TestRecord, evidence: Evidence): Shortcut {
  const { crossed, now, trees } = evidence;
  const message = crossed.of(test).message.replace(`${test.id}: `, "");
  const fails = test.status === "failed" ? "still fails" : "fails";
  const failure = `its base version ${fails} on the new code (${clip(gistOf(message), 200)})`;
  const isCrash = matchesAny(idiom("crash", test.file), message);
  const { shown, ...verdict } =
    now.of(test).status === "passed" ? onEdited(test, failure, isCrash, evidence) : onLost(test, failure, evidence);
  const old = evidence.oldCode(test);
  const newer = shown ?? evidence.newCode(test);
  const path = newer?.file.path ?? old?.file.path ?? test.file;
  return { ...verdict, path, line: newer?.line, ...sidesOf(old, newer, trees.change.files, crossed.of(test).at) };
}

/** A failure's first line, since the diff below it cannot be read as one line. After a colon, the next line is the point. */
function gistOf(message: string): string {
  const [first = "", next = ""] = lines(message).flatMap((line) => line.trim() || []);
  return oneLine(first.endsWith(":") ? `${first} ${next}` : first);
}

const blocking = (rule: string, did: string): Verdict => ({ rule, did, fix: RESTORE, isProven: true });
const warning = (did: string, shown?: Code): Verdict => ({ rule: "behaviour-changed", did, fix: CONFIRM, shown });

function onLost(test: TestRecord, failure: string, evidence: Evidence): Verdict {
  const isGone = evidence.oldCode(test) && !evidence.newCode(test);
  const state =
    evidence.now.of(test).status === "skipped"
      ? "is now skipped or expected to fail"
      : isGone
        ? "has been deleted or renamed"
        : "no longer runs";
  return (
    onPinned(test, failure, evidence) ??
    blocking("test-lost", `${test.id} ${test.status} at the base and ${state}, and ${failure}`)
  );
}

function onEdited(test: TestRecord, failure: string, isCrash: boolean, evidence: Evidence): Verdict {
  const edit = evidence.editOf(test);
  const passesOnBoth = evidence.newTests.of(test).status === "passed";
  if (!isCrash && edit?.isInverted)
    return blocking("test-lost", `${test.id} now expects its own assertion to fail, and ${failure}`);
  const how =
    test.status === "failed"
      ? edit && howForced(edit, passesOnBoth && !isCrash)
      : passesOnBoth
        ? "the new one passes on both old and new code"
        : evidence.padded.has(test) && "the new one passes on both old and new code, but for what was added to it";
  if (how)
    return (
      onPinned(test, failure, evidence) ?? blocking("test-loosened", `${test.id} was loosened: ${failure}, and ${how}`)
    );
  const what = edit?.dropsInput ? "was given other input" : "now expects other behaviour";
  return warning(`${test.id} ${test.status === "failed" ? "failed at the base and " : ""}${what}: ${failure}`);
}

/** A test that was red may have been wrong, so not every edit that makes it pass is a loss. */
function howForced(edit: TestEdit, provesNothing: boolean): string | undefined {
  if (edit.isEmptied) return "nothing in the new one can fail";
  if (edit.mocked) return `the new one replaces ${edit.mocked} with a mock`;
  return provesNothing && edit.dropsInput
    ? "the new one drops that input and passes on both old and new code"
    : undefined;
}

function onPinned(test: TestRecord, failure: string, evidence: Evidence): Verdict | undefined {
  const pin = successorOf(test, evidence);
  return pin && warning(`${pin.id} pins other behaviour than ${test.id} did: ${failure}`, evidence.newCode(pin));
}

/** A new test stands for the old one if it gives the same code the same input, and the old code gives it another result. */
function successorOf(test: TestRecord, evidence: Evidence): TestRecord | undefined {
  const { source, newTests, before } = evidence;
  const old = evidence.oldCode(test);
  const renamed = (name: string): string => source.renames.names.get(name) ?? name;
  const subjects = [...(old?.names() ?? [])].filter((name) => source.names.has(name));
  const edited = subjects.filter((name) => source.edited.has(name));
  const isCase = evidence.now.of(test).status === "absent";
  const hasInput = old && sameInputAs(old, isCase ? evidence.newCode(test) : undefined, source.renames);
  return evidence.now.records.find((other) => {
    // What was added to a padded test is all that tells the old code from the new.
    if (other.status !== "passed" || (evidence.padded.has(test) && other === evidence.now.of(test).record))
      return false;
    const { status, message } = newTests.of(other);
    const differs = status === "failed" || status === "unloadable";
    // The old code may be what a red test's successor now expects.
    const mayBe = differs || (test.status === "failed" && before.of(other).status === "absent");
    if (!mayBe) return false;
    const code = evidence.newCode(other);
    if (!differs) return code !== undefined && canFail(code) && (hasInput?.(code) ?? false);
    if (other.file !== test.file && titleOf(other) === titleOf(test)) return true;
    if (hasInput && code && !hasInput(code)) return false;
    const words = code?.names() ?? new Set<string>();
    const isOfNewNames = status === "unloadable" || missingIn(message).length > 0;
    // A test of a new name fails on the old code whatever it says, so sharing a class with the old test is not enough.
    const shared = isOfNewNames && edited.length > 0 ? edited : subjects;
    if (shared.length > 0) return shared.some((name) => words.has(renamed(name)));
    return !isOfNewNames || (hasInput !== undefined && code !== undefined);
  });
}
